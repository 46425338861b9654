"""A match as a JSON position."""

from gunbai.engine import binding, marks
from gunbai.engine.core.machine import Frame
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.core.deck import Deck, Pile
from gunbai.wargames.warcry.core.fight import Fight
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import Decision, Use
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.wargames.warcry.position import shape, spelling


def save(war: War) -> JsonObject:
    position = binding.save(
        shape.Position,
        war,
        seats=[_seat(war, seat) for seat in range(2)],
        boosts=_boosts(war),
        fight=None if war.fight is None else _fight(war.fight),
        pending=[_frame(war, frame) for frame in war.frames()],
    )
    if own := built_in.own_cards(war.cards):
        position["content"] = {"cards": own}
    if war.cards.brought:
        position["content"]["brought"] = list(war.cards.brought)
    return position


def content(war: War) -> JsonObject:
    """The whole set, since the cards that the decks hold are a secret."""
    known = built_in.specs_of(war.cards)
    return {"cards": {card_id: specs.written(card) for card_id, card in known.items()}}


def census(war: War) -> dict[str, int]:
    cards = {}
    for number, seat in enumerate(war.seats):
        for part, deck in (("army", seat.army), ("actions", seat.actions)):
            cards[f"{part} {number}"] = deck.stock.count + deck.hand.count + deck.discard.count
        cards[f"army {number}"] += sum(1 + len(unit.kit.attachments) for unit in seat.units)
        cards[f"actions {number}"] += seat.played.count + len(seat.strategies)
    return cards


def _seat(war: War, number: int) -> JsonObject:
    seat = war.seats[number]
    return binding.save(
        shape.Seat,
        seat,
        units=[_unit(war, unit) for unit in seat.units],
        strategies=[card.id for card in seat.strategies],
        used=_used(war, strategy_bearer(number)),
        played=_ids(war, seat.played),
        army=_deck(war, seat.army),
        actions=_deck(war, seat.actions),
    )


def _unit(war: War, unit: Unit) -> JsonObject:
    return binding.save(
        shape.Unit,
        unit,
        id=UNIT_NAMES[unit.id],
        card=unit.kit.card.id,
        attachments=[card.id for card in unit.kit.attachments],
        line="reserve" if unit.in_reserve else "battle",
        used=_used(war, unit.id),
    )


def _used(war: War, bearer: int) -> list[str]:
    names = set()
    use: Use | None
    for use in (war.used_in_combat, war.used_in_battle):
        while use is not None:
            if use.unit == bearer:
                names.add(use.ability.name)
            use = use.earlier
    return sorted(names)


def _ids(war: War, pile: Pile) -> list[str]:
    return [war.card(number).id for number in pile.to_list()]


def _deck(war: War, deck: Deck) -> JsonObject:
    return {pile.name: _ids(war, getattr(deck, pile.name)) for pile in marks.of(shape.Deck)}


def _boosts(war: War) -> list[JsonObject]:
    boosts, boost = [], war.boosts
    while boost is not None:
        boosts.append(binding.save(shape.Boost, boost))
        boost = boost.earlier
    return boosts[::-1]


def _fight(fight: Fight) -> JsonObject:
    attacker, defender = (binding.save(shape.Corner, it) for it in (fight.attacker, fight.defender))
    return binding.save(shape.Fight, fight, attacker=attacker, defender=defender)


def _frame(war: War, frame: Frame) -> JsonObject:
    saved = binding.save(shape.Frame, frame)
    if frame.kind == Decision.ANSWER:
        saved["action"] = spelling.spell(war, frame.subject)
    elif frame.kind >= Decision.FOLLOW_UP and frame.subject != NO_UNIT:
        saved["unit"] = UNIT_NAMES[frame.subject]
    return saved
