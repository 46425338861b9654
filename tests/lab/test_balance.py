"""What a balance report measures, flags and writes."""

import csv
import json
import math
import random
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

import gunbai
from gunbai.engine import seeding
from gunbai.engine.errors import Refusal
from gunbai.lab import journal
from gunbai.lab.balance import measures, report
from gunbai.lab.balance.page import Telling
from gunbai.lab.balance.study import Study
from gunbai.lab.balance.tallies import Tally, variances
from tests.cli.test_commands import gunbai as command
from tests.lab.test_packs import exported

each_game = pytest.mark.parametrize("game", gunbai.games())
QUICK = ["--bot", "novice", "--effort", 0.1, "--workers", 1]


def reported(folder, study, pairs, original=None):
    with journal.opened(folder) as kept:
        list(kept.play([study, original or study], pairs, journal.Machines(workers=1)))
        return report.build(kept, study, original, pairs)


def imagined_pairs(chance, count):
    """Games in which a sword adds 20 points, a feather nothing, and the first turn 10."""

    def game(forces, hands):
        dealt = ["cards.sword" in hand for hand in hands]
        leader = chance.randrange(2)
        odds = 0.5 + 0.2 * (dealt[0] - dealt[1]) + (0.1 if leader == 0 else -0.1)
        sides = [{"dealt": hand, "held": hand, "offered": [], "used": {}} for hand in hands]
        facts = {"leader": leader, "reason": "won", "rounds": 1, "decisions": 1}
        return {"forces": forces, "score": float(chance.random() < odds), "sides": sides, **facts}

    for _ in range(count):
        hands = [
            [c for c in ("cards.sword", "cards.feather") if chance.random() < 0.5] for _ in "ab"
        ]
        yield [game(["a", "b"], hands), game(["b", "a"], hands[::-1])]


def test_an_estimate_and_its_interval_hold_the_truth_19_times_in_20():
    truth = {
        ("effect", "cards.sword"): 0.2,
        ("effect", "cards.feather"): 0,
        ("first_player",): 0.6,
        ("matchup", "a", "b"): 0.5,
    }
    chance, held = random.Random(1), dict.fromkeys(truth, 0)
    for _ in range(200):
        pairs = list(imagined_pairs(chance, 100))
        tally = Tally(pairs)
        estimates, spread = tally.estimates(), variances(map(tally.pulls, pairs))
        for measure, value in truth.items():
            held[measure] += abs(estimates[measure] - value) <= 1.96 * math.sqrt(spread[measure])
    assert all(0.9 <= count / 200 <= 0.99 for count in held.values()), held


@pytest.mark.parametrize(("lost", "is_weak"), [(3, False), (12, True)])
def test_a_pair_that_a_trait_lost_twice_is_one_piece_of_evidence_against_it(lost, is_weak):
    """Luck loses three pairs out of three once in 8 times, but six games once in 64."""

    def game(hands, score):
        sides = [{"dealt": hand, "held": hand, "offered": [], "used": {}} for hand in hands]
        facts = {"leader": 0, "reason": "won", "rounds": 1, "decisions": 1}
        return {"forces": ["random"] * 2, "score": score, "sides": sides, **facts}

    def pair(hand):
        return [game([hand, []], 0.0), game([[], hand], 1.0)]

    pairs = [pair(["traits.beloved"] if number < lost else []) for number in range(50)]
    played = SimpleNamespace(pairs=lambda study, count: iter(pairs))
    parts = measures.of(played, Study("saihai"), None, len(pairs))["results"]["parts"]
    (beloved,) = (row for row in parts if row["effect"])
    reach = 1.96 * 0.5 / math.sqrt(lost)
    assert beloved["effect"]["interval"] == pytest.approx([-0.5 - reach, -0.5 + reach], abs=1e-3)
    assert (beloved["flag"] == "weak") == is_weak


def test_an_overpowered_card_is_flagged_and_its_pack_is_seen_to_matter(tmp_path):
    pack = exported("warcry", "gate_wardens")
    pack["cards"]["gate_wardens"] |= {"cost": 1, "strength": 30, "leadership": 30}
    original = Study("warcry", "novice", 0.1, options={"decks": ["lantern_watch", "mire_horde"]})
    original = replace(original, pairings=original.pairings_for(None))
    study = replace(original, pack=pack)
    found = reported(tmp_path, study, 50, original)

    flags = {part["part"]: part["flag"] for part in found["results"]["parts"]}
    assert [part for part, flag in flags.items() if flag == "strong"] == ["cards.gate_wardens"]
    usual = {part["part"]: part["flag"] for part in found["original"]["parts"]}
    assert usual["cards.gate_wardens"] is None
    moved = [row["measure"] for row in found["comparison"]["differences"] if row["significant"]]
    assert {"matchup", "holder"} <= set(moved)
    assert "Gate Wardens is too strong" in Telling(found, study.content(), "en").html()


def test_identical_packs_do_not_differ(tmp_path):
    command("pack", "warcry", "--out", tmp_path / "same.toml")
    flags = ["--pack", tmp_path / "same.toml", "--games", 16, "--out", tmp_path]
    done = command("balance", "warcry", *flags, *QUICK)
    assert "No difference: every game went exactly as it did" in done.stdout
    found = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert found["results"] == found["original"]
    assert {row["change"]["value"] for row in found["comparison"]["differences"]} == {0}


def test_the_command_writes_a_page_that_stands_alone_and_tables_that_agree(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('version = 1\nname = "<script>"\ncoins.archer = 9\n')
    flags = ["--games", 5, "--seed", 7, "--pack", file, "--out", tmp_path, "--json"]
    found = json.loads(command("balance", "warchest", *flags, *QUICK).stdout)
    assert (found["games"], found["seed"]) == (6, 7)
    assert found["bot"] == {"level": "novice", "effort": 0.1, "budget": 1}

    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "6 games of novice against itself, with a budget of 1 (effort 0.1) and seed 7" in page
    assert "<svg" in page
    assert not re.search(r"<script|<link|src=|href=|url\(", page)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as table:
        games = list(csv.DictReader(table))
    scores = [float(game["score"]) for game in games if game["content"] == "pack"]
    assert len(games) == 12
    assert sum(scores) / 6 == pytest.approx(found["results"]["seat_0"]["score"], abs=1e-4)


@each_game
def test_a_game_is_surveyed_and_told_in_both_languages(game, tmp_path):
    study = Study(game, "novice", 0.1)
    found = reported(tmp_path, study, 1)
    parts = {row["part"]: row for row in found["results"]["parts"]}
    known = study.survey().parts({}, study.content())
    assert {p.partition(".")[0] for p in parts.keys() - known} <= {"actions", "tactics"}
    assert any(parts[part]["used"] for part in known)
    assert all(row["used"] <= row["offered"] <= row["held"] <= 4 for row in parts.values())
    english, japanese = (Telling(found, study.content(), it).html() for it in ("en", "ja"))
    assert "balance report" in english
    assert "バランスレポート" in japanese


@each_game
def test_every_pairing_can_be_seated_and_random_forces_reach_all_the_content(game):
    study, rng = Study(game), seeding.seeded(1)
    survey, dealt = study.survey(), []
    for _ in range(200 if game == "warcaster" else 60):
        dealt.append(survey.at_random({}, study.content(), rng))
    for first, second in (*study.pairings_for("ready"), *dealt[:5]):
        for a, b in ((first, second), (second, first)):
            assert gunbai.new_game(game, 1, **survey.seated({}, a.value, b.value)).legal_actions()
    recruits = {"units", "pieces", "cards", "cyphers", "designs"}
    ids = [part.split(".") for part in survey.parts({}, study.content())]
    text = json.dumps([force.value for pairing in dealt for force in pairing])
    missing = {key for section, key in ids if section in recruits and f'"{key}"' not in text}
    # These come with a force that does not name them.
    mantlets = {"mantlet", "force_barrier_mantlet", "blast_shield", "defense_pylon", "carapax"}
    assert missing <= {"pawn", "gate", "phaetheon_wraith", *mantlets}


def test_the_games_of_a_pair_share_a_seed_and_swap_the_forces():
    there, back = Study("warchest", "random", options={"round_limit": 2}).play_pair(0)
    assert there["seed"] == back["seed"]
    armies = [[side["dealt"] for side in game["sides"]] for game in (there, back)]
    assert armies[0] == armies[1][::-1] != armies[1]


def test_what_is_never_played_is_told_apart_by_why(tmp_path):
    study = Study("warcry", "novice", 0.1)
    study = replace(study, pairings=study.pairings_for(None))
    rows = reported(tmp_path, study, 1)["results"]["parts"]
    assert {row["flag"] for row in rows if row["part"] == "cards.dawn_lancers"} == {"never_held"}
    for flag, is_offered in (("never_chosen", True), ("never_playable", False)):
        flagged = [row for row in rows if row["flag"] == flag]
        assert flagged
        assert all(not row["used"] and bool(row["offered"]) == is_offered for row in flagged)


@pytest.mark.parametrize(
    ("study", "forces", "cause"),
    [
        (Study("kijo", options={"sides": 3}), None, "between two sides"),
        (Study("warchest", options={"armies": "crecy"}), "random", "already choose the forces"),
        (Study("warcry", options={"decks": ["a", "b"]}), None, r"decks\[0\]: “a”"),
        (Study("warcry", "deity"), None, "level: “deity”"),
    ],
)
def test_a_study_that_cannot_be_made_is_refused_before_any_game(study, forces, cause):
    with pytest.raises(Refusal, match=cause):
        study.pairings_for(forces)
