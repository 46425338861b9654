"""Games that were stopped in the middle of a reaction under rules version 1 play on."""

import pytest

from gunbai.engine import wording
from gunbai.play import record_file
from gunbai.play.links import code
from gunbai.play.links.unsealed import receiving
from tests.conformance import playing
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"


def from_record():
    return record_file.read((FIXTURES / "warcry-record-1.gunbai.json").read_bytes())


def from_link():
    match, _ = receiving.match_of(code.read((FIXTURES / "warcry-link-1.txt").read_text("ascii")))
    return match


@pytest.mark.parametrize(("opened", "asked"), [(from_record, "answer"), (from_link, "react")])
def test_it_goes_on_from_the_very_decision_and_its_log_still_reads(opened, asked):
    match = opened()
    assert (match.state.to_act, match.position["pending"][0]["name"]) == (0, asked)
    told = [event.told_to(0) for step in match.record.steps for event in step.events]
    assert "event-rewound" not in [message.id for message in told]
    for language in wording.LANGUAGES:
        assert all(wording.render(message, language, "warcry") for message in told)
    list(playing.steps(match.state, playing.eager(1)))
    assert match.state.outcome.reason == "battles"
