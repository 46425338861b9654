"""What the CPU's menu offers, and what a preview and the table tell a player."""

import pytest

from gunbai.engine.state import game_of, machine_of, moves_of
from tests.wargames.warcaster.scenes import gun, ladder, only, piece, play, scene, unit, verdict


def menu(state):
    """The preview of each listed move."""
    return [verdict(state, action) for action in state.legal_actions() if action.startswith("move")]


def test_the_menu_has_an_objective_cover_weapon_range_a_retreat_and_a_roof():
    terrain = [piece(15.5, 11, 18.5, 11.5, 0.75), piece(9, 8, 12, 11, 3), ladder(12, 9.5, 3)]
    shooter = unit(arms=[gun(range=9)])
    state = scene({"a1": (14.5, 9), "b1": (17, 22)}, [shooter], active="a1", terrain=terrain)
    moves = menu(state)
    assert any(move["at_objective"] for move in moves)
    assert any(move["sheltered"] and move["spots"][0]["z"] == 0 for move in moves)
    assert any(move["prospects"] and not move["at_objective"] for move in moves)
    assert any(move["spots"][0]["y"] < 400 for move in moves)
    assert any(move["spots"][0]["z"] == 300 for move in moves)


def test_the_menu_goes_round_a_building_and_its_text_carries_every_waypoint():
    state = scene({"a1": (15, 9), "b1": (2, 28)}, active="a1", terrain=[piece(14, 10, 16, 11, 3)])
    move = next(move for move in menu(state) if move["at_objective"])
    assert move["action"].count(",") == len(move["path"]) - 1 > 1
    assert only("moved", play(state, move["action"]))[0]["path"] == move["path"]


def test_a_planned_move_shows_the_odds_that_the_attack_will_have():
    soldier = unit(stats={"rat": 3, "def": 3})
    at = {"a1": (5, 3), "b1": (5, 20), "b2": (25, 25)}
    state = scene(at, [soldier], [soldier] * 2, active="a1", terrain=[piece(3, 18.5, 7, 19, 0.75)])
    (prospect,) = verdict(state, "move a1 5,8")["prospects"]
    state.apply("move a1 5,8")
    assert prospect["cover"]
    assert prospect.items() <= verdict(state, "attack a1 weapon b1").items()


def test_a_move_after_an_attack_promises_no_more():
    state = scene({"a1": (5, 3), "b1": (5, 10)}, [unit(arms=[gun(), gun()])], active="a1")
    state.apply("attack a1 weapon b1")
    assert "prospects" not in verdict(state, "move a1 5,4")


@pytest.mark.parametrize(("enemy", "holders"), [((25, 16), [0, None, 1]), ((5, 16), [None] * 3)])
def test_the_table_shows_who_secures_each_objective(enemy, holders):
    state = scene({"a1": (5, 14), "b1": enemy})
    objectives = game_of(state).scenery(state.observe(0).view())["objectives"]
    assert [each["holder"] for each in objectives] == holders


def test_a_gate_is_offered_with_the_warriors_that_it_may_be_near():
    at = {"a1": (5, 10), "a2": (20, 10), "b1": (5, 28)}
    state = scene(at, [unit(), unit("warjack")], phase="gate")
    hints = game_of(state).choices(machine_of(state), moves_of(state))[0].hints
    assert (hints["near"], hints["reach"]) == (["a1"], 500)


def test_the_dice_that_are_shown_add_up_to_the_strikes():
    state = scene({"a1": (5, 3), "b1": (5, 10)}, active="a1", units={"a1": {"arc": 1}})
    events = play(state, "attack a1 weapon b1")
    (hit,), (damage,) = only("hit", events), only("damage", events)
    assert [len(faces) for faces in hit["attack_dice"]] == [20, 1]
    assert sum(map(sum, hit["attack_dice"])) == hit["attack"]
    assert sum(map(sum, damage["dice"])) == damage["strikes"]


def test_a_preview_finds_the_way_to_every_place_on_the_menu():
    """One of them lies past an enemy that is nearly a whole move away."""
    state = scene({"a1": (8, 15), "b1": (14, 15)}, [unit(stats={"spd": 7})], active="a1")
    places = [it.split()[-1] for it in state.legal_actions() if it.startswith("move")]
    for place in [*places, "14.84,13.8"]:
        assert verdict(state, f"move a1 {place}", route=True)["legal"]


def test_a_preview_takes_the_ladder_if_it_can_and_otherwise_jumps():
    def drop(speed):
        terrain = [piece(9, 8, 14, 12, 3), ladder(14, 10, 3)]
        climber = [unit(stats={"spd": speed})]
        state = scene({"a1": (10, 9), "b1": (25, 25)}, climber, active="a1", terrain=terrain)
        found = verdict(state, "move a1 10,7", route=True)
        return found["legal"], found["drop"]

    assert (drop(14), drop(10), drop(4)) == ((True, 0), (True, 300), (True, 300))


@pytest.mark.rule("recall")
def test_a_mantlet_may_not_use_up_the_gate_that_is_all_a_side_has():
    def may_deploy(arc):
        state = scene({"ag1": (10, 5), "b1": (25, 25)}, units={"ag1": {"arc": arc}}, phase="deploy")
        return verdict(state, "deploy am1 10,7 via ag1")["legal"]

    assert (may_deploy(2), may_deploy(1)) == (True, False)
