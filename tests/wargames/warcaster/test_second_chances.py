"""Rerolls, the die of Strafe, and keeping a cypher: what is asked, and when."""

import pytest

import gunbai
from gunbai.engine.state import game_of, machine_of
from gunbai.engine.typed_dice import TypedDice
from gunbai.wargames.warcaster.core import choices
from gunbai.wargames.warcaster.core.boons import Fitting
from gunbai.wargames.warcaster.core.orders import Order, Verb
from tests.wargames.warcaster.scenes import only, play, scene, unit_of
from tests.wargames.warcaster.trials import SHOT, model

pytestmark = pytest.mark.rule("reactions")
CLOSE = {"a1": (10, 10), "b1": (10, 12)}
CHARGED = {"a1": {"arc": 1}, "b1": {"arc": 1}}


class Strikes(TypedDice):
    """Each roll comes to the next of these totals, and then to none."""

    def __init__(self, totals):
        super().__init__([])
        self.totals, self.counts = list(totals), []

    def take(self, purpose, count, faces):
        self.counts.append(count)
        return [self.totals.pop(0)] if purpose.id == "action-dice" and self.totals else []


def roll(state, action, *totals):
    battle = machine_of(state)
    battle.typed_dice = dice = Strikes(totals)
    battle.play(game_of(state).read(battle, action))
    battle.typed_dice = None
    return dice


def asked(state):
    """The rule that is offered, once the position has been saved and loaded."""
    frames = gunbai.from_position(state.position(), 0).position()["pending"].get("frames")
    return frames[-1]["rule"].split(":")[-1] if frames else None


def duel(gun="targeter", boons=(), arm=1):
    """The attack can come to 6 strikes, and the defence to 4."""
    a = [model(rat=2, gun={"abilities": [gun], "pow": 2})]
    b = [model("solo", "evasive_action", def_=2, arm=arm, health=3)]
    units = {**CHARGED, "b1": {"boons": list(boons)}}
    return scene(CLOSE, a, b, active="a1", units=units)


@pytest.mark.parametrize(("strikes", "is_asked"), [(0, True), (2, True), (6, False)])
def test_an_attack_roll_may_be_rerolled_unless_it_is_the_best(strikes, is_asked):
    state = duel()
    roll(state, SHOT, strikes, 1)
    assert asked(state) == ("free_reroll/attack" if is_asked else None)


@pytest.mark.parametrize(
    ("strikes", "parries", "is_asked"), [(3, 1, True), (6, 3, True), (6, 4, False), (1, 1, False)]
)
def test_a_defence_roll_may_be_rerolled_if_that_could_lessen_the_hit(strikes, parries, is_asked):
    state = duel("fire", ["evasive_action"])
    roll(state, SHOT, strikes, parries)
    assert asked(state) == ("free_reroll/defence" if is_asked else None)


def test_a_defender_who_may_reroll_is_asked_for_a_response_and_not_for_a_turn():
    state = duel("fire", ["evasive_action"])
    assert not game_of(state).is_out_of_turn(machine_of(state))
    roll(state, SHOT, 3, 1)
    assert game_of(state).is_out_of_turn(machine_of(state))


def test_a_free_reroll_is_had_once():
    state = duel()
    roll(state, SHOT, 0, 1)
    roll(state, "accept", 0)
    assert asked(state) is None


@pytest.mark.parametrize(("strikes", "thrown"), [(0, [2, 1]), (3, [2, 2])], ids=["miss", "hit"])
def test_always_rerolls_only_a_lost_roll(strikes, thrown):
    state = duel(arm=20)
    roll(state, SHOT, strikes, 1)
    # A miss is rolled again, and misses. A hit goes on to its damage roll.
    assert roll(state, "always", 0).counts == thrown


@pytest.mark.parametrize(("damage", "is_asked"), [(0, True), (2, True), (3, False)])
def test_damage_may_be_rerolled_unless_it_destroys(damage, is_asked):
    state = duel("reserve_power_cells")
    roll(state, SHOT, 6, 1, damage)
    assert asked(state) == ("reserve_power_cells/1" if is_asked else None)


def test_damage_that_cannot_get_through_is_not_offered_a_reroll():
    state = duel("reserve_power_cells", arm=20)
    roll(state, SHOT, 6, 1, 0)
    assert asked(state) is None


def test_a_reroll_throws_the_power_die_of_the_arc_that_paid_for_it():
    state = duel("reserve_power_cells")
    roll(state, SHOT, 0, 1)
    assert roll(state, "accept", 0).counts == [2, 1]


@pytest.mark.parametrize(("strikes", "is_wanted"), [(0, True), (5, False)])
def test_the_cpu_rerolls_a_miss_and_keeps_a_good_hit(strikes, is_wanted):
    state = duel()
    roll(state, SHOT, strikes, 1)
    battle = machine_of(state)
    appeal = choices.of_answer(Fitting(battle), battle.task(), Order(Verb.ACCEPT))
    assert (appeal > 0) == is_wanted


def test_strafe_rolls_its_die_before_the_first_attack_and_its_attacks_come_last():
    a, b = [model(gun={"abilities": ["strafe"]})], [model("solo", "dominion_converter"), model()]
    state = scene({**CLOSE, "b2": (12.1, 12)}, a, b, active="a1")
    assert roll(state, SHOT, 1, 20).counts[:3] == [0, 1, 20]
    assert asked(state).startswith("dominion_converter")
    play(state, "done")
    assert only("rolled", play(state, "attack a1 weapon b2")) == []


@pytest.mark.parametrize(
    ("arc", "answers", "kept"),
    [(2, ["accept", "accept"], 2), (2, ["done", "accept"], 1), (1, ["accept"], 1)],
)
def test_an_apotropaic_reactor_keeps_one_cypher_for_each_spike(arc, answers, kept):
    a, b = [model(gun={"abilities": ["malefactor"]})], [model("warjack", "apotropaic_reactor")]
    units = {"b1": {"arc": arc, "boons": ["long_stride", "iron_lattice"]}}
    state = scene(CLOSE, a, b, active="a1", units=units)
    play(state, SHOT)
    for answer in answers:
        state = gunbai.from_position(state.position(), 0)
        play(state, answer)
    assert (len(unit_of(state, "b1")["boons"]), unit_of(state, "b1")["arc"]) == (kept, arc - kept)
