"""Set-up, rounds, drawing and the end."""

from collections import Counter

import pytest

import gunbai
from tests.wargames.warchest.table import broken_rule, holder, play, table, zone

mark = pytest.mark


@mark.rule("set_up")
def test_the_board_has_37_hexes_and_each_side_starts_with_its_two_nearest_locations():
    assert gunbai.new_game("warchest").position()["control"] == {
        "-1,-2": 0,
        "2,-3": 0,
        "1,2": 1,
        "-2,3": 1,
    }
    diagram = str(gunbai.new_game("warchest")).split("KNI2")[0].splitlines()[1:]
    assert len(" ".join(diagram).split()) == 37
    assert " ".join(diagram).count("(") == 10


@mark.rule("set_up")
def test_a_bag_starts_with_two_coins_of_each_type_and_the_royal_coin():
    for seat in gunbai.new_game("warchest", seed=1).position()["seats"]:
        assert Counter(seat["hand"] + seat["bag"]) == Counter([*seat["army"] * 2, "royal"])
        assert len(seat["hand"]) == 3


@mark.rule("set_up")
def test_random_armies_are_four_types_each_from_all_sixteen_with_their_own_coin_counts():
    coins = {}
    for seed in range(30):
        seats = gunbai.new_game("warchest", seed=seed).position()["seats"]
        assert len({*seats[0]["army"], *seats[1]["army"]}) == 8
        for seat in seats:
            coins |= {unit: 2 + seat["supply"].count(unit) for unit in seat["army"]}
    fours = {"archer", "cavalry", "knight", "lancer", "pikeman", "warrior_priest"}
    assert len(coins) == 16
    assert coins == {unit: 4 if unit in fours else 5 for unit in coins}


@mark.rule("set_up")
def test_a_toss_gives_the_initiative_except_in_the_first_game():
    def leaders(**options):
        return {gunbai.new_game("warchest", seed=seed, **options).to_act for seed in range(20)}

    assert leaders() == leaders(armies="crecy") == {0, 1}
    assert leaders(setup="fixed") == leaders(armies="first_game") == {0}


@mark.rule("set_up")
@mark.parametrize(
    ("name", "first", "second"),
    [
        (
            "first_game",
            "swordsman pikeman crossbowman light_cavalry",
            "archer cavalry lancer scout",
        ),
        (
            "gaugamela",
            "knight light_cavalry pikeman marshal",
            "cavalry footman mercenary royal_guard",
        ),
        (
            "bannockburn",
            "archer cavalry lancer footman",
            "light_cavalry pikeman warrior_priest swordsman",
        ),
        ("crecy", "archer ensign knight royal_guard", "cavalry crossbowman lancer scout"),
    ],
)
def test_fixed_armies(name, first, second):
    seats = gunbai.new_game("warchest", armies=name).position()["seats"]
    assert [seat["army"] for seat in seats] == [first.split(), second.split()]


@mark.rule("turns")
def test_players_alternate_one_coin_at_a_time_then_draw_three_more():
    state = gunbai.new_game("warchest", seed=1, armies="first_game")
    order = []
    for _ in range(6):
        order.append(state.to_act)
        state.apply(state.legal_actions()[-1])
    assert order == [0, 1, 0, 1, 0, 1]
    assert state.position()["round"] == 2
    assert [len(seat["hand"]) for seat in state.position()["seats"]] == [3, 3]


@mark.rule("turns")
def test_a_player_with_no_coin_left_is_skipped():
    state = table(hand="archer archer archer")
    assert play(state, "pass with archer", "pass with royal", "pass with archer").to_act == 0


@mark.rule("turns")
def test_a_coin_must_come_from_the_hand():
    state = table("archer d4", hand="royal", bag="archer")
    assert broken_rule(state, "move archer d5") == "turns"
    assert broken_rule(state, "pass with archer") == "turns"
    assert broken_rule(state, "skip") == "turns"


@mark.rule("draw")
def test_an_empty_bag_is_refilled_from_all_discards_even_in_the_middle_of_a_draw():
    state = table(hand="royal", bag="knight", face_up="archer archer", face_down="archer")
    play(state, "pass with royal", "pass with royal")
    assert "knight" in zone(state, "hand")
    assert len(zone(state, "bag").split()) == 2
    assert zone(state, "face_up") == zone(state, "face_down") == ""


@mark.rule("draw")
def test_a_bag_is_not_refilled_until_a_draw_is_due():
    state = table(hand="royal", bag="knight knight knight", face_up="archer")
    play(state, "pass with royal", "pass with royal")
    assert (zone(state, "bag"), zone(state, "face_up")) == ("", "archer")


@mark.rule("draw")
def test_with_too_few_coins_a_player_draws_what_there_is():
    state = play(table(hand="royal", face_up="archer"), "pass with royal", "pass with royal")
    assert zone(state, "hand") == "archer royal"


@mark.rule("end")
def test_the_sixth_location_wins_at_once_and_drops_what_is_pending():
    state = table("warrior_priest e5", hand="warrior_priest", bag="royal", held="b1 e2 a2 c3 f4")
    state.apply("control warrior_priest")
    assert state.outcome == gunbai.Outcome((0,), "locations")
    assert (holder(state, "e5"), zone(state, "bag")) == (0, "royal")
    assert broken_rule(state, "pass with royal") == "end"


@mark.rule("round_limit")
@mark.parametrize(("options", "rounds"), [({}, 100), ({"round_limit": 3}, 3)])
def test_the_game_is_drawn_when_the_last_round_ends(options, rounds):
    state, plays = gunbai.new_game("warchest", seed=1, **options), 0
    while state.outcome is None:
        state.apply(state.legal_actions()[-1])
        plays += 1
    assert (state.outcome, plays) == (gunbai.Outcome((), "round_limit"), 6 * rounds)


@mark.rule("round_limit")
def test_the_round_limit_can_be_turned_off():
    state = table(hand="royal", extra={"round": 100, "round_limit": None})
    assert play(state, "pass with royal", "pass with royal").outcome is None


@mark.rule("rulings")
def test_a_set_position_that_runs_out_of_coins_is_drawn():
    state = play(table(hand="archer", them={"hand": ""}), "deploy archer b1")
    assert state.outcome == gunbai.Outcome((), "no_coins")


@mark.rule("secrets")
def test_the_opponent_sees_only_the_sizes_of_hand_bag_and_face_down_discards():
    state = table(hand="archer", bag="knight", face_down="royal", face_up="knight", supply="archer")
    theirs, own = (state.observe(seat).view()["seats"][0] for seat in (1, 0))
    assert [theirs[name] for name in ("hand", "bag", "face_down")] == [[None]] * 3
    assert (theirs["face_up"], theirs["supply"]) == (["knight"], ["archer"])
    assert (own["hand"], own["bag"], own["face_down"]) == (["archer"], ["knight"], ["royal"])
    assert "rng" not in state.observe(0).view()
