"""Armies, decks, and the formats in which they and positions are kept."""

import json
from pathlib import Path

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.built_in import CONTENT
from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.boards import battle, board, hp, piece, play
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"


def row(*left):
    return [*left, *[""] * (4 - len(left)), "king", "", "", "", ""]


def faults(kind, **draft):
    return [fault["id"] for fault in GAME.answer(kind, draft)["faults"]]


@pytest.mark.rule("army", "deck")
def test_the_ready_made_armies_and_decks_are_legal():
    assert [fault for it in forces.ARMIES.values() for fault in forces.army_faults(it)] == []
    assert [fault for it in forces.DECKS.values() for fault in forces.deck_faults(it)] == []


def test_every_piece_and_card_is_in_a_ready_made_force():
    assert {name for it in forces.ARMIES.values() for name in it.line_up() if name} == set(
        CONTENT.pieces
    )
    assert {name for it in forces.DECKS.values() for name in it.cards} == set(CONTENT.cards)


def test_every_trait_is_borne_in_a_ready_made_army_or_by_a_foe_of_the_career():
    armies = [*forces.ARMIES.values(), *FOES.chapters.values(), *FOES.camps.values()]
    assert {it.trait.name for it in armies if it.trait} == set(CONTENT.traits)


@pytest.mark.rule("army")
@pytest.mark.parametrize(
    ("back", "expected"),
    [
        (row("horseman", "horseman", "mage", "knight"), []),
        (row("horseman", "horseman", "mage", "mage"), ["invalid-over-budget"]),
        (row("pawn"), ["invalid-pawn-behind"]),
        (row("king"), ["invalid-king-centre"]),
        ([""] * 9, ["invalid-king-centre"]),
        (row("dragon"), ["invalid-choice"]),
    ],
)
def test_an_army_has_its_king_in_the_centre_and_costs_26_at_most(back, expected):
    assert faults("army", back=back) == expected


@pytest.mark.rule("army", "traits")
def test_an_army_of_your_own_is_set_out_from_your_left_behind_nine_pawns():
    army = {"back": row("ninja"), "trait": {"name": "swift", "at": "c2"}}
    state = gunbai.new_game("saihai", seed=1, armies=[army, army])
    assert {it for it in board(state) if it[0] not in "Pp"} == {"Ja1", "Ke1", "ji9", "ke9"}
    assert len(board(state)) == 22
    assert piece(state, "c2")["trait"] == piece(state, "g8")["trait"] == "swift"
    assert faults("army", back=row(), trait={"name": "swift", "at": "a1"}) == ["invalid-no-bearer"]


@pytest.mark.rule("deck")
@pytest.mark.parametrize(
    ("cards", "limit"),
    [
        ("march levy", 4),
        ("dash pitfall empty_fort gale", 3),
        ("snipe long_shot plague command", 2),
        ("poison_arrow thunder subvert", 1),
    ],
)
def test_each_card_has_its_limit(cards, limit):
    for card in cards.split():
        assert faults("deck", cards={card: limit}) == ["invalid-deck-size"]
        assert "invalid-copies" in faults("deck", cards={card: limit + 1})


@pytest.mark.rule("deck")
def test_a_game_refuses_a_faulty_deck_and_says_where():
    with pytest.raises(InvalidData, match=r"decks\[1\].cards: The deck has 4 cards"):
        gunbai.new_game("saihai", decks=["assault", {"cards": {"levy": 4}}])


@pytest.mark.parametrize("kind", ["army", "deck"])
def test_version_1_of_an_army_and_a_deck_still_reads(kind):
    kept = json.loads((FIXTURES / f"saihai-{kind}-1.json").read_text(encoding="utf-8"))
    assert GAME.shelve(kind, kept) == kept
    with pytest.raises(InvalidData, match="newer Gunbai"):
        GAME.shelve(kind, {**kept, "version": 2})


def test_a_position_plays_on_with_the_content_that_it_carries():
    content = {"pieces": {"pawn": {"cost": 0, "hp": 3, "attack": 5, "slides": "forward"}}}
    state = gunbai.from_position(battle("Pd4 wd5", rules="hp", content=content).position())
    assert hp(play(state, "attack d4 d5"), "d5") == 1


def test_content_that_the_rules_could_not_carry_out_is_refused():
    with pytest.raises(InvalidData, match=r"content.cards.levy.one_hit.piece"):
        battle("", content={"cards": {"levy": {"both": {"do": "summon", "to": "square"}}}})


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_rules_page_gives_each_pieces_real_numbers(language):
    page = (Path(forces.__file__).parents[1] / f"words/rules.{language}.md").read_text("utf-8")
    rows = [line for line in page.splitlines() if line.count("|") == 6][2:]
    for line, kind in zip(rows, CONTENT.pieces.values(), strict=True):
        numbers = [int(cell.strip() or 0) for cell in line.split("|")[3:6]]
        assert numbers == [kind.cost, kind.hp, kind.attack]
