"""A match as a JSON position, and what of that position each seat may see."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.documents import JsonObject
from gunbai.engine.visibility import fields, per_seat, private, public
from gunbai.games.warcry import content, notation, secrecy
from gunbai.games.warcry.core import vocabulary as vo
from gunbai.games.warcry.core.deck import Deck, Pile
from gunbai.games.warcry.core.fight import FIGHTS, Corner, Fight
from gunbai.games.warcry.core.table import DECISIONS, PHASES, Decision, Use
from gunbai.games.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.games.warcry.core.war import War

PILES = ("stock", "hand", "discard", "returned", "held")

_DECK = fields(stock=private, hand=private, discard=public, returned=public, held=public)
_ALLOWED = fields(
    phase=public,
    turn=public,
    passes=public,
    commands=public,
    seats=per_seat(
        fields(
            alignment=public,
            won=public,
            gold=public,
            mustered=public,
            units=public,
            strategies=public,
            used=public,
            played=public,
            army=_DECK,
            actions=_DECK,
        )
    ),
    boosts=public,
    fight=public,
    pending=public,
    content=public,
)


def visible(position: JsonObject, viewer: int | None, owner: int | None) -> JsonObject:
    return secrecy.without_unnamed(_ALLOWED(position, viewer, owner))


def save(war: War) -> JsonObject:
    position: JsonObject = {
        "phase": PHASES[war.phase],
        "turn": war.turn,
        "passes": war.passes,
        "commands": war.commands,
        "seats": [_seat(war, seat) for seat in range(2)],
        "boosts": _boosts(war),
        "fight": None if war.fight is None else _fight(war.fight),
        "pending": [_frame(war, frame) for frame in war.frames()],
    }
    if own := content.own_cards(war.cards):
        position["content"] = {"cards": own}
    if war.cards.brought:
        position["content"]["brought"] = list(war.cards.brought)
    return position


def _seat(war: War, number: int) -> JsonObject:
    seat = war.seats[number]
    return {
        "alignment": vo.ALIGNMENTS[seat.alignment],
        "won": seat.won,
        "gold": seat.gold,
        "mustered": seat.mustered,
        "units": [_unit(war, unit) for unit in seat.units],
        "strategies": [card.id for card in seat.strategies],
        "used": _used(war, strategy_bearer(number)),
        "played": _ids(war, seat.played),
        "army": _deck(war, seat.army),
        "actions": _deck(war, seat.actions),
        **({"homemade": True} if seat.homemade else {}),
    }


def _unit(war: War, unit: Unit) -> JsonObject:
    return {
        "id": UNIT_NAMES[unit.id],
        "card": unit.kit.card.id,
        "attachments": [card.id for card in unit.kit.attachments],
        "line": "reserve" if unit.in_reserve else "battle",
        "committed": unit.committed,
        "paid": unit.paid,
        "damage": unit.damage,
        "spent": unit.spent,
        "used": _used(war, unit.id),
    }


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
    return {
        "unit": UNIT_NAMES[corner.unit],
        "die": corner.die or None,
        "acted": corner.acted,
        "passed": corner.passed,
        "standing": corner.standing,
    }


def _frame(war: War, frame: Frame) -> JsonObject:
    saved: JsonObject = {"name": DECISIONS[frame.kind], "seat": frame.seat}
    if frame.kind == Decision.ANSWER:
        saved["action"] = notation.spell(war, frame.subject)
    elif frame.kind >= Decision.FOLLOW_UP and frame.subject != NO_UNIT:
        saved["unit"] = UNIT_NAMES[frame.subject]
    return saved
