"""Each game's editors, and the library of packs."""

from tests.browser.layout.checking import shows
from tests.browser.test_warcry_printed import bring
from tests.browser.touching import go


def visit(page, path, ready):
    go(page, path)
    page.wait_for_selector(ready)


@shows("/:id/:page/:shared?", "/kijo/fields", "/kijo/hangar", "/kijo/odds")
def tour_kijo(open_page, check):
    page = open_page("kijo/hangar")
    for item in ("axe", "shotgun"):
        page.locator(f'[data-item="{item}"]').click()
    check(page, "kijo-hangar")
    go(page, "/kijo/fields")
    page.get_by_role("button", name="Add").first.click()
    check(page, "kijo-fields")
    visit(page, "/kijo/odds", ".odds-figures")
    check(page, "kijo-odds")


@shows("/saihai/army", "/saihai/deck")
def tour_saihai(open_page, check):
    page = open_page()
    for kind, ready in [("army", ".sh-line-up"), ("deck", ".sh-card-list")]:
        visit(page, f"/saihai/{kind}", ready)
        check(page, f"saihai-{kind}")


@shows("/warcaster/forces", "/warcaster/missions", "/warcaster/odds")
def tour_warcaster(open_page, check):
    page = open_page("warcaster/forces")
    page.locator(".keeping select").select_option(index=2)
    page.locator(".wn-muster .wn-unit > button").last.click()
    check(page, "warcaster-forces")
    page.locator('.wn-tabs [data-tab="rack"]').click()
    check(page, "warcaster-rack")
    visit(page, "/warcaster/missions", ".mt-workspace")
    check(page, "warcaster-missions")
    visit(page, "/warcaster/odds", ".odds-figures")
    check(page, "warcaster-odds")


@shows("/warcry/decks")
def tour_warcry(open_page, check):
    page = open_page("warcry/decks")
    page.locator(".keeping select").select_option(index=2)
    page.locator(".cry-own summary").click()
    bring(page, die=3)
    page.locator(".cry-filters input").fill("hat")
    compose = page.get_by_role("button", name="Compose the abilities of Hats")
    compose.click()
    page.get_by_role("dialog").get_by_label("What it does", exact=True).select_option("cancel")
    check(page, "warcry-composer")
    page.keyboard.press("Escape")
    # A few cards show all that a pageful would, and are far quicker to measure.
    page.locator(".cry-filters input").fill("knights")
    page.locator(".cry-pool li").nth(2).wait_for()
    check(page, "warcry-cards")
    page.locator(".cry-tabs button").last.dispatch_event("click")
    check(page, "warcry-deck")


@shows("/packs/:id/:key?/:section?/:entry?/:original?")
def tour_library(open_page, hosted, check):
    page = open_page("packs/saihai", address=hosted.address)
    page.get_by_role("button", name="New pack").click()
    page.wait_for_selector(".entries a")
    check(page, "pack")
    page.get_by_role("link", name="Add new").click()
    page.get_by_label("Name", exact=True).fill("War Camel")
    page.get_by_label("Search for a picture").fill("camel")
    page.get_by_role("button", name="camel", exact=True).click()
    page.wait_for_selector(".preview [data-icon=camel]")
    check(page, "pack-entry")
    page.get_by_role("button", name="Save to the pack").click()
    page.wait_for_selector(".entries a")
    visit(page, "/packs/saihai", ".pack-line")
    check(page, "library")
