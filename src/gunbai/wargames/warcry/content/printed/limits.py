"""Sentences about when, by whom and how often an ability may be used."""

from typing import Final

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    Limit,
    being,
    check,
    kind,
    needing,
    negated,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.core import vocabulary as vo

_COMMITTED: Final = Limit(keys={"while_committed": True})
_ONE_COPY: Final = Limit(check(CountSpec("played", cards=kind("namesake")), most=0))


def _uses(count: int, span: str | None) -> Limit:
    return Limit(keys={"uses": count, "each": span})


def _together(first: Limit, more: list[Limit]) -> Limit:
    for one in more:
        require(not first.keys.keys() & one.keys.keys())
        first = Limit(first.condition & one.condition, first.keys | one.keys)
    return first


def _never(limit: Limit) -> Limit:
    require(not limit.keys)
    return Limit(negated(limit.condition))


Phrase(
    "per",
    {f"(per|each|(in|during)? (a|each)) {span}": span for span in ("combat", "command", "battle")},
)
Phrase(
    "times", {"once": 1, "twice": 2, "{number} times?": same, "any number of times": vo.ANY_NUMBER}
)
Phrase("once", {"(only|up to)? {times} {per} ,?": _uses})
Phrase(
    "this_ability",
    {"this (card|ability|(combat|support)? tactic|reaction|command|warcry|spell)": None},
)
Phrase(
    "term",
    {
        "{when}": Limit,
        "{times} {per?}": _uses,
        "by (an?)? {noun}": lambda only: Limit(being("self", plain_noun(only))),
        "(on|for) an? {noun}": lambda only: Limit(being("ally", plain_noun(only))),
        "from (the|your) {line}": lambda line: Limit(
            being("self", kind(line.all[0].removeprefix("in_")))
        ),
    },
)
Phrase(
    "next_term",
    {"(,? and|,)? (only)? (playable)? {term}": same, "(,? (and|but)|,) not {term}": _never},
)
Phrase("nor_term", {",? n?or {term}": _never})
Phrase(
    "leave",
    {
        "(only|up to)? {times} {per?}": _uses,
        "(even)? (while|if|when) (this unit is|it is)? committed": _COMMITTED,
    },
)
Phrase("next_leave", {",? (and|but)? {leave}": same})
Phrase(
    "only_playable",
    {
        "{this_ability?} ((is)? only playable|(is)? playable "
        "only|may only be played|may be played only)": None,
        "(you may only|only) play {this_ability?}": None,
        "(you may)? play {this_ability?} only": None,
        "play(?= if| while| when)": None,
    },
)
Phrase(
    "not_playable",
    {
        "{this_ability?} ((is)? not playable|may not be played)": None,
        "you may not play {this_ability}": None,
    },
)
Phrase(
    "playable",
    {
        "{this_ability?} ((is)? playable|may be played)": None,
        "(you|this unit) may play {this_ability}": None,
    },
)
LIMIT: Final = Phrase(
    "limit",
    {
        "{only_playable} {term} {next_term*}": lambda _, first, more: _together(first, more),
        "{not_playable} {term} {nor_term*}": lambda _, first, more: _together(_never(first), more),
        "{not_playable} (during|in) the muster phase": lambda _: Limit(needing("in_battle")),
        "{not_playable} unless {condition}": lambda _, condition: Limit(condition),
        "{not_playable} more than {times} {per}": lambda _, count, span: _uses(count, span),
        "{not_playable} (during|in) (a)? (ranged (attacks?)? or (a)? "
        "follow-up|follow-up (attacks?)? or (a)? ranged) attacks?": lambda _: Limit(
            needing("melee", "no_follow_up")
        ),
        "{playable} {leave} {next_leave*}": lambda _, first, more: _together(first, more),
        "(only)? once {per}": lambda span: _uses(1, span),
        "(you may (only play|play only|not play more than) 1 copy of this card|only 1 "
        "copy of this card may be played) (per|each|in|during) (each)? combat": _ONE_COPY,
    },
)
