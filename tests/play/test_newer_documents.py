"""Whatever a later Gunbai saved asks for an update, even if it has keys that are unknown here."""

import pytest

from gunbai.engine.errors import InvalidData
from gunbai.wargames import find_game

KINDS = ["saihai army", "saihai deck", "warcaster force", "kijo at", "kijo field"]


@pytest.mark.parametrize("kept", [*KINDS, "warcry deck", "warcry cards"])
def test_a_newer_document_asks_for_an_update(kept):
    game, kind = kept.split()
    with pytest.raises(InvalidData, match=r"version: .*newer Gunbai"):
        find_game(game).shelve(kind, {"version": 2, "unheard_of": 1})
