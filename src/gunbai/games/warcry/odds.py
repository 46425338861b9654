"""The chance of winning a fight if nothing more is played, from what one player knows.

A player knows the dice left in their own deck. Of the enemy's they know the cards shuffled back
in, and take the rest to be any cards that such a deck could still hold.
"""

from collections import Counter
from collections.abc import Iterable

from gunbai.engine.core.machine import NOBODY
from gunbai.games.warcry.core import aftermath, guessing, stats
from gunbai.games.warcry.core.card import MOST_COPIES
from gunbai.games.warcry.core.fight import Combat, Corner, Fight
from gunbai.games.warcry.core.unit import Unit
from gunbai.games.warcry.core.vocabulary import Stat
from gunbai.games.warcry.core.war import War

_Dice = dict[int, float]
_FACES = range(1, 7)


def of_fight(war: War, fight: Fight, viewer: int | None) -> list[int]:
    """Each seat's chance, in percent. What is left is a tie."""
    attacker = fight.aggressor
    margin = stats.margin(war, fight, attacker)
    on_a_tie = aftermath.leader(war, fight, 0)
    wins = {attacker: 0.0, 1 - attacker: 0.0, NOBODY: 0.0}
    theirs = _roll(war, fight, 1 - attacker, viewer)
    for die, chance in _roll(war, fight, attacker, viewer).items():
        for other_die, other_chance in theirs.items():
            lead = margin + die - other_die
            winner = on_a_tie if lead == 0 else attacker if lead > 0 else 1 - attacker
            wins[winner] += chance * other_chance
    ours = _percent(wins[0])
    return [ours, _percent(wins[1]) if wins[NOBODY] else 100 - ours]


def of_strike(war: War, unit: Unit, target: Unit, ranged: bool) -> int:
    """The chance that an attack would win if it were neither blocked nor answered."""
    trial = war.copy()
    kind = Combat.RANGED if ranged else Combat.MELEE
    trial.fight = Fight(kind, Corner(unit.id), Corner(target.id))
    return of_fight(trial, trial.fight, unit.seat)[unit.seat]


def _percent(chance: float) -> int:
    """Only what is certain reads 0 or 100."""
    return (
        round(100 * chance)
        if min(chance, 1 - chance) < 1e-9
        else min(99, max(1, round(100 * chance)))
    )


def _roll(war: War, fight: Fight, seat: int, viewer: int | None) -> _Dice:
    """What is still to be added to a side's total."""
    corner = fight.corner(seat)
    if corner.die:
        return {0: 1.0}
    dice = _own_dice(war, seat) if seat == viewer else _guessed_dice(war, seat)
    if not stats.has(war, war.unit(corner.unit), Stat.LUCKY):
        return dice
    # The better of two, taken as independent.
    best = dict.fromkeys(dice, 0.0)
    for first in dice:
        for second in dice:
            best[max(first, second)] += dice[first] * dice[second]
    return best


def _own_dice(war: War, seat: int) -> _Dice:
    deck = war.seats[seat].actions
    return _dice_of(war, deck.stock.to_list() or deck.discard.to_list())


def _guessed_dice(war: War, seat: int) -> _Dice:
    player = war.seats[seat]
    deck = player.actions
    if deck.stock.count == 0:
        return _dice_of(war, deck.discard.to_list())
    if deck.returned.count >= deck.stock.count:
        return _dice_of(war, deck.returned.to_list())
    seen = guessing.copies_seen(war.cards, player)
    pool = war.cards.pool(player.alignment, False)
    unseen = _dice_of(
        war, (card.number for card in pool for _ in range(MOST_COPIES - seen[card.number]))
    )
    known, share = (
        _dice_of(war, deck.returned.to_list()),
        int(deck.returned.count) / int(deck.stock.count),
    )
    return {face: share * known[face] + (1 - share) * unseen[face] for face in _FACES}


def _dice_of(war: War, cards: Iterable[int]) -> _Dice:
    faces = Counter(war.card(card).die for card in cards) or Counter(_FACES)
    return {face: faces[face] / faces.total() for face in _FACES}
