"""The commands that open no mode. Each is imported only when it is run, so that the game starts at once."""

from collections.abc import Callable

TOOLS = {
    "stats": "the lifetime record, with a plot of the bank",
    "odds": "the value of each move, as in: odds 8 8 --vs 10",
    "chart": "basic strategy for any rules",
    "indices": "the true counts at which a counter leaves the chart",
    "grade": "what your own chart returns, as in: grade mine.csv",
    "edge": "the house edge for any rules",
    "train": "strategy and counting drills",
    "simulate": "test and compare bots",
    "watch": "see a bot play at the table",
    "deck": "print a shuffled deck",
}


def load_tool(name: str) -> Callable[[list[str]], int]:
    """The function that runs the command on its arguments, and returns the exit status."""
    match name:
        case "stats":
            from blackjack.cli.stats import run
        case "odds":
            from blackjack.cli.odds import run
        case "chart":
            from blackjack.cli.chart import run
        case "indices":
            from blackjack.cli.indices import run
        case "grade":
            from blackjack.cli.grade import run
        case "edge":
            from blackjack.cli.edge import run
        case "train":
            from blackjack.cli.train import run
        case "simulate":
            from blackjack.cli.simulate import run
        case "watch":
            from blackjack.cli.watch import run
        case "deck":
            from blackjack.cli.deck import run
    return run
