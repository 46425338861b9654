"""What the table says suits whoever reads it: names in place of labels, and no talk of a mouse."""

import re

import pytest
from fluent.syntax import FluentParser, ast

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import Refusal
from gunbai.engine.message import Message
from gunbai.engine.state import machine_of, move_of, narrate_with_dice
from gunbai.play import screens
from gunbai.play.coach import refereeing
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.conformance import playing

MOST_STEPS = 400
STEPS_A_LOOK = 25
# The kinds of `data-target` whose names are labels. A hex's or a square's is written on the board.
LABELLED = ("model", "at", "unit")
UNWORDED = r"[A-Za-z]_[A-Za-z]|\b(?:name|event)-\w|undefined|None"
FOR_A_DESK = re.compile(
    r"arrow keys?|\bpoint(ing)? at\b|hover|\bclick|Shift\+"
    r"|矢印キー|クリック|を指すと(?!き)|を指すか",
    re.I,
)


def said_in_a_game(game, options):
    """Each message of the log, the prompts, choices, refusals, hints and the referee's panel."""
    seats = machine_of(gunbai.new_game(game, seed=0, **options)).seat_count
    match = Match.begin(game, options, ["person"] * seats, practice=True, seed=3)
    choose, said, labels = playing.eager(3), [], set()
    for step in range(MOST_STEPS):
        if (seat := match.state.to_act) is None:
            break
        action = choose(match.state)
        if step % STEPS_A_LOOK == 0 or match.game.is_out_of_turn(machine_of(match.state)):
            said += asked(match, seat, labels)
        said += dice_wanted(match, action)
        machine = machine_of(match.state)
        if odds := match.game.odds_of(machine, move_of(match.state, action)):
            said.append(odds.to_json())
        match.act(seat, action)
    screen = screens.screen(match, 0)
    events = [event for entry in screen["log"] for event in entry["events"]]
    briefs = re.findall(r"^(event-.+)-brief =", "".join(wording.sources("en", game)), re.M)
    said += events + [{**it, "id": f"{it['id']}-brief"} for it in events if it["id"] in briefs]
    return said, labels, screen


def asked(match, seat, labels):
    screen = screens.screen(match, seat, held={})
    choices = screen["choices"]
    said = [screen["prompt"], *(it[key] for it in choices for key in ("label", "ask"))]
    targets = {target for it in choices for route in it["routes"] for target in route}
    for subject in refereeing.offers(match, seat):
        targets.add(subject["target"] or "")
        said += [subject["name"], *(offer["label"] for offer in subject["offers"][:3])]
    labels |= {it.partition(":")[2] for it in targets if it.partition(":")[0] in LABELLED}
    for target in sorted(filter(None, targets))[::5]:
        routes = [[target], [choices[0]["routes"][0][0], target]]
        said += [screens.why_not(match, seat, route) for route in routes]
    return list(filter(None, said))


def dice_wanted(match, action):
    try:
        narrate_with_dice(match.state, action, [])
    except Refusal as refusal:
        return [refusal.to_json()]
    return []


def test_no_sentence_shows_a_label_or_an_id(game):
    said, labels, screen = said_in_a_game(game, dict(find_game(game).main_options[-1]))
    cast = screen["scenery"].get("cast", {})
    words = "|".join(map(re.escape, labels | cast.keys())) or "$^"
    internal = re.compile(rf"(?<![A-Za-z0-9])(?i:{words})(?![A-Za-z0-9])|{UNWORDED}")
    # Rendering is dear, so messages that differ only in their numbers are read once.
    forms = {re.sub(r"(?<![a-zA-Z])[\d.]+", "", str(it)): it for it in said}
    assert len(forms) > 5
    for message in forms.values():
        for language in wording.LANGUAGES:
            told = Message(message["id"], message["args"])
            sentence = wording.render(told, language, game, cast=cast)
            assert not internal.search(sentence), (message["id"], sentence)


def test_no_two_pieces_are_called_the_same(game, options):
    view = gunbai.new_game(game, seed=0, **options).observe(None).view()
    cast = find_game(game).scenery(view).get("cast", {})
    for language in wording.LANGUAGES:
        called = [
            wording.render(Message("who", {"label": label}), language, game, cast=cast)
            for label in cast
        ]
        assert len(set(called)) == len(cast)


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_only_the_help_for_keys_speaks_of_keys_or_a_mouse(game, language):
    found = [
        entry.id.name
        for source in wording.sources(language, game)
        for entry in FluentParser().parse(source).body
        if isinstance(entry, ast.Message)
        and FOR_A_DESK.search(source[entry.value.span.start : entry.value.span.end])
    ]
    assert [name for name in found if not name.endswith("-keys")] == []


def test_a_seat_responds_only_within_a_play_that_is_under_way(game):
    for state, _ in playing.moments(game, {}, seed=2, most=40):
        if find_game(game).is_out_of_turn(machine_of(state)):
            assert state.position()["pending"]
