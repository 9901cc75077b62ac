import importlib
import json
import os
import re
import shlex

import pytest
from matches import played
from sittings import read, sit, write

from blackjack import Action, IllegalMove, Rules, Table, simulate
from blackjack.games.match import narrator
from blackjack.games.match.rules import HANDS, Match, with_limits

RULES = with_limits(Rules())
FLAT = ["", "n", "s", "s"] * 30  # whatever is asked, one of these answers it
BOTS = ("--bots", "dealer,dealer")


def play_out(match, bet=lambda match: 100, move=lambda view: view.legal[1]):
    while match.turn is not None:
        match.bet(min(bet(match), match.view().bank_cents // 100)) if match.betting else match.act(move(match.view()))
    return match


def history(cli, tmp_path, *flags, typed=FLAT):
    log = tmp_path / "log"
    log.unlink(missing_ok=True)
    result = cli("match", *flags, "--history", log, typed=typed)
    return result, [json.loads(line) for line in log.read_text().splitlines()]


def test_bets_the_deal_and_the_play_go_round_from_the_button():
    match = Match(RULES, 3, seed=2, cards="2S 3S 4S 9S 5S 6S 7S 9H")
    order, bets = [(match.button + step) % 3 for step in range(3)], [None] * 3
    for number, seat in enumerate(order):
        assert (match.turn, match.view().match.bets) == (seat, tuple(bets))
        bets[seat] = 25 + number
        match.bet(25 + number)
    assert [(hand.seat, str(hand.cards[0])) for hand in match.view().hands] == list(
        zip(order, ["2S", "3S", "4S"], strict=True)
    )
    assert match.turn == order[0] != 0 and Table().view().match is None
    for _ in order:
        match.act(Action.STAND)
    assert (match.button, match.view().match.hand) == (order[1], 2)


def test_a_hands_shuffle_does_not_depend_on_earlier_play():
    def first_cards(move):
        match, cards = Match(RULES, 2, seed=5), []
        while match.turn is not None:
            played = match.rounds
            match.bet(25), match.bet(25)
            cards.append(match.view().hands[0].cards[0])
            while match.rounds == played:
                match.act(move(match.view()))
        return cards

    assert first_cards(lambda view: view.legal[0]) == first_cards(lambda view: view.legal[1])


def test_limits_bind_a_bet_but_not_a_double():
    match = Match(RULES, 2, seed=1, cards="5 5 9 6 6 9")
    for bet in (24, 1001, 25.0):
        with pytest.raises(IllegalMove):
            match.bet(bet)
    match.bet(1000), match.bet(1000)
    assert Action.DOUBLE in match.view().legal


def test_who_is_out_is_passed_over_and_placed_by_how_long_they_lasted():
    trail = [
        [100_000, 150_000, 3000, 200_000, 200_000],
        [0, 2400, 3000, 200_000, 200_000],
        [0, 2400, 0, 200_000, 200_000],
    ]
    match = Match(RULES, 5, seed=1, trail=trail)
    assert match.places() == [5, 4, 3, 1, 1] and match.button in (3, 4) and not match.over
    assert Match(RULES, 5, seed=1, trail=[*trail, [0, 2400, 0, 0, 200_000]]).turn is None


def test_a_match_in_line_mode_with_its_history(cli, tmp_path):
    (status, out, _), lines = history(cli, tmp_path, "--seed", 1, *BOTS)
    assert status == 0 and "Final standings:" in out and "the match!" in out
    assert [(line["game"], line["hand"]) for line in lines] == [("match", hand) for hand in range(1, HANDS + 1)]
    assert {tuple(seat["name"] for seat in line["seats"]) for line in lines} == {("You", "Otto", "Otto 2")}
    assert [line["button"] for line in lines] == [(lines[0]["button"] + hand) % 3 for hand in range(HANDS)]
    assert sum(line["seats"][0]["net_cents"] for line in lines) == lines[-1]["seats"][0]["bank_cents"] - 200_000


@pytest.mark.parametrize("hands", [5, 21, 30])
def test_a_match_keeps_its_length_when_it_is_resumed(cli, tmp_path, hands):
    assert f"most after {hands} hands wins" in cli("match", "--hands", hands, *BOTS).out
    (_, out, _), lines = history(cli, tmp_path, typed=["25", "n", "s", "s"] * 40)
    assert f"Hand 2 of {hands}." in out and out.count("If you bet") == 3 and lines[-1]["hand"] == hands


@pytest.mark.parametrize(("flags", "hands"), [([], 10), (["--hands", 5], 5)])
def test_a_watched_match_has_ten_hands_unless_told(cli, flags, hands):
    assert cli("watch", "--game", "match", "--seed", 1, *flags).out.count("Dealer shows") == hands


@pytest.mark.parametrize(("told", "hands"), [({}, 21), ({"hands": 5}, 5), ({"hands": 30}, 30)])
def test_a_simulation_and_the_environments_have_21_hands_unless_told(told, hands):
    seen = set()

    class Noting:
        def play(self, view):
            seen.add((view.match.hand, view.match.hands))
            return view.legal[1]

    simulate([Noting, "shark"], 9, game="match", seed=1, **told)
    assert seen == {(hand, hands) for hand in range(1, hands + 1)}
    gymnasium = pytest.importorskip("gymnasium")
    _, info = gymnasium.make("blackjack.gym:Grubstake/Match-v0", **told).reset(seed=1)
    assert info["view"].match.hands == hands
    pytest.importorskip("pettingzoo")
    env = importlib.import_module("blackjack.gym").match_env(**told)
    env.reset(seed=1)
    assert env.last()[-1]["view"].match.hands == hands


@pytest.mark.parametrize("told", [{"hands": 4}, {"hands": 31}, {"hands": 10.0}, {"hands": 10, "game": "poker"}])
def test_a_simulation_refuses_a_wrong_length(told):
    with pytest.raises(ValueError, match="hands"):
        simulate(["random", "random"], 1, **{"game": "match"} | told)


def test_one_who_is_out_skips_to_the_result(cli, tmp_path, play):
    cards = ("--seed", 1, *BOTS, "--cards", "10 " * 3 + "A " + "10 " * 3 + "K", "--max-bet", 2000, "--no-insurance")
    (_, out, _), lines = history(cli, tmp_path, *cards, typed=["all"])
    assert "You are out" in out and "3rd You $0" in out and lines[-1]["seats"][0]["hands"] == []
    game = play("match", *cards, "--speed", "instant").see("$2,000 and 10 hands")
    game.press("a ").see("skip to the result").press(" ").see("FINAL STANDINGS", "play again")
    game.press("n").see("HAND 1 OF")


def test_a_match_resumed_after_every_answer_goes_as_one_that_never_stopped(cli, tmp_path, home, calendar):
    cli("match", *BOTS, "--players", "Ann,Bob", "--decks", 2, "--speed", "fast")
    begun = (home / "save.json").read_bytes()
    whole = history(cli, tmp_path, typed=FLAT[:24])[1]
    (home / "save.json").write_bytes(begun)
    assert [line for answer in FLAT[:24] for line in history(cli, tmp_path, typed=[answer])[1]] == whole != []
    quest = read()
    assert (quest.profile.settings, quest.profile.record.hands, quest.sitting.people[0].bank_cents) == (
        sit().profile.settings,
        0,
        200_000,
    )
    assert "Your match is unfinished" in cli().out


def test_the_quests_open_hand_and_a_matchs_wait_for_each_other(cli, calendar):
    write(sit(seed=18))
    cli(typed=[""])
    assert "Bet [$100]" in cli("match", *BOTS).out
    assert "Hard 13 against a 10" in cli("match", typed=["m"]).out
    assert "Finish this hand first." in cli(typed=["m"]).out and "THE MATCH" in cli(typed=["s", "g match"]).out


def test_giving_up_a_match_counts_it(cli):
    cli("match", *BOTS)
    cli("match", "--new", *BOTS, typed=FLAT)
    assert played("match") == 2


def test_m_goes_in_and_back_and_the_standings_are_in_view_at_any_size(play):
    game = play("--speed", "instant").see("Today's match is waiting").press("m")
    game.see("THE DAILY MATCH", "VINCE", "(B)", "HAND 1 OF 10", "Your bet")
    game.resize(40, 12).see("HAND 1", "Today", "T tip", "? more")
    game.resize(80, 24).see("VINCE", "HAND 1 OF 10", "G games").press("t").see("risks little")
    game.press("m").see("B L A C K J A C K", "M starts it", "BANK $2,000")


@pytest.mark.parametrize(
    "argv",
    [
        "match --bots none",
        "match --players a,b,c --bots basic,basic,basic",
        "match --bank 500",
        "match --min-bet 2000",
        "match --min-bet 2001 --max-bet 0",
        "match --cards 1X",
        "match --hands 4",
        "match --hands 31",
        "match --hands ten",
        "daily --hands 10",
        "watch --game match --hands 31",
        "watch --hands 10",
        "simulate --game match --hands 4",
        "simulate --hands 10",
        "daily --date 2026-02-30",
        "daily --date 20260101",
        "daily --date 9999-01-01",
        "--min-bet 50 --max-bet 25",
        "--min-bet 4",
        "--min-bet 2001",
        "simulate --game match --bot basic",
        "simulate --game match --rounds 10",
        "simulate --matches 10",
    ],
)
def test_refusals(cli, argv):
    status, out, err = cli(*argv.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_limits_at_the_table(cli):
    out = cli(
        "--min-bet",
        150,
        "--max-bet",
        "$1,000",
        "--bank",
        1100,
        "--cards",
        "10 10 8 10",
        typed=["149", "1001", "all", "s"],
    ).out
    assert all(
        text in out for text in ("Bet [$150]", "smallest bet is $150", "largest bet is $1,000", "broke, with $100")
    )
    assert "Casino table" in out and "bets $150 to $1,000" in out
    low, high = (simulate(["counter"], 500, rules=Rules(min_bet=50, max_bet=60), seed=1).bots[0] for _ in range(2))
    assert (low.least_bet, high.most_bet) == (50, 60)


def test_simulated_matches(cli):
    argv = [
        "simulate",
        "--game",
        "match",
        "--matches",
        90,
        "--seed",
        1,
        "--json",
        *["--bot", "dealer"] * 2,
        "--bot",
        "random",
    ]
    one, two = (json.loads(cli(*argv, "--jobs", jobs, "--table", "loadstar").out) for jobs in (1, 2))
    shares = [bot["win_share"] for bot in one["bots"]]
    assert one == two and one["matches"] == 90 and sum(shares) == pytest.approx(1) and shares[2] < min(shares[:2])
    assert one["bots"][0]["stderr"] == pytest.approx((shares[0] * (1 - shares[0]) / 89) ** 0.5, rel=0.1)


def test_each_bot_takes_each_seat_and_its_bet_becomes_the_nearest_allowed():
    seen = []

    class Greedy:
        def bet(self, view):
            return 10**6 if view.match.hand == 1 else 0

        def play(self, view):
            seen.append((view.seat, view.match.hand, view.match.bets[view.seat]))
            return view.legal[1]

    simulate([Greedy, "dealer", "dealer"], 9, game="match", rules="loadstar", seed=1)
    assert {seat for seat, _, _ in seen} == {0, 1, 2}
    assert {(hand == 1, bet) for _, hand, bet in seen} == {(True, 1000), (False, 25)}


def test_a_failure_in_simulated_matches_can_be_replayed(cli, tmp_path):
    (tmp_path / "late.py").write_text(
        "class Late:\n    def play(self, view): return 'stand' if view.match.hand < 7 or view.seat else 1 / 0\n"
    )
    bots = ["--bot", "dealer", "--bot", f"{tmp_path / 'late.py'}:Late", "--table", "loadstar", "--min-bet", 5]
    bots += ["--hands", 7]
    status, _, err = cli("simulate", "--game", "match", *bots, "--matches", 50, "--seed", 1, "--jobs", 1)
    assert status == 1 and re.search(r"Late failed in match \d", err)
    words = shlex.split(err.partition("To replay it: ")[2], posix=os.name == "posix")
    again = cli(*words[words.index("simulate") :])
    assert again.err in err and again.status == 1 and "hand 7, seat 0" in again.out


def test_a_player_with_exactly_the_smallest_bet_is_still_in():
    match = Match(RULES, 3, seed=1, trail=[[2500, 2499, 200_000]])
    assert match.still_in == [0, 2] and match.places() == [2, 3, 1] and not match.over


def test_of_two_who_go_out_together_the_one_who_had_more_is_placed_higher():
    assert Match(RULES, 3, seed=1, trail=[[90_000, 80_000, 200_000], [1000, 2000, 200_000]]).places() == [2, 3, 1]


def test_a_match_cannot_be_left_in_mid_hand(cli):
    out = cli("match", *BOTS, "--cards", "10 10 10 9 10 10 10 8", typed=["", "m"]).out
    assert "Finish this hand first." in out and "BLACKJACK." not in out


def test_the_result_says_what_decided_it_when_the_chips_do_not(cli, play):
    flags = ("--players", "Ann,Bob", "--bots", "none", "--max-bet", 0, "--min-bet", 25, "--seed", 2)
    flags += ("--cards", "10 10 10 8 8 10 " * 2)
    first = re.search(r"(Ann|Bob)\W+[Bb]ank", cli("match", *flags).out)[1]
    bets = {"Ann": ["200", "1780"], "Bob": ["100", "1890"]}
    other = "Ann" if first == "Bob" else "Bob"
    typed = [bets[first][0], bets[other][0], "s", "s", bets[other][1], bets[first][1], "s", "s"]
    reason = "Bob beats Ann by having had more chips before both went out."
    assert f"1st Bob $10\n2nd Ann $20\n{reason}" in cli("match", *flags, typed=typed).out
    game = play("match", *flags, "--speed", "instant").see("Your bet")
    game.press("".join(key if key == "s" else key + " " for key in typed)).see("see the result").press(" ").see(reason)
    lasted = Match(RULES, 3, seed=1, trail=[[2000, 9000, 200_000], [2000, 0, 200_000]])
    assert narrator.tie_breaks(lasted, ["Ann", "You", "Cy"]) == ["You beat Ann by lasting longer."]
    tied = Match(RULES, 2, seed=1, trail=[[1000, 2000]])
    assert narrator.tie_breaks(tied, ["Ann", "Bob"]) == ["Ann and Bob had equal chips before both went out."]


def test_a_resumed_match_shows_the_table_and_not_the_instructions(cli, play):
    cli("match", *BOTS, "--table", "loadstar", typed=["25", "s"] * 9)
    out = cli("match").out
    assert "left this match after 9 hands" in out and "Everyone starts" not in out
    game = play("match").see("LAST HAND!", "OTTO 2", "Welcome back")
    assert "Everyone starts" not in game.text
    game.resize(40, 12).see("Welcome back", "T tip", "? more")
    assert "Most chips" not in game.text


def test_long_names_that_start_alike_stay_distinct(play):
    game = play("match", "--players", "Alexander1,Alexander2", "--seed", 1).see("ALEXANDER1", "ALEXAN.2")
    assert (
        "Alexa."
        not in game.press(" ").see("Alexander1: Your bet").press(" ").see("Alexander1", "Alexander2", "STANDINGS").text
    )
