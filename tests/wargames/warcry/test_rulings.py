"""The publisher's rulings, by their numbers, each shown with the plainest cards that will do."""

import pytest

from gunbai.engine.state import narrate
from gunbai.wargames.warcry.content import decks
from tests.wargames.warcry.table import (
    PLAIN,
    action,
    asked,
    bearing,
    do,
    fate,
    fight,
    play,
    refused,
    scenery,
    seat,
    stat,
    table,
    unit,
    until,
)

SPARE = ", infantry1"
NO_CARDS = {"actions": {}}
CARDS = {
    "slay": action("tactic", do("destroy", to="foe")),
    "rally_self": action("tactic", do("ready")),
    "tire": action("tactic", do("commit")),
    "trip": action("tactic", do("commit", to="foe")),
    "plus": action("tactic", do("strength", 2)),
    "cry": action("warcry", do("strength", 1)),
    "doom": action("tactic", do("slaughter")),
    "endure": action("tactic", do("wins_slaughter")),
    "onward": action("tactic", do("routs")),
    "hunt": action("tactic", do("picks_pursuit")),
    "again": action("tactic", do("shoots_again")),
    "freeze": action("tactic", do("no_roll", to="foe")),
    "dare": action("tactic", do("test"), do("strength", 3, needs=["passed"])),
    "swap": action("tactic", do("swap_in", to="friend")),
    "order": action("command", do("draw", 1)),
    "bow": {"name": "Bow", "type": "attachment", "cost": 1, "range": "long", "ranged": 2},
    "charm": {"name": "Charm", "type": "attachment", "cost": 1, "strength": 1},
    "dread": {**PLAIN["infantry3"], "terror": 4},
}


def duel(ours, theirs, hand="", their_hand="", cards=(), **more):
    return table(ours + SPARE, theirs + SPARE, hand, their_hand, cards=CARDS | dict(cards), **more)


def told(state, *actions):
    """The kinds of event from some actions to the end of their combat."""
    kinds = [event.kind for one in actions for event in narrate(state, one)]
    while asked(state) in ("block", "tactics", "answer", "react", "reaction"):
        kinds += [event.kind for event in narrate(state, "pass")]
    return kinds


@pytest.mark.rule("aborted")
def test_1_an_aborted_combat_goes_on_until_both_pass():
    state = play(duel("infantry3", "infantry3", "slay plus"), "attack a1 b1", "play slay a1")
    until(state, "play plus a1")
    assert (fate(state, "b1"), stat(state, "a1")) == ("gone", 5)


@pytest.mark.rule("aborted")
def test_3_4_nobody_wins_an_aborted_combat_even_by_a_forced_slaughter():
    state = play(duel("infantry3", "infantry3", "slay doom"), "attack a1 b1", "play doom a1")
    assert "totals" not in told(until(state, "play slay a1"))
    assert fate(state, "a1") == "committed"


@pytest.mark.rule("aborted")
def test_5_the_unit_that_is_left_commits_even_if_it_was_readied():
    state = play(duel("infantry3", "infantry3", "", "slay rally_self"), "attack a1 b1")
    fight(until(until(state, "play slay b1"), "play rally_self b1"))
    assert fate(state, "b1") == "committed"


@pytest.mark.rule("aborted")
def test_214_the_target_of_an_aborted_shot_stays_ready():
    state = play(duel("short3", "infantry3", "", "slay"), "shoot a1 b1")
    assert fate(fight(until(state, "play slay b1")), "b1") == "ready"


@pytest.mark.rule("attachments")
def test_12_14_an_attached_action_card_is_no_attachment_and_is_carried_over():
    card = action("command", do("attach_this", to="own"))
    card["abilities"].append({"when": "always", "attached": True, "effects": [do("strength", 2)]})
    state = duel("infantry3", "infantry1", "boon", cards={"boon": card})
    play(state, "play boon on a1", "pass", "pass", "keep all")
    assert (stat(state, "a1"), stat(state, "a1", "gold"), seat(state, 0)["won"]) == (5, 3, 1)
    assert unit(state, "a1")["attachments"] == []


@pytest.mark.rule("attachments")
def test_22_attachments_with_no_keyword_take_no_slot():
    assert stat(duel("infantry3 charm charm", "infantry3"), "a1") == 5


@pytest.mark.rule("abilities")
def test_23_a_unit_in_a_melee_is_not_in_the_battle_line():
    in_line = [{"only": {"all": ["in_battle_line"]}}]
    chief = bearing("always", do("strength", 1, to="army"), checks=in_line)
    state = duel("chief", "infantry3", cards={"chief": chief})
    assert stat(state, "a1") == 4
    assert stat(play(state, "attack a1 b1"), "a1") == 3


@pytest.mark.rule("reach")
def test_25_one_that_attacks_as_a_flyer_is_blocked_at_its_own_speed():
    cards = {"leaper": bearing("always", do("flies"))}
    state = duel("leaper", "infantry1 reserve, cavalry3", cards=cards)
    assert "block b2" in play(state, "attack a1 b1").legal_actions()


@pytest.mark.rule("block")
def test_26_leave_to_block_one_speed_is_not_leave_to_block_a_slower():
    cards = {"pikes": bearing("always", do("blocks_cavalry"))}
    for attacker, decision in (("cavalry3", "block"), ("infantry3", "tactics")):
        state = duel(attacker, "infantry1, pikes", cards=cards)
        assert asked(play(state, "attack a1 b1")) == decision


@pytest.mark.rule("abilities")
def test_47_79_borrowed_support_is_not_the_fighters_and_stays_unspent():
    cards = {
        "aide": bearing("support", do("strength", 1, to="ally")),
        "call": action("tactic", do("use", to="army", cards={"all": ["support"]})),
    }
    state = play(duel("aide, aide", "infantry3", "call", cards=cards), "attack a1 b1")
    until(play(state, "play call a1"), "use aide a2")
    assert stat(state, "a1") == 5


@pytest.mark.rule("warcry")
def test_68_an_effect_that_plays_a_tactic_does_not_play_a_warcry():
    cards = {"more": action("tactic", do("play", 1, cards={"all": ["tactic"]}))}
    state = play(duel("infantry3", "infantry3", "more cry plus", cards=cards), "attack a1 b1")
    until(state, "play more a1")
    while asked(state) != "pick":
        state.apply("pass")
    assert state.legal_actions() == ["pass", "play plus a1"]


@pytest.mark.rule("costs")
def test_71_74_a_committed_unit_is_neither_a_cost_nor_a_target_for_committing():
    cards = {"dodge": action("tactic", do("strength", 4), costs=[do("commit")])}
    state = duel("infantry3", "infantry3 committed", "trip", "dodge", cards=cards)
    assert refused(play(state, "attack a1 b1"), "play trip a1") == "abilities"
    assert refused(play(state, "pass"), "play dodge b1") == "costs"


@pytest.mark.rule("tactic_points")
def test_88_a_command_costs_no_points_and_needs_no_ready_unit():
    state = table("infantry3 committed", "infantry3", "order", cards=CARDS, to_act=1)
    play(state, "pass", "play order")
    assert seat(state, 0)["actions"]["hand"] == ["die3"]


@pytest.mark.rule("tactic_points")
def test_92_164_what_is_free_stays_free_and_no_cost_is_negative():
    rules = [do("free_warcries"), do("surcharge", 2)], [do("surcharge", -5)]
    for effects in rules:
        cards = {"hero": bearing("always", *effects), "dear": action("warcry", do("lucky"), cost=3)}
        state = play(duel("hero", "infantry3", "dear", cards=cards), "attack a1 b1", "play dear a1")
        assert stat(state, "a1", "points") == 4


@pytest.mark.rule("piles")
def test_111_a_reshuffle_takes_in_this_combats_reactions_but_not_its_tactics():
    ours = {"actions": {"hand": ["plus", "silence"], "stock": ["die3", "die3"]}}
    state = duel("infantry3", "infantry3", "", "plus", us=ours)
    until(until(play(state, "attack a1 b1", "play plus a1"), "play plus b1"), "play silence a1")
    while not state.position()["fight"]["attacker"]["die"]:
        state.apply("pass")
    assert (seat(state, 0)["played"], seat(state, 0)["actions"]["stock"].count("silence")) == (
        ["plus"],
        1,
    )


@pytest.mark.rule("piles")
def test_112_a_look_at_more_than_the_deck_holds_shuffles_the_discards_in_below():
    ours = {"actions": {"hand": ["scry"], "stock": ["die1"], "discard": ["die6", "die6"]}}
    state = duel(
        "infantry3", "infantry3", us=ours, cards={"scry": action("command", do("peek", 2))}
    )
    top = seat(play(state, "play scry"), 0)["actions"]["top"]
    assert [one["card"] for one in top] == ["die1", "die6"]


@pytest.mark.rule("rout")
def test_139_a_pursuer_that_picks_its_target_may_reach_even_a_sheltered_reserve():
    cards = {"hid": bearing("always", do("sheltered"))}
    state = duel("infantry9", "coward, hid reserve", "hunt", cards=cards)
    fight(state, "attack a1 b1", "play hunt a1")
    assert state.legal_actions() == ["pass", "attack a1 b2", "attack a1 b3"]
    assert play(state, "attack a1 b2").position()["fight"]["kind"] == "follow_up"


@pytest.mark.rule("rout")
def test_144_146_a_committed_winner_routs_but_neither_destroys_nor_follows_up():
    state = play(duel("infantry9", "coward", "tire"), "attack a1 b1")
    assert "rout" in told(state, "play tire a1")
    assert (fate(state, "b1"), asked(state)) == ("committed", None)


@pytest.mark.rule("rout")
def test_148_219_a_follow_up_has_no_rout_roll_but_a_card_can_rout_again():
    for card, decision in (("plus", None), ("onward", "follow_up")):
        state = fight(duel("infantry9", "coward, coward", card), "attack a1 b1")
        assert asked(fight(state, "follow up", "offer b2", f"play {card} a1")) == decision


@pytest.mark.rule("spells")
def test_150_165_wizards_give_spell_points_as_the_battle_begins():
    cards = {
        "mage": {**PLAIN["infantry3"], "wizard": 2, "scout": 9},
        "bolt": action("command", do("spell_points", -5, player="opponent"), spell=2),
    }
    ours = {"actions": {"hand": ["bolt", "bolt"], "stock": ["die3"] * 9}}
    state = duel("mage", "infantry3", us=ours, them={"mustered": True}, phase="muster", cards=cards)
    assert seat(play(state, "pass"), 0)["spell_points"] == 2
    assert refused(play(state, "play bolt", "pass"), "play bolt") == "spells"
    assert "spell_points" not in seat(state, 1)


@pytest.mark.rule("reactions", "costs")
def test_154_157_a_cancelled_card_has_no_effect_but_its_costs_stand():
    cards = {"dodge": action("tactic", do("strength", 4), do("draw", 1), costs=[do("commit")])}
    state = duel("infantry3", "infantry3", "dodge", "silence", cards=cards)
    play(state, "attack a1 b1", "play dodge a1", "play silence b1")
    assert (stat(state, "a1"), fate(state, "a1")) == (3, "committed")
    assert seat(state, 0)["actions"]["hand"] == ["die3"]


@pytest.mark.rule("tactic_points")
def test_168_a_unit_with_negative_points_plays_a_card_that_costs_none():
    cards = {"dull": {**PLAIN["infantry3"], "tactics": -2}}
    state = play(duel("dull", "infantry3", "plus", cards=cards), "attack a1 b1")
    assert "play plus a1" in state.legal_actions()


@pytest.mark.rule("abilities")
def test_170_hands_are_compared_before_the_card_leaves():
    more = [{"of": "hand", "minus": {"of": "hand", "player": "opponent"}}]
    cards = {"fury": action("tactic", do("strength", 3), checks=more)}
    state = play(duel("infantry3", "infantry3", "fury", cards=cards), "attack a1 b1")
    assert stat(play(state, "play fury a1", "pass"), "a1") == 6


@pytest.mark.rule("reactions")
def test_171_243_triggers_come_first_then_the_attacker_reacts_once():
    on = {"event": "combat_start"}
    cards = {
        "keen": bearing("reaction", do("strength", 1), on=on),
        "sure": bearing("trigger", do("strength", 2), on=on),
    }
    state = play(duel("keen", "sure, keen", cards=cards), "attack a1 b1")
    assert (stat(state, "b1"), state.to_act) == (5, 0)
    assert play(state, "use keen a1").to_act == 1
    assert asked(play(state, "use keen b2")) == "tactics"


@pytest.mark.rule("rout")
def test_173_the_rout_check_comes_before_the_loser_is_destroyed():
    kinds = told(duel("infantry9", "coward"), "attack a1 b1")
    assert kinds.index("totals") < kinds.index("rout") < kinds.index("destroy")


@pytest.mark.rule("result")
def test_174_a_winner_committed_after_the_tactics_still_destroys():
    cards = {"martyr": action("reaction", do("commit", to="other"), on={"event": "loses"})}
    state = play(duel("infantry9", "infantry1", "", "martyr", cards=cards), "attack a1 b1")
    assert fate(fight(until(state, "play martyr")), "b1") == "gone"


@pytest.mark.rule("shooting")
def test_193_200_a_shooter_that_commits_still_hits_but_cannot_shoot_again():
    state = play(duel("short3", "infantry1", "again tire"), "shoot a1 b1", "play again a1")
    rested = fight(state.clone())
    fight(until(state, "play tire a1"))
    assert (asked(rested), asked(state), fate(state, "b1")) == ("second_shot", None, "committed")


@pytest.mark.rule("shooting")
def test_195_a_target_that_routs_its_shooter_destroys_nothing():
    state = play(duel("short3", "infantry9", "", "onward"), "shoot a1 b1")
    assert "sure-rout" in told(until(state, "play onward b1"))
    assert (fate(state, "a1"), fate(state, "b1"), asked(state)) == ("committed", "ready", None)


@pytest.mark.rule("shooting")
def test_197_198_when_level_the_shooter_is_winning_and_its_target_is_not_losing():
    cards = {word: action("tactic", do("lucky"), needs=[word]) for word in ("winning", "losing")}
    state = play(duel("short3", "infantry3", "winning", "losing", cards=cards), "shoot a1 b1")
    assert "play winning a1" in state.legal_actions()
    assert "play losing b1" not in play(state, "pass").legal_actions()


@pytest.mark.rule("shooting")
def test_213_a_granted_ranged_value_is_a_second_value():
    for target, value in (("b2", 3), ("b1", 2)):
        state = play(duel("short3 bow", "infantry1 reserve"), f"shoot a1 {target}")
        assert scenery(state)["fight"]["totals"][0] == value


@pytest.mark.rule("refill")
def test_218_the_reserve_falls_forward_as_soon_as_the_line_is_destroyed():
    state = fight(table("infantry9", "coward, infantry1 reserve"), "attack a1 b1")
    assert (asked(state), unit(state, "b2")["line"]) == ("follow_up", "battle")


@pytest.mark.rule("reactions")
def test_73_225_a_committed_unit_reacts_to_nothing_but_its_own_destruction():
    for event, is_offered in (("destroyed", True), ("loses", False)):
        cards = {"ghost": bearing("reaction", do("draw", 1), on={"event": event, "who": "self"})}
        state = play(duel("infantry9", "ghost committed", cards=cards), "attack a1 b1")
        while asked(state) and "use ghost b1" not in state.legal_actions():
            state.apply("pass")
        assert ("use ghost b1" in state.legal_actions()) == is_offered


@pytest.mark.rule("rolls", "tests")
def test_235_with_no_card_there_is_no_roll_and_every_test_fails():
    ours = {"actions": {"hand": ["dare"]}}
    state = play(duel("infantry3", "infantry2", us=ours, them=NO_CARDS), "attack a1 b1")
    kinds = told(state, "play dare a1")
    assert ("test-failed" in kinds, "roll" in kinds, kinds.count("no-roll")) == (True, False, 4)
    assert (fate(state, "b1"), asked(state)) == ("gone", None)


@pytest.mark.rule("rolls")
def test_236_a_roll_that_is_prevented_is_zero():
    state = fight(duel("infantry3", "infantry5", "freeze"), "attack a1 b1", "play freeze a1")
    assert fate(state, "b1") == "gone"


@pytest.mark.rule("rolls")
def test_138_an_event_card_takes_effect_when_it_is_rolled():
    cards = {"omen": action("trigger", do("slaughter"), on={"event": "flipped"})}
    state = duel("infantry9", "infantry1", them={"actions": {"stock": ["omen"] * 9}}, cards=cards)
    fight(state, "attack a1 b1")
    assert (fate(state, "a1"), fate(state, "b1")) == ("gone", "gone")


@pytest.mark.rule("strategies")
def test_242_two_copies_of_a_strategy_can_be_in_force():
    abilities = [{"when": "always", "effects": [do("strength", 1, to="army")]}]
    cards = {
        "plan": {"name": "Plan", "type": "strategy", "cost": 0, "die": 3, "abilities": abilities}
    }
    state = duel("infantry3", "infantry3", "plan plan", cards=cards)
    assert stat(play(state, "play plan", "pass", "play plan"), "a1") == 5


@pytest.mark.rule("result")
def test_247_of_two_that_win_a_slaughter_the_later_does():
    state = play(duel("infantry3", "infantry3", "endure", "endure"), "attack a1 b1")
    fight(until(until(state, "play endure a1"), "play endure b1"))
    assert (fate(state, "a1"), fate(state, "b1")) == ("gone", "committed")


@pytest.mark.rule("tactics")
def test_257_258_an_exchange_is_the_same_combat_and_commits_nobody():
    state = play(duel("infantry3, infantry5", "infantry3", "swap cry"), "attack a1 b1")
    until(state, "play swap a1 on a2")
    while state.to_act == 1:
        state.apply("pass")
    assert refused(state, "play cry a2") == "warcry"
    assert [fate(fight(state), name) for name in ("a1", "a2", "b1")] == [
        "ready",
        "committed",
        "gone",
    ]


@pytest.mark.rule("tests")
@pytest.mark.parametrize(
    ("ours", "theirs", "printed", "strength"),
    [
        ("infantry3", "infantry3", False, 6),
        ("infantry3", "dread", False, 3),
        ("infantry3", "dread", True, 6),
        ("dread", "dread", False, 6),
        ("devout", "dread", False, 6),
    ],
)
def test_268_271_terror_counts_in_a_test_unless_that_is_unmodified(ours, theirs, printed, strength):
    cards = {
        "dare": action("tactic", do("test", printed=printed), do("strength", 3, needs=["passed"])),
        "devout": {**PLAIN["infantry3"], "faith": 1},
    }
    state = play(duel(ours, theirs, "dare", cards=cards), "attack a1 b1", "play dare a1")
    while asked(state) != "tactics":
        state.apply("pass")
    assert stat(state, "a1") == strength


@pytest.mark.rule("unique")
def test_278_a_veteran_displaces_the_card_that_it_names_only_if_that_is_unique():
    for is_unique, expected in ((True, "gone"), (False, "ready")):
        cards = {
            "young": {**PLAIN["infantry3"], "name": "Young", "unique": is_unique},
            "old": {**PLAIN["infantry5"], "unique": True, "veteran": ["Young"]},
        }
        ours = {"gold": 9, "army": {"hand": ["old"]}}
        state = duel("infantry3", "young", us=ours, them={"gold": 9}, phase="muster", cards=cards)
        assert fate(play(state, "muster old battle"), "b1") == expected


@pytest.mark.rule("decks")
def test_291_cards_of_one_name_count_together_up_to_the_limit_that_they_print():
    def causes(**card):
        own = {key: {**PLAIN["infantry3"], **card} for key in ("one", "other")}
        deck = decks.read({"army": {"one": 3, "other": 1}, "cards": own})
        return {fault.message.id for fault in decks.faults(deck)}

    assert "invalid-copies" in causes()
    assert "invalid-copies" not in causes(copies=6)


@pytest.mark.rule("first_command", "refill")
def test_283_the_reserve_falls_forward_before_the_first_command_is_settled():
    cards = {"van": bearing("always", do("scout", 2), needs=["battle_line"])}
    state = table("infantry3", "van reserve", them={"mustered": True}, phase="muster", cards=cards)
    told = next(event for event in narrate(state, "pass") if event.kind == "commands-first")
    assert told.facts == {"seat": 1, "high": 6, "low": 4}
