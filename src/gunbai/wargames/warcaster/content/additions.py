"""Where a pack's new units and weapons go, when the pack itself gives them no place."""

from dataclasses import replace

from gunbai.wargames.warcaster.content.built_in import CONTENT, Content, UnitSheet


def placed(content: Content) -> Content:
    """Such a unit is a wild card, an attachment joins any squad, and a weapon fits anywhere."""
    new = {
        name: unit
        for name, unit in content.units.items()
        if name not in CONTENT.units and unit.kind not in ("gate", "mantlet")
    }
    weapons = _spare_weapons(content)
    if not new and not weapons:
        return content
    listed = {name for faction in content.factions.values() for name in faction.units}
    joined = {name for unit in content.units.values() for name in unit.attachments}
    attachments = [it for it in new if new[it].kind == "attachment" and it not in joined]
    factions = {}
    for key, faction in content.factions.items():
        recruits = [
            name
            for name, unit in new.items()
            if key in unit.factions or not (unit.factions or name in listed)
        ]
        units = list(dict.fromkeys([*faction.units, *recruits]))
        factions[key] = replace(faction, units=units, armoury=[*faction.armoury, *weapons])
    fitted = {name: _taking(unit, weapons, attachments) for name, unit in content.units.items()}
    return replace(content, units=fitted, factions=factions)


def _spare_weapons(content: Content) -> list[str]:
    lists = [faction.armoury for faction in content.factions.values()]
    lists += [weapon.also for weapon in content.weapons.values()]
    for unit in content.units.values():
        lists += [unit.weapons, *(mount.weapons for mount in unit.mounts.values())]
    taken = set(CONTENT.weapons).union(*lists)
    return [name for name in content.weapons if name not in taken]


def _taking(unit: UnitSheet, weapons: list[str], attachments: list[str]) -> UnitSheet:
    mounts = {at: replace(it, weapons=[*it.weapons, *weapons]) for at, it in unit.mounts.items()}
    # A squad that names no attachment takes any already.
    return replace(
        unit, mounts=mounts, attachments=unit.attachments and unit.attachments + attachments
    )
