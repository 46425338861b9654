"""An own profile from a roster's selection: its numbers, weapons and special rules."""

import json
import re
from collections import Counter
from typing import Final, get_args
from xml.etree.ElementTree import Element

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.wargames.warcaster.content import published_names
from gunbai.wargames.warcaster.content.built_in import OwnUnit, UnitSheet
from gunbai.wargames.warcaster.content.roster_parts import (
    called,
    is_weapon,
    labels_of,
    name_of,
    number_of,
    values_of,
)
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME, Damage

_KINDS: Final = ("attachment", "mantlet", "squad", "solo", "warjack", "vehicle")
_BASES: Final = {"squad": 30, "solo": 30, "attachment": 30, "warjack": 50, "vehicle": 80}
_HEALTH: Final = {"squad": 1, "solo": 2, "attachment": 1, "warjack": 3, "vehicle": 3}
_STATS: Final = {"SPD": 6, "MAT": 3, "RAT": 3, "DEF": 3, "ARM": 3}
_WEAPON_KEYS: Final = ("TYP", "RNG", "POW", "RULES", "DMG")
# Catalogues list these among the rules, but they only say what sort of thing has them.
_LABEL: Final = re.compile(rf"melee|ranged?|attachment\b.*|{'|'.join(get_args(Damage))}")
_MOST_WEAPONS: Final = 100
_MOST_RULES: Final = 200
_LONGEST_MELEE: Final = 4
_RELAY: Final = re.compile(r"arc relay ?[(\[]([0-9]{1,2})[)\]]")


def kind_of(selection: Element) -> str:
    """Empty for what is no model."""
    kinds = [_kind(profile) for profile in _model_profiles(selection)]
    return "" if not kinds else "attachment" if "attachment" in labels_of(selection) else kinds[0]


def own_profiles(selection: Element) -> list[Element]:
    """Its model profiles, without those of what it holds."""
    return list(filter(_kind, selection.findall("profiles/profile")))


def read_unit(selection: Element, copies: int, like: UnitSheet | None) -> tuple[OwnUnit, list[str]]:
    """With the values that were assumed. What a roster omits comes from the unit it is `like`."""
    place, weapons = quote(called(selection)), sum(map(is_weapon, selection.iter("profile")))
    if weapons > _MOST_WEAPONS:
        raise invalid(f"{place}.arms", "length", value=weapons, low=0, high=_MOST_WEAPONS)
    if (rules := len(_rule_names(selection))) > _MOST_RULES:
        raise invalid(f"{place}.rules", "length", value=rules, low=0, high=_MOST_RULES)
    unit = _Unit(selection, copies)
    written = unit.written(like)
    with inside(place):
        return schema.read(written, OwnUnit), list(dict.fromkeys(unit.assumed))


def _rule_names(unit: Element) -> list[str]:
    """Every special rule that the unit names anywhere, and each upgrade that says no more."""
    names = [name_of(rule) for rule in unit.iter("rule")]
    for profile in unit.iter("profile"):
        if is_weapon(profile):
            names += _listed_rules(values_of(profile))
        elif not _kind(profile):
            names.append(name_of(profile))
    for each in unit.iter("selection"):
        is_bare = not any(map(each.findall, ("rules/*", "profiles/*", "selections/*")))
        if is_bare and each.get("type") != "model":
            names.append(name_of(each))
    return list(dict.fromkeys(names))


class _Unit:
    def __init__(self, selection: Element, copies: int) -> None:
        self._selection, self._copies, self._kind = selection, copies, kind_of(selection)
        self._of_weapons: set[str] = set()
        inner = selection.findall(".//selection[@type='model']")
        self._listed_models = sum(map(number_of, inner)) // copies * (self._kind == "squad")
        self.assumed: list[str] = []

    def written(self, like: UnitSheet | None) -> JsonObject:
        kind, selection = self._kind, self._selection
        profile, *others = _model_profiles(selection)
        values = values_of(profile)
        if like is not None:
            values |= {"BASE": str(like.base), "DMG": str(like.health)}
        stats = {
            stat.lower(): self._number(values, stat, usual)
            for stat, usual in _STATS.items()
            if (stat, kind) != ("SPD", "attachment")
        }
        if values.get("STR", "-") not in ("-", ""):
            stats["str"] = self._number(values, "STR", 4)
        models = self._listed_models or (self._number(values, "NUM", 3) if kind == "squad" else 1)
        arms = self._arms(max(models, 1))
        abilities: list[str] = []
        ignored = []
        for rule in _rule_names(selection):
            if relay := _RELAY.fullmatch(rule.lower()):
                stats |= {"relay": int(relay[1]), "foc": self._number(values, "FOC", 3)}
            elif known := published_names.rule(rule):
                abilities += [known] * (known not in {*abilities, *self._of_weapons})
            elif not _LABEL.fullmatch(rule.lower()):
                ignored.append(rule)
        hero = "hero" in f"{labels_of(selection)} {profile.get('typeName', '').lower()}"
        ignored += _unread(selection, values, kind) + ["Hero"] * (hero and kind == "squad")
        ignored += dict.fromkeys(
            name_of(it) for it in others if values_of(it) != values_of(profile)
        )
        return {
            "name": called(selection),
            "kind": kind,
            "hero": hero and kind != "squad",
            "cost": self._number(values, "CST", 2),
            "base": self._number(values, "BASE", _BASES[kind]),
            "health": self._number(values, "DMG", _HEALTH[kind]),
            "models": models,
            "stats": stats,
            "abilities": abilities,
            "tags": like.tags if like else [],
            "manoeuvres": like.manoeuvres if like else [],
            "arms": arms,
            "unenforced": ignored,
        }

    def _arms(self, models: int) -> list[JsonObject]:
        """What each model carries. A roster gives totals, for however many models it lists."""
        totals: Counter[str] = Counter()
        for holder in self._selection.iter("selection"):
            is_model = holder is self._selection or holder.get("type") == "model"
            rules = [] if is_model else list(map(name_of, holder.findall("rules/rule")))
            custom = "" if is_model else name_of(holder, "customName")
            for profile in filter(is_weapon, holder.findall("profiles/profile")):
                bearers = models if holder is self._selection else 1
                totals[json.dumps(self._weapon(profile, custom, rules))] += (
                    number_of(holder) * bearers
                )
        arms = []
        for written, total in (+totals).items():
            weapon = json.loads(written)
            each, spare = divmod(total, models * self._copies)
            if spare and not self._listed_models:
                each, spare = divmod(total, self._copies)
            if spare:
                each = max(each, 1)
                self.assumed.append(f"{weapon['name']} ×{each}")
            arms += [weapon] * each
        return arms

    def _weapon(self, profile: Element, custom: str, shared_rules: list[str]) -> JsonObject:
        values, name = values_of(profile), custom or name_of(profile)
        rules = {*shared_rules, *_listed_rules(values), *map(name_of, profile.iter("rule"))}
        labels = {*map(str.lower, rules), *values.get("DMG", "").lower().split()}
        # Older catalogues have a TYP, and today's a rule.
        said = values.get("TYP", "").lower() or " ".join(labels & {"melee", "ranged"})
        melee = "melee" in said
        reach = self._number(values, "RNG", 1 if melee else 10, name)
        if melee == ("range" in said):
            melee = reach <= _LONGEST_MELEE
            self.assumed.append(f"{name} TYP {'Melee' if melee else 'Ranged'}")
        abilities = sorted(set(filter(None, map(published_names.rule, rules))))
        self._of_weapons.update(abilities)
        return {
            "name": name,
            "melee": melee,
            "range": reach,
            "pow": 0 if values.get("POW") == "-" else self._number(values, "POW", 3, name),
            "damage": [it for it in get_args(Damage) if it in labels and it != "blast"],
            "abilities": abilities,
        }

    def _number(self, values: dict[str, str], key: str, usual: int, weapon: str = "") -> int:
        found = re.fullmatch(r'\+?([0-9]{1,3})(?:\.0+)? ?(?:"|″|′′|mm)?', values.get(key, ""))
        if found is None:
            self.assumed.append(f"{weapon} {key} {usual}".strip())
        return usual if found is None else int(found[1])


def _kind(profile: Element) -> str:
    written = profile.get("typeName", "").lower()
    return "" if "weapon" in written else next((kind for kind in _KINDS if kind in written), "")


def _model_profiles(selection: Element) -> list[Element]:
    return list(filter(_kind, selection.iter("profile")))


def _listed_rules(values: dict[str, str]) -> list[str]:
    listed = [rule.strip()[:LONGEST_NAME] for rule in values.get("RULES", "").split(",")]
    return [rule for rule in listed if rule not in ("", "-")]


def _unread(unit: Element, values: dict[str, str], kind: str) -> list[str]:
    """The characteristics of a unit and its weapons for which the rules have no use."""
    has_its_number = kind == "squad" or values.get("NUM", "1") in ("1", "-", "")
    read = {*_STATS, "STR", "FOC", "DMG", "CST", "BASE", *["NUM"] * has_its_number}
    found = [f"{key} {value}" for key, value in values.items() if key not in read]
    for weapon in filter(is_weapon, unit.iter("profile")):
        unread = {key: value for key, value in values_of(weapon).items() if key not in _WEAPON_KEYS}
        found += [f"{name_of(weapon)}: {key} {value}" for key, value in unread.items()]
    return list(dict.fromkeys(text[:LONGEST_NAME] for text in found))
