"""A match from a JSON position, refusing whatever could not be played on."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gunbai.engine import binding, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import RELEASES, CardSet, Release, release_of
from gunbai.wargames.warcry.core.deck import Deck, Glimpse, Pile, empty_pile
from gunbai.wargames.warcry.core.fight import Combat, Corner, Fight
from gunbai.wargames.warcry.core.lasting import Boost, Use
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.table import Phase
from gunbai.wargames.warcry.core.unit import MOST_UNITS, UNIT_NAMES, Unit, seat_of, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import CardType
from gunbai.wargames.warcry.position import naming, resuming, set_up, shape, spelling, stacking
from gunbai.wargames.warcry.position.naming import TYPES_IN


def load(position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> War:
    saved = schema.read(position, shape.Position)
    if saved.seats is None:
        if position:
            raise invalid("seats", "missing")
        return set_up.start(set_up.settle({}), rng)[0]
    if to_act is not None and to_act > 1:
        raise invalid("to_act", "seat", value=quote(to_act))
    war = lay_out(saved, rng)
    war.turn = (to_act or 0) if saved.turn is None else saved.turn
    if not over:
        _check_phase(war)
        resuming.resume(war, saved)
        war.hand_over()
        if to_act is not None and to_act != war.to_act:
            raise invalid("to_act", "not-asked")
    return war


def lay_out(saved: shape.Position, rng: Rng) -> War:
    """Everything but whose decision it is."""
    specs.check_all(saved.content.cards, "content.cards")
    cards = built_in.card_set(saved.content.cards, saved.content.brought)
    seats = saved.seats or ()
    war = War(cards, _seat(cards, 0, seats[0]), _seat(cards, 1, seats[1]), rng)
    binding.load(saved, war)
    for number, seat in enumerate(seats):
        _spend(war, f"seats[{number}].used", strategy_bearer(number), seat.used)
        for index, unit in enumerate(seat.units):
            with inside(f"seats[{number}].units[{index}]"):
                _add_unit(war, number, index, unit)
    for index, boost in enumerate(saved.boosts):
        with inside(f"boosts[{index}]"):
            bearer = schema.index_of(shape.BEARERS, boost.unit, "unit")
            stat = schema.index_of(vo.LASTING, boost.stat, "stat")
            lasts = schema.index_of(vo.SPANS[:4], boost.lasts, "lasts")
        war.boosts = Boost(bearer, stat, boost.amount, lasts, war.boosts)
    war.fight = None if saved.fight is None else _fight(war, saved.fight)
    stacking.load_dice(war, saved.dice)
    stacking.load_delayed(war, saved.delayed)
    return war


def _pile(cards: CardSet, place: str, ids: Sequence[str], types: Collection[int]) -> Pile:
    pile = empty_pile()
    add = pile.put_on_top if place.endswith(("discard", "played")) else pile.sort_in
    for card_id in ids:
        add(naming.card(cards, place, card_id, types).number)
    return pile


def _deck(cards: CardSet, place: str, saved: shape.Deck, types: Collection[int]) -> Deck:
    deck = Deck(*(_pile(cards, f"{place}.{it}", getattr(saved, it), types) for it in shape.PILES))
    deck.top = [
        Glimpse(
            naming.card(cards, f"{place}.top", one.card, types).number,
            sum({1 << seat for seat in one.seen}),
        )
        for one in saved.top
    ]
    return deck


def _seat(cards: CardSet, number: int, saved: shape.Seat) -> Seat:
    place = f"seats[{number}]"
    alignment = number if saved.alignment is None else vo.ALIGNMENTS.index(saved.alignment)
    seat = Seat(
        alignment,
        cards.pool(_release(cards, saved), alignment),
        _deck(cards, f"{place}.army", saved.army, TYPES_IN["army"]),
        _deck(cards, f"{place}.actions", saved.actions, TYPES_IN["actions"]),
        _pile(cards, f"{place}.played", saved.played, TYPES_IN["actions"]),
    )
    where, types = f"{place}.strategies", [CardType.STRATEGY]
    seat.enact([naming.card(cards, where, card_id, types) for card_id in saved.strategies])
    if any(card.unique and seat.strategies.count(card) > 1 for card in seat.strategies):
        raise invalid(where, "repeated")
    seat.banished = [naming.card(cards, f"{place}.banished", it) for it in saved.banished]
    if saved.heeds is not None:
        events = {schema.index_of(vo.EVENTS, name, f"{place}.heeds") for name in saved.heeds}
        seat.heeds = sum(1 << event for event in events)
    binding.load(replace(saved, alignment=None), seat)
    return seat


def _release(cards: CardSet, saved: shape.Seat) -> int:
    """Where a position does not name the set, it is the one that the seat's cards are of."""
    if saved.set is not None or saved.homemade:
        return Release.ANY if saved.set is None else RELEASES.index(saved.set)
    ids = [*saved.strategies, *saved.played, *saved.banished]
    ids += [
        it
        for deck in (saved.army, saved.actions)
        for pile in shape.PILES
        for it in getattr(deck, pile)
    ]
    ids += [it for unit in saved.units for it in (unit.card, *unit.attachments, *unit.attached)]
    return release_of([cards.by_id[card_id] for card_id in ids if card_id in cards.by_id])


def _add_unit(war: War, seat: int, index: int, saved: shape.Unit) -> None:
    names = UNIT_NAMES[seat * MOST_UNITS : (seat + 1) * MOST_UNITS]
    unit_id = seat * MOST_UNITS + (
        index if saved.id is None else schema.index_of(names, saved.id, "id")
    )
    if war.find(unit_id) is not None:
        raise invalid("id", "repeated")
    kit = naming.kit(war.cards, saved.card, saved.attachments, saved.attached)
    unit = Unit(unit_id, kit, saved.line == "reserve")
    binding.load(saved, unit)
    war.seats[seat].units = sorted([*war.seats[seat].units, unit], key=lambda one: one.id)
    war.seats[seat].take_stock()
    _spend(war, "used", unit_id, saved.used)
    _spend(war, "forbidden", unit_id, saved.forbidden)


def _spend(war: War, place: str, bearer: int, names: Sequence[str]) -> None:
    for name in names:
        ability = spelling.find_ability(war.cards, mv.USE, name)
        if ability is None:
            raise invalid(place, "misplaced-card", value=quote(name))
        war.uses = Use(bearer, ability, place == "forbidden", war.uses)


def _fight(war: War, saved: shape.Fight) -> Fight:
    attacker = _corner(war, "fight.attacker", saved.attacker)
    defender = _corner(war, "fight.defender", saved.defender)
    if seat_of(attacker.unit) == seat_of(defender.unit):
        raise invalid("fight.defender.unit", "same-side")
    fight = Fight(Combat.MELEE, attacker, defender)
    binding.load(saved, fight, "fight")
    shooter = war.find(attacker.unit) if fight.kind == Combat.RANGED else None
    usual = shooter.kit.best_shot if shooter else 0
    fight.volley = usual if saved.volley is None else saved.volley
    return fight


def _corner(war: War, place: str, saved: shape.Corner) -> Corner:
    if not saved.gone:
        resuming.on_table(war, f"{place}.unit", saved.unit)
    corner = Corner(naming.unit(f"{place}.unit", saved.unit))
    binding.load(saved, corner)
    return corner


def _check_phase(war: War) -> None:
    for number, seat in enumerate(war.seats):
        if seat.won > 1:
            raise invalid(f"seats[{number}].won", "already-won")
        if war.phase != Phase.UPKEEP and not all(unit.paid for unit in seat.units):
            raise invalid(f"seats[{number}].units", "wrong-phase")
        for name, deck in (("army", seat.army), ("actions", seat.actions)):
            held, hand, stock = deck.held.to_list(), deck.hand.to_list(), deck.stock.to_list()
            if not (
                _is_among([one.card for one in deck.top], stock)
                and _is_among(held, hand)
                and _is_among(held + deck.returned.to_list(), hand + stock)
            ):
                raise invalid(f"seats[{number}].{name}", "false-knowledge")


def _is_among(cards: list[int], pile: list[int]) -> bool:
    return all(cards.count(card) <= pile.count(card) for card in set(cards))
