"""From a parsed paragraph to abilities: whom its pronouns mean, what X is, and what it targets."""

from dataclasses import fields, replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_checks import CHOSEN_TIMINGS, GROUPS, ON_GEAR
from gunbai.wargames.warcry.content.ability_specs import (
    AbilitySpec,
    CheckSpec,
    EffectSpec,
)
from gunbai.wargames.warcry.content.printed import meanings, sense
from gunbai.wargames.warcry.content.printed.gathering import gathered
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    Condition,
    EitherLimit,
    Limit,
    Step,
    Steps,
    being,
    both,
    given,
    provided,
    recounted,
    renamed,
    selectors_of,
)
from gunbai.wargames.warcry.content.printed.noting import noted, priced, with_x
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.pronouns import (
    OURS,
    SINGLE,
    only_unit,
    with_choices,
    with_moment,
    with_pronouns,
)
from gunbai.wargames.warcry.content.printed.sense import FIGHTERS_OWN, FIGHTS

_TARGET_OF: Final = {"friends": "friend", "enemies": "enemy", "army": "own", "everyone": "anyone"}
_REACHING: Final = ("flies", "sallies", "raids", "elusive", "eludes_cavalry", "eludes_flyers")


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
    paragraph = priced(_as_played(paragraph, card_type))
    # A cost is paid with your own units, unless it says otherwise.
    own = (
        replace(it, to="army") if it.to == "everyone" and it.pick else it for it in paragraph.costs
    )
    paragraph = replace(paragraph, costs=tuple(own))
    steps, condition, keys = gathered(paragraph)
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
    whole = with_pronouns(paragraph.costs + with_choices(steps), len(paragraph.costs), mentions)
    whole = tuple(one for step in whole for one in with_moment(step, on, when))
    condition = renamed(condition, {"it": only_unit(whole)})
    if on and on.event == "wins" and on.who in OURS:
        condition = renamed(condition, {"loser": "foe"})
    costs, steps = whole[: len(paragraph.costs)], whole[len(paragraph.costs) :]
    require(not condition.first and not condition.at and "picked" not in selectors_of(condition))
    sense.check(paragraph, costs + steps, condition, card_type)
    if card_type == "action" and steps[-1].do in ("attack", "shoot"):
        require(not any(cost.pick for cost in costs))
        steps, condition = _with_user(steps, condition)
    steps, target = _with_target(costs, steps, when)
    whole = with_x(costs + steps, paragraph)
    condition = recounted(condition, lambda count: noted(count, [], paragraph))
    prices = tuple(step for step in whole[len(costs) :] if step.do == "spend" and step.mode)
    costs, steps = whole[: len(costs)] + prices, whole[len(costs) :]
    steps = tuple(step for step in steps if step not in prices)
    steps, condition = _with_restrictions(steps, condition, when)
    condition = _as_meant(steps, condition, when, card_type)
    steps = tuple(_shortened(step, when) for step in steps)
    checks = [one for one in condition.checks if one != FIGHTS or when not in FIGHTERS_OWN]
    is_committed = being("self", meanings.kind("committed")).checks[0] in checks
    is_committed |= on is not None and (on.event, on.who) == ("committed", "self")
    if is_committed and when in CHOSEN_TIMINGS:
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


def _with_user(steps: Steps, condition: Condition) -> tuple[Steps, Condition]:
    """The one unit that a command card picks to attack with is the unit that plays it."""
    picks = [step for step in steps if step.pick]
    require(len(picks) == 1 and picks[0].to == "army" and picks[0].pick == 1 and not picks[0].may)
    only = picks[0].only or ANY
    require("committed" not in only.all)
    own = (replace(step, to="self", only=None, pick=0) if step.pick else step for step in steps)
    rest = (step for step in own if step.do != "select")
    fits = being("self", meanings.without(only, "ready"))
    steps = tuple(renamed(step, {"picked": "self"}) for step in rest)
    # To be told to attack with a unit in the reserves is leave to attack from there.
    sallies = steps[-1].do == "attack" and "in_reserve" in only.all
    sallies = sallies and not any(step.do == "advance" for step in steps)
    return meanings.do("sallies") * sallies + steps, condition & fits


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
    return check.of == "units" and (check.who == "foe" or (check.who in SINGLE and not is_posture))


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
        or first.do in ON_GEAR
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
    # A margin that undoes a win must be looked at before the winner is named.
    if step.do == "slaughter" and step.at in ("wins", "loses"):
        side = "winning" if step.at == "wins" else "losing"
        return replace(step, at="totals", needs=(*step.needs, side))
    # This rule already waits for its moment.
    if (
        step.do == "routs"
        and step.at in ("wins", "loses")
        and not {"passed", "failed"} & {*step.needs}
        and all(one.of == "x" for one in step.checks)
    ):
        return replace(step, at=None)
    return step
