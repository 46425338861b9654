"""Playing by link, between devices that share nothing else."""

import dataclasses

import pytest

import gunbai
from gunbai.play.links import code, entries, recovery_words
from gunbai.play.links.entries import Act
from tests.play.driving import act, cpu_acts, refusal


@pytest.fixture
def pair(device):
    """Two friends, each of whom has played a turn. The second's link has yet to be opened."""
    first, second = device().begin(), device()
    return first, second, second.open(first.meet(second).play()).play()


def changed(text, **changes):
    return code.write(dataclasses.replace(code.read(text), **changes))


def outline(device, text):
    return device.service.call("outline_link", {"text": text})


def first_choice(choices):
    return choices[0]


def resign_and_check(first, second):
    first.screen = first.ask("resign")
    first.open(second.open(first.link()).link())


def test_the_first_link_asks_whether_it_is_for_you(device):
    link, guest = (
        device().begin("saihai", options={"decks": ["assault", "intrigue"]}).link(),
        device(),
    )
    asked = outline(guest, link)
    assert (asked["needs"], asked["game"], asked["seat"]) == ("seat", "saihai", 1)
    assert asked["invitation"]["options"]["decks"] == [None, "intrigue"]
    assert "This is for Cinnabar. Is that you?" in refusal(guest.open, link, options=None)
    assert guest.service.call("list_matches", {}) == []
    assert guest.open(link).screen["sealed"]["is_seating"]
    assert outline(guest, link)["needs"] == "nothing"


def test_a_guests_deck_is_checked_before_they_sit_down(device):
    link, guest = device().begin("warcry", options={}).link(), device()
    assert "decks" in refusal(guest.open, link, options={"decks": [None, "gale_riders"]})
    assert guest.service.call("list_matches", {}) == []


def test_a_guests_army_is_on_the_table_for_both(device):
    host, guest = device().begin("saihai", options={}), device()
    host.open(guest.open(host.link(), options={"armies": ["archery", "mystic"]}).link())
    assert host.match().record.options["armies"] == ["standard", "mystic"]


def test_a_guests_squad_is_on_the_desk_for_both(device):
    host, guest = device().begin("kijo", options={}), device()
    squad = host.match().record.options["players"][0]["ats"]
    host.open(guest.open(host.link(), options={"squads": [None, squad]}).link())
    assert [player["ats"] for player in host.match().record.options["players"]] == [squad] * 2


def test_nothing_can_be_played_before_everyone_has_sat_down(device):
    host = device().begin()
    assert (host.screen["choices"], host.screen["to_act"]) == ([], 1)
    assert "turn" in refusal(host.ask, "act", action="pass")
    assert "turn" in refusal(host.ask, "resign")


def test_a_composed_position_would_show_both_hands_and_is_refused(device):
    assert "hidden cards" in refusal(device().begin, "saihai", options={"position": {}})


def test_a_guest_refuses_a_composed_position_too(device):
    link = device().begin("saihai", options={}).link()
    terms, join = code.read(link).entries
    terms[3]["position"] = gunbai.new_game("saihai", seed=0).position()
    assert "hidden cards" in refusal(outline, device(), changed(link, entries=[terms, join]))


def test_a_second_browser_that_took_up_the_invitation_asks_for_the_words_of_the_first(device):
    host, guest, other = device().begin(), device(), device()
    other.open(host.link())
    link = host.meet(guest).play()
    assert outline(other, link)["needs"] == "words"
    assert "not the words of Cinnabar" in refusal(other.open, link, words=other.words())
    assert other.open(link, words=guest.words()).screen["view"] == guest.open(link).screen["view"]
    assert len(other.service.call("list_matches", {})) == 1


def test_a_link_shows_nothing_in_another_browser_without_its_seats_words(device, pair):
    _, second, link = pair
    other = device()
    assert outline(other, link)["needs"] == "words"
    assert "on another device" in refusal(other.open, link)
    assert "not the words of Indigo" in refusal(other.open, link, words=second.words())
    assert other.service.call("list_matches", {}) == []


def test_the_senders_screen_never_shows_the_friends_hand(pair):
    _, second, link = pair
    for screen in (second.ask("open_match", seat=0), second.open(link).screen):
        assert (screen["viewer"], screen["choices"]) == (1, [])
        assert set(screen["view"]["seats"][0]["hand"]) == {None}
    assert second.screen["notice"]["id"] == "notice-link-not-yours"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_words_recover_a_seat_which_plays_on_and_checks_the_game(device, pair, language):
    first, second, link = pair
    new = device().open(link, words=first.words(language))
    assert new.screen["view"] == first.open(link).screen["view"]
    assert new.screen["log"][1:] == first.screen["log"][-1:]
    resign_and_check(new.open(second.open(new.play()).play()), second)
    assert {it.screen["sealed"]["verdict"]["kind"] for it in (new, second)} == {"fair"}
    assert new.match().record.steps == second.match().record.steps


def test_a_device_recovered_at_the_very_end_checks_the_game_with_the_file(device, pair):
    first, second, link = pair
    first.open(link).ask("resign")
    new = device().open(second.open(first.link()).link(), words=first.words())
    assert new.screen["sealed"]["verdict"]["kind"] == "partial"
    assert new.open(second.link(is_whole=True)).screen["sealed"]["verdict"]["kind"] == "fair"


@pytest.mark.parametrize(
    "as_typed",
    [
        str.upper,
        lambda words: words.replace(" ", "、\n"),
        lambda words: " ".join(f"{n}. {word}" for n, word in enumerate(words.split(), 1)),
        lambda words: "".join(chr(ord(c) + 0x60) if "ぁ" <= c <= "ゖ" else c for c in words),
        lambda words: "".join(chr(ord(c) + 0xFEE0) if "a" <= c <= "z" else c for c in words),
    ],
)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_words_are_read_as_people_type_them(as_typed, language):
    for seed in ("0", "3ffffffffffffffff", "1234567890abcdef1"):
        assert recovery_words.read(as_typed(" ".join(recovery_words.spell(seed, language)))) == seed


def test_mistyped_words_are_named():
    assert "here are 2" in refusal(recovery_words.read, "zoo zoo")
    assert "“zooo”" in refusal(recovery_words.read, "zoo zoo zoo zooo zoo zoo")


def test_a_long_link_does_without_its_checkpoint_and_the_file_has_it(device, pair, monkeypatch):
    first, second, link = pair
    monkeypatch.setattr(code, "COMFORTABLE", len(link) - 1)
    short, new = second.link(), device()
    assert outline(new, short)["needs"] == "file"
    assert "as a file" in refusal(new.open, short, words=first.words())
    new.open(second.link(is_whole=True), words=first.words())
    first.open(short)
    assert (new.screen["view"], new.screen["log"]) == (first.screen["view"], first.screen["log"])


@pytest.mark.parametrize("has_opened", [False, True])
def test_a_device_catches_up_with_a_turn_that_was_played_on_another(device, pair, has_opened):
    first, second, link = pair
    if has_opened:
        first.open(link)
    later = second.open(device().open(link, words=first.words()).play()).play()
    assert first.open(later).screen["notice"]["id"] == "notice-link-caught-up"
    assert second.open(first.play()).screen["notice"] is None
    resign_and_check(second, first)
    assert first.screen["sealed"]["verdict"]["kind"] == "fair"


def test_opening_a_link_twice_makes_one_game(pair):
    first, _, link = pair
    assert first.open(link).screen == first.open(link).screen
    assert len(first.service.call("list_matches", {})) == 1


def test_a_stale_link_says_so_and_shows_the_game_as_it_stands(pair):
    first, _, link = pair
    first.open(link).play()
    now = first.screen
    assert first.open(link).screen == {**now, "notice": {"id": "notice-link-stale", "args": {}}}


def test_a_link_that_went_another_way_is_refused_as_forked(device, pair):
    first, second, link = pair
    other_way = device().open(link, words=first.words()).play(first_choice)
    first.open(link).play(lambda choices: choices[-1])
    before = first.match().ledger
    assert "forked" in refusal(first.open, other_way)
    assert "forked" in refusal(first.open, second.open(other_way).play())
    assert first.match().ledger == before


def test_a_link_that_was_tampered_with_is_refused(pair):
    first, _, link = pair
    luck, move = code.read(link).entries
    ours = entries.write(Act("resign"))
    for written in (
        [luck, ["act", "fly to the moon"]],
        [["luck", 1, "A" * 22], move],
        [ours],
        [luck, move, ours],
        [luck, move, ["luck", 0, "A" * 22], ours],
        [luck, ["say", 0, [[1]]]],
        [luck, ["reveal", "0"]],
        [luck, ["nonsense"]],
    ):
        assert "tampered" in refusal(first.open, changed(link, entries=written))
    assert "tampered" in refusal(first.open, changed(link, result="0" * 16))
    assert first.open(link).screen["notice"] is None


def test_a_link_of_version_1_cannot_put_a_position_into_a_sealed_game(device, pair):
    first, _, link = pair
    forged = changed(device().begin_unsealed().play(), key=code.read(link).key, played=9)
    assert "forked" in refusal(first.open, forged)


def test_a_link_from_other_rules_is_followed_if_it_can_be(pair):
    first, second, link = pair
    luck, _ = code.read(link).entries
    gone = changed(link, entries=[luck, ["act", "a move that is no more"]], edition="0" * 16)
    assert "another version" in refusal(first.open, gone)
    resign_and_check(first.open(changed(link, edition="0" * 16)), second)
    assert first.screen["sealed"]["verdict"]["kind"] == "fair"


def test_the_record_is_released_once_the_game_has_been_checked(pair):
    first, second, link = pair
    assert "turn" in refusal(second.ask, "resign")
    assert "when the game ends" in refusal(second.ask, "export_record")
    first.screen = first.open(link).ask("resign")
    assert "checked" in refusal(first.ask, "export_record")
    assert refusal(first.ask, "look_back", step=1, everything=True)
    assert second.open(first.link()).screen["outcome"] == {"winners": [1], "reason": "resignation"}
    first.open(second.link())
    hands = [
        it.ask("look_back", step=0, everything=True)["view"]["seats"] for it in (first, second)
    ]
    assert hands[0] == hands[1]
    assert first.ask("export_record")["name"].endswith(".gunbai.json")
    for one, tally in ((second, (1, 0)), (first, (0, 1))):
        assert [(it["won"], it["lost"]) for it in one.service.call("list_results", {})] == [tally]


def test_either_friend_can_begin_a_rematch_with_a_new_seed(pair):
    first, second, _ = pair
    words, options = second.words(), first.match().record.options
    second.screen = second.ask("rematch")
    assert (second.words() != words, second.screen["here"]) == (True, [1])
    assert second.meet(first).match().record.options == options


def test_a_move_can_be_taken_back_until_it_may_have_been_sent(device):
    first, second = device().begin("saihai", options={}), device()
    before = first.meet(second).match().ledger
    assert act(first.service, first.screen, "move")["undo"] == "allowed"
    first.screen = first.ask("undo")
    assert first.match().ledger == before
    first.screen = act(first.service, first.screen, "end")
    assert first.screen["undo"] == "none"
    assert "nothing" in refusal(first.ask, "undo")
    assert "practice" in refusal(first.ask, "mark_practice")
    assert second.open(first.link()).screen["choices"]


@pytest.fixture
def settling(device):
    """One has played a card while a trap of the other's lies face down."""

    def laying_traps(choices):
        actions = sorted(choices, key=lambda it: (it["action"].split()[0] != "play", it["action"]))
        return next(it for it in actions if it["action"].startswith(("play", "end")))

    mover = device().begin("saihai", options={"decks": ["intrigue", "intrigue"]})
    other = device()
    mover.meet(other)
    while True:
        link = mover.play(laying_traps)
        if mover.screen["sealed"]["may_close"]:
            return mover, other
        mover, other = other.open(link), mover


def test_a_move_that_a_trap_may_answer_is_settled_by_the_traps_device(settling):
    mover, other = settling
    assert mover.screen["sealed"]["is_settling"]
    assert (mover.screen["to_act"], mover.screen["undo"]) == (other.screen["viewer"], "none")
    assert "turn" in refusal(mover.ask, "act", action="end")
    assert not mover.ask("close_turn")["sealed"]["may_close"]
    other.open(mover.link())
    assert other.screen["choices"] or other.screen["sealed"]["is_settling"]


def test_a_turn_that_is_closed_after_its_link_has_gone_stays_open(settling):
    mover, other = settling
    sent = mover.link()
    mover.ask("close_turn")
    assert mover.open(other.open(sent).link()).screen["choices"]


def test_the_first_device_thinks_for_the_cpus(device):
    players, options = ["person", "novice", "person", "novice"], {"players": 4}
    host, guest = device().begin(players=players, options=options), device()
    host.meet(guest)
    for _ in range(3):
        while host.screen["to_act"] != 2:
            host.screen = (act if host.screen["choices"] else cpu_acts)(host.service, host.screen)
        link = guest.open(host.link()).play()
        assert guest.screen["to_act"] == 0
        assert guest.service.cpu_job({"id": guest.screen["id"]}) is None
        host.open(link)
        assert host.match().view(None) == guest.match().view(None)


def test_hints_by_link_are_on_once_both_have_asked(pair):
    first, second, _ = pair
    second.ask("agree", aid="hints")
    assert first.open(second.link()).screen["notice"]["id"] == "notice-hints-wanted"
    assert first.screen["aids"] == []
    first.screen = first.ask("agree", aid="hints")
    assert first.screen["aids"] == second.open(first.play()).screen["aids"] == ["hints"]
