"""Plays by link through the page, wherever its engine runs."""

from playwright.sync_api import expect

import gunbai
from gunbai.play.links import code, receiving, recovery_words, sending
from tests.browser import friends
from tests.browser.touching import click, draw_back

STARTING_MS = 180_000


class Player:
    """A browser, and a device in Python that has its words and so knows what it can touch."""

    def __init__(self, page, touch=click):
        self.page, self.touch, self.device, self.seed = page, touch, None, None

    def invite(self, game, seat=0):
        self.page.evaluate(f"location.hash = '/new/{game}'")
        friends.seat(self.page, seat, "Person")
        friends.seat(self.page, 1 - seat, "Friend")
        self.page.get_by_role("button", name="Start the game").click()
        return self.sit()

    def accept(self, link):
        self.follow(link)
        self.page.get_by_role("button", name="Yes, that is me").click(timeout=STARTING_MS)
        return self.sit()

    def sit(self):
        """Note the words down, and give the link to send."""
        words = self.page.locator(".recovery-words li")
        expect(words).to_have_count(recovery_words.WORDS, timeout=STARTING_MS)
        self.words = " ".join(words.all_inner_texts())
        self.device, self.seed = None, recovery_words.read(self.words)
        return friends.text_of(self.page, "The link")

    def follow(self, link):
        self.page.evaluate("code => location.hash = `/link/${code}`", link.rpartition("/")[2])

    def answer(self, link, choose):
        """Open a friend's link, play until another device is needed, and give the link for it."""
        self.follow(link)
        self.page.wait_for_url(lambda url: "#/match/" in url, timeout=STARTING_MS)
        if self.device is None:
            self.device = receiving.recover(code.read(link), self.seed)
            self.device.here = self.device.people_here()
        else:
            receiving.catch_up(self.device, code.read(link))
        device = self.device
        while device.addressee() is None and device.state.outcome is None:
            action = choose(device.state)
            draw_back(self.page)
            friends.touch_action(self.page, device.state, action, self.touch)
            device.act(device.state.to_act, action)
        if device.minutes.author != device.keeper():
            return None
        field = self.page.get_by_role("textbox", name="The link")
        self.page.locator("[data-hurry]").or_(field).first.wait_for()
        self.page.evaluate("document.querySelector('[data-hurry]')?.click()")
        reply = friends.text_of(self.page, "The link")
        assert code.read(reply).entries == code.read(sending.next_link(device, [])[1]).entries
        return reply


def keenly(state):
    """The first seat plays to win, if that can be touched, and the second lets it."""
    action = gunbai.bot("veteran", seed=1).choose(state.observe(0)) if state.to_act == 0 else None
    is_touchable = any(it.action == action and it.routes for it in friends.choices(state))
    return action if is_touchable else friends.briskly(state)


def exchange(host, guest, invitation, choose, most=None):
    """Until both have their verdict, or so many links have been sent. Gives those links."""
    sent, players = [invitation, guest.accept(invitation)], (host, guest)
    while len(sent) != most and (link := players[len(sent) % 2].answer(sent[-1], choose)):
        sent.append(link)
    return sent


def expect_fair(*players):
    for player in players:
        expect(player.page.locator(".result .verdict")).to_contain_text("was fair")
