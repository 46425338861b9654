"""A match from a JSON position, refusing whatever could not be played on."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final

from gunbai.engine import binding, schema
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import IllegalAction, inside, invalid, quote
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import table as tb
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Card, CardSet
from gunbai.wargames.warcry.core.deck import Deck, Pile, empty_pile
from gunbai.wargames.warcry.core.fight import FIGHTS, Corner, Fight
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import Boost, Decision, Phase, Seat, Use
from gunbai.wargames.warcry.core.unit import (
    MOST_UNITS,
    NO_UNIT,
    UNIT_NAMES,
    Kit,
    Unit,
    seat_of,
    strategy_bearer,
)
from gunbai.wargames.warcry.core.vocabulary import CardType, Timing
from gunbai.wargames.warcry.position import set_up, shape, spelling

UNITS: Final = (vo.NO_SPEED, CardType.INFANTRY, CardType.CAVALRY, CardType.FLYER)
TYPES_IN: Final = {
    "army": (*UNITS, CardType.ATTACHMENT),
    "actions": (CardType.ACTION, CardType.STRATEGY),
}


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
        _resume(war, saved.pending)
        war.hand_over()
        if to_act is not None and to_act != war.to_act:
            raise invalid("to_act", "not-asked")
    return war


def lay_out(saved: shape.Position, rng: Rng) -> War:
    """Everything but whose decision it is."""
    specs.check_all(saved.content.cards, "content.cards")
    cards = built_in.card_set(saved.content.cards, saved.content.brought)
    seats = saved.seats or ()
    war = War(cards, [_seat(cards, number, seat) for number, seat in enumerate(seats)], rng)
    binding.load(saved, war)
    for number, seat in enumerate(seats):
        _spend(war, f"seats[{number}].used", strategy_bearer(number), seat.used)
        for index, unit in enumerate(seat.units):
            with inside(f"seats[{number}].units[{index}]"):
                _add_unit(war, number, index, unit)
    for index, boost in enumerate(saved.boosts):
        bearer = schema.index_of(UNIT_NAMES, boost.unit, f"boosts[{index}].unit")
        stat = schema.index_of(vo.STATS, boost.stat, f"boosts[{index}].stat")
        war.boosts = Boost(bearer, stat, boost.amount, war.boosts)
    war.fight = None if saved.fight is None else _fight(war, saved.fight)
    return war


def _card(cards: CardSet, place: str, card_id: str, types: Collection[int]) -> Card:
    card = cards.by_id.get(card_id)
    if card is None:
        raise schema.unknown(place, card_id, cards.by_id)
    if card.type not in types:
        raise invalid(place, "misplaced-card", value=card_id)
    return card


def _pile(cards: CardSet, place: str, ids: Sequence[str], types: Collection[int]) -> Pile:
    pile = empty_pile()
    add = pile.put_on_top if place.endswith(("discard", "played")) else pile.sort_in
    for card_id in ids:
        add(_card(cards, place, card_id, types).number)
    return pile


def _deck(cards: CardSet, place: str, saved: shape.Deck, types: Collection[int]) -> Deck:
    return Deck(*(_pile(cards, f"{place}.{name}", ids, types) for name, ids in vars(saved).items()))


def _seat(cards: CardSet, number: int, saved: shape.Seat) -> Seat:
    place = f"seats[{number}]"
    seat = Seat(
        number,
        _deck(cards, f"{place}.army", saved.army, TYPES_IN["army"]),
        _deck(cards, f"{place}.actions", saved.actions, TYPES_IN["actions"]),
        _pile(cards, f"{place}.played", saved.played, TYPES_IN["actions"]),
    )
    seat.strategies = [
        _card(cards, f"{place}.strategies", card_id, [CardType.STRATEGY])
        for card_id in saved.strategies
    ]
    if len(set(saved.strategies)) < len(saved.strategies):
        raise invalid(f"{place}.strategies", "repeated")
    for strategy in seat.strategies:
        seat.auras |= strategy.auras
    binding.load(saved, seat)
    return seat


def _add_unit(war: War, seat: int, index: int, saved: shape.Unit) -> None:
    names = UNIT_NAMES[seat * MOST_UNITS : (seat + 1) * MOST_UNITS]
    unit_id = seat * MOST_UNITS + (
        index if saved.id is None else schema.index_of(names, saved.id, "id")
    )
    if war.find(unit_id) is not None:
        raise invalid("id", "repeated")
    kit = Kit(_card(war.cards, "card", saved.card, UNITS), [])
    for card_id in saved.attachments:
        attachment = _card(war.cards, "attachments", card_id, [CardType.ATTACHMENT])
        if not kit.has_slot_for(attachment):
            raise invalid("attachments", "repeated")
        kit = kit.plus(attachment)
    unit = Unit(unit_id, kit, saved.line == "reserve")
    binding.load(saved, unit)
    war.seats[seat].units = sorted([*war.seats[seat].units, unit], key=lambda one: one.id)
    war.seats[seat].auras |= kit.auras
    _spend(war, "used", unit_id, saved.used)


def _spend(war: War, place: str, bearer: int, names: Sequence[str]) -> None:
    for name in names:
        ability = spelling.find_ability(war.cards, mv.USE, name)
        if ability is None:
            raise invalid(place, "misplaced-card", value=quote(name))
        if ability.when == Timing.COMMAND:
            war.used_in_battle = Use(bearer, ability, war.used_in_battle)
        else:
            war.used_in_combat = Use(bearer, ability, war.used_in_combat)


def _on_table(war: War, place: str, name: str) -> int:
    present = [UNIT_NAMES[unit.id] for seat in war.seats for unit in seat.units]
    if name not in present:
        raise schema.unknown(place, name, present)
    return UNIT_NAMES.index(name)


def _fight(war: War, saved: shape.Fight) -> Fight:
    attacker = _corner(war, "fight.attacker", saved.attacker)
    defender = _corner(war, "fight.defender", saved.defender)
    if seat_of(attacker.unit) == seat_of(defender.unit):
        raise invalid("fight.defender.unit", "same-side")
    return Fight(schema.index_of(FIGHTS, saved.kind, "fight.kind"), attacker, defender)


def _corner(war: War, place: str, saved: shape.Corner) -> Corner:
    corner = Corner(_on_table(war, f"{place}.unit", saved.unit))
    binding.load(saved, corner)
    return corner


def _check_phase(war: War) -> None:
    for number, seat in enumerate(war.seats):
        if seat.won > 1:
            raise invalid(f"seats[{number}].won", "already-won")
        if war.phase != Phase.UPKEEP and not all(unit.paid for unit in seat.units):
            raise invalid(f"seats[{number}].units", "wrong-phase")
        for name, deck in (("army", seat.army), ("actions", seat.actions)):
            held, hand = Counter(deck.held.to_list()), Counter(deck.hand.to_list())
            hidden = hand + Counter(deck.stock.to_list())
            if held - hand or held + Counter(deck.returned.to_list()) - hidden:
                raise invalid(f"seats[{number}].{name}", "false-knowledge")


def _resume(war: War, pending: Sequence[shape.Frame]) -> None:
    if not pending:
        if war.fight is not None or war.phase == Phase.TIEBREAK:
            raise invalid("pending", "missing")
        return
    frame = pending[0]
    kind = schema.index_of(tb.DECISIONS, frame.name, "pending[0].name")
    phases = (Phase.TIEBREAK,) if kind == Decision.CHAMPION else (Phase.COMMANDS, Phase.TIEBREAK)
    if war.phase not in phases or (war.fight is None) != (kind >= Decision.FOLLOW_UP):
        raise invalid("pending[0].name", "wrong-phase")
    if kind == Decision.BLOCK and war.fight is not None and war.fight.aggressor == frame.seat:
        raise invalid("pending[0].seat", "not-asked")
    war.push(kind, frame.seat, _subject(war, kind, frame))
    # Whoever is asked has a choice, and a follow-up or a duel has someone to meet it.
    moves = Moves()
    war.list_moves(moves)
    enemies = war.seats[1 - frame.seat].units
    if kind == Decision.FOLLOW_UP:
        pursuer = war.unit(_subject(war, kind, frame))
        enemies = [enemy for enemy in enemies if pursuer.can_reach(enemy)]
    if moves.count == 0 or not enemies:
        raise invalid("pending[0]", "no-choice")


def _subject(war: War, kind: int, frame: shape.Frame) -> int:
    if kind == Decision.ANSWER:
        return _waiting_tactic(war, frame)
    if kind < Decision.FOLLOW_UP or (kind == Decision.CHAMPION and frame.unit is None):
        return NO_UNIT
    unit = _on_table(war, "pending[0].unit", frame.unit or "")
    if (seat_of(unit) == frame.seat) == (kind in (Decision.OFFER, Decision.CHAMPION)):
        raise invalid("pending[0].seat", "not-asked")
    return unit


def _waiting_tactic(war: War, frame: shape.Frame) -> int:
    try:
        move = spelling.parse(war, frame.action or "")
    except IllegalAction:
        move = mv.pack(mv.PASS)
    is_theirs = mv.verb_of(move) == mv.PLAY and seat_of(mv.unit_of(move)) != frame.seat
    if (
        not is_theirs
        or not Timing.TACTIC <= war.cards.abilities[mv.what_of(move)].when <= Timing.SUPPORT
    ):
        raise invalid("pending[0].action", "not-a-tactic")
    return move
