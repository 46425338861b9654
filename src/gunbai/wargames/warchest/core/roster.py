"""Every type of unit and kind of decision, numbered."""

from typing import Final

from gunbai.wargames.warchest.core import base_units as base
from gunbai.wargames.warchest.core import decision, decrees, follow_ups, nobility, siege, unit
from gunbai.wargames.warchest.core.tactics import Charger
from gunbai.wargames.warchest.core.unit import Unit

UNITS: Final = unit.enrol(
    [
        base.Archer("archer", attacks=False),
        base.Berserker("berserker"),
        Charger("cavalry"),
        base.Crossbowman("crossbowman"),
        base.Ensign("ensign"),
        base.Footman("footman", most_stacks=2),
        base.Knight("knight"),
        base.Lancer("lancer", attacks=False),
        base.LightCavalry("light_cavalry"),
        base.Marshal("marshal"),
        base.Mercenary("mercenary"),
        Unit("pikeman", strikes_back=True),
        base.RoyalGuard("royal_guard", royal_tactic=True),
        base.Scout("scout"),
        base.Swordsman("swordsman"),
        base.WarriorPriest("warrior_priest"),
        nobility.Bannerman("bannerman"),
        nobility.Bishop("bishop"),
        nobility.Earl("earl"),
        nobility.Herald("herald"),
        siege.Sapper("sapper"),
        siege.SiegeTower("siege_tower"),
        siege.Trebuchet("trebuchet", attacks=False),
        siege.WarWagon("war_wagon", protects=True),
    ]
)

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
    ]
)

DECREES: Final = {decree.name: decree for decree in decision.DECREE_OF_KIND}
