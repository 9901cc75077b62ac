"""The shark, its advice, and the rivals who bet in character."""

from dataclasses import replace

import pytest
from bot_games import played_match

from blackjack.games.match.bots import Cautious, Wild
from blackjack.games.match.rules import HANDS, Match, with_limits
from blackjack.games.match.shark import Shark, advise, chances_in
from blackjack.lab.blackjack import Basic, DealerBot
from blackjack.rules import Action, Rules, limit_refusal
from blackjack.view import passive_move

CASINO = with_limits(Rules())


class Bettor(DealerBot):
    """Bets as another bot does, without waiting for a chart to be worked out."""

    def __init__(self, bot):
        self.bet = bot.bet


def last_hand(mine, theirs, their_bet, cards=""):
    """Two seats, of which the one to bet now bets last."""
    seat = Match(CASINO, 2, 1).button  # by the tenth hand, the other seat has the button
    chips = (100 * theirs, 100 * mine) if seat else (100 * mine, 100 * theirs)
    match = Match(CASINO, 2, 1, cards, [chips] * (HANDS - 1), hands=HANDS)
    match.bet(their_bet)
    return match


def advice(view, names):
    return Shark().bet(view), advise(chances_in(view), names)


def betting_views(rules, seats, seed, bot, hands=21):
    match = Match(rules, seats, seed, hands=hands)
    while match.turn is not None:
        view = match.view()
        if view.legal:
            match.act(passive_move(view))
        else:
            yield view
            match.bet(bot.bet(view))


def test_it_covers_the_bet_of_a_rival_who_is_behind():
    bet, reason = advice(last_hand(2100, 2000, 500).view(), ["Doc", "Doc"])
    assert 400 < bet < 600
    assert reason == f"${bet} stays ahead of Doc if both win or both lose."


def test_it_bets_enough_to_pass_the_leader():
    bet, reason = advice(last_hand(1700, 2000, 100).view(), ["Doc", "Doc"])
    assert bet > 500
    assert reason == f"${bet:,} beats even a double by Doc if you win."


@pytest.mark.parametrize(
    ("mine", "theirs", "their_bet", "does"),
    [
        (3100, 2000, 1000, "stays ahead even if you lose and Doc wins"),
        (1900, 2000, 1000, "passes Doc if both lose"),
        (1100, 2000, 200, "passes Doc if only you win"),
        (400, 2000, 25, "closes in on Doc if only you win"),
    ],
)
def test_its_advice_says_what_the_bet_does(mine, theirs, their_bet, does):
    assert advice(last_hand(mine, theirs, their_bet).view(), ["Doc", "Doc"])[1].endswith(f" {does}.")


def test_it_waits_at_the_start():
    bet, reason = advice(Match(CASINO, 4, 1).view(), "ABCD")
    assert bet <= 50
    assert reason == f"${bet} risks little for now, with 20 more hands to come."


def test_it_doubles_when_only_that_can_win():
    match = last_hand(2000, 2500, 25, "10S 10H 8D 10C 3S 10D")
    match.bet(300)
    match.act(Action.STAND)
    assert Basic().play(match.view()) is Action.HIT
    assert Shark().play(match.view()) is Action.DOUBLE


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (CASINO, 4),
        (Rules.table("loadstar", min_bet=7), 2),
        (Rules.table("home", min_bet=500, max_bet=500), 5),
        (replace(CASINO, min_bet=333, max_bet=0, pays="6:5"), 3),
    ],
)
def test_its_advice_is_legal_and_fits_a_line(rules, seats):
    for seed, hands in enumerate((5, 10, 21, 30)):
        for view in betting_views(rules, seats, seed, Shark(), hands):
            bet, reason = advice(view, ["N" * 24] * seats)
            assert limit_refusal(rules, bet, view.bank_cents) is None
            assert reason.startswith(f"${bet:,} ")
            assert len(reason) <= 76


def test_it_beats_three_who_bet_flat():
    bots = [Bettor(Shark()), DealerBot(), DealerBot(), DealerBot()]
    assert [played_match(bots, CASINO, seed).places()[0] for seed in range(100)].count(1) >= 55


@pytest.mark.parametrize(("bot", "least", "most"), [(Cautious(), 25, 100), (Wild(), 100, 1000)])
def test_a_rival_varies_its_bets_in_character(bot, least, most):
    bets = {bot.bet(view) for view in betting_views(CASINO, 4, 1, Cautious())}
    assert len(bets) >= 4
    assert all(least <= bet <= most and bet % 5 == 0 for bet in bets)
