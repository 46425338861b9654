"""Reads a position, and refuses one that play could not go on from."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Literal

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.schema import Between, look_up
from gunbai.games.kijo import designs, saving, set_up
from gunbai.games.kijo.content import Count
from gunbai.games.kijo.core import aiming, kit, orders, referee
from gunbai.games.kijo.core.battle import Battle
from gunbai.games.kijo.core.field import FRAMES, STANDINGS, STEPS, Blow, Step
from gunbai.games.kijo.core.orders import VERBS, Order, Verb
from gunbai.games.kijo.core.unit import NOWHERE, POSES, Dropped, Unit, posed
from gunbai.games.kijo.fields import Point
from gunbai.games.kijo.notation import SWINGS
from gunbai.games.kijo.set_up import SideNumber
from gunbai.geometry.core.body import Body

_MOST_ITEMS = set_up.MOST_SIDES * set_up.MOST_ATS_A_SIDE * designs.MOST_ITEMS
_OPTIONS = (*set_up.TERMS, "sides")
_ATTACKS_AT = {
    Step.AIM: (Verb.FIRE, Verb.SMOKE),
    Step.FIRE: (Verb.FIRE, Verb.SMOKE),
    Step.CLOSE: (Verb.STRIKE,),
    Step.STRIKE: (Verb.STRIKE,),
}


@dataclass(frozen=True)
class _Gear:
    item: str
    rounds: Count | None = None
    magazines: Count | None = None
    hp: Count | None = None
    idle: bool = False


@dataclass(frozen=True)
class _At:
    at: Point | None = None
    pose: Literal["stand", "kneel", "prone"] = "stand"
    hp: Count | None = None
    gear: Annotated[tuple[_Gear, ...], Between(0, _MOST_ITEMS)] | None = None
    held: int | None = None
    foes: tuple[str, ...] = ()
    dashed: bool = False
    used: str | None = None
    readying: bool = False
    attacked: Count = 0
    done: bool = False


@dataclass(frozen=True)
class _Dropped:
    at: Point
    gear: _Gear


@dataclass(frozen=True)
class _Attack:
    verb: Literal["fire", "smoke", "strike"]
    by: str
    weapon: str
    target: str | None = None
    swing: Literal["left", "right"] | None = None
    at: Point | None = None


@dataclass(frozen=True)
class _Blow:
    on: str
    need: Count


@dataclass(frozen=True)
class _Reaction:
    kind: Literal["evade", "counter", "counter_after_dodge"]
    by: str
    away: Annotated[int, Between(0, 10_000)]


@dataclass(frozen=True)
class _Pending:
    declared: tuple[_Attack, ...] = ()
    in_order: bool = False
    attack: _Attack | None = None
    blows: Annotated[tuple[_Blow, ...], Between(0, 40)] = ()
    reaction: _Reaction | None = None


@dataclass(frozen=True)
class _Position:
    turn: Count | None = None
    step: Literal["deploy", "move", "aim", "fire", "close", "strike", "break"] = "deploy"
    order: Annotated[tuple[SideNumber, ...], Between(1, set_up.MOST_SIDES)] | None = None
    side: SideNumber | None = None
    modifiers: tuple[Annotated[int, Between(-2, 2)], ...] | None = None
    tallies: tuple[Annotated[int, Between(-99, 99)], ...] | None = None
    standing: tuple[Literal["ask", "fight", "guard", "evade"], ...] | None = None
    ats: dict[str, _At] = dataclasses.field(default_factory=dict)
    smoke: Annotated[tuple[Point, ...], Between(0, 40)] = ()
    dropped: Annotated[tuple[_Dropped, ...], Between(0, _MOST_ITEMS)] = ()
    pending: _Pending | None = None


def load(position: JsonObject, rng: Rng, over: bool) -> Battle:
    """Unless the game is over, play runs on to the next decision."""
    options = {key: position[key] for key in _OPTIONS if key in position}
    battle = set_up.new_battle(options, rng, position.get("content"))
    own = {key: value for key, value in position.items() if key not in (*_OPTIONS, "content")}
    written = schema.read(own, _Position)
    _set_clock(battle, written)
    _set_units(battle, written.ats)
    battle.smoke = [Body(x, y, 0, aiming.SMOKE_RADIUS, 0) for x, y in written.smoke]
    battle.dropped = [
        Dropped(
            _gear(battle, each.gear, f"dropped[{index}].gear"),
            battle.setting.terrain.put(NOWHERE, *each.at),
        )
        for index, each in enumerate(written.dropped)
    ]
    if written.pending is not None:
        _set_pending(battle, written.pending)
    if not over:
        referee.advance(battle)
    return battle


def at_rest(position: JsonObject) -> Battle:
    """The desk of a saved position or a view, with nothing pending and no rule run."""
    kept = {key: position[key] for key in saving.KEYS if key in position and key != "pending"}
    return load({**kept, "content": position.get("content")}, Rng(0, 0, 0, 0), over=True)


def _set_clock(battle: Battle, written: _Position) -> None:
    battle.step = STEPS.index(written.step)
    battle.turn = int(written.step != "deploy") if written.turn is None else written.turn
    sides = sorted(battle.order)
    order = list(written.order or battle.order)
    is_whole = written.step != "deploy" or sorted(order) == sides
    if len(set(order)) < len(order) or not set(order) <= set(sides) or not is_whole:
        raise invalid("order", "order")
    if written.side is not None and written.side not in order:
        raise invalid("side", "no-such-side", side=written.side)
    battle.order, battle.place = order, 0 if written.side is None else order.index(written.side)
    standing = None if written.standing is None else tuple(map(STANDINGS.index, written.standing))
    battle.modifiers = _sized(written.modifiers, battle.modifiers, "modifiers")
    battle.tallies = _sized(written.tallies, battle.tallies, "tallies")
    battle.standing = _sized(standing, battle.standing, "standing")


def _sized(written: tuple[int, ...] | None, default: list[int], place: str) -> list[int]:
    if written is not None and len(written) != len(default):
        size = str(len(default))
        raise invalid(place, "length", value=str(len(written)), low=size, high=size)
    return default if written is None else list(written)


def _named(battle: Battle, label: str | None, place: str) -> Unit:
    return look_up({unit.label: unit for unit in battle.units}, label, place)


def _in_play(battle: Battle, label: str | None, place: str) -> Unit:
    unit = _named(battle, label, place)
    if not unit.in_play():
        raise invalid(place, "not-in-play")
    return unit


def _set_units(battle: Battle, written: dict[str, _At]) -> None:
    is_deploying = battle.step == Step.DEPLOY
    for label, at in written.items():
        _set_unit(battle, _named(battle, label, "ats"), at, f"ats.{label}")
    for unit in battle.units:
        if is_deploying and unit.side in battle.order[battle.place :]:
            unit.done = unit.placed
        elif unit.label not in written:
            unit.hp = 0
        elif unit.hp > 0 and not unit.placed:
            raise invalid(f"ats.{unit.label}.at", "missing")
    for label, at in written.items():
        for index, name in enumerate(at.foes):
            place = f"ats.{label}.foes[{index}]"
            unit, foe = _in_play(battle, label, place), _in_play(battle, name, place)
            if unit.side == foe.side:
                raise invalid(place, "friendly-foe")
            unit.foes |= 1 << foe.index
            foe.foes |= 1 << unit.index


def _set_unit(battle: Battle, unit: Unit, at: _At, place: str) -> None:
    profile, gear = unit.loadout.profile, unit.loadout.gear
    if at.gear is not None:
        gear = [_gear(battle, each, f"{place}.gear[{n}]") for n, each in enumerate(at.gear)]
    held = designs.first_weapon(gear) if at.held is None else at.held
    if held != kit.NONE and not (0 <= held < len(gear) and gear[held].item.weapons):
        raise invalid(f"{place}.held", "held")
    unit.loadout = kit.Loadout(profile, gear, held)
    unit.hp = _at_most(at.hp, profile.hp, f"{place}.hp")
    unit.pose = POSES.index(at.pose)
    unit.dashed, unit.readying, unit.done = at.dashed, at.readying, at.done
    unit.attacked = at.attacked
    if at.used is not None:
        known = [weapon for item in battle.setting.items.values() for weapon in item.weapons]
        weapons = {weapon.id: weapon for weapon in [*known, *unit.loadout.weapons, unit.fists()]}
        unit.used = look_up(weapons, at.used, f"{place}.used")
    if at.at is not None:
        terrain = battle.setting.terrain
        unit.placed, unit.body = True, terrain.put(posed(NOWHERE, unit.pose), *at.at)
        if not terrain.holds(unit.body):
            raise invalid(f"{place}.at", "off-desk")


def _at_most(written: int | None, most: int, place: str) -> int:
    if written is not None and written > most:
        raise invalid(place, "range", value=str(written), low="0", high=str(most))
    return most if written is None else written


def _gear(battle: Battle, written: _Gear, place: str) -> kit.Gear:
    item = look_up(battle.setting.items, written.item, f"{place}.item")
    return kit.Gear(
        item,
        _at_most(written.rounds, item.rounds, f"{place}.rounds"),
        _at_most(written.magazines, item.magazines, f"{place}.magazines"),
        _at_most(written.hp, item.hp, f"{place}.hp"),
        written.idle,
    )


def _set_pending(battle: Battle, written: _Pending) -> None:
    for index, each in enumerate(written.declared):
        place = f"pending.declared[{index}]"
        order = _attack(battle, each, place)
        unit = battle.units[order.unit]
        is_repeated = any(other.unit == order.unit for other in battle.declared)
        if is_repeated or not unit.loadout.feeds(order.arm()):
            raise invalid(place, "attack")
        battle.declared = [*battle.declared, order]
        unit.done = unit.done or battle.step in (Step.AIM, Step.CLOSE)
    battle.in_order = written.in_order
    if written.attack is None:
        return
    battle.attack = _attack(battle, written.attack, "pending.attack")
    battle.blows = [
        Blow(_named(battle, blow.on, f"pending.blows[{index}].on").index, blow.need)
        for index, blow in enumerate(written.blows)
    ]
    if (reaction := written.reaction) is not None:
        unit = _in_play(battle, reaction.by, "pending.reaction.by")
        battle.push(FRAMES.index(reaction.kind), unit.seat, unit.index, reaction.away)


def _attack(battle: Battle, written: _Attack, place: str) -> Order:
    unit, verb = _named(battle, written.by, f"{place}.by"), VERBS.index(written.verb)
    weapons = {weapon.id: weapon for weapon in [*unit.loadout.weapons, unit.fists()]}
    weapon = look_up(weapons, written.weapon, f"{place}.weapon")
    if verb not in _ATTACKS_AT.get(battle.step, ()) or unit.side != battle.acting_side():
        raise invalid(place, "attack")
    if verb != Verb.SMOKE:
        target = _named(battle, written.target, f"{place}.target")
        swing = next((swing for swing, name in SWINGS.items() if name == written.swing), 0)
        return orders.attack(verb, unit.index, weapon, target.index, swing)
    if written.at is None:
        raise invalid(f"{place}.at", "missing")
    order = orders.attack(verb, unit.index, weapon, kit.NONE)
    order.path = [(written.at[0], written.at[1])]
    return order
