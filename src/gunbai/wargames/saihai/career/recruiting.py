"""Recruiting (募兵): pulls, the ten-pull's guarantee, the pity and refunds."""

from collections.abc import Sequence
from typing import Final

from gunbai.engine import seeding
from gunbai.engine.core.rng import Rng
from gunbai.wargames.saihai.career import collection, terms
from gunbai.wargames.saihai.career.progress import Progress, Pull
from gunbai.wargames.saihai.content.built_in import CONTENT

CARDS_BY_STARS: Final = {
    stars: [name for name, card in CONTENT.cards.items() if card.stars == stars]
    for stars in terms.CARD_PERCENTS
}
# A lot for each percent, bearing its stars.
_LOTS: Final = [stars for stars, percent in terms.CARD_PERCENTS.items() for _ in range(percent)]
_GUARANTEED_LOTS: Final = [stars for stars in _LOTS if stars >= terms.GUARANTEED_STARS]


def recruit(progress: Progress, count: terms.PullCount) -> None:
    """Pay for one pull or ten, and keep them as `last_pulls`."""
    progress.spend(terms.PULL_PRICES[count], "recruiting")
    rng = seeding.from_text(progress.pull_rng)
    pulls: list[Pull] = []
    for number in range(1, count + 1):
        has_none = all(stars_of(pull.name) < terms.GUARANTEED_STARS for pull in pulls)
        pulls.append(_pull(progress, rng, is_guaranteed=1 < number == count and has_none))
    progress.last_pulls, progress.pull_rng = pulls, seeding.to_text(rng)


def stars_of(name: str) -> int:
    """A piece has none."""
    return CONTENT.cards[name].stars if name in CONTENT.cards else 0


def _pull(progress: Progress, rng: Rng, is_guaranteed: bool) -> Pull:
    pull = _draw(rng, progress.drought >= terms.PITY_AFTER, is_guaranteed)
    progress.drought = 0 if stars_of(pull.name) == terms.PITY_STARS else progress.drought + 1
    if collection.gain(progress.owned, pull.name):
        return pull
    progress.coins += terms.REFUND
    return Pull(pull.name, True, pull.owed_to)


def _draw(rng: Rng, is_pitied: bool, is_guaranteed: bool) -> Pull:
    if is_pitied:
        return Pull(_one_of(rng, CARDS_BY_STARS[terms.PITY_STARS]), owed_to="pity")
    if rng.below(100) < terms.PIECE_PERCENT:
        name = _one_of(rng, terms.RECRUITED_PIECES)
    else:
        name = _card(rng, _LOTS)
    if is_guaranteed and stars_of(name) < terms.GUARANTEED_STARS:
        return Pull(_card(rng, _GUARANTEED_LOTS), owed_to="guarantee")
    return Pull(name)


def _card(rng: Rng, lots: Sequence[int]) -> str:
    return _one_of(rng, CARDS_BY_STARS[lots[rng.below(len(lots))]])


def _one_of(rng: Rng, names: Sequence[str]) -> str:
    return names[rng.below(len(names))]
