game-title = Kijō Sensen
game-blurb = Roller-dash your robots between the books and the mugs. Build the machines, lay out the desk, and bring up to ten players.
game-credit = Kijō Sensen is a fan-made game for 1/48 robot toys. The profiles, items and desks here are Gunbai’s own.
page-fields = Field editor
page-hangar = AT builder
page-odds = Odds

## The table

turn-count = Turn { $turn }/{ $turns }
phase-track = The phases of the turn
phase-deploy = Deployment
phase-initiative = Initiative
phase-move = Move
phase-combat = Combat
phase-melee = Melee
phase-end = End
phase-turn-end = Turn end
initiative-tally = Initiative { $modifier } · next { $tally }
defender = Defender
leader = Leader
confirm = Confirm
pose = Pose
gait = Way of moving
gait-walk = Walk { $cm }
gait-dash = Dash { $cm }
stay-here = Stay here
how-to-place = Tap the desk or drag { $at }. Gold dots are suggestions.
how-to-deploy = Tap your edge of the desk to place { $at }.
sheets = The ATs’ sheets
how-to-dodge = To move as it dodges, tap the desk or drag { $at }.
how-to-attack = Choose a target for { $at }.
how-to-smoke = Tap the desk where { $at } should lay smoke.
how-to-resolve = Each further attack on one AT is −1 more to its reaction.
no-target = { $at } has no target. Tap an enemy to see why.
will-melee = Ends in melee with { $foes }.
shot-facts = { $need }+ to hit · lands { $lands } · destroys { $kill }
shot-among = The shot falls on any of the { $among } ATs in the melee.
shot-modifiers = −1 each: { NAME($modifiers) }
at-facts = { $at }, { $name }, { $hp } HP
centimetres = { $cm } cm
die-hit = Hit
die-miss = Miss
die-passed = Reacts
die-failed = No reaction
die-damage = Damage
die-shield = Shield
die-break = Break away
standing = Reaction
standing-ask = Ask me each time
standing-fight = Dodge and counter
standing-guard = Shield and counter
standing-evade = Dodge only

## Sheets

sheet-numbers = HP { $hp } · armour { $armour } · walk { $walk } · dash { $dash } · zone { $zone }
sheet-kit = Standard kit: { $kit }
sheet-burdened = Overloaded: −1 to reactions
state-melee = Melee
state-dashed = Dashed
state-readying = Readying
state-destroyed = Destroyed
in-hand = in hand
ammunition = { $rounds } loaded, spare magazines: { $magazines }
weapon-direct = direct { $effective }/{ $maximum } cm
weapon-spread = spread { $effective }/{ $maximum } cm
weapon-blast = { $radius } cm blast { $effective }/{ $maximum } cm
weapon-smoke = smoke, to { $maximum } cm
weapon-reach = melee { $reach } cm
weapon-no-counter = cannot counter
item-rounds = { $rounds } shots × { $loads }
item-hp = takes { $hp } damage
item-armour = armour { $change }
item-walk = walk { $change }
item-dash = dash { $change }

## A new game

option-field = Battlefield
option-sides = Side
option-victory = Victory
victory-fight = A fight to the last
about-fight = At the turn limit, the larger share of HP wins
victory-hold = { NAME($side) } defends
about-hold = It wins by lasting to the turn limit
option-turns = Turn limit
side-and-ats = { NAME($side) }, with { $count ->
    [one] one AT
   *[other] { $count } ATs
}
add-player = Add a player
remove-player = Remove { SEAT($seat) }
place-in-list = { $list ->
    [players] { SEAT($seat) }
    [squads] { SEAT($seat) }
   *[other] {""}
}
your-ats = Your ATs
numbered-at = AT { $number }
add-at = Add an AT…
remove = Remove { $name }

## The editors

bare-at = An AT with nothing
empty-desk = An empty desk
piece-x = From the west (cm)
piece-y = From the south (cm)
piece-width = Width (cm)
piece-depth = Depth (cm)
piece-height = Height (cm)
piece-cost = Movement cost (×)
desk-size = The desk
profile = Profile
carried = Carried ({ $count }/{ $most }). The first weapon starts in hand
armoury = Armoury
put-in-hand = Hold

## Odds

odds-penalty = Penalty to hit
odds-reaction_penalty = Penalty to the reaction check
odds-power = The weapon’s power
odds-armour = The target’s armour
odds-hp = The target’s HP
odds-evades = The target can dodge or raise a shield
about-odds = Long range, a dashing shooter, a dashing target and partial cover are −1 each to hit. Each earlier attack in the phase, and being overloaded, are −1 each to the reaction check.
odds-hit = Hits
odds-lands = Hits and draws no reaction
odds-kill = Destroys
odds-mean = Mean damage
odds-damage = { $points } damage
