"""A static host that compresses and caches as GitHub Pages does, behind a line of given speed."""

import gzip
import mimetypes
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer
from playwright.sync_api import BrowserContext, Playwright

from tools import chromium, offline, page, site

Site = Annotated[Path | None, typer.Option(help="A built site. By default one is built.")]
_COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"}
_PACKET_BYTES = 16_384


@dataclass(frozen=True)
class Line:
    megabits: float
    round_trip_ms: float


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.line: Line | None = None
        # For the "page", and for "offline" play, which a service worker fetches behind it.
        self.bytes_sent: Counter[str] = Counter()
        self.files: dict[str, bytes] = {}
        self._lock, self._free_at = threading.Lock(), 0.0
        for path in filter(Path.is_file, folder.rglob("*")):
            self.add(path.relative_to(folder).as_posix(), path.read_bytes())

    def add(self, name: str, content: bytes) -> None:
        is_compressed = Path(name).suffix in _COMPRESSED
        self.files[name] = gzip.compress(content, 6) if is_compressed else content

    def wait_to_send(self, size: int, purpose: str) -> None:
        """All connections share the line."""
        with self._lock:
            self.bytes_sent[purpose] += size
            seconds = size * 8 / (self.line.megabits * 1e6) if self.line else 0
            self._free_at = sent_at = max(self._free_at, time.monotonic()) + seconds
        # Waking a little early keeps the line busy.
        time.sleep(max(0, sent_at - time.monotonic() - 0.02))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.lstrip("/") or "index.html"
        time.sleep(self.server.line.round_trip_ms / 1000 if self.server.line else 0)
        if name not in self.server.files:
            return self.send_error(404)
        is_known = "If-None-Match" in self.headers
        body = b"" if is_known else self.server.files[name]
        self.send_response(304 if is_known else 200)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"unchanging"')
        if not is_known:
            self.send_header("Content-Length", str(len(body)))
            if Path(name).suffix in _COMPRESSED:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        purpose = "offline" if self.headers.get("Referer", "").endswith(offline.WORKER) else "page"
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            self.server.wait_to_send(len(packet), purpose)
            self.wfile.write(packet)
        return None

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(folder: Path | None) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as scratch:
        if folder is None:
            page.build()
            site.build(Path(scratch))
        host = Host(folder or Path(scratch))
    with host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def launch(playwright: Playwright, profile: str) -> BrowserContext:
    """With a profile on the disk, since a private window does not cache large files."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.find(playwright), args=chromium.QUIET, locale="en"
    )
    context.set_default_timeout(300_000)
    return context
