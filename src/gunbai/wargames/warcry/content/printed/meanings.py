"""What phrases mean, and how those meanings combine.

They are the specs of `ability_specs.py`, with some words that no file may hold: pronouns, and
names for X. `resolving.py` replaces these, and a card in which one is left fails its checks.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Final, TypeAlias, TypeVar

from gunbai.wargames.warcry.content.ability_checks import GROUPS, KEYS_OF, ON_GEAR
from gunbai.wargames.warcry.content.ability_specs import (
    TAG,
    CheckSpec,
    CountSpec,
    EffectSpec,
    FilterSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.core import vocabulary as vo

ANY: Final = FilterSpec()
# The printed letter X, until a sentence or a cost says what it is.
LETTER: Final = CountSpec("x:letter")
# Before a group: the one of them that is to be picked.
ONE_OF: Final = "one of "
FIGHTING: Final = FilterSpec(all=("fighting",))
# By a unit's part in the fight: the condition if the unit is yours, and if it is the enemy's.
_ROLES: Final = {
    "attacking": ("on_attack", "on_defence"),
    "defending": ("on_defence", "on_attack"),
    "blocking": ("blocking", "blocked"),
}
_FOR_GOOD: Final = ("fighting", "unique", "good", "evil", "neutral", *vo.TYPES)
_OFF_THE_TABLE: Final = ("draw", "discard_cards", "discard_all", "mill", "spell_points", "reveal")
_OF_ANY_UNIT: Final = ("no_warcries", "no_spells", "no_reactions", "no_support")
_COUNTED: Final = ("times", "less")
_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Units:
    who: str
    only: FilterSpec = ANY
    pick: int = 0
    up_to: bool = False
    # What no filter can say of the one that is picked, such as "with strength less than X".
    such: "Condition | None" = None
    # How many are picked, if that is a count; and who picks them, if not you.
    times: CountSpec | None = None
    by: str | None = None


@dataclass(frozen=True)
class Size:
    amount: int = 1
    times: CountSpec | None = None
    plus: int = 0
    less: CountSpec | None = None
    over: int = 1
    round_up: bool = False
    cap: int | None = None


@dataclass(frozen=True)
class Step(EffectSpec):
    # In "this or that", which of the two it belongs to.
    mode: int = 0
    # Whether its size is "its" number, taken to be the number of the unit that it acts on.
    is_reflexive: bool = False


Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True)
class Condition:
    needs: tuple[str, ...] = ()
    checks: tuple[CheckSpec, ...] = ()
    # What must be done to find out, such as a test.
    first: Steps = ()
    at: str | None = None
    # The unit that a following "it" would be.
    about: str | None = None

    def __and__(self, other: "Condition") -> "Condition":
        require(not (self.first and other.first) and not (self.at and other.at))
        return Condition(
            tuple(dict.fromkeys(self.needs + other.needs)),
            tuple(dict.fromkeys(self.checks + other.checks)),
            self.first + other.first,
            self.at or other.at,
            self.about or other.about,
        )


ALWAYS: Final = Condition()


@dataclass(frozen=True)
class Trigger:
    on: TriggerSpec
    condition: Condition = ALWAYS
    # The units that a pronoun could mean.
    mentions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Limit:
    """A sentence about when, or how often, the ability can be used."""

    condition: Condition = ALWAYS
    keys: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class EitherLimit:
    """A sentence that gives two cases in which the ability can be used."""

    cases: tuple[Condition, Condition]


@dataclass(frozen=True)
class Letter:
    """A sentence that says what X is."""

    size: Size


@dataclass(frozen=True)
class Most:
    """A sentence that says how large a spell's X may be."""

    size: Size


@dataclass(frozen=True)
class Row:
    """Of a table of rolls. The sentences after it, up to the next, belong to it."""

    condition: Condition
    steps: Steps


@dataclass(frozen=True)
class Otherwise:
    """For when the test of the sentence before it comes out the other way."""

    steps: Steps


@dataclass(frozen=True)
class Instead:
    """A sentence that replaces the one before it."""

    condition: Condition
    steps: Steps


def kind(*words: str) -> FilterSpec:
    return FilterSpec(all=words)


def both(*filters: FilterSpec | None) -> FilterSpec:
    whole = ANY
    for one in filter(None, filters):
        require(not (whole.any and one.any) and not (whole.stat and one.stat))
        words = tuple(dict.fromkeys(whole.all + one.all))
        barred = tuple(dict.fromkeys(whole.none + one.none))
        bounds = one if one.stat else whole
        whole = replace(bounds, all=words, any=whole.any + one.any, none=barred)
    return whole


def without(only: FilterSpec, *words: str) -> FilterSpec:
    return replace(only, all=tuple(word for word in only.all if word not in words))


def given(only: FilterSpec) -> FilterSpec | None:
    return None if only == ANY else only


def single(units: Units) -> str:
    require(units.who not in GROUPS and units.only == ANY)
    return units.who


def sized(size: Size) -> dict[str, Any]:
    return dict(vars(size))


def do(verb: str, units: Units | None = None, size: Size | None = None, **keys: Any) -> Steps:
    if units is not None and units.such:
        chosen = do("select", Units(units.who, both(units.only, ready_for(verb)), 1))
        require(verb in ("commit", "ready", "destroy", "banish", "advance", "fall_back"))
        return chosen + provided(units.such, do(verb, Units("picked"), size, **keys))
    if units is not None:
        keys.update(to=units.who, only=given(units.only), pick=units.pick, up_to=units.up_to)
        require(
            not units.times or (size is None and verb in ("commit", "ready", "destroy", "disarm"))
        )
        keys |= {key: value for key in ("times", "by") if (value := getattr(units, key))}
    return (Step(verb, **keys, **(sized(size) if size else {})),)


def each(steps: Steps, **keys: Any) -> Steps:
    return tuple(replace(step, **keys) for step in steps)


def needing(*needs: str) -> Condition:
    return Condition(needs)


def check(count: CountSpec, **bounds: Any) -> Condition:
    return Condition(checks=(CheckSpec(**vars(count), **bounds),))


def being(who: str, only: FilterSpec) -> Condition:
    """That a single unit fits."""
    roles = [word for word in only.all if word in _ROLES]
    require(who not in GROUPS and (not roles or who in ("self", "ally", "foe")))
    needs = tuple(_ROLES[role][who == "foe"] for role in roles)
    rest = without(only, *roles)
    if who == "foe":
        # "Against a unit in the reserves" is one that fights from there.
        rest = replace(rest, all=tuple(word.removeprefix("in_") for word in rest.all))
    fits = check(CountSpec(who=who, only=rest)) if rest != ANY else ALWAYS
    fights = being(who, FIGHTING) if roles and who == "self" else ALWAYS
    return Condition(needs, about=who) & fits & fights


def negated(condition: Condition) -> Condition:
    require(len(condition.needs + condition.checks) == 1 and not condition.at)
    opposites = {"passed": "failed", "failed": "passed", "follow_up": "no_follow_up"}
    opposites |= {"melee": "ranged", "ranged": "melee", "no_follow_up": "follow_up"}
    opposites |= {"on_attack": "on_defence", "on_defence": "on_attack"}
    if condition.needs:
        require(condition.needs[0] in opposites)
        return replace(condition, needs=(opposites[condition.needs[0]],))
    (one,) = condition.checks
    if one.of == "battle" and one.least == one.most != 2:
        one = replace(one, least=None) if one.most == 1 else replace(one, most=None)
    require(one.least is None or one.most is None)
    if one.most is not None:
        return replace(condition, checks=(replace(one, least=one.most + 1, most=None),))
    most = 0 if one.least is None else one.least - 1
    return replace(condition, checks=(replace(one, least=None, most=most),))


def counts_of(part: Any) -> list[CountSpec]:
    """All that a step or a condition reads off the table."""
    minus = [one.minus for one in part.checks]
    return list(
        filter(None, [*part.checks, *minus, *(getattr(part, key, None) for key in _COUNTED)])
    )


def recounted(part: _Part, change: Callable[[Any], Any]) -> _Part:
    """A step or a condition with each of its counts changed."""
    old: Any = part
    checks = (replace(change(one), minus=one.minus and change(one.minus)) for one in old.checks)
    times = {key: change(count) for key in _COUNTED if (count := getattr(old, key, None))}
    new: _Part = replace(old, checks=tuple(checks), **times)
    return new


def renamed(part: _Part, names: dict[str, str]) -> _Part:
    """A step or a condition with other selectors. "Ours" is an "it" that must be your fighter."""
    if names.get("it") in ("self", "ally"):
        names = {**names, "ours": names["it"]}
    new: Any = recounted(part, lambda count: replace(count, who=names.get(count.who, count.who)))
    if isinstance(new, Step):
        new = replace(new, to=names.get(new.to, new.to))
    else:
        first = tuple(renamed(step, names) for step in new.first)
        new = replace(new, first=first, about=names.get(new.about, new.about))
    result: _Part = new
    return result


def selectors_of(part: Any) -> list[str]:
    """The units that a step or a condition names."""
    measured = vo.MEASURES[: vo.Measure.HAND]
    names = [count.who for count in counts_of(part) if count.of in measured]
    if isinstance(part, Step):
        return names + [part.to] * acts_on_units(part)
    return names + [name for step in part.first for name in selectors_of(step)]


def acts_on_units(step: Step) -> bool:
    return "to" in KEYS_OF.get(step.do, ()) and step.do != "reroll"


def provided(condition: Condition, steps: Steps) -> Steps:
    """ "If…, …". Each step looks at the condition anew, so no step may alter it for the next."""
    if condition.about == "opponent":
        # A ban on the player would bind more than the one unit that is meant.
        require(not any(step.do in _OF_ANY_UNIT for step in steps))
        # "While in combat with this unit, enemy units…" is said of the one that is.
        steps = tuple(step if step.pick else renamed(step, {"enemies": "foe"}) for step in steps)
    elif condition.about:
        pronouns = ("it", "that")[: 1 if condition.about == "self" else 2]
        names = dict.fromkeys(pronouns, condition.about)
        steps = tuple(renamed(step, names) for step in steps)
    if condition.at == "wins" and {step.at for step in steps} == {"combat_end"}:
        condition = replace(condition, at=None) & needing("won")
    if any(step.do == "slaughter" and not step.at for step in steps) and not condition.at:
        # Else it is not plain whether that is judged now or as the combat ends (59).
        require(all(map(_is_settled, condition.checks)))
    hangs_on_a_test = {"passed", "failed"} & {*condition.needs}
    for step in steps[:-1]:
        require(not hangs_on_a_test or not (step.do == "test" or step.may or step.pick))
        is_harmless = leaves_alone(step, condition)
        # What X is at each step is seen to when it is resolved.
        require(is_harmless or step.mode or all(one.of[:2] == "x:" for one in condition.checks))
    if any(step.at for step in steps):
        # It would be looked at too late, unless it cannot change.
        require(not condition.at and all(map(_is_settled, condition.checks)))
    return condition.first + tuple(
        replace(
            step,
            needs=tuple(dict.fromkeys(condition.needs + step.needs)),
            checks=tuple(dict.fromkeys(condition.checks + step.checks)),
            at=condition.at or step.at,
        )
        for step in steps
    )


def leaves_alone(step: Step, condition: Condition) -> bool:
    """Whether the condition is sure to be after the step as it was before."""
    read = {name for one in counts_of(condition) for name in (one.of, one.only and one.only.stat)}
    if step.do in (*vo.LASTING, "test", "roll", "select", "bar", "muzzle"):
        return step.do not in read and not (step.do == "tactics" and "points" in read)
    if step.do in _OFF_THE_TABLE:
        return not read & {"hand", "discards", "spell_points"}
    return step.do in ("commit", "ready") and all(map(_is_settled, condition.checks))


def _is_settled(one: CountSpec) -> bool:
    """Whether it stays as it is while a combat lasts."""
    if isinstance(one, CheckSpec) and one.minus and not _is_settled(one.minus):
        return False
    only = one.only or ANY
    words = (*only.all, *only.any, *only.none)
    is_race = all(word.startswith(TAG) or word in _FOR_GOOD for word in words)
    is_printed = one.of in ("units", "gold") or one.printed
    if one.of.startswith("x:") or one.of in ("battle", "battles_won"):
        return True
    return (
        is_printed
        and one.who not in GROUPS
        and is_race
        and (only.stat in (None, "gold", "wizard") or only.printed)
    )


def singled(steps: Steps) -> tuple[Steps, Steps]:
    """The picking of a unit, apart from what is then done to it."""
    first = steps[0] if steps else Step("")
    if first.do == "select":
        return steps[:1], steps[1:]
    if (
        first.pick != 1
        or (first.times and first.amount is None)
        or first.do in ON_GEAR
        or first.may
        or first.needs
        or first.checks
    ):
        return (), steps
    only = both(first.only, ready_for(first.do))
    chosen = do("select", Units(first.to, only, 1, first.up_to), by=first.by)
    return chosen, (
        replace(first, to="picked", only=None, pick=0, up_to=False, by=None),
        *steps[1:],
    )


def then(before: Steps, steps: Steps) -> Steps:
    """A follow-up that is granted after a unit is destroyed is granted only if it is."""
    if before and before[-1].do == "destroy" and [step.do for step in steps] == ["follows_up"]:
        last = before[-1]
        require(not last.pick and not last.may and not steps[0].needs and not steps[0].checks)
        return (*before[:-1], *each(steps, needs=last.needs, checks=last.checks, at=last.at), last)
    return before + steps


def qualified(steps: Steps, condition: Condition) -> Steps:
    """ "… if it…", where "it" is the unit that the steps act on."""
    if len(delays := {step.at for step in steps}) == 1 and None not in delays:
        # In "… after the combat unless it passes a test", the test waits too.
        condition = replace(condition, first=each(condition.first, at=delays.pop()))
    if not {"it", "ours"} & {*selectors_of(condition)}:
        # In "all units get… while attacking" or "… vs. Orcs", each unit has its own part and foe.
        is_versus = "foe" in selectors_of(condition) and not condition.about
        is_ours = is_versus or {"on_attack", "on_defence", "blocking"} & {*condition.needs}
        is_wide = any(
            it.to in ("everyone", "enemies") and not it.pick and it.do in vo.LASTING for it in steps
        )
        require(not (is_ours and is_wide))
        return provided(
            condition if condition.about == "opponent" else replace(condition, about=None), steps
        )
    chosen, steps = singled(steps)
    acted_on = {step.to for step in steps if acts_on_units(step)}
    require(len(acted_on) == 1 and not acted_on & {*GROUPS})
    return chosen + provided(renamed(condition, {"it": acted_on.pop()}), steps)


def ready_for(verb: str) -> FilterSpec:
    """Only a ready unit can be chosen to be committed, and only a committed one to rally (74)."""
    return {"commit": kind("ready"), "ready": kind("committed")}.get(verb, ANY)
