"""What the shell adds to any game's table."""

from playwright.sync_api import expect

from tests.browser import friends
from tests.browser.layout.checking import shows
from tests.browser.touching import (
    draw_back,
    expect_steps,
    from_menu,
    lit,
    open_menu,
    open_sheet,
    sit_down,
    wait_for_person,
)
from tests.wargames.warchest.table import table


def one_control_each():
    """Whoever takes control of a location first wins."""
    return table(
        "archer e5",
        "pikeman f4",
        hand="archer royal",
        held="b1 e2 a2 c3 f4",
        lost="c6 f7 b4 g6 e5",
        them={"hand": "pikeman"},
    )


@shows("/match/:id")
def tour_coach(open_page, server, check):
    page = open_page(sit_down(server, one_control_each(), practice=True), phone=True)
    wait_for_person(page)
    page.get_by_role("button", name="Hint").click()
    page.locator(".hints .advice button").first.click()
    check(page, "hint")
    page.get_by_role("button", name="Close").click()
    open_menu(page)
    check(page, "menu")

    lost = sit_down(server, one_control_each(), after=["pass with royal", "control pikeman"])
    page = open_page(lost, phone=True)
    review = page.locator(".result").get_by_role("button", name="Review")
    expect(review).to_be_enabled()
    check(page, "result")
    review.click()
    expect(page.locator(".review progress")).to_have_count(0)
    page.locator(".review .advice button").first.click()
    expect(page.locator('[data-hand] [data-target="coin:archer"][data-marked]')).to_be_in_viewport()
    check(page, "review")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="See the board").click()
    open_sheet(page, "log")
    check(page, "sheet")


def tour_lesson(open_page, check):
    page = open_page("learn/warcaster/objectives", phone=True)
    wait_for_person(page)
    page.get_by_role("button", name="Show me").click()
    draw_back(page)
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".guide")).to_contain_text("Confirm")
    page.locator('[data-target^="point:"][data-lit]').first.press("Enter")
    expect(page.get_by_role("button", name="Confirm")).to_be_enabled()
    check(page, "lesson")


def tour_referee(open_page, server, check):
    match = server.call("new_match", game="kijo", players=["person"] * 2, practice=True)
    page = open_page(f"match/{match['id']}", phone=True)
    lit(page, "button:deploy-all").click()
    expect_steps(page, 1)
    from_menu(page, "Referee")
    page.get_by_label("We roll real dice").check()
    lit(page, "at:a1").press("Enter")
    expect(page.get_by_label("From the west edge")).to_be_attached()
    check(page, "referee")
    page.get_by_role("button", name="Close").click()
    lit(page, "button:deploy-all").click()
    expect(page.locator(".handful")).to_be_visible()
    check(page, "real-dice")


def tour_curtain(open_page, server, check):
    match = server.call("new_match", game="saihai", players=["person"] * 2)
    page = open_page(f"match/{match['id']}", phone=True)
    expect(page.locator(".curtain button")).to_be_enabled()
    check(page, "curtain")


def tour_puzzle(open_page, check):
    page = open_page("career/saihai/puzzles", phone=True)
    page.get_by_role("button", name="Backed Up").first.click()
    wait_for_person(page)
    page.get_by_role("button", name="Hint").click()
    check(page, "puzzle")


def tour_friends(open_page, hosted, check):
    host, guest = (open_page(address=hosted.address, phone=True) for _ in range(2))
    friends.start_with_a_friend(host, "saihai", "30 min + 30 s a turn")
    guest.goto(friends.text_of(host, "Invitation for"))
    guest.get_by_role("button", name="Take this seat").click()
    from_menu(guest, "Referee")
    expect(host.get_by_role("button", name="Agree")).to_be_visible()
    check(host, "room")
    guest.get_by_role("button", name="Chat").click()
    guest.get_by_placeholder("Your message").fill("Good luck! " * 20)
    guest.get_by_role("button", name="Send").click()
    expect(guest.locator(".chat-line")).to_be_visible()
    check(guest, "chat")
    guest.get_by_role("button", name="Close").click()

    host.evaluate("location.hash = '/'")
    friends.start_with_a_friend(host, "saihai", "By link")
    guest.goto(friends.text_of(host, "The link"))
    guest.get_by_role("button", name="Yes, that is me").click()
    host.goto(friends.text_of(guest, "The link"))
    lit(host, "button:end").click()
    expect(host.locator(".sending").get_by_role("button", name="Copy")).to_be_enabled()
    check(host, "link")
