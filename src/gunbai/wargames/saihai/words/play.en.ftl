outcome-king = The king has fallen
outcome-strongholds = All three strongholds were held
outcome-judged_strongholds = Judged on strongholds after round 150
outcome-judged_army = Judged on the armies’ worth after round 150
outcome-judged_king = Judged on the kings’ HP after round 150
outcome-judged_even = Level on every count after round 150

## What is being asked

prompt-act = { $actions ->
         [one] Move a piece or play a card.
        *[other] Move a piece or play a card ({ $actions } actions left).
    }
prompt-pursue = The piece that took may move once more.
prompt-finish = Play more cards, or end the turn.
ask-piece = Choose a framed square for the { NAME($piece) }.
ask-use = Use { NAME($name) }?
ask-target = { NAME($name) }: choose { $aim ->
         [friend] a friend framed in gold
         [enemy] an enemy framed in red
        *[square] a square framed in blue
    }.
ask-recall = { NAME($name) }: choose a friend, then where it goes.

choice-move = { NAME($piece) } { $at } → { $to }
choice-attack = { NAME($piece) } { $at } attacks { $to }
choice-shoot = { NAME($piece) } { $at } shoots at { $to }
choice-guard = { NAME($piece) } { $at } guards
choice-use-at = { NAME($name) } ({ $at })
choice-use = { NAME($name) }
choice-end = End turn
button-guard = Guard
button-cast = Cast its spell
button-trait = Use its trait
button-play = Play this card
button-end = End turn

## What happened

event-round = Round { $round }
event-turn = { SEAT($seat) }’s turn.
event-all-strongholds = { SEAT($seat) } holds all three strongholds, and wins by holding them one turn more.
event-draw = { SEAT($seat) } draws a card.
event-draw-secret = { SEAT($seat) } draws { NAME($card) }.
event-reshuffle = { SEAT($seat) } shuffles the discards into a new deck.
event-card = { SEAT($seat) } plays { NAME($card) }.
event-cancelled = { SEAT($seat) }’s { NAME($card) } comes to nothing.
event-discard = { SEAT($seat) } has to discard { NAME($card) }.
event-hasten = { SEAT($seat) } gains { $amount ->
         [one] an action
        *[other] { $amount } actions
    }.
event-trap = { SEAT($seat) } lays a card face down.
event-trap-secret = { SEAT($seat) } lays { NAME($card) } face down.
event-sprung = { SEAT($seat) }’s { NAME($card) } springs!
event-unsprung = No trap springs.
event-crumbled = { SEAT($seat) }’s { NAME($card) } crumbles unused.
event-move = { SEAT($seat) }’s { NAME($piece) } moves from { $at } to { $to }.
event-attack = { SEAT($seat) }’s { NAME($piece) } on { $at } attacks the { NAME($target) } on { $to }.
event-shoot = { SEAT($seat) }’s { NAME($piece) } on { $at } shoots at the { NAME($target) } on { $to }.
event-swap = { SEAT($seat) }’s { NAME($piece) } on { $at } changes places with the { NAME($target) } on { $to }.
event-guard = { SEAT($seat) }’s { NAME($piece) } on { $at } guards.
event-cast = { SEAT($seat) }’s { NAME($piece) } on { $at } casts { NAME($name) }.
event-trait = { SEAT($seat) }’s { NAME($piece) } on { $at } uses its trait, { NAME($name) }.
event-taken = { SEAT($seat) }’s { NAME($piece) } on { $at } falls.
event-wounded = { SEAT($seat) }’s { NAME($piece) } on { $at } loses { $amount } HP.
event-absorbed = The shield of the { NAME($piece) } on { $at } absorbs { $amount }.
event-unhurt = The { NAME($piece) } on { $at } is unhurt.
event-warded = A ward saves the { NAME($piece) } on { $at }.
event-fort = The { NAME($piece) } on { $at } comes under the fort’s fire.
event-sickens = Poison works on the { NAME($piece) } on { $at }.
event-promote = The { NAME($piece) } on { $at } becomes a { NAME($name) }.
event-summon = { SEAT($seat) } summons a { NAME($piece) } on { $at }.
event-turn-coat = { SEAT($seat) }’s { NAME($piece) } on { $at } changes sides.
event-fence = { SEAT($seat) } raises a fence on { $at }.
event-lengthen-less = The { NAME($piece) } on { $at } moves { $amount } less far until its turn ends.
event-embolden-less = The { NAME($piece) } on { $at } has attack −{ $amount } until its turn ends.
event-sharpen-less = The { NAME($piece) } on { $at } loses { $amount } attack.
event-toughen-less = The { NAME($piece) } on { $at } loses { $amount } maximum HP.
event-lengthen = The { NAME($piece) } on { $at } can move { $amount } further.
event-enrage = The { NAME($piece) } on { $at } will move again if it takes.
event-embolden = The { NAME($piece) } on { $at } has attack +{ $amount } this turn.
event-sharpen = The { NAME($piece) } on { $at } gains attack +{ $amount }.
event-toughen = The { NAME($piece) } on { $at } gains maximum HP +{ $amount }.
event-heal = The { NAME($piece) } on { $at } is healed.
event-shield = The { NAME($piece) } on { $at } has a shield of { $amount }.
event-poison = { SEAT($seat) }’s { NAME($piece) } on { $at } is poisoned.
event-bind = { SEAT($seat) }’s { NAME($piece) } on { $at } is bound.
event-ward = The { NAME($piece) } on { $at } is warded.
event-lapsed = The ward on the { NAME($piece) } on { $at } lapses.
event-cleanse = The { NAME($piece) } on { $at } is freed of poison and binding.

## Refusals

refusal-not-yours = You have no piece on { $at }.
refusal-no-action = You have no action left this turn.
refusal-acted = This { NAME($piece) } cannot act again this turn.
refusal-pursuit = A second move can only be a move or an attack.
refusal-bound = This { NAME($piece) } is bound.
refusal-no-trait = This { NAME($piece) } has no trait to use.
refusal-no-spell = A { NAME($piece) } has no spell.
refusal-no-guarding = There is no guarding under the one-hit rules.
refusal-occupied = There is a piece on { $at }.
refusal-no-enemy = There is no enemy on { $at }.
refusal-truce = A king cannot be attacked in the first { $rounds } rounds.
refusal-river = Nothing can stand in a river.
refusal-fenced = The enemy’s fence is in the way.
refusal-swamp = A piece in a swamp moves only one square.
refusal-blocked = The way to { $at } is blocked.
refusal-out-of-reach = This { NAME($piece) } cannot reach { $at }.
refusal-not-in-hand = { NAME($card) } is not in your hand.
refusal-trap-limit = You can have only { $limit } traps at a time.
refusal-needs-target = { NAME($name) } needs a target.
refusal-too-many-targets = { NAME($name) } does not take that many targets.
refusal-no-effect = { NAME($name) } would do nothing here.
refusal-wrong-target = { NAME($name) } needs { $aim ->
         [friend] a friend that it can affect
         [enemy] an enemy that it can affect
        *[square] an empty square
    }, and { $at } is not one.
refusal-out-of-range = { $at } is out of range for { NAME($name) }.
refusal-outside-camp = { $at } is not in your camp.
refusal-recall = { NAME($name) } takes a friend from beyond your three ranks back to an empty square of your camp.

## Faults in armies, decks and positions

invalid-no-leap = A jump must leave its square.
invalid-king-centre = The king stands in the centre of the back row, and only there.
invalid-pawn-behind = The nine pawns fill the front row, and there are no more.
invalid-over-budget = The army costs { $cost }, and may cost { $budget } at most.
invalid-no-bearer = There is no piece on “{ $at }” to bear the trait.
invalid-copies = A deck may hold { $limit } of { NAME($card) }, not { $copies }.
invalid-deck-size = The deck has { $size } cards, and needs exactly { $needed }.
invalid-square = “{ $value }” is not a square from a1 to i9.
invalid-fence = A fence stands only on an empty square that is not a stronghold.
invalid-in-river = Nothing can stand in a river.
invalid-kings = { SEAT($seat) } has { $count } kings, and needs exactly one.
invalid-poisoned-king = A king cannot be poisoned.
invalid-hp-only = This exists only under the HP rules.
invalid-not-to-act = This is not the seat to act.
invalid-not-hidden = There are not that many of { NAME($card) } in the hand, deck and traps.
invalid-too-many-cards = There are { $count } cards, and a seat may have { $most } at most.
