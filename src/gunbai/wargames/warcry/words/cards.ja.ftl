## The vocabulary of the cards

name-army = アーミーデッキ
name-actions = アクションデッキ
name-good = 善
name-evil = 悪
name-neutral = 中立
name-infantry = 歩兵
name-cavalry = 騎兵
name-flyer = 飛行兵
name-unit = 速度のないユニット
name-attachment = アタッチメント
name-action = アクション
name-strategy = 戦略
name-character = キャラクター
name-weapon = 武器
name-armour = 防具
name-item = アイテム
name-standard = スタンダード
name-short = 短距離
name-medium = 中距離
name-long = 長距離
name-unique = ユニーク
name-strength = 戦力
name-tactics = 戦術ポイント
name-leadership = 統率力
name-ranged = 射撃値
name-terror = 恐怖
name-scout = 斥候
name-victory = 勝利点
name-faith = 信仰
name-wizard = 魔術師
name-guard = 護衛
name-elusive = 神出鬼没
name-hardy = 頑強
name-lucky = 強運
name-fierce = 猛攻
name-when-command = コマンド
name-when-tactic = 戦術
name-when-warcry = ウォークライ
name-when-support = 支援
name-when-enemy_tactic = 戦術カードへのリアクション
name-when-losing_roll = 判定で勝てない時のリアクション
name-when-always = 常時
name-when-battle_start = バトル開始時
name-when-wins = 通常戦に勝った時
name-when-destroyed = 破壊された時
name-only-any = ユニット
name-only-infantry = 歩兵
name-only-cavalry = 騎兵
name-only-flyer = 飛行兵
name-only-ready = レディ状態のユニット
name-only-committed = コミット状態のユニット
name-only-battle_line = バトルラインのユニット
name-only-reserve = リザーブラインのユニット
name-only-shooter = 射撃ユニット
name-only-equipped = アタッチメント付きのユニット
name-if-infantry = 歩兵なら
name-if-cavalry = 騎兵なら
name-if-flyer = 飛行兵なら
name-if-ready = レディ状態なら
name-if-committed = コミット状態なら
name-if-battle_line = バトルラインにいるなら
name-if-reserve = リザーブラインにいるなら
name-if-shooter = 射撃ユニットなら
name-if-equipped = アタッチメント付きなら
name-if-outnumbered = ユニット数で劣るなら
name-if-behind = 勝利回数で劣るなら
name-if-attacking = 通常戦の攻撃側なら
name-if-defending = 通常戦の防御側なら
name-if-blocking = ブロック中なら
name-if-following_up = 追撃中なら
name-if-shooting = 射撃する側なら
name-if-shot_at = 射撃される側なら
name-if-melee = 通常戦なら
name-if-foe_costlier = 相手のコストの方が高いなら
name-if-foe_infantry = 相手が歩兵なら
name-if-foe_cavalry = 相手が騎兵なら
name-if-foe_flyer = 相手が飛行兵なら
name-if-foe_ready = 相手がレディ状態なら
name-if-foe_committed = 相手がコミット状態なら
name-if-foe_battle_line = 相手がバトルラインのユニットなら
name-if-foe_reserve = 相手がリザーブラインのユニットなら
name-if-foe_shooter = 相手が射撃ユニットなら
name-if-foe_equipped = 相手がアタッチメント付きなら

## The sentences that a card's text is made of

text-heading = 【{ NAME($when) }{ $cost ->
        [0] {""}
       *[other] ・コスト{ $cost }
    }】{ $count ->
        [0] {""}
       *[other] { NAME($needs) }、
    }
text-who = { $who ->
       *[self] このユニット
        [ally] 戦闘中の味方
        [foe] 戦闘相手
        [friend] そのユニット
        [own-friend] そのユニット
        [enemy] そのユニット
        [friends] 他の味方の{ NAME($only) }すべて
        [own-friends] 味方の{ NAME($only) }すべて
        [enemies] 敵の{ NAME($only) }すべて
    }
text-per = { $per ->
       *[once] {""}
        [attachment] このユニットのアタッチメント1枚につき、
        [namesake] 同名の他の味方1体につき、
        [reserve] リザーブラインの味方1体につき、
        [committed_enemy] コミット状態の敵1体につき、
        [strategy] 自分の戦略1枚につき、
    }
text-choose-friend = 他の味方の{ NAME($only) }を1体選ぶ。
text-choose-own-friend = 味方の{ NAME($only) }を1体選ぶ。
text-choose-enemy = 敵の{ NAME($only) }を1体選ぶ。
text-amount = { NAME($stat) }を{ $sign }{ $amount }
text-stat = { text-per }{ text-who }の{ text-amount }。
text-trait = { text-who }は{ NAME($stat) }を得る。
text-damage = { text-per }{ text-who }に{ $amount }ダメージ。
text-halve = { text-who }の戦力を半分にする。
text-commit = { text-who }をコミットする。
text-ready = { text-who }をレディにする。
text-move = { text-who }をもう一方のラインへ移す。
text-destroy = { text-who }を破壊する。
text-disarm = { text-who }のアタッチメントをすべて破棄する。
text-reroll = { text-who }は判定をやり直す。
text-attack = その後、通常戦を行う。
text-shoot = その後、射撃を行う。
text-draw = { text-per }アクションカードを{ $amount }枚引く。
text-discard = { text-per }相手はアクションの手札を無作為に{ $amount }枚捨てる。
text-cancel = そのカードを打ち消す。
text-withdraw = 戦闘を決着なしで終える。
