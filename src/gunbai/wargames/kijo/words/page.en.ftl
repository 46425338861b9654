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
confirm-attack = Attack
confirm-counter = Counter
next-at = Next AT
held-item = { NAME($item) }, in hand
carried-item = { NAME($item) }
tile-attack = { $swing ->
    [left] Swing left
    [right] Swing right
   *[none] { NAME($weapon) }
}
tile-reload = Reload
tile-swap = Swap to it
tile-drop = Drop it
tile-take = Pick up: { NAME($item) }
tile-give = Hand to { WHO($target) }
plan-targets = { $count ->
    [one] 1 target
   *[other] { $count } targets
}
gait-walk = Walk
gait-dash = Dash
stay-here = Stay here
how-to-place = Touch the desk to move { WHO($at) }.
how-to-deploy = Touch your edge of the desk to place { WHO($at) }.
how-to-attack = Touch a lit enemy for { WHO($at) } to attack.
how-to-swing = Choose which way to swing the spray.
how-to-arm = Choose the weapon.
how-to-handle = Choose what to do with it.
how-to-smoke = Touch the desk where { WHO($at) } should lay smoke.
how-to-resolve = Choose who attacks next. Each further attack on one AT is −1 to its reaction.
no-target = { WHO($at) } has no target. Touch an enemy to see why.
will-melee = It ends in melee with { WHO($foes) }.
shot-among = The shot falls on any of the { $among } ATs in the melee.
shot-also = It also catches { WHO($others) }.
shot-need = { $need }+
shot-lands = Lands
shot-kill = Destroys
shot-modifiers = The shot is −{ $count } to hit: { NAME($modifiers) }.
at-facts = { WHO($at) }, { $hp } HP
centimetres = { $cm } cm
die-hit = Hit
die-miss = Miss
die-reaction = { $result ->
    [passed] Reacts
   *[failed] No reaction
}
die-break-check = { $result ->
    [passed] Breaks away
   *[failed] Held in melee
}
die-initiative = Initiative { $total }
die-damage = Damage { $points }
die-shield = Shield { $points }
standing = Reaction
standing-ask = Ask me each time
standing-fight = Dodge and counter
standing-guard = Shield and counter
standing-evade = Dodge only

## Sheets

sheet-numbers = HP { $hp } · armour { $armour } · walk { $walk } · dash { $dash } · zone { $zone }
sheet-kit = Standard kit: { $kit }
sheet-burdened = Overloaded: −1 to reactions
stat-hp = HP
stat-armour = Armour
stat-walk = Walk
stat-dash = Dash
stat-zone = Zone
stat-shooting = Its shots
stat-exposure = Shots at it
stat-reaction = Reaction
state-melee = Melee
state-dashed = Dashed
state-readying = Readying
state-destroyed = Destroyed
in-hand = in hand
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
