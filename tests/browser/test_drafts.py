"""No editor loses work, and each reopens what it saved as it was."""

import base64
import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.wargames.saihai.career import campaigning
from tools.fingerprint import ROOT

# By each editor's address: its draft's name, an edit, and what then shows.
EDITORS = {
    "kijo/hangar": ("kijo.at", '[data-item="shotgun"]', ".kj-built li"),
    "kijo/fields": ("kijo.field", ".mt-tools .row button", ".kj-thing"),
    "warcaster/missions": ("warcaster.mission", ".mt-tools .row button", ".wn-block"),
    "warcaster/forces": ("warcaster.force", '[data-add="automech"]', ".notice"),
    "saihai/army": ("saihai.army", '.picker label:has-text("Horseman")', "[data-faulty=true]"),
    "saihai/deck": ("saihai.deck", '[aria-label="Add Thunder"]', "[data-faulty=true]"),
    "career/saihai/deck": ("saihai.career.deck", '[aria-label="Remove March"]', ".notice"),
}
KEYS = ["items", "pieces", "force", "draft", "changed", "army"]
DAMAGE = ["{cut sho", *(json.dumps(dict.fromkeys(KEYS, wrong)) for wrong in (None, 7))]


def store(page, name, text):
    page.evaluate("(it) => sessionStorage.setItem(...it)", [f"gunbai.{name}.draft.1", text])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_every_editor_keeps_its_draft_through_a_link_back_and_a_reload(open_page, server):
    page = open_page()
    for path, (_, edit, shown) in EDITORS.items():
        page.goto(f"{server.address}#/{path}")
        page.locator(edit).first.wait_for()
        expect(page.locator(shown)).to_have_count(0)
        page.locator(edit).first.click()
        page.get_by_role("link", name="My games").click()
        expect(page.locator(edit)).to_have_count(0)
        page.go_back()
        expect(page.locator(shown).first).to_be_visible()
        page.reload()
        expect(page.locator(shown).first).to_be_visible()


def test_a_damaged_draft_leaves_its_editor_working(open_page, server):
    page = open_page()
    editors = [(path, name, edit) for path, (name, edit, _) in EDITORS.items()]
    editors.append(("warcry/decks", "warcry", ".cry-deck"))
    for text in DAMAGE:
        page.goto(f"{server.address}#/")
        for _, name, _ in editors:
            store(page, name, text)
        for path, _, part in editors:
            page.goto(f"{server.address}#/{path}")
            expect(page.locator(part).first).to_be_visible()


def test_a_warcry_draft_of_the_first_version_opens(open_page, server):
    text = (ROOT / "tests/fixtures/warcry-deck-1.json").read_text(encoding="utf-8")
    page = open_page()
    store(page, "warcry", text)
    page.goto(f"{server.address}#/warcry/decks")
    deck = json.loads(text)
    expect(page.get_by_label("Name", exact=True)).to_have_value(deck["name"])
    expect(page.locator('[data-part="army"] li')).to_have_count(len(deck["army"]))


def test_a_career_deck_whose_save_fails_is_saved_later(open_page, server, tmp_path):
    server.call("open_career", game="saihai")
    campaigning.grant(tmp_path / "data", owned={"gale": 1})
    page = open_page("career/saihai/deck")
    page.route("**/career_order", lambda route: route.abort())
    press(page, "Remove March")
    press(page, "Add Gale")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.locator('a[href="#/career/saihai"]').click()
    with page.expect_response("**/career_order"):
        page.unroute("**/career_order")
    assert server.call("open_career", game="saihai")["deck"]["cards"]["gale"] == 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_saved_force_reopens_at_its_size(open_page, server):
    forces = server.call("catalogue", game="warcaster")["factions"]["lantern"]["ready_made"]
    for size in ("full", "skirmish"):
        named = {**forces[size], "name": size}
        server.call("shelve", game="warcaster", kind="force", name=size, document=named)
    page = open_page("warcaster/forces")
    for size in ("full", "skirmish"):
        page.get_by_label("Open…").select_option(label=size)
        expect(page.locator("[data-entry]")).to_have_count(len(forces[size]["units"]))
        expect(page.get_by_label("Size")).to_have_value(size)
        expect(page.get_by_role("alert")).to_have_count(0)

    chosen = page.get_by_label("Size")
    chosen.select_option("full")
    expect(page.locator("[data-entry]")).to_have_count(len(forces["skirmish"]["units"]))
    page.get_by_label("Name", exact=True).fill("Few")
    press(page, "Save")
    expect(page.get_by_text("Saved “Few”")).to_be_visible()
    page.get_by_label("Open…").select_option(label="skirmish")
    expect(chosen).to_have_value("skirmish")
    page.get_by_label("Open…").select_option(label="Few")
    expect(page.get_by_role("status").filter(has_text="Saved “Few”")).to_be_visible()
    expect(chosen).to_have_value("full")


def test_undo_in_the_field_editor_leaves_the_name(open_page):
    page = open_page("kijo/fields")
    page.locator(".mt-tools .row button").first.click()
    page.get_by_label("Name").fill("Kitchen")
    press(page, "Undo")
    expect(page.locator(".kj-thing")).to_have_count(0)
    expect(page.get_by_label("Name")).to_have_value("Kitchen")


def test_a_reload_does_not_open_a_shared_link_over_the_draft(open_page):
    shared = base64.urlsafe_b64encode(b'{"profile": "badger", "items": ["shotgun"]}').decode()
    page = open_page(f"kijo/hangar/{shared}")
    expect(page.locator(".kj-built li")).to_have_count(1)
    page.locator('[data-item="axe"]').click()
    page.reload()
    expect(page.locator(".kj-built li")).to_have_count(2)
    expect(page).to_have_url(re.compile("hangar$"))


@contextmanager
def slowly_reading(page, file):
    """Chooses a file, and keeps the server from reading it until the block ends."""
    held, sent = [], base64.b64encode(file.read_bytes()).decode()

    def hold(route):
        if sent in route.request.post_data:
            held.append(route)
        else:
            route.fallback()

    page.route("**/internal/*", hold)
    with page.expect_request(lambda request: sent in (request.post_data or "")):
        page.locator("input[type=file]").first.set_input_files(file)
    yield
    held.pop().fallback()


def test_what_is_changed_while_a_file_is_being_read_is_not_lost(open_page, server):
    page = open_page("new/warchest")
    teams = page.locator(".wc-option-players label").last
    with slowly_reading(page, ROOT / "examples/outriders.toml"):
        teams.click()
    expect(page.locator(".pack")).to_contain_text("Outriders")
    expect(teams.locator("input")).to_be_checked()

    page.goto(f"{server.address}#/kijo/hangar")
    page.locator(edit := EDITORS["kijo/hangar"][1]).wait_for()
    with slowly_reading(page, ROOT / "tests/fixtures/kijo-at-1.json"):
        page.locator(edit).first.click()
    expect(page.get_by_text("Your changes are not saved.")).to_be_visible()
