"""One roll of an attack in a forecast, with the reaction and the counterattack that it draws."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.wargames.kijo.core import dice
from gunbai.wargames.kijo.core.fate import Fate
from gunbai.wargames.kijo.core.pieces import Pose, Unit
from gunbai.wargames.kijo.core.profiles import NONE, Weapon


@mypyc_attr(acyclic=True)
class Attempt:
    def __init__(self, by: Fate, weapon: Weapon, victim: Unit, need: int) -> None:
        self.by: Final = by
        self.weapon: Final = weapon
        self.victim: Final = victim
        self.need: Final = need
        # The chance that it falls on this victim, which is less than 1 for a shot into a melee.
        self.share = 1.0
        # What the victim would counter with, and the face that it needs if it has not dodged.
        self.riposte: Weapon | None = None
        self.riposte_need = 0

    def harm(self, fate: Fate) -> float:
        """What it costs the victim's side, given how the victim has fared so far."""
        return self._lands(fate) * fate.loss(self.weapon.power)

    def risk(self, fate: Fate) -> float:
        """What the counterattack costs the attacker's side."""
        riposte = self.riposte
        if riposte is None:
            return 0.0
        evaded = dice.hitting_faces(self.need) * 6 - dice.unanswered_pairs(self.need, _strain(fate))
        missed = dice.reacting_pairs(_strain(fate)) - evaded
        need, has_shield = self.riposte_need, self.victim.loadout.shield() != NONE
        ways = missed * dice.hitting_faces(need)
        ways += evaded * dice.hitting_faces(need if has_shield else need + 1)
        made = self.share * self.by.survival() * fate.survival()
        return made * float(ways) / 216.0 * self.by.loss(riposte.power)

    def worth(self, fate: Fate) -> float:
        """To the attacker's side."""
        if self.victim.side == self.by.unit.side:
            return -self.harm(fate)
        return self.harm(fate) - self.risk(fate)

    def befall(self, fate: Fate) -> Fate:
        after = fate.wounded(self._lands(fate), self.weapon.power)
        after.attacked += int(self.share > 0.4)
        return after

    def _lands(self, fate: Fate) -> float:
        pairs = dice.unanswered_pairs(self.need, _strain(fate))
        if self.victim.pose == Pose.PRONE and self.victim.loadout.shield() == NONE:
            pairs = 6 * dice.hitting_faces(self.need)
        return self.share * self.by.survival() * float(pairs) / 36.0


def _strain(fate: Fate) -> int:
    """The penalty on the victim's reaction check."""
    return fate.attacked + int(fate.unit.loadout.burdened)
