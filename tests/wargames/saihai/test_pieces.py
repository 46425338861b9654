"""Moving, attacking, promotion, spells, traits and terrain."""

import pytest

import gunbai
from tests.wargames.saihai.boards import (
    SPARE,
    battle,
    board,
    both_rules,
    hp,
    piece,
    pieces,
    play,
    refused,
    seat,
    squares,
    targets,
)

ROUND_E5 = "d4 d5 d6 e4 e6 f4 f5 f6"


@pytest.mark.rule("moving")
@pytest.mark.parametrize(
    ("letter", "reach"),
    [
        ("K", ROUND_E5),
        ("W", ROUND_E5),
        ("O", ROUND_E5),
        ("P", "e6"),
        ("S", "e6 e7 e8"),
        ("C", "b2 c3 d4 f6 g7 h8 b8 c7 d6 f4 g3 h2"),
        ("L", "d7 f7 c6 g6 c4 g4 d3 f3"),
        ("N", "e1 e2 e3 e4 e6 e7 e8 e9 a5 b5 c5 d5 f5 g5 h5 i5"),
        ("J", "d4 d6 f4 f6 c3 c5 c7 e3 e7 g3 g5 g7"),
        ("H", f"{ROUND_E5} c3 c5 c7 e3 e7 g3 g5 g7 b2 b5 b8 e2 e8 h2 h5 h8"),
        ("A", "d5 f5 e4 e6"),
        ("X", "d5 f5 e4 e6"),
        ("B", "d5 f5 e4 e6"),
        ("M", "d4 d6 f4 f6"),
    ],
)
def test_each_piece_has_its_own_move(letter, reach):
    assert targets(battle(f"{letter}e5"), "move e5") == set(reach.split())


@pytest.mark.rule("moving")
def test_forward_for_cinnabar_is_down_the_board():
    assert targets(battle("se5", to_act=1), "move e5") == {"e4", "e3", "e2"}


@pytest.mark.rule("moving", "attacking")
def test_a_slide_stops_at_the_first_piece():
    drawing = """
        . p . . .
        . p . . .
        . x . . .
        x N x P .
        . x . . .
    """
    state = battle(drawing.replace("x", "."))
    assert targets(state, "move b2") == {at for at, it in squares(drawing).items() if it == "x"}
    assert targets(state, "attack b2") == {"b4"}
    assert refused(state, "attack b2 b5") == refused(state, "move b2 d2") == "moving"
    assert refused(state, "attack b2 d2") == "attacking"


@pytest.mark.rule("attacking", "one_hit")
def test_one_hit_takes_any_piece_and_the_attacker_takes_its_square():
    assert board(play(battle("Pd4 hd5"), "attack d4 d5")) == {"Pd5"}


@pytest.mark.rule("attacking", "hp")
def test_an_attack_wounds_by_its_attack_and_advances_only_on_a_kill():
    state = play(battle("Wd4 wd5", rules="hp"), "attack d4 d5")
    assert (board(state), hp(state, "d5")) == (pieces("Wd4 wd5"), 2)
    assert board(play(state, "end", "attack d4 d5")) == {"Wd5"}


@pytest.mark.rule("shooting")
def test_an_archer_shoots_two_in_any_direction_and_stays_put():
    state = battle("""
        . . p . . .
        p . . . p .
        . . . P . .
        p ^ A . . p
        . ~ . . . .
        p . p . . .
    """)
    assert targets(state, "shoot c3") == {"a5", "c1"}
    assert refused(state, "shoot c3 e5") == refused(state, "shoot c3 f3") == "shooting"
    play(state, "shoot c3 a5")
    assert (piece(state, "a5"), piece(state, "c3")["piece"]) == (None, "archer")


@pytest.mark.rule("shooting")
def test_a_crossbow_shoots_four_orthogonally():
    assert targets(battle("Xb2 pb6 pg2 pc3"), "shoot b2") == {"b6"}


@pytest.mark.rule("promotion")
@both_rules
@pytest.mark.parametrize("letter", "PS")
def test_the_far_rank_makes_a_warrior(letter, rules):
    assert board(play(battle(f"{letter}e8", rules=rules), "move e8 e9")) == {"We9"}
    assert board(play(battle(f"{letter.lower()}e2", rules=rules, to_act=1), "move e2 e1")) == {
        "we1"
    }


@pytest.mark.rule("promotion")
def test_promotion_by_a_kill_heals_in_full_and_keeps_upgrades():
    state = battle("Pe8 ce9", "drill rampart", "hp", e8={"hp": 1})
    play(state, "play drill e8", "play rampart e8", "attack e8 e9")
    upgraded = {"seat": 0, "piece": "warrior", "hp": 8, "extra_hp": 2, "extra_attack": 1}
    assert piece(state, "e9") == upgraded


@pytest.mark.rule("promotion")
def test_a_pawn_that_is_carried_to_the_far_rank_promotes():
    assert board(play(battle("Pe8", "rally"), "play rally")) == pieces("We9 Ki2")
    assert board(play(battle("Ke9 Pe2", "decoy"), "play decoy e2")) == pieces("We9 Ke2")


@pytest.mark.rule("spells", "rulings")
def test_a_fireball_takes_within_three_over_anything_but_never_the_king():
    state = battle("""
        p . . .
        w . . .
        ~ k p .
        P . . p
        M . . .
    """)
    assert targets(state, "cast a1") == {"a4"}
    assert (refused(state, "cast a1 b3"), refused(state, "cast a1 a5")) == ("spells", "ranges")
    assert piece(play(state, "cast a1 a4"), "a4") is None
    assert state.to_act == 1


@pytest.mark.rule("spells")
def test_a_fireball_wounds_by_two_and_can_be_cast_every_turn():
    state = play(battle("Md4 wd6", rules="hp"), "cast d4 d6", "end", "cast d4 d6")
    assert hp(state, "d6") == 2


@pytest.mark.rule("spells", "wards")
def test_a_blessing_lifts_ills_and_stops_one_blow():
    state = battle("Od3 Pd5 Pd6 we5", d5={"poison": 1, "bound": True})
    assert targets(state, "cast d3") == {"d3", "d5"}
    play(state, "cast d3 d5", "attack e5 d5")
    assert piece(state, "d5") == {"seat": 0, "piece": "pawn"}
    assert board(play(state, "end", "attack e5 d5")) == pieces("Od3 wd5 Pd6")


@pytest.mark.rule("wards")
def test_each_monk_keeps_up_one_ward():
    state = battle("Od3 Of3 Pd4 Pe3 Pf4")
    play(state, "cast d3 d4", "end", "cast f3 f4", "end", "cast d3 e3")
    assert [at for at in ("d4", "e3", "f4") if "ward" in piece(state, at)] == ["e3", "f4"]


@pytest.mark.rule("spells", "wards")
def test_under_hp_rules_a_blessing_is_a_shield_that_does_not_stack():
    state = play(battle("Od3 Pd4", rules="hp"), "cast d3 d4", "end")
    assert piece(state, "d4")["shield"] == 2
    assert refused(state, "cast d3 d4") == "spells"


@pytest.mark.rule("spells")
@both_rules
def test_the_drum_advances_friends_around_two_but_not_the_king(rules):
    state = battle(
        """
        . . . . w .
        P . . . P .
        P . . . . .
        . K B . . P
        """,
        rules=rules,
    )
    assert board(play(state, "cast c1")) == pieces("Pa4 Pa3 Kb1 Bc1 Pe3 we4 Pf1")


@pytest.mark.rule("spells")
def test_only_three_pieces_have_spells():
    assert refused(battle("Wd4"), "cast d4") == "spells"


def bearer(trait, layout="", rules="one_hit", **keys):
    return battle(f"Wd4 {layout}", SPARE, rules, d4={"trait": trait}, **keys)


@pytest.mark.rule("traits")
@both_rules
def test_a_trait_costs_no_action_and_works_once(rules):
    state = play(bearer("swift", rules=rules), "trait d4", "move d4 d7", "end", "end")
    assert refused(state, "trait d7") == "traits"


@pytest.mark.rule("traits")
def test_the_tactician_is_not_spent_on_a_full_hand():
    state = bearer("tactician", seats=({"hand": ["rations"] * 6, "deck": ["levy"]}, {}))
    assert "trait d4" not in state.legal_actions()
    assert refused(state, "trait d4")


@pytest.mark.rule("traits")
def test_valiant():
    state = play(bearer("valiant", "pd5 pd6"), "trait d4", "attack d4 d5", "attack d5 d6")
    assert board(state) == {"Wd6"}
    assert board(play(bearer("valiant", "wd5", "hp"), "trait d4", "attack d4 d5")) == {"Wd5"}


@pytest.mark.rule("traits")
def test_ironclad():
    attack = ("trait d4", "end", "attack d5 d4")
    assert board(play(bearer("ironclad", "nd5"), *attack)) == pieces("Wd4 nd5")
    assert hp(play(bearer("ironclad", "nd5", "hp"), *attack), "d4") == 6


@pytest.mark.rule("traits")
@both_rules
def test_the_traits_that_are_alike_under_both_rules(rules):
    state = play(bearer("tactician", "", rules, seats=({"deck": ["levy"] * 3}, {})), "trait d4")
    assert seat(state)["hand"].count("levy") == 2
    state = play(bearer("vanguard", "Pa2", rules), "trait d4", "move d4 d5", "move a2 a3")
    assert board(state) == pieces("Wd5 Pa3")
    state = bearer("venomous", "pe5 pd6", rules)
    assert targets(state, "trait d4") == {"e5"}
    assert piece(play(state, "trait d4 e5"), "e5")["poison"] == 2
    state = play(bearer("fearsome", "pf6 pd7", rules), "trait d4")
    assert ["bound" in piece(state, at) for at in ("f6", "d7")] == [True, False]
    assert board(play(bearer("beloved", "", rules), "trait d4 c5")) == pieces("Wd4 Wc5")


@pytest.mark.rule("terrain")
def test_terrain_is_mirrored_new_each_game_and_leaves_a_way_across():
    layouts = [gunbai.new_game("saihai", seed=seed).position()["terrain"] for seed in range(60)]
    assert len({str(layout) for layout in layouts}) > 40
    for terrain in layouts:
        assert set(terrain.values()) == {"river", "swamp", "forest"}
        assert not terrain.keys() & {"b3", "h3", "b7", "h7", "e5"}
        assert len({at[0] for at, kind in terrain.items() if kind == "river"}) <= 2
        for (file, rank), kind in terrain.items():
            assert rank in "34567"
            assert terrain["ihgfedcba"["abcdefghi".index(file)] + rank] == kind
            assert terrain[f"{file}{10 - int(rank)}"] == kind


@pytest.mark.rule("terrain")
@pytest.mark.parametrize("kinds", [[], ["swamp"]])
def test_a_battle_has_only_the_terrain_that_is_asked_for(kinds):
    terrain = gunbai.new_game("saihai", seed=1, terrain=kinds).position()["terrain"]
    assert set(terrain.values()) == set(kinds)


@pytest.mark.rule("river")
def test_only_a_jump_crosses_a_river():
    state = battle("""
        p p . p
        ~ ~ ~ ~
        N X L J
    """)
    assert [targets(state, it) for it in ("move a1", "attack a1", "shoot b1")] == [set()] * 3
    assert targets(state, "attack c1") == {"b3", "d3"}
    assert "d3" in targets(state, "attack d1")
    assert refused(state, "move a1 a2") == refused(state, "move c1 a2") == "river"


@pytest.mark.rule("swamp")
def test_a_swamp_ends_a_slide_and_then_allows_one_square_whatever_the_cards():
    state = battle("Sd2 ,d4", "dash")
    assert targets(state, "move d2") == {"d3", "d4"}
    play(state, "move d2 d4", "end", "end", "play dash d4")
    assert targets(state, "move d4") == {"d5"}
    assert refused(state, "move d4 d6") == "swamp"


@pytest.mark.rule("swamp", "rulings")
def test_a_leaper_wades_out_of_a_swamp():
    assert targets(battle("Le5", terrain={"e5": "swamp"}), "move e5") == set(ROUND_E5.split())


@pytest.mark.rule("forest", "one_hit")
def test_a_forest_is_not_passed_but_a_piece_in_it_can_be_hit():
    assert targets(battle("Sd2 ^d3"), "move d2") == {"d3"}
    assert board(play(battle("Xd2 wd5", terrain={"d5": "forest"}), "shoot d2 d5")) == {"Xd2"}


@pytest.mark.rule("forest")
def test_guarding_comes_before_the_forest_which_still_leaves_one():
    state = battle("Wd5 md7", rules="hp", terrain={"d5": "forest"})
    whole = hp(state, "d5")
    assert hp(play(state, "guard d5", "cast d7 d5"), "d5") == whole - 1


@pytest.mark.rule("forest")
@pytest.mark.parametrize(("attacker", "left"), [("W", 3), ("A", 5), ("B", 5)])
def test_a_forest_takes_one_off_a_wound_but_leaves_at_least_one(attacker, left):
    state = battle(f"{attacker}d4 wd5", rules="hp", terrain={"d5": "forest"})
    assert hp(play(state, "attack d4 d5"), "d5") == left


def test_a_square_that_a_hastened_ninja_can_slide_or_jump_to_is_offered_once():
    actions = play(battle("Je4 pg6 Pd3", "march"), "play march e4").legal_actions()
    assert [actions.count(it) for it in ("move e4 c6", "attack e4 g6", "move e4 c2")] == [1, 1, 1]
