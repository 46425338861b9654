"""Options, fields, ATs, stored formats and the odds."""

import base64
import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

import gunbai
from gunbai.cli.main import app
from gunbai.engine import schema, wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import say
from gunbai.engine.state import machine_of, moves_of
from gunbai.geometry.core.piece import is_convex
from gunbai.wargames.kijo.content import battlefields
from gunbai.wargames.kijo.game import GAME
from gunbai.wargames.kijo.table.refusals import RULE_OF
from tests.rules_pages import rule_ids
from tests.wargames.kijo.scenes import Scene, at, piece
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
CATALOGUE = schema.write(GAME.catalogue())


def imported(kind, data):
    return GAME.answer(f"import_{kind}", {"data": base64.b64encode(data).decode()})


def side(number, *ats, **more):
    return {"side": number, "ats": list(ats or ["trooper"]), **more}


@pytest.mark.rule("reactions")
def test_an_unmodified_attack_hits_and_draws_no_reaction_7_times_in_18():
    printed = CliRunner().invoke(app, ["odds", "kijo", "--json"]).stdout
    assert (json.loads(printed)["hit_exact"], json.loads(printed)["lands_exact"]) == ("2/3", "7/18")
    assert "38.89% (7/18)" in CliRunner().invoke(app, ["odds", "kijo"]).stdout


def test_the_odds_follow_the_modifiers():
    query = {"penalty": 9, "reaction_penalty": 1, "power": 2, "armour": 1, "hp": 6}
    odds = GAME.answer("odds", query)
    assert (odds["lands_exact"], odds["kill_exact"]) == ("1/6", "1/18")
    assert sum(odds["damage"]) == pytest.approx(1)
    assert Fraction(GAME.answer("odds", {"evades": False})["lands_exact"]) == Fraction(2, 3)


def test_the_odds_on_the_table_are_those_of_play():
    ats = {"a1": at(20, 5, "machine_gun", dashed=True), "b1": at(20, 25, hp=5, attacked=1)}
    state = Scene("aim", standing=["ask", "evade"], **ats).state
    [odds] = GAME.choices(machine_of(state), moves_of(state))[0].hints["odds"]
    kills = 0
    for seed in range(1500):
        trial = state.observe(0).sample(seed)
        trial.apply("fire a1 machine_gun b1")
        kills += trial.outcome is not None
    assert odds["kill"] == pytest.approx(15 / 72)
    assert kills / 1500 == pytest.approx(odds["kill"], abs=0.03)


def test_the_content_covers_every_kind_of_item_and_has_its_names():
    items = CATALOGUE["items"]
    weapons = {name: weapon for item in items.values() for name, weapon in item["weapons"].items()}
    assert {w["fire"] for w in weapons.values()} == {"none", "direct", "spread", "blast", "smoke"}
    assert any(item["hp"] for item in items.values())
    assert any(len(item["weapons"]) > 1 for item in items.values())
    named = [*weapons, *items, *CATALOGUE["profiles"], *CATALOGUE["designs"], *CATALOGUE["fields"]]
    for message in [f"name-{name}" for name in named] + [f"refusal-{fault}" for fault in RULE_OF]:
        assert all(wording.render(say(message), language, "kijo") for language in ("en", "ja"))
    assert set(RULE_OF.values()) <= rule_ids("kijo")


@pytest.mark.rule("field")
@pytest.mark.parametrize("desk", CATALOGUE["fields"])
def test_each_ready_made_desk_is_the_same_from_both_ends_and_takes_four_sides(desk):
    field = CATALOGUE["fields"][desk]
    pieces = {
        (*p["at"], *p["size"], p["height"], p["cost"], p["turn"] % 180) for p in field["pieces"]
    }
    turned = {(field["width"] - x, field["depth"] - y, *rest) for x, y, *rest in pieces}
    assert {each[:-1] for each in turned} == {each[:-1] for each in pieces}
    assert gunbai.new_game("kijo", field=desk, sides=4, ats=5).legal_actions()


def test_the_smallest_and_thinnest_pieces_stay_convex_at_every_turn():
    for kind in ("box", "mug"):
        for size in ((20, 20), (21, 33), (20, 2400), (2400, 21)):
            for turn in range(0, 360, 15):
                assert is_convex(
                    battlefields.corners(battlefields.Thing(kind, (0, 0), size, turn, 10))
                )


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"players": 11}, "players"),
        ({"sides": 3, "players": 2}, "players"),
        ({"players": 4, "ats": 6}, "players"),
        ({"players": [side(0), side(2)]}, "players"),
        ({"players": [side(0), side(1)], "ats": 2}, "ats"),
        ({"players": [side(0, leader=True), side(0, leader=True), side(1)]}, "players"),
        ({"players": [side(0, "troper"), side(1)]}, "players[0].ats[0]"),
        (
            {"players": [side(0), side(1, {"profile": "ox", "items": ["booster"] * 2})]},
            "players[1].ats[0].items[1]",
        ),
        ({"defender": 2}, "defender"),
        ({"turns": {1}}, "turns"),
        ({"field": {"version": 2, "lava": True}}, "field.version"),
        ({"field": {"pieces": [piece("box", 120, 5, 5, 5, 5)]}}, "field.pieces[0].at"),
        ({"field": {"pieces": [piece("cloth", 50, 5, 5, 5, 5)]}}, "field.pieces[0].height"),
        (
            {"field": {"pieces": [piece("box", 50, 1 + 3 * n, 100, 2, 1 + n) for n in range(5)]}},
            "field",
        ),
    ],
)
def test_faulty_options_are_refused_with_their_place(options, place):
    with pytest.raises(InvalidData) as fault:
        gunbai.new_game("kijo", **options)
    assert fault.value.place == place
    assert fault.value.text("en") != fault.value.text("ja")


def test_settled_options_settle_to_themselves():
    settled = GAME.settle_options({"players": 7, "sides": 3, "defender": 2})
    assert GAME.settle_options(settled) == settled


@pytest.mark.parametrize("kind", ["field", "at"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_version_1_files_read_in_any_encoding(kind, encoding):
    text = (FIXTURES / f"kijo-{kind}-1.json").read_text(encoding="utf-8")
    assert imported(kind, text.encode(encoding)) == json.loads(text)
    assert GAME.check_file("any.json", text.encode(encoding)).notes[0].id == f"checked-{kind}"


def test_full_width_digits_read_and_other_files_are_refused():
    assert imported("field", '{"width": ９００，"pieces": []}'.encode())["width"] == 900
    for data, cause in ((b'{"profile": "ox"}', "wrong-file"), (b"[" * 9999, "broken-json")):
        with pytest.raises(InvalidData) as fault:
            imported("field", data)
        assert fault.value.message.id == f"invalid-{cause}"


def test_a_version_1_position_plays_on():
    position = json.loads((FIXTURES / "kijo-position-1.json").read_text(encoding="utf-8"))
    state = gunbai.from_position(position)
    assert state.position() == position
    assert "dodge" in state.legal_actions()
