"""What can be counted or read off the table, and sums of it."""

from dataclasses import replace
from typing import Any

from gunbai.wargames.warcry.content.ability_specs import TAG, CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ANY,
    LETTER,
    ONE_OF,
    Size,
    Units,
    both,
    given,
    kind,
    single,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import group
from gunbai.wargames.warcry.core import vocabulary as vo


def _rating(units: Units, stat: CountSpec) -> CountSpec:
    if units.pick == 1 and not units.such:
        return replace(stat, who=f"{ONE_OF}{units.who}", only=given(units.only))
    return replace(stat, who=single(units))


def _held(player: str, things: Any) -> CountSpec:
    require(isinstance(things, CountSpec))
    return held_by(player, things)


def _of_spent(_: None, stat: CountSpec) -> CountSpec:
    """Its card is noted, so its cost can be read after it has gone."""
    return CountSpec("card_cost:picked") if stat.of == "gold" else replace(stat, who="that")


def counted(units: Units) -> CountSpec:
    require(units.who in vo.SELECTORS[vo.Selector.FRIENDS : vo.Selector.ATTACKER])
    require(not units.pick and not units.such)
    return CountSpec(who=units.who, only=given(units.only))


def held_by(player: str, things: Any) -> CountSpec:
    """How many of those units, cards or points a player has."""
    if isinstance(things, CountSpec) and things.of in vo.MEASURES[: vo.Measure.HAND]:
        return replace(things, who="army" if player == "you" else "enemies")
    if isinstance(things, CountSpec):
        return replace(things, player=player)
    require(player != "both" and "enemy" not in things.all)
    mark = "yours" if player == "you" else "enemy"
    return counted(group(both(without(things, "yours", "theirs"), kind(mark))))


def _strategies(only: FilterSpec) -> CountSpec:
    require({"strategy", f"{TAG}Terrain"} & {*only.all})
    return CountSpec("strategies", cards=given(without(only, "strategy")))


def _attachments(only: FilterSpec, units: Units) -> CountSpec:
    require(not units.pick)
    return CountSpec("attachments", units.who, given(units.only), cards=given(only))


def _discards(only: FilterSpec, player: str) -> CountSpec:
    """Both decks' discards are counted, so the cards must be of a sort that only one holds."""
    require(only != ANY)
    return CountSpec("discards", player=player, cards=only)


def played(cards: FilterSpec, player: str | None) -> CountSpec:
    """Only cards are counted, so "tactics played", which takes in abilities, is not read."""
    require("from_hand" in cards.all)
    return CountSpec("played", player=player or "both", cards=given(without(cards, "from_hand")))


def _played_by_foe(cards: FilterSpec) -> CountSpec:
    """Support is played by a unit outside the fight."""
    require(not {"support", "reaction", "spell"} & {*cards.all} and "reaction" not in cards.any)
    return played(replace(cards, any=tuple(it for it in cards.any if it != "support")), "opponent")


Phrase(
    "copies",
    {
        "cop(y|ies) of this card": CountSpec("discards", cards=kind("namesake")),
        "cop(y|ies) of this unit": CountSpec("discards", cards=kind("unit", "namesake")),
    },
)
# What a player can have.
Phrase(
    "things",
    {
        "{noun}": same,
        "(action)? cards? (left)? in (your|their)? hand": CountSpec("hand"),
        "cards? (left)? in (your|their) action deck": CountSpec("deck"),
        "(unspent|remaining)? spell points? (left|remaining)?": CountSpec("spell_points"),
        "{in_play} (in play)?": _strategies,
        "(total)? gold in play": CountSpec("worth"),
        "{attachment} (in play)?": lambda only: CountSpec("attachments", cards=given(only)),
        "{cards} in (your|their) (army|action)? discard (pile)?": lambda only: _discards(
            only, "you"
        ),
        "total {macro} (levels?|rating|bonus)?": CountSpec,
        "{macro} (total|levels?)": CountSpec,
        "(total)? tactic points in (your|their) {line}": lambda line: CountSpec(
            "tactics", only=line
        ),
        "{copies} in (your|their) (army|action)? discard (pile)?": same,
        "(level|point)s? of {macro}": CountSpec,
    },
)
Phrase("by", {"by {player}": same})
# What follows "for each" or "the number of".
Phrase(
    "count",
    {
        "{noun}": lambda only: counted(group(only)),
        "(of)? {whose} {things}": held_by,
        "{things} (that)? {player} (have|has|controls?) "
        "(in play|left|remaining)?": lambda what, who: held_by(who, what),
        "(action)? cards? in {whose} hand": lambda whose: CountSpec("hand", player=whose),
        "cards? (left)? in {whose} action deck": lambda whose: CountSpec("deck", player=whose),
        "{in_play} (in play)?": lambda only: replace(_strategies(only), player="both"),
        "enemy {in_play}": lambda only: replace(_strategies(only), player="opponent"),
        "of its {attachment}": lambda only: _attachments(only, Units("it")),
        "{attachment} (on|attached to) {units}": _attachments,
        "of its unspent tactic points": CountSpec("points", "it"),
        "(unspent|remaining)? tactic points? {units} has": lambda units: CountSpec(
            "points", single(units)
        ),
        "tactic points? (your enemy has spent|spent by the enemy unit)": CountSpec("spent", "foe"),
        "tokens? on {units}": lambda units: CountSpec("tokens", single(units)),
        "{copies} in your (army|action)? discard pile": same,
        "{plays} played {by?} ((in|during)? this combat)?": played,
        "{plays} played by (the|your) enemy unit ((in|during)? this combat)?": _played_by_foe,
        "cards? (they|you)? discarded ((in)? this way|for this ability)?": CountSpec("x:discarded"),
        "units? committed (this way)?": CountSpec("x:commit"),
        "units? destroyed this way": CountSpec("x:destroy"),
        "attachments? destroyed (this way)?": CountSpec("x:disarm"),
        "(strategy|terrain) cards? destroyed (this way)?": CountSpec("x:repeal"),
        "strategy cards? played this way": CountSpec("x:play"),
        "{cards} in {whose} (army|action)? discard pile": _discards,
        "{attachment} in play": lambda only: _attachments(only, Units("everyone")),
        "{attachment} {units} has (attached)?": _attachments,
        "enemy {attachment} (in play)?": lambda only: _attachments(only, Units("enemies")),
        "(unspent|remaining) tactic points? (on|of) {units}": lambda units: CountSpec(
            "points", single(units)
        ),
        "tactic points? {units} has spent": lambda units: CountSpec("spent", single(units)),
        "(level|point) of {macro} {units} has": lambda stat, units: CountSpec(stat, single(units)),
        "cards? in (their|your enemy 's) hand with a die (equal to|that matches) "
        "(the chosen|that) number": (
            CountSpec("hand:chosen", player="opponent", cards=kind("die_is_x"))
        ),
        "battles? {player} (have|has) won": lambda player: CountSpec("battles_won", player=player),
        "units? (you)? destroyed": CountSpec("x:destroy"),
        "spell points? (you)? (spent|paid) (this way)?": CountSpec("x:pay_spell_points"),
        "tokens? removed (this way)?": CountSpec("x:clear_tokens"),
        "(cards?|units?) removed (from the game)? (this way)?": CountSpec("x:banish_cards"),
        "printed tactic points?(?= in excess)": CountSpec("tactics", "it", printed=True),
        "of {units} 's {attachment}": lambda units, only: _attachments(only, units),
        "(of)? {units} 's (unspent|remaining) tactic points": lambda units: CountSpec(
            "points", single(units)
        ),
        "(level|point)s? of (its)? {macro}(?! \\w+ unit)": lambda stat: CountSpec(stat, "it"),
        "(of)? {units} 's {macro} levels": lambda units, stat: CountSpec(stat, single(units)),
        "{plays} {player} (have|has) played (in|during)? this combat": played,
        "{head} {player} (have|has|controls?) "
        "in (your|their|the) {line}": lambda only, player, line: held_by(player, both(only, line)),
        "(action)? cards? {player} (have|has) in (your|their)? hand": lambda player: CountSpec(
            "hand", player=player
        ),
        "points? of {units} 's {rated}": _rating,
        "points? of {rated} {units} has": lambda stat, units: _rating(units, stat),
        "spell points? that player has remaining": CountSpec("spell_points", player="opponent"),
        "tactic points? {units} has (left|remaining|unspent)": lambda units: CountSpec(
            "points", single(units)
        ),
        "cards? in (both players'|all players'|each player 's) hands?": CountSpec(
            "hand", player="both"
        ),
    },
)
Phrase(
    "noted",
    {
        "(the|your|your enemy 's)? discarded card|the card (you|they)? "
        "discarded (this way|for this ability|to (play|pay for) this (card|ability))?": "discarded",
        "that card|the card": "any",
    },
)
Phrase(
    "of_card",
    {"die (number|value)?": "card_die", "(printed)? (tactic point|gold)? cost": "card_cost"},
)
Phrase(
    "spent_unit",
    {"the (committed|destroyed|rallied|removed) unit|the unit (you)? (committed|destroyed)": None},
)
Phrase(
    "value",
    {
        "{units} 's {rated}": _rating,
        "its {rated}": lambda stat: replace(stat, who="it"),
        "the {rated} (of|on) {units}": lambda stat, units: _rating(units, stat),
        "the (total)? (number|amount) of {count}": same,
        "the {of_card} (on|of) {noted}": lambda of, card: CountSpec(f"{of}:{card}"),
        "{noted} 's {of_card}": lambda card, of: CountSpec(f"{of}:{card}"),
        "x": LETTER,
        "1 of your other units {rated}": lambda stat: _rating(Units("friends", pick=1), stat),
        "their {rated}": lambda stat: replace(stat, who="it"),
        "the {stat} printed on {units}": lambda stat, units: _rating(
            units, CountSpec(stat, printed=True)
        ),
        "the (total|combined) {rated} of {units}": lambda stat, units: replace(
            stat, who=counted(units).who, only=counted(units).only
        ),
        "the (chosen|named) number": CountSpec("x:choose_number"),
        "the number of the (current)? battle": CountSpec("battle"),
        "the (destroyed (attachment|card|strategy( card)?)) 's {of_card}": lambda of: CountSpec(
            f"{of}:destroyed"
        ),
        "the {of_card} (on|of) the destroyed (attachment|card|strategy( card)?)": lambda of: (
            CountSpec(f"{of}:destroyed")
        ),
        "(its|that card 's|the card 's) die( number)?": CountSpec("card_die:any"),
        "{spent_unit} 's {rated}": _of_spent,
        "the {rated} (of|on) {spent_unit}": lambda stat, verb: _of_spent(verb, stat),
        "{whose} (current)? (?=total|spell|[a-z]+ total) {things}": _held,
        "the (action)? cards in {whose} hand": lambda whose: CountSpec("hand", player=whose),
        "{whose} (?=(current|printed)? (strength|leadership)) {rated}": lambda whose, stat: replace(
            stat, who="ally" if whose == "you" else "foe"
        ),
        "the enemy 's (?!spell|total) {rated}": lambda stat: replace(stat, who="foe"),
        "(the|your) (die)? roll|the (die|number|amount) (you)? rolled|"
        "the (result|amount|number) of (the|your) roll|the result": CountSpec("x:roll"),
        "(the|that) (enemy unit 's)? {stat?} bonus": lambda _: CountSpec("x:bonus"),
        "(that|the same) amount|the amount of the bonus": CountSpec("x:bonus"),
    },
)
# Halves round up unless the card says otherwise (287).
Phrase("rounding", {",? round(ed|ing)? up": True, ",? round(ed|ing)? down": False})
Phrase(
    "size",
    {
        "{value}": lambda count: Size(1, count),
        "(double|twice) {value}": lambda count: Size(2, count),
        "{value} {signed}": lambda count, n: Size(1, count, n),
        "{value} ,? plus {number}": lambda count, n: Size(1, count, n),
        "{value} minus {number}": lambda count, n: Size(1, count, -n),
        "half (of)? {value} {rounding?}": lambda count, up: Size(
            1, count, over=2, round_up=up is not False
        ),
        "{value} divided by {number} {rounding?}": lambda count, n, up: Size(
            1, count, over=n, round_up=up is not False
        ),
        "{value} in excess of {value}": lambda count, other: Size(1, count, less=other),
        "the amount (by that|that) {value} exceeds {value}": lambda count, other: Size(
            1, count, less=other
        ),
        "the difference (in|of) {rated} between this unit and the enemy unit (?=. only "
        "playable (if|while) (you|your unit|this unit) (have|has) (a more|more))": lambda stat: (
            Size(1, replace(stat, who="ally"), less=replace(stat, who="foe"))
        ),
        "how much you are losing this combat by": Size(1, CountSpec("gap")),
        "{number} plus {value}": lambda n, count: Size(1, count, n),
        "{number} times {value}": Size,
        "{value} (times|multiplied by) {number}": lambda count, n: Size(n, count),
        "triple {value}": lambda count: Size(3, count),
        "{value} minus {value}": lambda count, other: Size(1, count, less=other),
        "{value} ,? ((up)? to a)? max(imum)? (of)? {number}": lambda count, most: Size(
            1, count, cap=most
        ),
    },
)
Phrase("many", {"an?": Size(), "{number}": lambda n: Size(n), "x": Size(1, LETTER)})
