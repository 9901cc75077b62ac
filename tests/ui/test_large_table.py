"""The table in large windows, and the players' faces at every size."""

import random
from functools import partial

import pytest
from strict_canvas import be_strict

from blackjack import Action, Rules, Table
from blackjack.draw import frame, room
from blackjack.draw.canvas import Canvas, Size
from blackjack.draw.frame import Frame, Message
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Board, Pose, draw_figure
from blackjack.games.quest.screen import paint_ending
from blackjack.saves.record import Record
from blackjack.ui import dealer, felt
from blackjack.ui.felt import Scene
from blackjack.words import summary

NAMES = ("You", "Mabel", "Tex", "Doc", "Vera")
BOTS = {1: "basic", 2: "random", 3: "counter", 4: "perfect"}
LARGE_WINDOWS = [Size(120, 40), Size(160, 48), Size(220, 62)]
BOARD = Board("BANKS", [(name, "$2,000") for name in NAMES], 0, [200_000, 230_000, 190_000])


def lines_of(scene, size, around=None, plain=False):
    return frame.draw(around or Frame(), partial(felt.paint_table, scene), size, plain=plain).lines()


def with_company(view, seats):
    bots = {seat: bot for seat, bot in BOTS.items() if seat < seats}
    return Scene(view, NAMES[:seats], board=BOARD, poses=dealer.poses(view, bots))


def finished(seats):
    """Against a dealer's 18, the seats have 19, 20, 17, 18 and 17."""
    second_cards = " ".join(["9", "K", "7", "8", "7"][:seats])
    table = Table(banks_cents=[10**6] * seats, cards="10 " * seats + f"9 {second_cards} 9")
    view = table.deal([100] * seats)
    while view.legal:
        view = table.act(Action.STAND)
    return view


@pytest.mark.parametrize("size", LARGE_WINDOWS, ids=str)
@pytest.mark.parametrize("seats", [1, 2, 5])
def test_a_large_table_has_the_shoe_only_for_a_counter_and_leaves_the_row_under_the_meter_clear(size, seats):
    scene = with_company(finished(seats), seats)
    lines = lines_of(scene, size)
    assert "WIN +$100" in "".join(lines) and "SHOE" not in "".join(lines)
    assert "SHOE" in "".join(lines_of(scene._replace(shows_shoe=True), size))
    assert not lines[2][1:-1].strip()
    rows = [line[1:-1] for line in lines[2:-5]]
    assert sum(not row.strip() for row in rows) <= len(rows) // 4


@pytest.mark.parametrize("seed", range(4))
def test_nothing_covers_anything_at_a_large_table(seed, monkeypatch):
    be_strict(monkeypatch)
    chooser = random.Random(seed)
    for _ in range(40):
        seats = chooser.choice([1, 1, 2, 3, 4, 5])
        cards = " ".join(chooser.choice(["2", "2", "8", "8", "8", "A"]) for _ in range(20))
        table = Table(
            Rules(decks=8, charlie=chooser.choice(["off", "player"])), [10**7] * seats, cards=cards, seed=seed
        )
        view = table.deal([chooser.choice([5, 100, 5000]) for _ in range(seats)])
        while True:
            size = chooser.choice([*LARGE_WINDOWS, Size(chooser.randint(100, 260), chooser.randint(30, 75))])
            says = {seat: "That goes in the tin, with the rest." for seat in range(1, seats) if chooser.random() < 0.4}
            scene = with_company(view, seats)._replace(says=says, recent="WLPWL", dealer=Pose(quip="So it goes. " * 4))
            lines = lines_of(scene, size, plain=chooser.random() < 0.3)
            assert all(line[-1] in "▐║" and len(line) == size.width for line in lines[2:-5])
            if not view.legal:
                break
            view = table.act(
                Action.SPLIT if Action.SPLIT in view.legal else chooser.choice([view.legal[0], *view.legal])
            )


@pytest.mark.parametrize("size", [Size(80, 24), Size(100, 30)], ids=str)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_small_table_has_each_little_face_by_its_name(size, seats):
    text = "\n".join(lines_of(with_company(finished(seats), seats), size))
    assert all(face in text for face in ["MABEL (^ ^)", "TEX (> <)", "DOC (= =)", "VERA (> <)"][: seats - 1])


@pytest.mark.parametrize(
    ("size", "figure"),
    [
        (Size(140, 38), SMALL_FIGURE),
        (Size(120, 40), SMALL_FIGURE),
        (Size(160, 48), SMALL_FIGURE),
        (Size(220, 62), LARGE_FIGURE),
    ],
)
def test_a_large_table_has_the_whole_figures(size, figure):
    scene = with_company(finished(5), 5)
    text = "\n".join(lines_of(scene, size))
    for pose in scene.poses.values():
        alone = Canvas(figure)
        draw_figure(alone, 0, 0, figure, pose)
        assert all(row.strip() in text for row in alone.lines())


@pytest.mark.parametrize("size", [Size(80, 24), Size(100, 30), Size(110, 38), *LARGE_WINDOWS], ids=str)
@pytest.mark.parametrize("seats", [2, 5])
def test_a_line_is_printed_once_whether_on_the_felt_or_by_the_message(size, seats):
    scene = with_company(finished(seats), seats)._replace(says={1: "How nice."}, dealer=Pose(quip="Chin up."))
    for chatter, line in (('Mabel: "How nice."', "How nice."), ('"Chin up."', "Chin up.")):
        assert "".join(lines_of(scene, size, Frame(message=Message(chatter=chatter)))).count(line) == 1


@pytest.mark.parametrize("size", [Size(80, 24), *LARGE_WINDOWS], ids=str)
def test_the_limits_are_printed_once(size):
    view = Table(Rules(min_bet=10, max_bet=500), cards="10 9 10 8").deal([100])
    lines = lines_of(Scene(view, ["You"]), size, Frame(corner=summary(view.rules)))
    assert "".join(lines).count("BETS $10 TO $500") == 1


def test_the_company_shows_its_faces_in_play(play):
    game = play("--bots", "basic", "--cards", "10 10 9 9 K 9", "--speed", "instant").see("Press Space")
    game.press(" ").see("MABEL (o o)").press("s").see("MABEL (^ ^)").resize(120, 40).see("(-^-^-)")


def test_the_big_words_of_the_title_and_the_endings_keep_clear_of_the_meter(monkeypatch):
    be_strict(monkeypatch)
    news = ["The bank.", "The road.", "The match.", "DEALER STANDS ON 17"]
    painters = [partial(room.draw_title, "BLACKJACK", news[first:], Pose(quip="Evening.")) for first in (0, 2)]
    painters += [partial(paint_ending, won, "You", Record(), ["The end.", "At last."]) for won in (True, False)]
    for paint in painters:
        for size in (Size(width, height) for width in (80, 120, 160) for height in range(24, 56)):
            lines = frame.draw(Frame(), paint, size).lines()
            assert not lines[2][1:-1].strip(" ▄") and "█" in "".join(lines[3:-6]), size
            assert "The match." in "".join(lines) or "At last." in "".join(lines)
