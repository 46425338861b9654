"""Actions as text. A position holds one too, so the forms are in `position.spelling`."""

from gunbai.engine.core.spellings import Spellings
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.position import spelling
from gunbai.wargames.warcry.table import refusals


def spellings(war: War) -> Spellings:
    return war.cards.spellings


def read(war: War, text: str) -> int:
    """Every legal action is listed, so any other is refused."""
    raise refusals.explain(war, spelling.parse(war, text))
