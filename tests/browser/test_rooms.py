"""Live rooms, and links from a server."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import gunbai
from gunbai.play.database.file import DatabaseFile
from gunbai.play.rooms import store
from gunbai.play.rooms.live import LiveRoom
from tests.browser import friends
from tests.browser.serving import serve
from tests.browser.touching import accessibility_faults, expect_steps, overflows_sideways


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path, hosted=True) as running:
        yield running


def state_in(folder, page):
    with closing(DatabaseFile(folder / "rooms")) as database, database.transaction() as connection:
        key = store.find_key(connection, page.url.rsplit("/", 1)[1])
        return LiveRoom.load(connection, key.room_id).match.state


def sit_down(host, guest, game):
    host.evaluate("location.hash = '/'")
    friends.start_with_a_friend(host, game, "30 min + 30 s a turn")
    guest.goto(friends.text_of(host, "Invitation for"))
    watch = friends.text_of(host, "Link for spectators")
    guest.get_by_role("button", name="Take this seat").click()
    for page in (host, guest):
        expect(page.locator(".seats")).to_contain_text("You")
        expect(page.locator("main.match")).to_be_visible()
    return watch


def play(folder, pages, choose):
    state = state_in(folder, pages[0])
    friends.touch_action(pages[state.to_act], state, choose(state))
    return state.to_act


def test_two_players_finish_a_game_before_a_spectator_through_a_restart(
    open_page, server, tmp_path
):
    pages = host, guest = open_page(), open_page(phone=True)
    watcher = open_page(language="ja")
    watcher.goto(sit_down(host, guest, "warchest"))
    expect(watcher.locator(".seats")).to_contain_text("観戦中")
    assert accessibility_faults(host) == []
    assert not overflows_sideways(guest)

    before = state_in(tmp_path, host).observe(None).view()
    mover = play(tmp_path, pages, friends.one_sided)
    pages[mover].get_by_role("button", name="Take back").click()
    pages[1 - mover].get_by_role("button", name="Agree").click()
    expect(host.locator(".log")).to_contain_text("takes an action back")
    assert state_in(tmp_path, host).observe(None).view() == before

    room = pages[mover].url
    pages[mover].evaluate("location.hash = '/'")
    pages[mover].locator("section", has_text="Waiting for you").get_by_role("link").click()
    expect(pages[mover]).to_have_url(room)
    friends.wait_for_turn(pages[mover])

    server.kill()
    expect(host.get_by_role("alert")).to_contain_text("Reconnecting")
    with serve(tmp_path, server.port, hosted=True):
        while state_in(tmp_path, host).outcome is None:
            play(tmp_path, pages, friends.one_sided)
        watcher.evaluate("document.querySelector('[data-hurry]')?.click()")
        expect(watcher.locator(".result")).to_be_visible()
        expect(watcher.locator("[data-lit]")).to_have_count(0)
        expect(guest.locator(".result")).to_contain_text("You lost")

        guest.locator(".result").get_by_role("button", name="Rematch").click()
        host.locator(".result").get_by_role("button", name="Agree").click()
        for page in (host, guest, watcher):
            expect_steps(page, 0)
        host.get_by_role("link", name="My games").click()
        expect(host.locator(".matches li")).to_have_count(2)
        expect(host.locator(".matches li", has_text="You won")).to_contain_text("Export")


def test_each_game_makes_an_exchange_both_ways_in_a_room(open_page, tmp_path):
    pages = open_page(), open_page()
    for game in gunbai.games()[1:]:
        sit_down(*pages, game)
        movers = set()
        while len(movers) < 2:
            movers.add(play(tmp_path, pages, friends.briskly))


def test_a_loopback_server_gives_a_code_which_another_takes_pasted(open_page, tmp_path):
    with serve(tmp_path / "local") as local:
        sender = open_page("new/saihai", address=local.address)
        sender.locator('[data-seat="0"]').get_by_text("Friend", exact=True).click()
        sender.locator('[data-seat="1"]').get_by_text("Person", exact=True).click()
        sender.get_by_role("button", name="Start the game").click()
        code = friends.text_of(sender, "The link")
    assert code.startswith("gunbai-2-")
    receiver = open_page()
    receiver.get_by_role("link", name="Open a link").click()
    receiver.get_by_role("textbox").fill(f"はい、どうぞ\n{code[:100]}\n{code[100:]}\nよろしく")
    receiver.get_by_role("button", name="Open", exact=True).click()
    expect(receiver.get_by_role("heading", level=1)).to_contain_text("Is that you?")
