"""A JSON position as a battle, refusing any that the rules could not play on from."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.schema import Between
from gunbai.games.saihai import content, forces, rulebooks, saving, set_up
from gunbai.games.saihai.content import Rules
from gunbai.games.saihai.core import piece as pc
from gunbai.games.saihai.core import squares as sq
from gunbai.games.saihai.core import turns, verbs
from gunbai.games.saihai.core.battle import Battle
from gunbai.games.saihai.core.side import HAND_LIMIT, TRAP_LIMIT, TRAP_TURNS, Trap, pile
from gunbai.games.saihai.core.table import LAST_ROUND

_MOST_CARDS = 60
_SeatNumber = Literal[0, 1]
_Count = Annotated[int, Between(0, pc.MOST)]
_Pile = Annotated[list[str], Between(0, _MOST_CARDS)]


@dataclass
class _Piece:
    seat: _SeatNumber
    piece: str
    hp: int | None = None
    trait: str | None = None
    extra_hp: _Count = 0
    extra_attack: _Count = 0
    shield: _Count = 0
    ward: _Count = 0
    keeps_ward: _Count = 0
    poison: Annotated[int, Between(0, verbs.POISON_TURNS)] = 0
    stride: _Count = 0
    might: _Count = 0
    guarding: bool = False
    bound: bool = False
    acted: bool = False
    advanced: bool = False
    furious: bool = False
    pursuing: bool = False
    pursued: bool = False


@dataclass
class _Trap:
    card: str
    turns: Annotated[int, Between(1, TRAP_TURNS)] = TRAP_TURNS
    passed: Annotated[list[content.Trigger], Between(0, 4)] = field(default_factory=list)


@dataclass
class _Seat:
    hand: Annotated[list[str], Between(0, HAND_LIMIT)] = field(default_factory=list)
    deck: _Pile = field(default_factory=list)
    discard: _Pile = field(default_factory=list)
    played: _Pile = field(default_factory=list)
    known: _Pile = field(default_factory=list)
    traps: Annotated[list[_Trap], Between(0, TRAP_LIMIT)] = field(default_factory=list)
    streak: Annotated[int, Between(0, turns.STREAK_TO_WIN)] = 0


@dataclass
class _Frame:
    name: Literal["rest_of_turn"]
    seat: _SeatNumber
    actions: Annotated[int, Between(0, verbs.MOST_ACTIONS)]
    second_move: bool = False


@dataclass
class _Position:
    rules: Rules = "one_hit"
    round: Annotated[int, Between(1, LAST_ROUND)] = 1
    truce_rounds: Annotated[int, Between(0, LAST_ROUND)] = 0
    second_mover: _SeatNumber | None = None
    turn_limit: Annotated[int, Between(0, LAST_ROUND)] = 0
    terrain: dict[str, set_up.Terrain] = field(default_factory=dict)
    pieces: dict[str, _Piece] | None = None
    fences: dict[str, _SeatNumber] = field(default_factory=dict)
    seats: Annotated[list[_Seat], Between(2, 2)] = field(default_factory=lambda: [_Seat(), _Seat()])
    pending: Annotated[list[_Frame], Between(0, 1)] = field(default_factory=list)
    content: JsonObject | None = None


def load(data: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
    position = schema.read(data, _Position)
    with inside("content"):
        in_use = content.amended(position.content) if position.content else content.CONTENT
    battle = set_up.empty_battle(rulebooks.rulebook(in_use, position.rules), rng)
    if to_act not in (None, 0, 1):
        raise invalid("to_act", "seat", value=quote(to_act))
    battle.to_act = to_act or 0
    battle.round, battle.truce_rounds = position.round, position.truce_rounds
    battle.turn_limit = position.turn_limit
    if position.second_mover is not None:
        battle.second_mover = position.second_mover
    battle.second_move_left = battle.second_mover == battle.to_act
    _fill_board(battle, position)
    for seat in range(2):
        _check_king(battle, seat, over)
        _fill_side(battle, seat, position.seats[seat])
    for frame in position.pending:
        if frame.seat != battle.to_act:
            raise invalid("pending[0].seat", "not-to-act")
        battle.pending = turns.REST_OF_TURN[frame.seat]
        battle.actions_left = frame.actions
        battle.second_move_left = battle.second_move_left and frame.second_move
    return battle


def _fill_board(battle: Battle, position: _Position) -> None:
    if position.pieces is None:
        for seat in range(2):
            set_up.deploy(battle, seat, forces.ARMIES["standard"])
    for name, piece in (position.pieces or {}).items():
        battle.board[_square("pieces", name)] = _piece(battle, f"pieces[{name}]", piece)
    for name, seat in position.fences.items():
        at = _square("fences", name)
        if battle.board[at] or sq.is_stronghold(at):
            raise invalid(f"fences[{name}]", "fence")
        battle.board[at] = pc.fence(seat)
    for name, terrain in position.terrain.items():
        at = _square("terrain", name)
        if terrain == "river" and battle.board[at]:
            raise invalid(f"terrain[{name}]", "in-river")
        battle.ground[at] = sq.TERRAINS.index(terrain)


def _square(place: str, name: str) -> int:
    if name not in sq.BY_NAME:
        raise invalid(place, "square", value=quote(name))
    return sq.BY_NAME[name]


def _piece(battle: Battle, place: str, given: _Piece) -> int:
    book = battle.book
    piece = battle.recruit(
        schema.look_up(book.kind_numbers, given.piece, f"{place}.piece"), given.seat
    )
    for key, counter in saving.COUNTERS.items():
        piece = pc.with_count(piece, counter, getattr(given, key))
    for key, mark in saving.MARKS.items():
        piece |= mark if getattr(given, key) else 0
    if given.trait is not None:
        trait = schema.look_up(book.trait_numbers, given.trait, f"{place}.trait")
        piece = pc.with_count(piece, pc.TRAIT, trait)
    if given.poison and given.piece == "king":
        raise invalid(f"{place}.poison", "poisoned-king")
    for key in ("extra_hp", "extra_attack", "shield", "might", "guarding"):
        if book.one_hit and getattr(given, key):
            raise invalid(f"{place}.{key}", "hp-only")
    full = battle.full_hp(piece)
    if given.hp is not None and not 1 <= given.hp <= full:
        raise invalid(f"{place}.hp", "range", value=quote(given.hp), low="1", high=str(full))
    return pc.with_hp(piece, given.hp or full)


def _check_king(battle: Battle, seat: int, over: bool) -> None:
    kings = sum(pc.belongs(it, seat) and pc.kind_of(it) == pc.KING for it in battle.board)
    if kings > 1 or (kings == 0 and not over):
        raise invalid("pieces", "kings", seat=seat, count=kings)


def _fill_side(battle: Battle, seat: int, given: _Seat) -> None:
    place, side, numbers = f"seats[{seat}]", battle.side(seat), battle.book.card_numbers
    for key in saving.PILES:
        cards = [schema.look_up(numbers, name, f"{place}.{key}") for name in getattr(given, key)]
        setattr(side, key, pile(cards))
    traps = {name: card for name, card in numbers.items() if battle.book.is_trap(card)}
    side.traps = tuple(
        Trap(
            schema.look_up(traps, trap.card, f"{place}.traps"),
            trap.turns,
            sum(rulebooks.TRIGGERS[name] for name in set(trap.passed)),
        )
        for trap in given.traps
    )
    side.streak = given.streak
    hidden = given.hand + given.deck + [trap.card for trap in given.traps]
    if (total := side.card_count()) > _MOST_CARDS:
        raise invalid(place, "too-many-cards", count=total, most=_MOST_CARDS)
    for name in Counter(given.known) - Counter(hidden):
        raise invalid(f"{place}.known", "not-hidden", card=name)
