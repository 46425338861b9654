# A card's names come with each message, since a player's own cards have no words here.
the-card = { "en" ->
        [ja] { $card_ja }
       *[en] { $card_en }
    }
the-unit = { "en" ->
        [ja] { $unit_ja }
       *[en] { $unit_en }
    }
the-target = { "en" ->
        [ja] { $target_ja }
       *[en] { $target_en }
    }
outcome-battles = By two battles out of three

## What is being asked

prompt-upkeep = Pay again for the survivors that you want to keep.
prompt-muster = Buy a unit or an attachment, or end your muster.
prompt-commands = Give a command, or pass.
prompt-last-command = Give a command, or end the battle at { seat-0 } { $first }, { seat-1 } { $second }.
prompt-block = A faster unit may block.
prompt-tactics = Play a tactic, or pass.
prompt-answer = React to { the-card }, or pass.
prompt-react = The roll is not won. React, or pass.
prompt-follow-up = A rout! { the-unit } may follow up.
prompt-offer = Choose the unit that { the-unit } follows up against.
prompt-assault = Choose whom { the-unit } attacks.
prompt-volley = Choose whom { the-unit } shoots.
prompt-champion = The battle is tied. Choose a champion.
prompt-reaction = { $moment ->
        [mustered] A unit has been mustered.
        [battle_start] The battle is about to begin.
        [declares] An attack has been declared.
        [blocks] A unit has blocked.
        [combat_start] The combat begins.
        [played] A card or ability has taken effect.
        [bonus] A unit has received a bonus.
        [tactics_end] The tactics are over.
        [rolling] A roll is about to be made.
        [totals] The totals stand.
        [wins] The combat has a winner.
        [slaughter] The combat is a slaughter.
        [routs] The loser is routed.
        [rout_fails] The rout check has failed.
        [destroyed] A unit has been destroyed.
        [detached] An attachment has been destroyed.
        [committed] A unit has been committed.
        [readied] A unit has been readied.
        [test_passed] A test has been passed.
        [test_failed] A test has been failed.
        [discards] Cards have been discarded.
        [draws] Cards have been drawn.
        [combat_end] The combat is over.
       *[command_end] The command is over.
    } React, or pass.
prompt-rolled = { SEAT($seat) }’s roll is { $die }. React, or pass.
prompt-pick = { the-card }: { $verb ->
        [commit] choose a unit to commit
        [ready] choose a unit to ready
        [destroy] choose a unit to destroy
        [banish] choose a unit to remove from the game
        [take_gear] choose an attachment to take
        [move] choose a unit to move
        [advance] choose a unit to move to the battle line
        [fall_back] choose a unit to move to the reserve
        [disarm] choose a unit, then its attachment to destroy
        [use] choose a unit whose ability to use
        [forbid] choose a unit whose ability to forbid
        [discard_cards] choose a card to discard
        [discard_top] choose a card to discard from the top of the deck
        [banish_cards] choose a card to remove from the game
        [recover] choose a card to take into your hand
        [stack] choose a card to put on top of your deck
        [arrange] choose the next card, from the top down
        [play] choose a card to play
        [deploy] choose the unit that enters play
        [equip] choose an attachment
        [repeal] choose a strategy to destroy
        [choose_number] choose a number
        [pay_spell_points] choose how many spell points to pay
        [name_card] name a card
       *[other] choose a unit
    }.
prompt-accept = { the-card } offers you a choice. Accept it, or pass.
prompt-by-hand = Carry out the text of { the-card } with the referee’s hand, then go on.
prompt-pursuit = { the-unit } may follow up against a unit of your choice.
prompt-second-shot = { the-unit } may shoot once more.
ask-detach = Destroy its attachment, or choose another unit.
ask-take-gear = Take its attachment, or choose another unit.
ask-line = Choose its line: battle in front, or reserve behind.
ask-bearer = Choose the unit that carries it.
ask-keep = Choose a line to keep it in, or dismiss it.
ask-payer = Choose the unit that pays for it.
ask-payer-and-target = Choose the unit that pays for it, then the one that it acts on.
ask-effect-target = Choose the unit that the ability acts on.
ask-use = Use its ability, or choose something else.
ask-order = Choose a target, or the other line to move there.
ask-move = Nothing is within its reach. It can move to the other line.
choice-keep = Keep { the-unit } in { the-line }
choice-dismiss = Dismiss { the-unit }
choice-detach = Discard { the-card } from { the-unit }
choice-take-gear = Take { the-card } from { the-unit }
choice-muster = Muster { the-card } in { the-line }
choice-attach = Attach { the-card } to { the-unit }
choice-move = Move { the-unit } to { the-line }
choice-attack = { the-unit }: attack { the-target } ({ $percent })
choice-shoot = { the-unit }: shoot { the-target } ({ $percent })
choice-block = Block with { the-unit }
choice-offer = Meet the follow-up with { the-unit }
choice-champion = Name { the-unit } as champion
choice-pick = Choose { the-unit }
choice-card = { the-card }{ $die ->
        [0] {""}
       *[other] {" "}(die { $die })
    }
choice-theirs = The enemy’s { the-card }
choice-number = { $count }
choice-forbid = Forbid ability { $place } of { the-card }
choice-play = Play { the-card }{ $place ->
        [1] {""}
       *[other] , ability { $place }
    } ({ NAME($when) }){ $payer }{ $aim }
choice-use = Use { the-card }{ $place ->
        [1] {""}
       *[other] , ability { $place }
    } ({ NAME($when) }){ $payer }{ $aim }
by-unit = , paid by { the-unit }
on-target = , on { the-target }
the-line = { $line ->
        [battle] the battle line
       *[reserve] the reserve line
    }
button-pass = Pass
button-pass-combat = Pass for this combat
button-end-battle = Pass and end the battle
button-end-muster = End muster
button-no-block = Do not block
button-halt = Halt
button-follow-up = Follow up
button-keep-all = Keep them all
button-dismiss = Dismiss
button-detach = Discard an attachment
button-take-gear = Take an attachment
button-use = Use ability
button-pass-always = Ask only where my deck can react (the enemy sees where)
button-accept = Accept
button-text-done = The text is carried out

## What happens

event-round = Battle { $battle }: { $gold } gold each
event-keep = { SEAT($seat) } keeps { the-unit } for { $gold } gold.
event-dismiss = { SEAT($seat) } dismisses { the-unit }.
event-detach = { the-unit } loses { the-card }.
event-draw-army = { SEAT($seat) } draws { $count ->
        [1] an army card
       *[other] { $count } army cards
    }.
event-draw-action = { SEAT($seat) } draws { $count ->
        [1] an action card
       *[other] { $count } action cards
    }.
event-reshuffle-army = { SEAT($seat) } reshuffles the army discards.
event-reshuffle-action = { SEAT($seat) } reshuffles the action discards.
event-roll = { SEAT($seat) } rolls { $die } ({ the-card }).
event-throw = { SEAT($seat) } rolls { $die }.
event-musters-first = { SEAT($seat) } musters first.
event-muster = { SEAT($seat) } musters { the-unit } in the battle line.
event-muster-reserve = { SEAT($seat) } musters { the-unit } in reserve.
event-attach = { SEAT($seat) } gives { the-card } to { the-unit }.
event-displace = { the-card } is unique: { SEAT($seat) } loses it, and is refunded { $gold } gold.
event-mustered = { SEAT($seat) } has finished mustering.
event-discard-army = Both army hands are discarded.
event-commands-first = { SEAT($seat) } commands first ({ $high } tactic points to { $low }).
event-pass = { SEAT($seat) } passes.
event-advance = { the-unit } moves to the battle line.
event-fall-back = { the-unit } moves to the reserve line.
event-refill = { SEAT($seat) }’s reserve fills the empty battle line.
event-melee = { SEAT($seat) } sends { the-unit } against { the-target }.
event-ranged = { SEAT($seat) } shoots with { the-unit } at { the-target }.
event-follow-up = { SEAT($seat) } follows up with { the-unit } against { the-target }.
event-duel = { the-unit } and { the-target } fight for the battle.
event-block = { SEAT($seat) } blocks with { the-unit }.
event-hold = { SEAT($seat) } plays nothing.
event-stand = { SEAT($seat) } passes for the rest of this combat.
event-play = { SEAT($seat) } plays { the-card } with { the-unit }.
event-use = { SEAT($seat) } uses the ability of { the-card }.
event-trigger = The ability of { the-card } takes effect.
event-cancel = { the-card } is cancelled.
event-raise = { the-unit }: { NAME($stat) } +{ $amount }.
event-lower = { the-unit }: { NAME($stat) } −{ $amount }.
event-trait = { the-unit } gains “{ NAME($stat) }”.
event-damage = { the-unit } takes { $amount } damage.
event-discard = { SEAT($seat) } discards { the-card }.
event-commit = { the-unit }: committed.
event-ready = { the-unit }: ready again.
event-destroy = { SEAT($seat) } loses { the-unit }.
event-totals = { the-unit } { $attack }, { the-target } { $defence }: { $result ->
        [won] the attack succeeds
        [lost] the attack fails
       *[tie] a tie
    }.
event-totals-brief = { $result ->
        [won] The attack succeeds
        [lost] The attack fails
       *[tie] A tie
    }, { $attack } to { $defence }.
event-break-off = The combat ends undecided.
event-rout = A rout: { $die } beats leadership { $leadership }.
event-rout-brief = A rout.
event-no-rout = No rout: { $die } does not beat leadership { $leadership }.
event-count = The survivors are counted: { seat-0 } { $first }, { seat-1 } { $second }.
event-champion = { SEAT($seat) } names { the-unit } as champion.
event-toss = A toss favours { SEAT($seat) }.
event-battle-won = { SEAT($seat) } wins battle { $battle }.
event-no-roll = { SEAT($seat) } has no card to flip, so makes no roll.
event-cast = { SEAT($seat) } plays { the-card }.
event-by-hand = The text of { the-card } is to be carried out by hand.
event-narrow = { SEAT($seat) } passes, and will be asked only where their deck can react.
event-decline = { SEAT($seat) } declines.
event-adjust-roll = { SEAT($seat) }’s roll becomes { $count }.
event-test-passed = { the-unit } passes a test of { NAME($stat) }: { $die } against { $amount }.
event-test-failed = { the-unit } fails a test of { NAME($stat) }: { $die } against { $amount }.
event-sure-rout = { the-unit } routs the loser with no roll.
event-spell-points = { SEAT($seat) }’s spell points: { $count }.
event-rule = { $stat ->
        [rule-slaughter] This combat is to end in a slaughter.
        [rule-no_support] { SEAT($seat) } can use no support.
        [rule-no_tactic_cards] { SEAT($seat) } can play no tactic cards.
        [rule-no_warcries] { SEAT($seat) } can use no WarCry.
        [rule-no_spells] { SEAT($seat) } can use no spell.
        [rule-no_reactions] { SEAT($seat) } can use no reaction.
        [rule-no_tactics] { SEAT($seat) } can use no combat tactic.
        [rule-no_spell_cards] { SEAT($seat) } can play no spell card.
        [rule-fixed_roll] { SEAT($seat) }’s roll counts as { $amount }.
        [rule-bar_die] { SEAT($seat) } can play no tactic card whose die is { $amount }.
       *[rule-spell_surcharge] The cost of { SEAT($seat) }’s spells changes by { $amount }.
    }
event-swap-in = { the-unit } takes over the fight.
event-restack = { SEAT($seat) } lays { the-card } on top of the deck.
event-clear-tokens = { the-unit } loses its tokens.
event-banish = { SEAT($seat) }’s { the-card } is removed from the game.
event-repeal = { SEAT($seat) } loses the strategy { the-card }.
event-recover = { SEAT($seat) } takes { the-card } into their hand.
event-reveal = { SEAT($seat) } shows { the-card }.
event-stack = { SEAT($seat) } puts a card on top of their deck.
event-peek = { SEAT($seat) } looks at card { $count } of { SEAT($owner) }’s deck.
event-peek-secret = Card { $count } of { SEAT($owner) }’s deck is { the-card }.
event-number = { SEAT($seat) } chooses { $count }.
event-name = { SEAT($seat) } names { the-card }.
event-forbid = An ability of { the-card }, on { the-unit }, is forbidden.
event-ban = The ban of { the-card } holds for this combat.
name-rule-surcharge = cost of tactic cards
name-rule-roll_bonus = combat roll
name-rule-volley = ranged value for one shot
name-rule-token = tokens
name-rule-blocks_infantry = Blocks infantry
name-rule-blocks_cavalry = Blocks cavalry
name-rule-blocks_flyers = Blocks flyers
name-rule-eludes_cavalry = Eludes cavalry
name-rule-eludes_flyers = Eludes flyers
name-rule-flies = Attacks as a flyer
name-rule-sallies = Attacks from the reserve
name-rule-raids = Attacks the reserve
name-rule-far_shot = Shoots at any range
name-rule-sheltered = Cannot be attacked
name-rule-screened = Cannot be shot at
name-rule-no_attack = Cannot attack
name-rule-no_block = Cannot block
name-rule-no_follow_up = No follow-up
name-rule-no_roll = No combat roll
name-rule-no_attachments = No attachments
name-rule-unroutable = Cannot be routed
name-rule-fearless = Immune to Terror
name-rule-routs = Routs if it wins
name-rule-follows_up = Follows up if it wins
name-rule-picks_pursuit = Picks its follow-up
name-rule-shoots_again = Shoots again
name-rule-stays_ready = Stays ready
name-rule-spared = Survives the combat
name-rule-wins_slaughter = Wins a slaughter
name-rule-as_infantry = Plays infantry tactics
name-rule-free_warcries = Free WarCry cards
name-rule-late_warcries = Late WarCry cards
name-rule-late_spells = Late spell WarCries
name-rule-becomes_infantry = Counts as infantry
name-rule-becomes_cavalry = Counts as cavalry
name-rule-becomes_flyer = Counts as a flyer
name-rule-silenced = No printed abilities

## Refusals

refusal-not-now = That cannot be done at this point.
refusal-no-such-unit = There is no unit “{ $text }” on the table.
refusal-no-such-card = There is no card “{ $text }”.
refusal-no-such-ability = “{ $text }” has no ability that can be used in that way.
refusal-not-yours = That unit is not yours.
refusal-already-kept = That unit is already paid for.
refusal-not-borne = That card is not there.
refusal-short-of-gold = You do not have the gold.
refusal-not-in-hand = That card is not in your hand.
refusal-unit-or-attachment = A unit is mustered into a line, and an attachment is given to a unit.
refusal-unique = That card is unique, and you have it in play.
refusal-army-full = An army has room for 32 units.
refusal-slot-taken = That unit already has an attachment with the keyword { NAME($slot) }.
refusal-beyond-pursuit = The pursuer cannot reach that unit.
refusal-committed = That unit is committed.
refusal-other-attacker = The unit that used the card must make this attack.
refusal-own-target = You cannot attack your own unit.
refusal-out-of-range = { $range ->
        [none] That unit cannot shoot.
       *[other] The target is beyond { NAME($range) }.
    }
refusal-target-in-reserve = Only a flyer can attack the reserve line.
refusal-infantry-in-reserve = Infantry attack only from the battle line.
refusal-already-target = That unit is already the target.
refusal-too-slow = A blocker must be faster than the attacker.
refusal-second-strategy = That strategy is already in force.
refusal-already-used = That ability is spent: once a combat, or once a battle for a command.
refusal-late-warcry = A WarCry must be your first tactic of the combat.
refusal-wrong-time = This is not the moment for it ({ NAME($when) }).
refusal-not-supporter = Support comes from a ready unit outside the fight.
refusal-not-fighter = Only the fighting unit can do that.
refusal-short-of-points = The unit has too few tactic points left: it takes { $cost }.
refusal-conditions = It works only { NAME($needs) }.
refusal-no-target = It needs a target that its text allows.
refusal-not-on-offer = The effect does not offer that.
refusal-wrong-bearer = That unit cannot carry this attachment.
refusal-barred = A card’s effect prevents it.
refusal-unmet = The condition in its text is not met.
refusal-cannot-pay = Its cost cannot be paid.
refusal-short-of-spell-points = You have too few spell points: it takes { $cost }.
refusal-needs-unit = Name the unit that plays it.
refusal-needs-no-unit = No unit plays this card, so name none.

## Faults in positions, decks and card lists

invalid-not-asked = The decision is not that seat’s.
invalid-misplaced-card = “{ $value }” cannot be here.
invalid-repeated = There can be only one of each.
invalid-same-side = Both units of the fight are on one side.
invalid-already-won = Two battles are won, but the game has no outcome.
invalid-wrong-phase = This does not fit the phase or the fight.
invalid-false-knowledge = A card in “returned” or “held” is not where those say that it is.
invalid-no-choice = This decision has nothing to choose from.
invalid-not-a-tactic = This is not a tactic card that the enemy played.
invalid-no-pool = Each side needs some army cards and some action cards.
invalid-card-id = A card needs a name with a letter or digit, and its id may hold only small letters, digits and “_”.
invalid-card-id-taken = A built-in card has this id. Choose another.
invalid-free-unit = A unit costs at least 1 gold.
invalid-out-of-place = This means nothing here. Leave it out.
invalid-two-choices = An ability may choose a friend or an enemy, but not both.
invalid-attack-last = An attack or a shot must be the ability’s last effect.
invalid-effect-timing = The effect “{ $effect }” cannot be used with the timing “{ $when }”.
invalid-effect-form = “{ $value }” is not an effect. Write one like “strength +2 to foe”.
invalid-deck-size = The { NAME($part) } has { $count } cards. It needs from { $low } to { $high }.
invalid-copies = There are { $count } copies of { the-card }. The most is { $most }.
invalid-wrong-deck = { the-card } does not belong in the { NAME($part) }.
invalid-mixed-alignment = Good and evil cards cannot serve together.
invalid-same-alignment = One side must be good and the other evil.
invalid-file-size = The file is larger than { $megabytes } MB.
invalid-rows = The file has more than { $most } lines.
invalid-too-many-cards = There are more than { $most } different cards.
invalid-workbook = This workbook cannot be read. Save it as .xlsx or CSV, with no password.
invalid-workbook-size = This workbook holds far more than a card list needs. Save the list alone, or as CSV.
invalid-pack = This is not valid TOML: { $detail }
invalid-column-twice = Two columns mean “{ $value }”. Rename or remove one.
invalid-card-twice = “{ $value }” is listed above with other values.
invalid-extra-cells = This row has more cells than there are headings. Put quotes round any cell that holds the separator.
invalid-no-card-list = No cards were found. A list needs a row of headings with name, type and cost, as in the template.
invalid-no-deck = No cards were found. Write a count and a name on each line.
invalid-deck-line = Line { $line }: there is no card “{ $value }”. The nearest names are { $choices }.
invalid-deck-uncounted = Line { $line }: “{ $value }” needs a whole number for its count.
invalid-deck-count = Line { $line }: that makes more than { $most } copies.
check-deck = A legal WarCry deck of { $army } army cards and { $actions } action cards.
check-deck-card = { $count } × { the-card }
check-cards = WarCry cards read: { $count }. With text that is not enforced: { $unenforced }.
check-name = { "en" ->
        [ja] { $card_ja }
       *[en] { $card_en }
    }
check-card = { NAME($kinds) }: { $numbers }
check-tags = Keywords: { $tags }
check-unenforced = Not enforced: { $text }
check-ignored = These columns were ignored: { $columns }.
