"""What a pack adds is seen on the page by its own name and picture."""

from playwright.sync_api import expect

from tools.fingerprint import ROOT


def with_pack(open_page, game, example, **settings):
    page = open_page(f"new/{game}", **settings)
    page.locator(".pack summary").click()
    page.locator(".pack input[type=file]").set_input_files(ROOT / "examples" / f"{example}.toml")
    expect(page.get_by_role("switch")).to_be_checked()
    return page


def test_a_saihai_piece_and_card_are_in_the_form_the_editor_and_on_the_table(open_page):
    page = with_pack(open_page, "saihai", "ox_carts")
    page.get_by_text("Caravan", exact=True).first.click()
    page.get_by_text("Rainy season", exact=True).first.click()
    page.locator("a[href='#/saihai/deck']").click()
    expect(page.locator("li", has_text="Mud").locator("[data-icon=footprint]")).to_be_visible()
    page.go_back()
    page.locator("button.start").click()
    expect(page.locator(".match [data-kind=ox_cart]").first).to_have_text("牛Ox Cart")
    expect(page.locator(".match [data-kind=camel] [data-icon=camel]").first).to_be_visible()


def test_a_kijo_weapon_is_in_the_hangar_and_on_the_table(open_page):
    page = with_pack(open_page, "kijo", "rivet_gun")
    expect(page.get_by_text("Playing with")).to_be_visible()
    page.locator(".kj-player select").nth(2).select_option(label="Riveter")
    page.locator("a[href='#/kijo/hangar']").click()
    page.get_by_role("button", name="Rivet Gun").click()
    expect(page.locator(".kj-built [data-icon=drill]")).to_be_visible()
    page.go_back()
    page.locator("button.start").click()
    expect(page.locator(".match [data-icon=drill]").first).to_be_attached()
