balance-section-designs = Ready-made ATs
balance-section-items = Items
balance-section-profiles = Profiles
