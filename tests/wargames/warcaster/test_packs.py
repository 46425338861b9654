"""A pack adds units, weapons, abilities and cyphers."""

import pytest

import gunbai
from gunbai.engine import packs, wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.warcaster.scenes import play

HYMN = {"school": "geometric", "boosts": {"arm": 2, "spd": -1}, "lasts": "round"}
MONK = {"kind": "solo", "cost": 1, "base": 30, "stats": {"spd": 6, "rat": 4, "def": 3, "arm": 3}}
PACK = {
    "version": 1,
    "cyphers": {"turtle_hymn": HYMN | {"name_ja": "亀の歌", "picture": "亀"}},
    "abilities": {"limp": {"boosts": {"spd": -2}}},
    "weapons": {
        "bell": {"name": "Temple Bell", "name_ja": "梵鐘", "range": 9, "pow": 3},
        "gong": {"range": 9, "pow": 4, "points": 1},
    },
    "units": {
        "monk": MONK | {"weapons": ["bell"], "abilities": ["limp"]},
        "novice": MONK | {"kind": "attachment", "factions": ["iron_star_alliance"]},
    },
}


def factions():
    return GAME.with_content(packs.read(GAME.packing, PACK).content).catalogue()["factions"]


def scene(**keys):
    ours = factions()["iron_star_alliance"]["ready_made"]["skirmish"]
    jack = {"unit": "firebrand", "cortex": "recon_cortex"}
    jack["weapons"] = ["gong", "force_hammer", "repulsor_shield"]
    units = [{"unit": name} for name in ("monk", "paladin_enforcers", "novice")]
    ours = {**ours, "units": [*units, jack], "rack": [*ours["rack"], "turtle_hymn"]}
    position = gunbai.new_game("warcaster", 1, pack=PACK, forces=[ours, ours]).position()
    models = {"a1": {"at": [500, 500]}, "a2.1": {"at": [900, 500]}, "b1": {"at": [500, 900]}}
    kept = {key: position[key] for key in ("game", "forces", "content")}
    return gunbai.from_position({**kept, "terrain": [], "models": models, **keys}, 0)


def stat(state, label, which):
    battle = machine_of(state)
    return battle.stat(next(it for it in battle.models if it.label == label), which)


def test_the_builder_offers_what_is_new():
    offered = factions()
    assert all(
        "monk" in it["recruits"] and "turtle_hymn" in it["cyphers"] for it in offered.values()
    )
    assert [name for name, it in offered.items() if "novice" in it["recruits"]] == [
        "iron_star_alliance"
    ]
    recruits = offered["iron_star_alliance"]["recruits"]
    assert "paladin_enforcers" in recruits["novice"]["joins"]
    for mount in recruits["firebrand"]["mounts"].values():
        assert "gong" in mount["weapons"]
        assert "bell" not in mount["weapons"]


def test_numbers_may_be_penalties():
    state = scene(phase="first_cypher", sides=[{"hand": ["turtle_hymn"]}, {}])
    state.apply("cypher turtle_hymn a2")
    assert (stat(state, "a2.1", Stat.ARM), stat(state, "a2.1", Stat.SPD)) == (3 + 2, 6 - 1)
    assert stat(state, "a1", Stat.SPD) == 6 - 2


def test_a_new_weapon_is_told_by_its_id_so_that_each_language_has_its_name():
    events = play(scene(phase="activate"), "activate a1", "attack a1 bell b1")
    told = [(it["weapon_id"], it["weapon_name"]) for it in events if "weapon_id" in it]
    assert told == [("bell", "")]


def test_a_position_holds_only_what_the_pack_wrote():
    assert scene(phase="activate").position()["content"].keys() == PACK.keys() - {"version"}


def test_a_check_lists_the_text_of_a_cypher():
    listed = GAME.packing.listed(
        packs.read(GAME.packing, {"version": 1, "cyphers": {"hymn": HYMN}})
    )
    assert "+2 ARM, −1 SPD" in str(wording.render(listed[0].text[0], "en", "warcaster"))


@pytest.mark.parametrize(
    ("section", "key", "entry", "place"),
    [
        ("units", "monk", MONK | {"kind": "gate"}, "units.monk.kind"),
        ("units", "monk", MONK | {"models": 2}, "units.monk.models"),
        ("units", "monk", MONK | {"kind": "squad", "hero": True}, "units.monk.hero"),
        ("units", "monk", MONK | {"factions": ["nobody"]}, "units.monk.factions"),
        ("cyphers", "hymn", HYMN | {"factions": ["nobody"]}, "cyphers.hymn.factions"),
        ("cyphers", "hymn", HYMN | {"picture": "no-such-icon"}, "cyphers.hymn.picture"),
        ("cyphers", "firebrand", HYMN, "cyphers.firebrand"),
        ("cyphers", "warjack", HYMN, "cyphers.warjack"),
        ("weapons", "weapon", {"name": "Weapon"}, "weapons.weapon"),
    ],
)
def test_what_could_not_be_played_is_refused(section, key, entry, place):
    with pytest.raises(InvalidData, match=rf"^pack.{place}"):
        gunbai.new_game("warcaster", pack={"version": 1, section: {key: entry}})
