"""Reviving (立て直し): buying a lost battle back, once."""

from typing import Final

from gunbai.engine.career import Played
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.errors import IllegalAction, illegal
from gunbai.engine.events import Event
from gunbai.wargames.saihai.career import terms
from gunbai.wargames.saihai.career.progress import Ticket
from gunbai.wargames.saihai.core import actions, narration, turns
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.table import LAST_ROUND

_THRONE: Final = sq.BY_NAME["e1"]


def obstacle(ticket: Ticket, played: Played[Battle]) -> IllegalAction | None:
    """What, besides its price, keeps a battle from being revived."""
    battle = played.machine
    if ticket.kind in ("expedition", "puzzle") or played.practice:
        return illegal("revive", "no-revive-here")
    if ticket.is_revived:
        return illegal("revive", "revived-already")
    outcome = battle.outcome
    is_beaten = outcome and outcome.winners == (1,) and outcome.reason in ("king", "strongholds")
    return None if is_beaten and battle.round < LAST_ROUND else illegal("revive", "not-beaten")


def revive(battle: Battle, rng: Rng) -> list[Event]:
    """Bring seat 0 back into a battle that it has lost, and begin its turn."""
    hide_again(battle, rng)
    battle.start_narrating()
    battle.tell(Event("revive", {"seat": 0}, disclosure="chance"))
    battle.outcome, battle.to_act = None, 1
    battle.side(1).streak = 0
    king = _restore_king(battle)
    for at in _open_squares(battle, min(king + sq.WIDTH, sq.SQUARES - 1))[: terms.REVIVE_PAWNS]:
        battle.put(at, battle.recruit(battle.book.kind_numbers["pawn"], 0))
        narration.of_piece(battle, "summon", at)
    for at, content in enumerate(battle.board):
        # A fort can fell a king in the midst of its own turn.
        if pc.belongs(content, 0):
            battle.put(at, content & (~pc.ENDS_WITH_TURN | pc.BOUND))
    turns.end_turn(battle)
    return battle.stop_narrating()


def hide_again(battle: Battle, rng: Rng) -> None:
    """A finished game shows everything, so Cinnabar's cards and all later draws are dealt anew."""
    side, battle.rng = battle.side(1), rng
    cards = piles.listed(piles.joined(side.hand, side.deck)) + [it.card for it in side.traps]

    def take(among: list[int]) -> int:
        return cards.pop(cards.index(among[rng.below(len(among))]))

    side.traps = tuple(
        piles.Trap(take([card for card in cards if battle.book.is_trap(card)]), trap.turns)
        for trap in side.traps
    )
    side.hand = piles.pile([take(cards) for _ in range(len(side.hand))])
    side.deck = piles.pile(cards)


def _restore_king(battle: Battle) -> int:
    at = battle.king_square(0)
    if at == sq.NOWHERE:
        sites = _open_squares(battle, _THRONE)
        at = next((site for site in sites if _is_safe(battle, site)), sites[0])
        battle.put(at, pc.with_hp(battle.recruit(pc.KING, 0), 0))
        narration.of_piece(battle, "returns", at)
    king = battle.board[at]
    battle.put(at, pc.with_hp(king, max(pc.hp_of(king), (battle.full_hp(king) + 1) // 2)))
    return at


def _open_squares(battle: Battle, centre: int) -> list[int]:
    """The nearest first. The far rank is left out, where a pawn would arrive promoted."""
    squares = [at for at in range(sq.SQUARES - sq.WIDTH) if battle.is_open(at, 0)]
    return sorted(squares, key=lambda at: (sq.rings(centre, at), sq.paces(centre, at)))


def _is_safe(battle: Battle, at: int) -> bool:
    """Whether no enemy could attack a king there without the help of a card."""
    trial, blows = battle.copy(), Moves()
    trial.put(at, trial.recruit(pc.KING, 0))
    for start, content in enumerate(trial.board):
        if pc.belongs(content, 1):
            actions.list_reach(trial, start, content & ~pc.ENDS_WITH_TURN, blows, False)
    return all(mv.target_of(blow) != at for blow in blows.to_list())
