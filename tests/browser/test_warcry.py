"""WarCry, built and played on the page."""

import base64

import pytest
from playwright.sync_api import expect

from gunbai.play import record_file
from gunbai.play.match import Match
from gunbai.wargames.warcry.game import GAME
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    give,
    lit,
    overflows_sideways,
    wait_for_person,
)
from tests.wargames.warcry.table import play, table

PREFERRED = ["muster", "attach", "keep", "shoot", "attack", "play", "block", "follow", "offer"]


def best(screen):
    def rank(choice):
        verb = choice["action"].split()[0]
        if verb in PREFERRED:
            return PREFERRED.index(verb)
        return len(PREFERRED) + (choice["action"] != "pass combat")

    return min(screen["choices"], key=rank)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def sit_at(open_page, server, state, opponent="novice", **how):
    match = Match.begin("warcry", {}, ["person", opponent])
    match.record.start, match.record.opening = state.position(), []
    data = base64.b64encode(record_file.write(match.record).encode()).decode()
    return open_page(f"match/{server.call('import_record', base64=data)['id']}", **how)


def events_of(screen):
    return [event for entry in screen["log"] for event in entry["events"]]


def test_a_deck_is_built_with_own_cards_saved_and_played(open_page, server):
    page = open_page()
    page.locator('[data-game="warcry"]').get_by_role("button", name="More").click()
    page.get_by_role("link", name="Deck builder").click()
    page.locator(".cry-own summary").click()
    with page.expect_download() as download:
        press(page, "CSV template")
    listed = {"name": "mine.csv", "mimeType": "text/csv"}
    listed["buffer"] = download.value.path().read_bytes()
    page.locator(".cry-own input[type=file]").set_input_files(listed)
    press(page, "Keep these cards")
    page.get_by_label("Set", exact=True).select_option("own")
    expect(page.locator('[data-card="hedge_wizard"]')).to_contain_text("Not enforced: May look")

    text = GAME.answer("export", {"deck": "gale_riders"}).replace("Dawn Lancers", "Dawn Lansers")
    page.locator(".cry-exchange summary").click()
    page.get_by_label("Deck as text").fill(text)
    press(page, "Import text")
    expect(page.get_by_role("alert")).to_contain_text("Line 9: there is no card “Dawn Lansers”")
    press(page, "Import the other lines")
    expect(page.locator(".cry-legality")).to_contain_text("The army deck has 27 cards")
    page.get_by_label("Search names and text").fill("river")
    expect(page.locator(".cry-pool li")).to_have_count(1)
    for _ in range(3):
        press(page, "Add River Spears")
    expect(page.locator(".cry-legality")).to_contain_text("This deck is legal.")
    expect(page.locator(".cry-deck")).to_contain_text("Mean die 3.")
    page.get_by_label("Name", exact=True).fill("<b>Mine</b>")
    page.reload()
    press(page, "Save")
    expect(page.get_by_text("Saved “<b>Mine</b>”")).to_be_visible()

    page.goto(f"{server.address}#/new/warcry")
    page.get_by_text("<b>Mine</b>").first.click()
    press(page, "Start the game")
    wait_for_person(page)
    screen = current_screen(page, server)
    assert "river_spears" in screen["scenery"]["cards"]
    give(page, screen, best(screen))


def test_a_list_is_shown_before_it_is_kept_and_its_corrections_are_played(open_page, server):
    def bring(name, *rows):
        data = "\n".join(["name,type,cost,strength", *rows]).encode()
        file = {"name": name, "mimeType": "text/csv", "buffer": data}
        page.locator(".cry-own input[type=file]").set_input_files(file)

    def keep(button):
        press(page, button)
        expect(preview).to_have_count(0)
        lists = server.call("list_shelf", game="warcry", kind="cards")
        return {one["name"]: list(one["document"]["cards"]) for one in lists}

    deck = {
        "army": {"mole": 3},
        "cards": {"mole": {"name": "Mole", "type": "infantry", "cost": 2, "strength": 1}},
    }
    server.call("shelve", game="warcry", kind="deck", name="Mine", document=deck)
    page = open_page("warcry/decks")
    preview = page.get_by_label("What was read")
    page.locator(".cry-own summary").click()
    bring("z.csv", "Mole,infantry,2,1", "Vole,infantry,two,1")
    expect(preview).to_contain_text("row 3, cost “two” is not a whole number")
    expect(preview).to_contain_text("Mole Neutral · Cost 2 · strength 1")
    assert server.call("list_shelf", game="warcry", kind="cards") == []
    assert keep("Keep these cards") == {"z.csv": ["mole"]}

    bring("a.csv", "Mole,infantry,2,5")
    expect(preview).to_contain_text("with other values: 1")
    assert keep("Keep these cards") == {"a.csv": ["mole"]}
    bring("a.csv", "Stoat,cavalry,3,3")
    assert keep("Keep both lists") == {"a.csv": ["mole"], "a.csv (2)": ["stoat"]}
    (saved,) = server.call("list_shelf", game="warcry", kind="deck")
    assert saved["document"]["cards"]["mole"]["strength"] == 5


def test_a_fight_shows_totals_and_odds_and_one_key_passes(open_page, server):
    state = table("infantry5, infantry1", "infantry3, infantry1", "press_on")
    page = sit_at(open_page, server, state)
    lit(page, "unit:a1").click()
    expect(lit(page, "unit:b1")).to_contain_text("%")
    lit(page, "unit:b1").click()
    expect(page.locator(".cry-total")).to_have_text(["5", "3"])
    expect(page.locator(".cry-verdict")).to_contain_text("Indigo wins")
    lit(page, "card:press_on").click()
    page.locator(".choice-menu button").click()
    expect(page.locator(".cry-total")).to_have_text(["6", "3"])
    wait_for_person(page)
    page.keyboard.press("Shift+P")
    expect(page.locator(".log")).to_contain_text("the attack succeeds")
    assert {"id": "event-stand", "args": {"seat": 0}} in events_of(current_screen(page, server))


def test_alone_a_player_is_not_stopped_for_a_reaction_that_they_cannot_make(open_page, server):
    state = table("infantry5, infantry1", "infantry3, infantry1", "press_on", us={"set": "base"})
    page = sit_at(open_page, server, play(state, "attack a1 b1"))
    wait_for_person(page)
    passes = 0
    while (screen := current_screen(page, server))["view"]["pending"]:
        assert screen["view"]["pending"][0]["name"] == "tactics"
        give(page, screen, screen["choices"][0])
        wait_for_person(page)
        passes += 1
    assert events_of(screen).count({"id": "event-hold", "args": {"seat": 0}}) > passes > 0


def test_two_people_fight_on_one_phone_by_keys_alone(open_page, server):
    state = table("infantry5, infantry1", "infantry3, cavalry1", "press_on", "silence")
    page = sit_at(open_page, server, state, "person", phone=True)

    def key_on(selector, key="Enter"):
        expect(page.locator(selector)).to_be_focused()
        page.keyboard.press(key)

    key_on(".curtain button")
    key_on('[data-target="unit:a1"]')
    expect(page.locator(".asking")).to_contain_text("Choose a target")
    lit(page, "unit:b1").press("Enter")
    key_on(".curtain button")
    key_on('[data-target="unit:b2"]', "Shift+P")
    key_on(".curtain button")
    expect(page.locator(".cry-corner").last).to_contain_text("Passed")
    assert accessibility_faults(page) == []
    assert not overflows_sideways(page)
    key_on('[data-target="card:press_on"]', "p")
    expect(page.locator(".announcement")).to_contain_text("The attack succeeds")


def test_an_import_asks_before_it_replaces_unsaved_work(open_page):
    page = open_page("warcry/decks")
    page.get_by_label("Search names and text").fill("sellswords")
    press(page, "Add Sellswords")
    page.locator(".cry-exchange summary").click()
    page.get_by_label("Deck as text").fill("2 Rally")
    press(page, "Import text")
    expect(page.get_by_label("What was read")).to_contain_text("Rally ×2")
    press(page, "Use this deck")
    expect(page.get_by_role("dialog")).to_contain_text("not saved")
    expect(page.locator(".cry-deck li")).to_contain_text(["Sellswords"])
    press(page, "Discard changes")
    expect(page.locator(".cry-deck li")).to_contain_text(["Rally"])


def test_a_refusal_names_its_rule(open_page, server):
    page = sit_at(open_page, server, table("cavalry3", "infantry1, infantry1 reserve"))
    lit(page, "unit:a1").click()
    page.locator('[data-target="unit:b2"]').click()
    expect(page.get_by_role("alert")).to_contain_text("Only a flyer can attack the reserve line.")


@pytest.mark.parametrize(("phone", "language"), [(False, "en"), (True, "ja")])
def test_the_builder_is_accessible_and_fits_the_screen(open_page, phone, language):
    page = open_page("warcry/decks", phone=phone, language=language)
    page.locator(".cry-filters select").first.select_option("mire")
    if phone:
        page.locator(".cry-tabs button").last.click()
    page.locator(".keeping select").select_option(index=4)
    page.wait_for_selector("[data-legal]")
    assert accessibility_faults(page) == []
    assert not overflows_sideways(page)
