"""A game's options, and laying the table for them."""

from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.events import Event
from gunbai.engine.schema import Between
from gunbai.games.warcry import content, decks
from gunbai.games.warcry.core import flow
from gunbai.games.warcry.core.card import CardSet
from gunbai.games.warcry.core.deck import Deck, empty_deck, empty_pile
from gunbai.games.warcry.core.table import Seat
from gunbai.games.warcry.core.vocabulary import Alignment
from gunbai.games.warcry.core.war import War
from gunbai.games.warcry.decks import DeckList
from gunbai.games.warcry.specs import CardSpec, Specs

DEFAULT_DECKS: Final = ("lantern_watch", "mire_horde")


@dataclass
class Options:
    decks: Annotated[tuple[Json, ...], Between(2, 2)] = DEFAULT_DECKS


def settle(given: JsonObject) -> JsonObject:
    chosen = schema.read(given, Options).decks
    lists = _read_decks(chosen)
    _alignments(lists)
    _own_cards(lists)
    pairs = zip(chosen, lists, strict=True)
    return {"decks": [one if isinstance(one, str) else deck.to_json() for one, deck in pairs]}


def start(options: JsonObject, rng: Rng) -> tuple[War, list[Event]]:
    return lay_table([decks.read(deck) for deck in options["decks"]], {}, rng)


def lay_table(lists: list[DeckList], shared: Specs, rng: Rng) -> tuple[War, list[Event]]:
    """`shared` cards join the set whether or not a deck holds them."""
    cards = content.card_set({**_own_cards(lists), **shared})
    seats = [
        Seat(alignment, _stack(cards, deck.army), _stack(cards, deck.actions), empty_pile())
        for alignment, deck in zip(_alignments(lists), lists, strict=True)
    ]
    war = War(cards, seats, rng)
    war.start_narrating()
    flow.begin_battle(war, 0)
    war.hand_over()
    return war, war.stop_narrating()


def _read_decks(chosen: tuple[Json, ...]) -> list[DeckList]:
    lists = []
    for seat, data in enumerate(chosen):
        with inside(f"decks[{seat}]"):
            lists.append(decks.read(data))
            for fault in decks.faults(lists[-1]):
                raise fault
    return lists


def _alignments(lists: list[DeckList]) -> tuple[int, int]:
    """A deck of neutrals alone takes whichever side is free."""
    first, second = (deck.alignments() for deck in lists)
    if first & second:
        raise invalid("decks", "same-alignment")
    return (
        (Alignment.EVIL, Alignment.GOOD)
        if "evil" in first or "good" in second
        else (Alignment.GOOD, Alignment.EVIL)
    )


def _own_cards(lists: list[DeckList]) -> dict[str, CardSpec]:
    own: dict[str, CardSpec] = {}
    for deck in lists:
        for card_id in (deck.army | deck.actions).keys() & deck.cards.keys():
            if own.setdefault(card_id, deck.cards[card_id]) != deck.cards[card_id]:
                raise invalid("decks", "card-clash", value=quote(card_id))
    return own


def _stack(cards: CardSet, counts: dict[str, int]) -> Deck:
    deck = empty_deck()
    for card_id, count in counts.items():
        for _ in range(count):
            deck.stock.sort_in(cards.by_id[card_id].number)
    return deck
