## What is asked

prompt-deploy = Deploy your ATs within 10 cm of your edge.
prompt-move = Walk or roller-dash with each of your ATs.
prompt-aim = Declare each AT’s shot, or handle its items.
prompt-fire = As leader, choose which shot is resolved next.
prompt-close = Declare each AT’s melee attack.
prompt-strike = As leader, choose which melee attack is resolved next.
prompt-break = An AT in melee may try to break away, on 4+.
prompt-evade = { WHO($by) } has hit { WHO($at) }, which can react.
prompt-counter = { WHO($at) } may counterattack { WHO($by) }.
prompt-counter_after_dodge = { WHO($at) } has dodged, and may counterattack { WHO($by) } at −1.
button-deploy-all = Deploy for me
button-end-move = End movement
button-end-aim = End declarations
button-end-close = End declarations
button-end-break = Stay in melee
button-resolve-all = Resolve in order
button-dodge = Dodge on the spot
button-shield = Raise the shield
button-endure = Take the hit
button-no-counter = Do not counter
choice-deploy = { WHO($at) } · Deploy { $cm } cm along the edge
choice-walk = { WHO($at) } · { $cm ->
    [0] Stay
   *[other] Walk { $cm } cm towards { $hour } o’clock
}{ $pose ->
    [kneel] {" "}and kneel
    [prone] {" "}and lie prone
   *[stand] {""}
}
choice-dash = { WHO($at) } · Dash { $cm } cm towards { $hour } o’clock
choice-dodge = Dodge { $cm } cm towards { $hour } o’clock
choice-break = { WHO($at) } · Break away { $cm } cm towards { $hour } o’clock
choice-smoke = { WHO($at) } · Lay smoke { $cm } cm towards { $hour } o’clock
choice-drop = { WHO($at) } · Drop: { NAME($item) }
choice-swap = { WHO($at) } · Swap to: { NAME($item) }
choice-reload = { WHO($at) } · Reload: { NAME($item) }
choice-take = { WHO($at) } · Pick up: { NAME($item) }
choice-give = { WHO($at) } · Hand to { WHO($target) }: { NAME($item) }
choice-fire = { WHO($at) } · { NAME($weapon) } at { WHO($target) }{ $swing ->
    [left] , swung left
    [right] , swung right
   *[none] {""}
}
choice-strike = { WHO($at) } · { NAME($weapon) } at { WHO($target) }
choice-resolve = { WHO($at) } · Resolve
choice-counter = Counter: { NAME($weapon) }
choice-throw-down = Throw down the { NAME($item) } and punch

## The log

event-round = Turn { $turn }
event-initiative = { NAME($side) }’s leader rolls { $roll }{ $modifier ->
    [none] {""}
   *[other] { $modifier } = { $total }
} for initiative.
event-order = Order of play: { NAME($sides) }.
event-deploy = { WHO($at) } deploys{ $pose ->
    [kneel] , kneeling
    [prone] , prone
   *[stand] {""}
}.
event-walk = { WHO($at) } walks { $cm } cm.
event-dash = { WHO($at) } roller-dashes { $cm } cm.
event-dodge = { WHO($at) } dodges{ $cm ->
    [0] {""}
   *[other] {" "}{ $cm } cm
}.
event-break = It moves { $cm } cm clear.
event-pose = { WHO($at) } { $pose ->
    [kneel] kneels
    [prone] lies prone
   *[stand] stands up
}.
event-break-check = { WHO($at) } rolls { $roll } to break away ({ $need }+) and { $result ->
    [passed] succeeds
   *[failed] fails
}.
event-break-check-brief = { WHO($at) } { $result ->
    [passed] breaks away
   *[failed] fails to break away
}.
event-melee-starts = { WHO($at) } is in melee with { WHO($target) }.
event-melee-ends = The melee between { WHO($at) } and { WHO($target) } ends.
event-drop = { WHO($at) } throws down its { NAME($item) }.
event-swap = { WHO($at) } swaps to its { NAME($item) }.
event-reload = { WHO($at) } reloads its { NAME($item) }.
event-take = { WHO($at) } picks up the { NAME($item) }.
event-give = { WHO($at) } hands its { NAME($item) } to { WHO($target) }.
event-declare-fire = { WHO($at) } aims its { NAME($weapon) } at { WHO($target) }.
event-declare-strike = { WHO($at) } turns its { NAME($weapon) } on { WHO($target) }.
event-declare-smoke = { WHO($at) } readies smoke.
event-wasted = { WHO($at) } uses its { NAME($weapon) } as declared, in vain: { $why ->
    [target-gone] the target has already fallen
    [out-of-range] the target is out of range
    [out-of-reach] the target is out of reach
    [full-cover] the target is in full cover
    [behind-smoke] smoke is in the way
   *[other] a melee is in the way
}.
event-smoke = { WHO($at) } lays smoke.
event-smoke-clears = The smoke clears.
event-into-melee = { WHO($at) } fires into the melee, and the shot goes towards { WHO($target) }.
event-hit = { WHO($at) } hits { WHO($target) } with its { NAME($weapon) } ({ $roll }, needing { $need }).
event-hit-brief = { WHO($at) } hits { WHO($target) } with its { NAME($weapon) }.
event-miss = { WHO($at) } misses { WHO($target) } with its { NAME($weapon) } ({ $roll }, needing { $need }).
event-miss-brief = { WHO($at) } misses { WHO($target) } with its { NAME($weapon) }.
event-reaction = { WHO($at) } { $result ->
    [passed] reacts
   *[failed] fails to react
} ({ $roll }, needing { $need }).
event-counter = { WHO($at) } counterattacks.
event-shield = { WHO($at) }’s shield takes { $points } damage{ $left ->
    [0] {" "}and breaks
   *[other] {""}
}.
event-damage = { WHO($at) } takes { $points } damage (rolling { $roll }), leaving { $left } HP.
event-damage-brief = { WHO($at) } takes { $points } damage, leaving { $left } HP.
event-destroyed = { WHO($at) } is destroyed.
event-resign = { SEAT($seat) } resigns for the side.
outcome-last-standing = One side is left on the desk
outcome-held-out = The defender held out
outcome-time = On the share of HP left at the turn limit
outcome-level = Level at the turn limit

## Refusals

refusal-not-now = That cannot be done at this point in the turn.
refusal-combat-phase-only = Items are swapped, reloaded, picked up and handed over only as your combat phase’s actions are declared.
refusal-no-such-at = There is no AT “{ $name }”.
refusal-no-such-item = There is no item “{ $name }” there.
refusal-not-in-hand = The AT has no weapon “{ $name }” in its hand.
refusal-no-smoke = The AT holds nothing that lays smoke.
refusal-pose-on-foot = A pose is chosen only at deployment or after walking.
refusal-not-yours = That AT is another player’s.
refusal-had-its-go = That AT has had its go in this phase.
refusal-destroyed = That AT has been destroyed.
refusal-target-gone = The target has been destroyed.
refusal-outside-strip = Deploy within 10 cm of your own edge.
refusal-off-desk = That is off the desk.
refusal-enemy-in-the-way = An enemy is in the way.
refusal-no-room = There is no room to stand there.
refusal-too-far = That is farther than the AT can go.
refusal-dash-on-bad-ground = A roller dash cannot touch bad ground.
refusal-dash-not-level = A roller dash cannot climb or drop.
refusal-through-zone = One move cannot both enter and leave a zone of control.
refusal-dash-in-melee = An AT in melee can only walk.
refusal-walk-out-of-melee = An AT in melee must stay in it. It can try to break away after the melee attacks.
refusal-in-melee = That cannot be done in melee.
refusal-friendly-target = The target must be an enemy.
refusal-not-a-gun = That weapon cannot be fired at an AT.
refusal-cannot-swap = Swap to a weapon that is not already in hand.
refusal-not-ready = That item works from the next turn.
refusal-beyond-arms-length = That is more than 10 cm away.
refusal-no-room-for-item = An AT carries up to eight items, and wears only one of each kind.
refusal-cannot-receive = An item can be handed only to a friend who is not in melee.
refusal-no-ammunition = The weapon is empty.
refusal-not-empty = Only an empty weapon in hand can be reloaded.
refusal-no-magazine = There is no spare magazine.
refusal-one-weapon = The AT has used another weapon this turn.
refusal-not-declared = That AT has no attack waiting.
refusal-out-of-range = That is beyond the weapon’s maximum range.
refusal-full-cover = The target is in full cover.
refusal-swing = Spread fire, and no other, is swung left or right.
refusal-behind-smoke = Smoke blocks the line of sight.
refusal-through-melee = Direct fire cannot pass through a melee.
refusal-melee-and-outsiders = Spread and blast cannot cover a melee and outsiders together.
refusal-not-for-melee = That weapon cannot be used in melee.
refusal-not-in-melee = That needs an enemy in melee with the AT.
refusal-out-of-reach = The enemy is out of that weapon’s reach.
refusal-prone-dodge = A prone AT cannot dodge.
refusal-no-shield = The AT has no shield that it can use.
refusal-nobody-to-counter = There is no enemy to counterattack.
refusal-cannot-counter = That weapon cannot counter this attack.
refusal-has-a-weapon = The weapon in hand can counter, so it is not thrown down.
refusal-break-too-short = Breaking away must end clear of the melee.

## Faults in options, positions and files

invalid-off-desk = This is off the desk.
invalid-flat = Cloth and paper have no height, and everything else must have one.
invalid-solid-cost = Only cloth and paper have a movement cost.
invalid-idle-item = This new item does nothing. Give it weapons, hp, armour, walk or dash.
invalid-idle-weapon = This weapon cannot attack. Give it a kind of fire, or a reach.
invalid-worn-twice = An AT can wear only one of these.
invalid-no-such-side = Side { $side } is not playing.
invalid-players-listed = This cannot be given together with a list of players.
invalid-sides = There must be at least two sides, filled in order with none left empty: Indigo (0), Cinnabar, Pine, Wisteria.
invalid-squad-size = This player must bring exactly { $count }.
invalid-leaders = { NAME($side) } has more than one leader.
invalid-too-many-ats = { NAME($side) } has more than { $most } ATs.
invalid-no-room-to-deploy = There is not room for { NAME($side) } to deploy along its edge.
invalid-order = This must list sides that are playing, each once, and all of them during deployment.
invalid-not-in-play = That AT is not on the desk.
invalid-friendly-foe = An AT cannot be in melee with its own side.
invalid-held = This must be the place of a weapon in the AT’s gear, or -1.
invalid-attack = This attack cannot have been declared here.
invalid-wrong-file = This file does not hold { $kind ->
    [field] a field
   *[at] an AT
}.
checked-at = AT “{ $name }”: { NAME($profile) }, with { NAME($items) }
checked-field = Field “{ $name }”: { $width } × { $depth } cm, pieces: { $pieces }
