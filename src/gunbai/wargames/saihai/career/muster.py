"""Which of an expedition's own pieces are left when a battle is over."""

from collections.abc import Iterable

from gunbai.engine.events import Event
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.squares import BY_NAME, NAMES


def survivors(line_up: list[str], events: Iterable[Event], battle: Battle) -> list[str]:
    """The line-up less those that fell or changed sides, with any promotions.

    The board does not say which piece is which, so each is followed through the battle's events.
    Pieces that were summoned or won over are not followed, and so do not march on.
    """
    # By the square that a piece is on: the one that it set out from.
    homes = {NAMES[home]: home for home, name in enumerate(line_up) if name}
    for event in events:
        facts = event.facts
        if event.kind in ("move", "swap"):
            exchange = {facts["at"]: facts["to"], facts["to"]: facts["at"]}
            homes = {exchange.get(at, at): home for at, home in homes.items()}
        elif event.kind in ("taken", "turn-coat"):
            homes.pop(facts["at"], None)
    left = {home: battle.kind(battle.board[BY_NAME[at]]).name for at, home in homes.items()}
    return [left.get(home, "") for home in range(len(line_up))]
