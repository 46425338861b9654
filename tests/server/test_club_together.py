"""Push, codes and the chat, where two servers share one PostgreSQL database."""

import json
from contextlib import ExitStack, closing

import pytest
from fastapi.testclient import TestClient

from gunbai.play.rooms import summonses
from gunbai.server import club, courier, push, storage
from gunbai.server.app import make_app
from tests.server.push_service import PushService
from tests.server.test_hosting import NEW, Line, post
from tests.server.test_push import begin_in_the_hosts_absence

ROOMS = 6


@pytest.fixture
def service(monkeypatch):
    with PushService() as running:
        monkeypatch.setattr(push, "SERVICES", running.addresses)
        monkeypatch.setattr(summonses, "GRACE_SECONDS", 0)
        monkeypatch.setattr(courier, "ROUND_SECONDS", 0.01)
        yield running


@pytest.fixture
def start(postgresql):
    url = postgresql.emptied()
    return lambda: TestClient(make_app(storage.at(url)))


def test_each_message_is_sent_once_and_signed_alike_by_whichever_server(start, service):
    with start() as one, start() as other:
        assert post(one, "push_key", {}) == post(other, "push_key", {})
        post(one, "subscribe", service.subscription())
        for server in (one, other) * (ROOMS // 2):
            begin_in_the_hosts_absence(server)[1].close()
        rooms = {service.next_message().told["room"] for _ in range(ROOMS)}
    assert (len(rooms), service.received.qsize()) == (ROOMS, 0)


def test_guesses_count_together(start, monkeypatch):
    monkeypatch.setattr(club, "GUESSES_AT_ONCE", 2)
    with start() as one, start() as other:
        replies = [post(it, "find_invitation", {"text": "0" * 8}) for it in (one, other, one)]
    assert [reply["refusal"]["id"] for reply in replies] == [
        *["error-no-such-code"] * 2,
        "error-too-many-guesses",
    ]


def test_a_table_its_chat_and_a_dismissal_reach_the_other_server(start):
    with start() as one, start() as other, ExitStack() as sockets:

        def enter(server, key, browser):
            return sockets.enter_context(closing(Line(server, key, browser)))

        def told_unasked(line, is_wanted):
            return next(
                it for it in map(json.loads, iter(line.socket.receive_text, "")) if is_wanted(it)
            )

        host = enter(one, post(one, "new_room", {**NEW, "here": [0]})["result"]["key"], 0)
        host.ask("list_room", is_listed=True)
        looking = enter(other, post(other, "list_tables", {}, 1)["result"][0]["seats"][0]["key"], 1)
        guest = enter(other, looking.ask("take_seat")["result"]["key"], 1)
        guest.ask("speak", place="table", heard=0, text="Hello")
        told_unasked(host, lambda news: news["room"]["chats"]["table"]["last"])
        assert host.ask("read_chat", place="table", heard=0)["result"][0]["text"] == "Hello"
        host.ask("send_away", seat=1, guest=1)
        assert told_unasked(guest, lambda it: "refusal" in it)["refusal"]["id"] == "error-seat-lost"
