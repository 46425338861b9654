outcome-king = 王が討たれました
outcome-strongholds = 3つの拠点の保持による決着
outcome-judged_strongholds = 150巡の判定：拠点の数
outcome-judged_army = 150巡の判定：軍の値打ち
outcome-judged_king = 150巡の判定：王の体力
outcome-judged_even = 150巡の判定：すべて互角

## What is being asked

prompt-act = { $actions ->
         [1] 駒を動かすか、札を切ります。
        *[other] 駒を動かすか、札を切ります（行動あと{ $actions }回）。
    }
prompt-pursue = 取った駒はもう一度動けます。
prompt-finish = 札を切るか、ターンを終えます。
ask-piece = { NAME($piece) }の行き先か、攻撃する敵を選んでください。
ask-use = 「{ NAME($name) }」を使いますか？
ask-target = { NAME($name) }：{ $aim ->
         [friend] 金枠の味方
         [enemy] 赤枠の敵
        *[square] 青枠のマス
    }を選んでください。
ask-recall = { NAME($name) }：味方を選び、下げる先を選んでください。

choice-move = { NAME($piece) } { $at }→{ $to }
choice-attack = { NAME($piece) } { $at }が{ $to }へ踏み込む
choice-shoot = { NAME($piece) } { $at }が{ $to }を射る
choice-guard = { NAME($piece) } { $at }が守る
choice-use-at = { NAME($name) }（{ $at }）
choice-use = { NAME($name) }
choice-end = ターン終了
button-guard = 守る
button-cast = 術を唱える
button-trait = 特性を使う
button-play = この札を切る
button-end = ターン終了

## What happened

event-round = { $round }巡目
event-turn = { SEAT($seat) }の番。
event-all-strongholds = { SEAT($seat) }が拠点を3つとも保持。次の番の頭まで守れば勝ちです。
event-draw = { SEAT($seat) }が札を1枚引きました。
event-draw-secret = { SEAT($seat) }が「{ NAME($card) }」を引きました。
event-reshuffle = { SEAT($seat) }が捨札を切り直して山札に戻しました。
event-card = { SEAT($seat) }が「{ NAME($card) }」を切りました。
event-cancelled = { SEAT($seat) }の「{ NAME($card) }」は無効になりました。
event-discard = { SEAT($seat) }は「{ NAME($card) }」を捨てさせられました。
event-hasten = { SEAT($seat) }の行動が{ $amount }回増えました。
event-trap = { SEAT($seat) }が札を1枚伏せました。
event-trap-secret = { SEAT($seat) }が「{ NAME($card) }」を伏せました。
event-sprung = { SEAT($seat) }の伏せ札「{ NAME($card) }」が働きました！
event-unsprung = 伏せ札は動きません。
event-crumbled = { SEAT($seat) }の伏せ札「{ NAME($card) }」が崩れました。
event-move = { SEAT($seat) }の{ NAME($piece) }が{ $at }から{ $to }へ。
event-attack = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が{ $to }の{ NAME($target) }を攻撃。
event-shoot = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が{ $to }の{ NAME($target) }を射ました。
event-swap = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が{ $to }の{ NAME($target) }と入れ替わりました。
event-guard = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が身を固めました。
event-cast = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が「{ NAME($name) }」を唱えました。
event-trait = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が特性「{ NAME($name) }」を発動。
event-taken = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が倒れました。
event-wounded = { SEAT($seat) }の{ NAME($piece) }（{ $at }）に{ $amount }の傷。
event-absorbed = { $at }の{ NAME($piece) }の盾が傷を{ $amount }吸収しました。
event-unhurt = { $at }の{ NAME($piece) }は無傷です。
event-warded = { $at }の{ NAME($piece) }は守りで一撃を防ぎました。
event-fort = { $at }の{ NAME($piece) }が砦の守りに踏み込みました。
event-sickens = { $at }の{ NAME($piece) }に毒が回りました。
event-promote = { $at }の{ NAME($piece) }が{ NAME($name) }になりました。
event-summon = { SEAT($seat) }が{ $at }に{ NAME($piece) }を召喚しました。
event-turn-coat = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が寝返りました。
event-fence = { SEAT($seat) }が{ $at }に柵を立てました。
event-lengthen-less = { $at }の{ NAME($piece) }の移動が{ $amount }マス縮みました。
event-embolden-less = { $at }の{ NAME($piece) }は、そのターンの終わりまで攻撃−{ $amount }。
event-sharpen-less = { $at }の{ NAME($piece) }の攻撃−{ $amount }。
event-toughen-less = { $at }の{ NAME($piece) }の最大体力−{ $amount }。
event-lengthen = { $at }の{ NAME($piece) }の移動が{ $amount }マス伸びました。
event-enrage = { $at }の{ NAME($piece) }は、取ればもう一度動けます。
event-embolden = { $at }の{ NAME($piece) }はこのターン攻撃+{ $amount }。
event-sharpen = { $at }の{ NAME($piece) }の攻撃+{ $amount }。
event-toughen = { $at }の{ NAME($piece) }の最大体力+{ $amount }。
event-heal = { $at }の{ NAME($piece) }が回復しました。
event-shield = { $at }の{ NAME($piece) }に盾{ $amount }。
event-poison = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が毒を受けました。
event-bind = { SEAT($seat) }の{ NAME($piece) }（{ $at }）が束縛されました。
event-ward = { $at }の{ NAME($piece) }に守りが付きました。
event-lapsed = { $at }の{ NAME($piece) }の守りが消えました。
event-cleanse = { $at }の{ NAME($piece) }の毒と束縛が解けました。

## Refusals

refusal-not-yours = { $at }に自分の駒はありません。
refusal-no-action = このターンの行動はもう残っていません。
refusal-acted = この{ NAME($piece) }は、このターンはもう行動できません。
refusal-pursuit = もう一度動くときにできるのは、移動か攻撃だけです。
refusal-bound = この{ NAME($piece) }は束縛されています。
refusal-no-trait = この{ NAME($piece) }に使える特性はありません。
refusal-no-spell = { NAME($piece) }は術を持ちません。
refusal-no-guarding = 段制では「守る」は使えません。
refusal-occupied = { $at }には駒があります。
refusal-no-enemy = { $at }に敵はいません。
refusal-truce = はじめの{ $rounds }巡は王を攻撃できません。
refusal-river = 川には入れません。
refusal-fenced = 敵の柵があって入れません。
refusal-swamp = 沼にいるあいだは1マスしか動けません。
refusal-blocked = { $at }までの道がふさがっています。
refusal-out-of-reach = この{ NAME($piece) }は{ $at }に届きません。
refusal-not-in-hand = 「{ NAME($card) }」は手札にありません。
refusal-trap-limit = 伏せ札は同時に{ $limit }枚までです。
refusal-needs-target = 「{ NAME($name) }」には対象が必要です。
refusal-too-many-targets = 「{ NAME($name) }」の対象が多すぎます。
refusal-no-effect = いま「{ NAME($name) }」を使っても効果がありません。
refusal-wrong-target = { $at }は「{ NAME($name) }」の対象にできる{ $aim ->
         [friend] 味方
         [enemy] 敵
        *[square] 空きマス
    }ではありません。
refusal-out-of-range = { $at }は「{ NAME($name) }」の届く範囲の外です。
refusal-outside-camp = { $at }は陣地ではありません。
refusal-recall = 「{ NAME($name) }」は、自陣の外にいる味方を、後ろにある陣地の空きマスへ下げる札です。

## Faults in armies, decks and positions

invalid-no-leap = 跳躍は、元のマスとは別のマスへ跳ぶものにしてください。
invalid-king-centre = 王は後列の中央に固定です。
invalid-pawn-behind = 歩兵は前列の9体だけです。
invalid-over-budget = コストの合計が{ $cost }です。{ $budget }を超えられません。
invalid-no-bearer = 「{ $at }」には特性を付ける駒がありません。
invalid-copies = 「{ NAME($card) }」は{ $limit }枚までです（いま{ $copies }枚）。
invalid-deck-size = 山札はちょうど{ $needed }枚にしてください（いま{ $size }枚）。
invalid-square = 「{ $value }」はa1〜i9のマスではありません。
invalid-fence = 柵を立てられるのは、拠点ではない空きマスだけです。
invalid-in-river = 川には何も置けません。
invalid-kings = { SEAT($seat) }の王が{ $count }体です。ちょうど1体にしてください。
invalid-poisoned-king = 王は毒を受けません。
invalid-hp-only = これは通常ルールにしかありません。
invalid-not-to-act = 手番の側ではありません。
invalid-not-hidden = 手札・山札・伏せ札に「{ NAME($card) }」はそれだけありません。
invalid-too-many-cards = 札が{ $count }枚あります。{ $most }枚までです。
