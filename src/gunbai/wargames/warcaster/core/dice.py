"""The dice, and the exact odds of an attack. A weight counts equally likely rolls."""

from typing import Final

from gunbai.engine.native import mypyc_attr

ACTION_DIE: Final = [0, 0, 0, 1, 1, 2]
POWER_DIE: Final = [0, 1, 1, 1, 1, 2]
MOST_REROLLS: Final = 3
_MOST_REMEMBERED: Final = 20_000

_STRIKES: Final[dict[tuple[int, int], list[int]]] = {}
_MARGINS: Final[dict[int, list[int]]] = {}
_DAMAGE: Final[dict[int, list[float]]] = {}
_MISSES: Final[dict[int, float]] = {}


@mypyc_attr(acyclic=True)
class Pools:
    """The dice of one attack: action dice and power dice on each side, then POW against ARM."""

    def __init__(
        self,
        attack: int,
        attack_power: int,
        defence: int,
        defence_power: int,
        power: int,
        armour: int,
    ) -> None:
        self.attack: Final = attack
        self.attack_power: Final = attack_power
        self.defence: Final = defence
        self.defence_power: Final = defence_power
        self.power: Final = power
        self.armour: Final = armour
        # A blast rolls damage even after a miss.
        self.blast = False
        self.harmless = False
        # Free rerolls: of an attack that misses, and then of a failed defence that could hold.
        self.rerolls = 0
        self.evades = 0


@mypyc_attr(acyclic=True)
class Roll:
    """A handful of action dice and power dice, thrown."""

    def __init__(self, action: list[int], power: list[int]) -> None:
        self.action: Final = action
        self.power: Final = power
        self.strikes: Final = sum(self.action) + sum(self.power)

    def faces(self) -> list[list[int]]:
        return [self.action, self.power]


def wounds(strikes: int, armour: int) -> int:
    """Strikes left over are lost: nothing carries to the next attack."""
    return strikes // armour


def strike_weights(action: int, power: int) -> list[int]:
    """By number of strikes."""
    weights = _STRIKES.get((action, power))
    if weights is None:
        weights = [1]
        if action + power > 0:
            fewer = strike_weights(action, power - 1) if power else strike_weights(action - 1, 0)
            weights = [0 for _ in range(len(fewer) + 2)]
            for strikes, weight in enumerate(fewer):
                for face in POWER_DIE if power else ACTION_DIE:
                    weights[strikes + face] += weight
        _STRIKES[action, power] = weights
    return weights


def wound_weights(action: int, power: int, armour: int, health: int) -> list[int]:
    """By points of damage, with all that destroy the model counted as its health."""
    weights = [0] * (health + 1)
    for strikes, weight in enumerate(strike_weights(action, power)):
        weights[min(health, wounds(strikes, armour))] += weight
    return weights


def margin_weights(pools: Pools) -> list[int]:
    """By how many strikes the attack wins; the first is a miss."""
    attack = strike_weights(pools.attack, pools.attack_power)
    defence = strike_weights(pools.defence, pools.defence_power)
    weights = [0 for _ in attack]
    unrolled = _power(sum(defence), pools.evades)
    # By the attack's strikes, the ways to beat a first defence roll that is then rerolled.
    beaten = [0 for _ in attack]
    for parried, defence_weight in enumerate(defence):
        tries = _tries(sum(attack[: parried + 1]), sum(attack), pools.rerolls)
        for struck in range(parried + 1, len(attack)):
            ways = attack[struck] * tries * defence_weight
            if pools.evades > 0 and struck < len(defence):
                beaten[struck] += ways
            else:
                weights[struck - parried] += ways * unrolled
    for struck, ways in enumerate(beaten if pools.evades else []):
        failing = defence[:struck]
        for parried, defence_weight in enumerate(failing):
            weights[struck - parried] += (
                ways * _power(sum(failing), pools.evades - 1) * defence_weight
            )
    whole = _power(sum(attack), pools.rerolls + 1) * sum(defence) * unrolled
    weights[0] = whole - sum(weights)
    return weights


def _tries(misses: int, whole: int, rerolls: int) -> int:
    """The ways for some roll to be the first that does not miss, with those after it unrolled."""
    return sum([_power(misses, n) * _power(whole, rerolls - n) for n in range(rerolls + 1)])


def _power(base: int, exponent: int) -> int:
    product = 1
    for _ in range(exponent):
        product *= base
    return product


def damage_weights(pools: Pools) -> list[int]:
    """By points of damage."""
    margins = margin_weights(pools)
    widest = len(margins) - 1
    weights = [0 for _ in range(wounds(2 * (pools.power + widest), pools.armour) + 1)]
    for margin, margin_weight in enumerate(margins):
        # Counting the dice that are not rolled keeps one denominator throughout.
        weight = margin_weight * int(6 ** (widest - margin))
        for strikes, count in enumerate(strike_weights(pools.power, margin)):
            lands = (margin > 0 or pools.blast) and not pools.harmless
            weights[wounds(strikes, pools.armour) if lands else 0] += weight * count
    return weights


def _key(pools: Pools) -> int:
    # Shifts, since mypyc multiplies on the heap beyond 31 bits.
    key = pools.attack << 41 | pools.attack_power << 33 | pools.defence << 25
    key |= pools.defence_power << 17 | pools.power << 9 | pools.armour << 1 | int(pools.blast)
    return key | pools.rerolls << 49 | pools.evades << 51 | int(pools.harmless) << 53


def known_margins(pools: Pools) -> list[int]:
    """`margin_weights`, remembered for search."""
    key = _key(pools)
    weights = _MARGINS.get(key)
    if weights is None:
        if len(_MARGINS) > _MOST_REMEMBERED:
            _MARGINS.clear()
        weights = _MARGINS[key] = margin_weights(pools)
    return weights


def miss_chance(pools: Pools) -> float:
    """Remembered for search."""
    key = _key(pools)
    if key not in _MISSES:
        if len(_MISSES) > _MOST_REMEMBERED:
            _MISSES.clear()
        weights = margin_weights(pools)
        _MISSES[key] = float((weights[0] << 40) // sum(weights)) / float(1 << 40)
    return _MISSES[key]


def damage_chances(pools: Pools) -> list[float]:
    """`damage_weights` as probabilities, remembered for search."""
    key = _key(pools)
    chances = _DAMAGE.get(key)
    if chances is None:
        if len(_DAMAGE) > _MOST_REMEMBERED:
            _DAMAGE.clear()
        weights = damage_weights(pools)
        total = sum(weights)
        chances = _DAMAGE[key] = [float((w << 40) // total) / float(1 << 40) for w in weights]
    return chances
