"""What a referee may change in a battle: any square, each side's cards, and the turn."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Final

from gunbai.engine.adjustment import (
    Adjustment,
    Flag,
    Number,
    OneOf,
    Option,
    Part,
    Subject,
    named,
    removing,
    seats,
)
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import say
from gunbai.wargames.saihai.content import built_in
from gunbai.wargames.saihai.content.built_in import Content
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core import turns, verbs
from gunbai.wargames.saihai.position.shape import Piece, Position, Seat

_SEATS: Final = OneOf(seats(range(2)))
_NONE: Final = Option(None, say("adjust-none"))
_TERRAINS: Final = OneOf([_NONE, *named(sq.TERRAINS[1:])])
_LANDMARKS: Final = {sq.NAMES[at] for at in (*sq.FORTS, *sq.STRONGHOLDS)}


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    in_use = built_in.amended(position["content"]) if "content" in position else built_in.CONTENT
    yield from _turn(position)
    for seat in range(2):
        yield from _side(position, seat, in_use)
    for square in sorted(position["pieces"]):
        yield from _piece(position, square, in_use)
    for square in sorted(set(sq.NAMES) - position["pieces"].keys()):
        yield from _empty_square(position, square, in_use)


def _officers_and_men(in_use: Content) -> OneOf:
    return OneOf(named(kind for kind in in_use.pieces if kind != "king"))


def _turn(position: JsonObject) -> Iterator[Adjustment]:
    turn = Part(Subject(say("adjust-turn")), Position, position)
    actions = next((frame["actions"] for frame in position["pending"]), 1)
    yield turn.offer("to-act", _SEATS, position["to_act"], _give_turn)
    yield turn.offer("actions", Number(0, verbs.MOST_ACTIONS), actions, _give_actions)
    yield from turn.adjustable()


def _give_turn(position: JsonObject, seat: Json) -> None:
    position.update(to_act=seat, pending=[])


def _give_actions(position: JsonObject, actions: Json) -> None:
    seat = position["to_act"]
    fresh = {"name": "rest_of_turn", "seat": seat}
    fresh["second_move"] = position.get("second_mover") == seat
    position["pending"] = [{**next(iter(position["pending"]), fresh), "actions": actions}]


def _side(position: JsonObject, seat: int, in_use: Content) -> Iterator[Adjustment]:
    part = Part(Subject(say(f"seat-{seat}")), Seat, position, "seats", seat)
    offer, side = partial(Adjustment, part.subject), position["seats"][seat]
    traps = [name for name, card in in_use.cards.items() if card.under(position["rules"]).when]
    for pile in ("hand", "deck", "traps", "discard"):
        known_to = None if pile == "discard" else [seat]
        addable = OneOf(named(traps if pile == "traps" else in_use.cards))
        yield offer(say(f"adjust-add-{pile}"), addable, None, partial(_add, seat, pile), known_to)
        if held := named(sorted(set(_cards(side, pile)))):
            take = partial(_take, seat, pile)
            yield offer(say(f"adjust-take-{pile}"), OneOf(held), None, take, known_to)
    yield part.field("streak", Number(0, turns.STREAK_TO_WIN - 1))


def _cards(side: JsonObject, pile: str) -> list[str]:
    return [trap["card"] for trap in side[pile]] if pile == "traps" else list(side[pile])


def _add(seat: int, pile: str, position: JsonObject, card: Json) -> None:
    position["seats"][seat][pile].append({"card": card} if pile == "traps" else card)


def _take(seat: int, pile: str, position: JsonObject, card: Json) -> None:
    side = position["seats"][seat]
    del side[pile][_cards(side, pile).index(card)]
    hidden = Counter(side["hand"] + side["deck"] + _cards(side, "traps"))
    side["known"] = list((Counter(side["known"]) & hidden).elements())


def _piece(position: JsonObject, square: str, in_use: Content) -> Iterator[Adjustment]:
    piece = position["pieces"][square]
    name = say("adjust-piece", seat=piece["seat"], piece=piece["piece"], at=square)
    part = Part(Subject(name, f"square:{square}"), Piece, position, "pieces", square)
    rivers = {at for at, terrain in position["terrain"].items() if terrain == "river"}
    closed = {*position["pieces"], *position["fences"], *rivers} - {square}
    places = [
        Option(at, say("verbatim", text=at), f"square:{at}")
        for at in sorted(set(sq.NAMES) - closed)
    ]
    yield part.offer("square", OneOf(places), square, partial(_move, square))
    counters, marks = ["stride"], ["acted", "bound", "furious"]
    if piece["piece"] != "king":
        yield part.offer("kind", _officers_and_men(in_use), piece["piece"], partial(_make, square))
        yield part.field("seat", _SEATS)
        yield part.deed("remove", removing("pieces", square))
        counters.append("poison")
    yield part.field("trait", OneOf([_NONE, *named(in_use.traits)]))
    if position["rules"] == "hp":
        base = in_use.pieces[piece["piece"]].hp
        full_hp = max(1, base + piece.get("extra_hp", 0))
        yield part.field("hp", Number(1, full_hp))
        yield part.field("extra_hp", change=partial(_toughen, square, base))
        counters += ["extra_attack", "might", "shield"]
        marks.append("guarding")
    else:
        yield part.offer("ward", Flag(), "ward" in piece, partial(_ward, square))
    yield from map(part.field, counters + marks)


def _move(square: str, position: JsonObject, to: Json) -> None:
    position["pieces"][to] = position["pieces"].pop(square)


def _make(square: str, position: JsonObject, kind: Json) -> None:
    position["pieces"][square].update(piece=kind, hp=None)


def _toughen(square: str, base: int, position: JsonObject, extra: Json) -> None:
    piece = position["pieces"][square]
    gained = max(1, base + extra) - max(1, base + piece.get("extra_hp", 0))
    piece.update(hp=max(1, piece["hp"] + gained), extra_hp=extra)


def _ward(square: str, position: JsonObject, is_warded: Json) -> None:
    """Tag 1 is a ward that no monk keeps up."""
    position["pieces"][square]["ward"] = int(is_warded)


def _empty_square(position: JsonObject, square: str, in_use: Content) -> Iterator[Adjustment]:
    offer = partial(Adjustment, Subject(say("verbatim", text=square), f"square:{square}"))
    terrain, fence = position["terrain"].get(square), position["fences"].get(square)
    if terrain != "river" and fence is None:
        kinds = _officers_and_men(in_use)
        for seat in range(2):
            yield offer(
                say("adjust-summon", seat=seat), kinds, None, partial(_summon, square, seat)
            )
    if square not in _LANDMARKS:
        yield offer(say("terrain"), _TERRAINS, terrain, partial(_put, "terrain", square))
    if terrain != "river" and not sq.is_stronghold(sq.BY_NAME[square]):
        owners = OneOf([_NONE, *_SEATS.options])
        yield offer(say("name-fence"), owners, fence, partial(_put, "fences", square))


def _summon(square: str, seat: int, position: JsonObject, kind: Json) -> None:
    position["pieces"][square] = {"seat": seat, "piece": kind}


def _put(layer: str, square: str, position: JsonObject, thing: Json) -> None:
    """None clears the square."""
    position[layer].pop(square, None)
    if thing is not None:
        position[layer][square] = thing
