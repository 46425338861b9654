"""The puzzles (詰め采配): take Cinnabar's king within so many turns."""

from dataclasses import dataclass, field
from typing import Final

from gunbai.engine import schema, seeding
from gunbai.engine.career import Sortie
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai.career import terms
from gunbai.wargames.saihai.career.foes import PIECE_BY_LETTER
from gunbai.wargames.saihai.career.progress import Progress, Report, Ticket, write
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.position import loading

SLOT: Final = "puzzle"
_TERRAIN: Final = {"~": "river", ",": "swamp", "^": "forest"}


@dataclass(frozen=True)
class Puzzle:
    turns: int
    board: str
    hand: list[str] = field(default_factory=list)

    def position(self) -> JsonObject:
        marks = {word[1:]: word[0] for word in self.board.split()}
        return {
            "turn_limit": self.turns,
            "terrain": {at: _TERRAIN[mark] for at, mark in marks.items() if mark in _TERRAIN},
            "pieces": {
                at: {"seat": int(mark.islower()), "piece": PIECE_BY_LETTER[mark.lower()]}
                for at, mark in marks.items()
                if mark not in _TERRAIN
            },
            "seats": [{"hand": self.hand}, {}],
        }

    def battle(self) -> Battle:
        return loading.load(self.position(), 0, seeding.seeded(0), over=False)


PUZZLES: Final = schema.read_packaged(__package__, "puzzles.toml", dict[str, Puzzle])


def attempt(name: str) -> Sortie:
    ticket = Ticket("puzzle", name, "master")
    options = {"position": schema.look_up(PUZZLES, name, "name").position()}
    return Sortie(SLOT, options, ticket.level, write(ticket), is_exercise=True)


def settle(progress: Progress, ticket: Ticket, winners: tuple[int, ...]) -> Report:
    if winners != (0,) or ticket.name in progress.solved:
        return Report()
    progress.solved.append(ticket.name)
    bonus = terms.ALL_PUZZLES_BONUS if PUZZLES.keys() <= set(progress.solved) else 0
    return Report(coins=terms.PUZZLE_PAY + bonus, bonus=bonus, is_first=True)
