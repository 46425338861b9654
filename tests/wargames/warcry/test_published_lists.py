"""Card lists laid out as collectors publish them. The rows are invented."""

import io
import zipfile

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcry.content import card_lists
from gunbai.wargames.warcry.content.decks import READY_MADE
from gunbai.wargames.warcry.game import GAME
from tests.conformance import playing
from tests.wargames.warcry.test_files import as_workbook, cards_in

HEADINGS = "Name,Faction,Type,Cost,Strength,Tactic Points,Leadership,Die,Unique,Keywords,Text\n"
LIST = HEADINGS + (
    'Stoat Bows,The Grand Alliance,Unit,4,2,3,3,,,"Stoat, Infantry","Ranged Attack: 7\nScout: 5"\n'
    "Mud Wall,Neutral,Unit,2,4,0,1,,,Fortification,Nobody moves it.\n"
    "Crowd,Neutral,Unit,3,X,2,2,,,Infantry,X is your hand.\n"
    "Pebble,Neutral,Attachment,0,1,,,,yes,,\n"
    "Lunge,Neutral,Tactic,1,,,,3,,,Combat Tactic: This unit gets +7 strength.\n"
    "Second Wind,Neutral,Reaction,,,,,2,,Event,Reaction: Throw again.\n"
    "Hedges,Neutral,Command,,,,,4,,Strategy,Support Tactic: Your unit gets +1 strength.\n"
    "Count Vole,The Hordes of Darkness,Unit,6,5,3,4,,yes,Cavalry,\n"
)


def test_every_column_is_read():
    cards = cards_in(LIST)
    assert cards["stoat_bows"] == {
        **{"name": "Stoat Bows", "type": "infantry", "cost": 4, "alignment": "good"},
        **{"strength": 2, "tactics": 3, "leadership": 3, "tags": ["Stoat"]},
        **{"range": "medium", "ranged": 7, "scout": 5, "printed": "Ranged Attack: 7\nScout: 5"},
    }
    assert (cards["count_vole"]["alignment"], cards["count_vole"]["unique"]) == ("evil", True)
    assert (cards["mud_wall"]["type"], cards["hedges"]["type"]) == ("unit", "strategy")
    assert (cards["second_wind"]["cost"], "strength" in cards["crowd"]) == (0, False)
    assert cards["lunge"]["abilities"] == [
        {"when": "tactic", "effects": [{"do": "strength", "amount": 7}]}
    ]
    enforced = [one.enforced for one in GAME.check_file("cards.csv", LIST.encode()).entries]
    assert enforced == [True, False, False, True, True, False, True, True]


def test_a_faction_that_is_no_side_is_a_tag():
    card = cards_in("name,side,faction,type,cost\nA,evil,Voles,infantry,1")["a"]
    assert (card["alignment"], card["tags"]) == ("evil", ["Voles"])


def test_a_tactic_may_share_its_name_with_a_unit():
    cards = cards_in(LIST.replace("Lunge", "Crowd"))
    assert (cards["crowd"]["type"], cards["crowd_action"]["name"]) == ("infantry", "Crowd (action)")


def test_every_bad_row_is_listed_and_the_good_ones_are_taken():
    bad = LIST.replace("Unit,2,4", "Unit,two,4").replace(",yes,,", ",perhaps,,")
    listed = card_lists.read("cards.csv", bad.encode())
    assert [fault.place for fault in listed.refused] == ["row 3, cost", "row 5, unique"]
    assert len(listed.cards) == 6


def test_infantry_can_block_a_unit_with_no_speed():
    seats = [{"units": [{"card": "mud_wall"}]}, {"units": [{"card": "stoat_bows"}] * 2}]
    position = {"game": "warcry", "seats": seats, "content": {"cards": cards_in(LIST)}}
    state = gunbai.from_position(position)
    state.apply("attack a1 b1")
    assert "block b2" in state.legal_actions()


def test_a_deck_of_such_cards_finishes_a_game():
    cards, deck = cards_in(LIST.rpartition("Count Vole")[0]), READY_MADE["gale_riders"].to_json()
    for card_id, card in cards.items():
        deck["actions" if "die" in card else "army"][card_id] = 3
    state = gunbai.new_game("warcry", seed=1, decks=[{**deck, "cards": cards}, "mire_horde"])
    played = " ".join(playing.steps(state, playing.eager(1)))
    assert state.outcome.reason == "battles"
    assert any(card_id in played for card_id in cards)


def test_a_list_serves_as_a_pack_and_its_bad_rows_are_told(tmp_path, caplog):
    (path := tmp_path / "cards.csv").write_text(LIST + "Raft,Neutral,Boat,1\n", encoding="utf-8")
    assert gunbai.read_pack(path)["cards"] == cards_in(LIST)
    assert "row 10, type: “Boat”" in caplog.text


def workbook_with(rows="", **parts):
    """A small list, with XML added to its rows, and with further parts."""
    book = as_workbook([["name", "type", "cost"], ["A", "infantry", "1"]])
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            added = rows if name.endswith("sheet2.xml") else ""
            new.writestr(name, old.read(name).decode().replace("</sheetD", f"{added}</sheetD"))
        for name, part in parts.items():
            new.writestr(name, part)
    return data.getvalue()


def rows_of(text, count):
    cell = f'<c t="inlineStr"><is><t>{text}</t></is></c>'
    return f"<row>{cell}</row>" * count


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook_with('<row r="2000000000"><c><v>1</v></c></row>'), "rows"),
        (lambda: workbook_with("<row/>" * 100_000), "workbook-size"),
        (lambda: workbook_with(strings="<si><t>a</t></si>" * 50_000), "workbook-size"),
        (lambda: workbook_with(book='<sheet sheetId="1"/>' * 60), "workbook-size"),
        (lambda: workbook_with(padding=" " * 20_000_001), "file-size"),
        (lambda: workbook_with(rows_of("a" * 2000, 1001)), "file-size"),
    ],
    ids=["far row", "empty rows", "strings", "sheets", "padding", "long cells"],
)
def test_a_small_workbook_that_means_much_work_is_refused(make, cause):
    with pytest.raises(InvalidData) as fault:
        cards_in(make())
    assert fault.value.message.id == f"invalid-{cause}"


@pytest.mark.parametrize("row", ['<row r="1048576"/>', '<row><c r="XFD3"><v>1</v></c></row>'])
def test_a_far_empty_row_or_a_far_column_does_no_harm(row):
    assert list(cards_in(workbook_with(row))) == ["a"]


def test_a_row_under_japanese_headings_is_refused_in_their_words():
    text = "カード名,タイプ,コスト,戦力\n槍兵,歩平,2,3\n弓兵,歩兵,二,3\n"
    wrong_type, wrong_cost = card_lists.read("cards.csv", text.encode()).refused
    assert wrong_type.text("ja").startswith(
        "row 2, タイプ: 「歩平」は使えません。歩兵、騎兵、飛行兵、"
    )
    assert wrong_cost.place == "row 3, コスト"


def test_the_report_shows_the_text_that_is_not_enforced():
    data = (HEADINGS + "Toll,,Unit,3,2,2,3,,,Infantry,Pay £5.\n").encode("cp1252")
    (entry,) = GAME.check_file("cards.csv", data).entries
    assert wording.render(entry.text[-1], "en", "warcry") == "Not enforced: Pay £5."


@pytest.mark.parametrize("last", ["Hides.", '"Hides,\nand waits." '])
def test_a_quote_that_is_left_open_swallows_no_row(last):
    rows = ['Mole,,Unit,3,,,,,,,"Digs.', "Vole,,Unit,3,,,,,,,", 'Owl,,Unit,3,,,,,,,"Hoots."']
    cards = cards_in(HEADINGS + "\n".join([*rows, f"Hare,,Unit,3,,,,,,,{last}"]))
    assert list(cards) == ["mole", "vole", "owl", "hare"]
    assert (cards["mole"]["text"], cards["hare"]["text"]) == ("Digs.", last.strip('" '))


def test_bad_rows_count_towards_the_limit_and_long_keywords_are_refused_unread():
    row = f"Mole,,Unit,3,,,,,,{'(' * 151},\n"
    (fault,) = card_lists.read("cards.csv", (HEADINGS + row).encode()).refused
    assert (fault.place, fault.message.args["high"]) == ("row 2, keywords", "150")
    with pytest.raises(InvalidData) as refused:
        card_lists.read("cards.csv", (HEADINGS + row * 3001).encode())
    assert refused.value.message.id == "invalid-too-many-cards"
