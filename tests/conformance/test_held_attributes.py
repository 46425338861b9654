"""mypyc makes a `Final` attribute read-only, which the interpreter would never tell us."""

import re

import gunbai
from gunbai.engine import binding
from tests.conformance import playing
from tools.fingerprint import ROOT


def is_final(holder, attribute):
    source = (ROOT / "src" / f"{holder.__module__.replace('.', '/')}.py").read_text("utf-8")
    body = source.partition(f"\nclass {holder.__name__}")[2].partition("\nclass ")[0]
    return re.search(rf"self\.{attribute}: Final", body)


def test_loading_a_position_sets_no_final_attribute(game, monkeypatch):
    written = set()

    def note(holder, attribute, value):
        written.update((kind, attribute) for kind in type(holder).__mro__[:-1])
        setattr(holder, attribute, value)

    monkeypatch.setattr(binding, "setattr", note, raising=False)
    state = gunbai.new_game(game, seed=1)
    for _ in zip(range(40), playing.steps(state, playing.eager(1)), strict=False):
        gunbai.from_position(state.position())
    assert written
    ours = [pair for pair in written if pair[0].__module__.startswith("gunbai.")]
    assert [pair for pair in ours if is_final(*pair)] == []
