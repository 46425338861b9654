"""A match as a JSON position."""

from gunbai.engine import binding
from gunbai.engine.core.machine import Frame
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.core import lasting
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import RELEASES, Release
from gunbai.wargames.warcry.core.deck import Deck, Pile
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.seat import EVERY_EVENT
from gunbai.wargames.warcry.core.underway import Decision, Task
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.wargames.warcry.position import shape, stacking


def save(war: War) -> JsonObject:
    position = binding.save(
        shape.Position,
        war,
        seats=[_seat(war, seat) for seat in range(2)],
        boosts=[binding.save(shape.Boost, boost) for boost in lasting.boosts_in(war.boosts)],
        fight=None if war.fight is None else _fight(war, war.fight),
        pending=[_frame(frame) for frame in war.frames() if frame.kind < Task.ADVANCE],
        underway=stacking.save_tasks(war),
        delayed=[stacking.save_notes(war, notes) for notes in war.delayed],
        dice=stacking.save_dice(war),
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
        for card in (*seat.banished, *(charm for unit in seat.units for charm in unit.kit.charms)):
            cards[f"{'army' if card.is_army() else 'actions'} {number}"] += 1
    return cards


def _seat(war: War, number: int) -> JsonObject:
    seat = war.seats[number]
    heeds = [name for event, name in enumerate(vo.EVENTS) if seat.heeds >> event & 1]
    return binding.save(
        shape.Seat,
        seat,
        set=None if seat.pool.release == Release.LONG_DUSK else RELEASES[seat.pool.release],
        heeds=None if seat.heeds == EVERY_EVENT else heeds,
        banished=[card.id for card in seat.banished],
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
        attached=[card.id for card in unit.kit.charms],
        forbidden=_used(war, unit.id, is_ban=True),
    )


def _used(war: War, bearer: int, is_ban: bool = False) -> list[str]:
    uses = lasting.uses_in(war.uses)
    return sorted(use.ability.name for use in uses if (use.unit, use.is_ban) == (bearer, is_ban))


def _ids(war: War, pile: Pile) -> list[str]:
    return [war.card(number).id for number in pile.to_list()]


def _deck(war: War, deck: Deck) -> JsonObject:
    top = [
        {"card": war.card(one.card).id, "seen": [seat for seat in range(2) if one.seen >> seat & 1]}
        for one in deck.top
    ]
    piles = {name: _ids(war, getattr(deck, name)) for name in shape.PILES}
    return binding.save(shape.Deck, deck, top=top, **piles)


def _fight(war: War, fight: Fight) -> JsonObject:
    attacker, defender = (
        binding.save(shape.Corner, corner, gone=war.find(corner.unit) is None)
        for corner in (fight.attacker, fight.defender)
    )
    shooter = war.find(fight.attacker.unit) if fight.kind == Combat.RANGED else None
    volley = None if fight.volley == (shooter.kit.best_shot if shooter else 0) else fight.volley
    saved = binding.save(shape.Fight, fight, attacker=attacker, defender=defender, volley=volley)
    if war.pending is not None and war.pending.kind == Decision.BLOCK:
        del saved["stage"]
    return saved


def _frame(frame: Frame) -> JsonObject:
    saved = binding.save(shape.Frame, frame)
    if frame.kind >= Decision.FOLLOW_UP and frame.subject != NO_UNIT:
        saved["unit"] = UNIT_NAMES[frame.subject]
    return saved
