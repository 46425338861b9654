"""The page as an app: installing, updating, opening files, and keeping what is saved."""

import os
import time

import pytest
from playwright.sync_api import expect

from tests.browser.sites import hosting
from tests.browser.touching import accessibility_faults, overflows_sideways
from tests.play.profiles import FIXTURES
from tools import offline

STARTING_MS = 180_000
BACKUP = FIXTURES / "backup-1.gunbai"
RECORD = FIXTURES / "record-1.gunbai.json"
# A browser that counts how often it is asked for its promise, and never gives it.
REFUSING = """
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return false;
    };"""
# No system hands a headless browser a file, so the test holds the queue.
LAUNCHING = """
    Object.defineProperty(window, "launchQueue", {
      value: { setConsumer: (take) => (window.launch = take) },
    });"""
# As iOS does to a tab in the background.
CLOSE_CONNECTION = """() => {
    const plain = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = plain;
      this.close();
      return plain.apply(this, given);
    };
}"""
# The write is stored, and its answer is lost with the connection.
LOSE_AN_ANSWER = """() => {
    const plain = IDBTransaction.prototype.addEventListener;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      if (this.mode !== "readwrite" || type === "abort") return plain.call(this, type, listener);
      if (type !== "error") return;
      IDBTransaction.prototype.addEventListener = plain;
      plain.call(this, "complete", listener);
    };
}"""
# As the system's share sheet does.
SHARE = """([name, content]) => {
    const form = document.body.appendChild(document.createElement("form"));
    Object.assign(form, { action: "shared", method: "post", enctype: "multipart/form-data" });
    const field = Object.assign(form.appendChild(document.createElement("input")), { name });
    if (name === "file") {
      const chosen = new DataTransfer();
      chosen.items.add(new File([content], "shared.json"));
      Object.assign(field, { type: "file", files: chosen.files });
    } else field.value = content;
    form.submit();
}"""


@pytest.fixture
def site(site_folder, tmp_path):
    with hosting(site_folder, tmp_path) as serving:
        yield serving


def visit(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def start_a_game(page):
    visit(page, "/")
    page.locator('[data-game="warchest"] .primary').click()
    page.wait_for_selector("main.match", timeout=STARTING_MS)


def save_backup(page, path):
    visit(page, "/backup")
    with page.expect_download(timeout=STARTING_MS) as saving:
        page.get_by_role("button", name="Save a backup").click()
    assert saving.value.suggested_filename.endswith(".gunbai")
    saving.value.save_as(path)
    return path


def restore(page, path):
    visit(page, "/backup")
    page.get_by_label("Choose a backup").set_input_files(path)
    page.get_by_role("button", name="Add it all").click(timeout=STARTING_MS)
    expect(page.get_by_text("The backup is restored.")).to_be_visible(timeout=STARTING_MS)


def count_games(page, count):
    visit(page, "/games")
    expect(page.locator(".matches li")).to_have_count(count)


def manifest_faults(page):
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["manifest"]["display"] == "kStandalone"
    unserved = [it for it in found["manifest"]["icons"] if not page.request.get(it["url"]).ok]
    return found["errors"] + unserved


def test_the_servers_page_can_be_installed_and_opens_the_files_that_it_is_handed(open_page):
    page = open_page(phone=True)
    page.add_init_script(LAUNCHING)
    page.reload()
    assert manifest_faults(page) == []
    hand = """(bytes) => launch({
        files: [{ getFile: async () => new File([new Uint8Array(bytes)], "handed") }] })"""

    page.evaluate(hand, list(BACKUP.read_bytes()))
    expect(page.get_by_text("Packs: 1")).to_be_visible()
    assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)
    page.evaluate(hand, list(RECORD.read_bytes()))
    page.get_by_role("button", name="Add to my games").click()
    page.wait_for_selector("main.match")
    page.evaluate(hand, list(b"gunbai-1-99-cut"))
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_a_backup_goes_from_the_installed_game_to_the_site_and_back(open_page, site, tmp_path):
    installed, page = open_page(), open_page(address=site.address)
    restore(installed, BACKUP)
    restore(page, save_backup(installed, tmp_path / "there"))
    assert page.evaluate("localStorage['gunbai.level']") == "elite"
    count_games(page, 4)

    keeper = page.workers[0]
    for mishap in (CLOSE_CONNECTION, LOSE_AN_ANSWER):
        keeper.evaluate(mishap)
        start_a_game(page)
    count_games(page, 6)

    restore(installed, save_backup(page, tmp_path / "back"))
    expect(installed.get_by_text("Games: 2 added")).to_be_visible()
    count_games(installed, 6)


def publish(site, name, is_whole=True):
    """A new version. If it is not whole, the host still serves another version's page."""
    index = site.folder / "index.html"
    old = index.read_text(encoding="utf-8")
    index.write_text(old.replace("<html", f'<html data-{name}=""'), encoding="utf-8")
    offline.finish(site.folder)
    if not is_whole:
        index.write_text(old, encoding="utf-8")
    # The server dates its files by the second.
    site.date = getattr(site, "date", time.time()) + 2
    for file in (index, site.folder / offline.WORKER):
        os.utime(file, (site.date, site.date))


def look_for_update(page):
    """The state in which the new version's fetching ends."""
    return page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        // The page itself tries again after a failure, and may have got there first.
        if (!installing) return "installed";
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")


class TestTheSiteAlone:
    @pytest.fixture
    def server(self, site):
        return site

    def test_the_browser_is_asked_once_to_keep_games_and_nobody_is_nagged(self, open_page, site):
        page = open_page("about", phone=True)
        page.evaluate(f"() => {{ {REFUSING} }}")
        page.add_init_script(REFUSING)
        count_games(page, 0)
        expect(page.get_by_text("There are no games yet")).to_be_visible(timeout=STARTING_MS)
        assert page.evaluate("localStorage.asked") is None
        start_a_game(page)
        assert page.evaluate("localStorage.asked") == "1"
        count_games(page, 1)
        expect(page.locator(".reminder")).to_have_count(0)

        page.evaluate("""() => {
            const key = "gunbai-device.keeping";
            localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), saves: 50 });
        }""")
        start_a_game(page)
        expect(page.locator(".reminder")).to_have_count(0)
        visit(page, "/games")
        expect(page.locator(".reminder")).to_contain_text("may erase your games")
        assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)
        page.get_by_role("button", name="Not now").click()
        page.reload()
        visit(page, "/backup")
        expect(page.get_by_text("has not promised")).to_be_visible()
        visit(page, "/games")
        expect(page.get_by_role("heading", name="My games")).to_be_visible()
        assert (page.locator(".reminder").count(), page.evaluate("localStorage.asked")) == (0, "1")

    def test_a_new_version_waits_for_games_and_tabs_and_works_offline(self, open_page, site):
        page = open_page()
        assert manifest_faults(page) == []
        start_a_game(page)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=STARTING_MS)
        publish(site, "torn", is_whole=False)
        assert look_for_update(page) == "redundant"
        publish(site, "second")
        assert look_for_update(page) == "installed"
        site.shutdown()
        site.server_close()
        expect(page.locator(".reminder")).to_have_count(0)

        other_tab = page.context.new_page()
        other_tab.goto(site.address)
        expect(other_tab.locator("html:not([data-second]) .header")).to_be_visible()
        visit(page, "/")
        page.get_by_role("button", name="Update").click()
        expect(page.locator(".reminder")).to_contain_text("another tab")
        other_tab.close()
        page.get_by_role("button", name="Update").click()
        expect(page.locator("html[data-second] .header")).to_be_visible()

        page.evaluate(SHARE, ["text", f"Look: {site.address}#/rules/warchest"])
        page.wait_for_url("**/#/rules/warchest")
        page.evaluate(SHARE, ["file", RECORD.read_text(encoding="utf-8")])
        page.get_by_role("button", name="Add to my games").click(timeout=STARTING_MS)
        page.wait_for_selector("main.match")
        count_games(page, 2)
        expect(page.locator(".reminder")).to_have_count(0)
