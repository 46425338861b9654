"""Plays any game through the page, by touching what it lights up."""

import base64

from playwright.sync_api import expect

from gunbai.play import record_file
from gunbai.play.match import Match
from tools.fingerprint import ROOT


def sit_down(server, state, practice=False, after=()):
    """The path of a new match against a novice, from this position and after these actions."""
    match = Match.starting_at(state, ["person", "novice"], opening=[], options={})
    match.record.practice = practice
    for action in after:
        match.act(match.state.to_act, action)
    data = base64.b64encode(record_file.write(match.record).encode()).decode()
    return f"match/{server.call('import_record', base64=data)['id']}"


def current_screen(page, server, seat=0):
    """What the server would show that seat now."""
    page.wait_for_selector("main.match")
    return server.call("open_match", id=page.url.rsplit("/", 1)[1], seat=seat)


def go(page, path):
    """Opens another screen without loading the page again."""
    page.evaluate("path => { location.hash = path }", path)


def draw_back(page):
    """Takes the pointer away, so that the next press need not wait to be told from a double one."""
    page.mouse.move(0, 0)


def wait_for_person(page):
    """Hurry the CPU along until there is something to touch, a curtain, or a result."""
    draw_back(page)
    ready = page.locator(".table [data-lit], .curtain, .result")
    page.locator("[data-hurry]").or_(ready).first.wait_for()
    page.evaluate("document.querySelector('[data-hurry]')?.click()")
    ready.first.wait_for()


def open_menu(page):
    draw_back(page)
    page.locator(".controls > [aria-haspopup]").click()
    return page.locator(".sheet")


def from_menu(page, name):
    open_menu(page).get_by_role("button", name=name, exact=True).click()
    draw_back(page)


def resign(page):
    from_menu(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()


def tick_in_menu(page, label):
    open_menu(page).get_by_label(label).check()
    page.keyboard.press("Escape")


def open_sheet(page, tab):
    """A phone keeps the log, and more, in tabs beside its menu."""
    open_menu(page).locator(f'[data-tab="{tab}"]').click()
    return page.locator(f'.sheet [data-page="{tab}"]')


def expect_steps(page, count):
    expect(page.locator("main.match")).to_have_attribute("data-steps", str(count))


def expect_a_step(page):
    expect(page.locator('main.match:not([data-steps="0"])')).to_be_visible()


def lit(page, target):
    return page.locator(f'[data-target="{target}"][data-lit]').first


def click(element):
    element.click()


def give(page, screen, choice, route=0, touch=click):
    """Give one action by one of its routes, and wait for the page to show the result."""
    for target in choice["routes"][route]:
        touch(lit(page, target))
    offered = page.locator(f'.choice-menu [data-action="{choice["action"]}"]')
    moved_on = page.locator(f'main.match:not([data-revision="{screen["revision"]}"])')
    expect(offered.or_(moved_on).first).to_be_visible()
    if offered.count():
        touch(offered)
        expect(moved_on).to_be_visible()


def accessibility_faults(page):
    """What axe-core finds serious or critical."""
    page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    return [
        (fault["id"], fault["nodes"][0]["html"][:200], fault["nodes"][0]["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def overflows_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > window.innerWidth")
