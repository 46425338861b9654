"""Orders as text, such as `walk a1 20,15 24.5,18 kneel`. Points are in centimetres."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Final, NoReturn

from gunbai.engine.errors import illegal, quote
from gunbai.wargames.kijo.core import attacks, orders, reactions
from gunbai.wargames.kijo.core.field import STANDINGS, Field
from gunbai.wargames.kijo.core.kit import CM, NONE, Gear, Weapon
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.unit import POSES, Pose, Unit
from gunbai.wargames.kijo.position.shape import SWINGS

MOST_WAYPOINTS: Final = 20
_NUMBER: Final = r"-?[0-9]{1,3}(?:\.[0-9]0*)?"
_POINT: Final = re.compile(f"({_NUMBER}),({_NUMBER})")
_REACTIONS: Final = (Verb.DODGE, Verb.SHIELD, Verb.ENDURE, Verb.COUNTER)


def point(x: int, y: int) -> str:
    return f"{x / CM:g},{y / CM:g}"


def gear_names(gear: Sequence[Gear]) -> list[str]:
    """A second item of a kind is `pistol-2`."""
    ids = [each.item.id for each in gear]
    counts = [ids[: place + 1].count(id_) for place, id_ in enumerate(ids)]
    return [id_ if count == 1 else f"{id_}-{count}" for id_, count in zip(ids, counts, strict=True)]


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
    reader = _Reader(field, text)
    order = reader.order(verb_of(text))
    if reader.words:
        reader.give_up()
    return order


class _Reader:
    def __init__(self, field: Field, text: str) -> None:
        self.field = field
        self.text = text
        self.words = re.sub(r" ?, ?", ",", text).split()[1:]

    def give_up(self) -> NoReturn:
        raise illegal("notation", "unreadable", text=quote(self.text))

    def order(self, verb: int) -> Order:
        if verb == Verb.STANDING:
            return Order(verb, item=STANDINGS.index(self._one_of(STANDINGS)))
        if verb == Verb.DONE:
            return Order(verb)
        if verb in (Verb.DEPLOY, Verb.RESOLVE) and self._maybe(["all"]):
            return Order(verb)
        frame = self.field.pending
        unit = self._unit() if frame is None else self.field.units[frame.subject]
        if verb in (Verb.DEPLOY, Verb.WALK, Verb.DASH, Verb.DODGE, Verb.BREAK):
            return self._motion(verb, unit)
        if verb in (Verb.FIRE, Verb.STRIKE, Verb.COUNTER, Verb.SMOKE):
            return self._attack(verb, unit)
        if verb in (Verb.DROP, Verb.SWAP, Verb.TAKE, Verb.GIVE):
            names, word = _items(self.field, verb, unit), self._word()
            if word not in names:
                raise illegal("items", "no-such-item", name=quote(word))
            target = self._unit().index if verb == Verb.GIVE else NONE
            return Order(verb, unit.index, target, names.index(word))
        return Order(verb, unit.index)

    def _motion(self, verb: int, unit: Unit) -> Order:
        least = 0 if verb in (Verb.WALK, Verb.DODGE) else 1
        path = self._points(least, 1 if verb == Verb.DEPLOY else MOST_WAYPOINTS)
        pose = self._maybe(POSES)
        if verb in (Verb.DEPLOY, Verb.WALK):
            return orders.motion(verb, unit.index, path, POSES.index(pose or "stand"))
        if pose:
            raise illegal("poses", "pose-on-foot")
        return orders.motion(verb, unit.index, path, Pose.STAND if verb == Verb.DASH else unit.pose)

    def _attack(self, verb: int, unit: Unit) -> Order:
        if verb == Verb.SMOKE:
            order = orders.motion(verb, unit.index, self._points(1, 1), unit.pose)
            order.weapon = attacks.smoke_weapon(unit)
            if order.weapon is None:
                raise illegal("smoke", "no-smoke")
            return order
        weapon = self._weapon(unit)
        if verb == Verb.COUNTER:
            return orders.attack(verb, unit.index, weapon, reactions.attack_of(self.field).unit)
        target = self._unit()
        side = self._maybe(list(SWINGS.values())) if verb == Verb.FIRE else None
        swing = next((swing for swing, name in SWINGS.items() if name == side), 0)
        return orders.attack(verb, unit.index, weapon, target.index, swing)

    def _weapon(self, unit: Unit) -> Weapon:
        word = self._word()
        for weapon in [*unit.loadout.weapons, unit.fists()]:
            if weapon.id == word:
                return weapon
        raise illegal("items", "not-in-hand", name=quote(word))

    def _unit(self) -> Unit:
        word = self._word()
        for unit in self.field.units:
            if unit.label == word:
                return unit
        raise illegal("notation", "no-such-at", name=quote(word))

    def _points(self, least: int, most: int) -> list[tuple[int, int]]:
        points = []
        while self.words and (found := _POINT.fullmatch(self.words[0])):
            self.words.pop(0)
            points.append((int(Decimal(found[1]) * CM), int(Decimal(found[2]) * CM)))
        if not least <= len(points) <= most:
            self.give_up()
        return points

    def _word(self) -> str:
        return self.words.pop(0) if self.words else self.give_up()

    def _maybe(self, choices: Sequence[str]) -> str | None:
        return self.words.pop(0) if self.words and self.words[0] in choices else None

    def _one_of(self, choices: Sequence[str]) -> str:
        return self._maybe(choices) or self.give_up()
