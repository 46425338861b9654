measured-table = テーブル
zoom-in = 拡大
zoom-out = 縮小
zoom-to-fit = テーブル全体を表示
fewer = 減らす：{ $what }
more = 増やす：{ $what }
add-bend = ここで曲がる
suggestion = 候補の位置 { $at }
planned = { $model }の予定位置
invalid-turn = 回転は{ $step }°刻みです。

## The editor. Each game words the lengths, in its own unit.

how-to-edit = 種類を選び、テーブルの上でドラッグして大きさを決めるか、タップして置きます。置いたものはドラッグで動かせます。
edit-keys = フォーカスのあるものは、矢印キーで少しずつ動かせます。
undo-edit = 元に戻す
piece-kind = 置くもの
add-piece = 中央に置く
mirror-piece = 反対側に複製
piece-turn = 回転（°）
