"""The two public faces of a game: the whole state, and what one seat knows of it.

The functions at the end are for the rest of Gunbai. They are functions so that the classes
have no method that is not promised to users.
"""

from collections.abc import Callable
from html import escape

from gunbai.engine import packs, schema, seeding
from gunbai.engine import position as positions
from gunbai.engine.action import Action, tidy
from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.menu import Menu
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import (
    IllegalAction,
    InvalidData,
    Refusal,
    illegal,
    inside,
    invalid,
    quote,
)
from gunbai.engine.events import Event
from gunbai.engine.game import AnyGame
from gunbai.engine.outcome import Outcome
from gunbai.engine.remembering import remembered
from gunbai.engine.typed_dice import TypedDice

LONGEST_ACTION = 4_000
_settled = remembered(lambda game, options: game.settle_options(options))


class State:
    """A game in progress, secrets and all. Get one from `new_game` or `from_position`."""

    __slots__ = ("_game", "_machine", "_menu")

    def __init__(self, game: AnyGame, machine: Machine) -> None:
        self._game = game
        self._machine = machine
        self._menu = _menu(game, machine)

    @property
    def to_act(self) -> int | None:
        """The seat that must choose now, or None once the game is over."""
        seat = self._machine.to_act
        return None if seat == NOBODY else seat

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._machine.outcome

    def legal_actions(self) -> list[Action]:
        """The choices of the seat to act. There are none once the game is over."""
        return self._menu.actions()

    def apply(self, action: Action | str) -> None:
        """Play an action or its text; or raise `IllegalAction` and change nothing."""
        if not self._menu.play_listed(action):
            self._apply_unlisted(action)

    def clone(self) -> "State":
        """An independent copy, which will draw and roll as this one would."""
        return State(self._game, self._machine.copy())

    def position(self) -> JsonObject:
        """The whole position as JSON, for `from_position`."""
        return positions.save(self._game, self._machine)

    def observe(self, seat: int | None) -> "Observation":
        """What a seat knows now, or what a spectator does if `seat` is None."""
        if seat is not None:
            seat = schema.read(seat, int, "seat")
            if not 0 <= seat < self._machine.seat_count:
                raise invalid("seat", "seat", value=quote(seat))
        return Observation(self._game, _masked(self._game, self._machine, seat), seat)

    def __str__(self) -> str:
        return self._game.diagram(self._machine)

    def __repr__(self) -> str:
        status = self.outcome or f"seat {self.to_act} to act"
        return f"<State of {self._game.id}: {status}>"

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        sketch = self._game.sketch(self._machine)
        parts = f"{sketch.svg() if sketch else ''}<pre>{escape(str(self))}</pre>"
        return f'<div style="display: flex; flex-wrap: wrap; gap: 1em">{parts}</div>'

    def __reduce__(self) -> tuple[Callable[..., "State"], tuple[object, ...]]:
        return restore, (self._game, self.position())

    def _apply_unlisted(self, action: object) -> None:
        try:
            text = self._tidied(action)
            if not self._menu.play_listed(text):
                # Judged first on what the seat knows, so that a refusal tells it nothing new.
                self._game.read(_masked(self._game, self._machine, self.to_act), text)
                self._menu.play(self._game.read(self._machine, text))
        except IllegalAction as refusal:
            refusal.game = self._game.id
            refusal.name_from(self.observe(self.to_act).view().get("content"))
            raise

    def _tidied(self, action: object) -> str:
        if self.outcome is not None:
            raise illegal("end", "game-over")
        if not isinstance(action, str) or len(action) > LONGEST_ACTION:
            raise illegal("notation", "unreadable", text=quote(action))
        return tidy(action)


class Observation:
    """What one seat knows at one moment. It holds no secret, and never changes."""

    __slots__ = ("_game", "_machine", "_seat")

    def __init__(self, game: AnyGame, masked: Machine, seat: int | None) -> None:
        self._game = game
        self._machine = masked
        self._seat = seat

    @property
    def seat(self) -> int | None:
        """Whose observation this is; None for a spectator's."""
        return self._seat

    def view(self) -> JsonObject:
        """The visible part of the position. A hidden card or coin stands as None."""
        return positions.view(self._game, positions.save(self._game, self._machine), self._seat)

    def legal_actions(self) -> list[Action]:
        """This seat's choices. There are none unless it is to act."""
        if self._seat != self._machine.to_act:
            return []
        return _menu(self._game, self._machine).actions()

    def sample(self, seed: int | None = None) -> State:
        """One of the whole states that agree with everything this seat has seen."""
        viewer = NOBODY if self._seat is None else self._seat
        return State(self._game, self._machine.sample(viewer, seeding.seeded(seed, "sample")))

    def __repr__(self) -> str:
        return f"<Observation of {self._game.id} by seat {self._seat}>"

    def __reduce__(self) -> tuple[Callable[..., "Observation"], tuple[object, ...]]:
        return _observe, (State(self._game, self._machine), self._seat)


def begin(game: AnyGame, options: JsonObject, seed: int | None) -> tuple[State, list[Event]]:
    """A new game, and the events of its set-up."""
    return begin_with(game, options, seeding.seeded(seed))


def begin_with(game: AnyGame, options: JsonObject, rng: Rng) -> tuple[State, list[Event]]:
    try:
        plain, pack = split_pack(game, options)
        if pack is None or game.packing is None:
            machine, events = game.start(_settled(game, plain), rng)
        else:
            with packs.naming(options["pack"]):
                machine, events = game.packing.start(plain, pack.content, rng)
            events = [Event("pack", {"count": pack.size()}), *events]
    except InvalidData as fault:
        fault.game = game.id
        raise
    return State(game, machine), events


def settle(game: AnyGame, options: JsonObject) -> JsonObject:
    """Options that `begin` has taken, as a record keeps them."""
    plain, pack = split_pack(game, options)
    if pack is None:
        return game.settle_options(plain)
    defaults = game.settle_options({})
    return {**{key: defaults[key] for key in game.seat_options}, **plain, "pack": pack.to_json()}


def split_pack(game: AnyGame, options: JsonObject) -> tuple[JsonObject, packs.Pack | None]:
    """The game's own options, and the pack if there is one that changes anything."""
    if game.packing is None or "pack" not in options:
        return options, None
    plain = dict(options)
    if (document := plain.pop("pack")) is None:
        return plain, None
    with inside("pack"):
        pack = packs.read(game.packing, document)
    return plain, pack if pack.changes else None


def restore(game: AnyGame, position: JsonObject, seed: int | None = 0) -> State:
    return State(game, positions.load(game, position, seed))


def narrate(state: State, action: str) -> list[Event]:
    """Apply an action and say what happened."""
    state._machine.start_narrating()
    try:
        state.apply(action)
    finally:
        events = state._machine.stop_narrating()
    return events


def narrate_with_dice(
    state: State, action: str, handfuls: list[list[int]]
) -> tuple[State, list[Event]]:
    """A copy on which the action has been played with typed dice. It may ask for more."""
    played, dice = state.clone(), TypedDice(handfuls)
    played._machine.typed_dice = dice
    try:
        events = narrate(played, action)
    except Refusal as refusal:
        # What the dice are wanted for is in the game's own words.
        refusal.game = state._game.id
        raise
    played._machine.typed_dice = None
    return played, [*dice.events(), *events]


def resign(state: State, seat: int, out_of_time: bool = False) -> list[Event]:
    machine = state._machine
    machine.start_narrating()
    machine.tell(Event("out-of-time" if out_of_time else "resign", {"seat": seat}))
    machine.resign(seat)
    if out_of_time and machine.outcome is not None:
        machine.finish(list(machine.outcome.winners), "out-of-time")
    state._menu.forget()
    return machine.stop_narrating()


def rekey(state: State) -> None:
    """Give the game a fresh generator, so that nothing seen so far predicts the next roll."""
    state._machine.rng = seeding.seeded(None)


def game_of(holder: State | Observation) -> AnyGame:
    return holder._game


def machine_of(holder: State | Observation) -> Machine:
    """The machine inside, to read or copy. An observation's has had its secrets redealt."""
    return holder._machine


def moves_of(holder: State | Observation) -> dict[Action, int]:
    """The acting seat's choices, each with its move."""
    menu = _menu(holder._game, holder._machine)
    return dict(zip(menu.actions(), menu.moves(), strict=True))


def move_of(state: State, action: str) -> int:
    """The move for a legal action, whether or not it is listed."""
    text = Action(tidy(action))
    listed = moves_of(state).get(text)
    return state._game.read(state._machine, text) if listed is None else listed


def _menu(game: AnyGame, machine: Machine) -> Menu:
    return Menu(machine, game.spell, game.spellings(machine))


def _masked(game: AnyGame, machine: Machine, seat: int | None) -> Machine:
    # Any fixed generator will do: the result then depends only on what the seat knows.
    rng = Rng(0x243F6A88, 0x85A308D3, 0x13198A2E, 1)
    masked: Machine = game.forget_unseen(machine.sample(NOBODY if seat is None else seat, rng))
    return masked


def _observe(state: State, seat: int | None) -> Observation:
    return state.observe(seat)
