"""A position, and the plain questions about it. The rules that change it are in other modules."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.tabletop.core.machine import Tabletop
from gunbai.wargames.warcaster.core.orders import Order
from gunbai.wargames.warcaster.core.pieces import LENT_SLOT, NONE, Attack, Model, Side, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Deed, Need, Rule, Weapon
from gunbai.wargames.warcaster.core.setting import Setting
from gunbai.wargames.warcaster.core.tasks import NO_CAUSE, Cause, Task, as_task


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
MARKS: Final = names_of(Mark)


class Board(Tabletop[Order]):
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
        # The spikes and other actions used in this activation. Copies share the list.
        self.spiked: list[str] = []
        self.attack: Attack | None = None
        # Whether `to_act` is answering in the other seat's turn.
        self.out_of_turn = False
        # The units whose boons lend them rules. Copies share the list.
        self.lenders: list[int] = []

    def seat(self) -> int:
        return int(self.to_act)

    def mover(self) -> int:
        """The seat whose turn it is."""
        return 1 - self.seat() if self.out_of_turn else self.seat()

    def hand_to(self, seat: int) -> None:
        self.out_of_turn = seat != self.mover()
        self.to_act = seat

    def task(self) -> Task | None:
        return as_task(self.pending)

    def owe(
        self,
        kind: int,
        seat: int,
        subject: int = NONE,
        detail: int = 0,
        cause: Cause = NO_CAUSE,
        models: list[int] | None = None,
    ) -> None:
        self.pending = Task(kind, seat, subject, detail, self.pending, cause, models)

    def set_boons(self, unit: Unit, boons: list[Rule]) -> None:
        unit.set_boons(boons)
        if unit.lent or self.lenders:
            self.lenders = [each.index for each in self.units if each.lent]

    def expire(self, lasts: int) -> None:
        for unit in self.units:
            if unit.boons and any(boon.lasts == lasts for boon in unit.boons):
                self.set_boons(unit, [boon for boon in unit.boons if boon.lasts != lasts])

    def missed_moments(self) -> int:
        """The needs, as bits, for which it is the wrong moment of the activation."""
        missed = Need.FRESH if self.has(Mark.MOVED | Mark.ATTACKED) else 0
        if self.has(Mark.ATTACKED):
            return (
                missed | Need.UNATTACKED | (Need.VOLLEYING if self.has(Mark.ATTACKED_FIRST) else 0)
            )
        return missed | Need.VOLLEYING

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
        return is_free and unit.profile.kind != Kind.GATE and unit.profile.stats[Stat.FLEETING] == 0

    def bodies(self, without: list[Model]) -> list[Body]:
        return [
            model.body
            for model in self.models
            if model.present and not any(model is other for other in without)
        ]

    def flies(self, model: Model) -> bool:
        """For the conditions of other rules, so it hangs on no condition but its charge."""
        unit, profile = self.units[model.unit], model.profile
        charged = profile.charged[Stat.FLIGHT] if unit.arc > 0 else 0
        return profile.stats[Stat.FLIGHT] + unit.bonus[Stat.FLIGHT] + charged > 0

    def arms(self, model: Model) -> list[Weapon]:
        """Its own weapons, then any that a boon lends it or that the pending rule strikes with."""
        found, task = model.profile.weapons, self.task()
        for boon in self.units[model.unit].boons:
            if boon.weapon is not None:
                found = [*found, boon.weapon]
        if task is not None and task.cause.rule.deed == Deed.ATTACK:
            weapon = task.cause.rule.weapon
            return found if weapon is None else [*found, weapon]
        return found

    def is_melee(self, model: Model, slot: int) -> bool:
        if slot < LENT_SLOT:
            return model.profile.weapons[slot].melee
        return any(weapon.slot == slot and weapon.melee for weapon in self.arms(model))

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

    def say_of_rule(self, kind: str, model: Model, rule: Rule) -> None:
        if self.narrating and rule.id:
            self.say(kind, {**who("actor", model), "effect": rule.id})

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
