"""Letters for the bases of imported units, which have no pictures. No two units share them."""

from collections.abc import Iterator, Sequence
from itertools import count


def distinct(names: Sequence[str]) -> list[str]:
    """An empty name has none. Nobody's usual letters are given to another as a second best."""
    usual = [next(_candidates(name)) if name else "" for name in names]
    found: list[str] = []
    for name, letters in zip(names, usual, strict=True):
        if name and letters in found:
            is_copy = name in names[: len(found)]
            others = _numbered(name) if is_copy else _candidates(name)
            found.append(next(it for it in others if it not in usual and it not in found))
        else:
            found.append(letters)
    return found


def _candidates(name: str) -> Iterator[str]:
    first, *others = name.split() or ["?"]
    for letter in [*(word[0] for word in others), *first[1:], *"".join(others)] or [""]:
        yield (first[0] + letter).upper()
    yield from _numbered(name)


def _numbered(name: str) -> Iterator[str]:
    return (f"{(name.strip() or '?')[0].upper()}{number}" for number in count(2))
