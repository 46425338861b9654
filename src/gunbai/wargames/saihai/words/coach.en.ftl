## Hints

reason-material = It leaves your army better off against theirs.
reason-strength = It strengthens your pieces, or hampers theirs.
reason-advance = It leaves your army further forward.
reason-siege = It closes in on the enemy king.
reason-kings = It leaves your king better off against theirs.
reason-forts = It gains a fort.
reason-strongholds = It gains ground in the fight for the strongholds.
reason-approach = It brings you closer to a stronghold.
reason-hand = It leaves your hand better off against theirs.
reason-traps = It lays a trap for the enemy’s next turns.

## The referee’s hand

adjust-turn = The turn
adjust-to-act = Side to move
adjust-actions = Actions left
adjust-round = Round
adjust-truce_rounds = Last round of the truce
adjust-add-hand = Add to the hand
adjust-take-hand = Take from the hand
adjust-add-deck = Add to the deck
adjust-take-deck = Take from the deck
adjust-add-traps = Lay a trap
adjust-take-traps = Lift a trap
adjust-add-discard = Add to the discards
adjust-take-discard = Take from the discards
adjust-streak = Turns begun on all three strongholds
adjust-piece = { SEAT($seat) } { NAME($piece) } on { $at }
adjust-square = Square
adjust-kind = Piece
adjust-seat = Side
adjust-remove = Take it off the board
adjust-trait = Trait
adjust-none = None
adjust-hp = HP
adjust-extra_hp = Added maximum HP
adjust-extra_attack = Added attack
adjust-might = Added attack this turn
adjust-stride = Added move this turn
adjust-shield = Shield
adjust-ward = Warded
adjust-poison = Turns of poison
adjust-acted = Has acted
adjust-bound = Bound
adjust-furious = Moves again if it takes
adjust-guarding = Guarding
adjust-summon = Add for { SEAT($seat) }
