outcome-turn_limit = 手数が尽きました
prompt-second-move = 別の駒を取らずに動かすか、ターンを終えます。
refusal-second-move = 2回目にできるのは、空きマスへの移動だけです。
owned = 所持{ $count }
