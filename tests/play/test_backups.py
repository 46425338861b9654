"""A backup holds all of a profile, and a faulty one is taken in as far as it is sound."""

import base64
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from gunbai.cli.main import app
from gunbai.play.backup import archive
from gunbai.play.database.file import FILE_NAME
from gunbai.play.methods import backups
from gunbai.play.service import Service
from tests.play.driving import ask, begin, refusal, upload
from tests.play.profiles import (
    FIXTURES,
    backup_of,
    carry,
    encoded,
    lived_in,
    members,
    restore,
    zipped,
)
from tests.wargames.saihai.career.campaigning import Player

FIXTURE = FIXTURES / "backup-1.gunbai"
# What a server keeps for itself. Any other table needs a part in play/backup/parts.py.
NOT_A_PLAYERS = {"rooms", "room_keys", "room_members", "uptime", "halls", "presence"}
NOT_A_PLAYERS |= {"people", "chat_lines", "open_tables", "summonses"}
NOT_A_PLAYERS |= {"subscriptions", "server_secrets", "profile_keys"}
# A career's game in hand comes back under a new id, with a step that deals its secrets afresh.
COUNTED_ONLY = {"matches", "long_heads", "steps", "careers"}


def tables(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sorted(file.execute(f"SELECT * FROM {name}"))
            for (name,) in names
            if name not in NOT_A_PLAYERS
        }


def spoil(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        file.execute(statement)


@pytest.fixture
def source(tmp_path):
    with closing(Service(tmp_path / "source")) as running:
        yield lived_in(running)


def test_every_table_of_a_profile_is_carried_over(source, tmp_path):
    with closing(Service(tmp_path / "target")) as target:
        carry(source, target)
        own = [it for it in source.call("list_matches", {}) if it["game"] == "warchest"]
        assert [it for it in target.call("list_matches", {}) if it["game"] == "warchest"] == own
    here, there = tables(tmp_path / "source"), tables(tmp_path / "target")
    for name, rows in here.items():
        assert rows, f"lived_in() puts nothing in {name}, so no backup of it is tested"
        if name in COUNTED_ONLY:
            assert len(there[name]) >= len(rows), name
        else:
            assert there[name] == rows, name


def test_restoring_again_or_carrying_it_back_doubles_nothing(source, service):
    carry(source, service)
    for giver, taker in ((source, source), (source, service), (service, service)):
        assert all(fate.endswith("present") for fate in carry(giver, taker))
    games, results = len(source.call("list_matches", {})), source.call("list_results", {})
    assert not any(fate.endswith(("added", "both")) for fate in carry(service, source))
    assert (len(source.call("list_matches", {})), source.call("list_results", {})) == (
        games,
        results,
    )


def test_a_backup_of_version_1_opens_whole(service):
    outline = service.call("outline_backup", {"base64": encoded(FIXTURE.read_bytes())})
    assert outline["preferences"] == {"gunbai.level": "elite"}
    fates, faults = restore(service, FIXTURE.read_bytes())
    assert (fates, faults) == ({f"{part} added": n for part, n in outline["counts"].items()}, [])
    assert outline["counts"].keys() >= {"games", "shelf", "packs", "careers", "results", "lessons"}
    for line in service.call("list_matches", {}):
        assert service.call("open_match", {"id": line["id"]})["view"]


def test_a_careers_own_backup_is_merged_too(service):
    own = (FIXTURES / "saihai-career-1.gunbai.json").read_bytes()
    fates, _ = restore(service, own.decode().encode("utf-16"))
    assert fates["careers added"] == 1
    assert (
        service.call("open_career", {"game": "saihai"})["coins"]
        == json.loads(own)["career"]["coins"]
    )


def test_a_long_restore_goes_in_stretches(source, service, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_A_STRETCH", 0)
    data = backup_of(source)
    assert service.call("merge_backup", {"base64": encoded(data)})["next"] == 1
    assert sum(restore(service, data)[0].values()) == len(members(data)) - 1


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MOST_THINGS", 4), ("LARGEST_BYTES", 20_000), ("LARGEST_UNPACKED", 60_000)],
)
def test_a_profile_too_large_for_one_file_fills_several(
    service, tmp_path, monkeypatch, limit, value
):
    for _ in range(60):
        begin(service)
    monkeypatch.setattr(archive, "_MARGIN", 1_000)
    monkeypatch.setattr(archive, limit, value)
    files, skip = 0, 0
    with closing(Service(tmp_path / "target")) as target:
        while skip is not None:
            file = service.call("export_backup", {"skip": skip})
            assert restore(target, base64.b64decode(file["base64"]))[1] == []
            files, skip = files + 1, file["next"]
        assert len(target.call("list_matches", {"most": 100})) == 60
    assert files > 1


def test_damage_here_is_left_out_and_a_backup_makes_it_good(source, tmp_path):
    sound = backup_of(source)
    spoil(tmp_path / "source", "UPDATE steps SET step = '{' WHERE step LIKE '%pass with%'")
    assert source.call("export_backup", {})["left_out"] == 1
    assert restore(source, sound)[0]["games both"] == 1
    assert "games both" not in restore(source, sound)[0]


def test_a_damaged_career_is_replaced(source, tmp_path):
    sound, coins = backup_of(source), source.call("open_career", {"game": "saihai"})["coins"]
    spoil(tmp_path / "source", "UPDATE careers SET document = '{'")
    assert restore(source, sound)[0]["careers added"] == 1
    assert source.call("open_career", {"game": "saihai"})["coins"] == coins


def test_a_career_outlasts_its_damaged_game_in_hand(service, tmp_path):
    with closing(Service(tmp_path / "source")) as source:
        player = Player(source, None)
        player.order("recruit", count=1)
        older = backup_of(source)
        player.order("recruit", count=1)
        player.chapter()
        sound, coins = backup_of(source), player.coins
    spoil(tmp_path / "source", "UPDATE matches SET head = '{'")
    with closing(Service(tmp_path / "source")) as source:
        assert carry(source, service) == {"careers added": 1}
        assert Player(service, None).coins == coins
        assert restore(source, older) == ({"careers both": 1}, [])
        assert restore(source, sound) == ({"careers advanced": 1}, [])
        player = Player(source, None)
        assert (player.coins, len(player.camp["in_hand"])) == (coins, 1)


def test_a_faulty_thing_is_named_and_keeps_no_other_out(service):
    parts = members(FIXTURE.read_bytes())
    first, second = [name for name in parts if name.startswith("games/")][:2]
    game = json.loads(parts[second])
    game["record"]["players"] = ["person", "wizard"]
    data = zipped(
        {**parts, first: parts[first][:50], second: json.dumps(game), "cats/1.json": "{}"}
    )
    fates, faults = restore(service, data)
    assert [(it["place"], it["id"]) for it in faults] == [
        (first, "invalid-broken-json"),
        (f"{second}.record.players[1]", "invalid-choice"),
        ("cats/1.json", "invalid-choice"),
    ]
    assert sum(fates.values()) == len(parts) - 3


def head(**changes):
    return json.dumps({"format": "gunbai-backup", "version": 1, "written": "", **changes})


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "empty"),
        (lambda: (FIXTURES / "record-1.gunbai.json").read_bytes(), "not a backup"),
        (lambda: zipped({"sheet.xml": ""}), "not a backup"),
        (lambda: FIXTURE.read_bytes()[:-100], "cut short"),
        (lambda: zipped({"backup.json": head(version=2)}), "newer"),
        (lambda: zipped({"backup.json": head()}, zipfile.ZIP_BZIP2), "damaged"),
        (lambda: zipped({"backup.json": " " * 20_000_001}), "20 MB"),
    ],
)
def test_what_is_no_sound_backup_is_refused_whole(service, make, words):
    assert words in refusal(restore, service, make())
    assert service.call("list_matches", {}) == []


def test_a_backup_that_would_unpack_too_large_is_refused_unopened(service, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_UNPACKED", 2_000_000)
    data = zipped({"backup.json": head(), **{f"games/{n}.json": " " * 10**6 for n in range(3)}})
    assert "limit of 2 MB" in refusal(restore, service, data)


def test_a_backup_that_is_offered_as_something_else_says_where_it_belongs(service):
    as_career = {"game": "saihai", "base64": encoded(FIXTURE.read_bytes())}
    assert "in My games" in refusal(upload, service, FIXTURE.read_bytes())
    assert "in My games" in refusal(service.call, "compare_backup", as_career)


def test_a_live_game_in_a_backup_cannot_be_imported_to_see_its_secrets(service):
    ask(service, "open_match", begin(service))
    (game,) = (data for name, data in members(backup_of(service)).items() if "games/" in name)
    assert "not a record" in refusal(upload, service, game)


def test_the_command_says_what_a_backup_holds_and_what_is_wrong_with_it(tmp_path):
    told = CliRunner().invoke(app, ["check", str(FIXTURE)])
    assert (told.exit_code, "Packs: 1" in told.output) == (0, True)
    (tmp_path / "bad").write_bytes(zipped({"backup.json": head(), "games/1.json": "{}"}))
    told = CliRunner().invoke(app, ["check", str(tmp_path / "bad"), "--json"])
    assert json.loads(told.output)["refused"][0]["place"] == "games/1.json.id"
