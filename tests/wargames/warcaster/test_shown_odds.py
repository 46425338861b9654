"""The odds that are shown are those of the rules, counted over every roll."""

import pytest

from gunbai.engine import packs
from gunbai.engine.state import machine_of
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.core import rerolls
from tests.wargames.every_roll import Pooled, chance_that, every_roll
from tests.wargames.warcaster.scenes import RACK, force, gun, piece, play, scene, unit, verdict

SHOT = "attack a1 weapon b1"
NEAR = {"a1": (10, 20), "b1": (10, 22)}
FEW_DICE = {"mat": 1, "rat": 1, "foc": 1, "def": 1, "arm": 2}
CHARGED = {"a1": {"arc": 1}, "b1": {"arc": 1}}


# It marks a model that has hit, and changes nothing in that attack.
MARK = {"~Mark": {"when": "after_hitting", "deed": "tune_up", "to": "self"}}
FORMS = ("ranged", "melee", "fury")
IN_THE_ODDS = {
    "mat", "rat", "def", "arm", "foc", "str", "pow", "dice", "action_dice", "guard", "pierce",
    "reroll", "evade", "exposed", "adept", "cover", "marksman", "blast", "spray", "sweep",
    "harmless", "compound", "unharmed", "sealed", "immune", "anchored",
}  # fmt: skip
FURIES = {name: it for name, it in CONTENT.cyphers.items() if it.school == "fury"}


def traits(sheet):
    """All but its range and POW, which would only make more rolls to count."""
    sizes = ("range", "pow", "points", "also", "name")
    return {key: value for key, value in packs.written(sheet).items() if key not in sizes}


# Every weapon profile has the traits of one of these.
KINDS = {str(traits(it)): name for name, it in CONTENT.weapons.items() if not it.gear}.values()


def duel(weapon, ours=(), theirs=(), at=NEAR, health=1, **keys):
    a = [unit(arms=[gun(pow=1, **weapon)], stats=FEW_DICE, abilities=list(ours))]
    b = [unit(stats=FEW_DICE, health=health, abilities=list(theirs))] * 2
    return scene(at, a, b, active="a1", **{"units": CHARGED, **keys})


def model(battle, label):
    return next(it for it in battle.models if it.label == label)


def assert_exact(state, action=SHOT, is_deadly=True):
    shown = verdict(state, action)["kill"]
    assert shown == chance_that(state, action, lambda battle: not model(battle, "b1").present)
    assert (shown > 0) == is_deadly


def assert_all_exact(state, verb):
    """The chances to hit and to kill, in each way of attacking `b1`, over every roll."""
    state = passing_up(state)
    actions = [it for it in state.legal_actions() if it.startswith(verb) and " b1" in it]
    assert actions
    for action in actions:
        hit = kill = 0
        for battle in every_roll(state, action, Pooled):
            hit += battle.typed_dice.chance * bool(model(battle, "a1").conditions)
            kill += battle.typed_dice.chance * (not model(battle, "b1").present)
        shown = verdict(state, action)
        assert (shown["hit"], shown["kill"]) == (float(hit), float(kill)), action


def bout(form, weapon=(), fury="atrophic_decomposer", ours=(), boons=(), kind="solo", power=1):
    """Both have the abilities and boons, and stand at objectives. The target has a cypher's ARM."""
    stats = {**FEW_DICE, "str": 1, "relay": 10}
    arm = gun(**{"pow": power, "melee": form == "melee", **dict(weapon)})
    sheet = {"stats": stats, "abilities": list(ours), "base": 30}
    a = [unit(arms=[arm], rules=MARK, **sheet), *[unit("warjack")] * 2]
    b = [unit(kind, health=1, **{**sheet, "stats": {**stats, "arm": 1, "flight": 1}}), unit()]
    cyphers = [it for it in (fury, *boons) if it in CONTENT.cyphers]
    rack = list(dict.fromkeys([*RACK[:12], *cyphers]))
    # Arc that is not in the well adds no dice to a Fury.
    units = {"a2": {"arc": 3}, "a3": {"arc": 3}, "a1": {"arc": 1, "boons": list(boons)}}
    units["b1"] = {"arc": 1, "boons": ["iron_lattice", *{*boons} - {"iron_lattice"}]}
    at = {"a1": (15, 15), "b1": (15, 19), "a2": (3, 3), "a3": (6, 3), "b2": (25, 28)}
    keys = {"forces": [force(a, rack), force(b, rack)], "units": units}
    if form == "fury":
        return scene(at, hand=[fury], phase="first_cypher", **keys)
    return scene(at, active="a1", **keys)


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_weapon_in_each_of_its_modes(name):
    assert_all_exact(bout("ranged", traits(CONTENT.weapons[name]), ours=["brace"]), "attack")


@pytest.mark.parametrize("power", sorted({it.pow for it in CONTENT.weapons.values()}))
def test_every_pow(power):
    assert_all_exact(bout("ranged", power=power), "attack")


@pytest.mark.parametrize("name", FURIES)
def test_every_fury(name):
    assert_all_exact(bout("fury", fury=name, ours=["brace"]), "cypher")


def bearing_on_the_odds():
    """Each ability and lasting cypher that does, with the forms of attack that it asks about."""
    lasting = {name: it for name, it in CONTENT.cyphers.items() if name not in FURIES}
    for name, sheet in [*CONTENT.abilities.items(), *lasting.items()]:
        is_cypher = sheet is lasting.get(name)
        parts = [sheet, *sheet.lends, *([] if is_cypher else sheet.also)]
        whens = {getattr(it, "when", "") for it in parts}
        is_boon = is_cypher or sheet.when in ("spike", "manoeuvre")
        matters = "hitting" in whens or any(IN_THE_ODDS & it.boosts.keys() for it in parts)
        needs = {need for it in parts for need in getattr(it, "needs", ())}
        is_apart = "weapon" in needs or "arcless" in sheet.boosts
        if matters and not is_apart and (sheet.deed == "boost" or not is_boon):
            for form in [it for it in FORMS if it in needs] or FORMS[:1]:
                yield pytest.param(name, is_cypher, is_boon, form, id=f"{name}-{form}")


@pytest.mark.parametrize(("name", "is_cypher", "is_boon", "form"), list(bearing_on_the_odds()))
def test_every_ability_spike_manoeuvre_and_cypher_on_both_sides(name, is_cypher, is_boon, form):
    kind = "warjack" if name in ("gladiator", "jack_hunter") else "solo"
    weapon = {"damage": ["ballistic", "explosion"], "inflicts": ["corrosion"]}
    boons = [f"{name}/0" if name in CONTENT.cyphers and not is_cypher else name] * is_boon
    state = bout(form, weapon, ours=[name] * (not is_cypher), boons=boons, kind=kind, power=0)
    assert_all_exact(state, "cypher" if form == "fury" else "attack")


def test_a_fury_that_ends_a_cypher_which_guards_against_furies():
    state = bout("fury", fury="malediction_rubric", boons=["hallowed_desecration"])
    assert_all_exact(state, "cypher")


def test_a_slam_that_carries_its_victim_out_of_an_aura():
    a = [unit(arms=[gun(pow=1, push=3)], stats=FEW_DICE)]
    b = [unit(stats=FEW_DICE, health=1), unit(abilities=["adrenalizer"])]
    assert_exact(scene({**NEAR, "b2": (13, 18)}, a, b, active="a1", units={"b2": {"arc": 1}}))


def passing_up(state):
    """The odds leave out what a player may choose to add, but for free rerolls of lost rolls."""
    battle = machine_of(state)
    rules = [rule for each in battle.models for rule in each.profile.rules]
    rules += [rule for rack in battle.setting.racks for it in rack for rule in it.effect.family()]
    answers = {rule.key: False for rule in rules if rule.may or rule.cost}
    for side in battle.sides:
        side.answers = answers | {rule.key: True for rule in rerolls.FREE}
    return state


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
    assert_exact(passing_up(scene(at, active="a1", forces=forces, units=units)))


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
