"""The events of WarCry. A card's names travel with it, since a player's own has no message."""

from gunbai.engine.core.machine import Machine
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.unit import UNIT_NAMES, Unit


def card_facts(card: Card) -> JsonObject:
    return {"card": card.id, "card_en": card.english, "card_ja": card.japanese}


def unit_facts(unit: Unit, role: str = "unit") -> JsonObject:
    card = unit.kit.card
    return {role: UNIT_NAMES[unit.id], f"{role}_en": card.english, f"{role}_ja": card.japanese}


def word_for(lasting: int) -> str:
    """The name of a Stat or a Rule, as `NAME` takes it."""
    return vo.LASTING[lasting] if lasting < vo.STAT_COUNT else f"rule-{vo.LASTING[lasting]}"


def of_seat(table: Machine, kind: str, seat: int) -> None:
    table.tell(Event(kind, {"seat": seat}))


def about(table: Machine, kind: str, unit: Unit, more: JsonObject | None = None) -> None:
    table.tell(Event(kind, {"seat": unit.seat, **unit_facts(unit), **(more or {})}))


def between(table: Machine, kind: str, unit: Unit, target: Unit) -> None:
    about(table, kind, unit, unit_facts(target, "target"))


def card_and_unit(table: Machine, kind: str, card: Card, unit: Unit) -> None:
    about(table, kind, unit, card_facts(card))


def from_hand(table: Machine, kind: str, seat: int, card: Card, unit: Unit | None) -> None:
    facts = {"seat": seat, **({} if unit is None else unit_facts(unit)), **card_facts(card)}
    table.tell(Event(kind, facts, disclosure="shown"))


def of_card(table: Machine, kind: str, seat: int, card: Card) -> None:
    table.tell(Event(kind, {"seat": seat, **card_facts(card)}))


def by_chance(table: Machine, kind: str, facts: JsonObject) -> None:
    table.tell(Event(kind, facts, disclosure="chance"))


def turned_up(table: Machine, kind: str, seat: int, card: Card) -> None:
    by_chance(table, kind, {"seat": seat, **card_facts(card)})


def peeked(table: Machine, seat: int, owner: int, place: int, card: Card) -> None:
    facts = {"seat": seat, "owner": owner, "count": place}
    table.tell(Event("peek", facts, card_facts(card), (seat,), "chance"))


def disclosed(table: Machine, kind: str, seat: int) -> None:
    table.tell(Event(kind, {"seat": seat}, disclosure="shown"))


def ruled(table: Machine, seat: int, rule: str, amount: int) -> None:
    table.tell(Event("rule", {"seat": seat, "stat": rule, "amount": amount}))


def counted(table: Machine, kind: str, seat: int, count: int) -> None:
    table.tell(Event(kind, {"seat": seat, "count": count}))


def drew(table: Machine, seat: int, army: bool, count: int) -> None:
    kind = "draw-army" if army else "draw-action"
    table.tell(Event(kind, {"seat": seat, "count": count}, {}, (seat,), "chance"))


def reshuffled(table: Machine, seat: int, army: bool) -> None:
    of_seat(table, "reshuffle-army" if army else "reshuffle-action", seat)


def rolled(table: Machine, seat: int, card: Card | None, die: int) -> None:
    if card is None:
        by_chance(table, "throw" if die else "no-roll", {"seat": seat, "die": die})
    else:
        by_chance(table, "roll", {"seat": seat, "die": die, **card_facts(card)})
