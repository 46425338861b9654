game-title = WarCry
game-blurb = Hire an army, pick your fights, and play tactics from a deck that is also your dice. Best of three battles.
game-credit = WarCry was published by Sabertooth Games. The wording of its cards is ours, as is the set The Long Dusk.
sentence-gap = {" "}

## Cards

cost-army = Costs { $cost } gold
cost-actions = Cost in tactic points: { $cost }
die = Die: { $die }
shoots = Shoots at { NAME($range) }
not-enforced = Not enforced:
printed-text = Printed:
by-hand-mark = by hand
about-terror = Terror lowers the loser’s leadership for a rout, unless it has Terror too.
about-scout = Scout counts towards first command.
about-victory = Victory counts towards winning the battle.
about-faith = Faith is taken off the unit’s rolls in tests.
about-wizard = Wizard gives that many spell points as each battle begins.
about-guard = Guard: can block a unit of its own speed.
about-elusive = Elusive: cannot be blocked.
about-hardy = Hardy: if ready, commits in place of dying in melee.
about-lucky = Lucky: rolls twice, and takes the better.
about-fierce = Fierce: wins ties.
about-short = Short range: battle line to battle line.
about-medium = Medium range: anything but reserve to reserve.
about-long = Long range: anywhere.

## The table

line-battle = Battle line
line-reserve = Reserve line
line-battle-short = Battle
line-reserve-short = Reserve
unit-label = { SEAT($seat) }, { NAME($type) }, { $line ->
        [reserve] in reserve
       *[battle] in the battle line
    }, { $state ->
        [committed] committed
       *[ready] ready
    }
owed = { $gold } gold
damage = { $damage } damage
army-strength = Strength
gold = Gold
hand = Hand
battles-won = Battles won: { $count }
part-army = Army
part-actions = Actions
stock = In the deck: { $count }
discards = Discarded: { $count }
last-discard = Last discarded
removed = Removed from the game: { $count }
from-top = Card { $place } from the top
spell-points = Spell points
tokens = Tokens: { $count }
x-is = Number so far: { $x }
theirs = Enemy’s
search-offers = Search
fighter-gone = Has left the fight
stage = Battle { $battle }{ $phase ->
        [upkeep] : survivors
        [muster] : muster
        [tiebreak] : tied
       *[commands] {""}
    }
fight-melee = Melee
fight-blocked = Melee, blocked
fight-follow_up = Follow-up
fight-duel = Champions
fight-ranged = Shooting
chances = { SEAT($seat) } wins { $win }{ $tie ->
        [0] {""}
       *[other] , tie { $tie }
    }
pass-keys = P: pass · Shift+P: for this combat
attacker-note = Attacks
defender-note = Defends
points-left = Tactic points left
battle-result = { SEAT($seat) } won battle { $battle } ({ $high }–{ $low })
standing-note = Passed
about-upkeep = Survivors cost their gold again. What is left buys new cards.
about-muster = Infantry attack from the battle line. Only flyers and longer shots reach the reserve.
about-commands = Each ready unit can act once. After two passes in a row, the greater strength wins.
about-tiebreak = One melee between champions decides it.
last-fight = The last combat
won = Won
lost = Lost
tied = Tied

## Choosing decks

place-in-list = { $list ->
    [decks] { deck-of }
   *[other] {""}
}
deck-of = { SEAT($seat) }’s deck
about-grand_alliance = Men, Dwarfs and Elves of the base set stand by one another
about-hordes_of_darkness = Chaos, Orcs and Dark Elves of the base set strike terror
about-lantern_watch = Walls of foot hold while the bows do the work
about-gale_riders = Riders and wings choose their fights and strike first
about-mire_horde = A cheap horde spends itself to drag the mighty down
about-hollow_court = A few dreadful nobles rout armies and silence tactics
yours = Your own deck
build-your-own = Build a deck of your own

## The deck builder

page-decks = Deck builder
cards = Cards
deck-sizes = Deck ({ $army } + { $actions })
search = Search names and text
filter-side = Side
filter-set = Set
filter-tag = Tag
filter-enforced = Enforced?
enforced-yes = Enforced
enforced-no = Applied by hand
set-own = Your own cards
set-base = The base set
set-dusk = The Long Dusk
filter-type = Type
filter-timing = Timing
filter-cost = Cost
side-good = Good and neutral
side-evil = Evil and neutral
side-neutral = Neutral only
faction-lantern = The Lantern League
faction-gale = The Gale Marches
faction-mire = The Mire
faction-hollow = The Hollow Court
faction-free = The free companies
found = Cards found: { $count }
show-more = Show more
add-card = Add { $name }
remove-card = Remove { $name }
legal = This deck is legal.
deck-enforced = { $count } of { $size } cards are enforced.{ $rest ->
        [0] {""}
       *[other] {" "}The rest you apply by hand, and the CPU does not use their text.
    }
mean-die = Mean die { $die }
curve-bar = Cost { $cost }: { $count }
empty-deck = An empty deck
play-deck = Play this deck
deck-text = Deck as text
deck-text-hint = 3 Gate Wardens
import-text = Import text
export-text = Export text
import-rest = Import the other lines
import-deck = Use this deck
what-was-read = What was read
own-cards = Your own cards
about-own-cards = Bring a list in CSV or .xlsx, or a TOML pack. A card is enforced if all its printed English is understood. You can compose the abilities of any other, or apply it by hand.
bring-cards = Add a card list
rows-refused = Rows left out: { $count }.
cards-known = Cards that you have already: { $known }, of which with other values: { $changed }. This list’s take their place, in saved decks too.
list-name-taken = You have a list called “{ $name }” already. Cards that would be lost by replacing it: { $lost }.
keep-cards = Keep these cards
keep-both-lists = Keep both lists
replace-list = Replace the old list
template = { $kind } template
pack = { $name } (cards: { $count })
remove-pack = Remove
ask-remove-pack = Remove “{ $name }”? Saved decks keep the cards that they use.
row = row { $row }
