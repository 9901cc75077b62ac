"""Video poker within a sitting: one person plays from their bank, and the hand is saved like any round."""

from __future__ import annotations

from collections.abc import Iterable

from blackjack.cards import Card
from blackjack.games.poker.engine.machine import PokerView
from blackjack.sitting import history
from blackjack.sitting.player import Player
from blackjack.sitting.state import OpenRound, Sitting


def player_at(sitting: Sitting) -> Player:
    """Whose hand is open."""
    assert sitting.round is not None
    return next(player for player, coin in zip(sitting.players, sitting.round.bets, strict=True) if coin)


def deal(sitting: Sitting, player: Player) -> PokerView:
    player.coin = player.next_coin
    view = sitting.machine.deal(player.coin, player.bank_cents)
    sitting.round = OpenRound("poker", [player.coin if each is player else None for each in sitting.players], [])
    sitting.save()
    return view


def hold(sitting: Sitting, cards: Iterable[Card]) -> PokerView:
    view = sitting.machine.hold(cards)
    assert sitting.round is not None
    sitting.round.moves = [str(card) for card in view.held]
    sitting.save()
    return view


def draw(sitting: Sitting) -> PokerView:
    player, view = player_at(sitting), sitting.machine.draw()
    sitting.record.add_poker(view)
    sitting.close_round([(player, view.net_cents)], history.poker_entry(view, player.name))
    return view


def resume(sitting: Sitting, left: OpenRound) -> None:
    """Deal again the hand that was left open, and hold what was held."""
    ((player, coin),) = ((player, coin) for player, coin in zip(sitting.players, left.bets, strict=True) if coin)
    if player.bot:
        raise ValueError("a bot is at the poker machine")
    sitting.machine.deal(coin, player.bank_cents)
    sitting.round = left
    hold(sitting, map(Card.parse, left.moves))
