"""Sets, drafts and the choice of armies."""

import itertools
from dataclasses import replace

import pytest

import gunbai
from gunbai.bots.levels import make_cpu
from gunbai.engine.weights import Layers, Weights
from gunbai.wargames.warchest.content.chest import UNITS
from gunbai.wargames.warchest.game import GAME
from tests.conformance import test_play, test_secrets
from tests.wargames.warchest.table import broken_rule, options, zone

mark = pytest.mark
NOBILITY = {"bannerman": 4, "bishop": 5, "earl": 5, "herald": 5}
SIEGE = {"sapper": 5, "siege_tower": 5, "trebuchet": 5, "war_wagon": 4}
NIGHTFALL = {"assassin": 4, "saboteur": 5, "infiltrator": 5, "skirmisher": 4}


def new(seed=1, **options):
    return gunbai.new_game("warchest", seed=seed, **options)


def armies(state):
    return [seat["army"] for seat in state.position()["seats"]]


def draft_all(state):
    """Takes the first card each time. Gives each verb, with its seat counted from the first."""
    first, taken = state.to_act, []
    while state.position()["round"] == 0:
        action = state.legal_actions()[0]
        taken.append((action.split()[0], (state.to_act - first) % len(armies(state)) + 1))
        state.apply(action)
    return taken, (state.to_act - first) % len(armies(state)) + 1


@mark.rule("sets")
@mark.parametrize(
    ("sets", "added", "parts"),
    [
        ("base", {}, set()),
        ("nobility", NOBILITY, {"decrees"}),
        ("siege", SIEGE, {"forts"}),
        ("nightfall", NIGHTFALL, set()),
        ("all", NOBILITY | SIEGE | NIGHTFALL, {"decrees", "forts"}),
    ],
)
def test_each_expansion_adds_four_units_and_its_own_parts(sets, added, parts):
    coins = {}
    for seed in range(30):
        position = new(seed, sets=sets).position()
        assert position.keys() & {"decrees", "forts"} == parts
        for seat in position["seats"]:
            coins |= {unit: 2 + seat["supply"].count(unit) for unit in seat["army"]}
    assert len(coins) == 16 + len(added)
    assert coins.items() >= added.items()


@mark.rule("draft", "team_rulings")
@mark.parametrize(("players", "order"), [(2, "12211221"), (4, "123443212341")])
def test_the_draft_goes_in_its_order_and_the_second_to_pick_leads(players, order):
    state = new(players=players, setup="draft")
    assert len(state.legal_actions()) == len(order)
    assert draft_all(state) == ([("pick", int(seat)) for seat in order], 2)


@mark.rule("draft")
def test_a_toss_says_who_picks_first():
    assert {new(seed, players=4, setup="draft").to_act for seed in range(30)} == {0, 1, 2, 3}


@mark.rule("draft", "set_up")
def test_a_drafted_army_starts_as_any_other_does():
    state = new(setup="draft")
    draft_all(state)
    for seat, army in enumerate(armies(state)):
        drawn = f"{zone(state, 'hand', seat)} {zone(state, 'bag', seat)}"
        assert sorted(drawn.split()) == sorted([*army * 2, "royal"])
        assert (len(army), zone(state, "removed", seat)) == (4, "")


@mark.rule("draft")
def test_a_card_is_picked_once_and_nothing_else_is_done_in_the_draft():
    state = new(setup="draft")
    state.apply(pick := state.legal_actions()[0])
    for action in (pick, "pass with royal", state.legal_actions()[0].replace("pick", "ban")):
        assert broken_rule(state, action) == "draft"


@mark.rule("elimination", "team_rulings")
@mark.parametrize(("players", "cards"), [(2, 10), (4, 14)])
def test_in_an_elimination_draft_each_side_first_bans_one_card(players, cards):
    state = new(players=players, setup="elimination")
    offered = options(state, "ban")
    assert (len(offered), broken_rule(state, f"pick {min(offered)}")) == (cards, "elimination")
    taken, leader = draft_all(state)
    assert (taken[:3], leader) == ([("ban", 1), ("ban", 2), ("pick", 1)], 2)
    assert offered - set().union(*armies(state)) == set(state.position()["banned"])
    assert len(state.position()["banned"]) == 2


@mark.rule("our_armies")
@mark.parametrize(
    ("name", "players", "parts"),
    [
        ("court", 2, {"decrees"}),
        ("ramparts", 2, {"forts"}),
        ("first_alliance", 4, set()),
        ("grand_alliance", 4, {"decrees", "forts"}),
    ],
)
def test_our_fixed_armies_bring_their_players_and_sets(name, players, parts):
    position = new(armies=name).position()
    assert (len(position["seats"]), position.keys() & {"decrees", "forts"}) == (players, parts)


@mark.rule("our_armies")
def test_armies_can_be_chosen_freely():
    chosen = [["earl", "scout", "knight", "archer"], ["lancer", "ensign", "sapper", "bishop"]]
    assert armies(new(armies=chosen)) == chosen


FOUR = ["archer", "scout", "knight", "lancer"]


@mark.parametrize(
    ("options", "fault"),
    [
        ({"armies": [FOUR]}, "armies: War Chest is for two or four players, not 1."),
        ({"armies": [FOUR, FOUR]}, "armies[1][0]: The Archer is in an army already."),
        ({"armies": [FOUR, ["earl"]]}, "armies[1]: This army needs 4 units, and has 1."),
        (
            {"armies": [FOUR, ["erl"] * 4]},
            "armies[1][0]: “erl” is unknown. The nearest names are earl",
        ),
        ({"armies": [FOUR, 7]}, "armies[1]: “7” is not a list."),
        ({"armies": "crecy", "players": 4}, "armies: There are 2 armies for 4 players."),
        ({"armies": "court", "sets": "siege"}, "armies: The Earl is not in the chosen sets."),
        ({"armies": "crecy", "setup": "draft"}, "armies: Armies can be named only with the fixed"),
    ],
)
def test_faulty_armies_are_refused_with_their_place_and_cause(options, fault):
    with pytest.raises(ValueError, match=": ") as refusal:
        new(**options)
    assert str(refusal.value).startswith(fault)


@mark.parametrize(
    ("changes", "place"),
    [
        ({"round": 3}, "round"),
        ({"offered": ["earl"]}, "offered"),
        ({"initiative": 0}, "seats[0]"),
        ({"pending": [{"name": "spy", "seat": 0}]}, "pending"),
    ],
)
def test_a_position_that_no_draft_could_leave_is_refused(changes, place):
    state = gunbai.from_position({**new(setup="draft").position(), "initiative": 1})
    state.apply(state.legal_actions()[0])
    with pytest.raises(ValueError, match=": ") as refusal:
        gunbai.from_position({**state.position(), **changes})
    assert refusal.value.place == place


def cpu_that_prizes(name):
    prized = Layers({f"{trait}_coins": 1.0 for trait in UNITS[name].traits})
    return make_cpu("veteran", 1, thinking=replace(GAME.thinking, weights=Weights(prized)))


@pytest.mark.parametrize("players", [2, 4])
def test_the_cpu_picks_the_card_that_its_evaluator_prizes(players):
    state = new(setup="draft", players=players)
    for name in options(state, "pick"):
        if len(UNITS[name].traits) == 1:
            assert cpu_that_prizes(name).choose(state.observe(state.to_act)) == f"pick {name}"


def test_the_cpu_that_picks_second_bans_a_card_that_outweighs_all_the_others():
    state = new(setup="elimination")
    state.apply(state.legal_actions()[0])
    name = sorted(options(state, "ban"))[4]
    assert cpu_that_prizes(name).choose(state.observe(state.to_act)) == f"ban {name}"


MODES = itertools.product(
    [2, 4],
    ["random", "draft", "elimination", "fixed"],
    ["base", "nobility", "siege", "nightfall", "all"],
)


@mark.parametrize(("players", "setup", "sets"), list(MODES))
def test_every_mode_plays_to_its_end_saves_and_keeps_its_secrets(players, setup, sets):
    mode = {"players": players, "setup": setup, "sets": sets, "round_limit": 12}
    test_play.test_positions_round_trip_at_every_step_and_play_on_alike("warchest", mode)
    test_secrets.test_an_observation_holds_no_trace_of_the_secrets("warchest", mode)
