### The phrases from which a card’s text is put together

## The frame of an ability

text-sentence = { $clause }。
text-heading = 【{ $label }】
text-heading-with = 【{ $label }】{ $terms }、
text-timing = { NAME($when) }{ $cost ->
        [0] {""}
       *[other] ・コスト{ $cost }
    }
text-spell = { $label }・呪文（呪文ポイント{ $points }）
text-attached = { $label }・ユニットに付いている間
text-from_hand = { $label }・手札から
text-alternative = または・{ $label }
text-choose = { $group }を1体選ぶ
text-cost = コストとして、{ $clause }
text-uses = この能力は1回の{ $each ->
        [battle] バトル
        [command] コマンド
        [event] 機会
       *[combat] 戦闘
    }につき{ $uses ->
        [30] 何回でも
       *[other] { $uses }回まで
    }使える
text-while-committed = この能力はコミット状態でも使える
text-label-bearer = 装備条件
text-label-mount = 騎乗
text-label-veteran = ベテラン
text-label-copies = 枚数制限
text-bearer = { $units }にだけ付けられる
text-mount = 付けたユニットのタイプは{ NAME($speed) }になる
text-veteran = ユニークの判定では{ $names }と同じカードとして扱う
text-copies = デッキに{ $copies }枚まで入れられる

## Who does it, when and how much

text-must = { $actor ->
        [both] 両プレイヤー
       *[opponent] 相手
    }は{ $clause }
text-may = { $actor ->
        [both] 両プレイヤーは
        [opponent] 相手は
       *[you] {""}
    }{ $clause }ことができる
text-may-have = { $decider ->
        [opponent] 相手
       *[you] 自分
    }が望むなら、{ $actor ->
        [both] 両プレイヤー
        [opponent] 相手
       *[you] 自分
    }は{ $clause }
text-may-decide = { $decider ->
        [opponent] 相手
       *[you] 自分
    }が望むなら、{ $clause }
text-by-chance = 無作為に{ $clause }
text-by-you = 自分の選択で{ $clause }
text-by-opponent = 相手の選択で{ $clause }
text-paying-no_points = 戦術ポイントを払わずに{ $clause }
text-paying-nothing = コストを一切払わずに{ $clause }
text-provided-that = { $terms }、{ $clause }
text-lasts-combat = この戦闘の間、{ $clause }
text-lasts-command = このコマンドの間、{ $clause }
text-lasts-battle = このバトルの間、{ $clause }
text-lasts-token = バトルをまたいで残るトークンとして、{ $clause }
text-at-tactics_end = 双方が戦術をパスした時
text-at-totals = 合計値が確定した時
text-at-wins = この戦闘に勝った時
text-at-loses = この戦闘に負けた時
text-at-routs = この戦闘で相手を撤退させた時
text-at-routed = この戦闘で撤退させられた時
text-at-slaughter = この戦闘が相打ちになった時
text-at-combat_end = この戦闘の終了時
text-at-command_end = このコマンドの終了時
text-for-each = { $things }1{ $of ->
        [units] 体
        [tokens] 個
        [spell_points] 点
        [battles_won] 回
       *[other] 枚
    }につき、{ $clause }
text-where = { $value }をNとして、{ $clause }
text-times = { $value }の{ $amount }倍
text-then-times = { $value }の{ $amount }倍
text-plus = { $value }に{ $amount }を足した数
text-minus = { $value }から{ $amount }を引いた数
text-excess = { $value }が{ $other }を上回る分
text-over = { $value }を{ $amount }で割った数（切り捨て）
text-over-up = { $value }を{ $amount }で割った数（切り上げ）
text-capped = 最大{ $cap }までの範囲で、{ $clause }
text-change = { NAME($stat) }{ $signed }

## Numbers and rules that hold of a unit

text-give-stat = { $who }に{ $change }を与える
text-has-stat = { $who }は{ $change }を得る
text-give-trait = { $who }に{ NAME($stat) }を与える
text-has-trait = { $who }は{ NAME($stat) }を得る
text-do-surcharge = { $who }が使う戦術カードのコストは{ $signed }される
text-do-surcharge-none = { $who }は戦術カードに戦術ポイントを払わない
text-do-roll_bonus = { $who }の戦闘判定は{ $signed }される
text-do-volley = { $who }は自身の射撃値の代わりに中射程・射撃値{ $size }で射撃する
text-do-token = { $who }に{ $cards }を置く
text-lose-token = { $who }から{ $cards }を取り除く
text-do-blocks_infantry = { $who }は速度に関係なく歩兵をブロックできる
text-do-blocks_cavalry = { $who }は速度に関係なく騎兵をブロックできる
text-do-blocks_flyers = { $who }は速度に関係なく飛行兵をブロックできる
text-do-eludes_cavalry = { $who }は騎兵にブロックされない
text-do-eludes_flyers = { $who }は飛行兵にブロックされない
text-do-flies = { $who }は飛行兵と同じ範囲を攻撃できる（ブロックは元の速度で受ける）
text-do-sallies = { $who }はリザーブラインから攻撃できる
text-do-raids = { $who }はリザーブラインを攻撃できる
text-do-far_shot = { $who }は射程に関係なく射撃できる
text-do-sheltered = { $who }は通常戦の攻撃対象に宣言されない
text-do-screened = { $who }は射撃の対象にならない
text-do-no_attack = { $who }は攻撃できない
text-do-no_block = { $who }はブロックできない
text-do-no_follow_up = { $who }は追撃できない
text-do-no_roll = { $who }は戦闘判定を行わない
text-do-no_attachments = { $who }にはアタッチメントを付けられない
text-do-unroutable = { $who }は撤退しない
text-do-fearless = { $who }は恐怖の影響を受けない
text-do-routs = { $who }は勝てば判定なしで相手を撤退させる
text-do-follows_up = { $who }はレディ状態で勝つか戦闘相手がいなくなれば撤退なしでも追撃できる
text-do-picks_pursuit = { $who }は追撃の対象をどちらのラインからでも自分で選べる
text-do-shoots_again = { $who }はレディ状態ならこの射撃の後にもう1回射撃できる
text-do-stays_ready = { $who }は戦闘でコミットされない
text-do-spared = { $who }は戦闘で破壊される代わりにコミットされる
text-do-wins_slaughter = 相打ちは{ $who }の勝ちになる
text-do-as_infantry = { $who }は戦術を使う時に歩兵としても扱える
text-do-free_warcries = { $who }はウォークライカードに戦術ポイントを払わない
text-do-late_warcries = { $who }は呪文でないウォークライカードを最初の戦術でなくても使える
text-do-late_spells = { $who }は呪文のウォークライカードを最初の戦術でなくても使える
text-do-becomes_infantry = { $who }のタイプは歩兵に置き換わる
text-do-becomes_cavalry = { $who }のタイプは騎兵に置き換わる
text-do-becomes_flyer = { $who }のタイプは飛行兵に置き換わる
text-do-silenced = { $who }とそのアタッチメントの戦術とリアクションは使えない

## Rules that hold of a player

text-do-slaughter = 戦闘は合計値に関係なく相打ちになる
text-do-no_support = { $player }は支援を使えない
text-do-no_tactic_cards = { $player }は手札の戦術カード（ウォークライを除く）を使えない
text-do-no_warcries = { $player }はウォークライを使えない
text-do-no_spells = { $player }は呪文を使えない
text-do-no_reactions = { $player }はリアクションを使えない
text-do-bar_die = { $player }はダイスの目が{ $size }の戦術カードを手札から使えない
text-do-spell_surcharge = { $player }の呪文のコストは{ $signed }される
text-do-no_tactics = { $player }は戦術（ウォークライと支援を除く）を使えない
text-do-no_spell_cards = { $player }は手札の呪文カードを使えない
text-do-fixed_roll = { $player }のその判定はカードをめくらず{ $size }として扱う

## What is done to units

text-do-damage = { $who }に{ $size }ダメージを与える
text-do-halve = { $who }の戦力を半分にする
text-do-commit = { $who }をコミットする
text-do-ready = { $who }をレディにする
text-do-move = { $who }をもう一方のラインへ移す
text-do-advance = { $who }をバトルラインへ移す
text-do-fall_back = { $who }をリザーブラインへ移す
text-do-destroy = { $who }を破壊する
text-do-banish = { $who }をゲームから除外する
text-do-select = { $who }を指定する
text-do-swap_in = { $who }をその側の戦闘中のユニットと入れ替える
text-do-block = 速度に関係なく{ $who }でその攻撃をブロックする
text-do-clear_tokens = { $who }のトークンをすべて取り除く
text-do-attach_this = このカードを{ $who }に付ける（バトルをまたいで残る）
text-do-disarm = { $who }に付いている{ $cards }を破棄する
text-do-take_gear = { $who }に付いている{ $cards }をこのユニットに付け替える
text-do-muzzle = この戦闘の間、{ $who }は{ $cards }を使えない
text-do-test = { $who }の{ $stat }をテストする
text-do-reroll = { $who }の判定をやり直す
text-do-reroll-that = その判定をやり直す
text-do-attack = このユニットで通常戦を行う
text-do-shoot = このユニットで射撃を行う
text-do-use = { $who }が持つ{ $cards }を使う
text-do-forbid = { $who }が持つ{ $cards }をこの戦闘の間使えなくする

## What is done to cards

text-do-draw = { $cards }を引く
text-do-discard_cards = { $whose }手札から{ $cards }を捨てる
text-do-discard-seen = 今見た中から{ $cards }を捨てる
text-do-discard_all = { $whose }手札から{ $cards }を捨てる
text-do-banish_cards = { $source }{ $cards }をゲームから除外する
text-do-mill = { $whose }{ NAME($deck) }の上から{ $cards }を捨てる
text-do-recover = { $source }{ $cards }を公開して手札に加える
text-do-stack = 手札から{ $cards }を見せずにデッキの上に戻す
text-do-stack-discarded = { $source }{ $cards }をデッキの上に置く
text-do-peek = { $whose }アクションデッキの上から{ $cards }を見る
text-do-arrange = それらを好きな順に戻す
text-do-reveal = { $whose }手札を公開する
text-do-play = { $source }{ $cards }を使う
text-do-deploy = { $source }{ $cards }を自分のバトルラインに出す
text-do-equip = { $source }{ $cards }を{ $who }に付ける
text-do-repeal = { $whose }場の{ $cards }を破棄する
text-do-destroy_this = このカードを破棄する
text-do-banish_this = このカードをゲームから除外する
text-do-return_this = このカードを手札に戻す
text-do-enact_this = この戦略を場に出す

## What is done to nothing on the table

text-do-spell_points = { $cards }を得る
text-lose-spell_points = { $cards }を失う
text-do-pay_spell_points = { $cards }を支払う
text-do-roll = 判定を1回行う
text-do-adjust_roll = その判定の目を{ $signed }する
text-do-adjust_bonus = そのボーナスを{ $signed }する
text-do-spend = このユニットの戦術ポイントを追加で{ $size }支払う
text-do-choose_number = 1から6の数を1つ宣言する
text-do-name_card = アクションカードの名前を1つ宣言する
text-do-cancel = 使われたカードや能力は打ち消される
text-do-retry = 失敗したその判定をやり直す
text-do-bar = この戦闘の間、{ $player }は{ $cards }を使えない
text-do-withdraw = 戦闘はただちに決着なしで終わる
text-do-by_hand = カードのテキストはプレイヤーが手で処理する

## Units

text-who-self = このユニット
text-who-ally = 戦闘中の味方
text-who-foe = 戦闘相手
text-who-target = 選んだユニット
text-who-picked = 今選ばれたユニット
text-who-attacker = 攻撃側のユニット
text-who-defender = 防御側のユニット
text-who-blocker = ブロックしたユニット
text-who-winner = 勝ったユニット
text-who-loser = 負けたユニット
text-who-fallen = 破壊されたユニット
text-who-destroyer = それを破壊したユニット
text-who-committer = それをコミットさせたユニット
text-who-subject = そのユニット
text-who-other = もう一方のユニット
text-group-friends = 他の味方の{ $units }
text-group-enemies = 敵の{ $units }
text-group-theirs = 自軍の{ $units }
text-group-army = 味方の{ $units }
text-group-everyone = 両軍の{ $units }
text-group-any = { $units }
text-side-friends = 自分の側
text-side-army = 自分の側
text-side-enemies = 相手の側
text-side-everyone = どちらかの側
text-one-of = { $what }
text-provided = { $who }（{ $units }に限る）
text-with-attachments = { $who }（アタッチメントを含む）
text-units-all = { $group }すべて
text-units-exactly = { $group }{ $size }体
text-units-up-to = { $group }{ $size }体まで
text-units-any = 好きな数の{ $group }

## Players and their cards

text-player-you = 自分
text-player-opponent = 相手
text-player-both = 両プレイヤー
text-whose-you = 自分の
text-whose-opponent = 相手の
text-whose-both = 両プレイヤーの
text-whose-own = {""}
text-from-hand = { $whose }手札から
text-from-discard = { $whose }{ NAME($deck) }の捨て札から
text-from-milled = 今捨てた中から
text-from-noted = 捨て札から
text-from-top = 今見た中から
text-from-deck = { $whose }{ NAME($deck) }から
text-that-card = そのカード
text-cards-all = { $cards }すべて
text-cards-noted = そのカード（{ $cards }に限る）
text-cards-exactly = { $cards }{ $size }{ $counter }
text-cards-up-to = { $cards }{ $size }{ $counter }まで
text-cards-any = 好きな数の{ $cards }
text-counter = { $head ->
        [ability] つ
        [token] 個
        [spell_point] 点
       *[other] 枚
    }
text-one-unit = ユニット
text-many-unit = ユニット
text-one-card = カード
text-many-card = カード
text-one-action = アクションカード
text-many-action = アクションカード
text-one-army = アーミーカード
text-many-army = アーミーカード
text-one-attachment = アタッチメント
text-many-attachment = アタッチメント
text-one-strategy = 戦略
text-many-strategy = 戦略
text-one-token = トークン
text-many-token = トークン
text-one-spell_point = 呪文ポイント
text-many-spell_point = 呪文ポイント
text-one-ability = 能力
text-one-play = カードや能力

## Kinds

text-before = { $kinds }の{ $noun }
text-after = { $kinds }の{ $noun }
text-whose = { NAME($stat) }が{ $bounds }の{ $noun }
text-whose-printed = カード記載の{ NAME($stat) }が{ $bounds }の{ $noun }
text-except = { $noun }（{ $kinds }を除く）
text-beside = { $first }・{ $rest }
text-and = { $first }・{ $rest }
text-or = { $first }か{ $rest }
text-comma = { $first }、{ $rest }
text-carrying = { NAME($slot) }付き
text-bearing = { $kind }能力持ち
text-kind-infantry = 歩兵
text-kind-cavalry = 騎兵
text-kind-flyer = 飛行兵
text-kind-ready = レディ状態
text-kind-committed = コミット状態
text-kind-battle_line = バトルライン所属
text-kind-reserve = リザーブライン所属
text-kind-shooter = 射撃能力持ち
text-kind-equipped = アタッチメント付き
text-kind-any = 場に存在中
text-kind-in_battle_line = バトルライン上
text-kind-in_reserve = リザーブライン上
text-kind-fighting = 戦闘中
text-kind-unique = ユニーク
text-kind-good = 善
text-kind-evil = 悪
text-kind-neutral = 中立
text-kind-namesake = このカードと同名
text-kind-named = そのカードと同名
text-kind-die_is_x = ダイスの目が{ $x }と同一
text-kind-unit = ユニット
text-kind-attachment = アタッチメント
text-kind-action = アクション
text-kind-strategy = 戦略
text-kind-character = キャラクター
text-kind-weapon = 武器
text-kind-armour = 防具
text-kind-item = アイテム
text-kind-standard = スタンダード
text-kind-command = コマンド
text-kind-tactic = 戦術
text-kind-warcry = ウォークライ
text-kind-support = 支援
text-kind-reaction = リアクション
text-kind-spell = 呪文
text-kind-another = このユニット以外
text-kind-foe_namesake = 戦闘相手と同名
text-kind-kindred = このユニットとキーワードかタイプが共通
text-kind-unlike_foe = 戦闘相手にないキーワードかタイプ持ち
text-kind-from_hand = 手札から使用
text-tag = { $key ->
        [beastmen] ビーストマン
        [bretonnian] ブレトニア
        [chaos] ケイオス
        [chaos_dwarf] ケイオスドワーフ
        [daemon] ディーモン
        [dark_elf] ダークエルフ
        [dogs_of_war] 傭兵
        [dwarf] ドワーフ
        [empire] エンパイア
        [event] イベント
        [fortification] 城砦
        [high_elf] ハイエルフ
        [khemri] クェムリ
        [kislev] キスレヴ
        [lizardmen] リザードマン
        [monster] モンスター
        [orc] オーク
        [skaven] スケイヴン
        [terrain] 地形
        [vampire_counts] ヴァンパイアカウント
        [veteran] ベテラン
        [runesmith] ルーンスミス
        [war_machine] ウォーマシン
        [wood_elf] ウッドエルフ
       *[other] { $tag }
    }

## Counts

text-things-attachments = { $who }の{ $cards }
text-things-tokens = { $who }のトークン
text-things-hand = { $whose }手札にある{ $cards }
text-things-discards = { $whose }捨て札にある{ $cards }
text-things-strategies = { $whose }場の{ $cards }
text-things-played = この戦闘で使われた{ $whose }{ $cards }
text-things-spell_points = { $whose }呪文ポイント
text-things-deck = { $whose }アクションデッキのカード
text-things-battles_won = { $whose }バトルの勝利
text-stat = { NAME($stat) }
text-printed = カード記載の{ NAME($stat) }
text-value-things = { $things }の数
text-value-stat = { $who }の{ $stat }
text-value-total = { $who }の{ $stat }の合計
text-value-whether = 「{ $fits }なら1、でなければ0」
text-value-battle = 現在のバトルの回数
text-value-allowance = このバトルの支給ゴールド
text-value-margin = 自分の合計値から相手の合計値を引いた数
text-value-gap = 双方の合計値の差
text-value-bonus = 反応したボーナスの値
text-value-card_die = そのカードのダイスの目
text-value-card_cost = そのカードのコスト
text-x-unset = 直前の数
text-x-bonus = そのボーナスの値
text-x-roll = その判定の目
text-x-number = 宣言した数
text-x-picked = 選んだユニットの数
text-x-discarded = 今捨てた枚数
text-x-moved = そのカードの枚数
text-x-played = そうして使った枚数
text-x-tokens = 取り除いたトークンの数
text-x-paid = 支払った呪文ポイント

## Checks

text-at-least = { $least }以上
text-at-most = { $most }以下
text-exactly = ちょうど{ $least }
text-range = { $least }以上{ $most }以下
text-if = { $conditions }なら
text-if-among = 「{ $condition }」
text-if-both = { $first }かつ{ $rest }
text-is = { $who }が{ $kinds }
text-is-not = { $who }が{ $kinds }でない
text-if-value = { $value }が{ $bounds }
text-if-greater = { $one }が{ $other }より大きい
text-if-difference = { $one }から{ $other }を引いた数が{ $bounds }
text-if-some = { $who ->
        [friends] 他の味方
        [army] 味方
        [enemies] 敵
       *[everyone] 両軍
    }に{ $units }がいる
text-if-none = { $who ->
        [friends] 他の味方
        [army] 味方
        [enemies] 敵
       *[everyone] 両軍
    }に{ $units }がいない

## Events

text-roll-any = 判定
text-roll-combat = 戦闘判定
text-roll-rout = 撤退判定
text-roll-test = テストの判定
text-on-mustered = { $who }が配置された時
text-on-battle_start = バトル開始時
text-on-declares = { $who }が攻撃か射撃を宣言した時
text-on-targeted = { $who }への攻撃か射撃が宣言された時
text-on-blocks = { $who }がブロックした時
text-on-blocked = { $who }がブロックされた時
text-on-combat_start = 戦闘開始時
text-on-playing = { $who }が使った{ $card }が効果を発揮する前
text-on-played = { $who }が{ $card }を使った後
text-on-bonus = { $card }が{ $who }の{ NAME($stat) }を上げた時
text-on-tactics_end = 双方が戦術をパスした時
text-on-rolling = { $who }が{ $roll }を行う直前
text-on-rolled = { $who }が{ $roll }を行った時
text-on-flipped = このカードが{ $roll }でめくられた時
text-on-losing_roll = 戦闘判定の結果で勝っていない時
text-on-totals = 戦闘の合計値が確定した時
text-on-wins = { $who }が戦闘に勝った時
text-on-loses = { $who }が戦闘に負けた時
text-on-slaughter = 戦闘が相打ちになった時
text-on-routs = { $who }が相手を撤退させた時
text-on-routed = { $who }が撤退した時
text-on-rout_fails = { $who }が相手を撤退させられなかった時
text-on-destroyed = { $who }が破壊された時
text-on-destroys = { $who }が相手側のユニットを破壊した時
text-on-detached = { $who }の{ $card }が破棄された時
text-on-committed = { $who }が効果か射撃でコミットされた時
text-on-commits = { $who }が効果か射撃で相手側のユニットをコミットさせた時
text-on-readied = { $who }が効果でレディになった時
text-on-test_passed = { $who }がテストに成功した時
text-on-test_failed = { $who }がテストに失敗した時
text-on-test-of = { $event }（{ NAME($stat) }のテストに限る）
text-on-doing = { $event }（{ $doing }効果を持つものに限る）
text-doing-strength = 戦力を上げる
text-doing-commit = ユニットをコミットする
text-doing-destroy = ユニットを破壊する
text-doing-disarm = 使った側から見て相手のアタッチメントを破棄する
text-doing-repeal = 使った側から見て相手の戦略を破棄する
text-doing-slaughter = 相打ちにする
text-on-combat_end = 戦闘終了時
text-on-command_end = コマンド終了時
text-on-discards = { $who }が手札を捨てた時
text-on-draws = { $who }が効果でカードを引いた時
text-on-cause = { $cause ->
        [you] 自分の
        [opponent] 相手の
       *[both] {""}
    }カードや能力によって{ $event }
