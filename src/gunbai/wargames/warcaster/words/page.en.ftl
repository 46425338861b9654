game-title = Warcaster
game-blurb = Open gates, charge warjacks and fight for the rooftops, on a table that measures for you.
game-credit = Warcaster: Neo-Mechanika is by Privateer Press. The missions, the tables and two of the six factions are Gunbai’s own.

## The table

phase-charge = Charge
phase-first_cypher = Cypher
phase-activate = Activate
phase-second_cypher = Cypher
phase-deploy = Deploy
phase-gate = Gate
phase-discard = Draw
round-count = Round { $round }/{ $rounds }
turn-count = Turn { $turn }/{ $turns }
points = { $points } VP
well = Well: { $arc } Arc
in-play = In play
reserve = Reserve
hand = Cyphers
cost = DC { $cost }
health = Health { $left }/{ $whole }
arc = Arc { $arc }
has-token = Activated
not-enforced = Not enforced: { $rules }
confirm = Confirm
will-fall = It will fall { $inches }″.
other-gate = Touch the lit gate to come through that one instead.
aim-dice = dice { $attack } v { $defence }
tile-relay = Relay
with-adept = Adept
weapon-in-mode = { $weapon }: { NAME($mode) }
shove = { $kind ->
        [pull] Winches it in
       *[slam] Slams it
    } { $inches }″.
shove-offered = You may then { $kind ->
        [pull] winch it in
       *[slam] slam it
    } { $inches }″.
shove-chance = That is the likeliest roll ({ $chance }).
shove-strikes = It strikes { WHO($models) }.
shove-collides = The collision adds a die.
shove-off-table = It leaves the table and is destroyed.
plan-fall = falls { $inches }″
plan-objective = at an objective
plan-targets = { $count ->
        [one] 1 target
       *[other] { $count } targets
    }
how-to-act = Touch the table to move, or an enemy to attack.
how-to-end = It has no move or attack left.
also-hits = It also catches { WHO($models) }.
no-targets = No enemy can be attacked with this.
short-out-of-sight = hidden
short-stealth = stealth
how-to-move = Touch the table to move. No enemy can be attacked from here.
how-to-place = Touch the table or a gold dot.
how-to-aim = Touch a lit enemy for the odds, or another to see why not.
how-to-aid = Touch the lit unit that is to have it.
needs-fury = It needs a relay model in play.
needs-geometric = It needs a squad in play.
needs-overdrive = It needs a warjack in play.
needs-harmonic = It needs a unit in play.
roll-damage = { $name }: { $amount ->
        [0] no damage
       *[other] { $amount } damage
    }
roll-hit = { $name }: hit { $attack }–{ $defence }
roll-miss = { $name }: miss { $attack }–{ $defence }
secondary-of = Secondary objective of { SEAT($seat) }.
rack-of = { SEAT($seat) }’s rack
discards = Discards
objective = Objective
about-objective = Secure it from within 1″, with no enemy unit as near. At full size only squads secure.
secured-by = Secured by { SEAT($seat) }
terrain-obstacle = Obstacle
terrain-block = Structure
terrain-rough = Rough ground
terrain-ladder = Ladder
terrain-lift = Lift
about-obstacle = { $height }″ high. Free to cross, and 1″ to stay on. Gives cover within 1″.
about-block = { $height }″ high. A step of over 1″ needs a ladder, a lift or flight. Gives cover within 1″.
about-rough = Each inch costs two.
about-ladder = From within 1″, go up or down { $height }″ for 2″ of movement.
about-corrosion = −1 ARM, and may do damage as the round ends
about-fire = −1 MAT and RAT, and may do damage as the round ends
about-lock_down = Half movement
about-system_failure = It may move or attack, not both
about-tune_up = +1 attack power die

## Options

size = Size
about-starter = 4 units, on 30″
about-modified_demo = 5 units and a hero, on 30″
about-demo = 6 units, on 30″
about-modified_skirmish = 11 units and 2 heroes, on 36″
about-skirmish = 8 units and a hero, on 30″
about-full = 15 units and 3 heroes, on 48″
about-iron_star_alliance = Elite Paladins in heavy armour, with force fields
about-marcher_worlds = Rangers and rugged warjacks that shoot and slip away
about-aeternus_continuum = Cultists who phase, corrode and rise again
about-empyreans = Ancient machines that feed on cyphers
about-lantern = Our own: armour, long guns and slams
about-ashwind = Our own: speed, stealth, flight and fire
place-in-list = { $list ->
    [forces] { force-of }
   *[other] {""}
}
force-of = Force of { SEAT($seat) }
mission = Mission
mission-text = Each objective scores { $turn } as your turn starts and { $round } as a round ends.
mission-far = +{ $far } in the enemy’s half.
mission-kill = +{ $kill } for each unit destroyed.
table = Table
option-mercy = Mercy rule: a side with nothing in play loses
option-short = Two pulse rounds, not three
option-secondaries = Secondary objectives

## The force builder

page-forces = Force builder
faction = Faction
house-faction = { NAME($faction) } (Gunbai’s own)
force-size = Size
base-size = { $mm } mm base
size-offer = { NAME($size) }: { $about }
import-roster = Import a force or roster
import-whole = Every unit and cypher was recognised, and all their rules are enforced.
imported = Imported
match-offer = Some of these units have published names. Matched, they get their true bases, health and rules.
match-again = Match to published units
units = Units
tab-force = Force
tab-recruits = Add units
tab-rack = Rack ({ $count })
search-recruits = Search by name, weapon or rule
search-rack = Search the cyphers
nothing-found = Nothing matches this search.
recruits-squad = Squads
recruits-attachment = Attachments
recruits-solo = Solos
recruits-warjack = Warjacks
recruits-vehicle = Vehicles
recruits-wild-card = Wild cards
champion = Champion
joins = Joins { $squads }
cadre = Cadre: { NAME($cadre) }
about-cadre = Each whole set of { NAME($units) } brings { NAME($champion) }, who fills no slot.
add-cadre = { $lacking ->
    [0] Add the champion
    [one] Add the missing unit and the champion
   *[other] Add { $lacking } units and the champion
}
add-unit = Add { NAME($unit) }
remove-unit = Remove { $unit }
own-profile = Own profile
own-base = Base (mm)
own-health = Health
nickname = Nickname
cortex = Cortex
mount-arm = Arm
mount-shoulder = Shoulder
mount-back = Back
mount-chest = Chest
mount-hull = Weapon
mount-none = No place
empty = (empty)
weapon-offer = { NAME($weapon) } ({ $points }) { $profile }
weapon-points = Weapon points { $used }/{ $most }
mantlets = Mantlets
about-rack = Take 12 to 15, with at least 3 of each type.
racked-of = { NAME($school) } ({ $count })
signature = Faction only
slots = Slots { $used }/{ $most }
hero-slots = Heroes { $used }/{ $most }
legal = ✓ This force is legal.
faults = { $count ->
    [one] ✕ 1 thing to mend
   *[other] ✕ { $count } things to mend
}

## The odds

page-odds = Odds
odds-attack = Attack: MAT, RAT or FOC
odds-attack_power = Attack power dice (Arc)
odds-defence = Defence: DEF
odds-defence_power = Defence power dice (cover: 2)
odds-pow = POW
odds-arm = ARM
odds-health = Health
odds-blast = Blast: damage is rolled after a miss too
odds-hit = Hit
odds-kill = Kill
odds-mean = Mean damage
odds-damage = { $points } damage
