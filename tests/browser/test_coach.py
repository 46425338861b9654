"""Lessons, hints, the review, the rules page and the referee, in every game."""

import pytest
from playwright.sync_api import expect

import gunbai
from gunbai.play.coach.lesson_plans import course
from gunbai.play.coach.lessons import Sitting
from gunbai.wargames import find_game
from tests.browser.touching import accessibility_faults, give, resign, wait_for_person


def finish_first_lesson(page, game):
    lesson = course(find_game(game)).lesson[0]
    sitting = Sitting(find_game(game), lesson.id)
    page.locator(f'[data-game="{game}"]').get_by_text("Learn to play").click()
    page.locator(".lessons a").first.click()
    for action in (action for stage in lesson.stage for action in stage.solution):
        wait_for_person(page)
        revision = page.locator("main.match").get_attribute("data-revision")
        give(page, {"revision": revision}, sitting.screen()["suggestion"])
        sitting.act(action)
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator(".lessons a").first).to_contain_text("Done")


@pytest.mark.parametrize("game", gunbai.games())
def test_a_newcomer_takes_a_lesson_asks_for_a_hint_and_opens_a_review(open_page, game):
    page = open_page()
    finish_first_lesson(page, game)
    page.get_by_role("button", name="Play a first game").click()
    page.wait_for_url("**/match/*")
    expect(page.locator(".guide")).to_have_count(0)
    wait_for_person(page)

    page.get_by_role("button", name="Hint").click()
    page.locator(".hints .advice button").first.click()
    expect(page.locator(".hints data").first).to_contain_text("%")
    expect(page.locator(".mark").first).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Play it", exact=True).click()
    expect(page.locator(".hints")).to_have_count(0)

    resign(page)
    page.locator(".result").get_by_role("button", name="Review").click()
    expect(page.locator(".review progress")).to_have_count(0)
    expect(page.locator(".graph figcaption")).to_contain_text("%")
    page.get_by_label("Seen by").select_option("all")
    page.get_by_role("button", name="To the start").click()
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator(".side-column > .tag")).to_have_text("Practice")

    page.get_by_role("link", name="My games").click()
    expect(page.locator(".results tbody tr")).to_contain_text("0–0–1")
    page.evaluate(f"location.hash = '/rules/{game}'")
    expect(page.locator(".diagram")).to_have_count(len(course(find_game(game)).diagram))
    assert accessibility_faults(page) == []


def test_the_rules_can_be_searched(open_page):
    page = open_page("rules/warchest")
    page.get_by_role("searchbox").fill("ＰＩＫＥＭＡＮ")
    expect(page.locator("article h3").first).to_be_visible()
    assert all(
        "pikeman" in text.lower()
        for text in page.locator("article > div:has(h3)").all_inner_texts()
    )
    page.get_by_role("searchbox").fill("zeppelin")
    expect(page.locator("article")).to_contain_text("No rule has those words")
