"""The drills in curses and in line mode, their pictures, and the ways into them from a running game."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from blackjack import keys, words
from blackjack.cards import Card
from blackjack.coach.drills import COUNT_CARDS, HandQuestion, Progress, Tray, hi_lo
from blackjack.coach.indices import indices_against, ranked_indices
from blackjack.coach.skills import INDICES, TRUE_COUNT, Leak, dearest
from blackjack.coach.strategy import UPCARDS
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import BIG, HUGE, draw_cards, draw_labels
from blackjack.draw.frame import Frame, Message, Painter, is_compact, is_huge
from blackjack.draw.room import Pose
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.money import in_one_style
from blackjack.rules import Action, Rules
from blackjack.saves.profile import Profile
from blackjack.ui import drills
from blackjack.ui.coaching import Job
from blackjack.ui.console import Console
from blackjack.ui.drills import LEAKS, ONLY, Drill, Exercise, SwitchDrill, Training, decks, saved_progress
from blackjack.ui.entry import Emblem, GameRow
from blackjack.ui.felt import Scene, paint_table
from blackjack.ui.narrator import paragraphs, read_answer, say
from blackjack.ui.record import Lesson, RecordPage, Section, Visit
from blackjack.ui.table import CountEntry, Verdict, move_prompt, read_count
from blackjack.view import Phase, View, why_not
from blackjack.words import YOU, signed_count

T = TypeVar("T")

_HI_LO = "2 to 6 count +1; 7 to 9 count 0; tens, faces and aces count -1."
_HELP = [
    ("Strategy", "Play each hand by basic strategy, with H, S, D, P or R as at the table, and Y or N for insurance."),
    ("Mistakes", "A hand that you miss, here or at the table, comes back until you have it right three times."),
    ("Counting", f"Keep a running count of {COUNT_CARDS} cards, then type it. The clock stops at your answer."),
    ("Hi-Lo", _HI_LO),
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
                self._wait_for_indices()
                training.indices = [ranked.play for ranked in ranked_indices(training.rules)]
            question = training.next_hand(exercise)
            self._hand_question(question, f"True count {signed_count(question.true_count)}. " if question.tests else "")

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
    def _wait_for_indices(self) -> None:
        """Tell the player that the indices are being worked out, which is slow the first time."""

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
    Key(("l",), ("[L]eaks",)): Exercise(only=LEAKS),
    Key(("c",), ("[C]ount",)): Exercise(Drill.COUNT),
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

    def _wait_for_indices(self) -> None:
        console, rules = self._console, self._training.rules
        frame = self._frame(Message("An index is the true count at which a play changes."), [keys.BACK]).covered()
        for done, upcard in enumerate(UPCARDS):
            console.show(frame, partial(_paint_progress, done / len(UPCARDS)))
            if not console.wait_unless_escape(console.worker.start(Job(partial(indices_against, rules, upcard)))):
                raise SwitchDrill(Exercise())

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
        cards, count = self._training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._wait_for_space(ready, "start", partial(_paint_counting, [None, None], 0, 0))
        start, next_cards = time.monotonic(), _space("next cards")
        frame = self._frame(Message("Add these to your count."), [next_cards])
        for seen in range(2, len(cards), 2):
            while self._key_with_clock(cards[:seen], start, frame) is not next_cards:
                pass
        answer = self._ask_count("The last two. The count is:", partial(self._key_with_clock, cards, start))
        verdict = self._training.mark_count(answer, count, time.monotonic() - start)
        self._show_verdict(verdict, "again", partial(_paint_recount, cards))

    def _tray_question(self, tray: Tray) -> None:
        next_key = partial(self._console.next_key, paint=partial(paint_tray, tray, False))
        answer = self._ask_count("The true count, rounded down, is:", next_key)
        self._show_verdict(self._training.mark_tray(answer, tray), "again", partial(paint_tray, tray, True))

    def _key_with_clock(self, seen: Sequence[Card], start: float, frame: Frame) -> Key | None:
        """Show the last two cards seen and the clock. Wait for a key, but only until the clock's next second."""
        seconds = time.monotonic() - start
        self._console.show(frame, partial(_paint_counting, seen[-2:], len(seen), seconds))
        return self._console.obey(frame, timeout=1 - seconds % 1)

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
        training, only = self._training, self._exercise.only
        drill = training.scored_as(self._exercise)
        heading = drills.TITLES[drill].upper() + (f" ({only})" if only else "")
        score = drills.score(training.progress, drill)
        others = [
            key.doing(partial(self._switch_to, exercise))
            for key, exercise in _DRILL_KEYS.items()
            if exercise != self._exercise
        ]
        way_back = [key.doing(self._leave) for key in _WAY_BACK if self._can_go_back]
        help_key = keys.HELP.labelled("[?] help").doing(self._help)
        note = "(practice)" if training.practice else ""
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
        frame = self._frame(Message("Choose a drill." + (f" Practise next: {upcoming.title}." if upcoming else "")))
        while key := self._console.show_pages(frame, lambda room, height: drills.skill_bars(levels, room), [*_MENU]):
            self._switch_to(_MENU[key])

    def _help(self) -> None:
        self._console.show_text(self._frame(Message("The drills.")), _HELP)


def _space(label: str) -> Key:
    return Key(keys.GO.presses, (f"[Space] {label}",))


# In line mode

_SWITCH_WORDS = {
    **{drill.value: Exercise(drill) for drill in Drill},
    **{f"only {kind}": Exercise(only=kind) for kind in ONLY},
    "b": Exercise(Drill.STRATEGY),
    "c": Exercise(Drill.COUNT),
    "i": Exercise(Drill.INDICES),
    LEAKS: Exercise(only=LEAKS),
}
_MORE_HELP = [
    ("Other drills", "Type b for basic strategy, c for counting, true for the true count or i for index plays."),
    ("One kind", f"Type only and then {words.either(ONLY)}."),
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
        say(f"{drills.score(self._training.progress, self._training.scored_as(self._exercise))}.")

    def _refuse(self, reason: str) -> None:
        say(reason)

    def _wait_for_indices(self) -> None:
        print("Working out the indices for this table, which takes some seconds...", flush=True)

    def _hand_question(self, question: HandQuestion, at_count: str) -> None:
        view = question.view
        say(f"{at_count}Dealer shows {view.upcard}. You have {words.listed(view.hand.cards)}.")
        move = self._ask(move_prompt(view, [YOU]).line, partial(_read_move, view))
        right, reason = drills.answers_to(question).verdict(move)
        self._training.mark_hand(question, self._exercise, right)
        say(f"{'Right.' if right else 'Wrong.'} {reason}")

    def _count_question(self) -> None:
        self._ask(f"{_HI_LO} Enter starts the clock:", str)
        cards, count = self._training.next_count()
        say(words.listed(cards[:13]), words.listed(cards[13:]))
        start = time.monotonic()
        answer = self._ask("The running count:", read_count)
        say(self._training.mark_count(answer, count, time.monotonic() - start).text)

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

_DRILL_LEAKS = Key(("d",), ("[D] drill your leaks", "[D] leaks"), ("D leaks", "Press D to drill your leaks."), (LEAKS,))
_PRACTISE_NEXT = Key(("n",), ("[N] practise next", "[N] next"), words=("practise", "practice"))


class DrillsVisit(Visit):
    """A visit to the drills, under these ``rules`` or else the player's own. A practice game saves no progress."""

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


def practice_row(profile: Profile) -> GameRow:
    """The drills in the list of games."""
    return GameRow(
        "practice",
        "PRACTICE",
        "Strategy and counting drills.",
        "no score is kept" if profile.practice else _score_so_far(),
        prompt="Drill for as long as you like, with nothing at stake.",
        verb="practise",
        visit=DrillsVisit(profile, Exercise()),
        emblem=Emblem(cards=(Card(10, "S"), Card(6, "D"), None)),
    )


def _score_so_far() -> str:
    progress = saved_progress()
    others = [progress.score(skill) for skill in (TRUE_COUNT, INDICES)]
    asked = progress.answered + progress.counts + sum(score.asked for score in others)
    if not asked:
        return "not tried yet"
    right = progress.right + progress.counts_right + sum(score.right for score in others)
    share = f"{100 * right // asked}% right"
    return f"{share}, {len(progress.due)} to review" if progress.due else share


def coaching_page(profile: Profile) -> RecordPage:
    """The coach's part of the record: the dearest leaks, the skills, and what to practise next.

    It is empty until there is a choice at the table, or an answer in a drill, to go by.
    """
    record, progress = profile.record, Progress() if profile.options.practice else saved_progress()
    if not (record.skills or record.mistakes or progress.skills or progress.answered):
        return RecordPage()
    found = drills.levels(profile.settings.table, record, progress)
    lessons = []
    if leaks := dearest(record.leaks):
        visit = DrillsVisit(profile, Exercise(only=LEAKS))
        lessons.append(
            Lesson("Dearest leaks", _leaks_in_words(leaks), "blackjack train --only leaks", _DRILL_LEAKS, visit)
        )
    if (skill := drills.next_skill(found)) is None:
        lessons.append(Lesson("Practise next", "every skill is learned. Keep them fresh", "blackjack train"))
    elif skill.exercise is None:
        lessons.append(Lesson("Practise next", f'{skill.title}. Turn on "Ask for the count" with O', skill.command))
    else:
        visit = DrillsVisit(profile, skill.exercise)
        lessons.append(Lesson("Practise next", skill.title, skill.command, _PRACTISE_NEXT, visit))
    return RecordPage(
        lessons=lessons, sections=[Section(partial(drills.skill_bars, found), drills.skills_in_words(found))]
    )


def _leaks_in_words(leaks: dict[str, Leak]) -> str:
    amounts = in_one_style([leak.cents for leak in leaks.values()])
    return "; ".join(f"{name}, {amount}" for name, amount in zip(leaks, amounts, strict=True))


# The pictures

_PAIR_WIDTHS = {11: 35, 7: 23, 6: 19, 5: 19}  # the width of two cards side by side, by the rows available
_CARD_WIDTH = 15
_MOST_ROWS_A_DECK = 8
_COMPACT_LENGTH = 32  # columns


def _paint_counting(cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box) -> None:
    """Draw the cards to be counted now, and the clock."""
    card_height = min(felt.height - 2, HUGE.height if is_huge(felt) else BIG.height)
    gap = 0 if is_compact(felt) else 1
    box = felt.middle(felt.width, card_height + 2 + 2 * gap)
    pair_width = _PAIR_WIDTHS.get(card_height, 11)
    draw_cards(canvas, box.rows(0, card_height).middle(pair_width, card_height), cards)
    canvas.centre(box, card_height + gap, f"CARD {seen} OF {COUNT_CARDS}   {int(seconds)} s", Ink.BRIGHT)
    canvas.centre(box, card_height + 1 + 2 * gap, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def _paint_recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
    """Draw all the cards again, each with the running count under it."""
    per_row = min(13, (felt.width - 1) // 4)
    running = 0
    box = felt.middle(4 * per_row, felt.height) if is_compact(felt) else felt.middle(5 * per_row, 12)
    for index, card in enumerate(cards):
        running += hi_lo(card)
        row, column = divmod(index, per_row)
        if is_compact(felt):
            x, y = box.x + 4 * column, box.y + 2 * row
            draw_labels(canvas, Box(x, y, 3, 1), [card])
            canvas.put(x, y + 1, signed_count(running), Ink.MONEY)
        else:
            x, y = box.x + 5 * column, box.y + 7 * row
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
