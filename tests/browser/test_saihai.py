"""Saihai through the page: a whole battle, the frames, one device, and the editors."""

import random
import re

from playwright.sync_api import expect

from tests.browser.touching import (
    accessibility_faults,
    current_screen,
    give,
    lit,
    open_sheet,
    overflows_sideways,
    sit_down,
    wait_for_person,
)
from tests.wargames.saihai.boards import battle

FRAMES = {"gold": "rgb(217, 154, 0)", "red": "rgb(240, 20, 20)", "blue": "rgb(22, 104, 217)"}


def start(open_page, server, players=("person", "novice"), options=None, **looks):
    match = server.call("new_match", game="saihai", players=list(players), options=options or {})
    return open_page(f"match/{match['id']}", **looks)


def reckless(screen, chance):
    """Plays every card that it can, and marches its king out, so that the battle is short."""
    king = next(
        at
        for at, it in screen["view"]["pieces"].items()
        if (it["seat"], it["piece"]) == (0, "king")
    )

    def urge(choice):
        verb, *words = choice["action"].split()
        if verb == "play":
            return 100
        if verb in ("move", "attack"):
            gain = int(words[1][1]) - int(words[0][1])
            return 50 if words[0] == king and gain > 0 else 10 * (words[0][0] == king[0])
        return 0

    return max(screen["choices"], key=lambda choice: urge(choice) + chance.random())


def test_a_whole_battle_with_cards_from_the_home_page(open_page, server):
    page, chance, played = open_page(), random.Random(1), []
    page.locator('[data-game="saihai"] button.primary').click()
    wait_for_person(page)
    while not (screen := current_screen(page, server))["outcome"]:
        choice = reckless(screen, chance)
        give(page, screen, choice)
        played.append(choice["action"].split()[0])
        wait_for_person(page)
    expect(page.locator(".result")).to_be_visible()
    assert {"play", "move", "end"} <= set(played)


def composed(open_page, server, layout, hand):
    position = battle(layout, hand).position()
    kept = {key: position[key] for key in ("pieces", "seats")}
    return start(open_page, server, options={"position": kept})


def test_targets_are_framed_gold_red_or_blue(open_page, server):
    page = composed(open_page, server, "Pe5 pe8", "drill bind levy")
    for card, square, colour in (
        ("drill", "e5", "gold"),
        ("bind", "e8", "red"),
        ("levy", "e3", "blue"),
    ):
        page.locator(f'[data-target="card:{card}"]').click()
        frame = lit(page, f"square:{square}").locator(".sh-frame")
        expect(frame).to_have_css("stroke", FRAMES[colour])
        expect(page.locator(".asking")).to_contain_text(f"framed in {colour}")


def test_ground_shows_around_a_piece_and_both_are_read_by_a_touch(open_page, server):
    page = open_page(sit_down(server, battle("Pe2 we5")), phone=True)
    gate = page.locator('[data-ground="stronghold"] .sh-surround').nth(1).bounding_box()
    piece = page.locator('[data-kind="warrior"]').bounding_box()
    assert gate["x"] < piece["x"] < piece["x"] + piece["width"] < gate["x"] + gate["width"]
    assert gate["y"] + gate["height"] / 5 < piece["y"]
    page.locator('[data-target="square:e5"]').tap()
    expect(page.locator(".inspector")).to_contain_text(re.compile("Warrior.*Stronghold"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_attack_on_the_king_is_shown_and_answered_by_keyboard(open_page, server):
    page = composed(open_page, server, "Ke1 Nd4 ne4", "gale")
    expect(page.locator(".sh-round")).to_contain_text("Indigo’s king is under attack")
    lit(page, "square:d4").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".sh-reach path")).to_have_count(12)
    for key in ("ArrowLeft", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".log")).to_contain_text("Cinnabar’s Knight on e4 falls")
    expect(page.locator(".sh-danger")).to_have_count(0)


def test_on_one_phone_the_curtain_hides_the_hand_and_the_board_turns(open_page, server):
    open_ground = {"rules": "hp", "terrain": []}
    page = start(open_page, server, ["person"] * 2, open_ground, phone=True, language="ja")
    page.locator(".curtain button").tap()
    page.wait_for_selector(".sh-hand .sh-order")
    hand = current_screen(page, server)["view"]["seats"][0]["hand"]
    expect(page.locator(".sh-hand .sh-order")).to_have_count(len(set(hand)))
    assert accessibility_faults(page) == []
    assert not overflows_sideways(page)
    for target in ("square:e2", "square:e6"):
        page.locator(f'[data-target="{target}"]').tap()
    expect(page.get_by_role("alert")).to_contain_text("この歩兵はe6に届きません")
    lit(page, "button:guard").tap()
    expect(open_sheet(page, "log")).to_contain_text("身を固めました")
    page.keyboard.press("Escape")
    lit(page, "button:end").tap()
    expect(page.locator(".sh-hand .sh-order")).to_have_count(0)
    page.locator(".curtain button").tap()
    expect(page.locator(".sh-near")).to_have_attribute("data-side", "1")
    own, other = (
        page.locator(f'[data-target="square:{at}"]').bounding_box() for at in ("e9", "e1")
    )
    assert own["y"] > other["y"]


def test_the_editors_explain_a_refusal_and_what_they_save_is_played(open_page, server):
    page = open_page("saihai/army")
    page.locator(".picker label", has_text="Horseman").click()
    expect(page.get_by_role("alert")).to_contain_text("The army costs 31")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    page.get_by_role("button", name="h1 Knight").click()
    page.locator(".picker label", has_text="Empty").first.click()
    page.get_by_label("Name").fill("<b>Riders</b>")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".keeping > [role=status]")).to_contain_text("<b>Riders</b>")
    assert accessibility_faults(page) == []

    page.goto(f"{server.address}#/saihai/deck")
    page.get_by_label("Add Poison Arrow").click()
    expect(page.get_by_role("alert").first).to_contain_text("may hold 1 of Poison Arrow, not 2")
    for button in ("Remove Poison Arrow", "Remove Poison Arrow", "Add Thunder"):
        page.get_by_label(button).click()
    page.get_by_label("Name").fill("Storm")
    page.get_by_role("button", name="Save").click()
    assert accessibility_faults(page) == []

    page.get_by_role("link", name="Set up a game").click()
    for kind, name in (("army", "Riders"), ("deck", "Storm")):
        page.locator(f'[data-side="0"][data-kind="{kind}"] label', has_text=name).click()
    page.locator("button.start").click()
    view = current_screen(page, server)["view"]
    assert (view["pieces"]["a1"]["piece"], view["pieces"].get("h1")) == ("horseman", None)
    assert "thunder" in view["seats"][0]["hand"] + view["seats"][0]["deck"]
