"""The expedition: its purse, its losses and its rewards."""

from collections import Counter

import pytest

from gunbai.engine.state import begin, machine_of, narrate
from gunbai.wargames.saihai.career import muster
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.game import GAME
from tests.conformance import playing
from tests.wargames.saihai.career.campaigning import THREE_CHAPTERS, refusal, rigging

pytestmark = pytest.mark.rule("expedition")


@pytest.fixture
def marcher(player):
    player.grant(cleared=THREE_CHAPTERS, coins=0)
    player.order("depart")
    return player


def road(player):
    return player.camp["expedition"]["road"]


def line_up(player):
    return road(player)["host"]["back"] + road(player)["host"]["front"]


def take_camps(player, count, reward="piece"):
    for _ in range(count):
        report = player.win(player.begin("march"))
        if road(player):
            player.order("spoils", name=reward)
    return report


def lose_pieces(player, match, *squares):
    """Cinnabar shoots each of these, with an archer that then goes away."""
    for at in squares:
        post = f"{at[0]}3"
        with rigging(player.folder, match) as position:
            position["pieces"][post] = {"seat": 1, "piece": "archer"}
            position.update(to_act=1, pending=[], terrain={})
        player.cpu_acts(match, f"shoot {post} {at}")
        with rigging(player.folder, match) as position:
            del position["pieces"][post]


def test_it_opens_after_chapter_three(player):
    for number in (1, 2, 3):
        assert refusal(player.order, "depart") == "expedition"
        report = player.win(player.chapter(number))
    assert report["opened"] == "expedition"
    player.order("depart")
    assert refusal(player.order, "depart") == "expedition"


@pytest.mark.parametrize(("camps", "purse"), [(1, 60), (2, 150), (3, 290), (4, 490)])
def test_a_retreat_keeps_the_purse_and_a_defeat_half_with_no_reviving(marcher, camps, purse):
    take_camps(marcher, camps)
    assert (road(marcher)["purse"], marcher.coins) == (purse, 0)
    assert marcher.order("retreat")["coins"] == purse
    assert refusal(marcher.order, "retreat") == "expedition"

    marcher.order("depart")
    take_camps(marcher, camps)
    marcher.grant(coins=1000)
    assert marcher.lose(match := marcher.begin("march"))["coins"] == purse // 2
    assert refusal(marcher.call, "career_reopen", id=match) == "revive"
    assert (road(marcher), marcher.coins) == (None, 1000 + purse // 2)
    assert not any(marcher.camp["owned"].values())


@pytest.mark.rule("overlord")
def test_five_camps_pay_790_and_210_and_the_new_pieces_join(marcher):
    take_camps(marcher, 4)
    newcomers = Counter(it for it in line_up(marcher) if it in ("ninja", "crossbow", "horseman"))
    assert newcomers.total() == 4
    report = take_camps(marcher, 1)
    assert (report["coins"], report["bonus"], marcher.coins) == (790 + 210, 210, 1000)
    assert +Counter(marcher.camp["owned"]) == {name: min(n, 3) for name, n in newcomers.items()}
    assert (report["opened"], marcher.camp["overlord"]["is_open"]) == ("overlord", True)


@pytest.mark.rule("career_rulings")
def test_only_new_pieces_that_survive_join_and_only_up_to_three(player):
    host = {"back": ["ninja", "", "", "", "king", "", "", "", ""]}
    host["front"] = ["crossbow", "horseman", "horseman", "", "pawn", "", "", "", ""]
    under_way = {"host": host, "deck": player.camp["deck"], "won": 4, "newcomers": [9, 10, 11]}
    player.grant(expedition=under_way, owned={"ninja": 1, "horseman": 2})
    lose_pieces(player, match := player.begin("march"), "a2")
    assert player.win(match)["joined"] == ["horseman"]
    assert +Counter(player.camp["owned"]) == {"ninja": 1, "horseman": 3}


def test_the_fallen_do_not_return_and_the_army_cannot_be_rearranged(marcher):
    lose_pieces(marcher, match := marcher.begin("march"), "b2", "b1")
    assert marcher.win(match)["fallen"] == ["leaper", "pawn"]
    marcher.order("spoils", name="strategist")
    marcher.order("army", back=["mage", "", "", "", "king", "", "", "", ""])
    position = marcher.position(marcher.begin("march"))
    ours = {at: it for at, it in position["pieces"].items() if it["seat"] == 0}
    assert (len(ours), ours["a1"]["piece"], position["rules"]) == (16, "scout", "one_hit")
    assert not ours.keys() & {"b1", "b2"}
    assert not any("trait" in piece for piece in ours.values())


@pytest.mark.rule("spoils")
def test_each_win_gives_one_reward_of_four(marcher):
    assert refusal(marcher.order, "spoils", name="piece") == "spoils"
    lose_pieces(marcher, match := marcher.begin("march"), "a2", "b2", "c2", "b1")
    marcher.win(match)
    assert refusal(marcher.order, "march") == "spoils"
    before, offered = Counter(line_up(marcher)), road(marcher)["offered"]
    gains = {
        name: Counter(it["host"]["back"] + it["host"]["front"]) - before
        for name, it in marcher.camp["expedition"]["spoils"].items()
    }
    assert gains == {
        "reinforcements": {"spear": 3},
        "strategist": {},
        "promotion": {"warrior": 2},
        "piece": {offered: 1},
    }
    marcher.order("spoils", name="strategist")
    assert refusal(marcher.order, "spoils", name="piece") == "spoils"
    assert len(marcher.position(marcher.begin("march"))["seats"][0]["hand"]) == 3 + 1 + 1


@pytest.mark.rule("spoils")
def test_in_a_full_army_a_new_piece_replaces_a_pawn_and_nothing_useless_is_offered(marcher):
    take_camps(marcher, 2, "strategist")
    marcher.win(marcher.begin("march"))
    assert marcher.camp["expedition"]["spoils"].keys() == {"promotion", "piece"}
    before, offered = Counter(line_up(marcher)), road(marcher)["offered"]
    marcher.order("spoils", name="piece")
    assert Counter(line_up(marcher)) == before - Counter(["pawn"]) + Counter([offered])


@pytest.mark.rule("coins", "career_rulings")
def test_a_drawn_camp_pays_100_and_is_fought_again(marcher):
    marcher.draw(marcher.begin("march"))
    assert (marcher.coins, road(marcher)["won"], road(marcher)["offered"]) == (100, 0, None)


@pytest.mark.rule("career_rulings")
def test_a_battle_on_the_road_can_only_be_played_out(marcher):
    take_camps(marcher, 1)
    match = marcher.begin("march")
    for method in ("delete_match", "mark_practice"):
        assert "Finish it, or resign" in refusal(marcher.call, method, id=match)
    assert {refusal(marcher.order, order) for order in ("march", "retreat")} == {"expedition"}
    assert marcher.call("resign", id=match, seat=0)["practice"] is False
    assert (marcher.coins, road(marcher)) == (30, None)


@pytest.mark.parametrize("seed", range(12))
def test_survivors_are_followed_through_every_kind_of_move(seed):
    """Each of Indigo's pieces carries its home square in counts that these rules ignore."""
    decks = ["standard", "intrigue"] if seed % 2 else ["intrigue", "assault"]
    state, events = begin(GAME, {"armies": ["mystic", "archery"], "decks": decks}, seed)
    battle = machine_of(state)
    homes = [battle.kind(it).name if it else "" for it in list(battle.board)[:18]]
    for home in (home for home, name in enumerate(homes) if name):
        battle.put(home, battle.board[home] | (home + 1) << pc.EXTRA_ATTACK)
    choose, turned = playing.eager(seed), set()
    while state.outcome is None and battle.round < 40:
        events += narrate(state, choose(state))
        turned |= _tags(battle, 1).keys()
    left = {home: name for home, name in _tags(battle, 0).items() if home not in turned}
    assert muster.survivors(homes, events, battle) == [left.get(home, "") for home in range(18)]


def _tags(battle, seat):
    ours = [it for it in battle.board if pc.belongs(it, seat) and it >> pc.EXTRA_ATTACK & 31]
    return {(it >> pc.EXTRA_ATTACK & 31) - 1: battle.kind(it).name for it in ours}


def test_a_battle_keeps_its_own_report_whatever_becomes_of_the_expedition(marcher):
    marcher.win(match := marcher.begin("march"))
    marcher.order("retreat")
    report = marcher.briefing(match)["report"]
    assert (report["is_last"], report["purse"]) == (False, 60)
