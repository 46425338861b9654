"""Nothing is paid twice or lost, and a backup carries it all elsewhere."""

import base64
import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from gunbai.cli.main import app
from gunbai.lab.local_server import LocalServer
from gunbai.play import career_store
from gunbai.play.service import Service
from tests.wargames.saihai.career.campaigning import (
    THREE_CHAPTERS,
    Player,
    bring_kings_together,
    database,
    refusal,
    rigging,
)
from tools.fingerprint import ROOT

FIXTURE = ROOT / "tests/fixtures/saihai-career-1.gunbai.json"


def encoded(data):
    return base64.b64encode(data).decode()


def backup_of(player):
    return player.call("export_career", game="saihai")["text"].encode()


def restore(player, data=b"", **params):
    params = {"revision": player.camp["revision"], "base64": encoded(data), **params}
    return player.call("restore_career", game="saihai", **params)


def seen(player, match):
    return player.call("open_match", id=match)["view"]


def progress(camp):
    return {key: it for key, it in camp.items() if key not in ("revision", "in_hand", "copies")}


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Service(tmp_path / "elsewhere")) as service:
        yield Player(service, tmp_path / "elsewhere")


def test_a_double_click_or_a_second_tab_buys_once(player, tmp_path):
    revision = player.camp["revision"]
    player.order("recruit", revision, count=1)
    bought = player.camp
    with closing(Service(tmp_path)) as other:
        for tab in (player, Player(other, tmp_path)):
            assert tab.order("recruit", revision, count=1) == {**bought, "was_stale": True}


def test_a_double_click_revives_once(player):
    player.lose(match := player.chapter())
    revision = player.call("open_match", id=match)["revision"]
    player.call("career_reopen", id=match, revision=revision)
    assert player.call("career_reopen", id=match, revision=revision)["was_stale"]
    assert player.coins == 150


def test_a_killed_server_keeps_the_pull_that_it_showed(player):
    order = {"game": "saihai", "order": "recruit", "query": {"count": 1}}
    server = LocalServer(player.folder)
    try:
        shown = server.call("career_order", revision=player.camp["revision"], **order)
    finally:
        server.kill()
    assert {**player.camp, "started": None} == shown


def test_a_result_that_cannot_be_paid_is_not_stored_either(player, monkeypatch):
    def fail(connection, saved):
        raise sqlite3.OperationalError("database or disk is full")

    match = player.begin("puzzle", name="leap")
    with monkeypatch.context() as failing:
        failing.setattr(career_store, "save", fail)
        assert "disk is full" in refusal(player.act, match, "attack d7 e9")
    assert player.call("open_match", id=match)["outcome"] is None
    player.act(match, "attack d7 e9")
    assert player.coins == 350


def test_a_win_pays_once_however_it_is_reopened_taken_back_or_copied(player, elsewhere):
    player.win(match := player.chapter())
    record = encoded(player.call("export_record", id=match)["text"].encode())
    for profile in (player, elsewhere):
        profile.call("import_record", base64=record)
    assert player.briefing(player.call("rematch", id=match)["id"]) is None
    player.call("mark_practice", id=match)
    player.call("undo", id=match)
    player.act(match, "attack e2 e3")
    player.call("delete_match", id=match)
    assert player.briefing(player.call("import_record", base64=record)["id"]) is None
    assert (player.coins, elsewhere.coins) == (600, 300)


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_playing_on_from_a_finished_battle_pays_nothing_and_cannot_be_revived(player, ending):
    getattr(player, ending)(match := player.chapter())
    before = player.camp
    copy = player.call("play_on", id=match, step=0, stand_in="novice")["id"]
    with rigging(player.folder, copy) as position:
        bring_kings_together(position, 0)
    assert player.act(copy, "attack e2 e3")["outcome"]["winners"] == [0]
    assert refusal(player.call, "career_reopen", id=copy)
    assert player.camp == before


def test_a_battle_that_pays_has_no_referee_no_real_dice_and_no_way_back(player):
    match = player.chapter()
    position = encoded(json.dumps(player.position(match)).encode())
    for method, params in {
        "agree": {"aid": "referee"},
        "adjust": {"number": 0, "value": 1},
        "set_up": {"base64": position},
        "act": {"action": "end", "dice": []},
        "play_on": {"step": 0, "stand_in": "novice"},
        "export_position": {},
    }.items():
        assert "practice" in refusal(player.call, method, id=match, seat=0, **params)


def test_a_battle_that_is_refereed_as_practice_pays_nothing(player):
    player.call("mark_practice", id=(match := player.chapter()))
    player.call("adjust", id=match, seat=0, number=1, value=2)
    assert (player.win(match)["coins"], player.coins) == (0, 300)


def test_a_defeat_that_is_taken_back_can_no_longer_be_revived_or_paid(player):
    player.act(match := player.chapter(), "end")
    player.lose(match)
    player.call("mark_practice", id=match)
    assert refusal(player.call, "career_reopen", id=match) == "revive"
    player.call("undo", id=match)
    assert (player.win(match)["coins"], player.coins) == (0, 300)


def test_a_puzzle_is_not_among_the_results_and_a_battle_is(player):
    line = ["play command", "cast f6 f9", "cast b7", "shoot d9 h9"]
    player.act(player.begin("puzzle", name="three_orders"), *line)
    player.act(player.begin("puzzle", name="three_orders"), "end")
    player.win(player.chapter())
    (row,) = player.call("list_results")
    assert (row["opponent"], row["won"], row["lost"]) == ("veteran", 1, 0)


def test_a_new_battle_replaces_an_unfinished_one_but_not_a_puzzle(player):
    player.win(finished := player.chapter())
    player.chapter()
    kept = {player.begin("puzzle", name="leap"), last := player.chapter()}
    assert {it["id"] for it in player.camp["in_hand"].values()} == kept
    assert {it["id"] for it in player.call("list_matches")} == {finished, *kept}
    player.call("delete_match", id=last)
    assert player.camp["in_hand"].keys() == {"puzzle"}


def test_a_damaged_career_does_not_stop_other_games(player):
    match = player.chapter()
    with database(player.folder) as connection:
        connection.execute("UPDATE careers SET document = '{'")
    assert "career is damaged" in refusal(player.call, "open_career", game="saihai")
    assert player.act(match, "end")["to_act"] == 1


def test_a_backup_carries_progress_armies_and_the_games_in_hand(player, elsewhere):
    player.grant(cleared=THREE_CHAPTERS, coins=1000)
    player.order("recruit", count=10)
    player.order("depart")
    player.act(match := player.begin("march"), "move a2 a3")
    shelf = {"game": "saihai", "kind": "army"}
    player.call("shelve", **shelf, name="騎馬隊", document=player.camp["army"])

    camp = restore(elsewhere, backup_of(player))
    assert progress(camp) == progress(player.camp)
    assert elsewhere.call("list_shelf", **shelf) == player.call("list_shelf", **shelf)
    carried = camp["in_hand"]["expedition"]["id"]
    assert seen(elsewhere, carried) == seen(player, match)
    assert "Finish it" in refusal(elsewhere.call, "delete_match", id=carried)
    elsewhere.win(carried)
    assert elsewhere.camp["expedition"]["road"]["won"] == 1


def test_restoring_says_what_it_replaces_and_the_old_copy_can_be_gone_back_to(player):
    fresh = backup_of(player)
    player.win(player.chapter())
    position, before = seen(player, player.chapter(2)), player.camp
    shown = player.call("compare_backup", game="saihai", base64=encoded(fresh))
    assert [shown[side][0]["args"]["coins"] for side in ("present", "backup")] == [600, 300]
    assert player.camp == before

    assert restore(player, fresh, revision=before["revision"] - 1)["was_stale"]
    camp = restore(player, fresh)
    assert (camp["coins"], camp["in_hand"]) == (300, {})
    camp = restore(player, copy=camp["copies"][0]["number"])
    assert (progress(camp), len(camp["copies"])) == (progress(before), 2)
    assert seen(player, camp["in_hand"]["battle"]["id"]) == position


def test_a_lost_battle_that_a_backup_brings_back_is_dealt_afresh(player):
    player.grant(cleared=THREE_CHAPTERS)
    player.order("depart")
    player.act(match := player.begin("march"), "move a2 a3")
    backup, positions = backup_of(player), [player.position(match)]
    player.call("resign", id=match, seat=0)
    for _ in range(4):
        match = restore(player, backup)["in_hand"]["expedition"]["id"]
        positions.append(player.position(match))
    cpus = [position["seats"][1] for position in positions]
    assert len({position["rng"] for position in positions}) == 5
    assert len({tuple(cpu["hand"]) for cpu in cpus}) > 1
    assert len({tuple(sorted(cpu["hand"] + cpu["deck"])) for cpu in cpus}) == 1
    assert "practice" in refusal(player.call, "undo", id=match)


def test_restoring_does_not_roll_a_pull_again(player):
    player.grant(coins=900, cleared=THREE_CHAPTERS)
    backup = backup_of(player)
    first = player.order("recruit", count=10)["recruiting"]
    restore(player, backup)
    player.order("depart")
    player.win(player.begin("march"))
    assert player.order("recruit", count=10)["recruiting"] == first


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_version_1_backup_is_read_however_an_editor_saved_it(player, encoding):
    text = json.dumps(json.loads(FIXTURE.read_text("utf-8")), indent=4, ensure_ascii=False)
    camp = restore(player, text.replace("\n", "\r\n").encode(encoding))
    assert (camp["coins"], camp["expedition"]["road"]["purse"]) == (1234, 60)
    player.act(puzzle := camp["in_hand"]["puzzle"]["id"], "attack d7 e9")
    assert player.briefing(puzzle)["report"]["coins"] == 50


def test_the_check_command_describes_a_backup():
    result = CliRunner().invoke(app, ["check", str(FIXTURE)], env={"LC_ALL": "en"})
    assert (result.exit_code, "Coins: ◎1,234" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"coins": 1234', '"coins": 9999', "checksum: The backup has been changed"),
        ('"coins": 1234', '"coins": -1', "career.coins: -1 is not between"),
        ('"version": 1', '"version": 2', "version: This is version 2"),
        ("gunbai-career", "gunbai-record", "not a career’s backup"),
        ('"record": "', '"record": "!', "in_hand[puzzle].record: This saved game is damaged"),
        ('"name": "leap"', '"name": "lost"', "in_hand[puzzle].ticket.name"),
        ('"game": "saihai"', '"game": "chess"', "game: "),
        ('"shelf"', "", "damaged or cut short at line"),
    ],
)
def test_a_bad_backup_is_refused_with_its_place_and_changes_nothing(player, old, new, cause):
    before = player.camp
    spoilt = FIXTURE.read_text("utf-8").replace(old, new, 1).encode()
    assert cause in refusal(restore, player, spoilt)
    assert player.camp == before
