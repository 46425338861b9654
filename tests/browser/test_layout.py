"""Every screen fits every size, in both languages.

Each `tour_…` function in `layout/tours/` walks through some screens, and calls `check` on each.
Its parameters are fixtures.
"""

import importlib
import inspect
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.browser.layout import checking
from tests.browser.serving import serve
from tools.fingerprint import ROOT

TOURS = {
    f"{file.stem}-{name.removeprefix('tour_')}": tour
    for file in sorted(Path(__file__).with_name("layout").glob("tours/*.py"))
    for name, tour in vars(
        importlib.import_module(f"tests.browser.layout.tours.{file.stem}")
    ).items()
    if name.startswith("tour_")
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(folder):
    """One for all the tours, so none may count on what it holds."""
    with serve(folder) as running:
        yield running


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """A server with rooms, on which each browser has a profile of its own."""
    with serve(tmp_path_factory.mktemp("hosted"), hosted=True) as running:
        yield running


@pytest.fixture
def check():
    return checking.Checker()


@pytest.mark.parametrize("tour", TOURS.values(), ids=TOURS)
def test_screens_fit(tour, check, request):
    tour(*map(request.getfixturevalue, inspect.signature(tour).parameters))
    assert check.addresses
    if check.found:
        pytest.fail(check.report(), pytrace=False)
    for route in getattr(tour, "routes", ()):
        pattern = re.sub(r"/(:\w+|\*)(\??)", r"(/[^/]+)\2", route)
        assert any(re.fullmatch(f".*#{pattern}", it) for it in check.addresses), route


def test_every_route_is_on_a_tour():
    def found(pattern, file):
        return re.findall(pattern, file.read_text(encoding="utf-8"))

    source = ROOT / "web/src"
    routes = set(found(r'path="([^"]+)"', source / "shell/App.tsx"))
    for game in source.glob("games/*/index.ts"):
        routes |= {f"/{game.parent.name}/{page}" for page in found(r"(\w+): lazy\(", game)}
    for home in source.glob("games/*/career/Home.tsx"):
        parts = found(r'\["(\w+)", [A-Z]\w+\]', home)
        routes |= {f"/career/{home.parents[1].name}/{part}" for part in parts}
    assert routes >= {"/", "/kijo/odds", "/career/saihai/puzzles"}
    # It only leads on to a room, as the route for shared files leads on to their page.
    routes.remove("/waiting/:id")
    assert routes == {route for tour in TOURS.values() for route in getattr(tour, "routes", ())}


SOUND = """<!doctype html><html lang="en"><title>Sound</title>
<style>body { margin: 0 } button { min-width: 44px; min-height: 44px }</style>
<main><h1>Sound</h1><p>A sentence with <a href="#">a link</a> in it.</p>
<svg data-board width="50" height="50" viewBox="0 0 25 25"><text y="9" font-size="6">Big</text>
<rect role="button" aria-label="Space" y="15" width="5" height="5"/></svg>
<div style="width:50px;overflow:auto"><button style="margin-left:90px">Aside</button></div>
<div style="height:900px"></div><button>Far down</button>FAULT</main>"""
OVER = "position:relative;top:-20px;height:20px;background:#fff"
FAULTS = [
    ("", None),
    (f'<div style="{OVER}"></div>', "covered"),
    (f'<div style="{OVER};pointer-events:none"></div>', "covered"),
    ('<div style="height:30px;overflow:hidden"><button>Cut</button></div>', "clipped"),
    ('<div style="width:361px;height:1px"></div>', "sideways overflow"),
    ('<p style="font-size:11.5px">Small</p>', "small text"),
    ('<div style="scale:0.5"><p style="font-size:20px">Shrunk</p></div>', "small text"),
    ('<div style="transform:scale(0.5)"><p>Shrunk</p></div>', "small text"),
    ('<svg width="50" viewBox="0 0 100 100"><text y="50">Shrunk</text></svg>', "small text"),
    ('<style>h1::after { content: "!"; font-size: 9px }</style>', "small text"),
    ('<button style="min-height:43px">Low</button>', "small target"),
    ('<p><a href="#">Alone</a></p>', "small target"),
    ("<button></button>", "axe button-name"),
    ('<p>Dark</p><p style="color:#ccc">Pale</p>', "axe color-contrast"),
    ("<script>document.querySelector('main').className = 'match'</script>", "table scrolls"),
]


def test_the_checker_finds_each_kind_of_fault(browser):
    views = [((360, 640), "en")]
    with browser.new_page() as page:
        for markup, kind in FAULTS:
            page.goto("data:text/html," + quote(SOUND.replace("FAULT", markup)))
            audited = views if not kind or kind.startswith("axe") else []
            kinds = {finding["kind"] for finding in checking.inspect(page, views, audited)}
            # What a table would have to scroll to is out of reach.
            assert kinds == {kind, "clipped" if kind == "table scrolls" else None} - {None}, markup
