## Home and the pages around it

tagline = 相手も審判も、いつでもここに
introduction = ルールを心得た卓上ウォーゲーム。CPUとも、そばの友だちとも、遠くの友だちとも遊べます。
play-now = CPUと対戦（{ $level }）
choose-options = 条件を決めて始める
continue-heading = 続きから
home = ホーム
sound = 効果音
rules = ルール
contents = 目次
back = 戻る
cancel = やめる
none = なし
not-found = そのページはありません
about = 軍配について・クレジット
about-name = 軍配は、将が指揮に使い、行司が勝敗を示す団扇です。このソフトは MIT ライセンスのフリーソフトウェアです。
unofficial = 軍配は非公式のソフトで、デザイナーや出版社の承認を受けたものではありません。
credit-icons = 絵は game-icons.net（Lorc、Delapouite ほかの皆さん、CC BY 3.0）のものを、色を変えて使っています。
credit-font = 見出しの書体はしっぽり明朝（Shippori Mincho Project Authors、SIL Open Font License 1.1）です。
about-keys = キーボードでは、Tab で光っているものを順に、矢印キーで卓の上を移動し、Enter で選び、Esc で選び直します。

## A new game

new-game = { $title }の新しい対局
start = 対局を始める
about-person = あなた、またはこの端末での対人戦
about-novice = 覚えたてで、見落としもあります
about-veteran = ひととおり戦えます
about-elite = 先まで読みます
about-master = いちばん深く考えます
about-even = 戦績に合わせて強さが変わります
even-not-apart = 友だちとの対戦では選べません
strength-at = { $below }と同じ
strength-above = { $below }より少し上
strength-between = { $below }と{ $above }の間
strength-under = { $above }より少し下
even-named = { player-even } { $figure }
even-described = { even-named }（{ $words }）
even-on-form = 「互角」の今の強さは { $figure }（{ $words }）です。あなたが勝つと強くなり、負けたり投了したりすると弱くなります。練習対局や途中の対局では変わりません。
even-in-log = この対局のCPUの強さは { $figure }（{ $words }）です。
even-next = 次の「互角」の強さは { $figure }（{ $words }）です。
even-column = 今の強さ
even-in-results = { $figure }（{ $words }）
practice = 練習対局
about-practice = 何手でも戻せます。

## My games

my-games = 対局一覧
newer-games = 新しい対局
older-games = 古い対局
games-unlisted = 保存されていた対局のうち { $count } 件は、壊れているため一覧に出せません。
no-games = まだ対局がありません。
start-one = 対局を始める
versus = {" 対 "}
match-facts = { $players }・{ $steps }手・{ $when }
import = 棋譜を読み込む
ask-import = { $title }の棋譜です（{ $facts }）。{ $standing }
add-to-my-games = 対局一覧に加える
export = 棋譜を保存
delete = 削除
ask-delete = この対局を削除しますか？　元には戻せません。
ask-export = 棋譜には全員の伏せた情報が入ります。いま保存すると、この対局は練習対局になります。
export-as-practice = 練習対局にして保存

## At the table

you = あなた
partner = パートナー
your-turn = あなたの手番
your-response = あなたの対応
response-of = { SEAT($seat) }の対応
you-won = あなたの勝ち
you-lost = あなたの負け
you-lost-to = あなたの負け（{ SEAT($seats) }の勝ち）
thinking = 考え中…
hurry = 早送り
paused = 一時停止中です。
resume = 再開
ask-drop-plan = まだ確定していない移動や配置があります。このまま進むと取り消されます。
choose-target = 金色に光っているものを選びます。
choose-among = 選べること：{ $labels }
looking-back = { $step }手目のあとの局面を見ています。
to-start = 最初へ
step-back = 1手前へ
step-on = 1手先へ
to-present = 現在の局面へ
inspector = 詳細
point-for-card = 駒や札を選ぶと、その働きがここに出ます。
menu = メニュー
sheet-menu = { menu }
sheet-log = { log }
sheet-card = カード
sheet-more = 陣容
read-whole-card = カードの全文を読む
back-to-news = 直前の動きに戻る
replay = 再生
see-rule = ルールを見る
log = 記録
log-earlier = もっと前を表示
sentence-separator = {""}
undo = 一手戻す
ask-undo = あなたの最後の手のあとに、何かが引かれたか、明かされています。そこより前へ戻すと、この対局は練習対局になります。
ask-undo-result = 対局は終わっています。戻すとこの決着は取り消され、練習対局として続きます。すでに数えた戦績は変わりません。
undo-as-practice = 練習対局にして戻す
turn-board = 盤を回す
auto-pass = ほかに手がなければ自動でパス
pass-reactions = 手札にかかわらずリアクションはすべてパス
resign = 投了
ask-resign = { SEAT($seat) }が投了します。よろしいですか？
rematch = 再戦
see-board = 盤面を見る
pass-device = 端末を{ SEAT($seat) }に渡してください。
lift-curtain = 手元を見る
rules-changed = この対局は、以前の版のルールで始まりました。
error-offline = 軍配から応答がありません。対局は保存されています。もう一度起動するか、ほかの人のサーバーなら、しばらく待ってからお試しください。
error-unexpected = 問題が起きたため、何も変更していません。軍配を動かしているターミナルに詳細が出ていることがあります。
