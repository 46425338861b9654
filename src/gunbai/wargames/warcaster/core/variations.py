"""Placements near a given one, for a search that has time to look beyond the menu."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core import arrivals, formation, placements, referee
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.placements import March
from gunbai.wargames.warcaster.core.profiles import INCH

_SCATTERS: Final = [INCH, 2 * INCH, 5 * INCH]


def near(field: Field, order: Order, rng: Rng) -> Order | None:
    if not order.path:
        return None
    (x, y), scatter = order.path[-1], _SCATTERS[rng.below(len(_SCATTERS))]
    x, y = x + int(rng.below(2 * scatter)) - scatter, y + int(rng.below(2 * scatter)) - scatter
    if order.verb == Verb.GATE:
        found: Order | None = placements.gate_order(Body(x, y, 0, 0, 0), order.item)
    else:
        site = field.setting.terrain.put(field.models[order.model].profile.volume, x, y)
        found = _moved(field, site) if order.verb == Verb.MOVE else _set_down(field, order, site)
    return found if found is not None and referee.fault(field, found) is None else None


def _moved(field: Field, goal: Body) -> Order | None:
    march = March(field)
    walk = march.toward(goal, march.routes(goal))
    return None if walk is None else march.order(walk)


def _set_down(field: Field, like: Order, site: Body) -> Order | None:
    how = arrivals.manner(field) if like.verb == Verb.DEPLOY else Arrival.PLACED
    rest = [field.models[spot.model] for spot in like.followers]
    followers = formation.arrange(field, field.models[like.model], site, rest, [], how)
    if followers is None:
        return None
    order = Order(like.verb, like.unit, like.model)
    order.path, order.followers = [(site.x, site.y)], followers
    return order
