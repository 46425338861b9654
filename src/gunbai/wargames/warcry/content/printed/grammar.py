"""How the rules of the grammar are written.

A rule is a pattern of words, in which `{name}` stands for a Phrase, and a function from the
meanings of those phrases to its own, or a constant. Its words are those of
`spelling.py`. `{name?}` may be absent, `{name*}` may repeat, and `{name&}` must come next
but is left unread.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import Any, Final, TypeAlias

import parsy

# Of one sentence, with its commas. It also bounds how deeply phrases nest.
MOST_WORDS: Final = 70

# What follows a rule's opening words, its meaning, and the words after its first phrase.
_Rule: TypeAlias = tuple[parsy.Parser, Any, re.Pattern[str]]
# The length of some opening words, the phrase that must follow them, and their rules.
_Begun: TypeAlias = tuple[int, "Phrase | None", list[_Rule]]
_FAILURE: Final = parsy.Result.failure(0, "")
_PHRASES: Final[dict[str, "Phrase"]] = {}


class Unclear(Exception):
    """The words parse, but the vocabulary cannot say exactly what they do."""


def require(condition: object) -> None:
    if not condition:
        raise Unclear


class _Text(str):
    """Remembers each phrase found in it, so that none is sought twice at one place."""

    def __init__(self, _: str) -> None:
        self.found: dict[tuple[Phrase, int], Any] = {}


# A line that is not understood is read again for its heading.
_remembered: Final = lru_cache(maxsize=8)(_Text)


class Phrase:
    """Of its rules the longest match wins. If two are as long and disagree, neither does."""

    def __init__(self, name: str, rules: dict[str, Any] | None = None) -> None:
        _PHRASES[name] = self
        self.parse: Callable[[_Text, int], Any] = self._longest
        # Rules that begin alike are kept together, so that most are passed over at once.
        self._rules: dict[str, dict[str | None, list[_Rule]]] = {}
        self._begun: dict[tuple[str | None, ...], list[_Begun]] = {}
        self.add(rules or {})

    def add(self, rules: dict[str, Any]) -> None:
        for pattern, meaning in rules.items():
            opening, *rest = re.split(r"\{(\w+[?*&]?)\}", pattern)
            parts = [
                _named(name) << parsy.regex(_words(words)) if words.strip() else _named(name)
                for name, words in zip(rest[::2], rest[1::2], strict=True)
            ]
            first = rest[0] if rest and rest[0].isidentifier() else None
            alike = self._rules.setdefault(opening.strip(), {}).setdefault(first, [])
            alike.append((parsy.seq(*parts), meaning, _words(rest[1] if first else "")))

    def read(self, text: str, whole: bool = True) -> Any:
        """The meaning of a `plain` text, or of its opening words, or None."""
        if text.count('"') > 4 or any(one.count(" ") > MOST_WORDS for one in text.split(".")):
            return None
        result = self.parse(_remembered(text), 1)
        return result.value if result.status and (not whole or result.index == len(text)) else None

    @cached_property
    def _openings(self) -> re.Pattern[str]:
        """Tries every opening in one call, with a group for each."""
        ungrouped = (re.sub(r"(?<!\\)\((?!\?)", "(?:", _spaced(words)) for words in self._rules)
        return re.compile("".join(f"(?:(?=({words}))|)" for words in ungrouped))

    def _rules_begun(self, text: _Text, index: int) -> list[_Begun]:
        match = self._openings.match(text, index)
        opened = match.groups() if match else ()
        if (begun := self._begun.get(opened)) is None:
            begun = self._begun[opened] = [
                (len(words), _PHRASES[first] if first else None, rules)
                for words, by_first in zip(opened, self._rules.values(), strict=True)
                if words is not None
                for first, rules in by_first.items()
            ]
        return begun

    def _longest(self, text: _Text, index: int) -> Any:
        if (found := text.found.get((self, index))) is None:
            found = _FAILURE
            if matches := self._matches(text, index):
                end = max(end for end, _ in matches)
                first, *others = (meaning for reach, meaning in matches if reach == end)
                if all(meaning == first for meaning in others):
                    found = parsy.Result.success(end, first)
            text.found[self, index] = found
        return found

    def _matches(self, text: _Text, index: int) -> list[tuple[int, Any]]:
        matches = []
        for length, first, rules in self._rules_begun(text, index):
            led = first.parse(text, index + length) if first else None
            if led and not led.status:
                continue
            for rest, meaning, next_words in rules:
                if led and not next_words.match(text, led.index):
                    continue
                if (result := rest(text, index + length)).status:
                    with suppress(Unclear):
                        value = meaning(*result.value) if callable(meaning) else meaning
                        matches.append((result.index, value))
        return matches


def extend(name: str, rules: dict[str, Any]) -> None:
    """More rules for a phrase that another module has begun."""
    _PHRASES[name].add(rules)


def token(name: str, pattern: str, meaning: Callable[[str], Any]) -> None:
    """A phrase whose meaning is in its own letters, such as a number."""
    spelt = re.compile(f"({pattern}) ")

    def parse(text: _Text, index: int) -> Any:
        found = spelt.match(text, index)
        return parsy.Result.success(found.end(), meaning(found[1])) if found else _FAILURE

    Phrase(name).parse = parse


def same(meaning: Any) -> Any:
    return meaning


@cache
def _named(name: str) -> Any:
    bare = name.rstrip("?*&")
    parser = parsy.Parser(lambda text, index: _PHRASES[bare].parse(text, index))
    return {"?": parser.optional(), "*": parser.many(), "&": parsy.peek(parser)}.get(
        name[-1], parser
    )


@cache
def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(_spaced(pattern))


def _spaced(pattern: str) -> str:
    """A space in a pattern is any edge of a word, so that `a (b)? c` also matches "a c"."""
    return f"(?:{pattern.strip()}) ".replace(".", r"\.").replace(" ", "(?: |(?<= ))")
