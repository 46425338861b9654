"""Kijō Sensen through the page: the editors, a whole game by mouse, and many sides and seats."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.tabletop import drag, pixel
from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    draw_back,
    expect_steps,
    give,
    go,
    lit,
    open_sheet,
    overflows_sideways,
    wait_for_person,
)

# What the player below would rather do, first to last.
PREFERRED = [
    *("fire", "strike", "counter", "reload", "dodge", "resolve", "deploy", "dash", "walk"),
    *("shield", "endure", "done"),
]


def begin(page):
    page.locator("button.start").click()
    wait_for_person(page)


def favourite(choices):
    known = [choice for choice in choices if choice["hints"]["verb"] in PREFERRED]
    is_moving = any(choice["hints"]["verb"] == "walk" for choice in known)
    return known[0] if is_moving else min(known, key=lambda c: PREFERRED.index(c["hints"]["verb"]))


def test_a_field_is_built_shared_and_fought_over_three_against_three(open_page, server):
    editor = open_page("kijo/fields")
    drag(editor, (400, 300), (600, 380))
    editor.locator('[data-of="piece"]').get_by_label("Height").fill("5")
    editor.get_by_text("Cloth", exact=True).click()
    drag(editor, (100, 200), (250, 450))
    editor.get_by_label("Movement cost").fill("3")
    editor.get_by_role("button", name="Copy to the other side").click()
    editor.get_by_role("button", name="Link to share").click()
    link = editor.get_by_role("textbox", name="Link to share").input_value()

    page = open_page(link.partition("#/")[2])
    expect(page.locator(".kj-thing")).to_have_count(3)
    page.get_by_label("Name").fill("Kitchen")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved “")).to_be_visible()
    page.goto(f"{server.address}#/new/kijo")
    page.get_by_text("Kitchen").click()
    page.get_by_role("spinbutton", name="Turn limit").fill("4")
    begin(page)

    view = current_screen(page, server)["view"]
    box, cloth, _ = view["field"]["pieces"]
    assert (box["at"], box["size"], box["height"]) == ([500, 340], [200, 80], 50)
    assert (cloth["kind"], cloth["cost"], len(view["ats"])) == ("cloth", 300, 6)
    page.mouse.click(*pixel(page, (500, 300)))
    expect(page.get_by_role("alert")).to_contain_text("within 10 cm")
    page.get_by_role("button", name="Cancel").click()
    given = Counter()
    while (screen := current_screen(page, server))["outcome"] is None:
        choice = favourite(screen["choices"])
        give(page, screen, choice)
        given[choice["hints"]["verb"]] += 1
        wait_for_person(page)
    assert given["walk"] + given["dash"] >= 3
    assert given["fire"] + given["strike"] > 0
    expect(page.locator(".result")).to_be_visible()


def test_a_built_at_takes_the_field_and_is_dragged_and_given_a_standing_reaction(open_page, server):
    page = open_page("kijo/hangar")
    page.get_by_text("Mantis", exact=True).click()
    for item in ("shield", "shotgun", "axe", "pistol", "booster"):
        page.locator(f'[data-item="{item}"]').click()
    expect(page.locator(".kj-built")).to_contain_text("dash 47")
    expect(page.locator(".kj-built")).to_contain_text("Overloaded")
    page.get_by_label("Name").fill("<b>Mule</b>")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved “")).to_be_visible()

    page.goto(f"{server.address}#/new/kijo")
    page.locator('[data-seat="0"]').get_by_label("Add an AT").select_option(label="<b>Mule</b>")
    begin(page)
    expect(page.locator('[data-sheet="a4"]')).to_contain_text("<b>Mule</b>")
    page.get_by_label("Reaction").select_option("fight")
    expect_steps(page, 1)
    lit(page, "button:deploy-all").click()
    expect(lit(page, "stay").or_(page.locator("[data-hurry]")).first).to_be_visible()
    wait_for_person(page)
    screen = current_screen(page, server)
    assert screen["view"]["standing"] == ["fight", "ask"]

    x, y = screen["view"]["ats"]["a4"]["at"]
    drag(page, (x, y), (x, y - 40))
    lit(page, "pose:prone").click()
    lit(page, "confirm").click()
    expect(page.locator('[data-sheet="a4"]')).to_contain_text("Prone")
    assert current_screen(page, server)["view"]["ats"]["a4"]["at"] == pytest.approx(
        [x, y - 40], abs=3
    )


def test_each_kind_of_order_is_given_by_its_route(open_page, server):
    players = [{"side": side, "ats": ["lancer", "gunner"]} for side in (0, 1)]
    match = server.call(
        "new_match", game="kijo", options={"players": players}, players=["person"] * 2
    )
    page = open_page(f"match/{match['id']}")
    orders = [
        "deploy a1",
        *["deploy all"] * 2,
        "drop .2 pistol",
        "walk .2 kneel",
        "dash",
        "swap .2",
    ]
    for order in orders:
        page.wait_for_selector(".table [data-lit]")
        screen = current_screen(page, server, current_screen(page, server)["to_act"])
        give(page, screen, next(c for c in screen["choices"] if re.match(order, c["action"])))
    told = [
        event["id"] for entry in current_screen(page, server)["log"] for event in entry["events"]
    ]
    assert {"event-drop", "event-pose", "event-dash", "event-swap"} <= set(told)


def test_ten_players_on_three_sides_share_a_device_with_no_curtain(open_page, server):
    page = open_page("new/kijo")
    for _ in range(8):
        page.get_by_role("button", name="Add a player").click()
    for seat in (8, 9):
        page.locator(f'[data-seat="{seat}"]').get_by_label("Side").select_option(label="Pine")
    for seat in (1, 9):
        page.get_by_role("combobox", name=f"Player {seat + 1}", exact=True).select_option("person")
    page.locator('[data-seat="9"]').get_by_label("Leader").check()
    begin(page)
    for seat in (0, 1, 9):
        expect(page.locator(".asking b")).to_have_text(f"Player {seat + 1} to play")
        lit(page, "button:deploy-all").click()
    expect(page.locator(".kj-track b")).to_have_text("Turn 1/15")
    expect(page.locator(".kj-track li")).to_have_count(14)
    expect(page.locator('[data-sheet="c2"]')).to_contain_text("Leader")
    assert page.locator(".curtain").count() == 0


@pytest.mark.parametrize(("phone", "language"), [(False, "en"), (True, "ja")])
def test_each_page_fits_and_is_accessible(open_page, server, phone, language):
    page = open_page("kijo/odds", phone=phone, language=language)
    expect(page.locator('[title="7/18"]')).to_contain_text("38.9%")
    for path, ready in (
        ("kijo/fields", ".measured"),
        ("kijo/hangar", ".kj-built"),
        ("new/kijo", ".kj-player"),
    ):
        page.goto(f"{server.address}#/{path}")
        page.wait_for_selector(ready)
        assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)
    begin(page)
    assert (accessibility_faults(page), overflows_sideways(page)) == ([], False)


def test_ats_go_by_name_and_a_move_is_framed_with_the_enemy_that_it_could_reach(open_page):
    page = open_page("learn/kijo/melee", phone=True)
    expect(page.locator(".mt-labels")).to_contain_text("Gunner")
    expect(page.locator(".mt-docked")).to_have_count(0)

    go(page, "learn/kijo/shooting")
    expect(page.locator(".guide")).to_contain_text("Badger")
    lit(page, "at:b1").tap()
    draw_back(page)
    page.locator("[data-confirm]:enabled").click()
    expect(page.locator(".rolls")).to_contain_text("3+ Trooper")
    expect(open_sheet(page, "more")).to_contain_text("Trooper")
    expect(page.locator("main.match")).not_to_contain_text(re.compile("[AB]1"))
