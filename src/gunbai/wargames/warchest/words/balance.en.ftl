balance-section-decrees = Decrees
balance-section-tactics = Tactics
balance-part-of-tactics = { $name }’s tactic
