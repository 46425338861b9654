"""A balance report says why an entry of a pack changed nothing."""

from dataclasses import replace

import pytest

from gunbai.engine import packs
from gunbai.lab.balance import idle
from gunbai.lab.balance.page import Telling
from gunbai.lab.balance.study import Study
from gunbai.lab.balance.tallies import Use
from gunbai.wargames import find_game
from tests.cli.test_commands import gunbai as command

FIRST_GAME = {"armies": "first_game"}
WOUND = {"do": "wound", "amount": 7, "to": "enemy"}
PLAYED = Use(held=2, offered=2, used=2)


def edited(game, entry, **changes):
    section, key = entry.split(".")
    usual = packs.written(find_game(game).packing.sections[section].built_in[key])
    return {section: {key: changes.pop("value") if "value" in changes else usual | changes}}


def causes(game, sections, use=(), games_changed=0, **options):
    study = Study(game, options=options)
    pack = {"version": 1, **sections}
    study = replace(study, pairings=study.pairings_for(None)[:1], pack=pack)
    found = idle.causes(study, dict(use), 1, games_changed)
    for language in ("en", "ja"):
        report = {"game": game, "pack": pack, "idle": found}
        assert len(list(Telling(report, study.content(), language).idle())) == len(found)
    return [row["cause"] for row in found]


@pytest.mark.parametrize(
    ("entry", "changes", "rules", "cause"),
    [
        ("pieces.leaper", {"hp": 9, "attack": 5}, "one_hit", "hp_only"),
        ("cards.snipe", {"hp": WOUND}, "one_hit", "hp_only"),
        ("numbers.poison_wound", {"value": 7}, "one_hit", "hp_only"),
        ("cards.snipe", {"one_hit": WOUND}, "hp", "one_hit_only"),
        ("pieces.leaper", {"name": "Ox Cart", "picture": "牛"}, "hp", "look"),
        ("pieces.leaper", {}, "hp", "same"),
        ("numbers.poison_wound", {"value": 7}, "hp", "no_effect"),
    ],
)
def test_a_change_that_the_rules_do_not_read(entry, changes, rules, cause):
    assert causes("saihai", edited("saihai", entry, **changes), rules=rules) == [cause]


@pytest.mark.parametrize(
    ("game", "sections", "options"),
    [
        ("saihai", {"pieces": {"ox_cart": {"cost": 4, "hp": 7, "attack": 2}}}, {}),
        ("saihai", {"cards": {"forced_night_march": {"both": {"do": "draw"}}}}, {}),
        (
            "kijo",
            edited("kijo", "items.gatling", rounds=9),
            {"players": [{"side": 0, "ats": ["scout"]}, {"side": 1, "ats": ["scout"]}]},
        ),
        ("warchest", {"coins": {"marshal": 7}}, FIRST_GAME),
        ("warcry", {"cards": {"imp": {"name": "Imp", "type": "infantry", "cost": 1}}}, {}),
    ],
)
def test_an_entry_that_no_force_has(game, sections, options):
    assert causes(game, sections, **options) == ["absent"]


def test_a_mission_that_the_options_do_not_choose():
    missions = {"flats": {"objectives": [[0, 0]], "turn": 1}}
    assert causes("warcaster", {"missions": missions}) == ["unchosen"]


@pytest.mark.parametrize(
    ("use", "games_changed", "expected"),
    [
        ({}, 0, ["never_arrived"]),
        ({"cards.march": Use(held=2)}, 0, ["unused"]),
        ({"cards.march": PLAYED}, 0, ["no_effect"]),
        ({"cards.march": PLAYED}, 2, []),
        ({"cards.march": PLAYED}, None, []),
    ],
)
def test_a_card_in_a_deck_that_was_played(use, games_changed, expected):
    assert (
        causes("saihai", edited("saihai", "cards.march", both=WOUND), use, games_changed)
        == expected
    )


def test_a_card_list_is_balanced_as_a_pack_is(tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("name,type,cost,strength\nRiver Imp,infantry,1,1\n", encoding="utf-8")
    flags = ("--games", 2, "--bot", "random", "--workers", 1, "--out", tmp_path / "report")
    printed = " ".join(command("balance", "warcry", "--pack", cards, *flags).stdout.split())
    assert "River Imp: in no force, deck or set that was played" in printed


def test_a_weapon_is_in_a_game_with_the_unit_that_carries_it():
    study = Study("warcaster")
    study = replace(study, pairings=study.pairings_for(None)[:1])
    position, content = str(next(study.openings(1))), study.content()
    unit = next(it for key, it in content["units"].items() if f"'{key}'" in position and it.weapons)
    weapon = f"weapons.{unit.weapons[0]}"
    assert causes("warcaster", edited("warcaster", weapon, pow=1)) == ["never_arrived"]
