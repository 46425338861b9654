"""A JSON position as a battle, refusing any that the rules could not play on from."""

from operator import attrgetter

from gunbai.engine import binding, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.events import Event
from gunbai.engine.remembering import remembered
from gunbai.wargames.saihai.content import built_in, fitting_out, forces
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core import turns
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.rulebook import Rulebook
from gunbai.wargames.saihai.core.side import Trap, pile
from gunbai.wargames.saihai.position import set_up
from gunbai.wargames.saihai.position.shape import (
    COUNTERS,
    MARKS,
    MODIFIERS,
    MOST_CARDS,
    PILES,
    Piece,
    Position,
    Seat,
)

_HP_ONLY = ("extra_hp", "extra_attack", "shield", "might", "guarding")
_conditions_of = attrgetter(*COUNTERS, *MODIFIERS, *MARKS)


def start(options: JsonObject, rng: Rng) -> tuple[Battle, list[Event]]:
    """From the composed position among the options, if there is one."""
    if options["position"] is None:
        return _layout_for(options).begin(rng)
    with inside("position"):
        return load(options["position"], 0, rng, over=False), []


@remembered
def _layout_for(options: JsonObject) -> set_up.Layout:
    return set_up.Layout(schema.read(options, set_up.Options))


def load(data: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
    position = schema.read(data, Position)
    with inside("content"):
        in_use = built_in.amended(position.content) if position.content else built_in.CONTENT
    battle = set_up.empty_battle(fitting_out.rulebook(in_use, position.rules), rng)
    if to_act not in (None, 0, 1):
        raise invalid("to_act", "seat", value=quote(to_act))
    battle.to_act = to_act or 0
    binding.load(position, battle)
    battle.second_move_left = True
    _fill_board(battle, position)
    for seat in range(2):
        _check_king(battle, seat, over)
        _fill_side(battle, seat, position.seats[seat])
    for frame in position.pending:
        if frame.seat != battle.to_act:
            raise invalid("pending[0].seat", "not-to-act")
        battle.pending = turns.REST_OF_TURN[frame.seat]
        binding.load(frame, battle)
    battle.second_move_left = battle.second_move_left and battle.second_mover == battle.to_act
    return battle


def _fill_board(battle: Battle, position: Position) -> None:
    if position.pieces is None:
        for seat in range(2):
            set_up.deploy(battle, set_up.formation(battle.book, seat, forces.ARMIES["standard"]))
    for name, piece in (position.pieces or {}).items():
        placed = _piece(battle, f"pieces[{name}]", piece)
        battle.put(_square("pieces", name), placed)
    for name, seat in position.fences.items():
        at = _square("fences", name)
        if battle.board[at] or sq.is_stronghold(at):
            raise invalid(f"fences[{name}]", "fence")
        battle.put(at, pc.fence(seat))
    for name, terrain in position.terrain.items():
        at = _square("terrain", name)
        if terrain == "river" and battle.board[at]:
            raise invalid(f"terrain[{name}]", "in-river")
        battle.land.lay(at, sq.TERRAINS.index(terrain))


def _square(place: str, name: str) -> int:
    if name not in sq.BY_NAME:
        raise invalid(place, "square", value=quote(name))
    return sq.BY_NAME[name]


def _piece(battle: Battle, place: str, given: Piece) -> int:
    book = battle.book
    piece = battle.recruit(
        schema.look_up(book.kind_numbers, given.piece, f"{place}.piece"), given.seat
    )
    if any(_conditions_of(given)):
        piece = _with_conditions(battle, piece, place, given)
    if given.trait is not None:
        trait = schema.look_up(book.trait_numbers, given.trait, f"{place}.trait")
        piece = pc.with_count(piece, pc.TRAIT, trait)
    full = battle.full_hp(piece)
    if given.hp is not None and not 1 <= given.hp <= full:
        raise invalid(f"{place}.hp", "range", value=quote(given.hp), low="1", high=str(full))
    return pc.with_hp(piece, given.hp or full)


def _with_conditions(battle: Battle, piece: int, place: str, given: Piece) -> int:
    for key, counter in COUNTERS.items():
        piece = pc.with_count(piece, counter, getattr(given, key))
    for key, which in MODIFIERS.items():
        piece = pc.with_modifier(piece, which, getattr(given, key))
    for key, mark in MARKS.items():
        piece |= mark if getattr(given, key) else 0
    if given.poison and given.piece == "king":
        raise invalid(f"{place}.poison", "poisoned-king")
    # A pack's card may give the others under any rules, though one hit fells the piece anyway.
    for key in ("guarding",) if battle.book.changes else _HP_ONLY:
        if battle.book.one_hit and getattr(given, key):
            raise invalid(f"{place}.{key}", "hp-only")
    return piece


def _check_king(battle: Battle, seat: int, over: bool) -> None:
    pieces = filter(None, battle.board)
    kings = sum(pc.belongs(it, seat) and pc.kind_of(it) == pc.KING for it in pieces)
    if kings > 1 or (kings == 0 and not over):
        raise invalid("pieces", "kings", seat=seat, count=kings)


def _fill_side(battle: Battle, seat: int, given: Seat) -> None:
    place, side, numbers = f"seats[{seat}]", battle.side(seat), battle.book.card_numbers
    for key in PILES:
        cards = [schema.look_up(numbers, name, f"{place}.{key}") for name in getattr(given, key)]
        setattr(side, key, pile(cards))
    side.traps = tuple(
        Trap(
            schema.look_up(_traps_of(battle.book), trap.card, f"{place}.traps"),
            trap.turns,
            sum(fitting_out.TRIGGERS[name] for name in set(trap.passed)),
        )
        for trap in given.traps
    )
    binding.load(given, side)
    hidden = given.hand + given.deck + [trap.card for trap in given.traps]
    if (total := side.card_count()) > MOST_CARDS:
        raise invalid(place, "too-many-cards", count=total, most=MOST_CARDS)
    for name in given.known:
        if given.known.count(name) > hidden.count(name):
            raise invalid(f"{place}.known", "not-hidden", card=name)


def _traps_of(book: Rulebook) -> dict[str, int]:
    return {name: card for name, card in book.card_numbers.items() if book.is_trap(card)}
