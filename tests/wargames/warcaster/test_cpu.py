"""What the CPU makes of spikes, reactions, cyphers and manoeuvres. The scenes are the trials'."""

import pytest

from gunbai.bots.levels import make_cpu
from gunbai.engine.core.moves import Moves
from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.wargames.warcaster.core.pieces import NONE
from tests.wargames.warcaster import scenes, trials
from tests.wargames.warcaster.trials import BLOW, FAR, SHOT, THEIR_BLOW, THEIR_SHOT, WALL, model

ORDINARY = {"mat": 3, "rat": 3, "def_": 3, "arm": 3, "health": 2}
GUN = {"pow": 3}
AWAY = {"b1": (28, 29), "a1": (2, 2)}


def soldier(*abilities, kind="solo", gun=(), blade=(), **sheet):
    arms = {"gun": GUN | dict(gun), "blade": GUN | dict(blade)}
    return model(kind, *abilities, **arms, **ORDINARY | sheet)


def scene(script="", a=None, b=None, cypher=None, **more):
    """`a1` has one Arc unless the scene says otherwise."""
    if cypher:
        more = {"phase": "first_cypher", "sides": [{"hand": [cypher]}, {}], **more}
    state = trials.set_up(
        trials.trial(script, None, None, a or soldier(), b or soldier(), **more), "", cypher
    )
    scenes.play(state, *filter(None, map(str.strip, script.split(";"))))
    return state


def instinct(state):
    """What a playout would do."""
    machine = machine_of(state).copy()
    return game_of(state).spell(machine, machine.impulse(Moves()))


def activation(state):
    """All that a playout would do with the active unit."""
    done = []
    while machine_of(state).active != NONE:
        done.append(instinct(state))
        state.apply(done[-1])
    return done


def elite(state):
    return make_cpu("elite", 0).choose(state.observe(state.to_act))


def appeal(state, action):
    return machine_of(state).appeal(moves_of(state)[action])


def reason(state, action):
    found = game_of(state).odds_of(machine_of(state), moves_of(state)[action])
    return found and found.id.removeprefix("reason-")


@pytest.mark.parametrize(("enemy", "spikes"), [("warjack", True), ("solo", False)])
def test_it_spikes_before_attacking_only_against_a_target_that_the_spike_is_for(enemy, spikes):
    state = scene("activate a1", soldier("jack_hunter"), soldier(kind=enemy))
    done = [it.split()[0] for it in activation(state) if it.startswith(("spike", "attack"))]
    assert done == ["spike"] * spikes + ["attack"]


def test_with_an_objective_just_out_of_reach_it_spikes_for_speed_before_it_moves():
    at = {"a1": (15, 5), "b1": (28, 29)}
    state = scene("activate a1", soldier("jump_jets"), at=at)
    assert reason(state, "spike a1 jump_jets") == "further"
    assert activation(state)[0] == "spike a1 jump_jets"
    assert scenes.where(state, "a1")[1] > 12


def test_standing_at_an_objective_it_does_not_spike_for_speed():
    state = scene("activate a1", soldier("jump_jets"), at={"a1": (15, 14), "b1": (28, 29)})
    assert appeal(state, "spike a1 jump_jets") == 0


def test_it_spikes_to_shoot_over_a_wall():
    squad = soldier("hunter_killer_salvo", kind="squad", spd=1, rat=5)
    state = scene("activate a1", squad, at=FAR, terrain=WALL)
    assert elite(state).endswith("hunter_killer_salvo")
    done = [it.split()[0] for it in activation(state) if it.startswith(("spike", "attack"))]
    assert done[:2] == ["spike", "attack"]


def test_it_spikes_for_one_sure_attack_on_a_target_that_is_hard_to_hit():
    at = {"a1": (15, 14), "b1": (15, 19)}
    state = scene("activate a1", soldier("power_focus"), soldier(def_=5, health=1), at=at)
    assert instinct(state) == elite(state) == "spike a1 power_focus"


@pytest.mark.parametrize(("y", "is_walled"), [(8, True), (9, True), (9, False)])
def test_it_spikes_to_pass_through_a_wall_that_keeps_it_from_an_objective(y, is_walled):
    squad, at = soldier("phase_sequencer_squad", kind="squad"), {"a1": (16, y), "b1": (28, 29)}
    wall = [scenes.piece(5, 10, 25, 11, 4)] * is_walled
    state = scene("activate a1", squad, at=at, terrain=wall)
    assert instinct(state).startswith("spike") == elite(state).startswith("spike") == is_walled


def test_it_spikes_to_slam_a_frail_enemy_that_has_struck_it():
    rammer = soldier(blade={"abilities": ["repulsor_ram"], "pow": 5}, arm=20, health=5)
    enemies, at = [soldier(mat=8, arm=1, health=1)] * 2, {"a1": (15, 13), "b1": (15, 15)}
    state = scene(f"activate b1; {THEIR_BLOW}", rammer, enemies, at=at | {"b2": (25, 25)})
    assert instinct(state) == elite(state) == "accept"


@pytest.mark.parametrize(
    ("cypher", "answer"), [("reiteration_complex", "done"), ("plexus_densifier", "accept")]
)
def test_it_spikes_to_keep_a_cypher_only_if_that_is_still_of_use(cypher, answer):
    keeper = soldier("apotropaic_reactor")
    dispeller = soldier(rat=8, gun={"abilities": ["malefactor"], "pow": 1})
    enemies = [dispeller, soldier(kind="squad", rat=5, gun={"pow": 5})]
    keys = {"phase": "activate", "tokens": ["a1"], "units": {"a1": {"boons": [cypher]}}}
    state = scene(f"activate b1; {THEIR_SHOT}", keeper, enemies, cypher, **keys)
    assert instinct(state) == elite(state) == answer


def test_a_spike_that_can_wait_comes_after_the_attack_that_its_arc_strengthens():
    units = [soldier("jump_start"), soldier(kind="warjack")]
    done = activation(scene("activate a1", units, soldier(health=10), tokens=["a2"]))
    attack = next(place for place, it in enumerate(done) if it.startswith("attack"))
    assert done.index("spike a1 jump_start") > attack


def test_it_is_slower_to_spike_when_being_charged_protects_it():
    def eagerness(*abilities):
        at, shooters = {"a1": (15, 14), "b1": (15, 22)}, soldier(kind="squad", rat=4)
        state = scene("activate a1", soldier("power_focus", *abilities), shooters, at=at)
        return appeal(state, "spike a1 power_focus")

    assert eagerness("aegis_field") < eagerness()


@pytest.mark.parametrize(
    ("enemy", "flown"), [(["flight"], "pursuit_intercept"), ([], "low_flying")]
)
def test_it_picks_the_manoeuvre_that_suits_its_target(enemy, flown):
    craft = soldier("flight", "pursuit_intercept", "low_flying", kind="vehicle", base=30)
    state = scene("activate a1", craft, soldier(*enemy), at={"a1": (15, 14), "b1": (15, 17)})
    assert instinct(state) == f"use a1 {flown}"


def test_it_does_not_damage_its_own_engine_for_nothing():
    craft = soldier("force_the_engine", kind="vehicle", base=30)
    state = scene("activate a1", craft, at={"a1": (15, 14), "b1": (15, 17)})
    assert appeal(state, "use a1 force_the_engine") == 0


@pytest.mark.parametrize(("enemies", "erupts"), [("squad", True), (None, False)])
def test_it_erupts_among_enemies_and_not_among_friends(enemies, erupts):
    units, at = [soldier("eruption"), soldier()], {} if enemies else {"b1": (28, 29)}
    state = scene("activate a1", units, soldier(kind=enemies or "solo", arm=1), at=at)
    assert (appeal(state, "use a1 eruption") > 1) == erupts


def test_a_blast_goes_at_the_enemy_that_has_no_friend_of_ours_beside_it():
    at = {"a1": (10, 3), "a2": (6, 11.5), "b1": (6, 10), "b2": (14, 10)}
    state = scene("activate a1", [soldier(gun={"blast": True}), soldier()], [soldier()] * 2, at=at)
    assert appeal(state, "attack a1 weapon b2") > appeal(state, SHOT)


@pytest.mark.parametrize("arc", [0, 1])
def test_a_weapon_that_only_drains_is_fired_only_at_a_target_with_arc(arc):
    state = scene("activate a1", soldier(gun={"abilities": ["nullifier"]}), arc={"b1": arc})
    assert (appeal(state, SHOT) > 1, reason(state, SHOT)) == (bool(arc), "effect-odds")


def test_what_a_hit_inflicts_makes_a_weapon_the_better_choice():
    state = scene("activate a1", soldier(blade={"abilities": ["fire"]}), soldier(health=6))
    assert appeal(state, BLOW) > appeal(state, SHOT)


@pytest.mark.parametrize(("turn", "answer"), [(0, "accept"), (5, "done")])
def test_it_pays_to_stun_unless_the_round_is_about_to_end(turn, answer):
    stunner = model(gun={"abilities": ["stun_module"]})
    state = scene(f"activate a1; {SHOT}", stunner, [model()] * 2, turn=turn, first=turn % 2)
    assert instinct(state) == answer
    assert reason(state, answer) == ("stuns" if answer == "accept" else "keeps-arc")


@pytest.mark.parametrize(("guard", "answer"), [({"arm": 20}, "accept"), ({"arm": 1}, "done")])
def test_a_guardian_takes_a_hit_only_if_it_would_suffer_less(guard, answer):
    units = [model(arm=8, health=3), model("solo", "guardian", health=3, **guard)]
    state = scene(f"activate b1; {THEIR_SHOT}", units, model(gun=GUN))
    assert instinct(state) == answer


def test_it_spikes_to_absorb_damage_only_if_that_saves_something():
    def eagerness(armour):
        target = model("solo", "force_barrier", arm=armour, health=1)
        for seed in range(20):
            state = scene(f"activate b1; {THEIR_SHOT}", target, model(), seed=seed)
            if state.to_act == 0:
                yield machine_of(state).task().detail, instinct(state)

    seen = {(detail > 1, answer) for armour in (1, 12) for detail, answer in eagerness(armour)}
    assert seen == {(True, "done"), (False, "accept")}


@pytest.mark.parametrize(
    ("cypher", "why"),
    [
        ("plexus_densifier", "safer"),
        ("reiteration_complex", "stronger"),
        ("aggression_theorem", "attacks"),
    ],
)
def test_a_cypher_is_played_where_there_is_a_fight_and_never_where_there_is_none(cypher, why):
    squads = {"a": soldier(kind="squad"), "b": soldier(kind="squad", rat=5), "cypher": cypher}
    near = scene(**squads)
    assert (instinct(near), reason(near, f"cypher {cypher} a1")) == (f"cypher {cypher} a1", why)
    far = scene(**squads, at={"a1": (5, 2), "b1": (28, 29)})
    assert (appeal(far, f"cypher {cypher} a1"), reason(far, f"cypher {cypher} a1")) == (0, None)


def test_a_boon_for_this_turn_is_not_played_once_the_activations_are_over():
    state = scene(a=soldier(kind="squad"), cypher="reiteration_complex", phase="second_cypher")
    assert appeal(state, "cypher reiteration_complex a1") == 0


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_no_level_ever_plays_a_cypher_that_changes_nothing(level):
    state = scene(a=soldier(kind="warjack"), cypher="impulse_inducer", at=AWAY)
    chosen = {make_cpu(level, seed).choose(state.observe(0)) for seed in range(12)}
    assert chosen == {"done"}


def test_it_discards_the_cypher_that_none_of_its_units_could_use():
    hand = [{"hand": ["siege_plating", "volley_drill"]}, {}]
    state = scene(a=soldier(kind="squad"), phase="discard", sides=hand)
    assert appeal(state, "discard siege_plating") > max(1, appeal(state, "discard volley_drill"))


def test_a_rule_of_the_players_own_is_judged_by_what_it_does():
    def uses(boosts):
        own = soldier() | {"rules": {"~trick": {"when": "spike", "boosts": boosts}}}
        return "spike a1 ~trick" in activation(scene("activate a1", own))

    assert (uses({"rat": 4, "mat": 4, "pow": 3}), uses({"rat": -1, "mat": -1})) == (True, False)


def test_weighing_its_choices_leaves_the_position_as_it_was():
    state = scene(a=soldier("aegis_field", kind="squad"), cypher="plexus_densifier")
    before = state.position()
    machine_of(state).impulse(Moves())
    assert state.legal_actions()
    assert state.position() == before
