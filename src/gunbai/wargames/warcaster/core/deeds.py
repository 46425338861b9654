"""Doing what a rule says. A deed that leaves something to decide puts that on the stack."""

from gunbai.wargames.warcaster.core import (
    arcana,
    arrivals,
    eligibility,
    forced,
    harm,
    piles,
    rolling,
    striking,
    triggers,
)
from gunbai.wargames.warcaster.core.board import who, whose
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, UNUSED, Attack, Model, Stage, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Measure, Rule, Targets, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision, Task, as_task


def pay(field: Field, cause: Cause) -> None:
    rule, bearer = cause.rule, field.models[cause.bearer]
    if rule.cost == Cost.SPIKE:
        harm.spike(field, bearer, rule.id)
        return
    if rule.deed == Deed.REROLL:
        field.say_of("rerolled", bearer)
    else:
        field.say_of_rule("used" if rule.when < When.TURN_START else "triggered", bearer, rule)
    if rule.cost == Cost.EXPIRE:
        unit = field.units[bearer.unit]
        field.set_boons(unit, [boon for boon in unit.boons if rule not in boon.lends])


def use(field: Field, cause: Cause, passed: list[int] | None = None) -> None:
    """Whatever its spike sets off comes before the rule's own effect."""
    field.owe(Decision.STEP, field.models[cause.bearer].seat, NONE, 0, cause, passed)
    pay(field, cause)


def take_step(field: Field, task: Task) -> None:
    """A step's subject is that of the step before it, if there was one."""
    cause, rule = task.cause, task.cause.rule
    is_attack = rule.deed in (Deed.ATTACK, Deed.CHANNEL)
    if field.attack is not None and is_attack and not _is_declared_now(rule):
        # One attack is never made in the middle of another.
        triggers.defer(field, task)
        return
    found = eligibility.subjects(field, cause, task.subject)
    if rule.to == Whom.ONE and (len(found) > 1 or (found and is_declinable(rule))):
        field.owe(Decision.PICK, task.seat, cause.bearer, 0, cause, task.models)
        return
    if not found and rule.to != Whom.ONE:
        _queue_rest(field, cause, task.seat, cause.bearer if task.subject == NONE else task.subject)
    for place, model in enumerate(found[::-1] if is_choice(rule) else found):
        if place == 0 or not rule.is_whole or rule.to == Whom.ALL:
            _queue_rest(field, cause, task.seat, model.index)
        if eligibility.can_be_done(field, cause, model):
            _do(field, cause, task.seat, model, task.models)


def apply_to(field: Field, task: Task, model: Model) -> None:
    """Once it has been picked."""
    _queue_rest(field, task.cause, task.seat, model.index)
    _do(field, task.cause, task.seat, model, task.models)


def is_choice(rule: Rule) -> bool:
    """Whether the deed is itself a decision, which can be declined."""
    deed = rule.deed
    return (
        Deed.FILL <= deed <= Deed.REPOSITION
        or Deed.REPLACE <= deed <= Deed.GATE
        or deed >= Deed.ROB
    )


def is_declinable(rule: Rule) -> bool:
    """Whether to pick nobody is how the rule is passed up."""
    return rule.may and rule.cost == Cost.FREE and not is_choice(rule)


def _is_declared_now(rule: Rule) -> bool:
    """Further attacks that are counted as one is declared, and made once it is over."""
    return rule.when == When.ATTACKING and rule.deed == Deed.ATTACK


def _queue_rest(field: Field, cause: Cause, seat: int, subject: int) -> None:
    for step in reversed(cause.rule.then):
        field.owe(Decision.STEP, seat, subject, 0, cause.with_rule(step))


def _do(field: Field, cause: Cause, seat: int, model: Model, passed: list[int] | None) -> None:
    deed, attack = cause.rule.deed, field.attack
    if is_choice(cause.rule):
        _ask(field, cause, seat, model, passed)
    elif deed <= Deed.RECALL:
        _change_unit(field, cause, field.units[model.unit])
    elif deed in (Deed.SLAM, Deed.PULL):
        _shove(field, cause, model)
    elif deed < Deed.REROLL:
        _change_model(field, cause, model)
    elif deed >= Deed.COUNTER:
        _change_cards(field, cause, seat)
    elif attack is not None:
        _change_attack(field, cause, model, attack)


def _amount(field: Field, cause: Cause, model: Model) -> int:
    rule, bearer = cause.rule, field.models[cause.bearer]
    if rule.measure == Measure.FIXED:
        return rule.amount
    if rule.measure == Measure.SPD:
        return field.stat(model, Stat.SPD)
    count = field.stat(bearer, Stat.STR) if rule.measure == Measure.STR_DICE else rule.amount
    power = count if rule.measure == Measure.POWER_DICE else 0
    strikes = rolling.roll(field, "rule-roll", bearer, count - power, power).strikes
    if field.narrating:
        field.say("rolled", {**who("actor", bearer), "amount": strikes}, chance=True)
    return strikes


def _ask(field: Field, cause: Cause, seat: int, model: Model, passed: list[int] | None) -> None:
    rule, deed, index = cause.rule, cause.rule.deed, model.index
    amount = _amount(field, cause, model)
    if deed == Deed.SHIFT:
        field.owe(Decision.SHIFT, seat, index, amount, cause)
    elif deed == Deed.REPOSITION:
        field.owe(
            Decision.REPOSITION,
            seat,
            index,
            amount,
            cause,
            eligibility.targets(field, cause, passed),
        )
    elif deed == Deed.REVIVE:
        field.owe(Decision.REVIVE, seat, index, max(1, amount), cause)
    elif deed == Deed.ATTACK:
        targets = eligibility.targets(field, cause, passed)
        count = len(targets or []) if rule.targets == Targets.PASSED else amount
        is_single = rule.measure == Measure.FIXED and count == 0
        task = Task(Decision.ATTACK, seat, index, 1 if is_single else count, None, cause, targets)
        if _is_declared_now(rule):
            triggers.defer_to_last(field, task)
        else:
            field.pending = task.on(field.pending)
    elif deed == Deed.GATE:
        field.owe(Decision.GATE, seat, index, max(1, amount), cause)
    elif deed == Deed.REPLACE:
        field.owe(Decision.REPLACE, seat, index, 0, cause)
    elif deed <= Deed.REALIGN:
        way = 1 if deed == Deed.FILL else -1 if deed == Deed.VENT else 0
        field.owe(Decision.ARC, seat, index, way, cause)
    else:
        if deed == Deed.ROB:
            piles.show_hand(field, 1 - seat)
        field.owe(Decision.CARD, seat, index, 0, cause)


def _change_unit(field: Field, cause: Cause, unit: Unit) -> None:
    deed = cause.rule.deed
    if deed == Deed.BOOST:
        field.set_boons(unit, [*unit.boons, cause.rule])
    elif deed in (Deed.READY, Deed.STUN):
        unit.token = deed == Deed.STUN
        field.say_of_unit("stunned" if unit.token else "readied", unit)
    elif deed == Deed.CHARGE:
        arcana.charge(field, unit)
    elif deed == Deed.DRAIN:
        field.say_of_unit("drained", unit)
        harm.release_arc(field, unit, 1)
    elif deed == Deed.DISPEL:
        _threaten_cyphers(field, unit)
    else:
        harm.recall(field, unit)


def _threaten_cyphers(field: Field, unit: Unit) -> None:
    """Each ends by itself, so that a rule which keeps one does not keep the rest."""
    index = field.foremost(unit).index
    cyphers = {boon.id: boon for boon in unit.boons if boon.is_cypher and not boon.is_hostile}
    for cypher in cyphers.values():
        field.owe(Decision.DISPEL, unit.seat, index, 0, Cause(cypher, index, index))
        triggers.fire_for(field, When.EXPIRING, unit.index)


def dispel(field: Field, unit: Unit, cypher: Rule) -> None:
    if field.narrating:
        field.say("dispelled", {**whose("actor", unit), "effect": cypher.id})
    field.set_boons(unit, [it for it in unit.boons if not (it.is_cypher and it.id == cypher.id)])


def _change_model(field: Field, cause: Cause, model: Model) -> None:
    rule, deed = cause.rule, cause.rule.deed
    amount = _amount(field, cause, model)
    if deed == Deed.REPAIR:
        field.say_of("repaired", model, min(model.damage, amount))
        model.damage = max(0, model.damage - amount)
    elif deed == Deed.CLEANSE:
        harm.cure(field, model, ~Condition.TUNE_UP)
    elif deed in (Deed.AFFLICT, Deed.TUNE_UP):
        harm.afflict(field, model, rule.inflicts if deed == Deed.AFFLICT else Condition.TUNE_UP)
    elif deed == Deed.WOUND:
        field.say_of("wounded", model, amount)
        harm.wound(field, model, amount)
    elif deed == Deed.DAMAGE:
        harm.roll_damage(
            field, model, 0 if rule.weapon is None else rule.weapon.power, 0, rule.weapon
        )
    elif deed == Deed.DESTROY:
        harm.destroy(field, model)
    elif deed == Deed.REARM:
        model.used = UNUSED
    else:
        heir = arrivals.successor(field, model.seat, rule.unit)
        if heir is not None and arrivals.take_place(field, heir, model) and amount > 0:
            field.owe(Decision.ARC, model.seat, heir.index, 1, cause)


def _shove(field: Field, cause: Cause, model: Model) -> None:
    """A slam in the middle of an attack adds to its damage roll; any other brings its own."""
    rule, bearer, attack = cause.rule, field.models[cause.bearer], field.attack
    length = _amount(field, cause, model) * INCH
    if rule.deed == Deed.PULL:
        length = forced.pull_length(bearer.body, model.body, length)
    if length == 0:
        return
    weapon = None if attack is None else attack.weapon
    if weapon is None and 0 <= cause.item < len(bearer.profile.weapons):
        weapon = bearer.profile.weapons[cause.item]
    power = 0 if weapon is None else weapon.power
    if rule.measure == Measure.STR_DICE:
        power = field.stat(bearer, Stat.STR)
    push = forced.Push(field, bearer.body, model, length)
    push.carry_out(field, power)
    if attack is not None and attack.target == model.index:
        attack.impact = max(attack.impact, int(push.collides))
    elif rule.deed == Deed.SLAM:
        harm.roll_damage(field, model, power, int(push.collides), weapon)


def _change_attack(field: Field, cause: Cause, model: Model, attack: Attack) -> None:
    deed = cause.rule.deed
    if deed == Deed.REROLL:
        striking.reroll(field, attack, cause.rule.when)
    elif deed == Deed.INTERCEPT:
        striking.redirect(field, attack, model)
    elif deed == Deed.EVADE:
        # Only its neighbours are left to suffer, from a blast.
        attack.stage = Stage.SPLASH
    else:
        task = field.task()
        while task is not None and task.kind != Decision.STRIKE:
            if task.kind == Decision.OFFER and task.cause.rule.inflicts & cause.rule.inflicts:
                triggers.cancel(field, task)
                return
            task = as_task(task.below)


def _change_cards(field: Field, cause: Cause, seat: int) -> None:
    deed = cause.rule.deed
    if deed == Deed.COUNTER:
        task = triggers.find(field, [Decision.CAST, Decision.DISPEL])
        if task is not None:
            triggers.cancel(field, task)
    elif deed == Deed.REGAIN:
        piles.retrieve(field, seat, cause.item)
    elif deed == Deed.DRAW:
        piles.draw(field, seat, max(1, cause.rule.amount))
    else:
        piles.show_hand(field, 1 - seat)
