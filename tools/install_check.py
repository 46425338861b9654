"""Plays on the Gunbai that this Python has installed. It runs by its path, with no checkout."""

import re
import shutil
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

import gunbai
from gunbai.lab.local_server import LocalServer


def main() -> None:
    command = shutil.which("gunbai", path=sysconfig.get_path("scripts")) or "gunbai"
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data,
        LocalServer(Path(data), command=[command]) as server,
    ):
        _require(server.call("about")["compiled"], "the core is not compiled")
        _check_page(server.address)
        print(f"compiled, serves the page, and played {_play_served(server)} actions there")
    for game in gunbai.games():
        state, cpu = gunbai.new_game(game, seed=1), gunbai.bot("novice", seed=1)
        while (seat := state.to_act) is not None:
            state.apply(cpu.choose(state.observe(seat)))
        print(f"{game}: {state.outcome}")


def _check_page(address: str) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assets = re.findall(r'"\./(assets/[^"]+)"', direct.open(address).read().decode())
    _require(any(name.endswith(".js") for name in assets), "the page has no script")
    for name in assets:
        _require(bool(direct.open(address + name).read()), f"{name} is empty")


def _play_served(server: LocalServer) -> int:
    screen = server.call("new_match", game="warchest", players=["person", "veteran"])
    while screen["outcome"] is None:
        if screen["choices"]:
            action = screen["choices"][0]["action"]
            screen = server.call("act", id=screen["id"], seat=0, action=action)
        else:
            screen = server.call("think", id=screen["id"])
    return len(screen["log"]) - 1


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"install check failed: {otherwise}")


if __name__ == "__main__":
    main()
