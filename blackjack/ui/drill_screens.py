"""Draws the felt during the counting drill, and while the indices are worked out."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial

from blackjack import keys, words
from blackjack.cards import Card
from blackjack.coach.drills import COUNT_CARDS, INDICES, TRUE_COUNT, Progress, Tray, hi_lo
from blackjack.coach.indices import indices_against, ranked_indices
from blackjack.coach.skills import Leak, dearest
from blackjack.coach.strategy import UPCARDS
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import BIG, HUGE, draw_cards, draw_labels
from blackjack.draw.frame import Frame, Message, Painter, is_compact, is_huge
from blackjack.draw.room import Pose
from blackjack.keys import Key
from blackjack.money import in_one_style
from blackjack.rules import Action, Rules
from blackjack.saves.profile import Profile
from blackjack.ui import drills, felt, pages
from blackjack.ui.coaching import Job
from blackjack.ui.console import Console
from blackjack.ui.counting import CountEntry, read_count
from blackjack.ui.drills import LEAKS, ONLY, Drill, Exercise, LeaveDrills, SwitchDrill, Training, decks, saved_progress
from blackjack.ui.front_end import ask, paragraphs, say
from blackjack.ui.record import Lesson, RecordPage, Section, Visit
from blackjack.ui.seats import Scene
from blackjack.ui.switcher import Emblem, GameRow
from blackjack.ui.table import move_keys, move_prompt
from blackjack.view import Phase, View, why_not
from blackjack.words import YOU, either, listed, rules_line, signed_count, summary

_PAIR_WIDTHS = {11: 35, 7: 23, 6: 19, 5: 19}  # the width of two cards side by side, by the rows available


def counting(cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box) -> None:
    """Draw the cards to be counted now, and the clock."""
    card_height = min(felt.height - 2, HUGE.height if is_huge(felt) else BIG.height)
    gap = 0 if is_compact(felt) else 1
    box = felt.middle(felt.width, card_height + 2 + 2 * gap)
    pair_width = _PAIR_WIDTHS.get(card_height, 11)
    draw_cards(canvas, box.rows(0, card_height).middle(pair_width, card_height), cards)
    canvas.centre(box, card_height + gap, f"CARD {seen} OF {COUNT_CARDS}   {int(seconds)} s", Ink.BRIGHT)
    canvas.centre(box, card_height + 1 + 2 * gap, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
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
            canvas.put(x, y + 1, words.signed_count(running), Ink.MONEY)
        else:
            x, y = box.x + 5 * column, box.y + 7 * row
            draw_cards(canvas, Box(x, y, 5, 4), [card])
            canvas.centre(Box(x, y, 5, 5), 4, words.signed_count(running), Ink.MONEY)


def working(share_done: float, canvas: Canvas, felt: Box) -> None:
    box, filled = felt.middle(30, 3), round(30 * share_done)
    canvas.centre(box, 0, "Working out the indices...", Ink.FELT)
    canvas.put_lines(box.x, box.y + 2, [[("█" * filled, Ink.MONEY), ("░" * (30 - filled), Ink.DIM)]])


# ---- games/blackjack/ui/drills/tray.py: Draws the discard tray, for the true count drill. It has a mark for each deck,
# and room for the whole shoe.

_CARD_WIDTH = 15
_MOST_ROWS_A_DECK = 8
_COMPACT_LENGTH = 32  # columns


def paint_tray(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
    """Once the question is ``answered``, the marks are numbered."""
    if is_compact(felt):
        _paint_on_its_side(tray, answered, canvas, felt)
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
    for row, (name, figure) in enumerate(_figures(tray, answered)):
        canvas.put_lines(x, y + 2 * row, [[(f"{name:<15}", Ink.PLAIN), (figure, Ink.MONEY)]])


def _figures(tray: Tray, answered: bool) -> list[tuple[str, str]]:
    left, true = (f"{tray.left:g}", signed_count(tray.true)) if answered else ("?", "?")
    return [("RUNNING COUNT", signed_count(tray.running)), ("DECKS LEFT", left), ("TRUE COUNT", true)]


def _paint_on_its_side(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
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


# ---- games/blackjack/ui/drills/screen.py: The drills, in the game's own frame.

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


class TrainScreen:
    def __init__(self, console: Console, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        self._way_back = [keys.BACK.doing(_leave), Key(keys.GAMES.presses, action=_leave)] if can_go_back else []
        self._console, self._training, self._exercise = console, training, exercise

    def run(self) -> None:
        if self._refuses(self._exercise):
            return
        if notice := self._training.take_notices():
            pages.show_pages(
                self._console, self._frame(Message("Before you begin:"), ()), pages.paragraph_layout([("", notice)])
            )
        while True:
            try:
                self._question()
            except SwitchDrill as switch:
                self._exercise = switch.exercise
                self._console.hint(switch.reason)
            except LeaveDrills:
                return

    def _question(self) -> None:
        if self._exercise.drill is Drill.COUNT:
            self._count_question()
        elif self._exercise.drill is Drill.TRUE:
            self._tray_question()
        else:
            self._hand_question()

    def _frame(self, message: Message, row: Sequence[Key], side_note: str = "") -> Frame:
        training, only = self._training, self._exercise.only
        drill = training.scored_as(self._exercise)
        heading = drills.TITLES[drill].upper() + (f" ({only})" if only else "")
        score = drills.score(training.progress, drill)
        others = [
            key.doing(partial(self._switch_to, exercise))
            for key, exercise in _DRILL_KEYS.items()
            if exercise != self._exercise
        ]
        help_key = keys.HELP.labelled("[?] help").doing(self._help)
        note = "(practice)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=summary(training.rules),
            status=[f"{heading}: {score}", score, score.partition(", ")[0]],
            side_note=side_note,
            message=message,
            keys=row,
            footer=[_TO_MENU.doing(self._menu), *others, *self._way_back, help_key, keys.QUIT],
            note="NOT SAVING" if training.file.trouble else note,
        )

    def _refuses(self, exercise: Exercise) -> bool:
        if reason := self._training.why_not(exercise):
            self._console.hint(f"{reason.capitalize()}.")
        return bool(reason)

    def _switch_to(self, exercise: Exercise) -> None:
        if not self._refuses(exercise):
            raise SwitchDrill(exercise)

    def _menu(self) -> None:
        training = self._training
        found = drills.levels(training.rules, training.record, training.progress)
        upcoming = drills.next_skill(found)
        frame = self._frame(Message("Choose a drill." + (f" Practise next: {upcoming.title}." if upcoming else "")), ())
        while key := pages.show_pages(
            self._console, frame, lambda room, height: drills.drawn(found, room), list(_MENU)
        ):
            self._switch_to(_MENU[key])

    def _help(self) -> None:
        pages.show_pages(self._console, self._frame(Message("The drills."), ()), pages.paragraph_layout(drills.HELP))

    def _show_and_read_key(self, frame: Frame, paint: Painter, timeout: float | None = None) -> Key | None:
        self._console.show(frame, paint)
        return self._console.obey(frame, timeout)

    def _wait_for_space(self, message: Message, label: str, paint: Painter, side_note: str = "") -> None:
        go = keys.GO._replace(labels=(f"[Space] {label}",), risky=False)
        while self._show_and_read_key(self._frame(message, [go], side_note), paint) is not go:
            pass

    def _work_out_indices(self) -> None:
        console, rules = self._console, self._training.rules
        frame = self._frame(Message("An index is the true count at which a play changes."), [keys.BACK])
        for done, upcard in enumerate(UPCARDS):
            console.show(frame._replace(footer=[keys.QUIT]), partial(working, done / len(UPCARDS)))
            if not console.wait_unless_escape(console.worker.start(Job(partial(indices_against, rules, upcard)))):
                raise SwitchDrill(Exercise())
        self._training.indices = [ranked.play for ranked in ranked_indices(rules)]

    def _hand_question(self) -> None:
        if self._exercise.needs_indices and self._training.indices is None:
            self._work_out_indices()
        question = self._training.next_hand(self._exercise)
        view, at_count = question.view, drills.at_count(question)
        job = self._console.worker.start(Job(partial(drills.answers_to, question)))
        scene = Scene(view, (YOU,), dealer=Pose(quip=at_count.strip()))
        asking = "" if view.phase is Phase.INSURANCE else " What is the play?"
        message = Message(f"{at_count}{words.question(view, [YOU])}{asking}")
        moves = {key: move for move, key in move_keys(view).items()}
        while True:
            key = self._show_and_read_key(self._frame(message, list(moves)), partial(felt.paint_table, scene))
            if key and key in moves:
                if (refusal := why_not(view, moves[key])) is None:
                    break
                self._console.hint(refusal)
        answers = self._console.wait(job)
        right, reason = answers.verdict(moves[key])
        self._training.mark_hand(question, self._exercise, right)
        mark = "RIGHT!" if right else f"WRONG: {answers.usual}, not {moves[key]}."
        scene = scene._replace(dealer=scene.dealer._replace(mood="wary" if right else "smug"), bars=answers.bars)
        paint = partial(felt.paint_table, scene)
        self._wait_for_space(Message(reason, ink=Ink.GOOD if right else Ink.BAD), "next hand", paint, mark)

    def _count_question(self) -> None:
        cards, count = self._training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._wait_for_space(ready, "start", partial(counting, [None, None], 0, 0))
        start = time.monotonic()
        next_cards = keys.GO._replace(labels=("[Space] next cards",), risky=False)
        seen = 2
        while seen < len(cards):
            frame = self._frame(Message("Add these to your count."), [next_cards])
            if self._key_with_clock(cards[:seen], start, frame) is next_cards:
                seen += 2
        answer = self._ask_count("The last two. The count is:", partial(self._key_with_clock, cards, start))
        seconds = time.monotonic() - start
        self._training.mark_count(answer == count, seconds)
        message = Message(drills.timed_verdict(answer, count, seconds), Ink.GOOD if answer == count else Ink.BAD)
        self._wait_for_space(message, "again", partial(recount, cards))

    def _tray_question(self) -> None:
        tray = self._training.next_tray()
        read_key = partial(self._show_and_read_key, paint=partial(paint_tray, tray, False))
        answer = self._ask_count("The true count, rounded down, is:", read_key)
        self._training.mark_tray(answer == tray.true)
        message = Message(drills.tray_verdict(answer, tray), Ink.GOOD if answer == tray.true else Ink.BAD)
        self._wait_for_space(message, "again", partial(paint_tray, tray, True))

    def _key_with_clock(self, seen: Sequence[Card], start: float, frame: Frame) -> Key | None:
        """Show the last two cards seen and the clock. Wait for a key, but only until the clock's next second."""
        seconds = time.monotonic() - start
        return self._show_and_read_key(frame, partial(counting, seen[-2:], len(seen), seconds), timeout=1 - seconds % 1)

    def _ask_count(self, question: str, show_and_read_key: Callable[[Frame], object]) -> int:
        answers: list[int] = []
        entry = CountEntry(answers.append, self._console.hint)
        while not answers:
            show_and_read_key(self._frame(Message(f"{question} {entry.shown}"), entry.keys()))
        return answers[0]


def _leave() -> None:
    raise LeaveDrills


# ---- games/blackjack/ui/drills/lines.py: The drills in line mode.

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
    ("One kind", f"Type only and then {either(ONLY)}."),
    ("Progress", "Type skills to hear how you stand in each."),
]


class TrainLines:
    def __init__(self, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        self._training, self._exercise, self._can_go_back = training, exercise, can_go_back

    def run(self) -> None:
        way_back = " g to go back," if self._can_go_back else ""
        say(
            f"TRAINING. {rules_line(self._training.rules)}",
            f"Type c for counting, b for basic strategy,{way_back} ? for more, q to quit.",
        )
        if self._refuses(self._exercise):
            return
        while True:
            try:
                say(self._training.take_notices())
                self._question()
                say(f"{drills.score(self._training.progress, self._training.scored_as(self._exercise))}.")
            except SwitchDrill as switch:
                say(*filter(None, [switch.reason]))
                self._exercise = switch.exercise
            except LeaveDrills:
                return

    def _refuses(self, exercise: Exercise) -> bool:
        if reason := self._training.why_not(exercise):
            say(f"{reason.capitalize()}.")
        return bool(reason)

    def _question(self) -> None:
        if self._exercise.drill is Drill.COUNT:
            self._count_question()
        elif self._exercise.drill is Drill.TRUE:
            self._tray_question()
        else:
            self._hand_question()

    def _ask(self, question: str) -> str:
        training = self._training
        while True:
            text = ask(question).lower()
            if text in ("?", "help"):
                say(*paragraphs([*drills.HELP, *_MORE_HELP]))
            elif text == "skills":
                say(*drills.spoken(drills.levels(training.rules, training.record, training.progress)))
            elif text in _SWITCH_WORDS:
                if not self._refuses(_SWITCH_WORDS[text]):
                    raise SwitchDrill(_SWITCH_WORDS[text])
            elif self._can_go_back and text in ("g", "games", "back"):
                raise LeaveDrills
            else:
                return text

    def _ask_count(self, question: str) -> int:
        while True:
            try:
                return read_count(self._ask(question))
            except ValueError as error:
                say(str(error))

    def _hand_question(self) -> None:
        training = self._training
        if self._exercise.needs_indices and training.indices is None:
            print("Working out the indices for this table, which takes some seconds...", flush=True)
            training.indices = [ranked.play for ranked in ranked_indices(training.rules)]
        question = training.next_hand(self._exercise)
        view = question.view
        say(f"{drills.at_count(question)}Dealer shows {view.upcard}. You have {listed(view.hand.cards)}.")
        move = None
        while move is None:
            move = _read_answer(view, self._ask(move_prompt(view, [YOU]).line))
        right, reason = drills.answers_to(question).verdict(move)
        training.mark_hand(question, self._exercise, right)
        say(f"{'Right.' if right else 'Wrong.'} {reason}")

    def _count_question(self) -> None:
        self._ask(f"{drills.HI_LO} Enter starts the clock:")
        cards, count = self._training.next_count()
        say(listed(cards[:13]), listed(cards[13:]))
        start = time.monotonic()
        answer = self._ask_count("The running count:")
        seconds = time.monotonic() - start
        self._training.mark_count(answer == count, seconds)
        say(drills.timed_verdict(answer, count, seconds))

    def _tray_question(self) -> None:
        """The tray is told in words, because a screen reader would spell out a picture."""
        tray = self._training.next_tray()
        held = f"The discard tray holds {tray.discarded:g} of {drills.decks(tray.decks)}."
        say(f"{held} The running count is {words.signed_count(tray.running)}.")
        answer = self._ask_count("The true count, rounded down:")
        self._training.mark_tray(answer == tray.true)
        say(drills.tray_verdict(answer, tray))


def _read_answer(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why.

    Any ordinary move declines insurance, so that a script which knows only the five moves is never stuck.
    """
    prompt = move_prompt(view, [YOU])
    key = keys.find(prompt.keys, text)
    if key and view.phase is Phase.INSURANCE and key.move != Action.INSURE:
        return Action.DECLINE
    if key and key.enabled:
        return Action(key.move)
    say((key and why_not(view, key.move)) or prompt.wrong)
    return None


# ---- games/blackjack/ui/drills/visit.py: The drills, opened from a game that is running.


class DrillsVisit(Visit):
    """Under these ``rules``, or else those of the player's own table. A practice game saves no progress."""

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


# ---- games/blackjack/practice_row.py: The drills in the list of games.


def practice_row(profile: Profile) -> GameRow:
    return GameRow(
        "practice",
        "PRACTICE",
        "Strategy and counting drills.",
        "no score is kept" if profile.practice else _standing(),
        prompt="Drill for as long as you like, with nothing at stake.",
        verb="practise",
        visit=DrillsVisit(profile, Exercise()),
        emblem=Emblem(cards=(Card(10, "S"), Card(6, "D"), None)),
    )


def _standing() -> str:
    progress = saved_progress()
    others = [progress.score(skill) for skill in (TRUE_COUNT, INDICES)]
    asked = progress.answered + progress.counts + sum(score.asked for score in others)
    if not asked:
        return "not tried yet"
    right = progress.right + progress.counts_right + sum(score.right for score in others)
    share = f"{100 * right // asked}% right"
    return f"{share}, {len(progress.due)} to review" if progress.due else share


# ---- games/blackjack/record_page.py: What the coach adds to the lifetime record: the dearest leaks, the skills, and
# what to practise next.

_DRILL_LEAKS = Key(("d",), ("[D] drill your leaks", "[D] leaks"), ("D leaks", "Press D to drill your leaks."), (LEAKS,))
_PRACTISE_NEXT = Key(("n",), ("[N] practise next", "[N] next"), words=("practise", "practice"))


def coaching_page(profile: Profile) -> RecordPage:
    """It is empty until there is a choice at the table, or an answer in a drill, to go by."""
    record, progress = profile.record, Progress() if profile.options.practice else saved_progress()
    if not (record.skills or record.mistakes or progress.skills or progress.answered):
        return RecordPage()
    found = drills.levels(profile.settings.table, record, progress)
    lessons = []
    if leaks := dearest(record.leaks):
        visit = DrillsVisit(profile, Exercise(only=LEAKS))
        lessons.append(Lesson("Dearest leaks", _listed(leaks), "blackjack train --only leaks", _DRILL_LEAKS, visit))
    if (skill := drills.next_skill(found)) is None:
        lessons.append(Lesson("Practise next", "every skill is learned. Keep them fresh", "blackjack train"))
    elif skill.exercise is None:
        lessons.append(Lesson("Practise next", f'{skill.title}. Turn on "Ask for the count" with O', skill.command))
    else:
        visit = DrillsVisit(profile, skill.exercise)
        lessons.append(Lesson("Practise next", skill.title, skill.command, _PRACTISE_NEXT, visit))
    return RecordPage(lessons=lessons, sections=[Section(partial(drills.drawn, found), drills.spoken(found))])


def _listed(leaks: dict[str, Leak]) -> str:
    amounts = in_one_style([leak.cents for leak in leaks.values()])
    return "; ".join(f"{name}, {amount}" for name, amount in zip(leaks, amounts, strict=True))
