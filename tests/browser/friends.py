"""Plays through the page for tests in which two browsers meet."""

import random

from playwright.sync_api import expect

import gunbai
from gunbai.engine import schema
from gunbai.engine.offering import offered
from gunbai.engine.state import game_of, machine_of, moves_of
from tests.browser.touching import click, give


def start_with_a_friend(page, game, by):
    page.locator(f'[data-game="{game}"]').get_by_text("Play a friend").click()
    page.get_by_text(by, exact=True).click()
    page.get_by_role("button", name="Start the game").click()


def seat(page, number, occupant):
    """The form has tiles for a seat, or a menu where a game has many."""
    tiles = page.locator(f'[data-seat="{number}"]')
    menus = page.locator("form select", has=page.locator("option", has_text=occupant))
    expect(tiles.or_(menus).first).to_be_visible()
    if menus.count():
        menus.nth(number).select_option(label=occupant)
    else:
        tiles.get_by_text(occupant, exact=True).click()


def wait_for_turn(page):
    """Skip the friend's turn as it plays out, until there is something to touch or a result."""
    ready = page.locator(".table [data-lit], .result")
    page.locator("[data-hurry]").or_(ready).first.wait_for()
    page.evaluate("document.querySelector('[data-hurry]')?.click()")
    ready.first.wait_for()


def one_sided(state):
    """War Chest's first seat plays to win and its second passes, which makes a short game."""
    if state.to_act == 1:
        return next(action for action in state.legal_actions() if action.startswith("pass"))
    return gunbai.bot("novice", seed=1).choose(state.observe(0))


def briskly(state):
    """An action that can be touched, and one that ends the turn if there is such."""

    def keeps_turn(action):
        tried = state.clone()
        tried.apply(action)
        return tried.to_act == state.to_act

    touchable = [choice for choice in choices(state) if choice.routes]
    random.Random(len(touchable)).shuffle(touchable)
    touchable.sort(key=lambda choice: not choice.routes[0][0].startswith("button:"))
    actions = [choice.action for choice in touchable[:40]]
    return next((action for action in actions if not keeps_turn(action)), actions[0])


def choices(state):
    return offered(game_of(state), machine_of(state), moves_of(state))


def touch_action(page, state, action, touch=click):
    wait_for_turn(page)
    choice = next(choice for choice in choices(state) if choice.action == action)
    revision = page.locator("main.match").get_attribute("data-revision")
    give(page, {"revision": revision}, schema.write(choice), touch=touch)


def text_of(page, label):
    field = page.get_by_role("textbox", name=label)
    expect(field).to_be_visible()
    return field.input_value()
