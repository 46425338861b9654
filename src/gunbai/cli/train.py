"""`gunbai train`: teach a game's CPU by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import console, running
from gunbai.engine.core.network import BLOCK
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.lab.journal import Machines, storing_in
from gunbai.lab.training.playing import Practice
from gunbai.lab.training.recipe import Recipe
from gunbai.wargames import find_game

_MOST_NEURONS = 256


def train(
    game: running.GameId,
    folder: Annotated[Path, typer.Argument(help="Where the course is kept, and resumes from.")],
    rounds: Annotated[int, typer.Option(min=1, help="In all, with those played already.")] = 10,
    games: Annotated[int, typer.Option(min=2, help="Of self-play in a round.")] = Recipe.games,
    window: Annotated[int, typer.Option(min=1, help="Rounds that a fit takes in.")] = Recipe.window,
    neurons: Annotated[
        int, typer.Option(min=0, max=_MOST_NEURONS, help=f"A multiple of {BLOCK}, for the value.")
    ] = Recipe.neurons,
    prior_neurons: Annotated[
        int, typer.Option(min=0, max=_MOST_NEURONS, help="Likewise, for the prior over moves.")
    ] = Recipe.prior_neurons,
    decay: Annotated[float, typer.Option(min=0, max=1, help="The λ of TD(λ).")] = Recipe.decay,
    epochs: Annotated[int, typer.Option(min=1)] = Recipe.epochs,
    rate: Annotated[float, typer.Option(min=1e-6, max=1, help="Of learning.")] = Recipe.rate,
    shrinkage: Annotated[float, typer.Option(min=0, help="Weight decay.")] = Recipe.shrinkage,
    trial_games: Annotated[
        int, typer.Option(min=0, help="At most. With none, every fit reigns.")
    ] = Recipe.trial_games,
    work: Annotated[int, typer.Option(min=1, help="The budget of a search.")] = Practice.work,
    haste: Annotated[
        float, typer.Option(min=0, max=1, help="The share of self-play's decisions that are hasty.")
    ] = Practice.haste,
    hasty_work: Annotated[
        int, typer.Option(min=0, help="Their budget. With none, they are made on impulse.")
    ] = Practice.hasty_work,
    rerolls: Annotated[
        int, typer.Option(min=0, help="Of each move with dice, to take luck out of the labels.")
    ] = Practice.rerolls,
    seed: running.Seed = 0,
    option: running.Options = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
) -> None:
    """Train a game's evaluator by self-play."""
    for flag, width in (("--neurons", neurons), ("--prior-neurons", prior_neurons)):
        if width % BLOCK:
            raise invalid(flag, "multiple", value=str(width), of=str(BLOCK))
    options = running.game_options(option) if option else None
    practice = Practice(find_game(game).id, seed, work, options, haste, hasty_work, rerolls)
    practice.deal("checking the options", 0)
    if not (find_spec("torch") and find_spec("scipy")):
        raise Refusal(say("error-extra", extra="train"))
    from gunbai.lab.training.course import Course

    console.warn_if_interpreted()
    recipe = Recipe(
        games, window, neurons, prior_neurons, decay, epochs, rate, shrinkage, trial_games
    )
    with storing_in(folder):
        course = Course(folder, practice, recipe, Machines(workers, scheduler))
        for report in course.rounds(rounds):
            losses = ", ".join(f"{n} {a:.4f} → {b:.4f}" for n, (a, b) in report.losses.items())
            if (standing := report.standing) is None:
                console.out.print(console.words("cli-round", round=report.round, losses=losses))
                continue
            score, low, high = (f"{share:.1%}" for share in (standing.score, *standing.interval))
            figures = {"games": standing.games, "score": score, "low": low, "high": high}
            ending = "cli-round-crowned" if report.is_crowned else "cli-round-failed"
            console.out.print(console.words(ending, round=report.round, losses=losses, **figures))
    console.out.print(console.words("cli-trained", path=str(course.weights_file)))
