"""What the board shows besides the position: each piece's reach and numbers, and kings in danger.

It is worked out from a view, so it serves for any step of a record and can tell no secret.
"""

import json
from functools import lru_cache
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


def of_view(view: JsonObject) -> Outlooks:
    return _of_board(json.dumps({key: view[key] for key in _BOARD_KEYS if key in view}))


@lru_cache(maxsize=4)
def _of_board(board: str) -> Outlooks:
    """Remembered, since everyone in a room is shown the same board."""
    battle = loading.load(json.loads(board), 0, seeding.seeded(0), over=True)
    reaches = {at: _reach(battle, at) for at, piece in enumerate(battle.board) if piece > 0}
    attacked = {
        end for at, ends in reaches.items() if not battle.board[at] & pc.BOUND for end in ends
    }
    return {
        "outlooks": {
            sq.NAMES[at]: {
                "reach": [sq.NAMES[end] for end in sorted(ends | _spell_range(battle, at))],
                "attack": battle.attack_of(at),
                "full_hp": battle.full_hp(battle.board[at]),
            }
            for at, ends in reaches.items()
        },
        "kings_attacked": [
            sq.NAMES[at] for at in map(battle.king_square, range(2)) if at in attacked
        ],
    }


def _reach(battle: Battle, at: int) -> set[int]:
    """Where the piece could move or strike, counting the empty squares that its shots cover."""
    piece = battle.board[at]
    moves = Moves()
    actions.list_reach(battle, at, piece, moves, True)
    covered = regions.listed(reach.shots(battle, at, battle.kind(piece)))
    ends = {mv.target_of(move) for move in moves.to_list()}
    ends |= {end for end in covered if battle.board[end] == pc.EMPTY}
    return {end for end in ends if battle.land.ground[end] != Ground.RIVER}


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
