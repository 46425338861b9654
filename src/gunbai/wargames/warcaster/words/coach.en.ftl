## Hints

order-charge = Charge { actor }
order-clear = Clear Arc from { actor }
order-cypher = { NAME($card) } on { actor }
order-fury = { NAME($card) } at { target }, through { $actor }
order-activate = Activate { actor }
order-move = Move { actor } to the mark ({ $inches }″)
order-attack = { $actor }: { weapon } at { target }
order-spike = Spike { NAME($spike) } with { $actor }
order-deploy = Deploy { actor } at the mark
order-deploy-with = Deploy { actor } with { $others } at the mark
order-recall = Recall { actor }
order-gate = A gate with { $arc } Arc at the mark
order-place = Place { actor } at the mark
order-discard = Discard { NAME($card) }
reason-odds = It hits { $hit } of the time, and destroys its target { $kill } of the time.
reason-points = It scores points.
reason-held = It secures an objective, or denies one to the enemy.
reason-approach = It brings your forces closer to the objectives.
reason-material = It leaves you better off in forces on the table.
reason-charge = It puts Arc on a unit, which adds a power die to its attacks.
reason-gates = It readies a gate for your reserves.
reason-cover = More of your models have cover from their nearest enemy.
reason-boons = It strengthens one of your units.
reason-afflictions = It leaves you better off in continuous effects.

## Real dice

action-dice = { $roll } (action dice)
power-dice = { $roll } (power dice)
attack-roll = { actor }’s attack
defence-roll = { actor }’s defence
damage-roll = damage to { actor }
corrosion-roll = { actor }’s { name-corrosion }
fire-roll = { actor }’s { name-fire }
lock_down-roll = { actor }’s { name-lock_down }
system_failure-roll = { actor }’s { name-system_failure }
tune_up-roll = { actor }’s { name-tune_up }

## The referee’s hand

hand-of = { SEAT($seat) }’s cyphers
adjust-turn = The turn
adjust-to-act = Side to act
adjust-turns-played = Turns played, by both sides
adjust-phase = Phase
adjust-phase-charge = Charge
adjust-phase-first_cypher = First cypher
adjust-phase-activate = Activation
adjust-phase-second_cypher = Second cypher
adjust-phase-deploy = Deployment
adjust-phase-gate = Gate
adjust-phase-discard = Discard and draw
adjust-score = Points
adjust-hand = In hand
adjust-deck = In the deck
adjust-discards = Discarded
adjust-place = Place (inches)
adjust-damage = Damage
adjust-remove = Take it off the table
adjust-arc = Arc
adjust-token = Activation token
adjust-modifier = Modifier to { NAME($stat) }
adjust-bring = Bring on { actor }
adjust-attach = Attach { actor } to
about-modifier = From the referee, until the round ends
name-spd_up = { name-spd } +1
name-spd_down = { name-spd } −1
name-mat_up = { name-mat } +1
name-mat_down = { name-mat } −1
name-rat_up = { name-rat } +1
name-rat_down = { name-rat } −1
name-def_up = { name-def } +1
name-def_down = { name-def } −1
name-arm_up = { name-arm } +1
name-arm_down = { name-arm } −1
name-foc_up = { name-foc } +1
name-foc_down = { name-foc } −1
name-pow_up = { name-pow } +1
name-pow_down = { name-pow } −1
name-rng_up = { name-rng } +1
name-rng_down = { name-rng } −1
name-dice_up = { name-dice } +1
name-dice_down = { name-dice } −1
