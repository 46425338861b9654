"""The chronicle, free battles, the overlord and reviving."""

from collections import Counter

import pytest

from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.wargames.saihai.career import collection
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.career.puzzles import PUZZLES
from tests.wargames.saihai.career.campaigning import CHAPTERS, THREE_CHAPTERS, refusal, rigging


def army(position, seat):
    return Counter(it["piece"] for it in position["pieces"].values() if it["seat"] == seat)


@pytest.mark.rule("chronicle")
def test_eight_chapters_open_in_order_each_with_its_own_army_under_the_one_hit_rules(player):
    armies = []
    for number, chapter in enumerate(FOES.chapters.values(), 1):
        if number < len(CHAPTERS):
            assert refusal(player.chapter, number + 1) == "chronicle"
        position = player.position(match := player.chapter(number))
        assert position["rules"] == "one_hit"
        assert set(position["terrain"].values()) == set(chapter.terrain)
        assert army(position, 1) not in armies
        armies.append(army(position, 1))
        assert player.win(match)["coins"] == chapter.first_pay > chapter.pay
    assert len(armies) == 8


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_every_chapter_camp_and_puzzle_has_its_words(language):
    ids = [f"chapter-{it}{end}" for it in CHAPTERS for end in ("", "-story", "-lesson", "-won")]
    ids += [f"puzzle-{it}{end}" for it in PUZZLES for end in ("", "-hint")]
    ids += [f"expedition-{it}" for it in FOES.camps]
    assert all(wording.render(say(id_), language, "saihai") for id_ in ids)


@pytest.mark.rule("chronicle", "career_rulings")
def test_the_first_win_pays_more_and_the_best_level_is_remembered(player):
    assert player.coins == 300
    first, second = player.win(player.chapter()), player.win(player.chapter(level="novice"))
    assert [(it["coins"], it["is_first"]) for it in (first, second)] == [(300, True), (50, False)]
    assert (player.coins, player.camp["chapters"][0]["cleared"]) == (650, "veteran")


@pytest.mark.rule("coins", "chronicle")
@pytest.mark.parametrize(
    ("level", "share"), [("novice", 0.5), ("veteran", 1), ("elite", 1.4), ("master", 2)]
)
def test_a_reward_scales_with_the_level(player, level, share):
    assert player.win(player.chapter(level=level))["coins"] == round(300 * share)
    for rules in ("one_hit", "hp"):
        match = player.begin("free", name="cavalry", level=level, rules=rules)
        screen = player.call("open_match", id=match)
        assert (screen["view"]["rules"], screen["players"]) == (rules, ["person", level])
        assert player.win(match)["coins"] == round(120 * share)


@pytest.mark.rule("coins")
def test_a_draw_pays_100_at_any_level_and_a_defeat_nothing(player):
    assert player.draw(player.chapter(level="master"))["coins"] == 100
    assert player.lose(player.chapter())["coins"] == 0
    player.call("resign", id=player.chapter(), seat=0)
    assert (player.coins, player.camp["in_hand"]) == (400, {})
    assert player.camp["chapters"][0]["cleared"] is None


@pytest.mark.rule("coins")
def test_a_practice_game_pays_nothing_and_opens_nothing(player):
    player.win(player.chapter(practice=True))
    player.call("mark_practice", id=(match := player.chapter()))
    player.win(match)
    assert (player.coins, player.camp["chapters"][1]["is_open"]) == (300, False)


@pytest.mark.rule("collection")
def test_the_army_and_deck_are_limited_to_what_is_owned(player):
    back = ["spear", "", "", "", "king", "", "", "", "spear"]
    cards = {**collection.FIRST_DECK.cards, "march": 2, "gale": 2}
    player.grant(owned={"spear": 1, "gale": 1})
    assert "2 of Spear, and you own 1" in refusal(player.order, "army", back=back)
    assert "2 of Gale, and you own 1" in refusal(player.order, "deck", cards=cards)
    assert player.call(
        "new_match", game="saihai", players=["person"] * 2, options={"armies": [{"back": back}] * 2}
    )

    player.grant(owned={"spear": 2, "gale": 2})
    player.order("army", back=back)
    player.order("deck", cards=cards)
    position = player.position(player.chapter())
    assert army(position, 0) == {"king": 1, "spear": 2, "pawn": 9}
    assert Counter(position["seats"][0]["deck"] + position["seats"][0]["hand"]) == cards


def test_an_army_that_todays_rules_refuse_is_kept_to_be_mended(player):
    player.grant(army={"back": ["mage"] * 4 + ["king"] + ["mage"] * 4})
    assert "may cost 26 at most" in refusal(player.chapter)
    player.order("army", back=[""] * 4 + ["king"] + ["mage"] * 3 + [""])
    assert player.chapter()


@pytest.mark.rule("overlord")
def test_the_overlord_has_a_small_army_six_traps_and_the_masters_mind(player):
    player.grant(cleared=THREE_CHAPTERS)
    assert refusal(player.begin, "overlord") == "overlord"
    player.grant(expeditions_completed=1)
    position = player.position(match := player.begin("overlord"))
    cards = Counter(position["seats"][1]["deck"] + position["seats"][1]["hand"])
    assert (cards["pitfall"], cards["ambush"], position["second_mover"]) == (3, 3, 1)
    assert army(position, 1).keys() >= {"horseman", "crossbow", "ninja"}
    assert army(position, 1).total() < army(position, 0).total()
    assert player.call("open_match", id=match)["players"][1] == "master"
    assert player.win(match)["coins"] == 600
    assert player.win(player.begin("overlord"))["coins"] == 200


@pytest.mark.rule("revive")
@pytest.mark.parametrize(("rules", "hp"), [("one_hit", None), ("hp", 3)])
def test_reviving_costs_150_and_brings_back_the_king_at_half_with_two_pawns(player, rules, hp):
    match = player.begin("free", name="standard", level="veteran", rules=rules)
    with rigging(player.folder, match) as position:
        del position["pieces"]["a1"]
    player.lose(match)
    before = army(player.position(match), 0)
    screen = player.call("career_reopen", id=match)
    assert (screen["outcome"], screen["to_act"], player.coins) == (None, 0, 150)
    assert army(screen["view"], 0) == before + Counter(king=1, pawn=2)
    (king,) = (
        it for it in screen["view"]["pieces"].values() if (it["seat"], it["piece"]) == (0, "king")
    )
    assert king.get("hp") == hp
    assert screen["undo"] != "allowed"


@pytest.mark.rule("career_rulings")
def test_what_a_defeat_showed_of_cinnabars_cards_is_dealt_again_on_reviving(player):
    def cards(side):
        return Counter(side["hand"] + side["deck"] + [trap["card"] for trap in side["traps"]])

    player.grant(offer_rng="fedcba9876543210" * 2)
    shown = {"hand": ["gale"] * 3, "deck": ["march", "ambush"] * 9, "traps": [{"card": "pitfall"}]}
    with rigging(player.folder, match := player.chapter()) as position:
        position["seats"][1] = shown
    player.lose(match)
    player.call("career_reopen", id=match)
    dealt = player.position(match)["seats"][1]
    assert (cards(dealt), len(dealt["hand"])) == (cards(shown), 3)
    assert dealt["hand"] != shown["hand"]
    assert [trap["card"] for trap in dealt["traps"]] == ["ambush"]


@pytest.mark.rule("revive", "career_rulings")
def test_a_revived_king_returns_to_its_square_or_the_nearest_that_is_safe(player):
    def revived_on(ours, enemy, blow):
        match = player.chapter()
        with rigging(player.folder, match) as position:
            pieces = {ours: {"seat": 0, "piece": "king"}, "e9": {"seat": 1, "piece": "king"}}
            pieces[enemy] = {"seat": 1, "piece": "knight"}
            position.update(pieces=pieces, truce_rounds=0, to_act=1)
        player.cpu_acts(match, blow)
        view = player.call("career_reopen", id=match)["view"]
        return next(at for at, it in view["pieces"].items() if it == pieces[ours])

    assert revived_on("a5", "a7", "attack a7 a5") == "e1"
    assert revived_on("e1", "e3", "attack e3 e1") == "d2"


@pytest.mark.rule("revive")
def test_reviving_wipes_out_the_count_on_the_strongholds_and_a_win_then_pays(player):
    match = player.chapter()
    with rigging(player.folder, match) as position:
        position["pieces"].update(
            {at: {"seat": 1, "piece": "warrior"} for at in ("b2", "e5", "h8")}
        )
        position["seats"][1]["streak"] = 1
    assert player.act(match, "end")["outcome"]["reason"] == "strongholds"
    assert player.call("career_reopen", id=match)["view"]["seats"][1]["streak"] == 0
    assert player.act(match, "end")["outcome"] is None
    assert player.win(match)["coins"] == 300


@pytest.mark.rule("revive")
def test_a_battle_is_revived_only_once_when_lost_and_for_coins_in_hand(player):
    def revive():
        return player.call("career_reopen", id=match)

    match = player.chapter()
    assert refusal(revive) == "revive"
    player.lose(match)
    player.grant(coins=149)
    assert refusal(revive) == "revive"
    player.grant(coins=300)
    revive()
    with rigging(player.folder, match) as position:
        position["pieces"] = {
            at: it for at, it in position["pieces"].items() if it["piece"] != "king" or it["seat"]
        }
        position["pieces"]["e1"] = {"seat": 0, "piece": "king"}
    player.lose(match)
    assert (refusal(revive), player.briefing(match)["revive_price"]) == ("revive", None)

    player.call("resign", id=(match := player.chapter()), seat=0)
    assert (refusal(revive), player.coins) == ("revive", 150)


def test_a_battle_keeps_its_name_in_the_list_of_games_when_the_next_has_begun(player):
    player.win(player.chapter())
    player.chapter(2)
    titles = [line["title"] for line in player.call("list_matches")]
    assert titles == [["part-chronicle", f"chapter-{name}"] for name in CHAPTERS[1::-1]]
