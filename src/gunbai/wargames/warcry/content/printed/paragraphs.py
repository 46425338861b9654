"""Whole lines of a card: a constant rule, or an ability with its heading."""

from dataclasses import dataclass, replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_specs import CountSpec, TriggerSpec
from gunbai.wargames.warcry.content.printed import (  # noqa: F401
    bans,
    cards,
    deeds,
    determiners,
    events,
    figures,
    limits,
    orders,
    player_facts,
    predicates,
    unit_facts,
)
from gunbai.wargames.warcry.content.printed.clauses import bought_off, cancellable
from gunbai.wargames.warcry.content.printed.counts import held_by
from gunbai.wargames.warcry.content.printed.dials import BONUS, Change, turned
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    FIGHTING,
    Condition,
    EitherLimit,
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
    provided,
    qualified,
    without,
)
from gunbai.wargames.warcry.content.printed.steps import about, modes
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


def _from_hand(when: str, cost: int) -> Paragraph:
    limit = Limit(keys={"from_hand": True, "cost": cost})
    return Paragraph(when, sentences=(do("enact_this"), limit))


def _blocking(units: Units, blocker: Units) -> Paragraph:
    """A leave to block is no Reaction, so nothing that bars or cancels those can stop it."""
    require(units.who in ("self", "army", "friends") and blocker.pick <= 1)
    on = TriggerSpec("targeted", "friends" if units.who == "army" else units.who, given(units.only))
    if blocker.who != "self":
        only = both(without(blocker.only, "ready"), kind("ready"))
        blocker = Units("friends", only, 1)
    block = each(do("block", blocker), may=True)
    return Paragraph("trigger", trigger=Trigger(on, needing("melee")), sentences=(block,))


def _given_to(steps: Steps, gains: Steps) -> Steps:
    require(len({(step.to, step.only, step.pick) for step in steps}) == 1 and not steps[0].pick)
    return each(gains, to=steps[0].to, only=steps[0].only)


def _with_amount(steps: Steps, amount: int) -> Steps:
    require(len(steps) == 1 and not steps[0].times)
    return each(steps, amount=amount)


def _with_more_paid(steps: Steps, price: int, rather: Steps) -> Steps:
    return modes(steps, do("spend", None, Size(price)) + _given_to(steps, rather))


def _on_bonuses(on: TriggerSpec, change: Change) -> Paragraph:
    """A standing change to bonuses is made to each as it is given."""
    trigger = Trigger(on, being("self", FIGHTING))
    return Paragraph("trigger", trigger=trigger, sentences=(turned(BONUS, change),))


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
        "{timing} (?=this unit gets|your unit gets)": Paragraph,
        "{timing} ,? {costs?} :": lambda when, costs: Paragraph(when, None, costs or ()),
        r"spell {timing} ,? {costs?} \( {many} \) ,? {costs?} :": _spell,
    },
)
OPENING: Final = Phrase(
    "opening",
    {
        "{heading} {once?} {trigger} ,?": _opened,
        "{heading} {trigger} ,? {once}": lambda heading, trigger, limit: _opened(
            heading, limit, trigger
        ),
        "{heading} (?=any roll gets)": lambda heading: _opened(
            heading, None, Trigger(TriggerSpec("rolled"))
        ),
        "{heading} {once?}": lambda heading, limit: _opened(heading, limit, None),
    },
)
Phrase(
    "while_attached",
    {"while (this card|it)? (is|remains)? attached (to (a|that|this|your|the) unit)? ,? ": None},
)
Phrase(
    "sentence",
    {
        "(?!the attached unit) {statement}": same,
        "{limit}": same,
        "(where)? x (equals|is equal to|is) {size}": Letter,
        "{units} gets \\+1 {stat} if (this|it) is the first battle , {signed} {stat?} if it is the "
        "second (battle)? ,? or {signed} {stat?} if it is the third (battle)?": (
            lambda units, stat, second, _, third, __: _by_battle(units, stat, 1, second, third)
        ),
        "{bounds} : {statement}": _row,
        "{statement} ,? (where x (equals|is equal to|is)|x equals) {size}": lambda steps, size: [
            steps,
            Letter(size),
        ],
        "{once} {statement}": lambda limit, steps: [limit, steps],
        "{while_attached} {statement}": lambda _, steps: _constant([steps]),
        "{act} while (this card is)? attached": lambda steps: _constant([steps]),
        "{while_attached} (this|that|your|the) unit (gets|has) "
        '(the (following)? ability)? :? " {ability} "': (lambda _, ability: ability),
        "(while ready ,?)? this unit may block (any|an)? (non "
        "ranged)? attacks? (targeting|that targets?|vs|on) {units}": (
            lambda units: _blocking(units, Units("self"))
        ),
        "{units} may block (an attack|attacks) (on|targeting|vs) this unit": lambda blocker: (
            _blocking(Units("self"), blocker)
        ),
        "{act} . you may pay {number} additional tactic points? "
        "(when playing this card)? to get {gains} instead": (_with_more_paid),
        "{act} , (or)? {gains} (instead)? {when}": lambda steps, gains, when: [
            steps,
            Instead(when, _given_to(steps, gains)),
        ],
        "{act} . {when} ,? ((it|this unit|your unit) gets|"
        "the bonus (is|becomes)) {signed} instead": lambda steps, when, n: [
            steps,
            Instead(when, _with_amount(steps, n)),
        ],
        "{act} . you may {deed} to get {gains} instead": lambda steps, price, gains: [
            steps,
            Instead(Condition(("passed",), first=each(price, may=True)), _given_to(steps, gains)),
        ],
        "otherwise ,? {clauses}": Otherwise,
        '(this|the attached) unit (gets|has) (the (following)? ability)? :? " {ability} "': same,
        "{when} ,? {act} instead": Instead,
        "{when} ,? instead ,? {act}": Instead,
        "{when} ,? {units} instead {predicate}": lambda when, units, steps: Instead(
            when, about(units, steps)
        ),
        "{act} instead {when}": lambda steps, when: Instead(when, steps),
        "{clauses} . your enemy may {deed} to (cancel|"
        "prevent) (this|the) (effect|ability|card)?": cancellable,
        "{clauses} . your enemy may (?!discard|pay) {order} to "
        "(cancel|prevent) (this|the) (effect|ability|card)?": bought_off,
        "x may (not (exceed|be more than)|be no more than) {extent}": Most,
        "{only_playable} {either}": lambda _, cases: EitherLimit(cases),
        "{act} ,? (and|plus) (?=an additional|another) {boon} {when?}": lambda steps, more, when: (
            steps + qualified(_given_to(steps, more), when or ALWAYS)
        ),
        "{act} {when} ,? and {boon} {when}": lambda steps, when, more, other: (
            qualified(steps, when) + qualified(_given_to(steps, more), other)
        ),
        "(?=the attached unit) {statement}": lambda steps: _constant([steps]),
        "{statement} [;,] otherwise ,? {clauses}": lambda steps, rest: [steps, Otherwise(rest)],
    },
)
Phrase("stopped", {r'{sentence} (.|$|(?=")|(?<="\s))': same})
Phrase("ability", {"{opening} {stopped*}": _ability})
Phrase("source", {"from (an?)? {plays}": same})
Phrase(
    "bonuses",
    {
        "{stat?} bonus(es)? (that)? the enemy unit gets {source?}": lambda stat, sort: TriggerSpec(
            "bonus", "foe", stat=stat, cards=sort and given(sort)
        ),
    },
)
PARAGRAPH: Final = Phrase(
    "paragraph",
    {
        "{ability}": same,
        "{stopped*}": _constant,
        "{trigger} ,? {stopped*}": lambda trigger, sentences: _ability(
            Paragraph("trigger", trigger=trigger), sentences
        ),
        "(?=[a-z]+ :) {boon} {when?} .? {stopped*}": lambda boon, when, more: _constant(
            [provided(when or ALWAYS, about(Units("self"), boon)), *more]
        ),
        "after this card is rolled ,? put it into play (as a strategy card)? .?": Paragraph(
            "trigger", trigger=Trigger(TriggerSpec("flipped")), sentences=(do("enact_this"),)
        ),
        "(you may put this card|this card may be put) into play as a {timing} for {number} "
        "(tactic)? points? .?": _from_hand,
        "your enemy may not make a follow-up attack after routing this unit .?": Paragraph(
            "trigger",
            trigger=Trigger(TriggerSpec("routed", "self")),
            sentences=(do("no_follow_up", Units("other")),),
        ),
        "after this card is rolled {occasion?} ,? {stopped*}": lambda when, sentences: _ability(
            Paragraph("trigger", trigger=Trigger(TriggerSpec("flipped"), when or ALWAYS)), sentences
        ),
        "if you have (an?) {noun} (in play)? when you start the battle ,? you "
        "get {number} (additional)? spell points? (for the battle)? .?": (
            lambda only, n: Paragraph(
                "trigger",
                trigger=Trigger(TriggerSpec("battle_start"), check(held_by("you", only))),
                sentences=(do("spell_points", None, Size(n)),),
            )
        ),
        "you start (the|each) battle with {number} additional spell points? .?": lambda n: (
            Paragraph(
                "trigger",
                trigger=Trigger(TriggerSpec("battle_start")),
                sentences=(do("spell_points", None, Size(n)),),
            )
        ),
        "{heading} {clauses} (?=after|when|before) "
        "{trigger} .? {stopped*}": lambda heading, steps, trigger, more: _ability(
            _opened(heading, None, trigger), [steps, *more]
        ),
        "(while this unit is in combat ,?)? (any|all) {bonuses} (is|are) {changed} .?": _on_bonuses,
        "(while this unit is in combat ,?)? reduce (any|all) {bonuses} {down} .?": _on_bonuses,
    },
)
