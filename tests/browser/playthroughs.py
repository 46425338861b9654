"""Each game to its end by mouse, by touch on a phone and by keys, in both languages.

Too long for every run: `make test ARGS="tests/browser/playthroughs.py -rP"`. It prints how many
touches a decision took, and leaves screenshots in build/playthroughs/.
"""

import random

import pytest
from playwright.sync_api import expect

import gunbai
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    draw_back,
    give,
    overflows_sideways,
    wait_for_person,
)
from tools.fingerprint import ROOT

SHORT = {"warcaster": {"rounds": 2}, "kijo": {"turns": 4}}
PICTURES = ROOT / "build" / "playthroughs"
LOOKED_AT = 25
MOST_TABS = 200
IDLING = {"pass", "done", "end"}
# A point at which a thing is not covered, as near its middle as may be. There is none for a
# suggested spot on which the piece that is being placed already stands.
UNCOVERED = """thing => {
    thing.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = thing.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
    const points = shares.flatMap(a => shares.map(b => [x + a * width, y + b * height]));
    const found = points.find(point => thing.contains(document.elementFromPoint(...point)));
    if (found) return {x: found[0] - x, y: found[1] - y};
    const isTaken = document.elementFromPoint(...points[0]).closest('[data-target^="planned"]');
    return isTaken ? null : {x: width / 2, y: height / 2};
}"""
UNJUDGED = "[data-confirm]:disabled"


class Hand:
    def __init__(self, page, means):
        self.page, self.means, self.touches, self.tabbed_to = page, means, 0, set()

    def touch(self, element):
        self.touches += 1
        if self.means == "keys":
            self.press(element)
            return
        # A piece that has just been picked may be about to appear on the table.
        element.wait_for()
        expect(self.page.locator(UNJUDGED)).to_have_count(0)
        draw_back(self.page)
        if point := element.evaluate(UNCOVERED):
            (element.tap if self.means == "touch" else element.click)(position=point)

    def press(self, element):
        """Tab really has to reach each kind of thing once. After that the focus is put there."""
        kind = (element.get_attribute("data-target") or "menu").partition(":")[0]
        if kind not in self.tabbed_to:
            self.tabbed_to.add(kind)
            for _ in range(MOST_TABS):
                if element.evaluate("element => element === document.activeElement"):
                    break
                self.page.keyboard.press("Tab")
            expect(element).to_be_focused(timeout=1)
        element.press("Enter")


def some_choice(choices, chance):
    verbs = sorted({choice["action"].split()[0] for choice in choices})
    (verb,) = chance.choices(verbs, [0.1 if verb in IDLING else 1 for verb in verbs])
    return chance.choice([choice for choice in choices if choice["action"].split()[0] == verb])


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("means", ["mouse", "touch", "keys"])
@pytest.mark.parametrize("game", gunbai.games())
def test_a_whole_game(open_page, server, game, means, language):
    def look(moment):
        page.screenshot(
            path=PICTURES / f"{game}-{means}-{language}-{moment}.png", animations="disabled"
        )
        assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)

    asked = {"game": game, "players": ["person", "veteran"], "options": SHORT.get(game, {})}
    match = server.call("new_match", **asked)
    page = open_page(f"match/{match['id']}", phone=means == "touch", language=language)
    page.set_default_timeout(10_000)
    hand, chance, decisions = Hand(page, means), random.Random(f"{means} {language}"), 0
    wait_for_person(page)
    while not (screen := current_screen(page, server))["outcome"]:
        choice = some_choice(screen["choices"], chance)
        try:
            give(page, screen, choice, touch=hand.touch)
        except Exception as failure:
            page.screenshot(path=PICTURES / f"{game}-{means}-{language}-stuck.png")
            failure.add_note(f"{choice['action']} by {choice['routes'][0]}")
            raise
        wait_for_person(page)
        if (decisions := decisions + 1) == LOOKED_AT:
            look("middle")
    expect(page.locator(".result")).to_be_visible()
    look("end")
    print(f"{decisions} decisions, {hand.touches / decisions:.1f} touches each")
