balance-section-pieces = 駒
balance-section-spells = 術
balance-section-traits = 特性
balance-idle-hp_only = { $names }：段制には体力も攻撃力も傷もないため、この変更では何も変わりません。--option rules=hp を試してください。
trial-idle-hp_only = { $names }：段制には体力も攻撃力も傷もないため、この変更では何も変わりません。「テストの設定」で通常ルールを選んでください。
balance-idle-one_hit_only = { $names }：違うのは段制での効果だけですが、対局は通常ルールで行われました。
