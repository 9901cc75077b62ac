"""Whole rounds from a stacked shoe, through line mode and the history file."""

import json

import pytest

# Flags, cards, bet, keys, outcomes and net in cents. These are the project's reference rounds, many of them
# faults reported against other blackjack programs.
REFERENCE = {
    "two aces in a long hand": ("", "5 4 A 9 A 5 10", 100, "hhs", "win", 10000),
    "three aces": ("", "A 10 A 7 A 6", 100, "hhs", "win", 10000),
    "dealer's ace drops to one": ("", "10 A 8 4 7 9", 100, "ns", "lose", -10000),
    "split aces make no natural": ("", "A 9 A 10 K 9", 100, "p", "win win", 20000),
    "split hands settle apart": ("", "8 9 8 10 5 K A", 100, "phs", "bust push", -10000),
    "no split after a hit": ("", "4 10 4 8 K", 100, "hps", "push", 0),
    "split hands draw in turn": ("", "4 5 4 10 7 6 5 4 K", 100, "pdd", "win win", 40000),
    "insurance wins": ("", "10 A 9 K", 100, "y", "lose", 0),
    "insurance on an odd bet": ("", "10 A 9 K", 25, "y", "lose", 0),
    "even money, no natural": ("", "A A K 9", 100, "y", "blackjack", 10000),
    "even money, two naturals": ("", "A A K K", 100, "y", "push", 10000),
    "peek comes first": ("", "6 A 5 K", 100, "n", "lose", -10000),
    "natural is paid at once": ("", "A 6 K 5", 25, "", "blackjack", 3750),
    "double needs the money": ("--bank 100", "6 6 5 10 9 10", 100, "dhs", "win", 10000),
    "surrender": ("", "10 10 6 9", 25, "r", "surrender", -1250),
    "charlie": ("--charlie", "2 10 3 10 2 4 5", 100, "hhh", "charlie", 10000),
    "soft 21 tries for charlie": ("--charlie", "A 10 2 10 3 5 9", 100, "hhh", "charlie", 10000),
    "loadstar stands on 16": ("--table loadstar", "10 10 7 6", 100, "s", "win", 10000),
    "loadstar dealer charlie": ("--table loadstar", "K 2 Q 3 2 4 3", 100, "s", "lose", -10000),
    "loadstar hit or stand only": ("--table loadstar", "5 6 5 10 A", 100, "dphs", "win", 10000),
    "home tie": ("--table home", "10 9 9 10", 100, "s", "lose", -10000),
    "home natural": ("--table home", "A A K K", 100, "", "blackjack", 15000),
    "soft 17": ("--hit-soft-17", "10 6 8 A 3", 100, "s", "lose", -10000),
}

EACH_RULE = {
    "dealer stands on soft 17": ("", "10 6 8 A 3", 100, "s", "win", 10000),
    "dealer draws to 16": ("", "10 10 7 6 2", 100, "s", "lose", -10000),
    "dealer stands on soft 16": ("--dealer-stands 16", "10 5 7 A 5", 100, "s", "win", 10000),
    "six to five": ("--pays 6:5", "A 6 K 5", 7, "", "blackjack", 840),
    "one to one": ("--pays 1:1", "A 6 K 5", 100, "", "blackjack", 10000),
    "double 9": ("--double 9-11", "4 10 5 8 10", 100, "d", "win", 20000),
    "no double on 9": ("--double 10-11", "4 10 5 8 10", 100, "dhs", "win", 10000),
    "no double on soft 19": ("--double 9-11", "A 10 8 8", 100, "ds", "win", 10000),
    "double busts": ("", "10 10 6 8 10", 100, "d", "bust", -20000),
    "no double on three cards": ("", "2 10 3 8 6 9", 100, "hdhs", "win", 10000),
    "no double after split": ("--no-double-after-split", "9 10 9 8 2 9 10", 100, "pdhss", "win win", 20000),
    "king and ten split": ("", "K 10 10 8 9 7", 100, "pss", "win lose", 0),
    "four hands at most": ("", "8 10 8 7 8 8 8 10 10 10", 100, "ppppssss", "lose win win win", 20000),
    "two hands at most": ("--max-hands 2", "8 10 8 7 8 10", 100, "ppss", "lose win", 0),
    "no split without the money": ("--bank 199", "9 10 9 7", 100, "ps", "win", 10000),
    "aces split once": ("", "A 10 A 7 A 9", 100, "p", "lose win", 0),
    "aces split again": ("--resplit-aces", "A 10 A 7 A 9 8 7", 100, "php", "win win win", 30000),
    "split ace may stand": ("--resplit-aces", "A 10 A 7 A 9", 100, "ps", "lose win", 0),
    "no surrender": ("--no-surrender", "10 10 6 9", 100, "rs", "lose", -10000),
    "no surrender after a hit": ("", "10 10 2 9 4", 100, "hrs", "lose", -10000),
    "no surrender after a split": ("", "8 10 8 9 8 8", 100, "prss", "lose lose", -20000),
    "insurance loses": ("", "10 A 10 8", 100, "ys", "win", 5000),
    "no move before insurance": ("", "10 A 10 8", 100, "hns", "win", 10000),
    "no insurance": ("--no-insurance", "10 A 10 8", 100, "ys", "win", 10000),
    "no insurance without the money": ("--bank 149", "10 A 10 8", 100, "s", "win", 10000),
    "peek under a ten": ("", "6 K 5 A", 100, "", "lose", -10000),
    "no peek takes the double": ("--no-peek", "6 K 5 A 10", 100, "d", "lose", -20000),
    "no peek takes both splits": ("--no-peek", "9 K 9 A 10 10", 100, "pss", "lose lose", -20000),
    "no peek, surrender holds": ("--no-peek", "10 K 6 A", 100, "r", "surrender", -5000),
    "no peek, charlie holds": ("--no-peek --charlie", "2 K 2 A 2 3 3", 100, "hhh", "charlie", 10000),
    "no peek, insurance after a bust": ("--no-peek", "10 A 6 K 10", 100, "yh", "bust", 0),
    "two naturals push": ("", "A K K A", 100, "", "push", 0),
    "two naturals are a tie": ("--ties dealer", "A K K A", 100, "", "lose", -10000),
    "21 stands by itself": ("", "5 10 6 8 10", 100, "h", "win", 10000),
    "soft 21 stands by itself": ("", "A 10 5 8 5", 100, "h", "win", 10000),
    "dealer busts": ("", "10 10 2 6 K", 100, "s", "win", 10000),
    "five cards without charlie": ("", "2 10 2 8 2 3 3", 100, "hhhs", "lose", -10000),
    "a fifth card may bust": ("--charlie", "2 10 3 8 4 5 K", 100, "hhh", "bust", -10000),
    "charlie on a split hand": ("--charlie", "2 10 2 8 2 2 3 3 10", 100, "phhhs", "charlie lose", 0),
    "no dealer charlie": ("--charlie player", "K 2 Q 3 2 4 3 4", 100, "s", "win", 10000),
    "dealer stops at 17 short of charlie": ("--charlie", "K 2 Q 3 2 10 2", 100, "s", "win", 10000),
    "dealer's fifth card busts": ("--charlie", "K 2 2 3 4 5 K", 100, "s", "win", 10000),
}


@pytest.mark.parametrize("case", REFERENCE | EACH_RULE)
def test_round(case, cli, tmp_path):
    flags, cards, bet, keys, outcomes, net = (REFERENCE | EACH_RULE)[case]
    log = tmp_path / "history"
    result = cli(*flags.split(), "--cards", cards, "--history", log, typed=[str(bet), *keys])
    assert result.status == 0
    assert "no hand to play" not in result.out  # every key went to the round
    (seat,) = json.loads(log.read_text())["seats"]
    assert [hand["outcome"] for hand in seat["hands"]] == outcomes.split()
    assert seat["net_cents"] == net


def test_history_has_the_documented_shape(cli, tmp_path):
    log = tmp_path / "history"
    cli("--cards", "10H AS 9C KD", "--history", log, typed=["", "y"])
    hand = {"cards": ["10H", "9C"], "bet_cents": 10000, "outcome": "lose", "net_cents": -10000}
    seat = {"name": "You", "hands": [hand], "insurance_net_cents": 10000, "net_cents": 0, "bank_cents": 200000}
    assert json.loads(log.read_text()) == {"game": "blackjack", "dealer": ["AS", "KD"], "seats": [seat]}
