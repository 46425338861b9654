"""Matches between random decks of the base set and of card lists, watched for faults and leaks.

python -m tests.wargames.warcry.soak [LIST ...] [--games N] [--first N] [--workers N]

With the same lists, match N is always the same one. One in four keeps to the base set.
"""

import argparse
import random
import sys
import traceback
from functools import cache, partial
from pathlib import Path

import gunbai
from gunbai.lab.workers import run_all
from gunbai.wargames.warcry.content import card_lists
from gunbai.wargames.warcry.content.base_set import BASE_SET
from tests.wargames.warcry.random_cards import any_deck_of
from tests.wargames.warcry.watching import watch_match


@cache
def cards_in(lists):
    cards = dict(BASE_SET)
    for path in lists:
        listed = card_lists.read(path.name, path.read_bytes())
        if listed is None:
            sys.exit(f"{path} is not a card list")
        cards |= listed.cards
    return cards


def play(lists, watched, number):
    chance = random.Random(number)
    cards = cards_in(lists) if number % 4 else BASE_SET
    decks = [any_deck_of(chance, cards, side) for side in chance.sample(["good", "evil"], 2)]
    watch_match(gunbai.new_game("warcry", seed=number, decks=decks), chance, watched)


def fails(lists, watched, number):
    try:
        play(lists, watched, number)
    except Exception:
        print(f"match {number}: {traceback.format_exc()}", file=sys.stderr)
        return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path)
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--watched", type=float, default=0.002, help="share of decisions examined")
    args = parser.parse_args()
    lists, numbers = tuple(args.lists), range(args.first, args.first + args.games)
    print(f"{len(cards_in(lists))} cards", flush=True)
    results, failures = run_all(partial(fails, lists, args.watched), numbers, args.workers), 0
    for played, has_failed in enumerate(results, 1):
        failures += has_failed
        if played % 100 == 0 or played == args.games:
            print(f"{failures} of {played} failed", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
