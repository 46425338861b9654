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
prompt-reaction = { $moment ->
        [mustered] ユニットが配置されました。
        [battle_start] バトルが始まります。
        [declares] 攻撃が宣言されました。
        [blocks] ブロックされました。
        [combat_start] 戦闘が始まります。
        [played] カードか能力が解決されました。
        [bonus] ユニットがボーナスを得ました。
        [tactics_end] 戦術の応酬が終わりました。
        [rolling] これからロールします。
        [totals] 合計値が出ました。
        [wins] 戦闘の勝者が決まりました。
        [slaughter] 戦闘は相打ちです。
        [routs] 敗者が撤退しました。
        [rout_fails] 撤退は起きませんでした。
        [destroyed] ユニットが破壊されました。
        [detached] アタッチメントが破壊されました。
        [committed] ユニットがコミットされました。
        [readied] ユニットがレディに戻りました。
        [test_passed] テストに成功しました。
        [test_failed] テストに失敗しました。
        [discards] 手札が捨てられました。
        [draws] カードが引かれました。
        [combat_end] 戦闘が終わりました。
       *[command_end] コマンドが終わりました。
    }リアクションするか、パスします。
prompt-rolled = { SEAT($seat) }の出目は{ $die }です。リアクションするか、パスします。
prompt-pick = { the-card }：{ $verb ->
        [commit] コミットするユニットを選びます
        [ready] レディに戻すユニットを選びます
        [destroy] 破壊するユニットを選びます
        [banish] ゲームから除外するユニットを選びます
        [take_gear] 付け替えるアタッチメントを選びます
        [move] 移動させるユニットを選びます
        [advance] バトルラインへ移すユニットを選びます
        [fall_back] リザーブへ移すユニットを選びます
        [disarm] ユニット、続いて破壊するアタッチメントを選びます
        [use] 能力を使うユニットを選びます
        [forbid] 能力を封じるユニットを選びます
        [discard_cards] 捨てるカードを選びます
        [discard_top] デッキの上から捨てるカードを選びます
        [banish_cards] ゲームから除外するカードを選びます
        [recover] 手札に加えるカードを選びます
        [stack] デッキの上に置くカードを選びます
        [arrange] 上から順に、次に置くカードを選びます
        [play] 使うカードを選びます
        [deploy] 場に出るユニットを選びます
        [equip] アタッチメントを選びます
        [repeal] 破壊する戦略を選びます
        [choose_number] 数字を選びます
        [pay_spell_points] 支払う呪文ポイントを選びます
        [name_card] カード名を指定します
       *[other] ユニットを選びます
    }。
prompt-accept = { the-card }の効果を行うか、パスします。
prompt-by-hand = { the-card }のテキストを審判の手で処理してから、先へ進みます。
prompt-pursuit = { the-unit }は好きな相手を追撃できます。
prompt-second-shot = { the-unit }はもう1回射撃できます。
ask-detach = アタッチメントを捨てるか、選び直します。
ask-take-gear = アタッチメントを付け替えるか、選び直します。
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
choice-take-gear = { the-unit }の{ the-card }を付け替える
choice-muster = { the-card }を{ the-line }に配置する
choice-attach = { the-unit }に{ the-card }を付ける
choice-move = { the-unit }を{ the-line }へ移す
choice-attack = { the-unit }で{ the-target }に通常戦（勝率{ $percent }）
choice-shoot = { the-unit }で{ the-target }を射撃（勝率{ $percent }）
choice-block = { the-unit }でブロック
choice-offer = { the-unit }で追撃を受ける
choice-champion = { the-unit }を一騎打ちに出す
choice-pick = { the-unit }を選ぶ
choice-card = { the-card }{ $die ->
        [0] {""}
       *[other] （出目{ $die }）
    }
choice-theirs = 相手の{ the-card }
choice-number = { $count }
choice-forbid = { the-card }の能力{ $place }を封じる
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
button-take-gear = アタッチメントを付け替える
button-use = 能力を使う
button-pass-always = デッキで反応できる時だけ確認（相手に公開）
button-accept = 行う
button-text-done = テキストの処理を終える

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
event-throw = { SEAT($seat) }の出目は{ $die }。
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
event-trait = { the-unit }が「{ NAME($stat) }」を得ました。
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
event-totals-brief = { $attack }対{ $defence }で{ $result ->
        [won] 攻撃側の勝ち
        [lost] 防御側の勝ち
       *[tie] 相打ち
    }。
event-break-off = 戦闘は決着せずに終わりました。
event-rout = 出目{ $die }が統率力{ $leadership }を上回り、敵は撤退しました。
event-rout-brief = 敗れた側は撤退しました。
event-no-rout = 出目{ $die }は統率力{ $leadership }を上回らず、撤退は起きませんでした。
event-count = 残った戦力は{ seat-0 }が{ $first }、{ seat-1 }が{ $second }。
event-champion = { SEAT($seat) }が{ the-unit }を一騎打ちに出しました。
event-toss = コイントスは{ SEAT($seat) }の勝ち。
event-battle-won = { SEAT($seat) }が第{ $battle }バトルに勝利しました。
event-no-roll = { SEAT($seat) }はめくるカードがなく、ロールできません。
event-cast = { SEAT($seat) }が{ the-card }を使いました。
event-by-hand = { the-card }のテキストは手動で処理します。
event-narrow = { SEAT($seat) }はパスしました。以後はデッキにリアクションがある場面だけ確認します。
event-decline = { SEAT($seat) }は効果を見送りました。
event-adjust-roll = { SEAT($seat) }の出目が{ $count }になりました。
event-test-passed = { the-unit }が{ NAME($stat) }テストに成功しました（目標{ $amount }に出目{ $die }）。
event-test-failed = { the-unit }が{ NAME($stat) }テストに失敗しました（目標{ $amount }に出目{ $die }）。
event-sure-rout = { the-unit }がロールなしで敵を撤退させました。
event-spell-points = { SEAT($seat) }の呪文ポイントは{ $count }。
event-rule = { $stat ->
        [rule-slaughter] この戦闘は相打ちになります。
        [rule-no_support] { SEAT($seat) }は支援を使えません。
        [rule-no_tactic_cards] { SEAT($seat) }は戦術カードを使えません。
        [rule-no_warcries] { SEAT($seat) }はウォークライを使えません。
        [rule-no_spells] { SEAT($seat) }は呪文を使えません。
        [rule-no_reactions] { SEAT($seat) }はリアクションを使えません。
        [rule-no_tactics] { SEAT($seat) }は戦術を使えません。
        [rule-no_spell_cards] { SEAT($seat) }は呪文カードを使えません。
        [rule-fixed_roll] { SEAT($seat) }の出目は{ $amount }として扱います。
        [rule-bar_die] { SEAT($seat) }は出目{ $amount }の戦術カードを使えません。
       *[rule-spell_surcharge] { SEAT($seat) }の呪文のコストが{ $amount }変わります。
    }
event-swap-in = { the-unit }が代わりに戦闘に入りました。
event-restack = { SEAT($seat) }が{ the-card }をデッキの上に置きました。
event-clear-tokens = { the-unit }のトークンが取り除かれました。
event-banish = { SEAT($seat) }の{ the-card }がゲームから除外されました。
event-repeal = { SEAT($seat) }の戦略{ the-card }が破壊されました。
event-recover = { SEAT($seat) }が{ the-card }を手札に加えました。
event-reveal = { SEAT($seat) }が{ the-card }を見せました。
event-stack = { SEAT($seat) }がカードを1枚デッキの上に置きました。
event-peek = { SEAT($seat) }が{ SEAT($owner) }のデッキの{ $count }枚目を見ました。
event-peek-secret = { SEAT($owner) }のデッキの{ $count }枚目は{ the-card }です。
event-number = { SEAT($seat) }が{ $count }を選びました。
event-name = { SEAT($seat) }が{ the-card }を指定しました。
event-forbid = { the-unit }の{ the-card }の能力が1つ封じられました。
event-ban = { the-card }による禁止は、この戦闘の間続きます。
name-rule-surcharge = 戦術カードのコスト
name-rule-roll_bonus = 戦闘ロール
name-rule-volley = 今回の射撃値
name-rule-token = トークン
name-rule-blocks_infantry = 歩兵をブロック可
name-rule-blocks_cavalry = 騎兵をブロック可
name-rule-blocks_flyers = 飛行兵をブロック可
name-rule-eludes_cavalry = 騎兵にブロックされない
name-rule-eludes_flyers = 飛行兵にブロックされない
name-rule-flies = 飛行兵として攻撃
name-rule-sallies = リザーブから攻撃可
name-rule-raids = リザーブを攻撃可
name-rule-far_shot = 射程無視
name-rule-sheltered = 通常戦の対象にならない
name-rule-screened = 射撃の対象にならない
name-rule-no_attack = 攻撃不可
name-rule-no_block = ブロック不可
name-rule-no_follow_up = 追撃不可
name-rule-no_roll = 戦闘ロールなし
name-rule-no_attachments = アタッチメント不可
name-rule-unroutable = 撤退しない
name-rule-fearless = 恐怖無効
name-rule-routs = 勝てば撤退させる
name-rule-follows_up = 勝てば追撃可
name-rule-picks_pursuit = 追撃の対象を選ぶ
name-rule-shoots_again = もう1回射撃
name-rule-stays_ready = コミットしない
name-rule-spared = 戦闘で破壊されない
name-rule-wins_slaughter = 相打ちなら勝つ
name-rule-as_infantry = 歩兵の戦術を使える
name-rule-free_warcries = ウォークライのコスト0
name-rule-late_warcries = ウォークライを後から使用可
name-rule-late_spells = 呪文ウォークライを後から使用可
name-rule-becomes_infantry = 歩兵として扱う
name-rule-becomes_cavalry = 騎兵として扱う
name-rule-becomes_flyer = 飛行兵として扱う
name-rule-silenced = 能力使用不可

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
refusal-not-on-offer = この効果ではそれを選べません。
refusal-wrong-bearer = そのユニットにはこのアタッチメントを付けられません。
refusal-barred = カードの効果によって禁じられています。
refusal-unmet = テキストの条件を満たしていません。
refusal-cannot-pay = コストを支払えません。
refusal-short-of-spell-points = 呪文ポイントが足りません（{ $cost }必要）。
refusal-needs-unit = 使うユニットを指定してください。
refusal-needs-no-unit = このカードはユニットを指定せずに使います。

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
