## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-coins = コインの枚数
pack-label-tactic = 戦術
pack-label-attributes = 特性
pack-label-restrictions = 制限
