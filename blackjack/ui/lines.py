"""Line mode: the front end that tells each game in plain sentences, for screen readers and scripts."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import partial

from blackjack import keys, words
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove, Quit
from blackjack.game import BET, MOVE, Stake, bet_move
from blackjack.keys import Key
from blackjack.mode import END, Events, Player, Question
from blackjack.money import dollars
from blackjack.ui import record
from blackjack.ui.coaching import Worker
from blackjack.ui.front_end import FrontEnd, Switcher
from blackjack.ui.game_list import GameList, choose_game
from blackjack.ui.narrator import Prompt, confirm, paragraphs, read_answer, say


class LineFrontEnd(FrontEnd):
    """The front end that prints what each game's narrator says, and reads whole lines."""

    def __init__(self, switcher: Switcher) -> None:
        # A person leaves the coach time to think ahead, and a pipe does not.
        super().__init__(switcher, Worker() if sys.stdin.isatty() and not self.watching else None)
        self._greeted = self._starting_over = False
        self._story_told: Question | None = None  # a question that is put again does without its story
        self._rounds_bet = 0  # where one person plays at a time, they take turns
        self._drills: list[Key] = []  # those that the record has offered

    def start_over(self) -> None:
        """The greeting waits for the next question, so that it comes after whatever is being said now."""
        self._starting_over = True

    def put_question(self) -> None:
        if self._starting_over:
            self._greet()
        question = self.question
        say(*filter(None, [self.narrator.news()]))
        self._put(question, self.narrator.prompt(question))

    def play(self, move: str) -> None:
        self._story_told = None
        super().play(move)

    def show(self, move: str, events: Events) -> None:
        say(*self.narrator.tell(move, events))

    def refuse(self, reason: str) -> None:
        say(reason)

    def confirm(self, question: str) -> bool:
        return confirm(question)

    def _greet(self) -> None:
        if self._greeted:
            say("")
        self._greeted, self._starting_over, self._story_told, self._rounds_bet = True, False, None, 0
        self.narrator = self.switcher.entry.narrator(self, self.mode)
        if heading := self.narrator.heading():
            say(*heading, *self._introduction())
        say(*self.narrator.recap())
        self.let_bots_play()

    def _introduction(self) -> Iterator[str]:
        shortcut = self.switcher.listing.shortcut
        way_out = f"{shortcut.presses[0]} for the table" if shortcut else self.narrator.way_out()
        if self.profile.practice:
            yield words.NOT_SAVED
        tip = "t for a tip" if self.narrator.tip_key else ""
        games = way_out or ("g for the games" if len(self.switcher.games) > 1 else "")
        yield ", ".join(filter(None, ["Type ? for instructions", tip, "o for options", games, "q to quit."]))
        if way_out:
            yield "Type g for the list of games."
        yield from self.switcher.news()

    def _put(self, question: Question, prompt: Prompt) -> None:
        if prompt.stake:
            self._ask_bets(question, prompt, prompt.stake)
            return
        if question != self._story_told:
            say(*prompt.story())
            self._story_told = question
        if prompt.text:
            answer = self._read(prompt.line, prompt, question.person)
            for move in () if answer is None else prompt.moves_for(answer):
                if move:
                    self.answer(move)
                else:
                    self._leave()
        elif question.kind == END:
            self._leave()
        else:
            self.answer(prompt.keys[0].move)

    def _ask_bets(self, question: Question, prompt: Prompt, stake: Stake) -> None:
        people, bets = question.people, {}
        for person in [people[self._rounds_bet % len(people)]] if stake.alone else people:
            say(*prompt.story())
            if (amount := self._ask_amount(person, prompt, stake)) is None:
                return
            bets[person] = amount
        self._rounds_bet += 1
        self.answer(bet_move(*map(bets.get, people)))

    def _ask_amount(self, person: Player, prompt: Prompt, stake: Stake) -> int | None:
        """One person's stake. None if a command has changed the game, the rules, the seats or the question."""
        before, usual = self.profile.settings.rules_and_seats, person.next_stake(stake)
        who = words.addressing(person.name, len(self.mode.people))
        line = f"{who}Bank {dollars(person.bank_cents)}. {stake.name.title()} [${usual:,}]:"
        while not self._starting_over and self.profile.settings.rules_and_seats == before and self.question.kind == BET:
            answer = self._read(line, prompt, person)
            if answer in ("", "deal"):
                return usual
            if keys.find(prompt.keys, answer):
                say(f"There is no hand to play. Type a {stake.name}, or just Enter for the same one.")
            elif answer is not None:
                try:
                    person.set_stake(stake, stake.read(answer, usual, person.bank_cents))
                    return person.next_stake(stake)
                except ValueError as error:
                    say(str(error))
        return None

    def _read(self, line: str, prompt: Prompt, person: Player) -> str | None:
        """Ask once. None if the answer was one that works anywhere, and has been dealt with."""
        # A practice record is not kept, so its marks can wait until someone asks to see them.
        if remark := self.coach.mark(wait=self.profile.settings.remarks or not self.profile.practice):
            say(remark)
        self._say_notices()
        self.coach.think()
        moves = [word for key in prompt.keys for word in key.words]
        answer = read_answer(line, moves)
        word, _, rest = answer.partition(" ")
        command = keys.find(self._commands(partial(_say_tip, prompt, person), rest), word.lower())
        if command is None or answer.lower() in moves:
            return answer.lower()
        try:
            command.action()
        except IllegalMove as refusal:
            say(str(refusal))
        return None

    def _leave(self) -> None:
        """The game is over. Go back to the first game if the program began there, and otherwise quit."""
        self._say_notices()
        if not self.switcher.began_at_home:
            raise Quit
        self.switcher.go_home()
        self.start_over()

    def _say_notices(self) -> None:
        say(*self.profile.notices)
        self.profile.notices.clear()

    # The answers that work at any prompt

    def _commands(self, say_tip: Callable[[], None] = say, rest: str = "") -> list[Key]:
        credits = Key((), words=keys.CREDITS.words, help=("credits", "Who is to thank."))
        return [
            *([self.narrator.tip_key.doing(say_tip)] if self.narrator.tip_key else []),
            *self.switcher.shortcuts(self.start_over),
            keys.GAMES.doing(lambda: choose_game(GameList(self.switcher, self.start_over), rest)),
            *self.narrator.commands(),
            keys.OPTIONS.doing(partial(self._options, rest)),
            keys.RECORD.doing(self._say_record),
            *self._drills,
            keys.HELP.doing(self._say_instructions),
            credits.doing(lambda: say(*paragraphs(words.CREDITS))),
        ]

    def _say_instructions(self) -> None:
        say(*paragraphs([*self.narrator.instructions(plain=True), *keys.help_of([*self._commands(), keys.QUIT])]))

    def _say_record(self) -> None:
        self.coach.mark(wait=True)
        page = self.switcher.record()
        say(*record.in_words(self.profile.record, page, whole=True))
        say(*paragraphs(page.remarks), *(line for section in page.sections for line in section.spoken))
        self._drills = []
        for lesson in page.lessons:
            heading, text = lesson.paragraph(in_game=True)
            if lesson.key and lesson.visit:
                self._drills.append(Key((), words=lesson.key.words, action=lesson.visit.in_lines))
                text += f" Type {lesson.key.words[0]} for the drill."
            say(*paragraphs([(heading, text)]))
        say(*page.lines_to_share(not prints_emoji()))

    def _options(self, request: str) -> None:
        """List the options, or change the one that the request names."""
        before, menu = self.profile.settings, self.switcher.entry.options(self.mode)
        name, _, value = request.partition(" ")
        if not name:
            say(*(f"{option.name}: {option.shown(before)}. {option.about(before)}" for option in menu.in_line_mode))
            example = "theme felt" if menu.why_fixed else "table loadstar"
            say(*filter(None, [menu.why_fixed]), f"To change one, type o, its name and a value, like: o {example}")
            if parts := menu.edge_parts(before):
                say(words.edge(sum(part() for part in parts)))
            return
        option = menu.find(name)
        if option is None:
            say(*filter(None, [f"There is no option {name[:30]!r}. Type o alone for the list.", menu.why_fixed]))
            return
        try:
            self.mode.change_settings(option.enter(before, value))
        except ValueError as error:
            say(words.sentence(error))
            return
        say(f"{option.label}: {option.shown(self.profile.settings)}.", *filter(None, [self.narrator.news()]))
        if self.question.kind == MOVE and before.rules_and_seats != self.profile.settings.rules_and_seats:
            say(words.AFTER_THIS_ROUND)


def _say_tip(prompt: Prompt, person: Player) -> None:
    if prompt.tip is None:
        say(prompt.advice(person) if prompt.advice else words.NO_TIP)
        return
    tip = prompt.tip.result()
    worths = [f"{label} {figure}" for label, figure, _ in tip.bars]
    say(*filter(None, [tip.sentence, tip.note.result() if tip.note else ""]), "Worth on average:")
    say(*("; ".join(worths[start : start + 3]) for start in range(0, len(worths), 3)))
