"""What the career owns, and how that limits its army and deck."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

from gunbai.engine.errors import InvalidData, invalid
from gunbai.wargames.saihai.career import terms
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.built_in import BASIC_STARS, CONTENT
from gunbai.wargames.saihai.content.forces import Army, Deck, Trait

RARE_CARDS: Final = tuple(name for name, card in CONTENT.cards.items() if card.stars > BASIC_STARS)
# What has to be owned to be used. Of all else there is enough from the start.
SCARCE: Final = (*terms.RECRUITED_PIECES, *terms.EXPEDITION_PIECES, *RARE_CARDS)
FIRST_ARMY: Final = Army(
    ["scout", "leaper", "archer", "warrior", "king", "warrior", "archer", "leaper", "scout"],
    Trait("valiant", "b1"),
)
# Basic cards alone. It is no match for a ready-made deck, which is the reason to recruit.
FIRST_DECK: Final = Deck(
    {
        "march": 4,
        "rally": 3,
        "strike": 4,
        "retreat": 2,
        "shove": 1,
        "bind": 2,
        "rampart": 2,
        "purify": 2,
        "levy": 4,
        "drill": 3,
        "rations": 3,
    }
)


def gain(owned: dict[str, int], name: str) -> bool:
    """Add a card or piece, and say whether there was room for it."""
    if name not in SCARCE or owned.get(name, 0) >= terms.MOST_OWNED:
        return False
    owned[name] = owned.get(name, 0) + 1
    return True


def faults(force: Army | Deck, owned: Mapping[str, int]) -> Iterator[InvalidData]:
    """All that keeps an army or a deck from the career's battles."""
    if isinstance(force, Army):
        yield from forces.army_faults(force)
        place, used = "back", dict(Counter(force.back))
    else:
        yield from forces.deck_faults(force)
        place, used = "cards", force.cards
    for name, count in used.items():
        if name in SCARCE and count > owned.get(name, 0):
            place_of = f"{place}.{name}"
            yield invalid(place_of, "not-owned", name=name, used=count, owned=owned.get(name, 0))


def check(force: Army | Deck, owned: Mapping[str, int]) -> None:
    for fault in faults(force, owned):
        raise fault
