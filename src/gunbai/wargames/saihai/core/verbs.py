"""The vocabulary of cards, spells and traits: what each verb does to one target."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import combat, dealing, narration
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Effect
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.core.table import Table

POISON_TURNS: Final = 2
MOST_ACTIONS: Final = 99


class Verb:
    """`user` is the square of the piece whose spell or trait it is, and NOWHERE for a card.
    `at` is NOWHERE if the effect is aimed at nobody."""

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        """Whether it would do anything. What would do nothing is not offered."""
        return True

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        raise NotImplementedError


class Alteration(Verb):
    """Changes a piece where it stands."""

    def __init__(self, event: str) -> None:
        self.event = event

    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        raise NotImplementedError

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        return self.altered(table, table.board[at], effect.amount) != table.board[at]

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        event = self.event if effect.amount >= 0 else f"{self.event}-less"
        narration.of_piece(table, event, at, abs(effect.amount))
        table.put(at, self.altered(table, table.board[at], effect.amount))


class Boost(Alteration):
    """Lasts until the end of the turn of the piece's owner."""


class Lengthen(Boost):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        if not pc.is_ready(piece) or table.kind(piece).slide == 0:
            return piece
        stride = pc.modifier(piece, pc.STRIDE)
        # Two bonuses do not add up, and nor do two penalties.
        if amount * stride > 0:
            amount = max(amount, stride) if amount > 0 else min(amount, stride)
        else:
            amount += stride
        return pc.with_modifier(piece, pc.STRIDE, amount)


class Enrage(Boost):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return piece if piece & (pc.ACTED | pc.BOUND) else piece | pc.FURIOUS


class Embolden(Boost):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        if not pc.is_ready(piece):
            return piece
        return pc.modified(piece, pc.MIGHT, amount)


class Sharpen(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return pc.modified(piece, pc.EXTRA_ATTACK, amount)


class Toughen(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        tougher = pc.modified(piece, pc.EXTRA_HP, amount)
        hp = pc.hp_of(piece) + table.full_hp(tougher) - table.full_hp(piece)
        return pc.with_hp(tougher, max(hp, i64(1)))


class Heal(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return pc.with_hp(piece, min(pc.hp_of(piece) + amount, table.full_hp(piece)))


class Shield(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return pc.with_count(piece, pc.SHIELD, max(amount, pc.count(piece, pc.SHIELD)))


class Poison(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        if pc.count(piece, pc.POISON):
            return piece
        return pc.with_count(piece, pc.POISON, POISON_TURNS)


class Bind(Alteration):
    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return piece | pc.BOUND


class Ward(Alteration):
    """Also lifts poison and binding. The user's last ward lapses."""

    def altered(self, table: Table, piece: i64, amount: i64) -> i64:
        return _cleansed(piece if pc.count(piece, pc.WARD) else pc.with_count(piece, pc.WARD, 1))

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        narration.of_piece(table, self.event, at)
        board = table.board
        table.put(at, _cleansed(board[at]))
        if pc.count(board[at], pc.WARD):
            return
        # A trait is used once, so its ward needs no keeper.
        tag: i64 = pc.MOST
        if user != sq.NOWHERE and table.kind(board[user]).spell is effect:
            tag = self._renew_tag(table, user)
        table.put(at, pc.with_count(board[at], pc.WARD, tag))

    def _renew_tag(self, table: Table, keeper: i64) -> i64:
        board = table.board
        old = pc.count(board[keeper], pc.KEEPS_WARD)
        table.put(keeper, pc.with_count(board[keeper], pc.KEEPS_WARD, 0))
        taken: i64 = 0
        for at in range(i64(sq.SQUARES)):
            if board[at] > 0:
                if old and pc.count(board[at], pc.WARD) == old:
                    narration.of_piece(table, "lapsed", at)
                    table.put(at, pc.with_count(board[at], pc.WARD, 0))
                taken |= 1 << pc.count(board[at], pc.WARD) | 1 << pc.count(board[at], pc.KEEPS_WARD)
        tag: i64 = 1
        while tag < pc.MOST and taken >> tag & 1:
            tag += 1
        table.put(keeper, pc.with_count(board[keeper], pc.KEEPS_WARD, tag))
        return tag


class Cleanse(Verb):
    """Frees every friend of poison and binding; with none to free, draws cards."""

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        freed = False
        for square in range(i64(sq.SQUARES)):
            piece = table.board[square]
            if pc.belongs(piece, table.to_act) and _cleansed(piece) != piece:
                narration.of_piece(table, "cleanse", square)
                table.put(square, _cleansed(piece))
                freed = True
        if not freed:
            dealing.draw(table, table.to_act, effect.amount)


class Hit(Verb):
    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        combat.hit(table, at, effect.amount)


class Advance(Verb):
    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        seat = table.to_act
        held_back = table.board[at] & (pc.ADVANCED | pc.BOUND)
        return held_back == 0 and table.is_open(sq.toward(at, seat), seat)

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        table.put(at, table.board[at] | pc.ADVANCED)
        combat.shift(table, at, sq.toward(at, table.to_act))


class Push(Verb):
    """Drives a piece that is beside the king straight away from it."""

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        return self._landing(table, effect, at) != at

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        combat.shift(table, at, self._landing(table, effect, at))

    def _landing(self, table: Table, effect: Effect, at: i64) -> i64:
        king = table.king_square(table.to_act)
        way: i64 = 0
        while way < 8 and sq.toward(king, way) != at:
            way += 1
        for _ in range(effect.amount if way < 8 else 0):
            if not table.is_open(sq.toward(at, way), 1 - table.to_act):
                break
            at = sq.toward(at, way)
            if table.land.ground[at] != Ground.PLAIN:
                break
        return at


class Recall(Verb):
    """Brings a piece back to the camp. The move names the square, so `effects` carries it."""

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        return sq.depth(at, table.to_act) >= sq.HOME_RANKS


class Swap(Verb):
    """Changes a piece's place with the king's."""

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        king = table.king_square(table.to_act)
        narration.of_journey(table, "swap", king, at)
        piece = table.board[at]
        table.put(at, table.board[king])
        table.put(king, piece)
        combat.arrive(table, king, at)
        combat.arrive(table, at, king)


class Promote(Verb):
    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        combat.promote(table, at, effect.piece)


class Turn(Verb):
    """The piece changes sides. It loses its trait, and any ward that it has or keeps."""

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        narration.of_piece(table, "turn-coat", at)
        piece = pc.with_other_seat(table.board[at]) & ~pc.GUARDING
        for counter in (pc.TRAIT, pc.WARD, pc.KEEPS_WARD):
            piece = pc.with_count(piece, counter, 0)
        table.put(at, piece | pc.ACTED)
        combat.promote_if_due(table, at)


class Summon(Verb):
    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        table.put(at, table.recruit(effect.piece, table.to_act) | pc.ACTED)
        narration.of_piece(table, "summon", at)
        combat.promote_if_due(table, at)


class Fence(Verb):
    """Fences a square, and those to its left and right where a fence can stand."""

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        if at == sq.NOWHERE or sq.is_stronghold(at):
            return False
        return table.board[at] == pc.EMPTY and table.land.ground[at] != Ground.RIVER

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        for square in (sq.toward(at, sq.LEFT), at, sq.toward(at, sq.RIGHT)):
            if self.bears_on(table, effect, square):
                narration.of_fence(table, table.to_act, square)
                table.put(square, pc.fence(table.to_act))


class Hasten(Verb):
    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        narration.of_seat(table, "hasten", table.to_act, effect.amount)
        table.actions_left = min(table.actions_left + effect.amount, i64(MOST_ACTIONS))


class Draw(Verb):
    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        # A card makes room by being played, and a trait does not.
        return at == sq.NOWHERE or dealing.can_draw(table, table.to_act)

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        dealing.draw(table, table.to_act, effect.amount)


class Discard(Verb):
    """The enemy loses a card at random."""

    def bears_on(self, table: Table, effect: Effect, at: i64) -> bool:
        return len(table.side(1 - table.to_act).hand) > 0

    def apply(self, table: Table, effect: Effect, user: i64, at: i64) -> None:
        seat = 1 - table.to_act
        enemy = table.side(seat)
        picked = enemy.hand[table.rng.of(seat).below(len(enemy.hand))]
        enemy.hand = piles.without(enemy.hand, picked)
        card = table.shown(seat, picked)
        narration.of_card(table, "discard", seat, card, "chance")
        enemy.throw_away(card)


def _cleansed(piece: i64) -> i64:
    return pc.with_count(piece, pc.POISON, 0) & ~pc.BOUND


BY_NAME: Final[dict[str, Verb]] = {
    "lengthen": Lengthen("lengthen"),
    "enrage": Enrage("enrage"),
    "embolden": Embolden("embolden"),
    "sharpen": Sharpen("sharpen"),
    "toughen": Toughen("toughen"),
    "heal": Heal("heal"),
    "shield": Shield("shield"),
    "poison": Poison("poison"),
    "bind": Bind("bind"),
    "ward": Ward("ward"),
    "cleanse": Cleanse(),
    "take": Hit(),
    "wound": Hit(),
    "advance": Advance(),
    "push": Push(),
    "recall": Recall(),
    "swap": Swap(),
    "promote": Promote(),
    "turn": Turn(),
    "summon": Summon(),
    "fence": Fence(),
    "hasten": Hasten(),
    "draw": Draw(),
    "discard": Discard(),
    # Only a trap cancels, and `traps.spring` is all that it needs.
    "cancel": Verb(),
}
VERBS: Final = list(BY_NAME.values())


def verb_of(effect: Effect) -> Verb:
    return VERBS[effect.verb]
