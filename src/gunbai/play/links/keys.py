"""All that a device derives from its seed for one game: its luck, its draws and its seals."""

import base64
import hashlib
import hmac
import secrets
import zlib
from functools import cached_property
from typing import Final

from gunbai.engine import seeding
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json
from gunbai.play import json_text
from gunbai.play.links import ciphers

SEED_BITS: Final = 66
# How many times a device can add to the luck. After that its last word stands.
LUCK_LENGTH: Final = 3_000
_LUCK_BYTES: Final = 16
_NONCE_BYTES: Final = 12
_LARGEST_OPENED: Final = 5_000_000


def new_seed() -> str:
    return f"{secrets.randbits(SEED_BITS):x}"


def follows(luck: str, earlier: str) -> bool:
    """Whether this is the next of the values that were committed to."""
    return _text(_link(_bytes(luck))) == earlier


def generator(*parts: Json) -> Rng:
    return seeding.from_text(_hash(parts).hex()[:32])


class Key:
    def __init__(self, seed: str, match_key: str) -> None:
        self.seed, self.match_key = seed, match_key
        self._root = _hash(["gunbai", match_key, seed])

    @classmethod
    def for_new_match(cls) -> "Key":
        return cls(new_seed(), secrets.token_hex(8))

    @cached_property
    def public(self) -> str:
        return _text(ciphers.public_key(self._derived("exchange")))

    def luck(self, number: int) -> str:
        """A hash chain, given out backwards. Number 0 is the commitment."""
        value = self._derived("luck")[:_LUCK_BYTES]
        for _ in range(LUCK_LENGTH - number):
            value = _link(value)
        return _text(value)

    def draws(self, seat: int, mix: str) -> Rng:
        """Only this device can foresee it, and only once the others have added to `mix`."""
        return generator(self._derived("draws").hex(), seat, mix)

    def box(self, public: str) -> "Box":
        """For this device and the one with that public key, which may be its own."""
        shared = ciphers.shared_secret(self._derived("exchange"), _bytes(public))
        return Box(hmac.digest(shared, b"box", "sha256"))

    def _derived(self, purpose: str) -> bytes:
        return hmac.digest(self._root, purpose.encode(), "sha256")


class Box:
    """Seals JSON. A seal is the same each time, and opens only in the `context` that it had."""

    def __init__(self, key: bytes) -> None:
        self._key = key

    def seal(self, value: Json, context: Json, room: int, primer: bytes = b"") -> str:
        """Its length tells only whether the value fits in `room` bytes, or twice that, and so on.

        `primer` is text that the value is likely to repeat.
        """
        packer = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=primer)
        packed = packer.compress(json_text.compact(value).encode()) + packer.flush()
        while room < len(packed):
            room *= 2
        return _text(ciphers.encrypt(self._key, _nonce(context), packed.ljust(room, b"\0")))

    def open(self, sealed: str, context: Json, primer: bytes = b"") -> Json:
        """Raises `ValueError` if it is not ours."""
        packed = ciphers.decrypt(self._key, _nonce(context), _bytes(sealed))
        try:
            text = zlib.decompressobj(-15, primer).decompress(packed, _LARGEST_OPENED)
        except zlib.error:
            raise ValueError("open") from None
        return json_text.parse(text.decode("ascii"))


def _hash(parts: Json) -> bytes:
    return hashlib.sha256(json_text.compact(parts).encode()).digest()


def _link(value: bytes) -> bytes:
    return hashlib.sha256(value).digest()[:_LUCK_BYTES]


def _nonce(context: Json) -> bytes:
    return _hash(context)[:_NONCE_BYTES]


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode().rstrip("=")


def _bytes(text: str) -> bytes:
    """Only our own spelling is read. Luck is mixed as text, so a choice of two would load dice."""
    data = base64.b64decode(text + "==")
    if _text(data) != text:
        raise ValueError("spelling")
    return data
