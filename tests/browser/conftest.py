"""A real server and a real Chromium. Set GUNBAI_CHROMIUM if yours is not on the PATH."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.serving import serve
from tools import chromium, site

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}

# Generous, because the suite shares its cores with the CPU's thinking.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = chromium.find(playwright)
        with playwright.chromium.launch(executable_path=program, args=chromium.QUIET) as launched:
            yield launched


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The static site, for `sites.hosting`."""
    folder = tmp_path_factory.mktemp("site")
    site.build(folder)
    return folder


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data") as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens the page. The test fails if it logs an error or reaches beyond the server."""
    contexts, faults, allowed = [], [], [server.address, "blob:", "data:"]

    def note_error(message):
        # Chromium logs every refusal's status code, and refusals are part of the protocol.
        # It also logs each attempt to reach a server that a test has stopped.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith(tuple(allowed)):
            faults.append(f"asked for {request.url}")

    def open_page(path="", *, phone=False, language="en", motion="reduce", address=server.address):
        allowed.append(address)
        context = browser.new_context(
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            locale=language,
            reduced_motion=motion,
        )
        contexts.append(context)
        page = context.new_page()
        page.on("console", note_error)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        page.goto(f"{address}#/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
