"""Cards and abilities, by their sorts."""

from gunbai.wargames.warcry.content.ability_specs import TAG, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    both,
    kind,
)
from gunbai.wargames.warcry.content.printed.nouns import any_of, plain_noun

Phrase(
    "sort",
    {
        "combat tactics?": kind("tactic"),
        "warcr(y|ies)": kind("warcry"),
        "support tactics?": kind("support"),
        "reactions?": kind("reaction"),
        "commands?": kind("command"),
    },
)
Phrase("next_sort", {", (?!or ) {sort}": same})
Phrase(
    "sorts",
    {
        "{sort}": same,
        "{sort} {next_sort*} ,? or (an?)? {sort}": any_of,
        "spells?(?! point)": kind("spell"),
        "spell {sort}": lambda sort: both(kind("spell"), sort),
        "tactics?": FilterSpec(any=("tactic", "warcry", "support")),
        "(combat or support|support or combat) tactics?": FilterSpec(any=("tactic", "support")),
        "tactic or reaction": FilterSpec(any=("tactic", "warcry", "support", "reaction")),
        "spell {sort} or spell {sort}": lambda first, last: both(
            kind("spell"), any_of(first, [], last)
        ),
        "spell tactics?": FilterSpec(all=("spell",), any=("tactic", "warcry", "support")),
        "non spell {sort}": lambda sort: both(FilterSpec(none=("spell",)), sort),
    },
)
Phrase(
    "in_play",
    {"strateg(y|ies) (cards?)?": kind("strategy"), "terrain (cards?)?": kind(f"{TAG}Terrain")},
)
Phrase(
    "cards",
    {
        "(action)? cards?": ANY,
        "{sorts} (action)? (cards?)?": same,
        "{in_play}": same,
        "{attachment}": lambda only: both(kind("attachment"), only),
        "{head} (cards?)? {costing?}": lambda only, cost: both(
            kind("unit"), plain_noun(only), cost
        ),
    },
)
Phrase(
    "plays",
    {
        "{sorts} (cards? (or|and) abilit(y|ies)|abilit(y|ies) or cards?)?": same,
        "{sorts} (action)? ((cards?)? from (your|their) hand|cards?)": lambda sort: both(
            sort, kind("from_hand")
        ),
        "{sorts} (abilit(y|ies)(?! or)|printed on an? (unit or "
        "attachment|card in play))": lambda sort: both(sort, FilterSpec(none=("from_hand",))),
        "{in_play}": lambda only: both(only, kind("from_hand")),
        "action cards?": kind("from_hand"),
        "cards? or abilit(y|ies)|abilit(y|ies) or cards?": ANY,
        "ability": FilterSpec(none=("from_hand",)),
        "{sorts} printed on an? (?!unit|card) {head}": lambda sort, only: both(
            sort, kind("unit"), plain_noun(only)
        ),
        "{sorts} printed on a unit": lambda sort: both(sort, kind("unit")),
    },
)
token("name", r"@\w+", lambda name: kind(TAG + name[1:].replace("_", " ").title()))
