## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-coins = Coins
pack-label-tactic = Tactic
pack-label-attributes = Attributes
pack-label-restrictions = Restrictions
