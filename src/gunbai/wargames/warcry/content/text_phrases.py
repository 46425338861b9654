"""The parts of a generated sentence that name units, cards, numbers and conditions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from gunbai.engine.documents import Json
from gunbai.engine.message import say
from gunbai.wargames.warcry.content.ability_checks import GROUPS, OF_PLAYERS, TARGETS
from gunbai.wargames.warcry.content.ability_specs import (
    TAG,
    AbilitySpec,
    CheckSpec,
    CountSpec,
    FilterSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.content.specs import id_for
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import Kind, Measure

_SORTS: Final = vo.KINDS[Kind.COMMAND : Kind.FROM_HAND]
# English puts these after the noun.
_TRAILING: Final = (
    *("battle_line", "reserve", "in_battle_line", "in_reserve", "fighting"),
    *("namesake", "named", "die_is_x", "from_hand", "another"),
    *("foe_namesake", "kindred", "unlike_foe"),
)
# The counts of things, which can be said with "for each".
_THINGS: Final = ("units", *vo.MEASURES[Measure.ATTACHMENTS : Measure.BATTLE])
# By event: what its subject and its other unit are called.
_ROLES: Final = {
    "declares": ("attacker", "defender"),
    "blocks": ("blocker", "attacker"),
    **dict.fromkeys(("wins", "routs", "rout_fails"), ("winner", "loser")),
    "destroyed": ("fallen", "destroyer"),
    "committed": ("subject", "committer"),
}


def part(name: str, /, **args: Json) -> Json:
    return say(f"text-{name}", **args).to_json()


def joined(joint: str, parts: Sequence[Json]) -> Json:
    first, *rest = parts
    return part(joint, first=first, rest=joined(joint, rest)) if rest else first


def provided(conditions: Sequence[Json]) -> list[Json]:
    """One term for them all, if there are any, since Japanese says "if" once, at the end."""
    if len(conditions) > 1:
        conditions = [joined("if-both", [part("if-among", condition=it) for it in conditions])]
    return [part("if", conditions=it) for it in conditions]


def tag(name: str) -> Json:
    return part("tag", key=id_for(name), tag=name)


def bounds(least: int | None, most: int | None) -> Json:
    if least is None or most is None:
        return part("at-most", most=most) if least is None else part("at-least", least=least)
    return part("exactly", least=least) if least == most else part("range", least=least, most=most)


def counts_things(count: CountSpec) -> bool:
    return count.of in _THINGS and (count.of != "units" or count.who in GROUPS)


class Phrases:
    """For one ability, whose event and last effects decide what some words refer to."""

    def __init__(self, ability: AbilitySpec, is_borne: bool) -> None:
        self.ability = ability
        # No unit bears a strategy, so its text has no call for "other".
        self._is_borne = is_borne
        self._event = ability.on.event if ability.on else ""
        # What X stands for, as of the effect being told.
        self.x = {"bonus": "bonus", "rolled": "roll", "flipped": "roll"}.get(self._event, "unset")
        # Whether `passed` and `failed` are of a test, and not of a choice.
        self.has_tested = False

    def noun(self, head: str, narrowing: FilterSpec | None, many: bool = False) -> Json:
        """Such as "ready Orc units in the battle line"."""
        narrowing, is_unit = narrowing or FilterSpec(), head == "unit"
        typed = {*vo.KINDS[Kind.UNIT : Kind.FROM_HAND], *vo.TYPES}
        if head in ("action", "army") and typed.intersection(narrowing.all or narrowing.any):
            head = "card"
        noun = part(f"{'many' if many else 'one'}-{head}")
        trailing = (*_TRAILING, *vo.SLOTS, *_SORTS) if is_unit else _TRAILING
        groups = [(word,) for word in narrowing.all if word != head] + [narrowing.any]
        groups = [words for words in groups if words]
        before = [self._either(it, is_unit) for it in groups if not set(it) & set(trailing)]
        after = [self._either(it, is_unit) for it in groups if set(it) & set(trailing)]
        if before:
            noun = part("before", kinds=joined("beside", before), noun=noun)
        if after:
            noun = part("after", kinds=joined("and", after), noun=noun)
        if narrowing.stat:
            limits = bounds(narrowing.least, narrowing.most)
            noun = part(
                "whose-printed" if narrowing.printed else "whose",
                noun=noun,
                stat=narrowing.stat,
                bounds=limits,
            )
        if narrowing.none:
            noun = part("except", noun=noun, kinds=self._either(narrowing.none, is_unit))
        return noun

    def unit(self, who: str) -> Json:
        if who in ("subject", "other"):
            roles = _ROLES.get(vo.MIRRORS.get(self._event, self._event), ("subject", "other"))
            who = roles[(who == "other") != (self._event in vo.MIRRORS)]
        return part(f"who-{'target' if who in TARGETS else who}")

    def group(self, who: str, *narrowings: FilterSpec | None, speaker: str = "you") -> Json:
        """A group, or the one from which a target is chosen."""
        who = GROUPS[TARGETS.index(who)] if who in TARGETS else who
        if who == "friends" and not self._is_borne:
            who = "army"
        if who == "enemies" and speaker == "opponent":
            who = "theirs"
        first, *others = [it for it in narrowings if it] or [FilterSpec()]
        merged = replace(first, all=(*(word for it in others for word in it.all), *first.all))
        return part(f"group-{who}", units=self.noun("unit", merged, many=True))

    def fits(self, who: str, narrowing: FilterSpec, wanted: bool = True) -> Json:
        """The condition that a single unit is of some kind."""
        if narrowing.stat or narrowing.none:
            kinds = part("one-of", what=part("group-any", units=self.noun("unit", narrowing, True)))
        else:
            groups = [it for it in (*zip(narrowing.all), narrowing.any) if it]
            kinds = joined("and", [self._either(it, True) for it in groups or [("any",)]])
        return part("is" if wanted else "is-not", who=self.unit(who), kinds=kinds)

    def things(self, count: CountSpec) -> Json:
        if count.of == "units":
            return self.group(count.who, count.only)
        head = {"attachments": "attachment", "strategies": "strategy", "played": "action"}
        return part(
            f"things-{count.of}",
            who=self._holder(count),
            whose=part(f"whose-{count.player}"),
            cards=self.noun(head.get(count.of, "card"), count.cards, many=True),
        )

    def value(self, count: CountSpec) -> Json:
        if counts_things(count):
            return part("value-things", things=self.things(count))
        if count.of == "x":
            return part(f"x-{self.x}")
        if vo.MEASURES.index(count.of) >= Measure.BATTLE:
            return part(f"value-{count.of}")
        if count.of == "units":
            return part("value-whether", fits=self.fits(count.who, count.only or FilterSpec()))
        stat = part("printed" if count.printed else "stat", stat=count.of)
        name = "value-total" if count.who in GROUPS else "value-stat"
        return part(name, stat=stat, who=self._holder(count))

    def conditions(self, needs: Sequence[str], checks: Sequence[CheckSpec]) -> list[Json]:
        if self.has_tested:
            needs = [f"test_{it}" if it in ("passed", "failed") else it for it in needs]
        return [*(say(f"name-if-{it}").to_json() for it in needs), *map(self._check, checks)]

    def trigger(self, on: TriggerSpec) -> Json:
        if on.who not in GROUPS:
            who = self._holder(CountSpec(who=on.who, only=on.only))
        elif on.event in ("playing", "played", "rolling", "rolled", *OF_PLAYERS) and not on.only:
            is_side = on.who != "friends" or not self._is_borne
            who = part(f"side-{on.who}") if is_side else part("one-of", what=self.group(on.who))
        else:
            who = part("one-of", what=self.group(on.who, on.only))
        event = part(
            f"on-{on.event}",
            who=who,
            card=self.noun("attachment" if on.event == "detached" else "play", on.cards),
            roll=part(f"roll-{on.roll}"),
            stat=on.stat or "any-number",
        )
        if on.cause:
            return part("on-cause", event=event, cause=on.cause)
        if on.does:
            return part("on-doing", event=event, doing=part(f"doing-{on.does}"))
        is_test = on.stat and on.event != "bonus"
        return part("on-test-of", event=event, stat=on.stat) if is_test else event

    def _check(self, check: CheckSpec) -> Json:
        is_some = check.most is None and check.least in (None, 1)
        is_none = check.most == 0 and check.least in (None, 0)
        if check.minus is not None:
            one, other = self.value(check), self.value(check.minus)
            if is_some:
                return part("if-greater", one=one, other=other)
            if check.least is None and check.most == -1:
                return part("if-greater", one=other, other=one)
            limits = bounds(check.least, check.most)
            return part("if-difference", one=one, other=other, bounds=limits)
        if check.of == "units" and (is_some or is_none):
            if check.who not in GROUPS:
                return self.fits(check.who, check.only or FilterSpec(), is_some)
            who = "army" if check.who == "friends" and not self._is_borne else check.who
            units = self.noun("unit", check.only, many=True)
            return part("if-some" if is_some else "if-none", who=who, units=units)
        limits = bounds(1, None) if is_some else bounds(check.least, check.most)
        return part("if-value", value=self.value(check), bounds=limits)

    def _holder(self, count: CountSpec) -> Json:
        if count.who in GROUPS:
            return self.group(count.who, count.only)
        who = self.unit(count.who)
        if count.only is None:
            return who
        return part("provided", who=who, units=self.noun("unit", count.only, many=True))

    def _either(self, words: Sequence[str], is_unit: bool) -> Json:
        return joined("or", [self._kind(word, is_unit) for word in words])

    def _kind(self, word: str, is_unit: bool) -> Json:
        if word.startswith(TAG):
            return tag(word.removeprefix(TAG).strip())
        if is_unit and word in vo.SLOTS:
            return part("carrying", slot=word)
        if word == "die_is_x":
            return part("kind-die_is_x", x=part(f"x-{self.x}"))
        kind = part(f"kind-{word}")
        return part("bearing", kind=kind) if is_unit and word in _SORTS else kind
