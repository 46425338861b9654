"""What an ability costs, whether it may be used at all, and paying for it."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    bans,
    card_effects,
    conditions,
    lasting,
    narration,
    selecting,
    stats,
    unit_effects,
)
from gunbai.wargames.warcry.core.ability import NONE, Ability, Effect
from gunbai.wargames.warcry.core.lasting import Use
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import (
    Kind,
    Paying,
    Player,
    Rule,
    Source,
    Timing,
    Verb,
)


def payer(table: Table, notes: Notes) -> Unit | None:
    """The fighter pays for a strategy."""
    return table.fighter(notes.seat) if notes.user == NO_UNIT else table.find(notes.user)


def points(table: Table, notes: Notes, paying: i64) -> i64:
    if paying != Paying.ALL:
        return 0
    return _points_for(table, notes.ability, payer(table, notes))


def _points_for(table: Table, ability: Ability, unit: Unit | None) -> i64:
    """What is free stays free (92), and no cost is negative (164)."""
    if unit is None or (stats.in_force(table) | unit.kit.sways) >> Rule.SURCHARGE == 0:
        return ability.cost
    if not (ability.from_hand and Timing.TACTIC <= ability.when <= Timing.SUPPORT_WARCRY):
        return ability.cost
    if ability.kinds >> Kind.WARCRY & 1 and stats.has(table, unit, Rule.FREE_WARCRIES):
        return 0
    return max(i64(0), ability.cost + stats.stat(table, unit, Rule.SURCHARGE))


def spell_points(table: Table, notes: Notes, paying: i64) -> i64:
    if notes.ability.spell == NONE or paying == Paying.NOTHING:
        return 0
    surcharge = stats.of_player(table, notes.seat, Rule.SPELL_SURCHARGE)
    return max(i64(0), notes.ability.spell + surcharge)


def gain_spell_points(table: Table, seat: i64, amount: i64) -> None:
    """Or lose them, but never below none (165)."""
    player = table.seats[seat]
    player.spell_points = max(i64(0), player.spell_points + amount)
    if table.narrating and amount != 0:
        narration.counted(table, "spell-points", seat, player.spell_points)


def spend(table: Table, notes: Notes, amount: i64) -> None:
    unit = payer(table, notes)
    if unit is not None:
        unit.spent += max(i64(0), min(amount, stats.points_left(table, unit)))


def has_points(table: Table, notes: Notes, paying: i64) -> bool:
    if paying != Paying.ALL:
        return True
    unit = payer(table, notes)
    cost = _points_for(table, notes.ability, unit)
    return cost == 0 or (unit is not None and stats.points_left(table, unit) >= cost)


def has_spell_points(table: Table, notes: Notes, paying: i64) -> bool:
    return spell_points(table, notes, paying) <= table.seats[notes.seat].spell_points


def can_meet(table: Table, notes: Notes, paying: i64, is_in_hand: bool) -> bool:
    """Whether its other costs can be paid. A card cannot be discarded to pay for itself."""
    for cost in notes.ability.costs:
        if paying != Paying.NOTHING and not is_possible(table, notes, cost, is_in_hand):
            return False
    return True


def is_possible(table: Table, notes: Notes, effect: Effect, is_in_hand: bool = False) -> bool:
    """Whether an effect can be done in full. It looks only at what both players see."""
    verb = effect.verb
    if effect.up_to:
        return True
    if verb < Rule.SLAUGHTER or Verb.DAMAGE <= verb <= Verb.TEST:
        found = unit_effects.subjects(table, notes, effect)
        if verb == Verb.DISARM or verb == Verb.TAKE_GEAR:
            fit = [it for unit in found for it in unit_effects.gear(table, notes, effect, unit)]
            return len(fit) >= max(i64(1), effect.pick)
        return len(found) >= max(i64(1), effect.pick)
    size, seat = conditions.amount(table, notes, effect), card_effects.owner_of(notes, effect)
    if verb == Verb.PAY_SPELL_POINTS:
        return table.seats[seat].spell_points >= size
    if verb == Verb.SPEND:
        # Until it is under way, its own cost is still to be paid.
        unit, owed = payer(table, notes), points(table, notes, Paying.ALL) if notes.step == 0 else 0
        return unit is not None and stats.points_left(table, unit) >= size + owed
    if verb == Verb.REPEAL:
        owners = list(table.seats) if effect.player == Player.BOTH else [table.seats[seat]]
        cards = [card for owner in owners for card in owner.strategies]
        return (
            len([it for it in cards if selecting.card_fits(table, notes, effect.cards, it)]) >= size
        )
    if verb in (Verb.DESTROY_THIS, Verb.BANISH_THIS):
        return notes.ability.from_hand or card_effects.is_borne(table, notes)
    deck = card_effects.deck_of(table, notes, effect)
    if verb == Verb.MILL:
        return deck.stock.count + deck.discard.count >= size
    if effect.source == NONE or verb in (Verb.PLAY, Verb.ARRANGE) or effect.source == Source.DECK:
        return True
    if effect.source == Source.HAND:
        return deck.hand.count - (1 if is_in_hand else 0) >= size
    cards = [table.card(number) for number in card_effects.in_source(table, notes, effect)]
    return len([it for it in cards if card_effects.can_take(table, notes, effect, it)]) >= size


def is_barred(table: Table, notes: Notes) -> bool:
    """Whether some rule in force forbids it."""
    if table.delayed and bans.forbid(table, notes):
        return True
    if stats.in_force(table) >> Rule.NO_SUPPORT == 0:
        return False
    ability, seat = notes.ability, notes.seat
    for kind, rule in (
        (Kind.SUPPORT, Rule.NO_SUPPORT),
        (Kind.WARCRY, Rule.NO_WARCRIES),
        (Kind.SPELL, Rule.NO_SPELLS),
        (Kind.REACTION, Rule.NO_REACTIONS),
    ):
        if ability.kinds >> kind & 1 and stats.of_player(table, seat, rule) > 0:
            return True
    is_spell_card = ability.from_hand and ability.spell != NONE
    if is_spell_card and stats.of_player(table, seat, Rule.NO_SPELL_CARDS) > 0:
        return True
    if ability.when == Timing.TACTIC and stats.of_player(table, seat, Rule.NO_TACTICS) > 0:
        return True
    if not ability.from_hand or ability.when != Timing.TACTIC:
        return False
    boost = table.boosts
    while boost is not None:
        is_die = boost.stat == Rule.BAR_DIE and boost.amount == table.card(ability.card).die
        if is_die and boost.unit - NO_UNIT == seat:
            return True
        boost = boost.earlier
    return stats.of_player(table, seat, Rule.NO_TACTIC_CARDS) > 0


def is_silenced(table: Table, ability: Ability, unit: Unit) -> bool:
    return ability.when != Timing.COMMAND and stats.has(table, unit, Rule.SILENCED)


def is_forbidden(table: Table, ability: Ability, unit: Unit) -> bool:
    """Whether its owner may not use it, even by way of another card."""
    bans = [use for use in lasting.uses_in(table.uses) if use.is_ban and use.unit == unit.id]
    is_banned = any(ban.ability.first == ability.first for ban in bans)
    return is_banned or is_silenced(table, ability, unit)


def is_spent(uses: Use | None, ability: Ability, bearer: i64, copies: i64) -> bool:
    """Whether the bearer's copies of an ability have had all their uses, or are banned (280)."""
    left = ability.uses * copies
    while uses is not None:
        if uses.unit == bearer and uses.ability.first == ability.first:
            left -= ability.uses if uses.is_ban else i64(1)
        uses = uses.earlier
    return left <= 0
