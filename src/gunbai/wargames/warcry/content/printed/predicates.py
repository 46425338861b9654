"""What is said of a unit: that it gets a bonus, or may or may not do something."""

from dataclasses import replace

from gunbai.wargames.warcry.content.ability_specs import CountSpec
from gunbai.wargames.warcry.content.printed.conditions import passing
from gunbai.wargames.warcry.content.printed.counts import held_by
from gunbai.wargames.warcry.content.printed.dials import Change, dial_of, turned
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    LETTER,
    Size,
    Steps,
    do,
    each,
    kind,
    provided,
    sized,
)
from gunbai.wargames.warcry.content.printed.steps import (
    IT,
    ROLL,
    chain,
    for_each,
    modes,
    negative,
)


def _rules(*names: str) -> Steps:
    return tuple(step for name in names for step in do(name, IT))


def _all_of(first: Steps, more: list[Steps]) -> Steps:
    """In "+1 strength, +3 strength if…" the second replaces the first."""
    steps = chain(first, more)
    require(len({step.do for step in steps}) == len(steps))
    return steps


def _equal_to(stats: Steps, sign: int, size: Size) -> Steps:
    return each(stats, **sized(size if sign > 0 else negative(size)))


def _capped(steps: Steps, most: Size, stat: str | None) -> Steps:
    require(not most.times and all(stat in (None, step.do) for step in steps))
    return each(steps, cap=abs(most.amount))


def _lost(steps: Steps) -> Steps:
    return tuple(replace(step, amount=-(step.amount or 0), plus=-step.plus) for step in steps)


def _for_speeds(rule: str, speeds: tuple[str, ...]) -> Steps:
    return _rules(*(f"{rule}_{speed}" for speed in speeds))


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
        "(an additional|another|a further)? {amount} (additional|more)? {stat}": _gain,
        "(an additional|another)? {macro} :? {level}": lambda stat, size: _gain(size, stat),
        "(an additional|another)? {amount} {macro} (levels?|rating)?": _gain,
        "{amount} to (its|their)? {figure}": _gain,
        "an? {amount} {figure} (bonus|penalty)": _gain,
        "an? {amount} (bonus|penalty) to (its|their)? {figure}": _gain,
        "an? {figure} (bonus|penalty) of {amount}": lambda stat, size: _gain(size, stat),
        "{amount} ranged attack to all (of)? its ranged attack values": lambda size: _gain(
            size, "ranged"
        ),
        "{amount} (to|on) (its|their|your) combat rolls?": lambda size: _gain(size, "roll_bonus"),
    },
)
Phrase(
    "figures",
    {
        "{figure}": lambda stat: _gain(Size(), stat),
        "{figure} (,? and|,) {figures}": lambda stat, more: _all_of(_gain(Size(), stat), [more]),
        "{figure} or {figure}": lambda first, last: modes(
            _gain(Size(), first), _gain(Size(), last)
        ),
    },
)
Phrase("sign", {"bonus": 1, "penalty": -1})
Phrase("next_gain", {"(,? and|,) (?!an additional|another) {gain}": same})
Phrase(
    "gains",
    {
        "{gain}": same,
        "{gain} {next_gain*}": _all_of,
        "(either)? {gain} or {gain}": modes,
        "(?![+-]1?d6) {amount} (to (its|their|both)?)? {figures}": lambda size, stats: _equal_to(
            stats, 1, size
        ),
    },
)
Phrase(
    "for_each",
    {
        "(for each|per) {count}": lambda count: Size(1, count),
        "for each {number} {count} (,? round(ed|ing)? down)?": lambda n, count: Size(
            1, count, over=n
        ),
        "for each {count} in excess of {number}": lambda count, n: Size(1, count, -n),
        "for each {count} in excess of {value}": lambda count, other: Size(1, count, less=other),
        "for each {things} {player} (have|has|controls?) "
        "(more than|in excess of) {player} (do|does)?": lambda things, player, other: Size(
            1, held_by(player, things), less=held_by(other, things)
        ),
    },
)
Phrase(
    "per_copy",
    {
        "for each (other)? copy of this card (already|"
        "previously) played (in|during)? this combat": Size(
            1, CountSpec("played", player="both", cards=kind("namesake")), -1
        )
    },
)
Phrase(
    "counted_boon",
    {
        "{gains} {for_each}": for_each,
        "{gains} {per_copy}": for_each,
        "{tokens} {for_each}": for_each,
        "an? {figures} {sign} equal to {size}": _equal_to,
        "an? {sign} to (its|their)? {figures} equal to {size}": lambda sign, stats, size: _equal_to(
            stats, sign, size
        ),
        "(additional)? (?!ranged) {figures} equal to {size}": lambda stats, size: _equal_to(
            stats, 1, size
        ),
    },
)
Phrase(
    "boon",
    {
        "{gains}": same,
        "{tokens}": same,
        "{counted_boon}": same,
        "an? {figures} {sign} of x": lambda stats, sign: _equal_to(stats, sign, Size(1, LETTER)),
        "(?=[+-]x ) {gains} ,? ((up)? to a)? max(imum)? (bonus)? (of)? {level} {stat?}": _capped,
        "{counted_boon} ,? ((up)? to a)? max(imum)? (bonus)? (of)? {level} {stat?}": _capped,
        "(the same|an equal) {stat} bonus": lambda stat: do(
            stat, IT, Size(1, CountSpec("x:bonus"))
        ),
    },
)
Phrase("next_boon", {"(,? and (?=an? )(?!an additional)|,? but) {boon}": same})
Phrase("speed", {"infantry": "infantry", "cavalry": "cavalry", "flyers?": "flyers"})
Phrase(
    "speeds",
    {
        "{speed} (units?)?": lambda speed: (speed,),
        "{speed} (units?)? (,? and|,? or|,) {speeds}": lambda speed, more: (speed, *more),
    },
)
Phrase(
    "bar",
    {
        "attack|(declare|make) (an attack|(any)? attacks)": _rules("no_attack"),
        "block (attacks|an attack|any attacks?|the attack)?": _rules("no_block"),
        "follow-up|(make|declare) (a|any)? follow-up (attacks?)? (after this combat)?": _rules(
            "no_follow_up"
        ),
        "be blocked": _rules("elusive"),
        "be blocked by {speeds}": lambda speeds: _for_speeds("eludes", speeds),
        "be routed": _rules("unroutable"),
        "be attacked|be (targeted (for|by|with)|(chosen "
        "as)? the target of) (an attack|attacks)": _rules("sheltered"),
        "be (targeted (for|by|with)|(chosen as)? the "
        "target of) (ranged attacks|a ranged attack)": _rules("screened"),
        "have (any)? (attachments|(attachments|cards) attached (to (it|them))?)": _rules(
            "no_attachments"
        ),
        "(play|cast) (any)? {muzzle}": same,
        "make (a combat roll|combat rolls)": _rules("no_roll"),
    },
)
Phrase("barred", {"{bar}": same, "{bar} (,? n?or|,) {barred}": lambda first, more: first + more})
Phrase(
    "late",
    {
        "warcry": _rules("late_warcries", "late_spells"),
        "non spell warcry": _rules("late_warcries"),
        "spell warcry": _rules("late_spells"),
    },
)
Phrase(
    "volley",
    {
        "ranged attack :? {number}": lambda n: do("volley", IT, Size(n)),
        "long ranged attack :? {number}": lambda n: do("volley", IT, Size(n)) + _rules("far_shot"),
    },
)
Phrase(
    "shot",
    {
        "an? {volley} (attack)?": lambda volley: volley + _rules("shoot"),
        "an? {volley} (attack)? without committing": lambda volley: (
            volley + _rules("stays_ready", "shoot")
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
        "(also|each|then|both)? (gets?|has|have) {boon} {next_boon*} (as well)?": chain,
        "may not {barred}": same,
        "(may)? attacks? as (a flyer|flyers?) (units?)?": _rules("flies"),
        "(may)? attacks? as (a)? cavalry (units?)?": _rules("sallies"),
        "may play warcry cards for 0 tactic points": _rules("free_warcries"),
        "may play {late} cards as (normal)? (spell)? combat tactics": same,
        "(may)? (makes?|declares?) {shot}": same,
        "gets {volley} and (makes|declares) a ranged attack": lambda volley: (
            volley + _rules("shoot")
        ),
        "declares an attack from the reserves": _rules("sallies", "attack"),
        "does not make a combat roll": _rules("no_roll"),
        "(is|are|becomes?) (also|then)? {fate} (as well)?": _rules,
        "rally|rallies": _rules("ready"),
        "commits": _rules("commit"),
        "(may)? blocks? as (a flyer|flyers)": _rules("blocks_infantry", "blocks_cavalry"),
        "(may)? attacks? and blocks? as (a flyer|flyers)": _rules(
            "flies", "blocks_infantry", "blocks_cavalry"
        ),
        "(may)? blocks? as cavalry": _rules("blocks_infantry"),
        "may block the attack|blocks the attack": _rules("block"),
        "(may)? (makes?|declares?) a ranged attack": _rules("shoot"),
        "may make 1 additional ranged attack (before committing)?": _rules("shoots_again"),
        "(is|are) routed": _rules("routed"),
        "wins slaughters": _rules("wins_slaughter"),
        "may (make a follow-up attack|follow-up) ((after|following) "
        "(the end of)? this combat (is completed|ends)?)?": (_rules("follows_up")),
        "may make a ranged attack (without committing|and does not commit after this combat)": (
            _rules("stays_ready", "shoot")
        ),
        "(may)? (declares? an attack|attacks?) without committing": _rules("stays_ready", "attack"),
        "declares an attack (vs|targeting) (an?|any) enemy unit of your choice": _rules(
            "flies", "attack"
        ),
        "may choose the target of its follow-up attacks?": _rules("picks_pursuit"),
        "routs {units}": lambda units: do("routed", units),
        "suffers? {gains}": same,
        "may (make|declare) ranged attacks vs any enemy unit": _rules("far_shot"),
        "(is|are) (immune to|not affected by|unaffected by) (the effects "
        "of)? terror (effects)?|ignores? (the effects of)? terror": _rules("fearless"),
        "may (attack|declare (an attack|attacks)) (while in|from) (the|your) reserves": _rules(
            "sallies"
        ),
        "may (attack|declare (an attack|attacks) (vs|on|targeting)) ((an?|"
        "any)? (enemy)? units? in)? (the|your) (enemy ('s)?)? reserves|may "
        "target units in (the|your) enemy ('s)? reserves for attacks": _rules("raids"),
        "may attack any enemy unit": _rules("flies"),
        "may block (other)? (attacks (by|from))? {speeds} (attacks)?": lambda speeds: _for_speeds(
            "blocks", speeds
        ),
        "may block any (unit|(non ranged)? attack) "
        "(,? regardless of (speed|unit type))?": _for_speeds(
            "blocks", ("infantry", "cavalry", "flyers")
        ),
        "(does not|do not|will not) commit ((as a result of|after|at the end of) this "
        "combat)?|(is|are) not committed (as a result of|after|at the end of) this combat": _rules(
            "stays_ready"
        ),
        "(must)? (makes?|takes?|pass) {test}": lambda test: do("test", IT, **test),
        "must pass {test} ,? or {penalty}": lambda test, steps: provided(
            passing(IT, test, "failed"), steps
        ),
        "(may)? (declares?|makes?) an? (non ranged)? attack": _rules("attack"),
        "(has|have) (its|their) {figure} {changed}": lambda stat, change: turned(
            dial_of(IT, stat), change
        ),
        "loses? {many} {figure} {for_each?}": lambda size, stat, per: _lost(
            for_each(do(stat, IT, size), per) if per else do(stat, IT, size)
        ),
        "loses? (a number of)? {figure} equal to {size}": lambda stat, size: do(
            stat, IT, negative(size)
        ),
        "loses? all (of)? (its|their)? (unspent|remaining)? {figure}": lambda stat: turned(
            dial_of(IT, stat), Change("down_to", Size(0))
        ),
        "((is|are) moved|(must)? moves?) (from the battle "
        "line)? (to|into) (the|your|their) reserves": _rules("fall_back"),
        "((is|are) moved|(must)? moves?) (from the "
        "reserves)? (to|into) (the|your|their) battle line": _rules("advance"),
        "gets? {counted_boon} ,? and {boon}": lambda first, second: first + second,
        "gets? {number} (additional|more)? (?!ranged) {stat}": lambda n, stat: do(
            stat, IT, Size(n)
        ),
        "loses? (its)? {macro} (ability|level|rating)?": lambda stat: turned(
            dial_of(IT, stat), Change("down_to", Size(0))
        ),
        "(is returned|returns) to (the|your|their|its) battle "
        "line {posture} (instead (of being destroyed)?)?": lambda is_ready: _rules(
            "returned_ready" if is_ready else "spared"
        ),
        "is (only)? committed (instead of|rather than) (being)? destroyed": _rules("spared"),
    },
)
Phrase(
    "penalty",
    {
        "(be|it is|become) {fate}": _rules,
        "be routed": _rules("routed"),
        "commit": _rules("commit"),
        "(move|be moved) to (the|their|its) reserves": _rules("fall_back"),
        "(it)? (gets?|suffers?) {boon}": same,
        "lose {number} {figure}": lambda n, stat: do(stat, IT, Size(-n)),
    },
)
Phrase("next_predicate", {"(,? (and|but) (it)?|,(?= (may|is|gets) )) {predicate}": same})
