"""What must hold for a player's money and save."""

import re
import signal
import sys

import pytest
from sittings import SEED, install, read, sit, write

from blackjack.saves.store import Store
from blackjack.ui import coaching

INSTANT = ("--speed", "instant")

# Written by release 1.0.0, and never to be edited. With each, what the game must say on opening it.
FORMAT_1 = {
    "between-rounds": ["You have $1,950 after 4 hands. Last hand: -$25.", "Bank $1,950. Bet [$25]"],
    "mid-hand": ["You have $1,962.50 after 4 hands", "Dealer shows 9H", "AS 2D QC: hard 13, for $50"],
    "insurance": ["Dealer shows AH", "5D AD: soft 16, for $50", "Insurance for $25?"],
    "poker-hand": ["For $50: 1:4S 2:AD 3:8H 4:6S 5:9C", "You leave with $1,925"],
    "poker-holds": ["1:9C 2:6S 3:QH 4:5S 5:9S", "Hold which, of 1 to 5? [6S 9S]"],
    "company": ["Mabel has 3C JC", "Doc has 7S 10H", "Bob: Hard 13 against an 8", "Ann leaves with $1,975"],
    "broke": ["Your mistakes cost $702.", "Take a fresh $2,000?"],
    "rules-pending": ["Casino table", "KD 3S: hard 13, for $100", "change after this hand", "su[R]render"],
}


def poker_hand(out):
    return re.findall(r"\d:(\w+[SHDC])", out)[-5:]


@pytest.mark.parametrize("state", FORMAT_1)
def test_a_released_save_opens_as_it_was_left(cli, home, state):
    install(home, f"1-{state}")
    for _ in range(2):  # the second time from what this release wrote
        out = " ".join(cli().out.split())
        assert [text for text in FORMAT_1[state] if text not in out] == []
        assert "damaged" not in out


def test_a_save_of_format_2_opens_as_it_was_left(cli, home, calendar):
    calendar("2026-12-25")
    install(home, "2-match-and-daily")  # written by release 1.1.0, and never to be edited
    for _ in range(2):
        table, match, record = cli().out, cli("match").out, cli("stats").out
        assert "$1,800 after 3 hands" in table and "KC KC: hard 20, for $100" in table and "Mabel has 3D QS" in table
        assert "KD 8S: hard 18, for $100" in match and "Duke has 2C 10H: hard 12, for $300" in match
        assert re.search(r"MATCH ─+\n.*Won +0 of 1\b", record) and "4th with $500 (2026-12-25)" in record
        assert "4th of 4 with $500\nStreak: 1 day\n" in record  # that release kept no bets, so none is marked
        assert record.endswith("1 lead change. Duke passed Vince on the last hand.\n")
        assert "damaged" not in table + match + record


def test_a_daily_and_a_match_of_format_2_open_in_mid_hand(cli, home, calendar):
    calendar("2026-12-25")
    install(home, "2-daily-in-mid-hand")  # written by release 1.1.0, and never to be edited
    for _ in range(2):
        daily, match = cli("daily").out, cli("match").out
        assert "You have 9S 2C: hard 11, for $75" in daily and "Duke has AD JD: blackjack, for $300" in daily
        assert "Ann has 3D JS: hard 13, for $200" in match and "Bob: Hard 20 against a 7" in match
        assert "damaged" not in daily + match and "practice" not in (daily + match).lower()
    assert "Hand 4 of 21" in cli("daily", typed=["s"]).out


def test_a_save_of_format_3_opens_as_it_was_left(cli, home, calendar):
    calendar("2026-12-26")
    install(home, "3-every-mode")  # written by release 1.2.0, and never to be edited
    for _ in range(2):
        poker, match, daily, record = cli().out, cli("match").out, cli("daily").out, cli("stats").out
        assert "For $50: 1:8H  2:8C  3:KD  4:9S  5:6H" in poker and "You leave with $1,800" in poker
        assert "KD 8S: hard 18, for $100" in match and "6H 10D: hard 16, for $75" in daily
        assert re.search(r"MATCH ─+.*\n.*Won +0 of 1\b", record) and "Duke passed Vince on the last hand." in record
        assert "damaged" not in poker + match + daily + record


def test_a_poker_deal_is_saved(cli):
    dealt = poker_hand(cli("poker", typed=[""]).out)
    assert len(dealt) == 5 and poker_hand(cli("poker").out) == dealt


def test_a_poker_hold_is_saved(cli, play, home):
    install(home, "1-poker-hand")
    play(*INSTANT).see("Q save and quit").press("2").see("HELD").press("q").ends()
    assert "[AD]" in cli().out


def test_anyone_can_win(cli):
    flags = ["--players", "Ann,Bob", "--bank", 9900, "--cards", "10 10 10 7 10 9"]
    out = cli(*flags, typed=["", "", "s", "s"]).out
    assert "quits in disgust" in out and "Bob leaves with $10,000 after 1 hand" in out


def test_a_new_sitting_is_not_dealt_the_abandoned_poker_hand(cli, home):
    install(home, "1-poker-hand")
    dealt = poker_hand(cli("poker", "--new", typed=[""]).out)
    assert len(dealt) == 5 and dealt != ["4S", "AD", "8H", "6S", "9C"]


def test_keys_do_nothing_in_a_window_too_small(play):
    game = play(*INSTANT, "--cards", "10 9 6 8 10").see("Press Space").press(" ").see("Hard 16")
    game.resize(30, 5).see("Too small").press("hq").ends()
    assert b"You leave with $2,000" in game.raw


def test_the_last_choice_is_marked_on_quitting(play, home):
    install(home, "1-rules-pending")
    before = read().profile.record.choices
    play(*INSTANT).see("Q save and quit").press("sq").ends()
    assert read().profile.record.choices == before + 1


def test_a_seated_bots_illegal_bet_is_not_played(cli, tmp_path):
    (tmp_path / "low.py").write_text("class Low:\n    def bet(self, view): return 1\n    def play(self, view): ...\n")
    status, out, err = cli("--bots", f"{tmp_path / 'low.py'}:Low", "--cards", "10 10 10 10 9 9", typed=["", "s"])
    assert status == 0 and "Low failed" in out and "for $1." not in out and "smallest bet" in err


@pytest.mark.parametrize(("game", "bet"), [([], 2000), (["poker"], 400)])
def test_a_new_sitting_counts_the_abandoned_hand_as_lost(cli, game, bet):
    write(sit(seed=SEED))
    cli(*game, typed=[str(bet)])
    cli("--new")
    assert (read().profile.record.hands, read().profile.record.net_cents, read().players[0].bank_cents) == (
        1,
        -200_000,
        200_000,
    )


def test_a_signal_waits_for_the_save(cli, monkeypatch):
    write(sit(game="poker", seed=SEED))
    real = Store.write

    def interrupted(store, data):
        if data["quest"]["rounds"]:
            signal.raise_signal(signal.SIGINT)
        real(store, data)

    monkeypatch.setattr(Store, "write", interrupted)
    out = cli("poker", typed=["", "none", "", "none"]).out
    assert read().sitting.rounds == 1 and f"You leave with ${read().players[0].bank_cents // 100:,}." in out


def test_every_choice_of_a_long_practice_game_is_costed(cli, monkeypatch):
    def record():
        out = " ".join(cli("--seed", 1, "--no-insurance", typed=["5", "s"] * 12 + ["l"]).out.split())
        return re.search(r"right moves .* The cards \w+ you \S+", out)[0]

    whole = record()
    monkeypatch.setattr(coaching, "_MOST_UNMARKED", 3)
    assert record() == whole


def test_a_loan_is_offered_to_whoever_is_there(cli):
    out = cli("--bank", 100, "--cards", "10 10 8 10", typed=["", "s", "o players Ann"]).out
    assert out.count("Take a fresh") == 1 and "Bank $100. Bet" in out.partition("People: Ann")[2]


def test_a_player_is_renamed_only_after_the_round(play):
    game = play("--cards", "10 9 10 8").see("Press Space").press(" ").see("Hard 20 against")
    game.press("o").see("People").click("People").press("\x7f" * 2 + "OU\ro").see("after this hand")
    game.press("s").see("You win $100", "YOU $2,100").press("q").ends()


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_the_data_folder_is_private(cli, home):
    cli()
    assert home.stat().st_mode & 0o777 == 0o700
