"""Ways of joining steps, and of giving them a subject, that several kinds of phrase share."""

from dataclasses import replace
from typing import Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    Size,
    Steps,
    Units,
    being,
    check,
    do,
    each,
    given,
    provided,
    renamed,
    selectors_of,
)
from gunbai.wargames.warcry.core import vocabulary as vo

# Predicates are about "it", until their subject is known.
IT: Final = Units("it")
ALLY: Final = Units("ally")
FOE: Final = Units("foe")
FIGHTER_OF: Final = {"you": ALLY, "opponent": FOE, "both": Units("everyone", FIGHTING)}
ARMY_OF: Final = {"you": Units("army"), "opponent": Units("enemies"), "both": Units("everyone")}
ROLL: Final = CountSpec("x:roll")
ONE: Final = Size()
ALL: Final = Size(vo.ANY_NUMBER)


def about(units: Units, steps: Steps) -> Steps:
    """Give a predicate its subject."""
    require(not units.times and not units.by)
    if units.who == "opponent":
        return provided(being("self", FIGHTING), about(replace(units, who="foe"), steps))
    if units.such:
        return do("select", replace(units, such=None)) + provided(
            units.such, about(Units("picked"), steps)
        )
    require(units.who not in GROUPS or not any(step.do == "muzzle" for step in steps))
    own = [step for step in steps if step.to == "it"]
    reads_it = any("it" in selectors_of(replace(step, to="ally")) for step in steps)
    if units.pick and (len(own) > 1 or reads_it):
        require(units.pick == 1 and not units.up_to)
        return do("select", units) + about(Units("picked"), steps)
    if reads_it and units == Units("everyone", FIGHTING):
        return about(ALLY, steps) + about(FOE, steps)
    require(units.who not in GROUPS or not reads_it)
    only, pick, up_to = given(units.only), units.pick, units.up_to
    steps = tuple(
        replace(step, only=only, pick=pick, up_to=up_to) if step.to == "it" else step
        for step in steps
    )
    return tuple(
        renamed(
            replace(step, is_reflexive=bool(step.times and step.times.who == "it")),
            {"it": units.who},
        )
        for step in steps
    )


def for_each(steps: Steps, per: Size) -> Steps:
    require(all(step.amount and not step.times for step in steps))
    if not per.plus:
        return each(steps, times=per.times, less=per.less, over=per.over)
    assert per.times is not None
    scaled = tuple(
        replace(one, times=per.times, plus=per.plus * (one.amount or 0)) for one in steps
    )
    return provided(check(per.times, least=1 - per.plus), scaled)


def negative(size: Size) -> Size:
    return replace(size, amount=-size.amount, plus=-size.plus)


def modes(first: Steps, second: Steps) -> Steps:
    require(not any(step.mode for step in first + second))
    return each(first, mode=1) + each(second, mode=2)


def chain(first: Steps, more: list[Steps]) -> Steps:
    return first + tuple(step for steps in more for step in steps)


def tokens(many: int, gain: Steps, units: Units = IT) -> Steps:
    step = gain[-1]
    require(not step.times)
    return do(step.do, units, Size(many * (step.amount or 0)), lasts="token")


def is_army(cards: FilterSpec) -> bool:
    return bool({"unit", "attachment"} & {*cards.all})


def play(many: tuple[int, bool], cards: FilterSpec, paying: str | None) -> Steps:
    require(cards != ANY and not is_army(cards))
    return do("play", None, Size(many[0]), cards=cards, paying=paying or "all")
