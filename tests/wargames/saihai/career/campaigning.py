"""Plays a career through the service, with short cuts to the end of a battle."""

from contextlib import closing, contextmanager

import pytest

import gunbai
from gunbai.engine.errors import Refusal
from gunbai.play import career_store, cpu, match_store
from gunbai.play.database.file import DatabaseFile
from gunbai.wargames.saihai.career.foes import FOES

CHAPTERS = list(FOES.chapters)
THREE_CHAPTERS = dict.fromkeys(CHAPTERS[:3], "veteran")


@contextmanager
def database(folder):
    with closing(DatabaseFile(folder)) as opened, opened.transaction() as connection:
        yield connection


def grant(folder, **keys):
    """Write straight into the career's document."""
    with database(folder) as connection:
        saved = career_store.load(connection, "saihai")
        saved.document.update(keys)
        career_store.save(connection, saved)


def state_of(folder, match_id):
    with database(folder) as connection:
        return match_store.load(connection, match_id).match.state


@contextmanager
def rigging(folder, match_id):
    """Gives a match's position to change, and plays on from that."""
    with database(folder) as connection:
        stored = match_store.load(connection, match_id)
        position = stored.match.state.position()
        yield position
        stored.match.intervene("rig", gunbai.from_position(position), [])
        match_store.save(connection, stored)


def bring_kings_together(position, to_act):
    """Cinnabar's king comes to e3 and Indigo's pawn on e2 can take it; or Cinnabar gets a ninja
    there, to take the king on e1."""
    pieces = position["pieces"]
    position.update(truce_rounds=0, to_act=to_act, pending=[])
    if to_act == 0:
        pieces["e3"] = pieces.pop("e9")
    else:
        pieces["e3"] = {"seat": 1, "piece": "ninja"}
    for at in ("e1", "e3"):
        if "hp" in pieces[at]:
            pieces[at]["hp"] = 1
    position["terrain"] = {}


class Player:
    def __init__(self, service, folder):
        self.service, self.folder = service, folder

    def call(self, method, **params):
        return self.service.call(method, params)

    @property
    def camp(self):
        return self.call("open_career", game="saihai")

    @property
    def coins(self):
        return self.camp["coins"]

    def grant(self, **keys):
        grant(self.folder, **keys)

    def order(self, order, revision=None, **query):
        revision = revision or self.camp["revision"]
        return self.call("career_order", game="saihai", revision=revision, order=order, query=query)

    def begin(self, order, **query):
        return self.order(order, **query)["started"]

    def chapter(self, number=1, level="veteran", **query):
        return self.begin("chapter", name=CHAPTERS[number - 1], level=level, **query)

    def position(self, match_id):
        return state_of(self.folder, match_id).position()

    def act(self, match_id, *actions):
        return [self.call("act", id=match_id, seat=0, action=it) for it in actions][-1]

    def cpu_acts(self, match_id, action=None):
        job = self.service.cpu_job({"id": match_id})
        return self.service.cpu_done({"id": match_id}, job, action or cpu.think(job))

    def briefing(self, match_id):
        return self.call("career_briefing", id=match_id)

    def win(self, match_id):
        with rigging(self.folder, match_id) as position:
            bring_kings_together(position, 0)
        self.act(match_id, "attack e2 e3")
        return self.briefing(match_id)["report"]

    def lose(self, match_id):
        with rigging(self.folder, match_id) as position:
            bring_kings_together(position, 1)
        self.cpu_acts(match_id, "attack e3 e1")
        return self.briefing(match_id)["report"]

    def draw(self, match_id):
        with rigging(self.folder, match_id) as position:
            ours = {at: it for at, it in position["pieces"].items() if it["seat"] == 0}
            turned = {f"{chr(202 - ord(at[0]))}{10 - int(at[1])}": it for at, it in ours.items()}
            theirs = {at: {**it, "seat": 1} for at, it in turned.items()}
            position.update(pieces=ours | theirs, terrain={}, round=150, to_act=1)
        self.cpu_acts(match_id, "end")
        return self.briefing(match_id)["report"]


def refusal(work, *args, **kwargs):
    """Its rule if it has one, and otherwise its words."""
    with pytest.raises(Refusal) as caught:
        work(*args, **kwargs)
    assert caught.value.text("ja") != caught.value.text("en")
    return getattr(caught.value, "rule", None) or str(caught.value)
