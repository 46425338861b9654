## The vocabulary of the cards

name-army = army deck
name-actions = action deck
name-good = Good
name-evil = Evil
name-neutral = Neutral
name-infantry = Infantry
name-cavalry = Cavalry
name-flyer = Flyer
name-unit = Unit with no speed
name-attachment = Attachment
name-action = Action
name-strategy = Strategy
name-character = Character
name-weapon = Weapon
name-armour = Armour
name-item = Item
name-standard = Standard
name-short = short range
name-medium = medium range
name-long = long range
name-unique = Unique
name-strength = strength
name-tactics = tactic points
name-leadership = leadership
name-ranged = ranged value
name-terror = Terror
name-scout = Scout
name-victory = Victory
name-faith = Faith
name-wizard = Wizard
name-guard = Guard
name-elusive = Elusive
name-hardy = Hardy
name-lucky = Lucky
name-fierce = Fierce
name-when-command = Command
name-when-tactic = Tactic
name-when-warcry = WarCry
name-when-support = Support
name-when-enemy_tactic = Reaction to a tactic card
name-when-losing_roll = Reaction to a lost or tied roll
name-when-always = Always
name-when-battle_start = As the battle begins
name-when-wins = After winning a melee
name-when-destroyed = When destroyed
name-only-any = units
name-only-infantry = infantry
name-only-cavalry = cavalry
name-only-flyer = flyers
name-only-ready = ready units
name-only-committed = committed units
name-only-battle_line = units in the battle line
name-only-reserve = units in reserve
name-only-shooter = shooters
name-only-equipped = units with an attachment
name-if-infantry = for infantry
name-if-cavalry = for cavalry
name-if-flyer = for a flyer
name-if-ready = while ready
name-if-committed = while committed
name-if-battle_line = from the battle line
name-if-reserve = from the reserve line
name-if-shooter = for a shooter
name-if-equipped = with an attachment
name-if-outnumbered = while you have fewer units
name-if-behind = while you have won fewer battles
name-if-attacking = when you attack in melee
name-if-defending = when you defend in melee
name-if-blocking = when you block
name-if-following_up = when you follow up
name-if-shooting = when you shoot
name-if-shot_at = when you are shot at
name-if-melee = in melee
name-if-foe_costlier = against a unit worth more gold
name-if-foe_infantry = against infantry
name-if-foe_cavalry = against cavalry
name-if-foe_flyer = against a flyer
name-if-foe_ready = against a ready unit
name-if-foe_committed = against a committed unit
name-if-foe_battle_line = against a unit of the battle line
name-if-foe_reserve = against a unit in reserve
name-if-foe_shooter = against a shooter
name-if-foe_equipped = against a unit with an attachment

## The sentences that a card's text is made of

text-heading = { NAME($when) }{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost })
    }{ $count ->
        [0] {""}
       *[other] , { NAME($needs) }
    }:
text-who = { $who ->
       *[self] This unit
        [ally] Your fighter
        [foe] The opposing unit
        [friend] That unit
        [own-friend] That unit
        [enemy] That unit
        [friends] Each of your other { NAME($only) }
        [own-friends] Each of your { NAME($only) }
        [enemies] Each of the enemy’s { NAME($only) }
    }
text-per = { $per ->
       *[once] {""}
        [attachment] {" "}for each attachment on this unit
        [namesake] {" "}for each other unit of yours with this name
        [reserve] {" "}for each unit in your reserve
        [committed_enemy] {" "}for each committed enemy
        [strategy] {" "}for each strategy of yours
    }
text-choose-friend = Choose one of your other { NAME($only) }.
text-choose-own-friend = Choose one of your { NAME($only) }.
text-choose-enemy = Choose one of the enemy’s { NAME($only) }.
text-amount = { $sign }{ $amount } { $stat ->
        [tactics] { $amount ->
            [1] tactic point
           *[other] tactic points
        }
       *[other] { NAME($stat) }
    }
text-stat = { text-who } gets { text-amount }{ text-per }.
text-trait = { text-who } gains { NAME($stat) }.
text-damage = { text-who } takes { $amount } damage{ text-per }.
text-halve = { text-who } has its strength halved.
text-commit = { text-who } commits.
text-ready = { text-who } is readied.
text-move = { text-who } changes lines.
text-destroy = { text-who } is destroyed.
text-disarm = { text-who } loses its attachments.
text-reroll = { text-who } rolls again.
text-attack = It then attacks.
text-shoot = It then shoots.
text-draw = Draw { $amount ->
        [1] an action card
       *[other] { $amount } action cards
    }{ text-per }.
text-discard = The enemy discards { $amount ->
        [1] an action card
       *[other] { $amount } action cards
    } at random{ text-per }.
text-cancel = That card has no effect.
text-withdraw = The combat ends undecided.
