"""What a pack may change and add in Kijō Sensen: profiles, items and the ready-made ATs."""

from dataclasses import replace
from typing import ClassVar, Final, get_args, get_type_hints

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables
from gunbai.wargames.kijo.content import battlefields, designs
from gunbai.wargames.kijo.content.built_in import CONTENT, Content, Item, Profile, ReadyMade, Weapon
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import POSES
from gunbai.wargames.kijo.position import set_up

_DESIGNS: Final = {
    model: ReadyMade(profile=it.profile, items=it.items) for model, it in designs.DESIGNS.items()
}
_THINGS: Final = get_args(get_type_hints(battlefields.Thing)["kind"])
_WEAPONS: Final = {name: item for item in CONTENT.items.values() for name in item.weapons}


class KijoPacking(Packing[Battle]):
    game = "kijo"
    sections: ClassVar = {
        "profiles": Section(Profile, CONTENT.profiles, is_open=True),
        "items": Section(Item, CONTENT.items, is_open=True),
        "designs": Section(ReadyMade, _DESIGNS, is_open=True),
    }
    other_names = ("fists", *POSES, *_DESIGNS, *battlefields.DESKS, *_THINGS)

    def check(self, content: Tables) -> None:
        for name, item in content["items"].items():
            with inside(f"items.{name}"):
                _check_weapons(name, item)
                if name not in CONTENT.items:
                    _check_new(item)
        in_use = content_of(content)
        for model, design in designs.stock(in_use).items():
            place = f"designs.{model}"
            if model not in _DESIGNS:
                packs.check_new_id(place, model, packs.written(in_use.designs[model]), _DESIGNS)
                if model in in_use.profiles | in_use.items and _is_named(in_use.designs[model]):
                    raise invalid(place, "pack-id-taken")
            designs.read(schema.write(design), in_use, place)

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        changes = packs.differences(content_of(content), CONTENT)
        settled = set_up.settle(options, changes)
        settled.pop("content", None)
        for player in settled["players"]:
            player["ats"] = [_as_packed(at) for at in player["ats"]]
        return set_up.start(settled, rng, changes)


def content_of(content: Tables) -> Content:
    own = {model: it for model, it in content["designs"].items() if it != _DESIGNS.get(model)}
    return Content(dict(content["profiles"]), dict(content["items"]), own)


def _is_named(design: ReadyMade) -> bool:
    return bool(design.name or design.name_ja)


def _check_weapons(name: str, item: Item) -> None:
    for key, weapon in item.weapons.items():
        place = f"weapons.{quote(key)}"
        if key == "fists":
            raise invalid(place, "pack-id-taken")
        # One that has its item's id goes by its item's name.
        if key not in _WEAPONS and key != name:
            packs.check_new_id(place, key, packs.written(weapon), _WEAPONS)


def _check_new(item: Item) -> None:
    """Every key has a default, so one that was forgotten would make an item of no use."""
    if replace(item, name=None, name_ja=None, picture=None, rounds=0, magazines=0) == Item():
        raise invalid("", "idle-item")
    for key, weapon in item.weapons.items():
        _check_usable(f"weapons.{key}", weapon)
        if weapon.fire != "none" and not item.rounds:
            raise invalid("rounds", "missing")


def _check_usable(place: str, weapon: Weapon) -> None:
    if weapon.fire == "none" and not weapon.reach:
        raise invalid(place, "idle-weapon")
    if weapon.fire != "none" and not weapon.maximum:
        raise invalid(f"{place}.maximum", "missing")


def _as_packed(at: JsonObject) -> Json:
    """A built-in AT that was given in full stands for the pack's version of it."""
    usual = designs.DESIGNS.get(at["model"])
    return at["model"] if usual is not None and at == schema.write(usual) else at
