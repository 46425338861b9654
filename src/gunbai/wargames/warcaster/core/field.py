"""A position, and the plain questions about it. The rules that change it are in other modules."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.tabletop.core.machine import Tabletop
from gunbai.wargames.warcaster.core.orders import Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Side, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.setting import Setting


class Phase:
    ROLL_OFF: Final = 0
    EDGE: Final = 1
    SECONDARY: Final = 2
    SET_UP: Final = 3
    CHARGE: Final = 4
    FIRST_CYPHER: Final = 5
    ACTIVATE: Final = 6
    SECOND_CYPHER: Final = 7
    DEPLOY: Final = 8
    GATE: Final = 9
    DISCARD: Final = 10


class Decision:
    """A frame's subject is a unit, and a shift's detail is its length in inches."""

    SHIFT: Final = 0
    REVIVE: Final = 1


class Mark:
    """What has been done in this turn, as bits: FURY was played, a UNIT or a SOLO activated."""

    CLEARED: Final = 1
    FURY: Final = 2
    UNIT: Final = 4
    SOLO: Final = 8
    DEPLOYED: Final = 16
    # These three belong to the activation in progress.
    MOVED: Final = 32
    ATTACKED: Final = 64
    ATTACKED_FIRST: Final = 128


PHASES: Final = names_of(Phase)
FRAMES: Final = names_of(Decision)
MARKS: Final = names_of(Mark)


class Field(Tabletop[Order]):
    def __init__(
        self, setting: Setting, rng: Rng, units: list[Unit], models: list[Model], sides: list[Side]
    ) -> None:
        super().__init__(2, rng)
        self.setting: Final = setting
        self.units: Final = units
        self.models: Final = models
        self.sides: Final = sides
        self.phase = Phase.ROLL_OFF
        # Turns finished, by either side.
        self.turn = 0
        self.first = 0
        # The seat whose edge is at y = 0.
        self.south = 0
        self.marks = 0
        self.active = NONE
        # The spikes used in this activation. Copies share the list.
        self.spiked: list[str] = []

    def seat(self) -> int:
        return int(self.to_act)

    def has(self, mark: int) -> bool:
        return self.marks & mark != 0

    def living(self, unit: Unit) -> list[Model]:
        return [self.models[index] for index in unit.members if self.models[index].present]

    def foremost(self, unit: Unit) -> Model:
        """The first living model of a unit in play, which stands for it at a glance."""
        return next(self.models[index] for index in unit.members if self.models[index].present)

    def models_of(self, seat: int) -> list[Model]:
        return [model for model in self.models if model.present and model.seat == seat]

    def units_of(self, seat: int) -> list[Unit]:
        """Those in play, without gates and mantlets."""
        return [u for u in self.units if u.present and u.seat == seat and u.profile.is_unit()]

    def gates_of(self, seat: int) -> list[Unit]:
        return [u for u in self.units if u.seat == seat and u.profile.kind == Kind.GATE]

    def in_reserve(self, unit: Unit) -> bool:
        model = self.models[unit.members[0]]
        is_free = not unit.present and not model.lost and model.unit == unit.index
        return is_free and unit.profile.kind != Kind.GATE

    def bodies(self, without: list[Model]) -> list[Body]:
        return [
            model.body
            for model in self.models
            if model.present and not any(model is other for other in without)
        ]

    def stat(self, model: Model, stat: int) -> int:
        """With its charge, its unit's boons and its continuous effects."""
        return self.stat_given(model, stat, self.units[model.unit].arc, model.conditions)

    def stat_given(self, model: Model, stat: int, arc: int, conditions: int) -> int:
        unit = self.units[model.unit]
        # An attachment keeps pace with its squad.
        profile = unit.profile if stat == Stat.SPD else model.profile
        value = profile.stats[stat] + unit.bonus[stat]
        if arc > 0:
            value += profile.charged[stat]
        if conditions != 0:
            value += _affliction(conditions, stat)
        return max(1 if stat == Stat.ARM else 0, value)

    def fires_all(self, model: Model) -> bool:
        """Whether it attacks with each of its weapons, or with only one."""
        return not model.profile.is_warrior() or self.stat(model, Stat.ARSENAL) > 0

    def health(self, model: Model) -> int:
        """What it has left. A gate lives on its Arc."""
        if model.profile.kind == Kind.GATE:
            return self.units[model.unit].arc
        return model.profile.health - model.damage

    def from_edge(self, seat: int, y: int) -> int:
        """How far y is from a seat's own table edge; also the y that is so far from it."""
        return y if seat == self.south else self.setting.terrain.depth - y

    def round(self) -> int:
        return min(self.setting.rounds, self.turn // self.setting.turns_in_round() + 1)

    def say(self, kind: str, facts: JsonObject, chance: bool = False) -> None:
        """Tell everyone. Test `narrating` first."""
        self.tell(Event(kind, facts, disclosure="chance" if chance else "none"))

    def say_of(self, kind: str, model: Model, amount: int = 0) -> None:
        if self.narrating:
            self.say(kind, {**who("actor", model), "amount": amount})

    def say_of_unit(self, kind: str, unit: Unit, amount: int = 0) -> None:
        if self.narrating:
            self.say(kind, {**whose("actor", unit), "amount": amount})


def who(role: str, model: Model) -> JsonObject:
    """The arguments by which a message names a model."""
    profile = model.profile
    return {role: model.label, f"{role}_id": profile.id, f"{role}_name": profile.name}


def whose(role: str, unit: Unit) -> JsonObject:
    profile = unit.profile
    return {role: unit.label, f"{role}_id": profile.id, f"{role}_name": profile.name}


def inches(length: int) -> str:
    whole, part = abs(length) // INCH, abs(length) % INCH
    digits = str(INCH + part)[1:].rstrip("0")
    return ("-" if length < 0 else "") + (f"{whole}.{digits}" if digits else str(whole))


def _affliction(conditions: int, stat: int) -> int:
    if stat == Stat.ARM:
        return -1 if conditions & Condition.CORROSION else 0
    if stat in (Stat.MAT, Stat.RAT):
        return -1 if conditions & Condition.FIRE else 0
    return 1 if stat == Stat.DICE and conditions & Condition.TUNE_UP else 0
