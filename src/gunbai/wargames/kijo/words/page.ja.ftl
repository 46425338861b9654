game-title = 机上戦線
game-blurb = 本とマグカップの間をローラーダッシュ。機体を組み、机に戦場を作り、最大10人で撃ち合います。
game-credit = 『机上戦線』は1/48ロボット玩具のためのファンメイドのゲームです。ここでの機体、装備、戦場はGunbai独自のものです。
page-fields = 戦場設営
page-hangar = AT作成
page-odds = 命中率

## The table

turn-count = ターン { $turn }/{ $turns }
phase-track = ターンのフェイズ
phase-deploy = 布陣
phase-initiative = イニシアチブ
phase-move = 移動
phase-combat = 戦闘
phase-melee = 白兵戦闘
phase-end = 終了
phase-turn-end = ターン終了
initiative-tally = イニシアチブ修正 { $modifier }・次 { $tally }
defender = 防御側
leader = リーダー
confirm = 決定
confirm-attack = 攻撃
confirm-counter = 反撃
next-at = 次のAT
held-item = 装備中：{ NAME($item) }
carried-item = { NAME($item) }
tile-attack = { $swing ->
    [left] 左へ掃射
    [right] 右へ掃射
   *[none] { NAME($weapon) }
}
tile-reload = マガジン交換
tile-swap = 持ち替える
tile-drop = 捨てる
tile-take = { NAME($item) }を拾う
tile-give = { WHO($target) }に渡す
plan-targets = 目標{ $count }体
gait-walk = 歩行
gait-dash = RD
stay-here = 動かない
how-to-place = 戦場に触れて{ WHO($at) }を動かします。
how-to-deploy = 自陣営の端に触れて{ WHO($at) }を置きます。
how-to-attack = 光る敵に触れて、{ WHO($at) }の目標を選びます。
how-to-swing = どちらへ掃射するかを選びます。
how-to-arm = 武装を選びます。
how-to-handle = どうするかを選びます。
how-to-smoke = { WHO($at) }がスモークを張る場所に触れます。
how-to-resolve = 次に判定するATを選びます。同じATへの攻撃が続くと、反応は−1ずつ。
no-target = { WHO($at) }に目標はありません。敵に触れると理由が出ます。
will-melee = { WHO($foes) }と白兵戦状態になります。
shot-among = 弾は白兵戦中の{ $among }体のいずれかに向かいます。
shot-also = { WHO($others) }も巻き込みます。
shot-need = 目標値{ $need }
shot-lands = 有効打
shot-kill = 撃破
shot-modifiers = 命中−{ $count }（{ NAME($modifiers) }）。
at-facts = { WHO($at) }、HP{ $hp }
centimetres = { $cm }cm
die-hit = 命中
die-miss = 外れ
die-reaction = { $result ->
    [passed] 反応
   *[failed] 反応失敗
}
die-break-check = { $result ->
    [passed] 離脱
   *[failed] 離脱失敗
}
die-initiative = イニシアチブ{ $total }
die-damage = ダメージ{ $points }
die-shield = 防御{ $points }
standing = 反応
standing-ask = 毎回確認する
standing-fight = 回避して反撃
standing-guard = 防御して反撃
standing-evade = 回避のみ

## Sheets

sheet-numbers = HP{ $hp }・装甲{ $armour }・歩行{ $walk }・RD{ $dash }・ZOC{ $zone }
sheet-kit = 標準装備数：{ $kit }
sheet-burdened = 過積載：反応チェック−1
stat-hp = HP
stat-armour = 装甲
stat-walk = 歩行
stat-dash = RD
stat-zone = ZOC
stat-shooting = 射撃
stat-exposure = 被射撃
stat-reaction = 反応
state-melee = 白兵戦
state-dashed = RD
state-readying = 準備中
state-destroyed = 撃破
in-hand = 装備中
weapon-direct = 直射 { $effective }/{ $maximum }cm
weapon-spread = 掃射 { $effective }/{ $maximum }cm
weapon-blast = 爆発（半径{ $radius }cm） { $effective }/{ $maximum }cm
weapon-smoke = スモーク { $maximum }cm
weapon-reach = 白兵 { $reach }cm
weapon-no-counter = 反撃不可
item-rounds = { $rounds }発×{ $loads }
item-hp = HP{ $hp }
item-armour = 装甲{ $change }
item-walk = 歩行{ $change }
item-dash = RD{ $change }

## A new game

option-field = 戦場
option-sides = 陣営
option-victory = 勝利条件
victory-fight = 殲滅戦
about-fight = 規定時間が来たら残りHPの割合で判定
victory-hold = { NAME($side) }が防御側
about-hold = 規定時間を守りきれば勝ち
option-turns = 規定ターン数
side-and-ats = { NAME($side) }・AT { $count }機
add-player = プレイヤーを追加
remove-player = { SEAT($seat) }を外す
place-in-list = { $list ->
    [players] { SEAT($seat) }
    [squads] { SEAT($seat) }
   *[other] {""}
}
your-ats = あなたのAT
numbered-at = { $number }体目
add-at = ATを追加…
remove = { $name }を外す

## The editors

bare-at = 装備のないAT
empty-desk = 何もない机
piece-x = 西の端から（cm）
piece-y = 南の端から（cm）
piece-width = 幅（cm）
piece-depth = 奥行き（cm）
piece-height = 高さ（cm）
piece-cost = 移動コスト（倍）
desk-size = 机
profile = 機体
carried = 装備（{ $count }/{ $most }）。先頭の武装を手に持って出撃します
armoury = 武装一覧
put-in-hand = 手に持つ

## Odds

odds-penalty = 命中判定のマイナス修正
odds-reaction_penalty = 反応チェックのマイナス修正
odds-power = 武装の威力
odds-armour = 目標の装甲
odds-hp = 目標のHP
odds-evades = 目標は回避か防御ができる
about-odds = 有効射程外、自機のRD移動、目標のRD移動、部分遮蔽は命中判定に各−1。同じフェイズにすでに受けた攻撃と過積載は、反応チェックに各−1です。
odds-hit = 命中
odds-lands = 有効打（命中し、反応されない）
odds-kill = 撃破
odds-mean = 平均ダメージ
odds-damage = { $points }ダメージ
