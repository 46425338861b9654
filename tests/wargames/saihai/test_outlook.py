"""What the board shows of each piece besides where it stands."""

from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.boards import battle, play


def scenery(state):
    return GAME.scenery(state.observe(None).view())


def reach(layout, at):
    return set(scenery(battle(layout))["outlooks"][at]["reach"])


def test_a_shooters_reach_has_the_empty_squares_that_it_covers():
    assert reach("xa5 ~a6 Pc5 ^a3", "a5") == {"b5", "c5", "a4", "a3"}


def test_a_mages_reach_has_its_fireball_which_spares_the_king():
    assert reach("mi2 pi3", "i2") == {"h1", "g1", "h2", "g2", "f2", "h3", "g3", "i4", "h4", "i5"}


def test_a_king_is_under_attack_unless_its_attacker_is_bound():
    state = battle("Ke1 ne4", "bind gale")
    assert scenery(state)["kings_attacked"] == ["e1"]
    assert scenery(play(state, "play bind e4"))["kings_attacked"] == []


def test_a_pieces_numbers_count_its_fort_and_its_cards():
    state = play(battle("Pb3", "strike rampart", "hp"), "play strike b3", "play rampart b3")
    assert scenery(state)["outlooks"]["b3"] == {"reach": ["b4"], "attack": 7, "full_hp": 7}
