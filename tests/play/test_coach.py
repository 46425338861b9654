"""Consent to aids, the referee's hand, playing on, lessons and results, through the service."""

import base64
import json

import pytest

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.typed_dice import TypedDice
from gunbai.play.coach.lesson_plans import course
from gunbai.wargames import find_game
from tests.play.driving import act, ask, begin, cpu_acts, refusal, upload

TWO = ("person", "person")


def last_event(screen):
    return screen["log"][-1]["events"][-1]["id"]


def test_hints_are_on_against_the_cpu_and_off_between_people_until_all_agree(service):
    assert ask(service, "plan_hints", begin(service))["kind"] == "hints"
    screen = begin(service, TWO)
    assert "unless all agree" in refusal(ask, service, "plan_hints", screen)
    screen = ask(service, "agree", screen, aid="hints")
    assert (screen["aids"], last_event(screen)) == (["hints"], "event-agreed-hints")
    assert ask(service, "plan_hints", screen)["kind"] == "hints"


def test_against_the_cpu_the_referee_is_for_practice_only(service):
    screen = begin(service)
    for method, params in [("list_adjustments", {}), ("agree", {"aid": "referee"})]:
        assert "practice games" in refusal(ask, service, method, screen, **params)
    assert "practice games" in refusal(ask, service, "adjust", screen, number=0, value=1)
    action = screen["choices"][0]["action"]
    assert "practice games" in refusal(ask, service, "act", screen, action=action, dice=[])
    assert ask(service, "mark_practice", screen)["aids"] == ["hints", "referee"]


def test_a_position_is_saved_and_set_up_again_in_practice(service):
    screen = begin(service, practice=True)
    data = json.dumps(ask(service, "export_position", screen)).encode("utf-16")
    moved = cpu_acts(service, act(service, screen))
    again = ask(service, "set_up", moved, base64=base64.b64encode(data).decode())
    assert (again["view"], last_event(again)) == (screen["view"], "event-set-up")
    assert ask(service, "undo", again)["view"] == moved["view"]
    other = base64.b64encode(b'{"game": "saihai"}').decode()
    assert refusal(ask, service, "set_up", moved, base64=other).startswith("game: ")
    assert "practice" in refusal(ask, service, "export_position", begin(service))


def test_typed_dice_are_asked_for_until_each_handful_fits():
    purpose = say("verbatim", text="a test")
    for handfuls in ([], [[1]], [[1, 7]]):
        with pytest.raises(Refusal) as wanted:
            TypedDice(handfuls).take(purpose, 2, range(1, 7))
        assert str(wanted.value).startswith("Roll 2 for a test")
    assert TypedDice([[1, 6]]).take(purpose, 2, range(1, 7)) == [1, 6]


def test_playing_on_from_the_past_makes_a_practice_game_and_leaves_the_original(service):
    start = begin(service)
    screen = cpu_acts(service, act(service, start))
    assert "would show secrets" in refusal(
        ask, service, "play_on", screen, step=0, stand_in="elite"
    )
    ended = ask(service, "resign", screen)
    branch = ask(service, "play_on", ended, step=0, stand_in="elite")
    assert (branch["view"], branch["practice"]) == (start["view"], True)
    assert ask(service, "open_match", ended) == ended


def test_results_count_games_played_in_earnest_and_outlast_them(service):
    for players, extra in [(TWO, {}), (("person", "elite"), {"practice": True})]:
        ask(service, "resign", begin(service, players, **extra))
    lost = ask(service, "resign", begin(service))
    record = ask(service, "export_record", lost)["text"].encode()
    ask(service, "delete_match", lost)
    upload(service, record)
    expected = {"game": "warchest", "opponent": "novice", "won": 0, "drawn": 0, "lost": 1}
    assert service.call("list_results", {}) == [expected]


def test_a_lesson_refuses_other_actions_and_is_remembered_once_done(service):
    lesson = course(find_game("warchest")).lesson[0]
    params = {"game": "warchest", "lesson": lesson.id}
    offered = {
        choice["action"] for choice in service.call("lesson", {**params, "actions": []})["choices"]
    }
    other = next(
        a for a in lesson.staged(find_game("warchest")).legal_actions() if a not in offered
    )
    assert "something else" in refusal(service.call, "lesson", {**params, "actions": [other]})
    solution = [action for stage in lesson.stage for action in stage.solution]
    service.call("lesson", {**params, "actions": solution})
    first, second, *_ = service.call("list_lessons", {"game": "warchest"})
    assert (first["done"], second["done"]) == (True, False)


def planned_in_lesson(service, lesson, actions, subject, end):
    query = {"verb": "move", "subject": subject, "end": end}
    asked = {"game": "warcaster", "lesson": lesson, "actions": actions, "question": "preview"}
    (verdict,) = service.call("lesson_answer", {**asked, "params": {"query": query}})
    return verdict["legal"] or verdict["refusal"]["id"]


def test_a_plan_that_a_lesson_does_not_ask_for_is_refused_before_it_is_confirmed(service):
    plan, actions = ("a1.1", [1500, 1100]), ["activate a1"]
    assert planned_in_lesson(service, "squads", actions, *plan) == "error-not-this-lesson"
    actions.append("attack a1.1 long_rifle b6")
    assert planned_in_lesson(service, "squads", actions, *plan) is True


def test_a_strict_stage_takes_any_action_that_leads_to_its_goal_and_no_other(service):
    begun = ["activate a5"]
    assert planned_in_lesson(service, "objectives", begun, "a5", [1580, 1400]) is True
    astray = planned_in_lesson(service, "objectives", begun, "a5", [1200, 700])
    assert astray == "error-not-this-lesson"
    asked = {"game": "warcaster", "lesson": "objectives", "actions": [*begun, "done"]}
    assert "something else" in refusal(service.call, "lesson", asked)
