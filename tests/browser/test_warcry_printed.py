"""WarCry with an owner's printed cards: composing their abilities, and applying them by hand."""

from playwright.sync_api import expect

from tests.browser.test_warcry import best, press, sit_at
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    give,
    lit,
    tick_in_menu,
    wait_for_person,
)
from tests.wargames.warcry.test_by_hand import HATS, holding_hats

REACTIONS = ("answer", "react", "reaction")


def bring(page, die):
    rows = [
        "name,type,cost,die,keywords,text",
        f"Hats,action,0,{die},Millinery,{HATS}",
        "Shove,action,1,2,,Combat Tactic: This unit gets +2 strength.",
    ]
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    page.locator(".cry-own input[type=file]").set_input_files(file)
    press(page, "Keep these cards")


def test_a_composed_ability_is_enforced_and_outlives_a_new_import(open_page):
    page = open_page("warcry/decks")
    hats, shown = page.locator('[data-card="hats"]'), page.locator(".cry-pool li")
    page.get_by_label("Set", exact=True).select_option("base")
    expect(page.get_by_text("Cards found: 184")).to_be_visible()
    page.locator(".cry-own summary").click()
    bring(page, die=3)
    page.get_by_label("Set", exact=True).select_option("list:mine.csv")
    expect(page.locator('[data-card="shove"]')).to_contain_text("Printed: Combat Tactic: This")
    page.get_by_label("Enforced?").select_option("no")
    expect(shown).to_have_count(1)
    page.get_by_label("Enforced?").select_option("")
    page.get_by_label("Tag", exact=True).select_option("Millinery")
    expect(shown).to_have_count(1)
    press(page, "Add Hats")
    expect(page.locator(".cry-enforced")).to_contain_text("0 of 1 cards")

    press(page, "Compose the abilities of Hats")
    form = page.get_by_role("dialog")
    form.get_by_label("What it does", exact=True).select_option("cancel")
    expect(form).to_contain_text("Ability 1 › Effect 1 › What it does: This cannot be done at")
    expect(form.get_by_role("button", name="Keep these abilities")).to_be_disabled()
    form.get_by_label("What it does", exact=True).select_option("draw")
    form.get_by_label("Amount", exact=True).select_option("2")
    form.get_by_label("Add to Effect 1").select_option(label="May be declined")
    expect(form.locator(".cry-card")).to_contain_text("You may draw 2 action cards")
    assert accessibility_faults(page) == []
    press(page, "Keep these abilities")
    expect(page.locator(".cry-enforced")).to_contain_text("1 of 1 cards")

    bring(page, die=6)
    expect(hats.get_by_label("Die: 6")).to_be_visible()
    expect(hats).to_contain_text(f"You may draw 2 action cards.Printed: {HATS}")


def test_a_card_that_is_not_understood_opens_the_referees_hand_until_it_is_applied(
    open_page, server
):
    page = sit_at(open_page, server, holding_hats(), phone=True)
    lit(page, "card:hats").tap()
    page.locator(".choice-menu button").tap()
    expect(page.locator(".cry-resolving")).to_contain_text(HATS)
    lit(page, "unit:b1").tap()
    expect(page.locator(".tool")).to_contain_text("Carry out the text of Hats")
    page.get_by_label("Tokens").fill("2")
    page.get_by_label("Tokens").blur()
    expect(page.locator('[data-target="unit:b1"]')).to_contain_text("●2")
    assert accessibility_faults(page) == []
    lit(page, "button:text-done").tap()
    expect(page.locator(".tool")).to_have_count(0)
    assert not current_screen(page, server)["practice"]


def test_the_one_click_game_is_played_to_its_end_with_every_reaction_passed(open_page, server):
    page = open_page()
    page.locator('[data-game="warcry"] button').first.click()
    tick_in_menu(page, "Pass every reaction")
    for _ in range(600):
        wait_for_person(page)
        screen = current_screen(page, server)
        if screen["outcome"]:
            break
        assert not any(it["name"] in REACTIONS for it in screen["view"]["pending"])
        give(page, screen, best(screen))
    assert [seat["set"] for seat in screen["view"]["seats"]] == ["base", "base"]
    won = screen["outcome"]["winners"] == [0]
    expect(page.locator(".result h2")).to_have_text("You won" if won else "You lost")
    expect(page.locator('.cry-won [data-won="true"]').nth(1)).to_be_attached()
