"""What a player does with their cards and spell points."""

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    Size,
    Steps,
    Units,
    both,
    do,
    given,
    kind,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.content.printed.steps import (
    ALL,
    about,
    chain,
    for_each,
    modes,
    negative,
)


def _cards(verb: str, size: Size, per: Size | None = None, **keys: object) -> Steps:
    steps = do(verb, None, size, **keys)
    return for_each(steps, per) if per else steps


def _theirs(verb: str, many: tuple[int, bool], only: FilterSpec) -> Steps:
    return do(verb, Units("theirs", plain_noun(without(only, "theirs")), *many))


def _in_their_line(verb: str, many: tuple[int, bool], only: FilterSpec) -> Steps:
    require("theirs" in only.all)
    return _theirs(verb, many, only)


def _own_move(many: tuple[int, bool], only: FilterSpec, line: FilterSpec) -> Steps:
    is_forward = line == kind("in_battle_line")
    only = both(only, kind("in_reserve" if is_forward else "in_battle_line"))
    return _theirs("advance" if is_forward else "fall_back", many, only)


Phrase(
    "handful",
    {
        "{many} ((additional|more)? (action)? cards?|(?=.|$))": same,
        "another card": Size(),
        "(a number of)? cards equal to {size}": same,
        "(the same|an equal) number of cards|that many cards": Size(1, CountSpec("x:discarded")),
    },
)
Phrase(
    "discarding",
    {
        "{handful} (from (your|their) hands?)? (of their choice)? {for_each?}": lambda size, per: (
            _cards("discard_cards", size, per)
        ),
        "{many} (random cards? (from (your|their) hands?)?|cards? (from (your|their) "
        "hands?)? (at random|randomly) (from "
        "(your|their) hands?)?) {for_each?}": lambda size, per: _cards(
            "discard_cards", size, per, by="chance"
        ),
        "a number of cards from (your|their) hand equal to {size}": lambda size: _cards(
            "discard_cards", size
        ),
        "(?=up to|any number) {how_many} (action)? "
        "cards? (from (your|their) hands?)?": lambda many: _cards(
            "discard_cards", many.size, up_to=True
        ),
        "(your|their) (entire)? hands?": do("discard_all"),
        "all (of the)? {cards} (in|from) (your|their) hands?": lambda cards: do(
            "discard_all", cards=given(cards)
        ),
        "all cards with a die (equal (to)?|that matches) (that|the chosen) number": do(
            "discard_all", cards=kind("die_is_x")
        ),
        "all copies of (that|the named) card (from their hand)?": do(
            "discard_all", cards=kind("named")
        ),
        "{top} (of|from) their {deck?} decks?": lambda size, army: _cards(
            "mill", size, army=bool(army)
        ),
    },
)
Phrase(
    "spell_points",
    {
        "(an additional)? {level} (additional|more)? spell points?": same,
        "an? (additional)? spell point": Size(),
        "(a number of)? spell points equal to {size}": same,
    },
)
Phrase(
    "does",
    {"destroys?": "destroy", "commits?": "commit", "rally|rallies": "ready", "chooses?": "select"},
)
Phrase("to_it", {"and (then)? {does} (it|them)": same})
# What a player does, with or without being named.
Phrase(
    "deed",
    {
        r"draws? (an additional(?= \d))? {handful} (from "
        "(your|their) (action)? decks?)? {for_each?}": lambda size, per: _cards("draw", size, per),
        "draws? {many} (army cards?|cards? from "
        "(your|their) army decks?) {for_each?}": lambda size, per: _cards(
            "draw", size, per, army=True
        ),
        "discards? {discarding}": same,
        "randomly discards? {handful} (from (your|their) hand)?": lambda size: _cards(
            "discard_cards", size, by="chance"
        ),
        "gets? {spell_points} {for_each?}": lambda size, per: _cards("spell_points", size, per),
        "gets? {signed} or {signed} spell points?": lambda first, second: modes(
            _cards("spell_points", Size(first)), _cards("spell_points", Size(second))
        ),
        "loses? (?![+-]) {spell_points} {for_each?}": lambda size, per: _cards(
            "spell_points", negative(size), per
        ),
        "loses? all (of)? (your|their)? spell points": _cards("spell_points", negative(ALL)),
        "(pays?|spends?) {spell_points}": lambda size: _cards("pay_spell_points", size),
        "(pays?|spends?|(chooses? to)? loses?) any number of (your|their)? spell points": _cards(
            "pay_spell_points", ALL, up_to=True
        ),
        "(rolls? (a die|1 die|a d6)?|makes? a roll) (as well)?": do("roll"),
        "rerolls? (it|the roll)?": do("reroll"),
        "(reveals?|shows? you) (your|their) hands?": do("reveal"),
        "gets? {boon}": lambda steps: about(Units("fighter"), steps),
        "{does} {some_of} their {noun}": _theirs,
        "chooses? {some_of} their {noun} {to_it}": lambda many, only, verb: _theirs(
            verb, many, only
        ),
        "(?=[a-z]+s ) {does} {some_of} your {noun}": lambda verb, many, only: do(
            verb, Units("yours", plain_noun(only), *many)
        ),
        "moves? {some_of} their {noun} (from (the|their) "
        "(reserves|battle line))? (to|into) (the|their) {line}": _own_move,
        "destroys? {many} (number)? of their {in_play} (in play)?": lambda many, only: do(
            "repeal", None, many, cards=given(without(only, "strategy"))
        ),
        "destroys? {number} of their {attachment} (in play)?": lambda n, only: do(
            "disarm", Units("theirs", pick=n), cards=given(only)
        ),
        "{does} {quantity} {noun}": _in_their_line,
        "{does} {quantity} {noun} (that)? they (control|have in play)": _theirs,
    },
)
Phrase("next_deed", {"(,? and (then)?|,? then) (must)? {deed}": same})
Phrase("deeds", {"{deed} {next_deed*}": chain})
