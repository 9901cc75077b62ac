"""A blackjack table's questions, captions and instructions, for any mode that is played at one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from blackjack import keys, words
from blackjack.coach.skills import COUNT_AT_TABLE
from blackjack.errors import IllegalMove
from blackjack.game import MOVE, NO, YES, Game
from blackjack.keys import Key, Paragraph
from blackjack.mode import Mode, Question
from blackjack.money import dollars, signed
from blackjack.rules import PLAYS, Action, Hand, Rules, is_early_surrender
from blackjack.saves.profile import Profile
from blackjack.ui import dealer
from blackjack.ui.coaching import Job, Tip
from blackjack.ui.dealer import Voice
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, say
from blackjack.view import Phase, Step, StepKind, View, count_of, hands_of, why_not_count
from blackjack.words import does, either, listed, pays, plural, rules_line, sentence, signed_count

TableMode = Mode[Game[View, Step]]
ModeT = TypeVar("ModeT", bound=TableMode)


MOVES = {
    Action.HIT: Key(("h",), ("[H]it",), words=("hit", "hit me"), move=Action.HIT),
    Action.STAND: Key(("s",), ("[S]tand",), words=("stand", "stay", "stick"), move=Action.STAND),
    Action.DOUBLE: Key(("d",), ("[D]ouble",), words=("double", "double down"), move=Action.DOUBLE),
    Action.SPLIT: Key(("p",), ("s[P]lit",), words=("split",), move=Action.SPLIT),
    Action.SURRENDER: Key(("r",), ("su[R]render", "su[R]r."), words=("surrender",), move=Action.SURRENDER),
    Action.INSURE: keys.YES._replace(words=("yes", "insure", "insurance", "even money"), move=Action.INSURE),
    Action.DECLINE: keys.NO._replace(words=("no", "decline"), move=Action.DECLINE),
}
_HOW_TO_BET_IN_LINE_MODE = "Type an amount, or half or all, or just Enter for the same bet."


class TableNarrator(Narrator[ModeT]):
    """The rounds at a blackjack table in words. ``aim`` says how the mode is won, for the instructions."""

    def __init__(self, front: FrontEnd, mode: ModeT, aim: str = "") -> None:
        super().__init__(front, mode)
        self._aim = aim

    @property
    def view(self) -> View:
        return self.mode.game.view()

    @property
    def shows_totals(self) -> bool:
        """Whether totals are given before a round is settled."""
        return True

    def heading(self) -> Sequence[str]:
        return [f"BLACKJACK. {rules_line(self.view.rules)}"]

    def recap(self) -> Iterable[str]:
        cards = cards_dealt(self.view, self.mode.names, self.shows_totals)
        return ["", "Welcome back.", *cards] if self.view.legal else []

    def prompt(self, question: Question) -> Prompt:
        if question.kind != MOVE:
            return Prompt(keys=list(MOVES.values()), stake=self.mode.stake, story=lambda: [""])
        return move_prompt(self.view, self.mode.names, self.shows_totals)._replace(tip=self.tip())

    def tell(self, move: str, events: Sequence[Step]) -> Iterator[str]:
        names = self.mode.names
        for step in events:
            if step.kind is StepKind.HOLE:
                yield from cards_dealt(step.view, names, self.shows_totals)
            elif step.kind is StepKind.END:
                yield from _results(step.view, names)
                if quip := self._dealers_word(step.view):
                    yield f'"{quip}"'
            elif text := words.event(step, names, self.shows_totals):
                yield text

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return [*_bets_and_moves(self.view.rules, self._aim, plain), *_rule_entries(self.view.rules)]

    def commands(self) -> Sequence[Key]:
        return [Key((), words=("chart",), help=("chart", "Basic strategy for this table."), action=self._say_chart)]

    def tip(self) -> Job[Tip]:
        """The coach's tip for the move. It is worked out again if the player changes a setting that it depends on."""
        settings = self.mode.profile.settings
        return self.front.coach.consider((self.view, settings.mark_by, settings.counts_cards), _work_out_tip)

    def _dealers_word(self, view: View) -> str:
        """What he says to the first person in the round."""
        voice, names = Voice(self.mode, "dealer_at_blackjack"), self.mode.names
        for person in self.mode.people:
            if person.name in names and hands_of(view, seat := names.index(person.name)):
                return voice.nudge(person) or voice.at_result(person, *dealer.at_result(view, seat)).quip
        return ""

    def _say_chart(self) -> None:
        from blackjack.ui.chart_pages import chart_lines, whole_chart

        rules = self.view.rules
        say(*("".join(text for text, _ in line).rstrip() for line in chart_lines(rules, whole_chart(rules), 40)))


def move_prompt(view: View, names: Sequence[str], totals: bool = True) -> Prompt:
    """The question for a move."""
    legal = [YES, NO] if view.phase is Phase.INSURANCE else [str(move) for move in view.legal]
    wrong = f"That is not a move. Answer {either(legal)}."
    return Prompt(words.question(view, names, totals), list(move_keys(view).values()), wrong=wrong)


def cards_dealt(view: View, names: Sequence[str], totals: bool = True) -> Iterator[str]:
    yield f"Dealer shows {listed(view.dealer)}."
    for hand in view.hands:
        cards = listed(hand.cards) + (f": {words.holding(view, hand)}" if totals else "")
        yield f"{does(names[hand.seat], 'have')} {cards}, for {dollars(hand.bet_cents)}."


def split_hands(hands: Sequence[Hand]) -> Iterator[str]:
    """How each of one seat's hands ended, if it has several."""
    for number, hand in enumerate(hands if len(hands) > 1 else (), 1):
        yield f"Hand {number}, {listed(hand.cards)}: {hand.outcome}, {signed(hand.net_cents)}."


def _results(view: View, names: Sequence[str]) -> Iterator[str]:
    for seat in sorted({hand.seat for hand in view.hands}):
        yield from split_hands(hands_of(view, seat))
        yield words.verdict(view, seat, names[seat])


def _work_out_tip(decision: tuple[View, str, bool]) -> Tip:
    from blackjack.ui.tips import tip  # the solver loads on the coach's thread

    return tip(*decision)


def move_keys(view: View) -> dict[Action, Key]:
    """Return a key for every move.

    Only the moves that belong to this phase have labels. Those that are not legal now are disabled rather than hidden,
    so that each key keeps its place in the row.
    """
    allowed = _allowed_moves(view.rules)
    shown = view.legal if view.phase is Phase.INSURANCE else [play for play in PLAYS if play in allowed]
    row = {move: key._replace(enabled=move in view.legal, risky=True) for move, key in MOVES.items()}
    return {move: key if move in shown else key.labelled("") for move, key in row.items()}


def _bets_and_moves(rules: Rules, aim: str, plain: bool) -> list[Paragraph]:
    how_to_bet = (
        _HOW_TO_BET_IN_LINE_MODE
        if plain
        else "Type it, or use ← →. X makes it twice as much, / half, and A all in. Space deals."
    )
    max_bet = f"${rules.max_bet:,}" if rules.max_bet else "your bank"
    game, cards, *moves = cards_and_moves(rules, aim)
    return [game, cards, ("Bet", f"From ${rules.min_bet:,} up to {max_bet}. {how_to_bet}"), *moves]


def cards_and_moves(rules: Rules, aim: str = "") -> list[Paragraph]:
    return [
        ("The game", f"Get nearer to 21 than the dealer without going over. {aim}".strip()),
        ("Cards", "Faces count 10. An ace is 11 (soft), or 1 if that would bust."),
        *(_move_entry(move, text) for move, text in _allowed_moves(rules).items()),
    ]


def _move_entry(move: Action, text: str) -> Paragraph:
    if move is Action.INSURE:
        return "Y/N insure", text
    return f"{MOVES[move].presses[0].upper()} {move}", text


def _allowed_moves(rules: Rules) -> dict[Action, str]:
    """Return the moves that the rules allow, each with a description."""
    moves = {Action.HIT: "Take another card.", Action.STAND: "Keep what you have."}
    if rules.double != "none":
        cards = "any two cards" if rules.double == "any" else f"two cards making hard {rules.double}"
        after = "" if rules.max_hands == 1 or rules.double_after_split else " Not after a split."
        moves[Action.DOUBLE] = f"On {cards}: double the bet and take just one more.{after}"
    if rules.max_hands > 1:
        again = ", but may be split again" if rules.resplit_aces and rules.max_hands > 2 else ""
        text = f"Play two cards of equal value as two hands, for a second bet, up to {rules.max_hands} hands."
        moves[Action.SPLIT] = f"{text} Split aces get one card each{again}."
    if rules.surrender:
        early = " This is early surrender: it holds against a dealer blackjack." if is_early_surrender(rules) else ""
        moves[Action.SURRENDER] = f"Give up your first two cards and get half the bet back.{early}"
    if rules.insurance:
        moves[Action.INSURE] = "Under an ace, half your bet on a dealer blackjack pays 2 to 1."
    return moves


def _rule_entries(rules: Rules) -> list[Paragraph]:
    soft = "hits a soft 17" if rules.hit_soft_17 else f"stands on a soft {rules.dealer_stands} too"
    peek = (
        "He checks for a blackjack before you play."
        if rules.peek
        else "He does not peek, so his blackjack takes doubles and splits too."
    )
    always = ", even against the dealer's" if rules.natural_always_wins else ""
    shuffle = f"when {rules.penetration:.0%} is dealt" if rules.penetration else "every hand"
    entries = [
        ("Blackjack", f"21 on your first two cards pays {pays(rules)}{always}."),
        ("Dealer", f"Draws until he has {rules.dealer_stands}, and {soft}. {peek}"),
        ("Ties", "A tie is a push: you keep your bet." if rules.ties == "push" else "The dealer wins a tie."),
    ]
    if rules.charlie != "off":
        dealer = " The dealer's five beat any hand that stood." if rules.charlie == "both" else ""
        entries.append(("Charlie", f"Five cards that do not bust win at once.{dealer}"))
    return [*entries, ("Shoe", f"{plural(rules.decks, 'deck')}, shuffled {shuffle}.")]


# Asking a player for the count


class Verdict(NamedTuple):
    """Whether an answer is right, and a sentence that says why."""

    right: bool
    text: str


def read_count(text: str) -> int:
    text = text.replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise IllegalMove("Type the count as a whole number, like 3, 0 or -2.")
    return int(text)


def count_verdict(answer: int, count: int, name: str = "count") -> Verdict:
    opening = "Right:" if answer == count else f"Not {signed_count(answer)}:"
    return Verdict(answer == count, f"{opening} the {name} is {signed_count(count)}.")


class CountEntry:
    """A count that is being typed. Enter calls ``answered`` with it, or ``refuse`` with what is wrong."""

    def __init__(self, answered: Callable[[int], None], refuse: Callable[[str], None]) -> None:
        self._answered, self._refuse = answered, refuse
        self._typed = ""

    @property
    def shown(self) -> str:
        return f"{self._typed}_"

    def keys(self) -> list[Key]:
        labels = {"-": "[-]", "0": "[0-9] type it"}
        return [
            *(Key((char,), (labels.get(char, ""),), action=partial(self._type, char)) for char in "-+0123456789"),
            Key((keys.BACKSPACE,), action=self._backspace),
            Key((keys.ENTER, " "), ("[Enter] answer", "[Enter]"), action=self._enter),
        ]

    def _type(self, char: str) -> None:
        self._typed = (self._typed + char)[:4]

    def _backspace(self) -> None:
        self._typed = self._typed[:-1]

    def _enter(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            count = read_count(typed)
        except ValueError as error:
            self._refuse(str(error))
        else:
            self._answered(count)


class CountCheck:
    """The question for the running count that is put between rounds, to a player who has asked for it."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._random = Random(profile.options.seed)
        self._every = 0  # the option, as it was when last looked at
        self._due_round = 0
        self._said_why_not = self._needs_count = False

    def news(self, view: View) -> str:
        """Take up any change to the option, and return what the player must be told of it, or else nothing.

        That is the count so far, or why there is none at this table. Call it before every bet and move.
        """
        settings = self._profile.settings
        if reason := why_not_count(view.rules):
            is_new = not self._said_why_not and settings.is_tested_on_count
            self._said_why_not |= is_new
            return sentence(reason) if is_new else ""
        if self._every != settings.check_count:
            self._every = settings.check_count
            self._plan_next()
        needed_count, self._needs_count = self._needs_count, bool(settings.check_count or settings.check_bets)
        if needed_count or not self._needs_count or _is_shuffled(view):
            return ""
        return f"The running count is {signed_count(count_of(view).running)}. Carry it on from here."

    def is_due(self, view: View) -> bool:
        """Whether to ask before the next bet. Just after a shuffle there is nothing to count, so it waits a round."""
        return bool(self._every) and self._profile.memory.rounds >= self._due_round and not _is_shuffled(view)

    def answer(self, view: View, answer: int) -> Verdict:
        verdict = count_verdict(answer, count_of(view).running, "running count")
        with self._profile.saving():
            self._profile.record.add_answer(COUNT_AT_TABLE, verdict.right)
        self._plan_next()
        return verdict

    def skip(self, view: View) -> str:
        self._plan_next()
        return f"The running count is {signed_count(count_of(view).running)}."

    def _plan_next(self) -> None:
        """The gap varies by up to half, so that a player cannot tell which round to count."""
        half = self._every // 2
        self._due_round = self._profile.memory.rounds + self._every - half + int(self._random.random() * (2 * half + 1))


def _is_shuffled(view: View) -> bool:
    return sum(view.unseen) == 52 * view.rules.decks
