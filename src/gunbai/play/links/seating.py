"""Opening a game by link, and taking a seat in one."""

from gunbai.engine import bounded
from gunbai.engine import state as states
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.play.bringing import MOST_OPTION_ITEMS, only_of, with_brought
from gunbai.play.links.entries import Join, Terms
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Ledger, Minutes, edition_of
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Player
from gunbai.wargames import find_game


def host(
    game_id: str, options: JsonObject, players: list[Player], here: list[int], key: Key
) -> SealedMatch:
    """The first device also keeps the seats of any CPUs."""
    trial = Match.begin(game_id, options, players)
    game, options = trial.game, trial.record.options
    if len(here) == len(trial.here):
        raise Refusal(say("error-nobody-away"))
    seats = [*here, *(seat for seat, player in enumerate(players) if player != PERSON)]
    shown = with_brought(
        options, _shown(trial, options, seats), game.seat_options, seats, len(players)
    )
    terms = Terms(game_id, players, shown, edition_of(game))
    match = at_terms(terms, key.seed, key.match_key)
    match.write(terms)
    _sit(match, trial, seats, {})
    return match


def at_terms(terms: Terms, seed: str, match_key: str) -> SealedMatch:
    """With nothing in its ledger yet."""
    bounded.check_items(terms.options, MOST_OPTION_ITEMS)
    for name in find_game(terms.game).secrecy.revealing_options:
        if terms.options.get(name) is not None:
            raise invalid(name, "not-by-link")
    record = Match.begin(terms.game, terms.options, terms.players, seed=0).record
    for name in record.options.keys() - terms.options.keys():
        raise invalid(name, "missing")
    ledger = Ledger(match_key, seed, Minutes(terms.game, terms.players, terms.options))
    ledger.note_edition(terms.edition)
    return SealedMatch(record, ledger)


def join(match: SealedMatch, seat: int, brought: JsonObject) -> None:
    """Of the options that a guest brings, only their own seat's are taken."""
    bounded.check_items(brought, MOST_OPTION_ITEMS)
    game, players = match.game, match.minutes.players
    options = with_brought(match.clerk.options(), brought, game.seat_options, [seat], len(players))
    # Beginning a game finds every fault that could stop the real one.
    trial = Match.begin(game.id, options, players)
    _sit(match, trial, [seat], _shown(trial, options, [seat]))


def _sit(match: SealedMatch, trial: Match, seats: list[int], shown: JsonObject) -> None:
    key, secret = match.key, only_of(trial.record.options, trial.game.secrecy.secret_options, seats)
    room = trial.game.secrecy.room_for_options
    brought = key.box(key.public).seal(secret, "brought", room) if secret else ""
    match.write(Join(seats, key.public, key.luck(0), shown, brought))
    match.ledger.note_edition(edition_of(match.game))


def _shown(trial: Match, options: JsonObject, seats: list[int]) -> JsonObject:
    """What these seats bring, with stand-ins for what is secret.

    It is given as they brought it, since settling may spread it over the other options.
    """
    game, machine = trial.game, states.machine_of(trial.state)
    return only_of(options, game.seat_options, seats) | {
        name: [
            game.secrecy.stand_in(machine, name, seat) if seat in seats else None
            for seat in range(machine.seat_count)
        ]
        for name in game.secrecy.secret_options
    }
