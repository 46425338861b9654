"""A battle from JSON, checked."""

from gunbai.engine import binding, marks, schema, seeding
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.position import own_part
from gunbai.engine.schema import Between, look_up
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import ALL_ARC, Model, Unit
from gunbai.wargames.warcaster.core.profiles import Kind
from gunbai.wargames.warcaster.position import pending, set_up
from gunbai.wargames.warcaster.position.shape import Position, Side, Terms, UnitState


def load(position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
    terms = marks.picked(Terms, position)
    if to_act not in (None, 0, 1):
        raise invalid("to_act", "seat", value=quote(to_act))
    if len(terms) == len(position) and to_act is None:
        return set_up.start(terms, rng)[0]
    battle = set_up.blueprint(terms).battle(rng)
    given = schema.read({key: it for key, it in position.items() if key not in terms}, Position)
    if not over:
        Between(0, battle.setting.turns_in_game() - 1).check(given.turn, "turn")
    battle.to_act = to_act or 0
    binding.load(given, battle)
    _place_models(battle, given)
    _form_units(battle, given.units)
    for seat, side in enumerate(given.sides):
        _fill_side(battle, seat, side)
    if given.pending is not None and not over:
        pending.load(battle, given.pending)
    return battle


def reload(position: JsonObject) -> Battle:
    """A whole position, with the engine's keys, of a game that is not over."""
    return load(own_part(position), position["to_act"], seeding.seeded(0, "referee"), False)


def _mask(order: list[str], names: list[str], place: str) -> int:
    return sum({1 << schema.index_of(order, name, place) for name in names})


def _model(battle: Battle, label: str, place: str) -> Model:
    return battle.models[look_up(set_up.blueprint_of(battle).model_index, label, place)]


def _unit(battle: Battle, label: str, place: str) -> Unit:
    return battle.units[look_up(set_up.blueprint_of(battle).unit_index, label, place)]


def _place_models(battle: Battle, given: Position) -> None:
    terrain = battle.setting.terrain
    for label, state in given.models.items():
        model, place = _model(battle, label, "models"), f"models[{label}]"
        model.body = terrain.put(model.profile.volume, *state.at)
        if not terrain.has_room(model.body, battle.bodies([])):
            raise invalid(f"{place}.at", "no-room")
        Between(0, model.profile.health - 1).check(state.damage, f"{place}.damage")
        model.present = True
        binding.load(state, model)
    for label in given.lost:
        model = _model(battle, label, "lost")
        # Saved games may list a gate that a pack called a hero.
        if model.profile.kind == Kind.GATE:
            continue
        if model.present or not model.profile.hero:
            raise invalid("lost", "not-lost", value=label)
        model.lost = True


def _form_units(battle: Battle, states: dict[str, UnitState]) -> None:
    for label, state in states.items():
        _attach(battle, _unit(battle, label, "units"), state.attachments)
    for unit in battle.units:
        state, place = states.get(unit.label, UnitState()), f"units[{unit.label}]"
        living = [model for model in battle.living(unit) if model.unit == unit.index]
        if living and unit.profile.kind == Kind.ATTACHMENT:
            raise invalid(f"models[{unit.label}]", "attachment", value=unit.label)
        if unit.label in states and not living:
            raise invalid(place, "no-models")
        if living:
            _fill_unit(battle, unit, state, place)


def _attach(battle: Battle, unit: Unit, labels: list[str]) -> None:
    place = f"units[{unit.label}].attachments"
    for label in labels:
        model = _model(battle, label, place)
        is_free = model.profile.kind == Kind.ATTACHMENT and model.unit == model.home
        if not is_free or model.seat != unit.seat or unit.profile.kind != Kind.SQUAD:
            raise invalid(place, "attachment", value=label)
        model.unit = unit.index
        unit.members = [*unit.members, model.index]


def _fill_unit(battle: Battle, unit: Unit, state: UnitState, place: str) -> None:
    least = int(unit.profile.kind == Kind.GATE)
    Between(least, unit.profile.arc_limit()).check(state.arc, f"{place}.arc")
    unit.present = True
    binding.load(state, unit)
    if state.boons:
        boons = pending.boons_for(battle, unit)
        battle.set_boons(unit, [look_up(boons, name, f"{place}.boons") for name in state.boons])


def _fill_side(battle: Battle, seat: int, state: Side) -> None:
    side, place = battle.sides[seat], f"sides[{seat}]"
    side.well = ALL_ARC - sum(unit.arc for unit in battle.units if unit.seat == seat)
    if side.well < 0 or state.well not in (None, side.well):
        raise invalid(f"{place}.well", "arc-total")
    binding.load(state, side, place)
    rack = [cypher.id for cypher in battle.setting.racks[seat]]
    deck, elsewhere = state.deck, state.hand + state.discards + state.held + state.removed
    if deck is None:
        deck = [name for name in rack if name not in elsewhere]
    side.hand = _mask(rack, state.hand, f"{place}.hand")
    side.deck = _mask(rack, deck, f"{place}.deck")
    side.discards = _mask(rack, state.discards, f"{place}.discards")
    side.known = _mask(rack, state.known, f"{place}.known") & side.hand
    side.shown = _mask(rack, state.shown, f"{place}.shown") & side.hand
    side.held = _mask(rack, state.held, f"{place}.held")
    side.removed = _mask(rack, state.removed, f"{place}.removed")
    side.answers = state.answers
    if sorted(deck + elsewhere) != sorted(rack):
        raise invalid(place, "rack-total")
