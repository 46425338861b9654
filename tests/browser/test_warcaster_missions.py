"""A Warcaster table is laid out in the editor, kept, shared and fought over."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tabletop import drag, pixel
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    overflows_sideways,
    wait_for_person,
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_mission_is_laid_out_mended_exported_and_played(open_page, server):
    page = open_page("warcaster/missions")
    drag(page, (800, 1800), (1200, 2100))
    page.get_by_label("Height").fill("2.5")
    page.get_by_text("Ladder", exact=True).click()
    page.get_by_role("button", name="Add in the middle").press("Enter")
    page.keyboard.press("Shift+ArrowUp")
    expect(page.locator(".wn-findings")).to_contain_text("must stand within ½″ of the wall")
    expect(page.locator("[data-faulty]")).to_have_attribute("data-kind", "ladder")
    page.get_by_label("Name").fill("<i>Yard</i>")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    drag(page, (1500, 1600), (1200, 2000))
    page.get_by_label("Depth from the edge").fill("7")
    press(page, "Use the other two edges")
    page.reload()
    with page.expect_download() as download:
        press(page, "Export a file")

    other = open_page("warcaster/missions")
    other.locator("[type=file]").set_input_files(Path(download.value.path()))
    expect(other.locator(".wn-piece")).to_have_count(5)
    press(other, "Save")
    expect(other.get_by_text("Saved “")).to_be_visible()
    other.get_by_role("link", name="Set up a game").click()
    other.get_by_text("<i>Yard</i>").click()
    expect(other.get_by_text("Depot")).to_be_hidden()
    other.locator("button.start").click()
    wait_for_person(other)
    view = current_screen(other, server)["view"]
    block, ladder = view["terrain"]
    assert block["corners"] == [[900, 800], [1200, 800], [1200, 1200], [900, 1200]]
    assert ladder == {"kind": "ladder", "corners": [[1000, 1200]], "height": 250}
    expect(other.locator(".wn-zone").first).to_have_attribute("height", "700")


def test_a_finger_lays_out_a_larger_table_in_japanese(open_page):
    page = open_page("warcaster/missions", phone=True, language="ja")
    page.get_by_text("48″四方").tap()
    page.locator(".mt-tools").get_by_text("オブジェクティブ", exact=True).tap()
    page.locator(".measured").scroll_into_view_if_needed()
    page.touchscreen.tap(*pixel(page, (1000, 200)))
    expect(page.locator(".wn-findings")).to_contain_text("展開ゾーンの中にあります")
    assert not overflows_sideways(page)
    assert accessibility_faults(page) == []
    press(page, "元に戻す")
    expect(page.locator(".wn-objective")).to_have_count(3)


def test_a_packs_mission_is_offered_by_its_own_name(open_page, tmp_path):
    pack = tmp_path / "flats.toml"
    pack.write_text(
        'game = "warcaster"\nversion = 1\n[missions.flats]\nname_ja = "塩の平原"\n'
        "objectives = [[0, 0], [8, 0]]\nturn = 1\n",
        encoding="utf-8",
    )
    page = open_page("new/warcaster", language="ja")
    page.locator("[type=file]").set_input_files(pack)
    page.locator(".picker").get_by_text("塩の平原").click()
    page.locator("button.start").click()
    wait_for_person(page)
    expect(page.locator(".wn-objective")).to_have_count(2)
    expect(page.get_by_text("塩の平原")).to_be_visible()
