cli-playing = Playing
cli-resuming = { $games } games were played earlier, and are not played again.
cli-bot = Bot
cli-forfeits = { $bot } forfeited { $games ->
    [one] 1 game
   *[other] { $games } games
}, the first with “{ $cause }”. The records are in { $folder }.
cli-report = The report is { $path }, with JSON and CSV beside it.

error-extra = This needs the “{ $extra }” extra. In a clone, run `pip install ".[{ $extra }]"`.
error-cluster = The cluster at { $address } failed ({ $cause }).
error-worker-died = A worker process died, as it would if a bot crashed Python or memory ran out.
error-other-edition = A worker has another version of Gunbai or of a bot, so its games would differ. Install the same everywhere, and restart the workers.
error-lab-storage = { $path } could not be read or written ({ $cause }).
invalid-scheduler = “{ $value }” is not a scheduler’s address, such as tcp://127.0.0.1:8786.
invalid-bot-import = This bot could not be imported ({ $cause }).
invalid-not-a-bot = This is not a bot. Name a class or object with a choose method, or a function that returns one.
invalid-not-a-seats = This is not what one seat sees. Give state.observe(seat).
invalid-other-options = This is from a game with other options or another pack. Give the Codec the same ones.
invalid-two-sides = A balance report is of games between two sides.
invalid-forces-chosen = The options already choose the forces.
invalid-no-pairings = No ready-made pairing fits these options.

## The balance report

balance-title = { $title }: balance report
balance-method = { $games } games of { $level } against itself, with a budget of { $budget } (effort { $effort }) and seed { $seed }.
balance-method-own = { $games } games of { $level } against itself, with seed { $seed }.
balance-forces-listed = Each pair of games shares a seed and swaps the forces.
balance-forces-random = Each pair of games shares a seed and swaps two forces dealt at random.
balance-options = Options: { $options }
balance-pack = With the pack “{ $name }”.
balance-findings = Findings
balance-about-findings = A flag allows for the number of things tested, so chance alone seldom raises one. A stronger player may value things differently from this bot.
balance-nothing = Nothing is flagged. More games would show smaller faults.
balance-standing = { $subject }: { $score } ({ $low } to { $high })
balance-uneven = Outside 40–60%. { $standing }
balance-is-strong = { $name } is too strong: { $effect } points ({ $low } to { $high }).
balance-is-weak = { $name } is too weak: { $effect } points ({ $low } to { $high }).
balance-moved = { $subject }: the pack moves it from { $before } to { $after }, by { $change } ({ $interval }).
balance-no-difference = { $changed ->
    [0] No difference: every game went exactly as it did with the built-in content.
   *[other] No difference from the built-in content is larger than chance, though { $changed } games went differently.
}
balance-and-more = { $names } and { $count } more
balance-idle-same = Every value in the pack equals the built-in one, so it changes nothing.
balance-idle-look = { $names }: only the name or picture differs from the built-in entry.
balance-idle-absent = { $names }: in no force, deck or set that was played. Put it in one, or try --forces random.
balance-idle-unchosen = { $names }: no game was set up with it. Choose it with --option, and add --alone if it is new.
balance-idle-never_arrived = { $names }: could have come into play, but never did in these games.
balance-idle-unused = { $names }: a side had it, but never used it.
balance-idle-no_effect = { $names }: the change decided nothing. No choice of the bot went differently for it.
balance-comparison = Against the built-in content
balance-about-comparison = Both were played on the same seeds, and { $changed } of { $games } games went differently. The other sections describe the games with the pack.
balance-before = Built in
balance-after = With the pack
balance-change = Change
balance-significant = More than chance
balance-matchups = First turn and match-ups
balance-about-matchups = The score of the side named first, a draw counting half. The shaded band is 40–60%.
balance-first_player = First player
balance-seat_0 = Seat 0
balance-games = Games
balance-score = Score
balance-interval = 95% interval
balance-between = { $low } to { $high }
balance-verdict-fair = Within 40–60%
balance-verdict-uneven = Outside 40–60%
balance-verdict-unsure = Needs more games
balance-length = Length of a game
balance-rounds = Rounds
balance-decisions = Decisions
balance-mean = { $subject }: { $mean } on average
balance-endings = How games end
balance-draws = Drawn games: { $draws }
balance-neglect = What the bot never plays
balance-all-played = Everything was played.
balance-parts = Use, and effect on winning
balance-about-parts = “Held” counts the sides that had it, and “used” is the share of those that used it. The effect is the points of score that a side gains by being dealt it at the start, beside games between the same forces in which it was not. What a force always starts with has no effect to show: random forces measure that.
balance-held = Held
balance-used = Used
balance-uses = Uses each
balance-effect = Effect
balance-effect-of = Effect of { $name }
balance-holder-of = Score when dealt { $name }
balance-flag-strong = Too strong
balance-flag-weak = Too weak
balance-flag-never_chosen = Playable, but never chosen
balance-flag-never_playable = Held, but never playable
balance-flag-never_held = In no force or hand
balance-section-actions = Kinds of action
balance-section-cards = Cards
balance-section-units = Units
cli-round = Round { $round }: the fit reigns without a trial. Losses: { $losses }.
cli-round-crowned = Round { $round }: the fit scored { $score } ({ $low } to { $high }) in { $games } games, and now reigns. Losses: { $losses }.
cli-round-failed = Round { $round }: the fit scored { $score } ({ $low } to { $high }) in { $games } games, which is not enough. Losses: { $losses }.
cli-trained = The reigning weights are in { $path }.
invalid-multiple = { $value } is not a multiple of { $of }.
error-two-sides = Training needs games between two sides.
error-other-course = { $path } holds a course for another game, or for other features. Name a new folder.
