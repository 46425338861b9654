"""Plays the start of every game, so that the build can see which modules a visit needs."""

import json
from importlib import import_module
from typing import Any

from gunbai.play import in_browser
from gunbai.wargames import GAME_IDS

# The site reads from archives and may have a fault to report, which a rehearsal does not.
_ALSO_NEEDED = (
    "encodings.utf_8_sig",
    "gunbai.lab.balance.brief",
    "importlib.readers",
    "traceback",
)


def play() -> None:
    for name in _ALSO_NEEDED:
        import_module(name)
    for game in GAME_IDS:
        match = {"id": _call("new_match", game=game, options={}, players=["novice"] * 2)["id"]}
        job = _call("cpu_job", **match)
        action = json.loads(in_browser.think(json.dumps(job)))["result"]
        _call("cpu_done", params=match, job=job, action=action)
    _call("list_matches")


def _call(method: str, **params: object) -> Any:
    return json.loads(in_browser.call("/rehearsal", method, json.dumps(params)))["result"]
