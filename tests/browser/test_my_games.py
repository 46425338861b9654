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


def test_a_puzzle_has_its_name_and_a_team_game_its_teams(open_page, server):
    players = ["person", "novice", "veteran", "elite"]
    server.call("new_match", game="warchest", players=players, options={"players": 4})
    page = open_page("career/saihai/puzzles")
    page.get_by_role("button", name="Backed Up").first.click()
    page.wait_for_selector("main.match")
    page.get_by_role("link", name="My games").click()
    puzzle, teams = (page.locator(".matches li").nth(place) for place in range(2))
    expect(puzzle).to_contain_text("Saihai · Puzzles · Backed Up")
    expect(teams).to_contain_text("You & Veteran vs Novice & Elite")
