## What is asked

prompt-deploy = 自陣営の端から10cm以内にATを布陣してください。
prompt-move = 各ATの移動方法（歩行・RD）を宣言して移動してください。
prompt-aim = 各ATの攻撃目標を宣言するか、装備を交換してください。
prompt-fire = リーダーとして、次に判定する攻撃を選んでください。
prompt-close = 各ATの白兵攻撃の目標を宣言してください。
prompt-strike = リーダーとして、次に判定する白兵攻撃を選んでください。
prompt-break = 白兵戦状態のATは離脱チェック（4以上）を試みられます。
prompt-evade = { WHO($by) }の攻撃が{ WHO($at) }に命中。反応できます。
prompt-counter = { WHO($at) }は{ WHO($by) }に反撃できます。
prompt-counter_after_dodge = 回避した{ WHO($at) }は{ WHO($by) }に−1で反撃できます。
button-deploy-all = おまかせで布陣
button-end-move = 移動を終える
button-end-aim = 宣言を終える
button-end-close = 宣言を終える
button-end-break = 離脱しない
button-resolve-all = 宣言順に判定
button-dodge = その場で回避
button-shield = シールドで防御
button-endure = 受ける
button-no-counter = 反撃しない
choice-deploy = { WHO($at) }が端から{ $cm }cmの位置に布陣
choice-walk = { WHO($at) }が{ $cm ->
    [0] その場で待機
   *[other] { $hour }時の方向へ{ $cm }cm歩行移動
}{ $pose ->
    [kneel] ・膝立ち
    [prone] ・伏せ
   *[stand] {""}
}
choice-dash = { WHO($at) }が{ $hour }時の方向へ{ $cm }cmRD移動
choice-dodge = { $hour }時の方向へ{ $cm }cm回避
choice-break = { WHO($at) }が{ $hour }時の方向へ{ $cm }cm離脱
choice-smoke = { WHO($at) }が{ $hour }時の方向{ $cm }cmにスモーク
choice-drop = { WHO($at) }が{ NAME($item) }を捨てる
choice-swap = { WHO($at) }が{ NAME($item) }に持ち替え
choice-reload = { WHO($at) }が{ NAME($item) }のマガジン交換
choice-take = { WHO($at) }が{ NAME($item) }を拾う
choice-give = { WHO($at) }が{ NAME($item) }を{ WHO($target) }に渡す
choice-fire = { WHO($at) }が{ NAME($weapon) }で{ WHO($target) }を攻撃{ $swing ->
    [left] （左へ掃射）
    [right] （右へ掃射）
   *[none] {""}
}
choice-strike = { WHO($at) }が{ NAME($weapon) }で{ WHO($target) }を攻撃
choice-resolve = { WHO($at) }の攻撃を判定
choice-counter = { NAME($weapon) }で反撃
choice-throw-down = { NAME($item) }を投げ捨てて格闘で反撃

## The log

event-round = 第{ $turn }ターン
event-initiative = { NAME($side) }のリーダーのイニシアチブは{ $roll }{ $modifier ->
    [none] {""}
   *[other] { $modifier }＝{ $total }
}。
event-order = 行動順は{ NAME($sides) }。
event-deploy = { WHO($at) }が{ $pose ->
    [kneel] 膝立ちで
    [prone] 伏せて
   *[stand] {""}
}布陣しました。
event-walk = { WHO($at) }が歩行で{ $cm }cm移動しました。
event-dash = { WHO($at) }がRDで{ $cm }cm移動しました。
event-dodge = { WHO($at) }が{ $cm ->
    [0] その場で
   *[other] { $cm }cm
}回避しました。
event-break = { $cm }cm離れました。
event-pose = { WHO($at) }が{ $pose ->
    [kneel] 膝立ちになりました
    [prone] 伏せました
   *[stand] 立ち上がりました
}。
event-break-check = { WHO($at) }の離脱チェック（{ $need }以上）は{ $roll }で{ $result ->
    [passed] 成功
   *[failed] 失敗
}。
event-break-check-brief = { WHO($at) }が{ $result ->
    [passed] 白兵戦から離脱しました
   *[failed] 離脱に失敗しました
}。
event-melee-starts = { WHO($at) }と{ WHO($target) }が白兵戦状態になりました。
event-melee-ends = { WHO($at) }と{ WHO($target) }の白兵戦状態が終了しました。
event-drop = { WHO($at) }が{ NAME($item) }を投げ捨てました。
event-swap = { WHO($at) }が{ NAME($item) }に持ち替えました。
event-reload = { WHO($at) }が{ NAME($item) }のマガジンを交換しました。
event-take = { WHO($at) }が{ NAME($item) }を拾いました。
event-give = { WHO($at) }が{ NAME($item) }を{ WHO($target) }に渡しました。
event-declare-fire = { WHO($at) }が{ NAME($weapon) }で{ WHO($target) }への攻撃を宣言しました。
event-declare-strike = { WHO($at) }が{ NAME($weapon) }で{ WHO($target) }への白兵攻撃を宣言しました。
event-declare-smoke = { WHO($at) }がスモークを宣言しました。
event-wasted = { WHO($at) }は宣言どおり{ NAME($weapon) }を使いましたが、{ $why ->
    [target-gone] 目標はすでに倒れていました
    [out-of-range] 目標は射程外でした
    [out-of-reach] 目標に届きませんでした
    [full-cover] 目標は完全遮蔽でした
    [behind-smoke] スモークに遮られました
   *[other] 白兵戦に遮られました
}。
event-smoke = { WHO($at) }がスモークを張りました。
event-smoke-clears = スモークが晴れました。
event-into-melee = { WHO($at) }が白兵戦に撃ち込み、弾は{ WHO($target) }に向かいました。
event-hit = { WHO($at) }の{ NAME($weapon) }が{ WHO($target) }に命中（目標値{ $need }、出目{ $roll }）。
event-hit-brief = { WHO($at) }の{ NAME($weapon) }が{ WHO($target) }に命中。
event-miss = { WHO($at) }の{ NAME($weapon) }は{ WHO($target) }を外れました（目標値{ $need }、出目{ $roll }）。
event-miss-brief = { WHO($at) }の{ NAME($weapon) }は{ WHO($target) }を外れました。
event-reaction = { WHO($at) }の反応チェックは{ $result ->
    [passed] 成功
   *[failed] 失敗
}（目標値{ $need }、出目{ $roll }）。
event-counter = { WHO($at) }の反撃。
event-shield = { WHO($at) }のシールドが{ $points }ダメージを受け{ $left ->
    [0] て壊れました
   *[other] 止めました
}。
event-damage = { WHO($at) }に{ $points }ダメージ（出目{ $roll }、残りHP{ $left }）。
event-damage-brief = { WHO($at) }に{ $points }ダメージ（残りHP{ $left }）。
event-destroyed = { WHO($at) }は撃破されました。
event-resign = { SEAT($seat) }の陣営が投了しました。
outcome-last-standing = 戦場に残ったのは1陣営だけです
outcome-held-out = 防御側が規定時間を守りきりました
outcome-time = 規定時間の終了時、残りHPの割合による判定です
outcome-level = 規定時間の終了時、残りHPの割合が同じでした

## Refusals

refusal-not-now = それは今のフェイズでは行えません。
refusal-combat-phase-only = 持ち替え、マガジン交換、拾う、渡すは、自陣営の戦闘フェイズの宣言時にしか行えません。
refusal-no-such-at = 「{ $name }」というATはありません。
refusal-no-such-item = そこに「{ $name }」という装備はありません。
refusal-not-in-hand = そのATは「{ $name }」という武装を手に持っていません。
refusal-no-smoke = そのATはスモークを張る武装を手に持っていません。
refusal-pose-on-foot = ポーズを選べるのは布陣時と歩行移動の後だけです。
refusal-not-yours = それは他のプレイヤーのATです。
refusal-had-its-go = そのATはこのフェイズの行動を終えています。
refusal-destroyed = そのATは撃破されています。
refusal-target-gone = 目標はすでに撃破されています。
refusal-outside-strip = 自陣営の端から10cm以内に布陣してください。
refusal-off-desk = そこは戦場の外です。
refusal-enemy-in-the-way = 敵ATが進路をふさいでいます。
refusal-no-room = そこには立てる場所がありません。
refusal-too-far = 移動力が足りません。
refusal-dash-on-bad-ground = RD移動では悪路に触れられません。
refusal-dash-not-level = RD移動では段差を越えられません。
refusal-through-zone = 1回の移動でZOCに入って出ることはできません。
refusal-dash-in-melee = 白兵戦状態のATは歩行移動しかできません。
refusal-walk-out-of-melee = 白兵戦状態のATはZOCから出られません。離脱は白兵攻撃の後に試みます。
refusal-in-melee = 白兵戦状態では行えません。
refusal-friendly-target = 目標にできるのは敵ATだけです。
refusal-not-a-gun = その武装ではATを射撃できません。
refusal-cannot-swap = 手に持っていない武装にしか持ち替えられません。
refusal-not-ready = その装備が使えるのは次のターンからです。
refusal-beyond-arms-length = 10cmより離れています。
refusal-no-room-for-item = ATの装備は8つまでで、身に付ける装備は同じものを重ねられません。
refusal-cannot-receive = 装備を渡せるのは、白兵戦状態でない味方ATだけです。
refusal-no-ammunition = 残弾がありません。
refusal-not-empty = マガジンを交換できるのは、手に持った残弾のない武装だけです。
refusal-no-magazine = 予備のマガジンがありません。
refusal-one-weapon = そのATはこのターンに別の武装を使っています。
refusal-not-declared = そのATに未判定の攻撃はありません。
refusal-out-of-range = 最大射程の外です。
refusal-full-cover = 目標は完全に遮蔽されています。
refusal-swing = 左右の向きは掃射にだけ、必ず指定します。
refusal-behind-smoke = スモークが射線を遮っています。
refusal-through-melee = 直射は白兵戦を通り抜けられません。
refusal-melee-and-outsiders = 掃射と爆発で、白兵戦とその外のATを同時に巻き込むことはできません。
refusal-not-for-melee = その武装は白兵戦闘では使えません。
refusal-not-in-melee = 白兵戦状態の相手が必要です。
refusal-out-of-reach = その武装の白兵攻撃射程の外です。
refusal-prone-dodge = 伏せたATは回避できません。
refusal-no-shield = 使えるシールドがありません。
refusal-nobody-to-counter = 反撃する相手がいません。
refusal-cannot-counter = その武装ではこの攻撃に反撃できません。
refusal-has-a-weapon = 手の武装で反撃できるので、投げ捨てる必要はありません。
refusal-break-too-short = 離脱先は白兵戦の範囲の外でなければなりません。

## Faults in options, positions and files

invalid-off-desk = 戦場の外です。
invalid-flat = 布と紙に高さはなく、それ以外には高さが必要です。
invalid-solid-cost = 移動コストを持てるのは布と紙だけです。
invalid-idle-item = この新しい装備には効果がありません。weapons、hp、armour、walk、dash のいずれかを書いてください。
invalid-idle-weapon = この武器では攻撃できません。fire か reach を書いてください。
invalid-worn-twice = この装備は1つしか付けられません。
invalid-no-such-side = 陣営{ $side }は参加していません。
invalid-players-listed = プレイヤーの一覧と同時には指定できません。
invalid-sides = 陣営は2つ以上必要で、群青（0）、辰砂、常磐、藤の順に空きなく使います。
invalid-squad-size = このプレイヤーのATはちょうど{ $count }体です。
invalid-leaders = { NAME($side) }にリーダーが2人以上います。
invalid-too-many-ats = { NAME($side) }のATが{ $most }体を超えています。
invalid-no-room-to-deploy = { NAME($side) }が端に布陣する場所が足りません。
invalid-order = 参加している陣営を1回ずつ（布陣中はすべて）並べてください。
invalid-not-in-play = そのATは戦場にいません。
invalid-friendly-foe = 味方と白兵戦状態にはなれません。
invalid-held = 装備の中の武装の位置か、-1を指定してください。
invalid-attack = この攻撃はここでは宣言できません。
invalid-wrong-file = これは{ $kind ->
    [field] 戦場
   *[at] AT
}のファイルではありません。
checked-at = AT「{ $name }」：{ NAME($profile) }、装備は{ NAME($items) }
checked-field = 戦場「{ $name }」：{ $width }×{ $depth }cm、地形{ $pieces }個
