## Hints

order-charge = { actor }にチャージ
order-clear = { actor }のアークを除去
order-cypher = { actor }に{ NAME($card) }
order-fury = { $actor }から{ target }に{ NAME($card) }
order-activate = { actor }で行動
order-move = { actor }を印の位置へ{ $inches }″移動
order-attack = { $actor }の{ weapon }で{ target }を攻撃
order-spike = { $actor }で{ NAME($spike) }をスパイク
order-deploy = { actor }を印の位置に展開
order-deploy-with = { actor }を{ $others }とともに印の位置に展開
order-recall = { actor }をリコール
order-gate = アーク{ $arc }のゲートを印の位置に設置
order-place = { actor }を印の位置に配置
order-discard = { NAME($card) }を捨てる
reason-odds = 命中{ $hit }、撃破{ $kill }の攻撃です。
reason-points = 得点します。
reason-held = オブジェクティブを確保するか、敵の確保を妨げます。
reason-approach = 戦力がオブジェクティブに近づきます。
reason-material = 盤上の戦力で有利になります。
reason-charge = ユニットにアークが乗り、攻撃のパワーダイスになります。
reason-gates = リザーブを呼ぶゲートの準備になります。
reason-cover = 最も近い敵に対してカバーを得るモデルが増えます。
reason-boons = 味方のユニットを強化します。
reason-afflictions = 継続効果の面で有利になります。

## Real dice

action-dice = { $roll }・アクションダイス
power-dice = { $roll }・パワーダイス
attack-roll = { actor }の攻撃
defence-roll = { actor }の防御
damage-roll = { actor }へのダメージ
corrosion-roll = { actor }の{ name-corrosion }の継続判定
fire-roll = { actor }の{ name-fire }の継続判定
lock_down-roll = { actor }の{ name-lock_down }の継続判定
system_failure-roll = { actor }の{ name-system_failure }の継続判定
tune_up-roll = { actor }の{ name-tune_up }の継続判定

## The referee’s hand

hand-of = { SEAT($seat) }のサイファー
adjust-turn = ターン
adjust-to-act = 手番の側
adjust-turns-played = 経過したターン（両軍の合計）
adjust-phase = フェイズ
adjust-phase-charge = チャージ
adjust-phase-first_cypher = 1枚目のサイファー
adjust-phase-activate = アクティベーション
adjust-phase-second_cypher = 2枚目のサイファー
adjust-phase-deploy = 展開
adjust-phase-gate = ゲート
adjust-phase-discard = 補充
adjust-score = 得点
adjust-hand = 手札
adjust-deck = 山札
adjust-discards = 捨て札
adjust-place = 位置（インチ）
adjust-damage = ダメージ
adjust-remove = テーブルから除く
adjust-arc = アーク
adjust-token = アクティベーショントークン
adjust-modifier = { NAME($stat) }の修正
adjust-bring = { actor }を出す
adjust-attach = { actor }の合流先
about-modifier = 審判による修正（ラウンド終了まで）
name-spd_up = { name-spd } +1
name-spd_down = { name-spd } −1
name-mat_up = { name-mat } +1
name-mat_down = { name-mat } −1
name-rat_up = { name-rat } +1
name-rat_down = { name-rat } −1
name-def_up = { name-def } +1
name-def_down = { name-def } −1
name-arm_up = { name-arm } +1
name-arm_down = { name-arm } −1
name-foc_up = { name-foc } +1
name-foc_down = { name-foc } −1
name-pow_up = { name-pow } +1
name-pow_down = { name-pow } −1
name-rng_up = { name-rng } +1
name-rng_down = { name-rng } −1
name-dice_up = { name-dice } +1
name-dice_down = { name-dice } −1
