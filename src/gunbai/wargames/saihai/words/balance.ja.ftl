balance-section-pieces = 駒
balance-section-spells = 術
balance-section-traits = 特性
