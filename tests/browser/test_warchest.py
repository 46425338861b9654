"""War Chest, played on the page."""

import base64

import pytest
from playwright.sync_api import expect

from gunbai.play import record_file
from gunbai.play.match import Match
from tests.browser.touching import (
    click,
    current_screen,
    give,
    lit,
    overflows_sideways,
    wait_for_person,
)
from tests.wargames.warchest.table import table

PREFERRED = ["proclaim", "control", "attack", "tactic", "deploy", "move", "lose", "skip", "pass"]


def best(screen):
    def rank(choice):
        verb = choice["action"].split()[0]
        return PREFERRED.index(verb) if verb in PREFERRED else len(PREFERRED)

    return min(screen["choices"], key=rank)


def sit_at(server, state, players=("person", "person")):
    """The address of a match begun from a set table."""
    match = Match.begin("warchest", {"players": len(players)}, list(players))
    match.record.start, match.record.opening = state.position(), []
    data = base64.b64encode(record_file.write(match.record).encode()).decode()
    return f"match/{server.call('import_record', base64=data)['id']}"


def lift_curtain(page):
    page.locator(".curtain button").click()
    expect(page.locator(".curtain")).to_have_count(0)


def test_a_whole_game_against_the_cpu_by_clicking_with_a_reload_part_way(open_page, server):
    page = open_page()
    page.locator('[data-game="warchest"] .primary').click()
    for turn in range(1000):
        wait_for_person(page)
        if turn == 5:
            before = page.locator(".wc-table").aria_snapshot()
            page.reload()
            wait_for_person(page)
            assert page.locator(".wc-table").aria_snapshot() == before
        screen = current_screen(page, server)
        if screen["outcome"]:
            break
        choice = best(screen)
        give(page, screen, choice, route=turn % len(choice["routes"]))
    expect(page.locator(".result h2")).to_have_text(
        {(): "Drawn", (0,): "You won", (1,): "You lost"}[tuple(screen["outcome"]["winners"])]
    )
    page.get_by_role("button", name="To the start").click()
    expect(page.locator(".asking")).to_contain_text("Looking back: after action 0.")
    expect(page.locator(".wc-edge")).to_have_count(0)
    page.get_by_role("button", name="To the present").click()
    finished = page.url
    page.locator(".result").get_by_role("button", name="Rematch").click()
    expect(page).not_to_have_url(finished)
    assert current_screen(page, server)["outcome"] is None


def by_key(element):
    element.press("Enter")


def by_finger(element):
    element.tap()


@pytest.mark.parametrize("touch", [click, by_key, by_finger])
def test_the_intricate_plays_can_be_given_by_mouse_key_or_finger(open_page, server, touch):
    ours = "cavalry d4, marshal c3, footman b3, footman f4"
    theirs = {"hand": "", "supply": "royal_guard"}
    state = table(ours, "royal_guard e6, scout b4", hand="cavalry marshal footman", them=theirs)
    page = open_page(sit_at(server, state), phone=touch is by_finger)
    lift_curtain(page)
    for seat, action in [
        (0, "tactic marshal b3 b4"),
        (0, "tactic footman"),
        (0, "control footman f4"),
        (0, "move footman b3 b4"),
        (0, "tactic cavalry e5 e6"),
        (1, "lose supply"),
    ]:
        if seat == 1:
            lift_curtain(page)
        screen = current_screen(page, server, seat)
        give(page, screen, next(c for c in screen["choices"] if c["action"] == action), touch=touch)
    expect(page.locator(".announcement")).to_contain_text(
        "’s Royal Guard loses a coin from the supply"
    )
    expect(page.locator('[data-target="hex:f4"]')).to_have_attribute(
        "aria-label", "f4, Indigo’s Footman × 1, Indigo’s location"
    )


def test_coins_and_units_can_be_dragged(open_page, server):
    page = open_page(sit_at(server, table(hand="knight knight royal", them={"hand": ""})))
    lift_curtain(page)
    lit(page, "coin:knight").drag_to(page.locator('[data-target="hex:b1"]'), steps=4)
    lit(page, "hex:b1").drag_to(page.locator('[data-target="hex:b2"]'), steps=4)
    expect(page.locator(".log")).to_contain_text("’s Knight moves from b1 to b2.")


def test_the_keyboard_reaches_the_board_and_events_are_announced(open_page, server):
    page = open_page(sit_at(server, table("knight d4", hand="knight royal", them={"hand": ""})))
    expect(page.locator(".curtain button")).to_be_focused()
    page.keyboard.press("Enter")
    expect(lit(page, "hex:d4")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("[aria-live]")).to_contain_text("’s Knight moves from d4 to d5.")


def test_a_refusal_links_to_its_rule(open_page, server):
    page = open_page(sit_at(server, table("scout d4", "knight d5", hand="scout")), language="ja")
    lift_curtain(page)
    lit(page, "hex:d4").click()
    page.locator('[data-target="hex:d5"]').click()
    expect(page.get_by_role("alert")).to_contain_text("増強されたユニットだけ")
    expect(page.locator(".inspector")).to_contain_text("ナイト")
    page.get_by_role("link", name="ルールを見る").click()
    expect(page.locator(".cited")).to_have_text("ナイト")


def test_on_one_device_the_curtain_hides_both_hands_and_the_board_turns(open_page, server):
    page = open_page(sit_at(server, table(hand="knight archer")))
    home = page.locator('[data-target="hex:b1"]')
    lift_curtain(page)
    near = home.bounding_box()["y"]
    lit(page, "coin:knight").click()
    lit(page, "button:pass").click()
    expect(page.locator(".curtain")).to_contain_text("Cinnabar to play")
    expect(page.locator(".wc-held")).to_have_count(0)
    expect(page.locator("aside")).not_to_contain_text("Knight")
    lift_curtain(page)
    expect(page.locator(".wc-held")).to_have_text(["Royal Coin"])
    expect(page.locator(".wc-near h2")).to_have_text("Cinnabar")
    assert home.bounding_box()["y"] < near


def test_a_held_key_does_not_lift_the_next_players_curtain(open_page, server):
    page = open_page(sit_at(server, table(hand="knight archer")))
    lift_curtain(page)
    lit(page, "coin:knight").click()
    lit(page, "button:pass").focus()
    page.keyboard.down("Enter")
    expect(page.locator(".curtain button")).to_be_focused()
    with page.expect_request("**/about") as next_request:
        requests = []
        page.on("request", lambda request: requests.append(request))
        page.keyboard.down("Enter")
        page.evaluate("fetch('internal/about', {method: 'POST', body: '{}'})")
    assert requests == [next_request.value]


def test_a_finger_drags_a_unit_on_a_phone_that_full_piles_do_not_widen(open_page, server):
    piles = {"face_up": " ".join(["scout ensign marshal footman"] * 5), "hand": "royal"}
    state = table("knight d4", hand="knight royal", bag="archer " * 4, them=piles)
    page = open_page(sit_at(server, state), phone=True)
    lift_curtain(page)
    wait_for_person(page)
    assert not overflows_sideways(page)
    start, end = (page.locator(f'[data-target="hex:{at}"]').bounding_box() for at in ("d4", "d5"))
    x, finger = start["x"] + start["width"] / 2, page.context.new_cdp_session(page)
    for kind, share in [
        ("touchStart", 0),
        ("touchMove", 0.4),
        ("touchMove", 0.7),
        ("touchMove", 1),
    ]:
        y = start["y"] + start["height"] / 2 + share * (end["y"] - start["y"])
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".slate-news")).to_contain_text("’s Knight moves from d4 to d5.")


def test_a_touch_on_an_enemy_only_reads_it_and_a_hint_names_the_hex_under_a_coin(open_page, server):
    state = table("knight d4", "archer d5", hand="knight", them={"face_up": "archer archer"})
    page = open_page(sit_at(server, state, ["person", "novice"]), phone=True)
    enemy = page.locator('[data-target="hex:d5"]')
    enemy.tap()
    expect(page.locator(".inspector")).to_contain_text("Archer")
    page.locator(".wc-far .wc-piles").tap()
    expect(page.locator(".inspector")).to_contain_text("Discards 2 Archer ×2")
    expect(page.get_by_role("alert")).to_have_count(0)

    expect(enemy.locator(".wc-name")).to_be_hidden()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator('[data-occupied="true"][data-marked] .wc-name').first).to_be_visible()
