"""A small input never takes much work or memory to refuse."""

import json
import tracemalloc
import unicodedata
from dataclasses import dataclass

import pytest

from gunbai.engine import bounded, schema
from gunbai.play import pack_file, record_file, requests
from gunbai.play.links import code
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.fuzzing.readers import sealed
from tests.play.driving import refusal

MARKS = "a" + "\u0301\u0316" * 50_000
LIGATURES = "\ufdfa" * 2_000_000
MOST_BYTES = 60_000_000


def refusal_under_the_cap(read, given):
    tracemalloc.start()
    try:
        said = refusal(read, given)
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        tracemalloc.stop()
    return said


def record_with(**changes):
    match = Match.begin("warchest", {}, ["person", "person"], seed=1)
    return json.loads(record_file.write(match.record)) | changes


@pytest.fixture
def normalized(monkeypatch):
    """The length of each text that Unicode's tables were run over."""
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    return lengths


@pytest.mark.parametrize("text", [MARKS, LIGATURES], ids=["marks", "ligatures"])
def test_a_paste_that_would_swell_holds_no_link_and_is_no_pack(text, normalized):
    assert "no link" in refusal_under_the_cap(code.read, text).replace("Gunbai ", "")
    assert "TOML" in refusal_under_the_cap(pack_file.read, text[:600_000].encode())
    assert max(normalized) < 200


def test_text_that_is_folded_in_stretches_keeps_its_accents_wherever_they_fall():
    for padding in range(95, 105):
        assert bounded.normalize("NFKC", "ｘ" * padding + "ｶﾞe\u0301") == "x" * padding + "ガé"


def test_a_record_of_millions_of_empty_steps_is_refused_before_it_is_parsed():
    empty_steps = b'"steps": [' + b"{}," * 6_000_000 + b"{}]"
    data = json.dumps(record_with()).encode().replace(b'"steps": []', empty_steps)
    assert "3,000,000 items" in refusal_under_the_cap(record_file.read, data)
    assert "1,000,000 items" in refusal_under_the_cap(requests.parse, data)


def test_a_real_game_that_fills_the_largest_file_is_within_the_other_limits():
    match = Match.begin("warchest", {"armies": "first_game"}, ["person", "person"], seed=1)
    for _ in range(30):
        actions = match.state.legal_actions()
        match.act(match.state.to_act, next(it for it in actions if it.startswith("pass")))
    text = json.dumps(schema.write(match.record.steps))
    times = record_file.LARGEST_BYTES // (len(text) + 2)
    assert 30 * times < record_file.MOST_STEPS
    whole = f"[{','.join([text] * times)}]".encode()
    assert len(record_file.parse(whole, record_file.FORMAT)) == times


def test_a_record_has_a_limit_of_steps():
    idle = {"seat": None, "action": "", "patch": [], "events": []}
    said = refusal(record_file.read, sealed(record_with(steps=[idle] * 100_001)))
    assert said.startswith("steps: ")
    assert "100000" in said


def test_a_huge_position_is_not_carried_through_thousands_of_empty_steps():
    idle = {"seat": None, "action": "", "patch": [], "events": []}
    swelling = {**idle, "patch": [[["pending"], [{}] * 100_000]]}
    data = sealed(record_with(steps=[swelling, *[idle] * 5_000]))
    assert "500 MB" in refusal_under_the_cap(record_file.read, data)


@pytest.mark.parametrize("kind", [list, tuple, dict])
def test_reading_stops_at_the_first_fault(kind):
    built = []

    @dataclass
    class Item:
        size: int

        def __post_init__(self):
            built.append(self.size)

    items = [{"size": 0}, {}, {"size": 2}]
    shape = {list: list[Item], tuple: tuple[Item, ...], dict: dict[int, Item]}[kind]
    given = dict(enumerate(items)) if kind is dict else items
    assert refusal(schema.read, given, shape).startswith("[1].size: ")
    assert built == [0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = [" + "{}," * 600_000 + "]", "200,000 items"),
        ("a" + '.\t"b:c"' * 100_000 + " = 1", "10 levels"),
        ("a" + "．b" * 100_000 + " = 1", "10 levels"),
        ('a = "' + '\\"' * 100_000, "TOML"),
    ],
    ids=["tables", "quoted key", "full-width key", "open string"],
)
def test_toml_that_would_swell_is_refused(text, cause):
    assert cause in refusal_under_the_cap(pack_file.read, text.encode())


def test_a_card_list_is_folded_in_stretches_too(normalized):
    data = f"name,type,cost,traits\nImp,infantry,1,{MARKS[:60_000]}\n".encode()
    assert find_game("warcry").check_file("cards.csv", data).refused
    assert max(normalized) < 200
