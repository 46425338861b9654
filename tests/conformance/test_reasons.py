"""A hint's reason is true of its move, and the coach's chances add up."""

import random

import pytest

from gunbai.bots.advice import Adviser
from gunbai.bots.chances import glanced_chance
from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.engine.state import machine_of
from gunbai.wargames import find_game
from tests.conformance import playing

CLAIMS = 12
CONDITIONS = ("reason-likely", "reason-lucky", "reason-later-lucky")


def _own(things, seat):
    return [thing for thing in things.values() if thing["seat"] == seat]


def _lettered(things, seat):
    return [thing for label, thing in things.items() if label[0] == "ab"[seat]]


# What some reasons claim will rise, counted afresh from the position as it is saved.
COUNTS = {
    "warchest": {
        "locations": lambda at, seat: list(at["control"].values()).count(seat),
        "presence": lambda at, seat: len(_own(at["units"], seat)),
        "bolster": lambda at, seat: sum(unit["coins"] for unit in _own(at["units"], seat)),
        "initiative": lambda at, seat: at["initiative"] == seat,
    },
    "saihai": {
        "traps": lambda at, seat: len(at["seats"][seat]["traps"]),
        "advance": lambda at, seat: sum(
            abs(int(square[1]) - (9 if seat else 1))
            for square, piece in at["pieces"].items()
            if piece["seat"] == seat
        ),
    },
    "warcaster": {
        "points": lambda at, seat: at["sides"][seat]["score"],
        "charge": lambda at, seat: sum(unit["arc"] for unit in _lettered(at["units"], seat)),
        "gates": lambda at, seat: -at["sides"][seat]["well"],
    },
    "kijo": {
        "melee": lambda at, seat: sum(bool(one["foes"]) for one in _lettered(at["ats"], seat)),
        "deployed": lambda at, seat: sum(bool(one["at"]) for one in _lettered(at["ats"], seat)),
    },
    "warcry": {
        "strategy": lambda at, seat: len(at["seats"][seat]["strategies"]),
        "army": lambda at, seat: sum(
            1 + len(unit["attachments"]) for unit in at["seats"][seat]["units"]
        ),
    },
}


def is_borne_out(game, theme, before, after):
    seat, rules = before.to_act, find_game(game)
    if theme == "wins":
        return after.outcome is not None and seat in after.outcome.winners
    if count := COUNTS.get(game, {}).get(theme):
        return count(after.position(), seat) > count(before.position(), seat)
    was, now = (rules.measures(machine_of(state), seat)[theme] for state in (before, after))
    return now > was


def test_a_reason_comes_true_in_the_real_game_unless_it_says_that_it_needs_luck(game):
    chance, checked = random.Random(1), 0
    for state, played in playing.moments(game, {}, seed=2, most=80):
        adviser = Adviser(state.observe(state.to_act), work=20)
        themes = ["wins", *find_game(game).measures(machine_of(state), state.to_act)]
        for action in (played, chance.choice(state.legal_actions())):
            reason = adviser.reason(adviser.move_of(action), is_rescue=False)
            line, said = adviser.steps(reason.line), reason.message
            assert bool(line) == said.id.startswith("reason-later")
            for language in wording.LANGUAGES:
                assert all(
                    wording.render(m, language, game) for m in (said, *(s.label for s in line))
                )
            theme = said.args.get("claim", said.to_json())["id"].removeprefix("reason-")
            if said.id in CONDITIONS or theme not in themes:
                continue
            after = state.clone()
            for each in (action, *(step.action for step in line)):
                after.apply(each)
            assert is_borne_out(game, theme, state, after), (action, theme)
            checked += 1
        if checked >= CLAIMS:
            break
    assert checked >= CLAIMS or game not in COUNTS


def test_every_measure_has_its_words(game):
    ((state, _),) = playing.moments(game, {}, seed=2, most=1)
    themes = find_game(game).measures(machine_of(state), state.to_act)
    assert len(themes) >= 2
    for theme in themes:
        assert all(wording.render(say(f"reason-{theme}"), each, game) for each in wording.LANGUAGES)


def test_the_chances_of_the_sides_come_to_one(game, options):
    for state, _ in playing.moments(game, options, seed=2, most=3):
        machine = machine_of(state)
        seats = {machine.side_of(seat): seat for seat in range(machine.seat_count)}.values()
        chances = [glanced_chance(find_game(game), machine, seat) for seat in seats]
        assert sum(chances) == pytest.approx(1)
