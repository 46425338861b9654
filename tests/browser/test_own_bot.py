"""`gunbai --bot`: choosing it for a seat, and what the page offers when it fails."""

import pytest
from playwright.sync_api import expect

from gunbai.lab.local_server import LocalServer
from tests.browser.serving import SEEDED


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path / "data", 0, (*SEEDED, "--bot", "tests.lab.bots:raises")) as running:
        yield running


def test_a_bot_takes_a_seat_and_a_level_takes_over_when_it_fails(open_page):
    page = open_page("new/warchest")
    for seat in range(2):
        page.locator(f'[data-seat="{seat}"]').get_by_text("tests.lab.bots:raises").click()
    page.locator("button.start").click()
    page.locator("[data-hurry]").click()
    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("button", name="Let Novice play").click()
    expect(page.get_by_text("The CPU takes over from your bot.").first).to_be_attached()
