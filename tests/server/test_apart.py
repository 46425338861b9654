"""A host reads files and reviews games in another process, so its rooms do not wait."""

import pytest
from fastapi.testclient import TestClient

from gunbai.play import record_file
from gunbai.play.coach import review
from gunbai.play.links import code
from gunbai.server import apart
from gunbai.server.app import make_app
from tests.fuzzing.readers import encoded, played
from tests.server.test_hosting import NEW, Line, post


def test_files_and_reviews_are_answered_without_this_process_reading_them(storages, monkeypatch):
    for module, name in ((record_file, "read"), (code, "read"), (review, "work")):
        monkeypatch.delattr(module, name)
    upload = {"base64": encoded(record_file.write(played("warchest", 4).record).encode())}
    part = {"eyes": 0, "first": 0, "steps": 4}
    room = {**NEW, "here": [0], "options": {"armies": "first_game"}}
    with TestClient(make_app(storages())) as client:
        match = post(client, "import_record", upload)["result"]
        assert [line["id"] for line in post(client, "list_matches", {})["result"]] == [match["id"]]
        assert post(client, "review", {"id": match["id"], **part})["result"]
        assert post(client, "open_link", {"text": "x"})["refusal"]["id"] == "invalid-link-missing"

        host = Line(client, post(client, "new_room", room)["result"]["key"], 0)
        friend = Line(client, host.room["invitations"]["1"], 1)
        friend.ask("take_seat")
        part["key"] = host.room["key"]
        assert post(client, "review", part)["refusal"]["id"] == "error-review-too-soon"
        host.ask("ping")
        action = host.screen["choices"][0]["action"]
        host.ask("act", revision=host.screen["revision"], action=action)
        host.ask("resign")
        assert [found["step"] for found in post(client, "review", part)["result"]] == [0]
        host.close()
        friend.close()


@pytest.mark.parametrize(
    ("method", "body", "is_heavy"),
    [
        ("answer", b'{"question": "import_cards"}', True),
        ("answer", b'{"question": "review"}', False),
        ("open_link", b"{}", True),
        ("read_pack", b"{}", True),
        ("restore_career", b"{}", True),
        ("export_backup", b"{}", True),
        ("merge_backup", b"{}", True),
        ("act", b"{}", False),
        ("look_back", b"{}", False),
        ("shelve", b" " * 200_000, True),
    ],
    ids=lambda value: str(value)[:20],
)
def test_only_a_file_or_a_large_request_leaves_the_desk(method, body, is_heavy):
    assert apart.is_heavy(method, body) == is_heavy
