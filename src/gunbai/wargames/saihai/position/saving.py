"""A battle as a JSON position."""

import copy
from collections.abc import Iterable, Mapping

from gunbai.engine import binding, looks
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai.content import fitting_out
from gunbai.wargames.saihai.content.built_in import SECTIONS
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.side import Side
from gunbai.wargames.saihai.core.squares import NAMES, TERRAINS
from gunbai.wargames.saihai.position.shape import (
    COUNTERS,
    MARKS,
    MODIFIERS,
    PILES,
    Frame,
    Position,
    Seat,
    Trap,
)


def save(battle: Battle) -> JsonObject:
    board = dict(zip(NAMES, battle.board, strict=True))
    return binding.save(
        Position,
        battle,
        rules=fitting_out.rules_of(battle.book),
        terrain={NAMES[at]: TERRAINS[it] for at, it in enumerate(battle.land.ground) if it},
        pieces={name: _piece(battle, it) for name, it in board.items() if it > 0},
        fences={name: int(it == pc.fence(1)) for name, it in board.items() if it < 0},
        seats=[_seat(battle, battle.side(seat)) for seat in range(2)],
        pending=[binding.save(Frame, battle, name="rest_of_turn")] if battle.pending else [],
        content=copy.deepcopy(battle.book.changes) or None,
    )


def content(battle: Battle) -> JsonObject:
    in_use = fitting_out.content_of(battle.book)
    tables = {it: getattr(in_use, it) for it in SECTIONS}
    return {"poison_wound": in_use.poison_wound} | {
        section: {name: looks.write(entry) for name, entry in table.items()}
        for section, table in tables.items()
    }


def census(battle: Battle) -> Mapping[str, int]:
    """Pieces come and go, and what is in a deck is a secret, so this counts the cards."""
    return {f"cards of seat {seat}": battle.side(seat).card_count() for seat in range(2)}


def card_names(battle: Battle, cards: Iterable[int]) -> list[str]:
    return [battle.book.cards[card].name for card in cards]


def _piece(battle: Battle, piece: int) -> JsonObject:
    written: JsonObject = {"seat": pc.seat_of(piece), "piece": battle.kind(piece).name}
    if not battle.book.one_hit:
        written["hp"] = pc.hp_of(piece)
    if piece == pc.make(pc.kind_of(piece), pc.seat_of(piece), pc.hp_of(piece)):
        return written
    if trait := pc.count(piece, pc.TRAIT):
        written["trait"] = battle.book.trait(trait).name
    written.update({key: n for key, it in MODIFIERS.items() if (n := pc.modifier(piece, it))})
    written.update({key: n for key, counter in COUNTERS.items() if (n := pc.count(piece, counter))})
    written.update({key: True for key, mark in MARKS.items() if piece & mark})
    return written


def _seat(battle: Battle, side: Side) -> JsonObject:
    piles = {name: card_names(battle, getattr(side, name)) for name in PILES}
    traps = [binding.save(Trap, it, card=battle.book.cards[it.card].name) for it in side.traps]
    return binding.save(Seat, side, **piles, traps=traps)
