"""The small parts of a card's text: whom it means, what it adds, and how parts are joined."""

from collections.abc import Sequence
from functools import reduce
from typing import Final

from gunbai.engine.documents import Json
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content.vocabulary import Select, Stats
from gunbai.wargames.warcaster.core.profiles import KINDS, STATS, Stat

_NOUNS: Final = (*KINDS, "trooper", "unit", "warrior", "hero", "model")
_ADJECTIVES: Final = (
    "flying", "grounded", "charged", "no_larger", "alike", "non_vehicle", "medium", "large",
)  # fmt: skip
_SORTS: Final = (
    *_NOUNS, *_ADJECTIVES, "aeon", "paladin", "dragoon", "ranger", "vassal", "talon",
    "divine_tempest", "terminus_cabal", "empyrean", "light",
)  # fmt: skip


def boosts(given: Stats, is_any_range: bool = False) -> list[Message]:
    found = []
    for stat, amount in given.items():
        place, signed = STATS.index(stat), f"{amount:+}".replace("-", "−")
        if stat == "rng" and is_any_range:
            found.append(say("card-stat-range", signed=signed))
        elif place <= Stat.RELAY and stat != "dice":
            found.append(say("card-boost", stat=stat, signed=signed))
        elif place < Stat.COVER:
            found.append(say(f"card-stat-{stat}", amount=amount, signed=signed))
        else:
            has = say(f"card-stat-{stat}")
            found.append(has if amount > 0 else nested("card-loses", text=has))
    return found


def selection(select: Select, how_many: str) -> Message:
    # Japanese counts units and models differently.
    is_unit = how_many == "one" and select.sorts[-1:] in (["unit"], ["squad"])
    return nested(f"card-{how_many}{'-unit' * is_unit}", models=models(select))


def models(select: Select) -> Message:
    side = f"other-{select.side}" if select.others and select.side != "unit" else select.side
    nouns = [it for it in select.sorts if it not in _ADJECTIVES]
    adjectives = [say(f"card-sort-{it}") for it in select.sorts if it in _ADJECTIVES]
    text = joined("card-words", [*adjectives, nested(f"card-side-{side}", sorts=sorts_of(nouns))])
    if select.within:
        text = nested("card-within", models=text, inches=select.within, around=select.around)
    return text


def sorts_of(sorts: Sequence[str]) -> Message:
    """A word that only a pack knows is shown as it is written."""
    words = [say(f"card-sort-{it}") if it in _SORTS else say("card-tag", tag=it) for it in sorts]
    if not sorts or sorts[-1] not in _NOUNS:
        words.append(say("card-sort-model"))
    return joined("card-words", words)


def nested(id_: str, **args: Message | Json) -> Message:
    return Message(
        id_, {k: it.to_json() if isinstance(it, Message) else it for k, it in args.items()}
    )


def joined(joint: str, parts: Sequence[Message]) -> Message:
    return reduce(lambda first, rest: nested(joint, first=first, rest=rest), parts)


def listed(parts: Sequence[Message]) -> Message:
    return joined("card-comma", parts)


def sentences(parts: Sequence[Message]) -> Message:
    return joined("card-stop", [nested("card-sentence", text=part) for part in parts])
