"""How each of the referee's adjustments rewrites a position. None sets off an ability."""

from gunbai.engine import seeding
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.core.unit import MOST_UNITS, UNIT_NAMES


def give_turn(position: JsonObject, seat: int) -> None:
    position["turn"] = position["to_act"] = seat


def note_pass(position: JsonObject, has_passed: bool) -> None:
    position["passes"] = int(has_passed)


def call_off(position: JsonObject) -> None:
    """End the command in progress with no winner and nobody committed."""
    position.update(fight=None, pending=[], boosts=[])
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
    position["boosts"] = [one for one in position["boosts"] if one["unit"] != unit["id"]]
    if unit["id"] in _involved(position):
        call_off(position)


def refresh(seat: int, index: int, position: JsonObject) -> None:
    position["seats"][seat]["units"][index]["used"] = []


def detach(seat: int, index: int, card: str, position: JsonObject) -> None:
    position["seats"][seat]["units"][index]["attachments"].remove(card)
    position["seats"][seat]["army"]["discard"].append(card)


def boost(unit: str, stat: str, position: JsonObject, amount: int) -> None:
    others = [one for one in position["boosts"] if (one["unit"], one["stat"]) != (unit, stat)]
    position["boosts"] = [*others, {"unit": unit, "stat": stat, "amount": int(amount)}]


def repeal(seat: int, card: str, position: JsonObject) -> None:
    position["seats"][seat]["strategies"].remove(card)
    position["seats"][seat]["actions"]["discard"].append(card)


def transfer(seat: int, part: str, start: str, end: str, position: JsonObject, card: str) -> None:
    deck = position["seats"][seat][part]
    deck[start].remove(card)
    deck[end].append(card)
    # What everyone had worked out about the hidden cards survives only a draw.
    if (start, end) != ("stock", "hand"):
        deck.update(returned=[], held=[])


def transfer_any(seat: int, part: str, start: str, end: str, position: JsonObject) -> None:
    rng, pile = seeding.from_text(position["rng"]), position["seats"][seat][part][start]
    transfer(seat, part, start, end, position, pile[rng.below(len(pile))])
    position["rng"] = seeding.to_text(rng)


def _involved(position: JsonObject) -> list[str]:
    """The names of the units without which the present command cannot go on, among other words."""
    fight = position["fight"]
    names = [fight[role]["unit"] for role in ("attacker", "defender")] if fight else []
    for frame in position["pending"]:
        names += [frame.get("unit", ""), *frame.get("action", "").split()]
    return names
