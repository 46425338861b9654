"""Every trait by its name, and every kind of decision, numbered."""

from typing import Final

from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.core import base_tactics as base
from gunbai.wargames.warchest.core import (
    decision,
    decrees,
    follow_ups,
    nightfall,
    nobility,
    ordering,
    siege,
)
from gunbai.wargames.warchest.core.tactics import Charge, Ride
from gunbai.wargames.warchest.core.unit import NO_TACTIC, Reaction, Tactic, Unit, When

TACTICS: Final[dict[str, Tactic]] = {
    "shoot": base.Shoot(),
    "shoot_straight": base.ShootStraight(),
    "charge": Charge(),
    "lance": base.Lance(),
    "ride": Ride(),
    "ride_home": base.RideHome(),
    "order_step": base.OrderStep(),
    "order_attack": base.OrderAttack(),
    "both_maneuver": base.BothManeuver(),
    "recruit_and_act": nobility.RecruitAndAct(),
    "control_and_proclaim": nobility.ControlAndProclaim(),
    "bolster_friend": nobility.BolsterFriend(),
    "charge_fort": siege.ChargeFort(),
    "attack_twice": siege.AttackTwice(),
    "bombard": siege.Bombard(),
    "follow_friend": siege.FollowFriend(),
    "step_and_poison": nightfall.StepAndPoison(),
    "poison_from_afar": nightfall.PoisonFromAfar(),
    "infiltrate": nightfall.Infiltrate(),
    "skirmish": nightfall.Skirmish(),
}

_CHOOSING_LOSS: Final = Reaction(When.STRUCK, follow_ups.CHOOSE_LOSS)
_REACTIONS: Final = {
    "frenzy": Reaction(When.MANEUVERED, follow_ups.FRENZY),
    "pushes": Reaction(When.MANEUVERED, nobility.PUSH),
    "builds": Reaction(When.MOVED, siege.BUILD),
    "steps_after_attack": Reaction(When.ATTACKED, follow_ups.FREE_STEP),
    "draws_and_spends": Reaction(When.ATTACKED | When.CONTROLLED, follow_ups.DRAW_AND_SPEND),
    "culls": Reaction(When.STRUCK_POISONED, nightfall.CULL),
    "deceives_after_control": Reaction(When.CONTROLLED, nightfall.DECEIVE),
    "steps_after_deploy": Reaction(When.DEPLOYED, follow_ups.FREE_STEP),
    "bolsters_on_deploy": Reaction(When.DEPLOYED, siege.FREE_BOLSTER),
    "maneuvers_on_recruit": Reaction(When.RECRUITED, follow_ups.FREE_MANEUVER),
    "tactic_on_recruit": Reaction(When.RECRUITED, nightfall.FREE_TACTIC),
    "maneuvers_after_decree": Reaction(When.PROCLAIMED, follow_ups.FREE_MANEUVER),
    "shields_friends": Reaction(When.FRIEND_STRUCK, siege.SHIELD),
    "loses_from_supply": _CHOOSING_LOSS,
    "deceives_when_attacked": _CHOOSING_LOSS,
}
# These and the restrictions are read by `Card`.
_STANDING: Final = (
    "two_stacks",
    "deploys_beside_friends",
    "strikes_back",
    "repels_unbolstered",
    "repels_bolstered",
)
ATTRIBUTES: Final = [*_REACTIONS, *_STANDING]
RESTRICTIONS: Final = ["no_ordinary_attack", "tactic_needs_bolster", "tactic_needs_royal"]
TRAITS: Final = [*TACTICS, *ATTRIBUTES, *RESTRICTIONS]
# What the CPU judges a unit by: that it is one, and each of its traits.
ASPECTS: Final = ["unit", *TRAITS]

DECISIONS: Final = decision.enrol(
    [
        decrees.Enlist("enlist"),
        decrees.Guard("guard"),
        decrees.March("march"),
        decrees.Redeploy("redeploy"),
        decrees.Reinforce("reinforce"),
        decrees.Sacrifice("sacrifice"),
        decrees.Spy("spy"),
        decrees.SPY_DISCARD,
        follow_ups.FREE_STEP,
        follow_ups.FREE_MANEUVER,
        follow_ups.FRENZY,
        follow_ups.EACH_MANEUVERS,
        follow_ups.DRAW_AND_SPEND,
        follow_ups.CHOOSE_LOSS,
        nobility.PUSH,
        nobility.FREE_RECRUIT,
        nobility.STEP_OR_ATTACK,
        nobility.FREE_DECREE,
        siege.BUILD,
        siege.SECOND_ATTACK,
        siege.FREE_BOLSTER,
        siege.SHIELD,
        nightfall.CULL,
        nightfall.FREE_TACTIC,
        nightfall.DECEIVE,
        ordering.CHOOSE_FIRST,
    ]
)

DECREES: Final = {decree.name: decree for decree in decision.DECREE_OF_KIND}


def make_unit(name: str, number: i64, traits: list[str]) -> Unit:
    tactic = next((TACTICS[trait] for trait in traits if trait in TACTICS), NO_TACTIC)
    reactions = dict.fromkeys(_REACTIONS[trait] for trait in traits if trait in _REACTIONS)
    aspects = vec[i64]([ASPECTS.index(aspect) for aspect in ["unit", *traits]])
    return Unit(name, number, traits, tactic, list(reactions), aspects)
