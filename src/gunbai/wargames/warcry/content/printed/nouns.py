"""Units, cards, players and numbers."""

from dataclasses import replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_specs import TAG, CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    Size,
    Units,
    both,
    given,
    kind,
    single,
    without,
)
from gunbai.wargames.warcry.core import vocabulary as vo

# The publisher's keywords (127), each with its plural.
_KEYWORDS: Final = {
    **{name: f"{name}s" for name in ("Monster", "War Machine", "Bretonnian", "Daemon", "Orc")},
    **{name: f"{name}s" for name in ("Fortification", "Runesmith", "Harbinger", "Halfling")},
    **{f"{name} Elf": f"{name} Elves" for name in ("Dark", "High", "Wood")},
    **{name: f"{name[:-1]}(fs|ves)" for name in ("Dwarf", "Chaos Dwarf")},
    **{name: name for name in ("Skaven", "Beastmen", "Lizardmen")},
    **dict.fromkeys(("Chaos", "Empire", "Khemri", "Kislev", "Dogs of War"), ""),
    **dict.fromkeys(("Vampire Counts", "Ogre Kingdoms"), ""),
}
_WIZARD: Final = FilterSpec(stat="wizard", least=1)
# A noun's filter holds these until its determiner has said whose units they are.
_MARKS: Final = ("yours", "theirs", "enemy", "other", "plural")


def _group(only: FilterSpec, pick: int = 0, up_to: bool = False) -> Units:
    yours, enemy, other = (mark in only.all for mark in ("yours", "enemy", "other"))
    require(not (yours and enemy) and "theirs" not in only.all and (yours or not other))
    who = ("friends" if other else "army") if yours else "enemies" if enemy else "everyone"
    return Units(who, without(only, *_MARKS), pick, up_to)


def _one(who: str, only: FilterSpec) -> Units:
    require(not {"plural", "other", "theirs", "yours" if who == "foe" else "enemy"} & {*only.all})
    rest = without(only, *_MARKS, *["fighting"] * (who != "self"))
    return Units(who, rest)


def _owned(mark: str, only: FilterSpec) -> Units:
    """ "Your unit" is the one that fights, and "your units" are all of them."""
    if "plural" in only.all:
        return _group(both(only, kind(mark)))
    return _one("ally" if mark == "yours" else "foe", only)


def _definite(only: FilterSpec) -> Units:
    if "enemy" in only.all:
        return _owned("enemy", only)
    roles = [word for word in only.all if word in ("attacking", "defending")]
    require(len(roles) == 1)
    return _one("attacker" if roles == ["attacking"] else "defender", without(only, *roles))


def _bare(only: FilterSpec) -> Units:
    require("plural" in only.all)
    return _group(only)


def _either(first: FilterSpec, middle: list[FilterSpec], last: FilterSpec) -> FilterSpec:
    options = [without(one, "plural") for one in (first, *middle, last)]
    require(all(len(one.all) == 1 and one == kind(*one.all) for one in options))
    return FilterSpec(any=tuple(one.all[0] for one in options))


def _not(only: FilterSpec) -> FilterSpec:
    if only.stat and only.least == 1:
        return replace(only, least=None, most=0)
    require(len(only.all) == 1 and only == kind(*only.all))
    return FilterSpec(none=only.all)


def _within(stat: str, bounds: dict[str, int]) -> FilterSpec:
    return FilterSpec(stat=stat, least=bounds.get("least"), most=bounds.get("most"))


def _rating(units: Units, stat: CountSpec) -> CountSpec:
    return replace(stat, who=single(units))


def plain_noun(only: FilterSpec) -> FilterSpec:
    """A noun that only describes a unit already named."""
    require(not {"yours", "theirs", "other"} & {*only.all})
    return without(only, *_MARKS)


def counted(units: Units) -> CountSpec:
    require(units.who in vo.SELECTORS[vo.Selector.FRIENDS : vo.Selector.ATTACKER])
    require(not units.pick)
    return CountSpec(who=units.who, only=given(units.only))


def held_by(player: str, things: Any) -> CountSpec:
    """How many of those units, cards or points a player has."""
    if isinstance(things, CountSpec):
        return replace(things, player=player)
    require(player != "both" and "enemy" not in things.all)
    mark = "yours" if player == "you" else "enemy"
    return counted(_group(both(without(things, "yours", "theirs"), kind(mark))))


def _strategies(only: FilterSpec) -> CountSpec:
    require({"strategy", f"{TAG}Terrain"} & {*only.all})
    return CountSpec("strategies", cards=given(without(only, "strategy")))


def _attachments(only: FilterSpec, units: Units) -> CountSpec:
    return CountSpec("attachments", single(units), cards=given(only))


def _played(cards: FilterSpec, player: str | None) -> CountSpec:
    """Only cards are counted, so "tactics played", which takes in abilities, is not read."""
    require("from_hand" in cards.all)
    return CountSpec("played", player=player or "both", cards=given(without(cards, "from_hand")))


token("number", r"\d\d?", int)
token("signed", r"[+-]\d\d?", int)
Phrase("a", {"an?|any( 1)?": 1, "{number}": same})
Phrase(
    "bounds",
    {
        "{number}": lambda n: {"least": n, "most": n},
        "{number} or (more|higher|greater)": lambda n: {"least": n},
        "{number} or (less|lower|fewer)": lambda n: {"most": n},
        "at least {number}": lambda n: {"least": n},
        "(more|greater|higher) than {number}": lambda n: {"least": n + 1},
        "(less|fewer|lower) than {number}": lambda n: {"most": n - 1},
    },
)
Phrase(
    "player",
    {
        "you": "you",
        "your enemy|the enemy( player)?(?! (unit|'s))": "opponent",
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
        "(current)? strength": CountSpec("strength"),
        "(current)? leadership": CountSpec("leadership"),
        "ranged attack (rating|value)?": CountSpec("ranged"),
        # As in a test, a unit's tactic points are those that it has left (270).
        "(unspent|remaining|current)? tactic points?": CountSpec("points"),
        "printed {stat}": lambda stat: CountSpec(stat, printed=True),
        "(printed)? gold costs?": CountSpec("gold"),
        "(levels? of)? {macro} (level|rating|bonus)?": CountSpec,
    },
)
Phrase(
    "limited", {"(printed)? gold cost": "gold", "strength": "strength", "leadership": "leadership"}
)
Phrase("slot", {f"{slot}s?": kind(slot) for slot in vo.SLOTS})
Phrase("attachment", {"attachments? (cards?)?": ANY, "{slot} (attachments?|attached)?": same})

Phrase(
    "race",
    {name.lower().replace("men", "m[ae]n"): kind(TAG + name) for name in _KEYWORDS}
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
        "{macro}": lambda stat: FilterSpec(stat=stat, least=1),
        "strength {number}": lambda n: FilterSpec(stat="strength", least=n, most=n),
        "non {quality}": _not,
    },
)
Phrase("next_quality", {", (?!or ) {quality}": same})
Phrase(
    "adjective",
    {
        "{quality}": same,
        "{quality} {next_quality*} ,? or {quality}": _either,
        "other": kind("other"),
        "(enemy|opposing)(?! 's)": kind("enemy"),
    },
)
Phrase("line", {"battle line": kind("in_battle_line"), "reserves?( line)?": kind("in_reserve")})
Phrase(
    "possession",
    {
        "an? {attachment}": lambda only: kind("equipped") if only == ANY else only,
        "an? {slot} and an? {slot} attachment": both,
        "(an? )?support tactics?( ability| printed on (it|them))?": kind("support"),
        "(a )?ranged attack": kind("shooter"),
        "{macro}": lambda stat: FilterSpec(stat=stat, least=1),
        "a (positive )?victory bonus": FilterSpec(stat="victory", least=1),
        "a negative victory (bonus|modifier)": FilterSpec(stat="victory", most=-1),
        "{macro} : {number} or (higher|more)": lambda stat, n: FilterSpec(stat=stat, least=n),
        "(an?)? {macro} (level|rating) of {bounds}": _within,
        "(an?)? {limited} (of)? {bounds}": _within,
        "{bounds} {limited}": lambda bounds, stat: _within(stat, bounds),
        "the keyword {adjective}": same,
        "the {adjective} keyword": same,
    },
)
Phrase(
    "qualifier",
    {
        "in (the|a) {line}": same,
        "in {whose} {line}": lambda whose, line: both(line, kind(_MARK_OF[whose])),
        "in their {line}": lambda line: both(line, kind("theirs")),
        "in play": ANY,
        "in your army": kind("yours"),
        "(that)? you (have|control) (in play)?": kind("yours"),
        "in (this|the|a)? (current)? combat(?! with)": FIGHTING,
        "not in (this|the)? combat": FilterSpec(none=("fighting",)),
        "with {possession}": same,
        "without {macro}": lambda stat: FilterSpec(stat=stat, least=0, most=0),
        "that costs? {bounds} gold": lambda bounds: _within("gold", bounds),
    },
)
_MARK_OF: Final = {"you": "yours", "opponent": "enemy"}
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
        "cop(y|ies) of this unit": kind("namesake"),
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
    "units",
    {
        "this {noun}": lambda only: _one("self", only),
        "it": Units("it"),
        "that unit|the (chosen|target) unit": Units("that"),
        "the {noun}": _definite,
        "(all (of)?|each of)? {whose} {noun}": lambda whose, only: _owned(_MARK_OF[whose], only),
        "{some_of} {whose} {noun}": lambda n, whose, only: _group(
            both(only, kind(_MARK_OF[whose])), *n
        ),
        "another of your {noun}": lambda only: _group(both(only, kind("yours", "other")), 1),
        "{quantity} {noun}": lambda n, only: _group(only, *n),
        "(all|each|every) {noun}": _group,
        "{noun}": _bare,
        "both units (in (the|this)? combat)?": Units("everyone", FIGHTING),
    },
)

Phrase(
    "sort",
    {
        "(combat )?tactics?(?= from)|combat tactics?": kind("tactic"),
        "warcr(y|ies)": kind("warcry"),
        "support tactics?": kind("support"),
        "reactions?": kind("reaction"),
        "commands?": kind("command"),
    },
)
Phrase(
    "sorts",
    {
        "{sort}": same,
        "{sort} or {sort}": lambda first, last: _either(first, [], last),
        "spell": kind("spell"),
        "spell {sort}": lambda sort: both(kind("spell"), sort),
        "tactics?": FilterSpec(any=("tactic", "warcry", "support")),
    },
)
Phrase(
    "in_play",
    {"strateg(y|ies) (cards?)?": kind("strategy"), "terrain (cards?)?": kind(f"{TAG}Terrain")},
)
Phrase(
    "cards",
    {
        "(action)? cards?": ANY,
        "{sorts} (action)? (cards?)?": same,
        "{in_play}": same,
        "{attachment}": lambda only: both(kind("attachment"), only),
        "{head} (cards?)?": lambda only: both(kind("unit"), plain_noun(only)),
    },
)
Phrase(
    "plays",
    {
        "{sorts} (cards? (or|and) abilit(y|ies)|abilit(y|ies) or cards?)?": same,
        "{sorts} (action)? (cards?|(cards?)? from (your|their) hand)": lambda sort: both(
            sort, kind("from_hand")
        ),
        "action cards?": kind("from_hand"),
        "cards? or abilit(y|ies)": ANY,
    },
)

# What a player can have.
Phrase(
    "things",
    {
        "{noun}": same,
        "cards? in (your|their)? hand": CountSpec("hand"),
        "spell points?": CountSpec("spell_points"),
        "{in_play} (in play)?": _strategies,
    },
)
Phrase("by", {"by {player} (unit)?": same, "by the enemy unit": "opponent"})
# What follows "for each" or "the number of".
Phrase(
    "count",
    {
        "{noun}": lambda only: counted(_group(only)),
        "(of)? {whose} {things}": held_by,
        "{things} (that)? {player} (have|has) (in play)?": lambda what, who: held_by(who, what),
        "cards? in {whose} hand": lambda whose: CountSpec("hand", player=whose),
        "{in_play} in play": lambda only: replace(_strategies(only), player="both"),
        "enemy {in_play}": lambda only: replace(_strategies(only), player="opponent"),
        "of its {attachment}": lambda only: _attachments(only, Units("it")),
        "{attachment} (on|attached to) {units}": _attachments,
        "of its unspent tactic points": CountSpec("points", "it"),
        "unspent tactic points? {units} has": lambda units: CountSpec("points", single(units)),
        "tactic points? (your enemy has spent|spent by the enemy unit)": CountSpec("spent", "foe"),
        "tokens? on {units}": lambda units: CountSpec("tokens", single(units)),
        "cop(y|ies) of this (card|unit) in your (army|action)? discard pile": CountSpec(
            "discards", cards=kind("namesake")
        ),
        "{plays} played {by?} (in)? (this combat)?": _played,
        "cards? (they |you )?discarded (this way)?": CountSpec("x:discarded"),
        "units? committed (this way)?": CountSpec("x:commit"),
        "units? destroyed this way": CountSpec("x:destroy"),
        "attachments? destroyed (this way)?": CountSpec("x:disarm"),
        "strategy cards? destroyed (this way)?": CountSpec("x:repeal"),
        "strategy cards? played this way": CountSpec("x:play"),
    },
)
Phrase(
    "noted",
    {"(the )?discarded card|the card (you )?discarded": "discarded", "that card|the card": "any"},
)
Phrase("of_card", {"die( number)?": "card_die", "tactic point cost": "card_cost"})
Phrase(
    "value",
    {
        "{units} 's {rated}": _rating,
        "this units {rated}": lambda stat: replace(stat, who="self"),
        "that units {rated}": lambda stat: replace(stat, who="that"),
        "the (committed|destroyed) unit 's {rated}": lambda stat: replace(stat, who="that"),
        "its {rated}": lambda stat: replace(stat, who="it"),
        "the {rated} (of|on) {units}": lambda stat, units: _rating(units, stat),
        "the {rated} of the unit you committed": lambda stat: replace(stat, who="that"),
        "the (total)? number of {count}": same,
        "{whose} spell points": lambda whose: CountSpec("spell_points", player=whose),
        "the {of_card} (on|of) {noted}": lambda of, card: CountSpec(f"{of}:{card}"),
        "{noted} 's {of_card}": lambda card, of: CountSpec(f"{of}:{card}"),
        "(the|this|that|your) roll|the die rolled": CountSpec("x:roll"),
        "that bonus": CountSpec("x:bonus"),
        "x": LETTER,
    },
)
Phrase(
    "size",
    {
        "{value}": lambda count: Size(1, count),
        "(double|twice) {value}": lambda count: Size(2, count),
        "{value} {signed}": lambda count, n: Size(1, count, n),
        "{value} plus {number}": lambda count, n: Size(1, count, n),
    },
)
Phrase("many", {"an?": Size(), "{number}": lambda n: Size(n), "x": Size(1, LETTER)})
