## A hint’s reasons

reason-deployed = It puts an AT on the desk.
reason-approach = It closes on the enemy.
reason-damage = It leaves your side better off in HP.
reason-weapon = It leaves one more AT with a weapon that it can use.
reason-attack = It gives your guns better chances to hit.
reason-safety = It leaves the enemy worse shots from where they stand.
reason-melee = It brings an AT into melee.
reason-odds = It needs { $need }+, and lands on { WHO($target) } { $lands } of the time{ $kill ->
    [0] {""}
   *[other] , destroying it { $kill } of the time
}.{ $others ->
    [0] {""}
    [one] {" "}It also catches one other AT.
   *[other] {" "}It also catches { $others } other ATs.
}
reason-into-melee = It needs { $need }+, and falls on any of the { $among } ATs in the melee.
reason-counter = It draws no reaction, and hits { $lands } of the time{ $kill ->
    [0] {""}
   *[other] , destroying { WHO($target) } { $kill } of the time
}.
reason-dodge = A dodge always avoids the hit.
reason-shield = The shield takes what damage it can, and a counterattack keeps its aim.
reason-break = On { $need }+, it gets clear of the melee.

## What real dice are rolled for

dice-initiative = { NAME($side) }’s initiative
dice-hit = { WHO($at) }’s attack on { WHO($target) }
dice-reaction = { WHO($at) }’s reaction check
dice-damage = the damage to { WHO($at) }
dice-break = { WHO($at) }’s check to break away
dice-into-melee = the shot into the melee ({ WHO($faces) }; roll again on any other face)

## The referee’s hand

subject-at = { WHO($at) }
subject-smoke = Smoke { $number }
subject-dropped = { NAME($item) } on the desk
subject-game = The game
adjust-hp = HP
adjust-place = Place (cm)
adjust-pose = Pose
adjust-withdraw = Withdraw its declared attack
adjust-done = Has had its go
adjust-dashed = Has dashed
adjust-readying = Weapon works from next turn
adjust-attacked = Attacks on it this phase
adjust-used = Weapon used this turn
adjust-held = In hand
adjust-nothing = None
adjust-item-rounds = { NAME($item) }: rounds
adjust-item-magazines = { NAME($item) }: magazines
adjust-item-hp = { NAME($item) }: HP
adjust-add-item = Add an item
adjust-remove-item = Remove an item
adjust-drop-item = Drop an item
adjust-modifiers = Initiative modifier
adjust-tallies = Tally for the next turn
adjust-add-at = Add an AT
adjust-remove = Remove it
adjust-turn = Turn
adjust-side = Side to move
adjust-phase = Start the phase
adjust-add-smoke = Add smoke in the middle
