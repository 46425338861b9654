## Hints

reason-material = 駒の損得で有利になります。
reason-strength = 味方を強めるか、敵の動きを封じます。
reason-advance = 軍が前に出ます。
reason-siege = 敵の王に迫ります。
reason-kings = 王の安全で差がつきます。
reason-forts = 砦を押さえます。
reason-strongholds = 拠点の取り合いで前進します。
reason-approach = 拠点に近づきます。
reason-hand = 手札で有利になります。
reason-traps = 伏せ札で相手の動きに備えます。

## The referee’s hand

adjust-turn = 手番
adjust-to-act = 手番の側
adjust-actions = 残りの行動
adjust-round = 巡目
adjust-truce_rounds = 王を攻撃できない最後の巡
adjust-add-hand = 手札に加える
adjust-take-hand = 手札から除く
adjust-add-deck = 山札に加える
adjust-take-deck = 山札から除く
adjust-add-traps = 伏せ札を置く
adjust-take-traps = 伏せ札を除く
adjust-add-discard = 捨札に加える
adjust-take-discard = 捨札から除く
adjust-streak = 拠点3つで迎えた番の数
adjust-piece = { SEAT($seat) }の{ NAME($piece) }（{ $at }）
adjust-square = マス
adjust-kind = 駒の種類
adjust-seat = 所属
adjust-remove = 盤から除く
adjust-trait = 特性
adjust-none = なし
adjust-hp = 体力
adjust-extra_hp = 最大体力の上乗せ
adjust-extra_attack = 攻撃の上乗せ
adjust-might = このターンの攻撃の上乗せ
adjust-stride = このターンの移動の上乗せ
adjust-shield = 盾
adjust-ward = 守り
adjust-poison = 毒の残りターン
adjust-acted = 行動済み
adjust-bound = 束縛
adjust-furious = 取ればもう一度動ける
adjust-guarding = 守勢
adjust-summon = { SEAT($seat) }の駒を置く
