## The titles of a pack’s sections and keys, in its JSON Schema and so in the library’s form

pack-label-coins = コインの枚数
pack-label-tactic = 能力
pack-label-attributes = 特性
pack-label-restrictions = 制限

## The words that the form offers. A unit’s card gives each in full

pack-word-shoot = 2マス先を射撃
pack-word-shoot_straight = まっすぐ射撃
pack-word-charge = 進んで攻撃
pack-word-lance = まっすぐ突撃
pack-word-ride = 2マス進む
pack-word-ride_home = 自分の拠点へ駆ける
pack-word-order_step = 味方を進ませる
pack-word-order_attack = 味方に攻撃させる
pack-word-both_maneuver = 2部隊とも軍事行動
pack-word-recruit_and_act = 徴兵して行動
pack-word-control_and_proclaim = 占領して勅命
pack-word-bolster_friend = 味方を増強
pack-word-charge_fort = 進んで城塞を攻撃
pack-word-attack_twice = 2回攻撃
pack-word-bombard = 遠くへ砲撃
pack-word-follow_friend = 味方に続いて進む
pack-word-step_and_poison = 進んで毒を盛る
pack-word-poison_from_afar = 離れて毒を盛る
pack-word-infiltrate = 敵の拠点に潜入
pack-word-skirmish = 2マス進んで敵の隣へ
pack-word-frenzy = コインを捨てて連続行動
pack-word-pushes = 敵を押し動かす
pack-word-builds = 城塞を築く
pack-word-steps_after_attack = 攻撃のあとに進む
pack-word-draws_and_spends = コインを引いてすぐ使う
pack-word-culls = 毒を受けた敵のストックを削る
pack-word-deceives_after_control = 占領のあとにおとり
pack-word-steps_after_deploy = 展開のあとに進む
pack-word-bolsters_on_deploy = 展開と同時に増強
pack-word-maneuvers_on_recruit = 徴兵で軍事行動
pack-word-tactic_on_recruit = 徴兵で能力を使う
pack-word-maneuvers_after_decree = 勅命のあとに軍事行動
pack-word-shields_friends = 味方の身代わりになる
pack-word-loses_from_supply = ストックのコインを失う
pack-word-deceives_when_attacked = 攻撃されたらおとり
pack-word-two_stacks = 盤に2部隊
pack-word-deploys_beside_friends = 味方の隣に展開
pack-word-strikes_back = 反撃する
pack-word-repels_unbolstered = 増強のない敵を受けつけない
pack-word-repels_bolstered = 増強された敵を受けつけない
pack-word-no_ordinary_attack = 通常の攻撃なし
pack-word-tactic_needs_bolster = 能力は増強中のみ
pack-word-tactic_needs_royal = 能力にロイヤルコインを使う
