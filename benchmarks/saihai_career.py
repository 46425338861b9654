"""Have a bot play Saihai's career with only what it earns.

It plays each chapter until it wins, then the expedition until it is completed, then the overlord.
Between battles it spends its coins on recruiting and fields its best pieces and its rare cards.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Final

from benchmarks.harness import Workers, play_all
from gunbai.bots.levels import make_cpu
from gunbai.engine import seeding
from gunbai.engine.career import Played
from gunbai.engine.documents import Json
from gunbai.engine.state import begin, machine_of, narrate
from gunbai.lab.arena import standing
from gunbai.wargames.saihai.career import collection, expedition, progress, terms
from gunbai.wargames.saihai.career.career import SaihaiCareer
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.built_in import CONTENT
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.game import GAME

_CAREER: Final = SaihaiCareer()
# Whose places better pieces take, as squares of the back row, and those pieces, the best first.
_POSTS: Final = (2, 6, 0, 8)
_OFFICERS: Final = ("horseman", "ninja", "knight", "crossbow")
# The basic cards that rare ones replace, the least useful first.
_SPARE_CARDS: Final = ("shove", "retreat", "purify", "rampart", "bind", "rally", "march", "levy")


@dataclass(frozen=True)
class Trial:
    player: str = "veteran"
    # The CPU's level in the chapters. The expedition's and the overlord's are their own.
    level: str = "veteran"
    # The overlord is met at its own level, with both sides' budgets scaled by this.
    overlord_effort: float = 0.03
    # How often a chapter, the expedition or the overlord is tried before giving up.
    patience: int = 20
    seed: int = 0


class Campaigner:
    """One career. `scores` holds each attempt's result, by what was attempted."""

    def __init__(self, trial: Trial, number: int) -> None:
        self._trial = trial
        self._rng = seeding.seeded(trial.seed, f"career {number}")
        self.document = _CAREER.begin(self._rng)
        self.scores: dict[str, list[float]] = defaultdict(list)

    def play_through(self) -> None:
        for stage in (*FOES.chapters, "expedition", "overlord"):
            if not any(self.attempt(stage) for _ in range(self._trial.patience)):
                return

    def attempt(self, stage: str) -> bool:
        self._equip()
        if stage == "expedition":
            won = self._expedition()
        elif stage == "overlord":
            won = self._fight("overlord")
        else:
            won = self._fight("chapter", name=stage, level=self._trial.level)
        self.scores[stage].append(float(won))
        return won

    def _expedition(self) -> bool:
        self._order("depart")
        while road := progress.read(self.document).expedition:
            if choices := expedition.spoils(road):
                gaps = road.host.line_up().count("")
                is_thin = gaps >= 2 * terms.REINFORCEMENTS and "reinforcements" in choices
                self._order("spoils", name="reinforcements" if is_thin else "piece")
            won = self._fight("march")
            self.scores[f"camp {road.won + 1}"].append(float(won))
        return won

    def _fight(self, order: str, /, **query: Json) -> bool:
        self.document, sortie = _CAREER.order(self.document, order, query, ())
        assert sortie is not None
        state, events = begin(GAME, sortie.options, self._rng.word())
        player, effort = self._trial.player, 1.0
        if order == "overlord":
            player, effort = sortie.opponent, self._trial.overlord_effort
        bots = [make_cpu(level, self._rng.word(), effort) for level in (player, sortie.opponent)]
        while (seat := state.to_act) is not None:
            events += narrate(state, bots[seat].choose(state.observe(seat)))
        battle = machine_of(state)
        assert isinstance(battle, Battle)
        assert battle.outcome is not None
        ended = Played(sortie.ticket, battle, events, practice=False)
        self.document, _ = _CAREER.settle(self.document, ended)
        return battle.outcome.winners == (0,)

    def _equip(self) -> None:
        while self.document["coins"] >= terms.PULL_PRICES[10]:
            self._order("recruit", count=10)
        owned = self.document["owned"]
        self._order("army", back=_best_back_row(owned), trait=self.document["army"]["trait"])
        self._order("deck", cards=_best_cards(owned))

    def _order(self, order: str, /, **query: Json) -> None:
        self.document, _ = _CAREER.order(self.document, order, query, ())


def _best_back_row(owned: dict[str, int]) -> list[str]:
    back = list(collection.FIRST_ARMY.back)
    officers = [name for name in _OFFICERS for _ in range(owned.get(name, 0))]
    for post, officer in zip(_POSTS[:2], officers, strict=False):
        back[post] = officer
    for wing in _POSTS[2:]:
        for filler in ("spear", ""):
            is_spare = not filler or back.count(filler) < owned.get(filler, 0)
            if forces.Army(back).cost() > forces.BUDGET and is_spare:
                back[wing] = filler
    return back


def _best_cards(owned: dict[str, int]) -> dict[str, int]:
    cards = dict(collection.FIRST_DECK.cards)
    spares = [name for name in _SPARE_CARDS for _ in range(cards.get(name, 0))]
    rares = [
        name
        for name in collection.RARE_CARDS
        for _ in range(min(owned.get(name, 0), CONTENT.cards[name].copies))
    ]
    for spare, rare in zip(spares, rares, strict=False):
        cards[spare] -= 1
        cards[rare] = cards.get(rare, 0) + 1
    return cards


def play_career(trial: Trial, number: int) -> dict[str, list[float]]:
    campaigner = Campaigner(trial, number)
    campaigner.play_through()
    return campaigner.scores


def main(
    careers: int = 40,
    player: str = Trial.player,
    level: str = Trial.level,
    overlord_effort: float = Trial.overlord_effort,
    patience: int = Trial.patience,
    seed: int = Trial.seed,
    workers: Workers = None,
) -> None:
    trial = Trial(player, level, overlord_effort, patience, seed)
    played = play_all(partial(play_career, trial), careers, workers)
    print("| Stage | Careers that won it | Attempts | Won | 95% interval |\n|" + " --- |" * 5)
    for stage in dict.fromkeys(stage for scores in played for stage in scores):
        tries = [scores[stage] for scores in played if stage in scores]
        result = standing([score for scores in tries for score in scores])
        low, high = (f"{share:.0%}" for share in result.interval)
        won = f"{sum(map(any, tries))} of {len(tries)}"
        print(f"| {stage} | {won} | {result.games} | {result.score:.0%} | {low} to {high} |")
