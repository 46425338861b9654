"""The library of packs, and playing with one from the new-game form."""

import json
import tomllib

from playwright.sync_api import expect

VENOM = {"version": 1, "numbers": {"poison_wound": 3}}


def choose(page, file):
    page.locator(".pack-list input[type=file]").set_input_files(file)


def test_the_built_in_content_is_downloaded_edited_and_played(open_page, server, tmp_path):
    server.call("add_pack", game="saihai", name="Venom", pack=VENOM)
    page = open_page("packs/saihai")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the built-in content").click()
    text, file = download.value.path().read_text(encoding="utf-8"), tmp_path / "mine.toml"

    file.write_text(text.replace("poison_wound = 2", "poison_wound = 20"), encoding="utf-8")
    choose(page, file)
    expect(page.get_by_role("alert")).to_contain_text("mine.toml: numbers.poison_wound 20 is not")

    file.write_text(text.replace("poison_wound = 2", "poison_wound = 4"), encoding="utf-8")
    choose(page, file)
    expect(page.get_by_text("by “Venom” and by “mine”. “mine” is played.")).to_be_visible()
    page.get_by_role("link", name="Set up a game").click()
    page.get_by_role("switch", name="Venom").click()
    expect(page.get_by_text("Playing with “mine”")).to_be_visible()
    page.locator("button.start").click()
    expect(page.get_by_text("This game is played with a pack").first).to_be_attached()


def test_a_new_piece_is_made_in_the_form_and_exported(open_page):
    page = open_page("packs/saihai")
    page.get_by_role("button", name="New pack").click()
    page.get_by_role("link", name="Add new").click()
    page.get_by_label("Name", exact=True).fill("War Camel")
    page.get_by_label("Search for a picture").fill("camel")
    page.get_by_role("button", name="camel", exact=True).click()
    page.get_by_label("Moves", exact=True).select_option("diagonal")
    page.get_by_label("HP", exact=True).fill("９９")
    expect(page.get_by_label("HP", exact=True)).to_have_accessible_description(
        "99 is not between 1 and 30. Its HP, under the HP rules only."
    )
    page.reload()
    page.get_by_label("HP", exact=True).fill("9")
    expect(page.locator(".preview")).to_contain_text("diagonal")
    expect(page.locator(".preview [data-icon=camel]")).to_be_visible()
    page.get_by_role("button", name="Save to the pack").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    camel = tomllib.loads(download.value.path().read_text(encoding="utf-8"))["pieces"]["war_camel"]
    assert (camel["hp"], camel["picture"], camel["slides"]) == (9, "camel", "diagonal")


def test_the_library_calls_a_new_entry_by_its_name_and_never_by_its_id(open_page, server):
    draw = {"both": {"do": "draw"}}
    cards = {"long_night": draw, "frost": draw | {"name_ja": "霜夜の計"}}
    key = server.call("add_pack", game="saihai", name="Night", pack={"version": 1, "cards": cards})
    page = open_page(f"packs/saihai/{key}", language="ja")
    expect(page.get_by_role("link", name="Long Night").first).to_be_visible()
    page.evaluate(f"location.hash = '#/packs/saihai/{key}/decks/standard'")
    expect(page.locator("option[value=frost]")).to_have_attribute("label", "霜夜の計")


def test_a_balance_test_can_be_cancelled_and_says_why_nothing_changed(open_page, server):
    archer = server.call("built_in_entries", game="warchest")["units"]["archer"]
    pack = {"version": 1, "units": {"archer": archer | {"name": "Bowman"}}}
    key = server.call("add_pack", game="warchest", name="Bowmen", pack=pack)
    page = open_page(f"packs/warchest/{key}")
    page.clock.install()
    page.get_by_role("button", name="Test the balance").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Test the balance").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.clock.fast_forward(30_000)
    expect(page.locator(".trial")).to_contain_text("Nothing changed")
    expect(page.locator(".trial")).to_contain_text("Bowman: only the name or picture differs")


def test_a_pack_in_the_first_releases_form_moves_into_the_library(open_page):
    chosen = {"pack": {"game": "saihai", "name": "", **VENOM}, "file": "old.toml", "source": {}}
    draft = json.dumps({"game": "saihai", "pack": chosen | {"outline": []}})
    page = open_page("new/saihai")
    page.evaluate("draft => sessionStorage.setItem('gunbai.set-up.draft.1', draft)", draft)
    page.reload()
    expect(page.get_by_text("Playing with “old.toml”")).to_be_visible()
