"""Train a policy with Stable-Baselines3, and then simulate it as a bot. It needs: pip install sb3-contrib"""

import gymnasium
from sb3_contrib import MaskablePPO

from blackjack import Action, simulate
from blackjack.gym import action_mask, observe


class Policy:
    def __init__(self, model):
        self.model = model

    def play(self, view):
        action, _ = self.model.predict(observe(view, flat=True), action_masks=action_mask(view), deterministic=True)
        return list(Action)[action]


env = gymnasium.make("blackjack.gym:Grubstake/BlackjackFlat-v0", rules="casino")
model = MaskablePPO("MlpPolicy", env, batch_size=512, seed=1).learn(100_000)
print(f"{simulate([Policy(model)], 10_000, seed=1).bots[0].expected:.1%} a round")
