"""Devices that share nothing but links, driven as the page drives them."""

import secrets
from contextlib import closing

from gunbai.play import match_store
from gunbai.play.database.file import DatabaseFile
from gunbai.play.match import Match
from gunbai.play.service import Service
from tests.play.driving import act, ask

FIRST_GAME = {"armies": "first_game"}


class Device:
    def __init__(self, folder):
        self.folder, self.service = folder, Service(folder)

    def begin(self, game="warchest", players=("person", "person"), here=(0,), options=FIRST_GAME):
        params = {"game": game, "players": list(players), "here": list(here), "options": options}
        self.screen = self.service.call("new_link_match", params)
        return self

    def begin_unsealed(self, game="warchest", players=("person", "person"), options=FIRST_GAME):
        """As the first release began a game."""
        remote = match_store.Remote("link", secrets.token_hex(8), [0])
        match_id = self.service.keep(Match.begin(game, options, list(players)), remote)
        self.screen = self.service.call("open_match", {"id": match_id})
        return self

    def open(self, text, **more):
        """An invitation is taken up as it stands."""
        self.screen = self.service.call("open_link", {"text": text, "options": {}, **more})
        return self

    def meet(self, guest, choose=None):
        """Exchange links until the game has begun here."""
        while self.screen["sealed"]["is_seating"]:
            self.open(guest.open(self.link()).play(choose))
        return self

    def words(self, language="en"):
        return " ".join(self.ask("list_recovery_words", language=language))

    def play(self, choose=None):
        """Play until the decision passes to someone else, and give the link."""
        while self.screen["choices"]:
            if choose is None:
                self.screen = act(self.service, self.screen)
            else:
                self.screen = self.ask("act", action=choose(self.screen["choices"])["action"])
        return self.link()

    def link(self, **more):
        return self.ask("make_link", **more)["code"]

    def ask(self, method, **params):
        return ask(self.service, method, self.screen, **params)

    def match(self):
        with closing(DatabaseFile(self.folder)) as database, database.transaction() as connection:
            return match_store.load(connection, self.screen["id"]).match
