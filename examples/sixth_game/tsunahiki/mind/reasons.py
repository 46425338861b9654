"""Why a hint is good, in a player's terms."""

from ..core.machine import Tug


def measures(tug: Tug, seat: int) -> dict[str, float]:
    hand = tug.teams[seat].hand
    return {"rope": tug.rope * (-1 if seat else 1), "strength": sum(hand) / max(1, len(hand))}
