"""Everything that a game can say has both languages, and every rule has a page and a test."""

import re

import pytest
from fluent.syntax import FluentParser, ast

from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.engine.state import begin, game_of, machine_of, moves_of, narrate
from gunbai.wargames import find_game
from tests.conformance import playing
from tests.rules_pages import rule_ids, rules_text
from tools.fingerprint import ROOT


def messages(language, game):
    """Each message's id, with the variables that it uses."""
    found = {}
    for source in wording.sources(language, game):
        for entry in FluentParser().parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                text = source[entry.span.start : entry.span.end]
                found[entry.id.name] = set(re.findall(r"\$([\w-]+)", text))
    return found


def sources(*folders):
    return "".join(path.read_text(encoding="utf-8") for f in folders for path in f.rglob("*.py"))


def test_both_languages_have_the_same_messages_with_the_same_variables(game):
    assert messages("ja", game) == messages("en", game)


def test_japanese_lists_what_can_be_chosen_without_making_a_sentence_of_it(game):
    """A label is a phrase such as 「c3 を占領」, which no particle can follow."""
    said = wording.render(say("choose-among", labels="c3 を占領"), "ja", game)
    assert said == "選べること：c3 を占領"


def test_every_refusal_and_fault_in_the_source_has_its_words(game):
    package = ROOT / "src" / "gunbai"
    source = sources(package / "wargames" / game, package / "engine", package / "play")
    used = {f"refusal-{id_}" for id_ in re.findall(r'illegal\(\s*[^,]+,\s*"([\w-]+)"', source)}
    used |= {f"invalid-{id_}" for id_ in re.findall(r'invalid\(\s*[^,]+,\s*"([\w-]+)"', source)}
    assert used - messages("en", game).keys() == set()


def test_every_event_prompt_choice_and_outcome_reads_in_both_languages(game, options):
    said = {}

    def hear(message):
        said[message.id, str(message.args.get("unit"))] = message

    for seed in range(4):
        state, events = begin(find_game(game), options, seed)
        choose = playing.eager(seed)
        while state.outcome is None:
            hear(game_of(state).prompt(machine_of(state)))
            for choice in game_of(state).choices(machine_of(state), moves_of(state)):
                hear(choice.label)
                for touch in (t for route in choice.routes for t in route if "button:" in t):
                    hear(say(touch.replace(":", "-")))
            events += narrate(state, choose(state))
        hear(say(f"outcome-{state.outcome.reason}"))
        for viewer in playing.viewers(state):
            for event in events:
                hear(event.told_to(viewer))

    for message in said.values():
        assert all(wording.render(message, language, game) for language in wording.LANGUAGES)


@pytest.mark.parametrize(
    ("language", "heading"), [("en", "Rulings and house content"), ("ja", "裁定と独自の内容")]
)
def test_the_rules_page_has_every_rule_and_our_rulings(game, language, heading):
    assert rule_ids(game, language) == rule_ids(game) >= {"end", "turns", "notation"}
    assert f"## {heading}" in rules_text(game, language)


def test_every_rule_has_a_test(game):
    marks = re.findall(r"mark\.rule\(([^)]*)\)", sources(ROOT / "tests" / "wargames" / game))
    assert set(re.findall(r'"([^"]+)"', " ".join(marks))) == rule_ids(game)
