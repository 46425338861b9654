"""Actions as text: `move archer d4`, `recruit scout with royal`."""

from dataclasses import dataclass
from typing import Final

from gunbai.engine.core.spellings import Spellings
from gunbai.engine.errors import illegal, quote
from gunbai.wargames.warchest.content.chest import UNITS
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.base_tactics import BothManeuver
from gunbai.wargames.warchest.core.board import BOARDS, NOWHERE
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.roster import DECISIONS, DECREES
from gunbai.wargames.warchest.core.unit import Unit, unit_numbered

# By the number of players, since the two boards name their hexes differently.
_SPELLINGS: Final = {players: Spellings() for players in BOARDS}
VERBS: Final = {
    mv.DEPLOY: "deploy",
    mv.BOLSTER: "bolster",
    mv.MOVE: "move",
    mv.ATTACK: "attack",
    mv.CONTROL: "control",
    mv.TACTIC: "tactic",
    mv.RECRUIT: "recruit",
    mv.INITIATIVE: "initiative",
    mv.PASS: "pass",
    mv.PROCLAIM: "proclaim",
    mv.CURE: "cure",
    mv.RETURN: "return",
    mv.SKIP: "skip",
    mv.LOSE_FROM_STACK: "lose stack",
    mv.LOSE_FROM_SUPPLY: "lose supply",
    mv.PUSH: "push",
    mv.BUILD: "build",
    mv.SHIELD: "shield",
    mv.REDEPLOY: "redeploy",
    mv.REINFORCE: "reinforce",
    mv.SPY: "spy",
    mv.DISCARD: "discard",
    mv.CULL: "cull",
    mv.DECEIVE: "deceive",
    mv.FIRST: "first",
    mv.PICK: "pick",
    mv.BAN: "ban",
}
_ON_BOARD: Final = (mv.BOLSTER, mv.MOVE, mv.ATTACK, mv.CONTROL, mv.REDEPLOY)
_WITH_HEXES: Final = (*_ON_BOARD, mv.DEPLOY, mv.TACTIC, mv.PUSH)
_WITH_UNIT: Final = (
    *_ON_BOARD,
    mv.DEPLOY,
    mv.TACTIC,
    mv.RECRUIT,
    mv.CURE,
    mv.RETURN,
    mv.FIRST,
    mv.REINFORCE,
    mv.DISCARD,
    mv.PICK,
    mv.BAN,
)
_WITH_COIN: Final = (mv.RECRUIT, mv.INITIATIVE, mv.PASS)
_WITH_DECISION: Final = (mv.PROCLAIM, mv.FIRST)
_WITH_SEAT: Final = (mv.SPY, mv.DECEIVE)


@dataclass(frozen=True)
class Order:
    """An action that could be read, whether or not it is legal."""

    verb: int
    unit: str | None = None
    hexes: tuple[int, ...] = ()
    coin: str | None = None
    # A decree, an effect or a seat.
    topic: str | None = None


def spell(battle: Battle, move: int) -> str:
    verb = mv.verb_of(move)
    words = [VERBS[verb]]
    if verb in _WITH_UNIT:
        words.append(battle.setting.coin_name(mv.unit_of(move)))
    if verb in _WITH_HEXES:
        is_named = says_which(unit_numbered(battle, mv.unit_of(move)), verb)
        hexes = (mv.origin_of(move) if is_named else NOWHERE, mv.via_of(move), mv.target_of(move))
        words += [battle.board.names[at] for at in hexes if at != NOWHERE]
    if mv.is_face_down(move):
        words += ["with", battle.setting.coin_name(mv.coin_of(move))]
    if verb in _WITH_DECISION:
        words.append(DECISIONS[mv.topic_of(move)].name)
    if verb in _WITH_SEAT:
        words.append(str(mv.topic_of(move)))
    return " ".join(words)


def says_which(unit: Unit, verb: int) -> bool:
    """Whether an action begins with the hex of the stack that acts, since there can be two."""
    is_own_tactic = verb == mv.TACTIC and not isinstance(unit.tactic, BothManeuver)
    return unit.most_stacks > 1 and (verb in _ON_BOARD or is_own_tactic)


def spellings(battle: Battle) -> Spellings | None:
    """A number that stands for a pack's unit stands for another in the next game."""
    return None if battle.setting.added else _SPELLINGS[battle.seat_count]


def parse(battle: Battle, text: str) -> Order:
    """Read tidy text, or raise `IllegalAction`."""
    verb = next((verb for verb in VERBS if f"{text} ".startswith(f"{VERBS[verb]} ")), None)
    if verb is None:
        raise illegal("notation", "unreadable", text=quote(text))
    words = text.removeprefix(VERBS[verb]).split()

    coin = None
    if verb in _WITH_COIN and words[-2:-1] == ["with"]:
        *words, _, coin = words
    has_topic = verb in (*_WITH_DECISION, *_WITH_SEAT)
    if len(words) < has_topic + (verb in _WITH_UNIT):
        raise illegal("notation", "unreadable", text=quote(text))
    unit = words.pop(0) if verb in _WITH_UNIT else None
    topic = words.pop(0) if has_topic else None
    if words and verb not in _WITH_HEXES:
        raise illegal("notation", "unreadable", text=quote(text))

    for name in (unit, coin):
        if name is not None and name not in UNITS and name not in battle.setting.named:
            raise illegal("notation", "unknown-unit", text=quote(name))
    if verb == mv.PROCLAIM and topic not in DECREES:
        raise illegal("notation", "unknown-decree", text=quote(topic))
    for word in words:
        if word not in battle.board.names:
            raise illegal("notation", "unknown-hex", text=quote(word))
    return Order(verb, unit, tuple(map(battle.board.names.index, words)), coin, topic)
