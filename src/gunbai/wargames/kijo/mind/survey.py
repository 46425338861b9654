"""Kijō Sensen in a balance report. A force is a side's players, and a round is a turn."""

import json
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Force, Pairing, Survey, every, shuffled
from gunbai.wargames.kijo.core import profiles
from gunbai.wargames.kijo.core.field import Step
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.position import set_up

_ATTACKS: Final = ("fire", "strike", "counter")
_SMOKE: Final = profiles.FIRES.index("smoke")


class KijoSurvey(Survey[Battle]):
    deals_at_random = True

    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        return every(content, "designs", "profiles", "items")

    def passive(self, content: Tables) -> Iterable[str]:
        worn = [f"items.{name}" for name, item in content["items"].items() if not item.weapons]
        return every(content, "designs", "profiles") + worn

    def chosen(self, options: JsonObject) -> Pairing | None:
        if not isinstance(options.get("players"), list):
            return None
        first, second = (
            Force(f"own_{side + 1}", [p for p in options["players"] if p["side"] == side])
            for side in range(2)
        )
        return first, second

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        """A side made all of one design meets a side made all of another."""
        players = _players(options)
        squads = [
            Force(model, [{"ats": [model] * len(player["ats"])} for player in players])
            for model in content["designs"]
        ]
        return list(combinations(squads, 2))

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        stock = [*content["designs"], *_trial_designs(content)]

        def ats(count: int) -> list[Json]:
            return shuffled(stock * (1 + count // len(stock)), rng)

        sizes = [len(player["ats"]) for player in _players(options)]
        first, second = (Force("random", [{"ats": ats(n)[:n]} for n in sizes]) for _ in range(2))
        return first, second

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        rest = {key: value for key, value in options.items() if key not in ("sides", "ats")}
        sides = enumerate((first, second))
        return {
            **rest,
            "players": [{**p, "side": side} for side, players in sides for p in players],
        }

    def held(self, machine: Battle, seat: int) -> Iterable[str]:
        return _fielded(machine.setting.terms, seat)

    def used(self, machine: Battle, action: str) -> Iterable[str]:
        verb, *words = action.split()
        if verb != "smoke" and verb not in _ATTACKS:
            return []
        carried = (gear.item for unit in machine.units for gear in unit.loadout.gear)
        return {
            f"items.{item.id}"
            for item in carried
            for weapon in item.weapons
            if (weapon.fire == _SMOKE if verb == "smoke" else weapon.id in words)
        }

    def round(self, machine: Battle) -> int:
        return max(1, machine.turn)

    def leader(self, machine: Battle) -> int | None:
        return None if machine.step == Step.DEPLOY else machine.to_act


def _trial_designs(content: Tables) -> list[JsonObject]:
    """For each item or profile that no design has, the first design with it in place of its own."""
    stock = list(content["designs"].values())
    usual, carried = stock[0], {item for design in stock for item in design.items}
    trials: list[JsonObject] = [
        {
            "profile": usual.profile,
            "items": [key, *usual.items[1 if item.weapons else 0 :]][: profiles.MOST_ITEMS],
        }
        for key, item in content["items"].items()
        if key not in carried
    ]
    unbuilt = [key for key in content["profiles"] if all(it.profile != key for it in stock)]
    return trials + [{"profile": key, "items": [*usual.items]} for key in unbuilt]


def _players(options: JsonObject) -> list[JsonObject]:
    """One side's, as the options would deal them."""
    return [player for player in set_up.settle(options)["players"] if player["side"] == 0]


@lru_cache(maxsize=16)
def _fielded(terms: str, seat: int) -> frozenset[str]:
    parts = set()
    for at in json.loads(terms)["players"][seat]["ats"]:
        parts |= {f"profiles.{at['profile']}", *(f"items.{item}" for item in at["items"])}
        parts |= {f"designs.{at['model']}"} if at["model"] else set()
    return frozenset(parts)


SURVEY = KijoSurvey()
