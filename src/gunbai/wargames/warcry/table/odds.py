"""The chance of winning a fight if nothing more is played, from what one player knows.

A player knows the dice left in their own deck. Of the enemy's they know the cards shuffled back
in, and take the rest to be any cards that such a deck could still hold.
"""

from collections import Counter
from collections.abc import Iterable

from gunbai.engine.core.machine import NOBODY
from gunbai.wargames.warcry.core import combat, guessing, stats
from gunbai.wargames.warcry.core.card import MOST_COPIES
from gunbai.wargames.warcry.core.deck import Deck
from gunbai.wargames.warcry.core.fight import Combat, Fight, Stage
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Rule, Stat

_Dice = dict[int, float]
_FACES = range(1, 7)


def of_fight(war: War, fight: Fight, viewer: int | None) -> dict[int, float]:
    """Each seat's chance, and as NOBODY's that of a tie."""
    attacker = fight.aggressor
    margin = stats.margin(war, fight, attacker)
    wins = {attacker: 0.0, 1 - attacker: 0.0, NOBODY: 0.0}
    if fight.is_decided():
        return wins | {fight.winner: 1.0}
    if war.fighter(0) is None or war.fighter(1) is None:
        return wins
    winners = {lead: stats.victor(war, fight, lead) for lead in (-1, 0, 1)}
    theirs = _roll(war, fight, 1 - attacker, viewer)
    for die, chance in _roll(war, fight, attacker, viewer).items():
        for other_die, other_chance in theirs.items():
            wins[winners[max(-1, min(1, margin + die - other_die))]] += chance * other_chance
    # Dividing makes a certainty exactly 1.
    return {winner: chance / sum(wins.values()) for winner, chance in wins.items()}


def of_strike(war: War, unit: Unit, target: Unit, ranged: bool) -> float:
    """The chance that an attack would win if it were neither blocked nor answered."""
    trial = war.copy()
    kind = Combat.RANGED if ranged else Combat.MELEE
    trial.fight = combat.between(trial, kind, unit, target)
    return of_fight(trial, trial.fight, unit.seat)[unit.seat]


def _roll(war: War, fight: Fight, seat: int, viewer: int | None) -> _Dice:
    """What is still to be added to a side's total."""
    corner = fight.corner(seat)
    unit = war.unit(corner.unit)
    if corner.die or fight.stage >= Stage.TOTALS or stats.has(war, unit, Rule.NO_ROLL):
        return {0: 1.0}
    bonus = stats.stat(war, unit, Rule.ROLL_BONUS)
    return {
        face and face + bonus: chance for face, chance in _flip(war, fight, unit, viewer).items()
    }


def _flip(war: War, fight: Fight, unit: Unit, viewer: int | None) -> _Dice:
    seat = unit.seat
    deck = war.seats[seat].actions
    stock, discard, left = (
        _known_stock(deck, seat == viewer),
        deck.discard.to_list(),
        int(deck.stock.count),
    )
    if left == 0:
        stock, discard, left = discard, [], len(discard)
    # Each player draws a card as the fight opens, and the discards are shuffled in after the last.
    to_draw = int(fight.stage <= Stage.OPENING)
    if to_draw and left > 0:
        left -= 1
        if left == 0:
            stock, discard, left = discard, [], len(discard)
    if left == 0:
        return {0: 1.0}
    dice = _guessed_dice(war, seat) if stock is None else _dice_of(war, stock)
    for glimpse in deck.top[to_draw : to_draw + 1]:
        if viewer is not None and glimpse.seen >> viewer & 1:
            dice = _dice_of(war, [glimpse.card])
    if not stats.has(war, unit, Stat.LUCKY):
        return dice
    best = dict.fromkeys(_FACES, 0.0)
    for first, chance in dice.items():
        # The better of two. The first card is then among the discards.
        again = dice
        if left == 1:
            again = _shares(_faces(war, discard) + Counter([first]))
        elif stock:
            again = _shares(_faces(war, stock) - Counter([first]))
        for second, other_chance in again.items():
            best[max(first, second)] += chance * other_chance
    return best


def _known_stock(deck: Deck, is_own: bool) -> list[int] | None:
    """Cards that are all equally likely to be flipped next, if the viewer knows them."""
    if is_own:
        return deck.stock.to_list()
    return deck.returned.to_list() if deck.returned.count >= deck.stock.count else None


def _guessed_dice(war: War, seat: int) -> _Dice:
    player = war.seats[seat]
    deck = player.actions
    seen = guessing.copies_seen(war.cards, player)
    pool = player.pool.actions
    unseen = _dice_of(
        war, (card.number for card in pool for _ in range(MOST_COPIES - seen[card.number]))
    )
    known, share = (
        _dice_of(war, deck.returned.to_list()),
        int(deck.returned.count) / int(deck.stock.count),
    )
    return {face: share * known[face] + (1 - share) * unseen[face] for face in _FACES}


def _dice_of(war: War, cards: Iterable[int]) -> _Dice:
    return _shares(_faces(war, cards))


def _faces(war: War, cards: Iterable[int]) -> Counter[int]:
    return Counter(war.card(card).die for card in cards)


def _shares(faces: Counter[int]) -> _Dice:
    """With nothing known, every face is as likely."""
    faces = faces or Counter(_FACES)
    total = faces.total()
    return {face: faces[face] / total for face in _FACES}
