"""The file that games are kept in."""

import sqlite3
from contextlib import closing

import pytest

from gunbai.engine.errors import invalid
from gunbai.play import match_store
from gunbai.play.database.file import FILE_NAME, DatabaseFile
from gunbai.play.match import Match
from gunbai.play.rooms import membership, summonses
from gunbai.play.rooms.hall import Hall
from gunbai.play.service import Service
from gunbai.wargames import find_game
from tests.play.clubs import Club, Guest
from tests.play.driving import act, ask, begin, refusal
from tools.fingerprint import ROOT


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def test_a_second_server_on_the_same_folder_sees_each_action_at_once(service, tmp_path):
    screen = act(service, begin(service))
    with closing(Service(tmp_path)) as other:
        assert ask(other, "open_match", screen) == screen


def test_a_version_1_database_opens_whole(tmp_path):
    run_sql(tmp_path, (ROOT / "tests/fixtures/database-1.sql").read_text(encoding="utf-8"))
    with closing(Service(tmp_path)) as service:
        (summary,) = service.call("list_matches", {})
        screen = service.call("open_match", {"id": summary["id"]})
        assert (summary["steps"], screen["players"]) == (4, ["person", "novice"])
        assert act(service, screen)["to_act"] == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / FILE_NAME).write_bytes(b"rubbish" * 99), "not a database"),
        (lambda folder: run_sql(folder, "CREATE TABLE recipes (name)"), "not Gunbai’s database"),
        (lambda folder: run_sql(folder, "PRAGMA user_version = 99"), "newer Gunbai"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_refused_and_left_alone(tmp_path, spoil, cause):
    spoil(tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    assert cause in refusal(Service, tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_an_action_that_cannot_be_stored_is_not_acknowledged(service, monkeypatch):
    screen = begin(service)
    save = match_store.save

    def save_until_the_disk_fills(connection, stored):
        save(connection, stored)
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as failing:
        failing.setattr(match_store, "save", save_until_the_disk_fills)
        assert "disk is full" in refusal(act, service, screen)
    assert ask(service, "open_match", screen) == screen


def test_one_damaged_game_does_not_take_the_others_with_it(service, tmp_path):
    damaged, sound = begin(service), begin(service)
    run_sql(tmp_path, f"UPDATE matches SET head = '{{' WHERE id = '{damaged['id']}'")
    assert "damaged" in refusal(ask, service, "open_match", damaged)
    assert ask(service, "open_match", sound) == sound
    ask(service, "delete_match", damaged)
    assert len(service.call("list_matches", {})) == 1


def test_a_damaged_line_in_the_list_of_games_is_made_again_from_its_record(service, tmp_path):
    begin(service)
    sound = service.call("list_matches", {})
    run_sql(tmp_path, "UPDATE matches SET summary = '[[['")
    assert service.call("list_matches", {}) == sound


def test_a_database_that_has_no_more_room_says_so_and_keeps_all_that_it_had(tmp_path):
    begun = []
    with closing(Service(DatabaseFile(tmp_path, largest_bytes=200_000))) as service:
        assert "disk is full" in refusal(lambda: [begun.append(begin(service)) for _ in range(99)])
        assert [ask(service, "open_match", screen) for screen in begun] == begun != []


def test_the_shelf_keeps_what_a_game_accepts_even_once_it_no_longer_would(service, monkeypatch):
    game, where = find_game("warchest"), {"game": "warchest", "kind": "army"}
    item = {**where, "name": "'; DROP TABLE shelf; --"}
    assert refusal(service.call, "shelve", {**item, "document": {}}).startswith("kind: ")
    monkeypatch.setattr(game, "shelve", lambda kind, document: {"version": 1, **document})
    service.call("shelve", {**item, "document": {"size": 4}})

    def refuse(kind, document):
        raise invalid("size", "missing")

    monkeypatch.setattr(game, "shelve", refuse)
    (kept,) = service.call("list_shelf", where)
    assert (kept["document"], kept["fault"]["place"]) == ({"version": 1, "size": 4}, "size")
    service.call("unshelve", item)
    assert service.call("list_shelf", where) == []


@pytest.mark.parametrize("version", [4, 5])
def test_a_later_database_opens_with_its_link_room_result_and_lesson(tmp_path, version):
    run_sql(tmp_path, (ROOT / f"tests/fixtures/database-{version}.sql").read_text(encoding="utf-8"))
    with closing(Service(tmp_path)) as service:
        screens = [
            ask(service, "open_match", {**m, "viewer": 0}) for m in service.call("list_matches", {})
        ]
        (by_link,) = (screen for screen in screens if screen["remote"] == "link")
        assert ask(service, "make_link", by_link)["seat"] == 1
        assert service.call("list_results", {})[0]["lost"] == 1
        assert service.call("list_lessons", {"game": "warchest"})[0]["done"]
    with closing(Hall(tmp_path)) as hall:
        hall.sweep()
        hall.tick()
        (line,), heard = membership.rooms_of(hall, "host"), []
        hall.enter(line["key"], "host", heard.append)
        assert (heard[0]["room"]["clock"]["left"], len(heard[0]["screen"]["log"])) == (
            [600, 600],
            2,
        )


def test_a_clock_in_a_version_4_room_goes_on_from_its_last_move_and_falls(tmp_path):
    script = (ROOT / "tests/fixtures/database-4.sql").read_text(encoding="utf-8")
    run_sql(tmp_path, script.replace('"novice"', '"person"'))
    club = Club(tmp_path)
    for seconds, outcome in ((599, None), (1, {"winners": [0], "reason": "out-of-time"})):
        club.time += seconds
        club.hall.tick()
        assert membership.rooms_of(club.hall, "host")[0]["outcome"] == outcome
    club.hall.close()


def test_a_result_in_a_version_4_database_is_not_counted_again(tmp_path):
    script = (ROOT / "tests/fixtures/database-4.sql").read_text(encoding="utf-8")
    by_link = "708cb214bbc6a421"
    run_sql(tmp_path, f"{script} UPDATE results SET match_id = '{by_link}', opponent = 'person'")
    with closing(Service(tmp_path)) as service:
        code = service.call("make_link", {"id": by_link})["code"]
        service.call("delete_match", {"id": by_link})
        ask(service, "resign", service.call("open_link", {"text": code}))
        assert [row["lost"] for row in service.call("list_results", {})] == [1]


def test_a_turn_in_a_version_4_room_waits_for_its_player_until_they_play(tmp_path):
    script = (ROOT / "tests/fixtures/database-4.sql").read_text(encoding="utf-8")
    # There it is the CPU's turn.
    run_sql(tmp_path, script.replace('"to_act": 1', '"to_act": 0'))
    club = Club(tmp_path)
    (waiting,) = club.do(summonses.waiting_for, "host")
    assert waiting["reason"] == "turn"
    host = Guest(club, waiting["key"], "host")
    host.ask("resign")
    host.ask("see_result")
    assert club.do(summonses.waiting_for, "host") == []
    club.hall.close()


def test_a_long_head_is_kept_out_of_the_row_that_each_step_rewrites(tmp_path):
    match = Match.begin("warcaster", {}, ["person", "person"])
    with closing(DatabaseFile(tmp_path)) as file, file.transaction() as connection:
        stored = match_store.add(connection, match)
        assert connection.execute("SELECT length(head) FROM matches").fetchone()[0] < 4096
        match.agree("hints")
        match_store.save(connection, stored)
        record = match_store.read(connection, stored.id).match.record
        assert (record.agreed, record.start) == (["hints"], match.record.start)
        assert record.content is match.record.content
        match_store.delete(connection, stored.id)
        assert connection.execute("SELECT rest FROM long_heads").fetchall() == []
