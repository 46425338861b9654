"""Which units a noun names, by its determiner: this, your, any, all or another."""

from dataclasses import replace

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    Units,
    both,
    kind,
    single,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import (
    MARK_OF,
    MARKS,
    Rank,
    group,
    plain_noun,
    ranked,
)
from gunbai.wargames.warcry.core import vocabulary as vo


def _another(only: FilterSpec) -> Units:
    """Another of the enemy's is other than the one that fights."""
    is_enemy = "enemy" in only.all
    return group(both(only, FilterSpec(none=("fighting",)) if is_enemy else kind("other")), 1)


def _one(who: str, only: FilterSpec) -> Units:
    require(not {"plural", "other", "theirs", "yours" if who == "foe" else "enemy"} & {*only.all})
    rest = without(only, *MARKS, *["fighting"] * (who != "self"))
    return Units(who, rest)


def _owned(mark: str, only: FilterSpec) -> Units:
    """ "Your unit" is the one that fights, and "your units" are all of them."""
    if "plural" in only.all:
        return group(both(only, kind(mark)))
    return _one("ally" if mark == "yours" else "foe", only)


def _definite(only: FilterSpec) -> Units:
    if "enemy" in only.all:
        return _owned("enemy", only)
    roles = [word for word in only.all if word in ("attacking", "defending")]
    require(len(roles) == 1)
    return _one("attacker" if roles == ["attacking"] else "defender", without(only, *roles))


def _bare(only: FilterSpec) -> Units:
    require("plural" in only.all)
    return group(only)


def _such(units: Units, rank: Rank) -> Units:
    require(units.pick == 1 and not units.up_to)
    return replace(units, such=ranked("picked", rank))


def _beside(stat: CountSpec, bounds: dict[str, int], units: Units) -> Rank:
    return stat, bounds, replace(stat, who=single(units))


Phrase(
    "quantity",
    {
        "{a}": lambda n: (n, False),
        "up to {number}": lambda n: (n, True),
        "any number of": (vo.ANY_NUMBER, True),
    },
)
Phrase(
    "some_of",
    {"(any)? {number} of": lambda n: (n, False), "any of": (1, False)}
    | {"up to {number} of": lambda n: (n, True), "any number of": (vo.ANY_NUMBER, True)},
)
Phrase(
    "engaged",
    {
        "in (this)? combat (with|vs)": ANY,
        "attacking": kind("attacking"),
        "blocking": kind("blocking"),
    },
)
Phrase(
    "rank",
    {
        "(an?)? {rated} {relation}": lambda stat, how: (stat, *how),
        "(an?)? {rated} {comparison} (that of)? {units} ('s)?": _beside,
        "{more} {rated} th[ae]n {units} ('s|has|does)?": lambda bounds, stat, units: _beside(
            stat, bounds, units
        ),
        "the same {rated} as {units}": lambda stat, units: _beside(
            stat, {"least": 0, "most": 0}, units
        ),
        "x or {more} {rated}": lambda bounds, stat: (stat, dict.fromkeys(bounds, 0), LETTER),
    },
)
Phrase(
    "units",
    {
        "this {noun}": lambda only: _one("self", only),
        "it": Units("it"),
        "that (enemy )?unit|the unit": Units("that"),
        "the (chosen|target|targeted) unit": Units("chosen"),
        "that (?!enemy) {race} unit": lambda race: Units("that"),
        "all of the {noun}": group,
        "{some_of} their {noun}": lambda n, only: group(
            both(without(only, "theirs"), kind("enemy")), *n
        ),
        "(another|(an?|any|1) other) enemy {noun}": lambda only: group(
            both(only, kind("enemy"), FilterSpec(none=("fighting",))), 1
        ),
        "either unit (in (this)? combat)?": Units("everyone", FIGHTING, 1),
        "the {noun}": _definite,
        "(all (of)?|each of)? {whose} {noun}": lambda whose, only: _owned(MARK_OF[whose], only),
        "{some_of} {whose} {noun}": lambda n, whose, only: group(
            both(only, kind(MARK_OF[whose])), *n
        ),
        "another (1)? of your {noun}": lambda only: group(both(only, kind("yours", "other")), 1),
        "{quantity} {noun}": lambda n, only: group(only, *n),
        "(all|each) {noun}": group,
        "{noun}": _bare,
        "both units (in (this)? combat)?": Units("everyone", FIGHTING),
        "a number of {noun} equal to {value}": lambda only, n: replace(group(only, 1), times=n),
        "(an?|1|any)? target {noun}": lambda only: group(only, 1),
        "the (attached|equipped) unit|the unit (that)? this "
        "(card)? is attached to|this card(?= gets)": Units("self"),
        "the unit that destroyed (it|this unit)": Units("destroyer"),
        "the (losing|defeated) unit|the loser(?! of)": Units("loser"),
        "the target of (the|this|that) (ranged)? attack": Units("defender"),
        "another (?!1|of|enemy) {noun}": _another,
        "{quantity} {noun} with {rank}": lambda n, only, rank: _such(group(only, *n), rank),
        "{some_of} {whose} {noun} with {rank}": lambda n, whose, only, rank: _such(
            group(both(only, kind(MARK_OF[whose])), *n), rank
        ),
        "{quantity} {noun} of (your enemy 's|their) (choosing|choice)": lambda n, only: replace(
            group(only, *n), by="opponent"
        ),
        "{some_of} {whose} {noun} of (your enemy "
        "'s|their) (choosing|choice)": lambda n, whose, only: replace(
            group(both(only, kind(MARK_OF[whose])), *n), by="opponent"
        ),
        "x (of)? {noun}": lambda only: replace(group(only, 1), times=LETTER),
        "x of {whose} {noun}": lambda whose, only: replace(
            group(both(only, kind(MARK_OF[whose])), 1), times=LETTER
        ),
        "all (of)? their {noun}": lambda only: group(both(without(only, "theirs"), kind("enemy"))),
        "the attacker": Units("attacker"),
        "the defender": Units("defender"),
        "(the|an?|any|all)? {head} {engaged} this unit": lambda only, role: Units(
            "opponent", both(plain_noun(only), role)
        ),
        "the unit that played (it|(that|the) (support tactic|ability))": Units("subject"),
    },
)
