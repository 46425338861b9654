"""What a referee may change: enough to carry out the text of a card that is not enforced."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final

from gunbai.engine import schema
from gunbai.engine.adjustment import Adjustment, Deed, Flag, Number, OneOf, Option, Subject, setting
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import say
from gunbai.wargames.warcry.content import built_in
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Card, CardSet
from gunbai.wargames.warcry.core.narration import card_facts
from gunbai.wargames.warcry.core.unit import MOST_UNITS
from gunbai.wargames.warcry.core.vocabulary import Alignment, CardType
from gunbai.wargames.warcry.position import amending
from gunbai.wargames.warcry.position.shape import ContentShape

_MOST: Final = 99
_UNITS: Final = (vo.NO_SPEED, CardType.INFANTRY, CardType.CAVALRY, CardType.FLYER)
_TYPES_IN: Final = {
    "army": (*_UNITS, CardType.ATTACHMENT),
    "actions": (CardType.ACTION, CardType.STRATEGY),
}
_TRANSFERS: Final = (
    ("stock", "hand"),
    ("stock", "discard"),
    ("hand", "discard"),
    ("hand", "stock"),
    ("discard", "hand"),
)
_Adjustments = Iterator[Adjustment]


def adjustments(position: JsonObject) -> _Adjustments:
    cards = built_in.card_set(schema.read(position.get("content", {}), ContentShape).cards)
    yield from _of_battle(position)
    for number, seat in enumerate(position["seats"]):
        yield from _of_seat(cards, number, seat)
        for index in range(len(seat["units"])):
            yield from _of_unit(cards, position, number, index)
        for part in _TYPES_IN:
            yield from _of_deck(cards, number, seat, part)


def _of_battle(position: JsonObject) -> _Adjustments:
    if position["phase"] != "commands":
        return
    offer = partial(Adjustment, Subject(say("subject-battle")))
    if position["pending"]:
        yield offer(say("adjust-call-off"), Deed(), None, amending.call_off)
        return
    seats = OneOf([Option(seat, say(f"seat-{seat}")) for seat in range(2)])
    yield offer(say("adjust-turn"), seats, position["turn"], amending.give_turn)
    yield offer(say("adjust-passed"), Flag(), position["passes"] > 0, amending.note_pass)


def _of_seat(cards: CardSet, number: int, seat: JsonObject) -> _Adjustments:
    offer = partial(Adjustment, Subject(say(f"seat-{number}")))
    yield offer(
        say("adjust-gold"), Number(0, _MOST), seat["gold"], setting("seats", number, "gold")
    )
    yield offer(say("adjust-won"), Number(0, 1), seat["won"], setting("seats", number, "won"))
    if len(seat["units"]) < MOST_UNITS:
        units = _one_of(_open_to(cards, seat, _UNITS))
        yield offer(say("adjust-field"), units, None, partial(amending.field, number))
    spare = (
        c for c in _open_to(cards, seat, [CardType.STRATEGY]) if c.id not in seat["strategies"]
    )
    yield offer(say("adjust-enact"), _one_of(spare), None, partial(amending.enact, number))
    for card_id in seat["strategies"]:
        label = say("adjust-repeal", **card_facts(cards.by_id[card_id]))
        yield offer(label, Deed(), None, partial(amending.repeal, number, card_id))


def _of_unit(cards: CardSet, position: JsonObject, number: int, index: int) -> _Adjustments:
    def plain(key: str, kind: Number | Flag | OneOf) -> Adjustment:
        change = setting("seats", number, "units", index, key)
        return offer(say(f"adjust-{key}"), kind, unit[key], change)

    seat = position["seats"][number]
    unit = seat["units"][index]
    name, card = unit["id"], cards.by_id[unit["card"]]
    title = say("subject-unit", seat=number, unit=name, unit_en=card.english, unit_ja=card.japanese)
    offer = partial(Adjustment, Subject(title, f"unit:{name}"))
    yield plain("committed", Flag())
    yield plain("line", OneOf([Option(one, say(f"line-{one}")) for one in ("battle", "reserve")]))
    for role in ("attacker", "defender") if position["fight"] else ():
        if (corner := position["fight"][role])["unit"] == name and corner["die"]:
            yield offer(
                say("adjust-die"), Number(1, 6), corner["die"], setting("fight", role, "die")
            )
    yield plain("damage", Number(0, _MOST))
    yield plain("spent", Number(0, _MOST))
    # A survivor that is not paid for yet is its owner's to keep or dismiss.
    if unit["paid"]:
        yield offer(say("adjust-destroy"), Deed(), None, partial(amending.destroy, number, index))
    if unit["used"]:
        refresh = partial(amending.refresh, number, index)
        yield offer(say("adjust-refresh"), Deed(), None, refresh)

    worn = [cards.by_id[card_id] for card_id in unit["attachments"]]
    taken = {one.slot for one in worn}
    fitting = _one_of(
        c for c in _open_to(cards, seat, [CardType.ATTACHMENT]) if c.slot not in taken
    )
    yield offer(say("adjust-attach"), fitting, None, partial(amending.attach, number, index))
    for one in worn:
        detach = partial(amending.detach, number, index, one.id)
        yield offer(say("adjust-detach", **card_facts(one)), Deed(), None, detach)

    boosts = [boost for boost in position["boosts"] if boost["unit"] == name]
    for stat in vo.STATS:
        amount = sum(boost["amount"] for boost in boosts if boost["stat"] == stat)
        change = partial(amending.boost, name, stat)
        if stat in vo.TRAITS:
            yield offer(say("adjust-trait", stat=stat), Flag(), amount > 0, change)
        else:
            yield offer(say("adjust-boost", stat=stat), Number(-_MOST, _MOST), amount, change)


def _of_deck(cards: CardSet, number: int, seat: JsonObject, part: str) -> _Adjustments:
    deck = seat[part]
    offer = partial(Adjustment, Subject(say("subject-deck", seat=number, part=part)))
    for label, start, end in (("draw", "stock", "hand"), ("discard-any", "hand", "discard")):
        if deck[start]:
            change = partial(amending.transfer_any, number, part, start, end)
            yield offer(say(f"adjust-{label}"), Deed(), None, change)
    for start, end in _TRANSFERS:
        if deck[start]:
            yield offer(
                say(f"adjust-{start}-to-{end}"),
                _one_of(cards.by_id[card_id] for card_id in sorted(set(deck[start]))),
                None,
                partial(amending.transfer, number, part, start, end),
                known_to=None if start == "discard" else (number,),
            )
    outside = _one_of(_open_to(cards, seat, _TYPES_IN[part]))
    bring_in = partial(amending.bring_in, number, part)
    yield offer(say("adjust-bring-in"), outside, None, bring_in, known_to=(number,))


def _open_to(cards: CardSet, seat: JsonObject, types: Iterable[int]) -> list[Card]:
    """The set's cards of those types that suit the seat's alignment, whatever its decks hold."""
    alignments, wanted = (vo.ALIGNMENTS.index(seat["alignment"]), Alignment.NEUTRAL), set(types)
    suited = (card for card in cards.by_id.values() if card.alignment in alignments)
    return sorted((card for card in suited if card.type in wanted), key=lambda card: card.id)


def _one_of(cards: Iterable[Card]) -> OneOf:
    return OneOf([Option(card.id, say("the-card", **card_facts(card))) for card in cards])
