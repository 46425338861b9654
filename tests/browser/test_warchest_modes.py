"""War Chest's teams, drafts and expansions, played on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_warchest import best, by_finger, lift_curtain, sit_at
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    give,
    lit,
    open_sheet,
    overflows_sideways,
    wait_for_person,
)
from tests.wargames.warchest.table import table, teams


def choose(page, legend, label):
    page.get_by_role("group", name=legend, exact=True).get_by_text(label, exact=True).click()


def give_all(page, server, actions, seat=0, **how):
    for action in actions.split(", "):
        screen = current_screen(page, server, seat)
        give(page, screen, next(c for c in screen["choices"] if c["action"] == action), **how)


def test_four_players_draft_and_play_a_whole_game_with_everything_switched_on(open_page, server):
    page = open_page("new/warchest")
    choose(page, "Players", "Four")
    choose(page, "Sets", "Everything")
    choose(page, "Armies", "Elimination draft")
    choose(page, "Call it a draw after", "30 rounds")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".wc-card")).to_have_count(14)
    expect(page.locator(".wc-decree")).to_have_count(3)
    expect(page.locator(".wc-fort")).to_have_count(4)

    picked = []
    for turn in range(1000):
        wait_for_person(page)
        screen = current_screen(page, server)
        if screen["outcome"]:
            break
        if turn in (1, 6):
            assert accessibility_faults(page) == []
        choice = best(screen)
        picked += choice["action"].split()[1:] * choice["action"].startswith("pick")
        give(page, screen, choice, route=turn % len(choice["routes"]))
    assert (screen["view"]["seats"][0]["army"], len(picked)) == (picked, 3)
    expect(page.locator(".wc-army h2")).to_have_text(["Cinnabar", "Amber", "Indigo", "Teal"])
    said = {(): "Drawn", (0, 2): "You won", (1, 3): "You lost to Cinnabar, Amber"}
    expect(page.locator(".result h2")).to_have_text(said[tuple(screen["outcome"]["winners"])])
    page.get_by_role("button", name="To the start").click()
    expect(page.locator(".wc-card")).to_have_count(14)


def test_armies_can_be_chosen_freely_and_stay_legal_when_the_other_options_change(
    open_page, server
):
    page = open_page("new/warchest", phone=True)
    choose(page, "Sets", "Siege")
    choose(page, "Armies", "Free choice")
    units = page.locator(".wc-free-units")
    for name in ("Trebuchet", "Archer", "Knight"):
        units.get_by_role("button", name=name).tap()
    expect(page.get_by_role("button", name="Indigo: Trebuchet")).to_be_visible()
    expect(page.get_by_role("button", name="Cinnabar: Pikeman")).to_be_visible()
    choose(page, "Sets", "Base")
    choose(page, "Players", "Four")
    assert not overflows_sideways(page)
    page.get_by_role("button", name="Start the game").tap()
    armies = [seat["army"] for seat in current_screen(page, server)["view"]["seats"]]
    assert armies[0][1:] == ["archer", "knight"]
    assert len(set().union(*armies) - {"trebuchet"}) == 12


NOBLES = table(
    "earl e5, herald c2, bishop b3, bannerman f4",
    "scout g5",
    hand="earl bishop bannerman",
    supply="earl bishop",
    them={"hand": ""},
    decrees="redeploy reinforce",
)
ENGINES = table(
    "sapper d4, war_wagon*2 a1, trebuchet*2 b2",
    hand="sapper war_wagon trebuchet",
    them={"hand": ""},
    forts="c3 b4",
    lost="b4",
)


@pytest.mark.parametrize(
    ("state", "actions", "told"),
    [
        (
            NOBLES,
            "tactic earl, proclaim redeploy, redeploy earl b1, first earl free_step, "
            "move earl b2, tactic herald b2, "
            "tactic bishop, recruit bishop, move bishop b4, control bannerman, push g5 g4",
            "Indigo’s Bannerman pushes an enemy aside.",
        ),
        (
            ENGINES,
            "tactic trebuchet b4, tactic war_wagon b2 c3, move sapper e5, build",
            "Indigo’s Sapper builds a fort on e5.",
        ),
    ],
    ids=["nobility", "siege"],
)
def test_the_expansions_plays_can_be_given_by_finger(open_page, server, state, actions, told):
    page = open_page(sit_at(server, state, ["person", "novice"]), phone=True)
    give_all(page, server, actions, touch=by_finger)
    expect(open_sheet(page, "log")).to_contain_text(told)
    assert not overflows_sideways(page)


def test_a_spy_chooses_from_the_hand_that_it_sees_and_the_next_person_sees_none_of_it(
    open_page, server
):
    state = teams(
        hands="royal, archer, royal, knight royal", zones={3: {"bag": "scout"}}, decrees="spy"
    )
    page = open_page(sit_at(server, state, ["person"] * 4))
    lift_curtain(page)
    give_all(page, server, "proclaim spy, spy 3")
    expect(page.locator(".wc-held")).to_have_text(["Knight", "Royal Coin"])
    expect(lit(page, "seen:knight")).to_be_visible()
    give_all(page, server, "discard knight")
    lift_curtain(page)
    expect(page.locator(".wc-held")).to_have_text(["Archer"])
    expect(page.locator(".log")).to_contain_text("Indigo makes Amber discard a coin.")
    expect(page.locator(".log")).not_to_contain_text("Knight")
    expect(page.locator('.wc-far [data-pile="hand"][data-known="true"]')).to_have_count(0)
