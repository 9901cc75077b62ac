"""Blackjack in line mode."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.engine.hand import Action
from blackjack.engine.view import Kind, Phase, Step, View, bank_of, hands_of, why_not
from blackjack.money import dollars, read_bet, signed
from blackjack.sitting.state import Player, Sitting
from blackjack.ui import voice, words
from blackjack.ui.coaching import Tip, blackjack_tip
from blackjack.ui.jobs import Job
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say

_ANSWERS = {
    **words.KEYS,
    **{str(action): action for action in Action},
    **dict.fromkeys(("stay", "stick"), Action.STAND),
    **dict.fromkeys(("yes", "insurance", "even money"), Action.INSURE),
    "no": Action.DECLINE,
    "hit me": Action.HIT,
    "double down": Action.DOUBLE,
}


def run(lobby: Lobby) -> None:
    sitting = lobby.sitting
    say(f"BLACKJACK. {words.rules_line(sitting.view.rules)}", words.standing(sitting))
    say("Type ? for instructions, t for a tip, o for options, q to quit.", *[words.PRACTICE] * sitting.practice)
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
        elif all(_bet(lobby, player) for player in sitting.bettors):
            _tell(sitting, names, sitting.deal())


def _bet(lobby: Lobby, player: Player) -> bool:
    """Take one person's bet. False if the table changed meanwhile, so that the betting starts again."""
    sitting = lobby.sitting
    lineup = sitting.settings.lineup
    who = f"{player.name}: " if len(sitting.people) > 1 else ""
    say("")
    while sitting.settings.lineup == lineup:
        question = f"{who}Bank {dollars(player.bank_cents)}. Bet [{dollars(player.next_bet * 100)}]:"
        text = _answer(lobby, question)
        if text in ("", "deal"):
            return True
        if text in _ANSWERS:
            say("There is no hand to play. Type a bet, or just Enter for the same one.")
        elif text is not None:
            try:
                player.bet = read_bet(text, player.bank_cents)
            except ValueError as error:
                say(str(error))
            else:
                return True
    return False


def _answer(lobby: Lobby, question: str, tip: Job[Tip] | None = None) -> str | None:
    text = lobby.answer(question, tip)
    if text in ("c", "count"):
        say(f"Count: {words.count(lobby.sitting.view)}.")
        return None
    return text


def _decision(lobby: Lobby) -> Action | None:
    view = lobby.sitting.view
    tip = lobby.coach.consider(view, blackjack_tip)
    text = _answer(lobby, words.prompt(view, lobby.sitting.names), tip)
    move = None if text is None else read_move(view, text)
    if move is not None:
        lobby.coach.chose(tip, move)
    return move


def read_move(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why."""
    if text not in _ANSWERS:
        names = ["yes", "no"] if view.phase is Phase.INSURANCE else [str(action) for action in view.legal]
        say(f"That is not a move. Answer {', '.join(names[:-1])} or {names[-1]}.")
    elif reason := why_not(view, _ANSWERS[text]):
        say(reason)
    else:
        return _ANSWERS[text]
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
