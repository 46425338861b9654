"""Lines that set the keys of the card itself, such as "Terror: 2"."""

from functools import reduce
from operator import or_
from typing import Final

from gunbai.wargames.warcry.content.ability_specs import FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import both
from gunbai.wargames.warcry.content.printed.nouns import excluding, plain_noun

Phrase("range", {"short": "short", "long": "long", "": "medium"})
Phrase(
    "property",
    {
        "{macro} :? {number}": lambda stat, n: {stat: n},
        "{macro} :? {signed}": lambda stat, n: {stat: n},
        "runesmith :? {number} (\\( counts as (a )?wizard \\))?": lambda n: {
            "wizard": n,
            "tags": ("Runesmith",),
        },
        "(this unit (has|gets))? {range} ranged attack :? {number}": lambda reach, n: {
            "range": reach,
            "ranged": n,
        },
        "{adjective*} (units?)? only": lambda words: {"bearer": _bearer(both(*words))},
        "{noun} only": lambda only: {"bearer": _bearer(only)},
        "you may have any number of (copies of)? this card in your deck": {"copies": 99},
        "you may (only)? (have|include) (up to)? {number} "
        "(cop(y|ies))? of this card in your deck": lambda n: {"copies": n},
        "this unit has (its|their) (cavalry|infantry|flyer) or (cavalry|infantry|flyer) keyword "
        "replaced with (the keyword)? {speed}": lambda speed: {"mount": speed.removesuffix("s")},
        "replace this unit 's (cavalry|infantry|flyer) or (cavalry|infantry|flyer) keyword with "
        "{speed}": lambda speed: {"mount": speed.removesuffix("s")},
        "{this_card?} "
        "(may only be attached|attach only|only attach(es)?) to (an?)? {noun}": lambda _, only: {
            "bearer": _bearer(only)
        },
        "{this_card?} may not be attached to (an?)? {noun}": lambda _, only: {
            "bearer": excluding(plain_noun(only))
        },
    },
)
Phrase(
    "next_property",
    {"(,|;|.)? (?=terror|scout|victory|faith|wizard|ranged|long|short) {property}": same},
)
PROPERTY: Final = Phrase(
    "property_line",
    {"{property} {next_property*} .?": lambda first, more: reduce(or_, more, first)},
)


def _bearer(only: FilterSpec) -> FilterSpec:
    require(only != FilterSpec())
    return plain_noun(only)
