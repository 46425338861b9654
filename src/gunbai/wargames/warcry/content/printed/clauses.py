"""Clauses, with their conditions and delays."""

from dataclasses import replace
from functools import reduce
from typing import Any

from gunbai.wargames.warcry.content.ability_specs import CountSpec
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
    check,
    do,
    each,
    given,
    needing,
    provided,
    qualified,
    singled,
    then,
)
from gunbai.wargames.warcry.content.printed.steps import (
    ALLY,
    FOE,
    IT,
    ROLL,
    about,
    chain,
    emptied,
    for_each,
    modes,
    negative,
    play,
)
from gunbai.wargames.warcry.core.vocabulary import LASTING, STATS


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
    if step.do == "repeal":
        require(player == "opponent")
        return replace(step, player=player, by=player)
    if step.to == "fighter":
        who = {"you": ALLY, "opponent": FOE, "both": Units("everyone", FIGHTING)}[player]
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


def _banned(player: str, bans: list[str]) -> Steps:
    return tuple(Step(ban, player=player) for ban in bans)


def _no_tactics(player: str) -> Steps:
    return _banned(player, ["no_tactics", "no_support", "no_warcries"])


def _set_to(units: Units, stat: str, number: int) -> Steps:
    now = CountSpec("points" if stat == "tactics" else stat, "it")
    return about(units, do(stat, IT, Size(-1, now, number)))


def _slaughter_if(condition: Condition) -> Steps:
    require(condition.checks and not condition.needs)
    return provided(condition & Condition(at="totals"), do("slaughter"))


def _lasting(steps: Steps, span: str) -> Steps:
    """A rule lasts the combat without being told to."""
    require(any(step.do in LASTING for step in steps) and not any(step.lasts for step in steps))
    told = STATS if span == "combat" else LASTING
    return tuple(replace(step, lasts=span) if step.do in told else step for step in steps)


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


Phrase(
    "ban",
    {
        "support tactics": "no_support",
        "combat tactic cards|combat tactics from (their|your) hand": "no_tactic_cards",
        "warcry cards (or|and) abilities|warcries": "no_warcries",
        "spell (cards (or|and) abilities|abilities or cards)|spells": "no_spells",
        "reactions": "no_reactions",
        "combat tactics (cards (or|and) abilities)?|combat tactic "
        "cards (or|and) abilities": "no_tactics",
        "spell cards": "no_spell_cards",
        "support tactic (cards (or|and) )?abilities": "no_support",
        "reaction cards (or|and) abilities": "no_reactions",
        "combat tactics cards": "no_tactic_cards",
        "support tactics (or|and) support warcries": "no_support",
    },
)
Phrase("for_now", {"((in|during|for)? (this|the (rest|remainder) of (the|this)) combat)?": None})
Phrase("bans", {"{ban}": lambda ban: [ban], "{ban} ,? (or|and) {ban}": lambda *bans: list(bans)})
Phrase(
    "delay",
    {
        "at the end of the tactics? phase": Condition(at="tactics_end"),
        "(at the end of|after|following) (the|this)? combat( ends| is over)?": Condition(
            at="combat_end"
        ),
        "at the end of (the|this) command": Condition(at="command_end"),
    },
)
Phrase(
    "span",
    {
        "(until the end of|for the (rest|remainder) of) (the|this)? battle|this battle": "battle",
        "(until the end of|for the (rest|remainder) of) (the|this) command": "command",
        "(until the end of|for the (rest|remainder|duration) of) (the|this)? combat": "combat",
        "(for|during|in)? this (combat|attack)": "combat",
    },
)
Phrase("extent", {"{size}": same, "{number}": lambda n: Size(n)})
Phrase("whose_roll", {"{whose} combat roll (this combat)?": same})
Phrase(
    "act",
    {
        "{units} {predicate} {next_predicate*}": lambda units, first, more: about(
            units, chain(first, more)
        ),
        "{units} 's {stat} (is|are) reduced to 0": emptied,
        "{units} 's {stat} (is|are) reduced by {extent}": lambda units, stat, size: about(
            units, do(stat, IT, negative(size))
        ),
        "{units} 's {stat} (is|are) (increased|raised) by {extent}": lambda units, stat, size: (
            about(units, do(stat, IT, size))
        ),
        "{units} 's strength is doubled": lambda units: about(
            units, do("strength", IT, Size(1, CountSpec("strength", "it")))
        ),
        "{units} 's {stat} (becomes?|(is|are) (set|changed) to) {number}": _set_to,
        "{units} 's {macro} (level|rating)? is reduced to 0": emptied,
        "{units} 's strength is halved (, round(ing|ed) up)?": lambda units: do("halve", units),
        "(you (must)?)? (also)? {order}": same,
        "you may (then|also)? (choose to)? {order}": _optional,
        "{deeds}": lambda steps: _of_player("you", steps),
        "{player} (must)? (also|then)? {deeds}": _of_player,
        "(they|that player) (must)? (also|then)? {deeds}": lambda steps: _of_player(
            "opponent", steps
        ),
        "{player} may (then|also)? {deed}": lambda player, steps: _of_player(
            player, _optional(steps)
        ),
        "look at your enemy 's hand (. your enemy discards (a|1) card of your choice|and choose 1 "
        "card . your enemy discards that card)": do("reveal", player="opponent")
        + do("discard_cards", None, Size(), player="opponent", by="you"),
        "{player} may not (play|use) (any)? (more)? {bans} {for_now}": lambda player, bans, _: (
            _banned(player, bans)
        ),
        "(neither|no) player may (play|use) (any)? {bans} {for_now}": lambda bans, _: _banned(
            "both", bans
        ),
        "no (more)? {bans} may be (played|used) {for_now}": lambda bans, _: _banned("both", bans),
        "{bans} may not be (played|used) {for_now}": lambda bans, _: _banned("both", bans),
        "the enemy unit may not play (?=warcr) {ban}": lambda ban: do(ban, player="opponent"),
        "your enemy may not (attack|target) {units} (with an attack)?": lambda units: do(
            "sheltered", units
        ),
        "your enemy may not target {units} with ranged attacks": lambda units: do(
            "screened", units
        ),
        "attachments may not be attached to this unit": do("no_attachments"),
        "{whose} tactic cards ,? cost {number} (additional|more) (tactic)? points?": (
            lambda whose, n: _fighters(whose, do("surcharge", Units("fighter"), Size(n)))
        ),
        "{whose} tactic cards ,? cost {number} less (tactic)? points?": lambda whose, n: _fighters(
            whose, do("surcharge", Units("fighter"), Size(-n))
        ),
        "spell cards and abilities cost {number} (additional|more) spell points?": lambda n: do(
            "spell_surcharge", None, Size(n), player="both"
        ),
        "{whose_roll} gets {amount}": lambda whose, size: _fighters(
            whose, do("roll_bonus", Units("fighter"), size)
        ),
        "{player} (do|does) not make a combat roll": lambda player: _fighters(
            player, do("no_roll", Units("fighter"))
        ),
        "neither player makes a combat roll|no combat rolls are made (for|in)? (this combat)?": do(
            "no_roll", Units("everyone", FIGHTING)
        ),
        "(that|the|any) roll gets {amount}": lambda size: do("adjust_roll", None, size),
        "(that|the|any) roll gets {amount} or {amount}": lambda first, second: modes(
            do("adjust_roll", None, first), do("adjust_roll", None, second)
        ),
        "(this|that|the) attack may not be blocked": do("elusive", Units("attacker")),
        "no follow-up (attack)? may be made": do("no_follow_up", Units("everyone", FIGHTING)),
        "(they|your enemy) may not (follow-up|make a follow-up attack)": do("no_follow_up", FOE),
        "you may not (follow-up|make a follow-up attack)": do("no_follow_up", ALLY),
        "(when (this|the) combat ends ,?)? the result (of (this|the) combat)? "
        "is a slaughter (instead)?": do("slaughter"),
        "if ((this|the) combat|a combat with this unit) (ends|results) (in|as) a slaughter ,? "
        "{units} wins (the combat)? instead": _wins_instead,
        "if (this|the) combat ends (in|as) a slaughter ,? you win "
        "(the combat)? instead": _wins_instead(ALLY),
        "no effect": (),
        "if (that card|it|the (discarded card|card you discarded)) (is|was) an? "
        "(playable)? {cards} ,? "
        "(you may)? play (it|that card) {paying?}": lambda cards, paying: each(
            play((1, False), cards, paying), source="noted"
        ),
        "play {quantity} {cards} from your hand . those cards (')? tactic "
        "point costs are reduced to 0": (lambda many, cards: play(many, cards, "no_points")),
        "you may {order} to give {units} {boon}": lambda price, units, boon: _with_price(
            about(units, boon), price
        ),
        "you may {deed} to give {units} {boon}": lambda price, units, boon: _with_price(
            about(units, boon), price
        ),
        "(?=pay) {deed} [;.] if you do ,? {act}": lambda price, steps: _with_price(steps, price),
        "they may {deed}": lambda steps: _of_player("opponent", _optional(steps)),
        "the (loser of|unit losing|losing unit (in|of)) (this|the) combat is destroyed": (
            do("destroy", FOE, at="wins") + do("destroy", ALLY, at="loses")
        ),
        "the (loser of|unit losing|losing unit (in|of)) (this|the) combat is routed": (
            do("routs", ALLY, at="wins") + do("routs", FOE, at="loses")
        ),
        "(this|the) combat (ends in|ends as|results in) a slaughter": do("slaughter"),
        "(this|the) combat ends and both units are returned to their battle lines? committed": (
            do("commit", Units("everyone", FIGHTING)) + do("withdraw")
        ),
        "tactic cards cost {units} {number} less tactic points? (to play)?": lambda units, n: do(
            "surcharge", units, Size(-n)
        ),
        "tactic cards cost {units} {number} (more|additional) "
        "tactic points? (to play)?": lambda units, n: do("surcharge", units, Size(n)),
        "{whose} spells? (cards and abilities)? cost {number} "
        "(additional|more) spell points?": lambda whose, n: do(
            "spell_surcharge", None, Size(n), player=whose
        ),
        "{whose} spells? (cards and abilities)? cost {number} "
        "less spell points?": lambda whose, n: do("spell_surcharge", None, Size(-n), player=whose),
        "{player} (gets?|adds?) {amount} to (your|their) combat rolls?": lambda player, size: (
            _fighters(player, do("roll_bonus", Units("fighter"), size))
        ),
        "add {level} to your combat roll": lambda size: do("roll_bonus", ALLY, size),
        "{units} 's combat rolls? gets? {amount}": lambda units, size: do(
            "roll_bonus", units, size
        ),
        "enemy units may not block your attacks|your attacks may not be blocked": do(
            "elusive", Units("army")
        ),
        "your enemy may not block (this|that|the) attack": do("elusive", Units("attacker")),
        "(your enemy|enemy units) may not block": do("no_block", Units("enemies")),
        "your enemy may not play (any)? combat tactics (cards)? "
        "(from their hand)? with a die equal to "
        "(the chosen number|that number) {for_now}": lambda _: do(
            "bar_die", None, Size(1, CountSpec("x:choose_number")), player="opponent"
        ),
        "your enemy may not play (any)? combat tactics (cards)? "
        "(from their hand)? with a die equal to "
        "(the roll|the die rolled) {for_now}": lambda _: do(
            "bar_die", None, Size(1, ROLL), player="opponent"
        ),
        "(they|enemy units) may not (play|use) (any)? (more)? {ban} {for_now}": lambda ban, _: do(
            ban, player="opponent"
        ),
        "your enemy may not (play|use) any (tactic or reaction)? abilities printed on the enemy "
        "unit or (any of)? its attachments": do("silenced", FOE),
        "no (more)? {ban} may be (played|used) for the "
        "(rest|remainder) of this command": lambda ban: do(ban, player="both", lasts="command"),
        "(that|the) (roll|result) is (considered)? (an?)? {number}": lambda n: do(
            "fixed_roll", None, Size(n)
        ),
        "(the enemy|your enemy|they) may (make a follow-up attack|follow-up)": do(
            "follows_up", FOE
        ),
        "you may (make a follow-up attack|follow-up)": do("follows_up", ALLY),
        "{player} may not (play|use) any more "
        "(tactics|combat or support tactics) {for_now}": lambda player, _: _no_tactics(player),
        "no more tactics may be (played|used) {for_now}": lambda _: _no_tactics("both"),
        "all (of)? your other combat tactics cost 0 tactic points": do(
            "surcharge", ALLY, Size(-30)
        ),
        "neither unit may {barred}": lambda steps: about(Units("everyone", FIGHTING), steps),
        "no units? may {barred}": lambda steps: about(Units("everyone"), steps),
        "{whose_roll} is reduced by {number}": lambda whose, n: _fighters(
            whose, do("roll_bonus", Units("fighter"), Size(-n))
        ),
        "{whose_roll} gets {amount} {for_each}": lambda whose, size, per: _fighters(
            whose, for_each(do("roll_bonus", Units("fighter"), size), per)
        ),
        "ranged attacks may not target {units}": lambda units: do("screened", units),
        "(all)? spells? (cards and abilities)? cost {number} less spell points? "
        "(, (to a)? minimum (of)? 0)?": lambda n: do(
            "spell_surcharge", None, Size(-n), player="both"
        ),
        "all spells cost {number} (additional|more) spell points?": lambda n: do(
            "spell_surcharge", None, Size(n), player="both"
        ),
        "all tactic cards cost {number} (additional|more) tactic points?": lambda n: do(
            "surcharge", Units("everyone"), Size(n)
        ),
        "look at your enemy 's hand and (discard (a|1) card (from it|of your choice)|choose (a|"
        "1) card . that card is discarded)": (
            do("reveal", player="opponent")
            + do("discard_cards", None, Size(), player="opponent", by="you")
        ),
        "{units} must pass {test} or (your enemy) {deeds}": lambda units, test, steps: provided(
            replace(passing(units, test, "failed"), about=None), _of_player("opponent", steps)
        ),
        "(this|the) combat ends . both units (return|are returned) to "
        "(the|their) battle lines? committed": (
            do("commit", Units("everyone", FIGHTING)) + do("withdraw")
        ),
        "both players roll . both units get an? {stat} bonus equal to their roll": lambda stat: (
            do("roll")
            + do(stat, ALLY, Size(1, ROLL))
            + do("roll", player="opponent")
            + do(stat, FOE, Size(1, ROLL))
        ),
    },
)
Phrase(
    "clause",
    {
        "{act}": same,
        "{act} {when}": qualified,
        "{act} {unless}": qualified,
        "{act} {occasion} {when}": lambda steps, first, second: qualified(
            qualified(steps, first), second
        ),
        "{act} unless (your enemy|they) {deed}": lambda steps, price: _unless_paid(
            steps, _of_player("opponent", price)
        ),
        "{act} {delay}": lambda steps, delay: provided(delay, steps),
        "{act} {span}": _lasting,
        "{act} {span} {when}": lambda steps, span, when: qualified(_lasting(steps, span), when),
    },
)
Phrase("next_clause", {"(,? and (then)?|[,;]? then|;|,(?= that unit)) {clause}": same})
Phrase("clauses", {"{clause} {next_clause*}": _sequence, "(either)? {act} ,? or {act}": _either})
Phrase(
    "statement",
    {
        "(then ,?)? {clauses}": same,
        "{when} ,? (then)? {statement}": provided,
        "{delay} ,? {statement}": provided,
        "{span} ,? {clauses}": lambda span, steps: _lasting(steps, span),
        "{clauses} and (?=if (this|the) combat ends) {act}": lambda first, second: first + second,
        "if {condition} (when|as) (the|this) combat ends , the "
        "result is a slaughter": _slaughter_if,
        "on (an?|a roll of) {bounds} ,? {clauses}": lambda bounds, steps: provided(
            check(ROLL, **bounds), steps
        ),
    },
)
