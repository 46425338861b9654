"""Cards that go from one place to another: any of them, found in any way, sent anywhere."""

from dataclasses import dataclass, replace

from gunbai.wargames.warcry.content.ability_specs import FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    LETTER,
    Size,
    Steps,
    Units,
    both,
    do,
    given,
    without,
)
from gunbai.wargames.warcry.content.printed.steps import ALL, ONE, is_army


@dataclass(frozen=True)
class Found:
    size: Size = ONE
    up_to: bool = False
    only: FilterSpec = ANY
    source: str = "hand"
    player: str = "you"
    # Which deck they are of, if that is said.
    army: bool | None = None


@dataclass(frozen=True)
class Place:
    name: str
    # Who is to carry the card, or whether a unit arrives ready.
    bearer: Units | None = None
    is_ready: bool | None = None


def _in(cards: Found, pile: Found, more: FilterSpec | None = None) -> Found:
    require(None in (cards.army, pile.army) or cards.army == pile.army)
    army = cards.army if pile.army is None else pile.army
    return replace(
        cards, only=both(cards.only, more), source=pile.source, player=pile.player, army=army
    )


def _sent(cards: Found, place: Place) -> Steps:
    source, only = cards.source, given(cards.only)
    # With no deck named, "a card" could be of either.
    require(cards.army is not None or only or source == "hand" or place.name == "top")
    army = is_army(cards.only) if cards.army is None else cards.army
    if place.name == "out":
        keys = {"player": cards.player, "army": army}
        if source == "top":
            milled = do("mill", None, cards.size, **keys)
            return milled + do("banish_cards", None, cards.size, source="milled", **keys)
        origin = None if source == "hand" else source
        return do(
            "banish_cards", None, cards.size, up_to=cards.up_to, cards=only, source=origin, **keys
        )
    if place.name == "discard":
        require(source == "top" and cards.player == "you")
        return do("mill", None, cards.size, army=army)
    require(cards.player == "you")
    if place.name == "hand":
        return do(
            "recover", None, cards.size, up_to=cards.up_to, cards=only, army=army, source=source
        )
    if place.name == "top":
        require(not only and not army)
        origin = None if source == "hand" else source
        return do("stack", None, cards.size, up_to=cards.up_to, source=origin)
    if place.name == "play":
        require(source == "discard" and "strategy" in cards.only.all)
        return do("play", None, cards.size, cards=only, source=source)
    require(cards.size == Size() and not cards.up_to)
    sort = "attachment" if place.bearer else "unit"
    require(sort in cards.only.all)
    only = given(without(cards.only, sort))
    origin = None if source == "discard" else source
    if place.bearer and place.bearer.pick:
        equipped = do("equip", Units("picked"), cards=only, source=origin)
        return do("select", place.bearer) + equipped
    if place.bearer:
        return do("equip", place.bearer, cards=only, source=origin)
    return arriving(do("deploy", cards=only, source=origin), place)


def arriving(deployed: Steps, place: Place) -> Steps:
    require(place.name in ("in_battle_line", "in_reserve"))
    behind = do("fall_back", Units("picked")) * (place.name == "in_reserve")
    return deployed + behind + do("commit", Units("picked")) * (place.is_ready is False)


def _discarded(cards: Found) -> Steps:
    require(cards.source == "top")
    return do("mill", None, cards.size, player=cards.player, army=bool(cards.army))


Phrase("deck", {"action": False, "army": True})
Phrase("posture", {",? committed": False, ",? ready": True})
Phrase("top", {"the top card": Size(), "the top {many} cards?": same})
Phrase(
    "pile",
    {
        "{whose} {deck?} (deck 's|deck)? discard (pile)?": lambda whose, army: Found(
            source="discard", player=whose, army=army
        ),
        "{whose} {deck?} deck": lambda whose, army: Found(source="deck", player=whose, army=army),
        "{whose} hand": lambda whose: Found(player=whose),
    },
)
Phrase(
    "how_many",
    {
        "{quantity}": lambda many: Found(Size(many[0]), many[1]),
        "another": Found(),
        "x": Found(Size(1, LETTER)),
        "up to x": Found(Size(1, LETTER), True),
        "all": Found(ALL),
    },
)
Phrase(
    "some_cards",
    {
        "{how_many} (?!action cards? ) {cards}": lambda many, only: replace(many, only=only),
        "{how_many} action cards?": lambda many: replace(many, army=False),
        "{how_many} army cards?": lambda many: replace(many, army=True),
        "{name}": lambda name: Found(only=name, army=True),
    },
)
Phrase(
    "found",
    {
        "{some_cards} (in|from) {pile} {costing?}": _in,
        "{some_cards} (discarded|revealed) (this way|in this way)": lambda cards: replace(
            cards, source="milled"
        ),
        "{how_many} of (those|these|the discarded) cards": lambda many: replace(
            many, source="milled", army=False
        ),
        "{top} (of|from) {whose} {deck?} deck": lambda size, whose, army: Found(
            size, source="top", player=whose, army=bool(army)
        ),
        "{many} cards? from the top of {whose} {deck?} deck": lambda size, whose, army: Found(
            size, source="top", player=whose, army=bool(army)
        ),
    },
)
Phrase(
    "place",
    {
        "(back)? (to|into|in) your hand": Place("hand"),
        "(back)? (on|to|onto) (the)? top of your (action)? deck": Place("top"),
        "(to|into|in) your (action|army)? discard pile": Place("discard"),
        "(back)? ((to|into) play in|to|into|in) "
        "(your|the) {line} {posture?}": lambda line, is_ready: Place(line.all[0], None, is_ready),
        "(to|on|onto) {units} (,? if (possible|able)|without cost|at no cost)?": lambda units: (
            Place("unit", units)
        ),
        "into play(?! in| as)": Place("play"),
        "from the game": Place("out"),
    },
)
Phrase("send", {"add?|move|return|put|attach|remove": None})
Phrase(
    "fetch",
    {
        "(search|look through) {pile} for {some_cards}": lambda pile, cards: _in(cards, pile),
        "(take|choose|get|target|reveal) {found}": same,
    },
)
Phrase(
    "sending",
    {
        "{send} {found} {place}": lambda _, cards, place: _sent(cards, place),
        "{fetch} (,? (reveal it|show it to your enemy))? (,? and|,|.)? (then)? {send} "
        "(it|them|(that|those|the( chosen)?) (?!enemy)[a-z]+) {place}": lambda cards, _, place: (
            _sent(cards, place)
        ),
        "discard {found}": _discarded,
    },
)
