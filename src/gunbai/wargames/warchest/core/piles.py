"""A pile of one seat's coins, in no order, packed into one integer.

A seat has up to seven kinds of coin, each in a *slot*: its army's units, the Royal Coin, then
the two decoys. A pile holds a byte for each slot's count and one for the total, so piles add
and subtract as plain numbers.
"""

from typing import Final

from gunbai.engine.core.bits import bit, lowest
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import append, i64, vec

SLOTS: Final = 7
ROYAL_SLOT: Final = 4
_SLOT_BITS: Final = 8
_SLOT_MASK: Final = 0xFF
# The shift that divides by _SLOT_BITS.
_BIT_TO_SLOT: Final = 3
_TOTAL_SHIFT: Final = _SLOT_BITS * SLOTS
# The top bit of each slot's byte, which no count reaches.
_GUARDS: Final = 0x80_80_80_80_80_80_80


def one(slot: i64) -> i64:
    """The pile of a single coin."""
    return bit(_SLOT_BITS * slot) + bit(_TOTAL_SHIFT)


def copies(pile: i64, slot: i64) -> i64:
    return (pile >> (_SLOT_BITS * slot)) & _SLOT_MASK


def size(pile: i64) -> i64:
    return pile >> _TOTAL_SHIFT


def decoys(pile: i64) -> i64:
    return copies(pile, ROYAL_SLOT + 1) + copies(pile, ROYAL_SLOT + 2)


def first_slot(pile: i64) -> i64:
    """The lowest slot that has a coin, in a pile that is not empty."""
    return lowest(pile) >> _BIT_TO_SLOT


def without(pile: i64, slot: i64) -> i64:
    return pile - one(slot) * copies(pile, slot)


def less(pile: i64, taken: i64) -> i64:
    """What is left of `pile` after taking away those coins of `taken` that it has."""
    # All slots at once. One that has too few borrows from its guard.
    differences = (pile | _GUARDS) - taken
    guards_kept = differences & _GUARDS
    # Each kept guard, 0x80, becomes a mask of its slot's count, 0x7F.
    slots_with_enough = guards_kept - (guards_kept >> (_SLOT_BITS - 1))
    counts = differences & slots_with_enough
    # Bytes add up modulo 255, as digits do modulo 9.
    total = counts % _SLOT_MASK
    return counts | (total << _TOTAL_SHIFT)


def holds(pile: i64, part: i64) -> bool:
    return less(part, pile) == 0


def parts(pile: i64, wanted: i64, from_slot: i64 = 0) -> vec[i64]:
    """Every different pile of `wanted` coins that could be taken from `pile`."""
    found = vec[i64]()
    if wanted == 0:
        return append(found, 0)
    for slot in range(from_slot, i64(SLOTS)):
        if copies(pile, slot):
            coin = one(slot)
            if wanted == 1:
                found = append(found, coin)
            else:
                for others in parts(pile - coin, wanted - 1, slot):
                    found = append(found, coin + others)
    return found


def likelihood(part: i64, pile: i64) -> float:
    """Roughly how readily `part` comes out of `pile`: plentiful kinds of coin more so."""
    weight = 1.0
    for slot in range(i64(SLOTS)):
        for _copy in range(copies(part, slot)):
            weight *= float(copies(pile, slot)) / float(size(pile))
    return weight


def pick(pile: i64, rng: Rng) -> i64:
    """The slot of a random coin, from a pile that is not empty."""
    index = rng.below(size(pile))
    slot: i64 = 0
    last: i64 = SLOTS - 1 if decoys(pile) else ROYAL_SLOT
    # Counted to the end, since a branch on a random number is mispredicted half the time.
    for passed in range(last):
        index -= copies(pile, passed)
        slot += 1 if index >= 0 else 0
    return slot


def pick_several(pile: i64, wanted: i64, rng: Rng) -> i64:
    picked: i64 = 0
    for _coin in range(wanted):
        picked += one(pick(pile - picked, rng))
    return picked


def some(pile: i64, wanted: i64) -> i64:
    """So many coins, from the lowest slots."""
    taken: i64 = 0
    for _coin in range(wanted):
        taken += one(first_slot(pile - taken))
    return taken
