"""A paragraph's sentences, joined into one run of steps with its limits."""

from dataclasses import replace
from functools import reduce
from operator import add
from typing import Any

from gunbai.wargames.warcry.content.ability_checks import CHOSEN_TIMINGS
from gunbai.wargames.warcry.content.printed import meanings, sense
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    LETTER,
    Condition,
    Instead,
    Letter,
    Limit,
    Otherwise,
    Row,
    Size,
    Step,
    Steps,
    counts_of,
    provided,
    recounted,
    renamed,
    then,
)
from gunbai.wargames.warcry.content.printed.noting import sets_letter, with_letter
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.pronouns import only_unit
from gunbai.wargames.warcry.content.printed.sense import FIGHTERS_OWN, FIGHTS
from gunbai.wargames.warcry.core import vocabulary as vo


def gathered(paragraph: Paragraph) -> tuple[Steps, Condition, dict[str, Any]]:
    parts: list[Steps] = []
    condition, row, keys = ALWAYS, ALWAYS, dict[str, Any]()
    letters = [one.size for one in paragraph.sentences if isinstance(one, Letter)]
    for sentence in paragraph.sentences:
        if isinstance(sentence, Limit):
            require(paragraph.when in CHOSEN_TIMINGS and not keys.keys() & sentence.keys.keys())
            condition, keys = condition & sentence.condition, keys | sentence.keys
        elif isinstance(sentence, Instead):
            parts[-1:] = [_instead(parts[-1] if parts else (), sentence, paragraph.when)]
        elif isinstance(sentence, Otherwise):
            parts.append(_otherwise(parts[-1] if parts else (), sentence.steps))
        elif isinstance(sentence, Row):
            row = sentence.condition
            parts.append(provided(row, sentence.steps))
        elif not isinstance(sentence, Letter):
            parts.append(sentence if _is_sequel(parts, sentence) else provided(row, sentence))
        if len(parts) > 1:
            parts[-1] = _in_step(reduce(add, parts[:-1]), parts[-1])
    require(sum(any(step.mode for step in part) for part in (paragraph.costs, *parts)) <= 1)
    steps = _in_order(reduce(then, parts, ()))
    if letters:
        require(len(letters) == 1 and not any(map(sets_letter, paragraph.costs)))
        is_used = any(step.times == LETTER for step in steps)
        is_compared = any(one.minus == LETTER for step in steps for one in step.checks)
        is_paid = any(cost.times for cost in paragraph.costs)
        require(is_used or is_compared or is_paid)
        if is_compared:
            require(
                letters[0] == Size(1, letters[0].times)
                and len([it for it in steps if LETTER in counts_of(it)]) == 1
            )
            steps = tuple(
                recounted(step, lambda it: letters[0].times if it == LETTER else it)
                for step in steps
            )
            is_used = False
        steps = with_letter(steps, letters[0]) if is_used else steps
    return steps, condition, keys


def _instead(steps: Steps, sentence: Instead, when: str) -> Steps:
    """Either numbers stand in for numbers, or a deed for the same deed."""
    verbs = {step.do for step in steps + sentence.steps}
    require(steps and (verbs <= {*vo.NUMBERS} or len(verbs) == len(steps) == 1))
    require(not any(step.at or step.pick or step.may for step in steps))
    require(not any({"passed", "failed"} & {*step.needs} for step in steps))
    condition = renamed(sentence.condition, {"it": only_unit(steps)})
    if when in FIGHTERS_OWN and condition.needs:
        fights = (FIGHTS, replace(FIGHTS, who="ally"))
        condition = replace(
            condition, checks=tuple(it for it in condition.checks if it not in fights)
        )
    otherwise = replace(meanings.negated(condition), about=None)
    require(all(meanings.leaves_alone(step, otherwise) for step in steps))
    return provided(otherwise, steps) + provided(replace(condition, first=()), sentence.steps)


def _otherwise(before: Steps, steps: Steps) -> Steps:
    last = before[-1] if before else Step("")
    condition = Condition(last.needs, last.checks)
    require(not last.at)
    require(not last.checks or all(meanings.leaves_alone(step, condition) for step in before))
    return provided(meanings.negated(condition), steps)


def _in_step(before: Steps, steps: Steps) -> Steps:
    """What hangs on a roll or a test that is put off is put off with it."""
    rolls = [step for step in before if step.do in ("roll", "test")]
    if (
        not rolls
        or not rolls[-1].at
        or any(step.at or step.do in ("roll", "test") for step in steps)
    ):
        return steps
    return tuple(
        replace(step, at=rolls[-1].at) if sense.hangs_on_a_roll(step) else step for step in steps
    )


def _is_sequel(parts: list[Steps], steps: Steps) -> bool:
    before = parts[-1] if parts else ()
    return then(before, steps) != before + steps


def _in_order(steps: Steps) -> Steps:
    """What is said of an attack is laid down before it is made."""
    strikes = tuple(step for step in steps if step.do in ("attack", "shoot"))
    if len(strikes) != 1:
        return steps
    place = steps.index(strikes[0])
    striker = "picked" if strikes[0].pick else strikes[0].to
    after = tuple(renamed(step, {"attacker": striker}) for step in steps[place + 1 :])
    require(all(step.do in vo.LASTING for step in after))
    chosen, strikes = meanings.singled(strikes) if after else ((), strikes)
    return steps[:place] + chosen + after + strikes
