## How a model, unit or weapon is named. An imported one bears its owner's text

actor = { WHO($actor, actor-name) }
actor-name = { $actor_id ->
        [custom] { OR($actor_name, nameless-unit) }
       *[other] { NAME($actor_id) }
    }
target = { WHO($target, target-name) }
target-name = { $target_id ->
        [custom] { OR($target_name, nameless-unit) }
       *[other] { NAME($target_id) }
    }
weapon = { $weapon_id ->
        [custom] { OR($weapon_name, nameless-weapon) }
       *[other] { NAME($weapon_id) }
    }
# A model's own number may follow.
figure-twin = { $twin ->
        [1] I
        [2] II
        [3] III
        [4] IV
       *[other] { $twin }
    }
nameless-unit = Nameless unit
nameless-weapon = Nameless weapon
outcome-points = On points
outcome-level = The points are level
outcome-mercy = By the mercy rule

## What is being asked

prompt-roll_off = Take the first turn, or a table edge.
prompt-edge = Choose a table edge.
prompt-secondary = Choose a secondary objective.
prompt-set_up = Deploy from the reserve ({ $left } DC left).
prompt-charge = Charge one Arc, or clear any.
prompt-first_cypher = You may play a cypher.
prompt-activate = Choose a unit to activate.
prompt-activation = { actor }: move and attack.
prompt-second_cypher = You may play another cypher.
prompt-deploy = Deploy through a gate, or recall a unit.
prompt-gate = You may place a void gate.
prompt-discard = You may discard a cypher.
prompt-shift = { actor } may move { $inches }″.
prompt-revive = Place a fallen member of { actor }.
choice-charge = Charge
choice-clear = Clear
choice-activate = Activate
choice-attack = Attack
choice-spike = Spike
choice-recall = Recall
choice-discard = Discard
button-first = Go first
button-edge-south = South edge
button-edge-north = North edge
button-secondary-headhunt = Headhunt: 2 per solo
button-secondary-breach = Breach: 2 per round
button-secondary-gatebreaker = Gatebreaker: 2 per gate
button-decline = Decline
button-end-activation = End activation
button-end-set_up = Finish deploying
button-end-charge = Next
button-end-first_cypher = No cypher
button-end-activate = Activate no more
button-end-second_cypher = No cypher
button-end-deploy = Next
button-end-gate = No gate
button-end-discard = End turn

## The log

event-roll-off = { SEAT($seat) } wins the roll-off.
event-first = { SEAT($seat) } goes first.
event-edge = { SEAT($seat) } takes the { $edge ->
        [0] south
       *[1] north
    } edge.
event-secondary = { SEAT($seat) } chooses { NAME($secondary) }.
event-round = Round { $round }, turn { $turn }: { SEAT($seat) }
event-round-end = Pulse round { $round } ends.
event-score = { SEAT($seat) } scores { $points } for { $cause ->
        [kill] a kill
        [secondary] its secondary objective
       *[objectives] objectives
    }.
event-drew = { SEAT($seat) } draws { $count ->
        [one] a cypher
       *[other] { $count } cyphers
    }.
event-drew-secret = { SEAT($seat) } draws { NAME($cyphers) }.
event-discarded = { SEAT($seat) } discards { NAME($cypher) }.
event-cypher = { SEAT($seat) } plays { NAME($cypher) } on { target }.
event-charged = { actor } is charged to { $amount } Arc.
event-cleared = One Arc is cleared from { actor }.
event-drained = { actor } loses one Arc.
event-spiked = { actor } spikes for { NAME($effect) }.
event-activated = { actor } activates.
event-moved = { actor } moves.
event-deployed = { actor } deploys.
event-recalled = { actor } is recalled.
event-revived = { actor } returns.
event-gate = { actor } opens with { $amount } Arc.
event-collapsed = { actor } closes.
event-hit = { actor } hits { target } with { weapon }, rolling { $attack } to { $defence }.
event-hit-brief = { actor } hits { target } with { weapon }.
event-miss = { actor } misses { target } with { weapon }, rolling { $attack } to { $defence }.
event-miss-brief = { actor } misses { target } with { weapon }.
event-damage = The damage roll is { $strikes } against ARM { $arm }: { $amount } damage to { actor }.
event-damage-brief = { actor } takes { $amount ->
        [0] no
       *[other] { $amount }
    } damage.
event-destroyed = { actor } is destroyed.
event-afflicted = { actor } now has { NAME($condition) }.
event-lingers = { actor } still has { NAME($condition) }{ $amount ->
        [0] .
       *[other] , and takes { $amount } damage.
    }
event-wears-off = { actor } no longer has { NAME($condition) }.
event-slammed = { actor } is slammed.
event-winched = { actor } is winched in.
event-collateral = { actor } is caught by the slam.
event-fell = { actor } falls { $amount }″.
event-stunned = { actor } takes an activation token.
event-displaced = { actor } makes room.

## Refusals

refusal-wrong-phase = That cannot be done at this point of the turn.
refusal-not-an-enemy = The target must be an enemy model in play.
refusal-out-of-range = The target is { $measured }″ away, and the range is { $limit }″.
refusal-stealth = The target has stealth and is { $measured }″ away, beyond { $limit }″.
refusal-out-of-sight = Terrain blocks every line of sight.
refusal-not-active = That model is not the one acting.
refusal-attacks-over = A unit that attacked and then moved cannot attack again.
refusal-system-failure = With system failure it may move or attack, not both.
refusal-already-attacked = That model has already made that attack.
refusal-off-table = The whole base must stay on the table.
refusal-occupied = Another model is standing there.
refusal-no-footing = The base does not fit there.
refusal-outside-zone = The base reaches { $measured }″ from your edge, past { $limit }″.
refusal-near-objective = Nothing deploys within { $limit }″ of an objective; this is { $measured }″.
refusal-out-of-formation = It would be { $measured }″ from its squad, and the limit is { $limit }″.
refusal-already-moved = This unit has already moved.
refusal-too-far = That path costs { $measured }″, and the model has { $limit }″.
refusal-no-room-for-squad = Every model of the squad must be placed.
refusal-not-in-squad = Only the squad’s own models follow it.
refusal-too-high = Terrain over 1″ high needs a ladder, a lift or flight.
refusal-enemy-in-the-way = An enemy model is in the way.
refusal-leap = A drop ends the move, just below the edge.
refusal-not-in-reserve = That is not free in your reserve.
refusal-needs-a-squad = An attachment deploys with a squad, and nothing else may join one.
refusal-needs-a-gate = Opening units come from your edge; all else comes through one of your gates.
refusal-too-costly = That costs { $measured }, and there is only { $limit } to spend.
refusal-far-from-gate = The first model is { $measured }″ from the gate, and the limit is { $limit }″.
refusal-not-your-unit = That is not one of your units in play.
refusal-recall-after-deploying = You may deploy or recall in a turn, not both.
refusal-last-model = You may not remove the last thing that you have in play.
refusal-two-gates = You already have two gates.
refusal-gate-arc = The gate needs between 1 and { $limit } Arc.
refusal-far-from-warrior = That is { $measured }″ from your edge or a warrior not deployed this turn; the limit is { $limit }″.
refusal-not-fallen = That is not a member which can return.
refusal-charge-after-clearing = You may not charge after clearing Arc.
refusal-empty-well = The well is empty.
refusal-fully-charged = It can hold no more Arc.
refusal-no-arc = It has no Arc.
refusal-already-spiked = That spike has been used in this activation.
refusal-not-in-hand = That cypher is not in your hand.
refusal-wrong-target = That cypher cannot target that.
refusal-one-fury = Only one Fury may be played in a turn.
refusal-no-relay = A Fury needs one of your relay models in play.
refusal-already-activated = A unit activates only once in a turn.
refusal-has-token = It has an activation token.
refusal-only-a-solo = You activate one unit and one solo in a turn.
refusal-nothing-deployed = Deploy at least one unit.

## Faults in forces, positions and rosters

invalid-own-unit = A force’s own unit has no fittings and is no gate or mantlet; only a squad has several models, and no squad is a hero.
invalid-copies = A force may have at most { $most } of this unit.
invalid-cortex = This warjack needs a cortex.
invalid-weapon-points = The weapons cost { $found } points, and the limit is { $most }.
invalid-hardpoints = There are { $found } weapons for { $most } { $mount ->
        [hull] {""}
       *[other] { $mount }{" "}
    }{ $most ->
        [one] hardpoint
       *[other] hardpoints
    }.
invalid-misfit = This unit cannot be fitted with { NAME($fitting) }.
invalid-other-faction = This unit does not fight for the { NAME($faction) }.
invalid-cadre = Each champion needs a whole { NAME($cadre) } cadre. Add: { NAME($units) }.
invalid-no-squad = This attachment has no squad to join. It joins: { NAME($units) }.
invalid-rack-faction = The { NAME($faction) } cannot use { NAME($cyphers) }.
invalid-slots = The force fills { $found } slots, and this size has { $most }.
invalid-only-attachments = A force needs a unit that is not an attachment.
invalid-rack-repeats = A rack holds each cypher only once.
invalid-rack-size = The rack has { $found } cyphers, and needs 12 to 15.
invalid-rack-school = The rack has { $found } of type { NAME($school) }, and needs at least 3.
invalid-not-convex = These corners do not run round a convex shape.
invalid-skirmish-only = This can be changed only in a skirmish.
invalid-full-only = This is only for full-size games.
invalid-no-room = A model cannot stand here.
invalid-not-lost = { $value } is not a hero that is out of play.
invalid-attachment = { $value } must be an attachment of exactly one friendly squad.
invalid-no-models = This unit has no model in play.
invalid-arc-total = The well and the Arc in play must add up to 7.
invalid-rack-total = The hand, deck and discards must make up the rack.
invalid-cannot-act = { $value } cannot be acting now.
invalid-pow-and-arm = Damage needs both POW and ARM.
invalid-pool = “{ $value }” is not action dice plus power dice, such as 3+1, with at most { $most } of each.
invalid-roster-too-large = A roster may be at most { $most } MB, zipped or not.
invalid-roster-too-deep = A roster may nest { $deepest } deep and hold { $most } elements.
invalid-roster-xml = The XML is broken at line { $line }.
invalid-roster-doctype = A roster has no DOCTYPE, so this file was not read.
invalid-roster-archive = This is not an ordinary zip archive with one .ros file in it.
invalid-not-a-roster = This is not a roster from BattleScribe, New Recruit or Eschatonic Well.
invalid-other-game = This roster is for “{ $value }”.
invalid-no-units = No unit has a profile that Gunbai can read.
import-summary = Warcaster force “{ $name }”: { $units ->
        [one] 1 entry
       *[other] { $units } entries
    } ({ NAME($size) })
import-own = { $fitting ->
        [none] “{ $unit }” is not a model that Gunbai knows
       *[other] { $unit } has “{ $fitting }”, which Gunbai does not know
    }, so it plays by the roster’s profile.{ $assumed ->
        [none] {""}
       *[other] {" "}Assumed: { $assumed }.
    }{ $rules ->
        [none] {""}
       *[other] {" "}Not enforced: { $rules }.
    }
import-taken = { NAME($unit) }: “{ $name }” is taken for { NAME($known) }.
import-not-on-card = { NAME($unit) } plays as its card says, without “{ $name }”.
import-unknown = “{ $name }” is left out, as Gunbai does not know it.
import-mantlet = “{ $unit }” is not a mantlet that Gunbai knows, so it plays as the force’s usual one.
import-rack = The rack is filled up with { NAME($cyphers) }.
import-no-school = The cypher “{ $name }” is left out, as the roster does not give its type.
import-choice = This roster holds { $count } forces. You field one at a time.
invalid-own-id = An own name begins with ~, has _ for each space, and differs from the others by more than capitals.
check-line = { $name }: { $text }
check-pair = { $first }{ list-separator }{ $rest }
check-stat = { NAME($stat) } { $amount }
check-models = { $count ->
        [one] 1 model
       *[other] { $count } models
    }
import-cypher = The cypher “{ $name }” is not enforced in full.
import-other = “{ $name }” is not enforced.
