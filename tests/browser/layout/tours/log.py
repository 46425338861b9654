"""The news and the log."""

from tests.browser.test_log import after_three_others
from tests.browser.touching import wait_for_person


def tour_news(open_page, server, check):
    page = open_page(after_three_others(server), phone=True)
    wait_for_person(page)
    check(page, "news")
    page.locator(".news > button").click()
    check(page, "log")
