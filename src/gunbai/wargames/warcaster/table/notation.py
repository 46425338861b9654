"""Orders as text, such as `move a1.2 12,4.5 14,7 with a1.1 13,6`. Points are in inches."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Final, NoReturn

from gunbai.engine.action import tidy
from gunbai.engine.errors import illegal, quote
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core import arrivals, formation, movement
from gunbai.wargames.warcaster.core.field import inches
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import EDGES, VERBS, Order, Spot, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import CUSTOM, INCH, Kind
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.position.set_up import blueprint_of

MOST_WAYPOINTS: Final = 40
_NUMBER: Final = r"-?[0-9]{1,3}(?:\.[0-9]{1,2}0*)?"
_POINT: Final = re.compile(f"({_NUMBER}),({_NUMBER})")
_AMOUNTS: Final = [str(amount) for amount in range(10)]


def weapon_names(model: Model) -> list[str]:
    """A second weapon of a kind is `rail_gun-2`; an imported model's are `weapon`, `weapon-2`."""
    ids = ["weapon" if weapon.id == CUSTOM else weapon.id for weapon in model.profile.weapons]
    counts = [ids[: place + 1].count(id_) for place, id_ in enumerate(ids)]
    return [id_ if count == 1 else f"{id_}-{count}" for id_, count in zip(ids, counts, strict=True)]


def point(x: int, y: int) -> str:
    return f"{inches(x)},{inches(y)}"


def spell(battle: Battle, order: Order) -> str:
    words = [VERBS[order.verb], *_subject(battle, order)]
    if order.target != NONE:
        words.append(battle.models[order.target].label)
    if order.verb == Verb.CYPHER and order.model != NONE:
        words += ["via", battle.models[order.model].label]
    words += [point(x, y) for x, y in order.path]
    if order.unit != NONE:
        words += ["via"] * bool(order.path) + [battle.units[order.unit].label]
    words += ["with"] * bool(order.followers)
    for spot in order.followers:
        words += [battle.models[spot.model].label, point(spot.body.x, spot.body.y)]
    return " ".join(words)


def _subject(battle: Battle, order: Order) -> list[str]:
    verb, item = order.verb, order.item
    if verb in (Verb.CYPHER, Verb.DISCARD):
        return [tidy(battle.setting.racks[battle.to_act][item].id)]
    if order.model != NONE:
        model = battle.models[order.model]
        if verb == Verb.ATTACK:
            return [model.label, weapon_names(model)[item]]
        if verb == Verb.SPIKE:
            return [model.label, tidy(model.profile.spikes[item].id)]
        return [model.label]
    named = {
        Verb.EDGE: EDGES,
        Verb.SECONDARY: SECONDARIES,
        Verb.GATE: _AMOUNTS,
    }
    return [named[verb][item]] if verb in named else []


def parse(battle: Battle, text: str) -> Order:
    """The order that a tidy text asks for, legal or not. Followers left out are arranged."""
    return _Reader(battle, text).order()


class _Reader:
    def __init__(self, battle: Battle, text: str) -> None:
        self.battle, self.text = battle, text
        self.words = re.sub(r" ?[,、] ?", ",", text).split()[::-1]

    def order(self) -> Order:
        verb = self._one_of(VERBS)
        readers: dict[int, Callable[[], Order]] = {
            Verb.DONE: lambda: Order(verb),
            Verb.FIRST: lambda: Order(verb),
            Verb.EDGE: lambda: Order(verb, item=self._one_of(EDGES)),
            Verb.SECONDARY: lambda: Order(verb, item=1 + self._one_of(SECONDARIES[1:])),
            Verb.DISCARD: lambda: Order(verb, item=self._card()),
            Verb.GATE: lambda: self._at(Order(verb, item=self._one_of(_AMOUNTS))),
            Verb.PLACE: lambda: self._at(Order(verb, model=self._model().index)),
            Verb.CYPHER: self._cypher,
            Verb.ATTACK: self._attack,
            Verb.SPIKE: self._spike,
            Verb.MOVE: self._move,
            Verb.DEPLOY: self._deploy,
        }
        order = readers[verb]() if verb in readers else Order(verb, self._unit())
        if self.words:
            self._refuse()
        return order

    def _cypher(self) -> Order:
        card = self._card()
        if self.battle.setting.racks[self.battle.to_act][card].weapon is None:
            return Order(Verb.CYPHER, self._unit(), item=card)
        target = self._model().index
        self._one_of(["via"])
        return Order(Verb.CYPHER, NONE, self._model().index, card, target)

    def _attack(self) -> Order:
        model = self._model()
        weapon = self._one_of(weapon_names(model))
        return Order(Verb.ATTACK, NONE, model.index, weapon, self._model().index)

    def _spike(self) -> Order:
        model = self._model()
        spike = self._one_of([effect.id for effect in model.profile.spikes])
        return Order(Verb.SPIKE, NONE, model.index, spike)

    def _move(self) -> Order:
        model = self._model()
        order = self._at(Order(Verb.MOVE, model=model.index))
        while self._is_point_next() and len(order.path) < MOST_WAYPOINTS:
            order.path.append(self._point())
        rest, named = movement.companions(self.battle, model), self._followers()
        if named.keys() - {other.index for other in rest}:
            raise illegal("squads", "not-in-squad")
        return self._arranged(order, rest, named, Arrival.PLACED)

    def _deploy(self) -> Order:
        battle, model = self.battle, self._model()
        path = [self._point()]
        order = Order(Verb.DEPLOY, self._unit() if self._skip("via") else NONE, model.index)
        order.path = path
        named = self._followers()
        party = {model.index, *named}
        for unit in [battle.units[battle.models[index].home] for index in party]:
            if unit.profile.kind == Kind.SQUAD:
                party.update(unit.members[: unit.profile.size])
        if model.index in named:
            self._refuse()
        rest = [battle.models[index] for index in sorted(party - {model.index})]
        rest.sort(key=lambda other: other.profile.kind != Kind.SQUAD)
        return self._arranged(order, rest, named, arrivals.manner(battle))

    def _arranged(
        self, order: Order, rest: list[Model], named: dict[int, Body | None], how: int
    ) -> Order:
        first = self.battle.models[order.model]
        body = self.battle.setting.terrain.put(first.profile.volume, *order.path[-1])
        fixed = [Spot(index, place) for index, place in named.items() if place is not None]
        spots = formation.arrange(self.battle, first, body, rest, fixed, how)
        # Without room they are heaped on the first model, and the referee names the first fault.
        order.followers = [Spot(other.index, body) for other in rest] if spots is None else spots
        return order

    def _followers(self) -> dict[int, Body | None]:
        named: dict[int, Body | None] = {}
        if self._skip("with"):
            while self.words or not named:
                model = self._model()
                if model.index in named:
                    self._refuse()
                named[model.index] = None
                if self._is_point_next():
                    named[model.index] = self.battle.setting.terrain.put(
                        model.profile.volume, *self._point()
                    )
        return named

    def _at(self, order: Order) -> Order:
        order.path = [self._point()]
        return order

    def _card(self) -> int:
        return self._one_of([cypher.id for cypher in self.battle.setting.racks[self.battle.to_act]])

    def _unit(self) -> int:
        """A unit, by its own label or that of any model in it."""
        index = blueprint_of(self.battle).unit_index.get(self.words[-1] if self.words else "")
        if index is None:
            return self._model().unit
        self.words.pop()
        return self.battle.models[self.battle.units[index].members[0]].unit

    def _model(self) -> Model:
        """A model, by its own label; a squad's label stands for its first model."""
        blueprint, word = blueprint_of(self.battle), self._next()
        if word in blueprint.model_index:
            return self.battle.models[blueprint.model_index[word]]
        if word not in blueprint.unit_index:
            self._refuse()
        unit = self.battle.units[blueprint.unit_index[word]]
        return next(iter(self.battle.living(unit)), self.battle.models[unit.members[0]])

    def _is_point_next(self) -> bool:
        return bool(self.words) and "," in self.words[-1]

    def _point(self) -> tuple[int, int]:
        found = _POINT.fullmatch(self._next())
        if found is None:
            self._refuse()
        return int(Decimal(found[1]) * INCH), int(Decimal(found[2]) * INCH)

    def _skip(self, word: str) -> bool:
        return self.words[-1:] == [word] and bool(self.words.pop())

    def _one_of(self, names: list[str]) -> int:
        word, spelt = self._next(), list(map(tidy, names))
        if word not in spelt:
            self._refuse()
        return spelt.index(word)

    def _next(self) -> str:
        return self.words.pop() if self.words else self._refuse()

    def _refuse(self) -> NoReturn:
        raise illegal("notation", "unreadable", text=quote(self.text))
