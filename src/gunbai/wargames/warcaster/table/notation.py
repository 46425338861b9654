"""Orders as text, such as `move a1.2 12,4.5 14,7 with a1.1 13,6`. Points are in inches."""

from collections.abc import Callable
from typing import Final

from gunbai.engine.action import tidy
from gunbai.engine.errors import illegal
from gunbai.geometry.core.body import Body
from gunbai.tabletop.notation import Reader, Scale, numbered
from gunbai.wargames.warcaster.core import actions, answers, arrivals, formation, movement
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import EDGES, VERBS, Order, Spot, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import CUSTOM, INCH, Kind
from gunbai.wargames.warcaster.core.rules import Weapon
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.core.tasks import Decision
from gunbai.wargames.warcaster.position.set_up import blueprint_of

MOST_WAYPOINTS: Final = 40
SCALE: Final = Scale(INCH)
CARD_VERBS: Final = (Verb.CYPHER, Verb.DISCARD, Verb.GIVE, Verb.CHOOSE)
_BARE: Final = (Verb.DONE, Verb.FIRST, Verb.ACCEPT, Verb.ALWAYS, Verb.NEVER, Verb.ASK)
_AMOUNTS: Final = [str(amount) for amount in range(10)]
point = SCALE.point


def weapon_names(arms: list[Weapon]) -> list[str]:
    """An imported model's are `weapon`, `weapon-2` and so on. A mode follows a `+`."""
    ids = {(it.slot, it.id): "weapon" if it.id == CUSTOM else tidy(it.id) for it in arms}
    names = dict(zip(ids, numbered(list(ids.values())), strict=True))
    return [names[it.slot, it.id] + (f"+{it.mode}" if it.mode else "") for it in arms]


def card_name(battle: Battle, card: int) -> str:
    return battle.setting.racks[answers.card_owner(battle)][card].id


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
    if verb in CARD_VERBS:
        return [tidy(card_name(battle, item))]
    if order.model != NONE:
        model = battle.models[order.model]
        if verb == Verb.ATTACK:
            return [model.label, weapon_names(battle.arms(model))[item]]
        if verb in (Verb.SPIKE, Verb.USE):
            return [model.label, tidy(model.profile.actions[item].id)]
        return [model.label]
    named = {Verb.EDGE: EDGES, Verb.SECONDARY: SECONDARIES, Verb.GATE: _AMOUNTS}
    return [named[verb][item]] if verb in named else []


def parse(battle: Battle, text: str) -> Order:
    """The order that a tidy text asks for, legal or not. Followers left out are arranged."""
    return _Reader(battle, text).order()


class _Reader(Reader):
    def __init__(self, battle: Battle, text: str) -> None:
        super().__init__(text, SCALE)
        self.battle = battle

    def order(self) -> Order:
        verb = self.one_of(VERBS)
        if verb in _BARE:
            self.finish()
            return Order(verb)
        readers: dict[int, Callable[[], Order]] = {
            Verb.EDGE: lambda: Order(verb, item=self.one_of(EDGES)),
            Verb.SECONDARY: lambda: Order(verb, item=1 + self.one_of(SECONDARIES[1:])),
            Verb.DISCARD: lambda: Order(verb, item=self._card()),
            Verb.GATE: lambda: self._at(Order(verb, item=self.one_of(_AMOUNTS))),
            Verb.GIVE: lambda: Order(verb, item=self._card()),
            Verb.CHOOSE: lambda: Order(verb, item=self._card()),
            Verb.PICK: self._pick,
            Verb.PLACE: self._place,
            Verb.CYPHER: self._cypher,
            Verb.ATTACK: self._attack,
            Verb.SPIKE: self._action,
            Verb.USE: self._action,
            Verb.MOVE: lambda: self._gathered(verb, MOST_WAYPOINTS),
            Verb.DEPLOY: self._deploy,
        }
        order = readers[verb]() if verb in readers else Order(verb, self._unit())
        self.finish()
        return order

    def _cypher(self) -> Order:
        card = self._card()
        if self.battle.setting.racks[answers.card_owner(self.battle)][card].weapon is None:
            return Order(Verb.CYPHER, self._unit(), item=card)
        target = self._model().index
        self.one_of(["via"])
        return Order(Verb.CYPHER, NONE, self._model().index, card, target)

    def _attack(self) -> Order:
        model = self._model()
        weapon = self.one_of(weapon_names(self.battle.arms(model)))
        return Order(Verb.ATTACK, NONE, model.index, weapon, self._model().index)

    def _action(self) -> Order:
        model = self._model()
        item = self.one_of([rule.id for rule in model.profile.actions])
        return Order(actions.verb_for(model.profile.actions[item]), NONE, model.index, item)

    def _pick(self) -> Order:
        """Where a whole unit is picked, any of its models stands for it."""
        model, task = self._model(), self.battle.task()
        if task is not None and task.kind == Decision.PICK:
            for candidate in answers.candidates(self.battle, task):
                if model in answers.stood_for(self.battle, task, candidate):
                    return Order(Verb.PICK, model=candidate.index)
        return Order(Verb.PICK, model=model.index)

    def _place(self) -> Order:
        task = self.battle.task()
        if task is not None and task.kind == Decision.REPOSITION:
            return self._gathered(Verb.PLACE, 1)
        return self._at(Order(Verb.PLACE, model=self._model().index))

    def _gathered(self, verb: int, most: int) -> Order:
        model = self._model()
        order = self._at(Order(verb, model=model.index), most)
        rest, named = movement.companions(self.battle, model), self._followers()
        if named.keys() - {other.index for other in rest}:
            raise illegal("squads", "not-in-squad")
        return self._arranged(order, rest, named, Arrival.PLACED)

    def _deploy(self) -> Order:
        battle, model = self.battle, self._model()
        path = self.points(1, 1)
        order = Order(Verb.DEPLOY, self._unit() if self.maybe("via") else NONE, model.index)
        order.path = path
        named = self._followers()
        party = {model.index, *named}
        for unit in [battle.units[battle.models[index].home] for index in party]:
            party.update(unit.members[: unit.profile.size])
        if model.index in named:
            self.give_up()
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
        if self.maybe("with"):
            while self.words or not named:
                model = self._model()
                if model.index in named:
                    self.give_up()
                volume, place = model.profile.volume, self.points(0, 1)
                terrain = self.battle.setting.terrain
                named[model.index] = terrain.put(volume, *place[0]) if place else None
        return named

    def _at(self, order: Order, most: int = 1) -> Order:
        order.path = self.points(1, most)
        return order

    def _card(self) -> int:
        rack = self.battle.setting.racks[answers.card_owner(self.battle)]
        return self.one_of([cypher.id for cypher in rack])

    def _unit(self) -> int:
        """A unit, by its own label or that of any model in it."""
        index = blueprint_of(self.battle).unit_index.get(self.words[0] if self.words else "")
        if index is None:
            return self._model().unit
        self.word()
        return self.battle.models[self.battle.units[index].members[0]].unit

    def _model(self) -> Model:
        """A model, by its own label; a squad's label stands for its first model."""
        blueprint, word = blueprint_of(self.battle), self.word()
        if word in blueprint.model_index:
            return self.battle.models[blueprint.model_index[word]]
        if word not in blueprint.unit_index:
            self.give_up()
        unit = self.battle.units[blueprint.unit_index[word]]
        return next(iter(self.battle.living(unit)), self.battle.models[unit.members[0]])
