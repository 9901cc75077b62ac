"""The public ``simulate``, which finds a game by its name and hands it to the lab."""

from collections.abc import Sequence
from concurrent.futures import Executor, wait
from typing import Any

from blackjack.card_game import CardRules
from blackjack.cards import random_seed
from blackjack.errors import GameError
from blackjack.games.catalog import OWN_GAME, find_lab_game, is_own_game, lab_games
from blackjack.lab.game import BotError, Keywords, SoloTable, Spec
from blackjack.lab.loader import is_instance
from blackjack.lab.rounds import RoundsRunner
from blackjack.lab.runner import BatchQueue, Runner, Simulation
from blackjack.lab.whole_games import GamesRunner
from blackjack.money import GRUBSTAKE
from blackjack.rules import MOST_SEATS


def simulate(
    bots: Sequence[Spec],
    rounds: int = 100_000,
    *,
    rules: object = None,
    game: str | type[CardRules] = "blackjack",
    seed: int | None = None,
    executor: Executor | None = None,
    within: float | None = None,
    company: int = 0,
    by_count: bool = False,
    bank: int = GRUBSTAKE,
    learn: bool = False,
    raw: bool = False,
    rung: int = 1,
    hands: int | None = None,
) -> Any:
    """Have each bot play so many rounds from the same shuffles, and compare them; or so many matches together.

    A bot is a class, a name as for ``--bot``, or an instance, which lasts from start to end and is left as it ends.
    Play is in this process if there is no executor, or if any bot lasts in that way.
    The figures for a seed do not depend on the executor. Raises BotError if a bot fails, and GameError for
    a mistake in a user's own game.
    """
    if isinstance(bots, str | type) or is_instance(bots) or not bots:
        raise ValueError("bots is a list of one bot or more, like ['basic']")
    if type(rounds) is not int or rounds < 1:
        raise ValueError("rounds is a whole number from 1 up")
    if seed is not None and (type(seed) is not int or seed < 0):
        raise ValueError("a seed is a whole number from 0 up")
    if not (isinstance(game, type) or (isinstance(game, str) and (game in lab_games() or is_own_game(game)))):
        raise ValueError(f"the game is one of {', '.join(lab_games())}, a class, or {OWN_GAME}")
    if within is not None and not (isinstance(within, int | float) and within > 0):
        raise ValueError("within is a number of percentage points, above 0")
    if type(company) is not int or not 0 <= company < MOST_SEATS or type(bank) is not int or bank < 1:
        raise ValueError(f"company is 0 to {MOST_SEATS - 1}, and bank is whole dollars")
    if rung != 1 and game != "road":
        raise ValueError(f"rung is not for {game}")
    if hands is not None and game != "match":
        raise ValueError(f"hands is not for {game}")
    if raw and (within or by_count):
        raise ValueError("within and by_count need results corrected for luck, which raw skips")
    if (within or by_count or company) and game != "blackjack":
        raise ValueError(f"within, by_count and company are not for {game}")

    lab_game = find_lab_game(game)
    seed = random_seed() if seed is None else seed
    simulation = Simulation(lab_game, lab_game.with_spare_seats(bots), seed, learn, raw)
    played = lab_game.from_keywords(Keywords(rounds, rules, company, by_count, rung, hands), simulation.specs)
    runner: Runner
    if isinstance(played, SoloTable):
        runner = RoundsRunner(simulation, played, rounds, within or 0.0, bank)
    else:
        runner = GamesRunner(simulation, played)
    simulation.check_bots()
    queue = BatchQueue(executor)
    try:
        for _ in runner.play(queue):
            pass
        wait(queue.leftovers)  # Dask logs a traceback for each batch that is cancelled as it finishes
    except (BotError, GameError):
        wait(queue.leftovers)
        raise
    finally:
        queue.cancel_leftovers()  # the executor is the caller's, and lives on
    return runner.report()
