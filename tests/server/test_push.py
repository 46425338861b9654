"""Web Push, sent to a stand-in on loopback. No test here connects to anything else."""

import base64
import json
import socket
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from py_vapid import Vapid
from urllib3 import Retry

from gunbai.play.rooms import summonses
from gunbai.play.rooms.subscriptions import Subscribe, Subscription
from gunbai.server import courier, push
from gunbai.server.app import make_app
from tests.play.clubs import refused_with
from tests.server.push_service import PushService, in_base64
from tests.server.test_hosting import NEW, Line, post

SIGNING_KEY = in_base64(bytes(range(1, 33)))


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def trusted(service, monkeypatch):
    monkeypatch.setattr(push, "SERVICES", service.addresses)
    monkeypatch.setattr(Retry, "get_backoff_time", lambda retry: 0)
    monkeypatch.setattr(summonses, "GRACE_SECONDS", 0)
    monkeypatch.setattr(courier, "ROUND_SECONDS", 0.02)
    return service


@pytest.fixture
def client(tmp_path, trusted):
    with TestClient(make_app(tmp_path, hosted=True)) as running:
        yield running


@pytest.fixture
def no_network(monkeypatch):
    def fail(*arguments, **options):
        pytest.fail("a connection was attempted")

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    monkeypatch.setattr(socket.socket, "connect", fail)


def letter(subscription, game="saihai", about="turn"):
    to = Subscription(**subscription, site="club.example")
    return summonses.Letter(to, "0123456789abcdef", game, about, waiting=2)


def begin_in_the_hosts_absence(client):
    """The host is to act. Gives the keys of the room, and the guest's socket."""
    key = post(client, "new_room", {**NEW, "game": "saihai", "here": [0]})["result"]["key"]
    with closing(Line(client, key, 0)) as host:
        host.ask("ping", is_hidden=True)
        invitation = host.room["invitations"]["1"]
    with closing(Line(client, invitation, 1)) as invited:
        own = invited.ask("take_seat")["result"]["key"]
    return [key, own, invitation, host.room["watch"]], Line(client, own, 1)


def test_an_absent_player_is_told_of_their_turn_in_their_language_and_of_nothing_else(
    client, trusted
):
    post(client, "set_nickname", {"nickname": "Bea"}, browser=1)
    post(client, "subscribe", trusted.subscription("ja"))
    keys, guest = begin_in_the_hosts_absence(client)
    guest.close()
    message = trusted.next_message()
    (waiting,) = post(client, "list_waiting", {})["result"]
    assert message.told == {
        "title": "采配",
        "body": "あなたの手番です",
        "language": "ja",
        "room": waiting["room"],
        "waiting": 1,
    }
    assert not [key for key in keys if key in f"{message.told}{message.headers}"]

    signature = message.headers["Authorization"]
    assert Vapid.verify(signature)
    assert signature.endswith(f",k={post(client, 'push_key', {})['result']}")
    claims = json.loads(base64.urlsafe_b64decode(signature.split(".")[1] + "=="))
    assert (claims["aud"], claims["sub"]) == (trusted.origin, "https://testserver")


def test_a_service_that_does_not_answer_holds_up_no_room(client, trusted):
    trusted.answering.clear()
    post(client, "subscribe", trusted.subscription())
    _, guest = begin_in_the_hosts_absence(client)
    with closing(guest):
        trusted.next_message()
        assert guest.ask("resign") == {"n": 1, "result": None}
    trusted.answering.set()


def test_a_subscription_that_its_service_no_longer_knows_is_dropped(storages, trusted):
    trusted.answers = [410]
    for language in ("ja", "en"):
        # A server that is stopping finishes with the messages that it has claimed.
        with TestClient(make_app(storages())) as client:
            post(client, "subscribe", trusted.subscription(language))
            begin_in_the_hosts_absence(client)[1].close()
            assert trusted.next_message().told["language"] == language
    assert trusted.received.empty()


@pytest.mark.parametrize(
    ("answers", "posts", "is_kept"),
    [
        ([201], 1, True),
        ([404], 1, False),
        ([410], 1, False),
        ([403], 1, True),
        ([500], 1, True),
        ([307], 1, True),
        ([503, 429, 201], 3, True),
        ([503] * 9, 3, True),
    ],
)
def test_only_a_busy_service_is_asked_again_and_no_redirect_is_followed(
    trusted, answers, posts, is_kept
):
    trusted.answers = list(answers)
    assert push.send(letter(trusted.subscription()), SIGNING_KEY) is is_kept
    assert trusted.received.qsize() == posts


def test_the_log_does_not_give_a_subscribers_address_away(trusted, caplog):
    trusted.answers = [403]
    subscription = trusted.subscription()
    push.send(letter(subscription), SIGNING_KEY)
    assert "403" in caplog.text
    assert subscription["endpoint"] not in caplog.text


@pytest.mark.parametrize("about", ["turn", "offer", "rematch", "result", "full", "clock"])
def test_every_reason_has_words_of_its_own_in_each_language(trusted, about):
    for language in ("en", "ja"):
        push.send(letter(trusted.subscription(language), about=about), SIGNING_KEY)
    assert [trusted.next_message().told["body"].isascii() for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a1:B-c_d",
        "https://jmt17.google.com/fcm/send/a1",
        "https://updates.push.services.mozilla.com/wpush/v2/a1",
        "https://web.push.apple.com/a1",
        "https://wns2-sg2p.notify.windows.com/w/?token=a%2b1%3d",
    ],
)
def test_the_browsers_services_are_known(service, no_network, endpoint):
    assert push.check(Subscribe(**service.subscription() | {"endpoint": endpoint})) is None


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://{own}/0",
        "https://{own}/0",
        "https://push.invalid/a",
        "https://fcm.googleapis.com.invalid/a",
        "https://fcm.googleapis.com@{own}/0",
        "https://fcm.googleapis.com:443@{own}/0",
        "https://{own}/fcm.googleapis.com/a",
        "https://{own}\\.push.apple.com/a",
        "https://{own}#.notify.windows.com/a",
        "https://{own}?.notify.windows.com/a",
        "https://push.invalid/\nhttps://fcm.googleapis.com/a",
    ],
)
def test_any_other_address_is_refused_before_a_connection_is_attempted(
    service, no_network, endpoint
):
    subscription = service.subscription()
    subscription["endpoint"] = endpoint.format(own=f"127.0.0.1:{service.server_port}")
    with refused_with("error-push-service"):
        push.check(Subscribe(**subscription))
    # Nor is it sent to if it has got into the database some other way.
    assert push.send(letter(subscription), SIGNING_KEY) is False


@pytest.mark.parametrize(
    ("part", "changed"),
    [
        ("https", "http"),
        (".com/", ".com:8443/"),
        (".com/", ".com./"),
        ("web.push", "webpush"),
        ("web.", "a.web."),
        ("web", "ｗeb"),
        ("/a1", "/a1\n"),
        ("/a1", "/a 1"),
    ],
)
def test_a_known_address_must_match_exactly(part, changed):
    assert not push.SERVICES.fullmatch("https://web.push.apple.com/a1".replace(part, changed))


@pytest.mark.parametrize(
    "spoilt", [{"p256dh": in_base64(b"\4" * 65)}, {"p256dh": "鍵"}, {"auth": "YQ"}, {"auth": "!"}]
)
def test_keys_that_could_encrypt_nothing_are_refused(client, trusted, spoilt):
    refusal = post(client, "subscribe", trusted.subscription() | spoilt)["refusal"]
    assert (refusal["id"], refusal["place"]) == ("invalid-push-keys", *spoilt)
