"""A measured table in 3D, and from a model's eyes."""

from playwright.sync_api import expect

from tests.browser.tabletop import control, seen
from tests.browser.test_height import desk
from tests.browser.touching import sit_down, wait_for_person


def tour_solid(open_page, server, check):
    page = open_page(sit_down(server, desk()), phone=True)
    wait_for_person(page)
    control(page, "solid").tap()
    seen(page, "solid")
    check(page, "solid")
    control(page, "eyes").tap()
    seen(page, "eyes")
    expect(page.locator(".mt-caption")).to_contain_text("full cover")
    check(page, "eyes")
