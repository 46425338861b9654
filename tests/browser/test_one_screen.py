"""On a phone the whole game is in view, and nothing that is said moves or covers the board."""

from playwright.sync_api import expect

from tests.browser import friends
from tests.browser.serving import serve
from tests.browser.touching import (
    draw_back,
    expect_steps,
    from_menu,
    lit,
    sit_down,
    wait_for_person,
)
from tests.wargames.saihai.boards import battle
from tests.wargames.warchest.table import table


def on_a_small_phone(open_page, server, state):
    page = open_page(sit_down(server, state, practice=True), phone=True)
    page.set_viewport_size({"width": 360, "height": 640})
    wait_for_person(page)
    return page


def tap(element):
    draw_back(element.page)
    element.tap()


def test_a_card_a_refusal_and_the_news_each_have_their_place(open_page, server):
    state = table("scout d4", "knight d5", hand="scout royal", supply="scout")
    page = on_a_small_phone(open_page, server, state)
    board, card = page.locator(".at-board"), page.locator(".slate .inspector")
    enemy, box = page.locator('[data-target="hex:d5"]'), board.bounding_box()
    tap(enemy)
    expect(card).to_contain_text("Knight")
    expect(page.get_by_role("alert")).to_have_count(0)
    tap(page.get_by_role("button", name="Read the whole card"))
    expect(page.get_by_role("dialog", name="Card")).to_contain_text("Only bolstered units")
    tap(page.get_by_role("button", name="Close"))

    tap(lit(page, "coin:scout"))
    expect(page.locator(".asking")).to_contain_text("or your supply to recruit")
    tap(enemy)
    expect(page.get_by_role("alert")).to_contain_text("Only a bolstered unit")
    expect(card).to_be_visible()
    assert page.get_by_role("alert").bounding_box()["y"] >= box["y"] + box["height"]
    assert board.bounding_box() == box

    tap(lit(page, "button:pass"))
    expect(page.locator(".slate .news")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert board.bounding_box() == box


def test_gold_is_for_the_way_forward_and_a_move_takes_its_row_back_from_the_replay(
    open_page, server
):
    page = on_a_small_phone(open_page, server, battle("Pe5 pe8", "gale"))
    expect(lit(page, "button:end")).to_have_attribute("data-ending", "true")
    expect(page.locator(".primary")).to_have_count(0)
    from_menu(page, "Replay")
    expect(lit(page, "button:end")).to_have_count(0)
    tap(lit(page, "card:gale"))
    expect(page.locator(".primary")).to_have_text(["Play this card"])
    tap(page.locator(".primary"))
    expect_steps(page, 1)
    tap(page.get_by_role("button", name="Take back"))
    expect_steps(page, 0)


def test_a_card_offers_more_only_while_some_of_it_is_cut_off(open_page, server):
    page = on_a_small_phone(open_page, server, table("archer d4", "knight d7", hand="archer"))
    tap(lit(page, "coin:archer"))
    more = page.locator(".read-on small")
    expect(more).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 844})
    expect(more).to_be_hidden()


def is_under_the_thumb(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    return box["y"] >= page.viewport_size["height"] / 2


def test_a_puzzles_hint_and_the_answer_to_a_request_are_under_the_thumb(open_page, tmp_path):
    page = open_page("career/saihai/puzzles", phone=True)
    page.get_by_role("button", name="Backed Up").first.click()
    assert is_under_the_thumb(page, "Hint")

    with serve(tmp_path / "hosted", hosted=True) as hosted:
        host, guest = (open_page(address=hosted.address, phone=True) for _ in range(2))
        friends.start_with_a_friend(host, "saihai", "No clock")
        guest.goto(friends.text_of(host, "Invitation for"))
        guest.get_by_role("button", name="Take this seat").click()
        board = host.locator(".at-board").bounding_box()
        from_menu(guest, "Referee")
        assert is_under_the_thumb(host, "Agree")
        expect(host.locator(".slate .asking")).to_be_visible()
        assert host.locator(".at-board").bounding_box() == board
