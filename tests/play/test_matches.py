"""Playing through the service."""

import json

from tests.play.driving import act, ask, begin, cpu_acts, refusal

TWO_PEOPLE = ("person", "person")


def hands(screen):
    return [seat["hand"] for seat in screen["view"]["seats"]]


def test_a_person_and_the_cpu_take_turns(service):
    screen = act(service, begin(service))
    assert (screen["to_act"], screen["choices"]) == (1, [])
    screen = cpu_acts(service, screen)
    assert (screen["to_act"], len(screen["log"])) == (0, 3)
    assert service.cpu_job({"id": screen["id"]}) is None


def test_nobody_can_look_through_or_act_for_the_cpu(service):
    screen = ask(service, "open_match", act(service, begin(service)), seat=1)
    assert (screen["viewer"], hands(screen)[1]) == (0, [None] * 3)
    for seat in (0, 1):
        assert "turn" in refusal(ask, service, "act", screen, seat=seat, action="pass with royal")
    assert "turn" in refusal(ask, service, "resign", screen, seat=1)


def test_the_cpu_is_sent_a_sample_and_not_the_real_position(service):
    screen = act(service, begin(service))
    jobs = [service.cpu_job({"id": screen["id"]})["position"] for _ in range(20)]
    assert len({job["rng"] for job in jobs}) == 20
    assert len({str(job["seats"][0]["hand"]) for job in jobs}) > 1


def test_on_one_device_no_hand_is_sent_until_the_next_player_asks(service):
    screen = act(service, begin(service, TWO_PEOPLE))
    assert (screen["viewer"], hands(screen)) == (None, [[None] * 2, [None] * 3])
    assert "secret" not in json.dumps(screen)
    assert ask(service, "open_match", screen, seat=0)["viewer"] is None
    lifted = ask(service, "open_match", screen, seat=1)
    assert hands(lifted)[0] == [None] * 2
    assert None not in hands(lifted)[1]
    assert lifted["log"][1]["events"] == [{"id": "event-pass", "args": {"seat": 0}}]


def test_an_action_sent_twice_is_applied_once(service):
    screen = begin(service)
    assert {**act(service, screen), "was_stale": True} == act(service, screen)


def test_a_cpu_answer_to_a_position_since_taken_back_is_dropped(service):
    screen = act(service, begin(service))
    job = service.cpu_job({"id": screen["id"]})
    undone = ask(service, "undo", screen)
    assert service.cpu_done({"id": screen["id"]}, job, "pass with royal") == undone


def test_undo_takes_back_the_cpus_reply_too_if_it_revealed_nothing(service):
    start = begin(service)
    assert start["undo"] == "none"
    assert "nothing" in refusal(ask, service, "undo", start)
    screen = cpu_acts(service, act(service, start, "deploy"), "pass")
    assert ask(service, "undo", screen)["view"] == start["view"]


def test_undo_stops_at_a_coin_that_the_opponent_revealed(service):
    screen = cpu_acts(service, act(service, begin(service)), "deploy")
    assert screen["undo"] == "practice-only"
    assert "practice" in refusal(ask, service, "undo", screen)


def test_undo_stops_at_a_draw_but_a_practice_game_goes_back_to_the_start(service):
    start = screen = begin(service)
    for _ in range(3):
        screen = cpu_acts(service, act(service, screen), "pass")
    assert "practice" in refusal(ask, service, "undo", screen)
    screen = ask(service, "mark_practice", screen)
    for _ in range(3):
        screen = ask(service, "undo", screen)
    assert (screen["view"], screen["log"]) == (start["view"], start["log"])


def test_on_one_device_a_coin_that_was_shown_and_taken_back_still_stops_the_others_undo(service):
    screen = act(service, begin(service, TWO_PEOPLE))
    screen = act(service, ask(service, "open_match", screen, seat=1), "deploy")
    screen = ask(service, "undo", screen)
    assert (screen["view"]["units"], screen["undo"]) == ({}, "practice-only")


def test_looking_back_shows_what_the_seat_saw_then_and_offers_nothing(service):
    start = begin(service)
    screen = cpu_acts(service, act(service, start, "deploy"))
    earlier = ask(service, "look_back", screen, step=0, seat=1)
    assert (earlier["view"], earlier["log"]) == (start["view"], start["log"])
    assert "choices" not in earlier


def test_resigning_ends_the_game_and_a_rematch_keeps_its_terms(service):
    screen = ask(service, "resign", act(service, begin(service)))
    assert screen["outcome"] == {"winners": [1], "reason": "resignation"}
    assert screen["undo"] == "practice-only"
    assert "over" in refusal(ask, service, "resign", screen)
    again = ask(service, "rematch", screen)
    assert (again["players"], again["outcome"]) == (screen["players"], None)
    assert again["view"]["seats"][0]["army"] == screen["view"]["seats"][0]["army"]
    assert [match["id"] for match in service.call("list_matches", {})] == [
        again["id"],
        screen["id"],
    ]


def test_a_touch_that_leads_nowhere_is_explained_by_its_rule(service):
    screen = begin(service)
    coin = next(coin for coin in hands(screen)[0] if coin != "royal")
    assert ask(service, "why_not", screen, route=[f"coin:{coin}", "hex:d4"])["rule"] == "deploy"
    assert ask(service, "why_not", screen, route=[f"coin:{coin}", "hex:b1"]) is None


def test_a_deleted_match_is_gone(service):
    screen = begin(service)
    ask(service, "delete_match", screen)
    assert service.call("list_matches", {}) == []
    assert "no such game" in refusal(ask, service, "open_match", screen)


def test_a_faulty_request_names_its_place_and_stores_nothing(service):
    assert refusal(begin, service, ["person"]).startswith("players: ")
    assert refusal(begin, service, ["person", "deity"]).startswith("players[1]: ")
    assert refusal(service.call, "format_disk", {}).startswith("method: ")
    assert refusal(service.call, "open_match", []).endswith("keys and values.")
    assert service.call("list_matches", {}) == []


def test_a_preview_is_of_the_match_as_it_now_stands(service):
    screen = service.call("new_match", {"game": "warcaster", "players": list(TWO_PEOPLE)})

    def may_go_first():
        query = {"verb": "first"}
        return ask(service, "preview", screen, seat=screen["to_act"], query=query)[0]["legal"]

    assert [may_go_first(), may_go_first()] == [True, True]
    screen = ask(service, "act", screen, seat=screen["to_act"], action="first")
    assert not may_go_first()
    ask(service, "delete_match", screen)
    assert "no such game" in refusal(may_go_first)
