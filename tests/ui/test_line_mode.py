import sys

import pytest

from blackjack.cards import PACK

WIN, LOSE = "10 9 10 8 ", "10 10 8 10 "


def test_deck_prints_every_card_once(cli):
    assert sorted(cli("deck").out.split()) == sorted(map(str, PACK))
    assert cli("deck", "--seed", 7) == cli("deck", "--seed", 7) != cli("deck", "--seed", 8)


def test_a_bad_bet_is_asked_again(cli):
    bad = ["nan", "-5", "4", "2001", "9" * 1000, "x" * 50_000, "12.50", "hit"]
    result = cli("--cards", WIN, typed=[*bad, "$1,000", " STAY "])
    assert result.out.count("Bank $2,000. Bet [$100]:") == len(bad) + 1
    assert "You leave with $3,000." in result.out


def test_a_bad_move_gets_the_reason_and_the_same_question(cli):
    out = cli("--cards", WIN, typed=["", "fold", "", "y", "s"]).out
    assert out.count("Hard 20 against a 9.") == 4
    assert "Insurance is not on offer" in out and "That is not a move" in out


def test_the_bet_shrinks_to_the_bank(cli):
    assert "Bank $30. Bet [$30]" in cli("--bank", 130, "--cards", LOSE, typed=["", "s"]).out


def test_the_dealer_quits_and_a_new_sitting_begins(cli):
    out = cli("--bank", 9900, "--cards", WIN, typed=["", "s", "maybe", "y"]).out
    assert "quits in disgust" in out and "Answer yes or no" in out
    assert out.count("Bank $9,900") == 2


def test_no_goal_means_no_ending(cli):
    assert "disgust" not in cli("--bank", 9900, "--goal", 0, "--cards", WIN, typed=["", "s"]).out


def test_loans_are_counted(cli):
    out = cli("--bank", 100, "--cards", LOSE * 2, typed=["", "s", "y", "", "s", "n"]).out
    assert out.count("beg, steal or borrow") == 2
    assert "Loans so far: 1." in out


def test_a_broke_person_may_watch_the_others(cli):
    typed = ["100", "5", "s", "s", "n", "", "s"]
    out = cli("--players", "Ann,Bob", "--bank", 100, "--cards", "10 10 10 8 10 9 " + WIN, typed=typed).out
    assert out.count("Ann: Bank") == 1
    assert "Ann leaves with $0." in out and "Bob leaves with $110." in out


def test_instructions_follow_the_rules(cli):
    casino, loadstar = (cli("--table", table, typed=["?"]).out for table in ("casino", "loadstar"))
    assert "P split" in casino and "Five cards" not in casino
    assert "P split" not in loadstar and "Five cards" in loadstar and "until he has 16" in loadstar


def test_rules_change_only_between_rounds(cli):
    out = cli("--cards", "10 10 10 10", typed=["", "o ties dealer", "o decks 9", "s", "?"]).out
    assert "Push at 20" in out and "The dealer wins a tie" in out and "Decks is one of 1," in out


@pytest.mark.parametrize(
    ("argv", "named"),
    [
        ("--decks 9", "--decks: must be 1, 2"),
        ("--decks", "--decks"),
        ("--table reno", "casino, loadstar, home, europe, vegas, double-deck or mine"),
        ("--penetration nan", "0 to 0.9"),
        ("--table loadstar --hit-soft-17", "--hit-soft-17"),
        ("--cards 1X", "--cards"),
        ("--decks 1 --cards AS,AS", "--cards"),
        ("--players a,b,c,d,e,f", "5 seats"),
        ("--players Ann,ann", "different name"),
        ("--players ,", "--players"),
        ("--bank 4", "--bank"),
        ("--goal -1", "--goal"),
        ("--seed x", "--seed"),
        ("--speed warp", "instant, fast or normal"),
        ("--history no/such/folder/file", "--history"),
        ("--wat", "--wat"),
        ("wat", "deck"),
        ("deck --decks 2", "--decks"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(cli, argv, named):
    status, out, err = cli(*argv.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_closed_stream_is_no_error(cli, monkeypatch, stream):
    monkeypatch.setattr(sys, stream, None)
    assert cli("simulate", "--bot", "dealer", "--rounds", 10, "--jobs", 1).status == 0
