"""See how Kijō Sensen's games between veterans end, and how long its master thinks."""

import statistics
import time
from collections import Counter, defaultdict

import gunbai
from benchmarks.harness import spread
from gunbai.engine.documents import JsonObject
from gunbai.engine.state import narrate
from gunbai.lab import arena
from gunbai.wargames.kijo.content.battlefields import DESKS
from gunbai.wargames.kijo.content.designs import DESIGNS

_HABITS = ("walk", "dash", "declare-fire", "declare-strike", "dodge", "shield", "counter", "swap")


def play(seed: int, options: JsonObject) -> tuple[gunbai.Outcome, Counter[str]]:
    """One game between veterans, and how often each thing happened in it."""
    state, cpu = gunbai.new_game("kijo", seed=seed, **options), gunbai.bot("veteran", seed)
    counts: Counter[str] = Counter()
    while (seat := state.to_act) is not None:
        counts.update(event.kind for event in narrate(state, cpu.choose(state.observe(seat))))
    assert state.outcome is not None
    return state.outcome, counts


def endings(games: int = 100) -> None:
    for desk in DESKS:
        played = [play(seed, {"field": desk}) for seed in range(games)]
        fought = [float(outcome.reason == "last-standing") for outcome, _ in played]
        counts = sum((counts for _, counts in played), Counter[str]())
        print(desk, "decided by fighting:", arena.standing(fought))
        print("  south:", arena.standing([outcome.score(0) for outcome, _ in played]))
        print("  per game:", {name: counts[name] / games for name in ("round", *_HABITS)})


def designs(games: int = 80) -> None:
    """Each ready-made AT with two troopers, against three troopers."""
    for model in DESIGNS:
        teams = [[model, "trooper", "trooper"], ["trooper"] * 3]
        players = [{"side": side, "ats": ats} for side, ats in enumerate(teams)]
        options = [{"players": players, "field": desk} for desk in DESKS]
        scores = [play(seed, options[seed % len(options)])[0].score(0) for seed in range(games)]
        print(f"{model}: {statistics.fmean(scores):.0%}")


def thinking(ats: int, games: int = 2) -> None:
    """CPU seconds for all of a master's decisions in a turn, its reactions included."""
    turns: defaultdict[tuple[int, int], float] = defaultdict(float)
    for seed in range(games):
        state = gunbai.new_game("kijo", seed=seed, ats=ats)
        bots = [gunbai.bot(level, seed) for level in ("master", "veteran")]
        while (seat := state.to_act) is not None:
            turn, started = state.position()["turn"], time.process_time()
            action = bots[seat].choose(state.observe(seat))
            if seat == 0 and turn > 0:
                turns[seed, turn] += time.process_time() - started
            state.apply(action)
    print(f"master, {ats} ATs:", spread(turns.values()))


def main() -> None:
    endings()
    designs()
    thinking(5)
    thinking(10)
