## The reasons of hints

reason-locations = 拠点が1つ増えます。
reason-approach = まだ持っていない拠点にユニットが近づきます。
reason-garrison = 自分の拠点にユニットを置き、敵に入られないようにします。
reason-threat = 攻撃の届く敵ユニットが増えます。
reason-presence = 盤上のユニットが増えます。
reason-bolster = ユニットが倒されにくくなります。
reason-orders = 盤上のユニットを動かせるコインの割合が増えます。
reason-coins = 袋を巡るコインが増えます。
reason-initiative = イニシアチブを獲得します。
reason-forts = 城塞を有利に使えます。
reason-cure = 味方の毒が消えます。
reason-deceit = 相手のコインにおとりが混ざります。
reason-return = おとりを手放せます。
reason-poisons = { NAME($unit) }に毒を盛ります。解毒されるまで、そのコインでは動かせません。
reason-razes = { $at } の城塞を壊します。
reason-hits = 盤上にコインが{ $coins }枚の{ NAME($unit) }を攻撃します。

## The referee’s hand

subject-game = ゲーム全体
subject-stack = { $at }：{ SEAT($seat) }の{ NAME($unit) }
subject-location = { $at }：拠点
subject-coins = { SEAT($seat) }の{ NAME($unit) }のコイン
subject-royal = { SEAT($seat) }の{ name-royal }
subject-decoy = { NAME($coin) }
subject-decree = 勅命「{ NAME($decree) }」
subject-card = ドラフトの{ NAME($unit) }
adjust-round = ラウンド
adjust-turn = 手番
adjust-initiative = イニシアチブ
adjust-initiative_moved = このラウンドに移動済み
adjust-end-turn = この手番を終える
adjust-add-decree = 勅命を加える
adjust-withdraw-decree = 取り除く
adjust-seal = { SEAT($seat) }の印章
adjust-height = 重ねたコイン
adjust-move = 移動先
adjust-lift = 盤から取り除く
adjust-control = 占領している側
adjust-fort = 城塞
adjust-place = 1枚置くマス
adjust-hand = 手元
adjust-bag = 袋
adjust-face_up = 表向きの捨て札
adjust-face_down = 裏向きの捨て札
adjust-supply = ストック
adjust-exchange = 入れ替えるユニット
held-by-nobody = なし
adjust-poison = 毒マーカー
adjust-holder = 持っている席
adjust-zone = ある場所
unpoisoned = なし
at-home = なし（カードの横）
