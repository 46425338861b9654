"""Clauses that do something, and the costs before an ability's colon."""

from dataclasses import replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.conditions import tested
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
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.core import vocabulary as vo

# Predicates are about "it", until their subject is known.
_IT: Final = Units("it")
_ALLY: Final = Units("ally")
_FOE: Final = Units("foe")
_ROLL: Final = CountSpec("x:roll")
_ALL: Final = Size(vo.ANY_NUMBER)


def _rules(*names: str) -> Steps:
    return tuple(step for name in names for step in do(name, _IT))


def _about(units: Units, steps: Steps) -> Steps:
    """Give a predicate its subject."""
    own = [step for step in steps if step.to == "it"]
    reads_it = any("it" in selectors_of(replace(step, to="ally")) for step in steps)
    if units.pick and (len(own) > 1 or reads_it):
        require(units.pick == 1 and not units.up_to)
        return do("select", units) + _about(Units("picked"), steps)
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
    # Whoever is told to destroy one of their own units picks it.
    require(player != "both" or not any(acts_on_units(step) or step.may for step in steps))
    return tuple(_for(player, step) for step in steps)


def _for(player: str, step: Step) -> Step:
    by = "opponent" if player == "opponent" and (step.pick or step.may) else None
    if step.to == "theirs":
        require(player == "opponent")
        return replace(step, to="enemies", by=by)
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


def _use(cards: FilterSpec, units: Units, paying: str | None) -> Steps:
    require(units.pick <= 1)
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
    return _optional(price, by="opponent") + provided(needing("failed"), steps)


def _wins_instead(units: Units) -> Steps:
    require(units.who in ("self", "ally"))
    return do("wins_slaughter", units)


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
    },
)
Phrase("next_gain", {"(,|and|, and) {gain}": same})
Phrase("gains", {"{gain} {next_gain*}": _chain, "{gain} or {gain}": _modes})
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
        "{a} {gain} tokens?": _tokens,
    },
)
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
        "(also)? (gets?|gains?|receives?|has|have) {boon}": same,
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
            tested(_IT, test, "failed"), _rules(fate)
        ),
        "(must)? (makes?|takes?|pass) {test}": lambda test: do("test", _IT, **test),
        "(immediately)? declares an (immediate)? attack": _rules("attack"),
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
        "rolls?": do("roll"),
        "rerolls?": do("reroll"),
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
    },
)
Phrase("next_deed", {"(,? and (then)?|,? then) {deed}": same})
Phrase("deeds", {"{deed} {next_deed*}": _chain})
Phrase("all_or_some", {"{quantity}": same, "all": (0, False)})
Phrase("origin", {"from (the|your|their) {line}": same})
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
    {"destroy": "destroy", "commit": "commit", "rally|ready": "ready", "choose|target": "select"},
)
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
        "destroy {all_or_some} (enemy)? {attachment} on {units}": _disarm,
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
        "move {units} {origin?} (to|into) (the|your|their) {line}": _moved,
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
        "choose 1 (activated)? ability (printed)? on {units} . (your enemy may not play that "
        "ability|that ability may not be (used|played))": lambda units: do(
            "forbid", replace(units, pick=0)
        ),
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
        "(at the end of|after) (the|this) combat( ends)?": Condition(at="combat_end"),
        "at the end of (the|this) command": Condition(at="command_end"),
    },
)
Phrase(
    "span",
    {
        "(until the end of|for the (rest|remainder) of) (the|this) battle": "battle",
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


Phrase("next_clause", {"(,? and (then)?|,? then|;) {clause}": same})
Phrase("clauses", {"{clause} {next_clause*}": _sequence})
Phrase(
    "statement",
    {
        "(then ,?)? {clauses}": same,
        "{when} ,? (then)? {statement}": provided,
        "{delay} ,? {statement}": provided,
        "{bounds} : {clauses}": lambda bounds, steps: provided(check(_ROLL, **bounds), steps),
    },
)
