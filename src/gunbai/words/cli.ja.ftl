cli-serving =
    軍配は { $address } で開けます。
    対局の保存先は { $folder } です。Ctrl-C で終了します。
cli-addresses = 友だちと同じネットワークのアドレスを使ってください。招待のリンクは、あなたが開いているアドレスを指します。
cli-hosting = 対戦部屋を開いています。このアドレスに届く人はだれでも遊べ、対局はブラウザごとに別々に保存されます。
cli-moved = { $database } に部屋 { $rooms } 件とプロフィール { $profiles } 件を移しました。移行済みだったファイルは { $known } 件です。フォルダは変更していません。
cli-own-games-stay = { $path } は、ホストせずに「gunbai」で遊んだ対局です。これは移さずに残します。
error-nothing-to-move = { $path } には部屋もプロフィールもありません。ホストしたことのあるサーバーのデータフォルダを指定してください。
error-move-while-served = { $database } を使っている軍配があります。すべて止めてから実行してください。何も移していません。
error-move-would-replace = { $path } の移行先には、すでに別のデータがあります。空のデータベースを使うか、このファイルをフォルダの外に出してください。何も移していません。
cli-standing = { $games }局で、{ $b } に対する { $a } の得点率は { $score } です（95%区間：{ $low }〜{ $high }）。
cli-record = { $title }の棋譜です。開始は { $started }、{ $steps }手。
cli-link = { $title }の{ SEAT($seat) }あてのリンクです。その席の端末でだけ開けます。
cli-player = { SEAT($seat) }: { $player }
cli-result = { $result } ({ $reason })
cli-unenforced = { $name }（一部は適用されません）
cli-measuring = 計測中…
cli-work = 処理
cli-rate = 毎秒
cli-yardstick = 比較対象
cli-ratio = 比
cli-master = { $game }：超上級の{ $turns }手番の中央値は { $median_turn } 秒、最長の手番は { $slowest_turn } 秒、最長の判断は { $slowest_decision } 秒です。
cli-no-fairy = Fairy-Stockfish が入っていないため、采配の探索は測定していません。`make bench` で取得できます。
cli-memory = 待機中のサーバーは { $fresh } MB、超上級が考えた直後は { $after_thinking } MB を使います。
