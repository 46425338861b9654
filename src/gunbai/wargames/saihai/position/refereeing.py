"""What a referee may change in a battle: any square, each side's cards, and the turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final

from gunbai.engine.adjustment import Adjustment, Deed, Flag, Number, OneOf, Option, Subject, setting
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import say
from gunbai.wargames.saihai.content import built_in
from gunbai.wargames.saihai.content.built_in import Content
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core import turns, verbs
from gunbai.wargames.saihai.core.table import LAST_ROUND

_SEATS: Final = OneOf([Option(seat, say(f"seat-{seat}")) for seat in range(2)])
_NONE: Final = Option(None, say("adjust-none"))
_TERRAINS: Final = OneOf([_NONE, *(Option(it, say(f"name-{it}")) for it in sq.TERRAINS[1:])])
_LANDMARKS: Final = {sq.NAMES[at] for at in (*sq.FORTS, *sq.STRONGHOLDS)}


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    in_use = built_in.amended(position["content"]) if "content" in position else built_in.CONTENT
    yield from _turn(position)
    for seat in range(2):
        yield from _side(position, seat, in_use)
    for square in sorted(position["pieces"]):
        yield from _piece(position, square, in_use)
        yield from _condition(position, square, in_use)
    for square in sorted(set(sq.NAMES) - position["pieces"].keys()):
        yield from _empty_square(position, square, in_use)


def _named(names: Iterable[str]) -> list[Option]:
    return [Option(name, say(f"name-{name}")) for name in names]


def _officers_and_men(in_use: Content) -> list[str]:
    return [kind for kind in in_use.pieces if kind != "king"]


def _turn(position: JsonObject) -> Iterator[Adjustment]:
    offer = partial(Adjustment, Subject(say("adjust-turn")))
    actions = next((frame["actions"] for frame in position["pending"]), 1)
    yield offer(say("adjust-to-act"), _SEATS, position["to_act"], _give_turn)
    yield offer(say("adjust-actions"), Number(0, verbs.MOST_ACTIONS), actions, _give_actions)
    for key, low in (("round", 1), ("truce_rounds", 0)):
        yield offer(say(f"adjust-{key}"), Number(low, LAST_ROUND), position[key], setting(key))


def _give_turn(position: JsonObject, seat: Json) -> None:
    position.update(to_act=seat, pending=[])


def _give_actions(position: JsonObject, actions: Json) -> None:
    seat = position["to_act"]
    fresh = {"name": "rest_of_turn", "seat": seat}
    fresh["second_move"] = position.get("second_mover") == seat
    position["pending"] = [{**next(iter(position["pending"]), fresh), "actions": actions}]


def _side(position: JsonObject, seat: int, in_use: Content) -> Iterator[Adjustment]:
    offer, side = partial(Adjustment, Subject(say(f"seat-{seat}"))), position["seats"][seat]
    traps = [name for name, card in in_use.cards.items() if card.under(position["rules"]).when]
    for pile in ("hand", "deck", "traps", "discard"):
        known_to = None if pile == "discard" else [seat]
        addable = OneOf(_named(traps if pile == "traps" else in_use.cards))
        yield offer(say(f"adjust-add-{pile}"), addable, None, partial(_add, seat, pile), known_to)
        if held := _named(sorted(set(_cards(side, pile)))):
            take = partial(_take, seat, pile)
            yield offer(say(f"adjust-take-{pile}"), OneOf(held), None, take, known_to)
    streak = Number(0, turns.STREAK_TO_WIN - 1)
    yield offer(say("adjust-streak"), streak, side["streak"], setting("seats", seat, "streak"))


def _cards(side: JsonObject, pile: str) -> list[str]:
    return [trap["card"] for trap in side[pile]] if pile == "traps" else list(side[pile])


def _add(seat: int, pile: str, position: JsonObject, card: Json) -> None:
    position["seats"][seat][pile].append({"card": card} if pile == "traps" else card)


def _take(seat: int, pile: str, position: JsonObject, card: Json) -> None:
    side = position["seats"][seat]
    del side[pile][_cards(side, pile).index(card)]
    hidden = Counter(side["hand"] + side["deck"] + _cards(side, "traps"))
    side["known"] = list((Counter(side["known"]) & hidden).elements())


def _subject(position: JsonObject, square: str) -> Subject:
    piece, target = position["pieces"].get(square), f"square:{square}"
    if piece is None:
        return Subject(say("verbatim", text=square), target)
    return Subject(say("adjust-piece", seat=piece["seat"], piece=piece["piece"], at=square), target)


def _piece(position: JsonObject, square: str, in_use: Content) -> Iterator[Adjustment]:
    offer, piece = partial(Adjustment, _subject(position, square)), position["pieces"][square]
    rivers = {at for at, terrain in position["terrain"].items() if terrain == "river"}
    closed = {*position["pieces"], *position["fences"], *rivers} - {square}
    places = [
        Option(at, say("verbatim", text=at), f"square:{at}")
        for at in sorted(set(sq.NAMES) - closed)
    ]
    yield offer(say("adjust-square"), OneOf(places), square, partial(_move, square))
    if piece["piece"] != "king":
        kinds = OneOf(_named(_officers_and_men(in_use)))
        yield offer(say("adjust-kind"), kinds, piece["piece"], partial(_make, square))
        yield offer(say("adjust-seat"), _SEATS, piece["seat"], setting("pieces", square, "seat"))
        yield offer(say("adjust-remove"), Deed(), None, partial(_put, "pieces", square))
    traits, trait = OneOf([_NONE, *_named(in_use.traits)]), setting("pieces", square, "trait")
    yield offer(say("adjust-trait"), traits, piece.get("trait"), trait)


def _condition(position: JsonObject, square: str, in_use: Content) -> Iterator[Adjustment]:
    offer, piece = partial(Adjustment, _subject(position, square)), position["pieces"][square]
    counters, marks = {"stride": pc.MOST}, ["acted", "bound", "furious"]
    if piece["piece"] != "king":
        counters["poison"] = verbs.POISON_TURNS
    if position["rules"] == "hp":
        extra = piece.get("extra_hp", 0)
        hit_points = Number(1, in_use.pieces[piece["piece"]].hp + extra)
        yield offer(say("adjust-hp"), hit_points, piece["hp"], setting("pieces", square, "hp"))
        yield offer(say("adjust-extra_hp"), Number(0, pc.MOST), extra, partial(_toughen, square))
        counters |= dict.fromkeys(("extra_attack", "might", "shield"), pc.MOST)
        marks.append("guarding")
    else:
        yield offer(say("adjust-ward"), Flag(), "ward" in piece, partial(_ward, square))
    for key, most in counters.items():
        change = setting("pieces", square, key)
        yield offer(say(f"adjust-{key}"), Number(0, most), piece.get(key, 0), change)
    for key in marks:
        yield offer(say(f"adjust-{key}"), Flag(), key in piece, setting("pieces", square, key))


def _move(square: str, position: JsonObject, to: Json) -> None:
    position["pieces"][to] = position["pieces"].pop(square)


def _make(square: str, position: JsonObject, kind: Json) -> None:
    position["pieces"][square].update(piece=kind, hp=None)


def _toughen(square: str, position: JsonObject, extra: Json) -> None:
    piece = position["pieces"][square]
    piece.update(hp=max(1, piece["hp"] + extra - piece.get("extra_hp", 0)), extra_hp=extra)


def _ward(square: str, position: JsonObject, is_warded: Json) -> None:
    """Tag 1 is a ward that no monk keeps up."""
    position["pieces"][square]["ward"] = int(is_warded)


def _empty_square(position: JsonObject, square: str, in_use: Content) -> Iterator[Adjustment]:
    offer = partial(Adjustment, _subject(position, square))
    terrain, fence = position["terrain"].get(square), position["fences"].get(square)
    if terrain != "river" and fence is None:
        kinds = OneOf(_named(_officers_and_men(in_use)))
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
