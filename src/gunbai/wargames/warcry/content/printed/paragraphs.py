"""Whole lines of a card: a number, a constant rule, or an ability with its heading."""

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec, TriggerSpec
from gunbai.wargames.warcry.content.printed import deeds, orders, predicates  # noqa: F401
from gunbai.wargames.warcry.content.printed.clauses import bought_off, cancellable
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same, token
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    FIGHTING,
    Condition,
    Instead,
    Letter,
    Limit,
    Most,
    Otherwise,
    Row,
    Size,
    Steps,
    Trigger,
    Units,
    being,
    both,
    check,
    do,
    each,
    given,
    kind,
    needing,
    negated,
    provided,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import excluding, held_by, plain_noun
from gunbai.wargames.warcry.content.printed.steps import modes
from gunbai.wargames.warcry.core import vocabulary as vo


@dataclass(frozen=True)
class Paragraph:
    """An ability whose pronouns and X are still to be resolved."""

    when: str
    spell: int | None = None
    costs: Steps = ()
    trigger: Trigger | None = None
    # Steps, Limits, Letters, Insteads, and the Paragraphs that this card gives once attached.
    sentences: tuple[Any, ...] = ()


def _spell(when: str, costs: Steps | None, points: Size, more: Steps | None) -> Paragraph:
    paid = do("pay_spell_points", None, Size(vo.ANY_NUMBER), up_to=True) if points.times else ()
    return Paragraph(when, 0 if paid else points.amount, (costs or ()) + (more or ()) + paid)


def _opened(heading: Paragraph, limit: Limit | None, trigger: Trigger | None) -> Paragraph:
    require((heading.when == "reaction") == (trigger is not None))
    return replace(heading, trigger=trigger, sentences=(limit,) if limit else ())


def _ability(opening: Paragraph, sentences: list[Any]) -> Paragraph:
    require(sentences)
    flat = [one for it in sentences for one in (it if isinstance(it, list) else [it])]
    return replace(opening, sentences=(*opening.sentences, *flat))


def _constant(sentences: list[Any]) -> Paragraph:
    return _ability(Paragraph("always"), sentences)


def _by_battle(units: Units, stat: str, *amounts: int) -> Steps:
    require(amounts == (1, 2, 3))
    return do(stat, units, Size(1, CountSpec("battle")))


def _uses(count: int, span: str | None) -> Limit:
    return Limit(keys={"uses": count, "each": span})


def _from_hand(when: str, cost: int) -> Paragraph:
    limit = Limit(keys={"from_hand": True, "cost": cost})
    return Paragraph(when, sentences=(do("enact_this"), limit))


def _blocking(units: Units, blocker: Units) -> Paragraph:
    """A leave to block is a reaction to the attack that it would block."""
    require(units.who in ("self", "army", "friends") and blocker.pick <= 1)
    on = TriggerSpec("targeted", "friends" if units.who == "army" else units.who, given(units.only))
    if blocker.who != "self":
        only = both(without(blocker.only, "ready"), kind("ready"))
        blocker = Units("friends", only, 1)
    limit = Limit(keys={"while_committed": blocker.who != "self"})
    return Paragraph(
        "reaction", None, (), Trigger(on, needing("melee")), (do("block", blocker), limit)
    )


def _given_to(steps: Steps, gains: Steps) -> Steps:
    require(len({(step.to, step.only, step.pick) for step in steps}) == 1 and not steps[0].pick)
    return each(gains, to=steps[0].to, only=steps[0].only)


def _with_amount(steps: Steps, amount: int) -> Steps:
    require(len(steps) == 1 and not steps[0].times)
    return each(steps, amount=amount)


def _with_more_paid(steps: Steps, price: int, rather: Steps) -> Steps:
    return modes(steps, do("spend", None, Size(price)) + _given_to(steps, rather))


def _row(bounds: dict[str, int], steps: Steps) -> Row:
    return Row(check(CountSpec("x:roll"), **bounds), steps)


TIMINGS: Final = {
    "combat tactic": "tactic",
    "warcry": "warcry",
    "support tactic": "support",
    "support warcry": "support_warcry",
    "command": "command",
    "reaction": "reaction",
}
Phrase("timing", TIMINGS)
HEADING: Final = Phrase(
    "heading",
    {
        "{timing} {costs?} :": lambda when, costs: Paragraph(when, None, costs or ()),
        r"spell {timing} {costs?} \( {many} \) {costs?} :": _spell,
    },
)
Phrase("per", {f"(per|each|a) {span}": span for span in ("combat", "command", "battle")})
Phrase(
    "times", {"once": 1, "twice": 2, "{number} times": same, "any number of times": vo.ANY_NUMBER}
)
Phrase(
    "may_use",
    {
        "you may (only)? (use|play) this (ability|tactic|reaction|command|warcry)": None,
        "(may (only)? be (used|played)|playable)": None,
        "this (ability|tactic|reaction) may (only)? be (used|played)": None,
    },
)
LIMIT: Final = Phrase(
    "limit",
    {
        "only playable {when}": Limit,
        "only playable {occasion} {when}": lambda first, second: Limit(first & second),
        "only playable by an? {noun}": lambda only: Limit(being("self", plain_noun(only))),
        "only playable by an? {noun} {occasion}": lambda only, when: Limit(
            being("self", plain_noun(only)) & when
        ),
        "only playable from the battle line": Limit(being("self", kind("battle_line"))),
        "you may only (play|use) this (card|ability) {when}": Limit,
        "(not playable|(this card)? may not be played|you may not (use|play) this (card|ability))"
        " {when}": lambda when: Limit(negated(when)),
        "only playable {times} {per}": _uses,
        "{may_use} (only|up to)? {times} {per?}": lambda _, count, span: _uses(count, span),
        "{may_use} (even)? while (this unit is)? committed": lambda _: Limit(
            keys={"while_committed": True}
        ),
        "(you may only play 1 copy of this card|only 1 copy of this card may be "
        "played) (per|each) combat": Limit(
            check(CountSpec("played", cards=kind("namesake")), most=0)
        ),
        "only playable {when} and {when}": lambda first, second: Limit(first & second),
        "only playable from the reserves": Limit(being("self", kind("reserve"))),
        "only playable {times} {per} and (only)? {when}": lambda n, span, when: replace(
            _uses(n, span), condition=when
        ),
        "(this (card|ability|tactic) may only be (played|used)|play (only)?) {when}": Limit,
        "(this (ability|tactic) may not be (played|used)) {when}": lambda when: Limit(
            negated(when)
        ),
        "(this ability is)? playable (even)? while committed": Limit(
            keys={"while_committed": True}
        ),
        "{may_use} while committed and only {times} {per}": lambda _, n, span: Limit(
            keys={"while_committed": True, "uses": n, "each": span}
        ),
        "you may not play more than 1 copy of this card (per|each|in a) combat": Limit(
            check(CountSpec("played", cards=kind("namesake")), most=0)
        ),
        "(only)? once {per}": lambda span: _uses(1, span),
        "only playable on an? {noun}": lambda only: Limit(being("ally", plain_noun(only))),
        "not playable by (an?)? {noun}": lambda only: Limit(
            negated(being("self", plain_noun(only)))
        ),
        "not playable during a ranged (attack)? or (a)? follow-up attack": Limit(
            needing("melee", "no_follow_up")
        ),
        "not playable during a follow-up (attack)? or (a)? ranged attack": Limit(
            needing("melee", "no_follow_up")
        ),
    },
)
Phrase("once", {"once {per} ,": lambda span: _uses(1, span)})
OPENING: Final = Phrase(
    "opening",
    {
        "{heading} {once?} {trigger} ,?": _opened,
        "{heading} (?=any roll gets)": lambda heading: _opened(
            heading, None, Trigger(TriggerSpec("rolled"))
        ),
        "{heading} {once?}": lambda heading, limit: _opened(heading, limit, None),
    },
)
token(
    "row",
    r"\d\+|\d-\d",
    lambda row: {"least": int(row[0]), "most": int(row[2]) if row[2:] else None},
)
Phrase("while_attached", {"while (this card is )?attached (to (a|that|this|your) unit)? ,? ": None})
Phrase(
    "sentence",
    {
        "{statement}": same,
        "{limit}": same,
        "(where)? x (equals|is equal to|is) {size}": Letter,
        "if {condition} ,? {act} instead": Instead,
        "{act} instead if {condition}": lambda steps, condition: Instead(condition, steps),
        "{clauses} . your enemy may {deed} to (cancel|negate) this effect": cancellable,
        "{units} gets \\+1 {stat} if (this|it) is the first battle , {signed} {stat?} if it is the "
        "second (battle)? ,? or {signed} {stat?} if it is the third (battle)?": (
            lambda units, stat, second, _, third, __: _by_battle(units, stat, 1, second, third)
        ),
        "{row} : {statement}": _row,
        "{bounds} : {statement}": _row,
        "{statement} ,? (where x (equals|is equal to|is)|x equals) {size}": lambda steps, size: [
            steps,
            Letter(size),
        ],
        "{once} {statement}": lambda limit, steps: [limit, steps],
        "{while_attached} {statement}": lambda _, steps: _constant([steps]),
        "{act} while this card is attached": lambda steps: _constant([steps]),
        '{while_attached} (this|that|your) unit (gets|has|gains) (the ability :?)? " {ability} "': (
            lambda _, ability: ability
        ),
        "(while ready ,?)? this unit may block (any|an)? (non ranged)? attacks? "
        "(targeting|that targets?|against|on) {units}": (
            lambda units: _blocking(units, Units("self"))
        ),
        "{units} may block (an attack|attacks) (on|targeting|against) this unit": lambda blocker: (
            _blocking(Units("self"), blocker)
        ),
        "{act} . you may pay {number} (extra|additional) tactic points? "
        "(when playing this card)? to (get|gain) {gains} instead": (_with_more_paid),
        "{act} , (or)? {gains} (instead)? {when}": lambda steps, gains, when: [
            steps,
            Instead(when, _given_to(steps, gains)),
        ],
        "{act} . if {condition} ,? (it|this unit|your unit) "
        "gets {signed} instead": lambda steps, when, n: [
            steps,
            Instead(when, _with_amount(steps, n)),
        ],
        "{act} . you may {deed} to (get|gain) {gains} instead": lambda steps, price, gains: [
            steps,
            Instead(Condition(("passed",), first=each(price, may=True)), _given_to(steps, gains)),
        ],
        "otherwise ,? {clauses}": Otherwise,
        '(this|the attached) unit (gets|has|gains) the (following)? ability :? " {ability} "': same,
        "{clauses} . your enemy may {order} to (cancel|negate) this effect": bought_off,
        "x may (not (exceed|be (greater|more|higher) than)|be no (greater|"
        "more|higher) than) {extent}": Most,
    },
)
Phrase("stopped", {r'{sentence} (.|$|(?=")|(?<="\s))': same})
Phrase("ability", {"{opening} {stopped*}": _ability})
PARAGRAPH: Final = Phrase(
    "paragraph",
    {
        "{ability}": same,
        "{stopped*}": _constant,
        "{trigger} ,? {stopped*}": lambda trigger, sentences: _ability(
            Paragraph("trigger", trigger=trigger), sentences
        ),
        "{macro} : {level} {when} .?": lambda stat, size, when: _constant(
            [provided(when, do(stat, Units("self"), size))]
        ),
        "after this card is rolled ,? put it into play (as a strategy card)? .?": Paragraph(
            "trigger", trigger=Trigger(TriggerSpec("flipped")), sentences=(do("enact_this"),)
        ),
        "(you may put this card|this card may be put) into play as a {timing} for {number} "
        "(tactic)? points? .?": _from_hand,
        "(your enemy|enemy units) may not (play|use) {ban} while in "
        "combat with this unit .?": lambda ban: _constant(
            [provided(being("self", FIGHTING), do(ban, player="opponent"))]
        ),
        "your enemy may not make a follow-up attack after routing this unit .?": Paragraph(
            "trigger",
            trigger=Trigger(TriggerSpec("routed", "self")),
            sentences=(do("no_follow_up", Units("other")),),
        ),
        "after this card is rolled {occasion?} ,? {stopped*}": lambda when, sentences: _ability(
            Paragraph("trigger", trigger=Trigger(TriggerSpec("flipped"), when or ALWAYS)), sentences
        ),
        "if you have (an?) {noun} (in play)? when you start the battle ,? you (receive|get|gain) "
        "{number} (extra|additional)? spell points? (for the battle)? .?": (
            lambda only, n: Paragraph(
                "trigger",
                trigger=Trigger(TriggerSpec("battle_start"), check(held_by("you", only))),
                sentences=(do("spell_points", None, Size(n)),),
            )
        ),
        "you (start|begin) (the|each) battle with {number} "
        "(additional|extra) spell points? .?": lambda n: Paragraph(
            "trigger",
            trigger=Trigger(TriggerSpec("battle_start")),
            sentences=(do("spell_points", None, Size(n)),),
        ),
    },
)

Phrase("range", {"short": "short", "long": "long", "": "medium"})
# The keys of the card itself.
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
        "you may have any number of (copies of)? this card in your deck": {"copies": 99},
        "you (may|can) (only)? (have|include) (up to)? {number} (cop(y|ies))? of this card in your "
        "deck": lambda n: {"copies": n},
        "this unit has (its|their) (cavalry|infantry|flyer) or (cavalry|infantry|flyer) keyword "
        "replaced with (the keyword)? {speed}": lambda speed: {"mount": speed.removesuffix("s")},
        "replace this unit 's (cavalry|infantry|flyer) or (cavalry|infantry|flyer) keyword with "
        "{speed}": lambda speed: {"mount": speed.removesuffix("s")},
        "(this (card|item|attachment))? "
        "(may only be attached|attach only|only attach(es)?) to (an?)? {noun}": lambda only: {
            "bearer": _bearer(only)
        },
        "(this (card|item|attachment))? may not be attached to (an?)? {noun}": lambda only: {
            "bearer": excluding(plain_noun(only))
        },
    },
)
Phrase("next_property", {"(,|;|.)? (?=terror|scout|victory|faith|wizard) {property}": same})
PROPERTY: Final = Phrase(
    "property_line",
    {"{property} {next_property*} .?": lambda first, more: reduce(or_, more, first)},
)


def _bearer(only: FilterSpec) -> FilterSpec:
    require(only != FilterSpec())
    return plain_noun(only)
