"""A JSON position as a battle, refusing any that the rules could not play on from."""

from gunbai.engine import binding, schema
from gunbai.engine.core.bits import bit, count, listed
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.content.built_in import BOXES
from gunbai.wargames.warchest.core import draft, piles
from gunbai.wargames.warchest.core.follow_ups import DRAW_AND_SPEND
from gunbai.wargames.warchest.core.machine import Battle, empty_battle
from gunbai.wargames.warchest.core.move import ROYAL
from gunbai.wargames.warchest.core.roster import DECREES
from gunbai.wargames.warchest.core.setting import DECOYS, PLAIN_COINS, Setting
from gunbai.wargames.warchest.core.table import Poison
from gunbai.wargames.warchest.position import frames, naming, saving, set_up, shape


def load(data: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
    position = schema.read(data, shape.Position)
    battle = empty_battle(_setting(position, rng), rng)
    battle.round = int(not position.offered)
    binding.load(position, battle)
    naming.seat(battle, position.initiative, "initiative")
    _place_markers(battle, position.control, over)
    _place_stacks(battle, position.units)
    for index, key in enumerate(position.forts):
        battle.forts |= bit(naming.location(battle, key, f"forts[{index}]"))
    for name, sides in position.decrees.items():
        for side in sides:
            battle.side(side).sealed |= bit(DECREES[name].kind)
    for number in range(battle.seat_count):
        if position.seats is None:
            set_up.fill_bag_and_supply(battle, number)
        else:
            _fill_zones(battle, number, position.seats[number])
        _remove_the_rest(battle, number)
    _check_decoys(battle)
    for index, frame in enumerate(position.pending or []):
        frames.push(battle, frame, f"pending[{index}]")
    _check_draft(battle)

    # A set position need only say who is to act; "turn" matters while another seat answers.
    battle.turn = battle.initiative if to_act is None else naming.seat(battle, to_act, "to_act")
    if position.turn is not None and (position.pending or to_act is None):
        battle.turn = naming.seat(battle, position.turn, "turn")
    if not over:
        # A game that was resigned may well have left a drawn coin unspent.
        _check_drawn(battle)
        _resume(battle)
    return battle


def _setting(position: shape.Position, rng: Rng) -> Setting:
    if position.seats is not None:
        armies = [seat.army for seat in position.seats]
    else:
        base = BOXES["base"].units
        armies = [[], []] if position.offered else set_up.random_armies(base, 2, rng)
    if len(armies) not in set_up.ARMY_SIZES:
        raise invalid("seats", "seat-count", found=len(armies))
    lists = {f"seats[{number}].army": army for number, army in enumerate(armies)}
    for place, army in lists.items():
        if not army and not position.offered:
            raise invalid(place, "no-army")
    chest = shape.chest_of(position.content)
    set_up.check_cards({**lists, "offered": position.offered, "banned": position.banned}, chest)
    for name in position.decrees:
        schema.look_up(DECREES, name, "decrees")
    return set_up.make_setting(
        armies,
        position.offered,
        position.banned,
        list(position.decrees),
        chest,
        position.round_limit,
    )


def _check_draft(battle: Battle) -> None:
    """Who chooses next is worked out from the cards, so they must be as a draft leaves them."""
    setting = battle.setting
    if (battle.round == 0) != bool(setting.offered):
        raise invalid("round", "draft-round")
    if not setting.offered:
        return
    order = draft.pickers(battle.seat_count, battle.initiative)
    picked = sum(map(len, setting.armies))
    for number, army in enumerate(setting.armies):
        if len(army) != order[:picked].count(number) or battle.seats[number].hand:
            raise invalid(f"seats[{number}]", "draft-seat")
    bans = len(setting.offered) - len(order[picked:])
    if not 0 <= bans <= (0 if picked else draft.BANS - len(setting.banned)):
        raise invalid("offered", "draft-cards", found=len(setting.offered))
    if battle.pending is not None:
        raise invalid("pending", "draft-pending")


def _place_markers(battle: Battle, control: dict[str, shape.SideNumber] | None, over: bool) -> None:
    if control is None:
        for side in range(2):
            battle.side(side).locations = battle.board.homes[side]
        return
    for key, side in control.items():
        battle.side(side).locations |= bit(naming.location(battle, key, f"control[{quote(key)}]"))
        if not over and count(battle.side(side).locations) >= battle.board.locations_to_win:
            battle.win(side, "locations")


def _place_stacks(battle: Battle, stacks: dict[str, shape.Stack]) -> None:
    for key, stack in stacks.items():
        place = f"units[{quote(key)}]"
        at = naming.hex_at(battle, key, place)
        unit = naming.unit_in_play(battle, stack.unit, f"{place}.unit")
        if stack.seat not in (None, battle.setting.owner(unit)):
            raise invalid(f"{place}.seat", "owner", unit=stack.unit)
        if count(battle.stacks[unit]) == battle.setting.card(unit).most_stacks:
            raise invalid(place, "stacks", unit=stack.unit)
        battle.place(unit, at, stack.coins)
        if stack.poison is not None:
            before = battle.poisoned()
            battle.poison(at, Poison.ASSASSINS if stack.poison == "assassin" else Poison.SABOTEURS)
            if before & ~battle.poisoned():
                raise invalid(f"{place}.poison", "counter-twice", unit=stack.poison)


def _fill_zones(battle: Battle, number: int, zones: shape.Seat) -> None:
    def pile(names: list[str], zone: str) -> int:
        if not names:
            return 0
        allowed = zones.army if zone == "supply" else [*zones.army, *PLAIN_COINS]
        for index, name in enumerate(names):
            schema.index_of(allowed, name, f"seats[{number}].{zone}[{index}]")
        return sum(battle.coin(battle.setting.named[name].number) for name in names)

    seat = battle.seats[number]
    for zone in saving.ZONES:
        setattr(seat, zone, pile(getattr(zones, zone), zone))
    deduced = zones.deduced
    if zones.spied:
        seat.insights = {
            NOBODY if insight.by is None else insight.by: [
                (pile(guess.hand, "spied.guesses"), pile(guess.face_down, "spied.guesses"))
                for guess in insight.guesses
            ]
            for insight in zones.spied
        }
    # A position that was edited may have outgrown its deductions, which are then forgotten.
    elif deduced.in_hand <= len(zones.hand) and deduced.face_down <= len(zones.face_down):
        seat.carried = vec[i64]([pile(hand, "deduced.carried") for hand in deduced.carried])
        seat.shown = pile(deduced.shown, "deduced.shown")
        binding.load(deduced, seat)


def _remove_the_rest(battle: Battle, number: int) -> None:
    seat, setting = battle.seats[number], battle.setting
    in_box = {ROYAL: 1} | {unit.number: setting.coins[unit.name] for unit in setting.armies[number]}
    for coin, most in in_box.items():
        found = sum(
            piles.copies(it, setting.slot(coin)) for it in (seat.circulating(), seat.supply)
        )
        if coin != ROYAL:
            found += sum(battle.height[at] for at in listed(battle.stacks[coin]))
        if found > most:
            name = setting.coin_name(coin)
            raise invalid(f"seats[{number}]", "coins", coin=name, found=found, most=most)
        seat.removed += battle.coin(coin) * (most - found)


def _check_decoys(battle: Battle) -> None:
    for name, decoy in DECOYS.items():
        slot = battle.setting.slot(decoy)
        found = sum(piles.copies(seat.circulating(), slot) for seat in battle.seats)
        if found > 1:
            raise invalid("seats", "coins", coin=name, found=found, most=1)


def _check_drawn(battle: Battle) -> None:
    top = battle.pending
    spender = top.seat if top is not None and top.kind == DRAW_AND_SPEND.kind else None
    if any(seat.drawn and number != spender for number, seat in enumerate(battle.seats)):
        raise invalid("pending", "drawn")


def _resume(battle: Battle) -> None:
    if battle.outcome is not None:
        battle.pending = None
    elif battle.round == 0:
        battle.continue_set_up()
    elif not any(seat.circulating() for seat in battle.seats):
        raise invalid("seats", "no-coins")
    elif battle.pending is not None:
        if not battle.begin_follow_up():
            battle.give_turn(battle.turn + 1)
    elif any(seat.hand for seat in battle.seats):
        battle.give_turn(battle.turn)
    else:
        battle.begin_round()
