"""The commonest lines of a published card's text. A line is read whole, or not at all."""

import re
from dataclasses import replace
from typing import Final

from gunbai.engine import bounded
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcry.content import specs
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec, EffectSpec
from gunbai.wargames.warcry.content.specs import CardSpec

_AMOUNT: Final = r"[12]?\d"
_NUMBER: Final = re.compile(
    rf"((?P<range>short |long |)ranged attack|(?P<stat>terror|scout|victory))"
    rf":? (?P<amount>[+-]?{_AMOUNT})\.?"
)
_KIND: Final = "infantry|cavalry|flyer|committed"
_ROLE: Final = "attacking|defending|blocking"
_TACTIC: Final = re.compile(
    r"(?P<when>combat tactic|warcry|support tactic): "
    rf"(?P<who>this|your|the enemy) ((?P<being>{_KIND}|ready|{_ROLE}) )?unit gets "
    rf"(?P<amount>[+-]{_AMOUNT}) (?P<stat>strength|leadership|tactic points?|ranged attack)"
    rf"( vs\.? (?P<foe>{_KIND})(s| units)?)?"
    rf"(\. only (usable|playable) (while (?P<role>{_ROLE})|during a (?P<follow>follow-up) attack))?"
    r"\.?"
)
# By heading and subject.
_TIMINGS: Final = {
    ("combat tactic", "this"): ("tactic", "self"),
    ("combat tactic", "your"): ("tactic", "self"),
    ("combat tactic", "the enemy"): ("tactic", "foe"),
    ("warcry", "this"): ("warcry", "self"),
    ("warcry", "your"): ("warcry", "self"),
    ("warcry", "the enemy"): ("warcry", "foe"),
    ("support tactic", "your"): ("support", "ally"),
    ("support tactic", "the enemy"): ("support", "foe"),
}
_STATS: Final = {"tactic point": "tactics", "tactic points": "tactics", "ranged attack": "ranged"}
# The publisher's rulings count a shot as an attack, and our conditions tell the two apart.
_IN_SHOOTING: Final = {"attacking": "shooting", "defending": "shot_at"}


def understood(card: CardSpec) -> CardSpec:
    """The card with what its text says made into rules, and only the rest left as text."""
    rest: list[str] = []
    for line in filter(str.strip, card.text.splitlines()):
        # A line under "…gains:" or inside quotes is not about this card as it stands.
        is_quoted = any(one.rstrip().endswith(":") or one.count('"') % 2 for one in rest)
        if not is_quoted and (numbered := _with_number(card, _plain(line))):
            card = numbered
        else:
            rest.append(line)
    card = replace(card, text="\n".join(rest))
    # Any other line might limit an ability, and one in the list's columns may be the same one.
    read = [_abilities(_plain(line)) for line in rest]
    if card.abilities or not all(read):
        return card
    whole = replace(card, abilities=tuple(one for line in read for one in line), text="")
    try:
        return specs.checked(specs.written(whole))
    except InvalidData:
        return card


def _plain(line: str) -> str:
    return " ".join(re.sub("[−–]", "-", bounded.normalize("NFKC", line)).lower().split())


def _with_number(card: CardSpec, line: str) -> CardSpec | None:
    found = _NUMBER.fullmatch(line)
    if found is None or not card.is_unit:
        return None
    stat, amount = found["stat"] or "ranged", int(found["amount"])
    reach = card.range if found["stat"] else found["range"].strip() or "medium"
    if not amount or getattr(card, stat) not in (0, amount) or card.range not in ("none", reach):
        return None
    return specs.checked({**specs.written(card), stat: amount, "range": reach})


def _abilities(line: str) -> list[AbilitySpec]:
    found = _TACTIC.fullmatch(line)
    if found is None or (found["when"], found["who"]) not in _TIMINGS:
        return []
    when, to = _TIMINGS[found["when"], found["who"]]
    # A condition is of whoever pays, who is the subject only here.
    if found["being"] and to != "self":
        return []
    effect = EffectSpec(_STATS.get(found["stat"], found["stat"]), int(found["amount"]), to=to)
    foe, follow = found["foe"] and f"foe_{found['foe']}", found["follow"] and "following_up"
    needs = tuple(filter(None, (found["being"], foe, found["role"], follow)))
    shot = tuple(_IN_SHOOTING.get(need, need) for need in needs)
    # A shooter's strength does not count, so that version would only clutter the card.
    is_idle = "shooting" in shot and effect.do == "strength" and to != "foe"
    versions = [needs] if is_idle or shot == needs else [needs, shot]
    return [AbilitySpec(when, (effect,), needs=version) for version in versions]
