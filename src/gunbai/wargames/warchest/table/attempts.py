"""What a player probably meant by touches that lead to no choice, so that it can be refused."""

from collections.abc import Sequence

from gunbai.engine.core.bits import has, listed
from gunbai.wargames.warchest.core import draft
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.move import NONE, TACTIC
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.core.tactics import Command, Ride
from gunbai.wargames.warchest.core.unit import Unit, unit_at, unit_numbered
from gunbai.wargames.warchest.table.notation import says_which
from gunbai.wargames.warchest.table.refusals import RECRUITING


def meant_by(battle: Battle, route: Sequence[str]) -> str | None:
    named = {kind: name for kind, _, name in (touch.partition(":") for touch in route)}
    coin = named.get("coin")
    hexes = {f"hex:{name}": at for at, name in enumerate(battle.board.names)}
    touched = [hexes[touch] for touch in route if touch in hexes]
    if route[-1] not in hexes:
        return _off_the_board(battle, route[-1], coin)

    unit = _actor(battle, coin, touched[0])
    if unit is None:
        return coin and f"deploy {coin} {battle.board.names[touched[-1]]}"
    stacks = listed(battle.stacks[unit.number])
    at = touched.pop(0) if touched[0] in stacks else stacks[0]
    origin = [at] if unit.most_stacks > 1 else []
    if _due(battle) == "redeploy":
        return _text(battle, "redeploy", unit, origin + touched) if touched else None
    if not touched:
        return _text(battle, "bolster", unit, origin)
    if coin == "royal" or _needs_tactic(battle, unit, at, touched):
        return _text(
            battle, "tactic", unit, [at, *touched] if says_which(unit, TACTIC) else touched
        )
    verb = "attack" if has(battle.enemies(at), touched[-1]) else "move"
    return _text(battle, verb, unit, [*origin, touched[-1]])


def _off_the_board(battle: Battle, touch: str, coin: str | None) -> str | None:
    """A card that is touched before any coin is only being read, except in the draft."""
    kind, _, name = touch.partition(":")
    if kind == "card" and battle.round == 0:
        return f"{'ban' if draft.bans_left(battle) else 'pick'} {name}"
    if kind == "coin":
        return f"pass with {name}"
    if kind == "supply" and coin:
        return f"recruit {name} with {coin}"
    if kind == "supply" and _due(battle) in RECRUITING:
        return f"recruit {name}"
    return (
        f"proclaim {name}" if kind == "decree" and (coin or _due(battle) == "free_decree") else None
    )


def _due(battle: Battle) -> str | None:
    return None if battle.pending is None else DECISIONS[battle.pending.kind].name


def _actor(battle: Battle, coin: str | None, first_hex: int) -> Unit | None:
    """The deployed friendly unit that the coin, the first hex or a follow-up stands for."""
    if coin is None:
        if has(battle.side(battle.side_of(battle.to_act)).units, first_hex):
            return unit_at(battle, first_hex)
        frame = battle.pending
        if frame is None or frame.detail == NONE or not battle.stacks[frame.detail]:
            return None
        return unit_numbered(battle, frame.detail)
    for card in battle.setting.armies[battle.to_act]:
        is_paid_for = coin == card.name or (coin == "royal" and card.royal_tactic)
        if is_paid_for and battle.stacks[card.number]:
            return unit_numbered(battle, card.number)
    return None


def _needs_tactic(battle: Battle, unit: Unit, at: int, touched: list[int]) -> bool:
    if isinstance(unit.tactic, Command):
        return has(battle.friends(at), touched[0])
    if battle.board.distance(at, touched[-1]) == 1:
        return False
    if unit.tactic.attacks or unit.tactic.poisons:
        return has(battle.enemies(at) | battle.forts, touched[-1])
    return isinstance(unit.tactic, Ride) and not (
        unit.royal_tactic or has(battle.enemies(at), touched[-1])
    )


def _text(battle: Battle, verb: str, unit: Unit, hexes: list[int]) -> str:
    return " ".join([verb, unit.name, *(battle.board.names[at] for at in hexes)])
