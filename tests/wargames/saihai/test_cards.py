"""Each card under each rule set."""

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.wargames.saihai.content import describing
from gunbai.wargames.saihai.content.built_in import CONTENT, check
from tests.rules_pages import rules_text
from tests.wargames.saihai.boards import (
    SPARE,
    battle,
    board,
    both_rules,
    heard,
    hp,
    piece,
    pieces,
    play,
    refused,
    seat,
    targets,
)

DECK = ({"deck": ["levy"] * 10}, {})


def trapped(layout, *cards, hand="", rules="one_hit"):
    """Seat 1 has laid these cards."""
    return battle(layout, hand, rules, seats=({}, {"traps": [{"card": card} for card in cards]}))


@pytest.mark.rule("cards")
def test_a_turn_draws_one_card_unless_the_hand_holds_six():
    state = battle("", "gale gale gale bind bind", seats=DECK, to_act=1)
    assert len(seat(play(state, "end"))["hand"]) == 6
    assert len(seat(play(state, "end", "end"))["deck"]) == 9


@pytest.mark.rule("cards")
def test_played_cards_are_discarded_as_the_turn_ends_and_then_reshuffled():
    state = play(battle("", "supply_line"), "play supply_line")
    assert seat(state)["hand"] == []
    assert seat(play(state, "end"))["discard"] == ["supply_line"]
    assert (seat(play(state, "end"))["hand"], seat(state)["discard"]) == (["supply_line"], [])


@pytest.mark.rule("cards", "rulings")
def test_a_card_must_be_held_and_must_do_something():
    state = battle("", "baton plague")
    assert {refused(state, f"play {card}") for card in ("gale", "baton", "plague")} == {"cards"}


@both_rules
@pytest.mark.parametrize(("card", "reach"), [("march", {"d3", "d4"}), ("dash", {"d3", "d4", "d5"})])
def test_march_and_dash_lengthen_a_move_for_the_turn(card, reach, rules):
    state = play(battle("Pd2", card, rules), f"play {card} d2")
    assert targets(state, "move d2") == reach
    assert targets(play(state, "end", "end"), "move d2") == {"d3"}


def test_rally_advances_every_friend_that_can():
    state = battle(
        """
        . . . .
        P p ~ .
        S P P K
        """,
        "rally",
    )
    assert board(play(state, "play rally")) == pieces("Pa3 Sa2 pb2 Pb1 Pc1 Kd2")


@both_rules
@pytest.mark.parametrize(("card", "files"), [("gale", "ac"), ("command", "acd")])
def test_gale_and_command_add_actions(card, files, rules):
    state = play(battle("Pa2 Pc2 Pd2 Pf2", f"{card} {SPARE}", rules), f"play {card}")
    play(state, *(f"move {file}2 {file}3" for file in files))
    assert refused(state, "move f2 f3") == "turns"


@pytest.mark.parametrize("order", ["strike d4", "onslaught"])
def test_strike_and_onslaught_move_again_only_after_taking(order):
    def ordered():
        return play(battle("Wd4 pd5", f"{order.split()[0]} {SPARE}"), f"play {order}")

    assert board(play(ordered(), "attack d4 d5", "move d5 d4")) == {"Wd4"}
    assert refused(play(ordered(), "move d4 e4"), "move e4 e5") == "turns"


def test_taking_with_a_shot_or_a_spell_also_earns_the_further_move():
    shot = play(battle("Ad4 pd6", "strike"), "play strike d4", "shoot d4 d6", "move d4 d5")
    spell = play(battle("Md4 pd6", "strike"), "play strike d4", "cast d4 d6", "move d4 e5")
    assert (board(shot), board(spell)) == ({"Ad5"}, {"Me5"})


@pytest.mark.parametrize(("order", "added"), [("rally", 1), ("strike d4", 3), ("onslaught d4", 5)])
def test_under_hp_rules_three_cards_add_attack_for_the_turn(order, added):
    state = battle("Ad4 wd5", order.split()[0], "hp", d5={"extra_hp": 4})
    assert hp(play(state, f"play {order}", "attack d4 d5"), "d5") == 8 - added
    assert hp(play(state, "end", "attack d4 d5"), "d5") == 6 - added


@pytest.mark.rule("ranges", "rulings")
@both_rules
@pytest.mark.parametrize(
    ("card", "reached"),
    [
        ("snipe", "a3 a4 b3"),
        ("poison_arrow", "a3 a4 b3 i3"),
        ("long_shot", "a3 a4 a5 b3 i3"),
        ("bind", "a3 a4 a5 b3 i3"),
        ("thunder", "a3 i3"),
        ("subvert", "a3 i3"),
    ],
)
def test_a_card_that_harms_needs_a_friend_near_and_spares_the_king(card, reached, rules):
    state = battle(
        """
        p . . . . . . . .
        p . . . . . . . .
        p . . . . . . . .
        p p . . . . . . p
        . k . . . . . . .
        A . . . . . . . K
        """,
        card,
        rules,
    )
    assert targets(state, f"play {card}") == set(reached.split())
    assert refused(state, f"play {card} a6") == "ranges"


def test_snipe():
    assert board(play(battle("Ad4 wd6", "snipe"), "play snipe d6")) == {"Ad4"}
    assert hp(play(battle("Ad4 wd6", "snipe", "hp"), "play snipe d6"), "d6") == 2


def test_long_shot():
    state = battle("Pd4 pc6 cd6 ae6 wf6", "long_shot")
    assert targets(state, "play long_shot") == {"c6", "d6", "e6"}
    assert piece(play(state, "play long_shot d6"), "d6") is None
    assert hp(play(battle("Pd4 wf6", "long_shot", "hp"), "play long_shot f6"), "f6") == 4


def test_thunder_strikes_an_enemy_and_the_enemies_around_it():
    layout = """
        . w . .
        w k . .
        . w P w
        . P . .
    """
    state = play(battle(layout, "thunder"), "play thunder b2")
    assert board(state) == pieces("wb4 kb3 Pc2 wd2 Pb1")
    state = play(battle(layout, "thunder", "hp"), "play thunder b2")
    assert [hp(state, at) for at in ("b2", "a3", "b3", "b4", "c2")] == [3, 3, 5, 6, 5]


@pytest.mark.rule("poison")
def test_a_poisoned_piece_falls_at_the_end_of_its_second_turn():
    state = play(battle("Pd4 wd6", "poison_arrow"), "play poison_arrow d6", "end", "end", "end")
    assert piece(state, "d6")["poison"] == 1
    assert piece(play(state, "end"), "d6") is None


@pytest.mark.rule("poison")
def test_under_hp_rules_poison_wounds_twice():
    state = play(battle("Pd4 wd6", "poison_arrow", "hp"), "play poison_arrow d6")
    assert [hp(play(state, "end", "end"), "d6") for _ in range(3)] == [4, 2, 2]


@pytest.mark.rule("ranges")
@both_rules
def test_plague_poisons_all_around_two_of_a_friend_but_the_king(rules):
    state = play(battle("Pd4 wf6 wb2 wd7 kd5", "plague", rules), "play plague")
    assert [at for at in ("f6", "b2", "d7", "d5") if "poison" in piece(state, at)] == ["f6", "b2"]


@pytest.mark.rule("poison", "binding")
@both_rules
def test_purify_lifts_poison_and_binding_or_else_draws_two(rules):
    state = battle("Wd4 We4", "purify purify", rules, DECK, d4={"poison": 1}, e4={"bound": True})
    assert seat(play(state, "play purify"))["hand"] == ["purify"]
    assert "poison" not in piece(state, "d4")
    assert seat(play(state, "move e4 e5", "play purify"))["hand"] == ["levy", "levy"]


@pytest.mark.rule("binding")
@both_rules
def test_a_bound_piece_misses_one_turn(rules):
    state = play(battle("Pd4 wd6", "bind", rules), "play bind d6", "end")
    assert refused(state, "move d6 d5") == "binding"
    assert "wd5" in board(play(state, "end", "end", "move d6 d5"))


@pytest.mark.rule("camp")
@both_rules
def test_retreat_brings_a_piece_back_to_the_camp(rules):
    state = battle("We7 Pb3", "retreat", rules)
    assert refused(state, "play retreat e7 e4") == refused(state, "play retreat b3 b1") == "camp"
    assert board(play(state, "play retreat e7 c4")) == pieces("Wc4 Pb3")


@both_rules
def test_decoy_swaps_the_king_with_a_friend(rules):
    assert board(play(battle("Wd4", "decoy", rules), "play decoy d4")) == pieces("Kd4 Wi1")


@both_rules
def test_shove_drives_enemies_away_from_the_king(rules):
    state = battle(
        """
        . . . .
        P . . .
        w w . .
        K w . P
        """,
        "shove",
        rules,
    )
    assert board(play(state, "play shove")) == pieces("Ka1 wa2 Pa3 wd4 wc1 Pd1")


@pytest.mark.rule("fences")
def test_a_rampart_fences_three_squares_for_the_enemys_turn():
    state = play(battle("Pd3 nd6 xc6 Pc3 lf5", "rampart"), "play rampart d4", "end")
    assert state.position()["fences"] == {"c4": 0, "d4": 0, "e4": 0}
    assert refused(state, "move d6 d4") == refused(state, "move f5 d4") == "fences"
    assert (targets(state, "attack d6"), targets(state, "shoot c6")) == (set(), {"c3"})
    assert play(state, "end").position()["fences"] == {}


@pytest.mark.rule("fences")
def test_no_fence_stands_on_a_stronghold_or_a_piece():
    assert play(battle("Pd4 pc5", "rampart"), "play rampart d5").position()["fences"] == {"d5": 0}


def test_under_hp_rules_a_rampart_toughens_only_a_pawn_or_a_spear():
    state = battle("Pb2 Sc2 Wd2", "rampart", "hp")
    assert targets(state, "play rampart") == {"b2", "c2"}
    assert hp(play(state, "play rampart b2"), "b2") == 7


def test_under_hp_rules_rations_heal():
    assert hp(play(battle("Wd4", "rations", "hp", d4={"hp": 2}), "play rations d4"), "d4") == 5


@pytest.mark.rule("camp", "once", "forts")
@pytest.mark.parametrize(
    ("card", "rules", "letter"),
    [
        ("levy", "one_hit", "P"),
        ("levy", "hp", "W"),
        ("reinforce", "one_hit", "S"),
        ("reinforce", "hp", "N"),
    ],
)
def test_a_summons_lands_in_the_camp_and_cannot_act_at_once(card, letter, rules):
    state = battle("Wb3", card, rules)
    assert {at for at in targets(state, f"play {card}") if at[1] > "3"} == {"a4", "b4", "c4"}
    assert refused(state, f"play {card} h4") == "camp"
    assert board(play(state, f"play {card} c4")) == {"Wb3", f"{letter}c4"}
    assert refused(state, "move c4 c5") == "once"


@pytest.mark.parametrize(("rules", "summoned"), [("one_hit", "Wh2"), ("hp", "Oh2")])
def test_garrison_summons_an_officer_beside_the_king(rules, summoned):
    state = battle("", "garrison", rules)
    assert targets(state, "play garrison") == {"h1", "h2", "i2"}
    assert board(play(state, "play garrison h2")) == {summoned}


@both_rules
def test_promotion_makes_a_warrior_of_a_pawn_or_spear(rules):
    state = battle("Pa2 Sb2 Lc2", "promotion", rules)
    assert targets(state, "play promotion") == {"a2", "b2"}
    assert piece(play(state, "play promotion b2"), "b2")["piece"] == "warrior"


def test_drill():
    assert board(play(battle("Pd4", "drill"), "play drill d4")) == {"Sd4"}
    state = play(battle("Pd4 wd5", "drill", "hp"), "play drill d4", "end", "end", "attack d4 d5")
    assert hp(state, "d5") == 2


@pytest.mark.rule("once", "rulings")
@both_rules
def test_subvert_turns_an_enemy_which_loses_its_trait_and_waits_a_turn(rules):
    state = play(battle("Pd4 pd6", "subvert", rules, d6={"trait": "swift"}), "play subvert d6")
    assert refused(state, "move d6 d7") == "once"
    assert refused(state, "trait d6") == "traits"
    assert board(play(state, "end", "end", "move d6 d7")) == pieces("Pd4 Pd7")


@pytest.mark.parametrize(
    ("card", "rules", "drawn"),
    [("rations", "one_hit", 2), ("supply_line", "one_hit", 3), ("supply_line", "hp", 3)],
)
def test_cards_that_draw(card, rules, drawn):
    assert seat(play(battle("", card, rules, DECK), f"play {card}"))["hand"] == ["levy"] * drawn


@both_rules
def test_the_baton_makes_the_enemy_discard(rules):
    enemy = seat(play(battle("", "baton", rules, ({}, {"hand": ["gale"] * 2})), "play baton"), 1)
    assert enemy["hand"] == enemy["discard"] == ["gale"]


@pytest.mark.rule("traps")
def test_two_traps_at_most_and_the_enemy_sees_only_their_number():
    state = play(battle("", "pitfall ambush foresight"), "play pitfall")
    assert "ambush" not in str(heard(state, "play ambush", 1))
    assert refused(state, "play foresight") == "traps"
    assert state.observe(1).view()["seats"][0]["traps"] == [None, None]


@pytest.mark.rule("traps")
def test_a_trap_crumbles_after_three_enemy_turns():
    state = play(battle("", "pitfall"), "play pitfall")
    assert [len(seat(play(state, "end", "end"))["traps"]) for _ in range(3)] == [1, 1, 0]


@pytest.mark.rule("traps")
def test_a_pitfall_waits_for_an_enemy_other_than_the_king_to_enter_your_half():
    state = play(trapped("Wd4 Kf5", "pitfall"), "move d4 d5", "end", "move f5 f6", "end")
    assert board(play(state, "move d5 d6")) == {"Kf6"}
    assert hp(play(trapped("Wd5", "pitfall", rules="hp"), "move d5 d6"), "d6") == 3


@pytest.mark.rule("traps")
def test_an_ambush_strikes_whoever_takes_a_piece():
    assert board(play(trapped("Wd3 pd4", "ambush"), "attack d3 d4")) == set()
    assert board(play(trapped("Ad3 pd5", "ambush"), "shoot d3 d5")) == set()
    assert board(play(trapped("Md3 pd5", "ambush"), "cast d3 d5")) == set()
    assert hp(play(trapped("Wd3 cd4", "ambush", rules="hp"), "attack d3 d4"), "d4") == 2


@pytest.mark.rule("traps")
@both_rules
def test_foresight_cancels_the_next_card(rules):
    state = play(trapped("", "foresight", hand="levy levy", rules=rules), "play levy a2")
    assert {it[1:] for it in board(play(state, "play levy c2"))} == {"c2"}


@pytest.mark.rule("traps", "rulings")
@both_rules
def test_the_empty_fort_cancels_an_attack_on_the_king_and_the_action_is_spent(rules):
    state = play(trapped("Wd4 kd5", "empty_fort", rules=rules), "attack d4 d5")
    assert (board(state), state.to_act) == (pieces("Wd4 kd5"), 1)
    assert piece(state, "d5").get("hp", 5) == 5


@pytest.mark.rule("rulings")
def test_of_two_traps_only_the_older_springs():
    state = play(trapped("Wd5 cd6", "ambush", "pitfall", rules="hp"), "attack d5 d6")
    assert hp(state, "d6") == 2
    assert [trap["card"] for trap in seat(state, 1)["traps"]] == ["pitfall"]


@pytest.mark.rule("rulings")
def test_the_enemys_deck_list_is_a_secret_even_from_samples():
    one, other = (
        gunbai.new_game("saihai", seed=1, decks=["standard", deck]).observe(0)
        for deck in ("assault", "intrigue")
    )
    assert one.view() == other.view()
    assert one.sample(1).position() == other.sample(1).position()


def test_a_sample_remembers_the_cards_that_were_shuffled_back():
    state = play(battle("", seats=({}, {"discard": ["thunder", "levy", "levy"]})), "end")
    imagined = seat(state.observe(0).sample(1), 1)
    assert sorted(imagined["hand"] + imagined["deck"]) == ["levy", "levy", "thunder"]


@pytest.mark.rule("traps")
def test_a_sample_imagines_no_trap_that_would_have_sprung_by_now():
    state = play(trapped("Wd5", "ambush", hand=f"gale {SPARE}"), "play gale", "move d5 d6")
    state = gunbai.from_position(play(state, "end").position())
    imagined = {seat(state.observe(0).sample(n), 1)["traps"][0]["card"] for n in range(30)}
    assert imagined == {"ambush", "empty_fort"}


def text(ability, rules, language):
    lines = describing.of_effect(ability.under(rules), CONTENT, rules)
    gap = " " if language == "en" else ""
    return gap.join(wording.render(line, language, "saihai") for line in lines)


def row_on_the_rules_page(name, language):
    card = CONTENT.cards[name]
    title = wording.render(say(f"name-{name}"), language, "saihai")
    one_hit, hp = (text(card, rules, language) for rules in ("one_hit", "hp"))
    if hp == one_hit:
        hp = {"en": "The same", "ja": "同じ"}[language]
    return f"| {title} ★{card.stars} | {one_hit} | {hp} |"


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_the_rules_page_gives_each_cards_real_text(language):
    page = rules_text("saihai", language).splitlines()
    rows = [row_on_the_rules_page(name, language) for name in CONTENT.cards]
    assert [row for row in rows if row not in page] == []


def test_a_cards_text_shows_the_rules_in_force():
    snipe = CONTENT.cards["snipe"]
    aim = "One enemy within 3 of your Archer. Never a king."
    assert text(snipe, "one_hit", "en") == f"{aim} Take it."
    assert text(snipe, "hp", "en") == f"{aim} Deal 4 wounds."


@both_rules
@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_all_the_content_is_sound_and_has_words(rules, language):
    check(CONTENT)
    assert (len(CONTENT.pieces), len(CONTENT.traits), len(CONTENT.cards)) == (14, 8, 31)
    for ability in (CONTENT.cards | CONTENT.traits | CONTENT.spells).values():
        assert text(ability, rules, language)
    for kind in CONTENT.pieces.values():
        assert all(wording.render(it, language, "saihai") for it in describing.of_piece(kind))
