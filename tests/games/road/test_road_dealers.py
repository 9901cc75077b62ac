"""Each dealer does what the house rule says. The figures are read from the words, so they can be tuned."""

from collections import Counter

import pytest
from stacked_road import BET, BUST, LOSS, NATURAL, TIE, WIN, at_a_bet, figures, midway, names, net, play

from blackjack.errors import IllegalMove
from blackjack.game import bet_move
from blackjack.games.road.charms import MOST_BET, House
from blackjack.games.road.dealers import DEALERS


def said(dealer):
    return figures(DEALERS[dealer].text)


def ends_with(dealer, hand):
    return names(play(at_a_bet(dealer=dealer), hand).view.dealer)


def test_every_dealer_has_a_test():
    assert [name for name in DEALERS if f"test_{name}" not in globals()] == []


def test_commodore():
    stands, charlie, paid, staked = said("commodore")
    assert ends_with("commodore", f"10 10 / 10 {stands - 10} / 2 / stand") == f"10 {stands - 10}"
    assert ends_with("commodore", f"10 10 / 10 {stands - 11} / 2 / stand") == f"10 {stands - 11} 2"
    assert net(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (charlie - 2)}", dealer="commodore") == 100
    assert net(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (charlie - 3)} stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 2)} / stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 3)} 10 / stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 4)} 10 / stand", dealer="commodore") == 100
    assert net(NATURAL, dealer="commodore") == 100 * paid / staked


def test_paloma():
    pack = at_a_bet(dealer="paloma").setup.house.pack
    assert Counter(card.rank for card in pack) == {rank: 4 for rank in range(1, 14) if [rank] != said("paloma")}


def test_pip():
    run = midway("10 9 / 10 8", dealer="pip")
    assert names(run.view().dealer) == "10 8" and not run.view().hole and run.view().road.legal == ("swap",)
    assert [net(hand, dealer="pip") for hand in (TIE, "A K / A K", WIN)] == [-100, -100, 100]
    assert names(midway("10 9 / 10 8").view().dealer) == "10"


def test_rex():
    hits, stands = said("rex")
    for held in (f"10 {hits - 10}", f"A {hits - 11}"):
        assert ends_with("rex", f"10 10 / {held} / 2 / stand") == f"{held} 2"
        assert ends_with("", f"10 10 / {held} / 2 / stand") == held
    assert ends_with("rex", f"10 10 / 10 {stands - 10} / 2 / stand") == f"10 {stands - 10}"


def test_uncle():
    assert [net(hand, dealer="uncle") for hand in (TIE, WIN)] == [-100, 100]
    assert net(TIE) == 0


def test_veil():
    (total,) = said("veil")
    assert net(f"10 10 / 10 6 / {total - 16} / stand", dealer="veil") == 0
    assert net(f"10 10 / 10 6 / {total - 15} / stand", dealer="veil") == 100
    assert net(f"10 10 / 10 6 / {total - 16} / stand") == 100


def test_graves():
    (times,) = said("graves")
    assert net(BUST, dealer="graves") == -100 * times
    assert net("10 6 / 10 9 / 10 / double stand", dealer="graves") == -200 * times
    assert net(LOSS, dealer="graves") == -100
    assert net("10 6 / 10 9 / 10 4 / hit swap stand", dealer="graves") == 100
    assert net(BUST, dealer="graves", bank_cents=110 * BET) == -110


def test_bruno():
    assert [House().tricks - at_a_bet(dealer="bruno").view().road.tricks] == said("bruno")


def test_tortoise():
    first, climb = said("tortoise")
    run = at_a_bet(dealer="tortoise")
    for hand in range(House().hands):
        limit = min(first + climb * hand, MOST_BET)
        with pytest.raises(IllegalMove, match=rf"largest bet is \${limit}"):
            run.play(bet_move(limit + 1))
        play(run, TIE, limit)


def test_magpie():
    red_tie = "10H 9H / 10 9 / / stand"
    assert net(red_tie, "horseshoe rose", "magpie") == 0
    assert net(red_tie, "rose horseshoe", "magpie") == 100 < net(red_tie, "rose horseshoe")
    run = at_a_bet("rose horseshoe", "magpie", bank_cents=270_000)
    run.state.dealers[1] = "rex"
    play(run, red_tie)
    assert [bonus.charm for bonus in play(run, red_tie).bonuses] == ["rose"]


def test_countess():
    (kept,) = said("countess")
    assert [net(hand, dealer="countess") for hand in (WIN, NATURAL)] == [100 - kept, 1.5 * (100 - kept)]
    assert [net(hand, dealer="countess") for hand in (TIE, LOSS, BUST)] == [0, -100, -100]
    assert net(WIN, "rooster", "countess") == net(WIN, "rooster") - kept


def test_scratch():
    assert ends_with("scratch", "10 10 / 10 6 / K 5 / stand") == "10 6 5"
    assert ends_with("scratch", "10 10 / 10 6 / K Q 5 / stand") == "10 6 Q"
    assert ends_with("scratch", "10 10 / 10 2 / K 2 Q 5 / stand") == "10 2 2 Q"
    assert ends_with("scratch", "10 10 / 10 6 / 5 2 / stand") == "10 6 5"
