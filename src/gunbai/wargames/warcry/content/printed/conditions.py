"""What follows "if" or "while", and the events that follow "after"."""

from dataclasses import replace
from typing import Any

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec, TriggerSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    ANY,
    FIGHTING,
    Condition,
    Trigger,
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
from gunbai.wargames.warcry.content.printed.nouns import (
    any_of,
    counted,
    held_by,
    plain_noun,
    played,
)
from gunbai.wargames.warcry.core.vocabulary import MIRRORS, SLOTS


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


def _against_either(first: FilterSpec, last: FilterSpec) -> Condition:
    either = any_of(plain_noun(first), [], plain_noun(last))
    return replace(being("foe", either), about=None)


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


def _margin(by: Condition | None) -> Condition:
    return by or ALWAYS


def _joined(first: Condition, second: Condition) -> Condition:
    require(not (second.first and (first.at or first.needs or first.checks)))
    return first & renamed(second, {"it": first.about or "it"})


Phrase("more", {"more|(a )?(higher|greater)": {"least": 1}, "less|fewer|(a )?lower": {"most": -1}})
Phrase(
    "margin",
    {
        "by (a (difference|margin) of)? {bounds}": lambda bounds: check(CountSpec("gap"), **bounds),
        "by (a (difference|margin) of)? {relation}": lambda how: _compared(CountSpec("gap"), *how),
    },
)
Phrase(
    "test",
    {
        "an? {stat} test": lambda stat: {"stat": None if stat == "leadership" else stat},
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
        "(exactly)? {bounds} {things}": lambda bounds, things: (bounds, things),
    },
)
Phrase("next_holding", {"(,? and|,) {holding}": same})
Phrase(
    "state",
    {
        "{adjective}": same,
        "an? {noun}": plain_noun,
        "an? {race}": same,
        "an? {race} or (an?)? {race}": lambda first, last: any_of(first, [], last),
        "{quality} and {quality}": both,
        "in (the|your) {line}": same,
        "in (a|the)? combat": FIGHTING,
        "(in (the|your) battle line (and)? ready|ready (and)? in (the|your) battle line)": kind(
            "in_battle_line", "ready"
        ),
        "attacking from the battle line": kind("attacking", "battle_line"),
        "attacking from the reserves": kind("attacking", "reserve"),
    },
)
Phrase(
    "occasion",
    {
        "(during|in) (a follow-up attack|follow-up attacks)": needing("follow_up"),
        "(during|in) (a ranged attack|ranged attacks)": needing("ranged"),
        "(during|in) a non ranged attack": needing("melee"),
        "during (a)? combat": needing("in_combat"),
        "as the defender": needing("on_defence"),
        "as the attacker": needing("on_attack"),
        "(vs|against) (an?|the)? {noun}": lambda only: replace(
            being("foe", plain_noun(only)), about=None
        ),
        "(vs|against) (a unit|units) with {more} {rated}": lambda bounds, stat: replace(
            _outranks(Units("foe"), bounds, stat, Units("ally")), about=None
        ),
        "(vs|against) {noun} (,? or|and) {noun}": lambda first, last: _against_either(first, last),
        "(during|in) the {ordinal} battle": lambda n: check(CountSpec("battle"), least=n, most=n),
        "(vs|against) (a unit|units) with (an?)? {rated} {relation}": lambda stat, how: _compared(
            replace(stat, who="foe"), *how
        ),
        "(during|in) a follow-up(?! attack)": needing("follow_up"),
        "outside (of)? a follow-up attack": needing("no_follow_up"),
        "(vs|against) (a ranged attack|ranged attacks)(?! unit)": needing("shot_at"),
    },
)
Phrase("in_line", {"in (your|their) {line}": same})
Phrase("standing", {"losing": needing("losing"), "winning": needing("winning")})
Phrase("outcome", {"wins?": Condition(at="wins"), "loses?": Condition(at="loses")})
Phrase("ordinal", {"first": 1, "second": 2, "third": 3})
Phrase("side", {"you": ALWAYS, "{units}": fighter})
Phrase(
    "fact",
    {
        "attacking": needing("on_attack"),
        "defending": needing("on_defence"),
        "blocking": needing("blocking"),
        "attacking from the battle line": needing("on_attack") & being("ally", kind("battle_line")),
        "ready": being("self", kind("ready")),
        "committed": being("self", kind("committed")),
        "in combat": being("self", FIGHTING),
        "you are attacking": needing("on_attack"),
        "you are defending": needing("on_defence"),
        "{standing} (a|the|this) combat": same,
        "{side} (is|are) {standing} (a|the|this) combat {margin?}": lambda side, how, by: (
            side & how & _margin(by)
        ),
        "{side} {outcome} ((the|this) combat)? {margin?}": lambda side, how, by: (
            side & how & _margin(by)
        ),
        "(this|the) combat is won {margin}": lambda by: Condition(at="totals") & _margin(by),
        "{units} is {state}": _is,
        "{units} has {possession} (attached)?": _is,
        "{units} has {bounds} tactic points?": lambda units, bounds: _points_left(units, bounds),
        "{units} has {more} {rated} than {units}": _outranks,
        "{units} has (an?)? {rated} {comparison} {value}": lambda units, stat, bounds, other: (
            _compared(replace(stat, who=single(units)), bounds, other) & Condition(about=units.who)
        ),
        "{units} (also)? pass(es)? {test}": passing,
        "they pass {test}": lambda test: passing(Units("it"), test),
        "{units} fails {test}": lambda units, test: passing(units, test, "failed"),
        "(it )?pass(ed|es)( the test)?|successful|(you|they) do": needing("passed"),
        "(it|they) fails?( the test)?|(you|they) do not": needing("failed"),
        "{value} (is|are) (an?)? {bounds}": lambda count, bounds: check(count, **bounds),
        "{value} (is|are) {comparison} {value}": _compared,
        "you roll (an?)? {number} or (more|higher)": lambda n: check(CountSpec("x:roll"), least=n),
        "(this|it) is the {ordinal} (battle)?": lambda n: check(
            CountSpec("battle"), least=n, most=n
        ),
        "this is the (only|last) card in your hand": check(CountSpec("hand"), most=1),
        "{player} (have|has|controls?) {holding} {next_holding*} (in play)?": _has,
        "{player} (have|has|controls?) {more} {things} th[ae]n {player} (do|does|has)?": _than,
        "you have the same number of {things} as your enemy": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "you and your enemy have the same number of {things}": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "you have {more} {macro} total th[ae]n your enemy": lambda bounds, stat: _compared(
            CountSpec(stat, "army"), bounds, CountSpec(stat, "enemies")
        ),
        "there (is|are) (an?|any) {count}": check,
        "there (is|are) no {count}": lambda count: check(count, most=0),
        "(?=all ) {units} have {possession}": _all_are,
        "(?=all ) {units} are {state}": _all_are,
        "{units} has an? {attachment} (attached)?": _carries,
        "{units} (does not have|has no(?! attachments)) {possession}": lambda units, only: negated(
            _is(units, only)
        ),
        "{units} is not {state}": lambda units, only: negated(_is(units, only)),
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
        "{units} has (an?)? {rated} (?=of x) {relation}": lambda units, stat, how: (
            _compared(replace(stat, who=single(units)), *how) & Condition(about=units.who)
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
        "they (have|has) {holding}": lambda first: _has("opponent", first, []),
        "{whose} hand is empty": lambda whose: check(CountSpec("hand", player=whose), most=0),
        "the named card is in (their|your enemy 's) hand": check(
            CountSpec("hand:named", player="opponent", cards=kind("named"))
        ),
        "there (is|are) {bounds} {count}": lambda bounds, count: check(count, **bounds),
        "there are {more} {count} than {count}": lambda bounds, first, second: _compared(
            first, bounds, second
        ),
        "(this|the) (combat|attack) is a follow-up (attack)?": needing("follow_up"),
        "(this|the) (combat|attack) is a ranged attack": needing("ranged"),
        "(this unit|you) (is|are) (making|performing) a follow-up attack": needing("following_up"),
        "(this unit is|you are|(this|the) attack is) blocked": needing("blocked"),
        "your enemy is (attacking|the attacker)": needing("on_defence"),
        "you are the attacker": needing("on_attack"),
        "you are the defender": needing("on_defence"),
        "you are blocking": needing("blocking"),
        "(your enemy|the enemy unit) wins (the|this) combat {margin?}": lambda by: (
            Condition(at="loses") & _margin(by)
        ),
        "(your enemy|the enemy unit) loses (the|this) combat {margin?}": lambda by: (
            Condition(at="wins") & _margin(by)
        ),
        "{side} {outcome} (the|this) (?=non|ranged) {sort_of_attack} {margin?}": (
            lambda side, how, sort, by: side & how & sort & _margin(by)
        ),
        "{side} (wins? (the|this) combat and)? routs? the enemy unit": lambda side: (
            side & Condition(at="routs")
        ),
        "(the|this) test is (passed|successful)|(you|this unit) pass(es)? (the|this) test": needing(
            "passed"
        ),
        "(the|this) test (fails|is (failed|not passed))|(this|that|the) unit "
        "fails the test|failed|not": (needing("failed")),
        "you roll (an?)? {number} or (less|lower)": lambda n: check(CountSpec("x:roll"), most=n),
        "you roll an? {number}": lambda n: check(CountSpec("x:roll"), least=n, most=n),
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
        "attacking from the reserves": needing("on_attack") & being("ally", kind("reserve")),
        "attacking {units}": lambda units: (
            needing("on_attack") & replace(being("foe", both(units.only)), about=None)
            if units.pick == 1 and units.who != "army"
            else require(False)
        ),
        "(defending (against|in|during)|the target of) a ranged attack": needing("shot_at"),
        "(making|performing) a ranged attack": needing("shooting"),
        "(making|performing) a follow-up attack": needing("following_up"),
        "(this|your) unit is (making|performing) a ranged attack": needing("shooting"),
        "(this unit|your unit|you) (was|were|has been|have been) blocked|blocked": needing(
            "blocked"
        ),
        "{standing}": same,
        "in (the|your) {line}": lambda line: being("self", line),
        "ready (and)? in (the|your) {line}": lambda line: being("self", both(kind("ready"), line)),
        "in (the|your) {line} (and)? ready": lambda line: being("self", both(kind("ready"), line)),
        "in (a)? combat with this unit": being("self", FIGHTING),
        "this (unit|card) (is|remains) in play": ALWAYS,
        "{player} (have|has) won (a|at least 1) battle": lambda player: check(
            CountSpec("battles_won", player=player)
        ),
        "{player} (have|has) lost a battle": lambda player: check(
            CountSpec("battles_won", player="you" if player == "opponent" else "opponent")
        ),
        "this (unit)? is your only {noun}": lambda only: (
            being("self", plain_noun(only))
            & check(held_by("you", both(only, kind("other"))), most=0)
        ),
        "{units} has {more} {rated}": _against_foe,
        "{units} 's {rated} (is|are) {comparison} {units} 's": lambda units, stat, bounds, other: (
            _outranks(units, bounds, stat, other)
        ),
        "{player} (have|has|controls?) an? {noun} or an? {noun}": _has_either,
        "an? {in_play} is in play": lambda only: check(
            CountSpec("strategies", player="both", cards=given(without(only, "strategy")))
        ),
        "{player} (have|has) played an? {plays} (in|during)? this combat": lambda player, cards: (
            check(played(cards, player))
        ),
        "(this|your) unit is routed|you are routed": Condition(at="routed"),
        "(this|the) combat (ends|results) (in|as) a slaughter": Condition(at="slaughter"),
        "(it|they) succeeds?|(it|they) (is|are) successful|the test succeeds": needing("passed"),
        "(you|they) (fail|do not pass)( the test)?|unsuccessful|it does not( pass)?": needing(
            "failed"
        ),
        "you have {more} tactic points than the enemy unit": lambda bounds: _outranks(
            Units("ally"), bounds, CountSpec("points"), Units("foe")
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
        "{units} has (not spent|spent no) (any)? tactic points": lambda units: check(
            CountSpec("spent", single(units)), most=0
        ),
        "{units} has {more} attachments than {units}": lambda units, bounds, other: _outranks(
            units, bounds, CountSpec("attachments"), other
        ),
        "{units} has the same {rated} as {units}": lambda units, stat, other: _outranks(
            units, {"least": 0, "most": 0}, stat, other
        ),
        "{units} costs {bounds} gold": lambda units, bounds: _is(
            units, FilterSpec(stat="gold", least=bounds.get("least"), most=bounds.get("most"))
        ),
        "{player} (have|has) at least as many {things} as {player}": lambda player, things, other: (
            _than(player, {"least": 0}, things, other)
        ),
        "your {macro} total is {comparison} your enemy 's": lambda stat, bounds: _compared(
            CountSpec(stat, "army"), bounds, CountSpec(stat, "enemies")
        ),
        "you have {more} total {macro} (level|rating)? th[ae]n your enemy": lambda bounds, stat: (
            _compared(CountSpec(stat, "army"), bounds, CountSpec(stat, "enemies"))
        ),
    },
)
Phrase(
    "condition",
    {
        "{fact}": same,
        "{fact} and (if|while)? {fact}": _joined,
        "{fact} (and)? (?=during|in a) {occasion}": _joined,
    },
)
Phrase(
    "when",
    {
        "(if|while|when|as long as) {condition}": same,
        "after {outcome_of}": same,
        "{occasion}": same,
    },
)
Phrase(
    "outcome_of",
    {
        "{side} {outcome} (the|this) combat {margin?}": lambda side, how, by: (
            side & how & _margin(by)
        )
    },
)
Phrase("unless", {"unless {condition}": negated})


def _event(event: str, condition: Condition = ALWAYS, **keys: Any) -> Trigger:
    return Trigger(TriggerSpec(event, **keys), condition)


def _towards(event: str, other: Units, condition: Condition | None = None) -> Trigger:
    """An event with a second unit, which is on the other side."""
    require(other.pick <= 1 and not other.such)
    fits = being("other", other.only) if other.who in GROUPS else ALWAYS
    trigger = _event(event, replace(fits, about=None) & (condition or ALWAYS))
    return replace(trigger, mentions=("other",), on=replace(trigger.on, who=other.who))


def _befalls(units: Units, trigger: Trigger, occasions: list[Condition]) -> Trigger:
    if units.who == "opponent":
        return _befalls(
            Units("foe"),
            replace(trigger, condition=trigger.condition & being("self", FIGHTING)),
            occasions,
        )
    require(units.pick <= 1 and not units.such and units.who not in ("it", "that"))
    mine = units.who in ("self", "ally", "army", "friends")
    theirs = units.who in ("foe", "enemies")
    # Until here `who` held the second unit, of which only the side can still be told.
    other = trigger.on.who
    if (mine and other in ("foe", "enemies")) or (theirs and other in ("ally", "army")):
        other = "everyone"
    condition = trigger.condition
    if other != "everyone":
        require(theirs and other == "self")
        units, trigger = _mirrored(units, trigger)
    for occasion in occasions:
        # These are told from your side.
        require(mine or set(occasion.needs) <= {"follow_up", "ranged", "melee", "in_combat"})
        require(mine or not occasion.checks)
        condition &= occasion
    if any(one.checks for one in occasions) and not trigger.mentions:
        trigger = replace(trigger, mentions=("foe",))
    subject = "self" if units.who == "self" else "subject"
    if trigger.on.event == "combat_start":
        fights = check(CountSpec(who=units.who, only=both(units.only, FIGHTING)))
        require(mine or theirs)
        subject = "self" if units.who == "self" else "ally" if mine else "foe"
        return Trigger(trigger.on, condition & fights, (subject,))
    only = both(units.only, trigger.on.only)
    if roles := [word for word in only.all if word in ("attacking", "defending")]:
        condition &= replace(being("ally" if mine else "foe", kind(*roles)), about=None)
        require(mine or theirs)
        only = both(without(only, *roles), FIGHTING)
    on = replace(trigger.on, who=units.who, only=given(only))
    return Trigger(on, condition, (subject, *trigger.mentions))


def _mirrored(units: Units, trigger: Trigger) -> tuple[Units, Trigger]:
    """ "Your enemy attacks this unit" is heard by this unit."""
    event = {other: name for name, other in MIRRORS.items()}.get(trigger.on.event)
    require(event and units.only == ANY)
    return Units("self"), replace(trigger, on=replace(trigger.on, event=str(event)))


def _done_by(player: str, trigger: Trigger, occasions: list[Condition]) -> Trigger:
    who = {"you": "army", "opponent": "enemies", "both": "everyone"}[player]
    return replace(_befalls(Units(who), trigger, occasions), mentions=trigger.mentions)


def _with(player: str, sort: Condition, units: Units) -> Trigger:
    require(player != "both" and units.who in ("self", "everyone", "army", "friends"))
    require(player == "you" or units.who == "everyone")
    if units.who == "everyone":
        units = replace(units, who="army" if player == "you" else "enemies")
    return _befalls(units, _event("declares", sort), [])


def _bonus(stat: str | None, bounds: dict[str, int] | None, cards: FilterSpec | None) -> Trigger:
    size = check(CountSpec("x:bonus"), **bounds) if bounds else ALWAYS
    return _event("bonus", size, stat=stat, cards=cards and given(cards))


Phrase(
    "attack",
    {
        # A shot is no attack unless it says so (194).
        "an? (non ranged)? attack (combat)?": needing("melee"),
        "a ranged attack (combat)?": needing("ranged"),
    },
)
Phrase(
    "sort_of_attack",
    {
        "non ranged (attack)? (combat)?": needing("melee"),
        "ranged (attack)? (combat)?": needing("ranged"),
    },
)
Phrase(
    "fight",
    {
        "(a|the|any) combat": ALWAYS,
        "a (?=(non)? ranged combat) {sort_of_attack}": same,
        "{attack}": same,
    },
)
Phrase(
    "roll",
    {"(a|any|its) roll": "any", "(a|its|their|your) combat roll": "combat", "a rout check": "rout"},
)
Phrase("of_bounds", {"of {bounds}": same})
Phrase(
    "doing",
    {
        "(that|which) (grants|gives) (a unit)? a strength bonus": "strength",
        "(that|which) (would destroy|destroys) (at least)? 1 of your strategy cards?": "repeal",
        "(that|which) (would destroy|destroys) (at least)? 1 of your attachments?": "disarm",
        "(that|which) (creates or may create|creates|would create|causes) a slaughter": "slaughter",
    },
)
Phrase("from_plays", {"from an? {plays}": same})
Phrase(
    "happening",
    {
        "declares? {attack}": lambda sort: _event("declares", sort),
        "declares? {attack} (against|on|targeting) {units}": lambda sort, other: _towards(
            "declares", other, sort
        ),
        "declares? {attack} from the {line}": lambda sort, line: _event(
            "declares", sort, only=kind(line.all[0].removeprefix("in_"))
        ),
        "(is|has been) (targeted (for|by|with)|the target of) {attack}": lambda sort: _event(
            "targeted", sort
        ),
        "blocks? (an attack)?": _event("blocks"),
        "is blocked": _event("blocked"),
        "(enters?|begins?|starts?) (a|the|into)? combat": _event("combat_start"),
        "enters? (a|the)? combat (with|against|vs) an? {noun}": lambda only: _event(
            "combat_start", replace(being("foe", plain_noun(only)), about=None)
        ),
        "(wins?|has won) {fight} {margin?}": lambda sort, by: _event("wins", sort & _margin(by)),
        "(loses?|has lost) {fight} {margin?}": lambda sort, by: _event("loses", sort & _margin(by)),
        "is defeated in (a)? combat": _event("loses"),
        "(routs?|has routed) {units}": lambda other: _towards("routs", other),
        "is routed": _event("routed"),
        "fails? a rout check": _event("rout_fails"),
        "(destroys|has destroyed) {units}": lambda other: _towards("destroys", other),
        "(is|has been) destroyed": _event("destroyed"),
        "(is|has been|was) destroyed (in|during) (a)? combat": _event("destroyed", only=FIGHTING),
        "is mustered": _event("mustered"),
        "(gets|receives|gains|has gained) an? {stat?} bonus {of_bounds?} {from_plays?}": _bonus,
        "(plays?|has played) an? {plays}": lambda cards: _event("played", cards=given(cards)),
        "pass(es)? an? {stat?} test": lambda stat: _event("test_passed", stat=stat),
        "fails? an? {stat?} test": lambda stat: _event("test_failed", stat=stat),
        "(plays?|has played) an? {plays} {doing}": lambda cards, verb: _event(
            "played", cards=given(cards), does=verb
        ),
        "makes? {roll}": lambda roll: _event("rolled", roll=roll),
        "rolls?": _event("rolled"),
        "attacks": _event("declares", needing("melee")),
        "is attacked": _event("targeted", needing("melee")),
        "blocks? {units}": lambda other: _towards("blocks", other),
        "is blocked by {units}": lambda other: _towards("blocked", other),
        "(enters|comes into) play": _event("mustered"),
        "(wins?|has won) {fight} and destroys the enemy unit": lambda sort: _event(
            "destroys", sort, only=FIGHTING
        ),
        "(defeats|has defeated) {units} (in (a)? combat)?": lambda other: _towards("wins", other),
        "(destroys?|has destroyed) {units} in (a)? combat": lambda other: _towards(
            "destroys",
            replace(other, only=both(other.only, FIGHTING)) if other.who in GROUPS else other,
        ),
        "(is|has been) rallied (by a card effect)?": _event("readied"),
        "rolls an? {number} for {roll}": lambda n, roll: _event(
            "rolled", check(CountSpec("x:roll"), least=n, most=n), roll=roll
        ),
        "rolls? an? {number}": lambda n: _event(
            "rolled", check(CountSpec("x:roll"), least=n, most=n)
        ),
        "(is|are) making {roll}": lambda roll: _event("rolled", roll=roll),
        "(pays? the cost of|pays? for) an? {plays}": lambda cards: _event(
            "playing", cards=given(cards)
        ),
        "uses? an? {plays}": lambda cards: _event("played", cards=given(cards)),
        "casts? a spell": _event("played", cards=kind("spell")),
        "commits (an?)? {head} with a ranged attack": lambda only: _towards(
            "commits", Units("enemies", plain_noun(only)), needing("ranged")
        ),
        "(wins?|has won) a follow-up (attack|combat)": _event("wins", needing("follow_up")),
        "attacks {units}": lambda other: _towards("declares", other, needing("melee")),
        "(is|has been) put into play": _event("mustered"),
        "(is|has been) destroyed by an enemy unit": _event(
            "destroyed", check(CountSpec(who="other"))
        ),
        "(makes?|takes?) a test": _event("rolled", roll="test"),
        "rolls? for (a)? combat": _event("rolled", roll="combat"),
        "rolls? for a rout check": _event("rolled", roll="rout"),
        "'s combat roll": _event("rolled", roll="combat"),
        "(destroys?|has destroyed) {units} in an attack": lambda other: _towards(
            "destroys", other, needing("melee")
        ),
        "(wins?|has won) {fight} {occasion} and destroys the enemy unit": lambda sort, role: _event(
            "destroys", sort & role, only=FIGHTING
        ),
        "targeted for {attack}": lambda sort: _event("targeted", sort),
    },
)
Phrase(
    "event",
    {
        "{units} {happening} {occasion*}": _befalls,
        "{player} {happening} {occasion*}": _done_by,
        "(a|any|either) player {happening}": lambda what: _done_by("both", what, []),
        "{player} declares? {attack} with {units}": _with,
        "{attack} is declared (against|on) {units}": lambda sort, units: _befalls(
            units, _event("targeted", sort), []
        ),
        "you muster (?=this) {units}": lambda units: _befalls(units, _event("mustered"), []),
        "you muster (an?) {noun}": lambda only: _befalls(
            Units("army", plain_noun(only)), _event("mustered"), []
        ),
        "an? {plays} is played": lambda cards: _event("played", cards=given(cards)),
        "{roll} (is made)?": lambda roll: _event("rolled", roll=roll),
        "setup|the muster phase": _event("battle_start"),
        "(a|the) combat ends in a slaughter": _event("slaughter"),
        "an enemy (?=plays|declares) {happening}": lambda what: _done_by("opponent", what, []),
        "an? {plays} gives {units} an? {stat?} bonus": lambda cards, units, stat: _befalls(
            units, _bonus(stat, None, cards), []
        ),
        "{attack} is declared": lambda sort: Trigger(TriggerSpec("declares"), sort),
        "you attack with (any|an?) other unit|you attack with another unit": _befalls(
            Units("friends"), _event("declares", needing("melee")), []
        ),
        "your enemy musters (an?) {noun}": lambda only: _befalls(
            Units("enemies", plain_noun(only)), _event("mustered"), []
        ),
        "you muster this unit (to|in|into) (the|your) {line}": lambda line: _event(
            "mustered", who="self", only=line
        ),
        "a command (has resolved|is resolved|resolves|ends)": _event("command_end"),
        "(a|the) combat (begins|starts)": _event("combat_start"),
        "(an|any) attachment is destroyed": _event("detached"),
        "an enemy attachment is destroyed": _event("detached", who="enemies"),
        "an attachment on this unit is destroyed": _event("detached", who="self"),
        "an? {plays} is played {doing}": lambda cards, verb: _event(
            "played", cards=given(cards), does=verb
        ),
        "you attack with (?=this|1 of|an? ) {units}": lambda units: _with(
            "you", needing("melee"), units
        ),
        "you block with (?=this|1 of) {units}": lambda units: _befalls(units, _event("blocks"), []),
        "mustering this unit": _event("mustered", who="self"),
        "you muster another {noun}": lambda only: _befalls(
            Units("friends", plain_noun(only)), _event("mustered"), []
        ),
        "you make {roll} for {units}": lambda roll, units: _befalls(
            units, _event("rolled", roll=roll), []
        ),
        "your combat roll": _event("rolled", who="army", roll="combat"),
        "(a|the|any) combat (ends|is over|is resolved)": _event("combat_end"),
        "(any|a) command": _event("command_end"),
        "1 of your {attachment} is destroyed": lambda only: _event(
            "detached", who="army", cards=given(only)
        ),
    },
)
Phrase(
    "moment",
    {
        "(after|when|whenever|if|each time) {event}": same,
        "before you (make|roll for) {roll}": lambda roll: _event("rolling", who="army", roll=roll),
        "before you take a test": _event("rolling", who="army", roll="test"),
        "before you declare {attack}": lambda sort: Trigger(
            TriggerSpec("declares", "army"), sort, ("subject",)
        ),
        "at the end of the tactics? phase": _event("tactics_end"),
        "before (you roll for)? this unit ('s combat roll|rolls for combat)": _event(
            "rolling", who="self", roll="combat"
        ),
        "before (your enemy makes|your enemy rolls for) {roll}": lambda roll: _event(
            "rolling", who="enemies", roll=roll
        ),
        "before you roll": _event("rolling", who="army"),
        "at the (start|beginning) of (a|the|each) battle": _event("battle_start"),
        "at the (start|beginning) of (a|the) combat": _event("combat_start"),
        "when you resolve combat": _event("tactics_end", being("self", FIGHTING)),
        "while in combat ,? (after|when) {event}": lambda trigger: replace(
            trigger, condition=trigger.condition & being("self", FIGHTING)
        ),
        "before {units} makes {roll}": lambda units, roll: _befalls(
            units, _event("rolling", roll=roll), []
        ),
        "before {units} (takes|makes) a test": lambda units: _befalls(
            units, _event("rolling", roll="test"), []
        ),
        "before (a|any) roll (is made)?": _event("rolling"),
        "at the (start|beginning) of (a|any) combat (with|involving) this unit": _event(
            "combat_start", being("self", FIGHTING)
        ),
        "before the first command (is played)? (of (a|the|each) battle)?": _event("battle_start"),
        "at the end of (a|the|any) combat": _event("combat_end"),
        "at the end of (a|the|any) command": _event("command_end"),
    },
)
Phrase(
    "trigger",
    {
        "{moment}": same,
        "{moment} while {condition}": lambda trigger, more: replace(
            trigger, condition=trigger.condition & replace(more, about=None)
        ),
        "{moment} in (a)? combat with this unit": lambda trigger: replace(
            trigger, condition=trigger.condition & being("self", FIGHTING)
        ),
        "{moment} in (a)? combat": lambda trigger: replace(
            trigger, condition=trigger.condition & needing("in_combat")
        ),
    },
)
