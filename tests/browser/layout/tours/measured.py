"""The tables of Warcaster and Kijō Sensen, at their fullest."""

from playwright.sync_api import expect

import gunbai
from tests.browser.touching import draw_back, lit, open_sheet, sit_down, wait_for_person
from tests.wargames.kijo.scenes import Scene, at
from tests.wargames.warcaster.scenes import scene
from tests.wargames.warcaster.trials import THEIR_SHOT, model

PUBLISHED = ["iron_star_alliance", "marcher_worlds"]


def sit(open_page, server, state, after=()):
    page = open_page(sit_down(server, state, after=after), phone=True)
    wait_for_person(page)
    return page


def touch(page, *targets):
    for target in targets:
        draw_back(page)
        lit(page, target).click()


def ready(page):
    expect(page.locator("[data-confirm]")).to_be_enabled()


def tour_warcaster_arrivals(open_page, server, check):
    position = {"game": "warcaster", "size": "full", "forces": PUBLISHED, "phase": "set_up"}
    page = sit(open_page, server, gunbai.from_position(position))
    touch(page, "reserve:a1")
    ready(page)
    check(page, "warcaster-deployment")
    open_sheet(page, "more").locator("summary").first.click()
    check(page, "warcaster-forces")


def tour_warcaster_attacks(open_page, server, check):
    modes = {"abilities": ["attack_mode_arclock_pistol", "repulsor"]}
    a = [model("warjack", "sky_hunter", gun=modes, rat=4), model(relay=12, foc=3)]
    places = {"a1": (10, 10), "a2": (13, 10), "b1": (10, 16), "b2": (10, 18.2)}
    hand = ["hammer_of_noon", "starfall", "iron_lattice", "siege_plating", "second_wind"]
    units = {"a1": {"arc": 2, "boons": ["arm_up", "spd_down"]}}
    state = scene(places, a, hand=hand, units=units, phase="first_cypher")
    page = sit(open_page, server, state)
    touch(page, "card:starfall", "model:b1")
    ready(page)
    check(page, "warcaster-fury")

    page = sit(open_page, server, scene(places, a, active="a1", hand=hand, units=units))
    touch(page, "model:b1")
    ready(page)
    check(page, "warcaster-slam")


def tour_warcaster_reaction(open_page, server, check):
    a, b = [model("solo", "refractor_field", def_=3)], [model(rat=8)]
    units, places = {"a1": {"arc": 1}}, {"a1": (10, 10), "b1": (10, 16)}
    state = scene(places, a, b, active="b1", to_act=1, first=1, units=units)
    page = sit(open_page, server, state, after=[THEIR_SHOT])
    expect(lit(page, "answer:never")).to_be_visible()
    check(page, "warcaster-reaction")


def tour_kijo_company(open_page, server, check):
    options = {"players": 10, "sides": 4}
    match = server.call("new_match", game="kijo", options=options, players=["person"] * 10)
    page = open_page(f"match/{match['id']}", phone=True)
    wait_for_person(page)
    page.locator('[data-target^="point:"][data-lit]').first.press("Enter")
    ready(page)
    check(page, "kijo-company")


def tour_kijo_attacks(open_page, server, check):
    a1 = at(42, 20, "shotgun", "axe", "shield", "booster", dashed=True)
    state = Scene("aim", a1=a1, a2=at(20, 20, "pistol"), b1=at(40, 38), b2=at(47, 42)).state
    page = sit(open_page, server, state)
    touch(page, "at:b1", "offer:fire a1 shotgun b1 right")
    ready(page)
    check(page, "kijo-spread")

    page = open_page("learn/kijo/reacting", phone=True)
    expect(lit(page, "answer:dodge")).to_be_visible()
    check(page, "kijo-reaction")
