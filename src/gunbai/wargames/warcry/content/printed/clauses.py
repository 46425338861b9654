"""Clauses, with their conditions and delays."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_specs import FilterSpec
from gunbai.wargames.warcry.content.printed.conditions import passing
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    FIGHTING,
    Condition,
    Size,
    Step,
    Steps,
    Units,
    acts_on_units,
    both,
    check,
    do,
    each,
    given,
    kind,
    leaves_alone,
    needing,
    negated,
    provided,
    qualified,
    singled,
    then,
)
from gunbai.wargames.warcry.content.printed.nouns import group
from gunbai.wargames.warcry.content.printed.steps import (
    ALLY,
    ARMY_OF,
    FIGHTER_OF,
    FOE,
    ROLL,
    about,
    chain,
    for_each,
    modes,
    play,
)
from gunbai.wargames.warcry.core.vocabulary import LASTING, RULES, STATS

_BANS: Final = ("bar", "muzzle")


def _optional(steps: Steps, **keys: Any) -> Steps:
    require(steps and not any(step.needs or step.checks for step in steps))
    if steps[0].do in ("play", "picks_pursuit"):
        # These are choices already (179).
        return steps
    require(len(steps) == 1 or steps[0].do in ("deploy", "select"))
    return each(steps[:1], may=True, **keys) + provided(needing("passed"), steps[1:])


def _of_player(player: str, steps: Steps) -> Steps:
    if player == "both" and len(steps) == 1 and (steps[0].may or steps[0].to == "theirs"):
        mine = replace(steps[0], to="army") if steps[0].to == "theirs" else steps[0]
        return mine, _for("opponent", steps[0])
    # Whoever is told to destroy one of their own units picks it.
    require(player != "both" or not any(acts_on_units(step) or step.may for step in steps))
    return tuple(_for(player, step) for step in steps)


def _for(player: str, step: Step) -> Step:
    by = "opponent" if player == "opponent" and (step.pick or step.may) else None
    if step.to == "theirs":
        require(player == "opponent")
        return replace(step, to="enemies", by=by)
    if step.to == "yours":
        require(player == "opponent")
        return replace(step, to="army", by=by)
    if step.do == "repeal":
        require(player == "opponent")
        return replace(step, player=player, by=player)
    if step.to == "fighter":
        who = FIGHTER_OF[player]
        return replace(step, to=who.who, only=given(who.only))
    if step.do == "reroll":
        return step
    return replace(step, player=player, by=step.by or by)


def _fighters(player: str, steps: Steps) -> Steps:
    return tuple(_for(player, step) for step in steps)


def _unless_paid(steps: Steps, price: Steps) -> Steps:
    chosen, steps = singled(steps)
    require(not (chosen and any(step.pick for step in price)))
    return chosen + _optional(price, by="opponent") + provided(needing("failed"), steps)


def _slaughter_if(condition: Condition) -> Steps:
    require(condition.checks and not condition.needs)
    return provided(condition & Condition(at="totals"), do("slaughter"))


def _lasting(steps: Steps, span: str) -> Steps:
    """A rule lasts the combat without being told to."""
    if span == "combat" and steps and steps[-1].do in _BANS:
        return steps
    require(any(step.do in LASTING for step in steps) and not any(step.lasts for step in steps))
    told = STATS if span == "combat" else LASTING
    return tuple(replace(step, lasts=span) if step.do in told else step for step in steps)


def _lasting_after(steps: Steps, span: str) -> Steps:
    """In "gets +1 and may not be routed this combat", the bonus keeps its own span."""
    is_of_a_rule = span == "combat" and steps and steps[-1].do in RULES
    return steps if is_of_a_rule else _lasting(steps, span)


def _either(first: Steps, second: Steps) -> Steps:
    """Whose choice it is, is plain only where both are yours to do."""
    require(not any(step.player == "opponent" and step.do != "reveal" for step in first))
    require(not any(step.needs or step.checks or step.at or step.may for step in first + second))
    return modes(first, second)


def _wins_instead(units: Units) -> Steps:
    require(units.who in ("self", "ally", "foe"))
    return do("wins_slaughter", units)


def _with_price(steps: Steps, price: Steps) -> Steps:
    return _optional(price) + provided(needing("passed"), steps)


def _sequence(first: Steps, more: list[Steps]) -> Steps:
    """In "A and B if C", the condition might be of both."""
    parts = [first, *more]
    require(not more or not any(step.needs or step.checks or step.at for step in parts[-1]))
    # In "you may A and B", so might the choice.
    require(not any(step.may for steps in parts[:-1] for step in steps))
    return reduce(then, parts)


def bought_off(steps: Steps, price: Steps) -> Steps:
    """The price is done to a unit already named, such as "commit the chosen unit"."""
    require(all(acts_on_units(step) and not step.pick for step in price))
    return _unless_paid(steps, price)


def cancellable(steps: Steps, price: Steps) -> Steps:
    return _unless_paid(steps, _of_player("opponent", price))


def _unless_you_pay(steps: Steps, price: Steps) -> Steps:
    return _optional(price) + provided(needing("failed"), steps)


def _in_role(units: Units, steps: Steps, role: FilterSpec) -> Steps:
    require(units.who in ("everyone", "enemies") and not units.pick)
    return about(
        group(both(units.only, role, kind("enemy") if units.who == "enemies" else None)), steps
    )


def _if_either(steps: Steps, cases: tuple[Condition, Condition]) -> Steps:
    """The second case leaves out the first, so that nothing is done twice."""
    first, second = cases
    require(not (first.first or second.first or second.at) and not any(step.pick for step in steps))
    require(all(leaves_alone(step, first & second) for step in steps))
    return provided(first, steps) + provided(negated(first) & second, steps)


def _with_speed(units: Units, speeds: tuple[FilterSpec, FilterSpec]) -> Steps:
    old, new = speeds
    return do(f"becomes_{new.all[0]}", replace(units, only=both(units.only, old)))


def _delayed(steps: Steps, delay: Condition) -> Steps:
    return provided(delay, steps)


def _ridden(steps: Steps, *riders: tuple[Callable[[Steps, Any], Steps], Any]) -> Steps:
    for apply, how in riders:
        steps = apply(steps, how)
    return steps


def _and_if(first: Steps, second: Steps) -> Steps:
    require(not any(step.may for step in first))
    return first + second


Phrase(
    "delay",
    {
        "at the end of the tactics? phase": Condition(at="tactics_end"),
        "(at the end of|after (the end of)?|following) (this)? combat (ends|is "
        "(over|resolved|completed?))?|when this combat "
        "(ends|is over)(?! (, )?the result)": Condition(at="combat_end"),
        "at the end of (the|this|your) command": Condition(at="command_end"),
    },
)
Phrase(
    "span",
    {
        "(until (the)? end of|for the rest of) (the|this)? "
        "battle|(for|during)? this battle": "battle",
        "(until the end of|for the rest of) (the|this) command": "command",
        "(until the end of|for the rest of) (this)? combat": "combat",
        "(for|during|in)? (this combat|the attack)": "combat",
    },
)
Phrase(
    "speed_keyword",
    {"(the|its|their)? (keyword)? (?=infantry|cavalry|flyer) {race} (keyword)?": same},
)
Phrase("replaced", {"{speed_keyword} replaced (with|by) {speed_keyword}": lambda *speeds: speeds})
Phrase("doer", {"{player}": same, "they|that player": "opponent"})
Phrase("price", {"{order}": same, "{deed}": lambda steps: _of_player("you", steps)})
Phrase(
    "act",
    {
        "{units} {predicate} {next_predicate*}": lambda units, first, more: about(
            units, chain(first, more)
        ),
        "(you (must)?)? (also)? {order}": same,
        "you may (then|also)? (choose to)? {order}": _optional,
        "{deeds}": lambda steps: _of_player("you", steps),
        "your enemy may not (attack|target) {units} (with an attack)?": lambda units: do(
            "sheltered", units
        ),
        "your enemy may not target {units} with ranged attacks": lambda units: do(
            "screened", units
        ),
        "attachments may not be attached to this unit": do("no_attachments"),
        "{player} (do|does) not make a combat roll": lambda player: _fighters(
            player, do("no_roll", Units("fighter"))
        ),
        "neither player makes a combat roll|no combat rolls are made (for|in)? (this combat)?": do(
            "no_roll", Units("everyone", FIGHTING)
        ),
        "the attack may not be blocked": do("elusive", Units("attacker")),
        "no follow-up (attacks?)? may be made (after this combat)?": do(
            "no_follow_up", Units("everyone", FIGHTING)
        ),
        "(they|your enemy) may not (follow-up|make a follow-up attack)": do("no_follow_up", FOE),
        "you may not (follow-up|make a follow-up attack)": do("no_follow_up", ALLY),
        "(when this combat ends ,?)? the result (of this combat)? is a slaughter (instead)?": do(
            "slaughter"
        ),
        "if (this combat|a combat with this unit) (ends|results) (in|"
        "as) a slaughter ,? {units} wins (this combat)? instead": _wins_instead,
        "if this combat ends (in|as) a slaughter ,? you win (this combat)? instead": _wins_instead(
            ALLY
        ),
        "no effect|count the (number of)? cards in your (action)? deck": (),
        "if (that card|it|the (discarded card|card you discarded)) (is|was) an? "
        "(playable)? {cards} ,? "
        "(you may)? play (it|that card) {paying?}": lambda cards, paying: each(
            play((1, False), cards, paying), source="noted"
        ),
        "the (loser of|unit losing|losing unit (in|of)) this combat is destroyed": (
            do("destroy", FOE, at="wins") + do("destroy", ALLY, at="loses")
        ),
        "the (loser of|unit losing|losing unit (in|of)) this combat is routed": (
            do("routs", ALLY, at="wins") + do("routs", FOE, at="loses")
        ),
        "this combat (ends in|ends as|results in|is|becomes) a slaughter (instead)?": do(
            "slaughter"
        ),
        "{player} (gets?|adds?) {amount} to (your|their) combat rolls?": lambda player, size: (
            _fighters(player, do("roll_bonus", Units("fighter"), size))
        ),
        "enemy units may not block your attacks|your attacks may not be blocked": do(
            "elusive", Units("army")
        ),
        "your enemy may not block the attack": do("elusive", Units("attacker")),
        "(your enemy|enemy units) may not block": do("no_block", Units("enemies")),
        "(that|the) (roll|result) is (considered)? (an?)? {number}": lambda n: do(
            "fixed_roll", None, Size(n)
        ),
        "neither unit may {barred}": lambda steps: about(Units("everyone", FIGHTING), steps),
        "no units? may {barred}": lambda steps: about(Units("everyone"), steps),
        "ranged attacks may not target {units}": lambda units: do("screened", units),
        "both players roll . both units get an? {stat} bonus equal to their roll": lambda stat: (
            do("roll")
            + do(stat, ALLY, Size(1, ROLL))
            + do("roll", player="opponent")
            + do(stat, FOE, Size(1, ROLL))
        ),
        "{units} (has|have) {replaced}": _with_speed,
        "all cards have {replaced}": lambda speeds: _with_speed(Units("everyone"), speeds),
        "{turn}": same,
        "{banning}": same,
        "{doer} (must)? (also|then|each)? {deeds}": _of_player,
        "{doer} may (then|also)? (choose to)? {deed}": lambda player, steps: _of_player(
            player, _optional(steps)
        ),
        "(force|have|make) (your enemy|them) (to)? {deed}": lambda steps: _of_player(
            "opponent", steps
        ),
        "{doer} may not (follow-up|(make|declare) (a|any)? follow-up attack)": lambda player: do(
            "no_follow_up", FIGHTER_OF[player]
        ),
        "{doer} may not (make|declare) (any)? follow-up attacks": lambda player: do(
            "no_follow_up", ARMY_OF[player]
        ),
        "{doer} may (make a follow-up attack|follow-up)": lambda player: do(
            "follows_up", FIGHTER_OF[player]
        ),
        "you may {price} to (give|have) {units} (get)? {boon}": lambda price, units, boon: (
            _with_price(about(units, boon), price)
        ),
        "you may {price} to (?!give) {price}": lambda price, steps: _with_price(steps, price),
        "(?=pay) {deed} [;.] if you do ,? {act}": lambda price, steps: _with_price(steps, price),
        "(this combat ends|end this combat) (and|.) both units (return|are "
        "returned) to (the|their) (respective)? battle lines? ,? committed": do(
            "commit", FIGHTER_OF["both"]
        )
        + do("withdraw"),
        "{units} must pass {test} ,? or {act}": lambda units, test, steps: provided(
            passing(units, test, "failed"), steps
        ),
        "your enemy must (either)? {deed} ,? or (?=this|your|the|you) {act}": lambda price, steps: (
            cancellable(steps, price)
        ),
        "look at your enemy 's hand (,? and|.|, then) (choose (a|1) card (from it)? (. "
        "(your enemy (discards|must discard) (it|(that|the chosen) card)|(that|the "
        "chosen) card is discarded)|to discard|for (them|your enemy) to discard)|((your "
        "enemy|they) (must)?)? discards? (a|1) card (from it|of your (choice|choosing)))": do(
            "reveal", player="opponent"
        )
        + do("discard_cards", None, Size(), player="opponent", by="you"),
        "{units} and {units} (each|both)? (?=get|have|are|may) "
        "{predicate}": lambda first, second, steps: about(first, steps) + about(second, steps),
        "(?=all|each|enemy|[a-z]+ units) {units} {predicate} "
        "(while|when) (?=attacking|defending) {quality}": _in_role,
        "(instead of being destroyed|rather than being destroyed) "
        ", {units} (?=is returned|returns) {predicate}": about,
        "(the enemy unit|your enemy) may not rout (?=this|your unit ) {units}": lambda units: do(
            "unroutable", units
        ),
        "this card (is returned|returns) to your hand": do("return_this"),
        "this card is removed from the game": do("banish_this"),
        "{this_card} is destroyed": lambda _: do("destroy_this"),
        "(that|the) (card|ability|spell|reaction|warcry|(combat|support)? "
        "tactic) (has no effect|is canceled)|its effects? (is|are) canceled": do("cancel"),
    },
)
# Each of these is what it does to the steps before it.
Phrase(
    "rider",
    {
        "{when}": lambda when: (qualified, when),
        "{unless}": lambda when: (qualified, when),
        "{delay}": lambda delay: (_delayed, delay),
        "{span}": lambda span: (_lasting_after, span),
        "unless (your enemy|they|that player) {deed}": lambda price: (cancellable, price),
        "unless you (?!have|do|are) {price}": lambda price: (_unless_you_pay, price),
        "{either}": lambda cases: (_if_either, cases),
    },
)
Phrase("next_rider", {"(,(?= (if|unless|while) ))? {rider}": same})
Phrase(
    "clause",
    {
        "{act}": same,
        "{act} {next_rider}": _ridden,
        "{act} {next_rider} {rider}": _ridden,
        "{act} {next_rider} {rider} {rider}": _ridden,
    },
)
Phrase(
    "next_clause",
    {
        "(,? (and|but) (then)?|[,;]? then|;|,(?= (that unit|draw|"
        "discard|your enemy|the enemy unit))) {clause}": same
    },
)
Phrase("clauses", {"{clause} {next_clause*}": _sequence, "(either)? {act} ,? or {act}": _either})
Phrase(
    "statement",
    {
        "(then ,?)? {clauses}": same,
        "{when} ,? (then)? {statement}": provided,
        "{delay} ,? {statement}": provided,
        "{span} ,? {clauses}": lambda span, steps: _lasting(steps, span),
        "{clauses} (,? (and|but)|;|, then) ,? (?=if|at "
        "the end|after this combat) {statement}": _and_if,
        "{unless} , {statement}": provided,
        "{for_each} , {act}": lambda per, steps: for_each(steps, per),
        "if {condition} (when|as) this combat ends , the result is a slaughter": _slaughter_if,
        "on (an?|a roll of) {bounds} ,? {clauses}": lambda bounds, steps: provided(
            check(ROLL, **bounds), steps
        ),
        "{either} , {clauses}": lambda cases, steps: _if_either(steps, cases),
        "choose 1 (of the following)? : {act} [,;]? or {act}": _either,
    },
)
