"""Having one of a run's bots play at a table by itself, as rounds and sittings both do."""

from __future__ import annotations

from blackjack.lab.batches import Run, seeded_random
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.replay import PrintingBot
from blackjack.lab.solo_table import BotRun, Log, SoloTable


def play_alone(run: Run, place: int, table: SoloTable, bot_run: BotRun, print_from: int | None = None) -> Log:
    """Once ``print_from`` rounds are over, print what the bot sees and answers. Raises PlayFailed or BotError."""
    log = Log()
    run.announce([place], log.nets)
    try:
        with seeded_random(bot_run.seed), run.bot(place) as bot:
            if print_from is not None:
                bot = PrintingBot(bot, run.game, lambda: len(log.nets) >= print_from)
            table.play(bot, bot_run._replace(history_name=run.history_name(place)), log)
    except (BotError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise PlayFailed.from_error(error, place, len(log.nets)) from None
    return log
