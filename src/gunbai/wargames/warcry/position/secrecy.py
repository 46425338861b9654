"""A deck is a secret, and so is each card that it brings, until that card is seen."""

from collections.abc import Collection, Iterator

from gunbai.engine import schema
from gunbai.engine.core.bits import bit
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.secrecy import Secrecy, Spent
from gunbai.wargames.warcry.core import card_effects, picking
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.underway import Notes, Resolving
from gunbai.wargames.warcry.core.vocabulary import Source, Verb
from gunbai.wargames.warcry.position import set_up
from gunbai.wargames.warcry.position.disclosing import introduced
from gunbai.wargames.warcry.position.shape import PILES

_NAMING = {
    *("card", "attachments", "attached", "ability", "used", "forbidden"),
    *("notes", "cause", "fallen"),
}


class WarCrySecrecy(Secrecy[War]):
    """A spent card is told with where it lay: "hand", "stock", or its place on top."""

    secret_options = ("decks",)
    room_for_options = 384

    def stand_in(self, started: War, option: str, seat: int) -> Json:
        return set_up.DEFAULT_DECKS[started.seats[seat].alignment]

    def spent(self, war: War, move: int) -> Spent | None:
        verb, what = mv.verb_of(move), mv.what_of(move)
        if mv.MUSTER_IN_BATTLE_LINE <= verb <= mv.ATTACH:
            return Spent(war.to_act, [war.cards.introduce(what), "hand"])
        if verb == mv.PLAY:
            return Spent(war.to_act, [war.cards.introduce(war.cards.abilities[what].card), "hand"])
        task = war.pending.below if war.pending else None
        if verb == mv.PICK_CARD and isinstance(task, Resolving):
            return _picked(war, task.notes, what)
        return None

    def plant(self, war: War, owner: int, card: Json) -> None:
        told, place = card
        number = war.cards.number_of(told)
        deck = war.seats[owner].deck(war.card(number).is_army())
        if isinstance(place, int):
            deck.suppose_top(place, number)
        elif (pile := schema.look_up({"hand": deck.hand, "stock": deck.stock}, place, "")).count:
            pile.give_up(number)
            pile.sort_in(number)

    def learn(self, position: JsonObject, heard: list[Json]) -> JsonObject:
        content = position.get("content", {})
        known = content.get("cards", {})
        if not (new := {key: it for key, it in introduced(heard) if key not in known}):
            return position
        brought = [*content.get("brought", ()), *new]
        return position | {"content": {"cards": known | new, "brought": brought}}

    def abridge(self, position: JsonObject, seats: Collection[int]) -> JsonObject:
        return position | {
            "seats": [
                seat | {part: _abridged(seat[part]) for part in ("army", "actions")}
                if number in seats
                else seat
                for number, seat in enumerate(position["seats"])
            ]
        }


def _picked(war: War, notes: Notes, card: int) -> Spent | None:
    effect = notes.ability.steps[notes.step]
    if not picking.is_secret(effect):
        return None
    owner, deck = card_effects.owner_of(notes, effect), card_effects.deck_of(war, notes, effect)
    place: str | int = "hand" if effect.source == Source.HAND else "stock"
    if effect.verb == Verb.ARRANGE:
        place = notes.done
    elif effect.source == Source.TOP:
        # Where it lay is told only if that shows, from who has seen the cards that are left.
        is_unseen = all(glimpse.seen == bit(owner) for glimpse in deck.top)
        place = 0 if is_unseen else [glimpse.card for glimpse in deck.top].index(card)
    if effect.verb in (Verb.STACK, Verb.ARRANGE):
        for other in war.seats[owner].pool.actions:
            if card_effects.can_take(war, notes, effect, other):
                return Spent(owner, [other.id, place], mv.pack(mv.PICK_CARD, what=other.number))
    return Spent(owner, [war.cards.introduce(card), place])


def _abridged(deck: JsonObject) -> JsonObject:
    known = {*deck["returned"], *deck["held"], *(it["card"] for it in deck.get("top", ()))}
    filler = min({*deck["hand"], *deck["stock"]} - known, default=None)
    return deck | {
        pile: [card if card in known else filler for card in deck[pile]]
        for pile in ("hand", "stock")
    }


def without_unnamed(position: JsonObject) -> JsonObject:
    """A view or a redealt position, less the brought cards that lie nowhere in it."""
    content = position.get("content", {})
    if "brought" not in content:
        return position
    unnamed = set(content["brought"]) - set(_named(position))
    kept = {
        "cards": {key: card for key, card in content["cards"].items() if key not in unnamed},
        "brought": [key for key in content["brought"] if key not in unnamed],
    }
    rest = {key: value for key, value in position.items() if key != "content"}
    return {**rest, "content": {k: v for k, v in kept.items() if v}} if kept["cards"] else rest


def _named(position: JsonObject) -> Iterator[str]:
    names: list[str] = []
    for seat in position["seats"]:
        for deck in (seat["army"], seat["actions"]):
            names += [card for pile in PILES for card in deck[pile]]
            names += [glimpse["card"] for glimpse in deck.get("top", ())]
        names += [*seat["strategies"], *seat["played"], *seat["used"], *seat.get("banished", ())]
        for unit in seat["units"]:
            names += _within(unit)
    for task in (*position.get("underway", ()), *position.get("delayed", ())):
        names += _within(task)
    return (name.partition("/")[0] for name in names if name)


def _within(part: JsonObject | str) -> Iterator[str]:
    """The cards and abilities that a unit or a task names, at any depth."""
    if isinstance(part, str):
        yield part
        return
    for key in _NAMING & part.keys():
        for item in part[key] if isinstance(part[key], list) else [part[key]]:
            yield from _within(item)
