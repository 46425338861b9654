"""Setting up by link, where a ready-made deck stands in for the other device's."""

from collections.abc import Iterator
from itertools import cycle, islice

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.schema import Between
from gunbai.engine.witness import Witness
from gunbai.wargames.warcry.content import built_in, decks, specs
from gunbai.wargames.warcry.core.card import CardSet
from gunbai.wargames.warcry.core.deck import Deck, empty_deck, empty_pile
from gunbai.wargames.warcry.core.seat import Seat

_SIZE = Between(decks.LEAST_CARDS, decks.MOST_CARDS)


def introduced(heard: list[Json]) -> Iterator[tuple[str, Json]]:
    """The brought cards among what has been disclosed. See `CardSet.introduce`."""
    for told in heard:
        if isinstance(told, list):
            yield from introduced(told)
        elif isinstance(told, dict):
            yield from (card for card in told.items() if card[0] not in built_in.BUILT_IN)


def as_disclosed(laid: CardSet, seats: list[Seat], witness: Witness) -> tuple[CardSet, list[Seat]]:
    """With what everyone may know of each deck: its sizes, and the set that it draws on."""
    shown = schema.read(dict(introduced(witness.heard())), dict[str, specs.CardSpec])
    specs.check_all(shown, "cards")
    new = shown.keys() - laid.by_id.keys()
    cards = built_in.card_set({**shown, **built_in.specs_of(laid)}, {*laid.brought, *new})

    def stacked(deck: Deck, size: int) -> Deck:
        other = empty_deck()
        for number in islice(cycle(deck.stock.to_list()), _SIZE.check(size)):
            other.stock.sort_in(cards.by_id[laid.cards[number].id].number)
        return other

    # This is told along with the first roll, which closes the bracket.
    witness.together(True)
    told = []
    for number, seat in enumerate(seats):
        found = [seat.pool.release, seat.homemade, seat.army.stock.count, seat.actions.stock.count]
        release, is_homemade, army, actions = witness.disclose(number, found)
        piles = stacked(seat.army, army), stacked(seat.actions, actions), empty_pile()
        told.append(Seat(seat.alignment, cards.pool(release, seat.alignment), *piles))
        told[-1].homemade = is_homemade
    return cards, told
