"""Each charm does what its words say, at each level. The figures are read from the words, so they can be tuned."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import pytest
from stacked_road import (
    BET,
    BUST,
    LOSS,
    NATURAL,
    SURRENDER,
    TIE,
    WIN,
    at_a_bet,
    changed,
    figures,
    midway,
    names,
    nearly_there,
    net,
    play,
    play_on,
)

from blackjack.cards import PACK
from blackjack.games.road.charms import CHARMS

LEVELS = (1, 2, 3)


class Said(NamedTuple):
    """A charm's text, taken apart."""

    sign: str
    amount: str
    when: str
    step: str
    grows: str
    most: str
    rule: str


def said(name, level=1, growth=0):
    pay, grows = r"([+x])([\d.]+)(?: stakes?)? for (.+?)\.", r"Grows by ([\d.]+) on (.+?), up to (\w+) a stop\."
    text = CHARMS[name].text(level, growth)
    paying = re.search(rf"{pay}(?: {grows})?", text)
    return Said(*paying.groups(""), text.replace(paying[0], "").strip()) if paying else Said(*[""] * 6, text)


def those_with(part):
    return [name for name in CHARMS if getattr(said(name), part)]


def held(name, level):
    return f"{name} " * level


class Case:
    """Hands that end in a win, and how many times that win meets some words."""

    def __init__(self, times, *hands, **fields):
        self.times, self.hands, self.fields = times, hands, fields

    def play(self, run):
        return play_on(changed(run, **{"sleeve": "AS", **self.fields}), *self.hands)[-1]


FOUR_CARDS, THREE_CARDS = "2 3 / 10 9 / 6 K / hit hit", "5 6 / 10 9 / K / hit"
DOUBLE, SWAP_IN = "5 6 / 10 9 / K / double", "9 5 / 10 9 / / swap stand"
SPLIT = "10 10 / 10 9 / K K / split stand stand"
DEALER_BUSTS = "/ 10 6 / K / stand"

# By the words that follow "for" or "after". The first case of each meets them.
CASES = {
    "any win": [Case(1, WIN), Case(1, NATURAL), Case(1, DOUBLE), Case(1, SPLIT)],
    "a win with 4 or more cards": [Case(1, FOUR_CARDS), Case(0, THREE_CARDS), Case(0, SPLIT)],
    "a win with no 10 or picture card": [
        Case(1, "9 A / 10 9 / / stand"),
        *(Case(0, f"9 {ten} / 10 8 / / stand") for ten in ("10", "J", "Q", "K")),
        Case(0, THREE_CARDS),
    ],
    "a win with only red cards": [
        Case(1, "10H KD / 10 9 / / stand"),
        Case(0, "10H KC / 10H 9H / / stand"),
        Case(0, "5H 6D / 10 9 / KS / hit"),
        Case(0, "9H 5H / 10 9 / / swap stand"),
        Case(1, "9H 5C / 10 9 / / swap stand", sleeve="AD"),
    ],
    "each red card in a win": [
        Case(1, "10H KC / 10 9 / / stand"),
        Case(3, "5H 6D / 10 9 / KH / hit"),
        Case(0, "10S KC / 10H 9D / / stand", sleeve="AH"),
    ],
    "each 7 in a win": [
        Case(1, "7 4 / 10 9 / K / hit"),
        Case(3, "7 7 / 10 9 / 7 / hit"),
        Case(0, "10 8 / 10 7 / / stand", sleeve="7S"),
    ],
    "a win with a 7": [
        Case(1, "7 4 / 10 9 / K / hit"),
        Case(1, "7 7 / 10 9 / 7 / hit"),
        Case(0, "10 8 / 10 7 / / stand"),
        Case(0, "9 7 / 10 9 / / swap stand"),
    ],
    "a win after a split": [Case(1, SPLIT), Case(1, "10 10 / 10 9 / 9 K / split stand stand"), Case(0, WIN)],
    "a win with 21": [Case(1, THREE_CARDS), Case(1, NATURAL), Case(0, WIN)],
    "a win that way": [
        Case(1, f"10 3 {DEALER_BUSTS}"),
        Case(1, f"A 2 {DEALER_BUSTS}"),
        *(Case(0, f"10 {card} {DEALER_BUSTS}") for card in (2, 4, 10)),
    ],
    "a win with an ace as 11": [
        Case(1, "A 9 / 10 9 / / stand"),
        Case(1, NATURAL),
        Case(0, "A 5 / 10 9 / K 4 / hit hit stand"),
        Case(0, WIN),
    ],
    "a win after a double": [Case(1, DOUBLE), Case(0, THREE_CARDS), Case(0, SPLIT), Case(0, DOUBLE, WIN)],
    "a win with 16 or less": [
        Case(1, f"10 6 {DEALER_BUSTS}"),
        Case(1, f"2 3 {DEALER_BUSTS}"),
        Case(0, f"10 7 {DEALER_BUSTS}"),
    ],
    "a win when the dealer busts": [
        Case(1, f"10 10 {DEALER_BUSTS}"),
        Case(1, "10 2 / 10 6 / 6 / stand"),
        Case(0, "10 10 / 10 6 / 3 / stand"),
        Case(0, "A K / 10 6 / K"),
    ],
    "a tie": [Case(1, TIE), Case(1, "A K / A K"), Case(1, "5 6 / 10 6 / K 5 / hit"), Case(0, WIN), Case(0, NATURAL)],
    "a win after a swap": [Case(1, SWAP_IN), Case(0, "10 10 / 10 9 / / peek stand"), Case(0, SWAP_IN, WIN)],
    "a win with no swap": [Case(1, "10 10 / 10 9 / / peek stand"), Case(0, SWAP_IN), Case(1, SWAP_IN, WIN)],
    "a win after a peek": [
        Case(1, "10 10 / 10 9 / / peek stand"),
        Case(0, SWAP_IN),
        Case(0, "10 10 / 10 9 / / peek stand", WIN),
    ],
    "a win with an ace up your sleeve": [
        Case(1, WIN),
        Case(0, SWAP_IN),
        Case(0, NATURAL, sleeve="2S"),
        Case(1, "10 A / 10 9 / / ", sleeve="AH"),
        Case(1, "9 A / 10 8 / / swap stand", sleeve="KS"),
    ],
    "a win with a 10 or picture card up your sleeve": [
        *(Case(1, WIN, sleeve=f"{ten}S") for ten in ("10", "J", "Q", "K")),
        Case(0, WIN, sleeve="9S"),
        Case(1, "9 K / 10 9 / / swap stand"),
        Case(0, "10 5 / 10 9 / / swap stand", sleeve="KS"),
    ],
    "a win on hand 3, 6 or 9": [Case(hand in (3, 6, 9), WIN, played=hand - 1) for hand in (3, 1, 2, *range(4, 11))],
    "a win on hand 1 or 2": [Case(1, WIN), Case(1, TIE, WIN), Case(0, TIE, TIE, WIN)],
    "a win after a loss or a surrender": [
        *(Case(1, hand, WIN) for hand in (LOSS, BUST, SURRENDER)),
        Case(0, WIN),
        Case(0, LOSS, TIE, WIN),
        Case(0, LOSS, WIN, WIN),
    ],
    "a win on a streak of 2 or more": [Case(1, WIN, WIN, WIN), Case(1, WIN, streak=3), Case(0, WIN, WIN)],
}


def pay_by_the_words(result, words, times):
    """In cents, for a win with one charm."""
    dollars = Fraction(sum(hand.net_cents for hand in result.view.hands), 100)
    if times:
        amount = Fraction(words.amount)
        dollars = dollars + times * amount * BET if words.sign == "+" else dollars * amount
    return 100 * int(dollars * (result.road.streak + 1))


def paid(result):
    return result.view.bank_cents - 1000 * BET


@pytest.mark.parametrize("name", those_with("sign"))
def test_a_charm_pays_what_it_says_for_the_wins_that_it_names_and_no_others(name):
    for level in LEVELS:
        words = said(name, level)
        for case in CASES[words.when]:
            result = case.play(at_a_bet(held(name, level)))
            assert result.mark == "W" and paid(result) == pay_by_the_words(result, words, case.times), case.hands


@pytest.mark.parametrize("name", CHARMS)
def test_a_charms_figure_improves_with_each_level(name):
    first, second, third = (CHARMS[name].text(level) for level in LEVELS)
    assert first != second != third != first
    if said(name).sign:
        amounts = [float(said(name, level).amount) for level in LEVELS]
        assert amounts == sorted(amounts) and amounts[0] > (said(name).sign == "x")


@pytest.mark.parametrize("name", CHARMS)
def test_a_charms_brief_names_no_figure_that_its_words_lack(name):
    for level, growth in [(level, growth) for level in LEVELS for growth in (0, 3)]:
        words, brief = said(name, level, growth), CHARMS[name].brief(level, growth).replace("under 17", "16")
        assert set(figures(brief)) <= set(figures(CHARMS[name].text(level, growth))), brief
        pay = re.findall(r"[+x]\d[\d.]*", brief)
        assert pay == [words.sign + words.amount] or (words.rule and not pay), brief


def test_five_cards_are_four_or_more():
    result = Case(1, "2 3 / 10 9 / 2 4 K / hit hit hit").play(at_a_bet("stilts"))
    assert paid(result) == pay_by_the_words(result, said("stilts"), 1)


@pytest.mark.parametrize(
    ("name", "cards", "moves", "times"),
    [
        ("rose", "10H 10D / 10 9 / KH KD", "stand stand", 1),
        ("rose", "10H 10S / 10 9 / KH KD", "stand stand", 1),
        ("rose", "10H 10S / 10 9 / 9H KD", "stand stand", 0),  # the red hand only pushes
        ("bullseye", "A A / 10 9 / K K", "", 1),
        ("dice", "5 5 / 10 9 / 6 K 6 K", "double double", 1),
        ("dice", "10 10 / 10 9 / 2 7 K", "double stand", 0),  # so does the doubled hand
        ("sevens", "7 7 / 10 8 / 7 7 A 2", "hit hit stand", 3),
        ("banana", "10 10 / 10 6 / K K K", "stand stand", 1),
    ],
)
def test_after_a_split_a_charm_counts_once_in_the_winning_hand_that_suits_it_best(name, cards, moves, times):
    result = Case(times, f"{cards} / split {moves}").play(at_a_bet(name))
    assert result.mark == "W" and paid(result) == pay_by_the_words(result, said(name), times)


# Growth


@pytest.mark.parametrize("name", those_with("grows"))
def test_a_charm_grows_after_the_wins_that_it_names_and_no_others(name):
    for case in CASES[said(name).grows]:
        result = case.play(at_a_bet(name))
        assert list(result.grown) == [name] * bool(case.times), case.hands


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", those_with("grows"))
def test_a_charm_pays_its_present_value_and_grows_only_so_often_at_a_stop_loan_or_not(name, level):
    first, run = said(name, level), at_a_bet(held(name, level))
    case, (most,) = CASES[first.grows][0], figures(first.most)
    for wins in range(most + 2):
        (growth,) = run.view().road.growth
        words = said(name, level, growth)
        assert Fraction(words.amount) == Fraction(first.amount) + min(wins, most) * Fraction(first.step)
        result = case.play(run)
        assert paid(result) == pay_by_the_words(result, words, 1)
    run.play("fold")
    run.play("yes")
    assert not case.play(run).grown and run.view().road.growth == (most,)
    play(nearly_there(run), WIN)
    run.play("nothing")
    run.state.visits[-1].dealer = ""
    assert case.play(run).grown and run.view().road.growth == (most + 1,)


@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("ember", "10H 8H / 10 9 / / stand"),
        ("ember", "10H 10S / 10 9 / KH 8 / split stand stand"),
        ("locket", TIE),
        ("vulture", "10 10 / 10 6 / 2 K K K / split hit stand stand"),
    ],
)
def test_nothing_grows_in_a_round_that_is_not_won(name, hand):
    result = play(at_a_bet(name), hand)
    assert result.mark != "W" and not result.grown


def test_a_charm_grows_once_in_a_split_round():
    run = at_a_bet("ember")
    play_on(run, "10H 10D / 10 9 / KH KD / split stand stand")
    assert run.state.growth == {"ember": 1}


# The rest of a charm's words. Each function is given the charm, and the figures in those words.


def outcome(hand, charms="", dealer="", **fields):
    return play(at_a_bet(charms, dealer, **fields), hand).view.hands[0].outcome.value


def ranks_added(charm):
    ranks = Counter(card.rank for card in at_a_bet(charm)._cards())
    return {rank: ranks[rank] - 4 for rank in range(1, 14) if ranks[rank] != 4}


def streaks(charm, *hands):
    return [result.streak for result in play_on(at_a_bet(charm), *hands)]


def sleeve_after(hand, charm, sleeve):
    run = at_a_bet(charm, sleeve=sleeve)
    play(run, hand)
    return names([run.view().road.sleeve])


def at_the_next_stop(run):
    play(nearly_there(run), WIN)
    run.play("nothing")
    run.state.visits[-1].dealer = ""
    run._begin_try()
    return run


def counts_as(charm, total):
    """What a hand of this total is worth when it stands, found from the dealer's total that it ties with."""
    hand = f"10 {total - 10} / {{}} / {{}} / stand" if total < 21 else f"10 6 / {{}} / {total - 16} {{}} / hit"
    ties = [each for each in range(17, 22) if outcome(hand.format("10 2", each - 12), charm) == "push"]
    return ties[0] if ties else None


def rule_of_clover(charm, cards):
    assert outcome(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (cards - 2)}", charm) == "charlie"
    assert outcome(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (cards - 3)} stand", charm) == "lose"
    assert outcome(f"10 2 / 10 10 / {'2 ' * (cards - 3)} K / {'hit ' * (cards - 2)}", charm) == "bust"
    assert outcome("10 10 / 2 2 / 2 2 2 7 / stand", charm) == "win"


def rule_of_broom(charm):
    assert ranks_added(charm) == {12: -4, 13: -4}


def rule_of_lipstick(charm):
    assert Counter(card.suit for card in at_a_bet(charm)._cards()) == {"H": 26, "D": 13, "C": 13}
    assert ranks_added(charm) == {}


def rule_of_aces(charm, more):
    assert ranks_added(charm) == {1: more}


def rule_of_magnet(charm, more, rank):
    assert ranks_added(charm) == {rank: more}


def rule_of_elastic(charm, most, worth):
    assert [counts_as(charm, total) for total in range(22, most + 2)] == [worth] * (most - 21) + [None]
    assert outcome(f"10 6 / 10 9 / {most - 15} / hit", charm) == "bust"
    assert outcome("10 10 / 10 6 / 6 / stand", charm) == "win"


def rule_of_crown(charm, least, most, worth):
    found = [counts_as(charm, total) for total in range(least - 1, most + 2)]
    assert found == [None, *[worth] * (most - least + 1), most + 1]


def rule_of_cat(charm, total, worth):
    assert [counts_as(charm, total + more) for more in (-1, 0, 1)] == [None, worth, None]
    assert midway(f"10 {total - 10} / 10 9 / 2 / hit", charm).view().hand.total == total + 2


def rule_of_spurs(charm):
    for hand in ("2 3 / 10 9 / 4 / hit", "2 3 / 10 9 / 2 2 2 / hit hit hit"):
        assert "double" in midway(hand, charm).view().legal and "double" not in midway(hand).view().legal
    assert net("2 3 / 10 9 / 4 2 / hit double", charm) == -200


def rule_of_scissors(charm, cards):
    assert "split" not in midway("10 6 / 10 9").view().legal + midway("2 3 / 10 9 / 4 / hit", charm).view().legal
    assert [names(hand.cards) for hand in midway("10 6 / 10 9 / 9 / split", charm).view().hands] == ["10 9", "6"]
    assert "split" not in midway("10 6 / 10 9 / 9 / split", charm).view().legal


def rule_of_flask(charm, least):
    for dealer in ("", "commodore"):
        for total in (least - 2, least - 1, least):
            result = play(at_a_bet(charm, dealer), f"10 10 / 10 {total - 10} / 3 / stand")
            assert len(result.view.dealer) == 2 + (total < least)


def rule_of_rabbit(charm, swaps):
    moves = ("swap", "swap hit", "swap hit " * swaps)
    offered = [midway(f"2 2 / 10 9 / 2 2 / {made}", charm, sleeve="2H").view().road.legal for made in moves]
    assert offered == [("peek",), ("peek", "swap"), ("peek",)]


def rule_of_wand(charm):
    assert [sleeve_after(hand, charm, "9S") for hand in (LOSS, BUST[:-5], WIN, TIE, SURRENDER)] == [*"AA999"]


def rule_of_candle(charm, by):
    for hand in (WIN, LOSS, TIE):
        assert [sleeve_after(hand, charm, f"{rank}S") for rank in ("K", 9, by + 1, 2, "A")] == [
            *(str(10 - by), str(9 - by)),
            *"AAA",
        ]


def rule_of_cushion(charm, losses):
    assert streaks(charm, LOSS, WIN, SURRENDER, *[LOSS] * (losses + 1)) == [0, 1, 1, *[1] * losses, 0]
    run = at_a_bet(charm)
    play_on(run, WIN, *[LOSS] * losses)
    assert play_on(at_the_next_stop(run), WIN, LOSS)[-1].streak == 1


def rule_of_rooster(charm, streak):
    assert streaks(charm, WIN, LOSS, WIN) == [streak + 1, 0, 1]
    assert at_the_next_stop(at_a_bet(charm, streak=0)).view().road.streak == streak


def rule_of_kite(charm):
    assert net(WIN, charm, streak=19) == 4 * net(WIN, charm, streak=4)


def rule_of_horseshoe(charm):
    assert [outcome(TIE, charm, dealer) for dealer in ("", "uncle", "pip")] == ["win"] * 3
    assert [outcome(hand, charm) for hand in ("A K / A K", LOSS)] == ["blackjack", "lose"]


def rule_of_parachute(charm):
    assert [net(hand, charm) for hand in (SURRENDER, LOSS)] == [0, -100]


def rule_of_spectacles(charm, more):
    run, peeks = at_a_bet(charm), at_a_bet().view().road.tricks + more
    assert play_on(run, *["10 9 / 10 9 / / peek stand"] * peeks)[-1].road.tricks == 0
    assert at_the_next_stop(run).view().road.tricks == peeks


def rule_of_periscope(charm):
    run = midway("10 2 / 10 9 / 3 4 / peek", charm)
    assert names(run.view().road.seen) == "9 3"
    run.play("hit")
    assert (names(run.view().hand.cards), names(run.view().road.seen)) == ("10 2 3", "9")


def rule_of_hourglass(charm, fewer):
    run = at_a_bet(charm)
    while run.state.stage == "bet":
        play(run, TIE)
    assert run.state.hands == at_a_bet().view().road.hands - fewer


def rule_of_skull(charm):
    assert net("10 6 / 10 9 / K / hit swap stand", sleeve="3S") == 0
    assert [net(f"10 6 / 10 9 / K / {move}", charm, sleeve="3S") for move in ("hit", "double")] == [-100, -200]
    assert net("10 6 / 10 9 / A / double swap", charm, sleeve="3S") == 0


def rule_of_tightrope(charm):
    assert streaks(charm, WIN, TIE, WIN, SURRENDER, WIN, WIN) == [1, 0, 1, 0, 1, 2]


@pytest.mark.parametrize("name", those_with("rule"))
def test_a_charm_changes_the_rule_that_it_names(name):
    for level in LEVELS:
        globals()[f"rule_of_{name}"](held(name, level), *figures(said(name, level).rule))


def test_a_charm_that_names_no_rule_changes_none():
    for name in CHARMS.keys() - those_with("rule"):
        assert said(name).sign and at_a_bet(name).setup.house == at_a_bet().setup.house, name


def test_charms_that_change_the_pack_work_together_in_any_order():
    one, other = (at_a_bet(charms)._cards() for charms in ("lipstick magnet aces broom", "broom aces magnet lipstick"))
    assert sorted(one) == sorted(other) and len(one) == len(PACK) and "S" not in {card.suit for card in one}


# Charms together


@pytest.mark.parametrize("hand", ["7 6", "7 7", "10H 3H"])
def test_no_charm_pays_for_a_surrender_even_a_free_one(hand):
    assert net(f"{hand} / 10 9 / / surrender", "cat sevens cherry") == -50
    assert net(f"{hand} / 10 9 / / surrender", "cat sevens cherry parachute") == 0


def test_the_cushion_saves_the_streak_and_no_money():
    assert net("10 6 / 10 9 / K / double", "cushion", streak=2) == -200


def test_the_elastic_leaves_the_swap_and_lets_it_save_more_busts():
    assert "swap" in midway("10 6 / 10 9", "elastic").view().road.legal
    assert outcome("10 6 / 10 9 / K / hit swap", "elastic", sleeve="6S") == "win"
    assert outcome("10 6 / 10 9 / K / hit swap stand", "elastic", sleeve="4S") == "win"


@pytest.mark.parametrize(("charm", "hand"), [("cushion", LOSS), ("parachute", SURRENDER)])
def test_the_boomerang_pays_after_a_loss_that_a_charm_softened(charm, hand):
    result = play_on(at_a_bet(f"boomerang {charm}"), WIN, hand, WIN)[-1]
    assert "boomerang" in [bonus.name for bonus in result.bonuses]


@pytest.mark.parametrize(
    ("charms", "hand", "paying"),
    [
        ("elastic bullseye", "10 6 / 10 9 / 6 / hit", ["elastic", "bullseye"]),
        ("crown mask", "10 6 / 10 9 / / stand", []),
        ("cat mask", "10 3 / 10 9 / / stand", ["cat"]),
    ],
)
def test_other_charms_go_by_what_a_hand_counts_as(charms, hand, paying):
    result = play(at_a_bet(charms), hand)
    assert result.mark == "W" and [bonus.name for bonus in result.bonuses] == paying
