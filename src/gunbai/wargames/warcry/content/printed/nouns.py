"""Units, their attachments and their players."""

from dataclasses import replace
from typing import Final, TypeAlias

from gunbai.wargames.warcry.content.ability_specs import TAG, CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    Condition,
    Units,
    both,
    check,
    kind,
    single,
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
_MARK_OF: Final = {"you": "yours", "opponent": "enemy"}
_MARKS: Final = ("yours", "theirs", "enemy", "other", "plural")
# One of a unit's numbers, and by how much it exceeds another number.
Rank: TypeAlias = tuple[CountSpec, dict[str, int], CountSpec]


def group(only: FilterSpec, pick: int = 0, up_to: bool = False) -> Units:
    yours, enemy, other = (mark in only.all for mark in ("yours", "enemy", "other"))
    require(not (yours and enemy) and "theirs" not in only.all and not (enemy and other))
    only = both(only, kind("another")) if other and not yours else only
    who = ("friends" if other else "army") if yours else "enemies" if enemy else "everyone"
    only = without(only, *_MARKS)
    roles = [word for word in only.all if word in ("attacking", "defending", "blocking")]
    if roles and not pick and who in ("army", "enemies"):
        # Only one unit at a time has each part in a fight.
        return Units("ally" if who == "army" else "foe", only)
    if roles in (["attacking"], ["defending"]) and not pick and who == "everyone":
        return Units("attacker" if roles == ["attacking"] else "defender", without(only, *roles))
    return Units(who, only, pick, up_to)


def _another(only: FilterSpec) -> Units:
    """Another of the enemy's is other than the one that fights."""
    is_enemy = "enemy" in only.all
    return group(both(only, FilterSpec(none=("fighting",)) if is_enemy else kind("other")), 1)


def _one(who: str, only: FilterSpec) -> Units:
    require(not {"plural", "other", "theirs", "yours" if who == "foe" else "enemy"} & {*only.all})
    rest = without(only, *_MARKS, *["fighting"] * (who != "self"))
    return Units(who, rest)


def _owned(mark: str, only: FilterSpec) -> Units:
    """ "Your unit" is the one that fights, and "your units" are all of them."""
    if "plural" in only.all:
        return group(both(only, kind(mark)))
    return _one("ally" if mark == "yours" else "foe", only)


def _definite(only: FilterSpec) -> Units:
    if "enemy" in only.all:
        return _owned("enemy", only)
    roles = [word for word in only.all if word in ("attacking", "defending")]
    require(len(roles) == 1)
    return _one("attacker" if roles == ["attacking"] else "defender", without(only, *roles))


def _bare(only: FilterSpec) -> Units:
    require("plural" in only.all)
    return group(only)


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


def _adjoining(low: int, high: int) -> dict[str, int]:
    require(high == low + 1)
    return {"least": low, "most": high}


def _within(stat: str, bounds: dict[str, int]) -> FilterSpec:
    return FilterSpec(stat=stat, least=bounds.get("least"), most=bounds.get("most"))


def _carried(only: FilterSpec) -> FilterSpec:
    """Said of a unit, a race would be the unit's own and not its attachment's."""
    require({*only.all, *only.any} <= {*vo.SLOTS} and not only.stat and not only.none)
    return kind("equipped") if only == ANY else only


def _such(units: Units, rank: Rank) -> Units:
    require(units.pick == 1 and not units.up_to)
    return replace(units, such=ranked("picked", rank))


def ranked(who: str, rank: Rank) -> Condition:
    stat, bounds, other = rank
    return check(replace(stat, who=who), minus=other, **bounds)


def _beside(stat: CountSpec, bounds: dict[str, int], units: Units) -> Rank:
    return stat, bounds, replace(stat, who=single(units))


def plain_noun(only: FilterSpec) -> FilterSpec:
    """A noun that only describes a unit already named."""
    require(not {"yours", "theirs", "other"} & {*only.all})
    return without(only, *_MARKS)


token("number", r"\d\d?", int)
token(
    "row",
    r"\d\+|\d-\d",
    lambda row: {"least": int(row[0])} | ({"most": int(row[2])} if row[2:] else {}),
)
token("signed", r"[+-]\d\d?", int)
Phrase("a", {"an?|any( 1)?": 1, "{number}": same})
Phrase(
    "bounds",
    {
        "{number}": lambda n: {"least": n, "most": n},
        "(equal to)? {number} or (more|above|better)": lambda n: {"least": n},
        "(equal to)? {number} or (less|below|under)": lambda n: {"most": n},
        "{number} or (an?)? {number}": _adjoining,
        "{row}": same,
        "exactly {number}": lambda n: {"least": n, "most": n},
        "{comparison} {number}": lambda bounds, n: {key: n + by for key, by in bounds.items()},
    },
)
Phrase(
    "player",
    {
        "you": "you",
        "your enemy|the enemy(?! (unit|'s))": "opponent",
        "(both|all) players|each player|(both)? you and your enemy (each)?": "both",
    },
)
Phrase("whose", {"your": "you", "(your|the) enemy 's": "opponent"})
Phrase("macro", {name: name for name in ("terror", "scout", "victory", "faith", "wizard")})
Phrase(
    "stat",
    {
        "strength": "strength",
        "leadership": "leadership",
        "tactics? points?": "tactics",
        "ranged attack": "ranged",
    },
)
Phrase(
    "rated",
    {
        "(current|total)? strength (value|rating)?": CountSpec("strength"),
        "(current)? leadership (value|rating)?": CountSpec("leadership"),
        "(current)? ranged attack (rating|value)?": CountSpec("ranged"),
        # As in a test, a unit's tactic points are those that it has left (270).
        "(unspent|remaining|current)? tactic points? (remaining|left)?": CountSpec("points"),
        "(printed|unmodified|base) {stat} (value|rating)?": lambda stat: CountSpec(
            stat, printed=True
        ),
        "(printed)? gold costs?": CountSpec("gold"),
        "(current|levels? of)? {macro} (levels?|rating|bonus|value)?": CountSpec,
    },
)
Phrase(
    "limited", {"(printed)? gold cost": "gold", "strength": "strength", "leadership": "leadership"}
)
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
        "(that costs?|costing) {bounds} gold": lambda bounds: _within("gold", bounds),
        "(that costs?|costing) {number} gold or less": lambda n: FilterSpec(stat="gold", most=n),
        "(that costs?|costing) {number} gold or more": lambda n: FilterSpec(stat="gold", least=n),
    },
)
Phrase("carried", {"{attachment} (attached)?": _carried})
Phrase("next_carried", {"(,? and|,) (an?)? {carried}": same})
Phrase(
    "comparison",
    {
        "more th[ae]n|over|above": {"least": 1},
        "less th[ae]n|under|below": {"most": -1},
        "equal (to)? or more th[ae]n|more (th[ae]n)? or "
        "equal to|at least (equal to)?|no less than": {"least": 0},
        "equal (to)? or less th[ae]n|less (th[ae]n)? or equal to|at most|no more than": {"most": 0},
        "equal to|the same as": {"least": 0, "most": 0},
    },
)
Phrase("more", {"(a)? more": {"least": 1}, "(a)? less": {"most": -1}})
Phrase(
    "relation",
    {
        "{comparison} {value}": lambda bounds, count: (bounds, count),
        "(of)? x or less": ({"most": 0}, LETTER),
        "(of)? x or more": ({"least": 0}, LETTER),
        "at least {number} more th[ae]n {value}": lambda n, count: ({"least": n}, count),
        "at least {number} less th[ae]n {value}": lambda n, count: ({"most": -n}, count),
    },
)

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
        "in {whose} {line}": lambda whose, line: both(line, kind(_MARK_OF[whose])),
        "in their {line}": lambda line: both(line, kind("theirs")),
        "in play": ANY,
        "in your army": kind("yours"),
        "(that)? you (have|control) (in play)?": kind("yours"),
        "in (this|a)? (current)? combat(?! with)": FIGHTING,
        "(that is)? (not in|outside( of)?) (this)? combat": FilterSpec(none=("fighting",)),
        "with {possession}": same,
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
        "other cop(y|ies) of this unit": kind("namesake", "other"),
    },
)
Phrase("noun", {"{head} {qualifier*}": lambda head, more: both(head, *more)})
Phrase(
    "quantity",
    {
        "{a}": lambda n: (n, False),
        "up to {number}": lambda n: (n, True),
        "any number of": (vo.ANY_NUMBER, True),
    },
)
Phrase(
    "some_of",
    {"(any)? {number} of": lambda n: (n, False), "any of": (1, False)}
    | {"up to {number} of": lambda n: (n, True), "any number of": (vo.ANY_NUMBER, True)},
)
Phrase(
    "engaged",
    {
        "in (this)? combat (with|vs)": ANY,
        "attacking": kind("attacking"),
        "blocking": kind("blocking"),
    },
)
Phrase(
    "rank",
    {
        "(an?)? {rated} {relation}": lambda stat, how: (stat, *how),
        "(an?)? {rated} {comparison} (that of)? {units} ('s)?": _beside,
        "{more} {rated} th[ae]n {units} ('s|has|does)?": lambda bounds, stat, units: _beside(
            stat, bounds, units
        ),
        "the same {rated} as {units}": lambda stat, units: _beside(
            stat, {"least": 0, "most": 0}, units
        ),
        "x or {more} {rated}": lambda bounds, stat: (stat, dict.fromkeys(bounds, 0), LETTER),
    },
)
Phrase(
    "units",
    {
        "this {noun}": lambda only: _one("self", only),
        "it": Units("it"),
        "that (enemy )?unit|the unit": Units("that"),
        "the (chosen|target|targeted) unit": Units("chosen"),
        "that (?!enemy) {race} unit": lambda race: Units("that"),
        "all of the {noun}": group,
        "{some_of} their {noun}": lambda n, only: group(
            both(without(only, "theirs"), kind("enemy")), *n
        ),
        "(another|(an?|any|1) other) enemy {noun}": lambda only: group(
            both(only, kind("enemy"), FilterSpec(none=("fighting",))), 1
        ),
        "either unit (in (this)? combat)?": Units("everyone", FIGHTING, 1),
        "the {noun}": _definite,
        "(all (of)?|each of)? {whose} {noun}": lambda whose, only: _owned(_MARK_OF[whose], only),
        "{some_of} {whose} {noun}": lambda n, whose, only: group(
            both(only, kind(_MARK_OF[whose])), *n
        ),
        "another (1)? of your {noun}": lambda only: group(both(only, kind("yours", "other")), 1),
        "{quantity} {noun}": lambda n, only: group(only, *n),
        "(all|each) {noun}": group,
        "{noun}": _bare,
        "both units (in (this)? combat)?": Units("everyone", FIGHTING),
        "a number of {noun} equal to {value}": lambda only, n: replace(group(only, 1), times=n),
        "(an?|1|any)? target {noun}": lambda only: group(only, 1),
        "the (attached|equipped) unit|the unit (that)? this "
        "(card)? is attached to|this card(?= gets)": Units("self"),
        "the unit that destroyed (it|this unit)": Units("destroyer"),
        "the (losing|defeated) unit|the loser(?! of)": Units("loser"),
        "the target of (the|this|that) (ranged)? attack": Units("defender"),
        "another (?!1|of|enemy) {noun}": _another,
        "{quantity} {noun} with {rank}": lambda n, only, rank: _such(group(only, *n), rank),
        "{some_of} {whose} {noun} with {rank}": lambda n, whose, only, rank: _such(
            group(both(only, kind(_MARK_OF[whose])), *n), rank
        ),
        "{quantity} {noun} of (your enemy 's|their) (choosing|choice)": lambda n, only: replace(
            group(only, *n), by="opponent"
        ),
        "{some_of} {whose} {noun} of (your enemy "
        "'s|their) (choosing|choice)": lambda n, whose, only: replace(
            group(both(only, kind(_MARK_OF[whose])), *n), by="opponent"
        ),
        "x (of)? {noun}": lambda only: replace(group(only, 1), times=LETTER),
        "x of {whose} {noun}": lambda whose, only: replace(
            group(both(only, kind(_MARK_OF[whose])), 1), times=LETTER
        ),
        "all (of)? their {noun}": lambda only: group(both(without(only, "theirs"), kind("enemy"))),
        "the attacker": Units("attacker"),
        "the defender": Units("defender"),
        "(the|an?|any|all)? {head} {engaged} this unit": lambda only, role: Units(
            "opponent", both(plain_noun(only), role)
        ),
        "the unit that played (it|(that|the) (support tactic|ability))": Units("subject"),
    },
)
