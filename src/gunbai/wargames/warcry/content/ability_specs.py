"""Abilities as files write them. `core/vocabulary.py` gives the meaning of each word.

An ability runs its `costs` and then its `effects`, in order. As it goes it remembers a number
(X), a noted card, a `picked` unit, and whether its last test or choice `passed`:

    # Commit the foe unless its player discards two cards.
    effects = [
        { do = "discard_cards", amount = 2, player = "opponent", may = true },
        { do = "commit", to = "foe", needs = ["failed"] },
    ]
"""

from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine.schema import Between

Stat = Annotated[int, Between(-30, 30)]
Cost = Annotated[int, Between(0, 30)]
Words = Annotated[tuple[Annotated[str, Between(1, 84)], ...], Between(0, 8)]
TAG: Final = "tag:"


@dataclass(frozen=True)
class FilterSpec:
    """Narrows units or cards, by words that are a Kind or `tag:NAME`."""

    all: Words = ()
    any: Words = ()
    none: Words = ()
    # A number, or `gold`, that must lie within the bounds. A card's is as printed.
    stat: str | None = None
    least: Stat | None = None
    most: Stat | None = None
    printed: bool = False


@dataclass(frozen=True)
class CountSpec:
    """A number read off the table: a Measure, of the units `who` or of a `player`."""

    of: str = "units"
    who: str = "self"
    only: FilterSpec | None = None
    player: str = "you"
    cards: FilterSpec | None = None
    # A unit's number as its own card has it.
    printed: bool = False


@dataclass(frozen=True)
class CheckSpec(CountSpec):
    """Holds if the count, less `minus`, is within the bounds. With neither, if it is 1 or more.

    So `{ who = "foe", only = { all = ["tag:Orc"] } }` is "against an Orc", and
    `{ of = "hand", minus = { of = "hand", player = "opponent" } }` is "with more cards in hand".
    """

    minus: CountSpec | None = None
    least: Stat | None = None
    most: Stat | None = None


Checks = Annotated[tuple[CheckSpec, ...], Between(0, 6)]


@dataclass(frozen=True)
class EffectSpec:
    do: str
    # The effect's size is `amount` times the count, if there is one, and then `plus`.
    amount: Stat | None = None
    per: str = "once"
    to: str = "self"
    times: CountSpec | None = None
    plus: Stat = 0
    # The count is first taken as its excess over `less`, and then divided by `over`.
    less: CountSpec | None = None
    over: Annotated[int, Between(1, 30)] = 1
    round_up: bool = False
    # The size goes no further from 0 than this.
    cap: Annotated[int, Between(1, 30)] | None = None
    # Units that do not fit are left alone.
    only: FilterSpec | None = None
    # In place of the whole group, so many of it are picked, one by one. X is how many were.
    # For a verb with no amount, `times` multiplies this.
    pick: Cost = 0
    # Whose cards or spell points, or for whom a player's Rule holds.
    player: str = "you"
    # Who picks or agrees. By default you do, but a player picks from their own hand.
    by: str | None = None
    # It may be declined, and must be if it cannot be done in full. Then it has `failed`.
    may: bool = False
    # The picking of units or cards may stop early, even at none.
    up_to: bool = False
    # Which cards, from which Source, and whether of the army deck.
    cards: FilterSpec | None = None
    source: str | None = None
    army: bool = False
    paying: str = "all"
    # What a test is of: `leadership` by default, `strength`, or unspent `tactics` (270).
    stat: str | None = None
    printed: bool = False
    # A Span. By default a Stat lasts the command, and a Rule the combat.
    lasts: str | None = None
    # Put off until one of DELAYS. Neighbours with the same `at` happen together.
    at: str | None = None
    # The effect is skipped unless these hold when its turn comes.
    needs: Words = ()
    checks: Checks = ()


# `wins`, `loses`, `routs` and `routed` are of your side. All but the last lapse with this combat.
DELAYS: Final = (
    *("tactics_end", "totals", "wins", "loses", "slaughter", "routs", "routed"),
    *("combat_end", "command_end"),
)


DOINGS: Final = ("strength", "commit", "destroy", "disarm", "repeal", "slaughter")


@dataclass(frozen=True)
class TriggerSpec:
    """An Event or one of its MIRRORS, whose subject is among `who` and fits `only`.

    `army` and `enemies` also take in what a player does with no unit.
    """

    event: str
    who: str = "everyone"
    only: FilterSpec | None = None
    # Of the ability that is played or that gives the bonus, or of the attachment destroyed.
    cards: FilterSpec | None = None
    roll: str = "any"
    # Which number a bonus is to, or a test is of. By default, any.
    stat: str | None = None
    # One of DOINGS, which must be among the effects of what is played.
    does: str | None = None
    # Whose card effect must have brought it about: `you`, `opponent` or `both`, for either's.
    cause: str | None = None


@dataclass(frozen=True)
class AbilitySpec:
    when: str
    effects: Annotated[tuple[EffectSpec, ...], Between(1, 12)]
    # Tactic points. An action card's are the card's own cost.
    cost: Cost = 0
    # It can be used, or works, only while these Conditions and checks hold.
    needs: Words = ()
    # One Kind, which narrows the target and every group.
    only: str = "any"
    checks: Checks = ()
    target: FilterSpec | None = None
    on: TriggerSpec | None = None
    # A spell, and its cost in spell points. For a cost of X, write 0 and `pay_spell_points`.
    spell: Cost | None = None
    # Effects that must be possible in full, and that stand even if the rest is cancelled.
    costs: Annotated[tuple[EffectSpec, ...], Between(0, 4)] = ()
    # An ability on the table has so many uses in `each` Span. By default that is the battle for
    # a command, the event for a `reaction`, and otherwise the combat.
    uses: Annotated[int, Between(1, 30)] = 1
    each: str | None = None
    while_committed: bool = False
    # Another mode of the ability before it: "this, or that". They share their uses.
    alternative: bool = False
    # An action card's ability that works once the card is attached to a unit.
    attached: bool = False
    # A strategy's ability that is played from the hand, for its own `cost`.
    from_hand: bool = False
