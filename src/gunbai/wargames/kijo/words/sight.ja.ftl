## A look from an AT's head. The page gives the names.

view-eyes = ATの頭の高さから見る
sight-next-viewer = 次のATから見る
sight-open = { $viewer }から{ $target }（{ $cm }cm）は見えています。上3分の2を隠すものがなく、遮蔽はありません。
sight-behind-terrain = { $viewer }から見て{ $target }は部分遮蔽です（命中−1）。高さ{ $cm }cmの物が、上3分の2の一部を隠しています。
sight-blocked = { $viewer }から見て{ $target }は完全遮蔽です。高さ{ $cm }cmの物が遮り、どこも見えません。
sight-smoked = { $viewer }から{ $target }は見えません。射線がスモークの中を通ります。
