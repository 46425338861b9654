"""The pages around the table."""

import pytest
from playwright.sync_api import expect

import gunbai
from tests.browser.serving import serve
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    give,
    overflows_sideways,
    resign,
    wait_for_person,
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def start_first_game(open_page, practice=False):
    page = open_page("new/warchest")
    page.get_by_text("Fixed", exact=True).click()
    page.get_by_text("First game").click()
    page.get_by_role("checkbox").set_checked(practice)
    press(page, "Start the game")
    wait_for_person(page)
    return page


def pass_once(page, server):
    screen = current_screen(page, server)
    give(page, screen, screen["choices"][-1])
    wait_for_person(page)


def test_the_language_follows_the_browser_and_a_switch_is_remembered(open_page):
    page = open_page(language="ja-JP")
    expect(page.get_by_role("link", name="対局一覧")).to_be_visible()
    press(page, "English")
    page.reload()
    expect(page.get_by_role("link", name="My games")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_practice_game_takes_back_past_a_draw(open_page, server):
    page = start_first_game(open_page, practice=True)
    while current_screen(page, server)["view"]["round"] == 1:
        pass_once(page, server)
    press(page, "Take back")
    expect(page.locator(".log")).not_to_contain_text("Round 2")


def test_a_game_is_resigned_exported_deleted_and_imported(open_page, tmp_path):
    page = start_first_game(open_page)
    resign(page)
    expect(page.locator(".result")).to_contain_text("You lost")
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".matches li")).to_have_count(1)
    with page.expect_download() as download:
        press(page, "Export")
    press(page, "Delete")
    press(page, "Delete")
    expect(page.get_by_text("There are no games yet.")).to_be_visible()

    cut = tmp_path / "cut.json"
    cut.write_bytes(download.value.path().read_bytes()[:500])
    page.locator("input[type=file]").set_input_files(cut)
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("a game of War Chest")
    expect(page.locator(".matches li")).to_have_count(0)
    press(page, "Add to my games")
    expect(page.locator(".log")).to_contain_text("Indigo resigns.")


def test_the_page_waits_for_a_killed_server_and_carries_on(open_page, server, tmp_path):
    page = start_first_game(open_page)
    pass_once(page, server)
    before = current_screen(page, server)
    server.kill()
    resign(page)
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    with serve(tmp_path / "data", server.port) as restarted:
        expect(page.get_by_role("alert")).to_have_count(0)
        assert current_screen(page, restarted) == before
        pass_once(page, restarted)


@pytest.mark.parametrize(("phone", "language"), [(False, "en"), (True, "ja")])
@pytest.mark.parametrize("game", gunbai.games())
def test_each_opening_table_is_accessible_and_fits(open_page, server, game, phone, language):
    match = server.call("new_match", game=game, players=["person", "novice"])
    page = open_page(f"match/{match['id']}", phone=phone, language=language)
    page.wait_for_selector(".table [data-lit]")
    assert accessibility_faults(page) == []
    assert not overflows_sideways(page)
