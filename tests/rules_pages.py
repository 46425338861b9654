"""The games' rules pages, whose anchors are the ids of the rules."""

import re
from functools import cache

from tools.fingerprint import ROOT


def rules_text(game, language):
    return (ROOT / "src/gunbai/wargames" / game / "words" / f"rules.{language}.md").read_text(
        "utf-8"
    )


@cache
def rule_ids(game, language="en"):
    return set(re.findall(r'<a id="([^"]+)">', rules_text(game, language)))
