"""What a referee may change.

A unit never has more coins than the box holds. One that is taken away leaves the game, and one
that is added comes from those that have left or, failing that, from the supply.
"""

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
    including,
    named,
    removing,
    seats,
    setting,
)
from gunbai.engine.core.bits import has
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import say
from gunbai.wargames.warchest.content.chest import Chest
from gunbai.wargames.warchest.core.bag import HAND_SIZE
from gunbai.wargames.warchest.core.board import BOARDS
from gunbai.wargames.warchest.core.roster import DECREES
from gunbai.wargames.warchest.position.saving import COUNTER_OF, ZONES, key_of
from gunbai.wargames.warchest.position.set_up import DECREES_SHOWN
from gunbai.wargames.warchest.position.shape import LAST_ROUND, Position, chest_in

_SECRET_ZONES: Final = ("hand", "bag", "face_down")
_IN_CIRCULATION: Final = (*_SECRET_ZONES, "face_up")
_Adjustments = Iterator[Adjustment]


def adjustments(position: JsonObject) -> _Adjustments:
    board, chest = BOARDS[len(position["seats"])], chest_in(position)
    names = {key_of(board, at): name for at, name in enumerate(board.names)}
    empty_hexes = OneOf(
        [
            Option(key, say("verbatim", text=name), f"hex:{name}")
            for key, name in names.items()
            if key not in position["units"]
        ]
    )
    yield from _of_game(position)
    for at, (key, name) in enumerate(names.items()):
        subject = Subject(say("subject-location", at=name), f"hex:{name}")
        if stack := position["units"].get(key):
            label = say("subject-stack", at=name, seat=stack["seat"], unit=stack["unit"])
            subject = Subject(label, subject.target)
            yield from _of_stack(position, chest, subject, key, empty_hexes)
        if has(board.locations, at):
            yield from _of_location(position, subject, key)
    for unit in position.get("offered", ()):
        card = Subject(say("subject-card", unit=unit), f"card:{unit}")
        yield _exchanging(position, chest, card, unit)
    if position["round"] > 0:
        for seat in range(len(position["seats"])):
            yield from _of_army(position, chest, seat, empty_hexes)
        for decoy in position.get("decoys", ()):
            yield from _of_decoy(position, decoy)
    for decree in position.get("decrees", ()):
        yield from _of_decree(position, decree)


def _of_game(position: JsonObject) -> _Adjustments:
    game, armies = Part(Subject(say("subject-game")), Position, position), position["seats"]
    if position["pending"]:
        yield game.deed("end-turn", _end_turn)
    elif position["round"] > 0:
        with_coins = seats(number for number, seat in enumerate(armies) if seat["hand"])
        yield game.offer("turn", OneOf(with_coins), position["to_act"], setting("to_act"))
    yield game.field("initiative", OneOf(seats(range(len(armies)))))
    if position["round"] > 0:
        yield from game.adjustable()
        yield game.field("round", Number(1, position["round_limit"] or LAST_ROUND))
    if len(shown := position.get("decrees", ())) < DECREES_SHOWN:
        others = OneOf(named(decree for decree in DECREES if decree not in shown))
        yield game.offer("add-decree", others, None, _add_decree)


def _of_stack(
    position: JsonObject, chest: Chest, subject: Subject, key: str, hexes: OneOf
) -> _Adjustments:
    part, stack = Part(subject, Position, position), position["units"][key]
    heights = Number(1, chest.coins[stack["unit"]])
    yield part.offer("height", heights, stack["coins"], partial(_restack, key))
    yield part.offer("move", hexes, None, partial(_move, key))
    tactics = {chest.profiles[unit].tactic for seat in position["seats"] for unit in seat["army"]}
    if counters := [
        counter
        for tactic, counter in COUNTER_OF.items()
        if tactic in tactics or counter == stack.get("poison")
    ]:
        poisons = OneOf([Option(None, say("unpoisoned")), *named(counters)])
        yield part.offer("poison", poisons, stack.get("poison"), partial(_poison, key))
    yield part.deed("lift", removing("units", key))


def _of_location(position: JsonObject, subject: Subject, key: str) -> _Adjustments:
    part = Part(subject, Position, position)
    sides = OneOf([Option(None, say("held-by-nobody")), *seats(range(2))])
    yield part.offer("control", sides, position["control"].get(key), partial(_hand_over, key))
    yield part.offer("fort", Flag(), key in position.get("forts", ()), including(key, "forts"))


def _of_army(position: JsonObject, chest: Chest, seat: int, hexes: OneOf) -> _Adjustments:
    deployed = [stack["unit"] for stack in position["units"].values()]
    for unit in position["seats"][seat]["army"]:
        subject = Subject(say("subject-coins", seat=seat, unit=unit), f"supply:{unit}")
        if deployed.count(unit) < chest.units[unit].most_stacks:
            yield Adjustment(subject, say("adjust-place"), hexes, None, partial(_place, seat, unit))
        yield from _of_coins(position, subject, seat, unit, chest.coins[unit])
        yield _exchanging(position, chest, subject, unit)
    yield from _of_coins(position, Subject(say("subject-royal", seat=seat)), seat, "royal")


def _of_decoy(position: JsonObject, decoy: str) -> _Adjustments:
    subject, holder = Subject(say("subject-decoy", coin=decoy)), position["decoys"][decoy]
    holders = OneOf([Option(None, say("at-home")), *seats(range(len(position["seats"])))])
    part = Part(subject, Position, position)
    yield part.offer("holder", holders, holder, partial(_pass_decoy, decoy))
    if holder is not None:
        zones = OneOf([Option(zone, say(f"adjust-{zone}")) for zone in _IN_CIRCULATION])
        lies = next((it for it in _IN_CIRCULATION if decoy in position["seats"][holder][it]), None)
        moving = partial(_put_decoy, decoy, holder)
        yield Adjustment(subject, say("adjust-zone"), zones, lies, moving, known_to=(holder,))


def _of_coins(
    position: JsonObject, subject: Subject, seat: int, coin: str, in_box: int = 1
) -> _Adjustments:
    for zone in (*_IN_CIRCULATION, *(() if coin == "royal" else ("supply",))):
        yield Adjustment(
            subject,
            say(f"adjust-{zone}"),
            Number(0, min(in_box, HAND_SIZE) if zone == "hand" else in_box),
            position["seats"][seat][zone].count(coin),
            partial(_recount, seat, zone, coin),
            known_to=(seat,) if zone in _SECRET_ZONES else None,
        )


def _of_decree(position: JsonObject, decree: str) -> _Adjustments:
    subject = Subject(say("subject-decree", decree=decree), f"decree:{decree}")
    part, sealed = Part(subject, Position, position), position["decrees"][decree]
    for side in range(2):
        seal = including(side, "decrees", decree)
        yield part.offer("seal", Flag(), side in sealed, seal, seat=side)
    yield part.deed("withdraw-decree", removing("decrees", decree))


def _exchanging(position: JsonObject, chest: Chest, subject: Subject, unit: str) -> Adjustment:
    taken = {unit for seat in position["seats"] for unit in seat["army"]}
    taken.update(position.get("offered", ()), position.get("banned", ()))
    spare = OneOf(named(other for other in chest.units if other not in taken))
    return Adjustment(subject, say("adjust-exchange"), spare, None, partial(_exchange, unit))


def _end_turn(position: JsonObject) -> None:
    for seat in position["seats"]:
        seat["bag"], seat["drawn"] = seat["bag"] + seat["drawn"], []
    position["pending"] = []
    position["to_act"] = (position["turn"] + 1) % len(position["seats"])
    # With no coin in any hand, the position draws the next round's as it loads.
    position["round"] += not any(seat["hand"] for seat in position["seats"])


def _add_decree(position: JsonObject, decree: str) -> None:
    position.setdefault("decrees", {})[decree] = []


def _hand_over(key: str, position: JsonObject, side: int | None) -> None:
    position["control"].pop(key, None)
    if side is not None:
        position["control"][key] = side


def _place(seat: int, unit: str, position: JsonObject, key: str) -> None:
    _find_coins(position["seats"][seat], unit, 1)
    position["units"][key] = {"unit": unit}


def _restack(key: str, position: JsonObject, coins: int) -> None:
    stack = position["units"][key]
    _find_coins(position["seats"][stack["seat"]], stack["unit"], coins - stack["coins"])
    stack["coins"] = coins


def _move(start: str, position: JsonObject, end: str) -> None:
    position["units"][end] = position["units"].pop(start)
    for frame in position["pending"]:
        if "at" in frame:
            frame["at"] = [end if key == start else key for key in frame["at"]]


def _poison(key: str, position: JsonObject, counter: str | None) -> None:
    for stack in position["units"].values():
        if stack.get("poison") == counter:
            stack["poison"] = None
    position["units"][key]["poison"] = counter


def _pass_decoy(decoy: str, position: JsonObject, holder: int | None) -> None:
    for seat in position["seats"]:
        if any(decoy in seat[zone] for zone in ZONES):
            seat.update({zone: [coin for coin in seat[zone] if coin != decoy] for zone in ZONES})
            _forget_deductions(seat)
    if holder is not None:
        position["seats"][holder]["face_up"].append(decoy)


def _put_decoy(decoy: str, holder: int, position: JsonObject, zone: str) -> None:
    _pass_decoy(decoy, position, None)
    position["seats"][holder][zone].append(decoy)


def _recount(number: int, zone: str, coin: str, position: JsonObject, count: int) -> None:
    seat = position["seats"][number]
    if zone != "supply":
        _find_coins(seat, coin, count - seat[zone].count(coin))
    seat[zone] = [other for other in seat[zone] if other != coin] + [coin] * count
    if zone in _SECRET_ZONES:
        _forget_deductions(seat)


def _exchange(old: str, position: JsonObject, new: str) -> None:
    """The new unit takes over the old one's coins. The supply makes up any difference."""

    def renamed(names: list[str]) -> list[str]:
        return [new if name == old else name for name in names]

    position["offered"] = renamed(position.get("offered", []))
    for part in (*position["units"].values(), *position["pending"]):
        part.update({key: new for key in ("unit", "target") if part.get(key) == old})
    coins = chest_in(position).coins
    more = coins[new] - coins[old]
    for seat in position["seats"]:
        if old in seat["army"]:
            seat.update({zone: renamed(seat[zone]) for zone in ("army", "removed", *ZONES)})
            seat["supply"] += [new] * more
            _find_coins(seat, new, -more)
            _forget_deductions(seat)


def _find_coins(seat: JsonObject, coin: str, wanted: int) -> None:
    """Free coins for use elsewhere. If there are too few, the position will not load."""
    for _ in range(min(wanted - seat["removed"].count(coin), seat["supply"].count(coin))):
        seat["supply"].remove(coin)


def _forget_deductions(seat: JsonObject) -> None:
    seat.pop("deduced", None)
    seat.pop("spied", None)
