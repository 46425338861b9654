"""Conditions on what a unit is or has."""

from dataclasses import replace

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.conditions import compared, fitting
from gunbai.wargames.warcry.content.printed.counts import counted, held_by
from gunbai.wargames.warcry.content.printed.grammar import extend, require
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    FIGHTING,
    Condition,
    Units,
    being,
    both,
    check,
    given,
    kind,
    negated,
    single,
)
from gunbai.wargames.warcry.content.printed.nouns import Rank, plain_noun, ranked
from gunbai.wargames.warcry.core.vocabulary import SLOTS


def _carries(units: Units, only: FilterSpec) -> Condition:
    require(any(word not in SLOTS for word in only.all))
    return check(CountSpec("attachments", single(units), cards=only)) & Condition(about=units.who)


def _outranks(units: Units, bounds: dict[str, int], stat: CountSpec, other: Units) -> Condition:
    mine, theirs = replace(stat, who=single(units)), replace(stat, who=single(other))
    return compared(mine, bounds, theirs) & Condition(about=units.who)


def _all_are(units: Units, only: FilterSpec) -> Condition:
    fitting = counted(replace(units, only=both(units.only, only)))
    return check(counted(units), minus=fitting, most=0)


def _points_left(units: Units, bounds: dict[str, int]) -> Condition:
    """They can be fewer than none (166, 167)."""
    left = compared(CountSpec("tactics", units.who), bounds, CountSpec("spent", units.who))
    return being(units.who, units.only) & left


def _against_foe(units: Units, bounds: dict[str, int], stat: CountSpec) -> Condition:
    """A comparison with nothing named is with the other fighter."""
    require(units.who in ("self", "ally", "foe"))
    return _outranks(units, bounds, stat, Units("ally" if units.who == "foe" else "foe"))


def _highest(units: Units, stat: CountSpec) -> Condition:
    """Of two that are level, each is the highest (238)."""
    return _against_foe(units, {"least": 0}, stat) & check(replace(stat, who=units.who))


def _alone(only: FilterSpec) -> Condition:
    return being("self", plain_noun(only)) & check(
        held_by("you", both(only, kind("other"))), most=0
    )


def _ranks(units: Units, rank: Rank) -> Condition:
    return being(units.who, units.only) & ranked(units.who, rank)


extend(
    "fact",
    {
        "{units} has {possession} (attached)?": fitting,
        "{units} has {bounds} (unspent|remaining)? "
        "tactic points? (left|remaining)?": lambda units, bounds: _points_left(units, bounds),
        "(?=all ) {units} have {possession}": _all_are,
        "(?=all ) {units} are {state}": _all_are,
        "{units} has an? {attachment} (attached)?": _carries,
        "{units} (does not have|has no(?! attachments)) {possession}": lambda units, only: negated(
            fitting(units, only)
        ),
        "{units} has {bounds} {attachment}": lambda units, bounds, only: (
            check(CountSpec("attachments", single(units), cards=given(only)), **bounds)
            if bounds != {"least": 1}
            else require(False)
        ),
        "{units} has {more} {rated} than {rated}": lambda units, bounds, stat, other: compared(
            replace(stat, who=single(units)), bounds, replace(other, who=units.who)
        ),
        "{units} has a negative (amount|number) of tactic points": lambda units: _points_left(
            units, {"most": -1}
        ),
        "{units} has no (unspent)? tactic points (left|remaining)?": lambda units: _points_left(
            units, {"least": 0, "most": 0}
        ),
        "the destroyed unit (has|had) (an?)? {rated} {comparison} "
        "(your unit|this unit)": lambda stat, bounds: compared(
            replace(stat, who="foe"), bounds, replace(stat, who="ally")
        ),
        "this (unit|card) (is|remains) in play": ALWAYS,
        "{units} has {more} {rated}": _against_foe,
        "{units} has the highest {rated} in this combat": _highest,
        "{units} 's {rated} (is|are) {comparison} {units} 's": lambda units, stat, bounds, other: (
            _outranks(units, bounds, stat, other)
        ),
        "{units} has {more} printed {stat} and {stat} than {units}": lambda units, bounds, *rest: (
            _outranks(units, bounds, CountSpec(rest[0], printed=True), rest[2])
            & _outranks(units, bounds, CountSpec(rest[1], printed=True), rest[2])
        ),
        "{units} has {bounds} tokens? (on it)?": lambda units, bounds: check(
            CountSpec("tokens", single(units)), **bounds
        ),
        "{units} has (a|any) tokens? (on it)?": lambda units: check(
            CountSpec("tokens", single(units))
        ),
        "{units} has {more} attachments than {units}": lambda units, bounds, other: _outranks(
            units, bounds, CountSpec("attachments"), other
        ),
        "{units} costs {bounds} gold": lambda units, bounds: fitting(
            units, FilterSpec(stat="gold", least=bounds.get("least"), most=bounds.get("most"))
        ),
        "(?=ready|committed|in|not) {state}": lambda only: being("self", only),
        "{units} (is|was) {state}": fitting,
        "{units} (is|was) not {state}": lambda units, only: negated(fitting(units, only)),
        "{units} is {state} and (has|is) {state_or_possession}": lambda units, first, second: (
            fitting(units, both(first, second))
        ),
        "(?!all) {units} (has|had) {rank}": _ranks,
        "you have (?=(a )?(more|less) (printed )?(tactic|strength|leadership)) "
        "{rank}": lambda rank: ranked("ally", rank),
        "(this card is)? attached to an? {noun}": lambda only: being("self", plain_noun(only)),
        "both units (in this combat)? (are|have) {state_or_possession}": lambda only: (
            being("ally", only) & being("foe", only)
        ),
        "neither unit (is|has) {state_or_possession}": lambda only: check(
            CountSpec(who="everyone", only=both(FIGHTING, only)), most=0
        ),
        "none of {units} (is|are|has|have) {state_or_possession}": lambda units, only: check(
            counted(replace(units, only=both(units.only, only))), most=0
        ),
        "this (unit)? is your only {noun}": _alone,
        "{units} has (not spent|spent no) (any)? tactic points": lambda units: check(
            CountSpec("spent", single(units)), most=0
        ),
        "{units} has spent {bounds} tactic points?": lambda units, bounds: check(
            CountSpec("spent", single(units)), **bounds
        ),
        "{units} costs {more} (gold)? than {units}": lambda units, bounds, other: _outranks(
            units, bounds, CountSpec("gold"), other
        ),
    },
)
