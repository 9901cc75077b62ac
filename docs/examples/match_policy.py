"""A match policy as a bot: blackjack watch --game match --bot docs/examples/match_policy.py:Timid

With a model from Stable-Baselines3, ``act`` would return ``self.model.predict(observation, action_masks=mask)[0]``.
"""

from blackjack.gym import MatchBot


class Timid(MatchBot):
    """Bets the least, and draws to 17."""

    def act(self, observation, mask):
        if observation[1]:  # it is time to bet
            return 7
        if observation[2]:  # insurance is offered
            return 6
        return 0 if round(21 * observation[4]) < 17 and mask[0] else 1
