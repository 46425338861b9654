"""What the server answers is what the page's generated types say that it is."""

import base64
import json
from contextlib import ExitStack, closing

from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from gunbai.server import push
from gunbai.server.app import make_app
from tests.server.push_service import PushService
from tests.server.test_hosting import NEW, Line, post
from tools import page_types

SHAPES = page_types.of_shell().__annotations__
CALLS = SHAPES["methods"].__annotations__ | SHAPES["questions"].__annotations__
# Each game types these, in whole or in part.
OF_GAMES = {"answer", "catalogue", "preview", "look", "lesson_answer", "shelve", "unshelve"}
FIRST = {**NEW, "options": {"armies": "first_game"}}


def check(shape, value):
    TypeAdapter(shape).validate_json(json.dumps(value), strict=True, extra="forbid")
    return value


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def test_every_reply_has_its_declared_type(tmp_path, monkeypatch):
    asked, game = set(), {"game": "warchest"}
    with TestClient(make_app(tmp_path, hosted=True)) as client, ExitStack() as sockets:

        def call(method, browser=0, **params):
            asked.add(method)
            reply = post(client, method, params, browser)
            assert "result" in reply, (method, reply)
            return check(CALLS[method].__annotations__["reply"], reply["result"])

        own = {"id": call("new_match", **FIRST)["id"], "seat": 0}
        call("agree", **own, aid="referee")
        action = call("open_match", **own, held={})["choices"][0]["action"]
        for subject in call("list_adjustments", **own):
            assert subject["offers"]
        call("why_not", **own, route=["hex:a1"])
        call("mark_practice", **own)
        call("hints", **own)
        call("act", **own, action=action)
        assert call("review", **own, eyes=0, first=0, steps=8)
        call("look_back", **own, step=1, held={})
        call("set_up", **own, base64=encoded(json.dumps(call("export_position", **own))))
        for method in ("think", "undo", "resign", "rematch"):
            call(method, **own)
        call("play_on", **own, step=1, stand_in="novice")
        record = encoded(call("export_record", **own)["text"])
        call("outline_record", base64=record)
        call("import_record", base64=record)
        call("delete_match", **own)
        with_bot = call("new_match", **game, players=["person", "bot"])["id"]
        call("stand_in", id=with_bot, seat=0, level="novice")

        by_link = call("new_link_match", **FIRST, here=[1])["id"]
        code = call("make_link", id=by_link)["code"]
        call("open_link", 1, text=code, options={})
        call("outline_link", text=code)
        call("outline_link_file", base64=encoded(code))
        call("list_recovery_words", id=by_link, language="ja")
        call("close_turn", id=by_link, revision=0)
        call("read_pack", **game, base64=encoded(call("export_pack", **game)["text"]))
        pack = {"version": 1, "coins": {"archer": 5}}
        kept = {**game, "key": call("add_pack", **game, name="Mine", pack=pack)}
        for method in ("try_entry", "put_entry"):
            call(method, **kept, section="coins", id="archer", entry=6)
        call("rename_pack", **kept, name="Ours")
        call("switch_pack", **kept, is_on=True)
        for method in ("list_packs", "built_in_entries", "even_strength"):
            call(method, **game)
        for method in ("open_pack", "export_own_pack", "delete_pack"):
            call(method, **kept)
        trial = {**game, "pack": pack, "options": {}}
        call("sum_up_trial", **trial, heats=call("play_trial", **trial, first=99))
        assert call("try_options", **game, trials={"odd": {"armies": 3}})
        call("lesson", **game, lesson=call("list_lessons", **game)[0]["id"], actions=[])
        call("diagrams", **game)
        call("list_shelf", game="saihai", kind="army")
        backup = encoded(call("export_career", game="saihai")["text"])
        call("compare_backup", game="saihai", base64=backup)
        whole = call("export_backup", preferences={"gunbai.level": "elite"})["base64"]
        call("outline_backup", base64=whole)
        assert call("merge_backup", 1, base64=whole)["merged"]

        key = call("new_room", **NEW, here=[0], pace={"seconds": 600})["key"]
        host = sockets.enter_context(closing(Line(client, key, 0)))
        friend = sockets.enter_context(closing(Line(client, host.room["invitations"]["1"], 1)))
        assert call("list_matches")
        of_room = SHAPES["room"].__annotations__
        host.ask("list_room", is_listed=True)
        check(SHAPES["news"], {"room": host.room})
        assert call("list_tables")
        call("find_invitation", text=host.room["hosting"]["codes"]["1"])
        host.ask("speak", place="table", heard=0, text="Hello")
        said = host.ask("read_chat", place="table", heard=0)["result"]
        assert check(of_room["read_chat"].__annotations__["reply"], said)
        for line, method in ((friend, "take_seat"), (host, "ping"), (host, "resign")):
            check(of_room[method].__annotations__["reply"], line.ask(method)["result"])
        check(SHAPES["refusal"], host.ask("resign")["refusal"])
        check(SHAPES["news"], {"room": host.room, "screen": host.screen})
        assert call("list_waiting")
        call("keep_room", key=key)
        call("forget_room", key=key)
        call("set_nickname", nickname="Ann")
        own_key = call("profile_key")
        for method in ("use_profile", "forget_profile"):
            call(method, text=own_key)
        service = sockets.enter_context(PushService())
        monkeypatch.setattr(push, "SERVICES", service.addresses)
        call("subscribe", **(subscription := service.subscription()))
        call("unsubscribe", endpoint=subscription["endpoint"])
        for method in ("nickname", "push_key", "list_profiles_aside"):
            call(method)
        for method in ("about", "list_results", "count_unlisted"):
            call(method)
        for method in ("take_new_key", "withdraw_old_keys"):
            call(method)
    assert {name for name in CALLS.keys() - asked if "career" not in name} <= OF_GAMES | {"adjust"}
