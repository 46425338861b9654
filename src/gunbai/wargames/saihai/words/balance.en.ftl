balance-section-pieces = Pieces
balance-section-spells = Spells
balance-section-traits = Traits
