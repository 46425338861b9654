## How the parts of a card's text are joined

card-sentence = { CAPITAL($text) }
card-stop = { $first }. { $rest }
card-comma = { $first }, { $rest }
card-also = { $first }; { $rest }
card-then = { $first }, then { $rest }
card-or = { $first } / { $rest }
card-either = { $first } or { $rest }
card-words = { $first } { $rest }
card-clause = { $head }: { $body }
card-named = { CAPITAL($name) } ({ $text })
card-noted = { $text } ({ $note })
card-quoted = “{ CAPITAL($text) }”
card-aura = { $whom } gets “{ $gains }”
card-stacks = this counts for each weapon that has it
card-per-arc = { $gains } for each Arc on this model
card-per-unit = { $gains } for each { $whom }, up to { $most } times
card-modes = each attack has one of: { $modes }
card-target = target { $whom }
card-afterwards = once the attack on it is resolved
card-counted-now = count them now, and make them once this attack is resolved
card-rolled-apart = roll for each
card-once = this card then leaves the game
card-idle = Not enforced: it has no effect
card-partly = the rest is not enforced

## Weapons

card-melee = Melee { $range }″, POW { $pow }
card-ranged = Range { $range }″, POW { $pow }
card-drain = strips 1 Arc from a unit
card-slam = slams { $amount }″
card-winch = winches in { $amount }″
card-fury = Attack at POW { $pow }
card-fury-harmless = Attack
card-unless-immune = it does nothing to a model that is immune to that damage
card-damage-types = { NAME($types) } damage
card-only = only against: { $whom }
card-each-another = each against a different target: { $whom }
card-lent-weapon = each model has a further weapon ({ $text })
card-collateral = collateral damage at the same POW
card-collateral-str = collateral damage at this model’s STR

## When

card-when-action = once in its activation
card-when-manoeuvre = manoeuvre
card-when-declaring = as it attacks with this weapon, for that attack
card-when-deploying = as { $who } deploys
card-when-turn_start = at the start of your turn
card-when-activation_start = as { $who } activates
card-when-activation_end = as { $who } ends its activation
card-when-advanced = after { $who } advances
card-when-moved = when { $who } ends a move that began further off
card-when-deployed = after { $who } deploys
card-when-spiked = after { $who } spikes
card-when-discarded = when you discard at the end of your turn
card-when-targeted = when { $cypher } targets { $who }
card-when-expiring = each time an enemy would end a cypher on this unit
card-when-destroyed = when { $who } is destroyed
card-when-damaged = when { $who } would take damage
card-when-rolled_attack = when { $who } has made an attack roll with { $attack }
card-when-rolled_defence = when { $who } has made a defence roll against { $attack }
card-when-threatened = when { $who } is { card-struck } { $attack }{ card-from }
card-when-hitting = when { $who } hits with { $attack }
card-when-hitting-own = on a hit with { $attack }
card-when-hitting-own-any = on a hit
card-when-rolled_damage = when { $who } has rolled damage with { $attack }
card-when-destroying = when { $who } destroys { $foe } with { $attack }
card-when-after_cypher = after { $cypher } that targets { $who }
card-when-attacking = as { $who } declares an attack with { $attack }
card-when-after_attacking = after { $who } uses { $attack }
card-when-after_hitting = after { $who } hits { $foe } with { $attack }
card-when-after_damaging = after { $who } damages { $foe } with { $attack }
card-when-after_destroying = after { $who } destroys { $foe } with { $attack }
card-when-after_attacked = after { $attack } that targets { $who }
card-when-after_hit = after { $who } is { card-struck } { $attack }{ card-from }
card-when-after_missed = after { $who } is missed by { $attack }{ card-from }
card-when-after_slain = after { $who } is destroyed by { $attack }{ card-from }
card-struck = { $aimed ->
        [yes] targeted and hit by
       *[no] hit by
    }
card-from = { $side ->
        [any] {""}
       *[enemy] {" "}from an enemy
    }
card-before-damage = before damage
card-cypher-any = a cypher
card-cypher-own = your cypher
card-cypher-enemy = an enemy cypher

## Conditions and costs

card-need-charged = while charged
card-need-uncharged = if this unit has no Arc
card-need-flying = while it has Flight
card-need-securing = while securing an objective
card-need-in_rough = while in rough ground
card-need-deep_in_rough = while wholly in rough ground
card-need-active = in its own activation
card-need-fresh = before it moves or attacks
card-need-unattacked = before it attacks
card-need-volleying = once it has made its attacks
card-need-first_shot = if it is that model’s first
card-need-unchained = unless this rule gave that attack
card-need-aimed = if that model was the target
card-attack = an attack
card-attack-of = a { $kinds } attack
card-this-weapon = this weapon
card-form-melee = melee
card-form-ranged = ranged
card-form-fury = Fury
card-of-damage = an attack with { NAME($types) } damage
card-wielding = { NAME($weapon) }
card-making = { $gains } with { $attack }
card-with = with { $attack }
card-facing = { $gains } against { $attack }
card-under = against { $attack }
card-against = { $gains } against any { $whom }
card-on = against any { $whom }
card-by = if the attacker is any { $whom }
card-cost-spike-once = spike, once in its activation
card-cost-spike-again = spike, in its activation
card-cost-free = if you wish
card-cost-spike = spike
card-cost-special = special action, in place of attacking
card-cost-attack = once, along with its attacks
card-cost-expire = once only, if you wish
card-lasts-attack = for this attack, { $gains }
card-lasts-activation = for this activation, { $gains }
card-lasts-turn = for this turn, { $gains }
card-lasts-round = for this round, { $gains }
card-lasts-next_activation = until its next activation, { $gains }

## Whom

card-whom-self = this model
card-whom-unit = this unit
card-whom-target = it
card-whom-unit-of = { $whom }’s unit
card-whom-that-unit = that unit
card-any = any { $models }
card-whom-actor = that model
card-whom-other = the target
card-whom-attacker = the attacker
card-whom-same = it
card-whom-any = where it stands
card-whom-passed = those that it passed over
card-one = one { $models }
card-one-unit = one { $models }
card-all = each { $models }
card-within = { $models } within { $inches }″{ $around ->
        [actor] {" "}of that model
        [other] {" "}of the target
       *[self] {""}
    }
card-side-friend = friendly { $sorts }
card-side-enemy = enemy { $sorts }
card-side-any = { $sorts } of either side
card-side-unit = { $sorts } of the unit
card-side-other-friend = other friendly { $sorts }
card-side-other-enemy = enemy { $sorts }
card-side-other-any = other { $sorts } of either side
card-tag = “{ $tag }”
card-sort-model = model
card-sort-squad = squad
card-sort-solo = solo
card-sort-warjack = warjack
card-sort-vehicle = vehicle
card-sort-attachment = attachment
card-sort-mantlet = mantlet
card-sort-gate = void gate
card-sort-trooper = non-attachment model
card-sort-unit = unit
card-sort-warrior = warrior
card-sort-hero = hero
card-sort-flying = flying
card-sort-grounded = non-flying
card-sort-charged = charged
card-sort-no_larger = equal- or smaller-based
card-sort-alike = such
card-sort-non_vehicle = non-vehicle
card-sort-medium = 40 mm or smaller
card-sort-large = 50 mm or smaller
card-sort-aeon = Aeon
card-sort-paladin = Paladin
card-sort-dragoon = Dragoon
card-sort-ranger = Ranger
card-sort-vassal = Vassal
card-sort-talon = Talon
card-sort-divine_tempest = Divine Tempest
card-sort-terminus_cabal = Terminus Cabal
card-sort-empyrean = Empyrean
card-sort-light = light

## Deeds

card-measure-fixed = { $amount }
card-measure-action_dice = [strikes on { $amount } action { $amount ->
        [one] die
       *[other] dice
    }]
card-measure-power_dice = [strikes on { $amount } power { $amount ->
        [one] die
       *[other] dice
    }]
card-measure-str_dice = [strikes on STR action dice]
card-measure-spd = [its SPD]
card-using-any = any weapon
card-using-melee = a melee weapon
card-using-ranged = a ranged weapon
card-using-this = this weapon
card-using-unused = a weapon that it has not used
card-using-own = these numbers
card-do-ready = remove the activation token from { $whom }
card-do-stun = { $whom } takes an activation token
card-do-charge = charge { $whom } with 1 Arc
card-do-drain = clear 1 Arc from { $whom }
card-do-dispel = end the cyphers that aid { $whom }
card-do-recall = recall { $whom }
card-do-fill = charge { $whom } with any Arc up to its limit
card-do-vent = clear any Arc from { $whom }
card-do-realign = either clear any Arc from { $whom } or charge it up to its limit
card-do-revive = return fallen { $sorts }s to { $whom }, up to { $amount }, each within 2″ of another member
card-do-shift = { $whom } may move { $amount }″
card-do-reposition = { $whom } may be repositioned within { $amount }″ of { $near }
card-do-repair = remove { $amount } damage from { $whom }
card-do-cleanse = end the harmful continuous effects on { $whom }
card-do-tune_up = { $whom } gains tune up
card-do-afflict = { $whom } suffers { NAME($conditions) }
card-do-wound = { $whom } takes { $amount } damage
card-do-damage = { $whom } suffers a POW { $pow } damage roll
card-do-slam = slam { $whom } { $amount }″ straight away{ $when ->
        [hitting] {""}
       *[other] , with a damage roll at this weapon’s POW
    }
card-do-pull = pull { $whom } { $count ->
        [0] straight in until it meets something
       *[other] { $count }″ straight in
    }
card-do-destroy = destroy { $whom }
card-do-become = { NAME($unit) } takes its place{ $count ->
        [0] {""}
       *[other] , and may be charged
    }
card-do-replace-slain = one { $sorts } from your reserve takes { $whom }’s place
card-do-replace = one { $sorts } from your reserve replaces { $whom }, which is destroyed
card-do-attack = { $whom } may make { $amount } attacks with { $using }
card-do-attack-once = { $whom } may make one attack with { $using }
card-do-attack-each = { $whom } may attack with { $using }
card-do-gate = place a void gate within 5″ of { $whom }, with up to { $amount } Arc
card-do-rearm = { $whom } may make its attacks again
card-do-escort = there must be { $near }
card-do-reroll = reroll the { $when ->
        [rolled_attack] attack
        [rolled_damage] damage
       *[other] defence
    } roll
card-do-intercept = { $whom } is hit instead
card-do-evade = { $whom } ignores the attack’s damage and effects
card-do-absorb = 1 less damage for each Arc spent
card-do-spare = { $whom } is spared this attack’s { NAME($conditions) }
card-do-counter = { $when ->
        [expiring] that one cypher stays
       *[other] the cypher is discarded with no effect
    }
card-do-regain = return that Fury to your hand
card-do-draw = draw { $count } { $count ->
        [one] cypher
       *[other] cyphers
    }
card-do-peek = your opponent shows you their hand
card-do-rob = look at your opponent’s hand and discard one card of it
card-do-retrieve = return a card from your discards to your hand
card-do-channel = play a Fury from your hand through { $whom }
card-do-shed = discard any of the cyphers that this model holds

## Stats and advantages

card-boost = { $signed } { NAME($stat) }
card-loses = loses { $text }
card-stat-dice = attack power dice { $signed }
card-stat-reach = { $signed } melee range
card-stat-range = { $signed } range
card-stat-action_dice = attack action dice { $signed }
card-stat-guard = defence power dice { $signed }
card-stat-pierce = −{ $amount } to the target’s ARM
card-stat-reroll = may reroll each attack roll once
card-stat-evade = may reroll each defence roll once
card-stat-exposed = enemies may reroll each attack roll against it once
card-stat-extra_melee = { $signed } melee attack for each model in its activation
card-stat-extra_ranged = { $signed } ranged attack for each model in its activation
card-stat-hand = { $signed } to the size of your hand, however many have this
card-stat-cover = cover
card-stat-stealth = Stealth
card-stat-flight = Flight
card-stat-pathfinder = ignores rough ground
card-stat-keen = ignores Stealth
card-stat-marksman = ignores cover
card-stat-arsenal = attacks with all its weapons
card-stat-toll = { $signed } DC on units that deploy through it
card-stat-manoeuvres = { $signed } manoeuvre, at any time
card-stat-pace = SPD × { $amount }
card-stat-adept = may be given your end-of-turn discard, face up, holding up to three; may play one in each of its activations; its Furies have range { $amount }″ and roll FOC as power dice
card-stat-flurry = one more attack with each melee weapon in its activation
card-stat-focused = attacks with only one weapon
card-stat-indirect = needs no line of sight
card-stat-blast = blast
card-stat-spray = spray
card-stat-sweep = rolls against every enemy in range
card-stat-harmless = does no damage
card-stat-barred = no attacks
card-stat-sheltered = is left out of the blast
card-stat-compound = +1 ARM against explosion damage
card-stat-unharmed = immunity
card-stat-sealed = never suffers corrosion or fire
card-stat-immune = loses and ignores continuous effects
card-stat-surefall = takes no damage from falling
card-stat-anchored = cannot be slammed, nor repositioned by an enemy
card-stat-phasing = moves through structures and models
card-stat-trample = moves through warriors
card-stat-rooted = cannot advance
card-stat-disarmed = cannot attack
card-stat-tireless = takes no activation token
card-about-flight = moves over terrain and models
card-about-stealth = cannot be targeted from beyond 8″
card-about-blast = rolls its POW against the two models nearest the target within 2″, and against the target after a miss
card-about-spray = attacks every model on the line through its target
card-stat-arcless = can never be charged
card-stat-gatekeeper = may place a void gate as a warrior does
card-stat-fleeting = is never in reserve, and leaves the game if recalled
