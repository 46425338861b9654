"""What a kind of piece is worth to the CPU. A pack's piece goes by what it does, not its cost."""

from typing import Final

from gunbai.wargames.saihai.content.built_in import CONTENT, Content, Piece, Rules
from gunbai.wargames.saihai.core import squares as sq

_STEPS: Final = {
    None: [],
    "forward": sq.STEPS[:1],
    "orthogonal": sq.STEPS[:4],
    "diagonal": sq.STEPS[4:],
    "any": sq.STEPS,
}
# These are set so that each built-in piece comes out within about 1 of its cost.
_CHANCE_UNBLOCKED: Final = 0.8
_PER_SQUARE_REACHED: Final = 0.5
_PER_SQUARE_SHOT: Final = 0.28
_PROMOTION: Final = 0.7
_DEADLY_SPELL: Final = 5.0
_OTHER_SPELL: Final = 1.0
_USUAL_HP_TIMES_ATTACK: Final = 12


def value(name: str, content: Content, rules: Rules) -> int:
    """A built-in piece is worth its built-in cost, and more or less as a pack changes it."""
    if name == "king":
        return 0
    found = strength(content.pieces[name], content, rules)
    if usual := CONTENT.pieces.get(name):
        found += max(usual.cost, 1) - strength(usual, CONTENT, rules)
    return max(round(found), 1)


def strength(piece: Piece, content: Content, rules: Rules) -> float:
    """In points of cost."""
    reached = _lines(piece.slides, piece.slide)
    reached |= {jump: _on_board(*jump) for jump in piece.jump_offsets()}
    found = _PER_SQUARE_REACHED * sum(reached.values())
    found += _PER_SQUARE_SHOT * sum(_lines(piece.shoots, piece.shot).values())
    if rules == "hp":
        found *= (piece.hp * piece.attack / _USUAL_HP_TIMES_ATTACK) ** 0.25
    if piece.spell:
        is_deadly = content.spells[piece.spell].under(rules).do in ("take", "wound", "turn")
        found += _DEADLY_SPELL if is_deadly else _OTHER_SPELL
    return found + _PROMOTION * bool(piece.promotes)


def _lines(ways: str | None, length: int) -> dict[tuple[int, int], float]:
    """By offset: the chance that a piece somewhere on the board has a clear line to it."""
    return {
        (across * n, up * n): _on_board(across * n, up * n) * _CHANCE_UNBLOCKED ** (n - 1)
        for across, up in _STEPS[ways]
        for n in range(1, length + 1)
    }


def _on_board(across: int, up: int) -> float:
    return (sq.WIDTH - abs(across)) * (sq.WIDTH - abs(up)) / sq.SQUARES
