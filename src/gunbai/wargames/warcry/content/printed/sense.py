"""Refuses what the vocabulary would accept, and yet carry out otherwise than it is printed."""

from typing import Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, TriggerSpec
from gunbai.wargames.warcry.content.printed.grammar import require
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    Condition,
    Step,
    Steps,
    acts_on_units,
    being,
    counts_of,
    leaves_alone,
    selectors_of,
)
from gunbai.wargames.warcry.content.printed.paragraphs import Paragraph
from gunbai.wargames.warcry.content.printed.steps import ROLL
from gunbai.wargames.warcry.core import vocabulary as vo

FIGHTERS_OWN: Final = ("tactic", "warcry")
FIGHTS: Final = being("self", FIGHTING).checks[0]
DISCARDING: Final = ("discard_cards", "discard_all", "mill")
_TELLING: Final = ("roll", "test", "draw", "peek", "reveal", "mill")
# At these, "this unit" on a reaction card can only be the one that fights.
_OF_FIGHTERS: Final = (
    *("declares", "targeted", "blocks", "blocked", "wins", "loses"),
    *("routs", "routed", "rout_fails"),
)
_MEASURED: Final = (*vo.NUMBERS, "draw", "discard_cards", "spell_points")
_OUTCOMES: Final = {"passed", "failed"}
_DECIDED: Final = ("wins", "loses", "routs", "routed", "rout_fails", "destroys", "combat_end")


def check(paragraph: Paragraph, steps: Steps, condition: Condition, card_type: str) -> None:
    when, on = paragraph.when, paragraph.trigger.on if paragraph.trigger else None
    named = {name for part in (*steps, condition) for name in selectors_of(part)}
    named |= {on.who} if on else set()
    has_user = card_type not in ("action", "strategy") or when in FIGHTERS_OWN
    if card_type == "action" and on and on.who in ("ally", "army") and on.event in _OF_FIGHTERS:
        has_user = not any(step.pick for step in steps)
    require(has_user or not named & {"self", "friends"})
    filters = [on.only if on else None, *(step.only for step in steps)]
    filters += [count.only for step in steps for count in counts_of(step)]
    # After an event or a choice, "another" may be other than that unit.
    is_plain = has_user and not any(step.do == "select" for step in steps)
    is_plain = is_plain and (not on or on.who == "self" or on.only is not None)
    require(is_plain or not any(one and "another" in one.all for one in filters))
    # Only a unit's own card can speak of its copies: elsewhere they would be that card's.
    is_unit = card_type in ("unit", *vo.TYPES[: vo.CardType.ATTACHMENT])
    require(is_unit or not (_names_copies(condition) or any(map(_names_copies, steps))))
    # To discard the card that is being played is to do nothing, and a unit is not "this card".
    require(card_type != "action" or not any(step.do == "destroy_this" for step in steps))
    require(any(step.do != "select" for step in steps[len(paragraph.costs) :]))
    for index, step in enumerate(steps):
        _check_order(steps[:index], step, steps[index + 1 :])
        _check_presence(on, steps[:index], step)
        require((step.do, step.to) != ("use", "self") or "support" not in (step.cards or ANY).all)
        _check_time(on.event if on else when, step, steps[index + 1 :])
        if when == "always":
            require(not (step.at or step.pick or step.mode) and step.do != "routs")
            # Your fighter or the enemy's is none but the bearer's, for what works by itself.
            is_fighting = card_type == "strategy" or FIGHTS in step.checks
            require(is_fighting or step.to not in ("ally", "foe"))


def hangs_on_a_roll(step: Step) -> bool:
    return bool(_OUTCOMES & {*step.needs}) or ROLL in [CountSpec(it.of) for it in counts_of(step)]


def _names_copies(part: Step | Condition) -> bool:
    """Of a unit."""
    counts = counts_of(part)
    filters = [count.only for count in counts]
    filters += [count.cards for count in counts if "unit" in (count.cards or ANY).all]
    filters += [part.only, part.cards] if isinstance(part, Step) else []
    return any(one and "namesake" in one.all for one in filters)


def _check_order(before: Steps, step: Step, after: Steps) -> None:
    """What a step refers back to is the last of its kind, and what it leads up to does follow."""
    last = before[-1] if before else Step("")
    if _OUTCOMES & {*step.needs}:
        asked = [one for one in before if one.do == "test" or one.may or one.pick]
        require(asked and (asked[-1].do == "test" or asked[-1].may))
        require(asked[-1].at in (None, step.at) and {*asked[-1].checks} <= {*step.checks})
        require({*asked[-1].needs} <= {*step.needs} - _OUTCOMES)
    elif hangs_on_a_roll(step) and (rolls := [one for one in before if one.do == "roll"]):
        require(rolls[-1].at in (None, step.at) and {*rolls[-1].needs} <= {*step.needs})
        require({*rolls[-1].checks} - {FIGHTS} <= {*step.checks})
    for one in before:
        # Of "if it is more…" and "if it is less…", the first must not bring about the second.
        if one.do in _MEASURED and one.mode == step.mode:
            require(any(leaves_alone(one, Condition(checks=it.checks)) for it in (one, step)))
    if step.is_reflexive and step.to != "picked":
        # "Its" could be that of a unit or a card named earlier.
        is_cost = step.times is not None and step.times.of == "gold"
        require(not any(one.pick or (is_cost and one.do in DISCARDING) for one in before))
    if step.mode:
        # Which of two it is to be is settled as it is played, before anything is learnt.
        require(not any(one.do in _TELLING and one.mode != step.mode for one in before))
    if step.do == "test":
        require(any(_OUTCOMES & {*one.needs} for one in after))
    if step.do == "select":
        require(step.pick == 1 and any("picked" in selectors_of(one) for one in after))
    if (step.do, step.source) == ("play", "noted"):
        require(last.do in DISCARDING and last.amount == 1 and last.player == "you")
    if step.cards and {"die_is_x", "named"} & {*step.cards.all}:
        require(any(one.do in ("choose_number", "name_card") for one in before))
    if step.source == "milled":
        require(last.do == "mill" and last.army == (step.army or step.do == "equip"))
        require(last.player == step.player)


def _check_presence(on: TriggerSpec | None, before: Steps, step: Step) -> None:
    """Nothing can be read off a unit that has left the table, or be done to one."""
    read = {count.who for count in counts_of(step) if count.of in vo.MEASURES[: vo.Measure.HAND]}
    for one in before:
        if one.do in ("destroy", "banish") and one.at in (None, step.at):
            require(("picked" if one.pick else one.to) not in read - {*GROUPS})
    if on and on.event == "destroyed" and acts_on_units(step):
        require(step.to != ("self" if on.who == "self" else "subject"))
    if on and on.event == "destroys" and acts_on_units(step):
        require(step.to not in ("other", "foe"))


def _check_time(moment: str, step: Step, after: Steps) -> None:
    strikes = any(one.do in ("attack", "shoot") for one in after)
    if step.do in vo.LASTING and moment in ("command", "battle_start", "mustered"):
        require(step.lasts or strikes)
    # These would come too late to change the combat.
    if step.do in ("slaughter", "wins_slaughter", "no_roll", "roll_bonus"):
        delays = ("tactics_end", "totals", *("wins", "loses") * (step.do == "slaughter"))
        require(step.at in (None, *delays) and moment not in _DECIDED)
    if step.do in vo.NUMBERS and step.lasts != "token":
        require(step.at not in ("combat_end", "command_end"))
    if step.do == "follows_up":
        require(moment not in ("command", "combat_end"))
    if step.do == "stays_ready":
        require(step.at != "combat_end")
    if step.at in ("wins", "loses", "routs", "routed", "slaughter", "totals", "tactics_end"):
        require(strikes or moment not in ("command", *_DECIDED))
