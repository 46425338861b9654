"""Items, profiles and ready-made ATs that a pack adds."""

import pytest

import gunbai
from gunbai.engine import packs, schema
from gunbai.engine.state import machine_of
from gunbai.wargames import find_game
from tools.fingerprint import ROOT

KIJO = find_game("kijo")
PACK = gunbai.read_pack(ROOT / "examples/rivet_gun.toml")
GUN = {"fire": "direct", "effective": 150, "maximum": 300}


def duel(at, pack=PACK):
    players = [{"side": side, "ats": [at]} for side in range(2)]
    return gunbai.new_game("kijo", seed=1, players=players, field="tea_break", pack=pack)


def test_the_cpu_fires_a_new_weapon():
    state, cpu, played = duel("riveter"), gunbai.bot("novice", 1), ""
    while state.outcome is None and "rivet_gun" not in played:
        played = cpu.choose(state.observe(state.to_act))
        state.apply(played)
    assert played.startswith(("fire", "counter"))


def test_a_penalty_takes_armour_no_lower_than_none():
    pack = {"version": 1, "items": {"stripped_hull": {"armour": -5, "dash": 100}}}
    state = duel({"profile": "tortoise", "items": ["stripped_hull"]}, pack)
    assert machine_of(state).units[0].loadout.armour == 0


def test_the_hangar_builds_with_a_new_item_only_under_its_pack():
    design = {"profile": "badger", "items": ["rivet_gun"]}
    packed = KIJO.with_content(packs.read(KIJO.packing, PACK).content)
    assert packed.answer("review", design)["dash"] == 320
    assert packed.shelve("at", design)["items"] == ["rivet_gun"]
    with pytest.raises(ValueError, match="rivet_gun"):
        KIJO.shelve("at", design)


def test_the_referee_can_bring_in_a_new_ready_made_at():
    state = duel("trooper")
    while state.position()["step"] == "deploy":
        state.apply(state.legal_actions()[0])
    offered = [it for it in KIJO.adjustments(state.position()) if it.label.id == "adjust-add-at"]
    assert "riveter" in str(schema.write(offered[0].kind))


@pytest.mark.parametrize(
    ("sections", "fault"),
    [
        ({"items": {"machine_gnu": {"rounds": 9}}}, "Did you mean “machine_gun”"),
        ({"items": {"pistol": {"weapons": {"pistl": GUN}}}}, "Did you mean “pistol”"),
        ({"designs": {"troper": {"profile": "ox"}}}, "Did you mean “trooper”"),
        ({"items": {"nailer": {"rounds": 9}}}, "nailer: This new item does nothing"),
        ({"items": {"nailer": {"weapons": {"nailer": GUN}}}}, "nailer.rounds: This is missing"),
        ({"items": {"club": {"weapons": {"club": {"power": 3}}}}}, "cannot attack"),
        ({"items": {"glove": {"weapons": {"fists": {"reach": 100}}}}}, "has this id"),
    ],
)
def test_half_an_entry_is_refused(sections, fault):
    with pytest.raises(ValueError, match=fault):
        gunbai.new_game("kijo", pack={"version": 1, **sections})
