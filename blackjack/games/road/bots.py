"""The road in the lab: how its bots are asked, and the contest in which each plays the same roads."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from blackjack import words
from blackjack.coach.strategy import chart_tasks
from blackjack.coach.tasks import Task
from blackjack.codec import encode
from blackjack.draw.canvas import Ink, Line
from blackjack.errors import IllegalMove, UsageError
from blackjack.flags import Parser, whole
from blackjack.game import YES
from blackjack.games.road.charms import CHARMS, read_charms
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS, STOPS, road_of, setup_for, with_stake
from blackjack.games.road.house import PEEK, SWAP
from blackjack.games.road.hustler import Hustler, Tourist
from blackjack.games.road.rules import DEAL, LOAN, Run
from blackjack.games.road.shop import NOTHING, after_pick, read_pick
from blackjack.lab.blackjack import BlackjackBots, bet_method
from blackjack.lab.game import (
    Bot,
    Finish,
    GameContest,
    Keywords,
    LabGame,
    ProgramError,
    Spec,
    StartAgain,
    Terms,
    is_bet,
    optional_method,
)
from blackjack.lab.loader import is_users_python
from blackjack.lab.reports import row, share_pair_lines, share_text, trend_lines
from blackjack.lab.stats import Comparison, Tally
from blackjack.money import dollars
from blackjack.rules import PLAYS, Action
from blackjack.saves.history import LAST_ROAD_COLUMNS
from blackjack.view import HISTORY_COLUMNS, View
from blackjack.words import listed, plural

if TYPE_CHECKING:
    from blackjack.lab.programs import Program

_CHART_BOTS = ("tourist", "basic", "counter")
_PAUSE = (Action.STAND,)  # the legal moves after a bust or a double
_FIRST_COLUMNS = ("stop", "hand", "try", "target_cents", "charms", "tricks", "bonuses")
_LEAST_BATCH = 10
_LONGEST_BAR = 40


def _add_road_flags(parser: Parser) -> None:
    group = parser.add_argument_group("road")
    group.add_argument("--runs", type=whole(1, 10**9), metavar="N", help="games for each bot; 2,000 by default")
    group.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help=f"the difficulty, 1 to {len(RUNGS)}")
    group.add_argument("--charms", metavar="NAME,NAME", help="charms that are held from the start")


class RoadLab(BlackjackBots):
    """The road as a game of the lab."""

    name = "road"
    built_in: Mapping[str, Callable[[int], Bot]] = {
        **BlackjackBots.built_in,
        "tourist": lambda seed: Tourist(),
        "hustler": lambda seed: Hustler(),
    }
    default_bots = ("tourist", "hustler")
    flag_groups = (_add_road_flags,)
    unasked_moves: Mapping[str, str] = {LOAN: YES}

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> Roads:
        try:
            charms = read_charms((flags.charms or "").split(","))
        except ValueError as error:
            raise UsageError(f"--charms: {error}") from None
        return Roads(flags.runs or 2_000, flags.rung or 1, charms)

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> Roads:
        if keywords.rules is not None:
            raise ValueError("the road takes no rules, as each dealer has his or her own")
        if type(keywords.rung) is not int or not 1 <= keywords.rung <= len(RUNGS):
            raise ValueError(f"rung is a whole number from 1 to {len(RUNGS)}")
        return Roads(keywords.size, keywords.rung)

    def answer(self, bot: Bot, view: View) -> str:
        if view.legal:
            move: str = bot.play(view)
            # A bot may not expect the pause after a bust or a double, so any ordinary move stands there.
            return Action.STAND if view.legal == _PAUSE and move in PLAYS else move
        if offer := road_of(view).offer:
            pick = optional_method(bot, "pick")
            return _pick_move(view, pick(view) if pick else offer[0])
        bet_method(bot)(view)  # the stake is fixed, but a bot may do other work when it is asked to bet
        return DEAL

    def as_text(self, view: View, move: object) -> str:
        """Only the rules can say whether a pick or a trick is allowed."""
        return LabGame.as_text(self, view, move)

    def describe(self, method: str, view: View) -> str:
        road = road_of(view)
        if method == "pick":
            return f"stop {road.stop}, dealer {' or '.join(road.routes)}; on offer: {', '.join(road.offer)}"
        if method == "bet":
            money = f"{dollars(view.bank_cents)} of {dollars(road.target_cents)}"
            return f"stop {road.stop}, hand {road.hand} of {road.hands}: {money}, streak {road.streak}"
        if method == "play":
            hand = f"{listed(view.hand.cards)} ({words.total(view.hand)}) against {listed(view.dealer)}"
            seen = f"; seen: {listed(road.seen)}" if road.seen else ""
            return f"{hand}{seen}; sleeve: {road.sleeve}; legal: {', '.join((*view.legal, *road.legal))}"
        return super().describe(method, view)

    def adapt_program(self, program: Program) -> Bot:
        return RoadProgram(program)

    def read_answer(self, question: str, answer: str, view: View) -> object:
        road, answer = road_of(view), answer.lower()
        if question == "pick":
            try:
                picked = json.loads(answer) if answer.startswith("[") else answer
            except (ValueError, RecursionError):
                raise ValueError(f'A list of picks must be JSON, such as ["{road.offer[0]}"].') from None
            read_pick(view, " ".join(map(str, picked)) if isinstance(picked, list) else answer, passes_over=True)
            return picked
        if question == "bet":
            return answer
        if question == "play" and answer not in view.legal:
            # The engine gives the reason if a trick or a move may not be played now.
            if answer not in (*PLAYS, PEEK, SWAP):
                raise ValueError(f"Answer one of: {', '.join((*view.legal, *road.legal))}.")
            return answer
        return super().read_answer(question, answer, view)


def _pick_move(view: View, answer: object) -> str:
    """A bot's pick, without any charm that is too many or too dear. Raises IllegalMove."""
    words = answer if isinstance(answer, list | tuple) else [answer]
    try:
        if not all(isinstance(word, str) for word in words):
            raise IllegalMove(f"A pick is a name or a list of names, such as {road_of(view).offer[0]!r}.")
        return read_pick(view, " ".join(map(str, words)), passes_over=True).move
    except IllegalMove as refusal:
        raise IllegalMove(f"it picked {answer!r}. {refusal}") from None


def lab_game() -> LabGame[View]:
    return RoadLab()


# The contest


class RoadResult(NamedTuple):
    """One bot's figures on the road."""

    name: str
    win_share: float
    stderr: float | None
    interval: tuple[float, float]
    median_hands: int | None  # of its wins
    beaten: Sequence[float]  # the share of runs that beat no dealer, just one, and so on
    trend: Sequence[float]  # its share of wins in each of some equal parts of the simulation
    pick_fallback: str | None  # what a program did at its first pick, if that left it with the first charm


class RoadReport(NamedTuple):
    """The figures of a simulation of the road."""

    runs: int
    seed: int
    rung: int
    charms: Sequence[str]  # held from the start
    bots: list[RoadResult]
    pairs: list[Comparison]


@dataclass
class Roads(GameContest[Run, RoadReport]):
    """A contest in which every bot plays the same runs of the road, alone. ``charms`` are held from the start."""

    size: int
    rung: int
    charms: tuple[str, ...] = ()

    unit, size_flag = "run", "--runs"
    batch_limits = (_LEAST_BATCH, 100)

    def terms(self, bots: Sequence[Spec]) -> Terms:
        held = f", with {', '.join(self.charms)} from the start" if self.charms else ""
        may_use_charts = any(spec in _CHART_BOTS or is_users_python(spec, lab_game()) for spec in bots)
        return Terms(
            title=f"The road, difficulty {self.rung}{held}.",
            json_fields={"rules": encode(with_stake(setup_for(self.rung).house.rules, ROAD[0].stake))},
            history_columns=(*_FIRST_COLUMNS, *HISTORY_COLUMNS, *LAST_ROAD_COLUMNS),
            flags=["--rung", self.rung, *(["--charms", ",".join(self.charms)] if self.charms else [])],
            # The few cells that a short simulation needs are quicker to work out one by one.
            tasks=dealers_charts(self.rung) if may_use_charts and self.size >= _LEAST_BATCH else (),
        )

    def begin(self, seed: int, seats: int) -> Run:
        return Run(Run.begin(seed, self.rung, CHARMS, self.charms))

    def finishes(self, game: Run, bots: Sequence[Bot]) -> list[Finish]:
        (bot,), beaten = bots, game.state.beaten
        return [Finish(int(beaten == STOPS), game.rounds, beaten, bot.fallback if isinstance(bot, RoadProgram) else "")]

    def report(self, tally: Tally, seed: int) -> RoadReport:
        bots = [
            RoadResult(
                name=name,
                win_share=tally.share(bot),
                stderr=tally.stderr(bot),
                interval=tally.interval(bot),
                median_hands=tally.median_rounds(bot),
                beaten=[tally.endings[bot][dealers] / tally.games for dealers in range(STOPS + 1)],
                trend=tally.trend(bot),
                pick_fallback=tally.remarks.get(bot),
            )
            for bot, name in enumerate(tally.names)
        ]
        return RoadReport(tally.games, seed, self.rung, self.charms, bots, tally.pairs())

    def lines(self, report: RoadReport, learn: bool) -> list[Line]:
        heading = f"{plural(report.runs, 'game')} for each bot, with --seed {report.seed}."
        lines: list[Line] = [[(heading, Ink.PLAIN)]]
        for bot in report.bots:
            won = row("games won", share_text(bot.win_share, bot.interval), Ink.BRIGHT)
            lines += [[], [(bot.name, Ink.TITLE)], won]
            if bot.median_hands:
                lines.append(row("hands in a win", f"median {bot.median_hands}"))
            if bot.pick_fallback:
                lines.append(row("given the first charm", f"as at a pick {bot.pick_fallback}", Ink.BAD))
            lines += _beaten_lines(bot)
            if learn:
                lines += trend_lines(bot.name, "its share of games won", bot.trend, "{:.0%}".format)
        return lines + share_pair_lines(report.pairs, "of games won", report.runs)


def _beaten_lines(bot: RoadResult) -> list[Line]:
    lines: list[Line] = []
    for dealers, share in enumerate(bot.beaten):
        figures = row("" if dealers else "dealers beaten", f"{dealers} {share:4.0%}")
        blocks, half_block = divmod(round(2 * _LONGEST_BAR * share), 2)
        bar = " " + "█" * blocks + "▌" * half_block
        lines.append([*figures, (bar.rstrip(), Ink.GOOD if dealers == len(bot.beaten) - 1 else Ink.DIM)])
    return lines


def dealers_charts(rung: int) -> list[Task[object]]:
    """Basic strategy's chart for every dealer's rules."""
    all_rules = dict.fromkeys(setup_for(rung, dealer).house.rules for dealer in DEALERS)
    return [column for rules in all_rules for column in chart_tasks(rules)]


# Programs


class RoadProgram:
    """An ``exec:`` program on the road, where it may or may not know what a pick is.

    One that does not may say nothing, answer with junk, or crash. So its first pick is sent together with the bet that
    follows if the first charm is taken. That always gets an answer, and the first line back tells which kind it is:

    - A charm's name, or something near one: it picks, and is asked every time. A near miss is then refused.
    - Any other text: junk, with the bet still to come.
    - A number: most likely the bet. If it was junk, a spare number comes where the next move should be.
    """

    def __init__(self, program: Program) -> None:
        self._program = program
        self.on_settle, self.on_close = program.on_settle, program.on_close
        self.fallback = ""  # what it did at its first pick, if that left it with the first charm at every stop
        self._picks: bool | None = None  # None until its first pick
        self._early_bet: tuple[View, str] | None = None  # the question that went with that pick, and its answer
        self._may_be_behind = False  # its first line was a number, and it has yet to make a move

    def pick(self, view: View) -> object:
        if self._picks is None:
            return self._first_pick(view)
        return self._program.ask("pick", view) if self._picks else road_of(view).offer[0]

    def bet(self, view: View) -> object:
        early, self._early_bet = self._early_bet, None
        if early and early[0] == view:
            return self._program.read("bet", early[1], view)
        return self._program.ask("bet", view)

    def play(self, view: View) -> object:
        """Raises StartAgain if the bets so far turn out to have been the answers to other questions."""
        self._program.queue("play", view)
        answer = self._program.next_line()
        behind, self._may_be_behind = self._may_be_behind and is_bet(answer), False
        if behind:
            self._program.next_line()
            self.fallback = "it answered with a number"
            raise StartAgain
        return self._program.read("play", answer, view)

    def _first_pick(self, view: View) -> object:
        program, first_charm = self._program, road_of(view).offer[0]
        bet_view = after_pick(view, read_pick(view, first_charm))
        program.queue("pick", view)
        program.queue("bet", bet_view)
        self._picks = False
        try:
            answer = program.next_line()
            self._picks, self._may_be_behind = _means_a_pick(answer), is_bet(answer)
            if not self._picks:
                self.fallback = "it gave no answer" if is_bet(answer) else f"it answered {answer[:30]!r}"
            self._early_bet = (bet_view, answer if is_bet(answer) else program.next_line())
        except ProgramError as error:
            if self._picks or error.too_slow or not program.has_started:
                raise
            self.fallback = error.fault
            program.restart()  # if the pick was not to blame, it will fail again at its bet
        return program.read("pick", answer, view) if self._picks else first_charm


def _means_a_pick(answer: str) -> bool:
    """A long line with other words is no attempt at a pick, though it may hold a name: it may echo the question."""
    names = [*CHARMS, *DEALERS, NOTHING]
    words = re.findall(r"\w+", answer.lower())
    if not words:
        return answer.startswith("[")  # an empty list takes no charm
    if len(words) > 1:
        named = [word for word in words if word in names]
        return bool(named) and len(words) - len(named) <= 3
    if words[0] in PLAYS:  # stand is not a misspelt wand
        return False
    about_as_long = [name for name in CHARMS if abs(len(name) - len(words[0])) <= 2]
    return words[0] in names or bool(get_close_matches(words[0], about_as_long, cutoff=0.65))
