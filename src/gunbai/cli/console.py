"""Talking to the terminal, in the language of its locale."""

import locale
import os
from typing import Any

from rich.console import Console
from rich.text import Text

from gunbai.engine import wording
from gunbai.engine.documents import Json
from gunbai.engine.message import Message
from gunbai.engine.runtime import COMPILED


class _Terminal(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        """Every string that is printed, or put in a table, passes through here."""
        return super().render_str("\n".join(map(wording.inert, text.split("\n"))), **options)


# Markup is off, so that a user's file name stays text.
out = _Terminal(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = _Terminal(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "ja" if chosen.lower().startswith("ja") else "en"


def words(message_id: str, game: str | None = None, /, **args: Json) -> str:
    return wording.render(Message(message_id, args), language(), game)


def warn_if_interpreted() -> None:
    if not COMPILED:
        err.print(words("notice-interpreted"), style="yellow")
