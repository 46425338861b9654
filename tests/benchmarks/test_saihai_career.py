"""The bot that plays the career for the benchmark."""

from benchmarks.saihai_career import Campaigner, Trial
from gunbai.wargames.saihai.career import collection, progress
from gunbai.wargames.saihai.career.foes import FOES

QUICK = Trial(level="novice", seed=1)


def test_it_wins_the_first_chapter_with_what_a_new_career_owns_and_is_paid():
    campaigner = Campaigner(QUICK, 0)
    assert any(campaigner.attempt("border") for _ in range(3))
    career = progress.read(campaigner.document)
    assert (career.coins, career.cleared) == (300 + 150, {"border": "novice"})


def test_it_spends_its_coins_and_fields_what_they_bought():
    campaigner = Campaigner(QUICK, 0)
    campaigner.document.update(coins=20_000, cleared=dict.fromkeys(FOES.chapters, "novice"))
    campaigner.attempt("border")
    career = progress.read(campaigner.document)
    assert "knight" in career.army.back
    assert len(career.deck.cards.keys() & set(collection.RARE_CARDS)) >= 8
