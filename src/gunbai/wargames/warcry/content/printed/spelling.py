"""Text is made plain before it is parsed, so that no rule need know two ways to say one thing."""

import re
from functools import lru_cache
from typing import Final

from gunbai.engine import bounded

_SHUFFLE: Final = r"[.,]? (and )?(then )?(re)?shuffle your "
_DECK: Final = r"deck( afterwards?)?(?=\.|$)"
_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Each word that the rules use, with those that mean the same.
_SYNONYMS: Final = {
    other: word
    for word, others in {
        **{str(number): word for number, word in enumerate(_NUMBERS)},
        "additional": "extra",
        "armour": "armor amor",
        "armours": "armors",
        "cancel": "negate",
        "canceled": "negated cancelled",
        "choose": "select pick",
        "chooses": "selects picks",
        "chosen": "selected",
        "each": "every",
        "enemy": "opposing",
        "flyer": "flier flying",
        "flyers": "fliers",
        "get": "gain receive",
        "gets": "gains receives recieves",
        "increase": "raise",
        "increased": "raised",
        "less": "lower fewer smaller",
        "made": "performed",
        "make": "perform",
        "makes": "performs",
        "making": "performing",
        "may": "can",
        "more": "higher greater larger",
        "passes": "pases",
        "play": "use activate",
        "playable": "usable useable",
        "played": "used",
        "plays": "uses activates",
        "put": "place",
        "puts": "places",
        "reduce": "decrease",
        "reduced": "decreased lowered",
        "rest": "remainder duration",
        "start": "beginning begin",
        "starts": "begins",
        "that": "which",
        "vs": "against versus",
        "when": "whenever",
        "while": "whilst",
    }.items()
    for other in others.split()
}
# After "after", the perfect tense says no more than the present.
_PRESENT: Final = {
    **{"been": "is", "won": "wins", "lost": "loses", "made": "makes", "performed": "makes"},
    **{"gained": "gets", "received": "gets", "used": "plays", "passed": "passes"},
    **{f"{verb}ed": f"{verb}s" for verb in ("play", "destroy", "rout", "defeat", "block", "fail")},
    **{f"{verb}ed": f"{verb}s" for verb in ("enter", "attack", "muster", "roll")},
    "declared": "declares",
    "rallied": "rallies",
}
_PERFECT: Final = re.compile(
    rf"(\bafter [^,.]{{1,80}}? )ha(?:s|ve) (?:just )?({'|'.join(_PRESENT)})\b"
)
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
        r"\((your choice|you choose|i\.e\.[^()]*)\)": "",
        r"\(however,? it may (declare|make) a ranged attack\)": "",
        r"\(((paying|round)[a-z ]*|(to a )?minimum (of )?\d)\)": r", \1",
        r"\ban immediate (?=[^aeiou])": "a ",
        r"\bimmediate(ly)?\b": "",
        r"\bvs\.": "vs ",
        r"\s+": " ",
        r"(?<![\w+-])([+-]) (?=\d|x\b)": r"\1",
        r"\bwar[ -]cr(?=y|ies)": "warcr",
        r"[.,]? \(?(and )?(you|they) must (keep|accept|take|use) "
        r"the (second|new) (roll|result)\)?": "",
        r"(?<![\w+])(\d)\+(?![\w:]| :)": r"\1 or more",
        r"^(spell )?(combat|support) tactics(?= ?[:(])": r"\1\2 tactic",
        r"^((spell )?(combat tactic|support tactic|warcry|command|reaction));": r"\1:",
        r"^(spell [a-z ]+?)(?:: ?\((\d|x)\):?| (\d):)": r"\1 (\2\3):",
        r"^([a-z ]+?) (?:- ([^:]+)|\(([a-z][^:()]{4,})\)):": r"\1 \2\3:",
        r"\bits own\b": "its",
        r"\bone[ -]half\b": "half",
        r"\bunits' ": "units's ",
        r"\bin which\b": "where",
        r"\bwarcrys\b": "warcries",
        r"\bwarmachine": "war machine",
        r"\brange attack": "ranged attack",
        r"\bdoesn't\b": "does not",
        r"\bdon't\b": "do not",
        r"\bisn't\b": "is not",
        r"\b(as|so) long as\b": "while",
        r"\b(each|every|any) time\b": "when",
        r"(?<=[.:] )(additionally|in addition|also),? ": "",
        r"\b(the|that|this) (current )?combat\b(?! (tactic|roll))": "this combat",
        r"\b(wins?|loses?|end of|rest of|remainder of) combat\b": r"\1 this combat",
        r"\b(in|during) a combat\b": r"\1 combat",
        r"\b(the|that|this) (die )?(?=(roll|bonus|attack|test)\b)": "the ",
        r"\b(in|as) slaughter": r"\1 a slaughter",
        r"\b(leadership|strength|points?) check": r"\1 test",
        r"\brout (test|roll)": "rout check",
        r"\btactics (?=points?|cards?|abilit)": "tactic ",
        r"\btactic points cost": "tactic point cost",
        r"\byou unit\b": "your unit",
        r"\b(as|at) (that|the) end of\b": "at the end of",
        r"\(not counting cards in your discard[^()]*\)": "",
        r"\b(card|ability) and/or (?=abilit|card)": r"\1 or ",
        r"\bout of the game\b": "from the game",
        r"\bit's\b": "its",
        r"\bopponent": "enemy",
        r"\b(cannot|can't|can not)\b": "may not",
        r"\(\d+ in the (1st|first)[^()]*\)|\(this combat does not end in a slaughter\)": "",
        r"\b(you|youre|you're) enemy\b": "your enemy",
        r"\benemys\b'?": "enemy's",
        r"\bthe enemy's (?=unit\b)": "the enemy ",
        r"\b(his or her|his/her)\b": "their",
        r"\bhe or she\b": "that player",
        r"\(((to a )?max(imum)? (of )?[+-]?\d|[+-]\d[^()]*)\)": r", \1",
        # A search shuffles by itself (115), and an army deck has no order.
        rf"(search your (action |army )?deck.*?){_SHUFFLE}(action |army )?{_DECK}": r"\1",
        rf"{_SHUFFLE}army {_DECK}": "",
        r"\b(currently|automatically|a total of|simultaneously)\b": "",
        r"\b(opposing|enemy) player\b": "enemy",
        r"\bchooses? and (?=discard|destroy|commit|rally)": "",
        r"\bas (if|though) (it|they) (were|was|are|is)\b": "as",
        r"\bx ?= ?": "x equals ",
        r"\bhis\b": "their",
        r"(?<!other )\bunits (?=printed|strength|leadership|gold|"
        r"tactic|terror|scout|faith)": "unit's ",
        r"\bre-roll": "reroll",
        r"\bfollow ?up\b": "follow-up",
        r"\bset-?up\b": "setup",
        r"\bbattle-?line": "battle line",
        r"\bnon-": "non ",
        r"([.,])( ?\1)+": r"\1",
        r"('s\b|[.,:;()\"])": r" \1 ",
    }.items()
]
# A card's name is known by its capitals, and becomes one word.
_NAME: Final = re.compile(r"(?<=deck for )[A-Z][a-z]+(,? ([A-Z][a-z]+|of|the)){1,6}(?= and)")


def plain(line: str) -> str:
    """Lower case, one spelling for each word, and a space around every word and mark."""
    line = bounded.normalize("NFKC", line)
    line = _NAME.sub(lambda name: "@" + name[0].replace(" ", "_").replace(",", ""), line).lower()
    for pattern, spelling in _SPELLINGS:
        line = pattern.sub(spelling, line)
    line = _PERFECT.sub(lambda found: found[1] + _PRESENT[found[2]], line)
    return f" {' '.join(map(_spelt, line.split()))} "


@lru_cache(maxsize=4096)
def _spelt(word: str) -> str:
    if word in _SYNONYMS:
        return _SYNONYMS[word]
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
        *("battle", "strength", "leadership", "attachment", "discard", "destroy", "additional"),
        *("cavalry", "infantry", "enemy", "committed", "wizard", "terror", "victory", "printed"),
        *("ability", "slaughter", "difference", "character", "bretonnian", "daemon", "command"),
    )
}
