"""Units, their attachments and their players."""

from dataclasses import replace
from typing import Final, TypeAlias

from gunbai.wargames.warcry.content.ability_specs import TAG, CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    Condition,
    Units,
    both,
    check,
    kind,
    without,
)
from gunbai.wargames.warcry.core import vocabulary as vo

# The publisher's keywords (127), each with its plural.
_KEYWORDS: Final = {
    **{name: f"{name}s" for name in ("Monster", "War Machine", "Bretonnian", "Daemon", "Orc")},
    **{
        name: f"{name}s"
        for name in ("Fortification", "Runesmith", "Harbinger", "Halfling", "Veteran")
    },
    **{f"{name} Elf": f"{name} Elves" for name in ("Dark", "High", "Wood")},
    **{name: f"{name[:-1]}(fs|ves)" for name in ("Dwarf", "Chaos Dwarf")},
    **{name: name for name in ("Skaven", "Beastmen", "Lizardmen")},
    **dict.fromkeys(("Chaos", "Empire", "Khemri", "Kislev", "Dogs of War"), ""),
    **dict.fromkeys(("Vampire Counts", "Ogre Kingdoms"), ""),
}
_WIZARD: Final = FilterSpec(stat="wizard", least=1)
# A noun's filter holds these until its determiner has said whose units they are.
MARK_OF: Final = {"you": "yours", "opponent": "enemy"}
MARKS: Final = ("yours", "theirs", "enemy", "other", "plural")
# With these, the enemy's "other" units are plainly those but the one that fights.
_BESIDE_FOE: Final = {"foe_namesake", "loser_namesake", "unlike_foe"}
# One of a unit's numbers, and by how much it exceeds another number.
Rank: TypeAlias = tuple[CountSpec, dict[str, int], CountSpec]


def group(only: FilterSpec, pick: int = 0, up_to: bool = False) -> Units:
    if {"enemy", "other"} <= {*only.all} and _BESIDE_FOE & {*only.all}:
        only = both(without(only, "other"), FilterSpec(none=("fighting",)))
    yours, enemy, other = (mark in only.all for mark in ("yours", "enemy", "other"))
    require(not (yours and enemy) and "theirs" not in only.all and not (enemy and other))
    only = both(only, kind("another")) if other and not yours else only
    who = ("friends" if other else "army") if yours else "enemies" if enemy else "everyone"
    only = without(only, *MARKS)
    roles = [word for word in only.all if word in ("attacking", "defending", "blocking")]
    if roles and not pick and who in ("army", "enemies"):
        # Only one unit at a time has each part in a fight.
        return Units("ally" if who == "army" else "foe", only)
    if roles in (["attacking"], ["defending"]) and not pick and who == "everyone":
        return Units("attacker" if roles == ["attacking"] else "defender", without(only, *roles))
    return Units(who, only, pick, up_to)


def any_of(first: FilterSpec, middle: list[FilterSpec], last: FilterSpec) -> FilterSpec:
    options = [without(one, "plural") for one in (first, *middle, last)]
    require(all(len(one.all) == 1 and one == kind(*one.all) for one in options))
    return FilterSpec(any=tuple(one.all[0] for one in options))


def excluding(only: FilterSpec) -> FilterSpec:
    if only == FilterSpec(stat=only.stat, least=1):
        # A unit with a victory penalty is not one "without victory".
        return replace(only, least=0 if only.stat == "victory" else None, most=0)
    if only == FilterSpec(any=only.any):
        return FilterSpec(none=only.any)
    require(len(only.all) == 1 and only == kind(*only.all))
    return FilterSpec(none=only.all)


def _within(stat: str, bounds: dict[str, int]) -> FilterSpec:
    return FilterSpec(stat=stat, least=bounds.get("least"), most=bounds.get("most"))


def _carried(only: FilterSpec) -> FilterSpec:
    """Said of a unit, a race would be the unit's own and not its attachment's."""
    require({*only.all, *only.any} <= {*vo.SLOTS} and not only.stat and not only.none)
    return kind("equipped") if only == ANY else only


def ranked(who: str, rank: Rank) -> Condition:
    stat, bounds, other = rank
    return check(replace(stat, who=who), minus=other, **bounds)


def plain_noun(only: FilterSpec) -> FilterSpec:
    """A noun that only describes a unit already named."""
    require(not {"yours", "theirs", "other"} & {*only.all})
    return without(only, *MARKS)


Phrase(
    "player",
    {
        "you": "you",
        "your enemy|the enemy(?! (unit|'s))": "opponent",
        "(both|all) players|each player|(both)? you and your enemy (each)?": "both",
    },
)
Phrase("whose", {"your": "you", "(your|the) enemy 's": "opponent"})
Phrase("slot", {f"{slot}s?": kind(slot) for slot in vo.SLOTS})
Phrase(
    "origin_of",
    {
        "(?!infantry|cavalry|flyer|wizard) {race}": same,
        "unique": kind("unique"),
        "non unique": FilterSpec(none=("unique",)),
        "non {slot}": excluding,
    },
)
Phrase("next_slot", {", (?!or ) {slot}": same})
Phrase(
    "attachment",
    {
        "{origin_of*} attachments? (cards?)? {costing?}": lambda words, cost: both(*words, cost),
        "{origin_of*} {slot} (attachments?)? (cards?)? {costing?}": lambda words, slot, cost: both(
            *words, slot, cost
        ),
        "{slot} {next_slot*} ,? or {slot} (attachments?)? (cards?)?": any_of,
    },
)
Phrase(
    "costing",
    {
        "with (a)? (printed)? gold costs? (of)? {bounds} (gold)?": lambda bounds: _within(
            "gold", bounds
        ),
        "with (a)? (printed)? spell abilit(y|ies)": kind("spell"),
        "(that costs?|costing) {bounds} gold": lambda bounds: _within("gold", bounds),
        "(that costs?|costing) {number} gold or less": lambda n: FilterSpec(stat="gold", most=n),
        "(that costs?|costing) {number} gold or more": lambda n: FilterSpec(stat="gold", least=n),
    },
)
Phrase("carried", {"{attachment} (attached)?": _carried})
Phrase("next_carried", {"(,? and|,) (an?)? {carried}": same})

Phrase(
    "race",
    {
        name.lower().replace("men", "m[ae]n") + "?" * name.endswith(("ts", "ms")): kind(TAG + name)
        for name in _KEYWORDS
    }
    | {speed: kind(speed) for speed in ("infantry", "cavalry", "flyer")}
    | {"wizard": _WIZARD},
)
Phrase(
    "races",
    {plural.lower(): kind(TAG + name) for name, plural in _KEYWORDS.items() if plural}
    | {"infantry": kind("infantry"), "cavalry": kind("cavalry"), "flyers": kind("flyer")}
    | {"wizards": _WIZARD},
)
Phrase(
    "quality",
    {
        **{word: kind(word) for word in ("ready", "committed", "unique", "neutral")},
        **{word: kind(word) for word in ("attacking", "defending", "blocking")},
        "{race}": same,
        "grand alliance": kind("good"),
        "hordes of darkness": kind("evil"),
        "ranged attack": kind("shooter"),
        "reserve(?= units?)": kind("in_reserve"),
        "battle line(?= units?)": kind("in_battle_line"),
        "{macro}": lambda stat: FilterSpec(stat=stat, least=1),
        "strength {number}": lambda n: FilterSpec(stat="strength", least=n, most=n),
        "non {quality}": excluding,
    },
)
Phrase("next_quality", {", (?!or ) {quality}": same})
Phrase(
    "adjective",
    {
        "{quality}": same,
        "{quality} {next_quality*} ,? or {quality}": any_of,
        "other": kind("other"),
        "friendly|own": kind("yours"),
        "enemy(?! 's)": kind("enemy"),
    },
)
Phrase("line", {"battle lines?": kind("in_battle_line"), "reserves?( line)?": kind("in_reserve")})
# What a unit has or lacks, with no number to it.
Phrase(
    "feature",
    {
        "{carried} (?!with)": same,
        "(printed)? {sort} (abilit(y|ies))? (printed on (it|them))?": same,
        "(printed)? spell abilit(y|ies)": kind("spell"),
        "ranged attacks? (value|rating|ability)?": kind("shooter"),
        "{macro} (level|rating|ability|keyword)?": lambda stat: FilterSpec(stat=stat, least=1),
        "(positive)? victory (bonus|modifier)": FilterSpec(stat="victory", least=1),
    },
)
Phrase(
    "possession",
    {
        "(an?|at least 1|1 or more|any) {carried} {next_carried*}": lambda first, more: both(
            first, *more
        ),
        "a negative victory (bonus|modifier)|a victory penalty": FilterSpec(
            stat="victory", most=-1
        ),
        "(an?)? {macro} (level|rating) (of)? {bounds}": _within,
        "(an?)? {limited} (of)? {bounds}": _within,
        "{bounds} {limited}": lambda bounds, stat: _within(stat, bounds),
        "the keywords? {adjective}": same,
        "the {adjective} keyword": same,
        "(an?)? printed {stat} (of)? {bounds}": lambda stat, bounds: replace(
            _within(stat, bounds), printed=True
        ),
        "{bounds} printed {stat}": lambda bounds, stat: replace(
            _within(stat, bounds), printed=True
        ),
        "{macro} :? (of)? {bounds}": _within,
        "{bounds} (levels? of)? {macro}": lambda bounds, stat: _within(stat, bounds),
        "(an?)? ranged attack (value|rating)? (of|:)? {bounds}": lambda bounds: both(
            kind("shooter"), _within("ranged", bounds)
        ),
        "(an?)? (printed)? cost (of)? {bounds} (gold)?": lambda bounds: _within("gold", bounds),
        "(an?|any|the)? {feature}": same,
        "no {feature}": excluding,
        "an? {slot} (attachment)? or an? {slot} (attachment)? (attached)?": lambda first, last: (
            any_of(first, [], last)
        ),
    },
)
Phrase(
    "qualifier",
    {
        "in (the|a)? {line}": same,
        "in the enemy {line}": lambda line: both(line, kind("enemy")),
        "in (you and your enemy 's|both|either|any) {line}": same,
        "(that)? your enemy (has|controls) (in play)?": kind("enemy"),
        "in your enemy 's army": kind("enemy"),
        "with {possession} and {possession}": both,
        "in {whose} {line}": lambda whose, line: both(line, kind(MARK_OF[whose])),
        "in their {line}": lambda line: both(line, kind("theirs")),
        "in play": ANY,
        "in your army": kind("yours"),
        "(that)? you (have|control) (in play)?": kind("yours"),
        "in (this|a)? (current)? combat(?! with)": FIGHTING,
        "(that is)? (not in|outside( of)?) (this)? combat": FilterSpec(none=("fighting",)),
        "with {possession}": same,
        "(with|that (has|shares)) the same army keyword as this unit": kind("kindred"),
        "(with|that has) a different army keyword (than|from) the enemy unit": kind("unlike_foe"),
        "with the same name as the enemy unit": kind("foe_namesake"),
        "with the same name as the (losing|defeated) unit": kind("loser_namesake"),
        "in (your|their) (reserves? or battle line|battle line or reserves?)": ANY,
        "(that (is|are))? attacking or defending from the {line}": lambda line: kind(
            "fighting", line.all[0].removeprefix("in_")
        ),
        "of your choice": ANY,
        "on your side|under your control": kind("yours"),
        "other than this unit": kind("other"),
        "(in|from) (either|any) player 's {line}": same,
        "{costing}": same,
        "(without|with no|that (does|do) not have) (an?|any)? {feature}": excluding,
        "that (has|have) {possession}": same,
        "(that is|that are) {quality}": same,
        "(that is|that are) not (an?)? {quality}": excluding,
        "(that is|that are) (?=in ) {qualifier}": same,
        "not in (the|your) {line}": excluding,
    },
)
# A race is the noun itself where no other follows: "a ready wizard", "your war machines".
Phrase("rest_of_noun", {"units?": None, "{adjective}": lambda _: None, "{races}": lambda _: None})
Phrase("attribute", {"{adjective} {rest_of_noun&}": lambda adjective, _: adjective})
Phrase(
    "head",
    {
        "{attribute*} unit": lambda words: both(*words),
        "{attribute*} units": lambda words: both(*words, kind("plural")),
        "{attribute*} (?!infantry|cavalry|skaven|beastmen|lizardmen) {race}": lambda words, race: (
            both(*words, race)
        ),
        "{attribute*} {races}": lambda words, race: both(*words, race, kind("plural")),
        "cop(y|ies) of this unit (?!in your (army )?discard)": kind("namesake"),
        "cop(y|ies) of the enemy unit": kind("foe_namesake"),
        "other cop(y|ies) of this unit": kind("namesake", "other"),
    },
)
Phrase("noun", {"{head} {qualifier*}": lambda head, more: both(head, *more)})
