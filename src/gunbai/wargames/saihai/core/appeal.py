"""How promising a move looks at a glance, which orders and prunes the CPU's search."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tactical import NO_MOVE, SHARP
from gunbai.engine.native import append, i64, vec
from gunbai.wargames.saihai.core import actions, combat, orders, traps, verbs
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Aim, Effect, Trigger
from gunbai.wargames.saihai.core.table import Table

_KING_WORTH: Final = 40.0
_POINTLESS: Final = 0.02
_USES_PER_ORDER: Final = 3


def appeal(table: Table, move: i64) -> float:
    verb, at, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    if verb == mv.MOVE:
        return _step(table, at, target)
    if verb == mv.ATTACK or verb == mv.SHOOT:
        risk = 0.0 if verb == mv.SHOOT else min(_worth(table, at), 9.0) / 10.0
        return 5.0 + 4.0 * _worth(table, target) - risk
    if verb == mv.GUARD:
        return 0.1
    if verb == mv.END:
        return 0.05 if table.actions_left else 3.0
    effect = effect_of(table, move)
    if verb == mv.CAST:
        is_strike = effect.aim == Aim.ENEMY and effect.chosen
        return 5.0 + 4.0 * _worth(table, target) if is_strike else 0.8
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


def list_blows(table: Table, moves: Moves) -> None:
    """Strikes that take a piece or hurt the king. Lesser wounds can wait."""
    if table.book.one_hit:
        actions.list_actions(table, moves, False)
        return
    strikes = Moves()
    actions.list_actions(table, strikes, False)
    for index in range(strikes.count):
        move = strikes.at(index)
        if _aims_at_king(table, move) or _is_fatal(table, move):
            moves.add(move)


def winning_blow(table: Table) -> i64:
    """A strike that takes the king unless a trap stops it, or NO_MOVE."""
    strikes = Moves()
    actions.list_actions(table, strikes, False)
    for index in range(strikes.count):
        move = strikes.at(index)
        if _aims_at_king(table, move) and _is_fatal(table, move):
            return move
    return NO_MOVE


def is_threatened(table: Table, seat: i64) -> bool:
    """Whether one strike would take its king, or its turn is the last chance at the strongholds."""
    enemy, board, ranges = 1 - seat, table.board, table.book.ranges
    is_last_chance = table.to_act == seat and table.side(enemy).streak > 0
    if is_last_chance and table.strongholds(enemy) == len(sq.STRONGHOLDS):
        return True
    king, strikes = table.king_square(seat), Moves()
    for at in range(i64(sq.SQUARES)):
        piece = board[at]
        is_free = pc.belongs(piece, enemy) and not piece & pc.BOUND
        if is_free and sq.rings(king, at) <= ranges[pc.kind_of(piece)]:
            actions.list_reach(table, at, piece, strikes, False)
    for index in range(strikes.count):
        if mv.target_of(strikes.at(index)) == king and _is_fatal(table, strikes.at(index)):
            return not traps.awaits(table, seat, Trigger.KING_ATTACK)
    return False


def list_best_orders(table: Table, moves: Moves) -> None:
    """The few most appealing uses of each card and trait."""
    uses = Moves()
    orders.list_orders(table, uses)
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
            if appeals[best] > _POINTLESS:
                moves.add(uses.at(best))
                appeals[best] = 0.0
        start = end


def _aims_at_king(table: Table, strike: i64) -> bool:
    target = mv.target_of(strike)
    return mv.verb_of(strike) != mv.CAST and pc.kind_of(table.board[target]) == pc.KING


def _is_fatal(table: Table, strike: i64) -> bool:
    target = mv.target_of(strike)
    if target == sq.NOWHERE:
        return False
    if mv.verb_of(strike) == mv.CAST:
        force = effect_of(table, strike).amount
    else:
        force = combat.force_of_attack(table, mv.origin_of(strike), target)
    return combat.hp_lost(table, target, force) >= pc.hp_of(table.board[target])


def _worth(table: Table, at: i64) -> float:
    kind = pc.kind_of(table.board[at])
    return _KING_WORTH if kind == pc.KING else float(table.book.worths[kind])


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
        return 0.025 + _post(table, target) * _worth(table, user) / 400.0
    if effect.aim == Aim.SQUARE:
        return _post(table, target) / 10.0
    threat = float(sq.WIDTH - sq.rings(target, table.king_square(table.to_act)))
    if effect.aim == Aim.ENEMY:
        return (_worth(table, target) + threat) / 10.0
    if isinstance(verb, verbs.Swap):
        return 0.03 + float(8 - sq.depth(target, table.to_act)) / (40.0 + 4.0 * threat)
    return (min(_worth(table, target), 6.0) + float(sq.depth(target, table.to_act))) / 40.0


def _boost(table: Table, verb: verbs.Boost, amount: i64, at: i64) -> float:
    """A boost for this turn is worth the best thing that the piece can then reach."""
    piece = table.board[at]
    is_longer = isinstance(verb, verbs.Lengthen)
    if table.actions_left == 0 and not piece & pc.PURSUING:
        return _POINTLESS
    reach = Moves()
    actions.list_reach(table, at, verb.altered(table, piece, amount), reach, is_longer)
    best = _POINTLESS
    for index in range(reach.count):
        move = reach.at(index)
        end = mv.target_of(move)
        if is_longer and (
            mv.verb_of(move) == mv.SHOOT or sq.rings(at, end) <= table.kind(piece).slide
        ):
            continue
        if mv.verb_of(move) != mv.MOVE:
            best = max(best, 0.5 + _worth(table, end) / 5.0)
        elif sq.is_stronghold(end):
            best = max(best, 0.4)
    return best


def _post(table: Table, at: i64) -> float:
    """How useful it is to have something stand on a square."""
    if sq.is_stronghold(at):
        return 3.0
    seat = table.to_act
    gap = sq.paces(at, table.king_square(seat))
    return 0.3 + 1.0 / float(gap + 1) + float(sq.depth(at, seat)) / 8.0
