"""A mission has one shape, whether it is ours, a player's own or a pack's."""

import base64
import json
from contextlib import closing

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from gunbai.play import record_file
from gunbai.play.match import Match
from gunbai.wargames.warcaster.game import GAME
from tests.play.clubs import Club
from tests.play.devices import Device
from tools.fingerprint import ROOT

FILE = ROOT / "tests/fixtures/warcaster-mission-1.json"
YARD = json.loads(FILE.read_text(encoding="utf-8"))
EXAMPLES = [it for mat in GAME.answer("mission_kit", {})["mats"] for it in mat["examples"]]
TOWER = {"kind": "block", "at": [-2, -2, 2, 2], "height": 3, "twin": False}


def piece(kind, *at, **more):
    return {"kind": kind, "at": at, "twin": False, **more}


def review(**changes):
    mission = {"size": "skirmish", "objectives": [[10, 0]], "turn": 1, "terrain": [], **changes}
    found = GAME.answer("review_mission", {"mission": mission})
    return [
        [(it["place"], it["id"].removeprefix("invalid-")) for it in found[key]] for key in found
    ]


def imported(data):
    return GAME.answer("import_mission", {"data": base64.b64encode(data).decode()})


def scenery(state):
    return GAME.scenery(state.position())


def test_its_own_terrain_takes_the_place_of_the_table_and_a_ladder_is_as_high_as_its_wall():
    state = gunbai.new_game("warcaster", seed=1, mission=YARD, table="spire")
    tower, ladder, wall, twin, _ = state.position()["terrain"]
    assert tower["corners"] == [[1300, 1300], [1700, 1300], [1700, 1700], [1300, 1700]]
    assert (tower["height"], ladder["height"], wall["height"]) == (325, 325, 75)
    assert wall["corners"] == [[725, 1600], [725, 2000], [675, 2000], [675, 1600]]
    assert twin["corners"] == [[3000 - x, 3000 - y] for x, y in wall["corners"]]
    assert [(it["x"], it["y"]) for it in scenery(state)["objectives"]] == [
        (1500, 1500),
        (450, 1475),
    ]


@pytest.mark.rule("set_up")
def test_a_side_deploys_as_far_in_as_the_mission_says():
    position = {"game": "warcaster", "phase": "set_up", "mission": YARD}
    state = gunbai.from_position(position)
    state.apply("deploy a6 10,7.4")
    with pytest.raises(gunbai.IllegalAction, match="past 8″"):
        gunbai.from_position(position).apply("deploy a6 10,7.5")


def test_the_cpu_plays_it_to_the_end_and_its_record_opens_with_it():
    state = gunbai.new_game("warcaster", seed=3, mission=YARD, rounds=2)
    match, bot = Match.starting_at(state, ["novice"] * 2, [], {}), gunbai.bot("novice", seed=1)
    while (now := match.state).outcome is None:
        match.act(now.to_act, bot.choose(now.observe(now.to_act)))
    opened = record_file.read(record_file.write(match.record).encode()).state.position()
    assert opened == match.state.position()
    assert opened["mission"]["name"] == "操車場"
    assert sum(side["score"] for side in opened["sides"]) > 0


def test_a_friend_in_a_room_or_by_link_needs_no_file(tmp_path):
    setting = {"game": "warcaster", "options": {"mission": YARD}}
    club = Club(tmp_path / "host")
    with closing(club.hall):
        _, guest = club.sit_two(**setting)
    ours, far = Device(tmp_path / "ours").begin(**setting), Device(tmp_path / "far")
    with closing(ours.service), closing(far.service):
        linked = far.open(ours.meet(far).play(lambda choices: choices[0])).screen
    laid_out = gunbai.new_game("warcaster", mission=YARD).position()["terrain"]
    for screen in (guest.screen, linked):
        assert (screen["view"]["terrain"], screen["scenery"]["mission"]["zone"]) == (laid_out, 8)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda it: it["names"][0])
def test_each_of_ours_is_the_same_table_once_opened_in_the_editor_and_saved(example):
    (mission, table), sheet = example["names"], GAME.shelve("mission", example["mission"])
    ours = gunbai.new_game("warcaster", size=sheet["size"], mission=mission, table=table)
    saved = gunbai.new_game("warcaster", size=sheet["size"], mission=sheet)
    assert saved.position()["terrain"] == ours.position()["terrain"]
    assert scenery(saved)["objectives"] == scenery(ours)["objectives"]


def test_a_mission_is_played_only_on_the_table_for_which_it_was_laid_out():
    with pytest.raises(InvalidData, match="size: This mission is laid out for a 30″ table"):
        gunbai.new_game("warcaster", size="full", mission=YARD)


@pytest.mark.parametrize(
    ("terrain", "place", "cause"),
    [
        ([piece("block", 14, 0, 16, 2, height=1)], "terrain[0].at", "off-table"),
        ([piece("block", 13, -4, 15, 4, height=1, turn=45)], "terrain[0].at", "off-table"),
        ([piece("block", 0, 0, 2, 2, height=1, turn=10)], "terrain[0].turn", "turn"),
        ([piece("block", 0, 0, 2, 0.1, height=1)], "terrain[0].at", "too-thin"),
        ([piece("block", 0, 0, 2, 2)], "terrain[0].height", "flat"),
        ([piece("rough", 0, 0, 2, 2, height=1)], "terrain[0].height", "flat"),
        ([piece("rough", 0, 0)], "terrain[0].at", "piece-box"),
        ([piece("lift", 0, 0, 1)], "terrain[0].at", "ladder-point"),
        ([TOWER, piece("ladder", 0, 2.6)], "terrain[1].at", "no-wall"),
        ([TOWER, piece("ladder", 0, 0)], "terrain[1].at", "no-wall"),
        ([TOWER, piece("lift", 0, 2, height=2)], "terrain[1].height", "wall-height"),
        ([piece("block", 0, 0, 2, 2, height=float("nan"))], "terrain[0].height", "range"),
        ([{**TOWER, "twin": True}] * 51, "terrain", "too-many-pieces"),
        ([TOWER] * 101, "terrain", "length"),
    ],
)
def test_a_faulty_piece_is_named_with_its_cause(terrain, place, cause):
    assert review(terrain=terrain) == [[(place, cause)], []]
    with pytest.raises(InvalidData) as fault:
        gunbai.new_game("warcaster", mission={**YARD, "terrain": terrain})
    assert fault.value.place == f"mission.{place}"


@pytest.mark.parametrize(("edge", "y"), [("south", -11), ("north", 11)])
def test_each_edge_must_have_room_to_deploy(edge, y):
    fences = [piece("block", -15, n, 15, n + 0.25, height=2) for n in range(y - 3, y + 3)]
    with pytest.raises(InvalidData, match=f"no room to deploy at the {edge} edge"):
        gunbai.new_game("warcaster", mission={**YARD, "zone": 5, "terrain": fences})
    assert review(terrain=fences) == [[("", "no-room-to-deploy")], []]


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"turn": 0}, "turn", "no-points"),
        ({"objectives": [[0, 0], [1, 0]]}, "objectives[1]", "objectives-overlap"),
        ({"objectives": [[2.2, 0]], "terrain": [TOWER]}, "objectives[0]", "objective-on-edge"),
        ({"objectives": [[0, 0]], "terrain": [TOWER]}, "objectives[0]", "no-way-up"),
        ({"objectives": [[0, 11]]}, "objectives[0]", "objective-in-zone"),
    ],
)
def test_what_was_probably_not_meant_is_only_a_caution(changes, place, cause):
    assert review(**changes) == [[], [(place, cause)]]


def test_a_file_reads_the_same_as_people_save_it_and_a_newer_one_says_so():
    text = FILE.read_text(encoding="utf-8")
    for data in (text.encode("cp932"), text.encode("utf-8-sig"), text.replace("8", "８").encode()):
        assert imported(data) == imported(text.encode())
    for document, cause in (({**YARD, "version": 2, "fog": 1}, "newer"), ([], "not-mission")):
        with pytest.raises(InvalidData) as fault:
            imported(json.dumps(document).encode())
        assert fault.value.message.id == f"invalid-{cause}"


def test_check_reports_every_fault_of_a_file():
    assert GAME.check_file(FILE.name, FILE.read_bytes()).refused == []
    spoilt = {**YARD, "objectives": [[0, 15]], "terrain": [piece("ladder", 0, 0)]}
    report = GAME.check_file(FILE.name, json.dumps(spoilt).encode())
    assert [fault.place for fault in report.refused] == ["objectives[0]", "terrain[0].at"]


def test_a_pack_adds_one_in_the_same_shape():
    flats = {"objectives": [[0, 0], [5, 0]], "turn": 1}
    pack = {"game": "warcaster", "version": 1, "missions": {"flats": flats, "yard": YARD}}
    spread = gunbai.new_game("warcaster", pack=pack, mission="flats", size="full")
    reloaded = gunbai.from_position(spread.position())
    assert [it["x"] for it in scenery(reloaded)["objectives"]] == [2400, 3200]
    packed = gunbai.new_game("warcaster", pack=pack, mission="yard")
    own = gunbai.new_game("warcaster", mission=YARD)
    assert packed.position()["terrain"] == own.position()["terrain"]


def test_a_packs_mission_may_not_take_the_id_of_something_else():
    pack = {"game": "warcaster", "version": 1, "missions": {"depot": YARD}}
    with pytest.raises(InvalidData, match=r"missions\.depot: Something else"):
        gunbai.new_game("warcaster", pack=pack)
