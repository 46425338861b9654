# A card's names come with each message, since a player's own cards have no words here.
the-card = 「{ "ja" ->
        [en] { $card_en }
       *[ja] { $card_ja }
    }」
the-unit = { "ja" ->
        [en] { $unit_en }
       *[ja] { $unit_ja }
    }
the-target = { "ja" ->
        [en] { $target_en }
       *[ja] { $target_ja }
    }
outcome-battles = バトル2本先取による決着

## What is being asked

prompt-upkeep = 生き残ったユニットのうち、残すものにゴールドを払い直します。
prompt-muster = ユニットかアタッチメントを配置するか、召集を終えます。
prompt-commands = コマンドを1つ行うか、パスします。
prompt-last-command = コマンドを行うか、{ seat-0 }{ $first }・{ seat-1 }{ $second }でバトルを終えます。
prompt-block = より速いユニットでブロックできます。
prompt-tactics = 戦術を使うか、パスします。
prompt-answer = { the-card }にリアクションするか、パスします。
prompt-react = このままでは勝てません。リアクションするか、パスします。
prompt-follow-up = 敵が撤退！{ the-unit }は追撃できます。
prompt-offer = { the-unit }の追撃を受けるユニットを選びます。
prompt-assault = { the-unit }が通常戦を行う相手を選びます。
prompt-volley = { the-unit }が射撃する相手を選びます。
prompt-champion = バトルは同点です。一騎打ちに出すユニットを選びます。
ask-line = 配置するラインを選びます（前列がバトル、後列がリザーブ）。
ask-bearer = 付けるユニットを選びます。
ask-keep = 残すならラインを選びます。解雇もできます。
ask-payer = コストを支払うユニットを選びます。
ask-payer-and-target = コストを支払うユニット、続いて効果の対象を選びます。
ask-effect-target = 効果の対象を選びます。
ask-use = 能力を使うか、選び直します。
ask-order = 攻撃対象を選びます。もう一方のラインへの移動もできます。
ask-move = 届く相手がいません。もう一方のラインへ移動できます。
choice-keep = { the-unit }を{ the-line }に残す
choice-dismiss = { the-unit }を解雇する
choice-detach = { the-unit }の{ the-card }を捨てる
choice-muster = { the-card }を{ the-line }に配置する
choice-attach = { the-unit }に{ the-card }を付ける
choice-move = { the-unit }を{ the-line }へ移す
choice-attack = { the-unit }で{ the-target }に通常戦（勝率{ $percent }）
choice-shoot = { the-unit }で{ the-target }を射撃（勝率{ $percent }）
choice-block = { the-unit }でブロック
choice-offer = { the-unit }で追撃を受ける
choice-champion = { the-unit }を一騎打ちに出す
choice-play = { $payer }{ $aim }{ the-card }{ $place ->
        [1] {""}
       *[other] の能力{ $place }
    }を使う（{ NAME($when) }）
choice-use = { $payer }{ $aim }{ the-card }の能力{ $place ->
        [1] {""}
       *[other] { $place }
    }を使う（{ NAME($when) }）
by-unit = { the-unit }が
on-target = { the-target }に
the-line = { $line ->
        [battle] { line-battle }
       *[reserve] { line-reserve }
    }
button-pass = パス
button-pass-combat = この戦闘はすべてパス
button-end-battle = パスしてバトルを終える
button-end-muster = 召集を終える
button-no-block = ブロックしない
button-halt = 追撃しない
button-follow-up = 追撃する
button-keep-all = すべて残す
button-dismiss = 解雇する
button-detach = アタッチメントを捨てる
button-use = 能力を使う

## What happens

event-round = 第{ $battle }バトル：各{ $gold }ゴールド
event-keep = { SEAT($seat) }が{ $gold }ゴールドで{ the-unit }を残しました。
event-dismiss = { SEAT($seat) }が{ the-unit }を解雇しました。
event-detach = { the-unit }が{ the-card }を失いました。
event-draw-army = { SEAT($seat) }がアーミーカードを{ $count }枚引きました。
event-draw-action = { SEAT($seat) }がアクションカードを{ $count }枚引きました。
event-reshuffle-army = { SEAT($seat) }がアーミーの捨て札をデッキに戻しました。
event-reshuffle-action = { SEAT($seat) }がアクションの捨て札をデッキに戻しました。
event-roll = { SEAT($seat) }の出目は{ $die }{ the-card }。
event-throw = { SEAT($seat) }はめくるカードがなく、ダイスで{ $die }を出しました。
event-musters-first = { SEAT($seat) }が先に召集します。
event-muster = { SEAT($seat) }が{ the-unit }をバトルラインに配置しました。
event-muster-reserve = { SEAT($seat) }が{ the-unit }をリザーブラインに配置しました。
event-attach = { SEAT($seat) }が{ the-unit }に{ the-card }を付けました。
event-displace = { the-card }はユニークのため{ SEAT($seat) }の場を離れ、{ $gold }ゴールドが戻りました。
event-mustered = { SEAT($seat) }が召集を終えました。
event-discard-army = 双方がアーミーの手札を捨てました。
event-commands-first = { SEAT($seat) }が先にコマンドを行います（戦術ポイント{ $high }対{ $low }）。
event-pass = { SEAT($seat) }はパスしました。
event-advance = { the-unit }がバトルラインへ移りました。
event-fall-back = { the-unit }がリザーブラインへ移りました。
event-refill = { SEAT($seat) }のリザーブが空いたバトルラインへ進みました。
event-melee = { SEAT($seat) }の{ the-unit }が{ the-target }に通常戦を仕掛けました。
event-ranged = { SEAT($seat) }の{ the-unit }が{ the-target }を射撃しました。
event-follow-up = { SEAT($seat) }の{ the-unit }が{ the-target }を追撃しました。
event-duel = { the-unit }と{ the-target }が勝敗を懸けて戦います。
event-block = { SEAT($seat) }の{ the-unit }がブロックしました。
event-hold = { SEAT($seat) }は何も使いませんでした。
event-stand = { SEAT($seat) }はこの戦闘の残りをすべてパスします。
event-play = { SEAT($seat) }の{ the-unit }が{ the-card }を使いました。
event-use = { SEAT($seat) }が{ the-card }の能力を使いました。
event-trigger = { the-card }の能力が働きました。
event-cancel = { the-card }は打ち消されました。
event-raise = { the-unit }の{ NAME($stat) }が+{ $amount }。
event-lower = { the-unit }の{ NAME($stat) }が−{ $amount }。
event-trait = { the-unit }が{ NAME($stat) }を得ました。
event-damage = { the-unit }が{ $amount }ダメージを受けました。
event-discard = { SEAT($seat) }が{ the-card }を捨てました。
event-commit = { the-unit }がコミットしました。
event-ready = { the-unit }がレディに戻りました。
event-destroy = { SEAT($seat) }の{ the-unit }が破壊されました。
event-totals = { the-unit } { $attack } 対 { the-target } { $defence }で、{ $result ->
        [won] 攻撃側の勝ち
        [lost] 防御側の勝ち
       *[tie] 相打ち
    }。
event-break-off = 戦闘は決着せずに終わりました。
event-rout = 出目{ $die }が統率力{ $leadership }を上回り、敵は撤退しました。
event-no-rout = 出目{ $die }は統率力{ $leadership }を上回らず、撤退は起きませんでした。
event-count = 残った戦力は{ seat-0 }が{ $first }、{ seat-1 }が{ $second }。
event-champion = { SEAT($seat) }が{ the-unit }を一騎打ちに出しました。
event-toss = コイントスは{ SEAT($seat) }の勝ち。
event-battle-won = { SEAT($seat) }が第{ $battle }バトルに勝利しました。

## Refusals

refusal-not-now = 今はその行動はできません。
refusal-no-such-unit = 「{ $text }」というユニットは場にいません。
refusal-no-such-card = 「{ $text }」というカードはありません。
refusal-no-such-ability = 「{ $text }」には、そのように使える能力がありません。
refusal-not-yours = 自分のユニットではありません。
refusal-already-kept = そのユニットのゴールドは支払い済みです。
refusal-not-borne = そのカードはそこにありません。
refusal-short-of-gold = ゴールドが足りません。
refusal-not-in-hand = そのカードは手札にありません。
refusal-unit-or-attachment = ユニットはラインに配置し、アタッチメントはユニットに付けます。
refusal-unique = ユニークのカードで、すでに自分の場にあります。
refusal-army-full = 場に出せるユニットは32体までです。
refusal-copy-borne = そのユニットにはすでに同じアタッチメントが付いています。
refusal-slot-taken = そのユニットにはすでに{ NAME($slot) }が付いています。
refusal-beyond-pursuit = 追撃するユニットは、そのユニットに届きません。
refusal-committed = そのユニットはコミット状態です。
refusal-other-attacker = この攻撃は、カードを使ったユニットが行います。
refusal-own-target = 自分のユニットは攻撃できません。
refusal-out-of-range = { $range ->
        [none] そのユニットは射撃能力を持ちません。
       *[other] 対象は{ NAME($range) }の射程外です。
    }
refusal-target-in-reserve = リザーブラインに通常戦を行えるのは飛行兵だけです。
refusal-infantry-in-reserve = 歩兵が通常戦を行えるのは、バトルラインにいる時だけです。
refusal-already-target = そのユニットはすでに攻撃の対象です。
refusal-too-slow = ブロックできるのは、攻撃側より速いユニットだけです。
refusal-second-strategy = その戦略はすでに場にあります。
refusal-already-used = その能力は使用済みです（戦闘ごとに1回、コマンド能力はバトルごとに1回）。
refusal-late-warcry = ウォークライは、その戦闘で自分が最初に使う戦術でなければなりません。
refusal-wrong-time = 今は使えません（{ NAME($when) }）。
refusal-not-supporter = 支援できるのは、戦闘に出ていないレディ状態のユニットだけです。
refusal-not-fighter = それを使えるのは戦闘中のユニットだけです。
refusal-short-of-points = 戦術ポイントが足りません（{ $cost }必要）。
refusal-conditions = 条件を満たしていません（{ NAME($needs) }）。
refusal-no-target = テキストの条件に合う対象が必要です。

## Faults in positions, decks and card lists

invalid-not-asked = その席が決める場面ではありません。
invalid-misplaced-card = 「{ $value }」はここには置けません。
invalid-repeated = 同じものを重ねることはできません。
invalid-same-side = 戦闘する2体が同じ陣営です。
invalid-already-won = バトルに2回勝っているのに、勝敗が記されていません。
invalid-wrong-phase = フェイズや戦闘の状況と合いません。
invalid-false-knowledge = 「returned」か「held」のカードが、あるはずの場所にありません。
invalid-no-choice = この決定には選べるものがありません。
invalid-not-a-tactic = 相手が使った戦術カードではありません。
invalid-no-pool = どちらの陣営にも、アーミーカードとアクションカードが必要です。
invalid-card-id = カード名には文字か数字が必要です。IDに使えるのは小文字・数字・「_」だけです。
invalid-card-id-taken = このIDは内蔵のカードが使っています。別のIDにしてください。
invalid-free-unit = ユニットのコストは1ゴールド以上です。
invalid-out-of-place = この値はここでは使えません。空欄にしてください。
invalid-two-choices = 1つの能力で選べるのは、味方か敵のどちらか一方です。
invalid-attack-last = 通常戦と射撃は、能力の最後の効果にしてください。
invalid-effect-timing = 効果「{ $effect }」は、タイミング「{ $when }」では使えません。
invalid-effect-form = 「{ $value }」は効果として読めません。「strength +2 to foe」のように書いてください。
invalid-deck-size = { NAME($part) }は{ $count }枚です。{ $low }枚以上{ $high }枚以下にしてください。
invalid-copies = { the-card }が{ $count }枚あります。同一カードは{ $most }枚までです。
invalid-wrong-deck = { the-card }は{ NAME($part) }には入れられません。
invalid-mixed-alignment = 善のカードと悪のカードは一緒に使えません。
invalid-same-alignment = 一方は善、もう一方は悪のデッキにしてください。
invalid-file-size = ファイルが{ $megabytes }MBを超えています。
invalid-rows = ファイルが{ $most }行を超えています。
invalid-too-many-cards = カードが{ $most }種類を超えています。
invalid-workbook = このブックは読めません。パスワードなしの .xlsx か CSV で保存してください。
invalid-workbook-size = このブックはカードリストとしては大きすぎます。リストだけを保存するか、CSV で保存してください。
invalid-pack = TOMLとして読めません: { $detail }
invalid-column-twice = 「{ $value }」に当たる列が2つあります。片方の名前を変えるか、削除してください。
invalid-card-twice = 「{ $value }」は、上の行に違う内容で載っています。
invalid-extra-cells = この行は見出しよりセルが多くなっています。区切り文字を含むセルは引用符で囲んでください。
invalid-no-card-list = カードが見つかりません。テンプレートのように、カード名・タイプ・コストの見出し行が必要です。
invalid-no-deck = カードが見つかりません。各行に枚数とカード名を書いてください。
invalid-deck-line = { $line }行目: 「{ $value }」というカードはありません。近い名前: { $choices }
invalid-deck-uncounted = { $line }行目: 「{ $value }」の枚数を整数で書いてください。
invalid-deck-count = { $line }行目: 枚数が{ $most }を超えています。
check-deck = ウォークライの適正なデッキです（アーミー{ $army }枚、アクション{ $actions }枚）。
check-deck-card = { the-card }×{ $count }
check-cards = ウォークライのカードを{ $count }枚読みました。自動処理されないテキストを持つカードは{ $unenforced }枚です。
check-name = { "ja" ->
        [en] { $card_en }
       *[ja] { $card_ja }
    }
check-card = { NAME($kinds) }：{ $numbers }
check-tags = キーワード：{ $tags }
check-unenforced = 自動処理されません：{ $text }
check-ignored = 次の列は読み飛ばしました: { $columns }
