"""Numbers, bounds, and the names of a unit's figures."""

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    LETTER,
)


def _adjoining(low: int, high: int) -> dict[str, int]:
    require(high == low + 1)
    return {"least": low, "most": high}


token("number", r"\d\d?", int)
token(
    "row",
    r"\d\+|\d-\d",
    lambda row: {"least": int(row[0])} | ({"most": int(row[2])} if row[2:] else {}),
)
token("signed", r"[+-]\d\d?", int)
Phrase("a", {"an?|any( 1)?": 1, "{number}": same})
Phrase(
    "bounds",
    {
        "{number}": lambda n: {"least": n, "most": n},
        "(equal to)? {number} or (more|above|better)": lambda n: {"least": n},
        "(equal to)? {number} or (less|below|under)": lambda n: {"most": n},
        "{number} or (an?)? {number}": _adjoining,
        "{row}": same,
        "exactly {number}": lambda n: {"least": n, "most": n},
        "{comparison} {number}": lambda bounds, n: {key: n + by for key, by in bounds.items()},
    },
)
Phrase("macro", {name: name for name in ("terror", "scout", "victory", "faith", "wizard")})
Phrase(
    "stat",
    {
        "strength": "strength",
        "leadership": "leadership",
        "tactics? points?": "tactics",
        "ranged attack": "ranged",
    },
)
Phrase(
    "rated",
    {
        "(current|total)? strength (value|rating)?": CountSpec("strength"),
        "(current)? leadership (value|rating)?": CountSpec("leadership"),
        "(current)? ranged attack (rating|value)?": CountSpec("ranged"),
        # As in a test, a unit's tactic points are those that it has left (270).
        "(unspent|remaining|current)? tactic points? (remaining|left)?": CountSpec("points"),
        "(printed|unmodified|base) {stat} (value|rating)?": lambda stat: CountSpec(
            stat, printed=True
        ),
        "(printed)? gold costs?": CountSpec("gold"),
        "(current|levels? of)? {macro} (levels?|rating|bonus|value)?": CountSpec,
    },
)
Phrase(
    "limited", {"(printed)? gold cost": "gold", "strength": "strength", "leadership": "leadership"}
)
Phrase(
    "comparison",
    {
        "more th[ae]n|over|above": {"least": 1},
        "less th[ae]n|under|below": {"most": -1},
        "equal (to)? or more th[ae]n|more (th[ae]n)? or "
        "equal to|at least (equal to)?|no less than": {"least": 0},
        "equal (to)? or less th[ae]n|less (th[ae]n)? or equal to|at most|no more than": {"most": 0},
        "equal to|the same as": {"least": 0, "most": 0},
    },
)
Phrase("more", {"(a)? more": {"least": 1}, "(a)? less": {"most": -1}})
Phrase(
    "relation",
    {
        "{comparison} {value}": lambda bounds, count: (bounds, count),
        "(of)? x or less": ({"most": 0}, LETTER),
        "(of)? x or more": ({"least": 0}, LETTER),
        "at least {number} more th[ae]n {value}": lambda n, count: ({"least": n}, count),
        "at least {number} less th[ae]n {value}": lambda n, count: ({"most": -n}, count),
    },
)
