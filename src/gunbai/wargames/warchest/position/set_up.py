"""A game's options, and laying the table for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from gunbai.engine import schema
from gunbai.engine.core.bits import bit
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.wargames.warchest.content.built_in import BOXES, CONTENT, LineUp
from gunbai.wargames.warchest.content.chest import BUILT_IN, Chest
from gunbai.wargames.warchest.core import draft, piles
from gunbai.wargames.warchest.core.machine import Battle, empty_battle
from gunbai.wargames.warchest.core.roster import DECREES
from gunbai.wargames.warchest.core.setting import Setting

# By the number of players.
ARMY_SIZES: Final = {2: 4, 4: 3}
DECREES_SHOWN: Final = 3
DEFAULT_ROUND_LIMIT: Final = 100

Round = Annotated[int, Between(1, 1_000_000)]


@dataclass
class Options:
    """Fixed armies imply whichever of `players`, `sets` and `setup` is left out."""

    players: Literal[2, 4] | None = None
    sets: Literal["base", "nobility", "siege", "nightfall", "all"] | None = None
    setup: Literal["random", "draft", "elimination", "fixed"] | None = None
    # The name of a line-up, or a list of units for each seat.
    armies: Annotated[Any, Like(str | list[list[str]] | None)] = None
    round_limit: Round | None = DEFAULT_ROUND_LIMIT


def settle(given: JsonObject, chest: Chest = BUILT_IN) -> JsonObject:
    options = schema.read(given, Options)
    setup = options.setup or ("random" if options.armies is None else "fixed")
    players: int = options.players or 2
    sets: str = options.sets or "base"
    armies = options.armies
    if setup == "fixed":
        if armies is None:
            armies = next(
                name for name, up in CONTENT.line_ups.items() if len(up.armies) == players
            )
        named = _line_up(armies, chest).armies
        armies = armies if isinstance(armies, str) else named
        players, sets = _players_for(named, options.players), _sets_for(named, options.sets, chest)
    elif armies is not None:
        raise invalid("armies", "armies-not-fixed")
    settled = {"players": players, "sets": sets, "setup": setup, "armies": armies}
    return {**settled, "round_limit": options.round_limit}


def start(options: JsonObject, rng: Rng, chest: Chest = BUILT_IN) -> tuple[Battle, list[Event]]:
    players, box = options["players"], BOXES[options["sets"]]
    line_up, offered = _deal_units(options, chest, rng)
    decrees = _draw(list(DECREES), DECREES_SHOWN, rng) if box.decrees else []
    setting = make_setting(line_up.armies, offered, [], decrees, chest, options["round_limit"])
    battle = empty_battle(setting, rng)
    for side in range(2):
        battle.side(side).locations = battle.board.homes[side]
    for seat in range(players):
        fill_bag_and_supply(battle, seat)
    battle.initiative = rng.below(players) if line_up.leader is None else line_up.leader

    battle.start_narrating()
    if decrees:
        battle.tell(Event("decrees", {"decrees": decrees}))
    if box.forts:
        _place_forts(battle, CONTENT.fort_maps[rng.below(len(CONTENT.fort_maps))])
    if offered:
        battle.tell(Event("draft", {"units": offered}))
    battle.continue_set_up()
    return battle, battle.stop_narrating()


def _draw(left: list[str], wanted: int, rng: Rng) -> list[str]:
    """Take cards at random out of those that are `left`."""
    return sorted([left.pop(rng.below(len(left))) for _ in range(wanted)])


def random_armies(units: list[str], players: int, rng: Rng) -> list[list[str]]:
    left = list(units)
    return [_draw(left, ARMY_SIZES[players], rng) for _ in range(players)]


def check_cards(lists: dict[str, list[str]], chest: Chest) -> None:
    """Refuse a unit that is unknown or named twice. Each list is keyed by its place."""
    seen: set[str] = set()
    for place, names in lists.items():
        for index, name in enumerate(names):
            if name not in chest.units:
                raise schema.unknown(f"{place}[{index}]", name, chest.units)
            if name in seen:
                raise invalid(f"{place}[{index}]", "unit-twice", unit=name)
            seen.add(name)


def make_setting(
    armies: list[list[str]],
    offered: list[str],
    banned: list[str],
    decrees: list[str],
    chest: Chest,
    round_limit: int | None,
) -> Setting:
    return Setting(
        [[chest.units[name] for name in army] for army in armies],
        [chest.units[name] for name in offered],
        [chest.units[name] for name in banned],
        [DECREES[name].kind for name in decrees],
        chest.coins,
        chest.written,
        round_limit or 0,
    )


def fill_bag_and_supply(battle: Battle, seat: int) -> None:
    battle.seats[seat].bag = piles.one(piles.ROYAL_SLOT)
    for unit in battle.setting.armies[seat]:
        draft.issue_coins(battle, unit.number)


def _line_up(armies: object, chest: Chest) -> LineUp:
    if isinstance(armies, str):
        return schema.look_up(CONTENT.line_ups, armies, "armies")
    lists = schema.read(armies, list[list[str]], "armies")
    if len(lists) not in ARMY_SIZES:
        raise invalid("armies", "seat-count", found=len(lists))
    for seat, army in enumerate(lists):
        if len(army) != ARMY_SIZES[len(lists)]:
            wanted = ARMY_SIZES[len(lists)]
            raise invalid(f"armies[{seat}]", "army-size", found=len(army), wanted=wanted)
    check_cards({f"armies[{seat}]": army for seat, army in enumerate(lists)}, chest)
    return LineUp(lists)


def _players_for(armies: list[list[str]], asked: int | None) -> int:
    if asked not in (None, len(armies)):
        raise invalid("armies", "army-count", found=len(armies), players=asked)
    return len(armies)


def _sets_for(armies: list[list[str]], asked: str | None, chest: Chest) -> str:
    """The sets that were asked for, or else the fewest that hold these armies."""
    units = [unit for army in armies for unit in army]
    sets = asked or next(name for name in BOXES if set(units) <= set(chest.units_in(name)))
    for unit in units:
        if unit not in chest.units_in(sets):
            raise invalid("armies", "not-in-sets", unit=unit)
    return sets


def _deal_units(options: JsonObject, chest: Chest, rng: Rng) -> tuple[LineUp, list[str]]:
    """The armies as they begin, and the cards on offer in the draft."""
    players, setup, units = options["players"], options["setup"], chest.units_in(options["sets"])
    if setup == "fixed":
        return _line_up(options["armies"], chest), []
    if setup == "random":
        return LineUp(random_armies(units, players, rng)), []
    cards = players * ARMY_SIZES[players] + (draft.BANS if setup == "elimination" else 0)
    return LineUp([[] for _ in range(players)]), _draw(list(units), cards, rng)


def _place_forts(battle: Battle, half: Sequence[Sequence[int]]) -> None:
    hexes = [battle.board.find((q * sign, r * sign)) for q, r in half for sign in (1, -1)]
    battle.forts = sum(map(bit, hexes))
    battle.tell(
        Event("forts", {"hexes": ", ".join(sorted(battle.board.names[at] for at in hexes))})
    )
