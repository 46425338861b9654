"""The stats that differ from a model's card just now, and what makes each differ."""

from collections import defaultdict

from gunbai.tabletop import stats
from gunbai.wargames.warcaster.core import passives
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import CONDITIONS, STATS, Stat
from gunbai.wargames.warcaster.core.rules import Rule

_ON_A_CARD = (Stat.SPD, Stat.STR, Stat.MAT, Stat.RAT, Stat.DEF, Stat.ARM, Stat.FOC, Stat.RELAY)
# By source.
_Amounts = defaultdict[str, int]


def changed(battle: Battle) -> dict[str, dict[str, stats.Stat]]:
    """By model and stat. The battle is altered to ask about it, and put back."""
    models = [model for model in battle.models if model.present]
    auras = [(rule, model) for model in models for rule in _auras(battle, model)]
    radiated = {stat for rule, _ in auras for stat in _ON_A_CARD if rule.boosts[stat]}
    found: dict[str, dict[str, stats.Stat]] = {}
    for model in models:
        for stat in _ON_A_CARD:
            amounts = _own(battle, model, stat)
            if model.conditions:
                _add_conditions(amounts, battle, model, stat)
            if stat in radiated:
                _add_auras(amounts, battle, model, stat, auras)
            if any(amounts.values()):
                now = battle.stat(model, stat)
                found.setdefault(model.label, {})[STATS[stat]] = stats.stat(now, amounts)
    return found


def _auras(battle: Battle, model: Model) -> list[Rule]:
    return [*model.profile.auras, *filter(passives.is_aura, battle.units[model.unit].lent)]


def _own(battle: Battle, model: Model, stat: int) -> _Amounts:
    unit = battle.units[model.unit]
    # An attachment keeps pace with its squad.
    profile = unit.profile if stat == Stat.SPD else model.profile
    amounts: _Amounts = defaultdict(int)
    if profile is not model.profile:
        amounts["squad"] = profile.stats[stat] - model.profile.stats[stat]
    if unit.arc:
        amounts["charged"] = profile.charged[stat]
    for boon in unit.boons:
        amounts[boon.id] += boon.boosts[stat]
    for rule in [*model.profile.by_stat[stat], *unit.lent]:
        amounts[rule.id] += passives.share(battle, [rule], model, stat, unit.arc, None, None)
    return amounts


def _add_conditions(amounts: _Amounts, battle: Battle, model: Model, stat: int) -> None:
    had, now = model.conditions, battle.stat(model, stat)
    for bit, name in enumerate(CONDITIONS):
        if had >> bit & 1:
            model.conditions = had & ~(1 << bit)
            amounts[name] += now - battle.stat(model, stat)
    model.conditions = had


def _add_auras(
    amounts: _Amounts, battle: Battle, model: Model, stat: int, auras: list[tuple[Rule, Model]]
) -> None:
    """What would be lost without all of an aura's bearers, since two of one name do not add up."""
    for name in dict.fromkeys(rule.id for rule, _ in auras if rule.boosts[stat]):
        now, bearers = battle.stat(model, stat), [it for rule, it in auras if rule.id == name]
        for bearer in bearers:
            bearer.present = False
        amounts[name] += now - battle.stat(model, stat)
        for bearer in bearers:
            bearer.present = True
