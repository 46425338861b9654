"""An action, as programs and people see it."""

from gunbai.engine import bounded


class Action(str):
    """One choice. It is its own text, so it hashes, prints and saves as a string does."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Action({str(self)!r})"


def tidy(text: str) -> str:
    """Undo the harmless ways of typing an action: capitals, full-width forms, spare spaces."""
    return " ".join(bounded.normalize("NFKC", text).lower().split())
