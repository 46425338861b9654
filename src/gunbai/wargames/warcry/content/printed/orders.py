"""What you are told to do, and the costs before an ability's colon."""

from dataclasses import replace
from typing import Final

from gunbai.wargames.warcry.content.ability_checks import GROUPS
from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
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
    check,
    do,
    each,
    given,
    kind,
    provided,
    single,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.content.printed.steps import (
    ALL,
    ALLY,
    FOE,
    IT,
    ROLL,
    about,
    chain,
    emptied,
    for_each,
    is_army,
    modes,
    play,
    tokens,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import NUMBERS

_BONUS: Final = CountSpec("x:bonus")
_ON_UNIT: Final = FilterSpec(none=("attachment",))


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


def _recover(many: Size, cards: FilterSpec, army: bool | None, source: str = "discard") -> Steps:
    # With no deck named, "a card" could be of either.
    require(army is not None or cards != ANY)
    army = is_army(cards) if army is None else army
    return do("recover", None, many, cards=given(cards), army=army, source=source)


def _use(
    cards: FilterSpec, units: Units, paying: str | None, with_attachments: bool = False
) -> Steps:
    require(units.pick <= 1)
    if not with_attachments and "attachment" not in cards.all:
        cards = both(cards, _ON_UNIT)
    return do("use", replace(units, pick=0), cards=cards, paying=paying or "all")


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


def _change_bonus(size: Size) -> Steps:
    return do("adjust_bonus", None, size)


def _revived(line: FilterSpec, is_ready: bool | None) -> Steps:
    steps = do("deploy", source="noted") + do("fall_back", Units("picked")) * (
        line == kind("in_reserve")
    )
    return steps + do("commit", Units("picked")) * (is_ready is False)


def _saved(units: Units, is_ready: bool) -> Steps:
    """Whether this spares a loser or keeps a winner ready is settled with the event."""
    return do("returned_ready" if is_ready else "spared", Units(single(units)))


def _retargeted(units: Units) -> Steps:
    require(units.pick == 1 and units.who in ("army", "friends"))
    return do("retarget", replace(units, only=both(units.only, FilterSpec(none=("fighting",)))))


def _rout(units: Units) -> Steps:
    return do("routed", units)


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
        "target and destroy": "destroy",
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
            many, only, FOE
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
        "(put|place) {a} {gain} tokens? on {units}": tokens,
        "(exchange|replace) {units} with {units}": _swap,
        "block with {units}": lambda units: _attack("block", units),
        "(make|take) {test}": lambda test: do("test", Units("tester"), **test),
        "declare an? (non ranged)? attack with {units}": lambda units: _attack("attack", units),
        "declare a ranged attack with {units}": lambda units: _attack("shoot", units),
        "rout {units}": _rout,
        "(choose|select) the target of (your|its|the) follow-up attack": do("picks_pursuit", ALLY),
        "(negate|cancel) (its effects?|that (card|ability|spell))": do("cancel"),
        "add {level} to (the|that) roll": lambda size: do("adjust_roll", None, size),
        "add {value} to (the|that) roll": lambda n: do("adjust_roll", None, Size(1, n)),
        "subtract {number} from (the|that) roll": lambda n: do("adjust_roll", None, Size(-n)),
        "subtract {value} from {units} 's {stat}": lambda n, units, stat: do(
            stat, units, Size(-1, n)
        ),
        "add {value} to {units} 's {stat}": lambda n, units, stat: do(stat, units, Size(1, n)),
        "reduce {units} 's {stat} to 0": lambda units, stat: emptied(units, stat),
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
        "play {quantity} {cards} from your hand {paying?}": play,
        "play {quantity} (?=(spell|combat|tactic|warcry|or| )+cards? ) {cards} {paying?}": play,
        "play {quantity} {in_play}": lambda many, only: play(many, only, None),
        "put {quantity} {in_play} into play": lambda many, only: play(many, only, None),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on {units} {paying?}": _use,
        "choose 1 (activated)? {sorts?} ability (printed)? on {units} {or_attachments?} . "
        "(your enemy may not (play|use) that "
        "ability|that ability may not be (used|played))": lambda cards, units, wider: do(
            "forbid", replace(units, pick=0), cards=given(both(cards, wider or _ON_UNIT))
        ),
        "(negate|cancel) (that|the) bonus": _change_bonus(Size(-1, _BONUS)),
        "reduce (that|the) bonus to {number}": lambda n: provided(
            check(_BONUS, least=n + 1), _change_bonus(Size(-1, _BONUS, n))
        ),
        "reduce (that|the) bonus by {number}": lambda n: _change_bonus(Size(-n)),
        "change (the|that) roll to an? {number}": lambda n: do(
            "adjust_roll", None, Size(-1, ROLL, n)
        ),
        "(increase|raise) (the|that) roll by {number}": lambda n: do("adjust_roll", None, Size(n)),
        "reduce (the|that) roll by {number}": lambda n: do("adjust_roll", None, Size(-n)),
        "add or subtract {number} (to|from) (the|that) roll": lambda n: modes(
            do("adjust_roll", None, Size(n)), do("adjust_roll", None, Size(-n))
        ),
        "give {units} {boon}": about,
        "(increase|raise) {units} 's {stat} by {size}": lambda units, stat, size: do(
            stat, units, size
        ),
        "(increase|raise) {units} 's {stat} by {number}": lambda units, stat, n: do(
            stat, units, Size(n)
        ),
        "raise your strength by {size}": lambda size: do("strength", ALLY, size),
        "reduce {units} 's {stat} by {value}": lambda units, stat, n: do(stat, units, Size(-1, n)),
        "double {units} 's {stat}": lambda units, stat: about(
            units, do(stat, IT, Size(1, CountSpec("points" if stat == "tactics" else stat, "it")))
        ),
        "halve {units} 's strength (, round(ing|ed) up)?": lambda units: do("halve", units),
        "(instead of destroying (it|this unit) ,)? return {units} to "
        "(the|your|their|its) battle line ,? "
        "{posture} (instead (of being destroyed)?)?": _saved,
        "do not commit {units}": lambda units: do("stays_ready", units),
        "(choose|select) {units} to block (the|that) attack": lambda units: _attack("block", units),
        "block (the|that) attack with {units}": lambda units: _attack("block", units),
        "move (it|that attachment) to {units}": lambda units: do("equip", units, source="noted"),
        "remove {quantity} (?!cards?) {cards} (in|from) "
        "{pile} from the game": lambda many, cards, whose: do(
            "banish_cards",
            None,
            Size(many[0]),
            up_to=many[1],
            cards=cards,
            player=whose,
            army=is_army(cards),
            source="discard",
        ),
        "remove {quantity} action cards? (in|from) {pile} from the game": lambda many, whose: do(
            "banish_cards", None, Size(many[0]), up_to=many[1], player=whose, source="discard"
        ),
        "remove all {cards} (in|from) {pile} from the game": lambda cards, whose: do(
            "banish_cards",
            None,
            ALL,
            cards=given(cards),
            player=whose,
            army=is_army(cards),
            source="discard",
        ),
        "search {pile} for an? {cards} and remove it from the game": lambda whose, cards: do(
            "banish_cards",
            None,
            Size(),
            cards=given(cards),
            player=whose,
            army=is_army(cards),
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
        "choose 1 {attachment} discarded this way and (add|attach) it to "
        "{units} (, if possible)?": (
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
        "search your {deck?} discard pile for {many} {cards} (and|.) (add|put) "
        "(it|that \\w+) (to|into|in) your hand": (
            lambda army, many, cards: _recover(many, cards, army)
        ),
        "(place|put) (an?|1|any) cards? (in|from) your hand on top of your (action)? deck": do(
            "stack", None, Size()
        ),
        "discard {number} of them (,? then|and) (place|put) the others? (back)? on "
        "top of your (action)? deck": (
            lambda n: do("discard_cards", None, Size(n), source="top", player="peeked")
        ),
        "discard (it|the card)": do("discard_cards", None, Size(), source="top", player="peeked"),
        "play x {cards} {paying?}": lambda cards, paying: each(
            play((1, False), cards, paying), times=LETTER
        ),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on (1 of)? {units} "
        "'s attachments {paying?}": (
            lambda cards, units, paying: _use(both(cards, kind("attachment")), units, paying)
        ),
        "(use|play) (an?|the|1) {sorts} (ability)? (printed)? on {units} or ((any of)? its)? "
        "attachments? (in play)? {paying?}": (
            lambda cards, units, paying: _use(cards, units, paying, with_attachments=True)
        ),
        "(negate|cancel) the effects? of (that|the) (action)? "
        "(card|ability|spell)|(negate|cancel) it": do("cancel"),
        "(negate|cancel) (that|the) follow-up (attack)?": do("no_follow_up", FOE),
        "(increase|raise) (that|the) bonus by {number}": lambda n: _change_bonus(Size(n)),
        "double (that|the) bonus": _change_bonus(Size(1, _BONUS)),
        "increase (that|the) bonus by {number} or reduce (that|the) bonus to "
        "{number} (, your choice)?": lambda n, to: modes(
            _change_bonus(Size(n)),
            provided(check(_BONUS, least=to + 1), _change_bonus(Size(-1, _BONUS, to))),
        ),
        "add (that|the) bonus to {units} 's {stat} instead": lambda units, stat: (
            _change_bonus(Size(-1, _BONUS)) + do(stat, units, Size(1, _BONUS))
        ),
        "roll twice and (choose|use|take) the (highest|higher|better) (result|roll)?": do(
            "lucky", Units("subject"), lasts="combat"
        ),
        "(place|put|return) (it|that unit|the unit) "
        "(back in|(back|to) (into )?play in) your {line} ,? {posture?}": _revived,
        "move this (attachment|card) to {units}": lambda units: do("attach_this", units),
        "(place|put) {many} (action)? cards? from your (action)? discard pile on "
        "top of your (action)? deck": (lambda many: do("stack", None, many, source="discard")),
        "search your deck for {name} and add? it to your hand": lambda name: do(
            "recover", None, Size(), cards=name, army=True, source="deck"
        ),
        "destroy x (enemy)? {attachment} (in this combat|on the enemy unit)": lambda only: do(
            "disarm", Units("foe", pick=1, times=LETTER), cards=given(only)
        ),
        "destroy x {attachment}": lambda only: do(
            "disarm", Units("everyone", pick=1, times=LETTER), cards=given(only)
        ),
        "remove that card from the game": do(
            "banish_cards", None, Size(), source="milled", player="milled"
        ),
        "(choose|target) {units} and {verb} (it|that unit) (as well)?": lambda units, verb: do(
            verb, units
        ),
        "declare an attack with {units} (targeting|against) any enemy unit": lambda units: (
            do("flies", units) + do("attack", Units("picked" if units.pick else units.who))
        ),
        "pay {number} (extra|additional|more)? tactic points?": lambda n: do(
            "spend", None, Size(n)
        ),
        "reduce {units} 's {stat} to half (of)? its current "
        "{stat} {rounding?}": lambda units, stat, same_stat, up: (
            about(
                units, do(stat, IT, Size(-1, CountSpec(stat, "it"), over=2, round_up=up is False))
            )
            if stat == same_stat != "tactics"
            else require(False)
        ),
        "destroy {some_of} {units} 's {attachment}": lambda many, units, only: _disarm(
            many, only, units
        ),
        "destroy {some_of} your enemy 's {attachment}": lambda many, only: _disarm(
            many, only, Units("enemies")
        ),
        "destroy {some_of} its {attachment}": lambda many, only: _disarm(many, only, IT),
        "destroy {all_or_some} {attachment} in (this|the) combat": lambda many, only: _disarm(
            many, only, Units("everyone", FIGHTING)
        ),
        "destroy target {in_play}": lambda only: _repeal((1, False), "both", only),
        "discard {this_card}": lambda _: do("destroy_this"),
        "discard {top} of {whose} deck": lambda many, whose: do("mill", None, many, player=whose),
        "(make|take) {test} for {units}": lambda test, units: do(
            "test", Units(single(units), units.only), **test
        ),
        "(make|perform) a ranged attack with {units}": lambda units: _attack("shoot", units),
        "(negate|cancel) (that|the) (reaction|tactic|spell|card|ability) 's effects?": do("cancel"),
        "(negate|cancel) (that|the) (reaction|tactic|warcry)": do("cancel"),
        "(add) {level} to the result": lambda size: do("adjust_roll", None, size),
        "subtract {number} from {whose} combat roll": lambda n, whose: do(
            "roll_bonus", ALLY if whose == "you" else FOE, Size(-n)
        ),
        "add {value} to its {stat}": lambda n, stat: do(
            stat, Units(n.who if n.of in NUMBERS else "it"), Size(1, n)
        ),
        "double {units} 's printed {stat}": lambda units, stat: about(
            units, do(stat, IT, Size(1, CountSpec(stat, "it", printed=True)))
        ),
        "(take|choose|select|get) {many} {cards} (from|in) your {deck?} discard (pile)? and "
        "(put|add|place|return) (it|them) (to|into|in) your hand": _recover,
        "search your {deck?} deck for {many} {cards} ,? (reveal it ,?)? (and|then) "
        "(put|place|add) it (into|in|to) your hand": (
            lambda army, many, cards: _recover(many, cards, army, "deck")
        ),
        "(put|place|replace|return) them (back)? "
        "(on top of (your|their|the) (action)? deck)? in any order": do("arrange", player="peeked"),
        "roll twice for your combat roll and (choose|use|take) the "
        "(highest|higher) (result|roll)?": do("lucky", ALLY, lasts="combat"),
        "(move|put|return|place) (an?|1|another) {noun} (from|in) your (army)? discard (pile)? "
        "(to|into|in) (your|the) reserves": (
            lambda only: (
                do("deploy", cards=given(plain_noun(only))) + do("fall_back", Units("picked"))
            )
        ),
        "return (it|this unit|that unit) to your hand": do(
            "recover", None, Size(), source="noted", army=True
        ),
        "(choose|select) {units} (to be|as) the (new)? target of "
        "(that|the|this) attack": _retargeted,
        "(choose|select) {units} . (the chosen|that) unit becomes the (new)? target "
        "of (that|the|this) attack": _retargeted,
        "make a follow-up attack": do("follows_up", ALLY),
        "(put|place) x {gain} tokens on {units}": lambda gain, units: each(
            tokens(1, gain, units), times=LETTER
        ),
        "(put|place) {a} {gain} tokens? on {units} {for_each}": lambda n, gain, units, per: (
            for_each(tokens(n, gain, units), per)
        ),
        "(put|place) a number of {gain} tokens on {units} "
        "equal to {value}": lambda gain, units, n: each(tokens(1, gain, units), times=n),
        "(have|make|force) your enemy (to)? reroll (that roll|it)?": do("reroll"),
        "reroll (your|that|the) (combat roll|rout check|test)": do("reroll"),
        "play an? {cards} from your hand , paying its (tactic point)? cost": lambda cards: play(
            (1, False), cards, None
        ),
    },
)
Phrase("next_cost", {"(,? and|,) {cost}": same})
Phrase(
    "cost",
    {
        "commit": do("commit", Units("self")),
        "{order}": same,
        "{deed}": same,
        "commit or destroy {units}": lambda units: modes(do("commit", units), do("destroy", units)),
    },
)
Phrase("costs", {"{cost} {next_cost*}": chain})
