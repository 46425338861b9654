"""What each level can be relied on to see."""

import random

import pytest

import gunbai
from gunbai.bots.levels import make_cpu
from tests.wargames.saihai.boards import battle, board, both_rules, play

FROM_VETERAN = pytest.mark.parametrize("level", ["veteran", "elite", "master"])
FROM_ELITE = pytest.mark.parametrize("level", ["elite", "master"])


def take_turn(state, level, seed=1):
    # These positions are small, so a fraction of the master's budget reaches its later stages.
    cpu, mover = make_cpu(level, seed, 0.1 if level == "master" else 1.0), state.to_act
    while state.to_act == mover:
        state.apply(cpu.choose(state.observe(mover)))
    return state


def can_take_the_king(state):
    """Whether the seat to act can attack a king that has no ward."""
    kings = [
        at
        for at, it in state.position()["pieces"].items()
        if it["piece"] == "king" and "ward" not in it
    ]
    blows = (it for it in state.legal_actions() if it.startswith(("attack", "shoot")))
    return any(blow.split()[-1] in kings for blow in blows)


@FROM_VETERAN
@both_rules
def test_it_takes_a_king_that_it_can_take(level, rules):
    state = battle("Nd4 kd7 hb4", "levy gale", rules, d7={"hp": 1})
    assert take_turn(state, level).outcome.winners == (0,)


def test_no_trap_puts_it_off_taking_the_king():
    enemy = {"traps": [{"card": "pitfall"}] * 2, "discard": ["pitfall"] + ["foresight"] * 3}
    state = battle("Nd4 kd7 hb4", seats=({}, enemy))
    chosen = {make_cpu("veteran", seed).choose(state.observe(0)) for seed in range(40)}
    assert chosen == {"attack d4 d7"}


def is_lost_at_once(state):
    """Whether the seat to act can take the king with one action."""
    blows = (it for it in state.legal_actions() if it.startswith(("attack", "shoot")))
    return any(play(state.clone(), blow).outcome for blow in blows)


def after_turn(state, *actions):
    ahead = play(state.clone(), *actions)
    return play(ahead, "end") if ahead.to_act == state.to_act else ahead


def escapable_threats():
    """Turns of random battles that begin with the king attacked, where one move would save it."""
    for seed in range(1_000):
        chance = random.Random(seed)
        state = gunbai.new_game("saihai", seed=seed, decks=["standard", "intrigue"])
        while state.outcome is None:
            mover, actions = state.to_act, state.legal_actions()
            state.apply(chance.choice(actions))
            if state.to_act != 1 - mover or can_take_the_king(state):
                continue
            if is_lost_at_once(after_turn(state)):
                moves = (it for it in state.legal_actions() if it.startswith("move"))
                if any(not is_lost_at_once(after_turn(state, move)) for move in moves):
                    yield state
                    break


def test_a_veteran_never_leaves_its_king_to_a_capture_that_one_move_would_avoid():
    for seed, state in zip(range(12), escapable_threats(), strict=False):
        assert not is_lost_at_once(take_turn(state, "veteran", seed)), str(state)


@FROM_VETERAN
def test_it_saves_its_king_rather_than_win_a_piece(level):
    assert not can_take_the_king(take_turn(battle("Ke1 ne4 Pa4 ha5"), level))


@FROM_VETERAN
@pytest.mark.parametrize("card", ["decoy", "bind", "levy"])
def test_it_saves_its_king_with_a_card_when_no_move_will(level, card):
    state = battle(
        """
        n n . . . .
        . . . . . .
        . . . . . .
        K . . . . P
        """,
        card,
    )
    assert not can_take_the_king(take_turn(state, level))


@FROM_ELITE
@pytest.mark.parametrize(
    ("layout", "hand"),
    [
        ("Nd1 kd7", "dash"),
        ("Wd5 pd6 kd7", "strike"),
        ("Nd3 Wd4 kd7", "gale"),
        ("Nd3 pd6 kd7", "long_shot"),
        ("Nd1 pd7 ke7", "dash strike"),
    ],
)
def test_it_finds_a_combination_of_cards_and_moves(level, layout, hand):
    assert take_turn(battle(layout, hand), level).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("trait", "layout"),
    [("swift", "Wd4 hd7"), ("valiant", "Wd4 hd5 nd6"), ("venomous", "Pd4 he4")],
)
def test_a_veteran_spends_a_trait_that_wins_a_piece(trait, layout):
    state = take_turn(battle(layout, d4={"trait": trait}), "veteran")
    assert not any("trait" in it for it in state.position()["pieces"].values())


@FROM_ELITE
def test_it_takes_a_second_stronghold(level):
    assert "We5" in board(take_turn(battle("Pb2 We4 wh8"), level))


@FROM_ELITE
def test_it_breaks_the_enemys_hold_on_the_strongholds_rather_than_win_a_piece(level):
    state = battle("pb2 pe5 ph8 Ne2 hg2", seats=({}, {"streak": 1}))
    assert take_turn(state, level).outcome is None


def test_a_novice_misses_a_combination_that_a_veteran_sees():
    def wins(level):
        state = gunbai.new_game("saihai", seed=1).position()
        state["pieces"] = {**state["pieces"], "e4": {"seat": 0, "piece": "knight"}}
        del state["pieces"]["e8"]
        state["seats"][0]["hand"] = ["march", "levy", "rampart", "bind"]
        state |= {"truce_rounds": 0, "terrain": {}}
        return take_turn(gunbai.from_position(state), level).outcome is not None

    assert (wins("novice"), wins("veteran")) == (False, True)


def test_a_novice_takes_a_free_piece_and_saves_its_king():
    assert "Nd7" in board(take_turn(battle("Nd4 hd7 Pa2 Pb2 Pc2 Wg2"), "novice"))
    assert not can_take_the_king(take_turn(battle("Ke1 ne4 Pa4 ha5"), "novice"))


def test_with_its_king_lost_it_draws_in_the_hope_of_a_rescue():
    ours = {"hand": ["rations"], "deck": ["decoy"] * 4 + ["promotion"] * 8}
    state = battle("Ka1 Pi3 ki9 na3 nc1 wc3", seats=(ours, {}))
    chosen = {make_cpu("elite", seed).choose(state.observe(0)) for seed in range(6)}
    assert chosen == {"play rations"}
