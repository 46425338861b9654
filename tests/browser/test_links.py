"""A game by link on the page: the invitation, the words, the ways to send, and the verdict."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from gunbai.play.links import code
from tests.browser import by_link, friends
from tests.browser.serving import serve
from tests.browser.touching import accessibility_faults, overflows_sideways, resign


@pytest.fixture
def server(tmp_path):
    """Each browser has a profile of its own."""
    with serve(tmp_path, hosted=True) as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_a_guest_brings_a_deck_moves_to_a_new_phone_and_sees_the_game_checked(open_page):
    host, guest = by_link.Player(open_page()), by_link.Player(open_page())
    friends.start_with_a_friend(host.page, "saihai", "By link")
    invitation = host.sit()
    assert "?openExternalBrowser=1#/link/" in invitation

    guest.page.goto(invitation)
    expect(guest.page.get_by_role("heading", level=1)).to_have_text(
        "This is for Cinnabar. Is that you?"
    )
    guest.page.get_by_text("Intrigue", exact=True).click()
    press(guest.page, "Yes, that is me")
    link = host.answer(guest.sit(), friends.briskly)
    press(host.page, "QR code")
    expect(host.page.locator(".qr-code path")).to_be_visible()
    press(host.page, "Close")
    with host.page.expect_download() as saving:
        press(host.page, "Save as a file")
    assert code.read(Path(saving.value.path()).read_text("ascii")).since == 0

    phone = open_page(phone=True)
    phone.set_viewport_size({"width": 360, "height": 640})
    phone.goto(link)
    phone.get_by_label("Recovery words").fill(host.words)
    press(phone, "Recover my seat")
    expect(phone.get_by_role("alert")).to_contain_text("not the words of Cinnabar")
    phone.get_by_label("Recovery words").fill(guest.words)
    press(phone, "Recover my seat")
    friends.wait_for_turn(phone)
    resign(phone)
    expect(phone.locator(".result .verdict")).to_contain_text("will check the game")
    expect(phone.get_by_role("textbox", name="The link")).to_be_in_viewport()
    assert (accessibility_faults(phone), overflows_sideways(phone)) == ([], False)

    phone.goto(host.answer(friends.text_of(phone, "The link"), None))
    by_link.expect_fair(host, by_link.Player(phone))
    assert host.device.record.options["decks"] == ["standard", "intrigue"]
