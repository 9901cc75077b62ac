"""What matters at a bet in the closing hands: who can still catch whom, and what the bet would do.

The sums take each win or loss to be of one bet. A double or a blackjack can do more, so nobody is called beaten.
"""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.games.blackjack.engine.rules import Rules, nearest_bet
from blackjack.games.blackjack.engine.view import Standing
from blackjack.modes.match.match_text import CLOSING_HANDS, hands_left
from blackjack.money import dollars
from blackjack.ui.phrases import all_of


def notes(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> list[str]:
    """Three sentences for the player in ``seat``, who may bet so many dollars; or none before the closing hands."""
    if hands_left(standing) > CLOSING_HANDS:
        return []
    return [who_can_catch(rules, standing, seat, names), *what_a_bet_does(rules, standing, seat, names, bet)]


def who_can_catch(rules: Rules, standing: Standing, seat: int, names: Sequence[str]) -> str:
    """Who can catch the leader, as told to the player in ``seat``."""
    chips = standing.banks_cents
    leader, *chasers = sorted(_still_in(rules, standing), key=lambda other: (-chips[other], other != seat))
    chasers.sort(key=lambda other: other != seat)
    called = ["you" if other == seat else name for other, name in enumerate(names)]
    near = [other for other in chasers if _after_wins(rules, standing, other) >= _after_losses(rules, standing, leader)]
    far = [called[other] for other in chasers if other not in near]
    if not near:
        return f"Plain wins are not enough for anybody to catch {called[leader]}."
    who = "everybody" if len(near) > 2 and not far else all_of([called[other] for other in near])
    text = f"{who[0].upper()}{who[1:]} can still catch {called[leader]}."
    return text + (f" It is a long shot for {all_of(far)}." if far else "")


def what_a_bet_does(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> list[str]:
    """Two sentences on a bet of so many dollars against the best rival: if both win, and if both lose."""
    chips = standing.banks_cents
    others = [other for other in _still_in(rules, standing) if other != seat]
    rival = max(others, key=lambda other: (chips[other], standing.bets[other] or 0))
    name, lead, their_bet = names[rival], chips[seat] - chips[rival], standing.bets[rival]
    if their_bet:
        difference = 100 * (bet - their_bet)
        both_win, both_lose = _gap(lead + difference, name), _gap(lead - difference, name)
    else:
        least, most = 100 * rules.min_bet, 100 * _biggest_bet(rules, chips[rival])
        over, under = 100 * bet + lead, 100 * bet - lead  # the rival ends ahead by betting over, or under, these
        both_win = _open_bet(name, f"over {dollars(over)}", lead + 100 * bet - most, lead + 100 * bet - least)
        both_lose = _open_bet(name, f"under {dollars(under)}", lead - 100 * bet + least, lead - 100 * bet + most)
    return [f"If you both win, {both_win}.", f"If you both lose, {both_lose}."]


def _gap(lead: int, name: str) -> str:
    return f"you {'lead' if lead > 0 else 'trail'} {name} by {dollars(abs(lead))}" if lead else f"you tie with {name}"


def _open_bet(name: str, needed: str, worst_lead: int, best_lead: int) -> str:
    """For a rival who has yet to bet. The leads are the bettor's, after the rival's best bet and after the worst."""
    if worst_lead > 0:
        return f"you lead, whatever {name} bets"
    if best_lead < 0:
        return f"{name} leads you with any bet"
    if worst_lead == 0:
        return f"{name} can do no better than tie with you"
    return f"{name} leads you only by betting {needed}"


def _still_in(rules: Rules, standing: Standing) -> list[int]:
    return [seat for seat, chips in enumerate(standing.banks_cents) if chips >= 100 * rules.min_bet]


def _biggest_bet(rules: Rules, chips: int) -> int:
    return nearest_bet(rules, chips // 100, chips)


def _after_wins(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after winning every hand that is left, at the biggest bet wherever none has been made."""
    chips = standing.banks_cents[seat]
    chips += 100 * (standing.bets[seat] or _biggest_bet(rules, chips))
    for _ in range(hands_left(standing) - 1):
        chips += 100 * _biggest_bet(rules, chips)
    return chips


def _after_losses(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after losing every hand that is left, at the smallest bet wherever none has been made."""
    lost = (standing.bets[seat] or rules.min_bet) + rules.min_bet * (hands_left(standing) - 1)
    return standing.banks_cents[seat] - 100 * lost
