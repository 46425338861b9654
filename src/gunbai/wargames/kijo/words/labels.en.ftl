## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-profiles = Profiles
pack-label-items = Items
pack-label-designs = Ready-made ATs
pack-label-weapons = Attacks
pack-label-rounds = Rounds
pack-label-magazines = Reloads
pack-label-armour = Armour
pack-label-walk = Walk (mm)
pack-label-dash = Dash (mm)
pack-label-kit = Standard kit
pack-label-fists = Fists
pack-label-zone = Melee zone (mm)
pack-label-model = Model
pack-label-profile = Profile
pack-label-fire = Fire
pack-label-effective = Effective range (mm)
pack-label-maximum = Maximum range (mm)
pack-label-radius = Blast radius (mm)
pack-label-reach = Reach (mm)
pack-label-power = Power
pack-label-counters = Counterattacks

## The words that the form offers, where a word has no `name-ID`

pack-word-none = None
pack-word-direct = Direct
pack-word-spread = Spread
pack-word-blast = Blast
pack-word-smoke = Smoke
