"""What a referee may change: enough to carry out the text of a card that is not enforced."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from gunbai.engine import schema
from gunbai.engine.adjustment import (
    Adjustment,
    Flag,
    Number,
    OneOf,
    Option,
    Part,
    Subject,
    appending,
    seats,
)
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import say
from gunbai.wargames.warcry.content import built_in
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE
from gunbai.wargames.warcry.core.card import Card, CardSet
from gunbai.wargames.warcry.core.narration import card_facts
from gunbai.wargames.warcry.core.unit import MOST_UNITS
from gunbai.wargames.warcry.core.vocabulary import Alignment, CardType
from gunbai.wargames.warcry.position import amending, shape
from gunbai.wargames.warcry.position.naming import TYPES_IN, UNITS

_MOST: Final = 99
_TRANSFERS: Final = (
    ("stock", "hand"),
    ("stock", "discard"),
    ("hand", "discard"),
    ("hand", "stock"),
    ("discard", "hand"),
)
_BLIND_TRANSFERS: Final = (
    ("draw", "stock", "hand"),
    ("discard-any", "hand", "discard"),
    ("turn-up", "stock", "discard"),
)
_Adjustments = Iterator[Adjustment]


def adjustments(position: JsonObject) -> _Adjustments:
    cards = built_in.card_set(schema.read(position.get("content", {}), shape.Content).cards)
    yield from _of_battle(position)
    for number, seat in enumerate(position["seats"]):
        yield from _of_seat(cards, position, number)
        for index in range(len(seat["units"])):
            yield from _of_unit(cards, position, number, index)
        for part in TYPES_IN:
            yield from _of_deck(cards, position, number, part)


def _of_battle(position: JsonObject) -> _Adjustments:
    battle = Part(Subject(say("subject-battle")), shape.Position, position)
    if position["phase"] == "commands" and position["pending"]:
        yield battle.deed("call-off", amending.call_off)
    elif position["phase"] == "commands":
        yield battle.field("turn", OneOf(seats(range(2))), amending.give_turn)
        yield battle.offer("passed", Flag(), position["passes"] > 0, amending.note_pass)


def _of_seat(cards: CardSet, position: JsonObject, number: int) -> _Adjustments:
    seat = position["seats"][number]
    part = Part(Subject(say(f"seat-{number}")), shape.Seat, position, "seats", number)
    yield part.field("gold", Number(0, _MOST))
    yield part.offer(
        "spell_points",
        Number(0, _MOST),
        seat.get("spell_points", 0),
        partial(amending.spell_points, number),
    )
    yield part.field("won", Number(0, 1))
    if len(seat["units"]) < MOST_UNITS:
        units = _one_of(_open_to(cards, seat, UNITS))
        yield part.offer("field", units, None, partial(amending.field, number))
    strategies = _open_to(cards, seat, [CardType.STRATEGY])
    spare = _one_of(it for it in strategies if not (it.unique and it.id in seat["strategies"]))
    yield part.offer("enact", spare, None, appending("seats", number, "strategies"))
    for card_id in dict.fromkeys(seat["strategies"]):
        repeal = partial(amending.repeal, number, card_id)
        yield part.deed("repeal", repeal, **card_facts(cards.by_id[card_id]))


def _of_unit(cards: CardSet, position: JsonObject, number: int, index: int) -> _Adjustments:
    seat, path = position["seats"][number], ("seats", number, "units", index)
    unit = seat["units"][index]
    name, card = unit["id"], cards.by_id[unit["card"]]
    title = say("subject-unit", seat=number, unit=name, unit_en=card.english, unit_ja=card.japanese)
    part = Part(Subject(title, f"unit:{name}"), shape.Unit, position, *path)
    yield from part.adjustable()
    yield part.field("line", OneOf([Option(it, say(f"line-{it}")) for it in ("battle", "reserve")]))
    for role in ("attacker", "defender") if position["fight"] else ():
        if (corner := position["fight"][role])["unit"] == name and corner["die"]:
            yield Part(part.subject, shape.Corner, position, "fight", role).field("die")
    yield part.field("damage", Number(0, _MOST))
    yield part.field("spent", Number(0, _MOST))
    # A survivor that is not paid for yet is its owner's to keep or dismiss.
    if unit["paid"]:
        yield part.deed("destroy", partial(amending.destroy, number, index))
    if unit["used"]:
        yield part.deed("refresh", partial(amending.refresh, number, index))

    worn = [cards.by_id[card_id] for card_id in unit["attachments"]]
    taken = {one.slot for one in worn} - {NONE}
    fitting = (it for it in _open_to(cards, seat, [CardType.ATTACHMENT]) if it.slot not in taken)
    yield part.offer("attach", _one_of(fitting), None, appending(*path, "attachments"))
    for one in dict.fromkeys(worn):
        detach = partial(amending.detach, number, index, one.id)
        yield part.deed("detach", detach, **card_facts(one))

    tokens = sum(it["amount"] for it in position["boosts"] if amending.is_token(it, name))
    yield part.offer("tokens", Number(0, _MOST), tokens, partial(amending.tokens, name))
    boosts = [
        boost for boost in position["boosts"] if boost["unit"] == name and "lasts" not in boost
    ]
    for stat in vo.STATS:
        amount = sum(boost["amount"] for boost in boosts if boost["stat"] == stat)
        change = partial(amending.boost, name, stat)
        if stat in vo.TRAITS:
            yield part.offer("trait", Flag(), amount > 0, change, stat=stat)
        else:
            yield part.offer("boost", Number(-_MOST, _MOST), amount, change, stat=stat)


def _of_deck(cards: CardSet, position: JsonObject, number: int, name: str) -> _Adjustments:
    seat = position["seats"][number]
    part = Part(Subject(say("subject-deck", seat=number, part=name)), shape.Position, position)
    for label, start, end in _BLIND_TRANSFERS:
        if seat[name][start]:
            yield part.deed(label, partial(amending.transfer_any, number, name, start, end))
    for start, end in _TRANSFERS:
        if pile := sorted(set(seat[name][start])):
            among = _one_of(cards.by_id[card_id] for card_id in pile)
            change = partial(amending.transfer, number, name, start, end)
            offer = part.offer(f"{start}-to-{end}", among, None, change)
            yield replace(offer, known_to=None if start == "discard" else (number,))
    if discards := sorted(set(seat[name]["discard"])):
        among = _one_of(cards.by_id[card_id] for card_id in discards)
        yield part.offer("banish", among, None, partial(amending.banish, number, name))
    outside = _one_of(_open_to(cards, seat, TYPES_IN[name]))
    offer = part.offer("bring-in", outside, None, appending("seats", number, name, "hand"))
    yield replace(offer, known_to=(number,))


def _open_to(cards: CardSet, seat: JsonObject, types: Iterable[int]) -> list[Card]:
    """The set's cards of those types that suit the seat's alignment, whatever its decks hold."""
    alignments, wanted = (vo.ALIGNMENTS.index(seat["alignment"]), Alignment.NEUTRAL), set(types)
    suited = (card for card in cards.by_id.values() if card.alignment in alignments)
    return sorted((card for card in suited if card.type in wanted), key=lambda card: card.id)


def _one_of(cards: Iterable[Card]) -> OneOf:
    return OneOf([Option(card.id, say("the-card", **card_facts(card))) for card in cards])
