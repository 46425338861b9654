"""Boons that only a referee gives: a stat raised or lowered by one until the round ends."""

from typing import Final

from gunbai.wargames.warcaster.content.compiling import boon
from gunbai.wargames.warcaster.content.vocabulary import Effect, Stat

STATS: Final[tuple[Stat, ...]] = ("spd", "mat", "rat", "def", "arm", "foc", "pow", "rng", "dice")
EFFECTS: Final = {
    f"{stat}_{way}": boon(f"{stat}_{way}", Effect(boosts={stat: amount}, lasts="round"))
    for stat in STATS
    for way, amount in (("up", 1), ("down", -1))
}


def total(boons: list[str], stat: str) -> int:
    return boons.count(f"{stat}_up") - boons.count(f"{stat}_down")


def with_total(boons: list[str], stat: str, amount: int) -> list[str]:
    up, down = f"{stat}_up", f"{stat}_down"
    return [boon for boon in boons if boon not in (up, down)] + [up] * amount + [down] * -amount
