"""Importing this registers the Gymnasium environments. It needs the extra: pip install ".[gym]" in a clone."""

import gymnasium

__all__: list[str] = []

gymnasium.register("Grubstake/Blackjack-v0", "blackjack.lab.gym_blackjack:BlackjackEnv")
gymnasium.register("Grubstake/JacksOrBetter-v0", "blackjack.lab.gym_poker:PokerEnv")
