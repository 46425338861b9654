"""A card that a deck brings is as secret as the deck, until it is seen."""

from collections.abc import Iterator

from gunbai.engine.documents import JsonObject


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
    abilities = [frame["action"].split()[1] for frame in position["pending"] if "action" in frame]
    for seat in position["seats"]:
        for pile in (*seat["army"].values(), *seat["actions"].values()):
            yield from pile
        yield from (*seat["strategies"], *seat["played"])
        abilities += seat["used"]
        for unit in seat["units"]:
            yield from (unit["card"], *unit["attachments"])
            abilities += unit["used"]
    yield from (name.partition("/")[0] for name in abilities)
