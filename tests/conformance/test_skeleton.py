"""Every game has the same rooms, and the same name for the same job, in Python and on the page."""

import graphlib
import importlib

import grimp
import pytest

from tools.fingerprint import ROOT

# Imports point down this list.
ROOMS = ["game", "career", "mind", "table", "position", "content", "core"]
NEEDED = [
    "game.py",
    "core/machine.py",
    "core/evaluation.py",
    "position/shape.py",
    "position/set_up.py",
    "position/saving.py",
    "position/loading.py",
    "position/refereeing.py",
    "table/notation.py",
    "table/touching.py",
    "table/scenery.py",
    "mind/reasons.py",
    "mind/weights.json",
    "words/lessons.toml",
    "words/rules.en.md",
    "words/rules.ja.md",
]
ON_THE_PAGE = {
    "index.ts",
    "parts.ts",
    "types.ts",
    "Cover.tsx",
    "set-up/Options.tsx",
    "table/Table.tsx",
}
ALSO_ON_THE_PAGE = {"asking.ts", "pictures.ts", "workshop", "career"}


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("gunbai", cache_dir=None)


def test_a_game_is_a_package_with_the_same_rooms_as_the_others(game):
    assert importlib.import_module(f"gunbai.wargames.{game}.game").GAME.id == game
    folder = ROOT / "src/gunbai/wargames" / game
    assert [name for name in NEEDED if not (folder / name).is_file()] == []
    assert {path.stem for path in folder.glob("[!_]*")} <= {*ROOMS, "words"}


def test_its_part_of_the_page_has_the_same_rooms_too(game):
    folder = ROOT / "web/src/games" / game
    assert [name for name in ON_THE_PAGE if not (folder / name).is_file()] == []
    allowed = {name.split("/")[0] for name in ON_THE_PAGE} | ALSO_ON_THE_PAGE
    assert {path.name for path in folder.iterdir()} <= allowed


def test_its_imports_point_one_way_and_make_no_circle(game, imports):
    package = f"gunbai.wargames.{game}"
    modules = imports.find_descendants(package)
    uses = {one: imports.find_modules_directly_imported_by(one) & modules for one in modules}

    def depth(module):
        return ROOMS.index(module.removeprefix(f"{package}.").split(".")[0])

    assert [(a, b) for a in sorted(uses) for b in uses[a] if depth(b) < depth(a)] == []
    assert len(list(graphlib.TopologicalSorter(uses).static_order())) == len(modules)
