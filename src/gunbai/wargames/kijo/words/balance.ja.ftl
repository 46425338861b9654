balance-section-designs = 既成のAT
balance-section-items = 装備
balance-section-profiles = 機体
