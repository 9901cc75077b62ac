"""The simulator's chance of ruin is right for any bot, and comes with its margin."""

import json
import re

import pytest

BOTS = '''
class Stands:
    def play(self, view):
        return "stand"

class TwoPercent(Stands):
    def bet(self, view):
        return max(view.bank_cents // 5000, 5)

class Doubles(Stands):
    """Loses every hand, and then doubles its bet."""
    stake = 5
    def bet(self, view):
        return self.stake
    def play(self, view):
        return "hit"
    def on_settle(self, view):
        self.stake = min(2 * self.stake, 5120) if view.net_cents < 0 else self.stake

class Panics(Stands):
    def bet(self, view):
        return 100 if view.bank_cents >= 200_000 else "help"
'''
EXAMPLE = "--spread 25,50,100,200,300 --bank 5000 --trip 1000 --rounds 20000"


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "trippers.py").write_text(BOTS)
    return tmp_path / "trippers.py"


def trips(cli, *flags, seed=1):
    status, out, err = cli("simulate", *flags, "--seed", seed, "--json")
    assert status == 0, err
    return [bot["trip"] for bot in json.loads(out)["bots"]]


@pytest.mark.parametrize("more", [[], ["--learn"]])
def test_a_bot_that_bets_a_share_of_its_bank_is_not_ruined(cli, bots, more):
    (trip,) = trips(cli, "--bot", f"{bots}:TwoPercent", "--trip", 100, "--bank", 2000, "--rounds", 5000, "--raw", *more)
    assert trip["ruin"] == 0 and -1500 < trip["low"] < -500 and 0 < trip["interval"][1] < 0.05


def test_a_progression_begins_each_trip_at_its_first_bet(cli, bots):
    """Five bets that double from $5 come to $155."""
    (trip,) = trips(cli, "--bot", f"{bots}:Doubles", "--trip", 5, "--bank", 2000, "--rounds", 5000, "--raw")
    assert (trip["ruin"], trip["low"]) == (0, -155)


def test_real_trips_change_no_other_figure_and_do_not_depend_on_the_jobs(cli, bots, tmp_path):
    def run(name, *more):
        flags = ("--bot", "dealer", "--bot", f"{bots}:Stands", "--rounds", 1000, "--raw", "--seed", 1, "--json")
        return json.loads(cli("simulate", *flags, "--history", tmp_path / name, *more).out)

    one, two = (run(f"jobs{jobs}", "--trip", 50, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and all(bot.pop("trip")["high"] for bot in one["bots"])
    assert one == run("plain") and (tmp_path / "jobs1").read_text() == (tmp_path / "plain").read_text()


def test_a_bot_that_fails_only_with_a_real_bank_is_told_in_which_trip(cli, bots):
    status, _, err = cli("simulate", "--bot", f"{bots}:Panics", "--trip", 50, "--rounds", 200, "--raw", "--seed", 1)
    assert status == 1 and "in visit 1" in err
    status, _, again = cli("simulate", "--bot", f"{bots}:Panics", *err.rpartition(": ")[2].split())
    assert status == 1 and again.splitlines()[0].replace("in game", "in visit") == err.splitlines()[0]


@pytest.mark.parametrize("seed", [3, 5])
def test_the_margin_of_a_short_run_holds_the_real_chance(cli, seed):
    """6,000 real trips of this counter, from build/bench_trip.py, were ruined 7.1% of the time, give or take 0.7."""
    out = cli("simulate", *EXAMPLE.split(), "--seed", seed).out
    chance, margin = map(
        int, re.search(r"\$5,000 lose it all (\d+)%, give or take (\d+)%", " ".join(out.split())).groups()
    )
    assert abs(chance - 7.1) <= margin + 0.7 and margin <= 7


def test_an_edge_within_its_margin_gives_no_long_run_figures(cli):
    flags = ("simulate", "--spread", "25,50,100", "--rounds", 3000, "--seed", 1)
    out, (bot,) = cli(*flags).out, json.loads(cli(*flags, "--json").out)["bots"]
    assert 0 < bot["expected"] < 1.96 * bot["expected_stderr"]
    assert re.search(r"N0, SCORE, ruin +too few rounds to tell", out) and "for ever" not in out


def test_the_long_run_figures_are_the_ranges_that_the_margin_allows(cli):
    flags = ("simulate", "--spread", "10,100,200,300", "--bank", 10000, "--rounds", 20000, "--seed", 1)
    out, (bot,) = cli(*flags).out, json.loads(cli(*flags, "--json").out)["bots"]
    edges = [bot["expected"] + sign * 1.96 * bot["expected_stderr"] for sign in (1, -1)]

    def shown(pattern):
        return [float(number.replace(",", "")) for number in re.search(pattern, out).groups()]

    assert shown(r"N0 +(\S+) to (\S+) rounds") == pytest.approx([(bot["stdev"] / e) ** 2 for e in edges], rel=0.05)
    low, high = shown(r"SCORE +(\S+) to (\S+)")
    assert low < bot["score"] < high
    low, high = shown(r"risk of ruin +(\S+)% to (\S+)%")
    assert low < 100 * bot["ruin"] < high


def test_no_risk_of_ruin_is_given_for_bets_that_the_bank_could_not_make(cli):
    out = cli("simulate", "--spread", "10,1000,2000,3000", "--bank", 2000, "--rounds", 20000, "--seed", 1).out
    assert re.search(r"risk of ruin +\$2,000 does not cover its largest bet", out)


def test_pokers_margin_allows_for_the_royal_flush_that_has_not_come(cli):
    """Best play returns 99.54%, and the bot simple gives up about 1% more. This run sees no royal flush."""
    report = json.loads(cli("simulate", "--game", "poker", "--raw", "--rounds", 20_000, "--seed", 31, "--json").out)
    (bot,) = report["bots"]
    assert bot["stdev"] < 2.5 and bot["interval"][0] < -0.015 < bot["interval"][1]
