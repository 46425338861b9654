"""A balance report as JSON. Its shape is described in docs/lab.md."""

from importlib.metadata import version
from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.lab.balance import measures
from gunbai.lab.balance.study import Study
from gunbai.lab.journal import Journal, edition
from gunbai.wargames import find_game

FORMAT: Final = "gunbai-balance"
VERSION: Final = 1


def build(journal: Journal, study: Study, original: Study | None, pairs: int) -> JsonObject:
    """Of a study that has been played, beside the `original` if there is one."""
    levels = find_game(study.game).thinking.levels
    work = max(1, round(levels[study.level].work * study.effort)) if study.level in levels else 0
    return {
        "format": FORMAT,
        "version": VERSION,
        "gunbai": {"version": version("gunbai"), "edition": edition(study.game)},
        "game": study.game,
        "bot": {"level": study.level, "effort": study.effort, "budget": work},
        "seed": study.seed,
        "games": 2 * pairs,
        "options": study.options,
        "forces": "listed" if study.pairings else "random",
        "pack": study.pack,
        **measures.of(journal, study, original, pairs),
    }
