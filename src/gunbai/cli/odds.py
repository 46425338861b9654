"""`gunbai odds`: the exact chances of an attack, with a subcommand for each game."""

import json
from typing import Annotated

import typer

from gunbai.cli import console
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.engine.percentages import percent
from gunbai.wargames import find_game

app = typer.Typer(help="Work out the exact odds of an attack.", no_args_is_help=True)


@app.command()
def warcaster(
    attack: Annotated[str, typer.Option(help="Action dice plus power dice, such as 3+1.")],
    defence: Annotated[str, typer.Option(help="The same; cover adds two power dice.")],
    power: Annotated[int | None, typer.Option("--pow", help="The weapon's POW.")] = None,
    armour: Annotated[int | None, typer.Option("--arm", help="The target's ARM.")] = None,
    health: Annotated[int, typer.Option(help="The health that the target has left.")] = 1,
    blast: Annotated[bool, typer.Option("--blast", help="Roll damage after a miss too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """The chance to hit and, with --pow and --arm, of each amount of damage and of a kill."""
    query = {
        "attack": attack,
        "defence": defence,
        "pow": power,
        "arm": armour,
        "health": health,
        "blast": blast,
    }
    _report("warcaster", query, as_json)


@app.command()
def kijo(
    penalty: Annotated[int, typer.Option(help="How many -1s the roll to hit has.")] = 0,
    reaction_penalty: Annotated[int, typer.Option(help="And the reaction check.")] = 0,
    evades: Annotated[bool, typer.Option(help="Whether a reaction can stop the hit.")] = True,
    power: Annotated[int, typer.Option(help="What the weapon adds to the damage die.")] = 0,
    armour: Annotated[int, typer.Option(help="The target's armour.")] = 0,
    hp: Annotated[int, typer.Option(help="The HP that the target has left.")] = 12,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """The chance to hit, to draw no reaction as well, of each amount of damage and of a kill."""
    query = {
        "penalty": penalty,
        "reaction_penalty": reaction_penalty,
        "evades": evades,
        "power": power,
        "armour": armour,
        "hp": hp,
    }
    _report("kijo", query, as_json)


def _report(game: str, query: JsonObject, as_json: bool) -> None:
    try:
        odds = find_game(game).answer("odds", query)
    except InvalidData as fault:
        raise InvalidData(fault.message, game, f"--{fault.place.replace('_', '-')}") from None
    if as_json:
        print(json.dumps(odds))
        return
    exact = [name for name in ("hit", "lands") if name in odds]
    rows = [(name, 0, f"{percent(odds[name], 2)} ({odds[f'{name}_exact']})") for name in exact]
    if "kill" in odds:
        rows += [("kill", 0, percent(odds["kill"], 2)), ("mean", 0, f"{odds['mean_damage']:.2f}")]
        rows += [
            ("damage", n, percent(chance, 2))
            for n, chance in enumerate(odds["damage"])
            if chance >= 5e-5
        ]
    for name, points, value in rows:
        console.out.print(f"{console.words(f'odds-{name}', game, points=points)}: {value}")
