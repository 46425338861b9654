"""How promising a move looks at a glance, which orders and prunes the CPU's search."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tactical import SHARP
from gunbai.engine.native import append, i64, vec
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import orders, reach, regions, verbs
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Aim, Effect
from gunbai.wargames.saihai.core.table import Table

_KING_WORTH: Final = 40.0
_POINTLESS: Final = 0.02
_PROMISING: Final = 0.4
_USES_PER_ORDER: Final = 3


def appeal(table: Table, move: i64) -> float:
    verb, at, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    if verb == mv.MOVE:
        return _step(table, at, target)
    if verb == mv.ATTACK or verb == mv.SHOOT:
        risk = 0.0 if verb == mv.SHOOT else min(worth(table, at), 9.0) / 10.0
        return 5.0 + 4.0 * worth(table, target) - risk
    if verb == mv.GUARD:
        return 0.1
    if verb == mv.END:
        return 0.05 if table.actions_left else 3.0
    effect = effect_of(table, move)
    if verb == mv.CAST:
        is_strike = effect.aim == Aim.ENEMY and effect.chosen
        return 5.0 + 4.0 * worth(table, target) if is_strike else 0.8
    return _order(table, effect, at, target)


def effect_of(table: Table, move: i64) -> Effect:
    """What a move that casts a spell, uses a trait or plays a card sets off."""
    if mv.verb_of(move) == mv.PLAY:
        return table.book.cards[mv.card_of(move)].effect
    piece = table.board[mv.origin_of(move)]
    if mv.verb_of(move) == mv.TRAIT:
        return table.book.trait(pc.count(piece, pc.TRAIT))
    spell = table.kind(piece).spell
    assert spell is not None
    return spell


def list_best_orders(table: Table, moves: Moves, threats_only: bool) -> None:
    """The few most appealing uses of each card and trait."""
    uses = Moves()
    orders.list_orders(table, uses, threats_only)
    least = _PROMISING / 2.0 if threats_only else _POINTLESS
    appeals = vec[float]()
    for index in range(uses.count):
        appeals = append(appeals, appeal(table, uses.at(index)))
    start: i64 = 0
    while start < uses.count:
        effect = effect_of(table, uses.at(start))
        end = start + 1
        while end < uses.count and effect_of(table, uses.at(end)) is effect:
            end += 1
        for _ in range(_USES_PER_ORDER):
            best = start
            for index in range(start, end):
                if appeals[index] > appeals[best]:
                    best = index
            if appeals[best] > least:
                moves.add(uses.at(best))
                appeals[best] = 0.0
        start = end


def worth(table: Table, at: i64) -> float:
    kind = pc.kind_of(table.board[at])
    return _KING_WORTH if kind == pc.KING else float(table.book.kind(kind).value)


def _step(table: Table, start: i64, end: i64) -> float:
    if pc.kind_of(table.board[start]) == pc.KING:
        return 0.2
    if table.book.has_strongholds:
        if sq.is_stronghold(end):
            return SHARP
        if sq.is_stronghold(start):
            return 0.2
    return 1.5 if sq.depth(end, table.to_act) > sq.depth(start, table.to_act) else 0.5


def _order(table: Table, effect: Effect, user: i64, target: i64) -> float:
    verb = verbs.verb_of(effect)
    if effect.aim == Aim.ITSELF:
        target = user
    if target == sq.NOWHERE:
        return 0.5
    if effect.amount < 0 and effect.aim != Aim.ENEMY:
        return _POINTLESS
    if isinstance(verb, verbs.Boost) and effect.aim != Aim.ENEMY:
        return _boost(table, verb, effect.amount, target)
    if isinstance(verb, verbs.Recall):
        return 0.025 + _post(table, target) * worth(table, user) / 400.0
    if effect.aim == Aim.SQUARE:
        return _post(table, target) / 10.0
    threat = float(sq.WIDTH - sq.rings(target, table.king_square(table.to_act)))
    if effect.aim == Aim.ENEMY:
        return (worth(table, target) + threat) / 10.0
    if isinstance(verb, verbs.Swap):
        return 0.03 + float(8 - sq.depth(target, table.to_act)) / (40.0 + 4.0 * threat)
    return (min(worth(table, target), 6.0) + float(sq.depth(target, table.to_act))) / 40.0


def _boost(table: Table, verb: verbs.Boost, amount: i64, at: i64) -> float:
    """A boost for this turn is worth the best thing that the piece can then reach."""
    piece = table.board[at]
    if table.actions_left == 0 and not piece & pc.PURSUING:
        return _POINTLESS
    gained, best = reach.blows(table, at, verb.altered(table, piece, amount)), _POINTLESS
    if isinstance(verb, verbs.Lengthen):
        gained = regions.minus(gained, reach.blows(table, at, piece))
        steps = regions.both(gained, reach.vacancies(table, table.to_act))
        if regions.meet(steps, regions.strongholds()):
            best = _PROMISING
        elif regions.has_any(steps):
            best += min(worth(table, at), 9.0) * float(regions.size(steps)) / 2000.0
    victims = regions.both(gained, reach.quarry(table, table.to_act))
    while regions.has_any(victims):
        best = max(best, 0.5 + worth(table, regions.first(victims)) / 5.0)
        victims = regions.rest(victims)
    return best


def _post(table: Table, at: i64) -> float:
    """How useful it is to have something stand on a square."""
    if sq.is_stronghold(at):
        return 3.0
    seat = table.to_act
    gap = sq.paces(at, table.king_square(seat))
    return 0.3 + 1.0 / float(gap + 1) + float(sq.depth(at, seat)) / 8.0
