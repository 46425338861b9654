"""What a combat leads to once its totals stand: losses, the rout, and the follow-up."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import effects, narration, stats
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.table import Decision, Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Stat, Timing


def leader(table: Table, fight: Fight, margin: i64) -> i64:
    """The seat that wins if the attacker leads by `margin`, or NOBODY for a tied melee."""
    if margin != 0:
        return fight.aggressor if margin > 0 else 1 - fight.aggressor
    attacker_fierce = stats.has(table, table.unit(fight.attacker.unit), Stat.FIERCE)
    if attacker_fierce != stats.has(table, table.unit(fight.defender.unit), Stat.FIERCE):
        return fight.aggressor if attacker_fierce else 1 - fight.aggressor
    return fight.aggressor if fight.kind == Combat.RANGED else NOBODY


def settle(table: Table, fight: Fight, winner: i64) -> None:
    attacker, defender = table.unit(fight.attacker.unit), table.unit(fight.defender.unit)
    if table.narrating:
        _tell_totals(table, fight, winner)
    table.victor = winner
    if fight.kind == Combat.RANGED:
        if winner == attacker.seat:
            _wound(table, defender)
        table.commit(attacker)
    else:
        _close_ranks(table, fight)
        if winner == NOBODY:
            _strike_down(table, attacker)
            _strike_down(table, defender)
        elif winner == attacker.seat:
            _win_melee(table, fight, attacker, defender)
        else:
            _win_melee(table, fight, defender, attacker)
    table.refresh()


def break_off(table: Table, fight: Fight) -> None:
    """End a combat that was called off, or that lost a fighter before it was decided."""
    if table.narrating:
        narration.of_seat(table, "break-off", fight.aggressor)
    if fight.kind != Combat.RANGED:
        _close_ranks(table, fight)
    for seat in range(i64(2)):
        if table.fighter(seat) is not None and table.fighter(1 - seat) is None:
            table.victor = seat
    attacker = table.fighter(fight.aggressor)
    if attacker is not None:
        table.commit(attacker)
    table.refresh()


def _win_melee(table: Table, fight: Fight, winner: Unit, loser: Unit) -> None:
    was_ready = not winner.committed
    nerve = stats.nerve(table, loser, winner)
    if was_ready:
        _strike_down(table, loser)
    else:
        _wound(table, loser)
    if table.find(winner.id) is not None:
        effects.trigger(table, winner, Timing.WINS)
    if table.find(winner.id) is None or not was_ready:
        return
    may_rout = fight.kind in (Combat.MELEE, Combat.BLOCKED) and table.find(loser.id) is None
    routed = may_rout and _routs(table, winner, nerve)
    if routed and not winner.committed and effects.has_target(table, winner, False):
        table.push(Decision.FOLLOW_UP, winner.seat, winner.id)
    else:
        table.commit(winner)


def _routs(table: Table, winner: Unit, nerve: i64) -> bool:
    die = table.roll(winner.seat)
    if table.narrating:
        facts = {"die": die, "leadership": nerve}
        narration.about(table, "rout" if die > nerve else "no-rout", winner, facts)
    return die > nerve


def _strike_down(table: Table, unit: Unit) -> None:
    if stats.has(table, unit, Stat.HARDY):
        _wound(table, unit)
    else:
        effects.destroy(table, unit)


def _wound(table: Table, unit: Unit) -> None:
    if unit.committed:
        effects.destroy(table, unit)
    else:
        table.commit(unit)


def _close_ranks(table: Table, fight: Fight) -> None:
    for corner in (fight.attacker, fight.defender):
        unit = table.find(corner.unit)
        if unit is not None:
            unit.in_reserve = False


def _tell_totals(table: Table, fight: Fight, winner: i64) -> None:
    attacker, defender = table.unit(fight.attacker.unit), table.unit(fight.defender.unit)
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
