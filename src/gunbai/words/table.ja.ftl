measured-table = テーブル
zoom-in = 拡大
zoom-out = 縮小
zoom-to-fit = テーブル全体を表示
fewer = 減らす：{ $what }
more = 増やす：{ $what }
add-bend = ここで曲がる
how-to-adjust = ドラッグか、別の場所に触れて調整。
how-to-confirm = 確定するか、選び直します。
how-to-confirm-attack = この確率で攻撃するか、選び直します。
latest-rolls = 直前のダイス
suggestion = 候補の位置 { $at }
planned = { $model }の予定位置
invalid-turn = 回転は{ $step }°刻みです。

## The views, and a look from a model's eyes. Each game words its own rule of sight.

view-solid = 3D表示
view-missing = このブラウザでは3Dを描画できません（WebGLが使えません）。平面のまま表示します。
view-lost = ブラウザが3Dの描画を中断しました。再開するまで平面で表示します。
view-unfetched = 3D表示を読み込めませんでした。ページを再読み込みしてください。
view-eyes = モデルの視点で見る
sight-next-target = 次の敵を見る
sight-next-viewer = 次のモデルから見る
sight-outside = 射線を外から見る
sight-clear = 射線あり
sight-cover = 遮蔽
sight-hidden = 射線なし
sight-no-enemy = { $viewer }から見る敵は、テーブル上にいません。
invalid-no-viewer = 視点にするモデルがテーブル上にいません。

## The editor. Each game words the lengths, in its own unit.

how-to-edit = 種類を選び、テーブルの上でドラッグして大きさを決めるか、タップして置きます。置いたものはドラッグで動かせます。
edit-keys = フォーカスのあるものは、矢印キーで少しずつ動かせます。
undo-edit = 元に戻す
piece-kind = 置くもの
add-piece = 中央に置く
mirror-piece = 反対側に複製
piece-turn = 回転（°）
