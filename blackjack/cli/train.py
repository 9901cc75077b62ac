"""``blackjack train``"""

from __future__ import annotations

from contextlib import closing, suppress

from blackjack.cli.display import add_display, present, with_look
from blackjack.cli.parser import CommandParser
from blackjack.flags import UsageError, add_rules, add_seed, one_of, rules_from
from blackjack.games.blackjack.ui.drills import drill_text, skills
from blackjack.games.blackjack.ui.drills.lines import TrainLines
from blackjack.games.blackjack.ui.drills.screen import TrainScreen
from blackjack.games.blackjack.ui.drills.training import LEAKS, ONLY, Drill, Exercise, Training
from blackjack.saves import save
from blackjack.saves.record import Record
from blackjack.saves.save import load_save, save_file
from blackjack.saves.store import Damaged, TooNew

_ABOUT = """\
Drill basic strategy and counting, under the rules of your saved table.

  strategy   play each hand by the chart; the drills begin here by default
  count      keep a running count against the clock
  true       read the discard tray, and work out the true count
  indices    play each hand at a given true count"""


def run(argv: list[str]) -> int:
    names = [drill.value for drill in Drill]
    parser = CommandParser("blackjack train", _ABOUT)
    parser.usage = f"%(prog)s [{'|'.join(names)}] [options]"
    parser.add_argument("drill", nargs="?", default=names[0], type=one_of(*names), help="where to begin")
    parser.add_argument("--only", type=one_of(*ONLY), default=None, metavar="KIND", help=", ".join(ONLY))
    add_seed(parser)
    add_display(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    exercise = Exercise(Drill(args.drill), args.only or "")
    if exercise.only and exercise.drill in (Drill.COUNT, Drill.TRUE):
        raise UsageError("--only: is for the strategy and indices drills, which deal hands")
    saved = _save_or_defaults()
    if args.seed is not None:  # a seed gives everyone the same drill, so the save supplies nothing but any leaks
        saved = save.Saved(record=Record(leaks=saved.record.leaks if exercise.only == LEAKS else {}))
    training = Training(rules_from(args, base=saved.settings.table), saved.record, args.seed)
    with closing(training.file):
        if reason := training.why_not(exercise):
            raise UsageError(reason)
        present(
            args,
            with_look(args, saved.settings),
            lambda console: TrainScreen(console, training, exercise).run(),
            TrainLines(training, exercise).run,
        )
    _say_goodbye(training)
    return 0


def _save_or_defaults() -> save.Saved:
    with suppress(Damaged, TooNew, OSError):  # the game itself deals with those
        return save_file().peek(load_save) or save.Saved()
    return save.Saved()


def _say_goodbye(training: Training) -> None:
    progress = training.progress
    scores = {drill: f"{drill_text.TITLES[drill]}: {drill_text.score(progress, drill)}." for drill in Drill}
    print(scores[Drill.STRATEGY], scores[Drill.COUNT])
    if later_drills := [scores[drill] for drill in (Drill.TRUE, Drill.INDICES) if drill.value in progress.skills]:
        print(*later_drills)
    skill = skills.next_skill(skills.standings(training.rules, training.record, progress))
    if skill and not training.practice:
        print(f"Practise next: {skill.title} ({skill.command}).")
