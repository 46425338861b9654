"""What X is, and which number or card the rules will have noted when a step reads it."""

from dataclasses import replace
from functools import partial
from typing import Any, Final

from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.content.ability_specs import (
    CountSpec,
)
from gunbai.wargames.warcry.content.printed import meanings
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    LETTER,
    Letter,
    Most,
    Size,
    Step,
    Steps,
    recounted,
)
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.sense import DISCARDING
from gunbai.wargames.warcry.core import vocabulary as vo

# These leave a new X behind them.
_NOTING: Final = (
    *names_of(vo.Verb)[vo.Verb.DRAW - vo.FIRST_VERB : vo.Verb.DESTROY_THIS - vo.FIRST_VERB],
    *("name_card", "roll", "test", "choose_number"),
    *("clear_tokens", "disarm", "pay_spell_points", "use"),
)


def priced(paragraph: Paragraph) -> Paragraph:
    """A spell of X points, where a sentence says what X is, has that price."""
    said = [one for one in paragraph.sentences if isinstance(one, Letter | Most)]
    costs = paragraph.costs
    if len(said) != 1 or not costs or costs[-1].do != "pay_spell_points":
        require(not any(isinstance(one, Most) for one in said))
        return paragraph
    price = meanings.do("pay_spell_points", None, said[0].size, up_to=isinstance(said[0], Most))
    rest = tuple(one for one in paragraph.sentences if not isinstance(one, Most))
    return replace(paragraph, costs=costs[:-1] + price, sentences=rest)


def with_letter(steps: Steps, size: Size) -> Steps:
    """X is read anew for each effect, so none may change it for a later one."""
    users = [index for index, step in enumerate(steps) if step.times == LETTER]
    for step in steps[users[0] : users[-1]]:
        read = [count.of for count in (size.times, size.less) if count]
        require(step.do in vo.NUMBERS and step.do not in read)
    return tuple(_scaled(step, size) if step.times == LETTER else step for step in steps)


def _scaled(step: Step, size: Size) -> Step:
    counted = replace(
        step,
        times=size.times,
        less=size.less,
        over=size.over,
        round_up=size.round_up,
        cap=size.cap or step.cap,
    )
    require(not size.cap or step.amount in (1, -1))
    if step.amount is None:
        require((size.amount, size.plus) == (1, 0))
        return counted
    return replace(
        counted, amount=step.amount * size.amount, plus=step.plus + step.amount * size.plus
    )


def sets_letter(cost: Step) -> bool:
    return cost.times == LETTER or (cost.do == "pay_spell_points" and cost.up_to)


def with_x(steps: Steps, paragraph: Paragraph) -> Steps:
    done: list[Step] = []
    for index, step in enumerate(steps):
        if index < len(paragraph.costs) and step.times == LETTER:
            many: dict[str, Any] = {"pick" if step.pick else "amount": vo.ANY_NUMBER}
            step = replace(step, times=None, up_to=True, **many)
        earlier = [one for one in done if one.do in _NOTING or one.pick]
        done.append(recounted(step, partial(noted, earlier=earlier, paragraph=paragraph)))
    return tuple(done)


def noted(count: CountSpec, earlier: list[Step], paragraph: Paragraph) -> CountSpec:
    """The rules remember one number and one card, so each must be the last that was noted."""
    measure, _, source = count.of.partition(":")
    if not source:
        return count
    event = paragraph.trigger and paragraph.trigger.on.event
    if earlier and source == event == "bonus":
        return replace(count, of="bonus")
    if not earlier:
        require((source, event) in (("roll", "rolled"), ("bonus", "bonus")))
        return replace(count, of=measure)
    last = earlier[-1]
    if measure == "discards":
        require(last.do in DISCARDING and last.amount == 1 and last.player != "both")
        return replace(count, of=measure, player=last.player)
    if measure == "hand":
        # Only revealed cards are seen.
        done = [step.do for step in earlier]
        require(done == ["choose_number" if source == "chosen" else "name_card", "reveal"])
    elif source == "picked":
        require(last.pick == 1 and last.do in ("commit", "destroy", "banish") and not last.times)
    elif measure != "x":
        verbs = {"discarded": DISCARDING, "destroyed": ("repeal", "disarm")}.get(source)
        require(last.do in (verbs or (*DISCARDING, "banish_cards", "repeal")))
        require((last.amount or last.pick) == 1 and not last.times and not last.up_to)
        require(last.player != "both" or last.do == "repeal")
    elif source == "letter":
        require(last.up_to and len(earlier) == sum(map(sets_letter, paragraph.costs)) == 1)
    else:
        require(last.do in (DISCARDING if source == "discarded" else [source]))
        require(last.player != "both" or last.do == "repeal")
        require(last.pick or last.do not in ("commit", "destroy"))
    return replace(count, of=measure)
