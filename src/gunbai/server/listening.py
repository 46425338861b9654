"""Finding a port, and serving on it."""

import errno
import gc
import socket
import sys
from typing import Final

import uvicorn
from fastapi import FastAPI

from gunbai.engine.errors import Refusal, quote
from gunbai.engine.message import say
from gunbai.server.sockets import LARGEST_MESSAGE

_PORTS_TRIED: Final = 100
_ALLOCATIONS_A_COLLECTION: Final = 250_000
_OPEN_FILES: Final = 10_000
_LAST_PORT: Final = 65_535


def listen(host: str, port: int, or_next: bool) -> socket.socket:
    """Listen on `port`, `or_next` on the next one that is free. Port 0 lets the system choose."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for candidate in range(port, min(port + (_PORTS_TRIED if or_next else 1), _LAST_PORT + 1)):
        try:
            bound = socket.create_server((host, candidate), family=family)
            # asyncio turns Nagle's algorithm off only where a socket names its protocol.
            return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
        except (OSError, UnicodeError, TypeError) as error:
            cause = str(error)
            # Windows reports a port that another program has reserved as forbidden.
            taken = (errno.EADDRINUSE, errno.EACCES if sys.platform == "win32" else None)
            if not isinstance(error, OSError) or error.errno not in taken:
                break
    raise Refusal(say("error-cannot-listen", host=quote(host), port=str(port), cause=cause))


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be met at 500 rooms."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def serve(app: FastAPI, listener: socket.socket) -> None:
    allow_many_sockets()
    # Open rooms are millions of lasting objects, which frequent collections would keep walking.
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    # The event loop gives up the GIL at each send, and by default would wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        app,
        log_level="warning",
        timeout_graceful_shutdown=5,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        # Its buffers would be most of each connection's memory.
        ws_per_message_deflate=False,
    )
    uvicorn.Server(config).run([listener])
