"""Face-down cards. They spring by themselves, so the game never pauses on a hidden card."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import combat, narration
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.rulebook import Effect
from gunbai.wargames.saihai.core.side import TRAP_TURNS, Trap
from gunbai.wargames.saihai.core.table import Table


def lay(table: Table, seat: i64, card: i64) -> None:
    narration.of_hidden_card(table, "trap", seat, card, "shown")
    side = table.side(seat)
    side.traps = (*side.traps, Trap(card, TRAP_TURNS))


def spring(table: Table, owner: i64, triggers: i64) -> Effect | None:
    """Spend the older of `owner`'s traps that waits for one of `triggers`, if there is one."""
    side = table.side(owner)
    if len(side.traps) == 0:
        return None
    sprung: Effect | None = None
    left: list[Trap] = []
    for trap in side.traps:
        if sprung is not None:
            left.append(trap)
        elif _springs(table, owner, trap, triggers):
            card = table.shown(owner, trap.card)
            narration.of_card(table, "sprung", owner, card, "chance")
            side.throw_away(card)
            sprung = table.book.cards[card].effect
        else:
            left.append(Trap(trap.card, trap.turns, trap.passed | triggers))
    side.traps = tuple(left)
    if sprung is None:
        narration.no_trap_sprang(table)
    return sprung


def _springs(table: Table, owner: i64, trap: Trap, triggers: i64) -> bool:
    springs = table.book.cards[trap.card].effect.trigger & triggers != 0
    witness = table.rng.witness
    if witness is None:
        return springs
    # Its owner is not asked again about what everyone has seen it let pass.
    return triggers & ~trap.passed != 0 and witness.disclose(owner, springs) is True


def awaits(table: Table, owner: i64, triggers: i64) -> bool:
    """Whether any of `owner`'s traps waits for one of `triggers`."""
    return any(
        table.book.cards[it.card].effect.trigger & triggers for it in table.side(owner).traps
    )


def punish(table: Table, at: i64, triggers: i64) -> None:
    """Let a trap strike the piece on `at` for what it has just done. Kings are spared."""
    piece = table.board[at]
    if triggers and piece > 0 and pc.kind_of(piece) != pc.KING and table.to_act != NOBODY:
        effect = spring(table, 1 - pc.seat_of(piece), triggers)
        if effect is not None:
            combat.hit(table, at, effect.amount)


def age(table: Table, owner: i64) -> None:
    """An enemy turn has passed."""
    side = table.side(owner)
    if len(side.traps) == 0:
        return
    left: list[Trap] = []
    for trap in side.traps:
        if trap.turns > 1:
            left.append(Trap(trap.card, trap.turns - 1, trap.passed))
        else:
            card = table.shown(owner, trap.card)
            narration.of_card(table, "crumbled", owner, card, "chance")
            side.throw_away(card)
    side.traps = tuple(left)
