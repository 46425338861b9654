"""The list of a player's games."""

from playwright.sync_api import expect


def test_many_games_come_in_pages(open_page, server):
    for _ in range(32):
        server.call("new_match", game="warchest", players=["person", "person"])
    page = open_page("games")
    lines = page.locator(".matches li")
    expect(lines).to_have_count(30)
    page.get_by_role("button", name="Older games").click()
    expect(lines).to_have_count(2)
    expect(page.get_by_role("button", name="Older games")).to_be_disabled()
    page.get_by_role("button", name="Newer games").click()
    expect(lines).to_have_count(30)
