"""Decks, gold, survivors and buying an army."""

from collections import Counter

import pytest

import gunbai
from gunbai.wargames.warcry.content.decks import READY_MADE
from tests.wargames.warcry.table import fate, muster, play, refused, seat, stat, table, unit


def with_deck(**changes):
    deck = READY_MADE["lantern_watch"].to_json()
    for part, counts in changes.items():
        deck[part] = {card: n for card, n in {**deck[part], **counts}.items() if n}
    return gunbai.new_game("warcry", seed=1, decks=[deck, "mire_horde"])


@pytest.mark.rule("decks")
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"army": {"gate_wardens": 0}}, "army deck has 27 cards"),
        ({"actions": {"press_on": 0}}, "action deck has 27 cards"),
        ({"army": {"gate_wardens": 4}}, "4 copies of Gate Wardens"),
        ({"actions": {"press_on": 4}}, "4 copies of Press On"),
        ({"army": {"rally": 1}}, "Rally does not belong"),
        ({"actions": {"sellswords": 1}}, "Sellswords does not belong"),
        ({"army": {"bog_whelps": 1}}, "Good and evil"),
        ({"actions": {"silence": 1}}, "Good and evil"),
        ({"army": {"gate_wardns": 1}}, "nearest names are gate_wardens"),
    ],
)
def test_a_deck_that_breaks_a_building_rule_is_refused(changes, cause):
    with pytest.raises(ValueError, match=rf"decks\[0\].*{cause}"):
        with_deck(**changes)


@pytest.mark.rule("decks")
def test_a_deck_may_exceed_thirty_and_hold_neutrals():
    army = seat(with_deck(army={"sellswords": 3}), 0)["army"]
    assert len(army["stock"] + army["hand"]) == 33


@pytest.mark.rule("decks")
def test_good_fights_evil_from_either_seat():
    state = gunbai.new_game("warcry", decks=["hollow_court", "gale_riders"])
    assert [seat(state, n)["alignment"] for n in (0, 1)] == ["evil", "good"]
    with pytest.raises(ValueError, match="good and the other evil"):
        gunbai.new_game("warcry", decks=["lantern_watch", "gale_riders"])


@pytest.mark.rule("muster", "gold", "piles")
def test_a_match_opens_with_twenty_gold_five_army_cards_and_no_action_cards():
    state = gunbai.new_game("warcry", seed=1)
    for player in (seat(state, 0), seat(state, 1)):
        assert (player["won"], player["gold"], player["actions"]["hand"]) == (0, 20, [])
        assert len(player["army"]["hand"]) == 5


@pytest.mark.rule("muster", "rolls")
@pytest.mark.parametrize(("dice", "first"), [((5, 2), 0), ((2, 5), 1)])
def test_the_higher_roll_musters_first_and_the_card_is_discarded(dice, first):
    state = play(
        table("", "", dice=dice, us={"gold": 20}, them={"gold": 20}, phase="upkeep"), "keep all"
    )
    assert state.to_act == first
    assert seat(state, 0)["actions"]["discard"] == [f"die{dice[0]}"]


@pytest.mark.rule("muster", "gold")
@pytest.mark.parametrize("line", ["battle", "reserve"])
def test_a_unit_is_paid_for_placed_in_either_line_and_replaced(line):
    state = play(muster("gate_wardens"), f"muster gate_wardens {line}")
    assert (unit(state, "a1")["line"], seat(state, 0)["gold"]) == (line, 16)
    assert (seat(state, 0)["army"]["hand"], state.to_act) == (["infantry1"], 1)


@pytest.mark.rule("gold")
def test_nothing_is_bought_on_credit():
    assert refused(muster("gate_wardens", gold=3), "muster gate_wardens battle") == "gold"


@pytest.mark.rule("muster", "piles", "first_command")
def test_passing_is_for_good_and_army_hands_give_way_to_five_action_cards():
    state = play(muster("sellswords", "infantry3 infantry3"), "pass", "muster infantry3 battle")
    assert state.to_act == 1
    play(state, "pass")
    assert seat(state, 0)["army"]["discard"] == ["sellswords"]
    for player in (seat(state, 0), seat(state, 1)):
        assert (player["army"]["hand"], len(player["actions"]["hand"])) == ([], 5)


@pytest.mark.rule("attachments")
def test_a_unit_takes_one_attachment_of_each_keyword():
    state = muster("good_steel ash_lance scale_coat", ours="infantry3")
    play(state, "attach good_steel a1", "pass")
    assert refused(state, "attach ash_lance a1") == "attachments"
    assert refused(state, "muster scale_coat battle") == "attachments"
    play(state, "attach scale_coat a1")
    assert (stat(state, "a1"), stat(state, "a1", "traits")) == (5, ["hardy"])
    assert seat(state, 0)["gold"] == 16


@pytest.mark.rule("unique")
def test_you_cannot_play_a_unique_card_that_you_have_in_play():
    state = muster("the_tollkeeper", ours="the_tollkeeper")
    assert refused(state, "muster the_tollkeeper battle") == "unique"


@pytest.mark.rule("unique")
def test_the_later_unique_stays_and_the_earlier_is_refunded_with_its_attachments():
    state = muster("the_tollkeeper", theirs="the_tollkeeper good_steel")
    play(state, "muster the_tollkeeper battle")
    assert (fate(state, "a1"), fate(state, "b1"), seat(state, 1)["gold"]) == ("ready", "gone", 29)
    assert seat(state, 1)["army"]["discard"] == ["the_tollkeeper", "good_steel"]


@pytest.mark.rule("unique")
def test_a_unique_attachment_displaces_only_itself():
    state = muster("the_dusk_horn", ours="infantry3", theirs="infantry3 the_dusk_horn")
    play(state, "attach the_dusk_horn a1")
    assert (unit(state, "b1")["attachments"], seat(state, 1)["gold"]) == ([], 22)


@pytest.mark.rule("upkeep", "gold")
@pytest.mark.parametrize(("their_wins", "gold"), [(0, 25), (1, 30)])
def test_survivors_are_readied_and_paid_for_again(their_wins, gold):
    ours = "infantry3 committed good_steel, infantry3"
    state = play(table(ours, "infantry1", them={"won": their_wins}, us={"gold": 7}), "pass", "pass")
    assert (seat(state, 0)["gold"], fate(state, "a1")) == (gold, "ready")
    assert seat(play(state, "keep all"), 0)["gold"] == gold - 8


@pytest.mark.rule("upkeep")
def test_the_owner_chooses_which_survivors_and_attachments_to_keep():
    state = play(table("infantry3 good_steel, infantry2 scale_coat", "infantry1"), "pass", "pass")
    play(state, "detach good_steel a1", "keep a1 reserve")
    assert refused(state, "dismiss a1") == "upkeep"
    play(state, "dismiss a2")
    assert (seat(state, 0)["gold"], unit(state, "a1")["line"], state.to_act) == (22, "reserve", 1)
    assert seat(state, 0)["army"]["discard"] == ["good_steel", "infantry2", "scale_coat"]


@pytest.mark.rule("piles")
def test_the_enemy_learns_neither_the_hand_nor_the_deck_list():
    states = [with_deck(), with_deck(army={"gate_wardens": 0, "sellswords": 3})]
    ours, other = (state.observe(1) for state in states)
    assert ours.view() == other.view()
    assert ours.sample(3).position() == other.sample(3).position()
    imagined = seat(ours.sample(3), 0)["army"]
    assert max(Counter(imagined["stock"] + imagined["hand"]).values()) <= 3
