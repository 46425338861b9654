## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-profiles = 機体
pack-label-items = 装備
pack-label-designs = 既製のAT
pack-label-weapons = 攻撃方法
pack-label-rounds = 弾数
pack-label-magazines = 再装填の回数
pack-label-armour = 装甲
pack-label-walk = 歩行（mm）
pack-label-dash = RD（mm）
pack-label-kit = 標準装備の数
pack-label-fists = 素手の威力
pack-label-zone = ZOC（mm）
pack-label-model = 型式
pack-label-profile = 機体
pack-label-fire = 射撃の種類
pack-label-effective = 有効射程（mm）
pack-label-maximum = 最大射程（mm）
pack-label-radius = 爆発の半径（mm）
pack-label-reach = 間合い（mm）
pack-label-power = 威力
pack-label-counters = 反撃できる

## The words that the form offers, where a word has no `name-ID`

pack-word-none = なし
pack-word-direct = 直射
pack-word-spread = 散弾
pack-word-blast = 爆発
pack-word-smoke = 煙幕
