"""What the board shows besides the position: each piece's reach and numbers, and kings in danger.

It needs only the board, so it serves for any step of a record and can tell no secret.
"""

from typing import TypedDict

from gunbai.engine import seeding
from gunbai.engine.core.moves import Moves
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai.core import actions, effects, reach, regions
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.rulebook import Aim
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.position import loading

_BOARD_KEYS = ("rules", "terrain", "pieces", "fences", "content")


class Outlook(TypedDict):
    reach: list[str]
    attack: int
    full_hp: int


class Outlooks(TypedDict):
    outlooks: dict[str, Outlook]
    kings_attacked: list[str]


def board_in(view: JsonObject) -> Battle:
    board = {key: view[key] for key in _BOARD_KEYS if key in view}
    return loading.load(board, 0, seeding.seeded(0), over=True)


def of_board(given: Battle) -> Outlooks:
    battle = given.copy()
    # A king is shown to be in danger even while a truce protects it.
    battle.truce_rounds = 0
    pieces = {at: piece for at, piece in enumerate(battle.board) if piece > 0}
    outlooks: dict[str, Outlook] = {}
    attacked: set[int] = set()
    for at, ends in _reaches(battle, pieces).items():
        if not pieces[at] & pc.BOUND:
            attacked |= ends
        outlooks[sq.NAMES[at]] = {
            "reach": [sq.NAMES[end] for end in sorted(ends | _spell_range(battle, at))],
            "attack": battle.attack_of(at),
            "full_hp": battle.full_hp(pieces[at]),
        }
    kings = map(battle.king_square, range(2))
    return {
        "outlooks": outlooks,
        "kings_attacked": [sq.NAMES[at] for at in kings if at in attacked],
    }


def _reaches(battle: Battle, pieces: dict[int, int]) -> dict[int, set[int]]:
    """Where each piece could move or strike, counting the empty squares that its shots cover."""
    moves = Moves()
    reaches: dict[int, set[int]] = {at: set() for at in pieces}
    for at, piece in pieces.items():
        actions.list_reach(battle, at, piece, moves, True)
        if (kind := battle.kind(piece)).shot:
            reaches[at].update(
                end
                for end in regions.listed(reach.shots(battle, at, kind))
                if battle.board[end] == pc.EMPTY and battle.land.ground[end] != Ground.RIVER
            )
    for move in moves.to_list():
        reaches[mv.origin_of(move)].add(mv.target_of(move))
    return reaches


def _spell_range(battle: Battle, at: int) -> set[int]:
    """The squares on which its spell would harm an enemy."""
    spell = battle.kind(battle.board[at]).spell
    if spell is None or spell.aim != Aim.ENEMY:
        return set()
    battle.to_act = pc.seat_of(battle.board[at])
    return {
        end
        for end in range(sq.SQUARES)
        if (battle.is_open(end, 1 - battle.to_act) or effects.suits(battle, spell, end))
        and effects.in_reach(battle, spell, at, end)
    }
