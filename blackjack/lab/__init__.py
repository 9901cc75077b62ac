"""The test bench for bots, which loads them, has them play in batches, and works out the figures.

Begin with ``game``, the contract that each game meets. Only ``blackjack`` and ``luck`` belong to one game.
"""
