"""What a sheet comes to, once its shorthands are spelt out. Rules and text both start from here."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Final

from gunbai.engine.schema import look_up
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    Clause,
    CypherSheet,
    Need,
    WeaponSheet,
)

Abilities = Mapping[str, AbilitySheet]
_TARGETS: Final = {"geometric": ["squad"], "overdrive": ["warjack"]}
_OF_AN_ATTACK: Final[set[Need]] = {
    "weapon", "melee", "ranged", "fury", "first_shot", "unchained", "aimed",
}  # fmt: skip


def included(names: Iterable[str], abilities: Abilities) -> dict[str, AbilitySheet]:
    """These abilities and all that they include, each once."""
    found: dict[str, AbilitySheet] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop(0)) not in found:
            found[name] = look_up(abilities, name, "content.abilities")
            waiting += found[name].includes
    return found


def of_ability(sheet: AbilitySheet) -> list[Clause]:
    """Without a first clause that only stands there to include others."""
    is_idle = sheet.when in ("always", "charged") and not sheet.boosts
    return [spelt_out(clause) for clause in [sheet][is_idle:] + sheet.also]


def spelt_out(clause: Clause) -> Clause:
    if clause.when == "charged":
        return replace(clause, when="always", needs=["charged", *clause.needs])
    return replace(clause, when="action", cost="spike") if clause.when == "spike" else clause


def of_weapon(sheet: WeaponSheet) -> list[Clause]:
    hit = Clause(when="hitting", to="other")
    shove = replace(hit, deed="slam" if sheet.push > 0 else "pull", amount=abs(sheet.push))
    possible = [
        (sheet.blast, Clause(boosts={"blast": 1})),
        (sheet.spray, Clause(boosts={"spray": 1})),
        (sheet.inflicts, replace(hit, deed="afflict", inflicts=sheet.inflicts)),
        (sheet.drain, replace(hit, deed="drain", against=["unit"])),
        (sheet.push, replace(shove, against=["no_larger"])),
    ]
    return [clause for is_had, clause in possible if is_had]


def is_situational(clause: Clause) -> bool:
    asks = clause.against or clause.damage or clause.wielding
    return bool(asks or _OF_AN_ATTACK.intersection(clause.needs))


def target_of(sheet: CypherSheet) -> list[str]:
    return sheet.target or _TARGETS.get(sheet.school, ["unit"])
