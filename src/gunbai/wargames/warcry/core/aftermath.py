"""What a combat leads to once its totals stand: the verdict, the rout, losses, a follow-up."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import dice, harm, narration, reach, stats
from gunbai.wargames.warcry.core.fight import Combat, Fight, Stage
from gunbai.wargames.warcry.core.lasting import Die
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Decision, by_effect_of
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Rule, Span, Stat


def decide(table: Table, fight: Fight) -> None:
    fight.lead = stats.margin(table, fight, fight.aggressor)
    fight.winner = stats.victor(table, fight, fight.lead)
    if table.narrating:
        _tell_totals(table, fight)
    if fight.winner == NOBODY:
        fight.stage = Stage.LOSSES
        table.happen(Event.SLAUGHTER)
        return
    winner = table.unit(fight.corner(fight.winner).unit)
    loser = table.unit(fight.corner(1 - fight.winner).unit)
    fight.stage = Stage.ROUT_CHECK
    fight.nerve = stats.leadership(table, loser)
    table.happen_to(Event.WINS, winner, loser.id)


def go_on(table: Table, fight: Fight) -> None:
    stage = fight.stage
    fight.stage = stage + 1
    winner = None if fight.winner == NOBODY else table.fighter(fight.winner)
    if stage == Stage.ROUT_CHECK:
        _check_rout(table, fight, winner)
    elif stage == Stage.ROUT_RESULT:
        _read_rout_check(table, fight, winner)
    elif stage == Stage.LOSSES:
        _take_losses(table, fight)
    elif stage == Stage.STAND_DOWN:
        _stand_down(table, fight, winner)
    else:
        _close(table, fight, winner)


def break_off(table: Table, fight: Fight) -> None:
    """End a combat that was called off, or aborted: nobody wins it (3, 4)."""
    if table.narrating:
        narration.of_seat(table, "break-off", fight.aggressor)
    fight.stage = Stage.CLOSE
    for seat in range(i64(2)):
        unit = table.fighter(seat)
        if unit is None:
            continue
        is_alone = table.fighter(1 - seat) is None
        # A shooter's target stays as it was (214).
        is_spent = seat == fight.aggressor or (is_alone and fight.kind != Combat.RANGED)
        if is_alone and fight.kind != Combat.RANGED and _sequel(table, fight, unit) != NOBODY:
            fight.winner = seat
            fight.goes_on = True
        else:
            _return(table, fight, unit, is_spent)
        if is_alone and table.phase == Phase.TIEBREAK:
            fight.winner = seat
    table.happen(Event.COMBAT_END)


def halt(table: Table, unit: Unit, is_melee: bool) -> None:
    """A winner goes no further."""
    unit.in_reserve = unit.in_reserve and not is_melee
    if not stats.has(table, unit, Rule.STAYS_READY):
        table.commit(unit)


def _check_rout(table: Table, fight: Fight, winner: Unit | None) -> None:
    """A committed winner rolls too (146). A follow-up, a shot and a duel have no roll (219)."""
    loser = None if winner is None else table.fighter(1 - winner.seat)
    fight.stage = Stage.LOSSES
    if winner is None or (loser is not None and stats.has(table, loser, Rule.UNROUTABLE)):
        return
    if stats.has(table, winner, Rule.ROUTS):
        if table.narrating:
            narration.about(table, "sure-rout", winner)
        _rout(table, fight, winner, by_effect_of(winner.seat))
    elif fight.kind <= Combat.BLOCKED and not (loser is not None and _is_hardy(table, loser)):
        fight.stage = Stage.ROUT_RESULT
        dice.begin(table, winner.seat, winner.id, Roll.ROUT)


def _read_rout_check(table: Table, fight: Fight, winner: Unit | None) -> None:
    die = dice.take(table)
    if winner is not None and not judge_rout(table, fight, winner, die):
        table.happen_to(Event.ROUT_FAILS, winner, table.fighter_id(1 - winner.seat))


def judge_rout(table: Table, fight: Fight, winner: Unit, die: Die) -> bool:
    roll = die.face + die.shift
    is_rout = die.face > 0 and roll > fight.nerve
    if table.narrating and die.face > 0:
        facts = {"die": roll, "leadership": fight.nerve}
        narration.about(table, "rout" if is_rout else "no-rout", winner, facts)
    if is_rout:
        _rout(table, fight, winner, 0)
    return is_rout


def _rout(table: Table, fight: Fight, winner: Unit, cause: i64) -> None:
    fight.routed = True
    table.happen_to(Event.ROUTS, winner, table.fighter_id(1 - winner.seat), cause)


def _take_losses(table: Table, fight: Fight) -> None:
    for turn in range(i64(2)):
        seat = fight.aggressor ^ turn
        unit, foe = table.fighter(seat), fight.corner(1 - seat)
        if unit is None or seat == fight.winner:
            continue
        if fight.winner == NOBODY:
            _strike_down(table, unit, foe.unit)
        elif fight.kind == Combat.RANGED:
            if seat != fight.aggressor:
                _hit(table, unit, foe.unit)
        elif foe.weary:
            table.commit(unit)
        else:
            _strike_down(table, unit, foe.unit)


def _strike_down(table: Table, unit: Unit, by: i64) -> None:
    if _is_hardy(table, unit) or stats.has(table, unit, Rule.SPARED):
        table.commit(unit)
    else:
        harm.destroy(table, unit, by)


def _hit(table: Table, unit: Unit, by: i64) -> None:
    """Even a shooter that has committed meanwhile does this (193)."""
    if unit.committed:
        _strike_down(table, unit, by)
    else:
        harm.commit(table, unit, by)


def _is_hardy(table: Table, unit: Unit) -> bool:
    return not unit.committed and stats.has(table, unit, Stat.HARDY)


def _stand_down(table: Table, fight: Fight, winner: Unit | None) -> None:
    fight.goes_on = winner is not None and _sequel(table, fight, winner) != NOBODY
    for seat in range(i64(2)):
        unit = table.fighter(seat)
        if unit is not None and not (unit is winner and fight.goes_on):
            is_target = fight.kind == Combat.RANGED and seat != fight.aggressor
            _return(table, fight, unit, not is_target)
    table.happen(Event.COMBAT_END)


def _return(table: Table, fight: Fight, unit: Unit, is_spent: bool) -> None:
    """Survivors of a melee stand in the battle line (24)."""
    if is_spent:
        halt(table, unit, fight.kind != Combat.RANGED)
    elif fight.kind != Combat.RANGED:
        unit.in_reserve = False


def _sequel(table: Table, fight: Fight, winner: Unit) -> i64:
    """The Decision by which a winner may go on, or NOBODY. A committed one never does (144)."""
    if winner.committed or fight.corner(winner.seat).weary or table.phase == Phase.TIEBREAK:
        return NOBODY
    is_shot = fight.kind == Combat.RANGED
    if is_shot and winner.seat == fight.aggressor and stats.has(table, winner, Rule.SHOOTS_AGAIN):
        return Decision.SECOND_SHOT if reach.has_target(table, winner, True) else NOBODY
    has_earned = (fight.routed and not is_shot) or stats.has(table, winner, Rule.FOLLOWS_UP)
    if not has_earned or stats.has(table, winner, Rule.NO_FOLLOW_UP):
        return NOBODY
    enemies = table.seats[1 - winner.seat].units
    if stats.has(table, winner, Rule.PICKS_PURSUIT):
        return Decision.PURSUIT if enemies else NOBODY
    has_quarry = any(reach.can_pursue(table, winner, enemy) for enemy in enemies)
    return Decision.FOLLOW_UP if has_quarry else NOBODY


def _close(table: Table, fight: Fight, winner: Unit | None) -> None:
    sequel: i64 = NOBODY
    if winner is not None and fight.goes_on:
        sequel = _sequel(table, fight, winner)
        if sequel == NOBODY:
            halt(table, winner, fight.kind != Combat.RANGED)
    table.victor = fight.winner
    table.refresh(Span.COMBAT)
    if winner is not None and sequel != NOBODY:
        table.push(sequel, winner.seat, winner.id)


def _tell_totals(table: Table, fight: Fight) -> None:
    attacker, defender = table.unit(fight.attacker.unit), table.unit(fight.defender.unit)
    winner = fight.winner
    facts = {
        **narration.unit_facts(defender, "target"),
        "attack": stats.fighting_total(table, fight, attacker.seat),
        "defence": stats.fighting_total(table, fight, defender.seat),
        "result": "tie" if winner == NOBODY else "won" if winner == attacker.seat else "lost",
        # The page goes on showing the fight after its loser has left the table.
        "unit_card": attacker.kit.card.id,
        "unit_die": fight.attacker.die,
        "target_card": defender.kit.card.id,
        "target_die": fight.defender.die,
    }
    narration.about(table, "totals", attacker, facts)
