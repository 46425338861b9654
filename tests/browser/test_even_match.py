"""Even match, from the form to the results."""

from playwright.sync_api import expect

from tests.browser.touching import resign


def test_a_loss_weakens_the_next_even_match_and_the_page_says_so(open_page):
    page = open_page("new/saihai")
    page.locator("[data-seat='1']").get_by_text("Even match").click()
    expect(page.get_by_text("now at strength 2.0, as strong as Veteran")).to_be_visible()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".table")).to_contain_text("Even match 2.0")
    expect(page.locator(".log")).to_contain_text("strength 2.0, as strong as Veteran")

    resign(page)
    expect(page.locator(".result")).to_contain_text("next even match is at strength 1.2")

    page.get_by_role("link", name="My games").click()
    expect(page.locator(".results td")).to_have_text(["0–0–1", "1.2, a little above Novice"])
    expect(page.locator(".matches li")).to_contain_text("Even match 2.0 (as strong as Veteran)")

    page.goto(page.url.replace("#/games", "#/"))
    page.locator("[data-game=warchest]").get_by_role("button", name="Even match").click()
    expect(page.locator(".table")).to_contain_text("Even match 2.0")
