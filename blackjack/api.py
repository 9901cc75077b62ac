"""The public ``simulate``, which finds a game by its name and hands it to the lab."""

from collections.abc import Sequence
from concurrent.futures import Executor, wait
from typing import Any

from blackjack.cards import random_seed
from blackjack.catalog import lab_games
from blackjack.core.game import MOST_SEATS
from blackjack.lab.batches import LONGEST_RUN, Run
from blackjack.lab.game import LabGame
from blackjack.lab.loader import BotError, Spec, is_instance
from blackjack.lab.simulator import Simulation
from blackjack.money import GRUBSTAKE


def _rules(game: LabGame, rules: Any) -> Any:
    """The rules themselves, a table's by its name, or by default the game's own."""
    if game.rulebook is None:
        return None
    if rules is None:
        return game.rulebook.default
    if isinstance(rules, type(game.rulebook.default)):
        return rules
    if not isinstance(rules, str) or rules not in game.rulebook.tables:
        raise ValueError(f"rules is a Rules or one of {', '.join(game.rulebook.tables)}, not {rules!r}")
    return game.rulebook.tables[rules]


def simulate(
    bots: Sequence[Spec],
    rounds: int = 100_000,
    *,
    rules: Any = None,
    game: str = "blackjack",
    seed: int | None = None,
    executor: Executor | None = None,
    within: float | None = None,
    company: int = 0,
    by_count: bool = False,
    bank: int = GRUBSTAKE,
    learn: bool = False,
) -> Any:
    """Have each bot play so many rounds from the same shuffles, and compare them; or so many matches together.

    A bot is a class, a name as for ``--bot``, or an instance, which lives through the run and is left as it ends.
    Play is in this process if there is no executor, or if any bot lives through the run.
    The figures for a seed do not depend on the executor. Raises BotError if a bot fails.
    """
    if isinstance(bots, str | type) or is_instance(bots) or not bots:
        raise ValueError("bots is a list of one bot or more, like ['basic']")
    if type(rounds) is not int or rounds < 1:
        raise ValueError("rounds is a whole number from 1 up")
    if seed is not None and (type(seed) is not int or seed < 0):
        raise ValueError("a seed is a whole number from 0 up")
    games = lab_games()
    if game not in games:
        raise ValueError(f"the game is one of {', '.join(games)}")
    seed = random_seed() if seed is None else seed
    if within is not None and not (isinstance(within, int | float) and within > 0):
        raise ValueError("within is a number of percentage points, above 0")
    if type(company) is not int or not 0 <= company < MOST_SEATS or type(bank) is not int or bank < 1:
        raise ValueError(f"company is 0 to {MOST_SEATS - 1}, and bank is whole dollars")
    run = Run(
        tuple(bots),
        games[game],
        _rules(games[game](), rules),
        seed,
        LONGEST_RUN if within else rounds,
        within=within or 0.0,
    )
    simulation = Simulation(run._replace(company=company, by_count=by_count, learn=learn, ruin_bank_cents=100 * bank))
    try:
        for _ in simulation.steps(executor):
            pass
        wait(simulation.waiting)  # Dask logs a traceback for each batch that is cancelled as it finishes
    except BotError:
        wait(simulation.waiting)
        raise
    finally:
        for future in simulation.waiting:  # the executor is the caller's, and lives on
            future.cancel()
    return simulation.report()
