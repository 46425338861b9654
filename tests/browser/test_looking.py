"""What a match's page shows stays true as the game moves on, or is looked back over."""

from playwright.sync_api import expect

from tests.browser.touching import expect_steps, from_menu, lit, sit_down
from tests.wargames.saihai.boards import battle


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_a_card_follows_its_piece_and_the_board_its_viewpoint(open_page, server):
    state = battle("Pe5 pe6", rules="hp", e6={"hp": 4})
    page = open_page(sit_down(server, state, practice=True))
    card = page.locator(".inspector")
    lit(page, "square:e5").press("Enter")
    lit(page, "square:e6").focus()
    expect(card).to_contain_text("HP 4")
    before = card.inner_text()
    # By the element, so that neither the pointer nor the focus calls the card up afresh.
    page.dispatch_event("body", "pointerdown")
    lit(page, "square:e6").dispatch_event("click")
    expect_steps(page, 1)
    expect(card).not_to_contain_text("HP 4")
    from_menu(page, "Replay")
    press(page, "To the start")
    expect(card).to_have_text(before, use_inner_text=True)

    for viewpoint, nearest in (("1", "1"), ("", "0"), ("1", "1"), ("all", "0")):
        page.get_by_label("Seen by").select_option(viewpoint)
        expect(page.locator(".sh-near")).to_have_attribute("data-side", nearest)


def test_take_back_says_that_a_result_is_given_up(open_page, server):
    page = open_page(sit_down(server, battle("Pe5 ke6")))
    for target in ("square:e5", "square:e6"):
        lit(page, target).click()
    expect(page.locator(".result")).to_be_visible()
    press(page, "Take back")
    expect(page.get_by_role("dialog")).to_contain_text("gives up its result")
    press(page, "Take back as practice")
    expect(page.locator(".result")).to_have_count(0)
    assert [tally["won"] for tally in server.call("list_results")] == [1]


def test_a_puzzle_says_what_take_back_costs_and_back_skips_a_dropped_attempt(open_page):
    page = open_page("career/saihai/puzzles")
    page.get_by_role("button", name="Backed Up").first.click()
    for step, attacker in enumerate(("d7", "b7")):
        expect_steps(page, step)
        lit(page, f"square:{attacker}").click()
        lit(page, "square:d8").click()
    expect(page.locator(".result")).to_be_visible()
    press(page, "Take back")
    expect(page.get_by_role("dialog")).to_contain_text("no longer count as a solve")
    press(page, "Cancel")
    attempt = page.url
    press(page, "Start again")
    expect(page).not_to_have_url(attempt)
    page.go_back()
    expect(page.get_by_role("button", name="Backed Up").first).to_be_visible()


def test_cpus_wait_while_their_game_is_paused_or_looked_back_over(open_page, server):
    match = server.call("new_match", game="saihai", players=["random", "random"])
    page = open_page(f"match/{match['id']}")
    from_menu(page, "Replay")
    page.clock.install()
    counter = page.locator(".scrubber span")

    def stays_put():
        """Though the CPU has chosen its next action, and a minute goes by."""
        shown = counter.inner_text()
        while len(server.call("open_match", id=match["id"])["log"]) < int(shown.split()[-1]) + 2:
            page.wait_for_timeout(50)
        page.clock.run_for(60_000)
        expect(counter).to_have_text(shown)
        return shown

    expect(counter).not_to_have_text("0 / 0")
    page.get_by_role("button", name="Pause").press("Enter")
    expect(page.locator(".asking")).to_contain_text("Paused")
    shown = stays_put()
    press(page, "Resume")
    expect(counter).not_to_have_text(shown)
    press(page, "To the start")
    expect(page.locator(".asking")).to_contain_text("Looking back")
    shown = stays_put()
    assert shown.startswith("0 /")
    press(page, "To the present")
    expect(counter).not_to_contain_text(f"/ {shown.split()[-1]}")
