"""One marked dataclass gives a position's allow-list, saving, loading and adjustments."""

from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest

from gunbai.engine import binding, schema
from gunbai.engine.adjustment import ADJUSTABLE, Flag, Number, Part, Subject
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.engine.visibility import COUNTED, PER_SEAT, PRIVATE, PUBLIC, allow_list


@dataclass
class Seat:
    hand: Annotated[list[str], PRIVATE]
    deck: Annotated[list[str], COUNTED]
    plan: str


@dataclass
class Cards:
    seats: Annotated[list[Seat], PER_SEAT]


def test_a_key_that_is_not_on_the_allow_list_never_leaves():
    position = {"seats": [{"hand": ["a"], "deck": ["b"], "plan": "c"}] * 2, "note": "d"}
    hidden = {"hand": [None], "deck": [None]}
    own = {"hand": ["a"], "deck": [None]}
    assert allow_list(Cards)(position, 1, None) == {"seats": [hidden, own]}
    assert allow_list(Cards)(position, None, None) == {"seats": [hidden, hidden]}


def test_a_part_with_secrets_cannot_be_shown_whole_by_accident():
    @dataclass
    class Unmarked:
        seat: Seat

    with pytest.raises(TypeError, match="need marks"):
        allow_list(Unmarked)


@dataclass
class Weather:
    round: Annotated[int | None, Between(1, 9), PUBLIC, HELD, WORKED_OUT, ADJUSTABLE] = None
    sky: Annotated[Literal["clear", "storm"], Held(names=["clear", "storm"])] = "clear"
    omens: Annotated[list[str], Held(names=["crow", "comet"])] = field(default_factory=list)
    blessed: Annotated[int | None, Held(none=-1), SPARSE] = None
    is_night: Annotated[bool, Held("night"), SPARSE, ADJUSTABLE] = False


def machine():
    return SimpleNamespace(round=3, sky=0, omens=0, blessed=-1, night=False)


def test_held_fields_are_loaded_and_saved_by_their_marks_alone():
    held, written = machine(), {"sky": "storm", "omens": ["comet"], "blessed": 0, "is_night": True}
    binding.load(schema.read(written, Weather), held)
    assert vars(held) == {"round": 3, "sky": 1, "omens": 2, "blessed": 0, "night": True}
    assert binding.save(Weather, held) == {"round": 3, **written}


def test_a_sparse_field_is_left_out_while_it_has_its_default():
    assert binding.save(Weather, machine()) == {"round": 3, "sky": "clear", "omens": []}


def test_an_unknown_name_is_refused_at_its_place():
    with pytest.raises(ValueError, match=r"^north\.omens\[1\]: "):
        binding.load(Weather(omens=["crow", "toad"]), machine(), "north")


def test_an_adjustable_field_is_offered_within_its_limits():
    position = {"north": {"round": 3}}
    rounds, night = Part(Subject(say("game-title")), Weather, position, "north").adjustable()
    assert (rounds.kind, rounds.value, night.kind, night.value) == (Number(1, 9), 3, Flag(), False)
    night.change(position, True)
    assert position == {"north": {"round": 3, "is_night": True}}
