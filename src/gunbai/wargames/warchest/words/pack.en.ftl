pack-section-coins = How many coins a built-in unit has.
pack-section-units = Units, each made of existing traits. A new one joins whichever sets are played.
pack-key-profile-coins = How many coins it has. Two begin in the bag.
pack-key-profile-tactic = The tactic that its coin pays for, if it has one.
pack-key-profile-attributes = What it does for nothing.
pack-key-profile-restrictions = What it cannot do, and what its tactic needs.
