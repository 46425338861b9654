"""Where random generators come from: a seed, the system's entropy, or a saved position."""

import hashlib
import re
import secrets
import struct

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.errors import invalid, quote


def seeded(seed: int | None, purpose: str = "game") -> Rng:
    """A generator for any whole number, or an unpredictable one for None.

    Each purpose has its own stream, so a bot and a game given one seed share no numbers.
    """
    if seed is None:
        return _from_bytes(secrets.token_bytes(16))
    key = f"{purpose}:{schema.read(seed, int, 'seed'):x}"
    return _from_bytes(hashlib.sha256(key.encode()).digest())


def to_text(rng: Rng) -> str:
    return f"{rng.a:08x}{rng.b:08x}{rng.c:08x}{rng.counter:08x}"


def from_text(text: str) -> Rng:
    if not re.fullmatch(r"[0-9a-fA-F]{32}", text):
        raise invalid("rng", "generator", value=quote(text))
    return _from_bytes(bytes.fromhex(text))


def _from_bytes(data: bytes) -> Rng:
    return Rng(*struct.unpack_from(">4I", data))
