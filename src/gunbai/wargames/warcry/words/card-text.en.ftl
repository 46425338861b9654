### The phrases from which a card’s text is put together

## The frame of an ability

text-sentence = { CAPITAL($clause) }.
text-heading = { $label }:
text-heading-with = { $label }, { $terms }:
text-timing = { NAME($when) }{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost })
    }
text-spell = { $label }, a spell of { $points } spell { $points ->
        [1] point
       *[other] points
    }
text-attached = { $label }, once this card is on a unit
text-from_hand = { $label }, played from the hand
text-alternative = Or instead, { $label }
text-choose = choose one of { $group }
text-cost = as a cost, { $clause }
text-uses = this works { $uses ->
        [1] once
        [2] twice
        [30] any number of times
       *[other] { $uses } times
    } for each { $each ->
        [battle] battle
        [command] command
        [event] event
       *[combat] combat
    }
text-while-committed = being committed does not stop this
text-label-bearer = Bearer
text-label-mount = Mount
text-label-veteran = Veteran
text-label-copies = Copies
text-bearer = only { $units } can carry this
text-mount = its unit’s type becomes { NAME($speed) }
text-veteran = for uniqueness, this is a copy of { $names }
text-copies = a deck may hold up to { $copies }

## Who does it, when and how much

text-must = { $actor ->
        [both] each player
       *[opponent] the enemy
    } must { $clause }
text-may = { $actor ->
        [both] each player
        [opponent] the enemy
       *[you] you
    } may { $clause }
text-may-have = { $decider ->
        [opponent] the enemy
       *[you] you
    } may have { $actor ->
        [both] each player
        [opponent] the enemy
       *[you] you
    } { $clause }
text-may-decide = { $decider ->
        [opponent] the enemy
       *[you] you
    } may decide that { $clause }
text-by-chance = { $clause }, at random
text-by-you = { $clause } (you pick)
text-by-opponent = { $clause } (the enemy picks)
text-paying-no_points = { $clause }, for no tactic points
text-paying-nothing = { $clause }, at no cost of any kind
text-provided-that = { $terms }, { $clause }
text-lasts-combat = for this combat, { $clause }
text-lasts-command = until the command ends, { $clause }
text-lasts-battle = until the battle ends, { $clause }
text-lasts-token = as a token that stays from battle to battle, { $clause }
text-at-tactics_end = once both sides have passed on tactics
text-at-totals = once the totals are final
text-at-wins = when your side wins this combat
text-at-loses = when your side loses this combat
text-at-routs = when your side routs the enemy in this combat
text-at-routed = when your side is routed in this combat
text-at-slaughter = when this combat is a slaughter
text-at-combat_end = when this combat is over
text-at-command_end = when this command is over
text-for-each = { $clause } for each { $of ->
       *[other] of
    } { $things }
text-where = { $clause }, where N is { $value }
text-times = { $amount } times { $value }
text-then-times = { $value }, then multiplied by { $amount }
text-plus = { $value }, plus { $amount }
text-minus = { $value }, less { $amount }
text-excess = the excess of { $value } over { $other }
text-over = { $value }, divided by { $amount } and rounded down
text-over-up = { $value }, divided by { $amount } and rounded up
text-capped = { $clause }, by { $cap } at most
text-change = { $signed } { $stat ->
        [tactics] to its tactic points
       *[other] { NAME($stat) }
    }

## Numbers and rules that hold of a unit

text-give-stat = give { $who } { $change }
text-has-stat = { $who } has { $change }
text-give-trait = give { $who } { NAME($stat) }
text-has-trait = { $who } has { NAME($stat) }
text-do-surcharge = { $who } has { $signed } on the cost of every tactic card
text-do-surcharge-none = { $who } pays no tactic points for tactic cards
text-do-roll_bonus = { $who } has { $signed } on its combat roll
text-do-volley = { $who } shoots with a ranged value of { $size } at medium range, in place of its own
text-do-token = put { $cards } on { $who }
text-lose-token = take { $cards } off { $who }
text-do-blocks_infantry = { $who } can block infantry, whatever its own speed
text-do-blocks_cavalry = { $who } can block cavalry, whatever its own speed
text-do-blocks_flyers = { $who } can block flyers, whatever its own speed
text-do-eludes_cavalry = { $who } is safe from blocks by cavalry
text-do-eludes_flyers = { $who } is safe from blocks by flyers
text-do-flies = { $who } has a flyer’s reach, but is blocked at its own speed
text-do-sallies = { $who } can attack from the reserve
text-do-raids = { $who } can attack into the reserve
text-do-far_shot = { $who } can shoot at any distance
text-do-sheltered = { $who } is safe from being declared the target of a melee
text-do-screened = { $who } is safe from being shot at
text-do-no_attack = { $who } is barred from attacking
text-do-no_block = { $who } is barred from blocking
text-do-no_follow_up = { $who } is barred from following up
text-do-no_roll = { $who } goes without its combat roll
text-do-no_attachments = { $who } is barred from taking attachments
text-do-unroutable = { $who } is safe from routs
text-do-fearless = { $who } ignores Terror
text-do-routs = a win by { $who } is a rout, with no roll
text-do-follows_up = { $who } can follow up with no rout, if ready, once it wins or is left alone in the combat
text-do-picks_pursuit = { $who } picks its own follow-up’s target, in either line
text-do-shoots_again = { $who } can shoot once more after this shot, if still ready
text-do-stays_ready = the combat does not commit { $who }
text-do-spared = where the combat would destroy { $who }, it is only committed
text-do-wins_slaughter = a slaughter becomes a win for { $who }
text-do-as_infantry = { $who } also counts as infantry for the tactics that it plays
text-do-free_warcries = { $who } pays no tactic points for WarCry cards
text-do-late_warcries = { $who } can play WarCry cards that are not spells after its first tactic too
text-do-late_spells = { $who } can play spell WarCry cards after its first tactic too
text-do-becomes_infantry = { $who } counts as infantry, in place of its own speed
text-do-becomes_cavalry = { $who } counts as cavalry, in place of its own speed
text-do-becomes_flyer = { $who } counts as a flyer, in place of its own speed
text-do-silenced = the tactics and reactions of { $who } and of its attachments cannot be used

## Rules that hold of a player

text-do-slaughter = the combat is a slaughter, whatever the totals
text-do-no_support = support is barred to { $player }
text-do-no_tactic_cards = tactic cards from the hand, but not WarCries, are barred to { $player }
text-do-no_warcries = WarCries are barred to { $player }
text-do-no_spells = spells are barred to { $player }
text-do-no_reactions = reactions are barred to { $player }
text-do-bar_die = tactic cards from the hand whose die is { $size } are barred to { $player }
text-do-spell_surcharge = every spell costs { $player } { $signed } in spell points
text-do-no_tactics = tactics, but not WarCries or support, are barred to { $player }
text-do-no_spell_cards = spell cards from the hand are barred to { $player }
text-do-fixed_roll = that roll counts as { $size } for { $player }, with no card turned up

## What is done to units

text-do-damage = deal { $size } damage to { $who }
text-do-halve = halve the strength of { $who }
text-do-commit = commit { $who }
text-do-ready = ready { $who }
text-do-move = send { $who } to the other line
text-do-advance = send { $who } to the battle line
text-do-fall_back = send { $who } to the reserve
text-do-destroy = destroy { $who }
text-do-banish = take { $who } out of the game
text-do-select = pick { $who }
text-do-swap_in = put { $who } in the place of its side’s fighter
text-do-block = block that attack with { $who }, whatever its speed
text-do-clear_tokens = take every token off { $who }
text-do-attach_this = leave this card on { $who }, from battle to battle
text-do-disarm = destroy { $cards } carried by { $who }
text-do-take_gear = move to this unit { $cards } carried by { $who }
text-do-muzzle = in this combat, { $who } cannot use any { $cards }
text-do-test = test the { $stat } of { $who }
text-do-reroll = have { $who } roll again
text-do-reroll-that = have that roll made again
text-do-attack = attack with this unit
text-do-shoot = shoot with this unit
text-do-use = use { $cards } found on { $who }
text-do-forbid = bar for this combat { $cards } found on { $who }

## What is done to cards

text-do-draw = draw { $cards }
text-do-discard_cards = discard { $cards } from { $whose } hand
text-do-discard-seen = discard { $cards } of those just seen
text-do-discard_all = discard from { $whose } hand { $cards }
text-do-banish_cards = take { $cards } { $source } out of the game
text-do-mill = discard { $cards } off the top of { $whose } { NAME($deck) }
text-do-recover = show and take into your hand { $cards } { $source }
text-do-stack = return { $cards } from your hand to the top of your deck, unseen
text-do-stack-discarded = lay { $cards } { $source } on top of that deck
text-do-peek = see { $cards } on top of { $whose } action deck
text-do-arrange = put them back in the order that you like
text-do-reveal = show { $whose } hand
text-do-play = play { $cards } { $source }
text-do-deploy = bring { $cards } { $source } into your battle line
text-do-equip = give { $cards } { $source } to { $who }
text-do-repeal = destroy { $cards } among { $whose } cards in play
text-do-destroy_this = destroy this card
text-do-banish_this = take this card out of the game
text-do-return_this = take this card back into your hand
text-do-enact_this = put this strategy into play

## What is done to nothing on the table

text-do-spell_points = gain { $cards }
text-lose-spell_points = lose { $cards }
text-do-pay_spell_points = pay { $cards }
text-do-roll = make a roll
text-do-adjust_roll = change that roll by { $signed }
text-do-adjust_bonus = change that bonus by { $signed }
text-do-spend = spend { $size } more of this unit’s tactic points
text-do-choose_number = call a number from 1 to 6
text-do-name_card = call the name of an action card
text-do-cancel = what is being played has no effect
text-do-retry = have that failed roll made again
text-do-bar = in this combat, { $player } cannot use any { $cards }
text-do-withdraw = the combat ends at once, undecided
text-do-by_hand = the players carry out the card’s text themselves

## Units

text-who-self = this unit
text-who-ally = your fighter
text-who-foe = the opposing unit
text-who-target = the chosen unit
text-who-picked = the unit just picked
text-who-attacker = the attacker
text-who-defender = the defender
text-who-blocker = the blocker
text-who-winner = the winner
text-who-loser = the loser
text-who-fallen = the destroyed unit
text-who-destroyer = the unit that destroyed it
text-who-committer = the unit that committed it
text-who-subject = that unit
text-who-other = the other unit
text-group-friends = your other { $units }
text-group-enemies = the enemy’s { $units }
text-group-theirs = their own { $units }
text-group-army = your { $units }
text-group-everyone = both sides’ { $units }
text-group-any = the { $units }
text-side-friends = your side
text-side-army = your side
text-side-enemies = the enemy’s side
text-side-everyone = either side
text-one-of = one of { $what }
text-provided = { $who } (if among the { $units })
text-with-attachments = { $who } (attachments included)
text-units-all = each of { $group }
text-units-exactly = { $size } of { $group }
text-units-up-to = up to { $size } of { $group }
text-units-any = as many as desired of { $group }

## Players and their cards

text-player-you = you
text-player-opponent = the enemy
text-player-both = both players
text-whose-you = your
text-whose-opponent = the enemy’s
text-whose-both = both players’
text-whose-own = their
text-from-hand = from { $whose } hand
text-from-discard = from the discards of { $whose } { NAME($deck) }
text-from-milled = from those just discarded
text-from-noted = from the discards
text-from-top = from those just seen
text-from-deck = from { $whose } { NAME($deck) }
text-that-card = that card
text-cards-all = all { $cards }
text-cards-noted = that card (if among the { $cards })
text-cards-exactly = { $size }{ $counter } { $cards }
text-cards-up-to = up to { $size }{ $counter } { $cards }
text-cards-any = as many { $cards } as desired
text-counter = { $head ->
       *[other] {""}
    }
text-one-unit = unit
text-many-unit = units
text-one-card = card
text-many-card = cards
text-one-action = action card
text-many-action = action cards
text-one-army = army card
text-many-army = army cards
text-one-attachment = attachment
text-many-attachment = attachments
text-one-strategy = strategy
text-many-strategy = strategies
text-one-token = token
text-many-token = tokens
text-one-spell_point = spell point
text-many-spell_point = spell points
text-one-ability = ability
text-one-play = card or ability

## Kinds

text-before = { $kinds } { $noun }
text-after = { $noun } { $kinds }
text-whose = { $noun } with { NAME($stat) } { $bounds }
text-whose-printed = { $noun } with printed { NAME($stat) } { $bounds }
text-except = { $noun } (not { $kinds })
text-beside = { $first } { $rest }
text-and = { $first } and { $rest }
text-or = { $first } or { $rest }
text-comma = { $first }, { $rest }
text-carrying = carrying { $slot ->
        [character] a character
        [weapon] a weapon
        [armour] armour
        [item] an item
       *[standard] a standard
    }
text-bearing = bearing a { $kind } ability
text-kind-infantry = infantry
text-kind-cavalry = cavalry
text-kind-flyer = flying
text-kind-ready = ready
text-kind-committed = committed
text-kind-battle_line = of the battle line
text-kind-reserve = of the reserve
text-kind-shooter = ranged
text-kind-equipped = equipped
text-kind-any = present
text-kind-in_battle_line = standing in the battle line
text-kind-in_reserve = standing in the reserve
text-kind-fighting = in the combat
text-kind-unique = unique
text-kind-good = Good
text-kind-evil = Evil
text-kind-neutral = Neutral
text-kind-namesake = named as this card is
text-kind-named = named as that card is
text-kind-die_is_x = with a die equal to { $x }
text-kind-unit = unit
text-kind-attachment = attachment
text-kind-action = action
text-kind-strategy = strategy
text-kind-character = character
text-kind-weapon = weapon
text-kind-armour = armour
text-kind-item = item
text-kind-standard = standard
text-kind-command = command
text-kind-tactic = tactic
text-kind-warcry = WarCry
text-kind-support = support
text-kind-reaction = reaction
text-kind-spell = spell
text-kind-another = other than this unit
text-kind-foe_namesake = named as the opposing unit is
text-kind-kindred = sharing an army keyword or a speed with this unit
text-kind-unlike_foe = with an army keyword or a speed that the opposing unit lacks
text-kind-from_hand = played from the hand
text-tag = { $key ->
       *[other] { $tag }
    }

## Counts

text-things-attachments = the { $cards } on { $who }
text-things-tokens = the tokens on { $who }
text-things-hand = the { $cards } in { $whose } hand
text-things-discards = the { $cards } in { $whose } discards
text-things-strategies = { $whose } { $cards } in play
text-things-played = { $whose } { $cards } played in this combat
text-things-spell_points = { $whose } spell points
text-things-deck = the cards in { $whose } action deck
text-things-battles_won = { $whose } battles won
text-stat = { NAME($stat) }
text-printed = printed { NAME($stat) }
text-value-things = the number of { $things }
text-value-stat = the { $stat } of { $who }
text-value-total = the total { $stat } of { $who }
text-value-whether = 1 { $fits }, and otherwise 0
text-value-battle = the number of this battle
text-value-allowance = the gold that this battle gives
text-value-margin = your total less the enemy’s
text-value-gap = the gap between the two totals
text-value-bonus = the size of the bonus answered
text-value-card_die = that card’s die
text-value-card_cost = that card’s cost
text-x-unset = the last number noted
text-x-bonus = the size of that bonus
text-x-roll = that roll
text-x-number = the number called
text-x-picked = the number of units picked
text-x-discarded = the number of cards just discarded
text-x-moved = the number of those cards
text-x-played = the number of cards so played
text-x-tokens = the number of tokens taken off
text-x-paid = the number of spell points paid

## Checks

text-at-least = { $least } or more
text-at-most = { $most } or less
text-exactly = exactly { $least }
text-range = from { $least } to { $most }
text-if = { $conditions }
text-if-among = { $condition }
text-if-both = { $first }, { $rest }
text-is = if { $who } is { $kinds }
text-is-not = unless { $who } is { $kinds }
text-if-value = if { $value } is { $bounds }
text-if-greater = if { $one } exceeds { $other }
text-if-difference = if { $one }, less { $other }, is { $bounds }
text-if-some = if { $who ->
        [friends] you have any other
        [army] you have any
        [enemies] the enemy has any
       *[everyone] there are any
    } { $units }
text-if-none = if { $who ->
        [friends] you have no other
        [army] you have no
        [enemies] the enemy has no
       *[everyone] there are no
    } { $units }

## Events

text-roll-any = roll
text-roll-combat = combat roll
text-roll-rout = rout roll
text-roll-test = test roll
text-on-mustered = when { $who } is mustered
text-on-battle_start = as the battle begins
text-on-declares = when { $who } declares an attack or a shot
text-on-targeted = when an attack or a shot is declared on { $who }
text-on-blocks = when { $who } blocks
text-on-blocked = when { $who } is blocked
text-on-combat_start = as a combat begins
text-on-playing = when { $who } plays any { $card }, before it takes effect
text-on-played = once { $who } has played any { $card }
text-on-bonus = when any { $card } raises { $stat ->
        [any-number] a number
       *[other] the { NAME($stat) }
    } of { $who }
text-on-tactics_end = once both sides have passed on tactics
text-on-rolling = just before { $who } makes a { $roll }
text-on-rolled = when { $who } has made a { $roll }
text-on-flipped = when this card is turned up for a { $roll }
text-on-losing_roll = when the combat rolls leave you not winning
text-on-totals = once a combat’s totals are final
text-on-wins = when { $who } wins a combat
text-on-loses = when { $who } loses a combat
text-on-slaughter = when a combat is a slaughter
text-on-routs = when { $who } routs an enemy
text-on-routed = when { $who } is routed
text-on-rout_fails = when { $who } fails to rout the loser
text-on-destroyed = when { $who } is destroyed
text-on-destroys = when { $who } destroys an opposing unit
text-on-detached = when any { $card } on { $who } is destroyed
text-on-committed = when an effect or a shot commits { $who }
text-on-commits = when { $who } commits an opposing unit by an effect or a shot
text-on-readied = when an effect readies { $who }
text-on-test_passed = when { $who } passes a test
text-on-test_failed = when { $who } fails a test
text-on-test-of = { $event } of { NAME($stat) }
text-on-doing = { $event }, provided that it can { $doing }
text-doing-strength = raise a unit’s strength
text-doing-commit = commit a unit
text-doing-destroy = destroy a unit
text-doing-disarm = destroy an attachment of the other side’s
text-doing-repeal = destroy a strategy of the other side’s
text-doing-slaughter = bring about a slaughter
text-on-combat_end = when a combat is over
text-on-command_end = when a command is over
text-on-discards = when { $who } discards from the hand
text-on-draws = when { $who } draws by an effect
text-on-cause = { $event }, if { $cause ->
        [you] your
        [opponent] the enemy’s
       *[both] any
    } card or ability caused that
