"""Why a move that is not listed is refused. The core decides; this only finds the words."""

from typing import NoReturn

from gunbai.engine.core.moves import Moves
from gunbai.engine.errors import IllegalAction, illegal
from gunbai.wargames.saihai.core import actions, effects, regions, verbs
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.appeal import effect_of
from gunbai.wargames.saihai.core.land import Land
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.reach import quarry
from gunbai.wargames.saihai.core.rulebook import Place
from gunbai.wargames.saihai.core.side import TRAP_LIMIT
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.table.notation import AIMS, parse


def refuse(battle: Battle, text: str) -> NoReturn:
    """Raise the first rule that an unlisted action breaks."""
    move = parse(battle, text)
    if mv.verb_of(move) == mv.PLAY:
        raise _card(battle, move)
    raise _actor(battle, move) or _deed(battle, move)


def _card(battle: Battle, move: int) -> IllegalAction:
    side, card = battle.side(battle.to_act), mv.card_of(move)
    if card not in side.hand:
        return illegal("cards", "not-in-hand", card=battle.book.cards[card].name)
    if battle.book.is_trap(card) and len(side.traps) >= TRAP_LIMIT:
        return illegal("traps", "trap-limit", limit=TRAP_LIMIT)
    return _use(battle, move, "cards")


def _actor(battle: Battle, move: int) -> IllegalAction | None:
    """What keeps the piece from doing anything of the kind."""
    at, verb = mv.origin_of(move), mv.verb_of(move)
    piece = battle.board[at]
    if not pc.belongs(piece, battle.to_act):
        return illegal("turns", "not-yours", at=sq.NAMES[at])
    name = battle.kind(piece).name
    if piece & pc.BOUND:
        return illegal("binding", "bound", piece=name)
    if verb == mv.TRAIT:
        return None if pc.count(piece, pc.TRAIT) else illegal("traits", "no-trait", piece=name)
    if verb == mv.GUARD and battle.book.one_hit:
        return illegal("one_hit", "no-guarding")
    if verb == mv.CAST and battle.kind(piece).spell is None:
        return illegal("spells", "no-spell", piece=name)
    if piece & pc.PURSUING:
        return illegal("once", "pursuit") if verb in (mv.GUARD, mv.CAST) else None
    return _spent(battle, verb) or (
        illegal("once", "acted", piece=name) if piece & pc.ACTED else None
    )


def _spent(battle: Battle, verb: int) -> IllegalAction | None:
    if battle.actions_left:
        return None
    if not battle.second_move_left:
        return illegal("turns", "no-action")
    return None if verb == mv.MOVE else illegal("second_move", "second-move")


def _deed(battle: Battle, move: int) -> IllegalAction:
    verb, at, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    if verb in (mv.CAST, mv.TRAIT):
        return _use(battle, move, "spells" if verb == mv.CAST else "traits")
    there, to = battle.board[target], sq.NAMES[target]
    is_enemy = pc.belongs(there, 1 - battle.to_act)
    if verb == mv.MOVE and there > 0:
        return illegal("moving", "occupied", at=to)
    if verb != mv.MOVE and not is_enemy:
        return illegal("attacking", "no-enemy", at=to)
    if is_enemy and not regions.holds(quarry(battle, battle.to_act), target):
        return illegal("truce", "truce", rounds=battle.truce_rounds)
    if battle.land.ground[target] == Ground.RIVER:
        return illegal("river", "river")
    if there == pc.fence(1 - battle.to_act):
        return illegal("fences", "fenced")
    if verb != mv.SHOOT and battle.land.ground[at] == Ground.SWAMP and sq.rings(at, target) > 1:
        return illegal("swamp", "swamp")
    rule = "shooting" if verb == mv.SHOOT else "moving"
    if _reaches_on_a_bare_board(battle, move):
        return illegal(rule, "blocked", at=to)
    return illegal(rule, "out-of-reach", piece=battle.kind(battle.board[at]).name, at=to)


def _reaches_on_a_bare_board(battle: Battle, move: int) -> bool:
    bare = battle.copy()
    bare.land = Land()
    for at in range(sq.SQUARES):
        if at in (mv.origin_of(move), mv.target_of(move)):
            bare.land.lay(at, battle.land.ground[at])
        else:
            bare.put(at, pc.EMPTY)
    reach = Moves()
    actions.list_reach(bare, mv.origin_of(move), bare.board[mv.origin_of(move)], reach, True)
    return move in reach.to_list()


def _use(battle: Battle, move: int, rule: str) -> IllegalAction:
    effect, user, target = effect_of(battle, move), mv.origin_of(move), mv.target_of(move)
    name = effect.name
    is_recall = isinstance(verbs.verb_of(effect), verbs.Recall)
    if is_recall and user != sq.NOWHERE:
        return illegal("camp", "recall", name=name)
    if mv.verb_of(move) == mv.PLAY and user != sq.NOWHERE:
        return illegal(rule, "too-many-targets", name=name)
    if target == sq.NOWHERE:
        uses = Moves()
        effects.list_uses(battle, effect, move, uses)
        return illegal(rule, "needs-target" if uses.count else "no-effect", name=name)
    if not effect.chosen:
        return illegal(rule, "too-many-targets", name=name)
    if not effects.suits(battle, effect, target):
        return illegal(rule, "wrong-target", name=name, aim=AIMS[effect.aim], at=sq.NAMES[target])
    if not effects.in_reach(battle, effect, user, target):
        if effect.place == Place.IN_CAMP:
            return illegal("camp", "outside-camp", at=sq.NAMES[target])
        return illegal("ranges", "out-of-range", name=name, at=sq.NAMES[target])
    if is_recall:
        return illegal("camp", "recall", name=name)
    return illegal(rule, "no-effect", name=name)
