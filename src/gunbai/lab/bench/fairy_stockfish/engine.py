"""Fairy-Stockfish's npm build in a process of its own, spoken to in UCI."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Final

from gunbai.engine import seeding
from gunbai.lab.bench.fairy_stockfish import melee
from gunbai.wargames.saihai.core.machine import Battle

# Names the folder of the package fairy-stockfish-nnue.wasm.
FOLDER_VARIABLE: Final = "FAIRY_STOCKFISH"
# Node optimises WebAssembly only once it has run for a while.
_WARM_UP: Final = "nodes 200000"


@dataclass(frozen=True)
class Answer:
    """`move` is two squares, as in "e2e3". `seconds` are of CPU time."""

    move: str
    nodes: int
    seconds: float


class Engine:
    """One thread, and the classical evaluation: there is no network for this variant."""

    def __init__(self, commands: IO[str], replies: IO[str]) -> None:
        self._commands, self._replies = commands, replies
        self._microseconds = 0

    def send(self, *commands: str) -> None:
        print(*commands, sep="\n", file=self._commands, flush=True)

    def think(self, battle: Battle, limit: str) -> Answer:
        """`limit` is as UCI writes it, such as "depth 6"."""
        self.send(f"position fen {melee.fen(battle)}", f"go {limit}")
        nodes, before = 0, self._microseconds
        for line in self._replies:
            match line.split():
                case ["bestmove", move, *_]:
                    return Answer(move.rstrip("+"), nodes, (self._microseconds - before) / 1e6)
                case ["info", "cpu", used]:
                    self._microseconds = int(used)
                case ["info", "depth", *words] if "nodes" in words:
                    nodes = int(words[words.index("nodes") + 1])
        raise RuntimeError("Fairy-Stockfish stopped before it had answered")


def is_installed() -> bool:
    folder = os.environ.get(FOLDER_VARIABLE)
    return bool(folder and (Path(folder) / "stockfish.wasm").is_file() and shutil.which("node"))


@contextmanager
def running() -> Iterator[Engine]:
    script = Path(__file__).with_name("pipe.cjs")
    command = ["node", str(script), os.environ[FOLDER_VARIABLE], melee.variant()]
    pipe = subprocess.PIPE
    # Leaving closes its input, at which it exits.
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        assert process.stdin is not None
        assert process.stdout is not None
        engine = Engine(process.stdin, process.stdout)
        engine.send(
            "uci",
            "setoption name VariantPath value /variant.ini",
            f"setoption name UCI_Variant value {melee.NAME}",
        )
        engine.think(melee.opening(seeding.seeded(0), 0), _WARM_UP)
        yield engine
