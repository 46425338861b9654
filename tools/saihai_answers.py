"""Rewrites the stored answers to Saihai's puzzles, after a change to a puzzle or to the rules."""

import json

from gunbai.wargames.saihai.career import answers
from gunbai.wargames.saihai.career.puzzles import PUZZLES
from tools.fingerprint import ROOT

if __name__ == "__main__":
    worked_out = {
        name: answers.work_out(puzzle, answers.stored().get(name, {}))
        for name, puzzle in PUZZLES.items()
    }
    path = ROOT / "src/gunbai/wargames/saihai/career" / answers.FILE_NAME
    path.write_text(json.dumps(worked_out, indent=1) + "\n", encoding="utf-8")
