"""A card that a deck brings is as secret as the deck, until it is seen."""

from collections.abc import Iterator

from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.position.shape import PILES

_NAMING = {
    *("card", "attachments", "attached", "ability", "used", "forbidden"),
    *("notes", "cause", "fallen"),
}


def without_unnamed(position: JsonObject) -> JsonObject:
    """A view or a redealt position, less the brought cards that lie nowhere in it."""
    content = position.get("content", {})
    if "brought" not in content:
        return position
    unnamed = set(content["brought"]) - set(_named(position))
    kept = {
        "cards": {key: card for key, card in content["cards"].items() if key not in unnamed},
        "brought": [key for key in content["brought"] if key not in unnamed],
    }
    rest = {key: value for key, value in position.items() if key != "content"}
    return {**rest, "content": {k: v for k, v in kept.items() if v}} if kept["cards"] else rest


def _named(position: JsonObject) -> Iterator[str]:
    names: list[str] = []
    for seat in position["seats"]:
        for deck in (seat["army"], seat["actions"]):
            names += [card for pile in PILES for card in deck[pile]]
            names += [glimpse["card"] for glimpse in deck.get("top", ())]
        names += [*seat["strategies"], *seat["played"], *seat["used"], *seat.get("banished", ())]
        for unit in seat["units"]:
            names += _within(unit)
    for task in (*position.get("underway", ()), *position.get("delayed", ())):
        names += _within(task)
    return (name.partition("/")[0] for name in names if name)


def _within(part: JsonObject | str) -> Iterator[str]:
    """The cards and abilities that a unit or a task names, at any depth."""
    if isinstance(part, str):
        yield part
        return
    for key in _NAMING & part.keys():
        for item in part[key] if isinstance(part[key], list) else [part[key]]:
            yield from _within(item)
