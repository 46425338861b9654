"""The odds that are shown are those of the rules, counted over every roll."""

import pytest

import gunbai
from gunbai.engine import schema
from gunbai.engine.state import machine_of
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.built_in import CONTENT
from tests.wargames.every_roll import chance_that
from tests.wargames.warcaster.scenes import RACK, force, gun, piece, play, scene, unit, verdict

SHOT = "attack a1 weapon b1"
NEAR = {"a1": (10, 20), "b1": (10, 22)}
FEW_DICE = {"mat": 1, "rat": 1, "foc": 1, "def": 1, "arm": 2}
CHARGED = {"a1": {"arc": 1}, "b1": {"arc": 1}}


def traits(sheet):
    """All but its size, which would only make more rolls to count."""
    written = schema.write(sheet)
    return {key: written[key] for key in ("melee", "blast", "spray", "drain", "push", "inflicts")}


def distinct(sheets):
    """One of each kind among the built-in weapons and Furies."""
    return {str(traits(sheet)): name for name, sheet in sheets.items()}.values()


WEAPONS = {**CONTENT.weapons, **{n: c.attack for n, c in CONTENT.cyphers.items() if c.attack}}


def duel(weapon, ours=(), theirs=(), at=NEAR, health=1, **keys):
    a = [unit(arms=[gun(pow=1, **weapon)], stats=FEW_DICE, abilities=list(ours))]
    b = [unit(stats=FEW_DICE, health=health, abilities=list(theirs))] * 2
    return scene(at, a, b, active="a1", **{"units": CHARGED, **keys})


def assert_exact(state, action=SHOT, is_deadly=True):
    def dies(battle):
        return not next(model for model in battle.models if model.label == "b1").present

    shown = verdict(state, action)["kill"]
    assert shown == chance_that(state, action, dies)
    assert (shown > 0) == is_deadly


@pytest.mark.parametrize("name", distinct(WEAPONS))
def test_every_kind_of_weapon_against_a_braced_model(name):
    assert_exact(duel(traits(WEAPONS[name]), theirs=["brace"]))


def passing_up(state):
    """The odds leave out what a player may choose to add, so both answer "never" to all that."""
    position, battle = state.position(), machine_of(state)
    rules = [rule for model in battle.models for rule in model.profile.rules]
    for side in position["sides"]:
        side["answers"] = {rule.key: False for rule in rules if rule.may or rule.cost}
    return gunbai.from_position(position, 0)


def bears_on_an_attack(sheet):
    moments = {clause.when for clause in clauses.of_ability(sheet)}
    return (
        bool(moments & {"always", "hitting"})
        and not sheet.includes
        and "arcless" not in sheet.boosts
    )


@pytest.mark.parametrize(
    "name", [n for n, it in CONTENT.abilities.items() if bears_on_an_attack(it)]
)
def test_every_ability_on_both_sides_with_a_weapon_that_strips_arc(name):
    weapon = {"drain": True, "damage": ["ballistic"], "abilities": [name]}
    state = passing_up(duel(weapon, theirs=[name]))
    assert_exact(state, is_deadly=name != "nullifier")


@pytest.mark.parametrize("cypher", ["volition_anchor", "canker_bane", "momentum_calibrator"])
def test_what_a_cypher_adds(cypher):
    stats = {**FEW_DICE, "str": 2}
    a = [unit(arms=[gun(pow=1, melee=True)], stats=stats)]
    b = [unit(stats=stats, health=1, abilities=["evasive_action"])]
    forces = [force(a, [*RACK[:-1], cypher]), force(b)]
    units = {"a1": {"boons": []}, "b1": {"boons": ["evasive_action"]}}
    units["b1" if cypher == "volition_anchor" else "a1"]["boons"].append(cypher)
    at = {"a1": (10, 26), "b1": (10, 28)}
    assert_exact(scene(at, active="a1", forces=forces, units=units))


def test_a_blast_that_misses_neither_corrodes_nor_strips_arc():
    weapon = {"blast": True, "drain": True, "inflicts": ["corrosion"]}
    assert_exact(duel(weapon, theirs=["brace"]))


@pytest.mark.parametrize(
    ("target", "terrain"),
    [
        ((10, 27), []),
        ((10, 24), [piece(5, 26, 15, 27, 0.5)]),
        ((10, 24), [piece(5, 19, 15, 25, 2)]),
        ((10, 24), [piece(5, 22.5, 15, 23, 0.5)]),
    ],
    ids=["off the table", "into a wall", "off a roof", "in cover"],
)
def test_what_a_slam_adds(target, terrain):
    at = {**NEAR, "b1": target}
    assert_exact(duel({"push": 3}, at=at, health=2, terrain=terrain, units={}))


def test_a_fury_that_strips_arc():
    a = [unit(stats={**FEW_DICE, "relay": 10})]
    b = [unit(stats={**FEW_DICE, "def": 0}, health=1, abilities=["brace"])] * 2
    # Arc that is not in the well adds no dice to a Fury.
    a += [unit("warjack")] * 2
    at = {**NEAR, "a2": (3, 3), "a3": (6, 3)}
    units = {**CHARGED, "a2": {"arc": 3}, "a3": {"arc": 3}}
    state = scene(at, a, b, hand=["null_spark"], phase="first_cypher", units=units)
    assert_exact(state, next(each for each in state.legal_actions() if "null_spark" in each))


def test_a_shot_past_a_corner_is_drawn_past_it():
    state = duel({}, at={"a1": (10, 10), "b1": (10, 20)}, terrain=[piece(5, 14, 10.3, 16, 4)])
    shown = verdict(state, SHOT)["sight"]
    (x, _), (other_x, _) = shown
    assert min(x, other_x) > 1030
    assert [event["line"] for event in play(state, SHOT) if "line" in event] == [shown]
