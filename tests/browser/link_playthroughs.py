"""Each game to its end by link: between two installed games, and one and the static site.

Too long for every run: `make test ARGS="tests/browser/link_playthroughs.py -rP"`. It prints how
many links a game took, and leaves screenshots in build/playthroughs/.
"""

import pytest

import gunbai
from tests.browser import by_link
from tests.browser.playthroughs import PICTURES, SHORT, Hand
from tests.browser.serving import serve
from tests.browser.sites import hosting


@pytest.fixture(params=["installed", "site"])
def elsewhere(request, tmp_path):
    """The address of the friend's Gunbai."""
    if request.param == "site":
        friends = hosting(request.getfixturevalue("site_folder"), tmp_path)
    else:
        friends = serve(tmp_path / "friend")
    with friends as running:
        yield running.address


@pytest.mark.parametrize("game", gunbai.games())
def test_a_whole_game_by_link(open_page, server, elsewhere, game):
    asked = {"game": game, "players": ["person"] * 2, "options": SHORT.get(game, {}), "here": [0]}
    match = server.call("new_link_match", **asked)
    pages = open_page(f"match/{match['id']}"), open_page(address=elsewhere)
    host, guest = (by_link.Player(page, Hand(page, "mouse").touch) for page in pages)
    try:
        sent = by_link.exchange(host, guest, host.sit(), by_link.keenly)
        by_link.expect_fair(host, guest)
    finally:
        for name, page in zip(("host", "guest"), pages, strict=True):
            page.screenshot(path=PICTURES / f"{game}-link-{name}.png", animations="disabled")
    print(f"{len(sent)} links, of up to {max(map(len, sent))} characters")
