"""What you are told to do, and the costs before an ability's colon."""

from dataclasses import replace
from typing import Any, Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    FIGHTING,
    LETTER,
    Size,
    Steps,
    Units,
    being,
    both,
    do,
    each,
    given,
    kind,
    provided,
    single,
    without,
)
from gunbai.wargames.warcry.content.printed.piles import arriving
from gunbai.wargames.warcry.content.printed.steps import (
    ALLY,
    FIGHTER_OF,
    FOE,
    IT,
    about,
    chain,
    for_each,
    modes,
    play,
    tokens,
)
from gunbai.wargames.warcry.core import vocabulary as vo

_ON_UNIT: Final = FilterSpec(none=("attachment",))


def _moved(units: Units, origin: FilterSpec | None, line: FilterSpec) -> Steps:
    is_forward = line == kind("in_battle_line")
    other = kind("in_reserve" if is_forward else "in_battle_line")
    require(origin in (None, other))
    only = both(units.only, other) if units.who in GROUPS else units.only
    return do("advance" if is_forward else "fall_back", replace(units, only=only))


def _gear(many: tuple[int, bool], only: FilterSpec, units: Units) -> tuple[Units, FilterSpec]:
    # "One attachment on any enemy unit" leaves the choice of unit to the choice of attachment.
    require(not units.such and (units.pick == 0 or (units.pick == 1 and many[0] == 1)))
    return replace(units, pick=many[0], up_to=many[1]), only


def _of_side(player: str, units: Units) -> Units:
    if units == Units("everyone", FIGHTING):
        return FIGHTER_OF[player]
    side = "army" if player == "you" else "enemies"
    require(units.who in ("everyone", side, FIGHTER_OF[player].who))
    return replace(units, who=side) if units.who == "everyone" else units


def _disarm(gear: tuple[Units, FilterSpec]) -> Steps:
    return do("disarm", gear[0], cards=given(gear[1]))


def _taken(gear: tuple[Units, FilterSpec]) -> Steps:
    require(gear[0].pick and gear[0].who in ("army", "friends"))
    return do("take_gear", gear[0], cards=given(gear[1]))


def _put_on_each(first: Steps, units: Units, second: Steps, other: Units) -> Steps:
    return _put_on(first, units, None) + _put_on(second, other, None)


def _on_ability(
    verb: str, sort: FilterSpec | None, holder: tuple[Units, FilterSpec], **keys: Any
) -> Steps:
    units, where = holder
    require(units.pick <= 1 and not units.such)
    return do(verb, replace(units, pick=0), cards=given(both(sort, where)), **keys)


def _to_both(verb: str, first: Units, second: Units) -> Steps:
    require(verb != "select")
    return do(verb, first) + do(verb, second)


def _crossed(units: Units, first: FilterSpec, second: FilterSpec) -> Steps:
    require(first != second)
    return do("move", units)


def _put_on(steps: Steps, units: Units, per: Size | None) -> Steps:
    steps = about(replace(units, by=None), for_each(steps, per) if per else steps)
    return tuple(replace(step, by=units.by) if step.pick else step for step in steps)


def _repeal(many: tuple[int, bool], player: str, only: FilterSpec) -> Steps:
    size = Size(many[0] or vo.ANY_NUMBER)
    cards = given(without(only, "strategy"))
    return do("repeal", None, size, player=player, up_to=many[1], cards=cards)


def _swap(units: Units, other: Units) -> Steps:
    if other == Units("self") and units.who == "ally":
        return provided(being("ally", units.only), do("swap_in", other))
    require(other.pick == 1 and units.who in ("self", "ally", "foe"))
    is_enemy = units.who == "foe"
    require(other.who in ("everyone", *(["enemies"] if is_enemy else ["army", "friends"])))
    only = both(other.only, FilterSpec(none=("fighting",)))
    steps = do("swap_in", Units("enemies" if is_enemy else "army", only, 1))
    fights = both(units.only, FIGHTING if units.who == "self" else ANY)
    return provided(being(units.who, fights), steps)


def _attack(verb: str, units: Units) -> Steps:
    require(units.pick == 1 or units.who not in GROUPS)
    return do(verb, replace(units, who="army") if units.who == "everyone" else units)


def _saved(units: Units, is_ready: bool) -> Steps:
    """Whether this spares a loser or keeps a winner ready is settled with the event."""
    return do("returned_ready" if is_ready else "spared", Units(single(units)))


def _retargeted(units: Units) -> Steps:
    require(units.pick == 1 and units.who in ("army", "friends"))
    others = both(units.only, FilterSpec(none=("fighting",)))
    return do("retarget", replace(units, who="army", only=others))


Phrase(
    "all_or_some", {"{quantity}": same, "all (of)? (the)?|each": (0, False), "target": (1, False)}
)
Phrase("origin", {"from (the|your|their|your enemy 's)? {line}": same})
Phrase(
    "this_card",
    {
        "this (card|(attachment|strategy|action|terrain|item|"
        "weapon|armour|standard|character) (card)?)": None
    },
)
Phrase(
    "paying",
    {
        ",? (by)? paying (all|its|their|the) (of its|"
        "normal|tactic point)? costs? (as normal)?": "all",
        ",? (paying no costs?|without (paying)? (its|their|"
        "any|the)? costs?|for free|(at|for) no cost)": "nothing",
        ",? (without paying (its|their|the|any) tactic point costs?|(for|paying) "
        "(0|no) tactic points|reducing (its|the) tactic point cost to 0)": "no_points",
        ". (those cards (')?|that card 's|its) tactic "
        "point costs? (is|are) reduced to 0": "no_points",
    },
)
Phrase(
    "verb",
    {
        "(target and)? destroy": "destroy",
        "(target and)? commit": "commit",
        "(target and)? (rally|ready)": "ready",
        "choose|target": "select",
        "rout": "routed",
    },
)
Phrase(
    "attached",
    {
        "(on|attached to|from) {units}": same,
        "(in|from) this combat": Units("everyone", FIGHTING),
        "(in play)?": Units("everyone"),
        "(that)? your enemy (has|controls) (in play)?": Units("enemies"),
        "(that)? you (have|control) (in play)?": Units("army"),
    },
)
Phrase("some", {"{some_of}": same, "(all|each) (of)?": (0, False)})
# The attachments of some units, of which so many are picked.
Phrase(
    "gear",
    {
        "{all_or_some} {attachment} {attached}": _gear,
        "{all_or_some} enemy {attachment} {attached}": lambda many, only, units: _gear(
            many, only, _of_side("opponent", units)
        ),
        "{some} {whose} {attachment} {attached}": lambda many, whose, only, units: _gear(
            many, only, _of_side(whose, units)
        ),
        "{some} {units} 's {attachment}": lambda many, units, only: _gear(many, only, units),
        "{some} its {attachment}": lambda many, only: _gear(many, only, IT),
    },
)
# Where an ability is printed: on which units, and whether on their own cards or on attachments.
Phrase(
    "holder",
    {
        "{units}": lambda units: (units, _ON_UNIT),
        "{units} or ((any|1) of)? (its|their)? attachments? (in play)?": lambda units: (units, ANY),
        "(any of)? {units} 's attachments": lambda units: (units, kind("attachment")),
        "{gear}": lambda gear: (gear[0], both(kind("attachment"), gear[1])),
    },
)
Phrase("strike", {"an? (non ranged)? attack": "attack", "a ranged attack": "shoot"})
Phrase(
    "tokens",
    {
        "{a} {gain} (plague|poison|wound|curse)? tokens?": tokens,
        "x {gain} tokens": lambda gain: each(tokens(1, gain), times=LETTER),
    },
)
# What you are told to do. The first of them can also be costs.
Phrase(
    "order",
    {
        "{verb} {units}": do,
        "remove {units} from the game": lambda units: do("banish", units),
        "destroy {this_card}": lambda _: do("destroy_this"),
        "remove {this_card} from the game": lambda _: do("banish_this"),
        "(attach|move) {this_card} to {units}": lambda _, units: do("attach_this", units),
        "(remove|discard|destroy) all tokens (from|on) {units}": lambda units: do(
            "clear_tokens", units
        ),
        "move {units} {origin?} (to|into) (the|your|their|your enemy 's)? {line}": _moved,
        "(make|take) {test}": lambda test: do("test", Units("tester"), **test),
        "choose the target of (your|its|the) follow-up attack": do("picks_pursuit", ALLY),
        "(return|put) this card (back)? (to|in|into) your hand (instead of discarding it)?": do(
            "return_this"
        ),
        "(choose|name) a number ((between|from) 1 (and|to) 6)?": do("choose_number"),
        "name (a|1|an action|any action) card": do("name_card"),
        "look at (the cards in)? (your|the) enemy 's hand": do("reveal", player="opponent"),
        "look at {top} of {whose} (action)? deck": lambda many, whose: do(
            "peek", None, many, player=whose
        ),
        "discard that card": do("discard_cards", None, Size(), source="top", player="peeked"),
        "put {quantity} {in_play} into play": lambda many, only: play(many, only, None),
        "give {units} {boon}": about,
        "(instead of destroying (it|this unit) ,)? return {units} to "
        "(the|your|their|its) battle line ,? "
        "{posture} (instead (of being destroyed)?)?": _saved,
        "do not commit {units}": lambda units: do("stays_ready", units),
        "move (it|that attachment) to {units}": lambda units: do("equip", units, source="noted"),
        "discard {number} of them (,? then|and) put the "
        "others? (back)? on top of your (action)? deck": (
            lambda n: do("discard_cards", None, Size(n), source="top", player="peeked")
        ),
        "discard (it|the card)": do("discard_cards", None, Size(), source="top", player="peeked"),
        "cancel (that|the) follow-up (attack)?": do("no_follow_up", FOE),
        "roll twice and (choose|play|take) the (highest|more|better) (result|roll)?": do(
            "lucky", Units("subject"), lasts="combat"
        ),
        "remove that card from the game": do(
            "banish_cards", None, Size(), source="milled", player="milled"
        ),
        "declare an attack with {units} (targeting|vs) any enemy unit": lambda units: (
            do("flies", units) + do("attack", Units("picked" if units.pick else units.who))
        ),
        "pay {number} (additional|more)? tactic points?": lambda n: do("spend", None, Size(n)),
        "discard {this_card}": lambda _: do("destroy_this"),
        "(make|take) {test} for {units}": lambda test, units: do(
            "test", Units(single(units), units.only), **test
        ),
        "(put|replace|return) them (back)? (on top of (your|"
        "their|the) (action)? deck)? in any order": do("arrange", player="peeked"),
        "roll twice for your combat roll and (choose|play|"
        "take) the (highest|more) (result|roll)?": do("lucky", ALLY, lasts="combat"),
        "return (it|this unit|that unit) to your hand": do(
            "recover", None, Size(), source="noted", army=True
        ),
        "choose {units} (to be|as) the (new)? target of the attack": _retargeted,
        "choose {units} . (the chosen|that) unit becomes "
        "the (new)? target of the attack": _retargeted,
        "make a follow-up attack": do("follows_up", ALLY),
        "{turning}": same,
        "{sending}": same,
        "{verb} {units} and {units}": _to_both,
        "destroy {gear}": _disarm,
        "move {gear} to this unit": _taken,
        "move {quantity} {attachment} to this unit from {units}": lambda many, only, units: _taken(
            _gear(many, only, units)
        ),
        "(declare|make) {shot}": lambda steps: about(Units("self"), steps),
        "put {tokens} on {units} and {tokens} on {units}": _put_on_each,
        "destroy x {attachment} {attached}": lambda only, units: _disarm(
            (replace(_gear((1, False), only, units)[0], times=LETTER), only)
        ),
        "destroy x enemy {attachment} {attached}": lambda only, units: _disarm(
            (replace(_of_side("opponent", units), pick=1, times=LETTER), only)
        ),
        "destroy {all_or_some} {in_play} (in play)?": lambda n, only: _repeal(n, "both", only),
        "destroy {all_or_some} enemy {in_play} (in play)?": lambda n, only: _repeal(
            n, "opponent", only
        ),
        "destroy {some} {whose} {in_play} (in play)?": _repeal,
        "move {units} (to or from the battle line|to the "
        "(reserves or battle line|other line))": lambda units: do("move", units),
        "move {units} from (the|your|their)? {line} to (the|your|"
        r"their)? {line} ,? or (vice versa|from (the|your|their) \w+( "
        "line)? to (the|your|their) (battle line|reserves))": _crossed,
        "(exchange|replace|swap|switch) {units} (with|for) {units}": _swap,
        "put {tokens} on {units} {for_each?}": _put_on,
        "put a number of {gain} tokens on {units} equal to {value}": lambda gain, units, n: each(
            tokens(1, gain, units), times=n
        ),
        "block (the attack)? with {units}": lambda units: _attack("block", units),
        "choose {units} to block (the attack)?": lambda units: _attack("block", units),
        "(declare|make) {strike} with {units}": _attack,
        "attack with {units}": lambda units: _attack("attack", units),
        "cancel (it|its effects?|(the effects? of)? (that|the) (action)? (card|ability|"
        "spell|reaction|(combat|support)? tactic|warcry) (card)? ('s effects?)?)": do("cancel"),
        "reroll (your|that|the) (combat roll|rout check|test|die)": do("reroll"),
        "look at {top} of {whose} (action)? deck ,? (and|then) "
        "(replace|put|return) them (back)? (on top)? in any order": lambda many, whose: (
            do("peek", None, many, player=whose) + do("arrange", player=whose)
        ),
        "(put|return) (it|that unit|the unit) (?=back|(in)?to play) {place}": lambda place: (
            arriving(do("deploy", source="noted"), place)
        ),
        "play {quantity} {cards} from your hand {paying?}": play,
        "play {quantity} (?=(spell|combat|tactic|warcry|"
        "action|or| )+cards? ) {cards} {paying?}": play,
        "play {quantity} {in_play} {paying?}": play,
        "put {quantity} {in_play} from your hand into play {paying?}": play,
        "play x {cards} {paying?}": lambda cards, paying: each(
            play((1, False), cards, paying), times=LETTER
        ),
        "play (an?|the|1|any) {sorts} (ability)? "
        "(printed)? (on|of) {holder} {paying?}": lambda sort, holder, paying: _on_ability(
            "use", sort, holder, paying=paying or "all"
        ),
        # With no span the ban would outlast the combat, and `forbid` cannot.
        "choose (1|an?) (activated)? {sorts?} (ability)? (printed)? on "
        "{holder} . (your enemy may not play (that|the chosen) ability|"
        "(that|the chosen) ability may not be played) (for|during|in)? this combat": (
            lambda sort, holder: _on_ability("forbid", sort, holder)
        ),
        "(choose|target) {units} and {verb} (it|them|(that|the "
        "chosen) unit) (as well)?": lambda units, verb: do(verb, units),
        "(choose|target) {gear} (,? and|.) destroy (it|them|(that|the chosen) attachment)": _disarm,
        "(re)?arrange them (in any order)?": do("arrange", player="peeked"),
        "(destroy|discard) {all_or_some} {in_play} "
        "(that)? you (control|have in play)": lambda n, only: _repeal(n, "you", only),
        "discard {all_or_some} {in_play} in play": lambda n, only: _repeal(n, "both", only),
        "destroy all {attachment} (on|attached "
        "to) (?=an? |1 |any |target ) {units}": lambda only, units: (
            do("select", units) + _disarm((Units("picked"), only))
        ),
        "replace your unit in (this)? combat with this unit": _swap(ALLY, Units("self")),
    },
)
Phrase("next_cost", {"(,? and|,) {cost}": same})
Phrase(
    "cost",
    {
        "commit": do("commit", Units("self")),
        "{order}": same,
        "(?!lose) {deed}": same,
        "{verb} or {verb} {units}": lambda first, second, units: modes(
            do(first, units), do(second, units)
        ),
        "(?=lose (all|any)) {deed}": same,
        "lose {spell_points}": lambda size: do("pay_spell_points", None, size),
    },
)
Phrase("costs", {"{cost} {next_cost*}": chain, "{cost} or {cost}": modes})
