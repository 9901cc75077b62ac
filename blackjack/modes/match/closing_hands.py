"""What matters at a bet in the closing hands: who can still catch whom, and what the bet would do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.modes.match.engine import hands_left
from blackjack.modes.match.match_text import CLOSING_HANDS
from blackjack.money import brief, dollars, signed
from blackjack.rules import Rules, limit_refusal, nearest_bet
from blackjack.view import Standing
from blackjack.words.phrases import all_of

_MOST_BETS_ON_A_HAND = 9  # four hands from splits, each doubled, and insurance, rounded up


class Notes(NamedTuple):
    sentences: Sequence[str] = ()  # the first is on who can catch whom, and the rest are on the bet
    in_brief: str = ""  # the bet again, for a small window


class _Outcome(NamedTuple):
    """Where a hand would leave the bettor against one rival."""

    words: str
    in_brief: str
    hopeless: bool = False  # surely behind


def notes(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> Notes:
    """For the player in ``seat``, who may bet so many dollars. There are none before the closing hands."""
    if hands_left(standing) > CLOSING_HANDS:
        return Notes()
    chips = standing.banks_cents[seat]
    catching = who_can_catch(rules, standing, seat, names, nearest_bet(rules, bet, chips))
    if refusal := limit_refusal(rules, bet, chips):  # as while it is being typed
        return Notes([catching, refusal])
    sentences, in_brief = what_a_bet_does(rules, standing, seat, names, bet)
    return Notes([catching, *sentences], in_brief)


def who_can_catch(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> str:
    """Who can catch the leader, as told to the player in ``seat``. If that is the leader, their ``bet`` counts."""
    chips = standing.banks_cents
    players = sorted(_still_in(rules, standing), key=lambda other: (other != seat, -chips[other]))
    called = ["you" if other == seat else name for other, name in enumerate(names)]
    leader, *level = [other for other in players if chips[other] == max(chips)]
    if level:
        return _sentence(f"{all_of([called[other] for other in (leader, *level)])} share the lead")
    if leader == seat:
        standing = standing._replace(bets=(*standing.bets[:seat], bet, *standing.bets[seat + 1 :]))
    near, far, beaten = [], [], []
    for other in players:
        if other == leader:
            continue
        if _after_plain_wins(rules, standing, other) >= _after_plain_losses(rules, standing, leader):
            near.append(called[other])
        elif _at_best(rules, standing, other) >= _at_worst(rules, standing, leader):
            far.append(called[other])
        else:
            beaten.append(called[other])
    if not (near or far):
        return f"Nobody can catch {called[leader]}."
    who = "everybody" if len(near) > 2 and not (far or beaten) else near and all_of(near)
    parts = [
        f"{who} can still catch {called[leader]}" if near else "",
        f"{'it' if near else f'catching {called[leader]}'} is a long shot for {all_of(far)}" if far else "",
        f"{all_of(beaten)} cannot" if beaten else "",
    ]
    return " ".join(_sentence(part) for part in parts if part)


def what_a_bet_does(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> Notes:
    """A bet of so many dollars against the richest rival, with wins and losses of one bet each."""
    chips = standing.banks_cents
    others = [other for other in _still_in(rules, standing) if other != seat]
    rival = max(others, key=lambda other: (chips[other], standing.bets[other] or 0))
    name, made = names[rival], standing.bets[rival]
    least, most = (100 * made,) * 2 if made else (100 * rules.min_bet, 100 * _biggest_bet(rules, chips[rival]))
    after_win, after_loss = chips[seat] + 100 * bet - chips[rival], chips[seat] - 100 * bet - chips[rival]
    win = _outcome(name, after_win - most, after_win - least, f"over {dollars(after_win)}")
    lose = _outcome(name, after_loss + least, after_loss + most, f"under {dollars(-after_loss)}")
    if chips[seat] - 100 * bet < 100 * rules.min_bet:
        lose = _Outcome("you are out", "out", hopeless=True)
    sentences = [f"If you both win, {win.words}.", f"If you both lose, {lose.words}."]
    if win == lose:
        sentences = [f"If you both win or both lose, {win.words}."]
    if win.hopeless and lose.hopeless and after_win + least > 0:
        sentences.append(f"You lead if you win and {name} loses.")
    return Notes(sentences, f"both win {win.in_brief}, lose {lose.in_brief}")


def _outcome(name: str, worst_lead: int, best_lead: int, needed: str) -> _Outcome:
    """The two leads are the bettor's. They differ if the rival has yet to bet, and ``needed`` is the bet to lead."""
    if worst_lead == best_lead == 0:
        return _Outcome(f"you tie with {name}", "tie")
    if worst_lead == best_lead:
        words = f"you {'lead' if best_lead > 0 else 'trail'} {name} by {dollars(abs(best_lead))}"
        return _Outcome(words, brief(best_lead, 7, signed), hopeless=best_lead < 0)
    if worst_lead > 0:
        return _Outcome(f"you lead, whatever {name} bets", "ahead")
    if best_lead < 0:
        return _Outcome(f"you trail, whatever {name} bets", "behind", hopeless=True)
    if worst_lead == 0:
        return _Outcome(f"{name} can do no better than tie with you", "no worse")
    return _Outcome(f"{name} leads you only by betting {needed}", "open")


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _still_in(rules: Rules, standing: Standing) -> list[int]:
    return [seat for seat, chips in enumerate(standing.banks_cents) if chips >= 100 * rules.min_bet]


def _biggest_bet(rules: Rules, chips: int) -> int:
    return nearest_bet(rules, chips // 100, chips)


def _made_bets(standing: Standing, seat: int) -> list[int | None]:
    """For each hand that is left, the player's bet in dollars if it has been made."""
    return [standing.bets[seat], *[None] * (hands_left(standing) - 1)]


def _after_plain_wins(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after winning one bet on every hand that is left, at the biggest that they may make."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += 100 * (bet or _biggest_bet(rules, chips))
    return chips


def _after_plain_losses(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after losing one bet on every hand that is left, at the smallest that they may make."""
    return standing.banks_cents[seat] - 100 * sum(bet or rules.min_bet for bet in _made_bets(standing, seat))


def _at_best(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can give a player more cents than this. An insured blackjack pays most: 5 for each 3 staked."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += min(100 * _MOST_BETS_ON_A_HAND * (bet or _biggest_bet(rules, chips)), 5 * chips // 3)
    return chips


def _at_worst(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can leave a player with fewer cents than this."""
    chips = standing.banks_cents[seat]
    most_lost = sum(bet or _biggest_bet(rules, chips) for bet in _made_bets(standing, seat)) * _MOST_BETS_ON_A_HAND
    return max(chips - 100 * most_lost, 0)
