"""What saves a player trouble: pointing as referee, passing by itself, sounds and a kept form."""

from playwright.sync_api import expect

from gunbai.play.match import Match
from tests.browser.tabletop import control
from tests.browser.touching import (
    current_screen,
    expect_a_step,
    expect_steps,
    from_menu,
    lit,
    sit_down,
    tick_in_menu,
)
from tests.conformance import playing
from tests.wargames.kijo.scenes import Scene, at

COUNT_SOUNDS = """() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (at) { window.sounds++; start.call(this, at) };
}"""


def visit(page, path):
    page.evaluate("path => location.hash = path", path)


def test_the_referee_drags_and_taps_and_a_forced_pass_is_made_for_whoever_asks(open_page, server):
    page = open_page(sit_down(server, Scene(a1=at(50, 20), b1=at(50, 50)).state, practice=True))
    from_menu(page, "Referee")
    expect(lit(page, "at:b1")).to_be_visible()
    control(page, "whole").click()
    desk = page.locator(".mt-mat").bounding_box()
    lit(page, "at:b1").hover()
    page.mouse.down()
    page.mouse.move(desk["x"] + desk["width"] * 0.8, desk["y"] + desk["height"] / 2, steps=2)
    page.mouse.up()
    west = page.get_by_label("From the west edge")
    page.wait_for_function("field => Math.round(field.value) === 80", arg=west.element_handle())
    page.mouse.click(desk["x"] + desk["width"] * 0.2, desk["y"] + desk["height"] / 2)
    expect(page.locator(".log p", has_text="adjusts Cinnabar Badger: Place")).to_have_count(2)
    assert round(current_screen(page, server)["view"]["ats"]["b1"]["at"][0] / 10) == 20

    state = Match.begin("warcaster", {}, ["person"] * 2, seed=1).state
    for _ in playing.steps(state, playing.eager(1)):
        if (state.to_act, state.legal_actions()) == (0, ["done"]):
            break
    visit(page, f"/{sit_down(server, state, practice=True)}")
    expect_steps(page, 0)
    tick_in_menu(page, "Pass for me")
    expect_a_step(page)


def test_the_form_outlasts_a_builder_and_a_draft_has_sounds_but_no_curtain(open_page, server):
    page = open_page("new/saihai/friend")
    page.get_by_text("HP", exact=True).click()
    page.get_by_role("link", name="Army editor").click()
    page.wait_for_selector(".sh-verdict")
    visit(page, "/new/saihai")
    expect(page.get_by_role("radio", name="HP")).to_be_checked()
    expect(page.get_by_role("radio", name="By link Send")).to_be_checked()

    options = {"setup": "draft", "players": 4}
    match = server.call("new_match", game="warchest", options=options, players=["person"] * 4)
    visit(page, f"/match/{match['id']}")
    page.evaluate(COUNT_SOUNDS)
    heard = []
    for picks in (1, 2):
        page.locator(".wc-card[data-lit]").first.click()
        page.locator(".choice-menu button").click()
        expect_steps(page, picks)
        expect(page.locator(".occupant", has_text="Partner")).to_have_count(1)
        heard.append(page.evaluate("sounds"))
        if picks == 1:
            page.get_by_role("button", name="Sound").click()
    assert heard[0] == heard[1] > 0
    expect(page.locator(".curtain")).to_have_count(0)
