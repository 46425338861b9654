"""A match as a JSON position."""

from gunbai.engine import binding
from gunbai.engine.core.machine import Frame
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.content import built_in
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.deck import Deck, Pile
from gunbai.wargames.warcry.core.fight import FIGHTS, Corner, Fight
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import DECISIONS, Decision, Use
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.wargames.warcry.position.shape import CornerShape, Position, SeatShape, UnitShape
from gunbai.wargames.warcry.table import notation

PILES = ("stock", "hand", "discard", "returned", "held")


def save(war: War) -> JsonObject:
    position = binding.save(
        Position,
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


def _seat(war: War, number: int) -> JsonObject:
    seat = war.seats[number]
    return binding.save(
        SeatShape,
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
        UnitShape,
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
    return {name: _ids(war, getattr(deck, name)) for name in PILES}


def _boosts(war: War) -> list[JsonObject]:
    boosts, boost = [], war.boosts
    while boost is not None:
        unit, stat = UNIT_NAMES[boost.unit], vo.STATS[boost.stat]
        boosts.append({"unit": unit, "stat": stat, "amount": boost.amount})
        boost = boost.earlier
    return boosts[::-1]


def _fight(fight: Fight) -> JsonObject:
    return {
        "kind": FIGHTS[fight.kind],
        "attacker": _corner(fight.attacker),
        "defender": _corner(fight.defender),
    }


def _corner(corner: Corner) -> JsonObject:
    return binding.save(CornerShape, corner, unit=UNIT_NAMES[corner.unit])


def _frame(war: War, frame: Frame) -> JsonObject:
    saved: JsonObject = {"name": DECISIONS[frame.kind], "seat": frame.seat}
    if frame.kind == Decision.ANSWER:
        saved["action"] = notation.spell(war, frame.subject)
    elif frame.kind >= Decision.FOLLOW_UP and frame.subject != NO_UNIT:
        saved["unit"] = UNIT_NAMES[frame.subject]
    return saved
