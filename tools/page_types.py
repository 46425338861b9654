"""Writes the page's TypeScript types from Python's: `python -m tools.page_types`."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from gunbai.engine import marks
from gunbai.engine.career import CareerShapes
from gunbai.engine.game import AnyGame
from gunbai.lab.balance import brief
from gunbai.play import questions, replies, requests
from gunbai.play.coach import jobs
from gunbai.play.methods import METHODS
from gunbai.play.rooms import asking, live, membership
from gunbai.server import club, hosting, sockets
from gunbai.tabletop import looking, planning
from gunbai.wargames import GAME_IDS, find_game
from tools.page import WEB
from tools.wire_types import Wire

_BANNER = "// Written from Python's types by `make types`. Do not edit."


class _Untitled(GenerateJsonSchema):
    """A field with a title would become a named type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        """json2ts knows only the older word for a tuple's items."""
        written = super().tuple_schema(schema)
        written["items"] = written.pop("prefixItems")
        return written


def of_game(game: AnyGame) -> Any:
    """All that a game's part of the page receives and sends, as one typed dict."""
    wire = Wire()
    fields = {
        "view": wire.view(game.shapes.position),
        "scenery": wire.of(marks.signature(game.scenery)[1]),
        "catalogue": wire.of(marks.signature(game.catalogue)[1]),
        "facts": wire.of(game.shapes.facts),
        "hints": wire.of(game.shapes.hints),
        "handles": wire.of(marks.signature(game.handles)[1]),
        "preview": _exchange(wire, "preview", game.preview),
        "questions": _exchanges(wire, "Questions", game.questions),
        "shelves": wire.record(
            "Shelves",
            {kind: wire.of(marks.signature(keep)[1]) for kind, keep in game.shelves.items()},
        ),
        **({"career": _career(wire, game.career.shapes)} if game.career else {}),
        "options": wire.of(game.shapes.options, "given"),
    }
    return wire.record("Shapes", fields)


def of_shell() -> Any:
    """All that the rest of the page receives and sends."""
    wire, asked = Wire(), questions.QUESTIONS

    def own(table: Mapping[str, Callable[..., object]]) -> dict[str, Callable[..., object]]:
        return {name: handler for name, handler in table.items() if name not in asked}

    def call(name: str, request: Any, reply: Any) -> Any:
        return wire.record(name, {"reply": wire.of(reply), "request": wire.of(request, "given")})

    # The page names the work, and the server or the site's workers pass the job along.
    coaching = {
        kind: call(
            f"{kind.title()}Call",
            marks.signature(asked[f"plan_{kind}"])[0],
            marks.signature(work)[1],
        )
        for kind, work in jobs.KINDS.items()
    }
    routes: dict[str, Callable[..., object]] = {
        "think": METHODS["open_match"],
        "new_room": membership.open_room,
        "forget_room": membership.forget,
        **brief.JOBS,
        **club.METHODS,
    }
    methods = {name: _exchange(wire, name, one) for name, one in (own(METHODS) | routes).items()}
    methods["keep_room"] = call("KeepRoomCall", requests.OfKey, hosting.Kept)
    put = {name: _exchange(wire, name, one) for name, one in asked.items() if "plan_" not in name}
    room = {name: _exchange(wire, f"room_{name}", one) for name, one in own(asking.METHODS).items()}
    fields = {
        "methods": wire.record("Methods", methods),
        "questions": wire.record("Questions", put | coaching),
        "room": wire.record("RoomMethods", room),
        "greeting": wire.of(sockets.Greeting, "given"),
        "request": wire.of(sockets.RoomRequest, "given"),
        "news": wire.of(live.News),
        "refusal": wire.of(replies.Refusal),
    }
    return wire.record("Protocol", fields)


def files() -> dict[Path, str]:
    roots = {WEB / f"src/games/{game}/types.ts": of_game(find_game(game)) for game in GAME_IDS}
    roots[WEB / "src/ui/types.ts"] = of_shell()
    roots[WEB / "src/tabletop/types.ts"] = _of_tabletop()
    return {path: _typescript(root) for path, root in roots.items()}


def _career(wire: Wire, shapes: CareerShapes) -> Any:
    told = {part: wire.of(getattr(shapes, part)) for part in ("camp", "ticket", "briefing", "hint")}
    orders = {name: wire.of(query, "given") for name, query in shapes.orders.items()}
    return wire.record("Career", {**told, "orders": wire.record("Orders", orders)})


def _of_tabletop() -> Any:
    wire = Wire()
    told = {"handle": planning.Handle, "hints": planning.Hints, "verdict": planning.Verdict}
    fields = {name: wire.of(shape) for name, shape in told.items()}
    given = {"draft": planning.Draft, "viewpoint": looking.Viewpoint}
    fields |= {name: wire.of(shape, "given") for name, shape in given.items()}
    return wire.record("Planning", {**fields, "sighting": wire.of(looking.Sighting)})


def _exchanges(wire: Wire, name: str, handlers: Mapping[str, Callable[..., object]]) -> Any:
    return wire.record(name, {key: _exchange(wire, key, one) for key, one in handlers.items()})


def _exchange(wire: Wire, name: str, handler: Callable[..., object]) -> Any:
    request, reply = marks.signature(handler)
    fields = {"reply": wire.of(reply), "request": wire.of(request, "given")}
    return wire.record(f"{name.title().replace('_', '')}Call", fields)


def _typescript(root: Any) -> str:
    schema = json.dumps(TypeAdapter(root).json_schema(schema_generator=_Untitled))
    flags = ["--no-additionalProperties", "--style.printWidth=100"]
    command = [shutil.which("npx") or "npx", "--no", "--", "json2ts", *flags]
    done = subprocess.run(
        [*command, "--bannerComment", _BANNER],
        cwd=WEB,
        input=schema,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    # Unlike an interface, an alias can be passed where any JSON object is wanted.
    aliased = re.sub(r"export interface (\w+)", r"export type \1 =", done.stdout)
    return re.sub(r" */\*\*.*?\*/\n", "", aliased, flags=re.DOTALL)


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
