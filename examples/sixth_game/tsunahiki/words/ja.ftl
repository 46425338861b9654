game-title = 綱引き
game-blurb = カードで引き合う綱引き。伏せられた札を読んで、上回りましょう。
game-credit = 綱引きは軍配の独自のゲームです。
name-card = { $card }の札
name-rope = 結び目は{ seat-0 }側へ{ $rope }歩（{ $goal }歩で決着）
prompt-lead = 札を1枚伏せてください。
prompt-answer = 札を1枚出して応じてください。
choice-card = { $card }を出す
event-lead = { SEAT($seat) }が札を伏せました。
event-lead-secret = { SEAT($seat) }が{ $card }を伏せました。
event-pull = { $first }対{ $second }。{ SEAT($seat) }が1歩引きました。
event-hold = { $first }対{ $second }。綱は動きません。
outcome-over-the-line = 結び目が線を越えました
outcome-spent = 札が尽きました
refusal-not-in-hand = { $card }の札は手札にありません。
refusal-other-verb = { $verb ->
    [lead] まだ札が伏せられていません。
   *[answer] 伏せられた札に応じてください。
}
invalid-cards = 各席は1から6の札を3枚ずつ持ち、山札がある間は手札が満たされています。
invalid-uneven = 使った札の枚数は両席で同じでなければなりません。
invalid-no-lead = 応じる番は、相手が札を伏せているときに限ります。
odds-gain = 一歩引き寄せる
balance-section-numbers = 札
pack-label-steps = 歩数
pack-key-steps = 勝ち方（pull と trip）ごとの、綱が動く歩数。

## The coach

reason-rope = 1歩引けます。
reason-strength = 強い札を残せます。
adjust-rope = { seat-0 }側への歩数
adjust-goal = 勝ちまでの歩数
adjust-trips = 1が6に勝つ
adjust-to_act = 伏せる側
lesson-leading = 伏せる
lesson-leading-1 = 札に触れて、伏せて出しましょう。
lesson-leading-done = 相手はこの札を読まなければなりません。
lesson-answering = 応じる
lesson-answering-1 = 伏せ札は3です。上回りましょう。
lesson-answering-done = 大きい札が1歩引きます。
lesson-holding = こらえる
lesson-holding-1 = 伏せ札の3には勝てません。同じ数を出しましょう。
lesson-holding-done = 同じ数なら綱は動きません。
lesson-tripping = 足をすくう
lesson-tripping-1 = 伏せ札は6です。勝てる札は1枚だけです。
lesson-tripping-done = 1は6の足をすくいます。
lesson-winning = 勝つ
lesson-winning-1 = あと1歩で勝ちです。伏せ札の4を上回りましょう。
lesson-winning-done = 5歩引けば、結び目が自分の線を越えます。
diagram-end = 勝ちまであと1歩。
diagram-hand = 手札は3枚。
diagram-turns = 札が伏せられたところ。
diagram-pull = 1が6の足をすくったところ。
