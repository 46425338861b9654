"""Decks and card lists, as people and spreadsheets really save them."""

import base64
import csv
import io
import json
import re
from itertools import zip_longest

import openpyxl
import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcry.content.decks import READY_MADE
from gunbai.wargames.warcry.game import GAME
from tests.conformance import playing
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"
TEMPLATES = GAME.answer("templates", {})
ROWS = list(csv.reader(io.StringIO(TEMPLATES["csv"])))
DECK = READY_MADE["lantern_watch"].to_json()
TEXT = GAME.answer("export", {"deck": DECK})
JAPANESE = GAME.answer("export", {"deck": DECK, "language": "ja"})
COUNTED = [line.split("\t") for line in TEXT.splitlines() if "\t" in line]
WIDE = str.maketrans("0123456789+\t", "０１２３４５６７８９＋　")


def ask(question, name, data, **more):
    data = data.encode() if isinstance(data, str) else data
    return GAME.answer(question, {"name": name, "data": base64.b64encode(data).decode(), **more})


def cards_in(data, name="cards.csv"):
    return ask("import_cards", name, data)["pack"]["cards"]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Saved on 4 May"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(data)
    return data.getvalue()


def each_line(form):
    return "\n".join(
        form.format(*line.split("\t")) if "\t" in line else line for line in TEXT.splitlines()
    )


HEADINGS = "カード名,属性,タイプ,コスト,戦力,戦術ポイント,統率力,射程,射撃値,出目,キーワード"
CARD_LISTS = {
    "mark": as_csv(ROWS).encode("utf-8-sig"),
    "unicode text": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "semicolons": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "old mac": as_csv(ROWS, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "title and gaps": as_csv([["My cards"], [], *ROWS[:3], [""] * 17, *ROWS[3:], []]),
    "fenced, totalled": "```\n" + as_csv([*ROWS, ["Total", "", "", "27"]]) + "```",
    "shifted, padded": as_csv([["", *(f" {cell} " for cell in row), ""] for row in ROWS]),
    "reversed columns": as_csv([row[::-1] for row in ROWS]),
    "printed keywords": TEMPLATES["csv"]
    .replace("Unique, Terror 2", "Unique. Terror (2).")
    .replace("evil,flyer", "evil,Unit - Flyer"),
    "capitals": as_csv([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]).replace("good", "Good"),
    "dashes and decimals": as_csv(
        [[f"{cell}.0" if cell.isdigit() else cell or "-" for cell in row] for row in ROWS]
    ),
    "japanese": as_csv([HEADINGS.split(",") + ROWS[0][11:], *ROWS[1:]])
    .replace("infantry", "歩兵")
    .replace("good", "善")
    .translate(WIDE)
    .encode("cp932"),
    "workbook": as_workbook([["My cards"], [], *ROWS]),
}
DECKS = {
    "clean": TEXT,
    "spaces": each_line("{} {}").replace("\n", "\r\n").encode("utf-8-sig"),
    "times": each_line("{}x {}").upper(),
    "count last": each_line("{1} x{0}"),
    "brackets": each_line("- {1} ({0})"),
    "csv": "Count,Name\n" + each_line('{},"{}",'),
    "fenced table": "```csv\nNo.,Card,Notes,Qty\n" + each_line("7,{1},keep 2,{0}") + "\n```",
    "side by side": as_csv(
        [["Qty", "Name", "Qty", "Name"]]
        + [left + right for left, right in zip_longest(COUNTED[:20], COUNTED[20:], fillvalue=[])]
    ),
    "typed under headings": "Count\tName\n" + each_line("{} {}"),
    "other headings": TEXT.replace("Army deck", "ARMY (30):").replace("Action deck", "// Tricks"),
    "no headings": "\n".join(line for line in TEXT.splitlines() if "\t" in line),
    "japanese": JAPANESE.translate(WIDE).encode("cp932"),
    "counter word": JAPANESE.replace("\t", "枚 ").encode("utf-16"),
    "workbook": as_workbook([line.split("\t") for line in TEXT.splitlines()]),
}


def test_the_templates_agree_and_keep_unenforced_text_apart():
    listed, packed = cards_in(TEMPLATES["csv"]), cards_in(TEMPLATES["toml"], "pack.toml")
    assert packed["river_spears"] == {**listed["river_spears"], "name_ja": "川辺の槍兵"}
    assert [one["when"] for one in listed["lord_of_crows"]["abilities"]] == ["tactic", "wins"]
    assert (listed["lord_of_crows"]["terror"], listed["lord_of_crows"]["unique"]) == (2, True)
    assert "abilities" not in listed["hedge_wizard"]
    assert listed["hedge_wizard"]["text"].startswith("May look")


@pytest.mark.parametrize("variant", CARD_LISTS)
def test_a_card_list_reads_as_a_clean_one(variant):
    assert cards_in(CARD_LISTS[variant]) == cards_in(TEMPLATES["csv"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("infantry,3,2", "infantry,three,2", "row 2, cost: “three” is not a whole number"),
        ("infantry,3,2", "infantry,3,2.5", "row 2, strength: “2.5” is not"),
        ("good,infantry", "good,infantri", "row 2, type: “infantri” is not one of infantry"),
        ("draw 1", "drow 1", r"row 5, effects\[0\].do: .* nearest names are draw"),
        ("draw 1", "cancel", "row 5, .*cannot be used with the timing “wins”"),
        ("Crag Archers", "River Spears", "row 3, name: .* listed above"),
        (",,,,,,3,,warcry", ",,,,,,,,warcry", "row 7, die: This is missing"),
        ("top card of a deck.", "top card, or two.", "row 9: This row has more cells"),
    ],
)
def test_a_fault_in_a_card_list_names_its_row_and_cause_and_costs_one_card(old, new, message):
    report = GAME.check_file("cards.csv", TEMPLATES["csv"].replace(old, new).encode())
    (fault,) = report.refused
    fault.game = "warcry"
    assert re.search(message, fault.text("en"))
    assert fault.text("ja") != fault.text("en")
    assert len(report.entries) == 6


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * 2_000_001, "file-size"),
        (b"PK\x03\x04 cut", "workbook"),
        (b"a\n" * 10_001, "rows"),
        (b"nom,type,cost", "no-card-list"),
    ],
    ids=["large", "damaged", "long", "headless"],
)
def test_a_file_past_the_limits_is_refused(data, cause):
    with pytest.raises(InvalidData) as fault:
        cards_in(data)
    assert fault.value.message.id == f"invalid-{cause}"


@pytest.mark.parametrize("variant", DECKS)
def test_a_deck_reads_as_a_clean_one(variant):
    read = ask("import_deck", "deck.txt", DECKS[variant])
    assert read["faults"] == []
    assert (read["deck"]["army"], read["deck"]["actions"]) == (DECK["army"], DECK["actions"])


def test_an_unknown_name_gets_its_line_and_the_nearest_names():
    read = GAME.answer("import_deck", {"text": "Army\n\n2 Gate Wardns\n3 Sellswords"})
    (fault,) = read["faults"]
    assert (fault["args"]["line"], fault["args"]["value"]) == (3, "Gate Wardns")
    assert fault["args"]["choices"].startswith("Gate Wardens, ")
    assert read["deck"]["army"] == {"sellswords": 3}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Count,Name\nabout 2,Sellswords", "deck-uncounted"),
        ("Count,Name\n,Sellswords", "deck-uncounted"),
        ("\nGate Wardns", "deck-line"),
    ],
)
def test_a_faulty_first_card_is_not_taken_for_the_title(text, cause):
    (fault,) = GAME.answer("import_deck", {"text": text})["faults"]
    assert (fault["id"], fault["args"]["line"]) == (f"invalid-{cause}", 2)


def test_a_list_copied_from_printed_cards_keeps_their_words_unenforced():
    rows = "カード名,種類,コスト,戦術ポイント,出目,効果\n伏兵,リアクション,,2,4,相手は1枚捨てる"
    card = {"name": "伏兵", "type": "action", "cost": 2, "die": 4, "text": "相手は1枚捨てる"}
    by_hand = [{"when": "any_time", "effects": [{"do": "by_hand"}]}]
    assert cards_in(rows) == {"伏兵": {**card, "abilities": by_hand}}


@pytest.mark.parametrize(
    ("old", "new"),
    [('"good"', '"Good"'), ('"infantry"', '"歩兵"'), ("= 3", '= "３"'), (" ", "\xa0")],
)
def test_a_pack_reads_as_a_clean_one(old, new):
    typed = "```toml\n" + TEMPLATES["toml"].replace(old, new) + "```"
    assert cards_in(typed, "pack.toml") == cards_in(TEMPLATES["toml"], "pack.toml")


def test_a_bad_card_in_a_pack_costs_only_itself():
    pack = TEMPLATES["toml"].replace('"weapon"', '"hat"').replace("die = 3", "die = 9")
    report = GAME.check_file("pack.toml", pack.encode())
    assert [entry.name.args["card_en"] for entry in report.entries] == ["River Spears"]
    places = [fault.place for fault in report.refused]
    assert places == ["cards[great_axe].slot", "cards[ambush].die"]


def test_an_accent_reads_alike_however_it_is_stored():
    listed = "name,type,cost\n{},infantry,2"
    assert cards_in(listed.format("E\u0301lite")) == cards_in(listed.format("Élite"))


def test_a_review_gives_the_curve_the_mean_die_and_every_fault():
    deck = {"army": {"sellswords": 4, "good_steel": 1}, "actions": {"press_on": 3, "rally": 1}}
    review = GAME.answer("review", {"deck": deck})
    assert (review["curves"]["army"], review["mean_die"]) == ([0, 0, 1, 4], 4.0)
    assert len(review["faults"]) == 3


def test_an_own_card_named_like_a_built_in_one_is_the_one_that_a_deck_means():
    own = cards_in("name,type,cost,die\nRally,action,1,6")
    read = GAME.answer("import_deck", {"text": "2 Rally", "cards": own})
    assert read["deck"]["actions"] == {"rally_own": 2}


def test_the_first_stored_formats_still_read_and_play():
    kept = {
        kind: json.loads((FIXTURES / f"warcry-{kind}-1.json").read_text(encoding="utf-8"))
        for kind in ("deck", "cards", "position")
    }
    assert GAME.shelve("deck", kept["deck"]) == kept["deck"]
    assert GAME.shelve("cards", kept["cards"]) == kept["cards"]
    fresh = gunbai.new_game("warcry", seed=1, decks=[kept["deck"], "mire_horde"])
    for state in (fresh, gunbai.from_position(kept["position"])):
        assert "river_spears" in state.position()["content"]["cards"]
        list(playing.steps(state, playing.eager(1)))
        assert state.outcome.reason == "battles"


def test_check_reads_our_files_and_leaves_others_alone():
    assert GAME.check_file("deck.txt", TEXT.encode()).notes[0].args == {"army": 30, "actions": 30}
    assert len(GAME.check_file("cards.csv", TEMPLATES["csv"].encode()).entries) == 7
    assert GAME.check_file("notes.txt", b"Nothing to see") is None
    assert GAME.check_file("army.toml", b"name = 'cards'") is None
