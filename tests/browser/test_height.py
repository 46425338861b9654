"""The measured table in 3D, from a model's eyes, and framed on what is acting."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import control, seen
from tests.browser.touching import current_screen, draw_back, lit, sit_down, wait_for_person
from tests.wargames.kijo import scenes as kijo
from tests.wargames.warcaster import scenes as warcaster

COUNT_DRAWING = """() => {
    const { prototype } = WebGL2RenderingContext, { clear } = prototype;
    window.frames_drawn = 0;
    prototype.clear = function (...given) { window.frames_drawn++; clear.apply(this, given); };
}"""
# How many frames were drawn before the view came to rest, if it did.
COME_TO_REST = """async () => {
    for (let tries = 0; tries < 30; tries++) {
        const before = frames_drawn;
        for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame);
        if (frames_drawn === before) return before;
    }
}"""
HOLD_CONTEXT = """canvas => {
    window.context = canvas.getContext("webgl2");
    window.losing = context.getExtension("WEBGL_lose_context");
}"""
NO_WEBGL = """() => {
    const { prototype } = HTMLCanvasElement, { getContext } = prototype;
    prototype.getContext = function (kind, ...rest) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
}"""


def yard():
    """b1 is behind a wall that only a model on the platform sees over, and b2 is far away."""
    terrain = [warcaster.piece(8, 11.5, 12, 14.5, 1), warcaster.piece(6, 16, 14, 16.5, 2)]
    places = {"a1": (10, 9), "b1": (10, 21), "b2": (28, 28)}
    return warcaster.scene(places, active="a1", terrain=terrain)


def desk():
    """The same, with a book to climb and a box to see over."""
    pieces = [kijo.piece("book", 50, 24, 16, 10, 3), kijo.piece("box", 50, 38, 24, 4, 8.5)]
    ats = {"a1": kijo.at(50, 14, "machine_gun"), "b1": kijo.at(50, 55, "axe", profile="tortoise")}
    return kijo.Scene(pieces=pieces, **ats).state


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def confirm(page):
    revision = page.locator("main.match").get_attribute("data-revision")
    draw_back(page)
    page.locator("[data-confirm]:enabled").click()
    page.locator(f'main.match:not([data-revision="{revision}"])').wait_for()


def looks(page, verdict, words):
    control(page, "eyes").click()
    seen(page, "eyes")
    expect(page.locator(f".mt-caption[data-verdict={verdict}]")).to_contain_text(words)
    is_stopped = page.locator(".mt-line[data-tone=hidden]").count() > 0
    draw_back(page)
    control(page, "eyes").click()
    seen(page, "solid")
    return is_stopped


def told(page, server):
    return [it["id"] for entry in current_screen(page, server)["log"] for it in entry["events"]]


def test_a_move_onto_a_roof_and_an_attack_are_played_in_3d(open_page, server):
    page = open_page(sit_down(server, yard()), phone=True)
    wait_for_person(page)
    assert not page.evaluate("performance.getEntries().some(it => it.name.includes('SolidView'))")
    page.evaluate(COUNT_DRAWING)
    control(page, "solid").tap()
    seen(page, "solid")
    assert looks(page, "hidden", "terrain 2″ high is in the way")

    # A roof's label lies on the middle of it.
    page.touchscreen.tap(*middle(page.locator(".mt-label[data-tone=terrain]", has_text="1″")))
    expect(page.locator("[data-confirm]")).to_be_enabled()
    assert not looks(page, "clear", "no cover")
    confirm(page)
    at = current_screen(page, server)["view"]["models"]["a1"]["at"]
    assert at == pytest.approx([1000, 1300], abs=15)
    lit(page, "model:b1").tap()
    confirm(page)
    assert "event-hit" in told(page, server)

    page.goto(f"{server.address}#/{sit_down(server, desk())}")
    lit(page, "at:a1").wait_for()
    seen(page, "solid")
    assert looks(page, "hidden", "full cover")
    # A standee that is held by its body goes where its foot is put.
    (x, y), (to_x, to_y) = middle(lit(page, "at:a1")), middle(lit(page, "point:50,24.4"))
    foot = lit(page, "at:a1").evaluate("model => model.getScreenCTM().f")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(to_x, to_y + y - foot, steps=2)
    page.mouse.up()
    confirm(page)
    screen = current_screen(page, server)
    assert screen["view"]["ats"]["a1"]["at"] == pytest.approx([500, 244], abs=4)
    assert screen["scenery"]["sheets"]["a1"]["level"] == 30
    wait_for_person(page)
    lit(page, "at:b1").tap()
    confirm(page)
    assert "event-declare-fire" in told(page, server)

    wait_for_person(page)
    drawn = page.evaluate(COME_TO_REST)
    assert drawn

    page.locator(".mt-view canvas").evaluate(HOLD_CONTEXT)
    page.evaluate("losing.loseContext()")
    expect(page.locator("[data-view=flat] .mt-caption")).to_contain_text("paused 3D")
    page.evaluate("losing.restoreContext()")
    seen(page, "solid")
    page.wait_for_function(f"() => frames_drawn > {drawn}")
    control(page, "solid").tap()
    page.wait_for_function("() => context.isContextLost()")


def test_without_webgl_the_table_stays_flat_framed_and_still_shows_sight(open_page, server):
    page = open_page(sit_down(server, yard()), phone=True)
    wait_for_person(page)
    page.evaluate(NO_WEBGL)
    control(page, "solid").tap()
    expect(page.locator("[data-view=flat] .mt-caption")).to_contain_text("no WebGL")

    framed = page.locator(".mt-mat").bounding_box()["width"]
    expect(page.locator('[data-target="model:b2"] .mt-docked')).to_be_in_viewport()
    control(page, "whole").tap()
    expect(page.locator(".mt-docked")).to_have_count(0)
    assert framed > 1.5 * page.locator(".mt-mat").bounding_box()["width"]

    control(page, "eyes").tap()
    expect(page.locator("[data-view=flat] .mt-caption")).to_contain_text("cannot see")
    expect(page.locator(".mt-area[data-tone=blame]")).to_be_visible()
    expect(page.locator(".mt-line[data-tone=hidden]")).to_have_count(3)


def test_a_touch_on_a_model_that_waits_at_the_edge_only_chooses_it(open_page, server):
    ats = {"a1": kijo.at(85, 8, "axe"), "a2": kijo.at(10, 8, "axe"), "b1": kijo.at(85, 40, "axe")}
    page = open_page(sit_down(server, kijo.Scene("move", **ats).state), phone=True)
    wait_for_person(page)
    lit(page, "at:a2").locator(".mt-docked").tap()
    expect(lit(page, "at:a1").locator(".mt-docked")).to_be_visible()
    expect(lit(page, "stay")).to_be_visible()
    expect(page.locator("[data-ghost]")).to_have_count(0)
