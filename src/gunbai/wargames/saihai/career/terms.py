"""The career's prices, rates and limits. They are the game's own, unless marked as ours."""

from typing import Final, Literal, TypeAlias

Level: TypeAlias = Literal["novice", "veteran", "elite", "master"]
PullCount: TypeAlias = Literal[1, 10]

# In hundredths of a battle's reward.
LEVEL_SHARES: Final[dict[Level, int]] = {"novice": 50, "veteran": 100, "elite": 140, "master": 200}
DRAW_PAY: Final = 100
REVIVE_PRICE: Final = 150
REVIVE_PAWNS: Final = 2

PULL_PRICES: Final[dict[PullCount, int]] = {1: 100, 10: 900}
PIECE_PERCENT: Final = 14
# By stars, of the pulls that are cards.
CARD_PERCENTS: Final = {5: 3, 4: 15, 3: 82}
GUARANTEED_STARS: Final = 4
PITY_STARS: Final = 5
PITY_AFTER: Final = 50
MOST_OWNED: Final = 3
REFUND: Final = 50
RECRUITED_PIECES: Final = ("knight", "spear", "monk", "banner")

EXPEDITION_OPENS_AFTER: Final = 3
PURSES: Final = (60, 90, 140, 200, 300)
COMPLETION_BONUS: Final = 210
EXPEDITION_PIECES: Final = ("ninja", "crossbow", "horseman")

PUZZLE_PAY: Final = 50
ALL_PUZZLES_BONUS: Final = 500

OVERLORD_FIRST_PAY: Final = 600
OVERLORD_PAY: Final = 200

# Ours, as are the chapters' rewards in foes.toml.
STARTING_COINS: Final = 300
FREE_BATTLE_PAY: Final = 120
REINFORCEMENTS: Final = 3
PROMOTIONS: Final = 2
