"""Blackjack in line mode."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.games.blackjack import instructions, voice, words
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import Kind, Phase, Step, View, bank_of, hands_of, why_not
from blackjack.money import dollars, signed
from blackjack.sitting.state import Sitting
from blackjack.ui.coaching import blackjack_tip
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say
from blackjack.ui.stakes import BET


def run(lobby: Lobby) -> None:
    sitting = lobby.sitting
    lobby.begin(f"BLACKJACK. {words.rules_line(sitting.view.rules)}", instructions.blackjack, "poker")
    if sitting.open:
        say("", "Welcome back.")
        _describe(sitting.view, sitting.names)
    while True:
        lobby.endings()
        names = sitting.names
        if guest := sitting.guest_in_turn:
            _tell(sitting, names, sitting.act(guest.move(sitting.view)))
        elif sitting.open:
            if (action := _decision(lobby)) is not None:
                _tell(sitting, names, sitting.act(action))
        elif all(lobby.stake(player, BET) for player in sitting.bettors):
            _tell(sitting, names, sitting.deal())


def _decision(lobby: Lobby) -> Action | None:
    view = lobby.sitting.view
    tip = lobby.coach.consider(view, blackjack_tip)
    text = lobby.answer(words.prompt(view, lobby.sitting.names), tip)
    move = None if text is None else read_move(view, text)
    if move is not None:
        lobby.coach.chose(tip, move)
    return move


def read_move(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why."""
    if text not in words.ANSWERS:
        names = ["yes", "no"] if view.phase is Phase.INSURANCE else [str(action) for action in view.legal]
        say(f"That is not a move. Answer {', '.join(names[:-1])} or {names[-1]}.")
    elif reason := why_not(view, words.ANSWERS[text]):
        say(reason)
    else:
        return words.ANSWERS[text]
    return None


def _describe(view: View, names: Sequence[str]) -> None:
    say(f"Dealer shows {view.upcard}.")
    for hand in view.hands:
        cards = f"{words.listed(hand.cards)}: {words.total(hand)}"
        say(f"{words.does(names[hand.seat], 'have')} {cards}, for {dollars(hand.bet_cents)}.")


def _tell(sitting: Sitting, names: Sequence[str], steps: Sequence[Step]) -> None:
    for step in steps:
        if step.kind is Kind.HOLE:
            _describe(step.view, names)
        elif step.kind is Kind.END:
            _results(sitting, names, step.view)
        elif text := words.event(step, names):
            say(text)


def _results(sitting: Sitting, names: Sequence[str], view: View) -> None:
    seats = sorted({hand.seat for hand in view.hands})
    for seat in seats:
        hands = hands_of(view, seat)
        if len(hands) > 1:
            for number, hand in enumerate(hands, 1):
                say(f"Hand {number}, {words.listed(hand.cards)}: {hand.outcome}, {signed(hand.net_cents)}.")
        say(words.verdict(view, seat, names[seat]))
    quip = voice.line(voice.occasion(view, seats[0]), bank_of(view, seats[0]), sitting.goal * 100, sitting.rounds)
    say(f'"{quip}"')
