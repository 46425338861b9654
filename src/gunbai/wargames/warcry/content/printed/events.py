"""The events that follow "after" and "before"."""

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
    given,
    kind,
    needing,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.core.vocabulary import MIRRORS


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
            replace(units, who="foe"),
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
    # Only an ability that is printed on a unit brings a unit to mind.
    is_printed = trigger.on.cards is not None and "unit" in trigger.on.cards.all
    mentions = ("subject",) * is_printed + trigger.mentions
    return replace(_befalls(Units(who), trigger, occasions), mentions=mentions)


def _played_by_anyone(cards: FilterSpec, verb: str) -> Trigger:
    """These two are told from the side that plays, so "your" would be either player's."""
    require(verb not in ("repeal", "disarm"))
    return _event("played", cards=given(cards), does=verb)


def _of_player(player: str, units: Units) -> Units:
    require(player != "both")
    side = ("army", "self", "friends") if player == "you" else ("enemies",)
    require(units.who in ("everyone", *side))
    if "another" in units.only.all and player == "you":
        return replace(units, who="friends", only=without(units.only, "another"))
    return replace(units, who=side[0]) if units.who == "everyone" else units


def _with(player: str, sort: Condition, units: Units) -> Trigger:
    return _befalls(_of_player(player, units), _event("declares", sort), [])


def _detached(gear: tuple[Units, FilterSpec]) -> Trigger:
    units, only = gear
    require(units.pick == 1 and not units.up_to)
    return _event("detached", who=units.who, only=given(units.only), cards=given(only))


def _caused(trigger: Trigger, cause: str) -> Trigger:
    return replace(trigger, on=replace(trigger.on, cause=cause))


def _done_to(player: str, event: str, units: Units, _: str) -> Trigger:
    return _befalls(units, _event(event, cause=player), [])


def _in_case(trigger: Trigger, cases: list[Condition]) -> Trigger:
    for one in cases:
        trigger = replace(trigger, condition=trigger.condition & replace(one, about=None))
    return trigger


def _bonus(stat: str | None, bounds: dict[str, int] | None, cards: FilterSpec | None) -> Trigger:
    size = check(CountSpec("x:bonus"), **bounds) if bounds else ALWAYS
    return _event("bonus", size, stat=stat, cards=cards and given(cards))


Phrase(
    "attack",
    {
        # A shot is no attack unless it says so (194).
        "an? (non ranged)? attack (combat)?": needing("melee"),
        "a ranged attack (combat)?": needing("ranged"),
        "an attack or (a)? ranged attack|a ranged or non ranged attack": ALWAYS,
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
        "(a|this|any) combat": ALWAYS,
        "a (?=(non)? ranged combat) {sort_of_attack}": same,
        "{attack}": same,
        "a follow-up (attack)? (combat)?": needing("follow_up"),
    },
)
Phrase(
    "roll",
    {
        "(a|any|its) (die)? roll": "any",
        "(a|any|its|their|your) combat roll": "combat",
        "(a|any|its|their|your) rout check": "rout",
        "a test": "test",
    },
)
Phrase("for_roll", {"(for|on) {roll}": same, "for (a)? combat": "combat"})
Phrase("of_bounds", {"of {bounds}": same})
Phrase(
    "doing",
    {
        "that (grants|gives) (a unit)? a strength bonus": "strength",
        "that (would destroy|destroys) (at least)? 1 of your strategy cards?": "repeal",
        "that (would destroy|destroys) (at least)? 1 of your attachments?": "disarm",
        "that (creates or may create|creates|would create|causes) a slaughter": "slaughter",
        "that (would destroy|destroys) a unit": "destroy",
        "that (would commit|commits) a unit": "commit",
    },
)
Phrase("effect", {"(card|ability) effect|card or ability|ability or card": None})
Phrase(
    "cause",
    {
        "(to pay a cost or)? (by|with|using|due to) an? {effect}": lambda _: "both",
        "(by|due to) (an|your) enemy ('s)? {effect}": lambda _: "opponent",
    },
)
Phrase("harm", {"commits?": "committed", "destroys?": "destroyed"})
Phrase("harmed", {"committed": "committed", "destroyed": "destroyed"})
# The enemy's card or ability, and what it then makes a player do.
Phrase(
    "enemy_effect",
    {
        "(an|your) enemy plays an? {effect} (that|to)": same,
        "(an|your) enemy 's {effect}": same,
    },
)
Phrase("from_plays", {"from (an?|any|1) {plays}": same})
Phrase(
    "happening",
    {
        "(declares?|initiates?) {attack}": lambda sort: _event("declares", sort),
        "(declares?|initiates?) {attack} (vs|on|targeting) {units}": lambda sort, other: _towards(
            "declares", other, sort
        ),
        "(declares?|initiates?) {attack} from the {line}": lambda sort, line: _event(
            "declares", sort, only=kind(line.all[0].removeprefix("in_"))
        ),
        "is (targeted (for|by|with)|the target of) {attack}": lambda sort: _event("targeted", sort),
        "blocks? (an attack)?": _event("blocks"),
        "is blocked": _event("blocked"),
        "(enters?|starts?) (a|this|into)? combat": _event("combat_start"),
        "enters? (a|this)? combat (with|vs) an? {noun}": lambda only: _event(
            "combat_start", replace(being("foe", plain_noun(only)), about=None)
        ),
        "wins? {fight} {margin?}": lambda sort, by: _event("wins", sort & (by or ALWAYS)),
        "loses? {fight} {margin?}": lambda sort, by: _event("loses", sort & (by or ALWAYS)),
        "routs? {units}": lambda other: _towards("routs", other),
        "routs? {units} ,? before (a|the) follow-up attack starts": lambda other: _towards(
            "routs", other
        ),
        "is routed": _event("routed"),
        "routs? {units} {cause}": lambda other, cause: _caused(_towards("routs", other), cause),
        "is {harmed} {cause}": lambda event, cause: _event(event, cause=cause),
        "rallies": _event("readied"),
        "fails? a rout check": _event("rout_fails"),
        "destroys? {units}": lambda other: _towards("destroys", other),
        "is destroyed": _event("destroyed"),
        "(is|was) destroyed (in|during) combat": _event("destroyed", only=FIGHTING),
        "(gets?|is given) (an?|any) {stat?} bonus {of_bounds?} {from_plays?}": _bonus,
        "plays? (an?|any|1) {plays}": lambda cards: _event("played", cards=given(cards)),
        "pass(es)? an? {stat?} test": lambda stat: _event("test_passed", stat=stat),
        "fails? an? {stat?} test": lambda stat: _event("test_failed", stat=stat),
        "plays? (an?|any|1) {plays} {doing}": lambda cards, verb: _event(
            "played", cards=given(cards), does=verb
        ),
        "makes? {roll}": lambda roll: _event("rolled", roll=roll),
        "rolls?": _event("rolled"),
        "attacks?": _event("declares", needing("melee")),
        "is attacked": _event("targeted", needing("melee")),
        "blocks? {units}": lambda other: _towards("blocks", other),
        "is blocked by {units}": lambda other: _towards("blocked", other),
        "defeats? {units} (in combat)?": lambda other: _towards("wins", other),
        "destroys? {units} in combat": lambda other: _towards(
            "destroys",
            replace(other, only=both(other.only, FIGHTING)) if other.who in GROUPS else other,
        ),
        "is rallied (by a card effect)?": _event("readied"),
        "(is|are) making {roll}": lambda roll: _event("rolled", roll=roll),
        "pays? (the cost (of|for)|for) (an?|any|1) {plays}": lambda cards: _event(
            "playing", cards=given(cards)
        ),
        "casts? a spell": _event("played", cards=kind("spell")),
        "attacks? {units}": lambda other: _towards("declares", other, needing("melee")),
        "is destroyed by an enemy unit": _event("destroyed", check(CountSpec(who="other"))),
        "'s combat roll": _event("rolled", roll="combat"),
        "destroys? {units} in an attack": lambda other: _towards(
            "destroys", other, needing("melee")
        ),
        "targeted for {attack}": lambda sort: _event("targeted", sort),
        "rolls? (an?)? {bounds} {for_roll?}": lambda bounds, roll: _event(
            "rolled", check(CountSpec("x:roll"), **bounds), roll=roll or "any"
        ),
        "rolls? {for_roll}": lambda roll: _event("rolled", roll=roll),
        "takes? a test": _event("rolled", roll="test"),
        "wins? {fight} {occasion?} and destroys? the enemy unit": lambda sort, role: _event(
            "destroys", sort & (role or ALWAYS), only=FIGHTING
        ),
        "wins? {fight} (vs|with) {units} {margin}": lambda sort, other, by: _towards(
            "wins", other, sort & by
        ),
        "is defeated (in combat)?": _event("loses"),
        "is mustered": _event("mustered"),
        "is routed by {units}": lambda other: _towards("routed", other),
        "is attacked by {units}": lambda other: _towards("targeted", other, needing("melee")),
        "commits? {units} (in|during) a ranged attack": lambda other: _towards(
            "commits", other, needing("ranged")
        ),
        "is committed (by|with|in|during) an? (enemy)? ranged attack": _event(
            "committed", needing("ranged")
        ),
        "commits? (an?)? {head} with a ranged attack": lambda only: _towards(
            "commits", Units("enemies", plain_noun(only)), needing("ranged")
        ),
        "targets? {units} (for|with) {attack}": lambda other, sort: _towards(
            "declares", other, sort
        ),
        "blocks? (your|the) attack": _event("blocks"),
        "wins? {fight} where you (are|were) {role}": lambda sort, role: _event("wins", sort & role),
    },
)
Phrase(
    "event",
    {
        "{units} {happening} {occasion*}": _befalls,
        "{player} {happening} {occasion*}": _done_by,
        "(a|any|either) player {happening}": lambda what: _done_by("both", what, []),
        "{player} declares? {attack} with {units}": _with,
        "{attack} is declared (vs|on) {units}": lambda sort, units: _befalls(
            units, _event("targeted", sort), []
        ),
        "(an?|any|1) {plays} is played": lambda cards: _event("played", cards=given(cards)),
        "{player} {harm} {units} {cause}": _done_to,
        "{enemy_effect} (forces?|causes?) you to discard (1 or more cards)?": lambda _: _event(
            "discards", who="army", cause="opponent"
        ),
        "{enemy_effect} draw 1 or more cards": lambda _: _event(
            "draws", who="enemies", cause="opponent"
        ),
        "an? {plays} is played by an enemy unit or player": lambda cards: _done_by(
            "opponent", _event("played", cards=given(cards)), []
        ),
        "{roll} (is made)?": lambda roll: _event("rolled", roll=roll),
        "setup|(the end of)? the muster phase (ends)?": _event("battle_start"),
        "(a|this) combat ends in a slaughter": _event("slaughter"),
        "an enemy (?=plays|declares) {happening}": lambda what: _done_by("opponent", what, []),
        "(an?|any|1) {plays} gives {units} an? {stat?} bonus": lambda cards, units, stat: _befalls(
            units, _bonus(stat, None, cards), []
        ),
        "{attack} is declared": lambda sort: Trigger(TriggerSpec("declares"), sort),
        "you muster this unit (to|in|into) (the|your) {line}": lambda line: _event(
            "mustered", who="self", only=line
        ),
        "a command (has resolved|is resolved|resolves|ends)": _event("command_end"),
        "(a|this) combat starts": _event("combat_start"),
        "(an?|any|1) {plays} is played {doing}": _played_by_anyone,
        "mustering this unit": _event("mustered", who="self"),
        "you make {roll} for {units}": lambda roll, units: _befalls(
            units, _event("rolled", roll=roll), []
        ),
        "your combat roll": _event("rolled", who="army", roll="combat"),
        "(a|this|any) combat (ends|is over|is resolved)": _event("combat_end"),
        "(any|a) command": _event("command_end"),
        "{player} musters? {units}": lambda player, units: _befalls(
            _of_player(player, units), _event("mustered"), []
        ),
        "{player} attacks? with {units}": lambda player, units: _with(
            player, needing("melee"), units
        ),
        "{player} blocks? (an attack)? with {units}": lambda player, units: _befalls(
            _of_player(player, units), _event("blocks"), []
        ),
        "(?!all) {gear} is destroyed": _detached,
        "(an?|any|1) {plays} is played by {player}": lambda cards, player: _done_by(
            player, _event("played", cards=given(cards)), []
        ),
        "(an?|any|1) {plays} is played by {units}": lambda cards, units: _befalls(
            units, _event("played", cards=given(cards)), []
        ),
        "{whose} combat roll is (an?)? {bounds}": lambda whose, bounds: _done_by(
            whose, _event("rolled", check(CountSpec("x:roll"), **bounds), roll="combat"), []
        ),
        "{roll} where {player} rolled (an?)? {bounds}": lambda roll, player, bounds: _done_by(
            player, _event("rolled", check(CountSpec("x:roll"), **bounds), roll=roll), []
        ),
        "your enemy 's combat roll": _event("rolled", who="enemies", roll="combat"),
        "your attack is blocked": _done_by("you", _event("blocked"), []),
        "an? {plays} is cast": lambda cards: _event("played", cards=given(cards)),
        "{player} (plays?|casts?) an? {plays} with {units}": lambda player, cards, units: _befalls(
            _of_player(player, units), _event("played", cards=given(cards)), []
        ),
        "(an|the) enemy unit enters combat with this unit": Trigger(
            TriggerSpec("combat_start"), being("self", FIGHTING), ("foe",)
        ),
        "both players pass (in|during) (this)? combat": _event("tactics_end"),
        "you roll for {units} in combat": lambda units: _befalls(
            units, _event("rolled", roll="combat"), []
        ),
    },
)
Phrase(
    "moment",
    {
        "(after|when|if) {event}": same,
        "before you declare {attack}": lambda sort: Trigger(
            TriggerSpec("declares", "army"), sort, ("subject",)
        ),
        "at the end of the tactics? phase": _event("tactics_end"),
        "before (you roll for)? this unit ('s combat roll|rolls for combat)": _event(
            "rolling", who="self", roll="combat"
        ),
        "before you roll": _event("rolling", who="army"),
        "at the start of (a|the|each) battle": _event("battle_start"),
        "at the start of (a|this) combat": _event("combat_start"),
        "when you resolve combat": _event("tactics_end", being("self", FIGHTING)),
        "before (a|any) roll (is made)?": _event("rolling"),
        "at the start of (a|any) combat (with|involving) this unit": _event(
            "combat_start", being("self", FIGHTING)
        ),
        "before the first command (is played)? (of (a|the|each) battle)?": _event("battle_start"),
        "at the end of (a|this|any) combat": _event("combat_end"),
        "at the end of (a|the|any) command": _event("command_end"),
        "before {player} (makes?|takes?|rolls? for) {roll}": lambda player, roll: _done_by(
            player, _event("rolling", roll=roll), []
        ),
        "before {units} (makes|takes|rolls for) {roll}": lambda units, roll: _befalls(
            units, _event("rolling", roll=roll), []
        ),
        "before (?=a (combat|rout)) {roll} (is made)?": lambda roll: _event("rolling", roll=roll),
        "before combat rolls (are made)?": _event("tactics_end"),
    },
)
Phrase(
    "case",
    {
        "while {condition}": same,
        "(in|during) combat (with|involving) this unit": being("self", FIGHTING),
        "in combat": needing("in_combat"),
        "(?=(during|in) (a|the first|the second|the third) ) {occasion}": same,
    },
)
Phrase(
    "trigger",
    {
        "{moment} {case*}": _in_case,
        "while {condition} ,? {moment}": lambda case, trigger: _in_case(trigger, [case]),
    },
)
