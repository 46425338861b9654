"""Conditions on what a player has, and on any number that can be counted."""

from typing import Any

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.conditions import compared
from gunbai.wargames.warcry.content.printed.counts import held_by, played
from gunbai.wargames.warcry.content.printed.grammar import Phrase, extend, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    ALWAYS,
    ANY,
    Condition,
    both,
    check,
    given,
    kind,
    negated,
    without,
)
from gunbai.wargames.warcry.content.printed.nouns import any_of, plain_noun


def _has_only(player: str, only: FilterSpec, line: FilterSpec | None) -> Condition:
    every = held_by(player, line or ANY)
    return check(every, minus=held_by(player, both(without(only, "plural"), line)), most=0)


def _has(player: str, first: tuple[dict[str, int], Any], more: list[Any]) -> Condition:
    whole = ALWAYS
    for bounds, things in (first, *more):
        # "At least one Orc, one Dwarf and…"
        bounds = {} if first[0] == {"least": 1} and bounds.get("least") == 1 else bounds
        whole &= check(held_by(player, things), **bounds)
    return whole


def _than(player: str, bounds: dict[str, int], things: Any, other: str) -> Condition:
    require(player != other)
    return check(held_by(player, things), minus=held_by(other, things), **bounds)


def _overspent(player: str) -> Condition:
    return compared(held_by(player, CountSpec("worth")), {"least": 1}, CountSpec("allowance"))


def _has_either(player: str, first: FilterSpec, last: FilterSpec) -> Condition:
    first, last = plain_noun(first), plain_noun(last)
    shared = [word for word in first.all if word in last.all]
    either = any_of(without(first, *shared), [], without(last, *shared))
    return check(held_by(player, both(kind(*shared), either)))


Phrase(
    "holding",
    {
        "(an?|any) {things}": lambda things: ({}, things),
        "another {noun}": lambda only: ({}, both(only, kind("other"))),
        "no {things}": lambda things: ({"most": 0}, things),
        "{bounds} {things}": lambda bounds, things: (bounds, things),
    },
)
Phrase("next_holding", {"(,? and|,) {holding}": same})


extend(
    "fact",
    {
        "this is the (only|last) card in your hand": check(CountSpec("hand"), most=1),
        "{player} (have|has|controls?) {holding} {next_holding*} (in play)?": _has,
        "there (is|are) (an?|any) {count}": check,
        "there (is|are) no {count}": lambda count: check(count, most=0),
        "you have {more} {things} than {things}": lambda bounds, first, second: compared(
            held_by("you", first), bounds, held_by("you", second)
        ),
        "{player} (have|has) {more} {head} in (your|their) {line} than in (your|their)? {line}": (
            lambda player, bounds, only, first, second: compared(
                held_by(player, both(only, first)), bounds, held_by(player, both(only, second))
            )
        ),
        "{player} (only (have|has)|(have|has) only) {head} {in_line?}": _has_only,
        "{player} (do|does) not have (an?|any) {things} (in play)?": lambda player, things: check(
            held_by(player, things), most=0
        ),
        "{whose} hand is empty": lambda whose: check(CountSpec("hand", player=whose), most=0),
        "the named card is in (their|your enemy 's) hand": check(
            CountSpec("hand:named", player="opponent", cards=kind("named"))
        ),
        "there (is|are) {bounds} {count}": lambda bounds, count: check(count, **bounds),
        "there are {more} {count} than {count}": lambda bounds, first, second: compared(
            first, bounds, second
        ),
        "{player} (have|has) {more} (total)? gold in play th[ae]n (was|is)? prescribed "
        "(by|for) (the|this) battle": (
            lambda player, bounds: compared(
                held_by(player, CountSpec("worth")), bounds, CountSpec("allowance")
            )
        ),
        "{player} (have|has) more gold in play th[ae]n (was|is)? prescribed by "
        "the battle and you do not": (
            lambda player: _overspent(player) & negated(_overspent("you"))
        ),
        "(that card|the discarded card|the card) (is|was) an? {cards}": lambda cards: check(
            CountSpec("discards:noted", cards=both(cards, kind("named")))
        ),
        "{player} (have|has) lost a battle": lambda player: check(
            CountSpec("battles_won", player="you" if player == "opponent" else "opponent")
        ),
        "{player} (have|has|controls?) an? {noun} or (an?)? {noun}": _has_either,
        "an? {in_play} is in play": lambda only: check(
            CountSpec("strategies", player="both", cards=given(without(only, "strategy")))
        ),
        "you are playing (as)? (the)? {alliance}": same,
        "no cards (are|were) discarded": check(CountSpec("x:discarded"), most=0),
        "{value} (is|are|was) (an?)? {bounds}": lambda count, bounds: check(count, **bounds),
        "{value} (is|are|was) {relation}": lambda count, how: compared(count, *how),
        "{value} (equals|matches) {value}": lambda count, other: compared(
            count, {"least": 0, "most": 0}, other
        ),
        "{value} exceeds {value}": lambda count, other: compared(count, {"least": 1}, other),
        "{player} (have|has|controls?) {more} {things} (in play)? th[ae]n "
        "{player} (do|does|has|have|controls?)? (in play|in "
        "(their|your) hand|in (yours|theirs))?": _than,
        "{player} (have|has) (at least)? as many {things} "
        "as {player} (do|does|has|have)?": lambda player, things, other: _than(
            player, {"least": 0}, things, other
        ),
        "you (and your enemy)? have (the same|an equal) "
        "number of {things} (as your enemy)?": lambda things: _than(
            "you", {"least": 0, "most": 0}, things, "opponent"
        ),
        "{player} (have|has) (?=ready) {noun}": lambda player, only: check(held_by(player, only)),
        "your {things} is {comparison} your enemy 's": lambda things, bounds: _than(
            "you", bounds, things, "opponent"
        ),
        "they (have|has) {holding}": lambda first: _has("opponent", first, []),
        "{player} (have|has|controls?) at least {number} more "
        "{things} (in play)? th[ae]n {player} (do|does)?": lambda player, n, things, other: _than(
            player, {"least": n}, things, other
        ),
        "it (is|was) an? (?=combat tactic|warcry|spell|"
        "reaction|command|strategy|action) {cards}": lambda cards: check(
            CountSpec("discards:noted", cards=both(cards, kind("named")))
        ),
        "{player} (have|has) won (a|at least 1) battle": lambda player: check(
            CountSpec("battles_won", player=player)
        ),
        "{player} (have|has) won {more} battles than {player}": lambda player, bounds, other: _than(
            player, bounds, CountSpec("battles_won"), other
        ),
        "{player} (have|has) (already)? played (an?|any) "
        "{plays} (in|during)? this combat": lambda player, cards: check(played(cards, player)),
        "{player} (have|has) (not (yet)? played (an?|any)|"
        "played no) {plays} (in|during)? this combat": lambda player, cards: check(
            played(cards, player), most=0
        ),
    },
)
