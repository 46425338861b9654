"""A battle as text."""

from typing import Final

from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.position import saving

LETTERS: Final = {
    "king": "k",
    "pawn": "p",
    "spear": "s",
    "warrior": "w",
    "scout": "c",
    "leaper": "l",
    "knight": "n",
    "ninja": "j",
    "horseman": "h",
    "archer": "a",
    "crossbow": "x",
    "mage": "m",
    "monk": "o",
    "banner": "b",
}
# Any piece that a pack adds. The notes under the board name it.
_ADDED: Final = "z"
_GROUND: Final = ".~,^"
_KEY: Final = "Capitals are seat 0's. * stronghold, + fort, # fence, ~ river, ',' swamp, ^ forest"


def draw(battle: Battle) -> str:
    position = saving.save(battle)
    turn = "over" if battle.outcome else f"seat {battle.to_act} to act"
    lines = [f"round {battle.round}, {position['rules']} rules, {turn}"]
    for rank in reversed(range(sq.WIDTH)):
        row = [_square(battle, rank * sq.WIDTH + file) for file in range(sq.WIDTH)]
        lines.append(f"{rank + 1} {' '.join(row)}")
    lines += ["  a b c d e f g h i", _KEY]
    for name, piece in position["pieces"].items():
        if piece.get("hp") == battle.kind(battle.board[sq.BY_NAME[name]]).hp:
            del piece["hp"]
        if notes := [f"{key}={it}" for key, it in piece.items() if key not in ("seat", "piece")]:
            lines.append(f"{name} {piece['piece']}: {' '.join(notes)}")
        elif piece["piece"] not in LETTERS:
            lines.append(f"{name} {piece['piece']}")
    for number, seat in enumerate(position["seats"]):
        lines.append(f"seat {number}: {len(seat['deck'])} in the deck")
        seat["traps"] = [f"{trap['card']}({trap['turns']})" for trap in seat["traps"]]
        piles = ("hand", "traps", "played", "discard")
        lines += [f"  {key}: {' '.join(seat[key])}" for key in piles if seat[key]]
    return "\n".join(lines)


def _square(battle: Battle, at: int) -> str:
    content = battle.board[at]
    if content > 0:
        letter = LETTERS.get(battle.kind(content).name, _ADDED)
        return letter if pc.seat_of(content) else letter.upper()
    if content < 0:
        return "#"
    if battle.land.ground[at] == Ground.PLAIN and (at in sq.STRONGHOLDS or at in sq.FORTS):
        return "*" if at in sq.STRONGHOLDS else "+"
    return _GROUND[battle.land.ground[at]]
