"""Each game has lessons, diagrams, hints with reasons, a review and a referee's hand."""

import itertools
import random

import pytest

import gunbai
from gunbai.bots.advice import Adviser
from gunbai.engine import wording
from gunbai.engine.errors import Refusal
from gunbai.engine.message import Message, say
from gunbai.play import questions, screens
from gunbai.play.coach import hints, jobs, lessons, refereeing, review
from gunbai.play.coach.lesson_plans import course
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.conformance import playing
from tests.rules_pages import rule_ids

LITTLE_EFFORT = 0.01


def reads(game, *messages):
    said = [Message(**one) if isinstance(one, dict) else one for one in messages]
    return all(wording.render(one, language, game) for one in said for language in ("en", "ja"))


def played(game, steps, seed=1, practice=False):
    match = Match.begin(game, {}, ["person", "person"], practice, seed)
    choose = playing.eager(seed)
    while len(match.record.steps) < steps and match.state.to_act is not None:
        match.act(match.state.to_act, choose(match.state))
    return match


def ask(match, viewer, question, **params):
    viewing = questions.Viewing(match, viewer)
    return questions.answer(viewing, question, params)


def test_five_lessons_or_more_can_each_be_played_through(game):
    plans = course(find_game(game)).lesson
    assert len({lesson.id for lesson in plans}) == len(plans) >= 5
    for lesson in plans:
        sitting = lessons.Sitting(find_game(game), lesson.id)
        for number, stage in enumerate(lesson.stage):
            for action in stage.solution:
                screen = sitting.screen()
                assert (screen["stage"], screen["has_failed"]) == (number, False), lesson.id
                assert screen["suggestion"]["action"] == action
                sitting.act(action)
        assert sitting.is_done, lesson.id
        parts = ["", "-done", *(f"-{number + 1}" for number in range(len(lesson.stage)))]
        assert reads(game, *(say(f"lesson-{lesson.id}{part}") for part in parts))


def test_the_rules_page_has_diagrams(game):
    diagrams = course(find_game(game)).diagram
    assert len({drawn.rule for drawn in diagrams} & rule_ids(game)) == len(diagrams) >= 4
    for drawn in diagrams:
        choices = lessons.diagram(find_game(game), drawn)["screen"]["choices"]
        starts = [route[: len(drawn.touches)] for choice in choices for route in choice["routes"]]
        assert not drawn.touches or drawn.touches in starts, drawn.rule
        assert reads(game, say(f"diagram-{drawn.rule}"))


def test_a_seats_replay_is_the_view_that_it_had_live(game):
    match, choose = played(game, 0), playing.by_verb(2)
    live = []
    while len(live) < 25 and match.state.to_act is not None:
        live.append([screens.screen(match, seat) for seat in (0, 1)])
        match.act(match.state.to_act, choose(match.state))
    for step, seat in itertools.product(range(len(live)), (0, 1)):
        then = ask(match, seat, "look_back", step=step)
        assert all(then[part] == live[step][seat][part] for part in ("view", "scenery", "log"))


def test_other_eyes_wait_for_the_end(game):
    match = played(game, 12)
    for params in ({"eyes": 1}, {"everything": True}):
        with pytest.raises(Refusal, match="would show secrets"):
            ask(match, 0, "look_back", step=5, **params)
    with pytest.raises(Refusal, match="would show secrets"):
        ask(match, 0, "plan_review", eyes=0, first=0, steps=8)
    match.resign(0)
    views = [ask(match, 0, "look_back", step=5, eyes=seat)["view"] for seat in (0, 1)]
    everything = ask(match, 0, "look_back", step=5, everything=True)["view"]
    assert views[1] == match.view_of(match.position_after(5), 1)
    assert str(everything).count("None") <= min(str(view).count("None") for view in views)


@pytest.mark.parametrize("steps", [4, 25])
def test_a_hint_is_legal_reads_well_and_does_not_change_with_the_secrets(game, steps):
    match = played(game, steps, practice=True)
    seat, job = match.state.to_act, hints.job_for(match, match.state.to_act)
    match.intervene("redeal", match.state.observe(seat).sample(99), [])
    assert hints.job_for(match, seat) == job
    given = hints.work(hints.Job(job["position"]), LITTLE_EFFORT, timed=False)
    assert given == hints.work(hints.Job(job["position"]), LITTLE_EFFORT, timed=False)
    for hint in given:
        assert hint["choice"]["action"] in match.state.legal_actions()
        assert 0 < hint["chance"] < 1
        assert reads(game, hint["reason"], hint["choice"]["label"])


def test_a_search_can_be_confined_to_any_move(game):
    state = played(game, 15).state
    adviser = Adviser(state.observe(state.to_act), work=10)
    for action in state.legal_actions()[:: max(1, len(state.legal_actions()) // 5)]:
        assert 0 < adviser.chance_after(adviser.move_of(action)) < 1


def test_a_review_judges_each_decision_and_sets_luck_apart(game):
    match = played(game, 20, practice=True)
    findings = [one for job in review.jobs_for(match, 0) for one in jobs.work(job, LITTLE_EFFORT)]
    steps = match.record.steps
    assert {steps[one["step"]].seat for one in findings if "chance" in one} == {0}
    assert all(0 <= one["cost"] <= one["chance"] < 1 for one in findings if "chance" in one)
    lucky = {
        n for n, step in enumerate(steps) if any(e.disclosure == "chance" for e in step.events)
    }
    assert {one["step"] for one in findings if "luck" in one} == lucky


def some_value(offer, rng):
    if offer["kind"] == "Number":
        nearby = offer["value"] + rng.choice([-1, 1])
        return max(offer["low"], min(offer["high"], nearby))
    if offer["kind"] == "Place":
        return [length + rng.choice([-1, 1]) for length in offer["value"]]
    if offer["kind"] == "OneOf":
        return rng.choice(offer["options"])["value"]
    return not offer["value"]


@pytest.mark.parametrize("steps", [6, 30])
def test_an_adjustment_is_logged_and_leaves_a_playable_game_or_is_refused(game, steps):
    start, rng, made = played(game, steps, practice=True), random.Random(steps), 0
    by_label, refusals = {}, []
    for subject in refereeing.offers(start, 0):
        assert reads(game, subject["name"])
        for offer in subject["offers"]:
            by_label.setdefault((subject["name"]["id"], offer["label"]["id"]), []).append(offer)
    for offers in by_label.values():
        match, offer = Match(start.record.cut_at(steps)), rng.choice(offers)
        try:
            refereeing.adjust(match, 0, offer["number"], some_value(offer, rng))
        except Refusal as refusal:
            refusals.append(refusal.message)
        if len(match.record.steps) == len(start.record.steps):
            assert match.position == start.position
            continue
        made += 1
        (event,) = match.record.steps[-1].events
        assert reads(game, event.told_to(0), event.told_to(None))
        state = gunbai.from_position(match.position)
        assert list(itertools.islice(playing.steps(state, playing.by_verb(1)), 10)) or state.outcome
    assert reads(game, *refusals)
    assert made >= max(4, len(by_label) / 2)


def test_the_referees_form_does_not_change_with_the_secrets(game):
    match = played(game, 12)
    match.agree("referee")
    offered = refereeing.offers(match, 0)
    match.intervene("redeal", match.state.observe(0).sample(99), [])
    assert refereeing.offers(match, 0) == offered != []
