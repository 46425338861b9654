"""Cinnabar's replies in the puzzles, and hints.

What is slow to work out is worked out beforehand, into answers.json: the reply after every turn
that keeps the win, and after every mistake that leaves many turns. The rest is solved when asked.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Final, TypeAlias, TypedDict

from gunbai.wargames.saihai.career import solver
from gunbai.wargames.saihai.career.puzzles import PUZZLES, Puzzle
from gunbai.wargames.saihai.career.solver import Key, Line, Solver
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.appeal import effect_of
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.table import notation

FILE_NAME: Final = "answers.json"
_MOST_TURNS_SOLVED_LIVE: Final = 2
_JOINT: Final = ", "

# Under "wins" and "fails": the reply, by all the actions that led to it.
Answers: TypeAlias = dict[str, dict[str, str]]


class Hint(TypedDict):
    """The winning move: its verb, the piece or card that makes it, and its squares."""

    verb: str
    name: str
    at: str
    to: str


def work_out(puzzle: Puzzle, kept: Answers) -> Answers:
    """A puzzle's entry in answers.json. A reply in `kept` stays while none is better, since a
    saved game may have gone that way."""
    before = {line: reply for replies in kept.values() for line, reply in replies.items()}
    answers: Answers = {"wins": {}, "fails": {}}
    prover = Solver()
    frontier: list[tuple[Line, Battle]] = [((), puzzle.battle())]
    for line, battle in frontier:
        left = _turns_after_this(battle)
        for turn, ended in solver.endings(battle) if left else ():
            wins = prover.wins(ended, left)
            if ended.outcome is None and (wins or left > _MOST_TURNS_SOLVED_LIVE):
                actions = _JOINT.join(notation.spell(battle, it) for it in line + turn)
                spelt = {notation.spell(battle, it): it for it in solver.replies(ended)}
                move = prover.longest_defence(ended, left, spelt.get(before.get(actions, "")))
                answers["wins" if wins else "fails"][actions] = notation.spell(battle, move)
                if wins:
                    frontier.append(((*line, *turn, move), solver.after(ended, move)))
    return answers


def reply(name: str, battle: Battle) -> int:
    """Cinnabar's longest defence."""
    for verdict in ("wins", "fails"):
        if (move := _known(name, verdict).get(_key(battle))) is not None:
            return move
    return Solver().longest_defence(battle, _turns_after_this(battle))


def winning_move(name: str, battle: Battle) -> int | None:
    """A move of Indigo's that keeps the win, or None if it has been let slip."""
    wins = _known(name, "wins")
    turns = (turn for turn, ended in solver.endings(battle) if _key(ended) in wins)
    line = next(turns, None) if _turns_after_this(battle) else solver.finishing_line(battle)
    return line[0] if line else None


def hint(name: str, battle: Battle) -> Hint | None:
    move = winning_move(name, battle)
    if move is None:
        return None
    verb, origin, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    told = Hint(verb=notation.VERBS[verb], name="", at="", to="")
    if verb == mv.PLAY:
        told["name"] = effect_of(battle, move).name
    elif origin != sq.NOWHERE:
        told["name"], told["at"] = battle.kind(battle.board[origin]).name, sq.NAMES[origin]
    if target != sq.NOWHERE:
        told["to"] = sq.NAMES[target]
    return told


@cache
def stored() -> dict[str, Answers]:
    return dict(json.loads((files(__package__) / FILE_NAME).read_text(encoding="utf-8")))


@cache
def _known(name: str, verdict: str) -> dict[tuple[Key, int], int]:
    """The stored replies by position, so that any order of moves finds them."""
    start, known = PUZZLES[name].battle(), {}
    for actions, answer in stored()[name][verdict].items():
        battle = start.copy()
        for action in actions.split(_JOINT):
            battle.play(notation.parse(battle, action))
        known[_key(battle)] = notation.parse(battle, answer)
    return known


def _key(battle: Battle) -> tuple[Key, int]:
    return solver.key_of(battle), battle.round


def _turns_after_this(battle: Battle) -> int:
    return battle.turn_limit - battle.round
