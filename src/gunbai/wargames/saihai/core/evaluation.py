"""The features by which the CPU judges a position. weights.json says what each is worth."""

from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Role
from gunbai.wargames.saihai.core.side import HAND_LIMIT
from gunbai.wargames.saihai.core.table import LAST_ROUND, Table

FEATURES: Final[list[str]] = []


def _feature(name: str) -> i64:
    FEATURES.append(name)
    return len(FEATURES) - 1


_INITIATIVE: Final = _feature("initiative")
_PIECES: Final = _feature("pieces")
_WORTH: Final = _feature("worth")
_UPGRADES: Final = _feature("upgrades")
_PROTECTED: Final = _feature("protected")
_BOUND: Final = _feature("bound")
_TRAIT: Final = _feature("unspent_trait")
_FOOT_ADVANCE: Final = _feature("foot_advance")
_CENTRALITY: Final = _feature("officer_centrality")
_SIEGE: Final = _feature("near_enemy_king")
_PRESSURE: Final = _feature("late_pressure")
_ESCORT: Final = _feature("beside_own_king")
_KING_ADVANCE: Final = _feature("king_advance")
_KING_WOUNDS: Final = _feature("king_wounds")
_KING_WARD: Final = _feature("king_ward")
_FORTS: Final = _feature("forts")
_STRONGHOLDS: Final = _feature("strongholds")
_TWO_STRONGHOLDS: Final = _feature("two_strongholds")
_ALL_STRONGHOLDS: Final = _feature("all_strongholds")
_STREAK: Final = _feature("streak")
_NEAR_CENTRE: Final = _feature("near_centre_stronghold")
_NEAR_FAR: Final = _feature("near_far_stronghold")
_CARDS: Final = _feature("cards")
_SURPLUS: Final = _feature("surplus_cards")
_FULL_HAND: Final = _feature("full_hand")
_STARS: Final = _feature("card_stars")
_TRAPS: Final = _feature("traps")

_CENTRE: Final = 40
# Further cards are a burden, since a full hand draws nothing.
_USEFUL_HAND: Final = 4
# How many rings from a king an officer begins to trouble it.
_SIEGE_RINGS: Final = 4


def appraise(table: Table, seat: i64, tally: Tally) -> None:
    kings = (table.king_square(0), table.king_square(1))
    if kings[0] == sq.NOWHERE or kings[1] == sq.NOWHERE:
        return
    for owner in range(i64(2)):
        king, enemy_king = (kings[1], kings[0]) if owner else kings
        tally.count_for(owner == seat)
        # What a real turn is likely to strike. A search works that out, and must not add it again.
        if owner == table.to_act and table.is_dealing:
            tally.add(_INITIATIVE, 1.0)
        _army(table, owner, king, enemy_king, tally)
        _king(table, owner, king, tally)
        _ground(table, owner, tally)
        _cards(table, owner, tally)


def _army(table: Table, seat: i64, king: i64, enemy_king: i64, tally: Tally) -> None:
    """All but the king. It is most of a search's work, so it sums first and tallies once."""
    board, book = table.board, table.book
    far_stronghold = sq.as_seen_by(seat, sq.STRONGHOLDS[2])
    to_centre = to_far = i64(sq.WIDTH)
    pieces = worth = advance = centrality = closeness = siege = i64(0)
    for at in range(i64(sq.SQUARES)):
        piece = board[at]
        if not pc.belongs(piece, seat) or at == king:
            continue
        kind = pc.kind_of(piece)
        pieces += 1
        worth += book.worths[kind]
        if piece != pc.make(kind, seat, book.hps[kind]):
            _condition(table, piece, tally)
        if book.roles[kind] == Role.FOOT:
            depth = sq.depth(at, seat)
            advance += depth * (depth + 4)
            continue
        centrality += 8 - sq.paces(_CENTRE, at)
        to_centre = min(to_centre, sq.rings(_CENTRE, at))
        to_far = min(to_far, sq.rings(far_stronghold, at))
        closeness += sq.WIDTH - sq.paces(enemy_king, at)
        siege += max(_SIEGE_RINGS + 1 - sq.rings(enemy_king, at), i64(0))
    tally.add(_PIECES, float(pieces))
    tally.add(_WORTH, float(worth))
    tally.add(_FOOT_ADVANCE, float(advance) / 8.0)
    tally.add(_CENTRALITY, float(centrality))
    tally.add(_SIEGE, float(siege))
    # The longer a battle has lasted, the more it is worth to close in, so that it is not sat out.
    tally.add(_PRESSURE, float(closeness * table.round) / float(LAST_ROUND))
    if book.has_strongholds:
        tally.add(_NEAR_CENTRE, float(sq.WIDTH - to_centre))
    # The last stronghold matters once the other two are held.
    if table.strongholds(seat) >= 2:
        tally.add(_NEAR_FAR, float(sq.WIDTH - to_far))


def _condition(table: Table, piece: i64, tally: Tally) -> None:
    """How a piece differs from a fresh one of its kind."""
    book, kind, share = table.book, pc.kind_of(piece), 1.0
    if not book.one_hit:
        poison = pc.count(piece, pc.POISON) * book.poison_wound
        left = pc.hp_of(piece) + pc.count(piece, pc.SHIELD) // 2 - poison
        share = 0.4 + 0.6 * float(left) / float(book.hps[kind]) if left > 0 else 0.2
        tally.add(_UPGRADES, float(pc.modifier(piece, pc.EXTRA_ATTACK)))
    elif pc.count(piece, pc.POISON):
        share = 0.2
    tally.add(_PIECES, share - 1.0)
    tally.add(_WORTH, (share - 1.0) * float(book.worths[kind]))
    if pc.count(piece, pc.WARD):
        tally.add(_PROTECTED, 1.0)
    if piece & pc.BOUND:
        tally.add(_BOUND, 1.0)
    if pc.count(piece, pc.TRAIT):
        tally.add(_TRAIT, 1.0)


def _king(table: Table, seat: i64, at: i64, tally: Tally) -> None:
    board = table.board
    king = board[at]
    escort: i64 = 0
    for way in range(i64(8)):
        near = sq.toward(at, way)
        if near != sq.NOWHERE and pc.belongs(board[near], seat):
            escort += 1
    tally.add(_ESCORT, float(escort))
    tally.add(_KING_ADVANCE, float(sq.depth(at, seat)))
    if not table.book.one_hit:
        left = pc.hp_of(king) + pc.count(king, pc.SHIELD)
        tally.add(_KING_WOUNDS, 1.0 - float(left) / float(table.book.hps[pc.KING]))
    if pc.count(king, pc.WARD):
        tally.add(_KING_WARD, 1.0)
    if pc.count(king, pc.TRAIT):
        tally.add(_TRAIT, 1.0)


def _ground(table: Table, seat: i64, tally: Tally) -> None:
    for fort in sq.FORTS:
        if pc.belongs(table.board[fort], seat):
            tally.add(_FORTS, 1.0)
    held = table.strongholds(seat)
    tally.add(_STRONGHOLDS, float(held))
    if held >= 2:
        tally.add(_TWO_STRONGHOLDS, 1.0)
    if held == 3:
        tally.add(_ALL_STRONGHOLDS, 1.0)
        tally.add(_STREAK, float(table.side(seat).streak))


def _cards(table: Table, seat: i64, tally: Tally) -> None:
    side = table.side(seat)
    held: i64 = len(side.hand)
    useful = min(held, i64(_USEFUL_HAND))
    stars: i64 = 0
    for card in side.hand:
        stars += table.book.stars[card] - 3
    tally.add(_CARDS, float(useful))
    tally.add(_SURPLUS, float(held - useful))
    if held == HAND_LIMIT:
        tally.add(_FULL_HAND, 1.0)
    tally.add(_STARS, float(stars))
    tally.add(_TRAPS, float(len(side.traps)))
