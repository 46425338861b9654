"""PostgreSQL as a place for profiles: its tables, its upgrades, its limits and its address."""

import hashlib
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from fastapi.testclient import TestClient

from gunbai.engine.message import say
from gunbai.play import careers, database, match_store
from gunbai.play.database import Busy, Unreachable
from gunbai.play.database.migrations import MIGRATIONS
from gunbai.play.service import Service
from gunbai.server import storage
from gunbai.server.app import make_app
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.address import Address
from gunbai.server.rates import TooFast
from tests.play.driving import act, ask, begin, refusal
from tests.server.test_hosting import post
from tests.server.test_shared_rooms import at_once

# The last version that came before PostgreSQL, and so could rewrite rows.
LAST_OF_SQLITE_ALONE = 7


@pytest.fixture
def two(postgresql):
    url = postgresql.emptied()
    with closing(storage.at(url)) as one, closing(storage.at(url)) as other:
        yield one, other


def test_every_later_migration_only_adds_what_postgresql_can_be_given_too():
    adds = r"CREATE TABLE|CREATE (UNIQUE )?INDEX|ALTER TABLE \w+ ADD COLUMN"
    for statement in (it for entry in MIGRATIONS[LAST_OF_SQLITE_ALONE:] for it in entry):
        assert re.match(adds, statement)
        assert not re.search(r"\b(CHECK|WHERE|FOREIGN KEY|AUTOINCREMENT|COLLATE)\b", statement)


def test_no_profile_sees_or_touches_the_rows_of_another(two):
    mine, yours = (Service(two[0].profile(name)) for name in ("mine", "yours"))
    screen = begin(mine)
    assert yours.call("list_matches", {}) == []
    assert "no such" in refusal(ask, yours, "open_match", screen)
    ask(yours, "delete_match", screen)
    assert ask(mine, "open_match", screen) == screen


def test_a_game_goes_on_at_either_process_with_only_its_new_steps_read(two, monkeypatch):
    services = [Service(place.profile("mine")) for place in two]
    screen = begin(services[0], ["person", "person"], practice=True)
    ask(services[1], "open_match", screen)
    with monkeypatch.context() as patch:
        patch.delattr(match_store, "read")
        for service in services * 2:
            screen = act(service, ask(service, "open_match", screen, seat=screen["to_act"]))
    ask(services[0], "undo", screen)
    screen = ask(services[0], "open_match", screen, seat=1)
    ask(
        services[0],
        "act",
        screen,
        revision=screen["revision"],
        action=screen["choices"][0]["action"],
    )
    assert ask(services[1], "open_match", screen) == ask(services[0], "open_match", screen)


def test_a_step_that_was_rolled_back_is_not_taken_for_another_processs(two, monkeypatch):
    def fail(connection):
        raise Busy(say("error-not-now"))

    one, other = (Service(place.profile("mine")) for place in two)
    screen = begin(one)
    with monkeypatch.context() as patch:
        patch.setattr(careers, "settle", fail)
        refusal(act, one, screen, "recruit")
    played = act(other, screen)
    assert ask(one, "open_match", screen) == played


def test_a_profile_that_another_process_holds_is_waited_for_without_holding_up_the_rest(two):
    with TestClient(make_app(two[0])) as client, ThreadPoolExecutor() as threads:
        name = hashlib.sha256(b"0" * 32).hexdigest()[:32]
        with two[1].profile(name).transaction():
            waiting = threads.submit(post, client, "list_matches", {})
            assert post(client, "list_matches", {}, browser=1) == {"result": []}
            assert not waiting.done()
        assert waiting.result() == {"result": []}


def test_a_full_profile_says_so_and_has_room_again_after_a_deletion(two, monkeypatch):
    monkeypatch.setattr(storage, "LARGEST_PROFILE_BYTES", 30_000)
    service, begun = Service(two[0].profile("mine")), []
    assert "Delete some" in refusal(lambda: [begun.append(begin(service)) for _ in range(99)])
    assert len(service.call("list_matches", {})) == len(begun) > 1
    for screen in begun[:2]:
        ask(service, "delete_match", screen)
    assert begin(service)


def test_a_rate_is_spent_by_all_the_processes_together(two):
    one, other = (place.rate("guesses", per_second=0.001, burst=3) for place in two)
    one.spend("someone", 2)
    with pytest.raises(TooFast):
        other.spend("someone", 2)
    other.spend("someone")
    with pytest.raises(TooFast):
        one.spend("someone")
    one.spend("someone else", 3)


def test_any_text_stays_text(two):
    name = "'; DROP TABLE shelf; -- ? $1 %s 軍配 \0"
    with two[0].profile("o'clock").transaction() as connection:
        database.put(connection, "lessons_done", {"game": name, "lesson": "ON CONFLICT ("})
        query = "SELECT lesson, '?' FROM lessons_done WHERE game = ?"
        assert connection.execute(query, (name,)).fetchall() == [("ON CONFLICT (", "?")]


def test_a_failed_statement_that_was_swallowed_is_never_reported_as_stored(two):
    def store():
        with two[0].profile("mine").transaction() as connection, suppress(Exception):
            connection.execute("no such statement")

    assert "Nothing was changed" in refusal(store)


def test_newer_processes_upgrade_the_tables_once_and_the_older_stand_down(
    two, postgresql, monkeypatch
):
    older = Service(two[0].profile("mine"))
    screen = begin(older)
    added = (
        "ALTER TABLE matches ADD COLUMN stars INTEGER NOT NULL DEFAULT 3",
        "CREATE TABLE notes (match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE)",
    )
    with monkeypatch.context() as newer:
        newer.setattr(tables, "MIGRATIONS", (*MIGRATIONS, added))
        newer.setattr(tables, "VERSION", tables.VERSION + 1)
        newer.setattr(tables, "wanted", tables.wanted.__wrapped__)
        place, _ = at_once(*[lambda: storage.at(postgresql.url)] * 2)
        with closing(place):
            assert ask(Service(place.profile("mine")), "open_match", screen) == screen
            with place.profile("mine").transaction() as connection:
                assert connection.execute("SELECT stars FROM matches").fetchall() == [(3,)]
                connection.execute("INSERT INTO notes (match_id) VALUES (?)", (screen["id"],))
                match_store.delete(connection, screen["id"])
                assert connection.execute("SELECT 1 FROM notes").fetchall() == []
    with pytest.raises(Unreachable):
        begin(older)
    assert "newer Gunbai" in refusal(storage.at, postgresql.url)


def test_a_user_who_only_owns_a_database_can_serve_from_it(postgresql):
    postgresql.run(f"CREATE USER club PASSWORD '{postgresql.password}'")
    postgresql.run("CREATE DATABASE club OWNER club")
    url = postgresql.url.replace("//gunbai", "//club").removesuffix("postgres") + "club"
    with closing(storage.at(url)) as place:
        assert begin(Service(place.profile("mine")))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:sec@ret@127.0.0.1/club",
        "postgresql://me:sec/ret@127.0.0.1/club",
        "postgresql://me:sec%ret@127.0.0.1/club",
        "postgresql://me:secret/club",
        "postgresql://me:secret@[::1/club",
        "mysql://me:secret@127.0.0.1/club",
        "password=secret",
        "",
    ],
)
def test_a_mistyped_url_is_refused_without_being_quoted(url):
    said = refusal(Address, url)
    assert "needs a URL" in said
    assert not re.search("sec|ret", said)


def test_a_wrong_password_is_reported_with_the_place_and_without_itself(postgresql):
    said = refusal(storage.at, postgresql.url.replace(postgresql.password, "secret"))
    assert f"127.0.0.1:{postgresql.port}/postgres" in said
    assert "authentication failed" in said
    assert "secret" not in said


def test_without_the_extra_the_refusal_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "gunbai.server.postgresql.storage", None)
    assert "[postgresql]" in refusal(storage.at, "postgresql:///club")
