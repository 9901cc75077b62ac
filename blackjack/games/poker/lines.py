"""Video poker in line mode."""

from __future__ import annotations

import re

from blackjack.cards import Card, card_words
from blackjack.games.blackjack import words
from blackjack.games.poker import words as poker_words
from blackjack.games.poker.engine.machine import PokerView
from blackjack.money import dollars
from blackjack.sitting import poker
from blackjack.ui.draw.canvas import wrap
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say
from blackjack.ui.stakes import COIN


def run(lobby: Lobby) -> None:
    sitting, turn = lobby.sitting, 0
    lobby.begin("VIDEO POKER. Jacks or Better, five coins a hand.", poker_words.instructions, "blackjack")
    say(*wrap(f"Paid for each coin: {poker_words.PAY_TABLE}.", 79))
    if sitting.open:
        say("", "Welcome back.")
        _describe(sitting.machine.view)
    while True:
        lobby.endings()
        if sitting.open:
            _decision(lobby)
            continue
        player = sitting.bettors[turn % len(sitting.bettors)]
        if lobby.stake(player, COIN):
            _describe(poker.deal(sitting, player))
            turn += 1


def _describe(view: PokerView) -> None:
    cards = "  ".join(f"{place}:{card}" for place, card in enumerate(view.cards, 1))
    say(f"For {dollars(view.bet_cents)}: {cards}. {poker_words.dealt(view)}")


def _read_hold(text: str, view: PokerView) -> list[Card]:
    """Cards by number or by name. Raises ValueError."""
    text = text.removeprefix("hold").strip()
    if text in ("all", "none", "0", ""):
        return list({"all": view.cards, "": view.held}.get(text, ()))
    if re.fullmatch(r"[1-5 ,]+", text):
        return [view.cards[int(digit) - 1] for digit in re.findall("[1-5]", text)]
    try:
        return [Card.parse(word) for word in card_words(text)]
    except ValueError:
        raise ValueError("Give the cards to hold, like 1 3 4 or AS KS; or all, or none.") from None


def _decision(lobby: Lobby) -> None:
    sitting, view = lobby.sitting, lobby.sitting.machine.view
    tip = lobby.coach.consider(view._replace(held=()), poker_words.tip)
    text = lobby.answer(f"Hold which, of 1 to 5? [{words.listed(view.held) or 'none'}]:", tip)
    if text is None:
        return
    try:
        view = poker.hold(sitting, _read_hold(text, view))
    except ValueError as error:
        say(str(error))
        return
    lobby.coach.chose(tip, view.mask)
    name, view = poker.player_at(sitting).name, poker.draw(sitting)
    say(f"{words.does(name, 'hold')} {poker_words.hold_name(view.held)}, ending with {words.listed(view.cards)}.")
    say(poker_words.verdict(view, name))
