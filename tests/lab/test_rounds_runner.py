"""How a run of rounds is cut into batches, and --raw."""

import json
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack import BotError, Rules, simulate
from blackjack.lab import rounds
from blackjack.lab.blackjack import DealerBot, RandomBot

FOLLOW_FROM_EXPECTED = ("expected", "expected_stderr", "expected_on_bets", "dollars_per_100", "n0", "score", "ruin")


def watcher(kind):
    """A class of bot, and the list in which its instances note the cards unseen before and after each round."""
    seen = []

    class Watcher(kind):
        def bet(self, view):
            self.before = sum(view.unseen)
            return 10

        def on_settle(self, view):
            seen.append((self.before, sum(view.unseen)))

    return Watcher, seen


@pytest.mark.parametrize("options", [{}, {"learn": True}, {"company": 2, "rules": "loadstar"}, {"raw": True}])
def test_every_shoe_but_the_last_is_played_to_its_cut_card(options):
    (one, first), (other, second) = watcher(DealerBot), watcher(RandomBot)
    assert simulate([one, other], 3001, seed=1, **options).rounds == 3001
    for seen in (first, second):
        assert len(seen) == 3001
        assert [before for before, _ in seen[1:]] == [after for _, after in seen[:-1]]


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=8, penetration=0.9), Rules(penetration=0)])
@pytest.mark.parametrize("size", [199, 201, 450, 5003])
def test_an_executor_plays_the_same_rounds_and_no_more(rules, size):
    (one, first), (other, second) = watcher(DealerBot), watcher(RandomBot)
    with ThreadPoolExecutor(3) as threads:
        shared = simulate([one, other], size, rules=rules, seed=2, executor=threads)
    assert len(first) == len(second) == size
    assert shared == simulate([one, other], size, rules=rules, seed=2)


def test_a_run_of_no_set_length_ends_with_the_bots_level():
    (one, first), (other, second) = watcher(DealerBot), watcher(RandomBot)
    report = simulate([one, other], within=5, rules="loadstar", seed=1)
    assert len(first) == len(second) == report.rounds
    with ThreadPoolExecutor(2) as threads:
        assert simulate([one, other], within=5, rules="loadstar", seed=1, executor=threads) == report


def test_a_run_of_no_set_length_goes_on_if_catching_up_widens_an_interval(monkeypatch):
    margins = [0.9, 1.1, 0.9, 0.9]
    monkeypatch.setattr(rounds, "widest_margin", lambda sums: margins.pop(0))
    assert 4000 <= simulate(["dealer", "random"], within=1, seed=1).rounds < 4200 and not margins


def test_a_failure_in_a_later_batch_has_its_true_number_and_is_replayed(cli, tmp_path):
    source = (
        "class Picky:\n"
        "    rounds = 0\n"
        "    def bet(self, view): Picky.rounds += 1; return 10\n"
        "    def play(self, view): return 1 / 0 if set(map(str, view.hand.cards)) == {'7H'} else 'stand'\n"
    )
    (tmp_path / "picky.py").write_text(source)
    made = {}
    exec(source, made)
    with pytest.raises(BotError) as failure:
        simulate([made["Picky"]], 20_000, seed=1)
    assert failure.value.round == made["Picky"].rounds > 500
    err = cli("simulate", "--bot", f"{tmp_path / 'picky.py'}:Picky", "--rounds", 20_000, "--seed", 1, "--jobs", 2).err
    assert f"in round {failure.value.round:,}\n" in err
    words = shlex.split(err.partition("To replay it: ")[2].replace("\\", "/"))
    again = cli(*words[words.index("simulate") :])
    assert again.status == 1 and again.out.count("bet(view)") == 1 and "7H 7H" in again.out


def test_the_plot_has_the_running_net_at_equal_steps():
    nets = []

    class Diary(DealerBot):
        def on_settle(self, view):
            nets.append(view.net_cents / 10_000)

    (bot,) = simulate([Diary], 1500, seed=1).bots
    assert bot.bank == [sum(nets[:end]) for end in range(0, 1501, 10)]


def test_raw_plays_the_same_cards_and_leaves_out_all_that_follows_from_expected(cli):
    argv = ["simulate", "--bot", "dealer", "--bot", "random", "--rounds", 900, "--seed", 1, "--jobs", 1]
    raw, full = (json.loads(cli(*argv, "--json", *flags).out) for flags in (["--raw"], []))
    assert raw["pairs"] == full["pairs"] and raw["skill_pairs"] is raw["dollar_pairs"] is raw["risk_pairs"] is None
    assert all(raw["bots"][0][name] is None for name in FOLLOW_FROM_EXPECTED)
    assert all(raw["bots"][0][name] == full["bots"][0][name] for name in ("mean", "stderr", "stdev", "bank"))
    out = cli(*argv, "--raw", "--learn").out
    assert "dealer and random: " in out and "as the cards fell" in out and "corrected for luck" not in out
    assert simulate(["simple"], 10, game="poker", raw=True).bots[0].given_up is None


def test_raw_refuses_what_needs_the_luck_taken_out(cli):
    for flags, keywords in ((["--within", 1], {"within": 1}), (["--by-count"], {"by_count": True})):
        status, out, err = cli("simulate", "--raw", *flags)
        assert (status, out) == (2, "") and "--raw" in err and flags[0] in err
        with pytest.raises(ValueError, match="raw"):
            simulate(["dealer"], raw=True, **keywords)


def test_help_lists_every_games_flags_and_a_game_refuses_the_others(cli):
    shown = cli("simulate", "--help-all").out
    assert all(flag in shown for flag in ("--raw", "--rounds", "--sittings", "--by-count", "--matches", "--decks"))
    for flags in ("--matches 5", "--game poker --decks 2", "--game poker --company 1", "--game match --bank 100"):
        status, _, err = cli("simulate", *flags.split())
        assert status == 2 and f"{flags.split()[-2]}: is not for --game" in err
