"""The new-game form and a room's lobby offer what can be played, and play it as it is saved."""

import json

import pytest
from playwright.sync_api import expect

from gunbai.play import record_file
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.browser import friends
from tests.browser.serving import serve
from tests.browser.touching import current_screen

MULE = {"name": "Mule", "profile": "badger", "items": ["shotgun"]}


def shelve(server, game, kind, name, document):
    server.call("shelve", game=game, kind=kind, name=name, document=document)


@pytest.fixture
def hosted(tmp_path):
    with serve(tmp_path / "hosted", hosted=True) as running:
        yield running.address


def save_deck(page, name, **document):
    """On a host, each browser has a shelf of its own."""
    asked = {"game": "warcry", "kind": "deck", "name": name, "document": document}
    assert page.request.post(page.url.partition("#")[0] + "internal/shelve", data=asked).ok


def tile(page, name):
    return page.locator(".picker label", has_text=name).first


def test_an_at_edited_from_the_form_is_fielded_as_edited(open_page, server):
    shelve(server, "kijo", "at", "Mule", MULE)
    page = open_page("new/kijo")
    page.locator('[data-seat="0"]').get_by_label("Add an AT").select_option(label="Mule")
    page.get_by_role("spinbutton", name="Turn limit").fill("4")
    page.locator('a[href$="hangar"]').click()
    page.get_by_label("Open…").select_option(label="Mule")
    page.locator('[data-item="axe"]').click()
    page.reload()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved “Mule”")).to_be_visible()
    page.get_by_role("link", name="Set up a game").click()
    page.locator("button.start").click()
    view = current_screen(page, server)["view"]
    assert (view["players"][0]["ats"][3]["items"], view["turns"]) == (["shotgun", "axe"], 4)


def test_a_force_too_large_for_the_game_is_unavailable_and_says_why(open_page, server):
    forces = server.call("catalogue", game="warcaster")["factions"]["lantern"]["ready_made"]
    shelve(server, "warcaster", "force", "Host", forces["full"])
    page = open_page("new/warcaster", language="ja")
    expect(tile(page, "Host")).to_contain_text("このサイズでは8までです")
    expect(tile(page, "Host").locator("input")).to_be_disabled()
    tile(page, "フルサイズ").click()
    tile(page, "Host").click()

    # Another tab changes it after it was chosen.
    server.call("unshelve", game="warcaster", kind="force", name="Host")
    page.locator("button.start").click()
    expect(page.get_by_role("alert")).to_have_text("「Host」はもう保存されていません。")
    shelve(server, "warcaster", "force", "Host", forces["skirmish"])
    page.locator("button.start").click()
    fielded = current_screen(page, server)["view"]["forces"][0]
    assert len(fielded["units"]) == len(forces["skirmish"]["units"])


def test_a_lobby_keeps_its_choice_and_offers_only_decks_that_fit(open_page, hosted):
    decks = find_game("warcry").catalogue()["decks"]
    army, actions = decks["hollow_court"]["army"], decks["hollow_court"]["actions"]
    host = open_page("new/warcry/friend", address=hosted)
    guest = open_page(language="ja", address=hosted)
    host.locator("button.start").click()
    invitation = friends.text_of(host, "Invitation for")
    save_deck(guest, "Mine", army=army, actions=actions)
    save_deck(guest, "Half", army=army)

    guest.goto(invitation)
    expect(tile(guest, "Half")).to_contain_text("0枚です")
    expect(tile(guest, decks["gale_riders"]["name_ja"])).to_contain_text("一方は善、もう一方は悪")
    tile(guest, "Mine").click()
    guest.locator('a[href$="/decks"]').click()
    guest.get_by_role("link", name="対戦部屋に戻る").click()
    expect(tile(guest, "Mine").locator("input")).to_be_checked()

    save_deck(guest, "Mine", army=army)
    guest.locator("button.start").click()
    expect(guest.get_by_role("alert")).to_contain_text("辰砂のデッキ：")
    expect(guest.get_by_role("alert")).not_to_contain_text("decks")
    save_deck(guest, "Mine", army=army, actions=actions)
    guest.locator("button.start").click()
    expect(guest.locator("main.match")).to_be_visible()


def test_a_file_is_refused_by_its_own_keys_but_not_by_its_checksum(open_page, server, tmp_path):
    file = tmp_path / "brought.json"
    record = json.loads(record_file.write(Match.begin("warchest", {}, ["person"] * 2).record))
    file.write_text(json.dumps(record | {"practice": True}), encoding="utf-8")
    page = open_page("games")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_have_text(
        "The record has been changed or damaged since it was saved."
    )

    file.write_text(json.dumps(MULE | {"items": ["shotgnu"]}), encoding="utf-8")
    page.goto(f"{server.address}#/kijo/hangar")
    page.locator(".keeping input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("items[0] “shotgnu” is unknown")


def test_the_start_button_stays_under_a_press_while_the_form_fills_in(open_page):
    page = open_page()
    page.evaluate(
        """() => {
            const [send, released] = [fetch, new Promise((release) => (window.release = release))];
            window.fetch = (...request) => released.then(() => send(...request));
            location.hash = "/new/saihai";
        }"""
    )
    start = page.get_by_role("button", name="Start the game")
    start.hover()
    place = start.bounding_box()
    page.mouse.down()
    page.evaluate("release()")
    expect(page.get_by_text("Cavalry").first).to_be_attached()
    assert start.bounding_box() == place
    page.mouse.up()
    expect(page.locator("main.match")).to_be_visible()
