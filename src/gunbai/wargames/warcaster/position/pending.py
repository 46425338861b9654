"""All that is under way in a battle, to and from JSON: an activation, an attack and the stack."""

from collections.abc import Iterator

from gunbai.engine import binding, schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.schema import look_up
from gunbai.wargames.warcaster.core import flow, rerolls
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import LENT_SLOT, NONE, Attack, Model, Stage, Unit
from gunbai.wargames.warcaster.core.rules import Rule, Weapon
from gunbai.wargames.warcaster.core.tasks import FRAMES, NO_RULE, Cause, Decision, Task
from gunbai.wargames.warcaster.position import modifiers, shape
from gunbai.wargames.warcaster.position.set_up import blueprint_of

_MEASURED = (Decision.SHIFT, Decision.REPOSITION)
_OF_NO_MODEL = (
    Decision.STEP,
    Decision.STRIKE,
    Decision.FINISH,
    Decision.NEXT_PHASE,
    Decision.NEXT_TURN,
)
_OF_NO_RULE = (Decision.SHIFT, Decision.REVIVE, *_OF_NO_MODEL[1:])


def rules_near(battle: Battle, model: Model) -> Iterator[Rule]:
    """Every rule in the battle, the model's own first, since two forces may use one name."""
    yield from model.profile.rules
    for seat in (model.seat, 1 - model.seat):
        for cypher in battle.setting.racks[seat]:
            yield from cypher.effect.family()
        for unit in battle.units:
            yield from unit.profile.rules if unit.seat == seat else ()
    yield from modifiers.EFFECTS.values()
    yield from rerolls.FREE


def boons_for(battle: Battle, unit: Unit) -> dict[str, Rule]:
    """Every boon that a unit could have, by its name in a position."""
    own = [rule for index in unit.members for rule in battle.models[index].profile.rules]
    known = [*own, *rules_near(battle, battle.models[unit.members[0]])]
    return {rule.boon: rule for rule in reversed(known) if rule.boon}


def save(battle: Battle) -> JsonObject | None:
    if battle.outcome is not None or (battle.active == NONE and battle.pending is None):
        return None
    tasks = [frame for frame in battle.frames() if isinstance(frame, Task)]
    return binding.save(
        shape.Pending,
        battle,
        active=None if battle.active == NONE else battle.units[battle.active].label,
        used={model.label: sorted(model.used) for model in battle.models if model.used},
        spiked=list(battle.spiked),
        frames=[schema.write(_frame(battle, task)) for task in tasks],
        attack=None if battle.attack is None else _attack(battle, battle.attack),
        gone=_gone(battle, tasks),
        out_of_turn=battle.out_of_turn,
    )


def _gone(battle: Battle, tasks: list[Task]) -> JsonObject:
    named = {
        index
        for task in tasks
        for index in (task.subject, task.cause.bearer, task.cause.actor, task.cause.other)
    }
    if battle.attack is not None:
        named |= {battle.attack.model, battle.attack.target}
    models = (battle.models[index] for index in sorted(named - {NONE}))
    return {it.label: [it.body.x, it.body.y] for it in models if not it.present}


def _label(battle: Battle, index: int) -> str:
    return "" if index == NONE else battle.models[index].label


def _frame(battle: Battle, task: Task) -> shape.Frame:
    cause, is_measured = task.cause, task.kind in _MEASURED
    unit = "" if task.subject == NONE else battle.units[battle.models[task.subject].unit].label
    written: JsonObject = {"kind": FRAMES[task.kind], "seat": task.seat}
    return shape.Frame(
        **written,
        unit=unit,
        model=_label(battle, task.subject),
        inches=task.detail if is_measured else 0,
        count=0 if is_measured else task.detail,
        rule=cause.rule.key,
        bearer=_label(battle, cause.bearer),
        actor=_label(battle, cause.actor),
        other=_label(battle, cause.other),
        item=cause.item,
        models=None if task.models is None else [_label(battle, it) for it in task.models],
    )


def _weapons(battle: Battle, model: Model) -> dict[str, Weapon]:
    lent = reversed(list(rules_near(battle, model)))
    own = {str(place): weapon for place, weapon in enumerate(model.profile.weapons)}
    return {rule.key: rule.weapon for rule in lent if rule.weapon is not None} | own


def _attack(battle: Battle, attack: Attack) -> JsonObject:
    model = battle.models[attack.model]
    names = {id(weapon): name for name, weapon in _weapons(battle, model).items()}
    owners = [rule.key for rule in rules_near(battle, model) if rule.weapon is attack.weapon]
    return binding.save(
        shape.Attack,
        attack,
        model=model.label,
        weapon=owners[0] if owners else names[id(attack.weapon)],
        card=attack.card,
        origin=attack.origin,
        aim=_label(battle, attack.aim),
        target=_label(battle, attack.target),
        waiting=[_label(battle, index) for index in attack.waiting],
        splashed=[_label(battle, index) for index in attack.splashed],
    )


def load(battle: Battle, pending: shape.Pending) -> None:
    battle.out_of_turn = pending.out_of_turn
    for label, at in pending.gone.items():
        model = battle.models[_indices(battle, [label], "pending.gone")[0]]
        if not model.present:
            model.body = battle.setting.terrain.put(model.profile.volume, *at)
    if pending.active is not None:
        _resume_activation(battle, pending, pending.active)
    if pending.attack is not None:
        _resume_attack(battle, pending.attack)
    for frame in pending.frames:
        _owe(battle, frame)
    kinds, task = [frame.kind for frame in pending.frames], battle.task()
    is_whole = (
        kinds.count("strike") == (pending.attack is not None)
        and kinds.count("finish") <= (pending.active is not None)
        and kinds.count("next_phase") + kinds.count("next_turn") <= (pending.active is None)
        and not {"finish", "next_phase", "next_turn"} & set(kinds[1:])
    )
    is_timely = not battle.out_of_turn if task is None else battle.phase >= Phase.CHARGE
    if not (is_whole and is_timely):
        raise invalid("pending.frames", "cannot-act", value=kinds[-1] if kinds else "pending")
    if task is not None:
        # A referee may have left the decision with nothing to decide.
        flow.settle(battle)
        if battle.outcome is not None:
            raise invalid("pending.frames", "cannot-act", value=kinds[-1])


def _index(battle: Battle, label: str, place: str = "pending.frames") -> int:
    return look_up(blueprint_of(battle).model_index, label, place) if label else NONE


def _indices(battle: Battle, labels: list[str], place: str) -> list[int]:
    return [look_up(blueprint_of(battle).model_index, label, place) for label in labels]


def _resume_activation(battle: Battle, pending: shape.Pending, label: str) -> None:
    unit = battle.units[look_up(blueprint_of(battle).unit_index, label, "pending.active")]
    # One that is gone or has a token stays active until the stack has been resolved.
    is_able = (unit.present and not unit.token) or bool(pending.frames)
    is_own = unit.seat == battle.mover() and unit.profile.is_unit()
    if battle.phase != Phase.ACTIVATE or not is_able or not is_own:
        raise invalid("pending.active", "cannot-act", value=unit.label)
    battle.active, battle.spiked = unit.index, pending.spiked
    for name, slots in pending.used.items():
        model = battle.models[_indices(battle, [name], "pending.used")[0]]
        model.used = [it for it in slots if it < len(model.profile.weapons) or it >= LENT_SLOT]


def _resume_attack(battle: Battle, given: shape.Attack) -> None:
    place = "pending.attack"
    model = battle.models[_indices(battle, [given.model], place)[0]]
    weapon = look_up(_weapons(battle, model), given.weapon, f"{place}.weapon")
    attack = battle.attack = Attack(model.index, weapon, given.card, given.origin)
    binding.load(given, attack, place)
    attack.aim = _index(battle, given.aim or given.target, place)
    attack.target = _index(battle, given.target, place)
    attack.waiting = _indices(battle, given.waiting, place)
    attack.splashed = _indices(battle, given.splashed, place)
    if attack.target == NONE and attack.stage != Stage.ROLL:
        raise invalid(f"{place}.target", "missing")


def _owe(battle: Battle, frame: shape.Frame) -> None:
    kind, subject = FRAMES.index(frame.kind), _index(battle, frame.model)
    if subject == NONE and kind not in _OF_NO_MODEL:
        unit = battle.units[look_up(blueprint_of(battle).unit_index, frame.unit, "pending.frames")]
        if not unit.present or unit.seat != battle.to_act:
            raise invalid("pending.frames", "cannot-act", value=frame.unit)
        subject = battle.foremost(unit).index
    rule, bearer = NO_RULE, _index(battle, frame.bearer)
    if frame.rule or kind not in _OF_NO_RULE:
        model = battle.models[_indices(battle, [frame.bearer], "pending.frames")[0]]
        rules = {it.key: it for it in reversed(list(rules_near(battle, model)))}
        rule = look_up(rules, frame.rule, "pending.frames")
    cause = Cause(
        rule, bearer, _index(battle, frame.actor), _index(battle, frame.other), frame.item
    )
    detail = frame.inches if kind in _MEASURED else frame.count
    battle.owe(
        kind,
        battle.to_act if frame.seat is None else frame.seat,
        subject,
        detail if frame.model or kind != Decision.REVIVE else 1,
        cause,
        None if frame.models is None else _indices(battle, frame.models, "pending.frames"),
    )
