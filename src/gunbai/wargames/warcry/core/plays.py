"""Which action cards and printed abilities a seat can use now, and paying for them.

A *window* is a timing at which a seat is asked: COMMAND, TACTIC (which also admits WarCries
and support), or the trigger of a reaction.
"""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import effects, narration, stats
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.card import Ability
from gunbai.wargames.warcry.core.table import Table, Use
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import CardType, Selector, Timing, Verb


def list_plays(table: Table, seat: i64, window: i64, moves: Moves) -> None:
    hand = table.seats[seat].actions.hand
    for index in range(hand.count):
        if index > 0 and hand.at(index) == hand.at(index - 1):
            continue
        for ability in table.card(hand.at(index)).plays:
            if fits(table, ability, seat, window) and not is_second_strategy(table, ability, seat):
                for unit in table.seats[seat].units:
                    if may_act(table, unit, ability):
                        _offer(table, mv.PLAY, ability, seat, unit, moves)
    _list_printed(table, seat, window, moves)


def might_respond(table: Table, seat: i64, window: i64) -> bool:
    """Whether to stop and ask. It looks only at what both players see, never into the hand."""
    player = table.seats[seat]
    if player.actions.hand.count > 0:
        if window == Timing.TACTIC:
            return True
        fighter = table.fighter(seat)
        least: i64 = 0 if player.homemade else table.cards.least_points(player.alignment, window)
        if fighter is not None and stats.points_left(table, fighter) >= least:
            return True
    return _list_printed(table, seat, window, None)


def fits(table: Table, ability: Ability, seat: i64, window: i64) -> bool:
    if window != Timing.TACTIC:
        return ability.when == window
    if ability.when == Timing.WARCRY:
        fight = table.fight
        return fight is not None and not fight.corner(seat).acted
    return ability.when == Timing.TACTIC or ability.when == Timing.SUPPORT


def may_act(table: Table, unit: Unit, ability: Ability) -> bool:
    """Whether a unit stands where it could pay for something with this timing."""
    if ability.when == Timing.COMMAND or ability.when == Timing.SUPPORT:
        return not unit.committed and not table.is_fighting(unit)
    return table.is_fighting(unit)


def is_second_strategy(table: Table, ability: Ability, seat: i64) -> bool:
    return any(card.number == ability.card for card in table.seats[seat].strategies)


def is_spent(table: Table, ability: Ability, bearer: i64) -> bool:
    use = table.used_in_battle if ability.when == Timing.COMMAND else table.used_in_combat
    while use is not None:
        if use.ability is ability and use.unit == bearer:
            return True
        use = use.earlier
    return False


def can_afford(table: Table, ability: Ability, seat: i64, user: Unit | None) -> bool:
    payer = table.fighter(seat) if user is None else user
    return payer is not None and stats.points_left(table, payer) >= ability.cost


def can_strike(table: Table, ability: Ability, user: Unit | None) -> bool:
    """False if the ability ends in an attack for which there is no target."""
    if user is None or not ability.effects:
        return True
    last = ability.effects[-1].verb
    if last != Verb.ATTACK and last != Verb.SHOOT:
        return True
    return effects.has_target(table, user, last == Verb.SHOOT)


def pay(table: Table, seat: i64, move: i64) -> None:
    """Spend the points, and the card or the use, of a PLAY or USE."""
    ability = table.cards.abilities[mv.what_of(move)]
    card = table.card(ability.card)
    user = table.find(mv.unit_of(move))
    payer = table.fighter(seat) if user is None else user
    assert payer is not None
    payer.spent += ability.cost
    if mv.verb_of(move) == mv.USE:
        bearer = strategy_bearer(seat) if user is None else user.id
        if ability.when == Timing.COMMAND:
            table.used_in_battle = Use(bearer, ability, table.used_in_battle)
        else:
            table.used_in_combat = Use(bearer, ability, table.used_in_combat)
        if table.narrating:
            narration.card_and_unit(table, "use", card, payer)
        return
    player = table.seats[seat]
    player.actions.show(card.number)
    if card.type == CardType.STRATEGY:
        player.strategies = [*player.strategies, card]
        player.auras |= card.auras
    else:
        player.played.put_on_top(card.number)
    if table.narrating:
        narration.from_hand(table, "play", card, payer)


def carry_out(table: Table, seat: i64, move: i64) -> None:
    ability = table.cards.abilities[mv.what_of(move)]
    effects.resolve(table, ability, seat, table.find(mv.unit_of(move)), mv.target_of(move))


def _list_printed(table: Table, seat: i64, window: i64, moves: Moves | None) -> bool:
    """Say whether any ability on the table can be used, and add each to `moves` if given."""
    found = False
    for unit in table.seats[seat].units:
        if unit.committed:
            continue
        for ability in unit.kit.abilities:
            if (
                fits(table, ability, seat, window)
                and may_act(table, unit, ability)
                and not is_spent(table, ability, unit.id)
            ):
                found = _offer(table, mv.USE, ability, seat, unit, moves) or found
    for strategy in table.seats[seat].strategies:
        for ability in strategy.abilities:
            if fits(table, ability, seat, window) and not is_spent(
                table, ability, strategy_bearer(seat)
            ):
                found = _offer(table, mv.USE, ability, seat, None, moves) or found
    return found


def _offer(
    table: Table, verb: i64, ability: Ability, seat: i64, user: Unit | None, moves: Moves | None
) -> bool:
    if not (
        stats.allowed(table, ability, seat, user)
        and can_afford(table, ability, seat, user)
        and can_strike(table, ability, user)
    ):
        return False
    user_id: i64 = NO_UNIT if user is None else user.id
    if ability.chooses == Selector.SELF:
        if moves is not None:
            moves.add(mv.pack(verb, user_id, NO_UNIT, ability.number))
        return True
    found = False
    for unit in table.seats[seat if ability.chooses == Selector.FRIEND else 1 - seat].units:
        if stats.covers(table, ability, ability.chooses, seat, user, unit):
            found = True
            if moves is not None:
                moves.add(mv.pack(verb, user_id, unit.id, ability.number))
    return found
