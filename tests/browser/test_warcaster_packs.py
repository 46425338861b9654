"""What a pack adds to Warcaster is offered by the force builder."""

from playwright.sync_api import expect

PACK = """game = "warcaster"
version = 1
[cyphers]
hymn = { name_ja = "亀の歌", picture = "亀", school = "geometric", boosts = { arm = 2, spd = -1 } }
[weapons]
bell = { name = "Bell", name_ja = "梵鐘", picture = "鐘", range = 9, pow = 3 }
[units.monk]
name_ja = "僧兵"
picture = "camel"
kind = "solo"
cost = 1
base = 30
stats = { spd = 6, rat = 4, def = 3, arm = 3 }
weapons = ["bell"]
abilities = ["flight", "guardian"]
"""


def test_new_entries_have_their_names_pictures_and_text(open_page, tmp_path):
    (tmp_path / "temple.toml").write_text(PACK, encoding="utf-8")
    page = open_page("new/warcaster", language="ja")
    page.locator("[type=file]").set_input_files(tmp_path / "temple.toml")
    expect(page.get_by_text("「temple」で遊びます")).to_be_visible()
    page.evaluate("location.hash = '#/warcaster/forces'")
    page.locator('[data-add="monk"]').click()
    monk = page.locator("[data-entry]", has_text="僧兵")
    expect(monk.locator('[data-icon="camel"]').first).to_be_visible()
    monk.locator("[aria-expanded]").click()
    expect(monk).to_contain_text("鐘梵鐘")
    page.get_by_role("button", name="ラック").click()
    hymn = page.locator('[data-cypher="hymn"]')
    expect(hymn).to_contain_text("亀の歌")
    expect(hymn).to_contain_text("SPD −1")
