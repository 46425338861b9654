"""A seed as six words of the BIP 39 lists, for a person to note down and type in."""

import re
from functools import cache
from importlib.resources import files
from typing import Final, Literal

from gunbai.engine import bounded
from gunbai.engine.errors import invalid, quote
from gunbai.play.links.keys import SEED_BITS

Language = Literal["en", "ja"]
_LISTS: Final[dict[Language, str]] = {"en": "english", "ja": "japanese"}
_BITS_A_WORD: Final = 11
WORDS: Final = SEED_BITS // _BITS_A_WORD
_HIRAGANA: Final = {code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)}


def spell(seed: str, language: Language) -> list[str]:
    words = _words(language)
    return [words[(int(seed, 16) >> _BITS_A_WORD * at) % len(words)] for at in range(WORDS)]


def read(text: str) -> str:
    """In either language, whatever their case or width, and whatever stands between them."""
    typed = re.findall(r"[^\W\d_]+", bounded.normalize("NFKC", text).lower().translate(_HIRAGANA))
    if len(typed) != WORDS:
        raise invalid("", "words-count", found=len(typed), wanted=WORDS)
    numbers = {word: at for language in _LISTS for at, word in enumerate(_words(language))}
    for word in typed:
        if word not in numbers:
            raise invalid("", "words-unknown", value=quote(word))
    return f"{sum(numbers[word] << _BITS_A_WORD * at for at, word in enumerate(typed)):x}"


@cache
def _words(language: Language) -> list[str]:
    text = (files("mnemonic") / "wordlist" / f"{_LISTS[language]}.txt").read_text("utf-8")
    return [bounded.normalize("NFC", word) for word in text.split()]
