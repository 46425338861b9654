balance-section-abilities = 能力
balance-section-cyphers = サイファー
balance-section-weapons = 武器
