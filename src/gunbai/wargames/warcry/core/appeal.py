"""How promising a move looks at a glance. It orders the search, and plays out its last fight."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import prospects, stats
from gunbai.wargames.warcry.core.card import Ability
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.unit import Kit, Unit
from gunbai.wargames.warcry.core.vocabulary import CardType, Selector, Stat, Timing, Verb


def of(table: Table, move: i64) -> float:
    verb = mv.verb_of(move)
    if verb == mv.PASS:
        return 0.1 if table.phase == Phase.MUSTER else 1.0
    if verb == mv.PASS_COMBAT:
        return 0.01
    if verb >= mv.PLAY:
        return _of_ability(table, move)
    if verb >= mv.MUSTER_IN_BATTLE_LINE:
        return _of_purchase(table, move)
    if verb >= mv.ATTACK:
        return _of_fight(table, move)
    return 6.0 if verb == mv.KEEP_ALL else 0.2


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
        attacker = table.unit(fight.attacker.unit)
        unblocked = prospects.of_melee(attacker, table.unit(fight.defender.unit))
        return 0.9 * _rising(unblocked - prospects.of_melee(attacker, unit))
    if verb == mv.OFFER and frame is not None:
        return _rising(-prospects.of_melee(table.unit(frame.subject), unit))
    return _rising(float(_strength(unit.kit) - 4))


def _of_ability(table: Table, move: i64) -> float:
    ability = table.cards.abilities[mv.what_of(move)]
    fight = table.fight
    if fight is None:
        return 1.2
    seat = table.to_act
    margin = stats.margin(table, fight, seat)
    swing = _swing(table, fight, ability, table.find(mv.unit_of(move)))
    if ability.when == Timing.LOSING_ROLL:
        return 3.0 if margin + swing > 0 else 0.3
    if swing <= 0:
        return 0.6
    if mv.verb_of(move) == mv.USE:
        return 2.0 if margin < 5 else 0.5
    return 1.2 + 0.2 * float(swing) if margin + swing > -4 and margin < 3 else 0.5


def _swing(table: Table, fight: Fight, ability: Ability, user: Unit | None) -> i64:
    """Roughly how far an ability moves the fight in its player's favour."""
    seat = table.to_act
    shot = fight.kind == Combat.RANGED
    ours: i64 = Stat.RANGED if shot and seat == fight.aggressor else Stat.STRENGTH
    theirs: i64 = Stat.RANGED if shot and seat != fight.aggressor else Stat.STRENGTH
    swing: i64 = 0
    for effect in ability.effects:
        verb = effect.verb
        if verb == ours and effect.to <= Selector.ALLY:
            swing += stats.amount(table, effect, seat, user)
        elif verb == theirs and effect.to == Selector.FOE:
            swing -= stats.amount(table, effect, seat, user)
        elif verb == Verb.REROLL or verb == Verb.HALVE or verb == Verb.CANCEL:
            swing += 2
        elif verb == Stat.LUCKY or verb == Stat.FIERCE:
            swing += 1
        elif (verb == Verb.WITHDRAW or verb == Stat.HARDY) and ability.when == Timing.LOSING_ROLL:
            swing += 9
        elif (verb == Verb.COMMIT or verb == Verb.DESTROY) and effect.to == Selector.SELF:
            swing -= 1
    return swing


def _strength(kit: Kit) -> i64:
    return kit.stats[Stat.STRENGTH]


def _rising(gain: float) -> float:
    """1 at level, more for a gain and less for a loss."""
    return 1.0 + 0.8 * gain if gain >= 0.0 else 1.0 / (1.0 - gain)
