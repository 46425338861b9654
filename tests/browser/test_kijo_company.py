"""Kijō Sensen with a guest who brings their own AT, and with a referee."""

import pytest
from playwright.sync_api import expect

from tests.browser import friends
from tests.browser.serving import serve
from tests.browser.touching import accessibility_faults, from_menu, lit, wait_for_person


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path, hosted=True) as running:
        yield running


def test_a_friend_brings_an_at_that_they_built_to_a_room(open_page):
    host, guest = open_page("new/kijo"), open_page()
    host.get_by_role("combobox", name="Player 2", exact=True).select_option("friend")
    host.get_by_role("button", name="Start the game").click()
    guest.goto(friends.text_of(host, "Invitation for"))
    guest.locator('a[href$="hangar"]').click()
    guest.locator('[data-item="shotgun"]').click()
    guest.get_by_label("Name").fill("Mule")
    guest.get_by_role("button", name="Save").click()
    expect(guest.get_by_text("Saved “Mule”")).to_be_visible()
    guest.get_by_role("link", name="Back to the room").click()
    guest.get_by_label("AT 2").select_option(label="Mule")
    assert accessibility_faults(guest) == []
    guest.get_by_role("button", name="Take this seat").click()
    expect(host.locator('[data-sheet="b2"]')).to_contain_text("Mule")
    expect(host.locator('[data-sheet="a2"]')).to_contain_text("Raider")


def test_the_referee_touches_an_at_to_wound_it_and_types_in_the_initiative(open_page):
    page = open_page("new/kijo")
    page.get_by_role("combobox", name="Player 2", exact=True).select_option("person")
    page.get_by_role("checkbox", name="Practice").check()
    page.get_by_role("button", name="Start the game").click()
    lit(page, "button:deploy-all").click()
    expect(page.locator(".asking b")).to_have_text("Player 2 to play")
    from_menu(page, "Referee")
    lit(page, "at:a1").click()
    page.get_by_label("HP", exact=True).fill("5")
    page.keyboard.press("Tab")
    expect(page.locator('[data-sheet="a1"]')).to_contain_text("5/12")

    page.get_by_label("We roll real dice").check()
    from_menu(page, "Referee")
    lit(page, "button:deploy-all").click()
    for side, face in (("Indigo", "2"), ("Cinnabar", "6")):
        expect(page.get_by_role("dialog")).to_contain_text(side)
        page.keyboard.press(face)
        page.get_by_role("button", name="Enter").click()
    wait_for_person(page)
    expect(page.get_by_role("region", name="Log")).to_contain_text("Order of play: Cinnabar")
