"""CPUs between the levels. A strength of 1 is the novice's, 2 the veteran's, and so on."""

from gunbai.bots.levels import THINKING_LEVELS, Cpu
from gunbai.engine import seeding
from gunbai.engine.thinking import Level, Thinking


def cpu_at(strength: float, thinking: Thinking, seed: int | None, timed: bool = False) -> Cpu:
    return Cpu(level_at(strength, thinking), seeding.seeded(seed, "bot"), 1.0, timed, thinking)


def level_at(strength: float, thinking: Thinking) -> Level:
    """Work grows by a constant factor, since play gains about as much from each doubling."""
    rung = min(int(strength), len(THINKING_LEVELS) - 1)
    below, above = (thinking.levels[name].work for name in THINKING_LEVELS[rung - 1 : rung + 1])
    return Level(round(below * (above / below) ** (strength - rung)))
