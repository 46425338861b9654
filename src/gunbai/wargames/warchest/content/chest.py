"""The units that a game can use: the built-in ones, with a pack's laid over them."""

from collections.abc import Mapping
from typing import Final

from gunbai.engine import packs
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warchest.content.built_in import BOXES, CONTENT
from gunbai.wargames.warchest.content.profile import Profile
from gunbai.wargames.warchest.core.roster import DECREES, make_unit
from gunbai.wargames.warchest.core.setting import PLAIN_COINS

# A unit's number must stay below the Royal Coin's.
MOST_NEW_UNITS: Final = 30
# These have a name already, or a meaning in an action's text.
_TAKEN_IDS: Final = {*PLAIN_COINS, *DECREES, "fort", "with"}

# The built-in units keep their numbers in every game.
UNITS: Final = {
    name: make_unit(name, number, profile.traits())
    for number, (name, profile) in enumerate(CONTENT.units.items())
}


class Chest:
    def __init__(self, coins: Mapping[str, int], own: Mapping[str, Profile]) -> None:
        """`own` are the units that are new or changed. `coins` overrides any unit's count."""
        self._new = sorted(own.keys() - UNITS.keys())
        if len(self._new) > MOST_NEW_UNITS:
            raise invalid("units", "too-many-units", found=len(self._new), most=MOST_NEW_UNITS)
        for name in self._new:
            if name in _TAKEN_IDS:
                raise invalid(f"units.{quote(name)}", "id-taken", value=quote(name))
            # Here a look no longer matters, so only the form of the id is checked.
            packs.check_new_id(f"units.{quote(name)}", name, {}, {})
        self.written = packs.written(own)
        self.profiles = {**CONTENT.units, **own}
        self.coins = {name: coins.get(name, it.coins) for name, it in self.profiles.items()}
        self.units = {
            name: make_unit(name, number, own[name].traits()) if name in own else UNITS[name]
            for number, name in enumerate([*UNITS, *self._new])
        }

    def units_in(self, sets: str) -> list[str]:
        """A pack's new units join whichever sets are played."""
        return BOXES[sets].units + self._new


def of_pack(content: packs.Tables) -> Chest:
    coins = {name: n for name, n in content["coins"].items() if n != BUILT_IN.coins[name]}
    own = {name: it for name, it in content["units"].items() if it != CONTENT.units.get(name)}
    return Chest(coins, own)


BUILT_IN: Final = Chest({}, {})
