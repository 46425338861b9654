"""Finding a room, talking in it, being told that it waits, and carrying a profile."""

import json
import sys

import pytest
from playwright.sync_api import expect

from gunbai.lab.local_server import LocalServer
from tests.browser import by_link, friends
from tests.browser.touching import accessibility_faults, go, overflows_sideways, resign
from tests.server.push_service import PushService

# `gunbai`, sending at once, and to the stand-in alone.
SERVER = """
import re
from gunbai.cli.main import main
from gunbai.play.rooms import summonses
from gunbai.server import push
push.SERVICES = re.compile({addresses!r})
summonses.GRACE_SECONDS = summonses.GAP_SECONDS = 0
main()
"""
# The browser's own subscribing would call its maker, so the stand-in's takes its place.
SUBSCRIBING = """({endpoint, p256dh, auth}) => {
    let held = null;
    const toJSON = () => ({keys: {p256dh, auth}});
    const unsubscribe = async () => { held = null; };
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async () => (held = {endpoint, toJSON, unsubscribe});
}"""
SHOWN = """async () => {
    const worker = await navigator.serviceWorker.ready;
    return (await worker.getNotifications()).map((it) => [it.title, it.body, it.tag]);
}"""


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(tmp_path, service):
    command = sys.executable, "-c", SERVER.format(addresses=service.addresses.pattern)
    with LocalServer(tmp_path, command=command, hosted=True) as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def say(page, text):
    page.get_by_role("textbox", name="Your message").fill(text)
    page.keyboard.press("Enter")


def name_self(page, nickname):
    page.get_by_role("textbox", name="Nickname").fill(nickname)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved.")).to_be_visible()


def test_a_host_sends_a_nuisance_away_and_plays_a_friend_who_types_the_code(open_page):
    host, guest = open_page(), open_page("tables", phone=True)
    friends.start_with_a_friend(host, "saihai", "No clock")
    expect(host.get_by_role("img", name="QR code").locator("path")).to_be_attached()
    name_self(host, "<i>Ann</i>")
    host.get_by_text("List among this server’s open tables").click()
    expect(guest.locator("li", has_text="Host: <i>Ann</i>")).to_be_visible()
    guest.get_by_role("link", name="Join as").click()
    name_self(guest, "Pest")
    press(guest, "Take this seat")
    say(guest, "<img src=x> ha")
    expect(host.get_by_role("log")).to_contain_text("<img src=x> ha")
    expect(host).to_have_title("● Your table is full · Gunbai 軍配")
    assert (accessibility_faults(host), overflows_sideways(guest)) == ([], False)
    for _ in range(2):
        press(host, "Send Pest away")
    expect(guest.get_by_role("alert")).to_contain_text("You no longer have a seat")
    expect(host.get_by_role("log")).not_to_contain_text("<img")

    code = host.get_by_role("status", name="Code to read aloud").inner_text()
    go(guest, "/tables")
    guest.get_by_role("textbox", name="The code").fill(code.lower().replace("0", "o"))
    press(guest, "Join")
    press(guest, "Take this seat")
    press(guest, "Chat")
    say(guest, "Sorry")
    press(host, "Chat, 1 unread")
    expect(host.get_by_role("log", name="Chat")).to_contain_text("Sorry")
    host.get_by_text("Muting").click()
    host.get_by_role("checkbox", name="Pest").check()
    expect(host.get_by_role("log", name="Chat")).not_to_contain_text("Sorry")


def test_a_player_on_another_page_is_told_by_push_title_and_badge(open_page, service):
    host, guest = open_page(), open_page(phone=True)
    host.context.grant_permissions(["notifications"])
    host.evaluate(SUBSCRIBING, service.subscription())
    host.evaluate("() => { navigator.setAppBadge = async (count) => { window.badge = count } }")
    friends.start_with_a_friend(host, "saihai", "No clock")
    guest.goto(friends.text_of(host, "Invitation for"))
    room, switch = host.url, host.get_by_role("checkbox", name="Notify me")
    switch.check()
    expect(switch).to_be_enabled()
    expect(switch).to_be_checked()
    go(host, "/about")
    press(guest, "Take this seat")

    told = service.next_message().told
    devtools = host.context.new_cdp_session(host)
    devtools.send("ServiceWorker.enable")
    message = {"origin": room.partition("/#")[0], "registrationId": "0", "data": json.dumps(told)}
    devtools.send("ServiceWorker.deliverPushMessage", message)
    expect(host).to_have_title("● Your turn · Gunbai 軍配")
    assert host.evaluate("window.badge") == 1
    assert host.evaluate(SHOWN) == [["Saihai", "Your turn", told["room"]]]
    go(host, f"/waiting/{told['room']}")
    expect(host).to_have_url(room)

    go(host, "/about")
    resign(guest)
    assert service.next_message().told["body"] == "The game has ended"
    go(host, "/")
    expect(host).to_have_title("● The game has ended · Gunbai 軍配")
    host.get_by_role("link", name="The game has ended").click()
    expect(host).to_have_title("Gunbai 軍配")
    assert host.evaluate("window.badge") == 0


def test_a_turn_by_link_marks_the_title_of_other_pages(open_page):
    page = open_page()
    host, guest = by_link.Player(page), by_link.Player(open_page())
    friends.start_with_a_friend(page, "saihai", "By link")
    host.follow(guest.accept(host.sit()))
    expect(page.locator("main.match")).to_be_visible()
    go(page, "/about")
    expect(page.get_by_role("img", name="A game waits for you")).to_be_visible()
    expect(page).to_have_title("● Your turn · Gunbai 軍配")


def test_the_page_says_why_push_cannot_be_had(open_page):
    page = open_page("about", phone=True)
    for change, said in (
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "are blocked"),
        ("delete window.PushManager", "has no push notifications"),
        ("navigator.standalone = false", "only from the Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "only over HTTPS"),
    ):
        page.evaluate(f"() => {{ {change} }}")
        go(page, "/profile")
        expect(page.get_by_role("checkbox", name=said)).to_be_disabled()
        go(page, "/about")
        expect(page.get_by_role("checkbox")).to_have_count(0)


def test_a_profiles_link_brings_its_games_to_another_browser_only_when_asked(open_page):
    first, second = open_page(), open_page(phone=True)
    friends.start_with_a_friend(first, "saihai", "No clock")
    name_self(first, "Ann")
    go(first, "/profile")
    press(first, "Show my key")
    second.goto(friends.text_of(first, "Your key as a link"))
    expect(second.get_by_role("textbox", name="Nickname")).to_have_value("")
    expect(second).to_have_url(first.url)
    assert (accessibility_faults(first), overflows_sideways(second)) == ([], False)
    press(second, "Use this profile")
    expect(second.locator(".matches li")).to_contain_text("Waiting for players")

    press(first, "Change my key")
    first.get_by_role("dialog").get_by_role("button", name="Change my key").click()
    expect(first.get_by_text("This is your new key")).to_be_visible()
    second.reload()
    second.goto(friends.text_of(first, "Your key as a link"))
    expect(second.get_by_role("textbox", name="Nickname")).to_have_value("")
    press(second, "Use this profile")
    second.locator(".matches li").get_by_role("link").first.click()
    expect(second.locator(".seats")).to_contain_text("Ann")


def test_a_page_loaded_while_the_database_is_away_finds_the_club_once_it_is_back(open_page):
    page = open_page()
    page.route("**/internal/*", lambda route: route.fulfill(status=503))
    with page.expect_response("**/internal/about"):
        page.reload()
    expect(page.locator('[data-game="saihai"]')).to_be_visible()
    page.unroute("**/internal/*")
    expect(page.get_by_role("link", name="Join a room")).to_be_visible()


def test_a_line_said_with_no_connection_is_shown_as_waiting(open_page, server):
    host = open_page()
    friends.start_with_a_friend(host, "saihai", "No clock")
    say(host, "Hello")
    expect(host.get_by_role("log")).to_contain_text("Hello")
    expect(host.get_by_text("Sending")).to_have_count(0)
    server.kill()
    say(host, "Anyone?")
    expect(host.get_by_text("Sending: Anyone?")).to_be_visible()
