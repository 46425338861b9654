balance-section-abilities = Abilities
balance-section-cyphers = Cyphers
balance-section-weapons = Weapons
