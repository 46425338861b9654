"""Tsunahiki in a balance report. Both sides always have the same cards."""

from gunbai.engine.documents import JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Survey

from ..core.machine import CARDS, Tug


class TugSurvey(Survey[Tug]):
    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        return [f"numbers.{card}" for card in sorted(set(CARDS))]

    def held(self, machine: Tug, seat: int) -> list[str]:
        return [f"numbers.{card}" for card in machine.teams[seat].hand]

    def used(self, machine: Tug, action: str) -> list[str]:
        return [f"numbers.{action.split()[1]}"]

    def round(self, machine: Tug) -> int:
        return len(machine.teams[0].spent) + 1


SURVEY = TugSurvey()
