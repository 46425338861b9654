"""Whether an ability, weapon or cypher that someone has written can be played."""

from gunbai.engine import schema
from gunbai.engine.errors import inside, invalid
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.built_in import Content
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    Clause,
    CypherSheet,
    Steps,
    WeaponSheet,
)

# The deeds that make sense at only some moments.
_MOMENTS = {
    "reroll": ("rolled_attack", "rolled_defence", "rolled_damage"),
    "intercept": ("threatened",),
    "evade": ("threatened",),
    "spare": ("hitting",),
    "absorb": ("damaged",),
    "escort": ("deploying",),
    "counter": ("targeted", "expiring"),
    "regain": ("after_attacking",),
}


def check(sheet: WeaponSheet | AbilitySheet | CypherSheet, content: Content) -> None:
    if isinstance(sheet, WeaponSheet):
        schema.all_known(sheet.also, content.weapons, "also")
        schema.all_known(sheet.abilities, content.abilities, "abilities")
        return
    _check_steps(sheet, content)
    more = {"lends": sheet.lends}
    if isinstance(sheet, AbilitySheet):
        schema.all_known(sheet.includes, content.abilities, "includes")
        schema.all_known(sheet.modes, content.abilities, "modes")
        more["also"] = sheet.also
    for key, written in more.items():
        for number, clause in enumerate(written):
            with inside(f"{key}[{number}]"):
                _check_steps(clause, content)


def is_armed_rightly(cypher: CypherSheet) -> bool:
    """A Fury must have an attack, and another cypher may have one only to strike or damage with."""
    if cypher.school == "fury":
        return cypher.attack is not None
    return cypher.attack is None or cypher.deed in ("attack", "damage")


def _check_steps(steps: Steps, content: Content) -> None:
    when = clauses.spelt_out(steps).when if isinstance(steps, Clause) else "action"
    is_paid = isinstance(steps, Clause) and steps.cost == "spike"
    if when in ("damaged", "deploying") and when not in _MOMENTS.get(steps.deed, ()):
        raise invalid("deed", "deed-when", deed=steps.deed, when=when)
    if steps.deed == "absorb" and not is_paid:
        raise invalid("cost", "missing")
    for effect in (steps, *steps.then):
        if when not in _MOMENTS.get(effect.deed, (when,)):
            raise invalid("deed", "deed-when", deed=effect.deed, when=when)
        if effect.deed == "become":
            solos = [name for name, unit in content.units.items() if unit.kind == "solo"]
            schema.all_known([effect.unit], solos, "unit")
        if effect.attack is not None:
            with inside("attack"):
                check(effect.attack, content)
            # Else one could lead to another without end.
            for name, each in clauses.included(effect.attack.abilities, content.abilities).items():
                parts = [
                    it for part in (each, *each.also, *each.lends) for it in (part, *part.then)
                ]
                if each.modes or any(it.attack and it.attack.abilities for it in parts):
                    raise invalid("attack.abilities", "attack-in-attack", value=name)
