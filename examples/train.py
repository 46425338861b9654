"""Learns to beat the random bot at WarCry by REINFORCE, with one weight for each word.

Train it:  python examples/train.py
Enter it:  gunbai arena warcry examples.train:Learner random
"""

import numpy as np

from gunbai import rl

WEIGHTS_FILE = "warcry-weights.npy"


def policy(weights, seen):
    odds = np.exp(weights) * seen["action_mask"]
    return odds / odds.sum()


class Learner:
    """The trained policy as a bot, for the arena, a balance report or a seat on the page."""

    codec = rl.Codec("warcry")

    def __init__(self, seed):
        self.weights, self.chance = np.load(WEIGHTS_FILE), np.random.default_rng(seed)

    def choose(self, observation):
        chosen = []
        while (action := self.codec.decode(observation, chosen)) is None:
            shares = policy(self.weights, self.codec.encode(observation, chosen))
            chosen.append(self.chance.choice(len(shares), p=shares))
        return action


def train(games=300, trials=100):
    env = rl.gym_env("warcry", opponent="random")
    weights, chance = np.zeros(len(env.words)), np.random.default_rng(0)

    def episode(seed):
        """Plays a game. Gives its reward, and the gradient of its words' log-probability."""
        seen, _ = env.reset(seed=seed)
        gradient, over = np.zeros_like(weights), False
        while not over:
            shares = policy(weights, seen)
            word = chance.choice(len(shares), p=shares)
            gradient -= shares
            gradient[word] += 1
            seen, reward, terminated, truncated, _ = env.step(word)
            over = terminated or truncated
        return reward, gradient

    def score():
        return np.mean([episode(10_000 + game)[0] + 1 for game in range(trials)]) / 2

    before, baseline = score(), 0.0
    for game in range(games):
        reward, gradient = episode(game)
        weights += 0.05 * (reward - baseline) * gradient
        baseline += 0.05 * (reward - baseline)
    print(f"Against random: {before:.0%} before, {score():.0%} after")
    np.save(WEIGHTS_FILE, weights)


if __name__ == "__main__":
    train()
