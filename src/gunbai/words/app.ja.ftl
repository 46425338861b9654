## Backups

backup-page = バックアップとアプリ
backup-link = バックアップ
backup-save = バックアップを保存
backup-about = 対局（リンク対戦を含む）、編成、山札、パック、進行のデータ、戦績、設定を、ひとつのファイルにまとめます。サイト版でもインストール版でも開けます。伏せた札も入っているので、対戦相手には渡さないでください。
backup-packing = まとめています…
backup-last = 前回の保存：{ $when }
backup-several = ひとつに収まらなかったため、{ $count }個のファイルに分けました。すべて保管し、ひとつずつ復元してください。
backup-left-out = 壊れているか大きすぎるため、{ $count }件を入れられませんでした。ほかはすべて入っています。
backup-restore = バックアップから復元
backup-about-merging = ファイルの中身を、いまのデータに加えます。何も消えず、同じものが重なることもありません。内容が食い違うものは、両方とも残します。
backup-choose = ファイルを選ぶ…
backup-written = { $when }に保存したバックアップです。
backup-count = { $part }：{ $count }
backup-of-games = 対局
backup-of-shelf = 編成・山札・戦場
backup-of-packs = パック
backup-of-careers = 進行のデータ
backup-of-copies = 取っておいた進行のデータ
backup-of-results = 削除した対局と、友だちとの対局の戦績
backup-of-lessons = 終えたレッスン
backup-merge = すべて加える
backup-merged = 復元しました。
backup-merged-but = 復元しましたが、{ $count }件は取り込めませんでした。
backup-added = { $count }件を追加
backup-advanced = { $count }件を更新
backup-both = { $count }件は両方を保存
backup-present = { $count }件は保存済み
backup-career-aside = バックアップの進行はいまのものと違うため、別に取ってあります。
backup-compare = 見比べて選ぶ
invalid-foreign-backup = バックアップではありません。バックアップのファイル名は「.gunbai」で終わります。
invalid-backup-cut-short = このバックアップは壊れているか、途中で切れています。もう一度コピーしてください。
invalid-whole-backup = これは全データのバックアップです。対局一覧の「バックアップ」から復元してください。

## The browser's storage

storage-at-risk = しばらく開かないと、ブラウザが対局を消すことがあります（Safari では1週間）。
keep-safe = データを守る
not-now = あとで
storage-heading = このブラウザでの保存
storage-promised = ブラウザのデータを自分で消さないかぎり、対局は残ります。
storage-unpromised = このブラウザは、対局を残すと保証していません。空き容量が減ると消されることがあり、Safari では7日間開かないと消されます。
storage-refused = ブラウザに断られました。Gunbai をインストールするか、ときどきバックアップを保存してください。
storage-ask = 残すようブラウザに求める
error-browser-full = ブラウザの空き容量が足りないため、何も変更していません。バックアップを保存してから、古い対局を削除するか、空きを作ってください。

## The app

install-heading = アプリとして使う
install-about-site = 専用のアイコンとウィンドウで開き、オフラインでも遊べます。データもずっと消えにくくなります。
install-about-server = このページを、専用のアイコンとウィンドウで開けます。サーバーは引き続き必要です。
install = インストール
install-by-apple = 共有ボタンを押し、「ホーム画面に追加」を選んでください。
install-by-menu = ブラウザのメニューから「インストール」「ホーム画面に追加」「Dock に追加」のいずれかを選んでください。アプリが空の状態で始まったら、対局はバックアップで移してください。
install-apart = iPhone と iPad では、アプリは空の状態で始まります。先にここでバックアップを保存し、アプリで復元してください。
update = 更新する
update-ready = Gunbai の新しい版を使えます。対局はそのまま残ります。
update-held-up = 別のタブかウィンドウでも Gunbai が開いています。そちらを閉じてから更新してください。
