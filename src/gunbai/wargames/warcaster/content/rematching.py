"""Matches the own profiles of a force, such as one imported long ago, to published units."""

from typing import Final

from gunbai.wargames.warcaster.content import legality, published_names
from gunbai.wargames.warcaster.content.built_in import CONTENT, OwnForce, OwnUnit
from gunbai.wargames.warcaster.content.matching import Fitter, Imported, Muster, Part

# Our own rules that an own profile may have in place of published ones.
_STAND_INS: Final = {"unseen": "stealth", "winged": "flight", "sure_footed": "pathfinder"}


def rematch(force: OwnForce) -> Imported | None:
    """None if no own profile of it has a published name."""
    matched = [None if entry.own is None else _fitter(entry.own) for entry in force.units]
    if not any(matched):
        return None
    muster = Muster()
    for entry, fitter in zip(force.units, matched, strict=True):
        muster.enlist(entry if fitter is None else fitter.entry())
        muster.notes += fitter.notes if fitter else []
    muster.mantlets += ["mantlet"] * force.mantlets
    allowed = {
        it for name in published_names.factions() for it in legality.open_cyphers(name, CONTENT)
    }
    for name in force.rack:
        if known := published_names.cypher(name) if name in force.cyphers else None:
            muster.rack.append(known)
        elif name in force.cyphers:
            muster.rack.append(name)
            muster.cyphers[name] = force.cyphers[name]
        elif name in allowed:
            muster.rack.append(name)
    return muster.finish(force.name, force.faction) if muster.units else None


def _fitter(own: OwnUnit) -> Fitter | None:
    unit = published_names.unit(own.name)
    if unit is None:
        return None
    fitter = Fitter(unit, [Part([arm.name], pow=arm.pow) for arm in own.arms])
    named = map(published_names.rule, [*own.unenforced, *own.rules])
    fitter.infer([*filter(None, named), *(_STAND_INS.get(it, it) for it in own.abilities)])
    return None if fitter.unknown and fitter.has_choices() else fitter
