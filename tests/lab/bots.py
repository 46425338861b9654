"""Bots as users write them, good and bad."""

import os
import random
import sys
import time

import gunbai


class Gambler:
    def choose(self, observation):
        print("thinking aloud")
        return random.choice(observation.legal_actions())


class Seeded:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, observation):
        return self.chance.choice(observation.legal_actions())


class Tiring:
    """Does `failing` at its third decision of a game."""

    def __init__(self, failing):
        self.failing, self.decisions = failing, 0

    def choose(self, observation):
        self.decisions += 1
        return self.failing() if self.decisions == 3 else observation.legal_actions()[0]


raises = Tiring(lambda: 1 / 0)
cheats = Tiring(lambda: "deploy dragon d4")
says_nothing = Tiring(lambda: None)
quits = Tiring(sys.exit)
crashes = Tiring(lambda: os._exit(1))
hangs = Tiring(lambda: time.sleep(600))


class Discreet:
    """Shouts its actions, and fails if it is shown anything but one seat's observations."""

    def __init__(self):
        self.seats = set()

    def choose(self, observation):
        self.seats.add(observation.seat)
        assert type(observation) is gunbai.Observation
        assert len(self.seats) == 1
        return observation.legal_actions()[-1].upper()
