list-separator = 、
seat-0 = 群青
seat-1 = 辰砂

## How a game ends, and what every game can refuse

outcome-resignation = 投了による決着
outcome-out-of-time = 時間切れによる決着
event-out-of-time = { SEAT($seat) }は時間切れです。
event-resign = { SEAT($seat) }が投了しました。
refusal-game-over = この対局はすでに終わっています。
refusal-not-your-turn = いまはほかの席の手番です。
refusal-unreadable = 「{ $text }」はこのゲームの行動として読めません。

## Faults in positions, options and files. The place is shown before each

invalid-missing = この項目がありません。
invalid-key = そのような項目はありません。使える項目は { $choices } です。
invalid-choice = 「{ $value }」は使えません。{ $choices } から選んでください。
invalid-name = 「{ $value }」という名前はありません。近い名前は { $choices } です。
invalid-not-integer = 「{ $value }」は整数ではありません。
invalid-not-number = 「{ $value }」は数ではありません。
invalid-not-boolean = 「{ $value }」は true でも false でもありません。
invalid-not-text = 「{ $value }」は文字列ではありません。
invalid-not-list = 「{ $value }」はリストではありません。
invalid-not-object = 「{ $value }」はキーと値の組ではありません。
invalid-range = { $value } は { $low } から { $high } の範囲にありません。
invalid-length = 長さが { $value } です。{ $low } から { $high } の範囲にしてください。
invalid-seat = この対局に席 { $value } はありません。
invalid-generator = 「{ $value }」は32桁の16進数ではありません。
invalid-newer = これは新しい軍配で保存された形式 { $found } です。この軍配が読めるのは形式 { $known } までです。軍配を更新してから開いてください。
invalid-unsupported = このゲームには該当するものがありません。
invalid-encoding = Unicode、Shift_JIS、Windows-1252 のどのテキストファイルでもありません。
