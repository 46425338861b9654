"""Whatever pack is accepted plays, saves and loads; and no step that does not load is stored."""

import pytest

import gunbai
from gunbai.engine.errors import invalid
from gunbai.play import record_file
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.fuzzing.odd_packs import play_with_an_odd_pack
from tests.play.clubs import Guest
from tests.play.driving import act, ask, begin, refusal

PEOPLE = ["person", "person"]
FIRST_GAME = {"armies": "first_game"}


@pytest.mark.parametrize("game", gunbai.games())
def test_whatever_pack_is_accepted_plays_saves_and_loads(game):
    assert sum(play_with_an_odd_pack(game, seed, tries=60, most_steps=80) for seed in (1, 2)) > 40


@pytest.mark.parametrize("verb", ["toughen", "sharpen", "shield", "embolden"])
def test_a_card_of_the_hp_rules_may_be_played_under_the_one_hit_rules(verb):
    march = {"both": {"do": verb, "amount": 1, "to": "friend"}}
    position = {"game": "saihai", "content": {"cards": {"march": march}}}
    state = gunbai.from_position({**position, "seats": [{"hand": ["march"]}, {}]})
    match = Match.starting_at(state, PEOPLE, [], {})
    match.act(0, next(it for it in state.legal_actions() if it.startswith("play march")))
    assert record_file.read(record_file.write(match.record).encode()).position == match.position


def test_a_gate_that_a_pack_calls_a_hero_comes_back_and_its_saved_game_opens():
    gate = {"kind": "gate", "cost": 0, "base": 30, "stats": {"def": 3, "arm": 5}, "hero": True}
    state = gunbai.new_game("warcaster", seed=1, pack={"version": 1, "units": {"gate": gate}})
    while not (gates := [it for it in state.position()["models"] if "g" in it]):
        offered = state.legal_actions()
        state.apply(next((it for it in offered if it.startswith("gate")), offered[-1]))
    position = state.position()
    assert gunbai.from_position({**position, "lost": gates}).position() == position


@pytest.fixture
def nothing_played_loads(monkeypatch):
    """War Chest's loader is made to refuse any position in which a coin has been spent."""
    game = find_game("warchest")
    load = game.load

    def load_if_untouched(position, *rest, **named):
        if any(len(seat["hand"]) < 3 for seat in position["seats"]):
            raise invalid("seats", "missing")
        return load(position, *rest, **named)

    monkeypatch.setattr(game, "load", load_if_untouched)


@pytest.mark.usefixtures("nothing_played_loads")
@pytest.mark.parametrize("by_link", [False, True])
def test_a_step_that_would_not_load_is_refused_in_words(service, device, by_link):
    if by_link:
        host = device().begin().meet(device())
        service, screen = host.service, host.screen
    else:
        screen = begin(service)
    said = refusal(act, service, screen)
    assert "could not be opened again" in said
    assert "position.seats: This is missing" in said
    assert ask(service, "open_match", screen) == screen


@pytest.mark.usefixtures("nothing_played_loads")
def test_a_room_goes_on_from_before_a_step_that_would_not_load(club):
    host = club.open(options=FIRST_GAME)
    club.invite(host)
    assert "could not be opened again" in refusal(host.act)
    assert Guest(club, host.room["key"], "host").screen["view"] == host.screen["view"]
