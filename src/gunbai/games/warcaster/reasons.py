"""What a hint gives as its reason: an attack's exact odds, or what a feature is about."""

from typing import Final

from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.games.warcaster import verdicts
from gunbai.games.warcaster.core.battle import Battle
from gunbai.games.warcaster.core.orders import Order
from gunbai.games.warcaster.core.pieces import NONE

THEMES: Final = {
    "points": "points",
    **dict.fromkeys(("held", "held_safe", "held_ahead", "foothold", "garrison"), "held"),
    **dict.fromkeys(("in_reach", "approach", "advance"), "approach"),
    **dict.fromkeys(("gate_arc", "gate_advance"), "gates"),
    "material": "material",
    "charge": "charge",
    "exposure": "exposure",
    "cover": "cover",
    "boons": "boons",
    "afflictions": "afflictions",
}


def odds_of(battle: Battle, order: Order) -> Message | None:
    if order.target == NONE:
        return None
    aim = verdicts.aim(battle, order)
    return say("reason-odds", hit=percent(aim["hit"]), kill=percent(aim["kill"]))
