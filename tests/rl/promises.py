"""The encodings that users were promised. `python -m tests.rl.promises GAME` adds a new one."""

import hashlib
import json
import sys

from gunbai import rl
from tools.fingerprint import ROOT

FILE = ROOT / "tests/fixtures/rl-encodings.json"


def made():
    return json.loads(FILE.read_text(encoding="utf-8"))


def of(game):
    env = rl.env(game)
    digest = hashlib.sha256(json.dumps([env.words, env.features]).encode()).hexdigest()[:16]
    found = {"words": len(env.words), "features": len(env.features), "digest": digest}
    return {env.metadata["name"]: found}


if __name__ == "__main__":
    FILE.write_text(json.dumps(of(sys.argv[1]) | made(), indent=2) + "\n", encoding="utf-8")
