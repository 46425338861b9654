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
from gunbai.wargames.warcry.content.printed.nouns import counted, held_by, plain_noun
from gunbai.wargames.warcry.core.vocabulary import MIRRORS


def fighter(units: Units) -> Condition:
    """That the unit, of which something is said, is the one that fights for you."""
    require(units.who in ("self", "ally", "it"))
    fights = ANY if units.who == "ally" else FIGHTING
    return being(units.who, both(units.only, fights))


def tested(units: Units, test: dict[str, Any], result: str = "passed") -> Condition:
    require(units.who not in GROUPS)
    return Condition((result,), first=do("test", units, **test), about=units.who)


def _is(units: Units, only: FilterSpec) -> Condition:
    return being(units.who, both(units.only, only))


def _has(player: str, first: tuple[dict[str, int], Any], more: list[Any]) -> Condition:
    whole = ALWAYS
    for bounds, things in (first, *more):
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


def _margin(bounds: dict[str, int] | None) -> Condition:
    return check(CountSpec("gap"), **bounds) if bounds else ALWAYS


def _joined(first: Condition, second: Condition) -> Condition:
    require(not (second.first and (first.at or first.needs or first.checks)))
    return first & renamed(second, {"it": first.about or "it"})


Phrase(
    "comparison",
    {
        "(greater|higher|more) than": {"least": 1},
        "(less|lower|fewer) than": {"most": -1},
        "equal to or (greater|higher|more) than|at least": {"least": 0},
        "equal to or (less|lower) than": {"most": 0},
        "equal to": {"least": 0, "most": 0},
    },
)
Phrase("more", {"more|(a )?(higher|greater)": {"least": 1}, "less|fewer|(a )?lower": {"most": -1}})
Phrase("margin", {"by (a difference of)? {bounds}": same})
Phrase(
    "test",
    {
        "an? {stat} test": lambda stat: {"stat": None if stat == "leadership" else stat},
        "an unmodified {stat} test": lambda stat: {
            "stat": None if stat == "leadership" else stat,
            "printed": True,
        },
    },
)
Phrase(
    "holding",
    {
        "(an?|at least 1|any) {things}": lambda things: ({}, things),
        "another {noun}": lambda only: ({}, both(only, kind("other"))),
        "no {things}": lambda things: ({"most": 0}, things),
        "(?!at least 1 ) {bounds} {things}": lambda bounds, things: (bounds, things),
    },
)
Phrase("next_holding", {"(,|and|, and) {holding}": same})
Phrase(
    "state",
    {
        "{adjective}": same,
        "an? {noun}": plain_noun,
        "an? {race}": same,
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
        "(vs|against) (an?)? {noun}": lambda only: replace(
            being("foe", plain_noun(only)), about=None
        ),
        "(vs|against) (a unit|units) with {more} {rated}": lambda bounds, stat: replace(
            _outranks(Units("foe"), bounds, stat, Units("ally")), about=None
        ),
    },
)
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
        "you rout the enemy unit": Condition(at="routs"),
        "(this|the) combat is won {margin}": lambda by: Condition(at="totals") & _margin(by),
        "{units} is {state}": _is,
        "{units} has {possession} (attached)?": _is,
        "{units} has (an?)? {rated} of {bounds}": lambda units, stat, bounds: (
            check(replace(stat, who=single(units)), **bounds) & Condition(about=units.who)
            if stat.printed
            else require(False)
        ),
        "{units} has {bounds} tactic points?": lambda units, bounds: (
            check(CountSpec("points", single(units)), **bounds) & Condition(about=units.who)
        ),
        "{units} has {more} {rated} than {units}": _outranks,
        "{units} has (an?)? {rated} {comparison} {value}": lambda units, stat, bounds, other: (
            _compared(replace(stat, who=single(units)), bounds, other) & Condition(about=units.who)
        ),
        "{units} (also)? pass(es)? {test}": tested,
        "they pass {test}": lambda test: tested(Units("it"), test),
        "{units} fails {test}": lambda units, test: tested(units, test, "failed"),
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
        "{player} (have|has|controls?) {more} {things} than {player}": _than,
        "you have the same number of {things} as your enemy": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "you and your enemy have the same number of {things}": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "you have {more} {macro} total than your enemy": lambda bounds, stat: _compared(
            CountSpec(stat, "army"), bounds, CountSpec(stat, "enemies")
        ),
        "there (is|are) (an?|any) {count}": check,
        "there (is|are) no {count}": lambda count: check(count, most=0),
        "(?=all ) {units} have {possession}": _all_are,
        "(?=all ) {units} are {state}": _all_are,
    },
)
Phrase("condition", {"{fact}": same, "{fact} and (if)? {fact}": _joined})
Phrase("when", {"(if|while|when) {condition}": same, "{occasion}": same})
Phrase("unless", {"unless {condition}": negated})


def _event(event: str, condition: Condition = ALWAYS, **keys: Any) -> Trigger:
    return Trigger(TriggerSpec(event, **keys), condition)


def _towards(event: str, other: Units, condition: Condition | None = None) -> Trigger:
    """An event with a second unit, which is on the other side."""
    require(other.pick <= 1)
    fits = being("other", other.only) if other.who in GROUPS else ALWAYS
    trigger = _event(event, replace(fits, about=None) & (condition or ALWAYS))
    return replace(trigger, mentions=("other",), on=replace(trigger.on, who=other.who))


def _befalls(units: Units, trigger: Trigger, occasions: list[Condition]) -> Trigger:
    require(units.pick <= 1 and units.who not in ("it", "that"))
    mine = units.who in ("self", "ally", "army", "friends")
    theirs = units.who in ("foe", "enemies")
    # Until here `who` held the second unit, of which only the side can still be told.
    other = trigger.on.who
    if (mine and other in ("foe", "enemies")) or (theirs and other in ("ally", "army")):
        other = "everyone"
    condition = trigger.condition
    if theirs and other == "self":
        units, trigger = _mirrored(units, trigger)
    else:
        require(other == "everyone")
    for occasion in occasions:
        # These are told from your side.
        require(mine or set(occasion.needs) <= {"follow_up", "ranged", "melee", "in_combat"})
        require(mine or not occasion.checks)
        condition &= occasion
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
Phrase("fight", {"(a|the) combat": ALWAYS, "{attack}": same})
Phrase(
    "roll",
    {"(a|any|its) roll": "any", "(a|its|their|your) combat roll": "combat", "a rout check": "rout"},
)
Phrase("of_bounds", {"of {bounds}": same})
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
        "enters? (a|the)? combat": _event("combat_start"),
        "(wins?|has won) {fight} {margin?}": lambda sort, by: _event("wins", sort & _margin(by)),
        "(loses?|has lost) {fight} {margin?}": lambda sort, by: _event("loses", sort & _margin(by)),
        "is defeated in (a)? combat": _event("loses"),
        "(routs?|has routed) {units}": lambda other: _towards("routs", other),
        "is routed": _event("routed"),
        "fails? a rout check": _event("rout_fails"),
        "(destroys|has destroyed) {units}": lambda other: _towards("destroys", other),
        "commits {units} with a ranged attack": lambda other: _towards(
            "commits", other, needing("ranged")
        ),
        "(is|has been) destroyed": _event("destroyed"),
        "(is|has been) destroyed in (a)? combat": _event("destroyed", only=FIGHTING),
        "is mustered": _event("mustered"),
        "(gets|receives|gains|has gained) an? {stat?} bonus {of_bounds?} {from_plays?}": _bonus,
        "(plays?|has played) an? {plays}": lambda cards: _event("played", cards=given(cards)),
        "pass(es)? a test": _event("test_passed"),
        "fails? a test": _event("test_failed"),
        "makes? {roll}": lambda roll: _event("rolled", roll=roll),
        "rolls?": _event("rolled"),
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
        "1 of your attachments is destroyed": _event("detached", who="army"),
        "(a|the) combat ends in a slaughter": _event("slaughter"),
    },
)
Phrase(
    "moment",
    {
        "(after|when) {event}": same,
        "before you (make|roll for) {roll}": lambda roll: _event("rolling", who="army", roll=roll),
        "before this unit makes {roll}": lambda roll: _event("rolling", who="self", roll=roll),
        "before you take a test": _event("rolling", who="army", roll="test"),
        "before you declare {attack}": lambda sort: Trigger(
            TriggerSpec("declares", "army"), sort, ("subject",)
        ),
        "at the end of the tactics? phase": _event("tactics_end"),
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
