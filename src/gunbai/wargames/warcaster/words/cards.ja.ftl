## How the parts of a card's text are joined

card-sentence = { $text }
card-stop = { $first }。{ $rest }
card-comma = { $first }、{ $rest }
card-also = { $first }。{ $rest }
card-then = { $first }。続いて{ $rest }
card-or = { $first }／{ $rest }
card-either = { $first }・{ $rest }
card-words = { $first }{ $rest }
card-clause = { $head }：{ $body }
card-named = { $name }（{ $text }）
card-noted = { $text }（{ $note }）
card-quoted = 「{ $text }」
card-aura = { $whom }に「{ $gains }」を適用
card-stacks = これを持つ武器の数だけ累積する
card-per-arc = このモデルのアーク1点ごとに{ $gains }
card-per-unit = { $whom }1つごとに{ $gains }（最大{ $most }回）
card-modes = 攻撃ごとに1つを選ぶ：{ $modes }
card-target = 対象は{ $whom }
card-afterwards = この攻撃の解決後に行う
card-counted-now = 回数はこの時点で決め、この攻撃の解決後に行う
card-rolled-apart = 1体ずつ振る
card-once = 使用後、このカードはゲームから除外する
card-idle = 適用されません（効果なし）
card-partly = ほかの効果は適用されません

## Weapons

card-melee = 白兵 { $range }″、POW { $pow }
card-ranged = 射程 { $range }″、POW { $pow }
card-drain = ユニットのアークを1点除去
card-slam = { $amount }″スラム
card-winch = ウィンチ{ $amount }″
card-fury = POW { $pow } の攻撃
card-fury-harmless = 攻撃
card-unless-immune = そのダメージに耐性のあるモデルには効果がない
card-damage-types = { NAME($types) }ダメージ
card-only = 対象は{ $whom }のみ
card-each-another = 対象はそれぞれ別の、{ $whom }
card-lent-weapon = 各モデルは武器を1つ追加で持つ（{ $text }）
card-collateral = コラテラルダメージも同じPOW
card-collateral-str = コラテラルダメージはこのモデルのSTR

## When

card-when-action = アクティベーション中に1回
card-when-manoeuvre = マニューバー
card-when-declaring = この武器での攻撃の宣言時、その攻撃に限り
card-when-deploying = { $who }の展開時
card-when-turn_start = 自分のターンの開始時
card-when-activation_start = { $who }のアクティベーション開始時
card-when-activation_end = { $who }のアクティベーション終了時
card-when-advanced = { $who }が前進した後
card-when-moved = { $who }が範囲外から入って移動を終えた時
card-when-deployed = { $who }が展開した後
card-when-spiked = { $who }がスパイクした後
card-when-discarded = 自分のターンの最後にサイファーを捨てた時
card-when-targeted = { $who }が{ $cypher }の対象になった時
card-when-expiring = 敵がこのユニットのサイファー1枚を失効させる時
card-when-destroyed = { $who }が破壊された時
card-when-damaged = { $who }がダメージを受ける時
card-when-rolled_attack = { $who }が{ $attack }のアタックロールをした時
card-when-rolled_defence = { $who }が{ $attack }に対してディフェンスロールをした時
card-when-threatened = { $who }{ card-struck }{ card-from }{ $attack }がヒットした時
card-when-hitting = { $who }の{ $attack }がヒットした時
card-when-hitting-own = { $attack }がヒットした時
card-when-hitting-own-any = 攻撃がヒットした時
card-when-rolled_damage = { $who }が{ $attack }のダメージロールをした時
card-when-destroying = { $who }が{ $attack }で{ $foe }を破壊した時
card-when-after_cypher = { $who }を対象とする{ $cypher }の解決後
card-when-attacking = { $who }が{ $attack }を宣言した時
card-when-after_attacking = { $who }が{ $attack }を終えた後
card-when-after_hitting = { $who }が{ $attack }を{ $foe }にヒットさせた後
card-when-after_damaging = { $who }が{ $attack }で{ $foe }にダメージを与えた後
card-when-after_destroying = { $who }が{ $attack }で{ $foe }を破壊した後
card-when-after_attacked = { $who }を対象とする{ $attack }の解決後
card-when-after_hit = { $who }{ card-struck }{ card-from }{ $attack }がヒットした後
card-when-after_missed = { $who }への{ card-from }{ $attack }が外れた後
card-when-after_slain = { $who }が{ card-from }{ $attack }で破壊された後
card-struck = { $aimed ->
        [yes] を対象とする
       *[no] に
    }
card-from = { $side ->
        [any] {""}
       *[enemy] 敵の
    }
card-before-damage = ダメージの前に
card-cypher-any = サイファー
card-cypher-own = 自分のサイファー
card-cypher-enemy = 敵のサイファー

## Conditions and costs

card-need-charged = チャージ中
card-need-uncharged = このユニットにアークがなければ
card-need-flying = フライトを持つ間
card-need-securing = オブジェクティブを確保している間
card-need-in_rough = 荒地にいる間
card-need-deep_in_rough = 荒地に完全に収まっている間
card-need-active = 自身のアクティベーション中
card-need-fresh = 移動や攻撃の前に
card-need-unattacked = 攻撃の前に
card-need-volleying = 攻撃を終えた直後に
card-need-first_shot = 各モデルの最初の1回に限り
card-need-unchained = このルールによる攻撃でなければ
card-need-aimed = それが宣言した対象なら
card-attack = 攻撃
card-attack-of = { $kinds }攻撃
card-this-weapon = この武器の攻撃
card-form-melee = 白兵
card-form-ranged = 射撃
card-form-fury = フューリー
card-of-damage = { NAME($types) }ダメージの攻撃
card-wielding = { NAME($weapon) }の攻撃
card-making = { $attack }では{ $gains }
card-with = { $attack }で
card-facing = { $attack }に対して{ $gains }
card-under = { $attack }に対して
card-against = { $whom }が相手なら{ $gains }
card-on = { $whom }が相手なら
card-by = 攻撃したのが{ $whom }なら
card-cost-spike-once = アクティベーション中に1回、スパイク
card-cost-spike-again = アクティベーション中、スパイク
card-cost-free = 任意で
card-cost-spike = スパイク
card-cost-special = 特殊アクション（攻撃の代わり）
card-cost-attack = 攻撃と共に1回
card-cost-expire = 任意で1回だけ
card-lasts-attack = この攻撃の間、{ $gains }
card-lasts-activation = このアクティベーションの間、{ $gains }
card-lasts-turn = このターンの間、{ $gains }
card-lasts-round = このラウンドの間、{ $gains }
card-lasts-next_activation = 次のアクティベーションまで、{ $gains }

## Whom

card-whom-self = このモデル
card-whom-unit = このユニット
card-whom-target = 対象
card-whom-unit-of = { $whom }のユニット
card-whom-that-unit = そのユニット
card-any = { $models }
card-whom-actor = そのモデル
card-whom-other = 相手
card-whom-attacker = 攻撃したモデル
card-whom-same = そのモデル
card-whom-any = 現在の位置
card-whom-passed = 上を通過した敵モデル
card-one = { $models }1体
card-one-unit = { $models }1つ
card-all = { $models }すべて
card-within = { $around ->
        [actor] そのモデルから
        [other] 相手から
       *[self] {""}
    }{ $inches }″以内の{ $models }
card-side-friend = 味方の{ $sorts }
card-side-enemy = 敵の{ $sorts }
card-side-any = 敵または味方の{ $sorts }
card-side-unit = ユニット内の{ $sorts }
card-side-other-friend = 他の味方の{ $sorts }
card-side-other-enemy = 敵の{ $sorts }
card-side-other-any = 他の敵または味方の{ $sorts }
card-tag = 「{ $tag }」の
card-sort-model = モデル
card-sort-squad = スカッド
card-sort-solo = ソロ
card-sort-warjack = ウォージャック
card-sort-vehicle = ビークル
card-sort-attachment = アタッチメント
card-sort-mantlet = マントレット
card-sort-gate = ヴォイドゲート
card-sort-trooper = アタッチメント以外のモデル
card-sort-unit = ユニット
card-sort-warrior = ウォリアー
card-sort-hero = ヒーロー
card-sort-flying = フライトを持つ
card-sort-grounded = フライトを持たない
card-sort-charged = チャージ中の
card-sort-no_larger = ベースが同サイズ以下の
card-sort-alike = このルールを持つ
card-sort-non_vehicle = ビークル以外の
card-sort-medium = 40mm以下の
card-sort-large = 50mm以下の
card-sort-aeon = イーオン・
card-sort-paladin = パラディン・
card-sort-dragoon = ドラグーン・
card-sort-ranger = レンジャー・
card-sort-vassal = ヴァサル・
card-sort-talon = タロン・
card-sort-divine_tempest = ディヴァイン・テンペストの
card-sort-terminus_cabal = ターミナス・カバルの
card-sort-empyrean = エンピュリアン・
card-sort-light = ライト・

## Deeds

card-measure-fixed = { $amount }
card-measure-action_dice = ［アクションダイス{ $amount }個のストライク数］
card-measure-power_dice = ［パワーダイス{ $amount }個のストライク数］
card-measure-str_dice = ［STR個のアクションダイスのストライク数］
card-measure-spd = ［そのSPD］
card-using-any = 任意の武器
card-using-melee = 白兵武器
card-using-ranged = 射撃武器
card-using-this = この武器
card-using-unused = 未使用の武器
card-using-own = 次の性能
card-do-ready = { $whom }のアクティベーショントークンを除去する
card-do-stun = { $whom }にアクティベーショントークンを付ける
card-do-charge = { $whom }にアークを1点チャージする
card-do-drain = { $whom }のアークを1点除去する
card-do-dispel = { $whom }を助けるサイファーを失効させる
card-do-recall = { $whom }をリコールする
card-do-fill = { $whom }に上限まで好きなだけチャージする
card-do-vent = { $whom }のアークを好きなだけ除去する
card-do-realign = { $whom }のアークを好きなだけ除去するか、上限までチャージする
card-do-revive = { $whom }の倒れた{ $sorts }を{ $amount }体まで、他のメンバーの2″以内に復活させる
card-do-shift = { $whom }は{ $amount }″移動できる
card-do-reposition = { $whom }を{ $near }から{ $amount }″以内に再配置できる
card-do-repair = { $whom }のダメージを{ $amount }点回復する
card-do-cleanse = { $whom }の有害なコンティニュアスエフェクトを除去する
card-do-tune_up = { $whom }はチューンアップを得る
card-do-afflict = { $whom }は{ NAME($conditions) }を受ける
card-do-wound = { $whom }は{ $amount }ダメージを受ける
card-do-damage = { $whom }はPOW { $pow } のダメージロールを受ける
card-do-slam = { $whom }をまっすぐ{ $amount }″スラム{ $when ->
        [hitting] する
       *[other] し、この武器のPOWでダメージロールを行う
    }
card-do-pull = { $whom }を{ $count ->
        [0] 何かに接するまで
       *[other] { $count }″
    }まっすぐ引き寄せる
card-do-destroy = { $whom }を破壊する
card-do-become = { NAME($unit) }が代わりに現れる{ $count ->
        [0] {""}
       *[other] （チャージしてもよい）
    }
card-do-replace-slain = リザーブの{ $sorts }1体を{ $whom }がいた位置に置く
card-do-replace = { $whom }を破壊し、リザーブの{ $sorts }1体と置き換える
card-do-attack = { $whom }は{ $using }で{ $amount }回攻撃できる
card-do-attack-once = { $whom }は{ $using }で1回攻撃できる
card-do-attack-each = { $whom }は{ $using }で攻撃できる
card-do-gate = { $whom }の5″以内に、アーク{ $amount }点までのヴォイドゲートを設置する
card-do-rearm = { $whom }はもう一度攻撃できる
card-do-escort = { $near }が必要
card-do-reroll = { $when ->
        [rolled_attack] アタック
        [rolled_damage] ダメージ
       *[other] ディフェンス
    }ロールを振り直す
card-do-intercept = 代わりに{ $whom }がヒットを受ける
card-do-evade = { $whom }はその攻撃のダメージと効果を無視する
card-do-absorb = 支払ったアーク1点ごとにダメージを1点減らす
card-do-spare = { $whom }はこの攻撃の{ NAME($conditions) }を受けない
card-do-counter = { $when ->
        [expiring] その1枚の失効を防ぐ
       *[other] そのサイファーを効果なしで捨てさせる
    }
card-do-regain = そのフューリーを手札に戻す
card-do-draw = サイファーを{ $count }枚引く
card-do-peek = 対戦相手は手札を見せる
card-do-rob = 対戦相手の手札を見て、1枚を捨てさせる
card-do-retrieve = 自分の捨て札を1枚、手札に戻す
card-do-channel = 手札のフューリーを{ $whom }を通して使う
card-do-shed = このモデルが持つサイファーを好きなだけ捨てる

## Stats and advantages

card-boost = { NAME($stat) } { $signed }
card-loses = { $text }なし
card-stat-dice = 攻撃のパワーダイス { $signed }
card-stat-reach = 白兵の射程 { $signed }
card-stat-range = 射程 { $signed }
card-stat-action_dice = 攻撃のアクションダイス { $signed }
card-stat-guard = 防御のパワーダイス { $signed }
card-stat-pierce = 相手のARM −{ $amount }
card-stat-reroll = アタックロールをそれぞれ1回振り直せる
card-stat-evade = ディフェンスロールをそれぞれ1回振り直せる
card-stat-exposed = 敵はこのモデルへのアタックロールをそれぞれ1回振り直せる
card-stat-extra_melee = アクティベーション中、各モデルの白兵攻撃 { $signed }回
card-stat-extra_ranged = アクティベーション中、各モデルの射撃攻撃 { $signed }回
card-stat-hand = 手札の上限 { $signed }（累積しない）
card-stat-cover = カバー
card-stat-stealth = ステルス
card-stat-flight = フライト
card-stat-pathfinder = 荒地を無視
card-stat-keen = ステルスを無視
card-stat-marksman = カバーを無視
card-stat-arsenal = すべての武器で攻撃できる
card-stat-toll = そこから展開するユニットのDC { $signed }
card-stat-manoeuvres = マニューバー { $signed }回（いつでも）
card-stat-pace = SPD { $amount }倍
card-stat-adept = ターンの最後に捨てる代わりにサイファーを表向きで預かる（3枚まで）。アクティベーションごとに1枚使え、フューリーは射程{ $amount }″でFOCをパワーダイスで振る
card-stat-flurry = アクティベーション中、各白兵武器でもう1回攻撃
card-stat-focused = 使える武器は1つだけ
card-stat-indirect = 射線が不要
card-stat-blast = ブラスト
card-stat-spray = スプレー
card-stat-sweep = 射程内のすべての敵にロールする
card-stat-harmless = ダメージを与えない
card-stat-barred = 攻撃不可
card-stat-sheltered = ブラストに巻き込まれない
card-stat-compound = 爆発ダメージに対してARM +1
card-stat-unharmed = 無傷
card-stat-sealed = コロージョンとファイアを受けない
card-stat-immune = コンティニュアスエフェクトを失い、新たに受けない
card-stat-surefall = 落下ダメージを受けない
card-stat-anchored = スラムされず、敵に再配置されない
card-stat-phasing = 建造物とモデルを通り抜けられる
card-stat-trample = ウォリアーを通り抜けられる
card-stat-rooted = 前進不可
card-stat-disarmed = 攻撃できない
card-stat-tireless = 終了時のアクティベーショントークンが付かない
card-about-flight = テレインやモデルを越えて移動できる
card-about-stealth = 8″より遠くからは攻撃の対象にされない
card-about-blast = 対象から2″以内の最も近い2体にもPOWでダメージロール。外れても対象にはダメージロールを行う
card-about-spray = 対象を通る直線上のすべてのモデルを攻撃する
card-stat-arcless = チャージできない
card-stat-gatekeeper = ウォリアーと同様にヴォイドゲートを設置できる
card-stat-fleeting = リザーブに入らず、リコールされるとゲームから除外される
