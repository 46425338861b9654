player-person = Person
player-random = Random
player-novice = Novice
player-veteran = Veteran
player-elite = Elite
player-master = Master
player-even = Even match
player-bot = Your bot
event-stand-in = The CPU takes over from your bot.
bot-again = Try again
bot-stand-in = Let { $level } play
error-bot-absent = This seat is your own bot’s, which is not running. Start Gunbai with --bot, or let a level play on.
error-bot-raised = { $bot } failed at { $place } ({ $cause }).
error-bot-illegal = { $bot } chose “{ $action }”, which cannot be played. { $cause }
error-bot-slow = { $bot } did not answer within { $seconds } s, so it was stopped.
error-bot-died = The process of { $bot } ended before it had answered.
error-even-apart = Even match follows the results on this device, so it cannot join a game by link or in a room.
error-own-bot-apart = Your own bot runs only on this computer, so it cannot join a game by link or in a room.
error-own-bot-hosted = --bot runs your code for whoever opens the page, so it is for this computer only. Leave out --host and --behind-proxy.

turn-of = { SEAT($seat) } to play
result-won = { SEAT($seats) } won
result-drawn = Drawn
event-rewound = The rules have changed since this game was saved, so play resumes from the last settled position.
event-taken-back = { SEAT($seat) } takes an action back.
error-stale = The game had moved on in another tab, so that was not played. This is how it stands now.
notice-interpreted = Gunbai is running without its compiled core, so the CPU is slower and plays weaker. Install a C compiler and install Gunbai again to mend that.

error-no-such-match = There is no such game here. It may have been deleted.
error-nothing-to-undo = There is nothing to take back.
error-out-of-the-game = You are out of this game. The others play on.
error-undo-past-resignation = A side has resigned or run out of time since, and that cannot be taken back.
error-undo-after-reveal = Something has been drawn or revealed since. Only a practice game can go back past that.
error-export-holds-secrets = A record holds everyone’s secrets, so an unfinished game can be exported only as a practice game.
error-would-not-load = After that, the game could not be opened again, so nothing was changed. Its pack may be the cause. ({ $place }: { $cause })
error-storage = { $path } could not be read or written ({ $cause }). Nothing was changed.
error-database-away = The server cannot reach its database just now. Wait a moment, and look whether your last change was made.
error-database-url = --database needs a URL such as postgresql://user:password@host:5432/name. In a password, write @ as %40, / as %2F and % as %25.
error-no-psycopg = PostgreSQL needs Gunbai’s extra “postgresql”. Install it with: pip install ".[postgresql]"
error-profile-full = This server keeps up to { $megabytes } MB for one player. Delete some games to make room. Nothing was changed.
error-foreign-database = { $path } is not Gunbai’s database. Move it, or choose another folder with --data.
error-newer-database = { $path } was written by a newer Gunbai. Update Gunbai to open it.
error-other-site = Requests from other websites are refused.
error-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }
error-no-page = The page has not been built. Run `make play`.
error-bench-extra = The benchmarks need the “bench” extra. In a clone, run `make bench` or `pip install ".[bench]"`.

invalid-foreign-file = This is not a file that Gunbai can read here.
invalid-empty-file = The file is empty.
invalid-foreign-json = This is JSON, but not a record: a record says "format": "gunbai-record".
invalid-unreadable-file = The file cannot be opened ({ $cause }).
invalid-too-large = This is larger than the limit of { $megabytes } MB.
invalid-too-many-items = This holds more than the limit of { $most } items.
invalid-too-deep = This is nested deeper than the limit of { $levels } levels.
invalid-huge-number = This holds a number that is too large, or not a number at all.
invalid-broken-json = The file is damaged or cut short at line { $line }, column { $column }.
invalid-checksum = The record has been changed or damaged since it was saved.
invalid-patch = This change does not fit the position before it.
invalid-position = This does not give a position that can be shown.
invalid-players = There are { $found } players for { $seats } seats.
invalid-stored-shelved = A saved army, deck or field is damaged. Delete it in its editor.
invalid-stored-match = This saved game is damaged.
invalid-request = The request is not valid JSON.
invalid-pair = “{ $value }” is not written as KEY=VALUE.

## What a piece is called (see engine/cast.py)

who = { WHO($label) }
figure-twin = { $twin }
figure = { $side ->
        [none] {""}
       *[other] { $side }{" "}
    }{ $name }{ $twin ->
        [0] {""}
       *[other] {" "}{ figure-twin }
    }{ $member ->
        [0] {""}
       *[other] {" "}#{ $member }
    }
