"""A battle as a JSON position."""

from collections import Counter
from collections.abc import Mapping

from gunbai.engine import binding
from gunbai.engine.core.bits import has, listed
from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warchest.content.built_in import CONTENT
from gunbai.wargames.warchest.core import insight
from gunbai.wargames.warchest.core.board import Board
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.position import shape

ZONES = ("hand", "bag", "face_up", "face_down", "supply", "drawn")


def save(battle: Battle) -> JsonObject:
    board, setting, sides = battle.board, battle.setting, [battle.side(0), battle.side(1)]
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
        seats=[_seat(battle, seat) for seat in range(battle.seat_count)],
        pending=[_frame(battle, frame) for frame in battle.frames()],
        content=None if setting.coins.items() <= CONTENT.coins.items() else content(battle),
    )


def content(battle: Battle) -> JsonObject:
    return {"coins": dict(battle.setting.coins)}


def census(battle: Battle) -> Mapping[str, int]:
    coins: Counter[str] = Counter()
    for number, seat in enumerate(battle.seats):
        off_board = seat.circulating() + seat.supply + seat.removed
        coins.update(battle.setting.coin_names(number, off_board))
    for at in listed(battle.side(0).units | battle.side(1).units):
        coins[battle.name_at(at)] += battle.height[at]
    for unit in battle.setting.offered + battle.setting.banned:
        coins[unit.name] += battle.setting.coins[unit.name]
    return coins


def key_of(board: Board, at: int) -> str:
    q, r = board.hexes[at]
    return f"{q},{r}"


def _stack(battle: Battle, at: int) -> JsonObject:
    return {"seat": battle.seat_at(at), "unit": battle.name_at(at), "coins": battle.height[at]}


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
    elif isinstance(decision, FollowUp):
        saved["unit"] = battle.setting.coin_name(frame.detail)
        saved["at"] = [key_of(battle.board, at) for at in listed(frame.subject)]
    return saved
