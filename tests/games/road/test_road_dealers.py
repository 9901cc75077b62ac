"""Each dealer does what the house rule says. The figures are read from the words, so they can be tuned."""

from collections import Counter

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
    figures,
    midway,
    names,
    nearly_there,
    net,
    play,
    play_on,
)

from blackjack.errors import IllegalMove
from blackjack.games.road.dealers import DEALERS


def said(dealer):
    return figures(DEALERS[dealer].text)


def ends_with(dealer, hand):
    return names(play(at_a_bet(dealer=dealer), hand).view.dealer)


def test_every_dealer_has_a_test():
    assert [name for name in DEALERS if f"test_{name}" not in globals()] == []


def test_commodore():
    stands, charlie = said("commodore")
    assert ends_with("commodore", f"10 10 / 10 {stands - 10} / 2 / stand") == f"10 {stands - 10}"
    assert ends_with("commodore", f"10 10 / 10 {stands - 11} / 2 / stand") == f"10 {stands - 11} 2"
    assert net(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (charlie - 2)}", dealer="commodore") == 100
    assert net(f"2 2 / 10 10 / 2 2 2 / {'hit ' * (charlie - 3)} stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 2)} / stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 3)} 10 / stand", dealer="commodore") == -100
    assert net(f"10 10 / 2 2 / {'2 ' * (charlie - 4)} 10 / stand", dealer="commodore") == 100


def test_paloma():
    pack = at_a_bet(dealer="paloma")._cards()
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
    assert [net(hand, dealer="uncle") for hand in (TIE, "A K / A K", WIN)] == [-100, -100, 100]
    assert net(TIE) == 0


def test_veil():
    (total,) = said("veil")
    push, bust = (f"10 10 / 10 6 / {each - 16} / stand" for each in (total, total + 1))
    assert [net(push, dealer="veil"), net(bust, dealer="veil"), net(push)] == [0, 100, 100]
    assert net(push, "banana horseshoe", "veil") == 0 and net(bust, "banana", "veil") > 100
    assert play(at_a_bet(dealer="veil", streak=2), push).streak == 2


def test_graves():
    def sleeve_after(hand):
        run = at_a_bet(dealer="graves")
        play(run, hand)
        return names([run.view().road.sleeve])

    assert "king" in DEALERS["graves"].text
    assert [sleeve_after(hand) for hand in (LOSS, BUST, "10 2 / 10 9 / 3 / hit swap stand")] == [*"KKK"]
    assert [sleeve_after(hand) for hand in (WIN, TIE, SURRENDER)] == [*"AAA"]


def test_tortoise():
    (most,) = said("tortoise")
    pays = [result.view.net_cents / (100 * BET) for result in play_on(at_a_bet(dealer="tortoise"), *[WIN] * (most + 2))]
    assert pays == [*range(1, most + 1), most, most] and net(WIN, streak=most) > 100 * most


def test_bruno():
    (every,) = said("bruno")
    for hand in range(1, 7):
        run = midway("10 6 / 10 9", "rabbit", "bruno", played=hand - 1)
        assert ("swap" in run.view().road.legal) == bool(hand % every)
    with pytest.raises(IllegalMove, match="sleeve is shut"):
        midway("10 6 / 10 9", dealer="bruno", played=every - 1).play("swap")
    run = midway("10 6 / 10 9 / K", dealer="bruno", played=every - 1)
    assert run.play("hit")[-1].mark == "L"


def test_magpie():
    red_tie = "10H 9H / 10 9 / / stand"
    assert net(red_tie, "horseshoe rose", "magpie") == 0
    assert net(red_tie, "rose horseshoe horseshoe", "magpie") == net(red_tie, "horseshoe horseshoe")
    assert not play(at_a_bet("ember", "magpie"), "10H KH / 10 9 / / stand").grown
    run = nearly_there(at_a_bet("rose horseshoe", "magpie"))
    play(run, red_tie)
    run.play("nothing")
    assert [bonus.name for bonus in play(run, "10H KH / 10 9 / / stand").bonuses] == ["rose"]


def test_countess():
    (kept,) = said("countess")
    wins = [net(hand, dealer="countess") for hand in (WIN, NATURAL, "6 5 / 10 9 / K / double")]
    assert wins == [each * (100 - kept) for each in (1, 1.5, 2)]
    assert [net(hand, dealer="countess") for hand in (TIE, LOSS, BUST, SURRENDER)] == [0, -100, -100, -50]
    red_win = "10H KH / 10 9 / / stand"
    assert net(red_win, "cherry", "countess") == net(red_win, "cherry") - kept


def test_scratch():
    assert ends_with("scratch", "10 10 / 10 6 / K 5 / stand") == "10 6 5"
    assert ends_with("scratch", "10 10 / 10 6 / K Q 5 / stand") == "10 6 Q"
    assert ends_with("scratch", "10 10 / 10 2 / K 2 Q 5 / stand") == "10 2 2 Q"
    assert ends_with("scratch", "10 10 / 10 6 / 5 2 / stand") == "10 6 5"
    assert net("10 10 / 10 6 / K 3 / stand", "banana", "scratch") == 100
