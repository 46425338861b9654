"""What Prometheus can read of one process. No label holds anything that a visitor wrote."""

from typing import Final
from urllib.parse import urlsplit

from prometheus_client import Gauge, Histogram, start_http_server

from gunbai.engine.errors import Refusal, quote
from gunbai.engine.message import say

_BUCKETS: Final = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

HEALTHY: Final = Gauge("gunbai_healthy", "1 while /health answers 200")
SOCKETS: Final = Gauge("gunbai_sockets", "Open WebSockets")
ROOMS: Final = Gauge("gunbai_rooms_in_memory", "Rooms that this process holds in memory")
JOBS: Final = Gauge("gunbai_jobs", "Thoughts of the CPU and readings of files, running or waiting")
ROOM_SECONDS: Final = Histogram(
    "gunbai_room_request_seconds",
    "From reading a room's request to its answer, with the wait for its turn",
    ["method", "result"],
    buckets=_BUCKETS,
)
HTTP_SECONDS: Final = Histogram(
    "gunbai_http_request_seconds", "Answering an HTTP request", ["status"], buckets=_BUCKETS
)


def serve(address: str) -> None:
    """On a port of its own, so that the players' proxy does not publish it."""
    host, port = "127.0.0.1", address
    try:
        if ":" in address:
            parts = urlsplit(f"//{address}")
            host, port = parts.hostname or host, str(parts.port)
        start_http_server(int(port), host)
    except (OSError, ValueError, OverflowError) as error:
        message = say("error-cannot-listen", host=quote(host), port=quote(port), cause=str(error))
        raise Refusal(message) from None
