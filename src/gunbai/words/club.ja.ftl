## Being told

summons-turn = あなたの手番です
summons-offer = 返事を求められています
summons-rematch = 再戦の申し込みがあります
summons-result = 対局が終わりました
summons-full = 参加者がそろいました
summons-clock = 持ち時間が残りわずかです
games-waiting = { $count }局があなたを待っています
push-heading = 通知
push-switch = この端末に通知する
about-push = 手番、申し出、終局、持ち時間が残り少ないことを知らせます。その部屋を見ている間は届きません。通知に載るのはゲーム名と用件だけです。
push-insecure = ブラウザの通知は HTTPS でしか使えませんが、このサーバーのアドレスは http:// で始まっています。タブを開いておけば、手番が来たことはタブのタイトルでわかります。
push-home-screen = iPhone と iPad では、ホーム画面から開いたときだけ通知を使えます。「共有」から「ホーム画面に追加」を選び、そこから開いてください。対局が見当たらないときは、引き継ぎキーでプロフィールを引き継げます。
push-unsupported = このブラウザ（またはプライベートウィンドウ）ではプッシュ通知を使えません。タブを開いておけば、手番が来たことはタブのタイトルでわかります。
push-denied = このサイトの通知はブロックされています。ブラウザのサイト設定で許可してから戻ってきてください。
error-push-failed = ブラウザがプッシュ通知サービスに登録できませんでした。オフラインか、プライベートウィンドウか、そのサービスが無効になっている可能性があります。
error-push-service = このサーバーが通知を送れるのは Chrome、Edge、Firefox、Safari のプッシュ通知サービスだけですが、このブラウザは別のサービスを使っています。
invalid-push-keys = プッシュ通知の鍵として正しくありません。

## Joining

join-a-room = 部屋に参加する
short-code = 口頭で伝える招待コード
about-short-code = 相手は { $site } を開き、「部屋に参加する」で入力します。
invitation-qr = 招待の QR コード
invitation-is-local = このアドレスは、この端末からしか開けません。相手が使うアドレスで Gunbai を開いてから招待してください。
type-code = 部屋主から聞いた招待コード
join = 参加する
invalid-code = 招待コードは「4K7M-X2PD」のような{ $signs }文字の英数字です。
error-no-such-code = その招待コードは見つかりません。部屋主に確かめてください。
error-too-many-guesses = このアドレスから試されたコードが多すぎます。1分待つか、リンクか QR コードをもらってください。
open-tables = 募集中の部屋
no-open-tables = いま募集中の部屋はありません。「友だちと対戦」で部屋を作ると、ここで募集できます。
table-host = 部屋主：{ $name }
table-has-pack = パックあり
table-is-yours = 自分の部屋へ
join-as = { SEAT($seat) }で参加
list-room = このサーバーで対戦相手を募集する
about-listing = だれでも着席できます。対局はあなたが開始するまで始まらないので、先にチャットで話せます。
error-too-many-listed = すでに{ $rooms }部屋で募集しています。どれかの募集をやめてください。
error-not-on-offer = この席の募集は終わりました。
room-awaits-you = 全員が席に着きました。よければ対局を始めてください。
room-awaits-host = 全員が席に着きました。部屋主が対局を始めるのを待っています。
room-host-begins = 全員が席に着いたら、部屋主が対局を始めます。
begin-game = 対局を始める
leave-seat = 席を立つ
send-away = { $name }を退席させる
ask-send-away = { $name }を退席させますか？　この部屋の募集からは入り直せなくなり、チャットは消去されます。
error-sent-away = 部屋主があなたをこの部屋から退席させました。
error-seat-lost = この部屋にあなたの席はもうありません。
error-only-host = 部屋主だけができる操作です。

## Nicknames and the chat

own-nickname = ニックネーム
about-nickname = 同じ部屋の全員と、募集中の部屋の一覧に表示されます。
nickname-saved = 保存しました。
nameless = ニックネームなし
invalid-utterance-too-long = { $found }文字あります。上限は{ $most }文字です。
chat = チャット
chat-unread = チャット（未読{ $count }件）
chat-table = 対局者
chat-gallery = 観戦者
about-chat-table = 対局者だけに見えます。
about-chat-gallery = 対局者には、対局が終わってから見えます。
chat-line = メッセージ
chat-send = 送信
chat-sending = 送信中：{ $text }
chat-spectator = 観戦者 { $alias }
chat-mute = { $name }をミュート
chat-muting = ミュート
chat-speaker = { $who }：{ $name }
chat-close-gallery = 観戦者のチャットを閉じる
error-chat-closed = 部屋主がこのチャットを閉じています。
error-chat-too-fast = 短い間の発言が多すぎます。30秒ほどお待ちください。
error-not-your-chat = そのチャットには参加できません。

## Carrying a profile

your-profile = プロフィール
needs-host = 対戦部屋とプロフィールを使うには、「gunbai --host」で起動してください。
games-elsewhere = 別のブラウザや別のアドレスで遊んでいましたか？
bring-profile = プロフィールを引き継ぐ
carry-heading = プロフィールを持ち出す
about-carrying = このサーバーは Cookie であなたを見分けますが、Cookie はブラウザとアドレスごとに別々です。引き継ぎキーがあれば、別のブラウザでも、サーバーのアドレスが変わっても、同じ対局と部屋を開けます。いまのうちに保存してください。キーを知っている人はあなたとして指せるので、人には見せないでください。
show-profile-key = 引き継ぎキーを表示
profile-key = 引き継ぎキー
profile-qr = 引き継ぎキーの QR コード
profile-link = 引き継ぎ用のリンク
profile-file = Gunbai のプロフィールの引き継ぎキーです。人には見せないでください。リンクを開くか、アドレスが変わっていたら「プロフィール」の画面に貼り付けてください。
change-profile-key = 引き継ぎキーを変更
ask-change-profile-key = 引き継ぎキーを変更しますか？　古いキーと、あなたの席のリンクは使えなくなります。対局と部屋はこのブラウザにそのまま残ります。ほかのブラウザには、新しいキーで引き継ぎ直してください。
profile-key-changed = 新しいキーです。古いキーはもう使えないので、いまのうちに保存してください。
error-key-changed = このプロフィールの引き継ぎキーは変更されました。ページを読み込み直し、「プロフィール」の画面で新しいキーを入力してください。
about-bringing = 自分のキーだけを使ってください。このブラウザのいまのプロフィールは控えに残り、この画面から戻せます。
type-profile-key = 引き継ぎキー、またはそのリンク
use-profile = このプロフィールを使う
profiles-aside = このブラウザに残っている控え
switch-profile = 切り替える
forget-profile = 控えを消す
ask-forget-profile = この控えをブラウザから消しますか？　その対局は、引き継ぎキーか、同じプロフィールの別のブラウザからしか開けなくなります。
invalid-profile-key = 引き継ぎキーは4文字ずつ区切った{ $signs }文字の英数字です。全体か、そのリンクを貼り付けてください。
error-no-such-profile = そのキーのプロフィールはこのサーバーにありません。打ち間違いがないか、同じサーバーかを確かめてください。
error-too-many-aside = このブラウザには控えがすでに{ $profiles }件あります。どれかを消してください。
