verbatim = { $text }

## Lessons

learn = 遊び方を学ぶ
lessons-of = { $title }の遊び方
about-lessons = 本物の盤で進める短いレッスンです。10分ほどで最初の対局に挑めます。
lesson-finished = 修了
lesson-progress = { $stage } / { $stages }
lesson-missed = うまくいきませんでした。
all-lessons = レッスン一覧
next-lesson = 次のレッスン
first-game = 最初の対局へ
show-me = お手本を見る
lesson-restart = やり直す
try-again = やり直す
error-not-this-lesson = ルール上は指せますが、このレッスンでは別のことをしてみましょう。
lesson-wrong-touch = { $wrong }{ $next }
lesson-not-asked-for = ここでは、それは使いません。
lesson-does-nothing = それに触れても、ここでは何も起きません。
lesson-follow-marks = 番号の印の順に触れましょう（{ $label }）。
lesson-touch-lit = 光っているものに触れましょう。
lesson-start-again = 今回はここまでです。「{ try-again }」を押しましょう。
lesson-is-over = このレッスンは完了しました。もう指す手はありません。

## Rules

search-rules = ルールを検索
no-rule-found = その言葉を含むルールはありません。

## Hints

hint = ヒント
more-hint = もっと
hints = ヒント
hints-note = 見えている情報だけから見積もった勝率です。
play-this = これを指す
ask-hints = 対人戦ではヒントは使えません。使えるようにすることに全員が同意しますか？
ask-hints-by-link = 対人戦ではヒントは使えません。次のリンクで、ヒントを使いたいと相手に伝えられます。
all-agree = 全員が同意した
want-hints = ヒントを希望する
notice-hints-wanted = 相手がヒントの使用を希望しています。同意するなら「ヒント」を押してください。
proposal-hints = { SEAT($seat) }がヒントの使用を求めています。
event-agreed-hints = 全員がヒントの使用に同意しました。
error-hints-not-agreed = 対人戦では、全員が同意しないかぎりヒントは使えません。
reason-likely = よほど不運でなければ、{ $claim }
reason-lucky = 運がよければ、{ $claim }
reason-later = この手だけではまだですが、下の手順まで進めると、{ $claim }
reason-later-lucky = 運よく下の手順まで進めば、{ $claim }
reason-wins = 勝ちが決まります。
reason-parries = 並の手では負けそうですが、この手なら望みが残ります。
reason-holds = すぐ目に見える得はありませんが、先まで読むと有望です。
hint-line = 続く手順：{ $moves }
reason-book = 自己対局で最も成績がよかった選択です。

## Replay and review

replay-position = 対局の進行位置
autoplay = 自動再生
pause = 一時停止
seen-by = 視点
view-of = { SEAT($seat) }の視点
view-of-spectator = 観戦者の視点
everything-shown = すべて公開
play-on = ここから指す
ask-play-on = 進行中の対局をさかのぼって指すと先の展開がわかってしまうため、この対局は練習対局になります。
as-practice = 練習対局にする
review = 感想戦
review-of = 検討する側
reviewing = 対局を振り返っています…
review-stopped = 中断しました。ここまでの結果です。
resume = 再開
chances-graph = 勝率の推移
chance-at = { $step }手目のあと：{ $chance }
luck = 運
luck-total = 出目と引きの運：合計 { $points } ポイント
costliest = 損の大きかった手
no-mistakes = 大きく損をした手はありません。
mistake-step = { $step }手目
mistake-played = 実戦：{ $label }
mistake-better = 改善案：{ $label }
review-note = どの手も、その時点で本人が知りえた情報だけで評価しています。
error-review-too-soon = 隠れた情報が見えてしまうため、終局後か練習対局でだけ使えます。

## The referee’s hand

referee = 審判
referee-help = 駒に触れるか一覧から選んで変更します。変更はすべて記録に残ります。
referee-prompt = 変更中です。対局に戻るには審判の欄を閉じてください。
referee-subject = 変更する対象
from-west = 西端から
from-south = 南端から
how-to-put = ドラッグするか、卓をタップするか、測った長さを入力します。
choose-one = 選択…
ask-referee = 審判は何でも変更できます。全員が同意しますか？　この対局は戦績に入りません。
ask-referee-practice = 審判は何でも変更できるため、この対局は練習対局になります。
proposal-referee = { SEAT($seat) }が、審判として盤面を変更できるようにしたいと求めています。
event-agreed-referee = 全員が審判による変更に同意しました。
event-adjusted = 審判（{ SEAT($seat) }）が{ $subject }を変更：{ $form ->
    [deed] { $label }
   *[value] { $label } → { $value }
}。
event-adjusted-hidden = 審判（{ SEAT($seat) }）が非公開の情報を変更しました。
event-adjusted-hidden-secret = { event-adjusted }
event-set-up = 審判（{ SEAT($seat) }）が新しい局面を並べました。
event-dice-typed = 実際のダイス（{ $purpose }）：{ $shown }。
flag-on = あり
flag-off = なし
real-dice = 実際のダイスを振る
dice-wanted = { $purpose }：{ $count }個振って、それぞれの出目を入力してください。
dice-clear = 消す
dice-done = 決定
save-position = 局面を保存
load-position = 局面を読み込む
error-referee-not-agreed = 審判による変更は、練習対局か、全員が同意したときだけ使えます。
error-no-referee-by-link = 合言葉対戦では審判による変更はできません。
error-practice-only = 練習対局でだけできます。

## Results

results = 戦績
results-note = 勝ち – 引き分け – 負け。練習対局と、1台の端末での対人戦は含みません。
game-column = ゲーム
