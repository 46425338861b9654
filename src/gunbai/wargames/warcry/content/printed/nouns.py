"""Units, cards, players and numbers."""

from dataclasses import replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_specs import TAG, CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    ONE_OF,
    Size,
    Units,
    both,
    check,
    given,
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


def _group(only: FilterSpec, pick: int = 0, up_to: bool = False) -> Units:
    yours, enemy, other = (mark in only.all for mark in ("yours", "enemy", "other"))
    require(not (yours and enemy) and "theirs" not in only.all and not (enemy and other))
    only = both(only, kind("another")) if other and not yours else only
    who = ("friends" if other else "army") if yours else "enemies" if enemy else "everyone"
    return Units(who, without(only, *_MARKS), pick, up_to)


def _another(only: FilterSpec) -> Units:
    """Another of the enemy's is other than the one that fights."""
    is_enemy = "enemy" in only.all
    return _group(both(only, FilterSpec(none=("fighting",)) if is_enemy else kind("other")), 1)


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
    require("plural" in only.all and not {"attacking", "defending"} & {*only.all})
    return _group(only)


def any_of(first: FilterSpec, middle: list[FilterSpec], last: FilterSpec) -> FilterSpec:
    options = [without(one, "plural") for one in (first, *middle, last)]
    require(all(len(one.all) == 1 and one == kind(*one.all) for one in options))
    return FilterSpec(any=tuple(one.all[0] for one in options))


def excluding(only: FilterSpec) -> FilterSpec:
    if only.stat and only.least == 1:
        return replace(only, least=None, most=0)
    if only == FilterSpec(any=only.any):
        return FilterSpec(none=only.any)
    require(len(only.all) == 1 and only == kind(*only.all))
    return FilterSpec(none=only.all)


def _within(stat: str, bounds: dict[str, int]) -> FilterSpec:
    return FilterSpec(stat=stat, least=bounds.get("least"), most=bounds.get("most"))


def _rating(units: Units, stat: CountSpec) -> CountSpec:
    if units.pick == 1 and not units.such:
        return replace(stat, who=f"{ONE_OF}{units.who}", only=given(units.only))
    return replace(stat, who=single(units))


def _carried(only: FilterSpec) -> FilterSpec:
    """Said of a unit, a race would be the unit's own and not its attachment's."""
    require({*only.all, *only.any} <= {*vo.SLOTS} and not only.stat and not only.none)
    return kind("equipped") if only == ANY else only


def _such(only: FilterSpec, stat: CountSpec, relation: tuple[dict[str, int], CountSpec]) -> Units:
    bounds, other = relation
    such = check(replace(stat, who="picked"), minus=other, **bounds)
    return replace(_group(only, 1), such=such)


def _total(player: str, stat: str) -> CountSpec:
    return CountSpec(stat, "army" if player == "you" else "enemies")


def plain_noun(only: FilterSpec) -> FilterSpec:
    """A noun that only describes a unit already named."""
    require(not {"yours", "theirs", "other"} & {*only.all})
    return without(only, *_MARKS)


def counted(units: Units) -> CountSpec:
    require(units.who in vo.SELECTORS[vo.Selector.FRIENDS : vo.Selector.ATTACKER])
    require(not units.pick and not units.such)
    return CountSpec(who=units.who, only=given(units.only))


def held_by(player: str, things: Any) -> CountSpec:
    """How many of those units, cards or points a player has."""
    if isinstance(things, CountSpec) and things.of in ("attachments", "worth"):
        return replace(things, who="army" if player == "you" else "enemies")
    if isinstance(things, CountSpec):
        return replace(things, player=player)
    require(player != "both" and "enemy" not in things.all)
    mark = "yours" if player == "you" else "enemy"
    return counted(_group(both(without(things, "yours", "theirs"), kind(mark))))


def _strategies(only: FilterSpec) -> CountSpec:
    require({"strategy", f"{TAG}Terrain"} & {*only.all})
    return CountSpec("strategies", cards=given(without(only, "strategy")))


def _attachments(only: FilterSpec, units: Units) -> CountSpec:
    require(not units.pick)
    return CountSpec("attachments", units.who, given(units.only), cards=given(only))


def _discards(only: FilterSpec, player: str) -> CountSpec:
    """Both decks' discards are counted, so the cards must be of a sort that only one holds."""
    require(only != ANY)
    return CountSpec("discards", player=player, cards=only)


def played(cards: FilterSpec, player: str | None) -> CountSpec:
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
Phrase(
    "origin_of",
    {
        "(?!infantry|cavalry|flyer|wizard) {race}": same,
        "unique": kind("unique"),
        "non unique": FilterSpec(none=("unique",)),
        "non {slot}": excluding,
    },
)
Phrase(
    "attachment",
    {
        "{origin_of*} attachments? (cards?)? {costing?}": lambda words, cost: both(*words, cost),
        "{origin_of*} {slot} (attachments?)? (cards?)?": lambda words, slot: both(*words, slot),
        "{slot} or {slot} (attachments?)?": lambda first, last: any_of(first, [], last),
    },
)
Phrase(
    "costing",
    {"with a (printed)? gold cost (of)? {bounds}": lambda bounds: _within("gold", bounds)},
)
Phrase("carried", {"{attachment} (attached)?": _carried})
Phrase("next_carried", {"(,? and|,) (an?)? {carried}": same})
Phrase(
    "comparison",
    {
        "(greater|higher|more) th[ae]n": {"least": 1},
        "(less|lower|fewer) th[ae]n": {"most": -1},
        "equal to or (greater|higher|more) than|(greater|higher) than or equal to": {"least": 0},
        "at least": {"least": 0},
        "equal to or (less|lower) than|(less|lower) than or equal to": {"most": 0},
        "equal to|the same as": {"least": 0, "most": 0},
    },
)
Phrase(
    "relation",
    {
        "{comparison} {value}": lambda bounds, count: (bounds, count),
        "(of)? x or (less|lower)": ({"most": 0}, LETTER),
        "(of)? x or (more|higher|greater)": ({"least": 0}, LETTER),
    },
)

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
        "(enemy|opposing)(?! 's)": kind("enemy"),
    },
)
Phrase("line", {"battle lines?": kind("in_battle_line"), "reserves?( line)?": kind("in_reserve")})
Phrase(
    "possession",
    {
        "(an?|at least 1|1 or more|any) {carried} {next_carried*}": lambda first, more: both(
            first, *more
        ),
        "no attachments": FilterSpec(none=("equipped",)),
        "attachments(?! with)": kind("equipped"),
        "(an? )?(warcry|warcries) (ability)?": kind("warcry"),
        "(an? )?combat tactics? (ability)?": kind("tactic"),
        "(an? )?spell (ability|abilities)": kind("spell"),
        "(an? )?support tactics?( ability| printed on (it|them))?": kind("support"),
        "(a )?ranged attacks? (value|rating)?": kind("shooter"),
        "{macro}": lambda stat: FilterSpec(stat=stat, least=1),
        "a (positive )?victory (bonus|modifier)": FilterSpec(stat="victory", least=1),
        "a negative victory (bonus|modifier)|a victory penalty": FilterSpec(
            stat="victory", most=-1
        ),
        "(an?)? {macro} (level|rating) of {bounds}": _within,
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
        "(an?|the) {macro} (level|rating|ability|keyword)": lambda stat: FilterSpec(
            stat=stat, least=1
        ),
        "{macro} :? {number} or (higher|more|greater)": lambda stat, n: FilterSpec(
            stat=stat, least=n
        ),
        "{bounds} (levels? of)? {macro}": lambda bounds, stat: _within(stat, bounds),
        "(an?)? ranged attack (value|rating)? of {bounds}": lambda bounds: both(
            kind("shooter"), _within("ranged", bounds)
        ),
        "(an?)? (printed)? cost (of)? {bounds} (gold)?": lambda bounds: _within("gold", bounds),
        "no {macro}": lambda stat: FilterSpec(stat=stat, least=0, most=0),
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
        "without (an?|any)? {carried}": lambda only: excluding(only),
        "with {possession} and {possession}": both,
        "that (has|have) {possession}": same,
        "in {whose} {line}": lambda whose, line: both(line, kind(_MARK_OF[whose])),
        "in their {line}": lambda line: both(line, kind("theirs")),
        "in play": ANY,
        "in your army": kind("yours"),
        "(that)? you (have|control) (in play)?": kind("yours"),
        "in (this|the|a)? (current)? combat(?! with)": FIGHTING,
        "(that is)? (not in|outside( of)?) (this|the)? combat": FilterSpec(none=("fighting",)),
        "with {possession}": same,
        "without {macro}": lambda stat: FilterSpec(stat=stat, least=0, most=0),
        "(that costs?|costing) {bounds} gold": lambda bounds: _within("gold", bounds),
        "(that costs?|costing) {number} gold or less": lambda n: FilterSpec(stat="gold", most=n),
        "(that costs?|costing) {number} gold or more": lambda n: FilterSpec(stat="gold", least=n),
        "of your choice": ANY,
        "(that is|that are) {quality}": same,
        "on your side|under your control": kind("yours"),
        "other than this unit": kind("other"),
        "(in|from) (either|any) player 's {line}": same,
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
    "units",
    {
        "this {noun}": lambda only: _one("self", only),
        "it": Units("it"),
        "that (enemy )?unit|the unit": Units("that"),
        "the (chosen|target|targeted|selected) unit": Units("chosen"),
        "that (?!enemy) {race} unit": lambda race: Units("that"),
        "(an?|any|1) {noun} with (an?)? {rated} {relation}": _such,
        "1 of your {noun} with (an?)? {rated} {relation}": lambda only, *how: _such(
            both(only, kind("yours")), *how
        ),
        "all of the {noun}": _group,
        "1 of their {noun}": lambda only: _group(both(without(only, "theirs"), kind("enemy")), 1),
        "(another|(an?|any|1) other) enemy {noun}": lambda only: _group(
            both(only, kind("enemy"), FilterSpec(none=("fighting",))), 1
        ),
        "either unit (in (the|this)? combat)?": Units("everyone", FIGHTING, 1),
        "the {noun}": _definite,
        "(all (of)?|each of)? {whose} {noun}": lambda whose, only: _owned(_MARK_OF[whose], only),
        "{some_of} {whose} {noun}": lambda n, whose, only: _group(
            both(only, kind(_MARK_OF[whose])), *n
        ),
        "another (1)? of your {noun}": lambda only: _group(both(only, kind("yours", "other")), 1),
        "{quantity} {noun}": lambda n, only: _group(only, *n),
        "(all|each|every) {noun}": _group,
        "{noun}": _bare,
        "both units (in (the|this)? combat)?": Units("everyone", FIGHTING),
        "x (of)? {noun}": lambda only: replace(_group(only, 1), times=LETTER),
        "x of your {noun}": lambda only: replace(
            _group(both(only, kind("yours")), 1), times=LETTER
        ),
        "a number of {noun} equal to {value}": lambda only, n: replace(_group(only, 1), times=n),
        "{quantity} {noun} of your enemy 's (choosing|choice)": lambda n, only: replace(
            _group(only, *n), by="opponent"
        ),
        "target {noun}": lambda only: _group(only, 1),
        "(an?|1|any) target {noun}": lambda only: _group(only, 1),
        "the (attached|equipped) unit|this card(?= gets)": Units("self"),
        "attacking units": Units("attacker"),
        "defending units": Units("defender"),
        "the unit that destroyed (it|this unit)": Units("destroyer"),
        "(the|an)? enemy units? in (a)? combat with this unit|units in (a)? "
        "combat with this unit": Units("opponent"),
        "the (losing|defeated) unit": Units("loser"),
        "the target of (the|this|that) (ranged)? attack": Units("defender"),
        "another (?!1|of|enemy) {noun}": _another,
    },
)

Phrase(
    "sort",
    {
        "combat tactics?": kind("tactic"),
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
        "{sort} or {sort}": lambda first, last: any_of(first, [], last),
        "spell": kind("spell"),
        "spell {sort}": lambda sort: both(kind("spell"), sort),
        "tactics?": FilterSpec(any=("tactic", "warcry", "support")),
        "(combat or support|support or combat) tactics?": FilterSpec(any=("tactic", "support")),
        "tactic or reaction": FilterSpec(any=("tactic", "warcry", "support", "reaction")),
        "spell {sort} or spell {sort}": lambda first, last: both(
            kind("spell"), any_of(first, [], last)
        ),
        "spell tactics?": FilterSpec(all=("spell",), any=("tactic", "warcry", "support")),
        "non spell {sort}": lambda sort: both(FilterSpec(none=("spell",)), sort),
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
        "{head} (cards?)? {costing?}": lambda only, cost: both(
            kind("unit"), plain_noun(only), cost
        ),
    },
)
Phrase(
    "plays",
    {
        "{sorts} (cards? (or|and) abilit(y|ies)|abilit(y|ies) or cards?)?": same,
        "{sorts} (action)? ((cards?)? from (your|their) hand|cards?)": lambda sort: both(
            sort, kind("from_hand")
        ),
        "{sorts} (abilit(y|ies)(?! or)|printed on an? (unit or "
        "attachment|card in play))": lambda sort: both(sort, FilterSpec(none=("from_hand",))),
        "{in_play}": lambda only: both(only, kind("from_hand")),
        "action cards?": kind("from_hand"),
        "cards? or abilit(y|ies)|abilit(y|ies) or cards?": ANY,
        "ability": FilterSpec(none=("from_hand",)),
        "{sorts} printed on a unit": lambda sort: both(sort, kind("unit")),
    },
)

# What a player can have.
Phrase(
    "things",
    {
        "{noun}": same,
        "(action)? cards? in (your|their)? hand": CountSpec("hand"),
        "spell points?": CountSpec("spell_points"),
        "{in_play} (in play)?": _strategies,
        "(total)? gold in play": CountSpec("worth"),
        "{attachment} (in play)?": lambda only: CountSpec("attachments", cards=given(only)),
        "{cards} in (your|their) (army|action)? discard pile": lambda only: _discards(only, "you"),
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
        "{plays} played {by?} ((in|during)? (this|the) combat)?": played,
        "cards? (they |you )?discarded (this way)?": CountSpec("x:discarded"),
        "units? committed (this way)?": CountSpec("x:commit"),
        "units? destroyed this way": CountSpec("x:destroy"),
        "attachments? destroyed (this way)?": CountSpec("x:disarm"),
        "strategy cards? destroyed (this way)?": CountSpec("x:repeal"),
        "strategy cards? played this way": CountSpec("x:play"),
        "{cards} in {whose} (army|action)? discard pile": _discards,
        "{attachment} in play": lambda only: _attachments(only, Units("everyone")),
        "{attachment} {units} has (attached)?": _attachments,
        "enemy {attachment} (in play)?": lambda only: _attachments(only, Units("enemies")),
        "(unspent|remaining) tactic points? (on|of) {units}": lambda units: CountSpec(
            "points", single(units)
        ),
        "tactic points? {units} has spent": lambda units: CountSpec("spent", single(units)),
        "(level|point) of {macro} {units} has": lambda stat, units: CountSpec(stat, single(units)),
        "cards? in (their|your enemy 's) hand with a die (equal to|that matches) "
        "(the chosen|that) number": (
            CountSpec("hand:chosen", player="opponent", cards=kind("die_is_x"))
        ),
        "battles? {player} (have|has) won": lambda player: CountSpec("battles_won", player=player),
        "units? (you)? destroyed": CountSpec("x:destroy"),
        "spell points? (spent|paid) (this way)?": CountSpec("x:pay_spell_points"),
        "tokens? removed (this way)?": CountSpec("x:clear_tokens"),
        "(cards?|units?) removed (from the game)? (this way)?": CountSpec("x:banish_cards"),
        "printed tactic points?(?= in excess)": CountSpec("tactics", "it", printed=True),
        "spell points? (that player|your enemy) has remaining": CountSpec(
            "spell_points", player="opponent"
        ),
        "of {units} 's {attachment}": lambda units, only: _attachments(only, units),
        "(of)? {units} 's (unspent|remaining) tactic points": lambda units: CountSpec(
            "points", single(units)
        ),
        "(level|point)s? of (its)? {macro}(?! \\w+ unit)": lambda stat: CountSpec(stat, "it"),
        "(of)? {units} 's {macro} levels": lambda units, stat: CountSpec(stat, single(units)),
        "{plays} {player} (have|has) played (in|during)? this combat": played,
    },
)
Phrase(
    "noted",
    {
        "(the|your|your enemy 's)? discarded card|the card (you|they)? "
        "discarded (this way)?": "discarded",
        "that card|the card": "any",
    },
)
Phrase(
    "of_card", {"die( number)?": "card_die", "(printed)? (tactic point|gold)? cost": "card_cost"}
)
Phrase(
    "value",
    {
        "{units} 's {rated}": _rating,
        "the (committed|destroyed|rallied) unit 's (?!(printed)? gold) {rated}": lambda stat: (
            replace(stat, who="that")
        ),
        "its {rated}": lambda stat: replace(stat, who="it"),
        "the {rated} (of|on) {units}": lambda stat, units: _rating(units, stat),
        "the {rated} of the unit you committed": lambda stat: replace(stat, who="that"),
        "the (total)? (number|amount) of {count}": same,
        "{whose} spell points": lambda whose: CountSpec("spell_points", player=whose),
        "the {of_card} (on|of) {noted}": lambda of, card: CountSpec(f"{of}:{card}"),
        "{noted} 's {of_card}": lambda card, of: CountSpec(f"{of}:{card}"),
        "(the|this|that|your) (die)? roll|the (die|number) rolled|"
        "the result of the roll": CountSpec("x:roll"),
        "that bonus": CountSpec("x:bonus"),
        "x": LETTER,
        "1 of your other units {rated}": lambda stat: _rating(Units("friends", pick=1), stat),
        "their {rated}": lambda stat: replace(stat, who="it"),
        "the {stat} printed on {units}": lambda stat, units: _rating(
            units, CountSpec(stat, printed=True)
        ),
        "{whose} (current)? total {macro} (bonus|level|rating)?": _total,
        "{whose} {macro} total": _total,
        "the (total|combined) {rated} of {units}": lambda stat, units: replace(
            stat, who=counted(units).who, only=counted(units).only
        ),
        "the (enemy unit 's|(strength|ranged attack|leadership|tactic "
        "point)) bonus|that amount": CountSpec("x:bonus"),
        "the (chosen|named) number": CountSpec("x:choose_number"),
        "the number of the (current)? battle": CountSpec("battle"),
        "the cards in {whose} hand": lambda whose: CountSpec("hand", player=whose),
        "the (destroyed (attachment|card|strategy( card)?)) 's {of_card}": lambda of: CountSpec(
            f"{of}:destroyed"
        ),
        "the {of_card} (on|of) the destroyed (attachment|card|strategy( card)?)": lambda of: (
            CountSpec(f"{of}:destroyed")
        ),
        "the enemy 's {rated}": lambda stat: replace(stat, who="foe"),
        "{whose} (current)? total {macro} levels": _total,
        "the result": CountSpec("x:roll"),
        "(its|that card 's|the card 's) die( number)?": CountSpec("card_die:any"),
        "the (destroyed|committed|removed) unit 's (printed)? gold cost": CountSpec(
            "card_cost:picked"
        ),
    },
)
# Halves round up unless the card says otherwise (287).
Phrase("rounding", {",? round(ed|ing)? up": True, ",? round(ed|ing)? down": False})
Phrase(
    "size",
    {
        "{value}": lambda count: Size(1, count),
        "(double|twice) {value}": lambda count: Size(2, count),
        "{value} {signed}": lambda count, n: Size(1, count, n),
        "{value} plus {number}": lambda count, n: Size(1, count, n),
        "{value} minus {number}": lambda count, n: Size(1, count, -n),
        "half (of)? {value} {rounding?}": lambda count, up: Size(
            1, count, over=2, round_up=up is not False
        ),
        "{value} divided by {number} {rounding?}": lambda count, n, up: Size(
            1, count, over=n, round_up=up is not False
        ),
        "{value} in excess of {value}": lambda count, other: Size(1, count, less=other),
        "the amount (by which|that) {value} exceeds {value}": lambda count, other: Size(
            1, count, less=other
        ),
        "the difference (in|of) {rated} between this unit and the enemy unit "
        "(?=. only playable (if|while) "
        "(you|your unit|this unit) (have|has) (a higher|more))": lambda stat: Size(
            1, replace(stat, who="ally"), less=replace(stat, who="foe")
        ),
        "how much you are losing (the|this) combat by": Size(1, CountSpec("gap")),
    },
)
token("name", r"@\w+", lambda name: kind(TAG + name[1:].replace("_", " ").title()))
Phrase("many", {"an?": Size(), "{number}": lambda n: Size(n), "x": Size(1, LETTER)})
