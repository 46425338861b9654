"""From a parsed paragraph to abilities: whom its pronouns mean, what X is, and what it targets."""

from dataclasses import fields, replace
from functools import partial, reduce
from operator import add
from typing import Any, Final

from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.content.ability_checks import CHOSEN_TIMINGS, GROUPS
from gunbai.wargames.warcry.content.ability_specs import (
    AbilitySpec,
    CheckSpec,
    CountSpec,
    EffectSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.content.printed import meanings, sense
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    ANY,
    LETTER,
    ONE_OF,
    Condition,
    EitherLimit,
    Instead,
    Letter,
    Limit,
    Most,
    Otherwise,
    Row,
    Size,
    Step,
    Steps,
    acts_on_units,
    being,
    both,
    counts_of,
    given,
    provided,
    recounted,
    renamed,
    selectors_of,
    then,
)
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.sense import DISCARDING, FIGHTERS_OWN, FIGHTS
from gunbai.wargames.warcry.core import vocabulary as vo

_TARGET_OF: Final = {"friends": "friend", "enemies": "enemy", "army": "own", "everyone": "anyone"}
_SINGLE: Final = ("self", "ally", "foe", "attacker", "defender")
_REACHING: Final = ("flies", "sallies", "raids", "elusive", "eludes_cavalry", "eludes_flyers")
# These leave a new X behind them.
_NOTING: Final = (
    *names_of(vo.Verb)[vo.Verb.DRAW - vo.FIRST_VERB : vo.Verb.DESTROY_THIS - vo.FIRST_VERB],
    *("name_card", "roll", "test", "choose_number"),
    *("clear_tokens", "disarm", "pay_spell_points", "use"),
)


def abilities(paragraph: Paragraph, card_type: str) -> list[AbilitySpec]:
    """Those of the paragraph, then those that it gives to the unit that its card is put on."""
    granted = [one for one in paragraph.sentences if isinstance(one, Paragraph)]
    own = tuple(one for one in paragraph.sentences if not isinstance(one, Paragraph))
    # A sentence after the grant could belong to either, but what is constant has no limits.
    after = paragraph.sentences[paragraph.sentences.index(granted[0]) :] if granted else ()
    is_constant = all(one.when == "always" for one in granted)
    require(all(one in granted or (is_constant and isinstance(one, Limit)) for one in after))
    found = _resolved(replace(paragraph, sentences=own), card_type) if own else []
    require(own or paragraph.when == "always")
    for one in granted:
        if card_type == "action":
            found += [replace(it, attached=True) for it in abilities(one, "granted")]
        else:
            # An attachment is always attached, and a leave to block is a reaction of its own.
            require(paragraph.when == "always" and card_type != "strategy")
            found += abilities(one, card_type)
    return found


def _resolved(paragraph: Paragraph, card_type: str) -> list[AbilitySpec]:
    if any(isinstance(one, EitherLimit) for one in paragraph.sentences):
        return _by_cases(paragraph, card_type)
    paragraph = _priced(_as_played(paragraph, card_type))
    # A cost is paid with your own units, unless it says otherwise.
    own = (
        replace(it, to="army") if it.to == "everyone" and it.pick else it for it in paragraph.costs
    )
    paragraph = replace(paragraph, costs=tuple(own))
    steps, condition, keys = _gathered(paragraph)
    trigger, when = paragraph.trigger, paragraph.when
    mentions = ["self"] if card_type == "granted" and not trigger else []
    if trigger:
        mentions, condition = list(trigger.mentions), trigger.condition & condition
    on = trigger.on if trigger else None
    if on and any(step.do == "cancel" for step in steps):
        require(on.event in ("played", "playing"))
        on = replace(on, event="playing")
    if card_type == "granted" and when == "always":
        # "While attached, your unit gets…" is said of the bearer.
        steps = tuple(renamed(step, {"ally": "self", "chosen": "self"}) for step in steps)
    whole = _with_pronouns(paragraph.costs + _with_choices(steps), len(paragraph.costs), mentions)
    whole = tuple(one for step in whole for one in _with_moment(step, on, when))
    condition = renamed(condition, {"it": _only_unit(whole)})
    costs, steps = whole[: len(paragraph.costs)], whole[len(paragraph.costs) :]
    require(not condition.first and not condition.at and "picked" not in selectors_of(condition))
    sense.check(paragraph, costs + steps, condition, card_type)
    if card_type == "action" and steps[-1].do in ("attack", "shoot"):
        require(not any(cost.pick for cost in costs))
        steps, condition = _with_user(steps, condition)
    steps, target = _with_target(costs, steps, when)
    whole = _with_x(costs + steps, paragraph)
    condition = recounted(condition, lambda count: _noted(count, [], paragraph))
    prices = tuple(step for step in whole[len(costs) :] if step.do == "spend" and step.mode)
    costs, steps = whole[: len(costs)] + prices, whole[len(costs) :]
    steps = tuple(step for step in steps if step not in prices)
    steps, condition = _with_restrictions(steps, condition, when)
    condition = _as_meant(steps, condition, when, card_type)
    steps = tuple(_shortened(step, when) for step in steps)
    checks = [one for one in condition.checks if one != FIGHTS or when not in FIGHTERS_OWN]
    if being("self", meanings.kind("committed")).checks[0] in checks and when in CHOSEN_TIMINGS:
        keys["while_committed"] = card_type != "action"
    ability = AbilitySpec(
        when,
        (),
        needs=condition.needs,
        checks=tuple(checks),
        target=target,
        on=on,
        spell=paragraph.spell,
        **keys,
    )
    return [
        replace(
            ability,
            effects=tuple(as_effect(step) for step in steps if step.mode in (0, mode)),
            costs=tuple(as_effect(step) for step in costs if step.mode in (0, mode)),
            alternative=mode == 2,
        )
        for mode in sorted({step.mode for step in costs + steps} - {0}) or [0]
    ]


def _by_cases(paragraph: Paragraph, card_type: str) -> list[AbilitySpec]:
    """One mode of the ability for each case in which it can be used."""
    limits = [one for one in paragraph.sentences if isinstance(one, EitherLimit)]
    require(len(limits) == 1)
    rest = tuple(one for one in paragraph.sentences if one not in limits)
    first, second = (
        _resolved(replace(paragraph, sentences=(*rest, Limit(case))), card_type)
        for case in limits[0].cases
    )
    return first + [replace(one, alternative=True) for one in second]


def _as_played(paragraph: Paragraph, card_type: str) -> Paragraph:
    """On a reaction card, the "this unit" that something befalls is the one that fights."""
    trigger = paragraph.trigger
    if card_type != "action" or not trigger or trigger.on.who != "self":
        return paragraph
    return replace(paragraph, trigger=replace(trigger, on=replace(trigger.on, who="ally")))


def as_effect(step: Step) -> EffectSpec:
    return EffectSpec(**{field.name: getattr(step, field.name) for field in fields(EffectSpec)})


def _priced(paragraph: Paragraph) -> Paragraph:
    """A spell of X points, where a sentence says what X is, has that price."""
    said = [one for one in paragraph.sentences if isinstance(one, Letter | Most)]
    costs = paragraph.costs
    if len(said) != 1 or not costs or costs[-1].do != "pay_spell_points":
        require(not any(isinstance(one, Most) for one in said))
        return paragraph
    price = meanings.do("pay_spell_points", None, said[0].size, up_to=isinstance(said[0], Most))
    rest = tuple(one for one in paragraph.sentences if not isinstance(one, Most))
    return replace(paragraph, costs=costs[:-1] + price, sentences=rest)


def _gathered(paragraph: Paragraph) -> tuple[Steps, Condition, dict[str, Any]]:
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
        require(len(letters) == 1 and not any(map(_sets_letter, paragraph.costs)))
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
        steps = _with_letter(steps, letters[0]) if is_used else steps
    return steps, condition, keys


def _instead(steps: Steps, sentence: Instead, when: str) -> Steps:
    """Either numbers stand in for numbers, or a deed for the same deed."""
    verbs = {step.do for step in steps + sentence.steps}
    require(steps and (verbs <= {*vo.NUMBERS} or len(verbs) == len(steps) == 1))
    require(not any(step.at or step.pick or step.may for step in steps))
    require(not any({"passed", "failed"} & {*step.needs} for step in steps))
    condition = renamed(sentence.condition, {"it": _only_unit(steps)})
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


def _with_user(steps: Steps, condition: Condition) -> tuple[Steps, Condition]:
    """The one unit that a command card picks to attack with is the unit that plays it."""
    picks = [step for step in steps if step.pick]
    require(len(picks) == 1 and picks[0].to == "army" and picks[0].pick == 1 and not picks[0].may)
    only = picks[0].only or ANY
    require("committed" not in only.all)
    own = (replace(step, to="self", only=None, pick=0) if step.pick else step for step in steps)
    rest = (step for step in own if step.do != "select")
    fits = being("self", meanings.without(only, "ready"))
    return tuple(renamed(step, {"picked": "self"}) for step in rest), condition & fits


def _with_letter(steps: Steps, size: Size) -> Steps:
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


def _with_pronouns(steps: Steps, costs: int, mentions: list[str]) -> Steps:
    """A pronoun is understood only where a single unit could be meant."""
    resolved: list[Step] = []
    # An event's units are named after the costs, and so are nearer.
    nearest = mentions
    for step in steps:
        named = [who for who in selectors_of(replace(step, to="it")) if who in _SINGLE]
        step = renamed(step, _antecedents([*mentions, *named], nearest))
        if step.player == "milled":
            milled = [one for one in resolved if one.do == "mill" and one.amount == 1]
            require(len(milled) == 1)
            step = replace(step, player=milled[0].player, army=milled[0].army)
        if step.player == "peeked":
            require(resolved and resolved[-1].do == "peek")
            # Two or more that stay would also have an order.
            left = (resolved[-1].amount or 0) - (0 if step.may else step.amount or 0)
            require(left <= 1 or step.do == "arrange")
            step = replace(step, player=resolved[-1].player)
        resolved.append(step)
        if step.do == "deploy":
            mentions, nearest = ["picked"], []
        elif (mention := _mention(step, mentions)) is not None:
            mentions = [*mentions, mention]
            nearest = nearest if len(resolved) <= costs else []
    return tuple(resolved)


def _mention(step: Step, mentions: list[str]) -> str | None:
    if step.pick and step.do != "disarm":
        is_one = step.pick == 1 and (step.amount or not step.times)
        return "picked" if is_one and "picked" not in mentions else "several"
    if not acts_on_units(step) or step.do == "follows_up":
        return None
    return "several" if step.to in GROUPS else step.to


def _antecedents(mentions: list[str], nearest: list[str]) -> dict[str, str]:
    names = {*(nearest or mentions)}
    chosen = {"picked"} & {*mentions} if "several" not in mentions else set()
    meant = {
        "it": names,
        "that": (chosen if not nearest else set()) or names - {"self"} or names,
        "chosen": chosen,
        "tester": {"self"} if "self" in names or not names else names,
    }
    return {word: min(units) for word, units in meant.items() if len(units) == 1}


def _with_choices(steps: Steps) -> Steps:
    """The unit of "equal to the strength of one of your units" is picked first."""
    chosen = {
        (count.who, count.only)
        for step in steps
        for count in counts_of(step)
        if ONE_OF in count.who
    }
    if not chosen:
        return steps
    require(len(chosen) == 1 and not any(step.pick for step in steps))
    who, only = chosen.pop()

    def picked(count: CountSpec) -> CountSpec:
        return replace(count, who="picked", only=None) if count.who == who else count

    choice = Step("select", to=who.removeprefix(ONE_OF), only=only, pick=1)
    return choice, *(recounted(step, picked) for step in steps)


def _with_moment(step: Step, on: TriggerSpec | None, when: str) -> Steps:
    """Words that take their meaning from the event that they answer."""
    event, who = (on.event, on.who) if on else (None, None)
    is_ours = who in ("self", "ally", "army", "friends")
    wins = step.at == "wins" or (event == "wins" and is_ours)
    loses = step.at == "loses" or (event == "loses" and is_ours)
    names = {"destroyer": "other"} if event == "destroyed" else {}
    if wins or loses:
        names["loser"] = "foe" if wins else "ally"
    step = renamed(step, names)
    is_subject = step.to == ("self" if who == "self" else "subject") and not step.at
    fights = when in FIGHTERS_OWN or FIGHTS in step.checks
    is_own = step.to == "ally" or is_subject or (step.to == "self" and fights)
    is_loser = (wins and step.to in ("foe", "other")) or (loses and is_own)
    fits = {
        "fixed_roll": is_ours,
        "retarget": (event == "targeted" and is_ours) or (event, who) == ("declares", "enemies"),
        "routed": is_loser,
        "routs": wins if step.to == "ally" else loses,
        "spared": is_loser,
        "returned_ready": (wins and is_own) or (is_loser and not step.at),
    }
    if step.source == "noted":
        fits |= dict.fromkeys(("deploy", "recover"), event == "destroyed" and is_ours)
        fits["equip"] = event == "detached"
    require(fits.get(step.do, True))
    if step.do == "routed":
        return (replace(step, do="routs", to="ally" if wins else "foe"),)
    if step.do == "returned_ready" and is_loser:
        return replace(step, do="spared"), replace(step, do="ready", at="combat_end")
    if step.do == "returned_ready":
        return replace(step, do="ready"), replace(step, do="stays_ready")
    return (replace(step, do="swap_in") if step.do == "retarget" else step,)


def _only_unit(steps: Steps) -> str:
    names = {step.to for step in steps if acts_on_units(step)}
    return names.pop() if len(names) == 1 and not names & {*GROUPS} else "it"


def _sets_letter(cost: Step) -> bool:
    return cost.times == LETTER or (cost.do == "pay_spell_points" and cost.up_to)


def _with_x(steps: Steps, paragraph: Paragraph) -> Steps:
    done: list[Step] = []
    for index, step in enumerate(steps):
        if index < len(paragraph.costs) and step.times == LETTER:
            many: dict[str, Any] = {"pick" if step.pick else "amount": vo.ANY_NUMBER}
            step = replace(step, times=None, up_to=True, **many)
        earlier = [one for one in done if one.do in _NOTING or one.pick]
        done.append(recounted(step, partial(_noted, earlier=earlier, paragraph=paragraph)))
    return tuple(done)


def _noted(count: CountSpec, earlier: list[Step], paragraph: Paragraph) -> CountSpec:
    """The rules remember one number and one card, so each must be the last that was noted."""
    measure, _, source = count.of.partition(":")
    if not source:
        return count
    if not earlier:
        event = paragraph.trigger and paragraph.trigger.on.event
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
        require(last.up_to and len(earlier) == sum(map(_sets_letter, paragraph.costs)) == 1)
    else:
        require(last.do in (DISCARDING if source == "discarded" else [source]))
        require(last.player != "both" or last.do == "repeal")
        require(last.pick or last.do not in ("commit", "destroy"))
    return replace(count, of=measure)


def _with_restrictions(steps: Steps, condition: Condition, when: str) -> tuple[Steps, Condition]:
    """ "This cavalry unit gets…" can be played only by cavalry (285)."""
    kept: list[Step] = []
    for step in steps:
        if step.only and step.to not in GROUPS:
            fits = replace(being(step.to, step.only), about=None)
            step = replace(step, only=None)
            is_first = not kept or all(one.to == step.to for one in kept)
            if is_first and not step.at and step.to in ("self", "ally", "foe"):
                condition &= fits
            else:
                (step,) = provided(fits, (step,))
        kept.append(step)
    steps = tuple(kept)
    # What would do nothing against this foe, or in this part, is not offered.
    needs = [it for it in steps[0].needs if it not in ("passed", "failed")]
    checks = [it for it in steps[0].checks if when == "always" or _is_about_a_fighter(it)]
    needs = [it for it in needs if all(it in step.needs and not step.at for step in steps)]
    checks = [it for it in checks if all(it in step.checks and not step.at for step in steps)]
    return tuple(
        replace(
            step,
            needs=tuple(it for it in step.needs if it not in needs),
            checks=tuple(it for it in step.checks if it not in checks),
        )
        for step in steps
    ), condition & Condition(tuple(needs), tuple(checks))


def _is_about_a_fighter(check: CheckSpec) -> bool:
    """And about nothing that the ability's own costs might change."""
    is_posture = check.only is not None and {"ready", "committed"} & {*check.only.all}
    return check.of == "units" and (check.who == "foe" or (check.who in _SINGLE and not is_posture))


def _as_meant(steps: Steps, condition: Condition, when: str, card_type: str) -> Condition:
    if when != "always":
        # A committed unit is no target for what would only commit it (74).
        acts = [step for step in steps if step.do != "test" and not step.may]
        if [step.do for step in acts] == ["commit"] and not acts[0].at and when in CHOSEN_TIMINGS:
            is_fighter = acts[0].to in ("attacker", "defender")
            return (
                condition & being(acts[0].to, meanings.kind("ready")) if is_fighter else condition
            )
        return condition
    if card_type == "strategy" or not condition.needs:
        return condition
    condition = renamed(condition, {"ally": "self"})
    # "While attacking, it attacks as a flyer" must hold before it attacks.
    if all(step.do in _REACHING for step in steps):
        require(condition.needs == ("on_attack",))
        return Condition(checks=tuple(one for one in condition.checks if one != FIGHTS))
    return condition & Condition(checks=(FIGHTS,) * all(step.to == "self" for step in steps))


def _with_target(costs: Steps, steps: Steps, when: str) -> tuple[Steps, Any]:
    """A unit that the ability picks first of all is its target, without which it is not played."""
    steps = tuple(
        replace(step, only=given(both(step.only, meanings.ready_for(step.do))))
        if step.pick
        else step
        for step in steps
    )
    first = steps[0]
    is_plain = not (first.may or first.up_to or first.by or first.at or first.needs or first.checks)
    picks = sum(step.pick > 0 for step in costs + steps)
    picks += sum(step.do == "deploy" for step in steps)
    if not any("picked" in selectors_of(step) for step in steps):
        picks = 1
    if (
        first.pick != 1
        or (first.times and first.amount is None)
        or picks > 1
        or not is_plain
        or first.do == "disarm"
    ):
        return steps, None
    if when not in CHOSEN_TIMINGS:
        return steps, None
    name = _TARGET_OF.get(first.to, first.to)
    aimed = () if first.do == "select" else (replace(first, to=name, only=None, pick=0),)
    rest = tuple(renamed(step, {"picked": name}) for step in steps[1:])
    return aimed + rest, given(first.only or ANY)


def _shortened(step: Step, when: str) -> Step:
    if when in FIGHTERS_OWN:
        step = replace(step, checks=tuple(one for one in step.checks if one != FIGHTS))
    # These rules already wait for their moment.
    waits = {"routs": ("wins", "loses"), "picks_pursuit": ("routs",)}.get(step.do, ())
    # A margin that undoes a win must be looked at before the winner is named.
    if step.do == "slaughter" and step.at in ("wins", "loses"):
        side = "winning" if step.at == "wins" else "losing"
        return replace(step, at="totals", needs=(*step.needs, side))
    if (
        step.at in waits
        and not {"passed", "failed"} & {*step.needs}
        and all(one.of == "x" for one in step.checks)
    ):
        return replace(step, at=None)
    return step
