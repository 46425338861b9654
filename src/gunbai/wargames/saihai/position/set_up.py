"""The options, and the table at the start of a battle."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from gunbai.engine import schema
from gunbai.engine.core.bits import filled
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.events import Event
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.content import fitting_out, forces
from gunbai.wargames.saihai.content.built_in import CONTENT, Content, Rules
from gunbai.wargames.saihai.core import dealing, turns
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.land import Land
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.rulebook import Rulebook
from gunbai.wargames.saihai.core.side import Side, pile
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.position.handicaps import Handicap, Host, check_host

OPENING_HAND: Final = 3
TRUCE_ROUNDS: Final = 2
_QUARTER: Final = [sq.BY_NAME[f"{file}{rank}"] for rank in "345" for file in "abcde"]
_SITES: Final = [at for at in _QUARTER if at not in (*sq.FORTS, *sq.STRONGHOLDS)]
# A river on the third rank would wall a pawn in before it had moved.
_RIVER_SITES: Final = {at for at in _SITES if sq.depth(at, 0) >= sq.HOME_RANKS}

Terrain = Literal["river", "swamp", "forest"]
_ForEachSeat = Annotated[list[Json], Between(2, 2)]


@dataclass
class Options:
    rules: Rules = "one_hit"
    terrain: Annotated[list[Terrain], Between(0, 3)] = field(
        default_factory=lambda: ["river", "swamp", "forest"]
    )
    # Each is a ready-made one's name, or a document.
    armies: _ForEachSeat = field(default_factory=lambda: ["standard", "standard"])
    decks: _ForEachSeat = field(default_factory=lambda: ["standard", "standard"])
    handicaps: Annotated[list[Handicap], Between(2, 2)] = field(
        default_factory=lambda: [Handicap(), Handicap()]
    )
    second_mover: Literal[0, 1] | None = None
    # A composed position to start from, in place of all the above.
    position: JsonObject | None = None


def settle(given: JsonObject, content: Content = CONTENT) -> JsonObject:
    options = schema.read(given, Options)
    for seat in range(2):
        forces.army(options.armies[seat], f"armies[{seat}]", content)
        forces.deck(options.decks[seat], f"decks[{seat}]", content)
        if host := options.handicaps[seat].host:
            check_host(host, f"handicaps[{seat}].host", content)
    return dict(schema.write(options))


class Layout:
    """The armies and decks that options come to. Any number of games can begin from it."""

    def __init__(self, options: Options, content: Content = CONTENT) -> None:
        self._options = options
        self._book = fitting_out.rulebook(content, options.rules)
        self._pieces: dict[int, int] = {}
        self._decks: list[list[int]] = []
        for seat, handicap in enumerate(options.handicaps):
            army = handicap.host or forces.army(options.armies[seat], "", content)
            self._pieces |= formation(self._book, seat, army)
            cards = forces.deck(options.decks[seat], "", content).cards
            numbers = self._book.card_numbers
            self._decks.append([numbers[name] for name in cards for _ in range(cards[name])])

    def begin(self, rng: Rng) -> tuple[Battle, list[Event]]:
        battle, options = empty_battle(self._book, rng), self._options
        battle.truce_rounds = TRUCE_ROUNDS
        if options.second_mover is not None:
            battle.second_mover = options.second_mover
        _lay_terrain(battle, options.terrain)
        deploy(battle, self._pieces)
        battle.start_narrating()
        for seat, handicap in enumerate(options.handicaps):
            battle.side(seat).deck = pile(self._decks[seat])
            dealing.draw(battle, seat, OPENING_HAND + handicap.extra_cards)
        turns.begin_turn(battle, 0)
        return battle, battle.stop_narrating()


def empty_battle(book: Rulebook, rng: Rng) -> Battle:
    return Battle(book, Land(), filled(sq.SQUARES, pc.EMPTY), Side(), Side(), rng)


def formation(book: Rulebook, seat: int, army: forces.Army | Host) -> dict[int, int]:
    """An army's pieces, by the squares on which they begin."""
    pieces = {}
    for at, name in enumerate(army.line_up()):
        if name:
            kind = book.kind_numbers[name]
            piece = pc.make(kind, seat, book.kind(kind).hp)
            if army.trait and army.trait.at == sq.NAMES[at]:
                piece = pc.with_count(piece, pc.TRAIT, book.trait_numbers[army.trait.name])
            pieces[sq.as_seen_by(seat, at)] = piece
    return pieces


def deploy(battle: Battle, pieces: dict[int, int]) -> None:
    for at, piece in pieces.items():
        battle.put(at, piece)


def _lay_terrain(battle: Battle, wanted: list[Terrain]) -> None:
    """One square of each kind in a quarter of the board, and its mirror images.

    A river then crosses two files at most, so there is always a way over.
    """
    free = list(_SITES)
    for ground, name in enumerate(sq.TERRAINS):
        if name in wanted:
            sites = [at for at in free if at in _RIVER_SITES] if ground == Ground.RIVER else free
            site = sites[battle.rng.below(len(sites))]
            free.remove(site)
            rank, file = divmod(site, sq.WIDTH)
            for row in (rank, sq.WIDTH - 1 - rank):
                for column in (file, sq.WIDTH - 1 - file):
                    battle.land.lay(row * sq.WIDTH + column, ground)
