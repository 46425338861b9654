"""Finding the rules that an event sets off. Each becomes an offer on the stack."""

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body, within
from gunbai.wargames.warcaster.core.conditions import holds, selects
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.rules import NO_SLOT, Deed, Need, Rule, Weapon, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision, Task, as_task, spliced


@mypyc_attr(acyclic=True)
class Occasion:
    """Something that has befallen one of the `actors`, or all of them as a unit."""

    def __init__(self, when: int, actors: list[Model]) -> None:
        self.when = when
        self.actors = actors
        self.other: Model | None = None
        # Of a move: where it began, and the enemies that it passed over.
        self.came_from: Body | None = None
        self.passed: list[int] | None = None


def is_heeded(field: Field, when: int) -> bool:
    attack = field.attack
    is_armed = attack is not None and len(attack.weapon.rules) > 0
    return is_armed or bool(field.setting.watchers[when] or field.lenders)


def fire(field: Field, when: int, actor: Model, other: Model | None = None) -> None:
    if is_heeded(field, when):
        occasion = Occasion(when, [actor])
        occasion.other = other
        announce(field, occasion)


def fire_for(field: Field, when: int, unit: int) -> None:
    if is_heeded(field, when):
        announce(field, Occasion(when, field.living(field.units[unit])))


def fire_for_side(field: Field, when: int, seat: int) -> None:
    if is_heeded(field, when):
        announce(field, Occasion(when, field.models_of(seat)))


def announce(field: Field, occasion: Occasion) -> None:
    when, attack = occasion.when, field.attack
    found: list[Cause] = []
    if attack is not None:
        _gather(field, attack.weapon.rules, field.models[attack.model], occasion, found)
    for index in field.setting.watchers[when]:
        bearer = field.models[index]
        _gather(field, bearer.profile.by_when[when], bearer, occasion, found)
    for index in field.lenders:
        unit = field.units[index]
        for member in unit.members:
            _gather(field, unit.lent, field.models[member], occasion, found)
    # They are resolved in the order found, but one that spares must come before what it spares.
    found = [it for it in found if _spares(it)] + [it for it in found if not _spares(it)]
    for cause in reversed(found):
        seat = field.models[cause.bearer].seat
        offer = Task(Decision.OFFER, seat, cause.bearer, 0, field.pending, cause, occasion.passed)
        if when < When.AFTER_CYPHER:
            field.pending = offer
        elif not _is_waiting(field, cause):
            defer(field, offer)


def defer(field: Field, task: Task) -> None:
    """Until the attack or cypher that is being resolved is over."""
    resolving = find(field, [Decision.STRIKE, Decision.CAST])
    if resolving is None:
        field.pending = task.on(field.pending)
    else:
        field.pending = spliced(field.pending, resolving, resolving.on(task.on(resolving.below)))


def defer_to_last(field: Field, task: Task) -> None:
    """Until the attack that is being declared is over, and the rules that wait for that too."""
    last = find(field, [Decision.STRIKE])
    while last is not None:
        below = as_task(last.below)
        if below is None or not _follows_any_attack(below):
            field.pending = spliced(field.pending, last, last.on(task.on(last.below)))
            return
        last = below


def _follows_any_attack(task: Task) -> bool:
    when = task.cause.rule.when
    return task.kind == Decision.OFFER and when in (When.AFTER_ATTACKING, When.AFTER_ATTACKED)


def find(field: Field, kinds: list[int]) -> Task | None:
    """The topmost task of one of these kinds."""
    task = field.task()
    while task is not None and task.kind not in kinds:
        task = as_task(task.below)
    return task


def cancel(field: Field, task: Task) -> None:
    field.pending = spliced(field.pending, task, task.below)


def _spares(cause: Cause) -> bool:
    return cause.rule.deed == Deed.SPARE


def _gather(
    field: Field, rules: list[Rule], bearer: Model, occasion: Occasion, found: list[Cause]
) -> None:
    attack, other = field.attack, occasion.other
    weapon = None if attack is None else attack.weapon
    for rule in rules:
        if rule.when != occasion.when or not bearer.present:
            continue
        actor = _actor(field, rule, bearer, occasion)
        if actor is None or _is_friendly_fire(rule, actor, other):
            continue
        # The attack may yet strip its Arc, so whether it has none is asked afterwards.
        arc = 0 if waits_for_no_arc(rule) else field.units[bearer.unit].arc
        if holds(field, rule, bearer, arc, weapon, other):
            party = NONE if other is None else other.index
            cause = Cause(rule, bearer.index, actor.index, party, _item(field, rule, weapon))
            if not any(_repeats(field, cause, earlier) for earlier in found):
                found.append(cause)


def waits_for_no_arc(rule: Rule) -> bool:
    return rule.when >= When.AFTER_CYPHER and rule.needs & Need.UNCHARGED != 0


def _is_friendly_fire(rule: Rule, actor: Model, other: Model | None) -> bool:
    """Most rules for being hit or missed take no notice of a friend's spray."""
    is_defence = rule.when in (When.THREATENED, When.AFTER_HIT, When.AFTER_MISSED)
    return is_defence and not rule.any_side and other is not None and other.seat == actor.seat


def _item(field: Field, rule: Rule, weapon: Weapon | None) -> int:
    attack = field.attack
    if rule.slot != NO_SLOT or attack is None or weapon is None:
        return rule.slot
    return weapon.slot if attack.card == NONE else attack.card


def _actor(field: Field, rule: Rule, bearer: Model, occasion: Occasion) -> Model | None:
    """The model whose lot concerns the bearer: itself, or one that the rule watches."""
    watched, before = rule.of, occasion.came_from
    for actor in occasion.actors:
        if watched is None:
            if actor is bearer:
                return actor
        elif selects(field, watched, bearer, bearer, actor):
            was_near = before is not None and within(bearer.body, before, watched.reach)
            return None if was_near else actor
    return None


def _repeats(field: Field, cause: Cause, earlier: Cause) -> bool:
    """A unit's rule answers an event once, unless each time it is about another model."""
    rule = cause.rule
    is_personal = rule.of is None and rule.to == Whom.SELF
    return (
        rule.key == earlier.rule.key
        and field.models[cause.bearer].unit == field.models[earlier.bearer].unit
        and (cause.actor == earlier.actor or not (is_personal or rule.to == Whom.ACTOR))
        and (cause.other == earlier.other or rule.to != Whom.OTHER)
    )


def _is_waiting(field: Field, cause: Cause) -> bool:
    task = field.task()
    while task is not None:
        if task.kind == Decision.OFFER and _repeats(field, cause, task.cause):
            return True
        task = as_task(task.below)
    return False
