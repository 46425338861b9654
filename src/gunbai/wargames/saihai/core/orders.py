"""What costs no action: the cards (軍令札) and the traits."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import effects, narration, regions, traps
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Trigger
from gunbai.wargames.saihai.core.side import TRAP_LIMIT
from gunbai.wargames.saihai.core.table import Table


def list_orders(table: Table, moves: Moves, threats_only: bool = False) -> None:
    """The uses of one card or trait are listed together."""
    side = table.side(table.to_act)
    previous: i64 = -1
    for card in side.hand:
        if card == previous or (threats_only and not table.book.cards[card].effect.is_threat):
            continue
        previous = card
        use = mv.pack(mv.PLAY, sq.NOWHERE, sq.NOWHERE, card)
        if not table.book.is_trap(card):
            effects.list_uses(table, table.book.cards[card].effect, use, moves)
        elif len(side.traps) < TRAP_LIMIT:
            moves.add(use)
    board, army = table.board, regions.both(table.army(table.to_act), table.altered())
    while regions.has_any(army):
        at, army = regions.first(army), regions.rest(army)
        piece = board[at]
        if pc.count(piece, pc.TRAIT) and not piece & pc.BOUND:
            trait = table.book.trait(pc.count(piece, pc.TRAIT))
            if trait.is_threat or not threats_only:
                effects.list_uses(table, trait, mv.pack(mv.TRAIT, at), moves)


def has_any(table: Table, seat: i64) -> bool:
    """Whether a seat has a card anywhere, or an unspent trait."""
    if table.side(seat).card_count() > 0:
        return True
    return any(pc.count(table.board[at], pc.TRAIT) for at in regions.listed(table.army(seat)))


def play_card(table: Table, move: i64) -> None:
    seat, card = table.to_act, mv.card_of(move)
    side = table.side(seat)
    side.hand = piles.without(side.hand, card)
    is_trap = table.book.is_trap(card)
    if not is_trap:
        narration.of_card(table, "card", seat, card, "shown")
    cancelled = traps.spring(table, 1 - seat, Trigger.CARD) is not None
    if is_trap and not cancelled:
        traps.lay(table, seat, card)
        return
    if is_trap:
        card = table.shown(seat, card)
    side.reveal(card)
    side.played = piles.with_card(side.played, card)
    if cancelled:
        narration.of_card(table, "cancelled", seat, card, "shown")
    else:
        effects.carry_out(table, table.book.cards[card].effect, move)


def use_trait(table: Table, move: i64) -> None:
    at = mv.origin_of(move)
    trait = table.book.trait(pc.count(table.board[at], pc.TRAIT))
    narration.of_use(table, "trait", at, trait.name)
    table.put(at, pc.with_count(table.board[at], pc.TRAIT, 0))
    effects.carry_out(table, trait, move)
