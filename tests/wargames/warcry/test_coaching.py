"""What a hint says, and why a touch leads nowhere."""

from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warcry.game import GAME
from tests.wargames.coaching import why_not
from tests.wargames.warcry.table import muster, play, table


def labels(state):
    choices = GAME.choices(machine_of(state), moves_of(state))
    return {one.action: wording.render(one.label, "en", "warcry") for one in choices}


def test_no_two_choices_read_alike():
    ours = "infantry3, short3, flyer2 reserve, cavalry1 committed"
    commands = labels(table(ours, "infantry5, infantry6", "forced_march rally"))
    assert (
        commands["play rally a1 on a4"] == "Play Rally (Command), paid by infantry 3, on cavalry 1"
    )
    for said in (commands, labels(muster("sellswords good_steel", ours="infantry3, flyer2"))):
        assert len(set(said.values())) == len(said)


def test_a_hint_to_attack_or_block_gives_the_odds_of_that_fight():
    def percent(action):
        return GAME.odds_of(machine_of(state), moves_of(state)[action]).args["percent"]

    state = table("infantry4, infantry0", "infantry1, cavalry9", dice=(4, 3))
    assert (percent("attack a1 b1"), percent("attack a2 b2")) == ("100%", "0%")
    play(state, "attack a1 b1")
    assert percent("block b2") == "100%"


def test_a_hint_to_pass_says_so_if_that_wins_the_battle():
    def reason(state):
        return GAME.odds_of(machine_of(state), moves_of(state)["pass"])

    assert reason(table("infantry4", "infantry3", passes=1)) == say("reason-battle")
    assert reason(table("infantry4", "infantry3")) is None
    assert reason(table("infantry2", "infantry3", passes=1)) is None


def test_a_survivor_that_is_already_kept_says_so():
    units = [{"card": "infantry3"}, {"card": "infantry4", "paid": False}]
    state = table("", "infantry1", us={"units": units, "gold": 20}, phase="upkeep")
    assert why_not(state, "unit:a1") == "already-kept"


def test_an_attachment_with_nobody_to_carry_it_says_so():
    assert why_not(muster("good_steel"), "card:good_steel") == "unit-or-attachment"


def test_an_attack_that_a_card_grants_says_why_a_unit_is_out_of_reach():
    state = table("infantry3", "infantry1, infantry2, infantry3 reserve", "reckless_charge")
    assert why_not(play(state, "play reckless_charge a1"), "unit:b3") == "target-in-reserve"


def test_a_strategy_touched_at_the_wrong_time_says_when_it_works():
    state = table("infantry3", "infantry1", us={"strategies": ["supply_train"]})
    assert why_not(state, "strategy:supply_train") == "wrong-time"
