"""A position as text."""

from gunbai.wargames.warcry.core import flow, stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.fight import FIGHTS
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import PHASES
from gunbai.wargames.warcry.core.unit import UNIT_NAMES, Unit
from gunbai.wargames.warcry.core.vocabulary import Stat


def draw(war: War) -> str:
    lines = [f"battle {war.battle()}, {PHASES[war.phase]}"]
    lines += [*_player(war, 1), _line(war, 1, in_reserve=True), _line(war, 1, in_reserve=False)]
    if (fight := war.fight) is not None:
        attacker, defender = (
            f"{UNIT_NAMES[fight.corner(seat).unit]} ({stats.fighting_total(war, fight, seat)})"
            for seat in (fight.aggressor, 1 - fight.aggressor)
        )
        lines.append(f"  -- {FIGHTS[fight.kind]}: {attacker} against {defender} --")
    lines += [_line(war, 0, in_reserve=False), _line(war, 0, in_reserve=True), *_player(war, 0)]
    return "\n".join(lines)


def _player(war: War, number: int) -> list[str]:
    seat = war.seats[number]
    hand = [war.card(card).id for card in seat.army.hand.to_list() + seat.actions.hand.to_list()]
    strategies = [f"[{card.id}]" for card in seat.strategies]
    return [
        f"seat {number} ({vo.ALIGNMENTS[seat.alignment]}): won {seat.won}, gold {seat.gold}, "
        f"strength {flow.score(war, number)}",
        " ".join(["  hand:   ", *hand, *strategies]).rstrip(),
    ]


def _line(war: War, seat: int, in_reserve: bool) -> str:
    units = [_unit(war, unit) for unit in war.seats[seat].units if unit.in_reserve == in_reserve]
    return f"  {'reserve:' if in_reserve else 'battle: '} {', '.join(units)}".rstrip()


def _unit(war: War, unit: Unit) -> str:
    cards = "+".join(card.id for card in (unit.kit.card, *unit.kit.attachments))
    numbers = "/".join(str(stats.stat(war, unit, which)) for which in range(Stat.RANGED))
    return f"{UNIT_NAMES[unit.id]} {cards} {numbers}{' committed' * unit.committed}"
