balance-section-decrees = 勅令
balance-section-tactics = 戦術
balance-part-of-tactics = { $name }の戦術
