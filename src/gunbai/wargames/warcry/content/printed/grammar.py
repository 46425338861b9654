"""How the rules of the grammar are written, and how text is made ready for them.

A rule is a pattern of words, in which `{name}` stands for a Phrase, and a function from the
meanings of those phrases to its own, or a constant.
 `{name?}` may be absent, `{name*}` may repeat, and
`{name&}` must come next but is left unread.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final

import parsy

from gunbai.engine import bounded

# Of one sentence, with its commas. It also bounds how deeply phrases nest.
MOST_WORDS: Final = 70

_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPELLINGS: Final = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        "[−–]": "-",
        "[“”]": '"',
        "’": "'",
        # Quotation marks matter only around an ability.
        r'"([a-z ]+(?:: ?[+-]?\w+)?)([.,]?)"': r"\1\2",
        r'^([^"]*)"(?![^"]*(tactic|warcry|reaction|command)[^"]*:)': r"\1",
        r'^([^"]*)"\s*$': r"\1",
        # Reminders of the rules.
        r"\(no (roll|rout check|rout test) (is )?(nec\w+|needed|made|required)\)": "",
        r"\((your choice|you choose|including spell and support warcries|i\.e\.[^()]*)\)": "",
        r"\(however,? it may (declare|make) a ranged attack\)": "",
        r"\(((paying|round)[a-z ]*|(to a )?minimum (of )?\d)\)": r", \1",
        r"\ban immediate (?=[^aeiou])": "a ",
        r"\bimmediate(ly)?\b": "",
        r"\b(vs\b\.?|versus\b)": "vs",
        r"\bit's\b": "its",
        r"\bopponent": "enemy",
        r"\busable\b": "playable",
        r"\b(cannot|can't|can not)\b": "may not",
        r"\(\d+ in the (1st|first)[^()]*\)|\(the combat does not end in a slaughter\)": "",
        r"\b(you|youre) enemy\b": "your enemy",
        r"\(((to a )?max(imum)? (of )?[+-]?\d|[+-]\d[^()]*)\)": r", \1",
        r"[.,]? (and )?(then )?(re)?shuffle your (action |army )?deck( afterwards?)?(?=\.|$)": "",
        r"\b(currently|automatically|a total of|simultaneously)\b": "",
        r"\b(opposing|enemy) player\b": "enemy",
        r"\bchooses? and (?=discard|destroy|commit|rally)": "",
        r"\bas (if|though) (it|they) (were|was|are|is)\b": "as",
        r"\bx ?= ?": "x equals ",
        r"\bcan\b": "may",
        r"\bhis( or her)?\b": "their",
        r"(?<!other )\bunits (?=printed|strength|leadership|gold|"
        r"tactic|terror|scout|faith)": "unit's ",
        r"\bre-roll": "reroll",
        r"\bfollow up\b": "follow-up",
        r"\bset-?up\b": "setup",
        r"\bbattleline\b": "battle line",
        r"\barmor\b": "armour",
        r"\bnon-": "non ",
        r"('s\b|[.,:;()\"])": r" \1 ",
    }.items()
]
# A card's name is known by its capitals, and becomes one word.
_NAME: Final = re.compile(r"(?<=deck for )[A-Z][a-z]+(,? ([A-Z][a-z]+|of|the)){1,6}(?= and)")
_PHRASES: Final[dict[str, "Phrase"]] = {}


class Unclear(Exception):
    """The words parse, but the vocabulary cannot say exactly what they do."""


def require(condition: object) -> None:
    if not condition:
        raise Unclear


def plain(line: str) -> str:
    """Lower case, one spelling for each word, and a space around every word and mark."""
    line = bounded.normalize("NFKC", line)
    line = _NAME.sub(lambda name: "@" + name[0].replace(" ", "_").replace(",", ""), line).lower()
    for pattern, spelling in _SPELLINGS:
        line = pattern.sub(spelling, line)
    return f" {' '.join(map(_spelt, line.split()))} "


@lru_cache(maxsize=4096)
def _spelt(word: str) -> str:
    if word in _NUMBERS:
        return str(_NUMBERS.index(word))
    if not 4 <= len(word) <= 12 or word.removesuffix("s") in _OFTEN_MISTYPED:
        return word
    slips = _less_a_letter(word)
    meant = [one for one, its in _OFTEN_MISTYPED.items() if slips & its and one[0] == word[0]]
    return meant[0] if len(meant) == 1 else word


def _less_a_letter(word: str) -> set[str]:
    """Two words that share one of these are a single slip of the finger apart."""
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}


# No other word of a card is so close to any of these.
_OFTEN_MISTYPED: Final = {
    word: _less_a_letter(word)
    for word in (
        *("combat", "tactic", "support", "reaction", "warcry", "spell", "playable"),
        *("battle", "strength", "leadership"),
    )
}


class _Text(str):
    """Remembers each phrase found in it, so that none is sought twice at one place."""

    def __init__(self, _: str) -> None:
        self.found: dict[tuple[Phrase, int], Any] = {}


class Phrase:
    """Of its rules the longest match wins. If two are as long and disagree, neither does."""

    def __init__(self, name: str, rules: dict[str, Any] | None = None) -> None:
        _PHRASES[name] = self
        self.parser = parsy.Parser(self._longest)
        # Rules that begin alike are kept together, so that most are passed over at once.
        self._rules: dict[tuple[re.Pattern[str], str | None], list[tuple[Any, Any]]] = {}
        for pattern, meaning in (rules or {}).items():
            opening, *rest = re.split(r"\{(\w+[?*&]?)\}", pattern)
            parts = [
                _named(name) << parsy.regex(_words(words)) if words.strip() else _named(name)
                for name, words in zip(rest[::2], rest[1::2], strict=True)
            ]
            first = rest[0] if rest and rest[0].isidentifier() else None
            alike = self._rules.setdefault((_words(opening), first), [])
            alike.append((parsy.seq(*parts), meaning))

    def read(self, text: str, whole: bool = True) -> Any:
        """The meaning of a `plain` text, or of its opening words, or None."""
        if text.count('"') > 4 or any(one.count(" ") > MOST_WORDS for one in text.split(".")):
            return None
        result = self.parser(_Text(text), 1)
        return result.value if result.status and (not whole or result.index == len(text)) else None

    def _longest(self, text: _Text, index: int) -> Any:
        if (self, index) not in text.found:
            matches = self._matches(text, index)
            end = max((end for end, _ in matches), default=-1)
            meanings = [meaning for reach, meaning in matches if reach == end]
            text.found[self, index] = (
                parsy.Result.success(end, meanings[0])
                if meanings and all(meaning == meanings[0] for meaning in meanings)
                else parsy.Result.failure(index, "")
            )
        return text.found[self, index]

    def _matches(self, text: _Text, index: int) -> list[tuple[int, Any]]:
        matches = []
        for (opening, first), rules in self._rules.items():
            begun = opening.match(text, index)
            if not begun or (first and not _PHRASES[first].parser(text, begun.end()).status):
                continue
            for rest, meaning in rules:
                if (result := rest(text, begun.end())).status:
                    with suppress(Unclear):
                        value = meaning(*result.value) if callable(meaning) else meaning
                        matches.append((result.index, value))
        return matches


def token(name: str, pattern: str, meaning: Callable[[str], Any]) -> None:
    """A phrase whose meaning is in its own letters, such as a number."""
    Phrase(name).parser = parsy.regex(f"({pattern}) ", group=1).map(meaning)


def same(meaning: Any) -> Any:
    return meaning


def _named(name: str) -> Any:
    bare = name.rstrip("?*&")
    parser = parsy.Parser(lambda text, index: _PHRASES[bare].parser(text, index))
    return {"?": parser.optional(), "*": parser.many(), "&": parsy.peek(parser)}.get(
        name[-1], parser
    )


def _words(pattern: str) -> re.Pattern[str]:
    """A space in a pattern is any edge of a word, so that `a (b)? c` also matches "a c"."""
    return re.compile(f"(?:{pattern.strip()}) ".replace(".", r"\.").replace(" ", "(?: |(?<= ))"))
