"""A game's options, and laying the table for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Final, TypeVar

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, inside, invalid
from gunbai.engine.events import Event
from gunbai.engine.remembering import remembered
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.content import built_in, decks
from gunbai.wargames.warcry.content.decks import DeckList
from gunbai.wargames.warcry.content.specs import Specs
from gunbai.wargames.warcry.core import flow
from gunbai.wargames.warcry.core.card import CardSet, Release, release_of
from gunbai.wargames.warcry.core.deck import Deck, empty_deck, empty_pile
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.vocabulary import Alignment
from gunbai.wargames.warcry.position import disclosing

T = TypeVar("T")
DEFAULT_DECKS: Final = ("lantern_watch", "mire_horde")


@dataclass
class Options:
    decks: Annotated[tuple[Json, ...], Between(2, 2)] = DEFAULT_DECKS


@dataclass
class Form(Options):
    """The options as the page's form holds them: with any pack, and a guest's terms."""

    pack: Json = None
    alignments_taken: tuple[str, ...] = ()


def settle(given: JsonObject) -> JsonObject:
    chosen = schema.read(given, Options).decks
    lists = _read_decks(chosen)
    _alignments(lists)
    pairs = zip(chosen, lists, strict=True)
    return {"decks": [one if isinstance(one, str) else deck.to_json() for one, deck in pairs]}


@dataclass(frozen=True)
class Layout:
    """The cards, and the seats with their decks stacked. Any number of games can begin from it."""

    cards: CardSet
    seats: list[Seat]

    def begin(self, rng: Rng) -> tuple[War, list[Event]]:
        cards, seats = self.cards, self.seats
        if rng.witness is not None:
            cards, seats = disclosing.as_disclosed(cards, seats, rng.witness)
        war = War(cards, seats[0].copy(), seats[1].copy(), rng)
        war.start_narrating()
        flow.begin_battle(war, 0)
        war.run_on()
        return war, war.stop_narrating()


def start(options: JsonObject, rng: Rng) -> tuple[War, list[Event]]:
    return _layout_for(options["decks"]).begin(rng)


@remembered
def _layout_for(chosen: Sequence[Json]) -> Layout:
    return lay_out(chosen, [decks.read(deck) for deck in chosen], {})


def lay_out(chosen: Sequence[Json], lists: list[DeckList], shared: Specs) -> Layout:
    """`shared` cards join the set whether or not a deck holds them."""
    lists = [_named_for(seat, deck, shared) for seat, deck in enumerate(lists)]
    own = {**lists[0].own_cards(), **lists[1].own_cards()}
    cards = built_in.card_set({**own, **shared}, own.keys() - shared.keys())
    seats = [
        _seat(
            cards,
            alignment,
            deck,
            not isinstance(given, str) or not deck.own_cards().keys() <= shared.keys(),
        )
        for alignment, deck, given in zip(_alignments(lists), lists, chosen, strict=True)
    ]
    return Layout(cards, seats)


def guest_terms(options: JsonObject, seat: int) -> JsonObject:
    """Nothing is said of a deck that only its pack can read."""
    try:
        return {"alignments_taken": sorted(decks.read(options["decks"][1 - seat]).alignments())}
    except InvalidData:
        return {"alignments_taken": []}


def _read_decks(chosen: tuple[Json, ...]) -> list[DeckList]:
    lists = []
    for seat, data in enumerate(chosen):
        with inside(f"decks[{seat}]"):
            lists.append(decks.legal(decks.read(data)))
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


def _named_for(seat: int, deck: DeckList, shared: Specs) -> DeckList:
    """The ids of the second seat's own cards end in `_2`, and the first's never do.

    So two decks cannot clash, and no id tells of what the other deck holds.
    """
    ids, taken = {}, set(deck.known())
    for key in sorted(deck.own_cards().keys() - shared.keys()):
        if key.endswith("_2") != (seat == 1):
            spare = (f"{key[:50]}{f'_{n}' if n else ''}_{seat + 1}" for n in count())
            ids[key] = next(new for new in spare if new not in taken)
            taken.add(ids[key])

    def renamed(table: dict[str, T]) -> dict[str, T]:
        return {ids.get(key, key): value for key, value in table.items()}

    return replace(
        deck, army=renamed(deck.army), actions=renamed(deck.actions), cards=renamed(deck.cards)
    )


def _seat(cards: CardSet, alignment: int, deck: DeckList, is_homemade: bool) -> Seat:
    """Everyone knows which set a ready-made deck is from, but not which deck it is."""
    held = [cards.by_id[card_id] for card_id in (*deck.army, *deck.actions)]
    pool = cards.pool(Release.ANY if is_homemade else release_of(held), alignment)
    seat = Seat(
        alignment, pool, _stack(cards, deck.army), _stack(cards, deck.actions), empty_pile()
    )
    seat.homemade = is_homemade
    return seat


def _stack(cards: CardSet, counts: dict[str, int]) -> Deck:
    deck = empty_deck()
    for card_id, copies in counts.items():
        for _ in range(copies):
            deck.stock.sort_in(cards.by_id[card_id].number)
    return deck
