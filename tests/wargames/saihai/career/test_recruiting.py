"""Recruiting: its prices, and 200,000 seeded pulls against its rates."""

import math
from collections import Counter

import pytest

from gunbai.engine import seeding
from gunbai.wargames.saihai.career import collection, progress, recruiting
from gunbai.wargames.saihai.career.recruiting import stars_of
from tests.wargames.saihai.career.campaigning import refusal

pytestmark = pytest.mark.rule("recruiting")
# By stars, a piece having none.
RATES = {0: 0.14, 5: 0.86 * 0.03, 4: 0.86 * 0.15, 3: 0.86 * 0.82}


def rich(seed):
    career = progress.begin(seeding.seeded(seed))
    career.coins = 100_000_000
    return career


def batches(career, count, times):
    for _ in range(times):
        recruiting.recruit(career, count)
        yield career.last_pulls


@pytest.fixture(scope="module")
def pulled():
    """100,000 pulls made singly, and 100,000 in tens."""
    return {count: list(batches(rich(count), count, 100_000 // count)) for count in (1, 10)}


def is_near(hits, trials, rate):
    """Within four standard deviations."""
    return abs(hits - trials * rate) <= 4 * math.sqrt(trials * rate * (1 - rate))


def test_pulls_follow_the_rates_and_each_name_is_as_likely_as_its_fellows(pulled):
    # A ten's last pull may be the guaranteed one.
    free = [it for count in pulled for batch in pulled[count] for it in batch[:9] if not it.owed_to]
    names = Counter(pull.name for pull in free)
    for stars, rate in RATES.items():
        fellows = [name for name in names if stars_of(name) == stars]
        assert is_near(sum(names[name] for name in fellows), len(free), rate)
        assert all(is_near(names[name], len(free), rate / len(fellows)) for name in fellows)
    assert names.keys() >= set(collection.RARE_CARDS)
    assert {it for it in names if stars_of(it) == 0} == {"knight", "spear", "monk", "banner"}


def test_every_ten_holds_a_card_of_four_stars_or_more(pulled):
    assert all(max(stars_of(pull.name) for pull in batch) >= 4 for batch in pulled[10])
    raised = [batch for batch in pulled[10] if any(it.owed_to == "guarantee" for it in batch)]
    assert all(stars_of(pull.name) < 4 for batch in raised for pull in batch[:9])
    assert is_near(sum(stars_of(batch[9].name) == 5 for batch in raised), len(raised), 3 / 18)
    assert all(pull.owed_to != "guarantee" for (pull,) in pulled[1])


@pytest.mark.parametrize("count", [1, 10])
def test_fifty_pulls_without_five_stars_make_the_next_one(pulled, count):
    drought, pitied = 0, 0
    for pull in (pull for batch in pulled[count] for pull in batch):
        assert (pull.owed_to == "pity") == (drought == 50)
        pitied += drought == 50
        drought = 0 if stars_of(pull.name) == 5 else drought + 1
        assert drought <= 50
    assert pitied > 500


def test_three_of_a_kind_are_kept_and_each_one_more_comes_back_as_50():
    career = rich(3)
    pulls = [pull for batch in batches(career, 10, 300) for pull in batch]
    kept = Counter(pull.name for pull in pulls if not pull.is_refunded)
    assert kept == career.owned
    assert set(kept.values()) == {3}
    assert all(stars_of(name) != 3 for name in kept)
    assert career.coins == 100_000_000 - 300 * 900 + 50 * (len(pulls) - kept.total())


@pytest.mark.parametrize(("count", "price"), [(1, 100), (10, 900)])
def test_one_pull_costs_100_and_ten_cost_900(player, count, price):
    player.grant(coins=price - 1)
    assert refusal(player.order, "recruit", count=count) == "recruiting"
    player.grant(coins=price)
    camp = player.order("recruit", count=count)
    pulls = camp["recruiting"]["last_pulls"]
    assert (len(pulls), camp["coins"]) == (count, 50 * sum(it["is_refunded"] for it in pulls))


def test_the_page_is_told_the_rates_but_not_the_generator(player):
    player.grant(pull_rng="5eed" * 8, offer_rng="5eed" * 8)
    shown = player.camp["recruiting"]
    assert (shown["piece_percent"], shown["until_pity"]) == (14, 51)
    assert dict(shown["card_percents"]) == {5: 3, 4: 15, 3: 82}
    assert "5eed" not in str(player.camp)
