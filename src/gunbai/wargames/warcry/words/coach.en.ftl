## The reasons of hints

reason-reserve = It puts a unit in the reserve, where fewer attacks reach it.
reason-battle = It wins this battle.
reason-lead = It improves the count of strength that decides the battle.
reason-army = It puts your gold to work in a stronger army.
reason-ready = It leaves you better off in strength that is still ready.
reason-cards = It leaves you better off for action cards.
reason-strategy = A strategy works for you until the battle ends.
reason-melee = If nobody blocks or plays a card, it wins the fight { $percent } of the time.
reason-shot = If nobody plays a card, it hits { $percent } of the time, at no risk.
reason-block = If nobody plays a card, the blocker wins { $percent } of the time.

## The referee’s hand

roll-of = { SEAT($seat) }’s roll
dice-wanted = Turn over an action card for { $purpose }, and enter its die.
subject-battle = The battle
subject-unit = { SEAT($seat) }’s { the-unit }
subject-deck = { SEAT($seat) }’s { NAME($part) }
adjust-turn = To command
adjust-passed = The last command was a pass
adjust-call-off = Call off the combat
adjust-gold = Gold
adjust-won = Battles won
adjust-spell_points = Spell points
adjust-field = Add a unit
adjust-enact = Put a strategy in force
adjust-repeal = Discard { the-card }
adjust-committed = Committed
adjust-line = Line
adjust-die = Its roll
adjust-damage = Damage
adjust-tokens = Tokens
adjust-spent = Tactic points spent
adjust-boost = Change in { NAME($stat) }, for this command
adjust-trait = Gains { NAME($stat) }, for this command
adjust-attach = Attach
adjust-detach = Discard { the-card }
adjust-refresh = Let its abilities be used again
adjust-destroy = Discard the unit
adjust-draw = Draw a card
adjust-discard-any = Discard at random
adjust-stock-to-hand = From the deck to the hand
adjust-stock-to-discard = From the deck to the discards
adjust-hand-to-discard = From the hand to the discards
adjust-hand-to-stock = From the hand to the deck
adjust-discard-to-hand = From the discards to the hand
adjust-turn-up = Turn up the top card, as for a roll
adjust-banish = From the discards out of the game
adjust-bring-in = From outside the game to the hand
