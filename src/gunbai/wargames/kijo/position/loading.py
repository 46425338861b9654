"""Reads a position, and refuses one that play could not go on from."""

from gunbai.engine import binding, marks, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.position import own_part
from gunbai.engine.schema import Between, look_up
from gunbai.geometry.core.body import Body
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.core import aiming, orders, profiles, referee
from gunbai.wargames.kijo.core.field import FRAMES, Blow, Step
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import NOWHERE, Dropped, Unit, posed
from gunbai.wargames.kijo.position import set_up
from gunbai.wargames.kijo.position.shape import SWINGS, At, Attack, Gear, Pending, Position, Terms

_ATTACKS_AT = {
    Step.AIM: (Verb.FIRE, Verb.SMOKE),
    Step.FIRE: (Verb.FIRE, Verb.SMOKE),
    Step.CLOSE: (Verb.STRIKE,),
    Step.STRIKE: (Verb.STRIKE,),
}


def load(position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
    """Unless the game is over, play runs on to the next decision."""
    battle = set_up.new_battle(marks.picked(Terms, position), rng, position.get("content"))
    written = schema.read(position, Position)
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
    kept = {key: value for key, value in own_part(position).items() if key != "seat"}
    return load({**kept, "pending": None}, None, Rng(0, 0, 0, 0), over=True)


def _set_clock(battle: Battle, written: Position) -> None:
    sides, order = sorted(battle.order), list(written.order or battle.order)
    is_whole = written.step != "deploy" or sorted(order) == sides
    if len(set(order)) < len(order) or not set(order) <= set(sides) or not is_whole:
        raise invalid("order", "order")
    if written.side is not None and written.side not in order:
        raise invalid("side", "no-such-side", side=written.side)
    for key in ("modifiers", "tallies", "standing"):
        given, size = getattr(written, key), len(getattr(battle, key))
        if given is not None:
            Between(size, size).check(len(given), key, "length")
    battle.turn = int(written.step != "deploy")
    battle.place = 0 if written.side is None else order.index(written.side)
    binding.load(written, battle)


def _named(battle: Battle, label: str | None, place: str) -> Unit:
    return look_up({unit.label: unit for unit in battle.units}, label, place)


def _in_play(battle: Battle, label: str | None, place: str) -> Unit:
    unit = _named(battle, label, place)
    if not unit.in_play():
        raise invalid(place, "not-in-play")
    return unit


def _set_units(battle: Battle, written: dict[str, At]) -> None:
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


def _set_unit(battle: Battle, unit: Unit, at: At, place: str) -> None:
    profile, gear = unit.loadout.profile, unit.loadout.gear
    if at.gear is not None:
        gear = [_gear(battle, each, f"{place}.gear[{n}]") for n, each in enumerate(at.gear)]
    held = designs.first_weapon(gear) if at.held is None else at.held
    if held != profiles.NONE and not (0 <= held < len(gear) and gear[held].item.weapons):
        raise invalid(f"{place}.held", "held")
    unit.loadout = profiles.Loadout(profile, gear, held)
    unit.hp = _at_most(at.hp, profile.hp, f"{place}.hp")
    binding.load(at, unit)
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
    return most if written is None else Between(0, most).check(written, place)


def _gear(battle: Battle, written: Gear, place: str) -> profiles.Gear:
    item = look_up(battle.setting.items, written.item, f"{place}.item")
    return profiles.Gear(
        item,
        _at_most(written.rounds, item.rounds, f"{place}.rounds"),
        _at_most(written.magazines, item.magazines, f"{place}.magazines"),
        _at_most(written.hp, item.hp, f"{place}.hp"),
        written.idle,
    )


def _set_pending(battle: Battle, written: Pending) -> None:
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


def _attack(battle: Battle, written: Attack, place: str) -> Order:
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
    order = orders.attack(verb, unit.index, weapon, profiles.NONE)
    order.path = [(written.at[0], written.at[1])]
    return order
