"""Clauses that do something, and the costs before an ability's colon."""

from dataclasses import replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.conditions import passing
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    Condition,
    Size,
    Step,
    Steps,
    Units,
    acts_on_units,
    being,
    both,
    check,
    do,
    each,
    given,
    kind,
    needing,
    provided,
    qualified,
    renamed,
    selectors_of,
    single,
    singled,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.core import vocabulary as vo

# Predicates are about "it", until their subject is known.
_IT: Final = Units("it")
_ALLY: Final = Units("ally")
_FOE: Final = Units("foe")
_ROLL: Final = CountSpec("x:roll")
_BONUS: Final = CountSpec("x:bonus")
_ON_UNIT: Final = FilterSpec(none=("attachment",))
_ALL: Final = Size(vo.ANY_NUMBER)


def _rules(*names: str) -> Steps:
    return tuple(step for name in names for step in do(name, _IT))


def _about(units: Units, steps: Steps) -> Steps:
    """Give a predicate its subject."""
    if units.such:
        return do("select", replace(units, such=None)) + provided(
            units.such, _about(Units("picked"), steps)
        )
    own = [step for step in steps if step.to == "it"]
    reads_it = any("it" in selectors_of(replace(step, to="ally")) for step in steps)
    if units.pick and (len(own) > 1 or reads_it):
        require(units.pick == 1 and not units.up_to)
        return do("select", units) + _about(Units("picked"), steps)
    if reads_it and units == Units("everyone", FIGHTING):
        return _about(_ALLY, steps) + _about(_FOE, steps)
    require(units.who not in GROUPS or not reads_it)
    keys = {"only": given(units.only), "pick": units.pick, "up_to": units.up_to}
    steps = tuple(replace(step, **keys) if step.to == "it" else step for step in steps)
    return tuple(renamed(step, {"it": units.who}) for step in steps)


def _gain(size: Size, stat: str) -> Steps:
    return do("roll") * (size.times == _ROLL) + do(stat, _IT, size)


def _for_each(steps: Steps, count: CountSpec, beyond: int | None = None) -> Steps:
    require(all(step.amount and not step.times for step in steps))
    if beyond is None:
        return each(steps, times=count)
    scaled = tuple(replace(one, times=count, plus=-beyond * (one.amount or 0)) for one in steps)
    return provided(check(count, least=beyond + 1), scaled)


def _modes(first: Steps, second: Steps) -> Steps:
    require(not any(step.mode for step in first + second))
    return each(first, mode=1) + each(second, mode=2)


def _chain(first: Steps, more: list[Steps]) -> Steps:
    return first + tuple(step for steps in more for step in steps)


def _tokens(many: int, gain: Steps, units: Units = _IT) -> Steps:
    (step,) = gain
    require(not step.times)
    return do(step.do, units, Size(many * (step.amount or 0)), lasts="token")


def _optional(steps: Steps, **keys: Any) -> Steps:
    require(len(steps) == 1 and not steps[0].needs and not steps[0].checks)
    return each(steps, may=True, **keys)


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
        who = {"you": _ALLY, "opponent": _FOE, "both": Units("everyone", FIGHTING)}[player]
        return replace(step, to=who.who, only=given(who.only))
    if step.do == "reroll":
        return step
    return replace(step, player=player, by=step.by or by)


def _fighters(player: str, steps: Steps) -> Steps:
    return tuple(_for(player, step) for step in steps)


def _moved(units: Units, origin: FilterSpec | None, line: FilterSpec) -> Steps:
    is_forward = line == kind("in_battle_line")
    other = kind("in_reserve" if is_forward else "in_battle_line")
    require(origin in (None, other))
    only = both(units.only, other) if units.who in GROUPS else units.only
    return do("advance" if is_forward else "fall_back", replace(units, only=only))


def _disarm(many: tuple[int, bool], only: FilterSpec, units: Units) -> Steps:
    # "One attachment on any enemy unit" leaves the choice of unit to the choice of attachment.
    require(units.pick == 0 or (units.pick == 1 and many[0] == 1))
    return do("disarm", replace(units, pick=many[0], up_to=many[1]), cards=given(only))


def _repeal(many: tuple[int, bool], player: str, only: FilterSpec) -> Steps:
    size = Size(many[0] or vo.ANY_NUMBER)
    cards = given(without(only, "strategy"))
    return do("repeal", None, size, player=player, up_to=many[1], cards=cards)


def _is_army(cards: FilterSpec) -> bool:
    return bool({"unit", "attachment"} & {*cards.all})


def _recover(many: Size, cards: FilterSpec, army: bool | None, source: str = "discard") -> Steps:
    # With no deck named, "a card" could be of either.
    require(army is not None or cards != ANY)
    army = _is_army(cards) if army is None else army
    return do("recover", None, many, cards=given(cards), army=army, source=source)


def _play(many: tuple[int, bool], cards: FilterSpec, paying: str | None) -> Steps:
    require(cards != ANY and not _is_army(cards))
    return do("play", None, Size(many[0]), cards=cards, paying=paying or "all")


def _use(
    cards: FilterSpec, units: Units, paying: str | None, with_attachments: bool = False
) -> Steps:
    require(units.pick <= 1)
    if not with_attachments and "attachment" not in cards.all:
        cards = both(cards, _ON_UNIT)
    return do("use", replace(units, pick=0), cards=cards, paying=paying or "all")


def _swap(units: Units, other: Units) -> Steps:
    require(other.pick == 1 and units.who in ("self", "ally", "foe"))
    is_enemy = units.who == "foe"
    require(other.who in ("everyone", *(["enemies"] if is_enemy else ["army", "friends"])))
    only = both(other.only, FilterSpec(none=("fighting",)))
    steps = do("swap_in", Units("enemies" if is_enemy else "army", only, 1))
    fights = both(units.only, FIGHTING if units.who == "self" else ANY)
    return provided(being(units.who, fights), steps)


def _attack(verb: str, units: Units) -> Steps:
    require(units.pick == 1 or units.who not in GROUPS)
    return do(verb, units)


def _unless_paid(steps: Steps, price: Steps) -> Steps:
    chosen, steps = singled(steps)
    require(not (chosen and any(step.pick for step in price)))
    return chosen + _optional(price, by="opponent") + provided(needing("failed"), steps)


def _wins_instead(units: Units) -> Steps:
    require(units.who in ("self", "ally"))
    return do("wins_slaughter", units)


def _change_bonus(size: Size) -> Steps:
    """Only downwards, since more would be taken for a new bonus (36)."""
    return do("bonus", Units("subject"), size)


def _saved(units: Units, is_ready: bool) -> Steps:
    """ "Return it to the battle line", said of a loser."""
    who = Units(single(units))
    return do("spared", who) + do("ready", who, at="combat_end") * is_ready


def _with_price(steps: Steps, price: Steps) -> Steps:
    return _optional(price) + provided(needing("passed"), steps)


def _rout(units: Units) -> Steps:
    """The winner's rout needs no roll. `resolving` sees that there is a winner."""
    require(units.who in ("foe", "that") and units.only == ANY)
    return do("routs", _ALLY)


Phrase(
    "amount",
    {
        "{signed}": lambda n: Size(n),
        r"\+x": Size(1, LETTER),
        "-x": Size(-1, LETTER),
        r"\+?x\+1": Size(1, LETTER, 1),
        r"\+?x\+2": Size(1, LETTER, 2),
        r"\+1?d6": Size(1, _ROLL),
        "-1?d6": Size(-1, _ROLL),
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
    },
)
Phrase("next_gain", {"(,|and|, and) {gain}": same})
Phrase("gains", {"{gain} {next_gain*}": _chain, "(either)? {gain} or {gain}": _modes})
Phrase("for_each", {"for (each|every) {count}": same})
Phrase(
    "boon",
    {
        "{gains}": same,
        "{gains} {for_each}": _for_each,
        "{gains} {for_each} in excess of {number}": _for_each,
        "an? {stat} bonus equal to {size}": lambda stat, size: do(stat, _IT, size),
        "an? {stat} penalty equal to {value}": lambda stat, n: do(stat, _IT, Size(-1, n)),
        "{macro} equal to {size}": lambda stat, size: do(stat, _IT, size),
        "{a} {gain} (plague|poison|wound|curse)? tokens?": _tokens,
        "an? {stat} and {stat} bonus equal to {size}": lambda first, second, size: (
            do(first, _IT, size) + do(second, _IT, size)
        ),
        "an? {stat} or {stat} bonus equal to {size}": lambda first, second, size: _modes(
            do(first, _IT, size), do(second, _IT, size)
        ),
        "a bonus to (its|their) {stat} equal to {size}": lambda stat, size: do(stat, _IT, size),
        "an? {macro} bonus equal to {size}": lambda stat, size: do(stat, _IT, size),
        "an? {amount} {stat} (bonus|penalty)": _gain,
        "the same {stat} bonus": lambda stat: do(stat, _IT, Size(1, CountSpec("x:bonus"))),
        "x {gain} tokens": lambda gain: each(_tokens(1, gain), times=LETTER),
        "{a} {gain} tokens? {for_each}": lambda n, gain, count: each(_tokens(n, gain), times=count),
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
        "be targeted (for|by|with) (an attack|attacks)|be the target of (an attack|attacks)": _rules(
            "sheltered"
        ),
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
        "(also)? (gets?|gains?|receives?|has|have) {boon} {next_boon*} (as well)?": _chain,
        "may not {barred} (this combat)?": same,
        "(is|are) immune to (the effects of)? terror": _rules("fearless"),
        "attacks? as (a flyer|flyers|though (it was|they were) (a flyer|flyers))": _rules("flies"),
        "attacks? as (though (it was|they were))? cavalry (units)?": _rules("sallies"),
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
            passing(_IT, test, "failed"), _rules(fate)
        ),
        "(must)? (makes?|takes?|pass) {test}": lambda test: do("test", _IT, **test),
        "(immediately)? declares an (immediate)? attack": _rules("attack"),
        "loses? {number} {stat}": lambda n, stat: do(stat, _IT, Size(-n)),
        "(has|have) (its|their) {stat} (increased|raised) by {number}": lambda stat, n: do(
            stat, _IT, Size(n)
        ),
        "(has|have) (its|their) {stat} reduced by {number}": lambda stat, n: do(
            stat, _IT, Size(-n)
        ),
        "rallies": _rules("ready"),
        "commits": _rules("commit"),
        "(is|are) not affected by terror|ignores? terror": _rules("fearless"),
        "may (attack|target) units in (the|your) enemy ('s)? reserves for attacks": _rules("raids"),
        "may attack as (a flyer|flyers)": _rules("flies"),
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
    },
)
Phrase("next_predicate", {",? (and|but) (it)? {predicate}": same})

Phrase(
    "ban",
    {
        "support tactics": "no_support",
        "combat tactic cards|combat tactics from (their|your) hand": "no_tactic_cards",
        "warcry cards (or|and) abilities|warcries": "no_warcries",
        "spell (cards (or|and) abilities|abilities or cards)|spells": "no_spells",
        "reactions": "no_reactions",
    },
)
Phrase("for_now", {"((in|during|for)? (this|the rest of (the|this)) combat)?": None})
Phrase(
    "discarding",
    {
        "{many} cards?": lambda many: do("discard_cards", None, many),
        "{many} (random cards?|cards? at random)": lambda many: do(
            "discard_cards", None, many, by="chance"
        ),
        "any number of cards": do("discard_cards", None, _ALL, up_to=True),
        "(your|their) hands?": do("discard_all"),
    },
)
# What a player does, with or without being named.
Phrase(
    "deed",
    {
        "draws? {many} cards?": lambda many: do("draw", None, many),
        "draws? {many} cards? {for_each}": lambda many, count: _for_each(
            do("draw", None, many), count
        ),
        "draws? {many} cards? from your army deck": lambda many: do("draw", None, many, army=True),
        "discards? {discarding} (from (your|their) hand)?": same,
        "(gets?|gains?) {many} spell points?": lambda many: do("spell_points", None, many),
        "(gets?|gains?) {amount} spell points?": lambda many: do("spell_points", None, many),
        "(gets?|gains?) {signed} or {signed} spell points?": lambda first, second: _modes(
            do("spell_points", None, Size(first)), do("spell_points", None, Size(second))
        ),
        "(gets?|gains?) (a number of)? spell points equal to {size}": lambda size: do(
            "spell_points", None, size
        ),
        "loses? {many} spell points?": lambda many: do(
            "spell_points", None, replace(many, amount=-many.amount)
        ),
        "loses? all (of)? (your|their) spell points": do("spell_points", None, Size(-30)),
        "pays? (an additional)? {many} spell points?": lambda n: do("pay_spell_points", None, n),
        "rolls? (a die)? (as well)?": do("roll"),
        "rerolls? ((that|the|it) (roll)?)?": do("reroll"),
        "reveals? (your|their) hand": do("reveal"),
        "destroys? {number} of their {noun}": lambda n, only: do(
            "destroy", Units("theirs", plain_noun(only), n)
        ),
        "commits? {number} of their {noun}": lambda n, only: do(
            "commit", Units("theirs", plain_noun(only), n)
        ),
        "(rally|rallies) {number} of their {noun}": lambda n, only: do(
            "ready", Units("theirs", plain_noun(only), n)
        ),
        "draws? (a number of)? cards equal to {size}": lambda size: do("draw", None, size),
        "discards? (a number of)? cards equal to {size}": lambda size: do(
            "discard_cards", None, size
        ),
        "discards? {discarding} {for_each}": _for_each,
        "discards? up to {number} cards": lambda n: do("discard_cards", None, Size(n), up_to=True),
        "discards? {top} of their {deck} deck": lambda many, army: do(
            "mill", None, many, army=army
        ),
        "draws? (a number of)? cards (so that|until) you have {number} (cards)? in (your)? hand": lambda n: (
            provided(
                check(CountSpec("hand"), most=n - 1),
                do("draw", None, Size(-1, CountSpec("hand"), n)),
            )
        ),
        "(gets?|gains?|receives?) {many} (extra|additional)? spell points? {for_each}": lambda many, count: (
            _for_each(do("spell_points", None, many), count)
        ),
        "loses? (a number of)? spell points equal to {value}": lambda count: do(
            "spell_points", None, Size(-1, count)
        ),
        "pays? any number of spell points": do("pay_spell_points", None, _ALL, up_to=True),
        "(gets?|gains?) {boon}": lambda steps: _about(Units("fighter"), steps),
        "destroys? {many} (number)? of their {in_play} (in play)?": lambda many, only: do(
            "repeal", None, many, cards=given(without(only, "strategy"))
        ),
        "discards? all cards with a die (equal (to)?|that matches) (that|the chosen) number": do(
            "discard_all", cards=kind("die_is_x")
        ),
        "discards? all copies of (that|the named) card": do("discard_all", cards=kind("named")),
        "discards? all {cards} (in|from) their hand": lambda cards: do(
            "discard_all", cards=given(cards)
        ),
    },
)
Phrase("next_deed", {"(,? and (then)?|,? then) {deed}": same})
Phrase("deeds", {"{deed} {next_deed*}": _chain})
Phrase("all_or_some", {"{quantity}": same, "all": (0, False)})
Phrase("origin", {"from (the|your|their|your enemy 's)? {line}": same})
Phrase("top", {"the top card": Size(), "the top {many} cards": same})
Phrase("deck", {"action": False, "army": True})
Phrase(
    "paying",
    {
        ",? paying all costs": "all",
        ",? (paying no costs?|without paying (its|any) costs?|for free|at no cost)": "nothing",
        ",? without paying its tactic point cost": "no_points",
    },
)
Phrase(
    "verb",
    {
        "destroy": "destroy",
        "commit": "commit",
        "rally|ready": "ready",
        "choose|target|select": "select",
        "(choose|target) and destroy": "destroy",
    },
)
Phrase("posture", {"committed": False, "ready": True})
Phrase("or_attachments", {"or ((any of)? its)? attachments?": ANY})
Phrase("pile", {"{whose} (army|action)? discard (pile)?": same})
Phrase("this_card", {"this (card|attachment|strategy( card)?|action card)": None})
# What you are told to do. The first of them can also be costs.
Phrase(
    "order",
    {
        "{verb} {units}": do,
        "remove {units} from the game": lambda units: do("banish", units),
        "destroy {this_card}": lambda _: do("destroy_this"),
        "remove {this_card} from the game": lambda _: do("banish_this"),
        "attach this card to {units}": lambda units: do("attach_this", units),
        "destroy {all_or_some} (enemy)? {attachment} (on|attached to|from) {units}": _disarm,
        "destroy {all_or_some} enemy {attachment} in this combat": lambda many, only: _disarm(
            many, only, _FOE
        ),
        "destroy {all_or_some} enemy {attachment}": lambda many, only: _disarm(
            many, only, Units("enemies")
        ),
        "destroy {all_or_some} {attachment} (in play)?": lambda many, only: _disarm(
            many, only, Units("everyone")
        ),
        "destroy {some_of} your {attachment}": lambda many, only: _disarm(
            many, only, Units("army")
        ),
        "destroy {all_or_some} {in_play} (in play)?": lambda n, only: _repeal(n, "both", only),
        "destroy {all_or_some} enemy {in_play}": lambda n, only: _repeal(n, "opponent", only),
        "destroy {some_of} {whose} {in_play}": _repeal,
        "remove all tokens from {units}": lambda units: do("clear_tokens", units),
        "remove {many} cards? (in|from) your hand from the game": lambda many: do(
            "banish_cards", None, many
        ),
        "discard {top} of {whose} {deck} deck": lambda many, whose, army: do(
            "mill", None, many, player=whose, army=army
        ),
        "move {units} {origin?} (to|into) (the|your|their|your enemy 's)? {line}": _moved,
        "move {units} (to or from the battle line|to the (reserves or battle line|other line))": (
            lambda units: do("move", units)
        ),
        "move {units} from the {line} to the {line} or (vice versa|from the \\w+( line)? to the "
        "(battle line|reserves))": lambda units, *_: do("move", units),
        "(put|place) {a} {gain} tokens? on {units}": _tokens,
        "(exchange|replace) {units} with {units}": _swap,
        "block with {units}": lambda units: _attack("block", units),
        "(make|take) {test}": lambda test: do("test", Units("tester"), **test),
        "declare an? (non ranged)? attack with {units}": lambda units: _attack("attack", units),
        "declare a ranged attack with {units}": lambda units: _attack("shoot", units),
        "rout {units}": _rout,
        "(choose|select) the target of (your|its|the) follow-up attack": do("picks_pursuit", _ALLY),
        "(negate|cancel) (its effects?|that (card|ability|spell))": do("cancel"),
        "add {level} to (the|that) roll": lambda size: do("adjust_roll", None, size),
        "add {value} to (the|that) roll": lambda n: do("adjust_roll", None, Size(1, n)),
        "subtract {number} from (the|that) roll": lambda n: do("adjust_roll", None, Size(-n)),
        "subtract {value} from {units} 's {stat}": lambda n, units, stat: do(
            stat, units, Size(-1, n)
        ),
        "add {value} to {units} 's {stat}": lambda n, units, stat: do(stat, units, Size(1, n)),
        "reduce {units} 's {stat} to 0": lambda units, stat: _emptied(units, stat),
        "reduce {units} 's {stat} by {number}": lambda units, stat, n: do(stat, units, Size(-n)),
        "return this card to your hand (instead of discarding it)?": do("return_this"),
        "choose a number": do("choose_number"),
        "name a card": do("name_card"),
        "look at your enemy 's hand": do("reveal", player="opponent"),
        "look at {top} of {whose} (action)? deck": lambda many, whose: do(
            "peek", None, many, player=whose
        ),
        "look at {top} of {whose} (action)? deck and (replace|put) them (back)? in any order": (
            lambda many, whose: do("peek", None, many, player=whose) + do("arrange", player=whose)
        ),
        "discard that card": do("discard_cards", None, Size(), source="top", player="peeked"),
        "(put|place) {quantity} cards? (in|from) your hand on top of your (action)? deck": (
            lambda many: do("stack", None, Size(many[0]), up_to=many[1])
        ),
        "(add|move|return|put) {many} {cards} (from|in) your {deck?} discard( pile)? (to|into) "
        "your hand": _recover,
        "add {many} {cards} discarded this way to your hand": lambda many, cards: _recover(
            many, cards, None, "milled"
        ),
        "add {many} of those cards to your hand": lambda many: _recover(many, ANY, False, "milled"),
        "search your {deck?} deck for {many} {cards} (and|.) add (it|that \\w+) to your hand": (
            lambda army, many, cards: _recover(many, cards, army, "deck")
        ),
        "attach an? {attachment} from your (army)? discard pile to {units}": lambda only, units: do(
            "equip", units, cards=given(only)
        ),
        "play {quantity} {cards} from your hand {paying?}": _play,
        "play {quantity} (?=(spell|combat|tactic|warcry|or| )+cards? ) {cards} {paying?}": _play,
        "play {quantity} {in_play}": lambda many, only: _play(many, only, None),
        "put {quantity} {in_play} into play": lambda many, only: _play(many, only, None),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on {units} {paying?}": _use,
        "choose 1 (activated)? {sorts?} ability (printed)? on {units} {or_attachments?} . (your enemy may not (play|use) that "
        "ability|that ability may not be (used|played))": lambda cards, units, wider: do(
            "forbid", replace(units, pick=0), cards=given(both(cards, wider or _ON_UNIT))
        ),
        "(negate|cancel) that bonus": _change_bonus(Size(-1, _BONUS)),
        "reduce that bonus to {number}": lambda n: provided(
            check(_BONUS, least=n + 1), _change_bonus(Size(-1, _BONUS, n))
        ),
        "reduce that bonus by {number}": lambda n: _change_bonus(Size(-n)),
        "change (the|that) roll to an? {number}": lambda n: do(
            "adjust_roll", None, Size(-1, _ROLL, n)
        ),
        "(increase|raise) (the|that) roll by {number}": lambda n: do("adjust_roll", None, Size(n)),
        "reduce (the|that) roll by {number}": lambda n: do("adjust_roll", None, Size(-n)),
        "add or subtract {number} (to|from) (the|that) roll": lambda n: _modes(
            do("adjust_roll", None, Size(n)), do("adjust_roll", None, Size(-n))
        ),
        "give {units} {boon}": _about,
        "(increase|raise) {units} 's {stat} by {size}": lambda units, stat, size: do(
            stat, units, size
        ),
        "(increase|raise) {units} 's {stat} by {number}": lambda units, stat, n: do(
            stat, units, Size(n)
        ),
        "raise your strength by {size}": lambda size: do("strength", _ALLY, size),
        "reduce {units} 's {stat} by {value}": lambda units, stat, n: do(stat, units, Size(-1, n)),
        "double {units} 's {stat}": lambda units, stat: _about(
            units, do(stat, _IT, Size(1, CountSpec("points" if stat == "tactics" else stat, "it")))
        ),
        "halve {units} 's strength (, round(ing|ed) up)?": lambda units: do("halve", units),
        "(instead of destroying (it|this unit) ,)? return {units} to (the|your|their|its) battle line ,? "
        "{posture} (instead (of being destroyed)?)?": _saved,
        "do not commit {units}": lambda units: do("stays_ready", units),
        "(choose|select) {units} to block (the|that) attack": lambda units: _attack("block", units),
        "block (the|that) attack with {units}": lambda units: _attack("block", units),
        "move (it|that attachment) to {units}": lambda units: do("equip", units, source="noted"),
        "remove {quantity} (?!cards?) {cards} (in|from) {pile} from the game": lambda many, cards, whose: (
            do(
                "banish_cards",
                None,
                Size(many[0]),
                up_to=many[1],
                cards=cards,
                player=whose,
                army=_is_army(cards),
                source="discard",
            )
        ),
        "remove {quantity} action cards? (in|from) {pile} from the game": lambda many, whose: do(
            "banish_cards", None, Size(many[0]), up_to=many[1], player=whose, source="discard"
        ),
        "remove all {cards} (in|from) {pile} from the game": lambda cards, whose: do(
            "banish_cards",
            None,
            _ALL,
            cards=given(cards),
            player=whose,
            army=_is_army(cards),
            source="discard",
        ),
        "search {pile} for an? {cards} and remove it from the game": lambda whose, cards: do(
            "banish_cards",
            None,
            Size(),
            cards=given(cards),
            player=whose,
            army=_is_army(cards),
            source="discard",
        ),
        "remove {top} of {whose} {deck} deck from the game": lambda many, whose, army: (
            do("mill", None, many, player=whose, army=army)
            + do("banish_cards", None, many, player=whose, army=army, source="milled")
        ),
        "(move|put|return|place) (an?|1|another) {noun} (from|in) your (army)? discard (pile)? "
        "((to|into|in) (your|the) battle line)": lambda only: do(
            "deploy", cards=given(plain_noun(only))
        ),
        "choose 1 {attachment} discarded this way and (add|attach) it to {units} (, if possible)?": (
            lambda only, units: do(
                "equip",
                units,
                cards=given(only),
                source="milled",
            )
        ),
        "attach 1 {attachment} from your (army)? discard pile to {units}": lambda only, units: do(
            "equip", units, cards=given(only)
        ),
        "search your {deck?} discard pile for {many} {cards} (and|.) (add|put) (it|that \\w+) (to|into|in) your hand": (
            lambda army, many, cards: _recover(many, cards, army)
        ),
        "(place|put) (an?|1|any) cards? (in|from) your hand on top of your (action)? deck": do(
            "stack", None, Size()
        ),
        "discard {number} of them (,? then|and) (place|put) the others? (back)? on top of your (action)? deck": (
            lambda n: do("discard_cards", None, Size(n), source="top", player="peeked")
        ),
        "discard (it|the card)": do("discard_cards", None, Size(), source="top", player="peeked"),
        "play x {cards} {paying?}": lambda cards, paying: each(
            _play((1, False), cards, paying), times=LETTER
        ),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on (1 of)? {units} 's attachments {paying?}": (
            lambda cards, units, paying: _use(both(cards, kind("attachment")), units, paying)
        ),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on {units} or ((any of)? its)? attachments? (in play)? {paying?}": (
            lambda cards, units, paying: _use(cards, units, paying, with_attachments=True)
        ),
        "(negate|cancel) the effects? of (that|the) (action)? (card|ability|spell)|(negate|cancel) it": do(
            "cancel"
        ),
        "(negate|cancel) (that|the) follow-up (attack)?": do("no_follow_up", _FOE),
    },
)


def _emptied(units: Units, stat: str) -> Steps:
    left = CountSpec("points" if stat == "tactics" else stat, "it")
    return _about(units, provided(check(left, least=1), do(stat, _IT, Size(-1, left))))


Phrase("next_cost", {"(,|and|, and) {cost}": same})
Phrase("cost", {"commit": do("commit", Units("self")), "{order}": same, "{deed}": same})
Phrase("costs", {"{cost} {next_cost*}": _chain})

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
        "(until the end of|for the (rest|remainder) of) (the|this) combat": "combat",
    },
)
Phrase("whose_roll", {"{whose} combat roll (this combat)?": same})
Phrase(
    "act",
    {
        "{units} {predicate} {next_predicate*}": lambda units, first, more: _about(
            units, _chain(first, more)
        ),
        "{units} 's {stat} (is|are) reduced to 0": _emptied,
        "{units} 's {stat} (is|are) reduced by {size}": lambda units, stat, size: do(
            stat, units, replace(size, amount=-size.amount, plus=-size.plus)
        ),
        "{units} 's strength is halved (, round(ing|ed) up)?": lambda units: do("halve", units),
        "(you (must)?)? {order}": same,
        "you may (choose to)? {order}": _optional,
        "{deeds}": lambda steps: _of_player("you", steps),
        "{player} (must)? {deeds}": _of_player,
        "they (must)? {deeds}": lambda steps: _of_player("opponent", steps),
        "{player} may {deed}": lambda player, steps: _of_player(player, _optional(steps)),
        "look at your enemy 's hand (. your enemy discards (a|1) card of your choice|and choose 1 "
        "card . your enemy discards that card)": do("reveal", player="opponent")
        + do("discard_cards", None, Size(), player="opponent", by="you"),
        "{player} may not (play|use) (any)? (more)? {ban} {for_now}": lambda player, ban, _: do(
            ban, player=player
        ),
        "(neither|no) player may (play|use) {ban} {for_now}": lambda ban, _: do(ban, player="both"),
        "no (more)? {ban} may be (played|used) {for_now}": lambda ban, _: do(ban, player="both"),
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
        "(that|the) roll gets {amount}": lambda size: do("adjust_roll", None, size),
        "(that|the) roll gets {amount} or {amount}": lambda first, second: _modes(
            do("adjust_roll", None, first), do("adjust_roll", None, second)
        ),
        "(this|that|the) attack may not be blocked": do("elusive", Units("attacker")),
        "no follow-up (attack)? may be made": do("no_follow_up", Units("everyone", FIGHTING)),
        "(they|your enemy) may not (follow-up|make a follow-up attack)": do("no_follow_up", _FOE),
        "you may not (follow-up|make a follow-up attack)": do("no_follow_up", _ALLY),
        "(when (this|the) combat ends ,?)? the result is a slaughter": do(
            "slaughter", player="both"
        ),
        "if (this|the) combat ends (in|as) a slaughter ,? {units} wins instead": _wins_instead,
        "if (this|the) combat ends (in|as) a slaughter ,? you win instead": _wins_instead(_ALLY),
        "no effect": (),
        "if (that card|it|the (discarded card|card you discarded)) (is|was) an? (playable)? {cards} ,? "
        "(you may)? play (it|that card) {paying?}": lambda cards, paying: each(
            _play((1, False), cards, paying), source="noted"
        ),
        "play {quantity} {cards} from your hand . those cards (')? tactic point costs are reduced to 0": (
            lambda many, cards: _play(many, cards, "no_points")
        ),
        "you may {order} to give {units} {boon}": lambda price, units, boon: _with_price(
            _about(units, boon), price
        ),
        "you may {deed} to give {units} {boon}": lambda price, units, boon: _with_price(
            _about(units, boon), price
        ),
        "(?=pay) {deed} [;.] if you do ,? {act}": lambda price, steps: _with_price(steps, price),
        "they may {deed}": lambda steps: _of_player("opponent", _optional(steps)),
        "the (loser of|unit losing|losing unit (in|of)) (this|the) combat is destroyed": (
            do("destroy", _FOE, at="wins") + do("destroy", _ALLY, at="loses")
        ),
        "the (loser of|unit losing|losing unit (in|of)) (this|the) combat is routed": (
            do("routs", _ALLY, at="wins") + do("routs", _FOE, at="loses")
        ),
        "(this|the) combat (ends in|ends as|results in) a slaughter": do(
            "slaughter", player="both"
        ),
        "(this|the) combat ends and both units are returned to their battle lines? committed": (
            do("commit", Units("everyone", FIGHTING)) + do("withdraw")
        ),
        "tactic cards cost {units} {number} less tactic points? (to play)?": lambda units, n: do(
            "surcharge", units, Size(-n)
        ),
        "tactic cards cost {units} {number} (more|additional) tactic points? (to play)?": lambda units, n: (
            do("surcharge", units, Size(n))
        ),
        "{whose} spells? (cards and abilities)? cost {number} (additional|more) spell points?": lambda whose, n: (
            do("spell_surcharge", None, Size(n), player=whose)
        ),
        "{whose} spells? (cards and abilities)? cost {number} less spell points?": lambda whose, n: (
            do("spell_surcharge", None, Size(-n), player=whose)
        ),
        "{player} (gets?|adds?) {amount} to (your|their) combat rolls?": lambda player, size: (
            _fighters(player, do("roll_bonus", Units("fighter"), size))
        ),
        "add {level} to your combat roll": lambda size: do("roll_bonus", _ALLY, size),
        "{units} 's combat rolls? gets? {amount}": lambda units, size: do(
            "roll_bonus", units, size
        ),
        "enemy units may not block your attacks|your attacks may not be blocked": do(
            "elusive", Units("army")
        ),
        "your enemy may not block (this|that|the) attack": do("elusive", Units("attacker")),
        "(your enemy|enemy units) may not block": do("no_block", Units("enemies")),
        "your enemy may not play (any)? combat tactics (cards)? (from their hand)? with a die equal to "
        "(the chosen number|that number) {for_now}": lambda _: do(
            "bar_die", None, Size(1, CountSpec("x:choose_number")), player="opponent"
        ),
        "your enemy may not play (any)? combat tactics (cards)? (from their hand)? with a die equal to "
        "(the roll|the die rolled) {for_now}": lambda _: do(
            "bar_die", None, Size(1, _ROLL), player="opponent"
        ),
        "(they|enemy units) may not (play|use) (any)? (more)? {ban} {for_now}": lambda ban, _: do(
            ban, player="opponent"
        ),
        "your enemy may not (play|use) any (tactic or reaction)? abilities printed on the enemy unit or (any of)? its attachments": do(
            "silenced", _FOE
        ),
        "no (more)? {ban} may be (played|used) for the (rest|remainder) of this command": lambda ban: (
            do(ban, player="both", lasts="command")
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
        "{act} {span}": lambda steps, span: each(steps, lasts=span),
    },
)


def _sequence(first: Steps, more: list[Steps]) -> Steps:
    """In "A and B if C", the condition might be of both."""
    parts = [first, *more]
    require(not more or not any(step.needs or step.checks or step.at for step in parts[-1]))
    # In "you may A and B", so might the choice.
    require(not any(step.may for steps in parts[:-1] for step in steps))
    return _chain(first, more)


def cancellable(steps: Steps, price: Steps) -> Steps:
    return _unless_paid(steps, _of_player("opponent", price))


Phrase("next_clause", {"(,? and (then)?|[,;]? then|;|,(?= that unit)) {clause}": same})
Phrase("clauses", {"{clause} {next_clause*}": _sequence})
Phrase(
    "statement",
    {
        "(then ,?)? {clauses}": same,
        "{when} ,? (then)? {statement}": provided,
        "{delay} ,? {statement}": provided,
        "{bounds} : {statement}": lambda bounds, steps: provided(check(_ROLL, **bounds), steps),
        "{span} ,? {clauses}": lambda span, steps: each(steps, lasts=span),
        "{clauses} and (?=if (this|the) combat ends) {act}": lambda first, second: first + second,
    },
)
