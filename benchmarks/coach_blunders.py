"""Plant a game-losing blunder in games between veterans, and see whether the review finds it.

A blunder is known by play and not by the review's own estimate: the seat that won the game is
made to take another action, after which it loses soon, on nearly every deal, even in an elite's
hands. Were it still to be saved, the review would be right to blame a later decision.
"""

import random
import time
from functools import partial
from typing import Annotated

import typer

from benchmarks.harness import GameId, Workers, play_all, spread
from gunbai.bots.levels import make_cpu
from gunbai.engine import seeding
from gunbai.engine.state import State
from gunbai.play.coach import jobs, review
from gunbai.play.match import Match

_SOON = 16
_DEALS, _LOSSES = 8, 7
_ACTIONS_TRIED = 6
_DECISIONS_TRIED = 25
_MISTAKES_SHOWN = 3


def finish(match: Match, seed: int) -> Match:
    cpu = make_cpu("veteran", seed)
    while (seat := match.state.to_act) is not None:
        match.act(seat, cpu.choose(match.state.observe(seat)))
    return match


def soon_loses(state: State, action: str, deal: int, level: str = "veteran") -> bool:
    """The seat is played on at that level, against a veteran."""
    seat = state.to_act
    assert seat is not None
    state = state.observe(seat).sample(deal)
    own, rival = make_cpu(level, deal), make_cpu("veteran", deal)
    state.apply(action)
    for _ in range(_SOON):
        if (mover := state.to_act) is not None:
            state.apply((own if mover == seat else rival).choose(state.observe(mover)))
    return state.outcome is not None and state.outcome.score(seat) == 0


def is_blunder(state: State, action: str, sound: str) -> bool:
    """It loses on nearly every deal, where the action that was really taken seldom does."""

    def losses(tried: str, level: str) -> int:
        return sum(soon_loses(state, tried, deal, level) for deal in range(_DEALS))

    return (
        soon_loses(state, action, 0)
        and losses(sound, "veteran") <= _DEALS - _LOSSES
        and losses(action, "elite") >= _LOSSES
    )


def plant(won: Match, rng: random.Random) -> tuple[Match, int, int] | None:
    """A copy of the match with a blunder in it, and that blunder's seat and step."""
    winners = won.state.outcome.winners if won.state.outcome else ()
    steps = [n for n, step in enumerate(won.record.steps) if step.seat in winners]
    for number in steps[: -_DECISIONS_TRIED - 1 : -1]:
        match, seat = Match(won.record.cut_at(number)), winners[0]
        actions = match.state.legal_actions()
        for action in rng.sample(actions, min(_ACTIONS_TRIED, len(actions))):
            if is_blunder(match.state, action, won.record.steps[number].action):
                match.act(seat, action)
                outcome = finish(match, number).state.outcome
                return (match, seat, number) if outcome and not outcome.score(seat) else None
    return None


def reviewed(match: Match, seat: int) -> tuple[list[int], float]:
    """The steps that the page would list, and the CPU seconds that the review took."""
    started = time.process_time()
    findings = [one for job in review.jobs_for(match, seat) for one in jobs.work(job)]
    costliest = sorted(findings, key=lambda one: -one.get("cost", 0))[:_MISTAKES_SHOWN]
    return [one["step"] for one in costliest if one.get("cost")], time.process_time() - started


def trial(game: str, seed: int, is_timing: bool, number: int) -> tuple[bool, float]:
    seeds = seeding.seeded(seed, f"blunder {number}")
    planted = None
    while planted is None:
        won = finish(Match.begin(game, {}, ["person", "person"], seed=seeds.word()), seeds.word())
        if is_timing:
            return False, reviewed(won, 0)[1]
        planted = plant(won, random.Random(seeds.word()))
    match, seat, step = planted
    listed, seconds = reviewed(match, seat)
    return step in listed, seconds


def main(
    game: GameId,
    games: int = 10,
    seed: int = 0,
    workers: Workers = None,
    timing: Annotated[bool, typer.Option(help="Only time reviews of whole games.")] = False,
) -> None:
    found, seconds = zip(*play_all(partial(trial, game, seed, timing), games, workers), strict=True)
    if not timing:
        print(f"found {sum(found)} of {games}")
    print("a review:", spread(seconds))
