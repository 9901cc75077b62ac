"""Blackjack in line mode."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.engine.hand import Action
from blackjack.engine.view import Kind, Phase, Step, View, bank_of, hands_of
from blackjack.money import dollars, read_bet, signed
from blackjack.sitting.state import Player, Sitting
from blackjack.ui import instructions, voice, words
from blackjack.ui.line.lobby import answer, endings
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


def run(sitting: Sitting) -> None:
    say(f"BLACKJACK: {words.summary(sitting.view.rules).lower().replace(' ·', ',')}.", words.standing(sitting))
    say("Type ? for instructions, o for options, q to quit.", *[words.PRACTICE] * sitting.practice)
    if sitting.open:
        say("", "Welcome back.")
        _describe(sitting.view, sitting.names)
    while True:
        endings(sitting)
        names = sitting.names
        if sitting.open:
            if (action := _decision(sitting)) is not None:
                _tell(sitting, names, sitting.act(action))
        elif all(_bet(sitting, player) for player in sitting.bettors):
            _tell(sitting, names, sitting.deal())


def _bet(sitting: Sitting, player: Player) -> bool:
    """Take one person's bet. False if the table changed meanwhile, so that the betting starts again."""
    lineup = sitting.settings.lineup
    who = f"{player.name}: " if len(sitting.players) > 1 else ""
    say("")
    while sitting.settings.lineup == lineup:
        question = f"{who}Bank {dollars(player.bank_cents)}. Bet [{dollars(player.next_bet * 100)}]:"
        text = answer(sitting, question, instructions.blackjack)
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


def _decision(sitting: Sitting) -> Action | None:
    view = sitting.view
    choices = " ".join(words.KEY_LABELS[action] for action in view.legal)
    text = answer(sitting, f"{words.question(view, sitting.names)} {choices}:", instructions.blackjack)
    if text is None:
        return None
    if text not in _ANSWERS:
        names = ["yes", "no"] if view.phase is Phase.INSURANCE else [str(action) for action in view.legal]
        say(f"That is not a move. Answer {', '.join(names[:-1])} or {names[-1]}.")
    elif reason := sitting.table.refusal(_ANSWERS[text]):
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
