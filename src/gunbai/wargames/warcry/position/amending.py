"""How each of the referee's adjustments rewrites a position. None sets off an ability."""

from gunbai.engine import seeding
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.core.unit import MOST_UNITS, UNIT_NAMES

_ROLES = ("attacker", "defender")


def give_turn(position: JsonObject, seat: int) -> None:
    position["turn"] = position["to_act"] = seat


def note_pass(position: JsonObject, has_passed: bool) -> None:
    position["passes"] = int(has_passed)


def call_off(position: JsonObject) -> None:
    """End the command in progress with no winner and nobody committed."""
    lasting = [one for one in position["boosts"] if one.get("lasts") in ("battle", "token")]
    position.update(
        fight=None, pending=[], underway=[], delayed=[], dice=[], begun=0, boosts=lasting
    )
    for seat in position["seats"]:
        seat["actions"]["discard"] += seat["played"]
        seat["played"] = []
        for unit in seat["units"]:
            unit.update(damage=0, spent=0)
    give_turn(position, 1 - position["turn"])


def field(seat: int, position: JsonObject, card: str) -> None:
    units = position["seats"][seat]["units"]
    taken = {unit["id"] for unit in units}
    free = (name for name in UNIT_NAMES[seat * MOST_UNITS :] if name not in taken)
    units.append({"id": next(free), "card": card})


def destroy(seat: int, index: int, position: JsonObject) -> None:
    player = position["seats"][seat]
    unit = player["units"].pop(index)
    player["army"]["discard"] += [unit["card"], *unit["attachments"]]
    player["actions"]["discard"] += unit.get("attached", [])
    position["boosts"] = [one for one in position["boosts"] if one["unit"] != unit["id"]]
    corners = [position["fight"][role] for role in _ROLES] if position["fight"] else []
    if unit["id"] not in [one.get("unit") for one in (*corners, *position["pending"])]:
        return
    if position["pending"][0]["name"] != "by_hand":
        call_off(position)
    # A card's text has done this, so the combat is aborted by the rules.
    for corner in corners:
        corner["gone"] = corner.get("gone", False) or corner["unit"] == unit["id"]


def refresh(seat: int, index: int, position: JsonObject) -> None:
    position["seats"][seat]["units"][index]["used"] = []


def detach(seat: int, index: int, card: str, position: JsonObject) -> None:
    position["seats"][seat]["units"][index]["attachments"].remove(card)
    position["seats"][seat]["army"]["discard"].append(card)


def boost(unit: str, stat: str, position: JsonObject, amount: int) -> None:
    others = [
        one
        for one in position["boosts"]
        if (one["unit"], one["stat"]) != (unit, stat) or "lasts" in one
    ]
    position["boosts"] = [*others, {"unit": unit, "stat": stat, "amount": int(amount)}]


def is_token(boost: JsonObject, unit: str) -> bool:
    return (boost["unit"], boost["stat"]) == (unit, "token")


def tokens(unit: str, position: JsonObject, count: int) -> None:
    others = [one for one in position["boosts"] if not is_token(one, unit)]
    placed = {"unit": unit, "stat": "token", "amount": count, "lasts": "token"}
    position["boosts"] = others + [placed] * (count > 0)


def banish(seat: int, part: str, position: JsonObject, card: str) -> None:
    player = position["seats"][seat]
    player[part]["discard"].remove(card)
    player["banished"] = [*player.get("banished", ()), card]


def spell_points(seat: int, position: JsonObject, points: int) -> None:
    position["seats"][seat]["spell_points"] = points


def repeal(seat: int, card: str, position: JsonObject) -> None:
    position["seats"][seat]["strategies"].remove(card)
    position["seats"][seat]["actions"]["discard"].append(card)


def transfer(seat: int, part: str, start: str, end: str, position: JsonObject, card: str) -> None:
    deck = position["seats"][seat][part]
    deck[start].remove(card)
    deck[end].append(card)
    top = deck.get("top", [])
    if start == "stock":
        deck["top"] = top[1:] if top and top[0]["card"] == card else []
    # What everyone had worked out about the hidden cards survives only a draw.
    if (start, end) != ("stock", "hand"):
        deck.update(returned=[], held=[])


def transfer_any(seat: int, part: str, start: str, end: str, position: JsonObject) -> None:
    rng, pile = seeding.from_text(position["rng"]), position["seats"][seat][part][start]
    top = position["seats"][seat][part].get("top") if start == "stock" else None
    transfer(
        seat, part, start, end, position, top[0]["card"] if top else pile[rng.below(len(pile))]
    )
    position["rng"] = seeding.to_text(rng)
