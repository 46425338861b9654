"""Orders as text, such as `walk a1 20,15 24.5,18 kneel`. Points are in centimetres."""

from collections.abc import Sequence
from typing import Final

from gunbai.engine.errors import illegal, quote
from gunbai.tabletop.notation import Reader, Scale, numbered
from gunbai.wargames.kijo.core import attacks, orders, reactions
from gunbai.wargames.kijo.core.field import STANDINGS, Field
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import POSES, Pose, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE, Gear, Weapon
from gunbai.wargames.kijo.position.shape import SWINGS

MOST_WAYPOINTS: Final = 20
SCALE: Final = Scale(CM)
_REACTIONS: Final = (Verb.DODGE, Verb.SHIELD, Verb.ENDURE, Verb.COUNTER)
point = SCALE.point


def gear_names(gear: Sequence[Gear]) -> list[str]:
    return numbered([each.item.id for each in gear])


def _items(field: Field, verb: int, unit: Unit) -> list[str]:
    lying = [each.gear for each in field.dropped]
    return gear_names(lying if verb == Verb.TAKE else unit.loadout.gear)


def spell(field: Field, order: Order) -> str:
    verb = order.verb
    words = [VERBS[verb]]
    if verb == Verb.STANDING:
        return f"standing {STANDINGS[order.item]}"
    if order.unit == NONE:
        return "done" if verb == Verb.DONE else f"{VERBS[verb]} all"
    unit = field.units[order.unit]
    if verb not in _REACTIONS:
        words.append(unit.label)
    if order.item != NONE:
        words.append(_items(field, verb, unit)[order.item])
    if order.weapon is not None and verb != Verb.SMOKE:
        words.append(order.weapon.id)
    if order.target != NONE and verb != Verb.COUNTER:
        words.append(field.units[order.target].label)
    words += [SWINGS[order.swing]] if order.swing else []
    words += [point(x, y) for x, y in order.path]
    if verb in (Verb.DEPLOY, Verb.WALK) and (order.pose != Pose.STAND or not order.path):
        words.append(POSES[order.pose])
    return " ".join(words)


def verb_of(text: str) -> int:
    word = text.partition(" ")[0]
    if word not in VERBS:
        raise illegal("notation", "unreadable", text=quote(text))
    return VERBS.index(word)


def parse(field: Field, text: str) -> Order:
    """The order that a tidy text names, legal or not. Its verb must be timely."""
    verb, reader = verb_of(text), _Reader(field, text)
    order = reader.order(verb)
    reader.finish()
    return order


class _Reader(Reader):
    def __init__(self, field: Field, text: str) -> None:
        super().__init__(text, SCALE)
        self.field = field
        self.word()

    def order(self, verb: int) -> Order:
        if verb == Verb.STANDING:
            return Order(verb, item=self.one_of(STANDINGS))
        if verb == Verb.DONE:
            return Order(verb)
        if verb in (Verb.DEPLOY, Verb.RESOLVE) and self.maybe("all"):
            return Order(verb)
        frame = self.field.pending
        unit = self._unit() if frame is None else self.field.units[frame.subject]
        if verb in (Verb.DEPLOY, Verb.WALK, Verb.DASH, Verb.DODGE, Verb.BREAK):
            return self._motion(verb, unit)
        if verb in (Verb.FIRE, Verb.STRIKE, Verb.COUNTER, Verb.SMOKE):
            return self._attack(verb, unit)
        if verb in (Verb.DROP, Verb.SWAP, Verb.TAKE, Verb.GIVE):
            names, word = _items(self.field, verb, unit), self.word()
            if word not in names:
                raise illegal("items", "no-such-item", name=quote(word))
            target = self._unit().index if verb == Verb.GIVE else NONE
            return Order(verb, unit.index, target, names.index(word))
        return Order(verb, unit.index)

    def _motion(self, verb: int, unit: Unit) -> Order:
        least = 0 if verb in (Verb.WALK, Verb.DODGE) else 1
        path = self.points(least, 1 if verb == Verb.DEPLOY else MOST_WAYPOINTS)
        pose = self.maybe(*POSES)
        if verb in (Verb.DEPLOY, Verb.WALK):
            return orders.motion(verb, unit.index, path, POSES.index(pose or "stand"))
        if pose:
            raise illegal("poses", "pose-on-foot")
        return orders.motion(verb, unit.index, path, Pose.STAND if verb == Verb.DASH else unit.pose)

    def _attack(self, verb: int, unit: Unit) -> Order:
        if verb == Verb.SMOKE:
            order = orders.motion(verb, unit.index, self.points(1, 1), unit.pose)
            order.weapon = attacks.smoke_weapon(unit)
            if order.weapon is None:
                raise illegal("smoke", "no-smoke")
            return order
        weapon = self._weapon(unit)
        if verb == Verb.COUNTER:
            return orders.attack(verb, unit.index, weapon, reactions.attack_of(self.field).unit)
        target = self._unit()
        side = self.maybe(*SWINGS.values()) if verb == Verb.FIRE else None
        swing = next((swing for swing, name in SWINGS.items() if name == side), 0)
        return orders.attack(verb, unit.index, weapon, target.index, swing)

    def _weapon(self, unit: Unit) -> Weapon:
        word = self.word()
        for weapon in [*unit.loadout.weapons, unit.fists()]:
            if weapon.id == word:
                return weapon
        raise illegal("items", "not-in-hand", name=quote(word))

    def _unit(self) -> Unit:
        word = self.word()
        for unit in self.field.units:
            if unit.label == word:
                return unit
        raise illegal("notation", "no-such-at", name=quote(word))
