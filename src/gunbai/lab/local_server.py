"""A real `gunbai` server in a child process, on loopback, for benchmarks and tests."""

import json
import re
import subprocess
import sys
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from websockets.asyncio.client import connect

from gunbai.engine.documents import Json

# Any such text names a profile on a hosting server.
_COOKIE = {"Cookie": f"gunbai={'0' * 32}"}


class LocalServer:
    def __init__(
        self,
        data: Path,
        port: int = 0,
        command: Sequence[str] = (sys.executable, "-m", "gunbai"),
        hosted: bool = False,
        more_flags: Sequence[str] = (),
    ) -> None:
        flags = ["--no-browser", "--port", str(port), "--data", str(data)]
        flags += ["--behind-proxy"] * hosted + [*more_flags]
        self.process = subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        announced = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        if announced is None:
            self.kill()
            raise RuntimeError("the server did not start")
        self.address, self.port = announced[0], int(announced[1])

    def call(self, method: str, /, **params: Json) -> Json:
        request = urllib.request.Request(
            f"{self.address}internal/{method}", json.dumps(params).encode(), _COOKIE
        )
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with without_proxy.open(request, timeout=60) as reply:
            return json.load(reply)["result"]

    def connect(self) -> connect:
        """A WebSocket to the rooms, which has yet to send its key."""
        address = f"ws://127.0.0.1:{self.port}/internal/room"
        return connect(address, additional_headers=_COOKIE, proxy=None, open_timeout=60)

    def kill(self) -> None:
        """End it as a power cut would, with no chance to tidy up."""
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.terminate()
        self.process.wait()
        assert self.process.stdout is not None
        self.process.stdout.close()
