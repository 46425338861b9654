"""What follows "if" or "while"."""

from dataclasses import replace
from operator import and_
from typing import Any

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.counts import counted, held_by, played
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
    given,
    kind,
    needing,
    negated,
    renamed,
    single,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import Rank, any_of, excluding, plain_noun, ranked
from gunbai.wargames.warcry.core.vocabulary import SLOTS


def fighter(units: Units) -> Condition:
    """That the unit, of which something is said, is the one that fights for you."""
    require(units.who in ("self", "ally", "it"))
    fights = ANY if units.who == "ally" else FIGHTING
    return being(units.who, both(units.only, fights))


def passing(units: Units, test: dict[str, Any], result: str = "passed") -> Condition:
    require(units.who not in GROUPS)
    return Condition((result,), first=do("test", units, **test), about=units.who)


def _is(units: Units, only: FilterSpec) -> Condition:
    require(not units.such)
    if units.pick == 1:
        return check(counted(Units(units.who, both(units.only, only))))
    return being(units.who, both(units.only, only))


def _carries(units: Units, only: FilterSpec) -> Condition:
    require(any(word not in SLOTS for word in only.all))
    return check(CountSpec("attachments", single(units), cards=only)) & Condition(about=units.who)


def _has_only(player: str, only: FilterSpec, line: FilterSpec | None) -> Condition:
    every = held_by(player, line or ANY)
    return check(every, minus=held_by(player, both(without(only, "plural"), line)), most=0)


def _has(player: str, first: tuple[dict[str, int], Any], more: list[Any]) -> Condition:
    whole = ALWAYS
    for bounds, things in (first, *more):
        # "At least one Orc, one Dwarf and…"
        bounds = {} if first[0] == {"least": 1} and bounds.get("least") == 1 else bounds
        whole &= check(held_by(player, things), **bounds)
    return whole


def _than(player: str, bounds: dict[str, int], things: Any, other: str) -> Condition:
    require(player != other)
    return check(held_by(player, things), minus=held_by(other, things), **bounds)


def _compared(count: CountSpec, bounds: dict[str, int], other: CountSpec) -> Condition:
    return check(count, minus=other, **bounds)


def _outranks(units: Units, bounds: dict[str, int], stat: CountSpec, other: Units) -> Condition:
    mine, theirs = replace(stat, who=single(units)), replace(stat, who=single(other))
    return _compared(mine, bounds, theirs) & Condition(about=units.who)


def _all_are(units: Units, only: FilterSpec) -> Condition:
    fitting = counted(replace(units, only=both(units.only, only)))
    return check(counted(units), minus=fitting, most=0)


def _points_left(units: Units, bounds: dict[str, int]) -> Condition:
    """They can be fewer than none (166, 167)."""
    left = _compared(CountSpec("tactics", units.who), bounds, CountSpec("spent", units.who))
    return being(units.who, units.only) & left


def _overspent(player: str) -> Condition:
    return _compared(held_by(player, CountSpec("worth")), {"least": 1}, CountSpec("allowance"))


def _against_foe(units: Units, bounds: dict[str, int], stat: CountSpec) -> Condition:
    """A comparison with nothing named is with the other fighter."""
    require(units.who in ("self", "ally", "foe"))
    return _outranks(units, bounds, stat, Units("ally" if units.who == "foe" else "foe"))


def _has_either(player: str, first: FilterSpec, last: FilterSpec) -> Condition:
    first, last = plain_noun(first), plain_noun(last)
    shared = [word for word in first.all if word in last.all]
    either = any_of(without(first, *shared), [], without(last, *shared))
    return check(held_by(player, both(kind(*shared), either)))


def _alone(only: FilterSpec) -> Condition:
    return being("self", plain_noun(only)) & check(
        held_by("you", both(only, kind("other"))), most=0
    )


def _ranks(units: Units, rank: Rank) -> Condition:
    return being(units.who, units.only) & ranked(units.who, rank)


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
        "by (a (difference|margin) of)? {relation}": lambda how: _compared(CountSpec("gap"), *how),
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
    "holding",
    {
        "(an?|any) {things}": lambda things: ({}, things),
        "another {noun}": lambda only: ({}, both(only, kind("other"))),
        "no {things}": lambda things: ({"most": 0}, things),
        "{bounds} {things}": lambda bounds, things: (bounds, things),
    },
)
Phrase("next_holding", {"(,? and|,) {holding}": same})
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
Phrase("in_line", {"in (your|their) {line}": same})
Phrase("standing", {"losing": needing("losing"), "winning": needing("winning")})
Phrase("outcome", {"wins?": Condition(at="wins"), "loses?": Condition(at="loses")})
Phrase("ordinal", {"first": 1, "second": 2, "third": 3})
Phrase("side", {"you": ALWAYS, "{units}": fighter})
Phrase(
    "fact",
    {
        "{units} has {possession} (attached)?": _is,
        "{units} has {bounds} (unspent|remaining)? "
        "tactic points? (left|remaining)?": lambda units, bounds: _points_left(units, bounds),
        "{units} (also)? pass(es)? {test}": passing,
        "they pass {test}": lambda test: passing(Units("it"), test),
        "{units} (fails|does not pass) {test}": lambda units, test: passing(units, test, "failed"),
        "(it|they|you|that unit|the unit)? pass(ed|es)? (the test)?|"
        "successful|(you|they) do (so)?|(your enemy|it) does": needing("passed"),
        "(it|they|(this|that|the) unit) fails? (the "
        "test)?|(you|they) do not|your enemy does not": needing("failed"),
        "this is the (only|last) card in your hand": check(CountSpec("hand"), most=1),
        "{player} (have|has|controls?) {holding} {next_holding*} (in play)?": _has,
        "there (is|are) (an?|any) {count}": check,
        "there (is|are) no {count}": lambda count: check(count, most=0),
        "(?=all ) {units} have {possession}": _all_are,
        "(?=all ) {units} are {state}": _all_are,
        "{units} has an? {attachment} (attached)?": _carries,
        "{units} (does not have|has no(?! attachments)) {possession}": lambda units, only: negated(
            _is(units, only)
        ),
        "{units} has {bounds} {attachment}": lambda units, bounds, only: (
            check(CountSpec("attachments", single(units), cards=given(only)), **bounds)
            if bounds != {"least": 1}
            else require(False)
        ),
        "{units} has {more} {rated} than {rated}": lambda units, bounds, stat, other: _compared(
            replace(stat, who=single(units)), bounds, replace(other, who=units.who)
        ),
        "{units} has a negative (amount|number) of tactic points": lambda units: _points_left(
            units, {"most": -1}
        ),
        "{units} has no (unspent)? tactic points (left|remaining)?": lambda units: _points_left(
            units, {"least": 0, "most": 0}
        ),
        "you have {more} {things} than {things}": lambda bounds, first, second: _compared(
            held_by("you", first), bounds, held_by("you", second)
        ),
        "{player} (have|has) {more} {head} in (your|their) {line} than in (your|their)? {line}": (
            lambda player, bounds, only, first, second: _compared(
                held_by(player, both(only, first)), bounds, held_by(player, both(only, second))
            )
        ),
        "{player} (only (have|has)|(have|has) only) {head} {in_line?}": _has_only,
        "{player} (do|does) not have (an?|any) {things} (in play)?": lambda player, things: check(
            held_by(player, things), most=0
        ),
        "{whose} hand is empty": lambda whose: check(CountSpec("hand", player=whose), most=0),
        "the named card is in (their|your enemy 's) hand": check(
            CountSpec("hand:named", player="opponent", cards=kind("named"))
        ),
        "there (is|are) {bounds} {count}": lambda bounds, count: check(count, **bounds),
        "there are {more} {count} than {count}": lambda bounds, first, second: _compared(
            first, bounds, second
        ),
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
        "{player} (have|has) {more} (total)? gold in play th[ae]n (was|is)? prescribed "
        "(by|for) (the|this) battle": (
            lambda player, bounds: _compared(
                held_by(player, CountSpec("worth")), bounds, CountSpec("allowance")
            )
        ),
        "{player} (have|has) more gold in play th[ae]n (was|is)? prescribed by "
        "the battle and you do not": (
            lambda player: _overspent(player) & negated(_overspent("you"))
        ),
        "(that card|the discarded card|the card) (is|was) an? {cards}": lambda cards: check(
            CountSpec("discards:noted", cards=both(cards, kind("named")))
        ),
        "the (losing|destroyed) unit (has|had) (an?)? {rated} {comparison} "
        "(your unit|this unit)": lambda stat, bounds: _compared(
            replace(stat, who="foe"), bounds, replace(stat, who="ally")
        ),
        "in combat with this unit": replace(being("self", FIGHTING), about="opponent"),
        "this (unit|card) (is|remains) in play": ALWAYS,
        "{player} (have|has) lost a battle": lambda player: check(
            CountSpec("battles_won", player="you" if player == "opponent" else "opponent")
        ),
        "{units} has {more} {rated}": _against_foe,
        "{units} 's {rated} (is|are) {comparison} {units} 's": lambda units, stat, bounds, other: (
            _outranks(units, bounds, stat, other)
        ),
        "{player} (have|has|controls?) an? {noun} or an? {noun}": _has_either,
        "an? {in_play} is in play": lambda only: check(
            CountSpec("strategies", player="both", cards=given(without(only, "strategy")))
        ),
        "(this|your) unit is routed|you are routed": Condition(at="routed"),
        "(it|they) succeeds?|(it|they) (is|are) successful|the test succeeds": needing("passed"),
        "(you|they) (fail|do not pass)( the test)?|unsuccessful|it does not( pass)?": needing(
            "failed"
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
        "{units} costs {bounds} gold": lambda units, bounds: _is(
            units, FilterSpec(stat="gold", least=bounds.get("least"), most=bounds.get("most"))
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
        "(?=ready|committed|in|not) {state}": lambda only: being("self", only),
        "{units} (is|was) {state}": _is,
        "{units} (is|was) not {state}": lambda units, only: negated(_is(units, only)),
        "{units} is {state} and (has|is) {state_or_possession}": lambda units, first, second: _is(
            units, both(first, second)
        ),
        "(?!all) {units} (has|had) {rank}": _ranks,
        "you have (?=(a )?(more|less) (printed )?(tactic|strength|leadership)) "
        "{rank}": lambda rank: ranked("ally", rank),
        "{value} (is|are|was) (an?)? {bounds}": lambda count, bounds: check(count, **bounds),
        "{value} (is|are|was) {relation}": lambda count, how: _compared(count, *how),
        "{value} (equals|matches) {value}": lambda count, other: _compared(
            count, {"least": 0, "most": 0}, other
        ),
        "{value} exceeds {value}": lambda count, other: _compared(count, {"least": 1}, other),
        "you roll(ed)? (an?)? {bounds}": lambda bounds: check(CountSpec("x:roll"), **bounds),
        "you roll(ed)? {relation}": lambda how: _compared(CountSpec("x:roll"), *how),
        "{player} (have|has|controls?) {more} {things} (in play)? th[ae]n "
        "{player} (do|does|has|have|controls?)? (in play|in "
        "(their|your) hand|in (yours|theirs))?": _than,
        "{player} (have|has) at least as many {things} "
        "as {player} (do|does|has|have)?": lambda player, things, other: _than(
            player, {"least": 0}, things, other
        ),
        "you (and your enemy)? have (the same|an equal) "
        "number of {things} (as your enemy)?": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "{player} (have|has) (?=ready) {noun}": lambda player, only: check(held_by(player, only)),
        "your {things} is {comparison} your enemy 's": lambda things, bounds: _than(
            "you", bounds, things, "opponent"
        ),
        "they (have|has) {holding}": lambda first: _has("opponent", first, []),
        "{side} {outcome} (this combat)? {margin?}": lambda side, how, by: side & how & _margin(by),
        "(your enemy|the enemy unit) {outcome} (this combat)? {margin?}": lambda how, by: (
            Condition(at="loses" if how.at == "wins" else "wins") & _margin(by)
        ),
        "this combat is won {margin}": lambda by: Condition(at="totals") & by,
        "(the enemy unit is routed|you rout your enemy)": Condition(at="routs"),
        "it is {role}": lambda role: role & check(CountSpec(who="ours", only=FIGHTING)),
        "(you are|your unit is)? {facing}": same,
        "this unit is {facing}": lambda facing: facing & being("self", FIGHTING),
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
        "{player} (have|has|controls?) at least {number} more "
        "{things} (in play)? th[ae]n {player} (do|does)?": lambda player, n, things, other: _than(
            player, {"least": n}, things, other
        ),
        "it (is|was) an? (?=combat tactic|warcry|spell|"
        "reaction|command|strategy|action) {cards}": lambda cards: check(
            CountSpec("discards:noted", cards=both(cards, kind("named")))
        ),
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
        "this (unit)? is your only {noun}": _alone,
        "{player} (have|has) won (a|at least 1) battle": lambda player: check(
            CountSpec("battles_won", player=player)
        ),
        "{player} (have|has) won {more} battles than {player}": lambda player, bounds, other: _than(
            player, bounds, CountSpec("battles_won"), other
        ),
        "{player} (have|has) (already)? played (an?|any) "
        "{plays} (in|during)? this combat": lambda player, cards: check(played(cards, player)),
        "{player} (have|has) (not (yet)? played (an?|any)|"
        "played no) {plays} (in|during)? this combat": lambda player, cards: check(
            played(cards, player), most=0
        ),
        "this combat ((ends|results) (in|as)|is) a slaughter": Condition(at="slaughter"),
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
            _is(units, first),
            _is(units, second),
        ),
        "(if|while|when) {fact} ,? or {occasion}": lambda first, second: (first, second),
        "{occasion} ,? or {when}": lambda first, second: (first, second),
    },
)
Phrase("unless", {"unless {condition}": negated})
