## The mission editor

page-missions = ミッション作成
empty-table = 何もないテーブル
own-mission = 名前のないミッション
piece-width = 幅（″）
piece-depth = 奥行き（″）
piece-height = 高さ（″）
piece-x = 西の辺から（″）
piece-y = 南の辺から（″）
ladder-height = 高さは、接している壁と同じになります。
table-side = { $inches }″四方
deployment = 展開
zone-depth = 辺からの奥行き（″）
turn-table = 残りの2辺を使う
scoring = 得点
points-turn = 確保：ターン開始時
points-round = 確保：ラウンド終了時
points-far = 敵陣側での追加点
points-kill = ユニット撃破
mission-zone = 自分の辺の{ $zone }″以内に展開。
caution = 注意
own-terrain = ミッション専用（テレイン{ $count }個）
mission-sound = このミッションで対戦できます。
checked-mission = ミッション「{ $name }」：{ $inches }″四方、オブジェクティブ{ $objectives }個、テレイン{ $pieces }個、展開は{ $zone }″以内
checked-caution = 注意：{ $place }：{ $cause }

## Faults

invalid-not-mission = これはミッションのファイルではありません。
invalid-other-table = このミッションは{ $inches }″四方のテーブル（{ NAME($size) }）用です。
invalid-no-objective = オブジェクティブを1つ以上置いてください。
invalid-off-table = テーブルからはみ出しています。
invalid-too-many-pieces = テレインは、対になるものを含めて{ $most }個までです。
invalid-ladder-point = はしごとエレベーターの位置は、xとyの2つの数で書きます。
invalid-piece-box = ブロックと荒地の位置は、左・手前・右・奥の4つの数で書きます。
invalid-too-thin = 幅と奥行きは{ $inches }″以上必要です。
invalid-flat = ブロックには高さが必要で、荒地には高さを付けられません。
invalid-no-wall = はしごとエレベーターは、登る壁から½″以内に置いてください。
invalid-wall-height = はしごとエレベーターの高さは、壁と同じ{ $inches }″にしてください。
invalid-no-room-to-deploy = { $edge ->
    [south] 南
   *[north] 北
}の辺に展開する場所がありません。展開ゾーン前縁の中央あたりを空けてください。

## Cautions

invalid-no-points = 得点する手段がありません。
invalid-objectives-overlap = ほかのオブジェクティブと重なっています。
invalid-objective-on-edge = 壁に食い込んでいるか、屋上の端からはみ出しています。
invalid-no-way-up = 高さ{ $inches }″にありますが、登るためのはしごもエレベーターも段差もありません。
invalid-objective-in-zone = 展開ゾーンの中にあります。

## A mission's keys in a pack, for its JSON Schema

pack-section-missions = ミッション。位置はテーブル中央からのインチ数です。
pack-key-missionsheet-objectives = 各オブジェクティブの位置（xとy）。
pack-key-missionsheet-turn = 自分のターン開始時、確保しているオブジェクティブ1つごとの得点。
pack-key-missionsheet-round = ラウンド終了時、確保しているオブジェクティブ1つごとの得点。
pack-key-missionsheet-far = 敵陣側のオブジェクティブの追加点。
pack-key-missionsheet-kill = 敵ユニット撃破ごとの得点。
pack-key-missionsheet-zone = 準備で展開できる、自分の辺からの奥行き。
pack-key-missionsheet-size = どのゲームサイズのテーブル用か。省略すると、どのテーブルにも合わせて広がります。
pack-key-missionsheet-terrain = 選んだテーブルの代わりに使う、専用のテレイン。
pack-key-missionsheet-version = ミッションの形式の版。
pack-key-feature-kind = テレインの種類。
pack-key-feature-at = 左・手前・右・奥。はしごとエレベーターはxとy。
pack-key-feature-height = ブロックの高さ。はしごとエレベーターは壁と同じ高さになります。
pack-key-feature-twin = 反対側にも同じものを置くかどうか。
pack-key-feature-turn = 反時計回りの角度。15°刻みです。
