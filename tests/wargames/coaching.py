"""Uses the referee's hand, and asks why not, as the page does."""

from gunbai.engine import wording
from gunbai.engine.message import Message
from gunbai.engine.state import machine_of
from gunbai.play import screens
from gunbai.play.coach import refereeing
from gunbai.play.match import Match


def refereed(state, practice=True):
    people = ["person"] * machine_of(state).seat_count
    match = Match.starting_at(state, people, opening=[], options={})
    match.record.practice = practice
    match.agree("referee")
    return match


def offered(match, subject, **args):
    """Seat 0's offers by label, the first of each. A subject is a target or a message's id."""
    found = {}
    for one in refereeing.offers(match, 0):
        name = one["name"]
        if subject in (one["target"], name["id"]) and args.items() <= name["args"].items():
            found = {offer["label"]["id"]: offer for offer in reversed(one["offers"])} | found
    return found


def adjust(match, subject, label, value=None, **args):
    refereeing.adjust(match, 0, offered(match, subject, **args)[label]["number"], value)


def cast_of(match):
    return match.game.scenery(match.view(None)).get("cast")


def form(match, seat=0):
    """Each offer by the English for its subject and its label."""

    cast = cast_of(match)

    def english(message):
        return wording.render(Message(**message), "en", match.game.id, cast=cast)

    return {
        (english(subject["name"]), english(offer["label"])): offer
        for subject in refereeing.offers(match, seat)
        for offer in subject["offers"]
    }


def fill_in(match, subject, label, value=None):
    refereeing.adjust(match, 0, form(match)[subject, label]["number"], value)


def last_logged(match, seat=0):
    return wording.render(match.record.steps[-1].events[-1].told_to(seat), "en", match.game.id)


def why_not(state, route):
    """What the seat to act is told after touches that lead nowhere."""
    refusal = screens.why_not(refereed(state), state.to_act, route.split())
    return refusal and refusal["id"].removeprefix("refusal-")
