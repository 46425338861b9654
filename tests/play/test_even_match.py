"""Even match: its strength against simulated players, and which games move it."""

import json
import math
import random
import statistics
from collections import Counter

import pytest

from gunbai.bots import levels
from gunbai.bots.strengths import level_at
from gunbai.play import cpu, json_text
from gunbai.play.coach.even_match import STRENGTHS, Series, next_strength
from gunbai.wargames import GAME_IDS, find_game
from tests.play.driving import act, ask, begin, refusal, upload

EVEN = ("person", "even")
# Each level's log-odds against a novice. The rating knows neither ladder.
STEEP, FLAT = (0, 3.9, 4.7, 5.8), (0, 0.6, 1.2, 1.8)


class Player:
    """Wins by chance, as Elo's model says that one of their strength would."""

    def __init__(self, strength, ladder, seed):
        self.strength, self.ladder, self.luck = strength, ladder, random.Random(seed)
        self.results = Counter()

    def facing(self):
        met = {strength for strength, _ in self.results}
        even = [Series(at, self.results[at, True], 0, self.results[at, False]) for at in met]
        return next_strength(even, [])

    def log_odds(self, strength):
        rung = min(max(int(strength), 1), 3)
        below, above = self.ladder[rung - 1 : rung + 1]
        return below + (strength - rung) * (above - below)

    def play(self, games):
        """The chance that they had in each."""
        chances = []
        for _ in range(games):
            rival = self.facing()
            chances.append(1 / (1 + math.exp(self.log_odds(rival) - self.log_odds(self.strength))))
            self.results[rival, self.luck.random() < chances[-1]] += 1
        return chances


@pytest.mark.parametrize("ladder", [STEEP, FLAT])
@pytest.mark.parametrize("strength", [1.2, 1.7, 2.4, 3.0, 3.6])
def test_from_the_fifth_game_a_newcomer_wins_about_half(strength, ladder):
    chances = [Player(strength, ladder, seed).play(10)[4:] for seed in range(30)]
    assert 0.4 < statistics.fmean(map(statistics.fmean, chances)) < 0.6


@pytest.mark.parametrize(("before", "after"), [(1.5, 2.5), (3.5, 2.5), (-1, 1.6), (7, 3.4)])
def test_it_follows_a_player_who_changes_after_many_games(before, after):
    chances = []
    for seed in range(6):
        player = Player(before, STEEP, seed)
        player.play(60)
        player.strength = after
        chances += player.play(40)[20:]
    assert 0.37 < statistics.fmean(chances) < 0.63


@pytest.mark.parametrize(("strength", "end"), [(-9, 1.0), (19, 4.0)])
def test_either_end_of_the_scale_is_reached_in_four_games(strength, end):
    player = Player(strength, STEEP, 0)
    player.play(4)
    assert player.facing() == end


def test_a_win_never_weakens_it_and_a_loss_never_strengthens_it():
    luck = random.Random(1)
    for _ in range(100):
        even = [Series(luck.choice(STRENGTHS), *luck.choices(range(3), k=3)) for _ in range(4)]
        fixed = [Series(luck.randint(1, 4), *luck.choices(range(9), k=3))]
        now = next_strength(even, fixed)
        after_win = next_strength([*even, Series(now, won=1)], fixed)
        after_loss = next_strength([*even, Series(now, lost=1)], fixed)
        assert after_loss <= now <= after_win
        assert after_loss < after_win or now in (1, 4)


def test_results_against_the_levels_give_it_a_start_but_do_not_hold_it():
    assert next_strength([], []) == 2
    assert next_strength([], [Series(2, won=9), Series(3, won=5, lost=5)]) > 2.7
    even, old_losses = [], [Series(1, won=20, lost=200)]
    assert next_strength(even, old_losses) == 1
    for _ in range(8):
        even.append(Series(next_strength(even, old_losses), won=1))
    assert next_strength(even, old_losses) > 2.5


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_strengths_run_through_the_levels(game):
    thinking = find_game(game).thinking
    rungs = [level_at(strength, thinking) for strength in STRENGTHS]
    assert rungs[::10] == [thinking.levels[name] for name in levels.THINKING_LEVELS]
    assert [rung.work for rung in rungs] == sorted(rung.work for rung in rungs)


def strength_of(service, game="warchest"):
    return service.call("even_strength", {"game": game})


def test_the_cpu_thinks_with_the_budget_of_the_games_strength(service, monkeypatch):
    ask(service, "resign", begin(service, EVEN))
    screen = act(service, begin(service, EVEN))
    budgets, search = [], levels.search

    def noting(machine, thinking, work, *rest):
        budgets.append(work)
        return search(machine, thinking, 1, *rest)

    monkeypatch.setattr(levels, "search", noting)
    job = service.cpu_job({"id": screen["id"]})
    while not budgets:
        action = cpu.think(job)
    thinking = find_game("warchest").thinking
    assert thinking.levels["novice"].work < budgets[0] < thinking.levels["veteran"].work
    assert budgets[0] == level_at(screen["strength"], thinking).work
    assert service.cpu_done({"id": screen["id"]}, job, action)["revision"] > screen["revision"]


def test_a_game_keeps_its_strength_and_a_rematch_takes_the_new_one(service):
    waiting, lost = begin(service, EVEN), ask(service, "resign", begin(service, EVEN))
    assert strength_of(service) < 2 == strength_of(service, "saihai")
    assert ask(service, "open_match", waiting)["strength"] == lost["strength"] == 2
    assert ask(service, "rematch", lost)["strength"] == strength_of(service)
    listed = [line["strength"] for line in service.call("list_matches", {})]
    assert sorted(listed) == [strength_of(service), 2, 2]


def test_its_games_are_one_column_of_the_results_and_outlast_their_records(service):
    for _ in range(3):
        ask(service, "delete_match", ask(service, "resign", begin(service, EVEN)))
    expected = {"game": "warchest", "opponent": "even", "won": 0, "drawn": 0, "lost": 3}
    assert (service.call("list_results", {}), strength_of(service)) == ([expected], 1)


def test_practice_refereed_unfinished_and_shared_games_do_not_move_it(service):
    ask(service, "resign", begin(service, EVEN, practice=True))
    ask(service, "resign", ask(service, "mark_practice", begin(service, EVEN)))
    act(service, begin(service, EVEN))
    ask(service, "delete_match", act(service, begin(service, EVEN)))
    four = {"armies": "first_alliance"}
    shared = begin(service, (*EVEN, *EVEN), options=four)
    service.call("resign", {"id": shared["id"], "seat": 0})
    assert strength_of(service) == 2


def test_a_game_counts_once_though_its_end_is_taken_back_in_practice(service):
    lost = ask(service, "resign", begin(service, EVEN))
    once = strength_of(service)
    ask(service, "resign", ask(service, "undo", ask(service, "mark_practice", lost)))
    assert strength_of(service) == once < 2


def test_a_game_with_a_fair_take_back_counts(service):
    ask(service, "resign", ask(service, "undo", act(service, begin(service, EVEN))))
    assert strength_of(service) < 2


def test_a_record_carries_the_strength_and_other_records_are_as_they_were(service):
    plain = ask(service, "resign", begin(service))
    assert "strength" not in json.loads(ask(service, "export_record", plain)["text"])
    lost = ask(service, "resign", begin(service, EVEN))
    text, then = ask(service, "export_record", lost)["text"], strength_of(service)
    ask(service, "delete_match", lost)
    assert upload(service, text.encode())["strength"] == lost["strength"] < 2
    assert strength_of(service) == then

    head = {"format": "gunbai-record", "version": 1}
    body = {key: it for key, it in json.loads(text).items() if key not in (*head, "checksum")}
    body["strength"] = 9
    beyond = json.dumps({**head, "checksum": json_text.digest(body), **body}).encode()
    assert refusal(upload, service, beyond).startswith("strength: ")


def test_it_cannot_join_a_game_with_a_friend_elsewhere(service):
    players, options = ["person", "person", "even", "even"], {"players": 4}
    params = {"game": "warchest", "players": players, "here": [0], "options": options}
    assert "results on this device" in refusal(service.call, "new_link_match", params)
