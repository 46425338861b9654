"""The part of Saihai that Fairy-Stockfish can play, in its terms and in ours.

That is the one-hit rules with no cards, terrain, spells, shooting, strongholds or passing.
"""

import re
from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.wargames.saihai.content import fitting_out
from gunbai.wargames.saihai.content.built_in import CONTENT, Piece
from gunbai.wargames.saihai.content.forces import Army
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.position import set_up
from gunbai.wargames.saihai.table.diagram import LETTERS

NAME: Final = "saihai"
_ARMY: Final = Army(
    ["spear", "leaper", "scout", "warrior", "king", "knight", "scout", "leaper", "spear"]
)
# Betza's notation: for each set of ways, its single step and its slides.
_STEPS: Final = {"forward": "fW", "orthogonal": "W", "diagonal": "F", "any": "WF"}
_SLIDES: Final = {"forward": "fR{0}", "orthogonal": "R{0}", "diagonal": "B{0}", "any": "R{0}B{0}"}
_JUMPS: Final = {"knight": "N", "double": "DA"}
_CHESSMEN: Final = ("pawn", "knight", "bishop", "rook", "queen", "king")


def opening(rng: Rng, random_turns: int) -> Battle:
    battle = set_up.empty_battle(fitting_out.without_strongholds(), rng.fork())
    for seat in range(2):
        set_up.deploy(battle, set_up.formation(battle.book, seat, _ARMY))
    for _ in range(random_turns):
        moves = list(moves_by_text(battle).values())
        battle.take_turn(moves[rng.below(len(moves))])
    return battle


def moves_by_text(battle: Battle) -> dict[str, int]:
    """The legal moves by their two squares, as in "e2e3"."""
    moves = Moves()
    battle.list_main(moves)
    return {sq.NAMES[mv.origin_of(it)] + sq.NAMES[mv.target_of(it)]: it for it in moves.to_list()}


def fen(battle: Battle) -> str:
    marks = "".join(_mark(battle, content) for content in battle.board)
    ranks = [marks[first : first + sq.WIDTH] for first in range(0, sq.SQUARES, sq.WIDTH)]
    board = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(reversed(ranks)))
    return f"{board} {'wb'[battle.to_act]} - - 0 {battle.round}"


def variant() -> str:
    """The variant file, written from our content so that the two cannot disagree."""
    pieces = {
        LETTERS[name]: piece
        for name, piece in CONTENT.pieces.items()
        if name != "king" and not piece.shoots and not piece.spell
    }
    promotions = (f"{mark}:{LETTERS[it.promotes]}" for mark, it in pieces.items() if it.promotes)
    settings = {
        "maxRank": sq.WIDTH,
        "maxFile": sq.WIDTH,
        **dict.fromkeys(_CHESSMEN, "-"),
        # There is no check: the king is an ordinary piece, whose loss loses.
        "commoner": LETTERS["king"],
        "extinctionPieceTypes": LETTERS["king"],
        "extinctionValue": "loss",
        **{
            f"customPiece{number}": f"{mark}:{_betza(piece)}"
            for number, (mark, piece) in enumerate(pieces.items(), 1)
        },
        "promotedPieceType": " ".join(promotions),
        "promotionRegionWhite": f"*{sq.WIDTH}",
        "promotionRegionBlack": "*1",
        "mandatoryPiecePromotion": "true",
        **dict.fromkeys(("castling", "doubleStep"), "false"),
        **dict.fromkeys(("nMoveRule", "nFoldRule"), 0),
        "startFen": fen(opening(Rng(0, 0, 0, 0), 0)),
    }
    return "\n".join([f"[{NAME}]", *(f"{key} = {value}" for key, value in settings.items()), ""])


def _betza(piece: Piece) -> str:
    ways = _STEPS if piece.slide == 1 else _SLIDES
    slides = ways[piece.slides].format(piece.slide) if piece.slides else ""
    return slides + (_JUMPS[piece.jumps] if isinstance(piece.jumps, str) else "")


def _mark(battle: Battle, content: int) -> str:
    if content == pc.EMPTY:
        return "."
    letter = LETTERS[battle.kind(content).name]
    return letter if pc.seat_of(content) else letter.upper()
