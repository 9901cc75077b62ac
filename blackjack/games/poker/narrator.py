"""Video poker in words: its questions, captions, tips and instructions."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence

from blackjack import keys
from blackjack.cards import Card, card_words
from blackjack.errors import IllegalMove
from blackjack.game import BET, Game, bet_in, bets_in
from blackjack.games.poker.rules import (
    COINS,
    DRAW,
    HOLD,
    PAYS,
    PokerView,
    best_first,
    cards_at,
    hold_move,
    hold_values,
    rank,
)
from blackjack.keys import Key, Paragraph
from blackjack.mode import Mode, Question
from blackjack.money import dollars
from blackjack.ui.coaching import Job, MoveValue, Tip
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, paragraph
from blackjack.words import does, gain, listed

PokerMode = Mode[Game[PokerView, PokerView]]
_AZERTY = "&é\"'("  # what its keys 1 to 5 give without Shift
_PAY_TABLE = ", ".join(f"{name} {pays}" for name, pays in PAYS.items() if pays)


class PokerNarrator(Narrator[PokerMode]):
    """The hands at the machine in words. ``aim`` says how the mode is won, for the instructions."""

    def __init__(self, front: FrontEnd, mode: PokerMode, aim: str) -> None:
        super().__init__(front, mode)
        self._aim = aim

    def heading(self) -> Sequence[str]:
        return ["VIDEO POKER. Jacks or Better, five coins a hand."]

    def recap(self) -> Iterator[str]:
        yield from paragraph(f"Paid for each coin: {_PAY_TABLE}.")
        if (view := self.mode.game.view()).open:
            yield from ["", "Welcome back.", _cards_dealt(view)]

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            return Prompt(stake=self.mode.stake, story=lambda: [""])
        view = self.mode.game.view()
        holds = [_hold_key(view, index) for index in range(5)]
        holds[-1] = holds[-1].labelled("[5] hold")
        has_chosen = self.mode.session.moves[-1].startswith(HOLD)
        return Prompt(
            "" if has_chosen and self.front.watching else "Hold which, of 1 to 5?",
            [*holds, keys.GO.labelled("[Space] draw").making(DRAW)],
            tip=self._tip(),
            for_bots=DRAW if has_chosen else "",
            choices=f"[{listed(view.held) or 'none'}]",
            read=lambda answer: [hold_move(_read_hold(answer, view)), DRAW],
        )

    def tell(self, move: str, events: Sequence[PokerView]) -> Iterator[str]:
        if move == DRAW:
            ((seat, view),) = self.mode.game.final_views().items()
            name = self.mode.names[seat]
            yield f"{does(name, 'hold')} {_hold_name(view.held)}, ending with {listed(view.cards)}."
            yield verdict(view, name)
        elif bets_in(move):
            yield from map(_cards_dealt, events)

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        hold = (
            "Type their numbers, like 1 3 4, or just Enter for none." if plain else "Use 1 to 5, or click. Space draws."
        )
        coin = "Type it, or just Enter for the same." if plain else "Type it, or use ← →, X, / and A. Space deals."
        return [
            ("The game", f"Make the best five cards, from a fresh deck, with one draw. {self._aim}"),
            ("Coin", f"A hand costs five coins, of $1 or more. {coin}"),
            ("Hold", f"Keep any cards; the rest are replaced. {hold}"),
            ("Pays", f"For each coin: {_PAY_TABLE}. Jacks or better is a pair of jacks, queens, kings or aces."),
            ("Odds", "Best play returns 99.54%."),
        ]

    def announce(self, question: Question, move: str) -> str:
        name, coin = question.person.name, bet_in(move)
        if coin:
            return f"{name} plays {COINS} coins of ${coin:,}."
        return f"{name} draws." if move == DRAW else f"{name} holds {move.partition(' ')[2] or 'nothing'}."

    def note_choice(self, move: str) -> None:
        if move == DRAW:
            self.front.coach.chose(self._tip(), self.mode.game.view().mask)

    def _tip(self) -> Job[Tip]:
        return self.front.coach.consider(self.mode.game.view()._replace(held=()), _best_holds)


def dealt(view: PokerView) -> str:
    """Say what the first five cards are worth before the draw."""
    made = rank(view.cards)
    return f"Dealt: {made}." if PAYS[made] else "Nothing that pays yet."


def verdict(view: PokerView, name: str) -> str:
    assert view.outcome is not None
    paid = view.bet_cents + view.net_cents
    reason = f"{view.outcome.capitalize()} pays {dollars(paid)}." if paid else "No win."
    return f"{reason} {gain(name, view.net_cents)}"


def _cards_dealt(view: PokerView) -> str:
    cards = "  ".join(f"{number}:{card}" for number, card in enumerate(view.cards, 1))
    return f"For {dollars(view.bet_cents)}: {cards}. {dealt(view)}"


def _hold_name(cards: Sequence[Card]) -> str:
    return listed(cards) or "nothing"


def _hold_key(view: PokerView, index: int) -> Key:
    """The key that holds this card, or lets go of it."""
    move = hold_move(cards_at(view.cards, view.mask ^ (1 << index)))
    return Key((str(index + 1), _AZERTY[index]), (f"[{index + 1}]",), move=move)


def _read_hold(text: str, view: PokerView) -> list[Card]:
    """The cards that a player has typed, by number or by name. Raises IllegalMove."""
    text = text.removeprefix("hold").strip()
    named = {"all": view.cards, "none": (), "0": (), "": view.held}
    if text in named:
        return list(named[text])
    if re.fullmatch(r"[1-5 ,]+", text):
        return [view.cards[int(digit) - 1] for digit in re.findall("[1-5]", text)]
    try:
        return [Card.parse(word) for word in card_words(text)]
    except ValueError:
        raise IllegalMove("Give the cards to hold, like 1 3 4 or AS KS; or all, or none.") from None


def _best_holds(view: PokerView) -> Tip:
    """Work out what each of the 32 holds wins or loses on average, and recommend the best."""
    values = hold_values(view.dealt)
    order = best_first(values)
    choices: dict[Hashable, MoveValue] = {}
    best = _hold_name(cards_at(view.dealt, order[0]))
    for mask in order:
        shortfall = values[order[0]] - values[mask]
        cost = max(round(shortfall * view.bet_cents), 1) if shortfall else 0
        remark = f"Coach: holding {best} was worth {dollars(cost)} more."
        net_cents = round((values[mask] - 1) * view.bet_cents)
        choices[mask] = MoveValue(_hold_name(cards_at(view.dealt, mask)), net_cents, cost, remark if cost else "")
    return Tip(f"Hold {best}.", choices)
