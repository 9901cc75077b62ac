"""``blackjack train``"""

from __future__ import annotations

from contextlib import closing, suppress

from blackjack.catalog import load_save, save_file
from blackjack.cli.display import add_display, present, with_look
from blackjack.cli.parser import CommandParser
from blackjack.core.flags import add_seed, one_of
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.games.blackjack.ui.drills import drill_text as drills
from blackjack.games.blackjack.ui.drills import lines as in_lines
from blackjack.games.blackjack.ui.drills.screen import TrainScreen
from blackjack.games.blackjack.ui.drills.training import Drill, Training
from blackjack.saves import save
from blackjack.saves.store import Damaged, TooNew


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack train", "Drill basic strategy and counting, under the rules of your saved table.")
    parser.usage = "%(prog)s [strategy|count] [options]"
    parser.add_argument("drill", nargs="?", default="strategy", type=one_of("strategy", "count"), help="where to begin")
    add_seed(parser)
    add_display(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    drill = Drill(args.drill)
    saved = save.Saved()
    if args.seed is None:
        with suppress(Damaged, TooNew, OSError):  # the game itself deals with those
            saved = save_file().peek(load_save) or saved
    training = Training(rules_from(args, base=RULEBOOK.chosen(saved.settings.rules)), saved.record.mistakes, args.seed)
    with closing(training.file):
        present(
            args,
            with_look(args, saved.settings),
            lambda console: TrainScreen(console, training, drill).run(),
            lambda: in_lines.run(training, drill),
        )
    print(f"Strategy: {drills.strategy_score(training.progress)}. Counting: {drills.count_score(training.progress)}.")
    return 0
