"""Files with and without a mark, in the encodings that Windows programs use."""

import pytest

from gunbai.engine.errors import InvalidData
from gunbai.engine.text_files import decode

WESTERN = ["Pay £5 to pass.", "Lord’s Guard", "it’s", "Élite – “Café”", "São João", "€5", "90°"]
JAPANESE = [
    "アクション",
    "Xの",
    "善",
    "A型,騎兵",
    "騎士団長",
    "槍兵",
    "ｱｸｼｮﾝ",
    "ｷﾍｲ",
    "ｺﾞﾌﾞﾘﾝ弓兵",
    "３",
]
ROWS = "Reed Pikes,good,infantry,3,Stronger against cavalry in the open.\r\n"


@pytest.mark.parametrize(
    ("word", "legacy"),
    [*((word, "cp1252") for word in WESTERN), *((word, "cp932") for word in JAPANESE)],
)
def test_one_word_tells_the_encoding_however_much_english_surrounds_it(word, legacy):
    for rows in (1, 300):
        text = f"{ROWS * rows}{word},3\r\n{ROWS * (rows // 7)}"
        for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
            assert decode(text.encode(encoding)) == text, encoding


@pytest.mark.parametrize(
    "text", ["", "£5", "€5", '{"a":[[],{}],"b":"\x1b[2J™"}', "charset=cp1252 é"]
)
def test_utf_8_is_read_as_such_however_little_it_looks_like_prose(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data", ["騎兵の突撃,3".encode("euc-jp") + b"\x85 ", b"\x89PNG\r\n\x81\x00"]
)
def test_another_encoding_is_refused(data):
    with pytest.raises(InvalidData):
        decode(data)
