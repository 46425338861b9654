"""Options, and the empty desk that they give."""

import json
from collections import Counter
from dataclasses import replace
from itertools import cycle, zip_longest
from typing import Annotated, Any

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.events import Event
from gunbai.engine.remembering import remembered
from gunbai.engine.schema import Between
from gunbai.wargames.kijo.content import battlefields, designs
from gunbai.wargames.kijo.content.built_in import CONTENT, Content, build_item
from gunbai.wargames.kijo.core import movement, placements, referee
from gunbai.wargames.kijo.core.field import Standing
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.core.setting import Setting
from gunbai.wargames.kijo.position.shape import MOST_ATS_A_SIDE, MOST_PLAYERS, Options, Player


def settle(options: JsonObject, content: Json = None) -> JsonObject:
    """Any squads are settled into their players."""
    return {**json.loads(new_battle(options, Rng(0, 0, 0, 0), content).setting.terms), "squads": []}


def new_battle(options: JsonObject, rng: Rng, content: Json = None) -> Battle:
    """The game before deployment. `content` changes and adds to the built-in content."""
    battle = _build([options, {} if content is None else content]).copy()
    battle.rng = rng
    return battle


def start(options: JsonObject, rng: Rng, content: Json = None) -> tuple[Battle, list[Event]]:
    battle = new_battle(options, rng, content)
    referee.advance(battle)
    return battle, []


@remembered
def _build(given: list[Json]) -> Battle:
    options, content = given[0], packs.amended(CONTENT, given[1])
    _check_ids(content)
    asked = schema.read(options, Options)
    desk, players = battlefields.read(asked.field, "field"), _players(asked, content)
    sides = [player.side for player in players]
    if asked.defender is not None and asked.defender not in sides:
        raise invalid("defender", "no-such-side", side=asked.defender)
    leaders = {player.side: seat for seat, player in enumerate(players) if player.leader}
    setting = Setting(
        *battlefields.terrains(desk),
        sides,
        [leaders[side] for side in sorted(leaders)],
        asked.turns,
        NONE if asked.defender is None else asked.defender,
        {name: build_item(name, item) for name, item in content.items.items()},
    )
    terms = {"field": desk, "players": players, "turns": asked.turns, "defender": asked.defender}
    if changes := packs.differences(content, CONTENT):
        terms["content"] = changes
    setting.terms = json.dumps(schema.write(terms))
    setting.content = json.dumps(schema.write(content))
    battle = Battle(setting, Rng(0, 0, 0, 0), _units(players, content, setting))
    # The defender deploys last, having seen where the others stand.
    battle.order = sorted(leaders, key=lambda side: (side == asked.defender, side))
    battle.modifiers = battle.tallies = [0] * len(leaders)
    battle.standing = [Standing.ASK] * len(players)
    _check_room(battle.copy())
    return battle


def _check_ids(content: Content) -> None:
    """Items and weapons are named in actions."""
    for name, item in content.items.items():
        place = f"content.items.{quote(name)}"
        for word in (name, *item.weapons):
            packs.check_spoken(place, word)
        if "fists" in item.weapons:
            raise invalid(f"{place}.weapons.fists", "pack-id-taken")


def _players(asked: Options, content: Content) -> list[Player]:
    if isinstance(asked.players, list | tuple):
        if asked.sides is not None or asked.ats is not None:
            raise invalid("ats" if asked.sides is None else "sides", "players-listed")
        listed: Any = Annotated[list[Player], Between(2, MOST_PLAYERS)]
        players: list[Player] = schema.read(asked.players, listed, "players")
    else:
        players = _dealt(asked)
    _check_sides(players)
    led = {player.side for player in players if player.leader}
    settled = []
    Between(0, len(players)).check(len(asked.squads), "squads", "length")
    for seat, (player, squad) in enumerate(zip_longest(players, asked.squads)):
        if squad is not None and len(squad) != len(player.ats):
            raise invalid(f"squads[{seat}]", "squad-size", count=len(player.ats))
        place = f"squads[{seat}]" if squad else f"players[{seat}].ats"
        ats = [
            designs.read(at, content, f"{place}[{index}]")
            for index, at in enumerate(squad or player.ats)
        ]
        settled.append(Player(player.side, tuple(ats), player.leader or player.side not in led))
        led.add(player.side)
    return settled


def _dealt(asked: Options) -> list[Player]:
    sides = asked.sides or 2
    bounded: Any = Annotated[int, Between(sides, MOST_PLAYERS)]
    count: int = sides if asked.players is None else schema.read(asked.players, bounded, "players")
    each = asked.ats or (3 if count == sides else 1)
    stock = [cycle(designs.DESIGNS) for _ in range(sides)]
    blank = [Player(seat % sides, ()) for seat in range(count)]
    return [replace(p, ats=tuple(next(stock[p.side]) for _ in range(each))) for p in blank]


def _check_sides(players: list[Player]) -> None:
    sides = {player.side for player in players}
    if len(sides) < 2 or max(sides) >= len(sides):
        raise invalid("players", "sides")
    for side in sides:
        members = [player for player in players if player.side == side]
        if sum(player.leader for player in members) > 1:
            raise invalid("players", "leaders", side=f"side_{side}")
        if sum(len(player.ats) for player in members) > MOST_ATS_A_SIDE:
            raise invalid("players", "too-many-ats", side=f"side_{side}", most=MOST_ATS_A_SIDE)


def _units(players: list[Player], content: Content, setting: Setting) -> list[Unit]:
    units: list[Unit] = []
    counts: Counter[int] = Counter()
    for seat, player in enumerate(players):
        for design in player.ats:
            counts[player.side] += 1
            label = f"{'abcd'[player.side]}{counts[player.side]}"
            loadout = designs.loadout(design, content, setting.items)
            units.append(Unit(len(units), label, seat, player.side, loadout))
    return units


def _check_room(trial: Battle) -> None:
    for unit in trial.units:
        places = placements.deployments(trial, unit)
        if not places:
            raise invalid("field", "no-room-to-deploy", side=f"side_{unit.side}")
        movement.deploy(trial, places[0])
