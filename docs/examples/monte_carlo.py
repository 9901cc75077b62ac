"""Learn blackjack by tabular Monte Carlo: python3 docs/examples/monte_carlo.py [EPISODES]"""

import random
import sys
from collections import Counter, defaultdict

import gymnasium

from blackjack import Action, basic_move

episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
env = gymnasium.make("blackjack.gym:Grubstake/Blackjack-v0")
env.reset(seed=1)
random.seed(1)
value, tries, visits, chart = defaultdict(float), Counter(), Counter(), {}


def best(state, legal):
    return max(legal, key=lambda action: value[state, action])


for _ in range(episodes):
    (seen, info), trail, done = env.reset(), [], False
    while not done:
        stage, total, soft, _, upcard, *may = seen
        state = (total, soft, upcard, *may) if stage == 0 else stage
        legal = info["action_mask"].nonzero()[0].tolist()
        if stage == 0 and state not in chart:
            chart[state] = legal, list(Action).index(basic_move(info["view"]))
        visits[state] += 1
        action = random.choice(legal) if random.random() < 200 / (200 + visits[state]) else best(state, legal)
        if action != best(state, legal):
            trail.clear()  # the earlier moves are not to blame for an experiment
        trail.append((state, action))
        seen, reward, done, _, info = env.step(action)
    for step in trail:
        tries[step] += 1
        value[step] += (reward - value[step]) / tries[step]

differing = [state for state, (legal, move) in chart.items() if best(state, legal) != move]
share = sum(visits[state] for state in differing) / sum(visits[state] for state in chart)
print(f"Differs from basic strategy in {len(differing)} of {len(chart)} states, which are {share:.1%} of decisions.")
