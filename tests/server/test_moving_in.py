"""`gunbai move-in`: a data folder arrives whole, once, or not at all."""

import shutil
import sqlite3
from contextlib import closing
from queue import Queue

import pytest
from typer.testing import CliRunner

from gunbai.cli.main import app
from gunbai.play.database.file import FILE_NAME, DatabaseFile
from gunbai.play.rooms import membership, people
from gunbai.play.service import Service
from gunbai.server import storage
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.moving import Moved, move_in
from tests.play.clubs import Club, Guest
from tests.play.driving import act, begin, refusal
from tools.fingerprint import ROOT

PLACES = ("rooms", "profiles/host", "profiles/twin")


@pytest.fixture
def folder(tmp_path):
    """As the last release left it. Each file has the same ids, which must not collide."""
    script = (ROOT / "tests/fixtures/database-4.sql").read_text(encoding="utf-8")
    for place in PLACES:
        (tmp_path / "old" / place).mkdir(parents=True)
        with closing(sqlite3.connect(tmp_path / "old" / place / FILE_NAME)) as connection:
            connection.executescript(script)
    return tmp_path / "old"


@pytest.fixture
def target(postgresql):
    with closing(storage.at(postgresql.emptied())) as opened:
        yield opened


def rows_of(database):
    with closing(database), database.transaction() as connection:
        query = "SELECT {} FROM {} ORDER BY rowid"
        return {
            table.name: connection.execute(
                query.format(", ".join(table.columns), table.name)
            ).fetchall()
            for table in tables.wanted()
        }


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("gunbai*")}


def test_a_folder_of_version_4_moves_in_whole_and_is_left_as_it_was(folder, target, postgresql):
    before = files_of(folder)
    said = CliRunner().invoke(app, ["move-in", str(folder), "--database", postgresql.url]).output
    assert "rooms 1, profiles 2" in said
    assert postgresql.password not in said
    assert files_of(folder) == before
    moved = (target.rooms(), target.profile("host"), target.profile("twin"))
    for place, database in zip(PLACES, moved, strict=True):
        assert rows_of(database) == rows_of(DatabaseFile(folder / place))

    assert Service(target.profile("host")).call("list_results", {})[0]["lost"] == 1
    club, woken = Club(target.rooms), []
    club.hall.wake_cpu = woken.append
    club.hall.tick()
    (line,) = membership.rooms_of(club.hall, "host")
    assert set(woken) == {line["id"]}
    assert Guest(club, line["key"], "host").room["clock"]["left"] == [600, 600]


def test_what_a_crash_left_in_the_log_moves_too_with_its_clock(tmp_path, target):
    old = Club(tmp_path / "live/rooms")
    host, _ = old.sit_two(pace={"seconds": 60})
    old.time += 20
    old.hall.tick()
    shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    old.hall.close()
    # A server has already run on the new database, for much longer, but has no room.
    tried = Club(target.rooms)
    tried.time += 1000
    tried.hall.close()
    assert move_in(tmp_path / "crashed", target) == Moved(rooms=1)
    assert Guest(Club(target.rooms), host.room["key"], "host").room["clock"]["left"] == [40, 60]


def test_moving_again_keeps_what_has_been_played_since(folder, target):
    move_in(folder, target)
    service = Service(target.profile("host"))
    act(service, begin(service))
    played = rows_of(target.profile("host"))
    assert move_in(folder, target) == Moved(known=3)
    with closing(Service(folder / "profiles/host")) as old:
        begin(old)
    assert "already holds other data" in refusal(move_in, folder, target)
    assert rows_of(target.profile("host")) == played


def test_the_players_of_a_database_that_has_no_room_are_not_replaced(folder, target):
    tried = Club(target.rooms)
    tried.do(people.set_nickname, "early", "Ann")
    assert "already holds other data" in refusal(move_in, folder, target)
    assert tried.do(people.nickname, "early") == "Ann"


@pytest.mark.parametrize("spoil", ["UPDATE matches SET revision = 'x'", "PRAGMA user_version = 99"])
def test_one_bad_file_is_named_and_nothing_is_moved(folder, target, spoil):
    path = folder / "profiles/twin" / FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(spoil)
    assert str(path) in refusal(move_in, folder, target)
    assert target.count_profiles() == 0


def test_nothing_moves_while_either_end_is_being_served_or_from_the_wrong_folder(folder, target):
    assert "holds no rooms" in refusal(move_in, folder / "rooms", target)
    with closing(storage.Folder(folder)) as served:
        served.claim()
        assert "Another Gunbai" in refusal(move_in, folder, target)
    heard = Queue()
    with target.hearing(heard.put):
        heard.get(timeout=60)
        assert "Stop every process" in refusal(move_in, folder, target)
