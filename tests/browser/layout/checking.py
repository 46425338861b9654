"""Looks at a page as it stands, at every size and in both languages, without loading it again."""

import os
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from tools.fingerprint import ROOT

SIZES = [(360, 640), (390, 844), (844, 390), (1024, 768), (1280, 800)]
LANGUAGES = ["en", "ja"]
VIEWS = [(size, language) for language in LANGUAGES for size in SIZES]
# axe-core is dear. It judges names, roles and colours, which change with the language and with
# what a layout shows, so it meets each language and each layout once. A table has a third layout.
AUDITED = [((360, 640), "ja"), ((1280, 800), "en")]
AUDITED_AT_A_TABLE = [*AUDITED, ((844, 390), "en")]

MEASURING = Path(__file__).with_name("measuring.mjs")
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"


def name_of(view):
    (width, height), language = view
    return f"{width}x{height}-{language}"


def inspect(page, views, audited, shoot=None):
    """Yields each view's findings. The page is left at its own size and in its own language."""
    if not page.evaluate("'layout' in window"):
        page.evaluate(MEASURING.read_text(encoding="utf-8"))
    if audited and not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    own = tuple(page.viewport_size.values()), page.evaluate("document.documentElement.lang")
    page.mouse.move(0, 0)
    page.locator(".shield").wait_for(state="detached")
    for view in views:
        show(page, view)
        if shoot:
            shoot(view)
        found = page.evaluate("layout.measure()")
        if view in audited:
            found += page.evaluate("layout.audit()")
        yield from ({**finding, "view": name_of(view)} for finding in found)
    show(page, own)


def show(page, view):
    (width, height), language = view
    page.set_viewport_size({"width": width, "height": height})
    with requests_of(page) as asked:
        page.evaluate("(language) => layout.speak(language).then(layout.settle)", language)
        # Some words, such as the rules, are fetched only when they are wanted.
        while asked:
            if response := asked.pop().response():
                response.finished()
            if not asked:
                page.evaluate("layout.settle()")


@contextmanager
def requests_of(page):
    asked = []

    def note(request):
        asked.append(request)

    page.on("request", note)
    try:
        yield asked
    finally:
        page.remove_listener("request", note)


def shows(*routes):
    """Says which of the app's routes a tour checks. It is held to that."""

    def mark(tour):
        tour.routes = routes
        return tour

    return mark


class Checker:
    """Call it with a page and a name for what is on it. Findings gather until `report`.

    While working on a screen, set LAYOUT_SHOTS to a folder for screenshots, and LAYOUT_VIEWS to
    some views, such as `360x640-ja,1280x800-en`, to look at those alone.
    """

    def __init__(self):
        wanted = os.environ.get("LAYOUT_VIEWS")
        self.views = [view for view in VIEWS if not wanted or name_of(view) in wanted.split(",")]
        self.folder = os.environ.get("LAYOUT_SHOTS")
        self.found = defaultdict(list)
        self.addresses = []

    def __call__(self, page, screen):
        def shoot(view):
            path = Path(self.folder, f"{screen}-{name_of(view)}.png")
            page.screenshot(path=path, full_page=not page.locator("main.match, :modal").count())

        self.addresses.append(page.url)
        audited = AUDITED_AT_A_TABLE if page.locator("main.match").count() else AUDITED
        for finding in inspect(page, self.views, audited, self.folder and shoot):
            self.found[screen, finding["kind"], finding["selector"]].append(finding)

    def report(self):
        """A line for each kind of fault in each place, with its first case and all its views."""
        return "\n".join(
            f"{screen}: {kind}: {selector}: {cases[0]['detail']} "
            f"[{' '.join(dict.fromkeys(case['view'] for case in cases))}]"
            for (screen, kind, selector), cases in self.found.items()
        )
