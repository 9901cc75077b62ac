"""Importing this registers the Gymnasium environments. It needs the extra: pip install ".[gym]" in a clone."""

import gymnasium

__all__: list[str] = []

gymnasium.register("Grubstake/Blackjack-v0", "blackjack.games.blackjack.env:BlackjackEnv")
gymnasium.register("Grubstake/JacksOrBetter-v0", "blackjack.games.poker.env:PokerEnv")
