"""The static site in Firefox and WebKit: each game against the CPU, a reload, a link, a backup."""

import random
from contextlib import suppress

import pytest
from selenium.common.exceptions import StaleElementReferenceException

import gunbai
from tests.browser import engines
from tests.browser.sites import hosting
from tests.play.profiles import FIXTURES

LIT = ".table [data-lit]"
ASKED = "dialog[open] .primary, .choice-menu [data-action]"
MOST_TOUCHES = 400
# Safari draws none of these, so no sign on a board may rest on one.
FILTERED_SHAPES = """return [...document.querySelectorAll("svg *")]
    .filter((it) => !/^(none|url)/.test(getComputedStyle(it).filter))
    .map((it) => it.getAttribute("class"))"""


@pytest.fixture
def site(site_folder, tmp_path):
    with hosting(site_folder, tmp_path) as serving:
        yield serving


def revision(window):
    return int(window.attribute("main.match", "data-revision"))


def wait_for(window, selector):
    """Skips the other side's play until this is on show."""

    def is_shown():
        window.run("document.querySelector('[data-hurry]')?.click()")
        return window.all(selector) and not window.all("[data-hurry]")

    window.wait(is_shown, selector)


def play_until(window, is_done, luck):
    """Touches what is lit, and agrees to whatever that asks."""
    for _ in range(MOST_TOUCHES):
        wait_for(window, f"{LIT}, {ASKED}, .sending, .result")
        if is_done():
            return
        asked = window.all(ASKED)
        buttons = window.all(f"{LIT}[data-target^='button:']")
        offered = asked or (buttons if buttons and luck.random() < 0.4 else window.all(LIT))
        with suppress(StaleElementReferenceException):
            if offered:
                window.touch(luck.choice(offered))
        assert window.run(FILTERED_SHAPES) == []
    pytest.fail("the game did not move on")


def play_against_the_cpu(window, game):
    window.visit("/")
    window.press(f'[data-game="{game}"] .primary')
    wait_for(window, LIT)
    first = revision(window)
    play_until(window, lambda: revision(window) >= first + 6, random.Random(1))


def resign(window):
    wait_for(window, f"{LIT}, .result")
    if not window.all(".result"):
        window.press(".controls > [aria-haspopup]")
        window.press(".menu button", "Resign")
        window.press("dialog[open] .primary")
    wait_for(window, ".result")


def link_of(window):
    return window.attribute(".shareable input", "value")


def answer(window, link, luck):
    """Follows a friend's link, plays until the friend is needed, and gives the link for them."""
    before = window.run("return document.querySelector('main').dataset.revision")
    window.open(link)
    window.find(f'main.match:not([data-revision="{before}"])')
    play_until(window, lambda: window.all(".sending input"), luck)
    return link_of(window)


def exchange_links(host, guest):
    luck = random.Random(1)
    host.press("button:enabled", "Start the game")
    guest.open(link_of(host))
    guest.press("button:enabled", "Yes, that is me")
    link = link_of(guest)
    for window in (host, guest, host):
        link = answer(window, link, luck)


def wait_until_kept(window):
    is_kept = "return navigator.serviceWorker.controller !== null"
    window.wait(lambda: window.run(is_kept), "the service worker")


def reload_and_play_each_game(window):
    before = revision(window)
    window.reload()
    assert revision(window) == before
    for game in gunbai.games():
        play_against_the_cpu(window, game)
        resign(window)


def restore_a_backup(window):
    window.visit("/backup")
    window.find("input[type=file]").send_keys(str(FIXTURES / "backup-1.gunbai"))
    window.press("button", "Add it all")
    window.find("b", "The backup is restored.")
    window.visit("/games")
    window.find(".matches li")
    # The game by link, those against the CPU, and the backup's.
    assert len(window.all(".matches li")) == 1 + len(gunbai.games()) + 4


def test_links_pass_between_the_engines_and_each_plays_on_offline(site):
    """All in one, since starting a browser and its Python costs more than any of the parts."""
    with engines.firefox() as firefox, engines.webkit() as webkit:
        firefox.open(f"{site.address}?openExternalBrowser=1#/new/saihai/friend")
        exchange_links(firefox, webkit)
        wait_until_kept(firefox)
        wait_until_kept(webkit)
        site.shutdown()
        site.server_close()

        reload_and_play_each_game(webkit)
        restore_a_backup(webkit)
        reload_and_play_each_game(firefox)
        restore_a_backup(firefox)
        assert firefox.faults() == webkit.faults() == []
