## A hint’s reasons

reason-deployed = ATを配置します。
reason-approach = 敵との距離を詰めます。
reason-damage = HPの差で得をします。
reason-weapon = 使える武装を持つATが増えます。
reason-attack = 味方の射撃が当たりやすくなります。
reason-safety = 今の位置からの敵の射撃が当たりにくくなります。
reason-melee = 白兵戦に持ち込みます。
reason-odds = 目標値は{ $need }で、{ $lands }の確率で{ WHO($target) }に直撃します{ $kill ->
    [0] {""}
   *[other] （撃破は{ $kill }）
}。{ $others ->
    [0] {""}
   *[other] ほかに{ $others }体を巻き込みます。
}
reason-into-melee = 目標値は{ $need }で、弾は白兵戦中の{ $among }体のどれかに向かいます。
reason-counter = 反撃は反応されず、{ $lands }の確率で命中します{ $kill ->
    [0] {""}
   *[other] （{ WHO($target) }の撃破は{ $kill }）
}。
reason-dodge = 回避すれば、この攻撃は必ずかわせます。
reason-shield = シールドが耐えられる分のダメージを受け、反撃の狙いも崩れません。
reason-break = { $need }以上が出れば、白兵戦から離脱できます。

## What real dice are rolled for

dice-initiative = { NAME($side) }のイニシアチブ
dice-hit = { WHO($at) }から{ WHO($target) }への攻撃
dice-reaction = { WHO($at) }の反応チェック
dice-damage = { WHO($at) }へのダメージ
dice-break = { WHO($at) }の離脱チェック
dice-into-melee = 白兵戦に撃ち込んだ弾の行方（{ WHO($faces) }、ほかの目は振り直し）

## The referee’s hand

subject-at = { WHO($at) }
subject-smoke = スモーク{ $number }
subject-dropped = 落ちている{ NAME($item) }
subject-game = ゲーム
adjust-hp = HP
adjust-place = 位置（cm）
adjust-pose = ポーズ
adjust-withdraw = 攻撃の宣言を取り消す
adjust-done = 行動済み
adjust-dashed = RD移動した
adjust-readying = 武装は次のターンから
adjust-attacked = このフェイズに攻撃された回数
adjust-used = このターンに使った武装
adjust-held = 手に持つ武装
adjust-nothing = なし
adjust-item-rounds = { NAME($item) }の残弾
adjust-item-magazines = { NAME($item) }の予備マガジン
adjust-item-hp = { NAME($item) }のHP
adjust-add-item = 装備を加える
adjust-remove-item = 装備を取り除く
adjust-drop-item = 装備を落とす
adjust-modifiers = イニシアチブ修正
adjust-tallies = 次ターンへの修正の集計
adjust-add-at = ATを加える
adjust-remove = 取り除く
adjust-turn = ターン
adjust-side = 移動を始める陣営
adjust-phase = フェイズを始め直す
adjust-add-smoke = 中央にスモークを置く
