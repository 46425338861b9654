"""A hall whose time a test moves on, and the pages in its rooms."""

import json
from contextlib import contextmanager

import pytest

from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.play import match_store
from gunbai.play.rooms import membership, store
from gunbai.play.rooms.hall import Hall


@contextmanager
def refused_with(message_id):
    with pytest.raises(Refusal) as refused:
        yield
    assert refused.value.message.id == message_id


class Guest:
    """A page in a room."""

    def __init__(self, club, key, profile, hidden=False):
        self.hall, self.profile, self.log, self.screen = club.hall, profile, [], None
        self.visit = self.hall.enter(key, profile, self._hear, hidden)

    def _hear(self, news):
        news = json.loads(json.dumps(news))
        if "refusal" in news:
            self.dismissal = news["refusal"]["id"]
            return
        self.room = news["room"]
        if "screen" in news:
            kept = {key: self.screen["scenery"][key] for key in news["kept_scenery"]}
            self.screen = {**news["screen"], "scenery": kept | news["screen"]["scenery"]}
            self.kept = list(kept)
            self.log = self.log[: self.screen["sequel"]["after"]] + self.screen["log"]

    def ask(self, method, **params):
        return self.hall.ask(self.visit, method, params)

    def leave(self):
        self.hall.leave(self.visit)

    def act(self):
        return self.ask("act", **self.next_move())

    def next_move(self):
        return {"revision": self.screen["revision"], "action": self.screen["choices"][-1]["action"]}

    def say(self, text, place="table"):
        self.ask("speak", place=place, text=text, heard=self.room["chats"][place]["last"])

    def hears(self, place="table"):
        return [line["text"] for line in self.ask("read_chat", place=place, heard=0)]

    def propose(self, topic):
        return self.ask("propose", revision=self.screen["revision"], topic=topic)


class Club:
    def __init__(self, place):
        """`place` is a folder, or a function that opens the rooms' database."""
        self.place, self.time = place if callable(place) else lambda: place, 1_000_000.0
        self.hall = Hall(self.place(), lambda: self.time)

    def restart(self, down_for=0, crash=False):
        (self.hall.database if crash else self.hall).close()
        self.time += down_for
        self.hall = Hall(self.place(), lambda: self.time)

    def open(self, game="warchest", players=("person", "person"), **extra):
        options = {"armies": "first_game"} if game == "warchest" else {}
        params = {"game": game, "players": list(players), "here": [0], "options": options, **extra}
        opened = membership.open_room(self.hall, "host", schema.read(params, membership.NewRoom))
        return Guest(self, opened.key, "host")

    def invite(self, host, options=None, seat=1, profile="friend"):
        invited = Guest(self, host.room["invitations"][str(seat)], profile)
        key = invited.ask("take_seat", options=options or {})["key"]
        self.hall.leave(invited.visit)
        return Guest(self, key, profile)

    def sit_two(self, **extra):
        host = self.open(**extra)
        return host, self.invite(host)

    def do(self, work, *arguments):
        with self.hall.database.transaction() as connection:
            return work(connection, *arguments)

    def record(self, guest):
        with self.hall.database.transaction() as connection:
            room = store.load(connection, guest.visit.key.room_id)
            return match_store.load(connection, room.match_id).match.record
