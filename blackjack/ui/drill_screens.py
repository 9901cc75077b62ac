"""The drills in curses and in line mode, their pictures, and the ways into them from a running game."""

from __future__ import annotations

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import accumulate
from typing import TypeVar

from blackjack import cache, keys, words
from blackjack.cards import Card
from blackjack.coach.drills import COUNT_CARDS, HandQuestion, Progress, Tray, hi_lo
from blackjack.coach.indices import index_tasks, ranked_indices
from blackjack.coach.skills import BETS, INDICES, TRUE_COUNT, dearest
from blackjack.coach.strategy import KINDS
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import BIG, HUGE, cards_width, draw_cards, draw_labels
from blackjack.draw.frame import Frame, Message, Painter, is_compact, is_huge
from blackjack.draw.graphs import figure_lines
from blackjack.draw.room import Pose
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.money import dollars, in_one_style
from blackjack.rules import Action, Rules
from blackjack.saves.profile import Profile
from blackjack.ui import drills
from blackjack.ui.coaching import Job
from blackjack.ui.console import Console
from blackjack.ui.drills import LEAKS, ONLY, WHOLE_DECK, Drill, Exercise, SwitchDrill, Training, decks, saved_progress
from blackjack.ui.entry import Emblem, GameRow
from blackjack.ui.felt import Scene, paint_table
from blackjack.ui.narrator import paragraph, paragraphs, read_answer, say
from blackjack.ui.record import Lesson, RecordPage, Section, Visit
from blackjack.ui.table import CountEntry, Verdict, move_prompt, read_count
from blackjack.view import Phase, View, why_not
from blackjack.words import YOU, signed_count

T = TypeVar("T")

_HI_LO = "2 to 6 count +1; 7 to 9 count 0; tens, faces and aces count -1."
_WHOLE_DECK = "Count a deck, less two cards."
_HELP = [
    ("Strategy", "Play each hand by basic strategy, with H, S, D, P or R as at the table, and Y or N for insurance."),
    ("Mistakes", "A hand that you miss, here or at the table, comes back until you have it right three times."),
    ("Counting", f"Keep a running count of {COUNT_CARDS} cards, then type it. The clock stops at your answer."),
    ("Hi-Lo", _HI_LO),
    (
        "Whole deck",
        "Count a deck with no help, against your best time. Two cards are held back, or it would count 0.",
    ),
    ("True count", "Divide the running count by the decks not yet in the tray, and round down: -2.5 is -3."),
    ("Indices", "An index is the true count at which a play changes. You start with the six that are worth most."),
    ("Q quit", "Leave at any time. Progress is kept."),
]


class _LeaveDrills(Exception):
    """The signal to go back to the game that the drills were opened from."""


class Trainer(ABC):
    """A front end for the drills. It puts one question after another, until the player leaves."""

    def __init__(self, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        self._training, self._exercise, self._can_go_back = training, exercise, can_go_back

    def run(self) -> None:
        if self._refuses(self._exercise):
            return
        while True:
            try:
                self._question()
            except SwitchDrill as switch:
                self._exercise = switch.exercise
                if switch.reason:
                    self._refuse(switch.reason)
            except _LeaveDrills:
                return

    def _question(self) -> None:
        training, exercise = self._training, self._exercise
        if exercise.drill is Drill.COUNT:
            self._count_question()
        elif exercise.drill is Drill.TRUE:
            self._tray_question(training.next_tray())
        else:
            if exercise.needs_indices and training.indices is None:
                self._work_out_indices()
            question = training.next_hand(exercise)
            self._hand_question(question, f"True count {signed_count(question.true_count)}. " if question.tests else "")

    def _work_out_indices(self) -> None:
        rules = self._training.rules
        if tasks := cache.missing(index_tasks(rules)):
            from blackjack.lab.workers import on_every_core  # nothing else in the game needs it

            with on_every_core(len(tasks)) as run:
                self._wait_for_indices(cache.do_tasks(tasks, run), len(tasks))
        self._training.indices = [ranked.play for ranked in ranked_indices(rules)]

    def _refuses(self, exercise: Exercise) -> bool:
        if reason := self._training.why_not(exercise):
            self._refuse(words.sentence(reason))
        return bool(reason)

    def _switch_to(self, exercise: Exercise) -> None:
        if not self._refuses(exercise):
            raise SwitchDrill(exercise)

    def _leave(self) -> None:
        raise _LeaveDrills

    @abstractmethod
    def _refuse(self, reason: str) -> None: ...

    @abstractmethod
    def _wait_for_indices(self, work: Iterator[int], steps: int) -> None:
        """Take the work through its steps, and tell the player what the wait is for."""

    @abstractmethod
    def _hand_question(self, question: HandQuestion, at_count: str) -> None: ...

    @abstractmethod
    def _count_question(self) -> None: ...

    @abstractmethod
    def _tray_question(self, tray: Tray) -> None: ...


# In curses

_DRILL_KEYS = {  # these work at any question; T does not, since at the table it asks for a tip
    Key(("b",), ("[B] basic", "[B] basic", "")): Exercise(Drill.STRATEGY),
    Key(("c",), ("[C] count", "[C] count", "")): Exercise(Drill.COUNT),
    Key(("i",), ("[I] indices", "")): Exercise(Drill.INDICES),
}
_MENU = {
    Key(("b",), ("[B]asic",)): Exercise(Drill.STRATEGY),
    Key(("h",), ("[H]ard",)): Exercise(only="hard"),
    Key(("s",), ("[S]oft",)): Exercise(only="soft"),
    Key(("p",), ("[P]airs",)): Exercise(only="pairs"),
    Key(("r",), ("su[R]render",)): Exercise(only="surrender"),
    Key(("n",), ("i[N]surance",)): Exercise(only="insurance"),
    Key(("m", "l"), ("[M]istakes",)): Exercise(only=LEAKS),
    Key(("c",), ("[C]ount",)): Exercise(Drill.COUNT),
    Key(("d",), ("[D]eck",)): WHOLE_DECK,
    Key(("t",), ("[T]rue count",)): Exercise(Drill.TRUE),
    Key(("i",), ("[I]ndices",)): Exercise(Drill.INDICES),
}
_TO_MENU = Key(("m",), ("[M] menu",))
_WAY_BACK = (keys.BACK, Key(keys.GAMES.presses))


class TrainScreen(Trainer):
    """The drills in curses, in the game's own frame."""

    def __init__(self, console: Console, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        super().__init__(training, exercise, can_go_back)
        self._console = console

    def run(self) -> None:
        if not self._training.why_not(self._exercise) and (notice := self._training.take_notices()):
            self._console.show_text(self._frame(Message("Before you begin:")), [("", notice)])
        super().run()

    def _refuse(self, reason: str) -> None:
        self._console.hint(reason)

    def _wait_for_indices(self, work: Iterator[int], steps: int) -> None:
        console = self._console
        frame = self._frame(Message("An index is the true count at which a play changes."), [keys.BACK]).covered()
        for done in range(steps):
            console.show(frame, partial(_paint_progress, done / steps))
            if not console.wait_unless_escape(step := console.worker.start(Job(partial(next, work)))):
                raise SwitchDrill(Exercise())
            step.result()  # which raises any failure

    def _hand_question(self, question: HandQuestion, at_count: str) -> None:
        view = question.view
        job = self._console.worker.start(Job(partial(drills.answers_to, question)))
        scene = Scene(view, (YOU,), dealer=Pose(quip=at_count.strip()))
        prompt = move_prompt(view, [YOU])
        asking = "" if view.phase is Phase.INSURANCE else " What is the play?"
        frame = self._frame(Message(f"{at_count}{prompt.text}{asking}"), prompt.keys)
        while (key := self._console.next_key(frame, partial(paint_table, scene))).move not in view.legal:
            if key.move and (refusal := why_not(view, key.move)):
                self._refuse(refusal)
        answers = self._console.wait(job)
        verdict = answers.verdict(Action(key.move))
        self._training.mark_hand(question, self._exercise, verdict.right)
        mark = "RIGHT!" if verdict.right else f"WRONG: {answers.usual}, not {key.move}."
        scene = scene._replace(
            dealer=scene.dealer._replace(mood="wary" if verdict.right else "smug"), bars=answers.bars
        )
        self._show_verdict(verdict, "next hand", partial(paint_table, scene), mark)

    def _count_question(self) -> None:
        cards, count = self._training.next_count(self._exercise)
        each, pace = self._exercise.cards_each or 2, self._exercise.pace
        paint = partial(_paint_counting, len(cards))
        task = _WHOLE_DECK if self._exercise.cards_each else "Keep the running count."
        ready = Message(f"{task} The clock starts with the first cards.")
        self._wait_for_space(ready, "start", partial(paint, [None] * each, 0, 0))
        start, next_cards = time.monotonic(), _space("next cards")

        def show(first: int, frame: Frame, until: float = math.inf) -> Key | None:
            """Show some cards and the clock. Wait for a key, but only until the clock's next second, or ``until``."""
            seconds, shown = time.monotonic() - start, cards[first : first + each]
            self._console.show(frame, partial(paint, shown, first + len(shown), seconds))
            return self._console.obey(frame, timeout=max(min(1 - seconds % 1, until - time.monotonic()), 0))

        frame, firsts = self._frame(Message("Add these to your count."), [next_cards]), range(0, len(cards), each)
        for first in firsts if pace else firsts[:-1]:  # with no pace, the last cards stay for the question
            until = time.monotonic() + (pace or math.inf)
            while show(first, frame, until) is not next_cards and time.monotonic() < until:
                pass
        question = "The count is:" if pace else "These are the last. The count is:"
        answer = self._ask_count(question, partial(show, len(cards) if pace else firsts[-1]))
        verdict = self._training.mark_count(answer, count, time.monotonic() - start, self._exercise.cards_each)
        self._show_verdict(verdict, "again", partial(_paint_recount, cards))

    def _tray_question(self, tray: Tray) -> None:
        next_key = partial(self._console.next_key, paint=partial(paint_tray, tray, False))
        answer = self._ask_count("The true count, rounded down, is:", next_key)
        self._show_verdict(self._training.mark_tray(answer, tray), "again", partial(paint_tray, tray, True))

    def _ask_count(self, question: str, show_and_read_key: Callable[[Frame], object]) -> int:
        answers: list[int] = []
        entry = CountEntry(answers.append, self._refuse)
        while not answers:
            show_and_read_key(self._frame(Message(f"{question} {entry.shown}"), entry.keys()))
        return answers[0]

    def _show_verdict(self, verdict: Verdict, label: str, paint: Painter, side_note: str = "") -> None:
        self._wait_for_space(Message(verdict.text, Ink.GOOD if verdict.right else Ink.BAD), label, paint, side_note)

    def _wait_for_space(self, message: Message, label: str, paint: Painter, side_note: str = "") -> None:
        space = _space(label)
        while self._console.next_key(self._frame(message, [space], side_note), paint) is not space:
            pass

    def _frame(self, message: Message, row: Sequence[Key] = (), side_note: str = "") -> Frame:
        training, only, cards_each = self._training, self._exercise.only, self._exercise.cards_each
        drill = training.scored_as(self._exercise)
        kind = "your mistakes" if only == LEAKS else "whole deck" if cards_each else only
        heading = drills.TITLES[drill].upper() + (f" ({kind})" if kind else "")
        score = drills.score(training.progress, drill, cards_each)
        others = [
            key.doing(partial(self._switch_to, exercise))
            for key, exercise in _DRILL_KEYS.items()
            if exercise != self._exercise
        ]
        way_back = [key.doing(self._leave) for key in _WAY_BACK if self._can_go_back]
        help_key = keys.HELP.doing(self._help)
        note = "(not saved)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=words.summary(training.rules),
            status=[f"{heading}: {score}", score, score.partition(", ")[0]],
            side_note=side_note,
            message=message,
            keys=row,
            footer=[_TO_MENU.doing(self._menu), *others, *way_back, help_key, keys.QUIT],
            note="NOT SAVING" if training.file.trouble else note,
        )

    def _menu(self) -> None:
        levels = self._training.levels()
        upcoming = drills.next_skill(levels)
        frame = self._frame(Message("Choose a drill." + (f" Train next: {upcoming.title}." if upcoming else "")))
        while key := self._console.show_pages(frame, lambda room, height: drills.skill_bars(levels, room), [*_MENU]):
            self._switch_to(_MENU[key])

    def _help(self) -> None:
        self._console.show_text(self._frame(Message("How the training works.")), _HELP)


def _space(label: str) -> Key:
    return Key(keys.GO.presses, (f"[Space] {label}",))


# In line mode

_SWITCH_WORDS = {
    **{drill.value: Exercise(drill) for drill in Drill},
    **{f"only {kind}": Exercise(only=kind) for kind in ONLY},
    "b": Exercise(Drill.STRATEGY),
    "c": Exercise(Drill.COUNT),
    "i": Exercise(Drill.INDICES),
    "deck": WHOLE_DECK,
    **dict.fromkeys(("mistakes", LEAKS), Exercise(only=LEAKS)),
}
_MORE_HELP = [
    ("Other drills", "Type b for basic strategy, c or deck for counting, true for the true count or i for indices."),
    ("One kind", f"Type only and then {words.either(KINDS)}. Type mistakes for your costliest."),
    ("Progress", "Type skills to hear how you stand in each."),
]


class TrainLines(Trainer):
    """The drills in line mode."""

    def run(self) -> None:
        way_back = " g to go back," if self._can_go_back else ""
        say(
            f"TRAINING. {words.rules_line(self._training.rules)}",
            f"Type c for counting, b for basic strategy,{way_back} ? for more, q to quit.",
        )
        super().run()

    def _question(self) -> None:
        say(self._training.take_notices())
        super()._question()
        training, exercise = self._training, self._exercise
        say(f"{drills.score(training.progress, training.scored_as(exercise), exercise.cards_each)}.")

    def _refuse(self, reason: str) -> None:
        say(reason)

    def _wait_for_indices(self, work: Iterator[int], steps: int) -> None:
        print("Working out the indices for this table, which takes some seconds the first time...", flush=True)
        list(work)

    def _hand_question(self, question: HandQuestion, at_count: str) -> None:
        view = question.view
        say(f"{at_count}Dealer shows {view.upcard}. You have {words.listed(view.hand.cards)}.")
        move = self._ask(move_prompt(view, [YOU]).line, partial(_read_move, view))
        right, reason = drills.answers_to(question).verdict(move)
        self._training.mark_hand(question, self._exercise, right)
        say(f"{'Right.' if right else 'Wrong.'} {reason}")

    def _count_question(self) -> None:
        cards_each, pace = self._exercise.cards_each, self._exercise.pace
        self._ask(f"{_WHOLE_DECK if cards_each else _HI_LO} Enter starts the clock:", str)
        cards, count = self._training.next_count(self._exercise)
        start, each = time.monotonic(), cards_each or 13
        for first in range(0, len(cards), each):
            print(words.listed(cards[first : first + each]), flush=True)
            time.sleep(pace or 0)
        answer = self._ask("The running count:", read_count)
        say(self._training.mark_count(answer, count, time.monotonic() - start, cards_each).text)

    def _tray_question(self, tray: Tray) -> None:
        """The tray is told in words, because a screen reader would spell out a picture."""
        held = f"The discard tray holds {tray.discarded:g} of {decks(tray.decks)}."
        say(f"{held} The running count is {signed_count(tray.running)}.")
        say(self._training.mark_tray(self._ask("The true count, rounded down:", read_count), tray).text)

    def _ask(self, question: str, read: Callable[[str], T]) -> T:
        """Ask until ``read`` takes an answer, and obey any command meanwhile. It refuses one by raising IllegalMove."""
        while True:
            text = read_answer(question).lower()
            if text in ("?", "help"):
                say(*paragraphs([*_HELP, *_MORE_HELP]))
            elif text == "skills":
                say(*drills.skills_in_words(self._training.levels()))
            elif text in _SWITCH_WORDS:
                self._switch_to(_SWITCH_WORDS[text])
            elif self._can_go_back and text in ("g", "games", "back"):
                self._leave()
            else:
                try:
                    return read(text)
                except IllegalMove as refusal:
                    say(str(refusal))


def _read_move(view: View, text: str) -> Action:
    """The legal move that an answer names. Raises IllegalMove.

    Any ordinary move declines insurance, so that a script which knows only the five moves is never stuck.
    """
    (move,) = move_prompt(view, [YOU]).moves_for(text)
    if view.phase is Phase.INSURANCE and move != Action.INSURE:
        return Action.DECLINE
    if refusal := why_not(view, move):
        raise IllegalMove(refusal)
    return Action(move)


# The ways in from a running game

_DRILL_MISTAKES = Key(("d",), ("[D] drill your mistakes", "[D] mistakes"), words=("mistakes", LEAKS))
_TRAIN_NEXT = Key(("n",), ("[N] next drill", "[N] next"), words=("train", "practise", "practice"))


class DrillsVisit(Visit):
    """A visit to the drills, under these ``rules`` or else the player's own. An unsaved game keeps no progress."""

    def __init__(self, profile: Profile, exercise: Exercise, rules: Rules | None = None) -> None:
        self._profile, self._exercise, self._rules = profile, exercise, rules

    def on_screen(self, console: Console) -> None:
        with self._training() as training:
            TrainScreen(console, training, self._exercise, can_go_back=True).run()

    def in_lines(self) -> None:
        with self._training() as training:
            TrainLines(training, self._exercise, can_go_back=True).run()

    @contextmanager
    def _training(self) -> Iterator[Training]:
        profile = self._profile
        rules = self._rules or profile.settings.table
        training = Training(rules, profile.record, seed=profile.memory.rounds if profile.practice else None)
        with closing(training.file):
            yield training


def training_row(profile: Profile) -> GameRow:
    """The drills in the list of games."""
    progress = Progress() if profile.practice else saved_progress()
    others = [progress.score(skill) for skill in (TRUE_COUNT, INDICES)]
    asked = progress.answered + progress.counts + sum(score.asked for score in others)
    right = progress.right + progress.counts_right + sum(score.right for score in others)
    levels = drills.levels(profile.settings.table, profile.record, progress)
    figures = [
        ("Right answers", f"{right:,} of {asked:,}"),
        ("Hands to review", f"{len(progress.due):,}"),
        ("Skills learned", f"{sum(level.learned for level in levels)} of {len(levels)}"),
    ]
    return GameRow(
        "practice",
        "TRAINING",
        "Strategy and counting drills.",
        f"{100 * right // asked}% right" if asked else "",
        prompt="Drill for as long as you like, with nothing at stake.",
        verb="train",
        visit=DrillsVisit(profile, Exercise()),
        emblem=Emblem(cards=(Card(10, "S"), Card(6, "D"), None)),
        figures=figures if asked else (),
    )


def coaching_page(profile: Profile) -> RecordPage:
    """The coach's part of the record: the bets, the costliest mistakes, the skills, and what to train next.

    It is empty until there is a choice at the table, or an answer in a drill, to go by.
    """
    record, progress = profile.record, Progress() if profile.options.practice else saved_progress()
    if not (record.skills or record.mistakes or progress.skills or progress.answered):
        return RecordPage()
    levels = drills.levels(profile.settings.table, record, progress)
    sections = [Section(partial(drills.skill_bars, levels), drills.skills_in_words(levels))]
    remarks, lessons = [], [_next_lesson(profile, drills.next_skill(levels))]
    if bets := record.skills.get(BETS):
        cost = f" The wrong ones cost about {dollars(record.wrong_bets_cents)}." if bets.right < bets.asked else ""
        remarks.append(("Bets", f"{bets.right:,} of {bets.asked:,} kept to your spread.{cost}"))
    if leaks := dearest(record.leaks):
        costs = list(zip(leaks, in_one_style([leak.cents for leak in leaks.values()]), strict=True))
        spoken = paragraph(f"Costliest mistakes: {'; '.join(map(', '.join, costs))}.")
        sections.insert(0, Section(lambda room: figure_lines("COSTLIEST MISTAKES", costs, min(room, 40)), spoken))
        visit = DrillsVisit(profile, Exercise(only=LEAKS))
        command = "blackjack train --only leaks"
        lessons.append(Lesson("Or train", "your costliest mistakes", command, _DRILL_MISTAKES, visit))
    return RecordPage(remarks=remarks, sections=sections, lessons=lessons)


def _next_lesson(profile: Profile, skill: drills.Skill | None) -> Lesson:
    if skill is None:
        return Lesson("Train next", "every skill is learned. Keep them fresh", "blackjack train")
    if skill.exercise is None:
        return Lesson("Train next", f'{skill.title}. Turn on "Quiz me on the count" with O', skill.command)
    return Lesson("Train next", skill.title, skill.command, _TRAIN_NEXT, DrillsVisit(profile, skill.exercise))


# The pictures

_CARD_WIDTH = 15
_MOST_ROWS_A_DECK = 8
_COMPACT_LENGTH = 32  # columns


def _paint_counting(
    size: int, cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box
) -> None:
    """Draw the cards to be counted now, and the clock. Only the count of half a deck shows the tags."""
    card_height = min(felt.height - 2, HUGE.height if is_huge(felt) else BIG.height)
    gap = 0 if is_compact(felt) else 1
    box = felt.middle(felt.width - 2, card_height + 2 + 2 * gap)
    row = box.rows(0, card_height)
    draw_cards(canvas, row.middle(cards_width(row, cards), card_height), cards)
    canvas.centre(box, card_height + gap, f"CARD {seen} OF {size}   {int(seconds)} s", Ink.BRIGHT)
    if size == COUNT_CARDS:
        canvas.centre(box, card_height + 1 + 2 * gap, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def _paint_recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
    """Draw the cards again, each with the running count under it. A small window has only the last of a whole deck."""
    per_row = min(13, (felt.width - 1) // 4)
    rows = math.ceil(len(cards) / per_row)
    as_labels = is_compact(felt) or 7 * rows > felt.height
    across, down = (4, 2) if is_compact(felt) else (5, 3) if as_labels else (5, 7)  # from one card to the next
    box = felt.middle(across * per_row, min(down * rows, felt.height))
    left_out = per_row * max(rows - felt.height // 2, 0)
    counted = list(zip(cards, accumulate(map(hi_lo, cards)), strict=True))
    for index, (card, running) in enumerate(counted[left_out:]):
        x, y = box.x + across * (index % per_row), box.y + down * (index // per_row)
        if as_labels:
            draw_labels(canvas, Box(x, y, 3, 1), [card])
            canvas.put(x, y + 1, signed_count(running), Ink.MONEY)
        else:
            draw_cards(canvas, Box(x, y, 5, 4), [card])
            canvas.centre(Box(x, y, 5, 5), 4, signed_count(running), Ink.MONEY)


def _paint_progress(share_done: float, canvas: Canvas, felt: Box) -> None:
    box, filled = felt.middle(30, 3), round(30 * share_done)
    canvas.centre(box, 0, "Working out the indices...", Ink.FELT)
    canvas.put_lines(box.x, box.y + 2, [[("█" * filled, Ink.MONEY), ("░" * (30 - filled), Ink.DIM)]])


def paint_tray(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
    """Draw the discard tray, with a mark for each deck of the shoe. Once ``answered``, the marks are numbered."""
    if is_compact(felt):
        _paint_tray_on_its_side(tray, answered, canvas, felt)
        return
    rows_a_deck = min((felt.height - 2) // tray.decks, _MOST_ROWS_A_DECK)
    if rows_a_deck > 1:  # so that each half or quarter of a deck is a whole row, where there is room
        rows_a_deck -= rows_a_deck % (4 if tray.decks <= 2 else 2)
    height = rows_a_deck * tray.decks
    box = felt.middle(56, height + 2)
    floor, filled = box.y + height, tray.discarded * rows_a_deck
    for row in range(height):
        y, is_mark = floor - 1 - row, (row + 1) % rows_a_deck == 0
        canvas.put(box.x + 2, y, "║" + " " * (_CARD_WIDTH + 2) + "║", Ink.RAIL)
        if row < filled:
            canvas.put(box.x + 4, y, ("█" if row + 1 <= filled else "▄") * _CARD_WIDTH, Ink.BRIGHT)
        if is_mark:
            number = (row + 1) // rows_a_deck
            label = f" {decks(number)}" if answered or number == tray.decks else ""
            canvas.put(box.x + _CARD_WIDTH + 6, y, "▀▀" + label, Ink.FELT)
    canvas.put(box.x + 2, floor, "╚" + "═" * (_CARD_WIDTH + 2) + "╝", Ink.RAIL)
    canvas.centre(Box(box.x + 2, floor + 1, _CARD_WIDTH + 4, 1), 0, "DISCARD TRAY", Ink.FRAME)
    x, y = box.x + 35, box.y + height // 2 - 2
    for row, (name, figure) in enumerate(_tray_figures(tray, answered)):
        canvas.put_lines(x, y + 2 * row, [[(f"{name:<15}", Ink.PLAIN), (figure, Ink.MONEY)]])


def _tray_figures(tray: Tray, answered: bool) -> list[tuple[str, str]]:
    left, true = (f"{tray.left:g}", signed_count(tray.true)) if answered else ("?", "?")
    return [("RUNNING COUNT", signed_count(tray.running)), ("DECKS LEFT", left), ("TRUE COUNT", true)]


def _paint_tray_on_its_side(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
    columns_a_deck = _COMPACT_LENGTH // tray.decks // 4 * 4
    length, filled = columns_a_deck * tray.decks, round(tray.discarded * columns_a_deck)
    box = felt.middle(_COMPACT_LENGTH + 2, 6)
    x = box.x + (_COMPACT_LENGTH - length) // 2
    canvas.centre(box, 0, f"DISCARD TRAY FOR {decks(tray.decks).upper()}", Ink.FRAME)
    row = [("║", Ink.RAIL), ("█" * filled, Ink.BRIGHT), (" " * (length - filled) + "║", Ink.RAIL)]
    canvas.put_lines(x, box.y + 1, [row, row])
    for number in range(1, tray.decks + 1):
        canvas.put(x + number * columns_a_deck, box.y + 3, str(number) if answered else "↑", Ink.FELT)
    canvas.centre(box, 5, f"RUNNING COUNT {signed_count(tray.running)}", Ink.MONEY)
