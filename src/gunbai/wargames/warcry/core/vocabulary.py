"""The words from which every card is built. `content/ability_specs.py` says how they combine.

A file writes each word in lower case. Numbers in brackets are those of the publisher's rulings.
"""

from typing import Final

from gunbai.engine.numbering import names_of


class Alignment:
    GOOD: Final = 0
    EVIL: Final = 1
    NEUTRAL: Final = 2


class CardType:
    """A unit's type is also its speed."""

    INFANTRY: Final = 0
    CAVALRY: Final = 1
    FLYER: Final = 2
    ATTACHMENT: Final = 3
    ACTION: Final = 4
    STRATEGY: Final = 5


class Timing:
    """When an ability works. A player chooses to use those before ALWAYS."""

    COMMAND: Final = 0
    TACTIC: Final = 1  # Of the fighting unit.
    WARCRY: Final = 2  # A tactic that must be its player's first of the combat.
    SUPPORT: Final = 3  # Of a ready unit outside the fight, or of a strategy.
    SUPPORT_WARCRY: Final = 4  # Support that must be its player's first tactic.
    ENEMY_TACTIC: Final = 5  # The fighter's reaction to a tactic card, before it takes effect.
    LOSING_ROLL: Final = 6  # The fighter's reaction to rolls that it has not won.
    REACTION: Final = 7  # To the event that `on` names.
    ANY_TIME: Final = 8  # At any command, tactic or reaction of its player's. Only for BY_HAND.
    ALWAYS: Final = 9
    TRIGGER: Final = 10  # By itself, at the event that `on` names, even while committed.
    # Short for a TRIGGER: after the muster, after its unit wins a melee, or when it is destroyed.
    BATTLE_START: Final = 11
    WINS: Final = 12
    DESTROYED: Final = 13


class Event:
    """What can be reacted to. Each comment names the `subject`, then the `other` unit."""

    MUSTERED: Final = 0  # The unit that was bought.
    BATTLE_START: Final = 1  # After the muster, with action cards drawn.
    DECLARES: Final = 2  # Attacker or shooter; target. Before blocks, and not of a follow-up.
    BLOCKS: Final = 3  # Blocker; attacker.
    COMBAT_START: Final = 4  # After the draw, before tactics.
    PLAYING: Final = 5  # The user of a card or ability, paid for and yet to take effect.
    PLAYED: Final = 6  # The same, after its effects.
    BONUS: Final = 7  # The unit that an effect gave X more of a number. Never a constant one (41).
    TACTICS_END: Final = 8  # Both have passed, and both fighters are still there.
    ROLLING: Final = 9  # Before a roll: the unit that it is for, or only its player.
    ROLLED: Final = 10  # After it, with X the roll, which may still be changed.
    FLIPPED: Final = 11  # This very card was rolled: an Event card's trigger.
    LOSING_ROLL: Final = 12  # Both rolls stand. Only a side that is not winning may react.
    TOTALS: Final = 13  # The totals are final, and the winner is about to be named.
    WINS: Final = 14  # Winner; loser, which is still on the table.
    SLAUGHTER: Final = 15  # Before both fighters fall.
    ROUTS: Final = 16  # Winner; loser, which is still on the table.
    ROUT_FAILS: Final = 17  # Winner; loser.
    DESTROYED: Final = 18  # The unit, now discarded; the enemy unit that destroyed it, if any.
    DETACHED: Final = 19  # The unit whose attachment was destroyed. That is the noted card.
    COMMITTED: Final = 20  # The unit that an effect or a shot committed; the enemy unit that did.
    READIED: Final = 21  # The unit that an effect readied.
    TEST_PASSED: Final = 22  # The unit.
    TEST_FAILED: Final = 23  # The unit. X is the most that would have passed.
    COMBAT_END: Final = 24  # After losses and commits, before any follow-up.
    COMMAND_END: Final = 25
    DISCARDS: Final = 26  # A player, from the hand, by an effect or as a cost. X is how many.
    DRAWS: Final = 27  # A player, by an effect. X is how many.


class Stat:
    STRENGTH: Final = 0
    TACTICS: Final = 1
    LEADERSHIP: Final = 2
    RANGED: Final = 3  # A bonus to whichever ranged value the unit shoots with.
    TERROR: Final = 4
    SCOUT: Final = 5
    VICTORY: Final = 6
    FAITH: Final = 7  # Is taken off the unit's rolls in tests.
    WIZARD: Final = 8  # Gives as many spell points as each battle begins.
    # These are traits, which a unit has while they are above zero.
    GUARD: Final = 9  # Blocks its own speed too.
    ELUSIVE: Final = 10  # Cannot be blocked.
    HARDY: Final = 11
    LUCKY: Final = 12
    FIERCE: Final = 13


class Rule:
    """What holds of a unit for a while, as a Stat does. Only the first four take an amount.

    Each is a bit of an `i64`, so none may pass 62.
    """

    SURCHARGE: Final = 14  # Each tactic card costs it so many more points, or fewer.
    ROLL_BONUS: Final = 15  # Is added to its combat roll.
    VOLLEY: Final = 16  # It shoots with this value at medium range, in place of its own.
    TOKEN: Final = 17  # Tokens that do nothing by themselves. They last as tokens do.
    BLOCKS_INFANTRY: Final = 18  # May block that speed, whatever its own (26).
    BLOCKS_CAVALRY: Final = 19
    BLOCKS_FLYERS: Final = 20
    ELUDES_CAVALRY: Final = 21  # Cannot be blocked by that speed.
    ELUDES_FLYERS: Final = 22
    FLIES: Final = 23  # Reaches what a flyer does, and is blocked at its own speed (25).
    SALLIES: Final = 24  # May attack from the reserve.
    RAIDS: Final = 25  # May attack the reserve.
    FAR_SHOT: Final = 26  # Shoots at any distance.
    SHELTERED: Final = 27  # Cannot be attacked. A shot or a follow-up is no attack (139, 194).
    SCREENED: Final = 28  # Cannot be shot at.
    NO_ATTACK: Final = 29
    NO_BLOCK: Final = 30
    NO_FOLLOW_UP: Final = 31
    NO_ROLL: Final = 32  # Its combat roll is 0 (236).
    NO_ATTACHMENTS: Final = 33
    UNROUTABLE: Final = 34
    FEARLESS: Final = 35  # Terror does nothing to it.
    ROUTS: Final = 36  # If it wins, it routs with no roll, even in a follow-up (148).
    FOLLOWS_UP: Final = 37  # If ready, and it wins or is left alone, it may follow up.
    PICKS_PURSUIT: Final = 38  # Its player picks its follow-up's target, in either line (139).
    SHOOTS_AGAIN: Final = 39  # After this shot it may shoot once more, if still ready (200).
    STAYS_READY: Final = 40  # The combat does not commit it.
    SPARED: Final = 41  # Where the combat would destroy it, it is only committed.
    WINS_SLAUGHTER: Final = 42  # It wins in place of a slaughter. The later one prevails (247).
    AS_INFANTRY: Final = 43  # Counts as infantry too, for the tactics that it plays.
    FREE_WARCRIES: Final = 44  # WarCry cards cost it no tactic points.
    LATE_WARCRIES: Final = 45  # Its WarCry cards, but for spells, need not come first (124).
    LATE_SPELLS: Final = 46  # Nor need those that are spells.
    BECOMES_INFANTRY: Final = 47  # Its speed is replaced. Of several, the fastest prevails.
    BECOMES_CAVALRY: Final = 48
    BECOMES_FLYER: Final = 49
    SILENCED: Final = 50  # Its and its attachments' tactics and reactions cannot be used.
    # These hold of a `player`.
    SLAUGHTER: Final = 51  # The combat's result is a slaughter: a tie, whatever the totals.
    NO_SUPPORT: Final = 52
    NO_TACTIC_CARDS: Final = 53  # No combat tactics from the hand. A WarCry is not one.
    NO_WARCRIES: Final = 54
    NO_SPELLS: Final = 55
    NO_REACTIONS: Final = 56
    BAR_DIE: Final = 57  # No combat tactics from the hand whose die is the amount.
    SPELL_SURCHARGE: Final = 58  # Each spell costs the amount more, or less.
    NO_TACTICS: Final = 59  # No combat tactics, from the hand or the table.
    NO_SPELL_CARDS: Final = 60
    FIXED_ROLL: Final = 61  # The roll about to be made is the amount, with no card turned (237).


class Verb:
    """What an effect does, if it does not change a Stat or lay down a Rule."""

    # To units.
    DAMAGE: Final = 64
    HALVE: Final = 65  # Its strength.
    COMMIT: Final = 66
    READY: Final = 67
    MOVE: Final = 68  # To the other line.
    ADVANCE: Final = 69  # To the battle line.
    FALL_BACK: Final = 70  # To the reserve.
    DESTROY: Final = 71
    BANISH: Final = 72  # Remove from the game, which is not to destroy (129).
    SELECT: Final = 73  # Nothing, but that it is now the `picked` unit.
    SWAP_IN: Final = 74  # It takes the place of its side's fighter (257-262).
    BLOCK: Final = 75  # It blocks the melee just declared, whatever its speed.
    CLEAR_TOKENS: Final = 76  # X is how many it had.
    ATTACH_THIS: Final = 77  # This action card stays on it (12, 14), or this attachment moves.
    DISARM: Final = 78  # Destroy all its attachments that fit `cards`, or `pick` so many in all.
    TAKE_GEAR: Final = 79  # The user takes `pick` of their attachments that fit `cards`.
    MUZZLE: Final = 80  # In this combat it can play or use nothing that fits `cards`.
    TEST: Final = 81  # Its owner rolls: passed if no higher than its `stat`.
    REROLL: Final = 82  # The roll being reacted to; or, at `losing_roll`, that fighter's.
    ATTACK: Final = 83
    SHOOT: Final = 84
    # Choose one ability that fits `cards` on those units or their attachments.
    USE: Final = 85  # Support is used by its own unit, even if committed; a tactic by your fighter.
    FORBID: Final = 86  # It cannot be used in this combat.
    # To the cards of a `player`. X is how many, and the last that was shown is the noted card.
    DRAW: Final = 87
    DISCARD: Final = 88  # Short for DISCARD_CARDS of the opponent's, by chance.
    DISCARD_CARDS: Final = 89  # From the `hand`, or from those just peeked at on the `top`.
    DISCARD_ALL: Final = 90  # All of the hand that fit `cards`.
    BANISH_CARDS: Final = 91  # From the `hand`, the `discard` or those `milled`.
    MILL: Final = 92  # Discard from the top of the deck.
    RECOVER: Final = 93  # To your hand, from the `discard`, those `milled`, or the `deck`. Shown.
    STACK: Final = 94  # To the top of your deck: from the `hand`, unseen, or the `discard`.
    PEEK: Final = 95  # You look at the top of the deck.
    ARRANGE: Final = 96  # You put the cards just peeked at in any order.
    REVEAL: Final = 97  # The hand is shown.
    PLAY: Final = 98  # You may play up to so many, from the `hand`, `discard` or `noted` (179).
    DEPLOY: Final = 99  # A unit from the `discard`, `milled` or `noted` enters your battle line.
    EQUIP: Final = 100  # An attachment from one of those, or the `deck`, goes to the unit `to`.
    REPEAL: Final = 101  # Destroy strategies. Of `both` means of either.
    # To this card.
    DESTROY_THIS: Final = 102  # An attachment, an attached action card or a strategy.
    BANISH_THIS: Final = 103  # One of those, or the action card being played or rolled.
    RETURN_THIS: Final = 104  # The action card goes back to the hand.
    ENACT_THIS: Final = 105  # The strategy being played or rolled enters play.
    # To nothing on the table.
    SPELL_POINTS: Final = 106  # A `player` gains so many, or loses them, down to 0 (165).
    PAY_SPELL_POINTS: Final = 107  # So many; or, with `up_to`, as many as are chosen, which is X.
    ROLL: Final = 108  # A `player` rolls, and that is X.
    ADJUST_ROLL: Final = 109  # Add to the roll being reacted to.
    CHOOSE_NUMBER: Final = 110  # From 1 to 6, which is X.
    NAME_CARD: Final = 111  # Any action card, which is then the noted card.
    CANCEL: Final = 112  # What is being played has no effect (154, 157).
    WITHDRAW: Final = 113  # The combat ends at once, undecided (9).
    BY_HAND: Final = 114  # The card's `text` is shown, and the players carry it out themselves.
    ADJUST_BONUS: Final = 115  # Add to the bonus being reacted to. That is no new bonus (36).
    SPEND: Final = 116  # The user's tactic points, on top of the cost.
    RETRY: Final = 117  # Roll again for the test or rout check that has just failed.
    BAR: Final = 118  # In this combat a `player` can play or use nothing that fits `cards`.


class Selector:
    """Which units an effect acts on, or a count counts."""

    SELF: Final = 0  # The unit that bears the ability, or plays the card.
    ALLY: Final = 1  # Your fighter.
    FOE: Final = 2  # The enemy's. What works by itself has one only while its bearer fights.
    # The ability's one target, named as it is played. It cannot be played without one.
    FRIEND: Final = 3  # Another of yours.
    ENEMY: Final = 4
    OWN: Final = 5  # Any of yours.
    ANYONE: Final = 6
    # Groups.
    FRIENDS: Final = 7  # All your others.
    ENEMIES: Final = 8
    ARMY: Final = 9  # All yours.
    EVERYONE: Final = 10
    # Single units again.
    ATTACKER: Final = 11
    DEFENDER: Final = 12
    PICKED: Final = 13  # The last that this ability picked from a group, or deployed.
    SUBJECT: Final = 14  # Of the event reacted to.
    OTHER: Final = 15


class Kind:
    """What a unit or a card can be. The numbers below these are the units' CardTypes."""

    READY: Final = 3
    COMMITTED: Final = 4
    BATTLE_LINE: Final = 5  # Stands there, or fights "from" there (147).
    RESERVE: Final = 6
    SHOOTER: Final = 7
    EQUIPPED: Final = 8
    ANY: Final = 9
    IN_BATTLE_LINE: Final = 10  # Stands there now. A unit in a melee is in neither line (23).
    IN_RESERVE: Final = 11
    FIGHTING: Final = 12
    # From here on a card in a pile can be these too.
    UNIQUE: Final = 13
    GOOD: Final = 14
    EVIL: Final = 15
    NEUTRAL: Final = 16
    NAMESAKE: Final = 17  # Is a copy of the card that bears the ability.
    NAMED: Final = 18  # Is a copy of the noted card.
    DIE_IS_X: Final = 19
    UNIT: Final = 20
    ATTACHMENT: Final = 21
    ACTION: Final = 22
    STRATEGY: Final = 23
    # An attachment with that keyword, or a unit that carries one.
    CHARACTER: Final = 24
    WEAPON: Final = 25
    ARMOUR: Final = 26
    ITEM: Final = 27
    STANDARD: Final = 28
    # An ability of that sort, or a card or unit with one. A WarCry is not a TACTIC (75).
    COMMAND: Final = 29
    TACTIC: Final = 30
    WARCRY: Final = 31
    SUPPORT: Final = 32
    REACTION: Final = 33
    SPELL: Final = 34
    FROM_HAND: Final = 35
    ANOTHER: Final = 36  # A unit other than the user.
    FOE_NAMESAKE: Final = 37  # A copy of the opposing unit, or that unit itself.
    KINDRED: Final = 38  # Shares an army keyword with the user. A speed is one too (127).
    UNLIKE_FOE: Final = 39  # Has an army keyword that the opposing unit lacks.
    # Written `tag:Dark Elf`: the card's own keyword or name, never its attachments' (149).
    TAG: Final = 40


class Condition:
    """Of the table, then of the fight. The numbers below are a Kind that the user must be."""

    OUTNUMBERED: Final = 9
    BEHIND: Final = 10
    GOOD_ARMY: Final = 11
    EVIL_ARMY: Final = 12
    IN_BATTLE: Final = 13  # The muster is over.
    # How the ability's last test, or last effect with `may` or a choice, came out.
    PASSED: Final = 14
    FAILED: Final = 15
    # Your side's part. The first four hold only in melee.
    ATTACKING: Final = 16
    DEFENDING: Final = 17
    BLOCKING: Final = 18
    FOLLOWING_UP: Final = 19
    SHOOTING: Final = 20
    SHOT_AT: Final = 21
    MELEE: Final = 22
    RANGED: Final = 23
    ON_ATTACK: Final = 24  # Attacking or shooting: the printed "while attacking" (194).
    ON_DEFENCE: Final = 25
    BLOCKED: Final = 26  # You attack, and the foe is a blocker.
    FOLLOW_UP: Final = 27  # The combat is one, whoever makes it.
    NO_FOLLOW_UP: Final = 28
    IN_COMBAT: Final = 29  # There is a combat.
    FIGHTING: Final = 30  # The user is in it.
    WON: Final = 31  # The combat is decided, and your side has won it.
    WINNING: Final = 32  # By the totals as they stand; a shooter also when level (198).
    LOSING: Final = 33  # Never when level (197).
    FOE_COSTLIER: Final = 34


class Measure:
    """What a count reads. The numbers below these are that Stat, summed over the units."""

    UNITS: Final = 9
    POINTS: Final = 10  # Unspent tactic points.
    SPENT: Final = 11
    GOLD: Final = 12  # Without attachments (97).
    WORTH: Final = 13  # Gold, with its attachments.
    ATTACHMENTS: Final = 14  # Those that fit `cards`.
    TOKENS: Final = 15
    # Of a `player`. `cards` narrows the first four; in a hand it finds only revealed cards.
    HAND: Final = 16
    DISCARDS: Final = 17  # Of both decks.
    STRATEGIES: Final = 18
    PLAYED: Final = 19  # Action cards in this combat, with this one once it is played (56).
    SPELL_POINTS: Final = 20
    DECK: Final = 21  # The cards left in the action deck.
    BATTLES_WON: Final = 22
    # Of nobody.
    BATTLE: Final = 23  # 1, 2 or 3.
    ALLOWANCE: Final = 24  # The gold that this battle gives each player.
    MARGIN: Final = 25  # Your total in the combat less the enemy's.
    GAP: Final = 26  # The same without its sign.
    BONUS: Final = 27  # The size of the bonus being reacted to, whatever has been noted since.
    X: Final = 28  # The last number noted: the event's, a roll, or how many were picked or moved.
    CARD_DIE: Final = 29  # Of the noted card: the event's, or the last moved, named or picked.
    CARD_COST: Final = 30


class Player:
    YOU: Final = 0
    OPPONENT: Final = 1
    BOTH: Final = 2
    CHANCE: Final = 3


class Source:
    """Where the cards of an effect come from."""

    HAND: Final = 0
    DISCARD: Final = 1
    MILLED: Final = 2  # The X cards that the effect before it discarded.
    NOTED: Final = 3  # The noted card, if it lies in the discards.
    TOP: Final = 4
    DECK: Final = 5


class Span:
    """How long a change lasts, or how soon a used ability comes back."""

    COMBAT: Final = 0
    COMMAND: Final = 1
    BATTLE: Final = 2
    TOKEN: Final = 3  # A token on the unit, which it keeps from battle to battle.
    EVENT: Final = 4  # Once for each event (243).


class Roll:
    ANY: Final = 0
    COMBAT: Final = 1
    ROUT: Final = 2
    TEST: Final = 3


class Paying:
    """For a card or ability that an effect plays."""

    ALL: Final = 0
    NO_POINTS: Final = 1  # No tactic points, but every other cost.
    NOTHING: Final = 2


class Per:
    """Short for the commonest counts."""

    ONCE: Final = 0
    ATTACHMENT: Final = 1
    NAMESAKE: Final = 2
    RESERVE: Final = 3
    COMMITTED_ENEMY: Final = 4
    STRATEGY: Final = 5


# The type of a unit with no speed, such as a wall. It is slower than infantry.
NO_SPEED: Final = -1
# What each battle gives a player to muster with.
GOLD: Final = [20, 25, 30]
STAT_COUNT: Final = 14
FIRST_VERB: Final = 64
# FOE_IS plus a Kind is the condition that the opposing unit is of that kind.
FOE_IS: Final = 35
# As an amount, a `pick` or a number of `uses`: as many as the player likes.
ANY_NUMBER: Final = 30

# Each number's name in files.
ALIGNMENTS: Final = names_of(Alignment)
TYPES: Final = names_of(CardType)
TIMINGS: Final = names_of(Timing)
EVENTS: Final = names_of(Event)
# These are the same events from the other end: `subject` and `other` change places.
MIRRORS: Final = {
    "targeted": "declares",
    "blocked": "blocks",
    "loses": "wins",
    "routed": "routs",
    "destroys": "destroyed",
    "commits": "committed",
}
STATS: Final = names_of(Stat)
NUMBERS: Final = STATS[: Stat.GUARD]
TRAITS: Final = STATS[Stat.GUARD :]
RULES: Final = names_of(Rule)
LASTING: Final = STATS + RULES
VERBS: Final = {
    **{name: number for number, name in enumerate(LASTING)},
    **{name: number for number, name in enumerate(names_of(Verb), FIRST_VERB)},
}
SELECTORS: Final = names_of(Selector)
KINDS: Final = TYPES[: Kind.READY] + names_of(Kind)
_NARROW_KINDS: Final = KINDS[: Kind.ANY]
CONDITIONS: Final = _NARROW_KINDS + names_of(Condition) + [f"foe_{it}" for it in _NARROW_KINDS]
MEASURES: Final = NUMBERS + names_of(Measure)
PLAYERS: Final = names_of(Player)
SOURCES: Final = names_of(Source)
SPANS: Final = names_of(Span)
ROLLS: Final = names_of(Roll)
PAYINGS: Final = names_of(Paying)
COUNTS: Final = names_of(Per)
SLOTS: Final = KINDS[Kind.CHARACTER : Kind.COMMAND]
# A range's number is how many of the four lines' gaps it can shoot across.
RANGES: Final = ["none", "short", "medium", "long"]
