"""Warcaster through the page: a whole skirmish by mouse, the builder, the importer and the odds."""

from collections import Counter

import pytest
from playwright.sync_api import expect

import gunbai
from tests.browser.tabletop import drag, pixel
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    lit,
    overflows_sideways,
    sit_down,
    wait_for_person,
)
from tests.wargames.warcaster.scenes import RACK
from tools.fingerprint import ROOT

ROSTER = ROOT / "tests/fixtures/warcaster-roster-2.03.ros"
WIDTH = 3000
# What the player below would rather do, first to last.
PREFERRED = [
    "edge",
    "attack",
    "move",
    "deploy",
    "gate",
    "place",
    "activate",
    "cypher",
    "charge",
    "done",
]


def start(open_page, *labels, **how):
    page = open_page("new/warcaster", **how)
    for label in labels:
        page.get_by_text(label).click()
    page.locator("button.start").click()
    wait_for_person(page)
    return page


def moved_on(page, screen):
    return page.locator(f'main.match:not([data-revision="{screen["revision"]}"])')


def give(page, screen, choice):
    """Play something like a listed action, the way a person would."""
    hints, verb = choice["hints"], choice["hints"]["verb"]
    if verb == "move":
        drag(page, screen["view"]["models"][hints["model"]]["at"], hints["at"])
    elif verb == "deploy":
        lit(page, f"reserve:{hints['model'].split('.')[0]}").click()
    elif verb == "gate":
        page.mouse.click(*pixel(page, hints["at"]))
    elif verb in ("attack", "cypher"):
        lit(
            page,
            f"card:{hints['card']}"
            if verb == "cypher"
            else f"weapon:{hints['model']}:{hints['weapon']}",
        ).click()
        aimed_at = lit(page, f"model:{hints['target']}") if "target" in hints else None
        (aimed_at or page.locator(".mt-model[data-lit]").first).click()
    elif verb in ("activate", "charge"):
        lit(page, f"{verb}:{hints['unit']}").click()
    elif verb != "place":
        lit(page, choice["routes"][0][0]).click()
    if "at" in hints:
        confirm(page, hints["at"])
    elif "target" in hints:
        lit(page, "confirm").click()
    expect(moved_on(page, screen)).to_be_visible()


def confirm(page, at):
    """A pixel is coarser than the table, so a tight spot may need the suggestion itself."""
    ready, refusal = page.locator("[data-confirm]:enabled"), page.get_by_role("alert")
    ready.or_(refusal).first.wait_for()
    if not ready.count():
        lit(page, f"point:{at[0] / 100:g},{at[1] / 100:g}").press("Enter")
    ready.click()


def test_a_whole_skirmish_is_played_with_the_mouse(open_page, server):
    page = start(open_page, "Two pulse rounds")
    played = Counter()
    while not (screen := current_screen(page, server))["outcome"]:
        offered = [choice for choice in screen["choices"] if choice["hints"]["verb"] in PREFERRED]
        choice = min(offered, key=lambda choice: PREFERRED.index(choice["hints"]["verb"]))
        if choice["hints"]["verb"] == "attack":
            lit(page, f"model:{choice['hints']['target']}").click()
            expect(page.locator(".outlook")).to_contain_text("Hit")
            page.keyboard.press("Escape")
        give(page, screen, choice)
        if choice["hints"]["verb"] == "attack":
            expect(page.locator(".wn-die").first).to_be_visible()
        played[choice["hints"]["verb"]] += 1
        wait_for_person(page)
    expect(page.locator(".result")).to_be_visible()
    assert played.keys() >= {"deploy", "activate", "move", "gate", "cypher", "charge"}


@pytest.mark.parametrize(("language", "phone"), [("en", False), ("ja", True)])
def test_a_placement_is_previewed_refused_adjusted_and_confirmed(
    open_page, server, language, phone
):
    page = start(open_page, language=language, phone=phone)
    while (screen := current_screen(page, server))["view"]["phase"] != "set_up":
        give(page, screen, screen["choices"][-1])
        wait_for_person(page)
    home = 300 if screen["view"]["south"] == 0 else WIDTH - 300
    lit(page, "reserve:a1").click()
    lit(page, "reserve:a10").click()
    page.locator(".measured").scroll_into_view_if_needed()
    page.mouse.click(*pixel(page, [1500, 1100]))
    expect(page.get_by_role("alert")).to_contain_text("5″")
    page.mouse.click(*pixel(page, [2000, home]))
    expect(page.locator("[data-confirm]")).to_be_enabled()
    assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)
    page.locator("[data-control=closer]").click()
    follower = lit(page, "planned:a1.2").bounding_box()
    page.mouse.move(follower["x"] + follower["width"] / 2, follower["y"] + follower["height"] / 2)
    page.mouse.down()
    page.mouse.move(*pixel(page, [1500, home]), steps=2)
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("2″")
    expect(page.locator('.mt-label[data-tone="refused"]')).to_contain_text("3.")
    lit(page, "planned:a1.1").press("Shift+ArrowRight")
    page.locator("[data-confirm]:enabled").click()
    expect(moved_on(page, screen)).to_be_visible()
    view = current_screen(page, server)["view"]
    assert abs(view["models"]["a1.1"]["at"][0] - 2000) == pytest.approx(100, abs=12)
    assert view["units"]["a1"]["attachments"] == ["a10"]


def test_a_unit_is_deployed_activated_and_moved_by_keyboard(open_page, server):
    page = start(open_page)

    def press_on(selector, key="Enter"):
        """Tab to it, as a person would."""
        wanted = page.locator(selector).first
        wanted.wait_for()
        for _ in range(80):
            if wanted.evaluate("element => element === document.activeElement"):
                return page.keyboard.press(key)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    def our_turn():
        while not (screen := current_screen(page, server))["choices"]:
            page.wait_for_timeout(100)
        page.wait_for_selector(f'main.match[data-revision="{screen["revision"]}"]')
        return screen

    while not (screen := our_turn())["view"]["pending"]:
        view = screen["view"]
        if view["phase"] == "set_up" and "a5" not in view["models"]:
            press_on('[data-target="reserve:a5"]')
            press_on("[data-confirm]:enabled")
        elif view["phase"] == "activate":
            press_on('[data-target="model:a5"]')
        else:
            press_on('[data-target^="answer:"], .offers button')
        expect(moved_on(page, screen)).to_be_visible()
        wait_for_person(page)
    press_on('[data-target="model:a5"]')
    expect(lit(page, "planned:a5")).to_be_focused()
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".mt-label[data-tone=legal]")).to_have_text("1″")
    page.keyboard.press("Enter")
    expect(moved_on(page, screen)).to_be_visible()
    (x, y), after = screen["view"]["models"]["a5"]["at"], current_screen(page, server)["view"]
    assert after["models"]["a5"]["at"] in ([x - 100, y], [x + 100, y])


def test_a_roster_is_imported_with_its_notes_saved_and_fielded(open_page, server):
    page = open_page("warcaster/forces")
    page.locator('[data-add="automech"]').click()
    expect(page.locator(".notice")).to_contain_text("fills 9 slots")
    page.locator("input[type=file]").set_input_files(ROSTER)
    page.get_by_role("button", name="Discard changes").click()
    expect(page.locator("[data-notes]")).to_contain_text("Assumed: BASE 50. Not enforced: Kettle")
    expect(page.locator('[data-cypher="~Paper_Moon"]')).to_contain_text("+2 ARM")
    page.locator('[data-entry="0"] [aria-expanded]').click()
    assert accessibility_faults(page) == []
    page.locator('[data-entry="0"] [data-own="health"]').select_option("7")
    for faction in ("ashwind", ""):
        page.get_by_label("Faction").select_option(faction)
    page.locator('[data-entry="0"] [aria-expanded]').click()
    expect(page.locator('[data-entry="0"]')).to_contain_text("Health 7/7")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Set up a game").click()
    page.locator('[data-force="0"]').get_by_text("夜警 <b>").click()
    page.locator("button.start").click()
    page.locator("summary", has_text="Force of Indigo").click()
    expect(page.locator("main.match")).to_contain_text("Tin Giant")


def test_a_force_is_built_on_a_phone_with_a_live_check(open_page):
    page = open_page("warcaster/forces", phone=True)
    verdict = page.locator(".wn-verdict")
    page.get_by_label("Size").select_option("starter")
    page.get_by_role("button", name="Add units").tap()
    page.get_by_role("searchbox").fill("tractor")
    expect(page.locator("[data-add]")).to_have_count(1)
    page.get_by_role("button", name="Add Headsman").tap()
    expect(verdict).to_contain_text("Add: Regulators, Regulator Reeve, Tracers")
    page.get_by_role("button", name="Force", exact=True).tap()
    page.get_by_role("button", name="Remove Headsman").tap()
    expect(verdict).to_contain_text("This force is legal")
    page.locator('[data-entry="3"] [aria-expanded]').tap()
    page.locator('[data-mount="arm"] select').first.select_option("fusion_glaive")
    expect(page.locator('[data-entry="3"] .notice')).to_contain_text("cost 6 points")
    assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)


def test_a_force_imported_long_ago_is_matched_when_its_owner_asks(open_page):
    page = open_page("warcaster/forces")
    page.locator("input[type=file]").set_input_files(ROSTER.with_name("warcaster-imported-1.json"))
    expect(page.locator('[data-entry="0"]')).to_contain_text("Own profile")
    page.get_by_role("button", name="Match to published units").click()
    expect(page.locator('[data-entry="0"]')).to_contain_text("Spider Cortex")
    expect(page.locator(".wn-verdict")).to_contain_text("This force is legal")


def test_a_roster_of_two_forces_offers_a_choice(open_page, tmp_path):
    one = ROSTER.read_text(encoding="utf-8")
    force = one[one.index("<force ") : one.index("</forces>")]
    second = force.replace("Skirmish", "Reserve").replace("Tin Giant", "Lead Giant")
    (tmp_path / "two.ros").write_text(one.replace(force, force + second), encoding="utf-8")
    page = open_page("warcaster/forces")
    page.locator("input[type=file]").set_input_files(tmp_path / "two.ros")
    page.get_by_text("夜警 <b> · Reserve").click()
    expect(page.locator("[data-entry]")).to_have_count(3)
    expect(page.locator('[data-entry="0"]')).to_contain_text("Lead Giant")


def test_a_forces_own_fury_is_played_by_touch(open_page, server):
    own = {"kind": "solo", "cost": 1, "base": 30, "stats": {"relay": 10, "foc": 3}, "name": "Kite"}
    cyphers = {"~Tin_Spark": {"school": "fury", "attack": {"pow": 3}}}
    force = {"units": [{"own": own}], "rack": ["~Tin_Spark", *RACK[1:]], "cyphers": cyphers}
    position = {
        "game": "warcaster",
        "forces": [force, "ashwind"],
        "phase": "first_cypher",
        "models": {"a1": {"at": [1000, 200]}, "b6": {"at": [1400, 200]}},
        "sides": [{"hand": ["~Tin_Spark"]}, {}],
    }
    page = open_page(sit_down(server, gunbai.from_position(position)))
    lit(page, "card:~Tin_Spark").click()
    lit(page, "model:b6").click()
    lit(page, "confirm").click()
    expect(page.locator(".log")).to_contain_text("plays Tin Spark on")


def test_the_odds_page_works_on_a_phone(open_page):
    page = open_page("warcaster/odds", phone=True)
    expect(page.get_by_role("status")).to_contain_text("60.3%")
    page.locator('[data-stepper="attack_power"] button').first.tap()
    expect(page.get_by_role("status")).to_contain_text("39.3%")
    assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)
