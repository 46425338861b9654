"""What stays in force for a while. Each is a chain that never changes, so copies share it."""

from typing import Final

from gunbai.engine.core.bits import bit
from gunbai.engine.native import i64, mypyc_attr
from gunbai.wargames.warcry.core.ability import Ability


class Boost:
    """A change to a Stat or a Rule for a Span. `unit` may be a `strategy_bearer`, for a player."""

    def __init__(
        self, unit: i64, stat: i64, amount: i64, lasts: i64, earlier: "Boost | None"
    ) -> None:
        self.unit: Final = unit
        self.stat: Final = stat
        self.amount: Final = amount
        self.lasts: Final = lasts
        self.earlier: Final = earlier
        # A bit for each stat and each Span in the chain, so that most looks end here.
        self.stats: i64 = bit(stat)
        self.spans: i64 = bit(lasts)
        if earlier is not None:
            self.stats |= earlier.stats
            self.spans |= earlier.spans


class Use:
    """One use of an ability on the table, by its `unit` or `strategy_bearer`; or a ban on it."""

    def __init__(self, unit: i64, ability: Ability, is_ban: bool, earlier: "Use | None") -> None:
        self.unit: Final = unit
        self.ability: Final = ability
        self.is_ban: Final = is_ban
        self.earlier: Final = earlier


@mypyc_attr(free_list_len=1)
class Die:
    """A roll that can still be changed. `face` is 0 where there was no card to flip (235)."""

    def __init__(self, face: i64, shift: i64, earlier: "Die | None") -> None:
        self.face: Final = face
        self.shift: Final = shift
        self.earlier: Final = earlier


def boosts_in(chain: Boost | None) -> list[Boost]:
    """From the earliest."""
    boosts: list[Boost] = []
    while chain is not None:
        boosts.append(chain)
        chain = chain.earlier
    boosts.reverse()
    return boosts


def boost_chain(boosts: list[Boost]) -> Boost | None:
    chain: Boost | None = None
    for boost in boosts:
        chain = Boost(boost.unit, boost.stat, boost.amount, boost.lasts, chain)
    return chain


def not_on(chain: Boost | None, unit: i64) -> Boost | None:
    """The boosts that are left when a unit goes."""
    boost = chain
    while boost is not None and boost.unit != unit:
        boost = boost.earlier
    if boost is None:
        return chain
    return boost_chain([one for one in boosts_in(chain) if one.unit != unit])


def outlasting(chain: Boost | None, span: i64) -> Boost | None:
    """The boosts that are left when a Span ends."""
    if chain is None or chain.spans >> (span + 1) == 0:
        return None
    if chain.spans & (bit(span + 1) - 1) == 0:
        return chain
    return boost_chain([boost for boost in boosts_in(chain) if boost.lasts > span])


def uses_in(chain: Use | None) -> list[Use]:
    uses: list[Use] = []
    while chain is not None:
        uses.append(chain)
        chain = chain.earlier
    uses.reverse()
    return uses


def use_chain(uses: list[Use]) -> Use | None:
    chain: Use | None = None
    for use in uses:
        chain = Use(use.unit, use.ability, use.is_ban, chain)
    return chain
