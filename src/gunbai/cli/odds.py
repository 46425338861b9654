"""`gunbai odds`: exact chances, with a subcommand for each game that has a question "odds".

The question's fields are the options, and a text among a field's marks is its help.
"""

import dataclasses
import inspect
import json
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from gunbai.cli import console
from gunbai.engine import marks
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.engine.percentages import percent
from gunbai.wargames import GAME_IDS, find_game


class _ByGame(TyperGroup):
    """Makes a subcommand only when it is wanted, so that other commands load no game."""

    def list_commands(self, ctx: object) -> list[str]:
        return [game for game in GAME_IDS if "odds" in find_game(game).questions]

    def get_command(self, ctx: object, cmd_name: str) -> Any:
        is_known = cmd_name in GAME_IDS and "odds" in find_game(cmd_name).questions
        return _command(cmd_name) if is_known else None


app = typer.Typer(cls=_ByGame, help="Work out exact odds.", no_args_is_help=True)


def _command(game: str) -> Any:
    def report(as_json: bool, **query: Json) -> None:
        _report(game, query, as_json)

    question = marks.signature(find_game(game).questions["odds"])[0]
    as_json = _option("as_json", bool, False, "--json", help="Print the result as JSON.")
    options = [*map(_option_for, marks.of(question)), as_json]
    vars(report)["__signature__"] = inspect.Signature(options)
    report.__annotations__ = {option.name: option.annotation for option in options}
    alone = typer.Typer(add_completion=False)
    alone.command(game, help=question.__doc__)(report)
    return typer.main.get_command(alone)


def _option_for(field: marks.Marked) -> inspect.Parameter:
    default = inspect.Parameter.empty if field.default is dataclasses.MISSING else field.default
    kind = field.kind | None if field.is_nullable else field.kind
    return _option(field.name, kind, default, help=field.mark(str))


def _option(name: str, kind: Any, default: object, *flags: str, **more: Any) -> inspect.Parameter:
    hint = Annotated[kind, typer.Option(*flags, **more)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint)


def _report(game: str, query: JsonObject, as_json: bool) -> None:
    try:
        odds = find_game(game).answer("odds", query)
    except InvalidData as fault:
        raise InvalidData(fault.message, game, f"--{fault.place.replace('_', '-')}") from None
    if as_json:
        print(json.dumps(odds))
        return
    exact = [name for name in odds if f"{name}_exact" in odds and name != "kill"]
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
