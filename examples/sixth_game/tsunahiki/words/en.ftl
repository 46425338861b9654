game-title = Tsunahiki
game-blurb = A tug of war with cards. Guess what lies face down, and beat it.
game-credit = Tsunahiki is our own.
name-card = A { $card }
name-rope = The knot is { $rope } toward { seat-0 }, of { $goal }
prompt-lead = Lead a card face down.
prompt-answer = Answer with a card.
choice-card = Play the { $card }
event-lead = { SEAT($seat) } leads a card.
event-lead-secret = { SEAT($seat) } leads a { $card }.
event-pull = { $first } against { $second }: { SEAT($seat) } gains a step.
event-hold = { $first } against { $second }: the rope holds still.
outcome-over-the-line = The knot crossed the line
outcome-spent = The cards ran out
refusal-not-in-hand = You hold no { $card }.
refusal-other-verb = { $verb ->
    [lead] No card has been led yet.
   *[answer] A card has been led, and you must answer it.
}
invalid-cards = A seat has three each of 1 to 6, and a full hand while its deck lasts.
invalid-uneven = Both seats must have spent as many cards.
invalid-no-lead = An answer is due exactly when the other seat has led a card.
odds-gain = Gains a step
balance-section-numbers = Cards
pack-label-steps = Steps
pack-key-steps = How far the rope moves for a pull and for a trip.

## The coach

reason-rope = This gains a step.
reason-strength = This keeps your stronger cards.
adjust-rope = Steps toward { seat-0 }
adjust-goal = Steps to win
adjust-trips = A 1 trips a 6
adjust-to_act = Who leads
lesson-leading = Leading
lesson-leading-1 = Touch a card to lay it face down.
lesson-leading-done = Your opponent must now guess.
lesson-answering = Answering
lesson-answering-1 = The hidden card is a 3. Beat it.
lesson-answering-done = The higher card gains a step.
lesson-holding = Holding
lesson-holding-1 = You cannot beat the hidden 3, so match it.
lesson-holding-done = Equal cards move nothing.
lesson-tripping = Tripping
lesson-tripping-1 = The hidden card is a 6. Only one card beats it.
lesson-tripping-done = A 1 trips a 6.
lesson-winning = Winning
lesson-winning-1 = One more step wins. Beat the hidden 4.
lesson-winning-done = Five steps take the knot over your line.
diagram-end = One step from victory.
diagram-hand = A hand of three.
diagram-turns = A card has been led.
diagram-pull = A 1 has tripped a 6.
