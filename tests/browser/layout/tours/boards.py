"""The tables of War Chest, WarCry and Saihai, each at its fullest."""

import gunbai
from tests.browser.test_warchest import sit_at
from tests.browser.touching import lit, sit_down, wait_for_person
from tests.conformance import playing
from tests.wargames.saihai.boards import battle
from tests.wargames.warchest import table as warchest
from tests.wargames.warcry import table as warcry

FOUR = ["person", "novice", "novice", "novice"]


def visit(open_page, path, *touches):
    page = open_page(path, phone=True)
    wait_for_person(page)
    for target in touches:
        lit(page, target).press("Enter")
    return page


def first(state, is_wanted):
    """Plays on until seat 0 is to act in such a position."""
    for _ in playing.steps(state, playing.by_verb(1)):
        if state.to_act == 0 and is_wanted(state.position()):
            return state
    raise AssertionError("the game ended first")


def night_siege():
    """Every expansion at once, with a coin that can be spent by four buttons."""
    return warchest.table(
        "warrior_priest*2 e5 saboteur, crossbowman c3, infiltrator b3, light_cavalry*3 f4",
        "saboteur c5, skirmisher*2 e6, trebuchet*2 f7, assassin d5",
        hand="light_cavalry crossbowman warrior_priest",
        bag="royal infiltrator skirmisher_decoy",
        supply="crossbowman crossbowman infiltrator",
        face_up="infiltrator light_cavalry",
        removed="crossbowman",
        them={"supply": "assassin", "face_up": "saboteur trebuchet skirmisher " * 2},
        held="b1 e2 c3",
        lost="c6 f7 b4 g6",
        forts="c3 b4 g6",
        decrees="redeploy reinforce sacrifice",
        extra={"initiative": 1},
    )


def tour_warchest(open_page, server, check):
    state = first(gunbai.new_game("warchest", seed=1), lambda position: position["round"])
    check(visit(open_page, sit_at(server, state, FOUR[:2])), "warchest-opening")
    page = visit(open_page, sit_at(server, night_siege(), FOUR[:2]), "coin:light_cavalry")
    check(page, "warchest-middle")

    state = gunbai.new_game("warchest", seed=2, players=4, sets="all", setup="elimination")
    first(state, lambda position: position["seats"][0]["army"])
    check(visit(open_page, sit_at(server, state, FOUR)), "warchest-draft")
    first(state, lambda position: position["round"] > 5)
    check(visit(open_page, sit_at(server, state, FOUR)), "warchest-teams")


def crowded_lines():
    ours = (
        "tower_arbalests, dawn_lancers ash_lance, gate_wardens committed, gate_wardens, "
        "causeway_pikes good_steel, sellswords, beacon_archers reserve, beacon_archers reserve"
    )
    theirs = "peat_brutes, eel_riders committed, snapjaw_pack, eel_riders, peat_brutes reserve"
    hand = "press_on rally rally silence lock_shields caltrops signal_fires"
    us = {"strategies": ["dig_in", "signal_fires"], "won": 1, "spell_points": 3}
    return warcry.table(ours, theirs, hand, us=us)


def tour_warcry(open_page, server, check):
    state = gunbai.new_game("warcry", seed=1, decks=["grand_alliance", "hordes_of_darkness"])
    first(state, lambda position: position["seats"][0]["units"])
    check(visit(open_page, sit_down(server, state)), "warcry-muster")
    first(state, lambda position: position["phase"] == "upkeep")
    check(visit(open_page, sit_down(server, state)), "warcry-upkeep")
    check(visit(open_page, sit_down(server, crowded_lines()), "unit:a1"), "warcry-crowded")

    state = warcry.table("dawn_lancers ash_lance, gate_wardens", "eel_riders", "press_on rally")
    warcry.play(state, "attack a1 b1", "play press_on a1", "pass")
    check(visit(open_page, sit_down(server, state)), "warcry-fight")

    cards = {"hand": ["wc_battlefield_instinct", "rally"], "stock": ["rally", "silence", "dig_in"]}
    state = warcry.table("dawn_lancers", "peat_brutes", us={"actions": cards})
    warcry.until(warcry.play(state, "attack a1 b1"), "play wc_battlefield_instinct a1")
    while warcry.asked(state) != "pick":
        state.apply("pass")
    check(visit(open_page, sit_down(server, state)), "warcry-pick")


def held_ground():
    """A piece on every kind of ground, under the rules that give each two numbers."""
    return battle(
        """
        s n . a k . . n s
        . p p . p . p w .
        . m . p . . . p .
        p . ~ . l . ~ . ,
        . . . . W . . . .
        A . ~ . N . ~ . P
        . P . . . . P . .
        P M P P . P . P P
        S . . . K . . L S
        """,
        "poison_arrow onslaught reinforce promotion supply_line bind",
        rules="hp",
        seats=({"traps": [{"card": "pitfall", "turns": 2}]}, {}),
        terrain={"a4": "swamp", "a6": "swamp", "i4": "swamp", "e4": "forest", "e6": "forest"},
        fences={"f3": 0, "f5": 0},
        e5={"hp": 1, "poison": 2, "trait": "valiant"},
    )


def tour_saihai(open_page, server, check):
    check(visit(open_page, sit_down(server, gunbai.new_game("saihai", seed=1))), "saihai-opening")
    check(visit(open_page, sit_down(server, held_ground()), "square:e5"), "saihai-middle")

    page = open_page("career/saihai/puzzles", phone=True)
    page.get_by_role("button", name="Backed Up").first.click()
    wait_for_person(page)
    check(page, "saihai-puzzle")
