"""What a model may choose to do in its activation: spikes, special actions and manoeuvres."""

from gunbai.wargames.warcaster.core import attacks, deeds, eligibility
from gunbai.wargames.warcaster.core.board import Mark
from gunbai.wargames.warcaster.core.conditions import holds
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault, Verb
from gunbai.wargames.warcaster.core.pieces import SPECIAL_SLOT, Model
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.rules import Cost, Rule, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause


def verb_for(rule: Rule) -> int:
    return Verb.SPIKE if rule.cost == Cost.SPIKE else Verb.USE


def cause_of(model: Model, rule: Rule) -> Cause:
    return Cause(rule, model.index, model.index, item=rule.slot)


def fault(field: Field, model: Model, rule: Rule) -> Fault | None:
    if not model.present or model.unit != field.active:
        return Fault("activation", "not-active")
    arc = field.units[model.unit].arc
    if rule.cost == Cost.SPIKE and arc == 0:
        return Fault("spikes", "no-arc")
    if field.spiked.count(rule.id) >= rule.uses:
        return Fault("spikes", "already-spiked")
    if rule.when == When.MANOEUVRE and not _may_manoeuvre(field, model):
        return Fault("manoeuvres", "no-manoeuvre")
    if rule.cost == Cost.SPECIAL and model.used:
        return Fault("attack", "already-attacked")
    if rule.cost in (Cost.SPECIAL, Cost.ATTACK):
        found = attacks.timing_fault(field, model)
        if found is not None or field.stat(model, Stat.DISARMED) > 0:
            return found or Fault("abilities", "disarmed")
    if not holds(field, rule, model, arc, None, None):
        return Fault("abilities", "not-now")
    is_aimless = rule.to != Whom.UNIT and not eligibility.subjects(field, cause_of(model, rule))
    return Fault("abilities", "nobody-to-choose") if is_aimless else None


def take(field: Field, model: Model, rule: Rule) -> None:
    field.spiked = [*field.spiked, rule.id]
    if rule.cost in (Cost.SPECIAL, Cost.ATTACK):
        field.marks |= Mark.ATTACKED
    if rule.cost == Cost.SPECIAL:
        model.used = [SPECIAL_SLOT]
    deeds.use(field, cause_of(model, rule))


def _may_manoeuvre(field: Field, model: Model) -> bool:
    """One before anything else is done; any further ones that a rule allows, at any time."""
    played = [
        it for it in model.profile.actions if it.when == When.MANOEUVRE and it.id in field.spiked
    ]
    more = field.stat(model, Stat.MANOEUVRES)
    return len(played) < more + int(len(played) > 0 or not field.has(Mark.MOVED | Mark.ATTACKED))
