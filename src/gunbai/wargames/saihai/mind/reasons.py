"""Why a hint is good, in a player's terms."""

from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle

# How many rings from a king a piece begins to trouble it.
_SIEGE_RINGS = 4


def measures(battle: Battle, seat: int) -> dict[str, float]:
    ours, theirs = _army(battle, seat), _army(battle, 1 - seat)
    side, enemy_king = battle.side(seat), battle.king_square(1 - seat)
    strongholds = [sq.STRONGHOLDS[n] for n in range(3)] if battle.book.has_strongholds else []
    return {
        "material": _worth(battle, ours) - _worth(battle, theirs),
        "kings": _kings_life(battle, seat) - _kings_life(battle, 1 - seat),
        "strongholds": int(battle.strongholds(seat) - battle.strongholds(1 - seat)),
        "strength": sum(map(_fitness, ours.values())) - sum(map(_fitness, theirs.values())),
        "traps": len(side.traps),
        "hand": int(len(side.hand) - len(battle.side(1 - seat).hand)),
        "forts": sum(fort in ours for fort in sq.FORTS),
        "siege": sum(max(0, _SIEGE_RINGS + 1 - int(sq.rings(enemy_king, at))) for at in ours),
        "approach": -sum(
            min((int(sq.rings(goal, at)) for at in ours), default=sq.WIDTH) for goal in strongholds
        ),
        "advance": sum(int(sq.depth(at, seat)) for at in ours),
    }


def _army(battle: Battle, seat: int) -> dict[int, int]:
    """All but the king, by square."""
    board = {at: battle.board[at] for at in range(sq.SQUARES) if at != battle.king_square(seat)}
    return {at: piece for at, piece in board.items() if pc.belongs(piece, seat)}


def _worth(battle: Battle, army: dict[int, int]) -> float:
    # Sorted, so that the sum does not change in its last digit when pieces move.
    return sum(
        sorted(
            int(battle.kind(piece).value * pc.hp_of(piece)) / int(battle.full_hp(piece))
            for piece in army.values()
        )
    )


def _kings_life(battle: Battle, seat: int) -> int:
    king = battle.board[battle.king_square(seat)]
    return pc.hp_of(king) + _fitness(king)


def _fitness(piece: int) -> int:
    helps = pc.modifier(piece, pc.EXTRA_ATTACK) + pc.modifier(piece, pc.EXTRA_HP)
    helps += pc.count(piece, pc.SHIELD) + bool(pc.count(piece, pc.WARD))
    return helps - bool(pc.count(piece, pc.POISON)) - bool(piece & pc.BOUND)
