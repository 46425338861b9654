"""Melee and shooting, from the declaration to the follow-up."""

import itertools

import pytest

import gunbai
from tests.wargames.warcry.table import (
    asked,
    fate,
    fight,
    play,
    refused,
    scenery,
    seat,
    stat,
    table,
    unit,
)

TYPES = ("infantry", "cavalry", "flyer")
LINES = {"battle": "", "reserve": "reserve"}
FRONT = {("battle", "battle")}
EVERYWHERE = set(itertools.product(LINES, LINES))
# By attacker: its line and the target's.
REACH = {"infantry": FRONT, "cavalry": FRONT | {("reserve", "battle")}, "flyer": EVERYWHERE}
RANGE = {"short": FRONT, "medium": EVERYWHERE - {("reserve", "reserve")}, "long": EVERYWHERE}
BLOCKERS = {"infantry": {"cavalry", "flyer"}, "cavalry": {"flyer"}, "flyer": set()}
# So that a battle goes on after the combat under test.
SPARE = ", infantry1"


@pytest.mark.rule("reach", "range")
@pytest.mark.parametrize("kind", [*REACH, *RANGE])
def test_every_pairing_of_type_or_range_with_lines_and_target(kind):
    verb, rule, allowed = ("attack", "reach", REACH) if kind in REACH else ("shoot", "range", RANGE)
    for ours, theirs, target in itertools.product(LINES, LINES, TYPES):
        state = table(f"{kind}3 {LINES[ours]}{SPARE}", f"{target}3 {LINES[theirs]}{SPARE}")
        if (ours, theirs) in allowed[kind]:
            assert asked(play(state, f"{verb} a1 b1")) == "tactics"
        else:
            assert refused(state, f"{verb} a1 b1") == rule


@pytest.mark.rule("range")
def test_a_unit_with_no_range_cannot_shoot():
    assert refused(table("flyer3", "infantry1"), "shoot a1 b1") == "range"


@pytest.mark.rule("block", "reach", "committed")
@pytest.mark.parametrize(("attacker", "blocker"), list(itertools.product(TYPES, TYPES)))
def test_only_a_ready_faster_unit_blocks_from_either_line(attacker, blocker):
    for line, status in itertools.product(LINES.values(), ("", "committed")):
        state = play(
            table(f"{attacker}3", f"infantry1, {blocker}3 {line} {status}"), "attack a1 b1"
        )
        can_block = blocker in BLOCKERS[attacker] and not status
        assert ("block b2" in state.legal_actions()) == can_block == (asked(state) == "block")


@pytest.mark.rule("block", "result")
def test_the_blocker_fights_in_place_of_the_target_and_ends_in_the_battle_line():
    state = table("infantry3" + SPARE, "infantry1, cavalry5 reserve, infantry9")
    assert refused(play(state, "attack a1 b1"), "block b3") == "block"
    fight(state, "block b2")
    assert [fate(state, name) for name in ("a1", "b1", "b2")] == ["gone", "ready", "committed"]
    assert unit(state, "b2")["line"] == "battle"


@pytest.mark.rule("result", "rolls")
@pytest.mark.parametrize(
    ("defender", "dice", "fates"),
    [
        ("infantry3", (4, 3), ("committed", "gone")),
        ("infantry5", (6, 3), ("committed", "gone")),
        ("infantry3", (3, 4), ("gone", "committed")),
        ("infantry3", (3, 3), ("gone", "gone")),
        ("infantry3 committed", (3, 4), ("committed", "committed")),
        ("infantry3 committed", (3, 3), ("gone", "gone")),
    ],
)
def test_strength_and_a_roll_decide_a_melee(defender, dice, fates):
    state = fight(table("infantry3" + SPARE, defender + SPARE, dice=dice), "attack a1 b1")
    assert (fate(state, "a1"), fate(state, "b1")) == fates


@pytest.mark.rule("result")
def test_a_committed_winner_destroys_not_even_a_committed_loser():
    state = table("saddle_bows" + SPARE, "infantry9 committed" + SPARE)
    position = play(state, "attack a1 b1").position()
    position["seats"][0]["units"][0]["committed"] = True
    seats = dict(zip(("us", "them"), position["seats"], strict=True))
    state = table("", "", **seats, fight=position["fight"], pending=position["pending"])
    assert fate(fight(state), "a1") == "committed"


@pytest.mark.rule("attachments", "piles")
def test_attachments_die_with_their_unit_and_the_two_decks_discard_apart():
    state = fight(table("infantry9", "infantry1 good_steel" + SPARE), "attack a1 b1")
    assert seat(state, 1)["army"]["discard"] == ["infantry1", "good_steel"]
    assert seat(state, 1)["actions"]["discard"] == ["die3"]


@pytest.mark.rule("tactics")
def test_both_draw_then_alternate_from_the_attacker_until_both_pass():
    state = table("infantry3", "infantry3" + SPARE, "press_on", "press_on")
    play(state, "attack a1 b1")
    assert [len(seat(state, n)["actions"]["hand"]) for n in (0, 1)] == [2, 2]
    play(state, "pass", "play press_on b1", "pass")
    assert (asked(state), state.to_act, scenery(state)["fight"]["totals"]) == ("tactics", 0, [3, 4])
    play(state, "pass", "pass")
    assert scenery(state)["fight"]["totals"] == [6, 7]


@pytest.mark.rule("tactics")
def test_passing_for_the_combat_skips_every_later_window_of_it():
    state = table("infantry3" + SPARE, "infantry3" + SPARE, "silence", "press_on press_on")
    play(state, "attack a1 b1", "pass combat", "play press_on b1", "play press_on b1", "pass")
    assert (asked(state), fate(state, "a1")) == (None, "gone")
    assert play(state, "attack b2 a2", "pass").to_act == 0


@pytest.mark.rule("tactics", "block")
def test_a_standing_pass_can_decline_the_block_and_is_kept_in_the_position():
    state = table("infantry3" + SPARE, "infantry3, cavalry3", "press_on", "silence press_on")
    state = gunbai.from_position(play(state, "attack a1 b1", "pass combat").position())
    assert state.position()["fight"]["defender"]["standing"]
    play(state, "play press_on a1", "pass")
    assert (asked(state), fate(state, "b1")) == (None, "gone")


@pytest.mark.rule("tactic_points", "tactics")
def test_the_fighter_pays_for_tactics_and_refills_afterwards():
    state = table("infantry3" + SPARE, "infantry1" + SPARE, "all_or_nothing press_on")
    play(state, "attack a1 b1")
    assert refused(state, "play press_on a2") == "tactics"
    play(state, "play all_or_nothing a1", "pass combat")
    assert refused(state, "play press_on a1") == "tactic_points"
    assert (stat(fight(state), "a1", "points"), stat(state, "a1")) == (4, 3)


@pytest.mark.rule("warcry")
def test_a_warcry_must_be_its_players_first_tactic():
    state = play(
        table("infantry3", "infantry3", "couched_lances press_on", "press_on"), "attack a1 b1"
    )
    late = play(state.clone(), "play press_on a1", "pass combat")
    assert refused(late, "play couched_lances a1") == "warcry"
    play(state, "pass", "play press_on b1", "pass", "play couched_lances a1", "pass")
    assert stat(state, "a1") == 6


@pytest.mark.rule("support")
def test_a_ready_unit_outside_the_fight_supports_and_pays():
    state = table("cavalry3, cavalry1 reserve, cavalry1 committed", "infantry3", "pincer")
    play(state, "attack a1 b1")
    assert refused(state, "play pincer a1") == refused(state, "play pincer a3") == "support"
    play(state, "play pincer a2", "pass")
    assert (stat(state, "a1"), stat(state, "a1", "points"), stat(state, "a2", "points")) == (
        5,
        4,
        2,
    )


@pytest.mark.rule("support", "abilities")
def test_a_strategy_supports_once_a_combat():
    state = table("infantry3", "infantry3", us={"strategies": ["endless_night"]})
    play(state, "attack a1 b1", "use endless_night/2", "pass")
    assert (stat(state, "b1"), refused(state, "use endless_night/2")) == (2, "abilities")


@pytest.mark.rule("reactions")
def test_a_reaction_cancels_a_tactic_which_is_still_paid_for():
    state = play(table("infantry3", "infantry3", "press_on", "silence"), "attack a1 b1")
    assert refused(play(state.clone(), "pass"), "play silence b1") == "action_cards"
    play(state, "play press_on a1", "play silence b1")
    assert (stat(state, "a1"), stat(state, "a1", "points"), state.to_act) == (3, 3, 1)


@pytest.mark.rule("reactions")
def test_a_reaction_to_the_roll_can_turn_it_and_then_the_other_side_is_asked():
    state = table("infantry3" + SPARE, "infantry4" + SPARE, "last_gasp")
    play(state, "attack a1 b1", "pass", "pass")
    assert (asked(state), state.to_act) == ("react", 0)
    play(state, "play last_gasp a1")
    assert (asked(state), state.to_act) == ("react", 1)
    assert fate(fight(state), "b1") == "gone"


@pytest.mark.rule("reactions")
@pytest.mark.parametrize("their_hand", ["silence", "seize_the_moment", "die1"])
def test_the_pauses_are_the_same_whatever_the_hand_holds(their_hand):
    state = table("infantry5" + SPARE, "infantry3" + SPARE, "press_on", their_hand)
    play(state, "attack a1 b1", "play press_on a1")
    pauses = []
    while asked(state):
        pauses.append((asked(state), state.to_act))
        state.apply("pass")
    assert pauses == [("answer", 1), ("tactics", 1), ("tactics", 0), ("react", 1)]


@pytest.mark.rule("rout")
@pytest.mark.parametrize(
    ("winner", "loser", "die", "routs"),
    [
        ("infantry9", "coward", 3, True),
        ("infantry9", "coward", 2, False),
        ("infantry9 mourning_blade", "coward", 1, True),
        ("infantry9 mourning_blade", "coward mourning_blade", 2, False),
    ],
)
def test_a_roll_above_leadership_less_terror_routs(winner, loser, die, routs):
    state = fight(table(winner, loser + SPARE, dice=(die, 1)), "attack a1 b1")
    assert (asked(state), fate(state, "a1")) == (
        ("follow_up", "ready") if routs else (None, "committed")
    )


@pytest.mark.rule("rout", "action_cards")
def test_one_unblocked_follow_up_against_the_losers_choice_with_effects_still_in_force():
    state = table("infantry5", "coward, coward, flyer1, infantry1 reserve", "press_on")
    fight(state, "attack a1 b1", "pass", "play press_on a1")
    assert fate(play(state.clone(), "pass"), "a1") == "committed"
    play(state, "follow up")
    assert (state.to_act, refused(state, "offer b4")) == (1, "rout")
    play(state, "offer b2")
    assert (asked(state), stat(state, "a1")) == ("tactics", 6)
    fight(state)
    assert (asked(state), fate(state, "a1"), stat(state, "a1")) == (None, "committed", 5)


@pytest.mark.rule("rout")
def test_a_ready_defender_can_rout_too():
    state = fight(table("coward" + SPARE, "infantry9"), "attack a1 b1")
    assert (asked(state), state.to_act) == ("follow_up", 1)


@pytest.mark.rule("shooting")
@pytest.mark.parametrize(
    ("target", "result"),
    [
        ("coward", "committed"),
        ("infantry3", "committed"),
        ("infantry4", "ready"),
        ("coward committed", "gone"),
        ("infantry3 committed", "gone"),
        ("infantry4 committed", "committed"),
    ],
)
def test_a_shot_that_wins_or_ties_commits_and_then_destroys(target, result):
    state = play(table("long3 reserve" + SPARE, target + ", flyer9"), "shoot a1 b1")
    assert asked(state) == "tactics"
    fight(state)
    assert (fate(state, "b1"), fate(state, "a1"), asked(state)) == (result, "committed", None)
    assert unit(state, "a1")["line"] == "reserve"


@pytest.mark.rule("damage")
@pytest.mark.parametrize(("strength", "result"), [(4, "gone"), (5, "committed")])
def test_damage_adds_up_to_destroy_and_clears_after_the_combat(strength, result):
    state = table("infantry1" + SPARE, f"infantry{strength}" + SPARE, "poisoned_barbs " * 2)
    fight(state, "attack a1 b1", "play poisoned_barbs a1", "pass combat", "play poisoned_barbs a1")
    assert fate(state, "b1") == result
    assert all(one["damage"] == 0 for one in seat(state, 1)["units"])


@pytest.mark.rule("action_cards")
def test_halves_round_up_and_stats_go_negative():
    state = table("infantry1", "cavalry3", "sucking_mud caltrops")
    play(state, "attack a1 b1", "play sucking_mud a1", "pass combat")
    assert stat(state, "b1") == 2
    assert stat(play(state, "play caltrops a1"), "b1") == -1


@pytest.mark.rule("piles")
def test_an_empty_deck_is_reshuffled_at_once_without_this_combats_tactics():
    actions = {"hand": ["feint"], "stock": ["die1", "die1"], "discard": ["die2"]}
    state = table("infantry3", "infantry3", us={"actions": actions})
    play(state, "attack a1 b1", "play feint a1", "pass")
    assert (seat(state, 0)["actions"]["stock"], seat(state, 0)["played"]) == (["die2"], ["feint"])
    assert seat(state.observe(1).sample(1), 0)["actions"]["stock"] == ["die2"]


@pytest.mark.rule("traits")
def test_guard_blocks_its_own_speed_and_elusive_is_not_blocked():
    assert asked(play(table("infantry3", "infantry1, gate_wardens"), "attack a1 b1")) == "block"
    assert asked(play(table("cavalry3", "infantry1, gate_wardens"), "attack a1 b1")) == "tactics"
    assert asked(play(table("cloud_stags", "infantry1, flyer1"), "attack a1 b1")) == "tactics"


@pytest.mark.rule("traits")
@pytest.mark.parametrize(
    ("attacker", "defender", "fates"),
    [
        ("infantry9", "infantry1 scale_coat", ("committed", "committed")),
        ("infantry9", "infantry1 scale_coat committed", ("committed", "gone")),
        ("ram_riders", "infantry4", ("committed", "gone")),
        ("ram_riders", "ram_riders", ("gone", "gone")),
    ],
)
def test_hardy_commits_in_place_of_dying_and_fierce_wins_ties(attacker, defender, fates):
    state = fight(table(attacker + SPARE, defender + SPARE), "attack a1 b1")
    assert (fate(state, "a1"), fate(state, "b1")) == fates


@pytest.mark.rule("traits")
def test_lucky_takes_the_better_of_two_rolls():
    stock = [f"die{n}" for n in range(1, 7)]
    state = table("infantry1 lucky_horseshoe", "infantry9", us={"actions": {"stock": stock}})
    play(state, "attack a1 b1", "pass", "pass")
    rolled = [int(card[-1]) for card in seat(state, 0)["actions"]["discard"]]
    assert (len(rolled), state.position()["fight"]["attacker"]["die"]) == (2, max(rolled))


def test_the_chance_of_winning_comes_from_the_dice_that_the_viewer_knows():
    ours = {"stock": ["die1", "die3", "die5", "die6"]}
    theirs = {"stock": ["die3", "die3"], "returned": ["die3", "die3"]}
    state = table(
        "infantry3",
        "infantry3",
        us={"actions": ours},
        them={"actions": theirs},
        fight={"attacker": {"unit": "a1"}, "defender": {"unit": "b1"}},
        pending=[{"name": "tactics", "seat": 0}],
    )
    assert scenery(state, 0)["fight"]["chances"] == [0.5, 0.25]
    assert scenery(state, 1)["fight"] == scenery(state.observe(1).sample(5), 1)["fight"]
    assert scenery(state, 1)["fight"]["chances"] != [0.5, 0.25]


def test_the_totals_count_a_tactic_that_waits_for_an_answer():
    state = play(table("infantry3", "infantry3", "press_on"), "attack a1 b1", "play press_on a1")
    assert (asked(state), stat(state, "a1")) == ("answer", 3)
    assert scenery(state, 1)["fight"]["totals"] == [4, 3]
