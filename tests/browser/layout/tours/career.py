"""Saihai's home camp."""

from tests.browser.layout.checking import shows
from tests.browser.touching import go
from tests.wargames.saihai.career import campaigning

PARTS = [
    "chronicle",
    "free",
    "expedition",
    "puzzles",
    "overlord",
    "recruiting",
    "army",
    "deck",
    "backup",
]


@shows("/career/:id/:part?", *(f"/career/saihai/{part}" for part in PARTS))
def tour_camp(open_page, folder, check):
    campaigning.grant(folder, cleared=campaigning.THREE_CHAPTERS, expeditions_completed=1)
    page = open_page()
    for part in ["hub", *PARTS]:
        go(page, f"/career/saihai/{part}")
        page.wait_for_selector(f'[data-part="{part}"] > .page > *')
        if part == "recruiting":
            page.get_by_role("button", name="Pull once").click()
            page.wait_for_selector(".sc-pulls")
        check(page, f"career-{part}")
