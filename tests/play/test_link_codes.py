"""A link's text, in both versions, as chat apps and files hand it over."""

import base64
import dataclasses
import textwrap
import zlib

import pytest

from gunbai.play.links import code
from tests.play.driving import refusal


@pytest.fixture(params=["begin", "begin_unsealed"])
def link(device, request):
    return getattr(device(), request.param)().play()


def test_a_code_has_nothing_that_markdown_would_eat(device):
    assert all(device().begin().link().split("-", 3)[3].isalnum() for _ in range(5))


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize(
    "as_sent",
    [
        lambda link: f"https://example.org/gunbai/?openExternalBrowser=1#/link/{link}",
        lambda link: f"指したよ！「{link}」どうぞ",
        lambda link: f"your move {link} no hurry",
        lambda link: "\r\n".join(textwrap.wrap(link, 30)),
        lambda link: textwrap.indent("\n".join(textwrap.wrap(link, 60)), "> "),
        lambda link: "%0A".join(textwrap.wrap(link, 60)),
        lambda link: "\u200b".join(link),
        lambda link: f"{link}\n{link[:40]}…",
        lambda link: link.replace("_", "\\_").replace("gunbai", "Gunbai"),
        full_width,
    ],
)
def test_a_link_survives_what_chat_apps_do_to_it(link, as_sent):
    assert code.read(as_sent(link)) == code.read(link)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis"])
def test_a_link_opens_from_a_file(service, link, encoding):
    data = base64.b64encode(f"どうぞ\n{link}\n".encode(encoding)).decode()
    assert service.call("outline_link_file", {"base64": data})["code"] == link


def packed(data):
    body = base64.urlsafe_b64encode(zlib.compress(data, wbits=-15)).decode().rstrip("=")
    return f"gunbai-1-{len(body)}-{body}{zlib.crc32(body.encode()):08x}"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-30], "cut short"),
        (lambda link: link[:40] + "A" * 5 + link[45:], "damaged"),
        (lambda link: "see you at eight", "no link here"),
        (lambda link: f"{link} {packed(b'{}')}", "more than one"),
        (lambda link: "gunbai-3" + link[8:], "newer"),
        (lambda link: "gunbai-1-2000000-AAAA", "longer than the limit"),
        (lambda link: link + " " * 2_000_000, "longer than the limit"),
        (lambda link: packed(b" " * 50_000_000), "larger than the limit"),
        (lambda link: packed(b"[" * 100_000), "nested deeper"),
        (lambda link: packed(b"{}"), "key: "),
        (lambda link: code.write(dataclasses.replace(code.read(link), seat=5)), "seat: "),
    ],
)
def test_a_bad_link_says_what_is_wrong_with_it(device, link, spoil, cause):
    reader = device()
    assert cause in refusal(reader.open, spoil(link))
    assert reader.service.call("list_matches", {}) == []
