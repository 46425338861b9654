"""Whom a card, spell or trait can reach, and carrying it out on them."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import append, i64, vec
from gunbai.wargames.saihai.core import combat, reach, regions
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Aim, Effect, Place
from gunbai.wargames.saihai.core.table import Table
from gunbai.wargames.saihai.core.verbs import Recall, verb_of


def list_uses(table: Table, effect: Effect, use: i64, moves: Moves) -> None:
    """Add each way to use an effect. `use` is the move without its target."""
    verb, user = verb_of(effect), mv.origin_of(use)
    if effect.aim == Aim.NOBODY or effect.aim == Aim.ITSELF:
        if verb.bears_on(table, effect, user):
            moves.add(use)
        return
    targets = regions.both(_reach(table, effect, user), _candidates(table, effect))
    while regions.has_any(targets):
        at, targets = regions.first(targets), regions.rest(targets)
        if not suits(table, effect, at) or not verb.bears_on(table, effect, at):
            continue
        if not effect.chosen:
            moves.add(use)
            return
        if isinstance(verb, Recall):
            _list_recalls(table, mv.card_of(use), at, moves)
        else:
            moves.add(mv.pack(mv.verb_of(use), user, at, mv.card_of(use)))


def suits(table: Table, effect: Effect, at: i64) -> bool:
    """Whether a square holds the sort of thing that an effect is aimed at."""
    if effect.aim == Aim.SQUARE:
        return table.is_open(at, table.to_act)
    content = table.board[at]
    is_theirs = pc.belongs(content, _owner(table, effect))
    return is_theirs and effect.kinds >> pc.kind_of(content) & 1 != 0


def in_reach(table: Table, effect: Effect, user: i64, at: i64) -> bool:
    return regions.holds(_reach(table, effect, user), at)


def carry_out(table: Table, effect: Effect, move: i64) -> None:
    verb, user, target = verb_of(effect), mv.origin_of(move), mv.target_of(move)
    if isinstance(verb, Recall):
        combat.shift(table, user, target)
    elif effect.aim == Aim.NOBODY or effect.aim == Aim.ITSELF:
        verb.apply(table, effect, user, user)
    elif effect.chosen and effect.splash == 0:
        verb.apply(table, effect, user, target)
    else:
        for at in _caught(table, effect, user, target):
            if table.to_act != NOBODY and verb.bears_on(table, effect, at):
                verb.apply(table, effect, user, at)


def affected(table: Table, effect: Effect, move: i64) -> vec[i64]:
    """The squares that a use would fall on besides one that is chosen, to show beforehand."""
    if (
        effect.aim == Aim.NOBODY
        or effect.aim == Aim.ITSELF
        or (effect.chosen and not effect.splash)
    ):
        return vec[i64]()
    return _caught(table, effect, mv.origin_of(move), mv.target_of(move))


def _caught(table: Table, effect: Effect, user: i64, target: i64) -> vec[i64]:
    """All whom an effect falls on, the foremost first, so that a column can advance as one."""
    found = vec[i64]()
    area = regions.around(target, effect.splash) if effect.chosen else _reach(table, effect, user)
    for step in range(i64(sq.SQUARES)):
        at = sq.as_seen_by(1 - table.to_act, step)
        if regions.holds(area, at) and suits(table, effect, at):
            found = append(found, at)
    return found


def _list_recalls(table: Table, card: i64, start: i64, moves: Moves) -> None:
    seat = table.to_act
    homes = regions.both(_camp(table), reach.vacancies(table, seat))
    homes = regions.both(homes, regions.nearest_ranks(seat, sq.depth(start, seat)))
    while regions.has_any(homes):
        moves.add(mv.pack(mv.PLAY, start, regions.first(homes), card))
        homes = regions.rest(homes)


def _candidates(table: Table, effect: Effect) -> Region:
    if effect.aim == Aim.SQUARE:
        return reach.vacancies(table, table.to_act)
    return table.army(_owner(table, effect))


def _owner(table: Table, effect: Effect) -> i64:
    """The seat whose pieces an effect is aimed at."""
    return 1 - table.to_act if effect.aim == Aim.ENEMY else table.to_act


def _reach(table: Table, effect: Effect, user: i64) -> Region:
    if effect.place == Place.ANYWHERE:
        return regions.everywhere()
    if effect.place == Place.NEAR_USER:
        return _near(effect, user)
    if effect.place == Place.IN_CAMP:
        return _camp(table)
    # It is near a friend: any friend, or one of the kind that the effect names.
    army, place, found = table.army(table.to_act), effect.place, regions.nowhere()
    while regions.has_any(army):
        at, army = regions.first(army), regions.rest(army)
        if place == Place.NEAR_FRIEND or place == pc.kind_of(table.board[at]):
            found = regions.either(found, _near(effect, at))
    return found


def _camp(table: Table) -> Region:
    """Its home ranks, and the squares on or beside a fort that it holds."""
    found = regions.nearest_ranks(table.to_act, sq.HOME_RANKS)
    for fort in sq.FORTS:
        if pc.belongs(table.board[fort], table.to_act):
            found = regions.either(found, regions.around(fort, 1))
    return found


def _near(effect: Effect, anchor: i64) -> Region:
    if effect.within:
        found = regions.within(anchor, effect.within)
    else:
        found = regions.around(anchor, effect.around)
    return regions.minus(found, regions.only(anchor)) if effect.around else found
