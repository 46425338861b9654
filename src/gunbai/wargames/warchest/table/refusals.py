"""Why an action is not among the legal ones.

This only explains. What is legal is decided by the core's list of moves, and nothing here
can allow an action that it does not list.
"""

from collections.abc import Iterator
from typing import Final, NoReturn

from gunbai.engine.core.bits import count, has, listed
from gunbai.engine.core.machine import Frame
from gunbai.engine.errors import IllegalAction, illegal
from gunbai.wargames.warchest.content.chest import UNITS
from gunbai.wargames.warchest.core import draft, follow_ups
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.ordering import CHOOSE_FIRST
from gunbai.wargames.warchest.core.roster import DECISIONS, DECREES
from gunbai.wargames.warchest.core.setting import DECOYS
from gunbai.wargames.warchest.core.tactics import Charge, Ride
from gunbai.wargames.warchest.core.unit import NO_TACTIC, Unit, unit_at, unit_numbered
from gunbai.wargames.warchest.table.notation import VERBS, Order, parse, says_which

_Faults = Iterator[IllegalAction]

# The decisions that recruit with no coin to pay.
RECRUITING: Final = ("enlist", "free_recruit")
_MANEUVERS: Final = (mv.MOVE, mv.ATTACK, mv.CONTROL)
# By decision: the actions on the board that it grants, whose own faults say more than it can.
_GRANTS: Final[dict[str, tuple[int, ...]]] = {
    "free_step": (mv.MOVE,),
    "free_maneuver": (*_MANEUVERS, mv.TACTIC),
    "free_tactic": (mv.TACTIC,),
    "frenzy": _MANEUVERS,
    "each_maneuvers": _MANEUVERS,
    "step_or_attack": (mv.MOVE, mv.ATTACK),
    "second_attack": (mv.ATTACK,),
    "guard": (mv.ATTACK,),
    "march": (mv.MOVE,),
    "sacrifice": (mv.ATTACK,),
}


def refuse(battle: Battle, text: str) -> NoReturn:
    """Raise the first rule that an unlisted order breaks."""
    raise next(_faults(battle, parse(battle, text)), illegal("notation", "wrong-hexes"))


def _faults(battle: Battle, order: Order) -> _Faults:
    frame = battle.pending
    if battle.round == 0:
        yield _in_draft(battle, order)
    elif frame is not None and frame.kind != follow_ups.DRAW_AND_SPEND.kind:
        yield from _in_decision(battle, order, frame)
    elif order.verb > mv.RETURN:
        yield illegal("turns" if frame is None else "warrior_priest", "coin-is-due")
    else:
        yield from _in_coin_play(battle, order)


def _in_draft(battle: Battle, order: Order) -> IllegalAction:
    if draft.bans_left(battle):
        if order.verb != mv.BAN:
            return illegal("elimination", "ban-is-due")
    elif order.verb != mv.PICK:
        return illegal("draft", "pick-is-due")
    return illegal("draft", "not-on-offer", unit=order.unit)


def _in_decision(battle: Battle, order: Order, frame: Frame) -> _Faults:
    decision = DECISIONS[frame.kind]
    if decision is CHOOSE_FIRST:
        yield illegal("simultaneous", "order-is-due")
    is_granted = order.verb in _GRANTS.get(decision.name, ())
    if decision.name in RECRUITING and order.verb == mv.RECRUIT and order.coin is None:
        yield from _owning(battle, order)
        yield illegal("recruit", "supply-empty", unit=order.unit)
    if isinstance(decision, FollowUp):
        unit = unit_numbered(battle, frame.detail)
        if is_granted and order.unit == unit.name:
            yield from _on_board(battle, order, unit, int(decision is follow_ups.FRENZY))
        if order.verb == mv.PROCLAIM and decision.name == "free_decree":
            yield _proclaiming(battle, order.topic or "", needs_seal=False)
        yield illegal(_rule_of(unit), "follow-up-is-due", unit=unit.name)
        return
    if is_granted and order.unit in _friendly_units(battle):
        yield from _on_board(battle, order, _unit_of(battle, order), coins_paid=0)
    decree = "spy" if decision is SPY_DISCARD else decision.name
    yield illegal(decree, "decree-is-due", decree=decree)


def _rule_of(unit: Unit) -> str:
    return unit.name if unit is UNITS.get(unit.name) else "pack_units"


def _unit_of(battle: Battle, order: Order) -> Unit:
    """The unit that an order names, once it is known to be in an army."""
    return unit_numbered(battle, battle.setting.named[order.unit or ""].number)


def _friendly_units(battle: Battle) -> list[str]:
    allies = battle.setting.armies[battle.side_of(battle.to_act) :: 2]
    return [unit.name for army in allies for unit in army]


def _proclaiming(battle: Battle, name: str, needs_seal: bool) -> IllegalAction:
    if DECREES[name].kind not in battle.setting.decrees:
        return illegal("proclaim", "decree-not-shown", decree=name)
    if needs_seal and has(battle.side(battle.side_of(battle.to_act)).sealed, DECREES[name].kind):
        return illegal("proclaim", "decree-sealed", decree=name)
    return illegal(name, "decree-impossible", decree=name)


def _owning(battle: Battle, order: Order) -> _Faults:
    army = [unit.name for unit in battle.setting.armies[battle.to_act]]
    if order.unit == "royal":
        yield illegal("royal_coin", "royal-is-no-unit")
    if order.unit in DECOYS:
        yield illegal("decoys", "decoy-is-no-unit")
    if order.unit is not None and order.unit not in army:
        if order.unit in _friendly_units(battle):
            yield illegal("teams", "partners-unit", unit=order.unit)
        yield illegal("set_up", "not-your-unit", unit=order.unit)


def _paying(battle: Battle, order: Order) -> _Faults:
    seat = battle.seats[battle.to_act]
    if order.coin is None and mv.RECRUIT <= order.verb <= mv.PASS:
        yield illegal(
            "notation", "needs-coin", text=f"{VERBS[order.verb]} {order.unit or ''}".strip()
        )
    if order.verb != mv.RETURN:
        yield from _owning(battle, order)
    elif order.unit not in DECOYS:
        yield illegal("decoys", "not-a-decoy", coin=order.unit)
    is_royal_tactic = order.verb == mv.TACTIC and _unit_of(battle, order).royal_tactic
    coin = order.coin or ("royal" if is_royal_tactic or order.verb == mv.PROCLAIM else order.unit)
    if coin not in battle.setting.coin_names(battle.to_act, seat.drawn or seat.hand):
        if seat.drawn:
            yield illegal("warrior_priest", "spend-drawn-coin")
        yield illegal("turns", "coin-not-in-hand", coin=coin)


def _in_coin_play(battle: Battle, order: Order) -> _Faults:
    yield from _paying(battle, order)
    if order.verb == mv.INITIATIVE:
        ours = battle.side_of(battle.initiative) == battle.side_of(battle.to_act)
        yield illegal("initiative", "initiative-held" if ours else "initiative-moved")
    elif order.verb == mv.PROCLAIM:
        yield _proclaiming(battle, order.topic or "", needs_seal=True)
    elif order.verb == mv.RECRUIT:
        yield illegal("recruit", "supply-empty", unit=order.unit)
    elif order.verb == mv.DEPLOY:
        yield from _deploying(battle, order, _unit_of(battle, order))
    elif order.verb == mv.CURE:
        yield illegal("cure", "not-poisoned", unit=order.unit)
    elif order.unit is not None and order.verb != mv.RETURN:
        unit = _unit_of(battle, order)
        if not (order.verb == mv.TACTIC and unit.royal_tactic):
            yield from _poisoned(battle, order, unit)
        yield from _on_board(battle, order, unit, coins_paid=0)


def _poisoned(battle: Battle, order: Order, unit: Unit) -> _Faults:
    stacks = listed(battle.stacks[unit.number])
    if says_which(unit, order.verb):
        stacks = [at for at in stacks if at in order.hexes[:1]]
    if stacks and all(has(battle.poisoned(), at) for at in stacks):
        yield illegal("poison", "poisoned", unit=unit.name)


def _deploying(battle: Battle, order: Order, unit: Unit) -> _Faults:
    if count(battle.stacks[unit.number]) >= unit.most_stacks:
        yield illegal("deploy", "already-deployed", unit=unit.name)
    if len(order.hexes) == 1:
        yield from _entering(battle, order.hexes[0], "deploy")
        name = battle.board.names[order.hexes[0]]
        if unit.deploys_beside_friends:
            yield illegal(_rule_of(unit), "cannot-deploy-there", unit=unit.name, at=name)
        yield illegal("deploy", "not-your-location", at=name)


def _on_board(battle: Battle, order: Order, unit: Unit, coins_paid: int) -> _Faults:
    stacks = listed(battle.stacks[unit.number])
    hexes = list(order.hexes)
    if not stacks:
        rule = "bolster" if order.verb == mv.BOLSTER else "maneuvers"
        yield illegal(rule, "not-deployed", unit=unit.name)
    at = stacks[0]
    if says_which(unit, order.verb):
        wanted = {mv.MOVE: [2], mv.ATTACK: [2], mv.TACTIC: [1, 2, 3]}.get(order.verb, [1])
        if len(hexes) not in wanted:
            yield illegal("notation", "which-stack", unit=unit.name)
        at = hexes.pop(0)
        if at not in stacks:
            yield illegal("maneuvers", "not-there", unit=unit.name, at=battle.board.names[at])

    coins = battle.height[at] - coins_paid
    if order.verb == mv.TACTIC:
        yield from _using_tactic(battle, unit, at, hexes)
    elif order.verb == mv.CONTROL and not hexes:
        reason = "already-controlled" if has(battle.board.locations, at) else "not-a-location"
        if not has(battle.board.locations & ~battle.side(battle.side_at(at)).locations, at):
            yield illegal("control", reason, at=battle.board.names[at])
    elif order.verb == mv.MOVE and len(hexes) == 1:
        yield from _entering(battle, hexes[0], "move")
        yield from _reaching(battle, at, hexes[0], "move")
    elif order.verb == mv.ATTACK and len(hexes) == 1:
        if not unit.attacks:
            yield illegal(_rule_of(unit), "no-ordinary-attack", unit=unit.name)
        if not has(battle.enemies(at) | battle.forts, hexes[0]):
            yield illegal("attack", "no-enemy", at=battle.board.names[hexes[0]])
        yield from _reaching(battle, at, hexes[0], "attack")
        yield from _striking(battle, hexes[0], coins)


def _using_tactic(battle: Battle, unit: Unit, at: int, hexes: list[int]) -> _Faults:
    if unit.tactic is NO_TACTIC:
        yield illegal("tactic", "no-tactic", unit=unit.name)
    if unit.lacks_bolster(battle, at):
        yield illegal("siege_tactic", "siege-needs-bolster", unit=unit.name)
    if hexes and unit.tactic.attacks:
        striker = hexes[0] if len(hexes) > 1 and has(battle.friends(at), hexes[0]) else at
        yield from _striking(battle, hexes[-1], battle.height[striker])
    if isinstance(unit.tactic, Ride) or (isinstance(unit.tactic, Charge) and len(hexes) > 1):
        for end in hexes[:1]:
            yield from _barred(battle, end)
    yield illegal(_rule_of(unit), "tactic", unit=unit.name)


def _barred(battle: Battle, at: int) -> _Faults:
    if has(battle.barred(battle.side_of(battle.to_act)), at):
        yield illegal("forts", "fort-bars-entry", at=battle.board.names[at])


def _entering(battle: Battle, at: int, rule: str) -> _Faults:
    if not has(battle.empty(), at):
        yield illegal(rule, "occupied", at=battle.board.names[at])
    yield from _barred(battle, at)


def _reaching(battle: Battle, at: int, target: int, rule: str) -> _Faults:
    if not has(battle.board.adjacent(at), target):
        yield illegal(rule, "not-adjacent", at=battle.board.names[target])


def _striking(battle: Battle, target: int, coins: int) -> _Faults:
    side = battle.side_of(battle.to_act)
    holds_enemy = has(battle.side(1 - side).units, target)
    if has(battle.forts, target):
        if has(battle.side(side).locations, target) and not holds_enemy:
            yield illegal("forts", "own-fort", at=battle.board.names[target])
    elif holds_enemy and not (defender := unit_at(battle, target)).can_be_attacked_by(coins):
        reason = "needs-bolster" if coins == 1 else "needs-no-bolster"
        yield illegal(_rule_of(defender), reason, unit=defender.name)
