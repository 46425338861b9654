"""Why a hint is good, in a player's terms."""

from typing import Final

from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.games.warcry import odds
from gunbai.games.warcry.core import move as mv
from gunbai.games.warcry.core.fight import Combat
from gunbai.games.warcry.core.table import Phase
from gunbai.games.warcry.core.war import War

# By the features of core/evaluation.py.
THEMES: Final = {
    "score": "lead",
    "lead_for_the_fighting_left": "lead",
    "best_strike_now": "threat",
    "best_strike_later": "threat",
    "other_strikes": "threat",
    "units": "army",
    "gold_in_play": "army",
    "ready_units": "ready",
    "ready_strength": "ready",
    "ready_firepower": "ready",
    "units_in_reserve": "lines",
    "ready_strength_out_of_reach": "lines",
    "action_cards": "cards",
    "action_card_costs": "cards",
    "strategies": "strategy",
}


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
