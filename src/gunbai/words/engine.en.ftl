list-separator = {", "}
seat-0 = Indigo
seat-1 = Cinnabar

## How a game ends, and what every game can refuse

outcome-resignation = By resignation
outcome-out-of-time = On time
event-out-of-time = { SEAT($seat) } runs out of time.
event-resign = { SEAT($seat) } resigns.
refusal-game-over = The game is over.
refusal-not-your-turn = It is another seat’s turn.
refusal-unreadable = “{ $text }” is not an action in this game.

## Faults in positions, options and files. The place is shown before each

invalid-missing = This is missing.
invalid-key = There is no such key. The keys here are { $choices }.
invalid-choice = “{ $value }” is not one of { $choices }.
invalid-name = “{ $value }” is unknown. The nearest names are { $choices }.
invalid-not-integer = “{ $value }” is not a whole number.
invalid-not-number = “{ $value }” is not a number.
invalid-not-boolean = “{ $value }” is neither true nor false.
invalid-not-text = “{ $value }” is not text.
invalid-not-list = “{ $value }” is not a list.
invalid-not-object = “{ $value }” is not an object with keys and values.
invalid-range = { $value } is not between { $low } and { $high }.
invalid-length = The length is { $value }, and must be between { $low } and { $high }.
invalid-seat = This game has no seat { $value }.
invalid-generator = “{ $value }” is not 32 hexadecimal digits.
invalid-newer = This is version { $found }, from a newer Gunbai; this one reads up to version { $known }. Update Gunbai to open it.
invalid-unsupported = This game has nothing of the kind.
invalid-encoding = This is not a text file in Unicode, Shift_JIS or Windows-1252.
