"""The expedition (遠征): five camps in a row, with the losses carried from each to the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from gunbai.engine import schema, seeding
from gunbai.engine.career import Played, Sortie
from gunbai.engine.errors import illegal
from gunbai.wargames.saihai.career import collection, muster, terms
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.career.progress import Expedition, Progress, Report, Ticket, write
from gunbai.wargames.saihai.content.built_in import CONTENT
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.squares import BY_NAME, WIDTH
from gunbai.wargames.saihai.position.handicaps import MOST_EXTRA_CARDS, Handicap, Host

SLOT: Final = "expedition"
_KING: Final = WIDTH // 2


def depart(progress: Progress) -> None:
    if not progress.has_expedition:
        raise illegal("expedition", "expedition-closed", chapter=terms.EXPEDITION_OPENS_AFTER)
    if progress.expedition is not None:
        raise illegal("expedition", "expedition-under-way")
    collection.check(progress.army, progress.owned)
    collection.check(progress.deck, progress.owned)
    line_up = progress.army.line_up()
    host = Host(line_up[:WIDTH], line_up[WIDTH:], progress.army.trait)
    progress.expedition = Expedition(host, progress.deck)


def march(progress: Progress) -> Sortie:
    road = _under_way(progress)
    if road.offered is not None:
        raise illegal("spoils", "spoils-first")
    name, camp = list(FOES.camps.items())[road.won]
    options = camp.options(Handicap(road.host, road.extra_cards), road.deck)
    ticket = write(Ticket("expedition", name, camp.level))
    return Sortie(SLOT, options, camp.level, ticket, is_binding=True)


def retreat(progress: Progress) -> None:
    progress.coins += _under_way(progress).purse
    progress.expedition = None


def spoils(road: Expedition) -> dict[str, Expedition]:
    """Each reward that can be chosen now, and the expedition as it would leave it."""
    if road.offered is None:
        return {}
    line_up, rested = road.host.line_up(), replace(road, offered=None)
    gaps = _nearest_the_king(at for at, name in enumerate(line_up) if not name)
    foot = _nearest_the_king(at for at, name in enumerate(line_up) if name in ("pawn", "spear"))
    place = gaps[0] if gaps else _lightest(road.host)
    choices = {
        "reinforcements": _with(rested, dict.fromkeys(gaps[: terms.REINFORCEMENTS], "spear")),
        "strategist": replace(rested, extra_cards=min(road.extra_cards + 1, MOST_EXTRA_CARDS)),
        "promotion": _with(rested, dict.fromkeys(foot[: terms.PROMOTIONS], "warrior")),
        "piece": replace(_with(rested, {place: road.offered}), newcomers=(*road.newcomers, place)),
    }
    return {name: changed for name, changed in choices.items() if changed != rested}


def choose(progress: Progress, name: str) -> None:
    choices = spoils(_under_way(progress))
    if not choices:
        raise illegal("spoils", "no-spoils")
    progress.expedition = schema.look_up(choices, name, "name")


def settle(progress: Progress, played: Played[Battle], winners: tuple[int, ...]) -> Report:
    road = _under_way(progress)
    if winners == (1,):
        progress.expedition = None
        return Report(coins=road.purse // 2, is_last=True)
    before = road.host.line_up()
    left = muster.survivors(before, played.events, played.machine)
    report = Report(
        fallen=[name for name, now in zip(before, left, strict=True) if name and not now]
    )
    road = progress.expedition = _with(road, dict(enumerate(left)))
    if not winners:
        report.coins = terms.DRAW_PAY
    elif road.won + 1 < len(terms.PURSES):
        progress.expedition = replace(road, won=road.won + 1, offered=_offer(progress))
    else:
        _complete(progress, road, report)
    report.purse = progress.expedition.purse if progress.expedition else 0
    return report


def _complete(progress: Progress, road: Expedition, report: Report) -> None:
    report.is_last, report.bonus = True, terms.COMPLETION_BONUS
    report.coins = sum(terms.PURSES) + report.bonus
    newcomers = [road.host.line_up()[at] for at in road.newcomers]
    report.joined = [name for name in newcomers if collection.gain(progress.owned, name)]
    if not progress.has_overlord:
        report.opened = "overlord"
    progress.expeditions_completed += 1
    progress.expedition = None


def _under_way(progress: Progress) -> Expedition:
    if progress.expedition is None:
        raise illegal("expedition", "no-expedition")
    return progress.expedition


def _offer(progress: Progress) -> str:
    rng = seeding.from_text(progress.offer_rng)
    offered = terms.EXPEDITION_PIECES[rng.below(len(terms.EXPEDITION_PIECES))]
    progress.offer_rng = seeding.to_text(rng)
    return offered


def _with(road: Expedition, changes: dict[int, str]) -> Expedition:
    """Put pieces on squares. A square that is emptied loses its trait and its newcomer."""
    line_up = [changes.get(at, name) for at, name in enumerate(road.host.line_up())]
    trait = road.host.trait
    host = Host(
        line_up[:WIDTH], line_up[WIDTH:], trait if trait and line_up[BY_NAME[trait.at]] else None
    )
    return replace(road, host=host, newcomers=tuple(at for at in road.newcomers if line_up[at]))


def _nearest_the_king(squares: Iterable[int]) -> list[int]:
    """The back row first."""
    return sorted(squares, key=lambda at: (at // WIDTH, abs(at % WIDTH - _KING)))


def _lightest(host: Host) -> int:
    """The square of the cheapest piece that bears no trait; of equals, the furthest out."""
    line_up = host.line_up()
    kept = (_KING, BY_NAME[host.trait.at] if host.trait else _KING)
    squares = _nearest_the_king(at for at in range(len(line_up)) if at not in kept)
    return min(reversed(squares), key=lambda at: CONTENT.pieces[line_up[at]].cost)
