"""What the table says: the log, the news, and a lesson's answer to a wrong touch."""

import base64
import re

from playwright.sync_api import expect

import gunbai
from gunbai.play import record_file
from gunbai.play.match import Match
from tests.browser.touching import lit, sit_down, wait_for_person
from tests.conformance import playing
from tests.wargames.warcaster.test_stored_games import from_record
from tests.wargames.warchest.table import table, teams

# By game: a lesson, and something in it that its first step has no use for.
WRONG_TOUCHES = {
    "warchest": ("locations", "hex:d7"),
    "saihai": ("king", "square:e1"),
    "warcry": ("tactics", "card:press_on"),
    "warcaster": ("cyphers", "card:hammer_of_noon"),
    "kijo": ("moving", "at:a2"),
}


def imported(server, match):
    data = base64.b64encode(record_file.write(match.record).encode()).decode()
    return f"match/{server.call('import_record', base64=data)['id']}"


def after_three_others(server):
    """The first of them destroyed the person's Archer."""
    state = teams(
        "archer f4, scout d1",
        "swordsman f5",
        "ensign g2",
        "knight e6",
        hands="scout royal, swordsman, ensign, knight",
    )
    match = Match.starting_at(state, ["person", *["novice"] * 3], opening=[], options={})
    plays = ["pass with royal", "attack swordsman f4", "skip", "move ensign g3", "move knight e5"]
    for action in plays:
        match.act(match.state.to_act, action)
    return imported(server, match)


def colour(element):
    return element.evaluate("it => getComputedStyle(it).getPropertyValue('--side')")


def test_a_phone_tells_the_worst_news_first_and_the_log_has_the_rest(open_page, server):
    page = open_page(after_three_others(server), phone=True)
    wait_for_person(page)
    expect(page.locator(".announcement p")).to_have_text(
        [
            "Cinnabar’s Swordsman attacks the Archer on f4.",
            "Indigo’s Archer is destroyed.",
            "Teal’s Ensign moves from g2 to g3.",
            "Amber’s Knight moves from e6 to e5.",
        ]
    )
    shown = page.locator(".news-lines p:visible")
    assert min(shown.all(), key=lambda it: it.bounding_box()["y"]).inner_text() == (
        "Indigo’s Archer is destroyed."
    )
    assert page.locator(".news-lines").evaluate("box => box.scrollHeight <= box.clientHeight")
    page.get_by_role("button", name=f"Log +{4 - shown.count()}").tap()
    entry = page.locator(".log li", has_text="Ensign moves")
    entry.tap()
    expect(page.locator("[data-marked]")).to_have_count(2)
    expect(page.locator('[data-target="hex:g3"][data-marked]')).to_be_attached()

    board = page.locator(".at-board").bounding_box()
    assert board["y"] + board["height"] <= page.locator(".sheet").bounding_box()["y"]
    coins = page.locator('[data-wc-seat="2"]').first
    assert {colour(entry.locator(it)) for it in (".play", ".thing")} == {colour(coins)}


def test_a_released_record_played_on_is_told_by_name_with_its_rolls_folded(open_page, server):
    match, choose = from_record(), playing.eager(1)
    while not any(event.kind == "miss" for event in match.record.steps[-1].events):
        match.act(match.state.to_act, choose(match.state))
    match.resign(0)
    page = open_page(imported(server, match))
    page.get_by_role("button", name="See the board").click()
    attack = page.locator(".log li", has_text="rolling").last
    expect(attack.locator("summary")).not_to_contain_text("rolling")
    attack.locator("summary").click()
    expect(attack.get_by_text("rolling").first).to_be_visible()
    expect(page.locator("[data-marked]").first).to_be_attached()
    assert not re.search(r"\b[ab][gms]?\d", page.locator(".log").text_content())

    page.mouse.move(0, 0)
    expect(page.locator("[data-marked]")).to_have_count(0)
    page.locator(".log").press("ArrowUp")
    expect(page.locator(".log li:last-child .gist")).to_be_focused()


def test_a_long_log_is_drawn_from_its_end_and_can_be_read_to_its_start(open_page, server):
    state = gunbai.new_game("warchest", seed=1, armies="first_game")
    played, passes = state.clone(), []
    while len(passes) < 150 or played.to_act != 0:
        passes.append(next(it for it in played.legal_actions() if it.startswith("pass")))
        played.apply(passes[-1])
    page = open_page(sit_down(server, state, after=passes))
    expect(page.locator(".log li")).to_have_count(100)
    page.get_by_role("button", name="Show earlier plays").click()
    expect(page.locator(".log li", has_text="passes")).to_have_count(len(passes))


def test_a_light_cavalrys_single_step_asks_no_question(open_page, server):
    state = table("light_cavalry d4", "scout a1", hand="light_cavalry royal")
    page = open_page(sit_down(server, state))
    wait_for_person(page)
    lit(page, "hex:d4").click()
    lit(page, "hex:d5").click()
    expect(page.locator(".log")).to_contain_text("Light Cavalry moves from d4 to d5.")


def test_a_lesson_answers_a_wrong_touch_in_every_game(open_page):
    page = open_page()
    for game, (lesson, target) in WRONG_TOUCHES.items():
        page.evaluate("path => location.hash = path", f"/learn/{game}/{lesson}")
        page.locator(f'main[data-game="{game}"] [data-target="{target}"]').first.click()
        expect(page.get_by_role("alert")).to_contain_text("Follow the numbered marks")
        expect(page.locator(".mark").first).to_have_text("1")
