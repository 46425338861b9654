"""The events of War Chest. Each is told before its change is made."""

from gunbai.engine.core.bits import has
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.table import Table


def round_began(table: Table) -> None:
    table.tell(Event("round", {"round": table.round, "seat": table.initiative}))


def refilled(table: Table, seat: int) -> None:
    table.tell(Event("refill", {"seat": seat}))


def drew(table: Table, kind: str, seat: int, pile: i64) -> None:
    coins = table.setting.coin_names(seat, pile)
    facts = {"seat": seat, "count": len(coins)}
    table.tell(Event(kind, facts, {"coins": coins}, (seat,), "chance"))


def spent(table: Table, seat: int, move: i64) -> None:
    """What a coin was played for. The maneuver or decree that it buys tells its own story."""
    verb = mv.verb_of(move)
    if verb == mv.PROCLAIM:
        return
    coin = table.setting.coin_name(mv.coin_of(move))
    facts: JsonObject = {"seat": seat}
    if mv.unit_of(move) != mv.NONE:
        facts["unit"] = table.setting.coin_name(mv.unit_of(move))
    if mv.is_face_down(move):
        kind = {mv.RECRUIT: "recruit", mv.INITIATIVE: "initiative", mv.PASS: "pass"}[verb]
        table.tell(Event(kind, facts, {"coin": coin}, (seat,)))
        return
    if verb == mv.CURE or verb == mv.RETURN:
        table.tell(Event("cure" if verb == mv.CURE else "return", facts, disclosure="shown"))
        return
    kind = {mv.DEPLOY: "deploy", mv.BOLSTER: "bolster", mv.TACTIC: "tactic"}.get(verb, "play")
    at = mv.target_of(move) if verb == mv.DEPLOY else mv.origin_of(move)
    facts.update(coin=coin, at=table.board.names[at])
    table.tell(Event(kind, facts, disclosure="shown"))


def proclaimed(table: Table, seat: int, decree: str, is_paid: bool) -> None:
    facts: JsonObject = {"seat": seat, "decree": decree}
    if is_paid:
        table.tell(Event("proclaim", facts, disclosure="shown"))
    else:
        table.tell(Event("proclaim-free", facts))


def spied(table: Table, spy: int, victim: int) -> None:
    coins = table.setting.coin_names(victim, table.seats[victim].hand)
    facts = {"seat": spy, "victim": victim}
    table.tell(Event("spy", facts, {"coins": coins}, (spy, victim), "chance"))


def made_to_discard(table: Table, spy: int, victim: int, coin: i64) -> None:
    secret = {"coin": table.setting.coin_name(coin)}
    table.tell(Event("discard", {"seat": spy, "victim": victim}, secret, (spy, victim)))


def moved(table: Table, start: i64, end: i64, kind: str = "move") -> None:
    table.tell(Event(kind, {**_stack(table, start), "to": table.board.names[end]}))


def attacked(table: Table, at: i64, target: i64) -> None:
    if has(table.forts, target):
        table.tell(Event("raze", {**_stack(table, at), "to": table.board.names[target]}))
    else:
        aimed(table, "attack", at, target)


def aimed(table: Table, kind: str, at: i64, target: i64) -> None:
    aim = {"target": table.name_at(target), "to": table.board.names[target]}
    table.tell(Event(kind, {**_stack(table, at), **aim}))


def culled(table: Table, at: i64, unit: i64) -> None:
    loss = {"target": table.setting.coin_name(unit), "victim": table.setting.owner(unit)}
    table.tell(Event("cull", {**_stack(table, at), **loss}))


def deceived(table: Table, at: i64, decoy: i64, victim: int) -> None:
    gift = {"coin": table.setting.coin_name(decoy), "victim": victim}
    table.tell(Event("deceive", {**_stack(table, at), **gift}))


def about_card(table: Table, kind: str, seat: int, unit: i64) -> None:
    """An event that concerns a type of unit, and no stack on the board."""
    table.tell(Event(kind, {"seat": seat, "unit": table.setting.coin_name(unit)}))


def armies_fielded(table: Table) -> None:
    for seat, army in enumerate(table.setting.armies):
        table.tell(Event("army", {"seat": seat, "units": [unit.name for unit in army]}))


def lost_coin(table: Table, at: i64) -> None:
    about(table, "destroyed" if table.height[at] == 1 else "wounded", at)


def about(table: Table, kind: str, at: i64) -> None:
    """An event that needs no more than the stack that it concerns."""
    table.tell(Event(kind, _stack(table, at)))


def _stack(table: Table, at: i64) -> JsonObject:
    return {"seat": table.seat_at(at), "unit": table.name_at(at), "at": table.board.names[at]}
