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
    return int(window.find("main.match").get_attribute("data-revision"))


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
        window.press("button", "Resign")
        window.press("dialog[open] .primary")
    wait_for(window, ".result")


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_game_outlasts_a_reload_and_the_others_are_played_offline(engine, site):
    with engine() as window:
        window.open(site.address)
        first, *others = gunbai.games()
        play_against_the_cpu(window, first)
        before = revision(window)
        is_kept = "return navigator.serviceWorker.controller !== null"
        window.wait(lambda: window.run(is_kept), "the service worker")
        site.shutdown()
        site.server_close()
        window.reload()
        assert revision(window) >= before
        resign(window)
        for game in others:
            play_against_the_cpu(window, game)
            resign(window)

        window.visit("/backup")
        window.find("input[type=file]").send_keys(str(FIXTURES / "backup-1.gunbai"))
        window.press("button", "Add it all")
        window.find("b", "The backup is restored.")
        window.visit("/games")
        window.find(".matches li")
        assert len(window.all(".matches li")) == len(gunbai.games()) + 4
        assert window.faults() == []


def link_of(window):
    return window.find(".shareable input").get_property("value")


def answer(window, link, luck):
    """Follows a friend's link, plays until the friend is needed, and gives the link for them."""
    before = window.run("return document.querySelector('main').dataset.revision")
    window.open(link)
    window.find(f'main.match:not([data-revision="{before}"])')
    play_until(window, lambda: window.all(".sending input"), luck)
    return link_of(window)


def test_links_pass_between_firefox_and_webkit(site):
    luck = random.Random(1)
    with engines.firefox() as host, engines.webkit() as guest:
        host.open(f"{site.address}?openExternalBrowser=1#/new/saihai/friend")
        host.press("button:enabled", "Start the game")
        guest.open(link_of(host))
        guest.press("button:enabled", "Yes, that is me")
        link = link_of(guest)
        for window in (host, guest, host):
            link = answer(window, link, luck)
        assert host.faults() == guest.faults() == []
