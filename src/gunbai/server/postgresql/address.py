"""A PostgreSQL URL. It may hold a password, so no part of it is quoted until it is known good."""

import re
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say

# A peer that has gone silent is given up within about 15 seconds. The URL may say otherwise.
_DEFAULTS: Final = {
    "application_name": "gunbai",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 15_000,
}
# libpq would take the rest of a password with a bare @ or / for the host, and quote it.
_WELL_FORMED: Final = re.compile(r"postgres(ql)?://([^@/]*@)?[^@]*")


class Address:
    def __init__(self, url: str) -> None:
        try:
            self._parts: dict[str, Any] = conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):
            raise Refusal(say("error-database-url")) from None
        has_port = re.fullmatch(r"[\d,]*", str(self._parts.get("port", "")))
        if not (_WELL_FORMED.fullmatch(url) and has_port):
            raise Refusal(say("error-database-url"))

    def __str__(self) -> str:
        host, port, name = (self._parts.get(part, "") for part in ("host", "port", "dbname"))
        return f"PostgreSQL {host}{port and ':'}{port}/{name}"

    def connect(self) -> psycopg.Connection[Any]:
        """Its statements are committed one by one, unless they begin a transaction."""
        return psycopg.connect(
            **{**_DEFAULTS, **self._parts, "client_encoding": "UTF8"},
            autocommit=True,
            prepare_threshold=1,
            cursor_factory=psycopg.RawCursor,
        )
