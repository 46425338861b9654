"""The features by which the CPU judges a position. weights.json says what each is worth.

They describe what a piece or card does, never which it is, so they fit a pack's as well.
"""

from typing import Final

from gunbai.engine.native import i64
from gunbai.engine.numbering import names_of
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core import verbs
from gunbai.wargames.saihai.core.rulebook import Role


class Style:
    """Kinds of battle that play so differently that each has weights of its own."""

    ONE_HIT: Final = 0
    HP: Final = 1
    # One-hit rules, and no cards on either side.
    CARDLESS: Final = 2


_NAMES: Final[list[str]] = []


def _one(name: str) -> i64:
    _NAMES.append(name)
    return len(_NAMES) - 1


def _each(name: str, cases: list[str]) -> i64:
    """The first of a run of features."""
    _NAMES.extend(f"{name}.{case}" for case in cases)
    return len(_NAMES) - len(cases)


def _numbered(name: str, count: int) -> i64:
    return _each(name, [str(number) for number in range(count)])


INITIATIVE: Final = _one("initiative")

# The army. A wounded or poisoned piece counts for a share of itself.
PIECES: Final = _one("pieces")
WORTH: Final = _one("worth")
# A lead tells more as the board empties.
SCARCE_WORTH: Final = _one("scarce_worth")
ROLE: Final = _each("role", names_of(Role))
UPGRADES: Final = _one("upgrades")
PROTECTED: Final = _one("protected")
BOUND: Final = _one("bound")
TRAIT: Final = _each("unspent_trait", list(verbs.BY_NAME))

# Foot soldiers. One is passed if no enemy foot soldier or river lies ahead of it.
FOOT_RANK: Final = _numbered("foot_rank", sq.WIDTH)
PASSED: Final = _numbered("passed_foot", sq.WIDTH)
FOOT_CENTRE: Final = _one("foot_in_centre")
GUARDED_FOOT: Final = _one("guarded_foot")

# Officers.
MOBILITY: Final = _each("mobility", names_of(Role))
OFFICER_RANK: Final = _numbered("officer_rank", sq.WIDTH)
CENTRALITY: Final = _one("officer_centrality")
SWAMPED: Final = _one("swamped")
LOOSE: Final = _one("loose_officers")
SPACE: Final = _one("space")
INROADS: Final = _one("inroads")
# The longer a battle has lasted, the more it is worth to close in, so that it is not sat out.
PRESSURE: Final = _one("late_pressure")

# What could be taken with profit: by the seat that waits, and by the seat to act.
_PREY: Final = ["foot", "minor", "major", "several"]
THREAT: Final = _each("threat", _PREY)
SPOILS: Final = _each("spoils", _PREY)
CONTACT: Final = _one("contact")

# Its own king.
KING_RANK: Final = _numbered("king_rank", 5)
KING_FILE: Final = _numbered("king_from_edge", 5)
KING_EXPOSURE: Final = _one("king_exposure")
FLIGHTS: Final = _numbered("king_flights", 4)
ESCORT: Final = _one("beside_own_king")
GUARDS: Final = _one("officers_near_own_king")
KING_WOUNDS: Final = _one("king_wounds")
KING_WARD: Final = _one("king_ward")

# The enemy's king. Its court is the squares around it.
SIEGE: Final = _one("near_enemy_king")
BESIEGERS: Final = _numbered("besiegers", 4)
COURT_STRUCK: Final = _one("court_struck")
COURT_OVERRUN: Final = _one("court_overrun")
CHECK: Final = _one("check")
SAFE_CHECKS: Final = _one("safe_checks")
# Captures after which the taker would bear on the king.
TAKING_CHECKS: Final = _one("taking_checks")
# Lines to the king that are clear but a little too long, and lines that a piece blocks.
LUNGES: Final = _one("lunges")
PINS: Final = _one("pins")
# The last three, times the cards in hand.
ARMED: Final = _one("armed_threats")

# Ground.
FORTS: Final = _one("forts")
HOLDS: Final = _each("holds", ["home", "centre", "far"])
BEARS_ON: Final = _each("bears_on", ["home", "centre", "far"])
TWO_STRONGHOLDS: Final = _one("two_strongholds")
ALL_STRONGHOLDS: Final = _one("all_strongholds")
LATE_STRONGHOLDS: Final = _one("late_strongholds")
STREAK: Final = _one("streak")
NEAR_CENTRE: Final = _one("near_centre_stronghold")
NEAR_FAR: Final = _one("near_far_stronghold")

# Cards.
CARDS: Final = _one("cards")
SURPLUS: Final = _one("surplus_cards")
FULL_HAND: Final = _one("full_hand")
STARS: Final = _one("card_stars")
CARD: Final = _each("card", [*verbs.BY_NAME, "trap"])
TRAP_CARD: Final = CARD + len(verbs.BY_NAME)
TRAPS: Final = _one("traps")
TRAP_TURNS: Final = _one("trap_turns")

PER_STYLE: Final[i64] = len(_NAMES)
FEATURES: Final = [f"{style}.{name}" for style in names_of(Style) for name in _NAMES]
