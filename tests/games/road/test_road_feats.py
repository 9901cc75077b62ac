"""What runs earn: feats, rungs and a place in the record."""

import pytest
from stacked_road import (
    LOSS,
    NATURAL,
    SURRENDER,
    TIE,
    WIN,
    at_a_bet,
    changed,
    figures,
    nearly_there,
    play,
    stack,
)

from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import RUNGS, STOPS
from blackjack.games.road.entry import RoadEntry
from blackjack.games.road.mode import Practice, RoadMode
from blackjack.games.road.unlocks import FEATS, LOCKED
from blackjack.saves.profile import Profile, Saved


def said(feat):
    return figures(FEATS[feat].text)[0]


def case(hand, charms="", stop=1, quits=False, marks="", swaps=(), **fields):
    """A hand in a run. ``marks`` are this stop's so far, and ``swaps`` the stops at which there has been one."""

    def is_earned(feat):
        run = at_a_bet(charms, stop=stop, **fields)
        run.state.visits[-1].marks = marks
        for each in swaps:
            run.state.visits[each - 1].swaps = 1
        return bool(FEATS[feat].is_done(play(nearly_there(run) if quits else run, hand), run.state))

    return is_earned


def holding(cards, dealer="10 6 K", first="", then=""):
    """A hand that takes these cards. After a split, ``first`` and ``then`` are the other hand's card and moves."""
    (one, two, *more), (upcard, hole, *draws) = cards.split(), dealer.split()
    moves = f"{'hit ' * len(more)} {then}"
    if first:
        return case(f"{one} {one} / {upcard} {hole} / {first} {two} {' '.join(more + draws)} / split stand {moves}")
    return case(f"{one} {two} / {upcard} {hole} / {' '.join(more + draws)} / {moves}")


def standing_on(cards, dealer="10 6 K", first=""):
    return holding(cards, dealer, first, "stand")


def winning_the_run(charms="", hands=0, stop=STOPS):
    return case(WIN, charms, stop, quits=True, marks="P" * (hands - stop))


def winning_stakes(short):
    """With a streak that has no top, and a charm's multiplier."""
    times = figures(CHARMS["kite"].text())[0]
    return case(WIN, "kite", streak=int(-(-said("anchor") // times)) - 1 - short)


SOME = ["rose", "mask", "dice", "ladder", "banana"]

# For each feat, the cases that earn it and the cases that nearly do.
CASES = {
    "clover": (
        [standing_on("2 2 2 2 2"), standing_on("2 2 2 2 2 2"), standing_on("2 2 2 2 2", first="K")],
        [standing_on("2 2 2 2"), standing_on("2 2 2 2 2", "10 9"), standing_on("2 2 2 2", first="K")],
    ),
    "wishbone": (
        [holding("2 3 4 5 7"), holding("2 3 4 5 7", first="K")],
        [
            holding("2 3 6 K"),
            standing_on("2 3 4 5 6"),
            holding("2 3 4 5 7", "10 6 5"),
            case("2 2 / 10 6 / 9 K 2 2 2 2 K / split hit hit hit hit stand"),
        ],
    ),
    "cat": (
        [standing_on("5 6"), standing_on("2 3"), standing_on("5 6", first="K")],
        [standing_on("6 6"), standing_on("5 6", "10 7"), case("2 3 / 10 6 / 4 K / double")],
    ),
    "crown": (
        [winning_the_run()],
        [winning_the_run(stop=STOPS - 1), case(WIN, stop=STOPS), case(LOSS, stop=STOPS, played=9, loan_stop=1)],
    ),
    "boomerang": (
        [case(WIN, quits=True, loan_stop=1)],
        [case(WIN, quits=True), case(WIN, stop=2, quits=True, loan_stop=1), case(WIN, loan_stop=1)],
    ),
    "parachute": (
        [case(WIN, stop=stop, quits=True, marks="S" * said("parachute")) for stop in (1, STOPS)],
        [case(WIN, quits=True, marks="L" + "S" * (said("parachute") - 1)), case(SURRENDER, marks="SSSS")],
    ),
    "periscope": (
        [case("10 7 / 10 9 / 4 / double"), case("8 8 / 10 9 / A 9 4 / split stand double")],
        [
            case("10 6 / 10 9 / 5 / double"),
            case("A 6 / 10 9 / 4 / double"),
            case("10 7 / 10 9 / 4 / hit"),
            case("10 7 / 10 9 / A / double"),
            case("10 10 / 10 9 / K 7 A / split stand double"),
        ],
    ),
    "aces": (
        [case("K 2 / 10 9 / / swap", streak=said("aces") + more) for more in (0, 1)],
        [
            case("K 2 / 10 9 / / swap", streak=said("aces") - 1),
            case(NATURAL, streak=said("aces")),
            case("5 5 / 10 9 / 2 / hit swap", streak=said("aces")),
            case("K K / 10 9 / 2 K / split swap stand", streak=said("aces")),
        ],
    ),
    "scissors": (
        [case("9 9 / 10 8 / K 2 K / split stand double")],
        [
            case("9 9 / 10 8 / K K / split stand stand"),
            case("9 9 / 10 8 / 9 2 K / split stand double"),
            case("9 9 / 10 8 / 9 K 2 K 2 / split split stand double stand"),
            case("5 6 / 10 9 / K / double"),
        ],
    ),
    "feather": (
        [standing_on("A 2 A A")],
        [standing_on("A 2 A"), standing_on("A 2 A A", "10 9"), case("A A / 10 6 / A A K / split", sleeve="AH")],
    ),
    "magnet": (
        [holding("7 7 7"), holding("7 7 7", first="K")],
        [standing_on("7 7 6"), holding("7 7 7", "10 6 5"), standing_on("7 7", first="7")],
    ),
    "ember": (
        [standing_on("2H 2D 3H 3D 4H"), standing_on("2H 2D 3H 3D 4H", first="KS")],
        [standing_on("2H 2D 3H 3D 4C"), standing_on("2H 2D 3H 3D"), standing_on("2H 2D 3H 3D", first="KH")],
    ),
    "caterpillar": (
        [standing_on("2 2 2 2 2 2")],
        [standing_on("2 2 2 2 2"), standing_on("2 2 2 2 2 2", "10 9"), standing_on("2 2 2 2 2", first="K")],
    ),
    "kite": (
        [case(WIN, streak=said("kite") - 1), case(WIN, quits=True, streak=said("kite") - 1)],
        [case(TIE, streak=said("kite") - 1), case("10 10 / 10 9 / K K / split stand stand", streak=said("kite") - 2)],
    ),
    "locket": (
        [case(LOSS, " ".join(SOME[: said("locket")] * 3))],
        [case(LOSS, " ".join((SOME[: said("locket")] * 3)[1:]))],
    ),
    "anchor": ([winning_stakes(0)], [winning_stakes(1)]),
    "broom": (
        [case(WIN, stop=said("broom"), quits=True), case(WIN, stop=said("broom") + 1, quits=True, swaps=[1])],
        [
            case(WIN, stop=said("broom")),
            case(WIN, stop=said("broom") - 1, quits=True),
            case(WIN, stop=said("broom"), quits=True, swaps=[1]),
            case("9 5 / 10 9 / / swap stand", stop=said("broom"), quits=True),
        ],
    ),
    "piggy": (
        [winning_the_run(" ".join(SOME[: said("piggy")] * 2))],
        [winning_the_run(" ".join(SOME[: said("piggy") + 1])), winning_the_run(stop=STOPS - 1)],
    ),
    "rooster": (
        [winning_the_run(hands=said("rooster"))],
        [winning_the_run(hands=said("rooster") + 1), winning_the_run(stop=STOPS - 1)],
    ),
    "flask": (
        [winning_the_run(stop=STOPS + said("flask"))],
        [winning_the_run(stop=STOPS + said("flask") - 1), case(TIE, stop=STOPS + said("flask"))],
    ),
}
# The figures that the cards above were written for.
STACKED_FOR = {"clover": [5], "wishbone": [21, 5], "cat": [11], "crown": [5], "periscope": [17], "feather": [3, 1]}
STACKED_FOR |= {"magnet": [3, 7, 1], "ember": [5], "caterpillar": [6]}


@pytest.mark.parametrize("name", FEATS)
def test_a_feat_is_earned_and_a_near_miss_is_not(name):
    hits, misses = CASES[name]
    assert name not in STACKED_FOR or figures(FEATS[name].text) == STACKED_FOR[name]
    assert [is_earned(name) for is_earned in (*hits, *misses)] == [True] * len(hits) + [False] * len(misses)


# The record


def new_road(practice=None):
    road = RoadMode(Profile(Saved()), practice)
    road.enter()
    return road


def play_hand(road, hand, stop=1, hands=0, quits=False, **fields):
    """Move the run to a stop, with so many hands played once this one is over."""
    there = at_a_bet(dealer="uncle", rung=road.state.rung, stop=stop, pool=road.state.pool, **fields)
    there.state.visits[0].marks += "P" * (hands - stop)
    changed(road.game, **vars((nearly_there(there) if quits else there).state))
    for move in ("deal", *stack(road.game, hand)):
        road.play(move)


def win(road, hands=30):
    play_hand(road, WIN, STOPS, hands, quits=True)


def lose(road, beaten=0, hands=5):
    play_hand(road, LOSS, beaten + 1, hands, played=9, loan_stop=1)


def test_a_feat_is_earned_once_and_unlocks_its_charm_for_the_next_run():
    road = new_road()
    assert set(road.state.pool) == CHARMS.keys() - LOCKED
    for new in (["magnet"], []):
        play_hand(road, "7 7 / 10 9 / 7 / hit")
        assert road.unlocked_now == new and road.saved.feats == road.unlocked_in_run == ["magnet"]
    assert "magnet" not in road.state.pool
    lose(road)
    road.play("again")
    assert set(road.state.pool) & set(LOCKED) == {"magnet"} and road.unlocked_in_run == []


def test_each_win_opens_the_next_rung_and_unlocks_a_charm_and_a_loss_does_neither():
    road = new_road()
    for number, rung in enumerate(RUNGS, 1):
        lose(road)
        road.play("again")
        assert road.state.rung == road.saved.top_rung == number and rung.unlocks not in road.state.pool
        win(road)
        assert (f"Difficulty {number + 1}" in road.news) == (number < len(RUNGS)) and rung.unlocks in road.unlocked_now
        road.play("again")
    assert (road.state.rung, road.saved.top_rung, road.saved.runs, road.saved.wins) == (6, 6, 12, 6)


def test_the_rung_can_be_changed_to_an_open_one_until_the_first_pick():
    road = new_road()
    road.saved.rungs_won, before = 3, (road.state.routes, road.state.offer)
    with pytest.raises(IllegalMove, match="Difficulty 5 is locked"):
        road.change_rung(5)
    road.change_rung(4)
    assert (road.state.routes, road.state.offer) == before and road.state.rung == 4
    road.play(road.state.offer[0])
    with pytest.raises(IllegalMove, match="once you take a charm"):
        road.change_rung(1)


def test_a_win_on_a_lower_rung_closes_none():
    road = new_road()
    road.saved.rungs_won = 3
    win(road)
    assert (road.saved.top_rung, road.saved.next_rung, road.news) == (4, 2, [])


def test_runs_rank_by_dealers_beaten_and_then_by_fewest_hands_on_each_rung():
    road, bests = new_road(), []
    for beaten, hands in [(1, 10), (2, 30), (1, 2), (2, 31), (2, 30), (2, 29)]:
        lose(road, beaten, hands)
        bests.append(([(best.beaten, best.hands) for best in road.saved.best], bool(road.news)))
        road.play("again")
    assert bests == [([(1, 10)], False), ([(2, 30)], True), *[([(2, 30)], False)] * 3, ([(2, 29)], True)]
    road.state.rung = 2
    lose(road)
    assert [(best.rung, best.beaten) for best in road.saved.best] == [(1, 2), (2, 0)]


def test_after_hours_the_win_stays_counted_once_and_the_furthest_stop_is_recorded():
    road = new_road()
    win(road)
    road.play("go on")
    play_hand(road, WIN, STOPS + 1, quits=True)
    lose(road, STOPS + 1)
    assert (road.state.stage, road.saved.runs, road.saved.wins, road.saved.furthest) == ("lost", 1, 1, STOPS + 2)


def test_the_first_dealer_is_never_the_last_runs_first(monkeypatch):
    monkeypatch.setattr("blackjack.games.road.mode.short_seed", lambda: 7)
    road = new_road()
    for _ in range(4):
        last = road.state.dealer
        for move in ("nothing", "fold", "no", "again"):
            road.play(move)
        assert road.state.dealer != last


def test_todays_road_is_the_dates_on_the_first_rung_with_every_charm(calendar):
    road = new_road()
    road.saved.rungs_won = 2
    road.change_rung(3)
    road.change_to_todays_road()
    assert (road.state.seed, road.state.rung, road.state.pool, road.counts) == (20270105, 1, list(CHARMS), True)


def test_practice_earns_nothing():
    road = new_road(Practice())
    win(road)
    assert road.state.stage == "won" and "road" not in road.profile.dump()
    assert (road.unlocked_now, road.news, road.saved.feats, road.saved.runs, road.saved.top_rung) == ([], [], [], 0, 1)


def figures_and_remarks(road):
    (row,) = RoadEntry().rows(road.profile, None)
    assert all(len(name) + len(value) < 22 for name, value in row.figures)
    return row.figures, RoadEntry().record(road.profile, None).remarks


def test_a_player_who_has_not_won_sees_three_figures_and_no_difficulty():
    road = new_road()
    assert figures_and_remarks(road) == ([], [])
    lose(road, 2, 9)
    charms = f"{len(road.saved.pool)} of {len(CHARMS)}"
    assert figures_and_remarks(road) == (
        [("Games won", "0 of 1"), ("Best", "2 dealers beaten"), ("Charms", charms)],
        [],
    )


def test_after_a_win_the_record_has_the_best_game_on_each_difficulty():
    road = new_road()
    win(road, 30)
    road.play("again")
    lose(road, 1, 2)
    figures, remarks = figures_and_remarks(road)
    assert figures[:2] == [("Games won", "1 of 2"), ("Fastest win", "30 hands")] and figures[3] == (
        "Difficulty",
        "2 of 6",
    )
    assert remarks == [
        ("The road, difficulty 1", "5 dealers beaten in 30 hands."),
        ("The road, difficulty 2", "1 dealer beaten in 2 hands."),
    ]
