"""Every way of attacking, against every defence.

Each way is set up so that the blow lands on the location e5.
"""

from dataclasses import dataclass, field

import pytest

from tests.wargames.warchest.table import (
    broken_rule,
    holder,
    is_fortified,
    play,
    stack,
    table,
    zone,
)


@dataclass
class Way:
    """`ours` has `{}` for the striker's coins. The last of `actions` is the blow itself."""

    ours: str
    hand: str
    actions: str
    strikes_from: str
    more: dict = field(default_factory=dict)
    # Other targets, so that the steps before the blow are legal whatever stands on e5.
    theirs: str = ""
    # The coins that the striker pays before and after its blow, and the fewest it can have.
    pays_first: int = 0
    pays_after: int = 0
    fewest: int = 1


def decree(name, **more):
    return {"decrees": name, **more}


WAYS = {
    "ordinary": Way("scout*{} d4", "scout", "attack scout e5", "d4"),
    "archer": Way("archer*{} d3", "archer", "tactic archer e5", "d3"),
    "crossbowman": Way("crossbowman*{} c3", "crossbowman", "tactic crossbowman e5", "c3"),
    "cavalry": Way("cavalry*{} d3", "cavalry", "tactic cavalry d4 e5", "d4"),
    "lancer": Way("lancer*{} b2", "lancer", "tactic lancer d4 e5", "d4"),
    "marshal": Way("marshal d3, scout*{} d4", "marshal", "tactic marshal d4 e5", "d4"),
    "footman": Way(
        "footman*{} d4, footman a1",
        "footman",
        "tactic footman, move footman a1 a2, attack footman d4 e5",
        "d4",
    ),
    "berserker": Way(
        "berserker*{} d3", "berserker", "move berserker d4, attack berserker e5", "d4", pays_first=1
    ),
    "mercenary": Way(
        "mercenary*{} d4",
        "royal",
        "recruit mercenary with royal, attack mercenary e5",
        "d4",
        {"supply": "mercenary"},
    ),
    "warrior_priest": Way(
        "warrior_priest a2, scout*{} d4",
        "warrior_priest",
        "control warrior_priest, attack scout e5",
        "d4",
        {"bag": "scout"},
    ),
    "bishop": Way(
        "bishop*{} d4",
        "bishop",
        "tactic bishop, recruit scout, attack bishop e5",
        "d4",
        {"supply": "scout"},
    ),
    "herald": Way(
        "herald*{} d4",
        "royal",
        "proclaim reinforce, reinforce herald, attack herald e5",
        "d4",
        decree("reinforce"),
    ),
    "sacrifice": Way(
        "scout*{} d4",
        "royal",
        "proclaim sacrifice, attack scout e5",
        "d4",
        decree("sacrifice"),
        theirs="ensign d3",
        pays_after=1,
    ),
    "earl": Way(
        "earl a2, scout*{} d4",
        "earl",
        "tactic earl, proclaim sacrifice, attack scout e5",
        "d4",
        decree("sacrifice"),
        theirs="ensign d3",
        pays_after=1,
    ),
    "siege_tower": Way("siege_tower*{} d4", "siege_tower", "tactic siege_tower e5", "d4", fewest=2),
    "siege_tower again": Way(
        "siege_tower*{} d4",
        "siege_tower",
        "tactic siege_tower d3, attack siege_tower e5",
        "d4",
        theirs="ensign d3, marshal c4",
        fewest=2,
    ),
    "trebuchet": Way("trebuchet*{} b2", "trebuchet", "tactic trebuchet e5", "b2", fewest=2),
}
# No two locations are adjacent, so Guard's blow lands on d4, and never on a fort.
WAYS["guard"] = Way(
    "scout*{} c3",
    "royal",
    "proclaim guard, attack scout d4",
    "c3",
    decree("guard", held="c3"),
    theirs="ensign c2",
)
SHOTS = ("archer", "crossbowman", "trebuchet")

STRIKES = [(name, coins) for name, way in WAYS.items() for coins in range(way.fewest, 3)]

every_way = pytest.mark.parametrize(("name", "coins"), STRIKES)
rule = pytest.mark.rule


def against(*defenders, without=()):
    """Every way against each of some units. No type is in both armies."""
    cases = [(*strike, unit) for strike in STRIKES for unit in defenders]
    fair = [case for case in cases if case[0] not in (case[2], *without)]
    return pytest.mark.parametrize(("name", "coins", "defender"), fair)


def target(name):
    return WAYS[name].actions[-2:]


def poised(name, coins, defenders, **more):
    """The table just before the blow, and the blow. `defenders` has `{}` for the target."""
    way = WAYS[name]
    theirs = ", ".join(filter(None, [defenders.format(target(name)), way.theirs]))
    ours = way.ours.format(coins + way.pays_first)
    *before, blow = way.actions.split(", ")
    return play(table(ours, theirs, hand=way.hand, **way.more, **more), *before), blow


def height(state, at):
    found = stack(state, at)
    return int(found.partition("*")[2] or 1) if found else 0


def coins_lost(state, name, coins):
    """By the striker, beyond what its way of attacking costs."""
    return coins - WAYS[name].pays_after - height(state, WAYS[name].strikes_from)


def counter(name, coins):
    return int(name not in SHOTS and coins > WAYS[name].pays_after)


@rule("knight", "bishop")
@against("knight", "bishop")
def test_a_knight_or_a_bishop_is_struck_only_by_the_right_height(name, coins, defender):
    state, blow = poised(name, coins, defender + "*2 {}")
    if coins == {"knight": 2, "bishop": 1}[defender]:
        assert stack(play(state, blow), target(name)) == defender
    else:
        assert broken_rule(state, blow) == defender


@rule("pikeman")
@every_way
def test_a_pikeman_strikes_back_at_every_adjacent_attacker(name, coins):
    state, blow = poised(name, coins, "pikeman {}")
    assert stack(play(state, blow), target(name)) is None
    assert coins_lost(state, name, coins) == counter(name, coins)


@rule("royal_guard")
@every_way
def test_a_royal_guards_owner_always_chooses_the_loss(name, coins):
    state, blow = poised(name, coins, "royal_guard {}", them={"supply": "royal_guard"})
    assert play(state, blow).to_act == 1
    state.apply("lose supply")
    assert (stack(state, target(name)), zone(state, "supply", 1)) == ("royal_guard", "")


@rule("war_wagon")
@every_way
def test_a_wagon_can_always_take_the_blow_and_a_shielded_pikeman_still_strikes_back(name, coins):
    state, blow = poised(name, coins, "pikeman {}, war_wagon*2 d5")
    assert play(state, blow).to_act == 1
    state.apply("shield")
    assert (stack(state, target(name)), stack(state, "d5")) == ("pikeman", "war_wagon")
    assert coins_lost(state, name, coins) == counter(name, coins)


@rule("forts")
@against("", "knight", "bishop", "pikeman", "royal_guard", without=["guard"])
def test_a_fort_takes_every_blow_whoever_is_inside(name, coins, defender):
    defenders = f"{defender} e5, war_wagon f6" if defender else ""
    them = {"supply": "royal_guard"} if defender == "royal_guard" else {}
    state, blow = poised(name, coins, defenders, forts="e5", lost="e5", them=them)
    state.apply(blow)
    assert (is_fortified(state, "e5"), holder(state, "e5")) == (False, 1)
    assert (stack(state, "e5"), coins_lost(state, name, coins)) == (defender or None, 0)
    assert not {"shield", "lose stack"} & set(state.legal_actions())


@rule("sapper")
@pytest.mark.parametrize("defender", ["knight", "bishop", "pikeman", "royal_guard", "war_wagon"])
def test_the_sappers_tactic_fells_a_fort_round_any_defender_and_never_reaches_one(defender):
    state = table("sapper d3", f"{defender} e5", hand="sapper", forts="e5")
    state.apply("tactic sapper d4 e5")
    assert (stack(state, "d4"), stack(state, "e5")) == ("sapper", defender)
    assert not is_fortified(state, "e5")
    assert broken_rule(table("sapper d3", f"{defender} e5", hand="sapper"), "tactic sapper d4 e5")
