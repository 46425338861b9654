"""The engine's small parts."""

import numpy as np
import pytest

import gunbai
from gunbai.engine import seeding
from gunbai.engine.action import Action
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.events import Event
from tests.wargames.warchest.table import table


def test_the_generator_is_sfc32():
    a, b, c, counter = (np.array([n], np.uint32) for n in (0xFFFFFFFF, 0x9E3779B9, 7, 0xFFFFFFF0))
    rng = Rng(int(a[0]), int(b[0]), int(c[0]), int(counter[0]))
    for _ in range(100):
        result = a + b + counter
        a, b, c, counter = b ^ (b >> 9), c + (c << 3), ((c << 21) | (c >> 11)) + result, counter + 1
        assert rng.word() == result[0]


def test_any_whole_number_is_a_seed_and_none_is_unpredictable():
    seeds = [0, 1, -1, 2**200, None, None]
    assert len({seeding.to_text(seeding.seeded(seed)) for seed in seeds}) == len(seeds)
    state = gunbai.new_game("warchest", seed=np.int64(1))
    assert state.observe(np.int64(0)).view() == gunbai.new_game("warchest", 1).observe(0).view()


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_only_a_real_seat_can_observe(seat):
    with pytest.raises(ValueError, match=r"^seat: "):
        gunbai.new_game("warchest").observe(seat)


def test_an_events_secret_reaches_only_its_audience():
    event = Event("draw", {"seat": 0}, {"card": "ace"}, audience=(0,))
    assert [event.told_to(seat).args.get("card") for seat in (0, 1, None)] == ["ace", None, None]


def test_changing_the_list_of_actions_does_not_change_the_game():
    state = gunbai.new_game("warchest", seed=1)
    actions = state.legal_actions()
    state.legal_actions().clear()
    assert state.legal_actions() == actions
    assert {actions[0]: 1}[state.clone().legal_actions()[0]] == 1


def test_the_public_classes_offer_only_what_is_documented():
    def offered(thing):
        return {name for name in dir(thing) if not name.startswith("_")}

    assert offered(gunbai) == set(gunbai.__all__)
    assert offered(gunbai.bot("novice")) == {"choose"}
    assert offered(gunbai.Observation) == {"seat", "view", "legal_actions", "sample"}
    assert offered(gunbai.State) == {
        *("to_act", "outcome", "legal_actions", "apply"),
        *("clone", "position", "observe"),
    }


def test_every_move_keeps_its_own_spelling_however_many_there_are():
    spellings, moves, every = Spellings(), Moves(), range(-1, 2**60, 2**60 // 12_000)
    texts = [None] * len(every)
    for index, move in enumerate(every):
        moves.add(move)
        assert spellings.recall(moves, index, texts) == index
        spellings.keep(move, Action(move))
    assert spellings.recall(moves, 0, texts) == len(every)
    assert texts == list(map(str, every))


@pytest.mark.parametrize("game", gunbai.games())
def test_playing_a_game_leaves_the_next_deal_from_the_same_options_as_it_was(game):
    state = gunbai.new_game(game, seed=1)
    dealt, bot = state.position(), gunbai.bot("random", seed=1)
    for _ in range(60):
        if state.outcome is None:
            state.apply(bot.choose(state.observe(state.to_act)))
    assert gunbai.new_game(game, seed=1).position() == dealt


def test_an_action_of_an_earlier_and_longer_list_is_refused():
    state = table("knight d4", hand="knight archer")
    earlier = state.legal_actions()
    state.apply(earlier[0])
    assert len(state.legal_actions()) < len(earlier)
    with pytest.raises(gunbai.IllegalAction):
        state.apply(earlier[-1])
