"""A card is enforced if all of its text is understood. Otherwise it is played by hand."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final

from gunbai.engine import bounded, schema
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcry.content import ability_checks, specs
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec, EffectSpec
from gunbai.wargames.warcry.content.base_set import BASE_SET
from gunbai.wargames.warcry.content.printed import paragraphs, resolving
from gunbai.wargames.warcry.content.printed.grammar import Unclear, require
from gunbai.wargames.warcry.content.printed.limits import LIMIT
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.properties import PROPERTY
from gunbai.wargames.warcry.content.printed.spelling import plain
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.core import vocabulary as vo

_DIGESTS: Final = schema.read_packaged(__package__, "base_digests.toml", dict[str, str])
_BY_HAND: Final = (EffectSpec("by_hand"),)
_OPENS_QUOTE: Final = re.compile(r'(^|\s)"[^"]*$')
# Where a second ability begins on the line of the first.
_NEXT_HEADING: Final = re.compile(
    r"(?<=[.\d]) +(?=(Spell )?(Combat Tactic|Support Tactic|(Support )?WarCry|Command|Reaction)"
    r'( \(\w\))?:[^"\n]*("[^"\n]*"[^"\n]*){0,9}$)',
    re.MULTILINE,
)
_VETERAN: Final = re.compile(r"\s*veteran\s*:(?P<names>[^.:]+)", re.IGNORECASE)
# A line that begins so carries on the ability above it.
_CARRIES_ON: Final = re.compile(
    r" (\d\S* (or \w+ )?:|x equals|(only|not) playable|(this card )?may not be played|you may "
    r"only play|you may (not )?play this a|this (ability|reaction) (is|may))"
)
_HEADED: Final = re.compile(
    r" (?P<spell>spell )?(?P<when>combat tactic|support tactic|support warcry|warcry|command"
    r"|reaction) [^:.]*?(\( (?P<points>\d\d?) \) [^:.]*)?:"
)


def understood(card: CardSpec, timing: str | None = None) -> CardSpec:
    """The card with its text made into rules. `timing` is its type in the list, if that is one."""
    printed, rest = card.text, list[str]()
    for line in filter(str.strip, _NEXT_HEADING.sub("\n", printed).splitlines()):
        # A line under "…gains:" or inside quotes is not about this card as it stands.
        is_quoted = any(one.rstrip().endswith(":") or _OPENS_QUOTE.search(one) for one in rest)
        if not is_quoted and (described := _with_property(card, line)):
            card = described
        else:
            rest.append(line)
    card = replace(card, text="\n".join(rest))
    if not rest:
        return replace(card, printed=printed)
    # An ability in the list's columns may be the very one that the text describes.
    if card.abilities:
        return card
    lines = [plain(line) for line in rest]
    if card.type == "action" and timing == "tactic" and ":" not in "".join(lines):
        lines[0] = f" combat tactic :{lines[0]}"
    if lines[0] == " cost : x " and len(lines) == 2 and card.type == "action":
        # The list's cost may be the spell's.
        lines = lines[1:] if "( x )" in lines[1] else lines
    lines = _joined(_limits_first(lines) if card.type == "action" else lines)
    with suppress(Unclear, InvalidData):
        return _checked(replace(card, abilities=_enforced(lines, card), text="", printed=printed))
    if twin := _built_in(card, printed):
        return replace(twin, printed=printed)
    by_hand = [one for line in lines if (one := _by_hand(line, card.type))]
    if card.type == "action" and not by_hand:
        by_hand = [AbilitySpec(timing or "any_time", _BY_HAND)]
    return replace(card, abilities=tuple(dict.fromkeys(by_hand))[:20])


def digest(text: str) -> str:
    """Tells whether two texts are the same, but for spacing, case and punctuation."""
    words = re.findall(r"[+-]?\w+", bounded.normalize("NFKC", text).lower())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


def _built_in(card: CardSpec, printed: str) -> CardSpec | None:
    """The card of the base set that has this name, these numbers and this very text."""
    card_id = f"wc_{specs.id_for(card.name)}"
    if _DIGESTS.get(card_id) != digest(printed):
        return None
    twin = BASE_SET[card_id]
    keys = ("type", "alignment", "cost", "die", "unique", "copies", *vo.NUMBERS[:3])
    is_same = all(getattr(twin, key) == getattr(card, key) for key in keys)
    return twin if is_same and {*twin.tags} == {*card.tags} else None


def _checked(card: CardSpec) -> CardSpec:
    return specs.checked(specs.written(card))


def _with_property(card: CardSpec, line: str) -> CardSpec | None:
    keys: dict[str, Any] | None
    if veteran := _VETERAN.fullmatch(line):
        names = tuple(name.strip() for name in veteran["names"].split("/"))
        keys = {"veteran": names, "tags": ("Veteran",)}
    elif not (keys := PROPERTY.read(plain(line))):
        return None
    blank = CardSpec(card.name, card.type, card.cost)
    tags = tuple(dict.fromkeys(card.tags + keys.get("tags", ())))
    for key in keys.keys() - {"tags"}:
        if not keys[key] or getattr(card, key) not in (getattr(blank, key), keys[key]):
            return None
    try:
        return _checked(replace(card, **{**keys, "tags": tags}))
    except InvalidData:
        return None


def _limits_first(lines: list[str]) -> list[str]:
    """On a card with one way to be played, a limit is about that, wherever it stands."""
    headed = [line for line in lines if _HEADED.match(line)]
    limits = [line for line in lines if LIMIT.read(line.removesuffix(". "))]
    if len(headed) != 1 or " attached " in headed[0] or any(" ability " in it for it in limits):
        return lines
    return headed + limits + [line for line in lines if line not in headed + limits]


def _joined(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1].endswith(", "):
            joined[-1] += line[1:]
        # Under two abilities, it could be about both.
        elif joined and _CARRIES_ON.match(line) and not any(map(_HEADED.match, joined[:-1])):
            joined[-1] += line[1:] if joined[-1].endswith(". ") else f".{line}"
        else:
            joined.append(line)
    return joined


def _enforced(lines: list[str], card: CardSpec) -> tuple[AbilitySpec, ...]:
    found = [one for line in lines for one in _abilities(line, card.type)]
    attaches = any(it.do == "attach_this" for one in found for it in one.costs + one.effects)
    require(card.type != "action" or attaches == any(one.attached for one in found))
    return tuple(found)


@lru_cache(maxsize=256)
def _abilities(line: str, card_type: str) -> list[AbilitySpec]:
    paragraph: Paragraph | None = paragraphs.PARAGRAPH.read(line)
    if paragraph is None:
        raise Unclear
    return resolving.abilities(paragraph, card_type)


def _by_hand(line: str, card_type: str) -> AbilitySpec | None:
    """As much of an ability's time and price as can be read."""
    headed = _HEADED.match(line)
    if headed is None:
        return None
    when = paragraphs.TIMINGS[headed["when"]]
    spell = min(int(headed["points"] or 0), 30) if headed["spell"] else None
    ability = AbilitySpec("any_time" if when == "reaction" else when, _BY_HAND, spell=spell)
    heading = paragraphs.HEADING.read(line, whole=False)
    opening = paragraphs.OPENING.read(line, whole=False)
    refinements: list[dict[str, Any]] = []
    if heading and not any(cost.times or cost.mode for cost in heading.costs):
        refinements.append({"costs": tuple(map(resolving.as_effect, heading.costs))})
    # Words after the event may narrow it, which the players see to. They may not widen it.
    if (
        opening
        and opening.trigger
        and not re.match(r"[^,.]* or (?!more|less)", line[headed.end() :])
    ):
        refinements.append({"when": "reaction", "on": opening.trigger.on})
    limits = (LIMIT.read(f"{sentence.rstrip()} ") for sentence in line.split("."))
    refinements += [limit.keys for limit in limits if limit and '"' not in line]
    for keys in refinements:
        if _is_valid(refined := replace(ability, **keys), card_type):
            ability = refined
    return ability if _is_valid(ability, card_type) else None


def _is_valid(ability: AbilitySpec, card_type: str) -> bool:
    try:
        ability_checks.check(card_type, schema.read(specs.written(ability), AbilitySpec))
    except InvalidData:
        return False
    return True
