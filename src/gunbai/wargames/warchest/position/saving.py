"""A battle as a JSON position."""

import copy
from collections import Counter
from collections.abc import Mapping

from gunbai.engine import binding
from gunbai.engine.core.bits import has, listed
from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warchest.content.chest import BUILT_IN
from gunbai.wargames.warchest.core import decoys, insight, subjects
from gunbai.wargames.warchest.core.board import Board
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.nightfall import CULL
from gunbai.wargames.warchest.core.ordering import CHOOSE_FIRST
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.core.setting import DECOYS
from gunbai.wargames.warchest.position import shape

ZONES = ("hand", "bag", "face_up", "face_down", "supply", "drawn")
# What lies beside the card of a unit that has each of these traits.
COUNTER_OF = {"step_and_poison": "assassin", "poison_from_afar": "saboteur"}
DECOY_OF = {
    "deceives_after_control": "infiltrator_decoy",
    "deceives_when_attacked": "skirmisher_decoy",
}


def save(battle: Battle) -> JsonObject:
    board, setting, sides = battle.board, battle.setting, [battle.side(0), battle.side(1)]
    is_built_in = not setting.added and setting.coins.items() <= BUILT_IN.coins.items()
    return binding.save(
        shape.Position,
        battle,
        round_limit=setting.round_limit or None,
        control={key_of(board, at): n for n in range(2) for at in listed(sides[n].locations)},
        forts=[key_of(board, at) for at in listed(battle.forts)],
        decrees={
            DECISIONS[kind].name: [n for n in range(2) if has(sides[n].sealed, kind)]
            for kind in setting.decrees
        },
        offered=[unit.name for unit in setting.offered],
        banned=[unit.name for unit in setting.banned],
        units={
            key_of(board, at): _stack(battle, at) for at in listed(sides[0].units | sides[1].units)
        },
        decoys=_decoys(battle),
        seats=[_seat(battle, seat) for seat in range(battle.seat_count)],
        pending=[_frame(battle, frame) for frame in battle.frames()],
        content=None if is_built_in else content(battle),
    )


def content(battle: Battle) -> JsonObject:
    coins, units = dict(battle.setting.coins), copy.deepcopy(battle.setting.added)
    return binding.save(shape.Content, None, coins=coins, units=units)


def census(battle: Battle) -> Mapping[str, int]:
    setting, names = battle.setting, []
    for number, seat in enumerate(battle.seats):
        names += setting.coin_names(number, seat.circulating() + seat.supply + seat.removed)
    for at in listed(battle.side(0).units | battle.side(1).units):
        names += [battle.name_at(at)] * battle.height[at]
    for unit in setting.offered + setting.banned:
        names += [unit.name] * setting.coins[unit.name]
    # A decoy that nobody holds is at home.
    return dict.fromkeys(DECOYS, 1) | Counter(names)


def key_of(board: Board, at: int) -> str:
    q, r = board.hexes[at]
    return f"{q},{r}"


def _stack(battle: Battle, at: int) -> JsonObject:
    stack = {"seat": battle.seat_at(at), "unit": battle.name_at(at), "coins": battle.height[at]}
    if has(battle.poisoned(), at):
        stack["poison"] = "assassin" if has(battle.assassins_poison, at) else "saboteur"
    return stack


def _decoys(battle: Battle) -> JsonObject:
    traits = {trait for army in battle.setting.armies for unit in army for trait in unit.traits}
    holders = {name: decoys.holder(battle, coin) for name, coin in DECOYS.items()}
    return {
        name: None if holders[name] == NOBODY else holders[name]
        for trait, name in DECOY_OF.items()
        if trait in traits or holders[name] != NOBODY
    }


def _seat(battle: Battle, number: int) -> JsonObject:
    seat = battle.seats[number]

    def names(pile: int) -> list[str]:
        return battle.setting.coin_names(number, pile)

    carried = [names(hand) for hand in seat.carried]
    saved: JsonObject = {
        "army": [unit.name for unit in battle.setting.armies[number]],
        **{zone: names(getattr(seat, zone)) for zone in (*ZONES, "removed")},
        "deduced": binding.save(shape.Deduced, seat, carried=carried, shown=names(seat.shown)),
    }
    if seat.insights is not None:
        saved["spied"] = [
            {
                "by": None if observer == NOBODY else observer,
                "in_hand": names(insight.surely_in_hand(seat, observer)),
                "guesses": [
                    {"hand": names(hand), "face_down": names(face_down)}
                    for hand, face_down in guesses
                ],
            }
            for observer, guesses in sorted(seat.insights.items())
        ]
    return saved


def _frame(battle: Battle, frame: Frame) -> JsonObject:
    decision = DECISIONS[frame.kind]
    saved: JsonObject = {"name": decision.name, "seat": frame.seat}
    if decision is SPY_DISCARD:
        saved["victim"] = frame.subject
    elif decision is CHOOSE_FIRST:
        saved["effects"] = frame.subject
    elif isinstance(decision, FollowUp):
        saved["unit"] = battle.setting.coin_name(frame.detail)
        saved["at"] = [key_of(battle.board, at) for at in listed(subjects.hexes(frame))]
        if decision is CULL:
            saved["target"] = battle.setting.coin_name(subjects.target(frame))
    return saved
