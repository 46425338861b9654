"""No touch does more than its player meant."""

import time

import pytest
from playwright.sync_api import expect

import gunbai
from tests.browser.tabletop import pixel
from tests.browser.touching import (
    current_screen,
    draw_back,
    expect_a_step,
    expect_steps,
    lit,
    resign,
    sit_down,
    wait_for_person,
)
from tests.conformance import playing
from tests.wargames.kijo.scenes import Scene, at
from tests.wargames.saihai.boards import battle
from tests.wargames.saihai.career import campaigning
from tests.wargames.warcaster.scenes import RACK, scene

# However slow this machine is, the second press comes while it still counts as a double one.
STRETCH_THE_DOUBLE_PRESS = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms === 500 ? 60_000 : ms);
}"""
APART = {"a1": (10, 10), "b1": (20, 25)}


def middle(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(page, element, between, finger=False):
    """Two presses at one spot. `between` waits for what the first one does."""
    press = page.touchscreen.tap if finger else page.mouse.click
    page.evaluate(STRETCH_THE_DOUBLE_PRESS)
    x, y = middle(element)
    press(x, y)
    between()
    press(x + 3, y + 2)


def requests_of(page):
    """Fills with the methods that the page calls."""
    made = []
    page.on("request", lambda request: made.append(request.url.rsplit("/", 1)[1]))
    return made


def settled(page):
    """Waits until whatever a press set off has been asked for."""
    page.evaluate("fetch('gunbai.svg').then(() => new Promise(requestAnimationFrame))")


def two_ats():
    return Scene(a1=at(30, 20, "long_rifle"), a2=at(60, 20), b1=at(30, 45)).state


def after_a_battle():
    state = gunbai.new_game("warcry", seed=1)
    for _ in playing.steps(state, playing.eager(1)):
        if state.to_act == 0 and "keep all" in state.legal_actions():
            return state
    pytest.fail("nobody survived a battle")


@pytest.mark.parametrize(
    ("position", "targets", "finger"),
    [
        (lambda: battle("Pe5 pe8", "gale"), ["card:gale", "button:play"], True),
        (after_a_battle, ["button:keep-all"], True),
        (two_ats, ["button:end-move"], False),
        (two_ats, ["stay"], True),
        (lambda: scene(APART, phase="charge"), ["button:end-charge"], False),
    ],
)
def test_a_double_tap_makes_one_move(open_page, server, position, targets, finger):
    page = open_page(sit_down(server, position()), phone=finger)
    for target in targets[:-1]:
        lit(page, target).press("Enter")
    made = requests_of(page)

    def moved():
        expect_a_step(page)
        lit_again = page.locator(".offers [data-lit]")
        expect(lit_again.first).to_be_visible()

    press_twice(page, lit(page, targets[-1]), moved, finger)
    settled(page)
    assert (made.count("act"), made.count("why_not")) == (1, 0)


def test_a_double_click_on_revive_asks_once_and_finds_no_fault(open_page, server, tmp_path):
    campaigning.grant(tmp_path / "data", cleared=campaigning.THREE_CHAPTERS, level="elite")
    page = open_page("career/saihai/free")
    page.get_by_role("button", name="March").first.click()
    with campaigning.rigging(tmp_path / "data", current_screen(page, server)["id"]) as position:
        campaigning.bring_kings_together(position, to_act=1)
    page.reload()
    revive = page.locator(".result").get_by_role("button", name="Revive")
    expect(revive).to_be_enabled()
    made = requests_of(page)
    press_twice(page, revive, expect(page.locator(".result")).to_be_hidden)
    settled(page)
    assert (made.count("career_reopen"), made.count("why_not")) == (1, 0)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_unchanged_control_repeats_and_a_held_key_stays_with_it(open_page, server):
    page = open_page(sit_down(server, two_ats()))
    for step in (1, 2):
        lit(page, "stay").click()
        expect_steps(page, step)
    wait_for_person(page)
    resign(page)
    expect(page.locator(".result")).to_be_visible()
    page.get_by_role("button", name="To the start").click()
    expect(page.locator(".result")).to_be_hidden()

    counter = page.locator(".scrubber span")
    onward = page.get_by_role("button", name="One action on")
    press_twice(page, onward, lambda: expect(counter).to_contain_text("1 /"))
    expect(counter).to_contain_text("2 /")

    made, rematch = requests_of(page), page.locator(".result").get_by_role("button", name="Rematch")
    page.get_by_role("button", name="To the start").click()
    onward.focus()
    while onward.is_enabled():
        page.keyboard.down("Enter")
    expect(rematch).to_be_focused()
    page.keyboard.down("Enter")
    settled(page)
    assert "rematch" not in made


def swipe(page, start, end, held=0.0):
    """A finger rests for `held` seconds, by the events' own clock, and then moves quickly."""
    finger, began = page.context.new_cdp_session(page), time.time() - held - 0.1
    moves = [("touchMove", share, held + share / 20) for share in (0.3, 0.6, 1)]
    for kind, share, after in [("touchStart", 0, 0), *moves, ("touchEnd", None, held + 0.1)]:
        points = []
        if share is not None:
            x, y = (a + share * (b - a) for a, b in zip(start, end, strict=True))
            points = [{"x": x, "y": y}]
        event = {"type": kind, "touchPoints": points, "timestamp": began + after}
        finger.send("Input.dispatchTouchEvent", event)


def swipe_a_card(open_page, server, held):
    """On a page of its own: a finger that lands while an earlier swipe coasts can only scroll."""
    page = open_page(sit_down(server, battle("Pe2 pe8", "drill")), phone=True)
    card, pawn = lit(page, "card:drill"), page.locator('[data-target="square:e2"]')
    made = requests_of(page)
    swipe(page, middle(card), middle(pawn), held)
    return page, made


def test_a_swipe_across_a_hand_plays_nothing_and_a_held_card_is_dragged(open_page, server):
    page, made = swipe_a_card(open_page, server, held=0)
    settled(page)
    assert "act" not in made

    page, _ = swipe_a_card(open_page, server, held=0.5)
    expect_steps(page, 1)


def test_a_tap_reads_a_cypher_and_a_button_discards_it(open_page, server):
    page = open_page(sit_down(server, scene(APART, phase="discard", hand=RACK[:2])), phone=True)
    page.set_viewport_size({"width": 1280, "height": 800})
    made = requests_of(page)
    lit(page, f"card:{RACK[0]}").tap()
    discard = lit(page, f"discard:{RACK[0]}")
    expect(discard).to_have_text("Discard")
    assert "act" not in made
    discard.tap()
    expect(page.locator(".log")).to_contain_text("discards")


@pytest.mark.parametrize(
    ("position", "place", "ending"),
    [
        (two_ats, (400, 200), "End movement"),
        (lambda: scene(APART, active="a1"), (1300, 1000), "End activation"),
    ],
)
def test_a_planned_move_is_neither_made_by_a_tap_nor_dropped_unasked(
    open_page, server, position, place, ending
):
    page = open_page(sit_down(server, position()), phone=True)
    wait_for_person(page)
    made = requests_of(page)
    page.touchscreen.tap(*pixel(page, place))
    ghost, confirm = page.locator("[data-ghost]"), page.get_by_role("button", name="Confirm")
    for beside in (0, 12):
        expect(confirm).to_be_enabled()
        draw_back(page)
        x, y = middle(ghost)
        page.touchscreen.tap(x - beside, y)

    page.get_by_role("button", name=ending).tap()
    expect(page.get_by_role("dialog")).to_contain_text("not confirmed")
    page.get_by_role("dialog").get_by_role("button", name="Cancel").tap()
    expect(ghost).to_be_visible()
    assert "act" not in made
    page.get_by_role("button", name=ending).tap()
    page.get_by_role("dialog").get_by_role("button", name=ending).tap()
    expect_a_step(page)


def test_a_second_tap_that_lifts_after_the_time_is_up_is_ignored_too(open_page, server):
    page = open_page(sit_down(server, two_ats()), phone=True)
    x, y = middle(lit(page, "stay"))
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    page.touchscreen.tap(x, y)
    page.clock.run_for(450)
    page.locator(".shield").dispatch_event("pointerdown")
    page.clock.run_for(100)
    assert page.locator(".shield").count() == 1
    page.clock.run_for(500)
    assert page.locator(".shield").count() == 0
