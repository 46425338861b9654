player-person = 人
player-random = ランダム
player-novice = 初級
player-veteran = 中級
player-elite = 上級
player-master = 超上級
player-even = 互角
player-bot = 自作ボット
event-stand-in = CPU が自作ボットの席を引き継ぎました。
bot-again = もう一度試す
bot-stand-in = { $level }に任せる
error-bot-absent = この席の自作ボットが動いていません。--bot を付けて Gunbai を起動するか、CPU に続きを任せてください。
error-bot-raised = { $bot } が { $place } でエラーになりました（{ $cause }）。
error-bot-illegal = { $bot } の選んだ「{ $action }」は指せません。{ $cause }
error-bot-slow = { $bot } が { $seconds } 秒以内に答えなかったので、止めました。
error-bot-died = { $bot } のプロセスが、答える前に終了しました。
error-even-apart = 「互角」はこの端末の戦績に合わせるので、リンクや部屋での対戦には入れません。
error-own-bot-apart = 自作ボットはこのコンピューターでしか動かないので、リンクや部屋での対戦には入れません。
error-own-bot-hosted = --bot は、ページを開いた人のためにあなたのコードを動かすので、このコンピューター専用です。--host と --behind-proxy を外してください。

turn-of = { SEAT($seat) }の手番
result-won = { SEAT($seats) }の勝ち
result-drawn = 引き分け
event-rewound = 保存したあとにルールが変わったため、直前の区切りの局面から再開します。
event-taken-back = { SEAT($seat) }が一手戻しました。
error-stale = 別のタブで対局が進んでいたため、いまの操作は行いませんでした。これが現在の局面です。
notice-interpreted = コンパイル済みのコアなしで動いているため、CPUは遅く、弱くなります。Cコンパイラを入れてから軍配を入れ直すと直ります。

error-no-such-match = その対局は見つかりません。削除された可能性があります。
error-nothing-to-undo = 戻せる手がありません。
error-out-of-the-game = あなたはこの対局から脱落しています。残りの陣営で対局が続きます。
error-undo-past-resignation = そのあとで投了か時間切れがあったため、そこより前へは戻せません。
error-undo-after-reveal = そのあとで何かが引かれたか、明かされています。そこより前へ戻せるのは練習対局だけです。
error-export-holds-secrets = 棋譜には全員の伏せた情報が入るため、途中の対局は練習対局にしてからでないと書き出せません。
error-would-not-load = その後の局面を開き直せなくなるため、何も変更していません。パックが原因かもしれません。（{ $place }: { $cause }）
error-storage = { $path } を読み書きできませんでした（{ $cause }）。何も変更していません。
error-database-away = サーバーがデータベースに接続できません。少し待ってから、最後の操作が反映されているか確かめてください。
error-database-url = --database には postgresql://user:password@host:5432/name の形の URL を指定してください。パスワード中の @ は %40、/ は %2F、% は %25 と書きます。
error-no-psycopg = PostgreSQL を使うには追加パッケージ「postgresql」が必要です。pip install ".[postgresql]" でインストールしてください。
error-profile-full = このサーバーに保存できるのは 1 人 { $megabytes } MB までです。対局をいくつか削除してください。何も変更していません。
error-foreign-database = { $path } は軍配のデータベースではありません。移動するか、--data で別のフォルダーを指定してください。
error-newer-database = { $path } は新しい軍配で保存されています。軍配を更新してから開いてください。
error-other-site = ほかのウェブサイトからの要求は受け付けません。
error-cannot-listen = { $host } のポート { $port } で待ち受けできません：{ $cause }
error-no-page = ページがまだビルドされていません。`make play` を実行してください。
error-bench-extra = ベンチマークには追加の「bench」が必要です。クローンの中で `make bench` か `pip install ".[bench]"` を実行してください。

invalid-foreign-file = ここで読み込める軍配のファイルではありません。
invalid-empty-file = ファイルが空です。
invalid-foreign-json = JSON ですが、棋譜ではありません。棋譜には "format": "gunbai-record" と書かれています。
invalid-unreadable-file = ファイルを開けません（{ $cause }）。
invalid-too-large = 上限の { $megabytes } MB を超えています。
invalid-too-many-items = 項目の数が上限の { $most } 個を超えています。
invalid-too-deep = 入れ子が上限の { $levels } 段を超えています。
invalid-huge-number = 大きすぎる数か、数でない値が入っています。
invalid-broken-json = { $line } 行 { $column } 桁目でファイルが壊れているか、途切れています。
invalid-checksum = 保存されたあとで、棋譜が書き換えられたか壊れています。
invalid-patch = この変更は、直前の局面に当てはまりません。
invalid-position = 表示できる局面になりません。
invalid-players = 席が { $seats } つなのに、プレイヤーが { $found } 人います。
invalid-stored-shelved = 保存されていた編成・デッキ・戦場のひとつが壊れています。その編集画面で削除してください。
invalid-stored-match = 保存されていたこの対局は壊れています。
invalid-request = 要求が正しい JSON ではありません。
invalid-pair = 「{ $value }」は KEY=VALUE の形ではありません。

## What a piece is called (see engine/cast.py)

who = { WHO($label) }
figure-twin = { $twin }号
figure = { $side ->
        [none] {""}
       *[other] { $side }の
    }{ $name }{ $twin ->
        [0] {""}
       *[other] { figure-twin }
    }{ $member ->
        [0] {""}
       *[other] ・{ $member }番
    }
