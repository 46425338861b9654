"""Rules that stop the game to ask, manoeuvres, and what they may and may not show."""

import pytest

import gunbai
from gunbai.engine import packs
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of, narrate
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.warcaster.scenes import only, play, refused, scene, side, unit_of, where
from tests.wargames.warcaster.trials import FURY, RELAY, SHOT, frail, model

CLOSE = {"a1": (10, 10), "b1": (10, 12)}


def exchange(*abilities):
    """A warjack with two attacks, and one that can answer them."""
    a, b = [model("warjack")], [model("warjack", *abilities)]
    return scene(CLOSE, a, b, active="a1", units={"b1": {"arc": 1}})


@pytest.mark.rule("reactions")
def test_the_other_seat_answers_and_then_the_turn_goes_on():
    state = exchange("dominion_converter")
    play(state, SHOT)
    assert (state.to_act, set(state.legal_actions())) == (1, {"accept", "always", "never", "done"})
    play(state, "done")
    assert (state.to_act, unit_of(state, "b1")["arc"]) == (0, 1)


@pytest.mark.rule("reactions")
@pytest.mark.parametrize(("answer", "arc"), [("always", 3), ("never", 1)])
def test_a_standing_answer_is_not_asked_for_again_until_it_is_taken_back(answer, arc):
    state = exchange("dominion_converter")
    play(state, SHOT, answer, "attack a1 weapon-2 b1")
    assert (state.to_act, unit_of(state, "b1")["arc"]) == (0, arc)
    while state.to_act == 0:
        state.apply("done")
    play(state, "ask")
    assert "answers" not in side(state, 1)
    assert refused(state, "ask") == "reactions"


@pytest.mark.rule("reactions")
def test_a_rule_that_could_do_nothing_does_not_ask():
    state = scene(CLOSE, b=[model("solo", "refractor_field", "void_jumper")], active="a1")
    play(state, SHOT)
    assert state.to_act == 0


@pytest.mark.rule("reactions")
@pytest.mark.parametrize("card", ["starfall", "long_stride"])
def test_the_offer_of_a_fury_does_not_tell_whether_one_is_in_hand(card):
    a = [model(gun={"abilities": ["thaumaturgic_initiator"]}, **RELAY)]
    state = scene(CLOSE, a, [frail()], active="a1", hand=[card], units={"a1": {"arc": 1}})
    play(state, SHOT, "accept")
    assert state.position()["pending"]["frames"][-1]["kind"] == "card"


def test_a_hand_that_is_shown_is_known_to_the_opponent_and_to_no_spectator():
    hand = ["starfall", "roll_call"]
    a = [model("solo", "penumbral_agitator")]
    state = scene(CLOSE, a, active="a1", sides=[{}, {"hand": hand}], units={"a1": {"arc": 1}})
    (shown,) = [it for it in narrate(state, "spike a1 penumbral_agitator") if it.kind == "showed"]
    assert shown.told_to(0).args["cyphers"] == hand
    assert "cyphers" not in shown.told_to(None).args
    battle = machine_of(state)
    hands = {
        viewer: {battle.sample(viewer, battle.rng.fork()).sides[1].hand for _ in range(8)}
        for viewer in (0, -1)
    }
    assert hands[0] == {battle.sides[1].hand} != hands[-1]


@pytest.mark.rule("manoeuvres")
def test_a_vehicle_plays_one_manoeuvre_before_it_moves_or_attacks():
    a = [model("vehicle", "sky_hunter", "evasive_action", base=50)]
    for first in ("use a1 sky_hunter", "move a1 10,8", SHOT):
        state = scene(CLOSE, a, active="a1")
        play(state, first)
        assert refused(state, "use a1 evasive_action") == "manoeuvres"


@pytest.mark.rule("abilities")
def test_two_auras_of_one_name_do_not_add_up():
    at = {**CLOSE, "b2": (12, 12), "b3": (8, 12)}
    b = [model(), *[model("solo", "adrenalizer")] * 2]
    state = scene(at, b=b, active="a1", units={"b2": {"arc": 1}, "b3": {"arc": 1}})
    assert only("damage", play(state, SHOT))[0]["arm"] == 21


@pytest.mark.rule("abilities")
def test_the_divine_tempest_deploys_only_near_a_talon():
    a = [model(tags=["talon"]), model("solo", "rites_of_sorrow")]
    at = {"a1": (10, 10), "ag1": (16, 10)}
    state = scene(at, a, phase="deploy", units={"ag1": {"arc": 3}})
    assert refused(state, "deploy a2 17.5,10 via ag1") == "abilities"
    assert only("deployed", play(state, "deploy a2 14.5,10 via ag1"))


@pytest.mark.rule("attachments")
def test_an_attachment_of_three_joins_whole_for_one_cost_and_only_a_squad_that_lists_it():
    units = [{"unit": it} for it in ("regulators", "witch_hounds", "tracers")]
    rack = CONTENT.factions["iron_star_alliance"].skirmish.rack
    force = {"faction": "iron_star_alliance", "units": units, "rack": rack}
    state = scene({"ag1": (10, 5)}, forces=[force] * 2, phase="deploy", units={"ag1": {"arc": 5}})
    assert refused(state, "deploy a3 10,6.7 via ag1 with a2") == "attachments"
    play(state, "deploy a1 10,6.7 via ag1 with a2")
    assert unit_of(state, "a1")["attachments"] == ["a2.1", "a2.2", "a2.3"]
    assert unit_of(state, "ag1")["arc"] == 5 - CONTENT.units["regulators"].cost - 1


def test_a_fury_that_is_countered_is_spent_and_rolls_nothing():
    b = [model("solo", "psycho_disruptor"), model()]
    at, units = {**CLOSE, "b2": (20, 20)}, {"b1": {"arc": 1}}
    state = scene(
        at, [model(**RELAY)], b, phase="first_cypher", hand=["binding_light"], units=units
    )
    assert not only("hit", play(state, FURY, "accept"))
    assert (side(state)["discards"], state.position()["phase"]) == (["binding_light"], "activate")


def test_rules_that_set_each_other_off_for_ever_are_cut_short():
    loop = {
        "when": "spiked",
        "deed": "charge",
        "also": [{"when": "spiked", "cost": "spike", "deed": "charge"}],
    }
    a = [{**model("warjack", "quickstep"), "rules": {"~Loop": loop}}]
    sides = [{"answers": {"~Loop/1": True}}, {}]
    state = scene(CLOSE, a, active="a1", sides=sides, units={"a1": {"arc": 2}})
    assert len(only("spiked", play(state, "spike a1 quickstep"))) > 100
    assert state.position()["pending"]["frames"][-1]["kind"] == "shift"


@pytest.mark.parametrize(
    ("ability", "place"),
    [
        ({"includes": ["no_such_rule"]}, "includes"),
        ({"when": "hitting", "deed": "intercept"}, "deed"),
        ({"when": "destroyed", "deed": "become", "unit": "gate"}, "unit"),
        (
            {"when": "spike", "deed": "attack", "attack": {"abilities": ["brace"]}},
            "attack.abilities",
        ),
    ],
)
def test_a_pack_whose_rule_cannot_be_played_is_refused_with_its_place(ability, place):
    with pytest.raises(InvalidData) as caught:
        packs.read(GAME.packing, {"version": 1, "abilities": {"brace": ability}})
    assert caught.value.place == f"abilities.brace.{place}"


def test_a_saved_position_remembers_where_a_model_fell_that_a_rule_will_replace():
    a = [model(gun={"abilities": ["psychoclasm"]}), model()]
    state = scene(CLOSE, a, [frail()], active="a1", units={"a1": {"arc": 1}})
    play(state, SHOT)
    state = gunbai.from_position(state.position())
    play(state, "accept", "pick a2")
    assert where(state, "a2") == CLOSE["b1"]


def test_a_move_that_the_first_release_left_pending_is_still_to_be_made():
    pending = {"frames": [{"kind": "shift", "unit": "a1", "inches": 3}]}
    state = scene(CLOSE, pending=pending)
    assert refused(state, "move a1 10,6") == "move"
    assert only("moved", play(state, "move a1 10,7"))
