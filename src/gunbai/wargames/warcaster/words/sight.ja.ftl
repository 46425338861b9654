## A look from a model's eyes. The page gives the names.

sight-cover = カバー
sight-open = { $viewer }から{ $target }（{ $away }″）は見えています。1″以内に遮るテレインがなく、カバーはありません。
sight-coverless = { $viewer }から{ $target }（{ $away }″）は一部が隠れていますが、マントレットと80mmベースはカバーを得ません。
sight-blocked = { $viewer }から{ $target }は見えません。高さ{ $height }″のテレインが遮り、射線が1本も通りません。
sight-stealth = { $target }はステルスを持ち、{ $viewer }から{ $limit }″より遠い（{ $away }″）ため、対象にできません。
sight-behind-terrain = { $target }は{ $viewer }に対してカバーを得ます（ダイス+{ $dice }）。1″以内の高さ{ $height }″のテレインが一部を隠しています。
sight-behind-mantlet = { $target }は{ $viewer }に対してカバーを得ます（ダイス+{ $dice }）。1″以内のマントレットが間に立っています。
sight-cover-by-rule = { $viewer }から{ $target }は見えていますが、ルールの効果でカバーを得ています（ダイス+{ $dice }）。
