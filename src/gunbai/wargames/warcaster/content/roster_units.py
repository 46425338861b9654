"""A unit from a roster's selection: its numbers, weapons and special rules."""

import json
import re
from collections import Counter
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.message import say
from gunbai.wargames.warcaster.content.built_in import OwnUnit, own_id
from gunbai.wargames.warcaster.content.roster_parts import (
    PUBLISHED,
    Notes,
    bare,
    called,
    clean,
    key_of,
    labels_of,
    name_of,
    number_of,
)
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME

_KINDS: Final = ("attachment", "mantlet", "squad", "solo", "warjack", "vehicle")
_BASES: Final = {"squad": 30, "solo": 30, "attachment": 30, "warjack": 50, "vehicle": 80}
_HEALTH: Final = {"squad": 1, "solo": 2, "attachment": 1, "warjack": 3, "vehicle": 3}
_STATS: Final = {"SPD": 6, "MAT": 3, "RAT": 3, "DEF": 3, "ARM": 3}
# A weapon's DMG is its type of damage, which matters only to special rules.
_WEAPON_KEYS: Final = ("TYP", "RNG", "POW", "RULES", "DMG")
_WEAPON_WORDS: Final = {"melee", "ranged", *PUBLISHED.weapon_rules}
_MOST_WEAPONS: Final = 100
_LONGEST_MELEE: Final = 4
_RELAY: Final = re.compile(r"arc relay ?[(\[]([0-9]{1,2})[)\]]")


def kind_of(selection: Element) -> str:
    """Empty for what is no model."""
    kinds = [_kind(profile) for profile in _model_profiles(selection)]
    return "" if not kinds else "attachment" if "attachment" in labels_of(selection) else kinds[0]


def detach_attachments(unit: Element) -> list[Element]:
    """Takes out those listed inside a squad, since they join one only as it deploys."""
    found = []
    for group in unit.findall("selections"):
        for selection in list(group):
            has_profile = any(map(_kind, selection.findall("profiles/profile")))
            if has_profile and kind_of(selection) == "attachment":
                group.remove(selection)
                found.append(selection)
    return found


def rule_names(unit: Element) -> list[str]:
    """Every special rule that the unit names anywhere, and each upgrade that says no more."""
    names = [name_of(rule) for rule in unit.iter("rule")]
    for profile in unit.iter("profile"):
        if _is_weapon(profile):
            names += _listed_rules(_values(profile))
        elif not _kind(profile):
            names.append(name_of(profile))
    for each in unit.iter("selection"):
        is_bare = not any(map(each.findall, ("rules/*", "profiles/*", "selections/*")))
        if is_bare and each.get("type") != "model":
            names.append(name_of(each))
    return list(dict.fromkeys(names))


def read_units(selection: Element, notes: Notes) -> list[OwnUnit]:
    """As many as it selects."""
    if not (copies := number_of(selection)):
        return []
    place, weapons = quote(called(selection)), sum(map(_is_weapon, selection.iter("profile")))
    if weapons > _MOST_WEAPONS:
        raise invalid(f"{place}.arms", "length", value=weapons, low=0, high=_MOST_WEAPONS)
    written = _Unit(selection, copies, notes).written()
    with inside(place):
        return [schema.read(written, OwnUnit)] * copies


class _Unit:
    def __init__(self, selection: Element, copies: int, notes: Notes) -> None:
        self._selection, self._copies, self._notes = selection, copies, notes
        self._assume = notes.assumed.append
        self._name, self._kind = called(selection), kind_of(selection)
        self._enforced = {*PUBLISHED.labels, *PUBLISHED.model_rules}
        inner = selection.findall(".//selection[@type='model']")
        self._listed_models = sum(map(number_of, inner)) // copies * (self._kind == "squad")

    def written(self) -> JsonObject:
        name, kind, selection = self._name, self._kind, self._selection
        profile, *others = _model_profiles(selection)
        values = _values(profile)
        further = dict.fromkeys(name_of(other) for other in others if _values(other) != values)
        self._notes.unenforced += [say("import-profile", unit=name, name=it) for it in further]
        stats = {
            stat.lower(): self._number(name, values, stat, usual)
            for stat, usual in _STATS.items()
            if (stat, kind) != ("SPD", "attachment")
        }
        if kind == "attachment":
            self._assume(say("import-squad-speed", unit=name))
        models = self._listed_models or (
            self._number(name, values, "NUM", 3) if kind == "squad" else 1
        )
        arms, rules = self._arms(max(models, 1)), rule_names(selection)
        for rule in map(key_of, rules):
            if relay := _RELAY.fullmatch(rule):
                stats |= {"relay": int(relay[1]), "foc": self._number(name, values, "FOC", 3)}
                self._enforced.add(rule)
        hero = "hero" in f"{labels_of(selection)} {profile.get('typeName', '').lower()}"
        ignored = [rule for rule in rules if key_of(rule) not in self._enforced]
        ignored += _unread(selection, values, kind) + ["Hero"] * (hero and kind == "squad")
        self._notes.unenforced += [say("import-rule", unit=name, name=rule) for rule in ignored]
        return {
            "name": name,
            "kind": kind,
            "hero": hero and kind != "squad",
            "cost": self._number(name, values, "CST", 2),
            "base": self._number(name, values, "BASE", _BASES[kind]),
            "health": self._number(name, values, "DMG", _HEALTH[kind]),
            "models": models,
            "stats": stats,
            "rules": {
                own_id(bare(rule)): schema.write(PUBLISHED.model_rules[key])
                for key, rule in {key_of(rule): rule for rule in rules}.items()
                if key in PUBLISHED.model_rules
            },
            "arms": arms,
            "unenforced": ignored,
        }

    def _arms(self, models: int) -> list[JsonObject]:
        """What each model carries. A roster gives totals, for however many models it lists."""
        totals: Counter[str] = Counter()
        for holder in self._selection.iter("selection"):
            is_model = holder is self._selection or holder.get("type") == "model"
            named = () if is_model else holder.findall("rules/rule")
            rules = {key_of(name_of(rule)) for rule in named} & _WEAPON_WORDS
            custom = "" if is_model else name_of(holder, "customName")
            for profile in filter(_is_weapon, holder.findall("profiles/profile")):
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
                self._assume(
                    say("import-carried", unit=self._name, name=weapon["name"], count=each)
                )
            arms += [weapon] * each
        return arms

    def _weapon(self, profile: Element, custom: str, shared_rules: set[str]) -> JsonObject:
        values, name = _values(profile), custom or name_of(profile)
        named = [*_listed_rules(values), *map(name_of, profile.iter("rule"))]
        rules, owner = {*shared_rules, *map(key_of, named)}, f"{self._name}: {name}"
        # Older catalogues have a TYP, and today's a rule.
        said = values.get("TYP", "").lower() or " ".join(rules & {"melee", "ranged"})
        melee = "melee" in said
        reach = self._number(owner, values, "RNG", 1 if melee else 10)
        if melee == ("range" in said):
            melee = reach <= _LONGEST_MELEE
            self._assume(say("import-type", unit=owner, type="melee" if melee else "ranged"))
        elif melee and reach > _LONGEST_MELEE:
            self._assume(say("import-long-melee", unit=owner, range=reach))
        power = self._number(owner, values, "POW", 0 if values.get("POW") == "-" else 3)
        weapon: JsonObject = {"name": name, "melee": melee, "range": reach, "pow": power}
        for rule in sorted(rules & PUBLISHED.weapon_rules.keys()):
            traits = PUBLISHED.weapon_rules[rule]
            inflicts = [*weapon.get("inflicts", ()), *traits.get("inflicts", ())]
            weapon |= {**traits, "inflicts": inflicts}
            self._enforced.add(rule)
        return weapon

    def _number(self, owner: str, values: dict[str, str], key: str, usual: int) -> int:
        found = re.fullmatch(r'\+?([0-9]{1,3})(?:\.0+)? ?(?:"|″|′′|mm)?', values.get(key, ""))
        if found is not None:
            return int(found[1])
        written = quote(values.get(key, "")) or "none"
        self._assume(say("import-assumed", unit=owner, key=key, value=usual, written=written))
        return usual


def _kind(profile: Element) -> str:
    written = profile.get("typeName", "").lower()
    return "" if "weapon" in written else next((kind for kind in _KINDS if kind in written), "")


def _model_profiles(selection: Element) -> list[Element]:
    return list(filter(_kind, selection.iter("profile")))


def _is_weapon(profile: Element) -> bool:
    return "weapon" in profile.get("typeName", "").lower()


def _values(profile: Element) -> dict[str, str]:
    return {name_of(it).upper(): clean(it.text or "") for it in profile.iter("characteristic")}


def _listed_rules(values: dict[str, str]) -> list[str]:
    listed = [rule.strip()[:LONGEST_NAME] for rule in values.get("RULES", "").split(",")]
    return [rule for rule in listed if rule not in ("", "-")]


def _unread(unit: Element, values: dict[str, str], kind: str) -> list[str]:
    """The characteristics of a unit and its weapons for which the rules have no use."""
    has_its_number = kind == "squad" or values.get("NUM", "1") in ("1", "-", "")
    read = {*_STATS, "FOC", "DMG", "CST", "BASE", *["NUM"] * has_its_number}
    found = [f"{key} {value}" for key, value in values.items() if key not in read]
    for weapon in filter(_is_weapon, unit.iter("profile")):
        unread = {key: value for key, value in _values(weapon).items() if key not in _WEAPON_KEYS}
        found += [f"{name_of(weapon)}: {key} {value}" for key, value in unread.items()]
    return list(dict.fromkeys(text[:LONGEST_NAME] for text in found))
