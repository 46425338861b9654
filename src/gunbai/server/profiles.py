"""Whose games a request is about: the one local profile, or when hosted, its browser's own."""

import hashlib
import re
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.database import StorageFailure
from gunbai.play.service import Service
from gunbai.server.storage import Storage

COOKIE: Final = "gunbai"
_ASIDE_COOKIE: Final = "gunbai_aside"
MOST_ASIDE: Final = 10
MOST_PROFILES: Final = 20_000
NEW_IN_AN_HOUR: Final = 200
_COOKIE_SECONDS: Final = 400 * 86_400
_MOST_OPEN: Final = 32
_TOKEN: Final = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True)
class Sender:
    profile: str
    address: str


@dataclass(frozen=True)
class Keyring:
    """A browser's tokens. When it is given another, the one that it had is set aside, not lost."""

    in_use: str
    aside: list[str]

    @classmethod
    def of(cls, request: HTTPConnection) -> "Keyring":
        aside = _TOKEN.findall(request.cookies.get(_ASIDE_COOKIE, ""))[:MOST_ASIDE]
        return cls(token_of(request) or new_token(), aside)

    def using(self, token: str) -> "Keyring":
        aside = [other for other in (self.in_use, *self.aside) if other != token]
        if len(aside) > MOST_ASIDE:
            raise Refusal(say("error-too-many-aside", profiles=MOST_ASIDE))
        return Keyring(token, aside)

    def without(self, token: str) -> "Keyring":
        return Keyring(self.in_use, [other for other in self.aside if other != token])

    def hand_to(self, request: Request, response: Response) -> None:
        for name, value in {COOKIE: self.in_use, _ASIDE_COOKIE: ".".join(self.aside)}.items():
            if value or name in request.cookies:
                response.set_cookie(
                    name,
                    value,
                    max_age=_COOKIE_SECONDS if value else 0,
                    httponly=True,
                    samesite="lax",
                    secure=request.url.scheme == "https",
                )


def token_of(request: HTTPConnection) -> str | None:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def new_token() -> str:
    return secrets.token_hex(16)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class LocalProfile:
    def __init__(self, folder: Path) -> None:
        self._service = Service(folder)

    def service(self, sender: Sender) -> Service:
        return self._service

    def close(self) -> None:
        self._service.close()


class BrowserProfiles:
    """A database for each browser, named by a digest of its first cookie."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._open: OrderedDict[str, Service] = OrderedDict()
        self._newcomers = storage.rate("profiles", NEW_IN_AN_HOUR / 3600, NEW_IN_AN_HOUR)

    def service(self, sender: Sender) -> Service:
        service = self._open.pop(sender.profile, None) or self._opened(sender)
        self._open[sender.profile] = service
        if len(self._open) > _MOST_OPEN:
            self._open.popitem(last=False)[1].close()
        return service

    def close(self) -> None:
        for service in self._open.values():
            service.close()

    def _opened(self, sender: Sender) -> Service:
        if not self._storage.has_profile(sender.profile):
            if self._storage.count_profiles() >= MOST_PROFILES:
                raise StorageFailure(say("error-server-full"))
            self._newcomers.spend(sender.address)
        return Service(self._storage.profile(sender.profile))
