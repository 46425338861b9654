"""The static site, with nothing running but a file server, and games by link on it."""

import pytest
from playwright.sync_api import expect

import gunbai
from tests.browser import by_link, friends, sites
from tests.browser.touching import (
    accessibility_faults,
    expect_a_step,
    overflows_sideways,
    wait_for_person,
)

STARTING_MS = 180_000


@pytest.fixture
def files(site_folder, tmp_path):
    with sites.hosting(site_folder, tmp_path) as serving:
        yield serving


@pytest.fixture
def server(files):
    """In place of Gunbai's own."""
    return files


def loaded(page):
    page.wait_for_selector(".header")
    expect(page.locator(".loading")).to_have_count(0, timeout=STARTING_MS)
    return page


def withhold(files, *archives):
    """Takes them off the host, and gives what will put them back."""
    paths = [path for name in archives for path in files.folder.glob(f"engine/{name}-*")]
    assert len(paths) == len(archives)
    held = [(path.rename(f"{path}.held"), path) for path in paths]
    return lambda: [hidden.rename(path) for hidden, path in held]


def test_two_browsers_finish_a_game_by_links_and_exchange_turns_in_every_game(open_page, files):
    withhold(files, "libraries", "stdlib")
    host, guest = by_link.Player(loaded(open_page())), by_link.Player(open_page(phone=True))
    invitation = host.invite("warchest")
    expect(host.page.get_by_role("button", name="Copy")).to_be_enabled()
    assert accessibility_faults(host.page) == []
    sent = by_link.exchange(host, guest, invitation, friends.one_sided)
    by_link.expect_fair(host, guest)
    expect(host.page.locator(".result")).to_contain_text("You won")
    expect(guest.page.locator(".result")).to_contain_text("You lost")
    assert not overflows_sideways(guest.page)

    guest.page.goto(sent[2])
    expect(guest.page.locator(".result .notice")).to_contain_text("an old one", timeout=STARTING_MS)
    guest.follow(sent[-1][:-20])
    expect(guest.page.get_by_role("alert")).to_contain_text("cut short")

    guest.page.set_viewport_size(host.page.viewport_size)
    for game in gunbai.games()[1:]:
        by_link.exchange(host, guest, host.invite(game), friends.briskly, most=5)


def test_the_site_plays_saves_shares_between_tabs_and_works_offline(open_page, files):
    page = open_page()
    expect(page.locator(".loading progress")).to_be_visible()
    loaded(page).evaluate("navigator.serviceWorker.ready.then(() => true)")
    files.shutdown()
    files.server_close()

    other_tab = page.context.new_page()
    other_tab.goto(f"{files.address}?from=chat#/")
    for tab, game in ((page, "saihai"), (loaded(other_tab), "warchest")):
        tab.locator(f'[data-game="{game}"] .primary').click()
    for tab in (page, other_tab):
        tab.wait_for_selector("main.match")
    other_tab.evaluate("location.hash = '/games'")
    expect(other_tab.locator(".matches li")).to_have_count(2)
    other_tab.evaluate("location.hash = '/career/saihai'")
    expect(other_tab.get_by_role("heading").first).to_be_visible()
    expect(other_tab.get_by_role("alert")).to_have_count(0)

    page.evaluate("location.hash = '/new/saihai'")
    friends.seat(page, 0, "Veteran")
    friends.seat(page, 1, "Person")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_selector(".table [data-lit]", timeout=STARTING_MS)
    log = page.locator(".log p").all_inner_texts()
    expect_a_step(page)
    other_tab.goto(page.url)
    wait_for_person(other_tab)
    assert other_tab.locator(".log p").all_inner_texts() == log


# A device with one core to spare, on which the page notes how many findings it pools.
THREE_CORES = """
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
        if (order.task === "pool") window.pooled = JSON.parse(order.job).length;
        post.call(this, order);
    };
"""


def test_a_master_with_a_spare_core_plays_an_even_match(open_page):
    page = open_page("new/saihai")
    page.add_init_script(THREE_CORES)
    page.reload()
    friends.seat(loaded(page), 0, "Even match")
    friends.seat(page, 1, "Master")
    page.get_by_role("button", name="Start the game").click()
    # Each of Saihai's searches gives one finding.
    page.wait_for_function("() => window.pooled === 2", timeout=STARTING_MS)
    expect(page.locator(".log")).to_contain_text("strength 2.0")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_game_that_waits_for_python_says_so_and_leaves_a_reader_in_peace(open_page):
    page = open_page()
    page.wait_for_selector(".tile")
    # In one go, so that Python is still starting at the end.
    are_waiting = page.locator(".tile .primary").evaluate_all("""async (buttons) => {
        for (const button of buttons.slice(0, 2)) {
          button.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        location.hash = "/games";
        return buttons.slice(0, 2).map((it) => it.textContent.includes("Setting out"));
    }""")
    assert are_waiting == [True, False]
    expect(page.locator(".matches li")).to_have_count(1, timeout=STARTING_MS)
    assert page.url.endswith("#/games")


@pytest.mark.parametrize("missing", ["pyodide-*/*.wasm", "common-*"])
def test_a_python_that_does_not_come_is_reported(open_page, files, missing):
    (path,) = files.folder.glob(f"engine/{missing}")
    path.unlink()
    page = loaded(open_page())
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded (NetworkError)")


def test_a_game_fetches_only_what_it_needs_and_says_when_that_does_not_come(open_page, files):
    put_back = withhold(files, "libraries", "stdlib", *gunbai.games()[1:])
    page = open_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.locator('[data-game="warchest"] .primary').click()
    page.wait_for_selector(".table [data-lit]", timeout=STARTING_MS)
    assert len({url for url in fetched if "/assets/parts-" in url}) == 1

    page.evaluate("location.hash = '/'")
    page.locator('[data-game="warcry"] .primary').click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")

    put_back()
    page.evaluate("location.hash = '/warcry/decks'")
    cards = "name,type,cost,die\nはやての槍,action,1,2\n".encode("cp932")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": cards}
    page.locator(".cry-own summary").click(timeout=STARTING_MS)
    page.locator(".cry-own input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Keep these cards").click(timeout=STARTING_MS)
    expect(page.get_by_text("はやての槍").first).to_be_visible()
