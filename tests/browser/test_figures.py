"""The page's figures and explanations say what is so."""

from playwright.sync_api import expect

from tests.browser.touching import lit, sit_down, wait_for_person
from tests.wargames.warcaster.scenes import gun, scene, unit
from tests.wargames.warchest.table import table


def test_a_hint_shows_the_line_that_a_win_needs_and_the_won_game_ends_on_100(open_page, server):
    state = table("archer e5", hand="archer archer", held="b1 e2 a2 c3 f4", them={"hand": ""})
    page = open_page(sit_down(server, state, practice=True))
    wait_for_person(page)
    page.get_by_role("button", name="Hint").click()
    hints = page.locator(".hints .advice button")
    expect(hints.first).to_contain_text("100%It wins the game.")
    expect(hints.nth(1)).to_contain_text("after the line below: It wins the game.Then: ")
    hints.first.click()
    page.get_by_role("button", name="Play it", exact=True).click()
    page.locator(".result").get_by_role("button", name="Review").click()
    expect(page.locator(".graph figcaption")).to_contain_text("100%")


def test_a_slim_chance_of_a_kill_does_not_read_as_none(open_page, server):
    a, b = [unit(arms=[gun(pow=4)], stats={"rat": 3})], [unit(stats={"arm": 4}, health=4)]
    page = open_page(sit_down(server, scene({"a1": (5, 5), "b1": (5, 9)}, a, b, active="a1")))
    wait_for_person(page)
    lit(page, "model:b1").click()
    expect(page.locator(".outlook")).to_contain_text("Kill <1%")
