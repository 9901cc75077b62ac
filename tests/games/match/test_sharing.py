"""The daily's text to share, its streak, and the rule of the day."""

import base64
import json
import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matches import FLAT, state_after
from sittings import install
from typist import FULL, Typist, screen_after, screens_in, screens_of

from blackjack import Action, Table, basic_move
from blackjack.cli.common import read_save
from blackjack.games.match.lineups import SeatedMatch, daily_state, daily_table
from blackjack.games.match.mode import open_today
from blackjack.games.match.review import DailyStory
from blackjack.games.match.saved import add_result, streak_on
from blackjack.saves.profile import Profile, Saved

TRIO = ("cautious", "wild", "shark")
LEVEL, ME, DUKE, VINCE = [2000] * 4, [2600, 2000, 2000, 2000], [2000, 2000, 2600, 2000], [2000, 2000, 2000, 2600]


def story(trail, plain, bets=None):
    state = state_after(trail, bots=TRIO, bets=bets, hands=10 if len(trail) == 10 else 21)
    return DailyStory("2027-01-05", SeatedMatch(state).places()[0], state.trail[-1][0], 6, SeatedMatch(state)).lines(
        plain
    )


def test_it_tells_the_place_the_streak_and_how_the_lead_changed():
    trail = [LEVEL, *[DUKE] * 6, *[ME] * 13, VINCE]
    assert story(trail, plain=True) == [
        "Grubstake Blackjack daily 2027-01-05",
        "2nd of 4 with $2,000",
        "Streak: 6 days",
        "=DDDDDD MMMMMMM MMMMMMV",
        "In the lead: D Duke, M me, V Vince",
        "2 lead changes. Vince passed me on the last hand.",
    ]
    assert story(trail, plain=False)[3:5] == [
        f"⬜{'🟥' * 6} {'🟩' * 7} {'🟩' * 6}🟪",
        "In the lead: 🟥 Duke, 🟩 me, 🟪 Vince",
    ]


def test_ten_hands_are_in_two_groups_and_the_tenth_is_the_last():
    assert story([LEVEL, *[ME] * 8, VINCE], True, {9: [1000, 25, 25, 25], 10: [25] * 4})[3:] == [
        "=MMMM MMMMV",
        "In the lead: M me, V Vince",
        "1 lead change. Vince passed me on the last hand.",
        "Last bet: good",
    ]


@pytest.mark.parametrize(
    ("trail", "sentence"),
    [
        ([ME] * 21, "I led all the way."),
        ([LEVEL] * 20 + [ME], "Nobody but me ever led."),
        ([DUKE, LEVEL, *[ME] * 19], "1 lead change. I passed Duke on hand 3."),
        ([*[ME] * 20, LEVEL], "It ended in a tie."),
        ([[900, 800, 0, 0], [10, 20, 0, 0]], "I led all the way."),  # both went out, and the richer before that wins
    ],
)
def test_the_last_change_of_lead(trail, sentence):
    assert story(trail, plain=True)[-1] == sentence


@pytest.mark.parametrize(("bet", "word", "mark"), [(25, "good", "✅"), (1000, "poor", "❌")])
def test_the_last_bet_is_marked_against_the_sharks(bet, word, mark):
    bets = {20: [1000, 25, 25, 25], 21: [bet, 25, 25, 25]}
    assert story([ME] * 21, True, bets)[-1] == f"Last bet: {word}"
    assert story([ME] * 21, False, bets)[-1] == f"Last bet: {mark}"


def test_a_player_who_went_out_has_no_last_bet():
    trail = [ME] * 17 + [[0, 2100, 2000, 2000]] * 4
    lines = story(trail, True, dict.fromkeys(range(1, 19), (25,) * 4) | {21: [0, 25, 25, 25]})
    assert "bet" not in lines[-1]


def test_a_damaged_place_is_left_out_and_lost_results_do_not_make_a_daily_a_replay(cli, calendar, home):
    cli("daily", typed=FLAT)
    data = json.loads((home / "save.json").read_text())
    data["daily_results"]["days"]["2027-01-05"][0] = 0
    (home / "save.json").write_text(json.dumps(data))
    assert cli("daily", "--share").status == 2
    (home / "save.json").write_text(json.dumps(data | {"daily_results": {}}))
    out = cli(typed=["g daily"]).out
    assert out.count("daily 2027-01-05\n") == 2 and "(not saved)" not in out  # on opening it, and at exit


@pytest.mark.parametrize("plain", [False, True])
def test_the_longest_text_is_under_280_characters_even_if_an_emoji_counts_twice(plain):
    trail = [[2000 + 10_000.5 * (seat == hand % 4) for seat in range(4)] for hand in range(20)]
    state = state_after(
        [*trail, [10_000.5, 20_000, 2000, 2000]], bots=TRIO, bets=dict.fromkeys(range(22), [25] * 4), hands=21
    )
    text = "\n".join(DailyStory("2027-01-05", 2, 1_000_050, 3650, SeatedMatch(state)).lines(plain))
    assert "Last bet" in text and len(text) + sum(not char.isascii() for char in text) < 280
    assert text.isascii() == plain


def test_share_prints_the_latest_result_and_nothing_else(cli, calendar, home):
    assert cli("daily", "--share") == (2, "", "blackjack: --share: you have not finished a daily yet\n")
    assert not home.exists()
    played = cli("daily", typed=FLAT).out
    before = (home / "save.json").read_bytes()
    status, shared, err = cli("daily", "--share")
    assert (status, err) == (0, "") and played.endswith("\n\n" + shared) and re.search("[🟩🟦🟥🟪]{3}", shared)
    assert re.search(r"Last bet: [✅❌]\n$", shared) and (home / "save.json").read_bytes() == before
    in_letters = cli("daily", "--share", "--ascii").out
    assert in_letters.isascii() and "?" not in in_letters and cli("stats", "--ascii").out.endswith(in_letters)
    calendar("2027-01-06")
    cli("daily", typed=FLAT)
    assert "2027-01-06" in cli("daily", "--share").out and "Streak: 2 days" in cli("daily", "--share").out
    assert cli("daily", "--share", "--date", "2027-01-05").out == shared
    assert "the daily of 2027-01-04" in cli("daily", "--share", "--date", "2027-01-04").err
    assert cli("daily", "--share", "--ascii").out in cli("--ascii", typed=["l"]).out


def test_share_names_a_save_that_cannot_be_read(cli, home):
    home.mkdir()
    (home / "save.json").write_text("{")
    status, out, err = cli("daily", "--share")
    assert (status, out) == (1, "") and "cannot read" in err and (home / "save.json").read_text() == "{"


def test_a_daily_from_an_earlier_release_has_no_bets_to_mark(cli, calendar, home):
    calendar("2026-12-25")
    install(home, "2-match-and-daily")
    shared = cli("daily", "--share").out
    assert "4th of 4 with $500" in shared and "Duke passed Vince" in shared and "bets" not in shared
    result = open_today(read_save())
    assert "holds no bets" in screens_in("daily", result, Typist("   ", FULL))[-1]


@pytest.mark.parametrize(
    "damaged", [None, "x", {"10": [1, 2]}, {"10": [10**9] * 4}, {"10": ["x"] * 4}, {"10": [0] * 4}]
)
def test_damaged_bets_cost_only_their_marks(cli, calendar, home, damaged):
    cli("daily", typed=FLAT)
    whole = cli("daily", "--share").out
    data = json.loads((home / "save.json").read_text())
    data["daily"]["games"][0]["state"]["bets"] = damaged
    (home / "save.json").write_text(json.dumps(data))
    assert cli("daily", "--share").out == whole.rpartition("Last bet")[0]


def test_the_text_is_on_the_screen_and_c_copies_it(cli, calendar):
    cli("daily", typed=FLAT)
    shared = cli("daily", "--share").out.strip()
    *_, copied, screen = screens_of("g3 c", saving=True)
    assert copied == f"CLIPBOARD {shared}" and all(line in screen for line in shared.splitlines())


@pytest.mark.parametrize("flags", [[], ["--ascii"]])
def test_a_terminal_is_sent_the_text_by_osc_52(cli, play, flags):
    cli("daily", typed=FLAT)
    shared = cli("daily", "--share", *flags).out.strip()
    game = play("daily", *flags).see("FINAL STANDINGS", "[N] replay").press("c").see("clipboard")
    assert base64.b64decode(re.search(rb"\x1b\]52;c;(.*?)\x07", game.raw)[1]).decode() == shared
    game.see("In the lead: ").press("n").see("HAND 1 OF 10", "R your result").press("g").see("hand 1 of 10")
    game.press("q").ends()
    assert game.raw.count(b"Grubstake Blackjack daily") == 2 and "🟪".encode() not in game.raw  # TERM is linux


def test_the_opening_screen_and_the_result_show_the_streak(cli, calendar):
    assert "Streak" not in screen_after("", saving=True)
    cli("daily", typed=FLAT)
    assert "M shows the result. Streak: 1 day." in screen_after("", saving=True)
    calendar("2027-01-06")
    assert "M starts it. Streak: 1 day." in screen_after("", saving=True)
    cli("daily", typed=FLAT[:9])
    assert "M goes on. Streak: 1 day." in screen_after("", saving=True)
    cli("daily", typed=FLAT)
    assert "Streak: 2 days" in screen_after("m ", saving=True)
    calendar("2027-01-08")
    assert "Streak" not in screen_after("", saving=True)


@given(st.sets(st.integers(-3, 12)))
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days_ago):
    profile, now = Profile(Saved()), date(2027, 3, 2)
    for back in days_ago:
        add_result(profile, (now - timedelta(back)).isoformat(), 1, 0)
    first = 0 if 0 in days_ago else 1
    assert streak_on(profile, now.isoformat()) == next(n for n in range(20) if first + n not in days_ago)


def test_space_on_the_result_only_turns_its_pages_and_nothing_is_counted_twice(cli, calendar, home):
    cli("daily", typed=FLAT)
    before = json.loads((home / "save.json").read_text())
    pages = [re.search(r"PAGE (\d) OF 4", screen) for screen in screens_of("g3" + " " * 6, saving=True)]
    assert [page[1] for page in pages if page] == list("123412")
    after = json.loads((home / "save.json").read_text())
    assert all(after.get(part) == before.get(part) for part in ("daily", "daily_results", "rivals", "match"))


HARD = {12: "10 2", 13: "10 3", 14: "10 4", 15: "10 5", 16: "10 6", 17: "10 7"}
UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
FOUR_CARDS = ["2 3 2 5", "2 3 4 4", "2 3 4 5", "2 3 4 6", "A 2 2 3", "A 2 3 3", "A 2 3 4", "A 2 3 5"]


@pytest.mark.parametrize(
    ("day", "advice", "hands", "upcards", "move"),
    [
        (18, "Double 11 unless he shows an ace", ["6 5"], UPCARDS[:-1], "double"),
        (18, "surrender 16 against a ten", ["10 6"], ["10"], "surrender"),
        (19, "hit every 12 and 13", [HARD[12], HARD[13]], UPCARDS, "hit"),
        (20, "Double 11 against anything", ["6 5"], UPCARDS, "double"),
        (20, "hit 16 against a ten", ["10 6"], ["10"], "hit"),
        (21, "hit any soft hand and any 15 or less", FOUR_CARDS, UPCARDS, "hit"),
        (22, "hard 13 to 17 against a ten or an ace", list(HARD.values())[1:], ["10", "A"], "surrender"),
        (23, "Double every 11", ["6 5"], UPCARDS, "double"),
        (24, "do not double and do not split eights", ["6 5", "6 4", "8 8"], ["10", "A"], "hit"),
        (25, "hit any soft hand and any 15 or less", FOUR_CARDS, UPCARDS, "hit"),
    ],
)
def test_each_days_advice_is_the_charts(day, advice, hands, upcards, move):
    day = f"2026-12-{day}"
    assert advice in daily_table(day).advice
    for hand in hands:
        for upcard in upcards:
            first, second, *more = hand.split()
            table = Table(daily_state(day).rules, cards=" ".join([first, upcard, second, "7", *more]))
            view = table.deal([25])
            if Action.DECLINE in view.legal:
                view = table.act(Action.DECLINE)
            for _ in more:
                view = table.act(Action.HIT)
            assert basic_move(view) == move, (hand, upcard)


@pytest.mark.parametrize("day", range(18, 26))
def test_the_days_rule_is_told_before_the_first_bet_on_screen_and_in_lines(cli, calendar, day):
    calendar(f"2026-12-{day}")
    rule = daily_table(f"2026-12-{day:02}")
    for text in (screen_after("m", saving=True).replace("▌", "").replace("▐", ""), cli("daily").out):
        assert f"{rule.different} {rule.advice}" in " ".join(text.split())
    assert len(rule.teaser) <= 30
