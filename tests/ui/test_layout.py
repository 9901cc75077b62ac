import re
from functools import partial

import pytest

from blackjack import Action, Rules, Table
from blackjack.cards import pick_cards
from blackjack.draw import cards_and_chips, frame
from blackjack.draw.canvas import Size
from blackjack.draw.themes import to_ascii
from blackjack.games.poker import screen as machine
from blackjack.money import in_one_style
from blackjack.ui import felt
from blackjack.ui.felt import Scene

NAMES = ("Mabel", "Tex", "You", "Doc", "Vera")


def screen(view, names=("You",), focus_seat=0, size=(80, 24)):
    paint = partial(felt.paint_table, Scene(view, names, focus_seat))
    return "\n".join(frame.draw(frame.Frame(), paint, Size(*size)).lines())


@pytest.mark.parametrize("size", [(80, 24), (120, 50), (60, 20), (40, 12)])
def test_the_table_shows_the_hand_and_not_the_hole_card(size):
    text = screen(Table(cards="KS 9S 5S QH").deal([100]), size=size)
    assert all(part in text for part in ("HARD 15", "shows 9", "$100", "▒"))
    assert "Q" not in text and "♥" not in text
    assert len(text.splitlines()) <= size[1] and max(map(len, text.splitlines())) <= size[0]
    assert to_ascii(text).isascii()


def test_the_longest_hand_shows_every_card():
    table = Table(Rules(decks=8), cards="AS 9H AS 8H " + "AS " * 6 + "AC AC 2C " + "AC " * 6 + "AD AD AD")
    view = table.deal([100])
    while view.legal:
        view = table.act(Action.HIT)
    assert len(view.hands[0].cards) == 20
    rows = "".join(screen(view).splitlines()[11:18])
    assert sum(rows.count(suit) for suit in "♠♣♦") == 20


def test_five_seats_of_four_hands_each_show_every_result():
    table = Table(Rules(decks=8), [10**6] * 5, cards="K " * 5 + "9 " + "K " * 5 + "9 " + "Q J 10 10 10 10 " * 5)
    view = table.deal([100] * 5)
    while view.legal:
        view = table.act(Action.SPLIT if Action.SPLIT in view.legal else Action.STAND)
    assert len(view.hands) == 20
    assert screen(view, NAMES, focus_seat=2).count("WIN +$100") == 20


def test_a_long_split_hand_shows_every_card():
    table = Table(Rules(decks=8), [10**6], cards="2S 9H 2H 8H 2H 2H " + "2S " * 6 + "AS " * 6)
    table.deal([100])
    for action in [Action.SPLIT] * 3 + [Action.HIT] * 11:
        view = table.act(action)
    assert screen(view).count("♠") == len(view.hands[0].cards) == 13


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (40, 12)])
def test_the_poker_machine_marks_holds_and_the_winning_row_without_colour(size):
    cards = pick_cards("10S 10H 4D 4S 10C")
    paint = partial(machine.paint_machine, machine.Display(10000, cards, cards[:2], "full house"))
    text = "\n".join(frame.draw(frame.Frame(), paint, Size(*size)).lines()).upper()
    assert text.count("HELD") == 2 and ">FULL HOUSE" in text and "800" in text and "♣" in text


def test_the_compact_table_uses_the_room_it_has_and_marks_what_is_hidden():
    table = Table(banks_cents=[10**6] * 5, cards="8 10 10 10 A 6 8 9 9 9 K 10 8 8")
    table.deal([100] * 5)
    view = table.act(Action.SPLIT)
    assert "↓" in screen(view, NAMES, size=(40, 12))
    roomy = screen(view, NAMES, size=(79, 24))
    assert "╭" in roomy and "↓" not in roomy and all(name.upper() in roomy for name in NAMES)
    assert "BJ +$150" in screen(Table(cards="A 9 K 8").deal([100]), size=(40, 12))


def test_a_long_remark_is_whole_in_the_compact_frame():
    remark = "Coach: standing was worth $26.79 more than hitting."
    lines = frame.draw(frame.Frame(side_note=remark), lambda canvas, box: None, Size(40, 12)).lines()
    assert " ".join(lines[:2]) == remark


def test_the_table_fills_a_big_window_and_the_cards_grow():
    view = Table(banks_cents=[10**6] * 5, cards="10 " * 5 + "9 " + "8 " * 5).deal([100] * 5)
    for size, card in (((100, 30), cards_and_chips.BIG), ((200, 55), cards_and_chips.HUGE)):
        text = screen(view, NAMES, size=size)
        assert (max(map(len, text.splitlines())), text.count("\n") + 1) == size
        assert text.count("╭" + "─" * (card.width - 2) + "╮") >= 7


def test_two_split_hands_keep_big_cards_and_small_windows_keep_the_cards_apart():
    table = Table(cards="8 6 8 10 3")
    whole = table.deal([100])
    assert screen(table.act(Action.SPLIT)).count("╭─────────╮") == 5
    for height in range(12, 24):
        assert not re.search(r"╯\n.*╭", screen(whole, size=(60, height)))


def test_a_tip_leaves_the_cards_in_view_in_the_smallest_window():
    scene = Scene(
        Table(cards="KS 9D 5C QH").deal([100]), ["You"], bars=[(move, "-$5", -5) for move in ("hit", "stand")]
    )
    text = "".join(frame.draw(frame.Frame(), partial(felt.paint_table, scene), Size(40, 12)).lines())
    assert all(part in text for part in ("K♠", "5♣", "9♦", ">hit", "stand"))


def test_long_names_stay_distinct_at_the_seats():
    names = ["Alexander the Great 1", "Alexander the Great 2", "Alexander the Great 3", "Duke", "Edna"]
    view = Table(banks_cents=[10**6] * 5, cards="10 " * 5 + "9 " + "8 " * 5).deal([100] * 5)
    for size in ((80, 24), (50, 23)):
        assert all(f".{number}" in screen(view, names, size=size) for number in (1, 2, 3))


def test_a_column_of_amounts_has_one_style():
    assert in_one_style([200_000, 3750]) == ["$2,000.00", "$37.50"]
    assert in_one_style([200_000, 3750, -3750], 6) == ["$2,000", "$37", "-$37"]
    assert in_one_style([200_000, 3700]) == ["$2,000", "$37"]
