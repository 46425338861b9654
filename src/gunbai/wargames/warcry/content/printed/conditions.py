"""What follows "if" or "while", with the facts of a fight. The `*_facts` modules add others."""

from dataclasses import replace
from operator import and_
from typing import Any

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.counts import counted
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    ANY,
    FIGHTING,
    Condition,
    Units,
    being,
    both,
    check,
    do,
    kind,
    needing,
    negated,
    renamed,
)
from gunbai.wargames.warcry.content.printed.nouns import any_of, excluding, plain_noun, ranked


def fighter(units: Units) -> Condition:
    """That the unit, of which something is said, is the one that fights for you."""
    require(units.who in ("self", "ally", "it"))
    fights = ANY if units.who == "ally" else FIGHTING
    return being(units.who, both(units.only, fights))


def passing(units: Units, test: dict[str, Any], result: str = "passed") -> Condition:
    require(units.who not in GROUPS)
    return Condition((result,), first=do("test", units, **test), about=units.who)


def fitting(units: Units, only: FilterSpec) -> Condition:
    require(not units.such)
    if units.pick == 1:
        return check(counted(Units(units.who, both(units.only, only))))
    return being(units.who, both(units.only, only))


def compared(count: CountSpec, bounds: dict[str, int], other: CountSpec) -> Condition:
    return check(count, minus=other, **bounds)


def _opposite(role: Condition) -> Condition:
    pairs = {
        "on_attack": "on_defence",
        "shooting": "shot_at",
        "blocking": "blocked",
        "winning": "losing",
    }
    pairs |= {second: first for first, second in pairs.items()}
    require(not role.checks and {*role.needs} <= {*pairs})
    return needing(*(pairs[need] for need in role.needs))


def _versus(first: FilterSpec, more: list[FilterSpec]) -> Condition:
    """Being a wizard is a number, which a filter cannot have as one of its alternatives."""
    options = [first, *more]
    numbers = [one for one in options if one.stat]
    if not numbers or not more:
        either = any_of(options[0], options[1:-1], options[-1]) if more else options[0]
        return replace(being("foe", either), about=None)
    return needing("in_combat") & check(
        CountSpec(who="foe", only=both(*map(excluding, options))), most=0
    )


def _margin(by: Condition | None) -> Condition:
    return by or ALWAYS


def _joined(first: Condition, second: Condition) -> Condition:
    require(not (second.first and (first.at or first.needs or first.checks)))
    return first & renamed(second, {"it": first.about or "it"})


Phrase(
    "margin",
    {
        "(by|with) (a (difference|margin) (of)?)? {bounds} (points?)?": lambda bounds: check(
            CountSpec("gap"), **bounds
        ),
        "by (a (difference|margin) of)? {relation}": lambda how: compared(CountSpec("gap"), *how),
    },
)
Phrase(
    "test",
    {
        "(an?|another) {stat} test": lambda stat: {"stat": None if stat == "leadership" else stat},
        "an unmodified {stat} test": lambda stat: {
            "stat": None if stat == "leadership" else stat,
            "printed": True,
        },
        "an? {macro} test": lambda stat: {"stat": stat},
    },
)
Phrase(
    "state",
    {
        "{adjective}": same,
        "an? {noun}": plain_noun,
        "an? {race}": same,
        "{head}": plain_noun,
        "an? {race} or (an?)? {race}": lambda first, last: any_of(first, [], last),
        "{quality} and {quality}": both,
        "in (the|your) {line}": same,
        "in (a|this)? combat": FIGHTING,
        "in (the|your) {line} (and)? (?=ready|committed) {quality}": lambda line, only: both(
            only, line
        ),
        "attacking from the battle line": kind("attacking", "battle_line"),
        "attacking from the reserves": kind("attacking", "reserve"),
        "(?=not in|outside) {qualifier}": same,
        "{quality} (and)? in (the|your) {line}": both,
    },
)
Phrase("state_or_possession", {"{state}": same, "{possession}": same})
# Your side's part in the fight.
Phrase(
    "role",
    {
        "attacking|the attacker": needing("on_attack"),
        "defending|the defender": needing("on_defence"),
        "blocking|the blocker": needing("blocking"),
        "(being)? blocked": needing("blocked"),
        "making a ranged attack": needing("shooting"),
        "making a follow-up (attack)?": needing("following_up"),
        "(defending (vs|in|during)|the target of) a ranged attack": needing("shot_at"),
        "attacking from (the|your) {line}": lambda line: (
            needing("on_attack") & being("ally", kind(line.all[0].removeprefix("in_")))
        ),
    },
)
Phrase("foe", {"{noun}": plain_noun, "{race}": same})
Phrase(
    "next_foe",
    {"(,? or|,? and(?! an? )|,(?= [a-z ]+,? or )|,(?= [a-z ]+, [a-z ]+,? or )) (an?)? {foe}": same},
)
Phrase(
    "foes",
    {
        "(an?|the|any)? {foe} {next_foe*}": _versus,
        "(an?|the|any)? {foe} with {rank}": lambda only, rank: (
            _versus(only, []) & ranked("foe", rank)
        ),
        "(an?|any)? {foe} with {more} {rated}": lambda only, bounds, stat: (
            _versus(only, []) & ranked("foe", (stat, bounds, replace(stat, who="ally")))
        ),
    },
)
Phrase(
    "facing",
    {
        "in combat (with|vs) {foes}": same,
        "(?=attacking|blocking) {role} (?!from) {foes}": and_,
        "(being)? blocked by {foes}": lambda foe: needing("blocked") & foe,
        "being attacked by {foes}": lambda foe: needing("on_defence") & foe,
    },
)
Phrase(
    "battles",
    {
        "{ordinal} (battle|(?=,))": lambda n: check(CountSpec("battle"), least=n, most=n),
        "first or second battles?": check(CountSpec("battle"), most=2),
        "second (or|and) third battles?": check(CountSpec("battle"), least=2),
    },
)
Phrase(
    "occasion",
    {
        "(during|in) (a ranged attack|ranged attacks) (?!vs (it|this unit))": needing("ranged"),
        "(during|in) a non ranged attack": needing("melee"),
        "during combat": needing("in_combat"),
        "outside (of)? a follow-up attack": needing("no_follow_up"),
        "vs (a ranged attack|ranged attacks)(?! unit)": needing("shot_at"),
        "(during|in) (a)? ranged (attack)? combat": needing("ranged"),
        "(during|in) (a)? non ranged (attack)? combat": needing("melee"),
        "as (?=the) {role}": same,
        "in an? {alliance} army": same,
        "during (this unit 's|your) ranged attack": needing("shooting"),
        "(during|in) (a|your)? follow-up (attacks?|combats?)?": needing("follow_up"),
        "(during|in) the {battles}": same,
        "vs {foes}": same,
        "(during|in) (a ranged attack|ranged attacks) vs (it|this unit)": needing("shot_at"),
    },
)
Phrase(
    "sort_of_fight",
    {"follow-up (attack)?": needing("follow_up"), "ranged attack": needing("ranged")},
)
Phrase(
    "alliance", {"grand alliance": needing("good_army"), "hordes of darkness": needing("evil_army")}
)
Phrase("in_line", {"in (your|their) {line}": same})
Phrase("standing", {"losing": needing("losing"), "winning": needing("winning")})
Phrase("outcome", {"wins?": Condition(at="wins"), "loses?": Condition(at="loses")})
Phrase("ordinal", {"first": 1, "second": 2, "third": 3})
Phrase("side", {"you": ALWAYS, "{units}": fighter})
Phrase(
    "fact",
    {
        "{units} (also)? pass(es)? {test}": passing,
        "they pass {test}": lambda test: passing(Units("it"), test),
        "{units} (fails|does not pass) {test}": lambda units, test: passing(units, test, "failed"),
        "(it|they|you|that unit|the unit)? pass(ed|es)? (the test)?|"
        "successful|(you|they) do (so)?|(your enemy|it) does": needing("passed"),
        "(it|they|(this|that|the) unit) fails? (the "
        "test)?|(you|they) do not|your enemy does not": needing("failed"),
        "{side} {outcome} (the|this) (?=non|ranged) {sort_of_attack} {margin?}": (
            lambda side, how, sort, by: side & how & sort & _margin(by)
        ),
        "{side} (wins? this combat and)? routs? the enemy unit": lambda side: (
            side & Condition(at="routs")
        ),
        "the test is (passed|successful)|this unit passes (the test)?": needing("passed"),
        "the test (fails|is (failed|not passed))|(this|that|the) unit fails the test|failed|not": (
            needing("failed")
        ),
        "in combat with this unit": replace(being("self", FIGHTING), about="opponent"),
        "(this|your) unit is routed|you are routed": Condition(at="routed"),
        "(it|they) succeeds?|(it|they) (is|are) successful|the test succeeds": needing("passed"),
        "(you|they) (fail|do not pass)( the test)?|unsuccessful|it does not( pass)?": needing(
            "failed"
        ),
        "{role}": same,
        "(you are|your unit is(?! attacking| defending| blocking)) {role}": same,
        "this unit is (?!attacking|defending|blocking) {role}": lambda role: (
            role & being("self", FIGHTING)
        ),
        "(your enemy is|the enemy unit is(?! attacking| defending| blocking)) {role}": _opposite,
        "(you were|(this|your) unit (was|has been)|the attack (is|was)) blocked": needing(
            "blocked"
        ),
        "you roll(ed)? (an?)? {bounds}": lambda bounds: check(CountSpec("x:roll"), **bounds),
        "you roll(ed)? {relation}": lambda how: compared(CountSpec("x:roll"), *how),
        "{side} {outcome} (this combat)? {margin?}": lambda side, how, by: side & how & _margin(by),
        "(your enemy|the enemy unit) {outcome} (this combat)? {margin?}": lambda how, by: (
            Condition(at="loses" if how.at == "wins" else "wins") & _margin(by)
        ),
        "this combat is won {margin}": lambda by: Condition(at="totals") & by,
        "(the enemy unit is routed|you rout your enemy)": Condition(at="routs"),
        "it is {role}": lambda role: role & check(CountSpec(who="ours", only=FIGHTING)),
        "(you are|your unit is)? {facing}": same,
        "this unit is {facing}": lambda facing: facing & being("self", FIGHTING),
        "(it|this) is the {battles}": same,
        "(this|this combat|the attack) is an? {sort_of_fight}": same,
        "(this|this combat|the attack) is not an? {sort_of_fight}": negated,
        "{standing} ((a|this) combat)? {margin?}": lambda how, by: how & _margin(by),
        "{side} (is|are) {standing} ((a|this) combat)? {margin?}": lambda side, how, by: (
            side & how & _margin(by)
        ),
        "(your enemy|the enemy unit) is {standing} ((a|this) combat)? {margin?}": lambda how, by: (
            _opposite(how) & _margin(by)
        ),
        "this combat ((ends|results) (in|as)|is) a slaughter": Condition(at="slaughter"),
    },
)
Phrase(
    "condition",
    {
        "{fact}": same,
        "{fact} (, and (only)? (if|while)|and (if|while)?) {condition}": _joined,
        "{fact} (and)? (?=during|in a|vs|as the) {occasion}": _joined,
    },
)
Phrase(
    "when",
    {
        "(only)? (if|while|when) {condition}": same,
        "after {outcome_of}": same,
        "{occasion}": same,
    },
)
Phrase(
    "outcome_of",
    {"{side} {outcome} this combat {margin?}": lambda side, how, by: side & how & _margin(by)},
)
Phrase(
    "either",
    {
        "(if|while|when) {fact} ,? or (if|while|when)? {fact}": lambda first, second: (
            first,
            renamed(second, {"it": first.about or "it"}),
        ),
        "(if|while) {units} (is|has) {state_or_possession} "
        "or (is|has) {state_or_possession}": lambda units, first, second: (
            fitting(units, first),
            fitting(units, second),
        ),
        "(if|while|when) {fact} ,? or {occasion}": lambda first, second: (first, second),
        "{occasion} ,? or {when}": lambda first, second: (first, second),
    },
)
Phrase("unless", {"unless {condition}": negated})
