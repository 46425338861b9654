"""Where browsers find the server. Read from the machine's adapters, so that nothing is sent."""

import re
from ipaddress import ip_address
from typing import Final, NamedTuple

import ifaddr

# Tunnels, and the networks of containers and virtual machines, as the three systems name them.
_VIRTUAL: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|veth|virbr|lx[cd]br|cni|podman)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|docker|virtual|vmnet|vbox",
    re.IGNORECASE,
)


class Address(NamedTuple):
    url: str
    adapter: str


def of_listener(host: str, port: int) -> list[Address]:
    """All that lead to a socket, those first that a friend on the same network is likely to reach.

    Loopback is among them only if there is no other.
    """
    bound = ip_address(host)
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            ip = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            # No browser opens an IPv6 address that needs its adapter named.
            is_usable = not (ip.is_loopback or (ip.is_link_local and ip.version == 6))
            if ip == bound or (bound.is_unspecified and is_usable and ip.version == bound.version):
                is_alone = entry.network_prefix == ip.max_prefixlen
                is_virtual = is_alone or bool(_VIRTUAL.search(adapter.nice_name))
                unlikeliness = ip.is_link_local, is_virtual, not ip.is_private
                found.append((unlikeliness, Address(_url(str(ip), port), adapter.nice_name)))
    if bound.is_unspecified:
        host = "::1" if bound.version == 6 else "127.0.0.1"
    ranked = [address for _, address in sorted(found, key=lambda pair: pair[0])]
    return ranked or [Address(_url(host, port), "")]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
