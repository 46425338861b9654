"""A piece and all that has happened to it, packed into one integer.

A square holds a piece (above zero), nothing (zero) or a fence (below zero), so copying the
board copies the whole of every army. From its lowest bit a piece has its kind (6 bits), its
seat (1), the marks (1 each), the modifiers (5 each), the counters (4 each) and its HP.
"""

from typing import Final

from gunbai.engine.native import i64

EMPTY: Final = 0
# Kinds are numbered from 1 in the order of the content, which starts with the king.
KING: Final = 1

# So that a set of kinds fits one integer.
MOST_KINDS: Final = 62

_KIND_MASK: Final = 63
_SEAT_SHIFT: Final = 6
_SEAT_BIT: Final = 1 << _SEAT_SHIFT
_HP_SHIFT: Final = 54

# Marks, to be tested with `&`.
GUARDING: Final = 1 << 7
BOUND: Final = 1 << 8
ACTED: Final = 1 << 9
ADVANCED: Final = 1 << 10
# It will earn a second move if it takes a piece; it has that move in hand; it has had its one.
FURIOUS: Final = 1 << 11
PURSUING: Final = 1 << 12
PURSUED: Final = 1 << 13

# Modifiers, for `modifier` and `with_modifier`. Each is the place of its lowest bit, and may be
# a penalty. The last two, more squares of movement and more attack, end with its owner's turn.
EXTRA_HP: Final = 14
EXTRA_ATTACK: Final = 19
STRIDE: Final = 24
MIGHT: Final = 29
_SIGN: Final = 16
_MODIFIER_MASK: Final = 31

# Counters, for `count` and `with_count`.
SHIELD: Final = 34
# A ward bears a tag, and the monk that keeps it up bears the same one.
WARD: Final = 38
KEEPS_WARD: Final = 42
# How many more of its owner's turns the poison lasts.
POISON: Final = 46
# The number of its unspent trait, from 1.
TRAIT: Final = 50
# The most that a counter holds, and so its mask. A modifier goes as far either way.
MOST: Final = 15

_TURNS_MARKS: Final = BOUND | ACTED | ADVANCED | FURIOUS | PURSUING | PURSUED
_TURNS_MODIFIERS: Final = (_MODIFIER_MASK << STRIDE) | (_MODIFIER_MASK << MIGHT)
ENDS_WITH_TURN: Final = _TURNS_MARKS | _TURNS_MODIFIERS


def make(kind: i64, seat: i64, hp: i64) -> i64:
    return kind | (seat << _SEAT_SHIFT) | (hp << _HP_SHIFT)


def fence(seat: i64) -> i64:
    return -1 - seat


def kind_of(piece: i64) -> i64:
    return piece & _KIND_MASK


def seat_of(piece: i64) -> i64:
    return (piece >> _SEAT_SHIFT) & 1


def hp_of(piece: i64) -> i64:
    return piece >> _HP_SHIFT


def belongs(content: i64, seat: i64) -> bool:
    """Whether what a square holds is a piece of this seat."""
    return content > EMPTY and (content >> _SEAT_SHIFT) & 1 == seat


def count(piece: i64, counter: i64) -> i64:
    return (piece >> counter) & MOST


def with_count(piece: i64, counter: i64, value: i64) -> i64:
    return piece + ((min(value, i64(MOST)) - count(piece, counter)) << counter)


def modifier(piece: i64, which: i64) -> i64:
    return (((piece >> which) & _MODIFIER_MASK) ^ _SIGN) - _SIGN


def with_modifier(piece: i64, which: i64, value: i64) -> i64:
    bits = max(min(value, i64(MOST)), i64(-MOST)) & _MODIFIER_MASK
    return piece + ((bits - ((piece >> which) & _MODIFIER_MASK)) << which)


def modified(piece: i64, which: i64, amount: i64) -> i64:
    return with_modifier(piece, which, modifier(piece, which) + amount)


def with_hp(piece: i64, hp: i64) -> i64:
    return piece + ((hp - hp_of(piece)) << _HP_SHIFT)


def with_kind(piece: i64, kind: i64) -> i64:
    return piece - kind_of(piece) + kind


def with_other_seat(piece: i64) -> i64:
    return piece ^ _SEAT_BIT


def of_first_seat(piece: i64) -> i64:
    return piece & ~_SEAT_BIT


def is_ready(piece: i64) -> bool:
    """Whether it may yet move this turn, given an action to do it with."""
    return not piece & BOUND and (not piece & ACTED or (piece & PURSUING) != 0)
