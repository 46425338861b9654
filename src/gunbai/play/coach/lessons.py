"""Plays a lesson. Nothing of it is stored: the page sends the learner's actions so far."""

from fnmatch import fnmatchcase
from typing import TypedDict

from gunbai.engine import schema
from gunbai.engine.action import Action, tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import IllegalAction, Refusal
from gunbai.engine.events import Event
from gunbai.engine.game import AnyGame
from gunbai.engine.message import say
from gunbai.engine.offering import offered
from gunbai.engine.state import State, machine_of, moves_of
from gunbai.play import screens
from gunbai.play.coach.lesson_plans import Diagram, Lesson, Scene, Stage, course
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Player
from gunbai.play.replies import ChoiceJson, Screen


class LessonScreen(Screen):
    stage: int
    stages: int
    # How many actions the learner has taken in this stage.
    tried: int
    has_failed: bool
    # Any action may be tried, so the suggestion is given only to a learner who asks for it.
    is_puzzle: bool
    suggestion: ChoiceJson | None


class Drawn(TypedDict):
    rule: str
    touches: list[str]
    screen: Screen


class Sitting:
    """One learner's way through one lesson."""

    def __init__(self, game: AnyGame, lesson_id: str) -> None:
        lessons = {lesson.id: lesson for lesson in course(game).lesson}
        self.lesson: Lesson = schema.look_up(lessons, lesson_id, "lesson")
        self.match = _match_of(game, self.lesson)
        self.seat = self.match.here[0]
        self._stage = 0
        # The learner's actions in this stage, and all that has happened in it.
        self._tried: list[str] = []
        self._events: list[Event] = []

    @property
    def is_done(self) -> bool:
        return self._stage == len(self.lesson.stage)

    @property
    def has_failed(self) -> bool:
        if self.is_done:
            return False
        stage = self.lesson.stage[self._stage]
        is_spent = len(self._tried) >= (stage.within or len(stage.solution))
        return is_spent or self.match.state.to_act != self.seat

    def act(self, action: str) -> None:
        # The rules have the first word, since their refusal teaches more than the lesson's.
        self.match.state.clone().apply(action)
        if not self._allows(tidy(action)):
            raise Refusal(say("error-not-this-lesson"))
        stage, match = self.lesson.stage[self._stage], self.match
        self._events += _exchange(match, self.seat, action, stage)
        self._tried.append(tidy(action))
        if stage.goal.is_met(match.state, self.seat, self._events):
            self._stage, self._tried, self._events = self._stage + 1, [], []

    def screen(self) -> LessonScreen:
        shown = screens.screen(self.match, self.seat)
        if shown["choices"]:
            game, seen = self.match.game, self.match.state.observe(self.seat)
            moves = {text: move for text, move in moves_of(seen).items() if self._allows(text)}
            shown["choices"] = schema.write(offered(game, machine_of(seen), moves))
            if moves:
                shown["handles"] = schema.write(game.handles(machine_of(seen), moves))
        return {
            **shown,
            "id": self.lesson.id,
            "stage": self._stage,
            "stages": len(self.lesson.stage),
            "tried": len(self._tried),
            "has_failed": self.has_failed,
            "is_puzzle": not self.is_done and not self.lesson.stage[self._stage].allow,
            "suggestion": self._suggestion(),
        }

    def judged(self, verdicts: list[JsonObject]) -> list[JsonObject]:
        """A measured table's plan is refused before it is confirmed, if the lesson forbids it."""
        objection = IllegalAction(say("error-not-this-lesson")).to_json()
        return [
            {**it, "legal": False, "refusal": objection}
            if it["legal"] and not self._allows(tidy(it["action"]))
            else it
            for it in verdicts
        ]

    def _allows(self, action: str) -> bool:
        if self.is_done or self.has_failed:
            return False
        stage = self.lesson.stage[self._stage]
        is_named = any(fnmatchcase(action, pattern) for pattern in stage.allow or ["*"])
        return is_named and (not stage.strict or self._leads_to_goal(action, stage))

    def _leads_to_goal(self, action: str, stage: Stage) -> bool:
        """Whether it would do in place of the solution's next action."""
        trial, events = _seated(self.match.state.clone()), list(self._events)
        for step in [action, *stage.solution[len(self._tried) + 1 :]]:
            try:
                events += _exchange(trial, self.seat, step, stage)
            except Refusal:
                return False
            if stage.goal.is_met(trial.state, self.seat, events):
                return True
        return False

    def _suggestion(self) -> JsonObject | None:
        """The solution's next action, while the learner has not strayed from it."""
        if self.is_done or self.has_failed:
            return None
        solution = self.lesson.stage[self._stage].solution
        if self._tried != solution[: len(self._tried)] or len(self._tried) == len(solution):
            return None
        seen, action = self.match.state.observe(self.seat), Action(solution[len(self._tried)])
        game, machine, moves = self.match.game, machine_of(seen), moves_of(seen)
        try:
            moves[action] = moves[action] if action in moves else game.read(machine, action)
        except Refusal:
            return None
        return dict(
            schema.write(next(c for c in game.choices(machine, moves) if c.action == action))
        )


def diagram(game: AnyGame, drawn: Diagram) -> Drawn:
    match = _match_of(game, drawn)
    shown: Screen = {**screens.screen(match, match.here[0]), "id": drawn.rule}
    return {"rule": drawn.rule, "touches": drawn.touches, "screen": shown}


def _match_of(game: AnyGame, scene: Scene) -> Match:
    return _seated(scene.staged(game))


def _seated(state: State) -> Match:
    """The learner has the seat that is to act."""
    seats = range(machine_of(state).seat_count)
    players: list[Player] = [PERSON if seat == state.to_act else "novice" for seat in seats]
    return Match.starting_at(state, players, opening=[], options={})


def _exchange(match: Match, learner: int, action: str, stage: Stage) -> list[Event]:
    """Plays the learner's action and the other seats' replies."""
    steps = len(match.record.steps)
    match.act(learner, action)
    while (seat := match.state.to_act) is not None and seat != learner:
        match.act(seat, _reply(match.state, stage.replies))
    return [event for step in match.record.steps[steps:] for event in step.events]


def _reply(state: State, patterns: list[str]) -> str:
    moves = moves_of(state)
    scripted = (action for pattern in patterns for action in moves if fnmatchcase(action, pattern))
    return next(scripted, None) or max(moves, key=lambda a: machine_of(state).appeal(moves[a]))
