"""The page tries a player's saved things before it offers them."""

from gunbai.engine import schema
from gunbai.wargames.saihai.content.built_in import CONTENT


def test_options_are_tried_with_the_pack_and_no_match_is_kept(service):
    army = {"back": ["horseman"] * 4 + ["king"] + ["horseman"] * 4}
    asked = {"game": "saihai", "trials": {"Riders": {"armies": [army, "standard"]}, "Usual": {}}}
    faults = service.call("try_options", asked)
    assert {name: fault["place"] for name, fault in faults.items()} == {"Riders": "armies[0].back"}

    cheap = {**schema.write(CONTENT.pieces["horseman"]), "cost": 3}
    pack = {"version": 1, "pieces": {"horseman": cheap}}
    assert service.call("try_options", {**asked, "pack": pack}) == {}
    assert service.call("list_matches", {}) == []
