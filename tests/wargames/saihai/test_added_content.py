"""Pieces and cards that a pack adds, renames or turns into penalties."""

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.state import machine_of, narrate
from gunbai.wargames.saihai.content import built_in, describing, valuing
from gunbai.wargames.saihai.core import piece as pc

PLAIN = {"cost": 3, "hp": 4, "attack": 2}
KINGS = {"e1": {"seat": 0, "piece": "king"}, "e9": {"seat": 1, "piece": "king"}}


def battle(content, pieces, hand=(), rules="hp"):
    placed = {at: {"seat": seat, "piece": kind} for at, (seat, kind) in pieces.items()}
    position = {"game": "saihai", "rules": rules, "content": content, "pieces": KINGS | placed}
    return gunbai.from_position({**position, "seats": [{"hand": list(hand)}, {}]})


def moves_from(state, at):
    return [it.split()[2] for it in state.legal_actions() if it.startswith(f"move {at} ")]


def penalised(verb, amount, pieces):
    card = {"both": {"do": verb, "amount": amount, "to": "enemy"}}
    state = battle({"cards": {"curse": card}}, {"d5": (1, "knight"), **pieces}, ["curse"])
    events = narrate(state, "play curse d5")
    return gunbai.from_position(state.position()), events[-1].told_to(None)


def test_a_leap_goes_in_every_direction():
    state = battle({"pieces": {"camel": PLAIN | {"jumps": [[1, 3]]}}}, {"e5": (0, "camel")})
    assert sorted(moves_from(state, "e5")) == ["b4", "b6", "d2", "d8", "f2", "f8", "h4", "h6"]


def test_a_square_that_is_reached_in_two_ways_is_offered_once():
    hopper = PLAIN | {"slides": "any", "jumps": [[0, 1], [1, 0], [1, 1]]}
    state = battle({"pieces": {"hopper": hopper}}, {"e5": (0, "hopper")})
    assert len(moves_from(state, "e5")) == 8


def test_a_slowed_piece_moves_less_far_on_its_own_turn_only():
    state, said = penalised("lengthen", -3, {})
    assert wording.render(said, "en", "saihai").endswith("moves 3 less far until its turn ends.")
    state.apply("end")
    assert sorted(moves_from(state, "d5")) == ["c5", "d4", "d6", "e5"]
    state.apply("end")
    assert "stride" not in state.position()["pieces"]["d5"]


def test_an_attack_falls_no_lower_than_nothing():
    state, _ = penalised("sharpen", -8, {"d4": (0, "pawn")})
    for action in ("end", "attack d5 d4"):
        state.apply(action)
    assert state.position()["pieces"]["d4"]["hp"] == built_in.CONTENT.pieces["pawn"].hp


def test_a_loss_of_maximum_hp_fells_no_piece():
    state, _ = penalised("toughen", -8, {})
    assert state.position()["pieces"]["d5"]["hp"] == 1


def test_a_pack_may_fill_every_kind_of_piece_and_no_more():
    room = pc.MOST_KINDS - len(built_in.CONTENT.pieces)
    kinds = {f"beast_{number:02}": PLAIN | {"slides": "any"} for number in range(room)}
    last = max(kinds)
    state = battle({"pieces": kinds}, {"e5": (0, last)}, ["march"])
    state.apply("play march e5")
    assert state.position()["pieces"]["e5"] == {"seat": 0, "piece": last, "hp": 4, "stride": 1}
    with pytest.raises(ValueError, match=r"pieces: .*62"):
        battle({"pieces": kinds | {"one_more": PLAIN}}, {})


def test_two_packs_that_give_a_card_one_number_keep_their_own_spellings():
    for name in ("alpha", "omega"):
        state = battle({"cards": {name: {"both": {"do": "draw", "amount": 1}}}}, {}, [name])
        assert f"play {name}" in state.legal_actions()


def test_a_refusal_calls_a_renamed_piece_by_its_new_name():
    named = PLAIN | {"name": "Ox Cart", "name_ja": "牛車", "jumps": [[1, 3]]}
    with pytest.raises(gunbai.IllegalAction, match="Ox Cart") as caught:
        battle({"pieces": {"leaper": named}}, {"e5": (0, "leaper")}).apply("move e5 e6")
    assert "牛車" in caught.value.text("ja")


def test_a_piece_with_no_name_goes_by_its_id():
    with pytest.raises(gunbai.IllegalAction, match="Ox Cart"):
        battle({"pieces": {"ox_cart": PLAIN}}, {"e5": (0, "ox_cart")}).apply("move e5 e6")


def test_a_leap_is_described_by_its_lengths():
    [line] = describing.of_piece(built_in.Piece(3, 4, 2, jumps=((1, 3),)))
    assert wording.render(line, "en", "saihai").startswith("Jumps 3 one way and 1 to the side")


def test_the_cpus_estimate_of_each_built_in_piece_is_near_its_cost():
    for name, piece in built_in.CONTENT.pieces.items():
        if name != "king":
            estimate = valuing.strength(piece, built_in.CONTENT, "one_hit")
            assert abs(estimate - max(piece.cost, 1)) <= 1.2, name


def test_the_cpu_takes_the_stronger_of_two_new_pieces_whatever_they_cost():
    kinds = {
        "dragon": PLAIN | {"cost": 1, "slides": "any", "slide": 2, "jumps": [[1, 2]]},
        "statue": PLAIN | {"cost": 20},
    }
    pieces = {"b4": (0, "crossbow"), "b6": (1, "statue"), "a4": (1, "dragon")}
    state = battle({"pieces": kinds}, pieces, rules="one_hit")
    assert machine_of(state).book.kinds[-1].worth == 20
    assert gunbai.bot("veteran", 1).choose(state.observe(0)).endswith("b4 a4")


@pytest.mark.parametrize(
    ("section", "entry", "fault"),
    [
        ("pieces", {"leper": {"hp": 9}}, "Did you mean “leaper”"),
        ("pieces", {"Pawn": PLAIN}, "Did you mean “pawn”"),
        ("pieces", {"pwan": PLAIN}, "Did you mean “pawn”"),
        ("pieces", {"ox": {"hp": 9}}, "ox.cost: This is missing"),
        ("pieces", {"牛": PLAIN}, "The id of a new entry is a to z"),
        ("pieces", {"camp": PLAIN}, "has this id"),
        ("pieces", {"forest": PLAIN | {"name": "Ent"}}, "has this id"),
        ("pieces", {"ox": PLAIN | {"jumps": [[0, 0]]}}, "must leave its square"),
        ("pieces", {"ox": PLAIN | {"picture": "camle"}}, "nearest names are camel"),
        ("cards", {"archer": {"name": "Volley", "both": {"do": "draw"}}}, "has this id"),
        ("cards", {"curse": {"both": {"do": "draw", "amount": -1}}}, "-1 is not between 0 and 8"),
    ],
)
def test_a_new_entry_that_cannot_be_meant_is_refused(section, entry, fault):
    with pytest.raises(ValueError, match=fault):
        gunbai.new_game("saihai", pack={"version": 1, section: entry})
