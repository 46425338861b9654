"""How the page gives each kind of action."""

import pytest

import gunbai
from gunbai.engine.offering import offered
from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.play.coach import hints
from tests.wargames.warchest.table import play, table


def routes(state, action):
    choices = game_of(state).choices(machine_of(state), moves_of(state))
    return [
        " ".join(route) for choice in choices if choice.action == action for route in choice.routes
    ]


def test_a_maneuver_starts_at_the_coin_or_at_the_unit():
    state = table("archer d4", "scout d6", hand="archer")
    assert routes(state, "tactic archer d6") == ["coin:archer hex:d6", "hex:d4 hex:d6"]


def test_a_charge_asks_where_to_strike_from_only_when_there_is_a_choice():
    straight, bent = (table("cavalry d4", f"scout {at}", hand="cavalry") for at in ("d6", "e6"))
    assert routes(straight, "tactic cavalry d5 d6")[0] == "coin:cavalry hex:d6"
    assert routes(bent, "tactic cavalry d5 e6")[0] == "coin:cavalry hex:e6 hex:d5"


def test_a_charge_can_also_be_given_as_its_card_reads():
    state = table("cavalry d3", "scout d5", hand="cavalry")
    assert "coin:cavalry hex:d4 hex:d5" in routes(state, "tactic cavalry d4 d5")


def test_reading_a_supply_card_cannot_begin_a_recruit():
    state = table(hand="royal", supply="archer")
    assert routes(state, "recruit archer with royal") == ["coin:royal supply:archer"]


@pytest.mark.parametrize(("unit", "coin"), [("royal_guard", "royal"), ("light_cavalry",) * 2])
def test_a_ride_too_far_is_read_as_the_tactic(unit, coin):
    state = table(f"{unit} d4", hand=coin)
    meant = game_of(state).attempt(machine_of(state), [f"coin:{coin}", "hex:d7"])
    assert meant == f"tactic {unit} d7"


def test_an_order_goes_to_the_friend_first():
    state = table("marshal d4, knight d5", "scout d6", hand="marshal")
    assert routes(state, "tactic marshal d5 d6")[0] == "coin:marshal hex:d5 hex:d6"


@pytest.mark.parametrize(
    ("route", "meant"),
    [
        ("coin:knight hex:d4", "deploy knight d4"),
        ("coin:archer hex:a1", "move archer a1"),
        ("hex:d4 hex:d5", "attack archer d5"),
        ("hex:d4 hex:d7", "tactic archer d7"),
        ("coin:royal hex:b1", "deploy royal b1"),
        ("hex:c3", "bolster marshal"),
        ("coin:marshal hex:d4 hex:d5", "tactic marshal d4 d5"),
        ("coin:archer supply:knight", "recruit knight with archer"),
        ("supply:knight", None),
        ("hex:a1", None),
        ("nonsense hex:zz", None),
    ],
)
def test_a_touch_on_an_unlit_hex_is_read_as_the_action_it_was_meant_to_be(route, meant):
    state = table("archer d4, marshal c3", "scout d5, ensign d7", hand="archer knight royal")
    assert game_of(state).attempt(machine_of(state), route.split()) == meant


def choice(state, action):
    choices = game_of(state).choices(machine_of(state), moves_of(state))
    return next(choice for choice in choices if choice.action == action)


def test_a_decree_starts_at_the_royal_coin_or_its_card_and_its_order_at_the_unit():
    state = table("knight*2 d4", hand="royal", decrees="march")
    assert routes(state, "proclaim march") == ["coin:royal decree:march", "decree:march"]
    assert choice(state, "proclaim march").confirm
    assert routes(play(state, "proclaim march"), "move knight d5") == ["hex:d4 hex:d5"]


def test_a_stray_touch_cannot_fell_a_fort_that_a_friend_is_sheltering_in():
    state = table("scout d4, knight e5", hand="scout", forts="e5 c3", lost="c3")
    assert choice(state, "attack scout e5").confirm
    assert not choice(state, "attack scout c3").confirm


@pytest.mark.parametrize(
    ("route", "meant"),
    [
        ("coin:royal decree:spy", "proclaim spy"),
        ("decree:spy", None),
        ("hex:b2 hex:e5", "tactic trebuchet e5"),
    ],
)
def test_a_touch_on_an_unlit_decree_or_fort_is_read_as_what_it_was_meant_to_be(route, meant):
    state = table("trebuchet b2", hand="trebuchet royal", forts="e5", decrees="spy")
    assert game_of(state).attempt(machine_of(state), route.split()) == meant


def test_a_touch_on_a_card_that_is_gone_is_read_as_the_drafts_next_step():
    state = gunbai.new_game("warchest", seed=1, setup="elimination")
    assert game_of(state).attempt(machine_of(state), ["card:earl"]) == "ban earl"


def test_a_light_cavalrys_single_step_is_offered_once_and_both_spellings_stay_legal():
    state = table("light_cavalry d4", "scout a1", hand="light_cavalry")
    actions = [it.action for it in offered(game_of(state), machine_of(state), moves_of(state))]
    spellings = ["move light_cavalry d5", "tactic light_cavalry d5"]
    assert [action for action in actions if action.endswith("d5")] == spellings[:1]
    assert "tactic light_cavalry d6" in actions
    assert set(spellings) <= set(state.legal_actions())


def test_hints_do_not_give_one_step_under_two_names():
    state = table("light_cavalry a1", "scout g7", hand="light_cavalry")
    given = hints.work(hints.Job(state.position()), effort=0.02, timed=False)
    ends = [hint["choice"]["action"].split()[-1] for hint in given]
    assert len(set(ends)) == len(ends) == hints.SHOWN


def test_whoever_chooses_how_to_take_a_blow_is_responding():
    state = table("scout d4", "royal_guard d5", hand="scout", them={"supply": "royal_guard"})
    assert not game_of(state).is_out_of_turn(machine_of(state))
    state.apply("attack scout d5")
    assert game_of(state).is_out_of_turn(machine_of(state))
