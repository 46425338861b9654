verbatim = { $text }

## Lessons

learn = Learn to play
lessons-of = Learn { $title }
about-lessons = Short lessons on the real board. In ten minutes you will be ready for a first game.
lesson-finished = Done
lesson-progress = { $stage } of { $stages }
lesson-missed = That did not do it.
all-lessons = All lessons
next-lesson = Next lesson
first-game = Play a first game
show-me = Show me
lesson-restart = Start over
try-again = Try it again
error-not-this-lesson = The rules allow that, but this lesson asks for something else.
lesson-wrong-touch = { $wrong } { $next }
lesson-not-asked-for = This step does not need that.
lesson-does-nothing = That does nothing here.
lesson-follow-marks = Follow the numbered marks: { $label }.
lesson-touch-lit = Touch something that is lit.
lesson-start-again = This try is over. Press “{ try-again }”.
lesson-is-over = This lesson is done, so there is nothing more to play.

## Rules

search-rules = Search the rules
no-rule-found = No rule has those words.

## Hints

hint = Hint
more-hint = More
hints = Hints
hints-note = Chances of winning, judged only from what you can see.
play-this = Play it
ask-hints = Hints are off between people. Does everyone agree to turn them on?
ask-hints-by-link = Hints are off between people. Your next link can tell your friend that you would like them.
all-agree = We all agree
want-hints = I would like hints
notice-hints-wanted = Your friend would like to allow hints. Press Hint if you agree.
proposal-hints = { SEAT($seat) } asks to allow hints.
event-agreed-hints = Everyone agrees to allow hints.
error-hints-not-agreed = Hints are off between people unless all agree.
reason-likely = Barring bad luck: { $claim }
reason-lucky = If luck allows: { $claim }
reason-later = Not yet, but after the line below: { $claim }
reason-later-lucky = If luck allows the line below: { $claim }
reason-wins = It wins the game.
reason-parries = Ordinary choices look lost here, and this one does not.
reason-holds = Little shows at once, but it is among the best when played on.
hint-line = Then: { $moves }
reason-book = This has done best in self-play.

## Replay and review

replay-position = Point in the game
autoplay = Play it through
pause = Pause
seen-by = Seen by
view-of = As { SEAT($seat) } saw it
view-of-spectator = As a spectator saw it
everything-shown = Everything shown
play-on = Play on from here
ask-play-on = Going back into a live game shows what was to come, so this makes it a practice game.
as-practice = Make it practice
review = Review
review-of = Whose play
reviewing = Going over the game…
review-stopped = Stopped. This is as far as it got.
resume = Go on
chances-graph = Your chance of winning through the game
chance-at = After action { $step }: { $chance }
luck = Luck
luck-total = Points of chance won by dice and draws: { $points }
costliest = The decisions that cost most
no-mistakes = No decision cost much.
mistake-step = Action { $step }
mistake-played = Played: { $label }
mistake-better = Better: { $label }
review-note = Each decision is judged on what its player knew at the time.
error-review-too-soon = That would show secrets, so it waits for the game’s end or a practice game.

## The referee’s hand

referee = Referee
referee-help = Touch a piece or pick from the list, then change it. Each change shows in the log.
referee-prompt = You are adjusting. Close the referee’s panel to play on.
referee-subject = What to adjust
from-west = From the west edge
from-south = From the south edge
how-to-put = Drag it, tap the table, or type what the tape says.
choose-one = Choose…
ask-referee = The referee can change anything. Does everyone agree? The game will not count among your results.
ask-referee-practice = The referee can change anything, so this makes the game a practice game.
proposal-referee = { SEAT($seat) } asks to let players adjust the game as referees.
event-agreed-referee = Everyone agrees to allow the referee’s hand.
event-adjusted = { SEAT($seat) }, as referee, adjusts { $subject }: { $form ->
    [deed] { $label }
   *[value] { $label } → { $value }
}.
event-adjusted-hidden = { SEAT($seat) }, as referee, adjusts something hidden.
event-adjusted-hidden-secret = { event-adjusted }
event-set-up = { SEAT($seat) }, as referee, sets up a new position.
event-dice-typed = Real dice for { $purpose }: { $shown }.
flag-on = yes
flag-off = no
real-dice = We roll real dice
dice-wanted = Roll { $count } for { $purpose }, and enter what each shows.
dice-clear = Clear
dice-done = Enter
save-position = Save the position
load-position = Load a position
error-referee-not-agreed = The referee’s hand is for practice games, or when all agree.
error-no-referee-by-link = A game by link has no referee.
error-practice-only = That can be done only in a practice game.

## Results

results = Results
results-note = Won – drawn – lost. Practice games and games on one device do not count.
game-column = Game
