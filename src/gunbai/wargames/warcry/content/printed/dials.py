"""Numbers that go up and down. Any of them can be changed in any way, in either voice."""

from dataclasses import dataclass, replace
from typing import Final

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    Size,
    Steps,
    Units,
    check,
    do,
    each,
    provided,
)
from gunbai.wargames.warcry.content.printed.steps import (
    FIGHTER_OF,
    IT,
    ONE,
    ROLL,
    about,
    for_each,
    modes,
    negative,
)
from gunbai.wargames.warcry.core.vocabulary import NUMBERS

_GIVEN: Final = CountSpec("x:bonus")


@dataclass(frozen=True)
class Dial:
    verb: str
    # What it stands at, if that can be read. A unit's is that of "it".
    now: CountSpec | None = None
    units: Units | None = None


@dataclass(frozen=True)
class Change:
    # One of "by", "down_to", "to", "double" and "halve".
    how: str
    size: Size = ONE
    stops_at_zero: bool = False


BONUS: Final = Dial("adjust_bonus", _GIVEN)


def dial_of(units: Units, stat: str) -> Dial:
    return Dial(stat, CountSpec("points" if stat == "tactics" else stat, "it"), units)


def turned(dial: Dial, change: Change) -> Steps:
    steps = _turned(dial.verb, IT if dial.units else None, dial.now, change)
    return each(about(dial.units, steps), is_reflexive=False) if dial.units else steps


def _turned(verb: str, units: Units | None, now: CountSpec | None, change: Change) -> Steps:
    size = change.size
    if change.how == "by" and not change.stops_at_zero:
        return do(verb, units, size)
    require(now and not size.times)
    assert now is not None
    if change.how == "halve" and verb == "strength" and size.round_up:
        return do("halve", units)
    if change.how == "halve":
        return do(verb, units, Size(-1, now, over=2, round_up=not size.round_up))
    if change.how == "double":
        return do(verb, units, Size(1, now))
    if change.how == "by":
        return provided(check(now, least=1), each(do(verb, units, Size(-1, now)), cap=-size.amount))
    steps = do(verb, units, Size(-1, now, size.amount))
    return steps if change.how == "to" else provided(check(now, least=size.amount + 1), steps)


def _added(size: Size, dial: Dial) -> Steps:
    """In "add its strength to this unit's", "its" is some other unit's."""
    owner = size.times.who if size.times and size.times.of in NUMBERS else None
    units = Units(owner) if dial.units == IT and owner in ("self", "ally") else dial.units
    return do(dial.verb, units, size)


def _so_many(amount: int, per: Size) -> Size:
    require(not per.plus)
    return replace(per, amount=amount)


def _either_way(size: Size, dial: Dial) -> Steps:
    return modes(_added(size, dial), _added(negative(size), dial))


def _halve(up: bool | None) -> Change:
    return Change("halve", Size(round_up=up is not False))


def _halved(dial: Dial, stat: str, up: bool | None) -> Steps:
    require(dial.verb == stat != "tactics")
    return turned(dial, _halve(up))


def _moved(units: Units, stat: str) -> Steps:
    return do("adjust_bonus", None, Size(-1, _GIVEN)) + do(stat, units, Size(1, _GIVEN))


Phrase("figure", {"(current)? {stat} (rating|value)?": same, "{macro} (level|rating)?": same})
Phrase(
    "dial",
    {
        "{units} 's {figure}": dial_of,
        "the {figure} of {units}": lambda stat, units: dial_of(units, stat),
        "its {figure}": lambda stat: dial_of(IT, stat),
        "{whose} {stat}": lambda whose, stat: dial_of(FIGHTER_OF[whose], stat),
        "{whose} combat rolls? ((for|in|during)? this combat)?": lambda whose: Dial(
            "roll_bonus", None, FIGHTER_OF[whose]
        ),
        "{units} 's combat rolls?": lambda units: Dial("roll_bonus", None, units),
        "its combat rolls?": Dial("roll_bonus", None, IT),
        "(the|any) roll|the result (of the roll)?": Dial("adjust_roll", ROLL),
        "(the|that) {stat?} bonus": lambda _: BONUS,
    },
)
Phrase(
    "extent",
    {
        "{size}": same,
        "{number}": Size,
        "{number} {for_each}": _so_many,
        "(?=[+]) {amount}": same,
    },
)
Phrase(
    "up",
    {"by {extent}": lambda size: Change("by", size)},
)
Phrase(
    "down",
    {
        "by {extent}": lambda size: Change("by", negative(size)),
        "by {number} ,? (to a)? minimum (of)? 0": lambda n: Change("by", Size(-n), True),
        "to (an?)? {number}": lambda n: Change("down_to", Size(n)),
        "by half {rounding?}": _halve,
    },
)
Phrase(
    "changed",
    {
        "increased {up}": same,
        "reduced {down}": same,
        "(set|changed) to (an?)? {number}": lambda n: Change("to", Size(n)),
        "doubled": Change("double"),
        "halved {rounding?}": _halve,
    },
)
Phrase(
    "turning",
    {
        "increase {dial} {up}": turned,
        "reduce {dial} {down}": turned,
        "(set|change) {dial} to (an?)? {number}": lambda dial, n: turned(
            dial, Change("to", Size(n))
        ),
        "double {dial}": lambda dial: turned(dial, Change("double")),
        "halve {dial} {rounding?}": lambda dial, up: turned(dial, _halve(up)),
        "reduce {dial} to half (of)? its current {stat} {rounding?}": _halved,
        "add {extent} to {dial}": _added,
        "subtract {extent} from {dial}": lambda size, dial: _added(negative(size), dial),
        "add or subtract {extent} (to|from|to or from) {dial}": _either_way,
        "cancel (the|that) {stat?} bonus": lambda _: do("adjust_bonus", None, Size(-1, _GIVEN)),
        "add the bonus to {units} 's {stat} instead": _moved,
        "double {units} 's printed {stat}": lambda units, stat: about(
            units, do(stat, IT, Size(1, CountSpec(stat, "it", printed=True)))
        ),
        "add {extent} to or subtract {extent} from {dial}": lambda up, down, dial: modes(
            _added(up, dial), _added(negative(down), dial)
        ),
    },
)
Phrase(
    "turn",
    {
        "{dial} (is|are) {changed}": turned,
        "{dial} becomes? (an?)? {number}": lambda dial, n: turned(dial, Change("to", Size(n))),
        "{dial} gets? {amount} {for_each?}": lambda dial, size, per: (
            for_each(_added(size, dial), per) if per else _added(size, dial)
        ),
        "{dial} gets? {amount} or {amount}": lambda dial, first, second: modes(
            _added(first, dial), _added(second, dial)
        ),
    },
)
