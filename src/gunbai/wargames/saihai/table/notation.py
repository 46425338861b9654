"""Actions as text: `move e2 e3`, `cast d4 d6`, `play snipe e7`, `end`."""

from functools import lru_cache
from typing import Final

from gunbai.engine.core.spellings import Spellings
from gunbai.engine.errors import illegal, quote
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.rulebook import Aim, Rulebook
from gunbai.wargames.saihai.core.squares import BY_NAME, NAMES, NOWHERE

VERBS: Final = ("move", "attack", "shoot", "guard", "cast", "trait", "play", "end")
AIMS: Final = {Aim.FRIEND: "friend", Aim.ENEMY: "enemy", Aim.SQUARE: "square"}
# By verb: how many squares it may name.
_SQUARES: Final = ((2,), (2,), (2,), (1,), (1, 2), (1, 2), (0, 1, 2), (0,))


def spellings(battle: Battle) -> Spellings:
    return _spellings(battle.book)


@lru_cache(maxsize=32)
def _spellings(_: Rulebook) -> Spellings:
    """A card's number stands for another card where a pack adds some."""
    return Spellings()


def spell(battle: Battle, move: int) -> str:
    words = [VERBS[mv.verb_of(move)]]
    if mv.verb_of(move) == mv.PLAY:
        words.append(battle.book.cards[mv.card_of(move)].name)
    return " ".join(words + squares_of(move))


def squares_of(move: int) -> list[str]:
    return [NAMES[at] for at in (mv.origin_of(move), mv.target_of(move)) if at != NOWHERE]


def parse(battle: Battle, text: str) -> int:
    """The move that a text spells, legal or not."""
    unreadable = illegal("notation", "unreadable", text=quote(text))
    first, *words = text.split() or [""]
    if first not in VERBS:
        raise unreadable
    verb, card = VERBS.index(first), 0
    if verb == mv.PLAY:
        if not words or words[0] not in battle.book.card_numbers:
            raise unreadable
        card = battle.book.card_numbers[words.pop(0)]
    if len(words) not in _SQUARES[verb] or not BY_NAME.keys() >= set(words):
        raise unreadable
    squares, blanks = [BY_NAME[word] for word in words], [NOWHERE] * (2 - len(words))
    origin, target = blanks + squares if verb == mv.PLAY else squares + blanks
    return mv.pack(verb, origin, target, card)
