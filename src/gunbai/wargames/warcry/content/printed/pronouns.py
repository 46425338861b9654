"""Whom a pronoun means, and the words that take their meaning from the event that they answer."""

from dataclasses import replace
from typing import Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS, ON_GEAR
from gunbai.wargames.warcry.content.ability_specs import (
    CountSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.content.printed import meanings
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ONE_OF,
    Step,
    Steps,
    acts_on_units,
    both,
    counts_of,
    recounted,
    renamed,
    selectors_of,
)
from gunbai.wargames.warcry.content.printed.sense import FIGHTERS_OWN, FIGHTS

SINGLE: Final = ("self", "ally", "foe", "attacker", "defender")
OURS: Final = ("self", "ally", "army", "friends")


def with_pronouns(steps: Steps, costs: int, mentions: list[str]) -> Steps:
    """A pronoun is understood only where a single unit could be meant."""
    resolved: list[Step] = []
    # An event's units are named after the costs, and so are nearer.
    nearest = mentions
    for step in steps:
        named = [who for who in selectors_of(replace(step, to="it")) if who in SINGLE]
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
    if step.do == "use" and step.to in GROUPS:
        return "several" if "picked" in mentions else "picked"
    if step.pick and step.do not in ON_GEAR:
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


def with_choices(steps: Steps) -> Steps:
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


def with_moment(step: Step, on: TriggerSpec | None, when: str) -> Steps:
    """Words that take their meaning from the event that they answer."""
    event, who = (on.event, on.who) if on else (None, None)
    is_ours = who in OURS
    wins = step.at == "wins" or (event == "wins" and is_ours)
    loses = step.at == "loses" or (event == "loses" and is_ours)
    names = {"destroyer": "other"} if event == "destroyed" else {}
    if wins or loses:
        names["loser"] = "foe" if wins else "ally"
    step = renamed(step, names)
    if wins and step.only and "loser_namesake" in step.only.all:
        only = both(meanings.without(step.only, "loser_namesake"), meanings.kind("foe_namesake"))
        step = replace(step, only=only)
    if step.do == "reroll" and event in ("test_failed", "rout_fails") and is_ours:
        return (replace(step, do="retry"),)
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


def only_unit(steps: Steps) -> str:
    names = {step.to for step in steps if acts_on_units(step)}
    return names.pop() if len(names) == 1 and not names & {*GROUPS} else "it"
