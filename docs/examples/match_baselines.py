"""The share of matches that some simple policies win in Grubstake/Match-v0. The argument is how many to play."""

import statistics
import sys

import gymnasium

from blackjack import Action, basic_move

env = gymnasium.make("blackjack.gym:Grubstake/Match-v0")


def by_the_chart(bet):
    return lambda info: list(Action).index(basic_move(info["view"])) if info["view"].legal else bet


POLICIES = {
    "random": lambda info: env.action_space.sample(info["action_mask"]),
    "basic strategy, $25": by_the_chart(7),
    "basic strategy, $100": by_the_chart(10),
}


def reward(policy, seed):
    (_, info), over = env.reset(seed=seed), False
    while not over:
        _, won, over, _, info = env.step(policy(info))
    return won


matches = int(sys.argv[1])
env.action_space.seed(1)
for name, policy in POLICIES.items():
    rewards = [reward(policy, seed) for seed in range(matches)]
    margin = 1.96 * statistics.stdev(rewards) / matches**0.5
    print(f"{name}: {statistics.mean(rewards):.1%}, give or take {margin:.1%}", flush=True)
