"""How promising a move looks at a glance. It orders the search, and plays out its last fight."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import ability_appeal, prospects, reactions
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Resolving, Window
from gunbai.wargames.warcry.core.unit import Kit
from gunbai.wargames.warcry.core.vocabulary import CardType, Stat


def of(table: Table, move: i64) -> float:
    verb, frame = mv.verb_of(move), table.pending
    if verb == mv.PLAY or verb == mv.USE:
        return ability_appeal.of_use(table, move)
    below = None if frame is None else frame.below
    if mv.is_pass(move):
        return _of_pass(table, verb, isinstance(below, Window))
    if isinstance(below, Resolving):
        return ability_appeal.of_pick(table, below.notes, move)
    if verb >= mv.MUSTER_IN_BATTLE_LINE:
        return _of_purchase(table, move)
    if verb >= mv.ATTACK:
        return _of_fight(table, move)
    return 6.0 if verb == mv.KEEP_ALL else 0.2


def _of_pass(table: Table, verb: i64, is_reaction: bool) -> float:
    """A homemade deck's owner is asked at every event, until they say that there is no need."""
    seat = table.seats[table.to_act]
    if is_reaction and seat.homemade and reactions.may_narrow(seat):
        return 1.0 if verb == mv.PASS_ALWAYS else 0.0
    if verb == mv.PASS:
        return 0.1 if table.phase == Phase.MUSTER and table.pending is None else 1.0
    return 0.01 if verb == mv.PASS_COMBAT else 0.0


def _of_purchase(table: Table, move: i64) -> float:
    verb, card = mv.verb_of(move), table.card(mv.what_of(move))
    if verb == mv.DETACH:
        return 0.1
    if verb == mv.ATTACH:
        return 0.2 * float(max(i64(1), _strength(table.unit(mv.unit_of(move)).kit)))
    stays_back = card.range > 1 or (
        card.type == CardType.INFANTRY and card.stats[Stat.STRENGTH] < 3
    )
    return 2.0 if stays_back == (verb == mv.MUSTER_IN_RESERVE) else 0.8


def _of_fight(table: Table, move: i64) -> float:
    verb, fight, frame = mv.verb_of(move), table.fight, table.pending
    if verb == mv.FOLLOW_UP and frame is not None:
        pursuer = table.unit(frame.subject)
        return _rising(prospects.of_follow_up(pursuer, table.seats[1 - pursuer.seat]))
    unit = table.unit(mv.unit_of(move))
    if verb == mv.ATTACK:
        return _rising(prospects.of_melee(unit, table.unit(mv.target_of(move))))
    if verb == mv.SHOOT:
        return _rising(prospects.of_shot(unit, table.unit(mv.target_of(move))))
    if verb == mv.BLOCK and fight is not None:
        attacker, target = table.unit(fight.attacker.unit), table.find(fight.defender.unit)
        unblocked = 0.0 if target is None else prospects.of_melee(attacker, target)
        return 0.9 * _rising(unblocked - prospects.of_melee(attacker, unit))
    if verb == mv.OFFER and frame is not None:
        return _rising(-prospects.of_melee(table.unit(frame.subject), unit))
    return _rising(float(_strength(unit.kit) - 4))


def _strength(kit: Kit) -> i64:
    return kit.stats[Stat.STRENGTH]


def _rising(gain: float) -> float:
    """1 at level, more for a gain and less for a loss."""
    return 1.0 + 0.8 * gain if gain >= 0.0 else 1.0 / (1.0 - gain)
