"""Refusals. Each carries a message id, so that it can be shown in either language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NotRequired, TypedDict

from gunbai.engine import wording
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import Message

_LONGEST_QUOTE = 60


class Refusal(ValueError):
    """Input that Gunbai will not take. Nothing was changed."""

    def __init__(self, message: Message, game: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.game = game
        # Of the entries in a pack that the message speaks of.
        self.names: wording.Names = {}

    def name_from(self, content: Json) -> None:
        """Call a pack's entries by the names that they have in this content."""
        said = set(re.findall(r"\w+", str(self.message)))
        self.names = {key: it for key, it in wording.names_in(content).items() if key in said}

    def text(self, language: str) -> str:
        return wording.render(self.message, language, self.game, self.names)

    def to_json(self) -> JsonObject:
        names = {"names": self.names} if self.names else {}
        return {**self.message.to_json(), "game": self.game, **names}

    def __str__(self) -> str:
        return self.text("en")


class IllegalAction(Refusal):
    """An action that the rules forbid. `rule` is that rule's id on the game's rules page."""

    def __init__(self, message: Message, game: str | None = None, rule: str = "") -> None:
        super().__init__(message, game)
        self.rule = rule

    def to_json(self) -> JsonObject:
        return {**super().to_json(), "rule": self.rule}

    def __str__(self) -> str:
        return f"{self.text('en')} (rule: {self.rule})"


class InvalidData(Refusal):
    """A fault in a position, file or set of options. `place` is the path to the faulty value."""

    def __init__(self, message: Message, game: str | None = None, place: str = "") -> None:
        super().__init__(message, game)
        self.place = place

    def inside(self, outer: str) -> "InvalidData":
        """The same fault, seen from the document that holds this one at `outer`."""
        joint = "." if outer and self.place and not self.place.startswith("[") else ""
        moved = InvalidData(self.message, self.game, f"{outer}{joint}{self.place}")
        moved.names = self.names
        return moved

    def text(self, language: str) -> str:
        cause = super().text(language)
        return f"{self.place}: {cause}" if self.place else cause

    def to_json(self) -> JsonObject:
        return {**super().to_json(), "place": self.place}


class Fault(TypedDict):
    """`InvalidData` as JSON, where a reply lists several."""

    id: str
    args: JsonObject
    game: str | None
    place: str
    names: NotRequired[wording.Names]


def illegal(rule: str, reason: str, /, **args: Json) -> IllegalAction:
    """A refusal under `rule`, worded by the message `refusal-REASON`."""
    return IllegalAction(Message(f"refusal-{reason}", args), rule=rule)


def invalid(place: str, cause: str, /, **args: Json) -> InvalidData:
    """A fault at `place`, worded by the message `invalid-CAUSE`."""
    return InvalidData(Message(f"invalid-{cause}", args), place=place)


def newer(place: str, found: int, known: int) -> InvalidData:
    """The fault of something that a later Gunbai wrote."""
    return invalid(place, "newer", found=quote(found), known=known)


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Any fault raised in the block lies at `place`."""
    try:
        yield
    except InvalidData as fault:
        raise fault.inside(place) from None


def quote(value: object) -> str:
    """A user's value, short and printable enough to stand in a message."""
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = str(value)
    shown = "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
