"""The browsers that have asked for Web Push, and the key by which they know this server."""

import secrets
import time
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from gunbai.engine.schema import Between
from gunbai.play import database
from gunbai.play.database import Connection

MOST_OF_ONE_PROFILE: Final = 10
Endpoint = Annotated[str, Between(1, 2_000)]


@dataclass
class OfEndpoint:
    endpoint: Endpoint


@dataclass
class Subscribe(OfEndpoint):
    p256dh: Annotated[str, Between(1, 100)]
    auth: Annotated[str, Between(1, 100)]
    language: Literal["en", "ja"]


@dataclass
class Subscription(Subscribe):
    # The server's name as that browser knows it. A push service asks who is sending.
    site: str


def add(connection: Connection, profile: str, subscription: Subscription) -> None:
    """A browser has one, which follows it to another profile or language."""
    values = vars(subscription) | {"profile": profile, "renewed": time.time()}
    database.put(connection, "subscriptions", {"endpoint": values.pop("endpoint")}, **values)
    query = "SELECT endpoint FROM subscriptions WHERE profile = ? ORDER BY renewed DESC"
    for (oldest,) in connection.execute(query, (profile,)).fetchall()[MOST_OF_ONE_PROFILE:]:
        drop(connection, oldest)


def remove(connection: Connection, profile: str, endpoint: str) -> None:
    query = "DELETE FROM subscriptions WHERE endpoint = ? AND profile = ?"
    connection.execute(query, (endpoint, profile))


def remove_all(connection: Connection, profile: str) -> None:
    connection.execute("DELETE FROM subscriptions WHERE profile = ?", (profile,))


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute("DELETE FROM subscriptions WHERE endpoint = ?", (endpoint,))


def of_seat(connection: Connection, key: str) -> list[tuple[str, Subscription]]:
    """Those of everyone who holds a seat's key, each after its profile."""
    query = """SELECT profile, endpoint, p256dh, auth, language, site
               FROM room_members JOIN subscriptions USING (profile) WHERE key = ?"""
    return [(profile, Subscription(*row)) for profile, *row in connection.execute(query, (key,))]


def signing_key(connection: Connection) -> str:
    """Made by whichever process needs it first."""
    query = "SELECT secret FROM server_secrets WHERE name = 'push'"
    if row := connection.execute(query).fetchone():
        return str(row[0])
    secret = secrets.token_urlsafe(32)
    database.put(connection, "server_secrets", {"name": "push"}, secret=secret)
    return secret
