"""Saihai's career through the page."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from gunbai.bots.levels import make_cpu
from gunbai.play.service import Service
from tests.browser.serving import serve
from tests.browser.touching import (
    current_screen,
    from_menu,
    give,
    lit,
    open_menu,
    open_sheet,
    wait_for_person,
)
from tests.wargames.saihai.career import campaigning
from tests.wargames.saihai.career.campaigning import THREE_CHAPTERS

# A generator whose first pull is Gale.
LUCKY = "cdc0c7a789b068dd2f22daacd6628ccb"


@pytest.fixture
def folder(tmp_path, server):
    return tmp_path / "data"


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def visit(page, part):
    page.locator('a[href="#/career/saihai"]').first.click()
    page.locator(f'.sc-tiles a[href$="/{part}"]').click()


def play(page, server, *actions):
    for action in actions:
        wait_for_person(page)
        screen = current_screen(page, server)
        give(page, screen, next(it for it in screen["choices"] if it["action"] == action))


def fight(page, server, folder):
    """A bot plays the battle out, its first and last actions by touch. Gives whether it won."""
    bot, match_id = make_cpu("veteran", seed=1), current_screen(page, server)["id"]
    play(page, server, "move b1 c3", "end")
    wait_for_person(page)
    with closing(Service(folder)) as service:
        player = campaigning.Player(service, folder)
        while (state := campaigning.state_of(folder, match_id)).outcome is None:
            if state.to_act == 1:
                player.cpu_acts(match_id)
                continue
            state.apply(action := str(bot.choose(state.observe(0))))
            if state.outcome is None:
                player.act(match_id, action)
            else:
                page.reload()
                play(page, server, action)
    page.reload()
    return state.outcome.winners == (0,)


def rig(page, server, folder, to_act):
    match_id = current_screen(page, server)["id"]
    with campaigning.rigging(folder, match_id) as position:
        campaigning.bring_kings_together(position, to_act)
    page.reload()


def test_a_chapter_a_pull_a_deck_a_puzzle_and_a_backup_restored_elsewhere(
    open_page, server, folder, browser, tmp_path
):
    page, coins = open_page(), ".sc-coins"
    press(page, "Career", "link")
    expect(page.locator(coins)).to_contain_text("◎300")
    press(page, "Open the chronicle", "link")
    page.get_by_text("Novice").click()
    press(page, "March")
    while not fight(page, server, folder):
        lost = page.url
        press(page, "Fight again")
        expect(page).not_to_have_url(lost)
    expect(page.locator(".result")).to_contain_text("+◎150")

    campaigning.grant(folder, pull_rng=LUCKY)
    visit(page, "recruiting")
    expect(page.locator(".sc-rates")).to_contain_text("14%")
    page.get_by_role("button", name="Pull once").dblclick(delay=60)
    expect(page.locator(".sc-pulls")).to_contain_text("Gale")
    page.reload()
    expect(page.locator(".sc-pulls")).to_contain_text("Gale")
    expect(page.locator(coins)).to_contain_text("◎350")

    visit(page, "deck")
    for name in ("Remove March", "Add Gale", "Add Gale"):
        press(page, name)
    expect(page.locator(".sh-verdict")).to_contain_text("2 of Gale, and you own 1")
    press(page, "Remove Gale")
    expect(page.locator(".sh-verdict")).to_contain_text("Saved")

    visit(page, "puzzles")
    press(page, "Backed Up")
    for hint in ("Hint", "More", "More"):
        press(page, hint)
    expect(page.locator(".sc-hint")).to_contain_text("Use the Warrior on d7. Attack d8.")
    play(page, server, "attack d7 d8", "attack b7 d8")
    expect(page.locator(".result")).to_contain_text("+◎50")
    press(page, "The next puzzle")
    expect(page.locator(".sc-banner")).to_contain_text("The Burning Gate")

    press(page, "Puzzles", "link")
    visit(page, "backup")
    with page.expect_download() as download:
        press(page, "Save a backup")
    with serve(tmp_path / "elsewhere") as other, browser.new_context(locale="en") as context:
        far = context.new_page()
        far.goto(f"{other.address}#/career/saihai/backup")
        far.locator("input[type=file]").set_input_files(download.value.path())
        expect(far.locator(".sc-differences tbody tr").first).to_have_text("Coins: ◎300Coins: ◎400")
        far.get_by_role("button", name="Restore", exact=True).click()
        expect(far.locator(coins)).to_contain_text("◎400")
        expect(far.get_by_role("button", name="Go back to it")).to_be_visible()
        assert other.call("open_career", game="saihai")["deck"]["cards"]["gale"] == 1
        press(far, "Home camp", "link")
        press(far, "Carry on", "link")
        expect(lit(far, "square:c7")).to_be_visible()


def test_a_practice_battle_has_hints_and_a_referee(open_page):
    page = open_page("career/saihai/free")
    page.get_by_role("checkbox").check()
    press(page, "March")
    expect(page.locator(".sc-banner")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    from_menu(page, "Referee")
    expect(page.get_by_label("What to adjust")).to_contain_text("King")


def test_a_lost_battle_is_revived_and_an_expedition_goes_on_to_a_retreat(open_page, server, folder):
    campaigning.grant(folder, cleared=THREE_CHAPTERS, level="elite")
    page = open_page("career/saihai/free", phone=True)
    press(page, "March")
    expect(page.locator(".sc-banner")).to_be_visible()
    expect(open_menu(page).get_by_role("button", name="Referee")).to_have_count(0)
    page.keyboard.press("Escape")
    rig(page, server, folder, to_act=1)
    press(page, "See the board")
    press(page, "Revive for ◎150")
    expect(open_sheet(page, "log")).to_contain_text("rallies the broken line")
    page.keyboard.press("Escape")
    expect(page.locator(".result")).to_have_count(0)

    open_menu(page)
    press(page, "Free battle", "link")
    visit(page, "expedition")
    press(page, "Set out")
    press(page, "March")
    rig(page, server, folder, to_act=0)
    play(page, server, "attack e2 e3")
    press(page, "On with the expedition")
    press(page, "Strategist")
    press(page, "Retreat with ◎60")
    page.get_by_role("dialog").get_by_role("button", name="Retreat").click()
    expect(page.locator(".sc-coins")).to_contain_text("◎210")
