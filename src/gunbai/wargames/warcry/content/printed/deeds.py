"""What a player does with their cards and spell points."""

from dataclasses import replace

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, same
from gunbai.wargames.warcry.content.printed.meanings import (
    Size,
    Units,
    both,
    do,
    given,
    kind,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.content.printed.steps import (
    ALL,
    about,
    chain,
    for_each,
    modes,
)

Phrase(
    "discarding",
    {
        "{many} ((action)? cards?|(?=.|$)) (of their choice)?": lambda many: do(
            "discard_cards", None, many
        ),
        "{many} (random cards?|cards? at random)": lambda many: do(
            "discard_cards", None, many, by="chance"
        ),
        "any number of cards": do("discard_cards", None, ALL, up_to=True),
        "(your|their) hands?": do("discard_all"),
    },
)
# What a player does, with or without being named.
Phrase(
    "deed",
    {
        "draws? {many} ((extra|additional|more)? (action)? cards? (from (your|"
        "their) action deck)?|(?=.|$))": lambda many: do("draw", None, many),
        "draws? {many} cards? {for_each}": lambda many, count: for_each(
            do("draw", None, many), count
        ),
        "draws? {many} cards? from your army deck": lambda many: do("draw", None, many, army=True),
        "discards? {discarding} (from (your|their) hand)?": same,
        "(gets?|gains?) {many} spell points?": lambda many: do("spell_points", None, many),
        "(gets?|gains?) {amount} spell points?": lambda many: do("spell_points", None, many),
        "(gets?|gains?) {signed} or {signed} spell points?": lambda first, second: modes(
            do("spell_points", None, Size(first)), do("spell_points", None, Size(second))
        ),
        "(gets?|gains?) (a number of)? spell points equal to {size}": lambda size: do(
            "spell_points", None, size
        ),
        "loses? {many} spell points?": lambda many: do(
            "spell_points", None, replace(many, amount=-many.amount)
        ),
        "loses? all (of)? (your|their) spell points": do("spell_points", None, Size(-30)),
        "pays? (an additional)? {many} spell points?": lambda n: do("pay_spell_points", None, n),
        "rolls? (a die)? (as well)?": do("roll"),
        "rerolls? ((that|the|it) (roll)?)?": do("reroll"),
        "reveals? (your|their) hand": do("reveal"),
        "destroys? {number} of their {noun}": lambda n, only: do(
            "destroy", Units("theirs", plain_noun(only), n)
        ),
        "commits? {number} of their {noun}": lambda n, only: do(
            "commit", Units("theirs", plain_noun(only), n)
        ),
        "(rally|rallies) {number} of their {noun}": lambda n, only: do(
            "ready", Units("theirs", plain_noun(only), n)
        ),
        "draws? (a number of)? cards equal to {size}": lambda size: do("draw", None, size),
        "discards? (a number of)? cards equal to {size}": lambda size: do(
            "discard_cards", None, size
        ),
        "discards? {discarding} {for_each}": for_each,
        "discards? up to {number} cards": lambda n: do("discard_cards", None, Size(n), up_to=True),
        "discards? {top} of their {deck} deck": lambda many, army: do(
            "mill", None, many, army=army
        ),
        "(gets?|gains?|receives?) {many} (extra|additional)? "
        "spell points? {for_each}": lambda many, count: for_each(
            do("spell_points", None, many), count
        ),
        "loses? (a number of)? spell points equal to {value}": lambda count: do(
            "spell_points", None, Size(-1, count)
        ),
        "pays? any number of spell points": do("pay_spell_points", None, ALL, up_to=True),
        "(gets?|gains?) {boon}": lambda steps: about(Units("fighter"), steps),
        "destroys? {many} (number)? of their {in_play} (in play)?": lambda many, only: do(
            "repeal", None, many, cards=given(without(only, "strategy"))
        ),
        "discards? all cards with a die (equal (to)?|that matches) (that|the chosen) number": do(
            "discard_all", cards=kind("die_is_x")
        ),
        "discards? all copies of (that|the named) card": do("discard_all", cards=kind("named")),
        "discards? all {cards} (in|from) their hand": lambda cards: do(
            "discard_all", cards=given(cards)
        ),
        "(chooses? to)? loses? any number of (your|their) spell points": do(
            "pay_spell_points", None, ALL, up_to=True
        ),
        "randomly discards? {many} cards?": lambda many: do(
            "discard_cards", None, many, by="chance"
        ),
        "chooses? {number} of their {noun} and commits? it": lambda n, only: do(
            "commit", Units("theirs", plain_noun(only), n)
        ),
        "chooses? {number} of their {noun} and destroys? it": lambda n, only: do(
            "destroy", Units("theirs", plain_noun(only), n)
        ),
        "(gets?|gains?|receives?) {many} (extra|additional) spell points?": lambda many: do(
            "spell_points", None, many
        ),
        "draws? an army card": do("draw", None, Size(), army=True),
        "discards? {number} cards? (from their hand)? at random": lambda n: do(
            "discard_cards", None, Size(n), by="chance"
        ),
        "discards? (all|every) (of the )?cards? (in|from) (your|their) hand": do("discard_all"),
        "draws? (the same|an equal) number of cards": do(
            "draw", None, Size(1, CountSpec("x:discarded"))
        ),
        "draws? that many cards": do("draw", None, Size(1, CountSpec("x:discarded"))),
        "(moves?) {number} of their {noun} (from the reserves)? "
        "to the battle line": lambda n, only: do(
            "advance", Units("theirs", both(plain_noun(only), kind("in_reserve")), n)
        ),
    },
)
Phrase("next_deed", {"(,? and (then)?|,? then) {deed}": same})
Phrase("deeds", {"{deed} {next_deed*}": chain})
