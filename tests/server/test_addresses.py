"""The addresses that a hosting server prints, on machines whose adapters are made up."""

from types import SimpleNamespace

import ifaddr
import pytest
from typer.testing import CliRunner

from gunbai.cli.main import app
from gunbai.server import addresses, listening

LOOPBACK = ("lo", "127.0.0.1", 8)


@pytest.fixture
def machine(monkeypatch):
    def with_adapters(*entries):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, prefix, name)])
            for name, ip, prefix in entries
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return with_adapters


@pytest.mark.parametrize(
    "other",
    [
        ("tun0", "10.8.0.2", 24),
        ("utun4", "10.8.0.2", 24),
        ("office", "10.8.0.2", 32),
        ("docker0", "172.17.0.1", 16),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1", 20),
        ("TAP-Windows Adapter V9", "10.8.0.2", 24),
        ("eth1", "100.64.0.7", 10),
        ("eth1", "169.254.3.4", 16),
    ],
)
def test_the_local_network_comes_before_a_tunnel_or_a_virtual_one(machine, other):
    machine(LOOPBACK, other, ("Wi-Fi", "192.168.1.5", 24))
    assert addresses.of_listener("0.0.0.0", 80) == [
        ("http://192.168.1.5:80/", "Wi-Fi"),
        (f"http://{other[1]}:80/", other[0]),
    ]


@pytest.mark.parametrize(
    ("host", "found"),
    [
        ("0.0.0.0", ("http://192.168.1.5:80/", "eth0")),
        ("::", ("http://[fd00::5]:80/", "eth0")),
        ("127.0.0.1", ("http://127.0.0.1:80/", "lo")),
    ],
)
def test_only_addresses_that_lead_to_the_socket_are_given(machine, host, found):
    machine(LOOPBACK, ("eth0", "192.168.1.5", 24), ("eth0", "fe80::5", 64), ("eth0", "fd00::5", 64))
    assert addresses.of_listener(host, 80) == [found]


def test_a_machine_with_no_network_gives_loopback(machine):
    machine(LOOPBACK)
    assert addresses.of_listener("0.0.0.0", 80) == [("http://127.0.0.1:80/", "")]


def test_host_prints_every_address_with_its_adapter(machine, monkeypatch, tmp_path):
    machine(LOOPBACK, ("wg0", "10.8.0.2", 32), ("Wi-Fi", "192.168.1.5", 24))
    unopened = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8642))
    monkeypatch.setattr(listening, "listen", lambda host, port, or_next: unopened)
    monkeypatch.setattr(listening, "serve", lambda *served: None)
    arguments = ["--host", "0.0.0.0", "--no-browser", "--data", str(tmp_path)]
    lines = CliRunner().invoke(app, arguments, env={"LC_ALL": "en"}).stdout.splitlines()
    assert lines[0] == "Gunbai is at http://192.168.1.5:8642/"
    assert lines[-2:] == ["  http://192.168.1.5:8642/  Wi-Fi", "  http://10.8.0.2:8642/     wg0"]
