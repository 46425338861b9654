"""The end of a game reaches a friend who is not looking."""

import pytest
from playwright.sync_api import expect

from gunbai.play.links import code, receiving, sending
from tests.browser import friends
from tests.browser.serving import serve
from tests.browser.touching import resign


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path, hosted=True) as running:
        yield running


def test_a_result_and_a_rematch_reach_a_friend_who_has_left_the_room(open_page):
    host, guest = open_page(), open_page(phone=True)
    friends.start_with_a_friend(host, "saihai", "30 min + 30 s a turn")
    guest.goto(friends.text_of(host, "Invitation for"))
    guest.get_by_role("button", name="Take this seat").click()
    expect(guest.locator("main.match")).to_be_visible()
    guest.evaluate("location.hash = '/about'")
    resign(host)
    host.locator(".result").get_by_role("button", name="Rematch").click()
    expect(host.locator(".result")).to_contain_text("Waiting for an answer")
    host.evaluate("location.hash = '/about'")

    guest.evaluate("location.hash = '/games'")
    expect(guest.locator(".results")).to_contain_text("1–0–0")
    expect(guest.locator(".matches li", has_text="You won")).to_contain_text("Export")
    guest.evaluate("location.hash = '/'")
    guest.get_by_role("link", name="A rematch is offered").click()
    guest.locator(".result").get_by_role("button", name="Agree").click()
    expect(guest.locator(".clock-waits")).to_contain_text("clock starts when they open the game")
    host.evaluate("location.hash = '/'")
    host.locator("section", has_text="Waiting for you").get_by_role("link").click()
    expect(guest.locator(".seats [data-running=true]")).to_be_visible()


def test_the_link_that_sends_the_result_outlasts_see_the_board(open_page):
    page = open_page()
    friends.start_with_a_friend(page, "saihai", "By link")
    guest = receiving.accept(code.read(friends.text_of(page, "The link")), {}, "0")
    page.evaluate(f"location.hash = '/link/{sending.next_link(guest, [])[1]}'")
    resign(page)
    link = friends.text_of(page, "The link")
    page.get_by_role("button", name="See the board").click()
    page.get_by_role("button", name="Send the result").click()
    assert friends.text_of(page, "The link") == link
