"""Measure Warcaster's self-play, thinking time and previews, or play a roster."""

import itertools
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import typer

import gunbai
from benchmarks.harness import Effort, spread
from gunbai.bots.levels import make_cpu
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.state import State, machine_of, narrate
from gunbai.geometry.core.body import Body
from gunbai.geometry.core.piece import box
from gunbai.geometry.core.placing import nearest_room
from gunbai.lab import arena
from gunbai.wargames.warcaster.content import forces, legality
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.content.roster import read_roster
from gunbai.wargames.warcaster.core import appeal
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.game import GAME
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.table.messages import Draft

app = typer.Typer()

_HABITS = ("charged", "cypher", "spiked", "gate", "deployed", "attack", "moved", "cover", "points")
_PUBLISHED = [("iron_star_alliance", "marcher_worlds"), ("aeternus_continuum", "empyreans")]
_GROUNDS = list(itertools.product(CONTENT.missions, CONTENT.tables))


@dataclass
class Played:
    """A game, with what happened in it and the CPU seconds of each of seat 0's turns."""

    state: State
    counts: Counter[str] = field(default_factory=Counter)
    turns: list[float] = field(default_factory=list)

    def score(self, seat: int) -> float:
        assert self.state.outcome is not None
        return self.state.outcome.score(seat)

    def count(self, event: Event) -> None:
        self.counts["attack" if event.kind in ("hit", "miss") else event.kind] += 1
        self.counts["points"] += event.facts.get("points", 0)
        if event.kind == "moved":
            battle = _battle(self.state)
            model = battle.models[set_up.blueprint_of(battle).model_index[event.facts["actor"]]]
            self.counts["cover"] += appeal.is_sheltered(battle, model, model.body)


def play(levels: tuple[str, str], seed: int, effort: float = 1.0, **options: object) -> Played:
    """Successive seeds go through every mission on every table."""
    mission, table = _GROUNDS[seed % len(_GROUNDS)]
    played = Played(gunbai.new_game("warcaster", seed, mission=mission, table=table, **options))
    bots = [make_cpu(level, 2 * seed + seat, effort) for seat, level in enumerate(levels)]
    last = None
    while (seat := played.state.to_act) is not None:
        started = time.process_time()
        action = bots[seat].choose(played.state.observe(seat))
        if seat == 0:
            played.turns += [0.0] * (last != 0)
            played.turns[-1] += time.process_time() - started
        last = seat
        for event in narrate(played.state, action):
            played.count(event)
    return played


@app.command()
def self_play(
    level: str = "veteran",
    size: str = "skirmish",
    games: int = 90,
    seed: int = 0,
    effort: Effort = 1.0,
) -> None:
    """How the factions and the first turn score, and what each side does in a game."""
    played = [play((level, level), seed + number, effort, size=size) for number in range(games)]
    print("Lantern Wardens:", arena.standing([game.score(0) for game in played]))
    print("First turn:", arena.standing([g.score(_battle(g.state).first) for g in played]))
    print({name: round(sum(g.counts[name] for g in played) / games / 2, 1) for name in _HABITS})


@app.command()
def thinking(games: int = 2) -> None:
    """The CPU time of a master's whole turn, with the published factions' forces."""
    for size in ("skirmish", "full"):
        played = [
            play(("master", "novice"), 4 * seed, size=size, forces=list(pair))
            for seed, pair in zip(range(games), itertools.cycle(_PUBLISHED))
        ]
        turns = [seconds for game in played for seconds in game.turns]
        print(f"{size}, {len(turns)} turns:", spread(turns))


@app.command()
def previews() -> None:
    """The CPU time of previews on a crowded table: moves, and a weapon against every enemy."""
    position, taken = _crowded_table(), []
    for unit, leader, weapon in (("a1", "a1.1", "long_rifle"), ("a8", "a8", "mortar")):
        state = gunbai.from_position({**position, "pending": {"active": unit}})
        x, y = position["models"][leader]["at"]
        steps = itertools.product(range(-6, 7), repeat=2)
        moves = [Draft("move", leader, end=[x + dx * INCH, y + dy * INCH]) for dx, dy in steps]
        for draft in [*moves, Draft("attack", leader, tool=weapon)]:
            started = time.process_time()
            seen = machine_of(state.observe(0))
            assert isinstance(seen, Battle)
            GAME.preview(seen, 0, draft)
            taken.append((time.process_time() - started) * 1000)
    print(f"{len(position['models'])} models, {len(taken)} previews:", spread(taken, "ms"))


@app.command()
def roster(path: Path) -> None:
    """Check that a BattleScribe roster imports, and fights through one quick game."""
    force = read_roster(path.read_bytes())[0].force
    size = legality.smallest_size(force, CONTENT)
    played = play(("novice", "novice"), 0, size=size, forces=[forces.document(force), "ashwind"])
    if not played.counts["attack"]:
        raise SystemExit(f"{path.name} played a game without an attack")
    print(f"{path.name} played to the end: {played.state.outcome}")


def _battle(state: State) -> Battle:
    battle = machine_of(state)
    assert isinstance(battle, Battle)
    return battle


def _crowded_table() -> JsonObject:
    """Two full forces, all in play at once, among thirty pieces of terrain."""
    corners = [(500 + 700 * (n % 6), 700 + 800 * (n // 6)) for n in range(30)]
    terrain = [
        {"kind": "block", "corners": box(x, y, x + 250, y + 200), "height": 75 + 100 * (n % 4)}
        for n, (x, y) in enumerate(corners)
    ]
    terms = {"size": "full", "terrain": terrain}
    blueprint = set_up.blueprint(terms)
    table, models = blueprint.setting.terrain, {}
    bodies: list[Body] = []
    fielded = [
        model
        for model in blueprint.models
        if model.profile.kind not in (Kind.ATTACHMENT, Kind.GATE)
    ]
    for number, model in enumerate(fielded):
        x, y = 1200 + (1200 + number * 997) % 2400, 1200 + (1200 + number * 613) % 2400
        body = nearest_room(table, table.put(model.profile.volume, x, y), bodies)
        assert body is not None
        bodies.append(body)
        models[model.label] = {"at": [body.x, body.y]}
    return {"game": "warcaster", **terms, "models": models, "phase": "activate"}
