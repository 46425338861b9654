"""What may be moved, set down or aimed now, whether or not an order for it is listed."""

from collections.abc import Sequence

from gunbai.wargames.warcaster.core import arcana, arrivals, movement, referee
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import cards_in
from gunbai.wargames.warcaster.core.profiles import Kind
from gunbai.wargames.warcaster.core.tasks import Decision
from gunbai.wargames.warcaster.table.messages import Handle

_USUAL_ARC = 3


def of(battle: Battle, listed: Sequence[Order]) -> list[Handle]:
    """A lesson lists only some orders, and then other cards and reserves are not picked up."""
    withheld = _picked_up(battle, battle.listed()) - _picked_up(battle, listed)
    return [it for it in _all(battle, listed) if it.get("tool", it["subject"]) not in withheld]


def _picked_up(battle: Battle, orders: Sequence[Order]) -> set[str]:
    rack = battle.setting.racks[battle.to_act]
    arriving = (battle.models[it.model] for it in orders if it.verb == Verb.DEPLOY)
    cards = {rack[it.item].id for it in orders if it.verb == Verb.CYPHER}
    return cards | {battle.units[model.home].label for model in arriving}


def _all(battle: Battle, listed: Sequence[Order]) -> list[Handle]:
    verbs = referee.verbs(battle)
    placements = [order for order in listed if order.path]
    if Verb.MOVE in verbs:
        return _movers(battle, placements) + (_cyphers(battle) if Verb.CYPHER in verbs else [])
    if Verb.DEPLOY in verbs:
        return _arrivals(battle)
    if Verb.CYPHER in verbs:
        return _cyphers(battle)
    if Verb.GATE in verbs:
        amounts = sorted({order.item for order in placements})
        usual = max((arc for arc in amounts if arc <= _USUAL_ARC), default=min(amounts, default=0))
        return [Handle(verb="gate", subject=str(arc), is_usual=arc == usual) for arc in amounts]
    if (task := battle.task()) is not None and task.kind == Decision.REPOSITION:
        models = movement.movers(battle)
        return [
            Handle(verb="place", subject=it.label, is_usual=it.index == task.subject)
            for it in models
        ]
    places: dict[str, list[int]] = {}
    for order in placements:
        places.setdefault(battle.models[order.model].label, list(order.path[-1]))
    return [Handle(verb="place", subject=it, end=at, is_usual=True) for it, at in places.items()]


def _movers(battle: Battle, moves: Sequence[Order]) -> list[Handle]:
    movers = [it for it in battle.models if movement.mover_fault(battle, it) is None]
    return [
        Handle(
            verb="move",
            subject=model.label,
            reach=movement.allowance(battle, model),
            is_usual=not moves or model.index == moves[0].model,
        )
        for model in movers
    ]


def _arrivals(battle: Battle) -> list[Handle]:
    waiting = [it for it in battle.units if it.seat == battle.to_act and battle.in_reserve(it)]
    attachments = [unit for unit in waiting if unit.profile.kind == Kind.ATTACHMENT]
    return [
        Handle(
            verb="deploy",
            subject=unit.label,
            may_bring=[
                it.label
                for it in attachments
                if unit.profile.kind == Kind.SQUAD
                and arrivals.may_join(battle.models[it.members[0]], unit)
            ],
        )
        for unit in waiting
    ]


def _cyphers(battle: Battle) -> list[Handle]:
    """A Fury has even the relays with no target, so that the player can see why they have none."""
    seat = battle.to_act
    relays = [it.label for it in arcana.relays(battle)]
    hand = [battle.setting.racks[seat][card] for card in cards_in(arcana.playable(battle))]
    return [
        Handle(verb="cypher", subject=relay, tool=cypher.id)
        for cypher in hand
        for relay in (relays if relays and cypher.weapon is not None else [""])
    ]
