"""Every card of the base set shows its effect in a scene from `base_set_scenes.toml`.

`IT` is the card, and an action card or a strategy starts in our hand. Every deck rolls 3 unless
the scene says otherwise, and each side draws such a card as a combat begins. A step is one of:

- some words of an action, which is taken once everyone has passed up to where it is offered;
- `end`, which passes until the command is over;
- `can …` or `cannot …` of an action now, or `never …` until the command is over;
- a fact, such as `a1 strength 7`, `b1 gone`, `a2 reserve`, `their_hand 0` or `hand die3 die5`.
  A unit's `nerve` is its leadership less the Terror that it faces.
"""

import re
import tomllib
from pathlib import Path

import pytest

import gunbai
from gunbai.engine.state import machine_of
from gunbai.wargames.warcry.content import deck_text, decks, specs
from gunbai.wargames.warcry.content.base_set import BASE_SET
from gunbai.wargames.warcry.content.built_in import BUILT_IN
from gunbai.wargames.warcry.core import stats
from gunbai.wargames.warcry.core.unit import UNIT_NAMES
from tests.wargames.warcry.table import asked, fate, play, seat, stat, table, unit
from tests.wargames.warcry.test_card_text import text
from tools.fingerprint import ROOT

SCENES = tomllib.loads(Path(__file__).with_name("base_set_scenes.toml").read_text("utf-8"))
PILES = {
    "hand": lambda side: side["actions"]["hand"],
    "shown": lambda side: side["actions"]["held"],
    "strategies": lambda side: side["strategies"],
    "won": lambda side: [None] * side["won"],
}


def laid(card, ours, theirs, terms):
    terms = {name: words for name, *words in map(str.split, filter(str.strip, terms.split(",")))}
    if not BASE_SET[card].is_army:
        terms["hand"] = [card, *terms.get("hand", [])]
    dice = terms.get("dice", [3, 3])
    us, them = (side(terms, whose, die) for whose, die in zip(("", "their_"), dice, strict=True))
    more = {"turn": int(terms.get("turn", [0])[0])}
    if "phase" in terms:
        more["phase"] = terms["phase"][0]
    if "buying" in terms:
        us |= {"gold": 9, "army": {"hand": terms["buying"], "stock": ["infantry1"] * 9}}
        more["phase"] = "muster"
    return table(ours, theirs, us=us, them=them, **more)


def side(terms, whose, die):
    def of(name):
        return terms.get(whose + name, [])

    stock = (of("stock") or [f"die{die}"]) * 30
    top = [{"card": card} for card in of("top")]
    return {
        "actions": {"hand": of("hand"), "stock": stock + of("top"), "top": top},
        "army": {"stock": (of("army") or ["infantry1"]) * 9},
        "strategies": of("strategies"),
        "won": int((of("won") or [0])[0]),
    }


def offered(state, words):
    pattern = " (.* )?".join(words)
    return [action for action in state.legal_actions() if re.search(f" {pattern} ", f" {action} ")]


def moments(state):
    """Now, and after each time that someone declines or has no choice, until the command ends."""
    yield
    while asked(state):
        legal = state.legal_actions()
        play(state, "pass" if "pass" in legal else legal[0])
        yield


def settle(state):
    """Let what was played take effect."""
    for _ in moments(state):
        if asked(state) not in ("answer", "reaction", "block") and not is_forced(state):
            return


def is_forced(state):
    return asked(state) == "pick" and len(state.legal_actions()) == 1


def take(state, words):
    assert any(offered(state, words) for _ in moments(state))
    play(state, offered(state, words)[0])


def fact(state, subject, what, *value):
    if subject.removeprefix("their_") in PILES:
        cards = PILES[subject.removeprefix("their_")](seat(state, subject.startswith("their_")))
        return [str(len(cards))] if what.isdigit() else sorted(cards), [what, *value]
    if what in ("battle", "reserve"):
        return unit(state, subject)["line"], what
    if what == "nerve":
        war = machine_of(state)
        return stats.leadership(war, war.unit(UNIT_NAMES.index(subject))), int(*value)
    if what == "attachments":
        return len(unit(state, subject)[what]), int(*value)
    return (stat(state, subject, what), int(*value)) if value else (fate(state, subject), what)


def follow(state, step):
    first, *rest = words = step.split()
    if first == "end":
        list(moments(state))
    elif first == "never":
        assert not any(offered(state, rest) for _ in moments(state))
    elif first in ("can", "cannot"):
        assert bool(offered(state, rest)) == (first == "can")
    elif first == "stop":
        if asked(state) == "pick":
            play(state, "pass")
    elif first == "turn":
        assert state.to_act == int(*rest)
    elif rest and (re.fullmatch(r"[ab]\d+", first) or first.removeprefix("their_") in PILES):
        settle(state)
        found, expected = fact(state, *words)
        assert found == expected
    else:
        take(state, words)


@pytest.mark.parametrize("name", SCENES)
def test_a_card_does_what_it_says(name):
    for scene in SCENES[name]:
        ours, theirs, terms, steps = scene.replace("IT", f"wc_{name}").split("|")
        state = laid(f"wc_{name}", ours, theirs, terms)
        for step in steps.split(";"):
            print(step, state.legal_actions()[:12])
            follow(state, step)


def test_no_card_is_without_a_scene():
    assert {f"wc_{name}" for name, scenes in SCENES.items() if scenes} == BASE_SET.keys()


def test_the_set_is_whole_enforced_and_told_in_both_languages():
    specs.check_all(BASE_SET, "cards")
    assert len(BASE_SET.keys() & BUILT_IN.keys()) == 184
    for card in BASE_SET.values():
        assert not card.text
        assert len(text(card, "en")) >= len(card.abilities)
        assert not re.search("[a-z]", "".join([card.name_ja, *text(card, "ja")]))


def test_every_card_has_a_picture_of_its_own():
    pictures = (ROOT / "web/src/games/warcry/table/base-pictures.ts").read_text("utf-8")
    icons = dict(re.findall(r'import (\w+) from "icon:(.+)"', pictures))
    assert icons.keys() == BASE_SET.keys()
    assert len(set(icons.values())) == len(icons)


@pytest.mark.parametrize(
    ("name", "alignment"), [("grand_alliance", "good"), ("hordes_of_darkness", "evil")]
)
def test_each_side_has_a_ready_made_deck(name, alignment):
    deck = decks.legal(decks.READY_MADE[name])
    assert deck.alignments() == {alignment}
    assert (deck.army | deck.actions).keys() <= BASE_SET.keys()


def test_a_players_own_card_keeps_its_id_and_meaning_beside_a_base_card_of_its_name():
    own = {"name": "Archaon", "type": "infantry", "cost": 1, "strength": 9}
    deck = decks.READY_MADE["mire_horde"].to_json()
    deck = {**deck, "army": {**deck["army"], "archaon": 1}, "cards": {"archaon": own}}
    position = gunbai.new_game("warcry", seed=1, decks=[deck, "grand_alliance"]).position()
    assert position["content"]["cards"] == {"archaon": own}
    assert deck_text.read("2 Archaon", decks.read(deck).cards).counts == {"archaon": 2}
    assert deck_text.read("2 Archaon", {}).counts == {"wc_archaon": 2}
