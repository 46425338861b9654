"""A real PostgreSQL of our own, in a temporary folder and on loopback, for tests and trials."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, Self

import psycopg

_START_SECONDS: Final = 120


def programs() -> Path | None:
    """The folder of initdb: on the PATH, as conda-forge has it, or where Debian keeps it."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).parent if found else None


class LocalPostgreSQL:
    def __init__(self, durable: bool = True) -> None:
        """One that is not `durable` survives its own crash, but would not survive a power cut."""
        if (found := programs()) is None:
            raise RuntimeError("PostgreSQL is not installed")
        self._programs, self._durable = found, durable
        self._folder = Path(tempfile.mkdtemp())
        self.password = secrets.token_hex(12)
        (self._folder / "password").write_text(self.password)
        # PostgreSQL refuses to run as root.
        self._as: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:
            self._as["user"] = "nobody"
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://gunbai:{self.password}@127.0.0.1:{self.port}/postgres"
        flags = "-D data -U gunbai -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        subprocess.run(
            [found / "initdb", *flags.split()], check=True, capture_output=True, **self._as
        )
        self.start()

    def emptied(self) -> str:
        """Its URL, once all that Gunbai kept there is gone."""
        self.run("DROP SCHEMA IF EXISTS gunbai CASCADE")
        return self.url

    def run(self, statement: str) -> list[Any]:
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def start(self) -> None:
        flags = f"-D data -h 127.0.0.1 -p {self.port} -k {self._folder} -B 32MB".split()
        flags += [] if self._durable else ["-F"]
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [self._programs / "postgres", *flags], stderr=log, **self._as
            )
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                self.run("SELECT 1")
                return
            time.sleep(0.05)
        self.crash()
        raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def crash(self) -> None:
        """It ends at once with no checkpoint, and must recover from its log when it next starts."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)
