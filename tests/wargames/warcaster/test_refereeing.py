"""Disputes at a real table, settled with the referee's hand and its dice; and asking why not."""

import pytest

import gunbai
from gunbai.engine.errors import Refusal
from gunbai.engine.percentages import percent
from gunbai.engine.state import machine_of, moves_of
from gunbai.engine.wording import render
from gunbai.play.coach.lesson_plans import course
from gunbai.play.screens import why_not
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.coaching import fill_in, form, last_logged, refereed
from tests.wargames.warcaster.scenes import allowed, model_of, side, unit_of, verdict, where

RIFLES = {"a1.1": (12, 9), "a1.2": (14, 9), "a1.3": (10, 9)}
SHOT = "attack a6 marksman_rifle b6"


def table(at=(), *actions, **keys):
    """The usual forces, with the Longshot a6 facing the Duellist b6 at 10″."""
    places = {"a6": (20, 8), "b6": (20, 19.18), **dict(at)}
    models = {label: {"at": [round(x * 100), round(y * 100)]} for label, (x, y) in places.items()}
    position = {"game": "warcaster", "terrain": [], "models": models, "phase": "activate", **keys}
    match = refereed(gunbai.from_position(position))
    for action in actions:
        match.act(0, action)
    return match


def test_the_tape_shows_that_the_target_was_out_of_range_after_all():
    match = table((), "activate a6")
    assert allowed(match.state, SHOT)
    fill_in(match, "Duellist", "Place (inches)", [2000, 2319])
    assert last_logged(match).endswith("Place (inches) → 20, 23.19.")
    assert where(match.state, "b6") == (20, 23.19)
    assert not allowed(match.state, SHOT)


def test_a_model_cannot_be_put_on_another():
    match = table()
    with pytest.raises(Refusal, match=r"^A model cannot stand"):
        fill_in(match, "Duellist", "Place (inches)", [2000, 850])


@pytest.mark.parametrize(
    ("point", "cause"), [([2000, 3050], "30.5"), ([-1, 0], "-0.01"), ([5], "value"), (7, "value")]
)
def test_a_place_is_two_lengths_on_the_table(point, cause):
    with pytest.raises(Refusal, match=cause):
        fill_in(table(), "Duellist", "Place (inches)", point)


def test_an_unenforced_ability_is_applied_as_a_modifier_until_the_round_ends():
    match = table((), "activate a6", turn=5, first=1)
    fill_in(match, "Longshot", "Modifier to RAT", -2)
    fill_in(match, "Longshot", "Arc", 1)
    assert (verdict(match.state, SHOT)["attack"], side(match.state)["well"]) == ("3+1", 6)
    while match.state.to_act == 0:
        match.act(0, "done")
    assert unit_of(match.state, "a6")["boons"] == []


def test_taking_off_the_active_unit_ends_its_activation_and_returns_its_arc():
    match = table(RIFLES, "activate a6", "move a6 20,9", units={"a6": {"arc": 1}})
    fill_in(match, "Longshot", "Take it off the table")
    assert side(match.state)["well"] == 7
    match.act(0, "activate a1")
    assert allowed(match.state, "move a1.1 12,11")


def test_a_squad_its_attachment_a_fallen_member_and_a_gate_are_brought_on():
    match, reserve = table(), "Indigo’s reserve"
    fill_in(match, reserve, "Bring on Watch Rifles I")
    fill_in(match, reserve, "Attach Field Surgeon to", "a1")
    fill_in(match, "Watch Rifles I #2", "Take it off the table")
    fill_in(match, reserve, "Bring on Watch Rifles I #2")
    fill_in(match, reserve, "Bring on Indigo Void Gate I")
    assert match.position["models"].keys() == {*RIFLES, "a10", "ag1", "a6", "b6"}
    assert (unit_of(match.state, "a1")["attachments"], side(match.state)["well"]) == (["a10"], 6)


def test_a_hero_that_was_wrongly_destroyed_comes_back():
    match = table(lost=["a9"])
    fill_in(match, "Indigo’s reserve", "Bring on Marshal Orsolya")
    assert match.position["lost"] == []


def test_play_goes_on_from_any_phase_with_no_gate_or_arc_to_spare():
    gates = {"ag1": (5, 5), "ag2": (10, 5)}
    match = table(gates, "activate a6", units={"ag1": {"arc": 5}, "ag2": {"arc": 2}})
    for option in form(match)["The turn", "Phase"]["options"]:
        fill_in(match, "The turn", "Phase", option["value"])
        assert "done" in match.state.legal_actions()


def test_a_cypher_goes_from_the_deck_to_the_hand():
    match = table()
    fill_in(match, "Indigo", "Iron Lattice", "hand")
    assert side(match.state)["hand"] == ["iron_lattice"]


def wanted(match, action, dice):
    with pytest.raises(Refusal) as asked:
        match.act(0, action, dice)
    assert render(asked.value.message, "ja", "warcaster")
    return render(asked.value.message, "en", "warcaster")


def test_an_attack_asks_for_each_handful_of_real_dice_and_uses_no_others():
    match = table((), "activate a6")
    fill_in(match, "Duellist", "Modifier to ARM", 1)
    before, defence = match.position, int(verdict(match.state, SHOT)["defence"][0])
    attack, parry = [2, 0, 0, 0, 0], [1] + [0] * (defence - 1)
    assert "5 for Longshot’s attack (action dice)" in wanted(match, SHOT, [])
    assert "Duellist’s defence" in wanted(match, SHOT, [attack])
    assert "1 for damage to Duellist (power" in wanted(match, SHOT, [attack, parry, [1] * 4])
    assert match.position == before
    match.act(0, SHOT, [attack, parry, [1] * 4, [0]])
    assert model_of(match.state, "b6")["damage"] == 1
    assert match.position["rng"] == before["rng"]


def test_a_fire_is_tested_with_a_real_die():
    match = table(phase="discard", turn=5, first=1)
    fill_in(match, "Longshot", "fire", True)
    assert "Longshot’s fire" in wanted(match, "done", [])
    match.act(0, "done", [[1]])
    assert model_of(match.state, "a6")["damage"] == 1


def test_a_hint_gives_an_attacks_exact_odds():
    state = table((), "activate a6").state
    reason = GAME.odds_of(machine_of(state), moves_of(state)[SHOT])
    assert reason.args == {key: percent(verdict(state, SHOT)[key]) for key in ("hit", "kill")}


@pytest.mark.parametrize(
    ("route", "rule"),
    [
        (["model:b5"], "distance"),
        (["model:a1.1"], "activation"),
        (["card:starfall"], "turns"),
        (["reserve:a3"], "turns"),
    ],
)
def test_touching_what_is_not_lit_says_why(route, rule):
    match = table({**RIFLES, "b5": (3, 28)}, "activate a6", sides=[{"hand": ["starfall"]}, {}])
    assert why_not(match, 0, route)["rule"] == rule


@pytest.mark.parametrize(
    ("rule", "has_cover"),
    [("sight", {"b6": False, "b1.1": False}), ("cover", {"b6": True, "b1.1": False})],
)
def test_a_diagram_shows_what_its_caption_says(rule, has_cover):
    state = next(it for it in course(GAME).diagram if it.rule == rule).staged(GAME)
    shots = [verdict(state, it) for it in state.legal_actions() if it.startswith("attack")]
    assert {shot["target"]: shot["cover"] for shot in shots} == has_cover
