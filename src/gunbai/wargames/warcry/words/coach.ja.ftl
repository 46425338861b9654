## The reasons of hints

reason-reserve = ユニットを、攻撃の届きにくいリザーブに置きます。
reason-battle = このバトルに勝てます。
reason-lead = 勝敗を決める総戦力の差が良くなります。
reason-army = ゴールドを生かして軍を強くします。
reason-ready = レディ状態の戦力の差で得をします。
reason-cards = アクションカードの枚数で得をします。
reason-strategy = 戦略はバトルの終わりまで働きます。
reason-melee = ブロックもカードもなければ、{ $percent }の確率で勝てます。
reason-shot = カードが使われなければ{ $percent }の確率で命中し、反撃も受けません。
reason-block = カードが使われなければ、ブロックした側が{ $percent }の確率で勝てます。

## The referee’s hand

roll-of = { SEAT($seat) }の出目
dice-wanted = アクションカードを1枚めくり、{ $purpose }を入力してください。
subject-battle = バトル全体
subject-unit = { SEAT($seat) }の{ the-unit }
subject-deck = { SEAT($seat) }の{ NAME($part) }
adjust-turn = コマンドを行う側
adjust-passed = 直前のコマンドはパス
adjust-call-off = 戦闘を取りやめる
adjust-gold = ゴールド
adjust-won = 勝ったバトル
adjust-spell_points = 呪文ポイント
adjust-field = ユニットを加える
adjust-enact = 戦略を場に出す
adjust-repeal = { the-card }を捨てる
adjust-committed = コミット状態
adjust-line = ライン
adjust-die = 出目
adjust-damage = ダメージ
adjust-tokens = トークン
adjust-spent = 使った戦術ポイント
adjust-boost = { NAME($stat) }の増減（このコマンド中）
adjust-trait = { NAME($stat) }を得る（このコマンド中）
adjust-attach = アタッチメントを付ける
adjust-detach = { the-card }を捨てる
adjust-refresh = 能力を未使用に戻す
adjust-destroy = ユニットを捨て札にする
adjust-draw = 1枚引く
adjust-discard-any = ランダムに1枚捨てる
adjust-stock-to-hand = デッキから手札へ
adjust-stock-to-discard = デッキから捨て札へ
adjust-hand-to-discard = 手札から捨て札へ
adjust-hand-to-stock = 手札からデッキへ
adjust-discard-to-hand = 捨て札から手札へ
adjust-turn-up = 一番上をめくって捨てる（ロール）
adjust-banish = 捨て札からゲーム外へ除外
adjust-bring-in = ゲームの外から手札へ
