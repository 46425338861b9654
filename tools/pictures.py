"""Takes the READMEs' pictures: each game part-way through, in each language.

Usage: python -m tools.pictures [GAME ...]. It needs `chromium` and `pngquant` on the PATH.
"""

import base64
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser, sync_playwright

import gunbai
from gunbai.engine.wording import LANGUAGES
from gunbai.lab.local_server import LocalServer
from gunbai.play import record_file, screens
from gunbai.play.match import Match
from tools import page as page_build
from tools.fingerprint import ROOT

IMAGES: Final = ROOT / "docs" / "images"
# Long enough for the engine to say what the touched thing can reach.
PREVIEW_MS: Final = 1000


@dataclass(frozen=True)
class Scene:
    """The first seat's first decision after some `actions` at which it can use a `verb`."""

    actions: int
    verb: str
    seed: int = 1
    is_3d: bool = False


SCENES: Final = {
    "warchest": Scene(40, "move"),
    "saihai": Scene(40, "move"),
    "warcaster": Scene(90, "attack"),
    "kijo": Scene(30, "fire", is_3d=True),
    "warcry": Scene(10, "attack"),
}


def play_up_to(game: str, scene: Scene) -> Match:
    match = Match.begin(game, {}, ["person", "novice"], seed=scene.seed)
    bot = gunbai.bot("novice", seed=scene.seed)
    while (seat := match.state.to_act) is not None:
        if seat == 0 and len(match.record.steps) >= scene.actions and busiest(match, scene):
            return match
        match.act(seat, bot.choose(match.state.observe(seat)))
    sys.exit(f"The game of {game} ended before its scene. Choose another in SCENES.")


def busiest(match: Match, scene: Scene) -> str | None:
    """What to touch in order to light up the most actions with the scene's verb."""
    choices = screens.screen(match, 0)["choices"]
    routes = [one["routes"][0] for one in choices if one["action"].startswith(f"{scene.verb} ")]
    firsts: list[str] = [route[0] for route in routes if len(route) > 1]
    return max(firsts, key=firsts.count, default=None)


def take(
    browser: Browser, address: str, target: str | None, is_3d: bool, language: str, file: Path
) -> None:
    with browser.new_context(
        viewport={"width": 1280, "height": 800}, locale=language, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        page.goto(address)
        if is_3d:
            page.locator("[data-control=solid]").click()
            page.locator("[data-view=solid]").wait_for()
        page.locator(f'[data-target="{target}"][data-lit]').first.click()
        page.wait_for_timeout(PREVIEW_MS)
        page.screenshot(path=file)
    subprocess.run(["pngquant", "--force", "--strip", "--nofs", "--output", file, file], check=True)


def main(games: list[str]) -> None:
    if missing := [name for name in ("chromium", "pngquant") if shutil.which(name) is None]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    page_build.build()
    with (
        tempfile.TemporaryDirectory() as data,
        LocalServer(Path(data)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        ) as browser,
    ):
        for game in games:
            scene = SCENES[game]
            match = play_up_to(game, scene)
            record = base64.b64encode(record_file.write(match.record).encode()).decode()
            address = f"{server.address}#/match/{server.call('import_record', base64=record)['id']}"
            for language in LANGUAGES:
                name = f"{game}.png" if language == "en" else f"{game}.{language}.png"
                take(browser, address, busiest(match, scene), scene.is_3d, language, IMAGES / name)


if __name__ == "__main__":
    main(sys.argv[1:] or list(SCENES))
