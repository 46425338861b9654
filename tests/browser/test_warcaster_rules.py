"""Each kind of decision that a Warcaster rule brings is made by touching something."""

from playwright.sync_api import expect

from tests.browser.tabletop import pixel
from tests.browser.test_warcaster import moved_on
from tests.browser.touching import (
    current_screen,
    draw_back,
    lit,
    overflows_sideways,
    sit_down,
    wait_for_person,
)
from tests.wargames.warcaster.scenes import scene
from tests.wargames.warcaster.trials import THEIR_SHOT, model

ABILITIES = ["alien_artifacts", "neural_command_web", "sky_hunter", "phase_stalker"]
MODES = {"abilities": ["attack_mode_arclock_pistol", "dislocator"]}


def table():
    a = [model("warjack", *ABILITIES, gun=MODES), model("squad"), model()]
    at = {"a1": (10, 10), "b1": (10, 16), "a2.1": (14, 10), "a2.2": (15.5, 10)}
    sides = [{}, {"hand": ["starfall", "roll_call"]}]
    return scene(at, a, active="a1", sides=sides, units={"a1": {"arc": 3}})


def test_spikes_modes_offers_picks_cards_and_repositioning(open_page, server):
    page = open_page(sit_down(server, table()))

    def touch(*targets):
        screen = current_screen(page, server)
        for target in targets:
            draw_back(page)
            (
                page.locator("[data-confirm]:enabled") if target == "confirm" else lit(page, target)
            ).click()
        expect(moved_on(page, screen)).to_be_visible()
        assert not overflows_sideways(page)

    touch("spike:sky_hunter")
    touch("spike:penumbral_agitator")
    touch("choose:starfall")
    touch("spike:field_promotion")
    touch("model:a2.2")
    touch("reserve:a3")
    touch("weapon:a1:weapon+fire", "target:b1")
    expect(page.locator(".wn-panel")).to_contain_text("Free reroll")
    touch("button:decline")
    expect(page.locator(".wn-panel")).to_contain_text("Dislocator")
    touch("button:accept")
    page.locator(".mt-mat").scroll_into_view_if_needed()
    page.mouse.click(*pixel(page, [1000, 1900]))
    touch("confirm")
    view = current_screen(page, server)["view"]
    assert view["sides"][1]["discards"] == ["starfall"]
    assert view["models"]["a3"]["at"] == [1550, 1000]
    assert view["models"]["b1"]["conditions"] == ["fire"]
    assert view["models"]["b1"]["at"][1] > 1800


def test_a_reaction_says_what_set_it_off_and_a_standing_answer_is_withdrawn(open_page, server):
    a, b = [model("solo", "refractor_field", def_=5)], [model()]
    units, at = {"a1": {"arc": 1}}, {"a1": (10, 10), "b1": (10, 16)}
    state = scene(at, a, b, active="b1", to_act=1, first=1, units=units)
    page = open_page(sit_down(server, state, after=[THEIR_SHOT]), phone=True)
    expect(page.locator(".wn-cause")).to_contain_text("b1 hits unit 0 a1")
    lit(page, "button:never").tap()
    expect(page.locator(".wn-panel")).to_contain_text("Refractor Field: never")
    wait_for_person(page)
    lit(page, "answers:ask").tap()
    expect(page.locator(".wn-panel")).not_to_contain_text("Standing answers")
