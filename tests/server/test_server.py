"""The HTTP layer, and the server as a process."""

import socket
import subprocess
import sys

import psutil
import pytest
from fastapi.testclient import TestClient

from gunbai.lab.local_server import LocalServer
from gunbai.server.app import make_app

NEW = {"game": "warchest", "players": ["person", "novice"], "options": {"armies": "first_game"}}


@pytest.fixture
def client(tmp_path):
    with TestClient(make_app(tmp_path), base_url="http://127.0.0.1:8642") as running:
        yield running


def test_the_page_is_served_and_may_load_nothing_from_elsewhere(client):
    page = client.get("/")
    assert "Gunbai" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self'")


@pytest.mark.parametrize(
    "headers",
    [{"origin": "http://other.example"}, {"origin": "null"}, {"host": "rebound.example:8642"}],
)
def test_other_websites_are_refused(client, headers):
    assert client.post("/internal/new_match", json=NEW, headers=headers).status_code == 403
    assert client.post("/internal/list_matches", json={}).json() == {"result": []}


@pytest.mark.parametrize("host", ["localhost:8642", "[::1]:8642", "127.0.0.1"])
def test_the_machines_own_names_are_accepted(client, host):
    headers = {"host": host, "origin": f"http://{host}"}
    assert client.post("/internal/about", json={}, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "invalid-request"),
        (b"[" * 100_000, "invalid-request"),
        (b'{"id": "\\ud800"}', "invalid-request"),
        (b'{"id": NaN}', "invalid-request"),
        (b" " * 27_000_000, "invalid-too-large"),
        (b'{"id": 1}', "invalid-not-text"),
    ],
    ids=["cut", "deep", "surrogate", "nan", "large", "type"],
)
def test_a_bad_request_gets_a_refusal(client, body, cause):
    reply = client.post("/internal/open_match", content=body)
    assert (reply.status_code, reply.json()["refusal"]["id"]) == (400, cause)


def test_a_killed_server_resumes_exactly_and_leaves_no_thinker_behind(tmp_path):
    server = LocalServer(tmp_path)
    screen = server.call("new_match", **NEW)
    server.call("act", id=screen["id"], seat=0, action=screen["choices"][0]["action"])
    acknowledged = server.call("think", id=screen["id"])
    thinkers = psutil.Process(server.process.pid).children()
    server.kill()
    assert thinkers
    assert all(has_ended(thinker) for thinker in thinkers)
    with LocalServer(tmp_path) as restarted:
        assert restarted.call("open_match", id=screen["id"]) == acknowledged
    assert len(acknowledged["log"]) == 3


def has_ended(process):
    for _ in range(200):
        try:
            process.wait(0.05)
        except psutil.TimeoutExpired:
            if process.status() != psutil.STATUS_ZOMBIE:
                continue
        return True
    return False


def test_a_busy_port_gets_the_next_free_one(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with LocalServer(tmp_path, port) as server:
            assert port < server.port < port + 100


def test_behind_a_proxy_a_busy_port_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        flags = ["--behind-proxy", "--port", port, "--data", tmp_path]
        command = [sys.executable, "-m", "gunbai", *flags]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (ended.returncode != 0, port in ended.stderr) == (True, True)


def test_a_host_starts_without_the_libraries_of_web_push_and_postgresql(tmp_path):
    program = """
import sys
sys.modules.update(dict.fromkeys(["pywebpush", "http_ece", "py_vapid", "psycopg"]))
from gunbai.cli.main import main
main()"""
    with LocalServer(tmp_path, command=(sys.executable, "-c", program), hosted=True) as server:
        assert server.call("new_room", **NEW, here=[0])["key"]
