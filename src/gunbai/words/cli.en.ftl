cli-serving =
    Gunbai is at { $address }
    Games are kept in { $folder }. Press Ctrl-C to stop.
cli-addresses = Use the address on the network that you share with your friends. Invitations point to the one that you have open.
cli-hosting = Hosting rooms. Anyone who can reach this address can play here, and each browser keeps its own games.
cli-moved = Moved into { $database }: rooms { $rooms }, profiles { $profiles }. Files that had been moved before: { $known }. The folder is unchanged.
cli-own-games-stay = { $path } holds the games of plain “gunbai”, which are not hosted. They stay where they are.
error-nothing-to-move = { $path } holds no rooms and no profiles. Give the data folder of a server that has hosted.
error-move-while-served = Gunbai is serving from { $database }. Stop every process first. Nothing was moved.
error-move-would-replace = The database already holds other data in the place of { $path }. Use an empty database, or take that file out of the folder. Nothing was moved.
cli-standing = { $a } scores { $score } against { $b } over { $games ->
    [one] 1 game
   *[other] { $games } games
} (95% interval: { $low } to { $high }).
cli-record = A record of { $title }, begun { $started }, with { $steps } steps.
cli-link = A link of { $title }, for { SEAT($seat) }. Only that seat’s device can follow it.
cli-player = { SEAT($seat) }: { $player }
cli-result = { $result } ({ $reason })
cli-unenforced = { $name } (not all enforced)
cli-measuring = Measuring…
cli-work = Work
cli-rate = A second
cli-yardstick = Yardstick
cli-ratio = Ratio
cli-master = { $game }: over { $turns } turns, master’s median is { $median_turn } s, its slowest turn { $slowest_turn } s and its slowest decision { $slowest_decision } s.
cli-no-fairy = Saihai’s search was not measured, because Fairy-Stockfish is not installed. `make bench` fetches it.
cli-memory = The idle server holds { $fresh } MB, and { $after_thinking } MB just after a master has thought.
