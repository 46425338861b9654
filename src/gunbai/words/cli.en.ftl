cli-serving =
    Gunbai is at { $address }
    Games are kept in { $folder }. Press Ctrl-C to stop.
cli-addresses = Use the address on the network that you share with your friends. Invitations point to the one that you have open.
cli-hosting = Hosting rooms. Anyone who can reach this address can play here, and each browser keeps its own games.
cli-standing = { $a } scores { $score } against { $b } over { $games ->
    [one] 1 game
   *[other] { $games } games
} (95% interval: { $low } to { $high }).
cli-record = A record of { $title }, begun { $started }, with { $steps } steps.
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
