"""Which profile a browser's key opens. Only digests of keys are stored.

A profile is named by the digest of its first key, so one whose key has never changed needs no row.
A change has two steps, `add` and then `keep_only` by the new key, so a lost reply locks nobody out.
"""

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import database
from gunbai.play.database import Connection
from gunbai.play.rooms import subscriptions


class KeyChanged(Refusal):
    """The key once opened a profile, and never will again."""


def profile_for(connection: Connection, digest: str) -> str:
    query = "SELECT profile FROM profile_keys WHERE digest = ?"
    (profile,) = connection.execute(query, (digest,)).fetchone() or (digest,)
    if profile is None:
        raise KeyChanged(say("error-key-changed"))
    return str(profile)


def add(connection: Connection, digest: str, new_digest: str) -> None:
    """Let a new key open what the other does."""
    profile = profile_for(connection, digest)
    for each in (digest, new_digest):
        database.put(connection, "profile_keys", {"digest": each}, profile=profile)


def keep_only(connection: Connection, digest: str) -> None:
    """The profile's other keys stop working, and none of its browsers is sent Web Push."""
    profile = profile_for(connection, digest)
    query = "UPDATE profile_keys SET profile = NULL WHERE profile = ? AND digest != ?"
    connection.execute(query, (profile, digest))
    subscriptions.remove_all(connection, profile)
