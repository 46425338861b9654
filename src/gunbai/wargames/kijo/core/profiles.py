"""What an AT is made of: a profile and its items. None of these objects ever changes."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.tabletop.core import keys

NONE: Final = -1
CM: Final = 10


class Fire:
    NONE: Final = 0
    DIRECT: Final = 1
    SPREAD: Final = 2
    BLAST: Final = 3
    SMOKE: Final = 4


FIRES: Final = names_of(Fire)

_BURDENSOME_EXTRAS: Final = 4
MOST_ITEMS: Final = 8
_SLOWEST: Final = 5 * CM


class Weapon:
    """One way of attacking. It can be used in melee if it has a `reach`."""

    def __init__(
        self,
        id: str,
        fire: int,
        effective: int,
        maximum: int,
        radius: int,
        reach: int,
        power: int,
        counters: bool,
    ) -> None:
        self.id: Final = id
        self.key: Final = keys.of_name(id)
        self.fire: Final = fire
        self.effective: Final = effective
        self.maximum: Final = maximum
        self.radius: Final = radius
        self.reach: Final = reach
        self.power: Final = power
        self.counters: Final = counters

    def shoots(self) -> bool:
        """Whether it can be fired at an AT."""
        return self.fire != Fire.NONE and self.fire != Fire.SMOKE


class Item:
    """Something carried. With several `weapons` it is a combined weapon; with none it is worn."""

    def __init__(
        self,
        id: str,
        weapons: list[Weapon],
        rounds: int,
        magazines: int,
        hp: int,
        armour: int,
        walk: int,
        dash: int,
    ) -> None:
        self.id: Final = id
        self.key: Final = keys.of_name(id)
        self.weapons: Final = weapons
        self.rounds: Final = rounds
        self.magazines: Final = magazines
        # A shield's.
        self.hp: Final = hp
        self.armour: Final = armour
        self.walk: Final = walk
        self.dash: Final = dash


class Profile:
    """A kind of AT. Its standard kit is `kit` items."""

    def __init__(
        self, hp: int, armour: int, walk: int, dash: int, zone: int, kit: int, fists: Weapon
    ) -> None:
        self.hp: Final = hp
        self.armour: Final = armour
        self.walk: Final = walk
        self.dash: Final = dash
        self.zone: Final = zone
        self.kit: Final = kit
        self.fists: Final = fists


@mypyc_attr(acyclic=True)
class Gear:
    """An item, and what is left of it. A worn item is `idle` in the turn when it is put on."""

    def __init__(
        self, item: Item, rounds: int, magazines: int, hp: int, idle: bool = False
    ) -> None:
        self.item: Final = item
        self.rounds: Final = rounds
        self.magazines: Final = magazines
        self.hp: Final = hp
        self.idle: Final = idle

    def idling(self, idle: bool) -> "Gear":
        return Gear(self.item, self.rounds, self.magazines, self.hp, idle)


def fresh(item: Item) -> Gear:
    return Gear(item, item.rounds, item.magazines, item.hp)


@mypyc_attr(acyclic=True)
class Loadout:
    """All that an AT carries, and the numbers that follow. `held` indexes `gear`, or is NONE."""

    def __init__(self, profile: Profile, gear: list[Gear], held: int) -> None:
        self.profile: Final = profile
        self.gear: Final = gear
        self.held: Final = held
        working = [each.item for each in gear if not each.idle]
        self.armour: Final = max(0, profile.armour + sum([item.armour for item in working]))
        self.walk: Final = max(_SLOWEST, profile.walk + sum([item.walk for item in working]))
        self.dash: Final = max(_SLOWEST, profile.dash + sum([item.dash for item in working]))
        self.burdened: Final = len(gear) - profile.kit >= _BURDENSOME_EXTRAS
        in_hand: list[Weapon] = [] if held == NONE else gear[held].item.weapons
        self.weapons: Final = in_hand
        self.reach: Final = max([0] + [weapon.reach for weapon in in_hand])

    def has_room_for(self, item: Item) -> bool:
        is_worn = not item.weapons and item.id in [each.item.id for each in self.gear]
        return len(self.gear) < MOST_ITEMS and not is_worn

    def feeds(self, weapon: Weapon) -> bool:
        """Whether a weapon in hand has the ammunition that it needs."""
        return weapon.fire == Fire.NONE or self.gear[self.held].rounds > 0

    def shield(self) -> int:
        """The index of the first shield that works and is unbroken, or NONE."""
        for index, each in enumerate(self.gear):
            if each.hp > 0 and not each.idle:
                return index
        return NONE

    def all_working(self) -> "Loadout":
        if not any(each.idle for each in self.gear):
            return self
        return Loadout(self.profile, [each.idling(False) for each in self.gear], self.held)

    def holding(self, index: int) -> "Loadout":
        return Loadout(self.profile, self.gear, index)

    def replacing(self, index: int, gear: Gear) -> "Loadout":
        changed = self.gear.copy()
        changed[index] = gear
        return Loadout(self.profile, changed, self.held)

    def soaking(self, points: int) -> "Loadout":
        """After the shield has taken so much damage."""
        shield = self.gear[self.shield()]
        worn = Gear(shield.item, shield.rounds, shield.magazines, max(0, shield.hp - points))
        return self.replacing(self.shield(), worn)

    def adding(self, gear: Gear) -> "Loadout":
        return Loadout(self.profile, [*self.gear, gear], self.held)

    def without(self, index: int) -> "Loadout":
        held = NONE if self.held == index else self.held - int(self.held > index)
        return Loadout(self.profile, self.gear[:index] + self.gear[index + 1 :], held)
