"""Counts the features of a position. It is most of a search's work."""

from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import features as ft
from gunbai.wargames.saihai.core import lines, regions, siege
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.features import Style
from gunbai.wargames.saihai.core.grip import Grip
from gunbai.wargames.saihai.core.lines import Ways
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Role
from gunbai.wargames.saihai.core.side import HAND_LIMIT
from gunbai.wargames.saihai.core.siege import Siege
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.core.table import LAST_ROUND, Table

_CENTRE: Final = 40
_LATEST: Final = float(LAST_ROUND**2)
# Further cards are a burden, since a full hand draws nothing.
_USEFUL_HAND: Final = 4
# By the number of its moves, how free an officer is. The first few count most.
_FREEDOM: Final = vec[float]([8.0 * moves / (moves + 8.0) - 2.0 for moves in range(sq.SQUARES)])


def appraise(table: Table, seat: i64, tally: Tally) -> None:
    if not regions.has_any(table.throne(0)) or not regions.has_any(table.throne(1)):
        return
    first, ours, theirs = _style(table) * ft.PER_STYLE, Grip(table, seat), Grip(table, 1 - seat)
    # Each pass needs to know what the one before has found of the enemy.
    tally.count_for(True, first)
    _army(table, ours, tally)
    tally.count_for(False, first)
    _army(table, theirs, tally)
    their_siege = _officers(table, theirs, ours, tally)
    tally.count_for(True, first)
    our_siege = _officers(table, ours, theirs, tally)
    _standing(table, ours, theirs, our_siege, tally)
    tally.count_for(False, first)
    _standing(table, theirs, ours, their_siege, tally)


def _style(table: Table) -> i64:
    if not table.book.one_hit:
        return Style.HP
    has_cards = table.first.card_count() > 0 or table.second.card_count() > 0
    return i64(Style.ONE_HIT) if has_cards else i64(Style.CARDLESS)


def _army(table: Table, grip: Grip, tally: Tally) -> None:
    """What it is made of. The grip takes in all but the officers."""
    seat, board, king = grip.seat, table.board, table.king_square(grip.seat)
    army = regions.minus(table.army(seat), regions.either(grip.foot, regions.only(king)))
    pieces = float(regions.size(grip.foot))
    worth = pieces * float(table.book.kind(table.book.pawn).value) if pieces else 0.0
    lancers: i64 = 0
    while regions.has_any(army):
        at, army = regions.first(army), regions.rest(army)
        piece, share = board[at], 1.0
        kind = table.kind(piece)
        if piece != pc.make(pc.kind_of(piece), seat, kind.hp):
            share = _condition(table, piece, tally)
        pieces += share
        worth += share * float(kind.value)
        if kind.role <= Role.LANCER:
            grip.add(table, at, piece, kind)
            lancers += i64(kind.role == Role.LANCER)
    tally.add(ft.PIECES, pieces)
    tally.add(ft.WORTH, worth)
    tally.add(ft.SCARCE_WORTH, worth * 8.0 / float(regions.size(table.pieces())))
    tally.count(ft.ROLE + Role.LANCER, lancers)
    _count_trait(table, board[king], tally)


def _condition(table: Table, piece: i64, tally: Tally) -> float:
    """Count how a piece differs from a fresh one of its kind, and say what share of it is left."""
    book = table.book
    tally.count(ft.PROTECTED, i64(pc.count(piece, pc.WARD) > 0))
    tally.count(ft.BOUND, i64(piece & pc.BOUND != 0))
    _count_trait(table, piece, tally)
    if book.one_hit:
        return 0.2 if pc.count(piece, pc.POISON) else 1.0
    tally.count(ft.UPGRADES, pc.modifier(piece, pc.EXTRA_ATTACK))
    poison = pc.count(piece, pc.POISON) * book.poison_wound
    left = pc.hp_of(piece) + pc.count(piece, pc.SHIELD) // 2 - poison
    return 0.4 + 0.6 * float(left) / float(table.kind(piece).hp) if left > 0 else 0.2


def _count_trait(table: Table, piece: i64, tally: Tally) -> None:
    if pc.count(piece, pc.TRAIT):
        tally.mark(ft.TRAIT + table.book.trait(pc.count(piece, pc.TRAIT)).verb)


def _officers(table: Table, grip: Grip, enemy: Grip, tally: Tally) -> Siege:
    """Where each stands and can go. The grip takes them in, and the king."""
    seat, board, king = grip.seat, table.board, table.king_square(grip.seat)
    officers = regions.minus(table.army(seat), regions.either(grip.foot, regions.only(king)))
    barred = regions.either(regions.either(table.army(seat), table.land.rivers), enemy.by_foot)
    attack = Siege(table.king_square(enemy.seat))
    centrality = closeness = swamped = i64(0)
    while regions.has_any(officers):
        at, officers = regions.first(officers), regions.rest(officers)
        kind = table.kind(board[at])
        strides = grip.add(table, at, board[at], kind)
        attack.add(table, at, kind, strides)
        tally.mark(ft.ROLE + kind.role)
        tally.add(ft.MOBILITY + kind.role, _FREEDOM[regions.size(regions.minus(strides, barred))])
        tally.mark(ft.OFFICER_RANK + sq.depth(at, seat))
        centrality += sq.from_edge(at) - 2
        closeness += sq.WIDTH - sq.paces(attack.king, at)
        swamped += i64(table.land.ground[at] == Ground.SWAMP)
    grip.add(table, king, board[king], table.kind(board[king]))
    tally.count(ft.CENTRALITY, centrality)
    tally.count(ft.SWAMPED, swamped)
    tally.add(ft.PRESSURE, float(closeness * table.round) / float(LAST_ROUND))
    return attack


def _standing(table: Table, grip: Grip, enemy: Grip, attack: Siege, tally: Tally) -> None:
    """All that depends on both grips, and what depends on neither."""
    if grip.seat != table.to_act:
        _prey(ft.THREAT, grip, enemy, tally)
    elif table.is_dealing:
        # What a real turn is likely to strike. A search works that out, and must not add it again.
        tally.mark(ft.INITIATIVE)
        _prey(ft.SPOILS, grip, enemy, tally)
    _foot(table, grip, enemy, tally)
    _space(grip, enemy, tally)
    siege.count_defence(table, grip, enemy, tally)
    attack.count(table, grip, enemy, tally)
    _ground(table, grip, tally)
    _cards(table, grip.seat, tally)


def _prey(first: i64, grip: Grip, enemy: Grip, tally: Tally) -> None:
    """The best that it could take, and whether that is all."""
    prey = grip.prey(enemy)
    if regions.has_any(prey):
        is_major, is_minor = regions.meet(prey, enemy.majors), regions.meet(prey, enemy.minors)
        tally.mark(first + max(2 * i64(is_major), i64(is_minor)))
        tally.count(first + 3, i64(regions.has_any(regions.rest(prey))))


def _foot(table: Table, grip: Grip, enemy: Grip, tally: Tally) -> None:
    seat, blockers = grip.seat, regions.either(enemy.foot, table.land.rivers)
    advanced = regions.minus(grip.foot, regions.nearest_ranks(seat, 2))
    tally.count(ft.GUARDED_FOOT, regions.size(regions.both(advanced, grip.struck)))
    central: i64 = 0
    while regions.has_any(advanced):
        at, advanced = regions.first(advanced), regions.rest(advanced)
        tally.mark(ft.FOOT_RANK + sq.depth(at, seat))
        central += sq.from_edge(at) - 2
        if not regions.meet(lines.running(at, Ways.FORWARD + seat, lines.LONGEST), blockers):
            tally.mark(ft.PASSED + sq.depth(at, seat))
    tally.count(ft.FOOT_CENTRE, central)


def _space(grip: Grip, enemy: Grip, tally: Tally) -> None:
    free = regions.minus(grip.struck, enemy.struck)
    inroads = regions.both(free, regions.nearest_ranks(enemy.seat, sq.HALF_RANKS))
    troops = regions.either(enemy.foot, enemy.officers())
    tally.add(ft.SPACE, float(regions.size(free) - 30) / 4.0)
    tally.count(ft.INROADS, regions.size(inroads))
    tally.count(ft.LOOSE, regions.size(regions.minus(grip.officers(), grip.struck)))
    tally.count(ft.CONTACT, regions.size(regions.both(grip.struck, troops)))


def _ground(table: Table, grip: Grip, tally: Tally) -> None:
    seat, army = grip.seat, table.army(grip.seat)
    tally.count(ft.FORTS, regions.size(regions.both(army, regions.forts())))
    if not table.book.has_strongholds:
        return
    held: i64 = 0
    for nearness in range(i64(3)):
        stronghold = regions.only(sq.as_seen_by(seat, sq.STRONGHOLDS[nearness]))
        if regions.meet(army, stronghold):
            held += 1
            tally.mark(ft.HOLDS + nearness)
        if regions.meet(grip.struck, stronghold):
            tally.mark(ft.BEARS_ON + nearness)
    tally.add(ft.LATE_STRONGHOLDS, float(held * table.round * table.round) / _LATEST)
    tally.count(ft.NEAR_CENTRE, _nearness(grip.officers(), _CENTRE))
    # The last stronghold matters once the other two are held.
    if held >= 2:
        tally.mark(ft.TWO_STRONGHOLDS)
        tally.count(ft.NEAR_FAR, _nearness(grip.officers(), sq.as_seen_by(seat, sq.STRONGHOLDS[2])))
    if held == 3:
        tally.mark(ft.ALL_STRONGHOLDS)
        tally.count(ft.STREAK, table.side(seat).streak)


def _nearness(officers: Region, goal: i64) -> i64:
    """From 0, if none is within four rings, to 5 if one stands there."""
    for rings in range(i64(5)):
        if regions.meet(officers, regions.around(goal, rings)):
            return 5 - rings
    return 0


def _cards(table: Table, seat: i64, tally: Tally) -> None:
    side = table.side(seat)
    held: i64 = len(side.hand)
    useful = min(held, i64(_USEFUL_HAND))
    stars = turns = i64(0)
    for number in side.hand:
        card = table.book.cards[number]
        stars += card.stars - 3
        tally.mark(ft.TRAP_CARD if card.effect.trigger else ft.CARD + card.effect.verb)
    for trap in side.traps:
        turns += trap.turns
    tally.count(ft.CARDS, useful)
    tally.count(ft.SURPLUS, held - useful)
    tally.count(ft.FULL_HAND, i64(held == HAND_LIMIT))
    tally.count(ft.STARS, stars)
    tally.count(ft.TRAPS, len(side.traps))
    tally.count(ft.TRAP_TURNS, turns)
