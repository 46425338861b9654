"""What a career tells the page, and takes from it, is what the page's generated types say."""

import json

from pydantic import TypeAdapter

from gunbai.wargames.saihai.career.puzzles import PUZZLES
from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.career.campaigning import CHAPTERS, THREE_CHAPTERS
from tools import page_types

SHAPES = page_types.of_game(GAME).__annotations__
CAREER = SHAPES["career"].__annotations__
ADDED_BY_PLAY = ("revision", "in_hand", "copies", "started")


def check(shape, message):
    told = {key: value for key, value in message.items() if key not in ADDED_BY_PLAY}
    TypeAdapter(shape).validate_json(json.dumps(told), strict=True, extra="forbid")


def test_camps_tickets_briefings_and_hints_have_their_declared_types(player):
    def give(order, **query):
        check(CAREER["orders"].__annotations__[order], query)
        camp = player.order(order, **query)
        check(CAREER["camp"], camp)
        for game in camp["in_hand"].values():
            check(CAREER["ticket"], game["ticket"])
        if camp["started"]:
            check(CAREER["briefing"], player.briefing(camp["started"]))
        return camp["started"]

    player.grant(coins=2000, cleared=THREE_CHAPTERS)
    give("recruit", count=10)
    check(CAREER["hint"], player.call("career_hint", id=give("puzzle", name=next(iter(PUZZLES)))))
    give("depart")
    lost, won = give("chapter", name=CHAPTERS[0], level="novice"), give("march")
    player.lose(lost)
    player.win(won)
    for match in (lost, won):
        check(CAREER["briefing"], player.briefing(match))
    assert player.camp["expedition"]["spoils"]
    check(CAREER["camp"], player.camp)


def test_a_review_with_faults_has_its_declared_type_in_the_workshop_and_in_the_career(player):
    for kind, draft in {"army": {"back": ["pawn"] * 9}, "deck": {"cards": {"march": 1}}}.items():
        exchange = SHAPES["questions"].__annotations__[kind].__annotations__
        check(exchange["request"], draft)
        for method in ("answer", "career_answer"):
            review = player.call(method, game="saihai", question=kind, query=draft)
            assert review["faults"]
            check(exchange["reply"], review)
