"""Why a hint is good, in a player's terms."""

from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.wargames.warcry.core import flow
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.fight import Combat
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.table import Phase
from gunbai.wargames.warcry.core.vocabulary import Stat
from gunbai.wargames.warcry.table import odds


def measures(war: War, seat: int) -> dict[str, float]:
    ours, theirs = war.seats[seat], war.seats[1 - seat]
    return {
        "battle": int(ours.won),
        "army": sum(int(unit.kit.gold) for unit in ours.units),
        "lead": int(flow.score(war, seat) - flow.score(war, 1 - seat)),
        "strategy": len(ours.strategies),
        "ready": _ready_strength(ours) - _ready_strength(theirs),
        "cards": int(ours.actions.hand.count - theirs.actions.hand.count),
        "reserve": sum(unit.in_reserve for unit in ours.units),
    }


def _ready_strength(player: Seat) -> int:
    return sum(unit.kit.stats[Stat.STRENGTH] for unit in player.units if not unit.committed)


def of_odds(war: War, move: int) -> Message | None:
    return of_last_word(war, move) or of_fight(war, move)


def of_last_word(war: War, move: int) -> Message | None:
    """A pass that ends the battle in its maker's favour."""
    if mv.verb_of(move) != mv.PASS or war.pending is not None or war.phase != Phase.COMMANDS:
        return None
    trial, seat = war.copy(), war.to_act
    trial.play(move)
    return say("reason-battle") if trial.seats[seat].won > war.seats[seat].won else None


def of_fight(war: War, move: int) -> Message | None:
    verb = mv.verb_of(move)
    if verb in (mv.ATTACK, mv.SHOOT):
        unit, target = war.unit(mv.unit_of(move)), war.unit(mv.target_of(move))
        chance = odds.of_strike(war, unit, target, ranged=verb == mv.SHOOT)
        return say("reason-shot" if verb == mv.SHOOT else "reason-melee", percent=percent(chance))
    if verb != mv.BLOCK:
        return None
    trial = war.copy()
    assert trial.fight is not None
    trial.fight.kind, trial.fight.defender.unit = Combat.BLOCKED, mv.unit_of(move)
    chance = odds.of_fight(trial, trial.fight, war.to_act)[war.to_act]
    return say("reason-block", percent=percent(chance))
