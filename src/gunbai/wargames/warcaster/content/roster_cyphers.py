"""A cypher that is not a published one, from a plain description of it."""

import re
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcaster.content.roster_parts import clean
from gunbai.wargames.warcaster.content.vocabulary import OwnCypher

_LONGEST: Final = 1000
_TARGETS: Final = {
    "fury": "an enemy unit in range",
    "geometric": "friendly your squad squads",
    "overdrive": "friendly your warjack warjacks",
    "harmonic": "friendly your unit units",
}
# Any other word that is left over may be a condition, so the cypher is then not enforced.
_FILLERS: Final = """
    a affected an and at can choose cypher end expires for from gain gains get gets has have
    immediately it its model models of one pulse rest round rule special target that the this to
    turn until
"""
_FURY_FILLERS: Final = """
    addition against attack continuous damage effect fury hit hits if in is make roll suffering
    suffers with
"""
_STAT: Final = r"(?P<stat>spd|mat|rat|def|arm|foc|pow|rng)\b"
_BOOSTS: Final = (
    rf"\+ ?(?P<amount>[1-9]) {_STAT}",
    rf"\b(?P<amount>[1-9]) (?:more|extra|additional) {_STAT}",
    rf"\b{_STAT} \+ ?(?P<amount>[1-9])\b",
    r"\b(?P<stat>cover|stealth|flight|pathfinder)\b",
)
_INCHES: Final = r'(?P<amount>[1-9]) ?(?:"|′′|”|inch(?:es)?)'
_DEEDS: Final = {
    "shift": rf"\bmoves? (?:up to )?{_INCHES}",
    "ready": r"\b(?:removes?|loses?) (?:the|its|an) activation token",
    "repair": r"\b(?:removes?|repairs?) (?P<amount>[1-9]) damage(?: points?)?",
}


def read_cypher(name: str, description: str) -> OwnCypher | None:
    """None if not even its type is known."""
    text = _Text(clean(description[:_LONGEST]).lower().replace(name.lower(), " "))
    if not (found := text.take(rf"^\W*({'|'.join(_TARGETS)})\b")):
        return None
    school = found[0][1]
    said = _attack(text) if school == "fury" else _effect(text)
    fillers = set((_TARGETS[school] + _FILLERS + _FURY_FILLERS * (school == "fury")).split())
    is_whole = said and len(description) <= _LONGEST and text.words() <= fillers
    return schema.read({"school": school, **(said if is_whole else {"enforced": False})}, OwnCypher)


class _Text:
    """What is not yet understood."""

    def __init__(self, text: str) -> None:
        self._left = text

    def take(self, pattern: str) -> list[re.Match[str]]:
        found = list(re.finditer(pattern, self._left))
        self._left = re.sub(pattern, " ", self._left)
        return found

    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self._left))


def _attack(text: _Text) -> JsonObject:
    powers = text.take(r"\bpow[ :]*\(?([1-9])\b")
    slams = text.take(rf"\bslam(?:s|med)? {_INCHES}")
    conditions = text.take(r"\b(?:corrosion|fire|lock down|system failure)\b(?! damage)")
    if len(powers) != 1:
        return {}
    attack = {
        "pow": int(powers[0][1]),
        "push": int(slams[0]["amount"]) if slams else 0,
        "blast": bool(text.take(r"\bblast\b")),
        "inflicts": sorted({found[0].replace(" ", "_") for found in conditions}),
    }
    return {"attack": attack}


def _effect(text: _Text) -> JsonObject:
    effects: list[JsonObject] = [
        {"deed": deed, "amount": int(found.groupdict().get("amount", 0))}
        for deed, pattern in _DEEDS.items()
        for found in text.take(pattern)
    ]
    boosts = {
        found["stat"]: int(found.groupdict().get("amount", 1))
        for pattern in _BOOSTS
        for found in text.take(pattern)
    }
    if boosts:
        effects.append({"boosts": boosts, "lasts": "round" if "round" in text.words() else "turn"})
    return effects[0] if len(effects) == 1 else {}
