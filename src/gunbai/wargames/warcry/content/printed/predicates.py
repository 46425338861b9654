"""What is said of a unit: that it gets a bonus, or may or may not do something."""

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.conditions import passing
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    LETTER,
    Size,
    Steps,
    do,
    each,
    kind,
    provided,
)
from gunbai.wargames.warcry.content.printed.steps import (
    IT,
    ROLL,
    chain,
    emptied,
    for_each,
    modes,
    negative,
    tokens,
)


def _rules(*names: str) -> Steps:
    return tuple(step for name in names for step in do(name, IT))


def _all_of(first: Steps, more: list[Steps]) -> Steps:
    """In "+1 strength, +3 strength if…" the second replaces the first."""
    steps = chain(first, more)
    require(len({step.do for step in steps}) == len(steps))
    return steps


def _gain(size: Size, stat: str) -> Steps:
    return do("roll") * (size.times == ROLL) + do(stat, IT, size)


Phrase(
    "amount",
    {
        "{signed}": lambda n: Size(n),
        r"\+x": Size(1, LETTER),
        "-x": Size(-1, LETTER),
        r"\+?x\+1": Size(1, LETTER, 1),
        r"\+?x\+2": Size(1, LETTER, 2),
        r"\+1?d6": Size(1, ROLL),
        "-1?d6": Size(-1, ROLL),
    },
)
Phrase("level", {"{amount}": same, "{number}": lambda n: Size(n), "x": Size(1, LETTER)})
Phrase(
    "gain",
    {
        "(an additional)? {amount} {stat}": _gain,
        "{macro} :? {level}": lambda stat, size: _gain(size, stat),
        "{amount} to (its|their) {macro} (level|rating)": _gain,
        "{amount} to (its|their) {stat} (rating)?": _gain,
        "{amount} {macro}": _gain,
        "{amount} ranged attack to all (of)? its ranged attack values": lambda size: _gain(
            size, "ranged"
        ),
        "{amount} to (its|their|your) combat rolls?": lambda size: _gain(size, "roll_bonus"),
        "{amount} to {stat}": _gain,
    },
)
Phrase("next_gain", {"(,? and|,) {gain}": same})
Phrase(
    "gains",
    {
        "{gain} {next_gain*}": _all_of,
        "(either)? {gain} or {gain}": modes,
        "{amount} {stat} and {stat}": lambda size, first, last: (
            _gain(size, first) + do(last, IT, size)
        ),
        "{amount} {stat} or {stat}": lambda size, first, last: modes(
            _gain(size, first), _gain(size, last)
        ),
    },
)
Phrase(
    "for_each",
    {
        "(for (each|every)|per) {count}": lambda count: Size(1, count),
        "for (each|every) {number} {count}": lambda n, count: Size(1, count, over=n),
        "for (each|every) {count} in excess of {number}": lambda count, n: Size(1, count, -n),
        "for (each|every) {count} in excess of {value}": lambda count, other: Size(
            1, count, less=other
        ),
    },
)
Phrase(
    "boon",
    {
        "{gains}": same,
        "{gains} {for_each}": for_each,
        "an? {stat} bonus equal to {size}": lambda stat, size: do(stat, IT, size),
        "an? {stat} penalty equal to {size}": lambda stat, size: do(stat, IT, negative(size)),
        "{gains} {for_each} , (to a)? max(imum)? (of)? {level}": lambda steps, per, most: each(
            for_each(steps, per), cap=abs(most.amount)
        ),
        "{macro} equal to {size}": lambda stat, size: do(stat, IT, size),
        "{a} {gain} (plague|poison|wound|curse)? tokens?": tokens,
        "an? {stat} and {stat} bonus equal to {size}": lambda first, second, size: (
            do(first, IT, size) + do(second, IT, size)
        ),
        "an? {stat} or {stat} bonus equal to {size}": lambda first, second, size: modes(
            do(first, IT, size), do(second, IT, size)
        ),
        "a bonus to (its|their)? {stat} equal to {size}": lambda stat, size: do(stat, IT, size),
        "an? {macro} bonus equal to {size}": lambda stat, size: do(stat, IT, size),
        "an? {amount} {stat} (bonus|penalty)": _gain,
        "the same {stat} bonus": lambda stat: do(stat, IT, Size(1, CountSpec("x:bonus"))),
        "x {gain} tokens": lambda gain: each(tokens(1, gain), times=LETTER),
        "{a} {gain} tokens? {for_each}": lambda n, gain, per: for_each(tokens(n, gain), per),
        "{gains} for each (other)? copy of this card already played "
        "(in|during)? this combat": lambda steps: for_each(
            steps, Size(1, CountSpec("played", cards=kind("namesake")), -1)
        ),
    },
)
Phrase("next_boon", {",? and (?=an? ) {boon}": same})
Phrase("speed", {"infantry": "infantry", "cavalry": "cavalry", "flyers?": "flyers"})
Phrase(
    "barred",
    {
        "attack|declare (an attack|attacks)": _rules("no_attack"),
        "block": _rules("no_block"),
        "attack (or|nor) block": _rules("no_attack", "no_block"),
        "follow-up|(make|perform) (a follow-up attack|follow-up attacks)": _rules("no_follow_up"),
        "be blocked": _rules("elusive"),
        "be blocked by {speed} (units)?": lambda speed: _rules(f"eludes_{speed}"),
        "be routed": _rules("unroutable"),
        "be attacked": _rules("sheltered"),
        "be targeted (with|by|for) (ranged attacks|a ranged attack)": _rules("screened"),
        "have (any)? attachments": _rules("no_attachments"),
        "be targeted (for|by|with) (an attack|attacks)|be the target "
        "of (an attack|attacks)": _rules("sheltered"),
        "be the target of (ranged attacks|a ranged attack)": _rules("screened"),
        "have (attachments|cards) attached (to it)?": _rules("no_attachments"),
        "make a combat roll": _rules("no_roll"),
        "be blocked by {speed} or {speed} (units)?": lambda first, last: _rules(
            f"eludes_{first}", f"eludes_{last}"
        ),
    },
)
Phrase(
    "fate",
    {"destroyed": "destroy", "committed": "commit", "rallied": "ready"}
    | {"removed from the game": "banish"},
)
Phrase(
    "predicate",
    {
        "(also)? (gets?|gains?|receives?|has|have) {boon} {next_boon*} (as well)?": chain,
        "may not {barred}": same,
        "(is|are) immune to (the effects of)? terror": _rules("fearless"),
        "(may)? attacks? as (a flyer|flyers?) (units?)?": _rules("flies"),
        "(may)? attacks? as (a)? cavalry (units?)?": _rules("sallies"),
        "may attack from the reserves": _rules("sallies"),
        "may attack (units in)? (the|your) enemy ('s)? reserves": _rules("raids"),
        "may block {speed} (units)?": lambda speed: _rules(f"blocks_{speed}"),
        "may block any (non ranged)? attack": _rules(
            "blocks_infantry", "blocks_cavalry", "blocks_flyers"
        ),
        "may play warcry cards for 0 tactic points": _rules("free_warcries"),
        "does not commit (as a result of (the|this) combat|after (the|this) combat)?": _rules(
            "stays_ready"
        ),
        "does not make a combat roll": _rules("no_roll"),
        "(is|are) {fate} (as well)?": _rules,
        "must pass {test} or be {fate}": lambda test, fate: provided(
            passing(IT, test, "failed"), _rules(fate)
        ),
        "(must)? (makes?|takes?|pass) {test}": lambda test: do("test", IT, **test),
        "(immediately)? declares an (immediate)? attack": _rules("attack"),
        "loses? {number} {stat}": lambda n, stat: do(stat, IT, Size(-n)),
        "(has|have) (its|their) {stat} (increased|raised) by {number}": lambda stat, n: do(
            stat, IT, Size(n)
        ),
        "(has|have) (its|their) {stat} reduced by {number}": lambda stat, n: do(stat, IT, Size(-n)),
        "rallies": _rules("ready"),
        "commits": _rules("commit"),
        "(is|are) not affected by terror|ignores? terror": _rules("fearless"),
        "may (attack|target) units in (the|your) enemy ('s)? reserves for attacks": _rules("raids"),
        "may block {speed} (and|or) {speed} (units)?": lambda first, last: _rules(
            f"blocks_{first}", f"blocks_{last}"
        ),
        "(may)? blocks? as (a flyer|flyers)": _rules("blocks_infantry", "blocks_cavalry"),
        "(may)? attacks? and blocks? as (a flyer|flyers)": _rules(
            "flies", "blocks_infantry", "blocks_cavalry"
        ),
        "(may)? blocks? as cavalry": _rules("blocks_infantry"),
        "(is|are) not committed (as a result of|after) (the|this) combat": _rules("stays_ready"),
        "may block (that|the|this) attack|blocks (that|the|this) attack": _rules("block"),
        "may not block (that|the|this) attack": _rules("no_block"),
        "(may)? (makes?|performs?|declares?) a ranged attack": _rules("shoot"),
        "may declare an attack": _rules("attack"),
        "may make 1 additional ranged attack (before committing)?": _rules("shoots_again"),
        "(is|are) routed": _rules("routed"),
        "(is|are) moved to (the|your|their) reserves": _rules("fall_back"),
        "(is|are) moved to (the|your|their) battle line": _rules("advance"),
        "wins slaughters": _rules("wins_slaughter"),
        "may (make a follow-up attack|follow-up) "
        "((after|following) (the end of)? (this|the) combat (is completed|ends)?)?": (
            _rules("follows_up")
        ),
        "may (make|perform) a ranged attack "
        "(without committing|and does not commit after the combat)": (
            _rules("stays_ready", "shoot")
        ),
        "(may)? (declares? an attack|attacks?) without committing": _rules("stays_ready", "attack"),
        "declares an attack (against|targeting) (an?|any) enemy unit of your choice": _rules(
            "flies", "attack"
        ),
        "(has|have) (its|their) {stat} reduced to 0": lambda stat: emptied(IT, stat),
        "may (choose|select) the target of its follow-up attacks?": _rules("picks_pursuit"),
        "may block any unit": _rules("blocks_infantry", "blocks_cavalry", "blocks_flyers"),
        "loses? all (of)? (its|their)? tactic points": emptied(IT, "tactics"),
        "may attack units in the reserves": _rules("raids"),
        "routs {units}": lambda units: do("routed", units),
        "must pass {test} or (get|gain|receive|suffer) {boon}": lambda test, steps: provided(
            passing(IT, test, "failed"), steps
        ),
        "moves? to (the|your|their) reserves": _rules("fall_back"),
        "(gets?|gains?) {boon} but (gets?)? {gains}": lambda first, second: first + second,
        "suffers? {gains}": same,
        "(is|are) immune to terror effects": _rules("fearless"),
        "may not (attack|declare attacks) (or|nor) (make|perform) follow-up attacks": _rules(
            "no_attack", "no_follow_up"
        ),
        "may block any (unit|attack) (,)? regardless of (speed|unit type)": _rules(
            "blocks_infantry", "blocks_cavalry", "blocks_flyers"
        ),
        "may block (other)? {speed} attacks": lambda speed: _rules(f"blocks_{speed}"),
        "may attack any enemy unit": _rules("flies"),
        "may (make|perform|declare) ranged attacks against any enemy unit": _rules("far_shot"),
    },
)
Phrase("next_predicate", {",? (and|but) (it)? {predicate}": same})
