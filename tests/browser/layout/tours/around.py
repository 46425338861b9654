"""The screens around the table: home, a new game, the player's games, rules and lessons."""

import gunbai
from tests.browser.layout.checking import shows
from tests.browser.touching import go


@shows("/", "/games", "/backup", "/about")
def tour_home(open_page, hosted, check):
    page = open_page(address=hosted.address)
    page.wait_for_selector(".welcome")
    page.get_by_role("link", name="Join a room").wait_for()
    check(page, "home-first")

    def call(method, **params):
        return page.request.post(f"{hosted.address}internal/{method}", data=params).json()["result"]

    lost = call("new_match", game="warcaster", players=["person", "veteran"])
    call("resign", id=lost["id"], seat=0)
    for game in ("kijo", "saihai", "warcry"):
        call("new_match", game=game, players=["person", "even"], practice=True)
    call("new_match", game="warchest", players=["person", *["novice"] * 3], options={"players": 4})
    go(page, "/games")
    page.wait_for_selector(".results")
    check(page, "my-games")
    go(page, "/")
    page.wait_for_selector(".porch .matches")
    check(page, "home")
    page.locator('[data-game="kijo"]').get_by_role("button", name="More").click()
    check(page, "home-more")
    for path, ready in [("backup", ".backup .primary"), ("about", ".panel li")]:
        go(page, f"/{path}")
        page.wait_for_selector(ready)
        check(page, path)


@shows("/new/:id/:who?")
def tour_new_game(open_page, hosted, check):
    page = open_page(address=hosted.address)
    for game in gunbai.games():
        go(page, f"/new/{game}" + "/friend" * (game == "warcry"))
        page.wait_for_function(
            "game => document.querySelector(`[href='#/packs/${game}']`)", arg=game
        )
        page.locator(".pack summary").click()
        if game == "warchest":
            page.locator(".wc-option-setup label").last.click()
        check(page, f"new-{game}")


@shows("/rules/:id/:rule?")
def tour_rules(open_page, check):
    page = open_page()
    for game in gunbai.games():
        go(page, f"/rules/{game}")
        page.wait_for_selector(f'.rules:has([href="#/learn/{game}"]) .diagram')
        check(page, f"rules-{game}")


@shows("/learn/:id/:lesson?")
def tour_lessons(open_page, check):
    page = open_page("learn/warchest")
    page.wait_for_selector(".lessons a")
    check(page, "lessons")
