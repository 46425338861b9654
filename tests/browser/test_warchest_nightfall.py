"""Poison, decoys, the order of effects and a pack's units, played on the page."""

from playwright.sync_api import expect

from tests.browser.test_added_entries import with_pack
from tests.browser.test_warchest import sit_at
from tests.browser.test_warchest_modes import choose, give_all
from tests.browser.touching import accessibility_faults, lit
from tests.wargames.warchest.table import table


def test_poison_and_decoys_are_given_shown_and_shed(open_page, server):
    ours = "assassin d3, infiltrator b3 saboteur"
    zones = {"hand": "assassin infiltrator skirmisher_decoy", "bag": "royal", "lost": "c6 f7 b4"}
    them = {"hand": "", "bag": "royal saboteur skirmisher"}
    state = table(ours, "saboteur c5, skirmisher e5", them=them, **zones)
    page = open_page(sit_at(server, state, ("person", "novice")))
    expect(page.get_by_role("img", name="Holds the Skirmisher’s decoy")).to_be_visible()
    expect(page.get_by_role("img", name="Its poison counter is at home")).to_have_count(1)
    give_all(page, server, "tactic assassin d4 e5")
    expect(page.locator(".wc-poisoned")).to_have_count(2)
    assert accessibility_faults(page) == []
    give_all(page, server, "return skirmisher_decoy")
    expect(page.get_by_role("img", name="Its decoy is at home")).to_have_count(2)
    give_all(page, server, "cure infiltrator")
    expect(page.locator(".wc-poisoned")).to_have_count(1)


def test_the_unit_that_is_touched_goes_first(open_page, server):
    state = table("bishop d4, mercenary d3", hand="bishop royal", supply="mercenary")
    page = open_page(sit_at(server, state, ("person", "novice")), phone=True, language="ja")
    give_all(page, server, "tactic bishop, recruit mercenary")
    expect(page.locator(".asking")).to_contain_text("先に解決するユニット")
    lit(page, "hex:d4").tap()
    expect(page.locator(".asking")).to_contain_text("続けてビショップが移動か攻撃")


def test_a_packs_unit_is_chosen_in_the_form_and_fielded(open_page):
    page = with_pack(open_page, "warchest", "outriders")
    expect(page.locator(".pack")).to_contain_text("Outriders")
    choose(page, "Armies", "Free choice")
    for name in ("Horse Archer", "Shinobi"):
        page.locator(".wc-free-units").get_by_role("button", name=name).click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".wc-near .kanji-picture").first).to_have_text("忍")
    page.locator(".wc-unit", has_text="Horse Archer").hover()
    expect(page.locator(".card-text").first).to_contain_text("it may take a step. Tactic: attack")
