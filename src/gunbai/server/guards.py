"""What a request must pass before it is read: who sent it, and how large it is."""

import ipaddress
from typing import Final

from fastapi import Request
from fastapi.requests import HTTPConnection

from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.play import record_file

# Room for the largest record, in base64.
LARGEST_BODY: Final = record_file.LARGEST_BYTES * 4 // 3 + 1_000

SECURITY_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Forbidden(Refusal):
    """The request came from another website."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_sender(request: HTTPConnection, loopback_only: bool) -> None:
    """Refuse other websites, whether they post across origins or point a name at this machine."""
    host = request.headers.get("host", "")
    origin = request.headers.get("origin")
    name = host.rpartition(":")[0] if host.rfind(":") > host.rfind("]") else host
    is_foreign = origin is not None and origin.partition("://")[2] != host
    if is_foreign or (loopback_only and not is_loopback(name.strip("[]").lower())):
        raise Forbidden(say("error-other-site"))


def size_of(request: Request) -> int:
    """The size of a request's body, or the most that it may be where it does not say."""
    declared = request.headers.get("content-length", "")
    size = int(declared) if declared.isdigit() else LARGEST_BODY
    if size > LARGEST_BODY:
        raise _too_large()
    return size


async def read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise _too_large()
    return bytes(body)


def _too_large() -> Refusal:
    return invalid("", "too-large", megabytes=record_file.LARGEST_BYTES // 1_000_000)
