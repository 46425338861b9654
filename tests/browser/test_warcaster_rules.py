"""Each kind of decision that a Warcaster rule brings is made by touching something."""

from playwright.sync_api import expect

from tests.browser.tabletop import pixel
from tests.browser.test_warcaster import moved_on
from tests.browser.touching import (
    current_screen,
    draw_back,
    lit,
    open_sheet,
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
            lit(page, target).click()
        expect(moved_on(page, screen)).to_be_visible()
        assert not overflows_sideways(page)

    touch("spike:sky_hunter", "confirm")
    touch("spike:penumbral_agitator", "confirm")
    touch("choose:starfall", "confirm")
    touch("spike:field_promotion", "confirm")
    touch("model:a2.2")
    touch("reserve:a3", "confirm")
    touch("weapon:a1:weapon+fire", "model:b1", "confirm")
    expect(page.locator(".tray")).to_contain_text("Free reroll")
    touch("button:decline")
    expect(page.locator(".tray")).to_contain_text("Dislocator")
    touch("confirm")
    page.locator(".mt-mat").scroll_into_view_if_needed()
    page.mouse.click(*pixel(page, [1000, 1900]))
    touch("confirm")
    view = current_screen(page, server)["view"]
    assert view["sides"][1]["discards"] == ["starfall"]
    assert view["models"]["a3"]["at"] == [1550, 1000]
    assert view["models"]["b1"]["conditions"] == ["fire"]
    assert view["models"]["b1"]["at"][1] > 1800


def test_a_reaction_shows_the_roll_that_set_it_off_and_a_standing_answer_is_withdrawn(
    open_page, server
):
    a, b = [model("solo", "refractor_field", def_=5)], [model()]
    units, at = {"a1": {"arc": 1}}, {"a1": (10, 10), "b1": (10, 16)}
    state = scene(at, a, b, active="b1", to_act=1, first=1, units=units)
    page = open_page(sit_down(server, state, after=[THEIR_SHOT]), phone=True)
    expect(page.locator(".rolls")).to_contain_text("hit")
    lit(page, "answer:never").tap()
    wait_for_person(page)
    expect(open_sheet(page, "more")).to_contain_text("Refractor Field: never")
    page.keyboard.press("Escape")
    lit(page, "answer:ask").tap()
    expect(lit(page, "answer:ask")).to_have_count(0)
    expect(open_sheet(page, "more")).not_to_contain_text("Standing answers")


def test_an_enemy_is_touched_for_each_weapons_odds_and_the_attack_waits_to_be_confirmed(
    open_page, server
):
    a = [model("warjack", gun={"push": 3, "pow": 2}, rat=3, mat=20)]
    at = {"a1": (10, 10), "b1": (10, 12.2), "b2": (10, 14.5), "b3": (25, 25)}
    b = [model(def_=2)] * 3
    page = open_page(sit_down(server, scene(at, a, b, active="a1")), phone=True)
    screen, asking = current_screen(page, server), page.locator(".asking")
    page.locator('[data-target="model:b3"]').press("Enter")
    expect(asking).to_contain_text("away, and the range is 12″")
    assert page.get_by_role("alert").count() == 0

    lit(page, "model:b1").tap()
    expect(lit(page, "weapon:a1:weapon-2")).to_have_attribute("aria-pressed", "true")
    expect(lit(page, "weapon:a1:weapon")).to_contain_text("%")
    lit(page, "weapon:a1:weapon").tap()
    expect(asking).to_contain_text("Slams it 1.1″. It strikes")
    assert current_screen(page, server)["revision"] == screen["revision"]
    lit(page, "confirm").tap()
    expect(moved_on(page, screen)).to_be_visible()


def test_a_spray_shows_each_of_its_rolls_and_a_stat_what_changes_it(open_page, server):
    at = {"a1": (10, 10), "b1": (10, 13), "b2": (10, 16)}
    units = {"a1": {"boons": ["spd_up"]}}
    state = scene(at, [model(gun={"spray": True, "pow": 1})], active="a1", units=units)
    page = open_page(sit_down(server, state))
    expect(page.locator(".outlook .stats")).to_contain_text("SPD 7▲")
    lit(page, "model:a1").hover()
    expect(page.locator(".inspector .stat-changes")).to_contain_text("SPD 7")
    lit(page, "model:b1").press("Enter")
    expect(lit(page, "confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".rolls li")).to_have_count(4)
