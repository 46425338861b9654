balance-section-pieces = Pieces
balance-section-spells = Spells
balance-section-traits = Traits
balance-idle-hp_only = { $names }: this changes nothing under the one-hit rules, which have no HP, attack or wounds. Try --option rules=hp.
trial-idle-hp_only = { $names }: this changes nothing under the one-hit rules, which have no HP, attack or wounds. Choose the HP rules under “Test settings”.
balance-idle-one_hit_only = { $names }: only the effect under the one-hit rules differs, and the HP rules were played.
