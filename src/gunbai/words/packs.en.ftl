pack-title = Your own content
pack-term = Pack
pack-about = A pack changes this game’s units and cards, or adds your own. Switch on any number of them.
pack-download = Download the built-in content
pack-in-use = Playing with “{ $name }”
pack-changes = Changes { $section }: { $ids }
pack-left-out = Left out, for a fault in each: { $places }
pack-adds = Adds { $section }: { $ids }
pack-values = { $values }
pack-changes-nothing = It is the same as the built-in content.
cli-pack = A pack for { $title }.
event-pack = This game is played with a pack, which changes { $count ->
    [one] 1 entry
   *[other] { $count } entries
} of its content.

invalid-pack-game = This pack is for “{ $found }”, not for “{ $wanted }”.
invalid-pack-id = An id is up to 60 letters, digits and underscores.
invalid-pack-new-id = The id of a new entry is a to z, then more of those, digits and underscores. Its name may be anything.
invalid-pack-misspelt = There is no “{ $value }”. Did you mean “{ $meant }”? To add a new entry with this id, give it a name.
invalid-pack-id-taken = Something else in this game has this id. Choose another.
invalid-pack-fixed = A pack cannot change this.
invalid-pack-syntax = Line { $line } (“{ $text }”) is not TOML: { $cause }.

## The keys of a pack, for its JSON Schema

pack-key-game = The game that this pack is for.
pack-key-version = The version of the format.
pack-key-pack-name = The pack’s name, as players see it.
pack-key-name = Its name. Without one, it keeps its built-in name or goes by its id.
pack-key-name_ja = Its name in Japanese.
pack-key-picture = The name of an icon from game-icons.net, or one or two kanji.
