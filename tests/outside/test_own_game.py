"""A user's own card game, through the command line and the public names alone."""

import csv
import json
import re
import runpy
import sys
from fractions import Fraction
from itertools import permutations

import pytest

from blackjack import Deck, GameError, simulate

GAME = '''
from blackjack import Card

class Game:
    """Highest card wins.

    Each player may swap once.
    """

    seats = 3
    moves = ("keep", "swap")

    def __init__(self, deck):
        self.deck, self.cards, self.seat = deck, deck.deal(self.seats), 0

    def turn(self):
        return self.seat if self.seat < self.seats else None

    def legal(self):
        return self.moves

    def play(self, move):
        if move == "swap":
            self.cards[self.seat] = self.deck.draw()
        self.seat += 1

    def view(self, seat):
        return {"card": self.cards[seat], "others": [None] * (self.seats - 1)}

    def payoffs(self):
        return [card.rank - 7 for card in self.cards]

    def observe(self, seat):
        return [self.cards[seat].rank]

class Picky:
    def play(self, view):
        return "swap" if view.card.rank < 7 else "keep"
'''


@pytest.fixture
def write(tmp_path, monkeypatch):
    """A function that writes the game, with more lines for a subclass ``Mine``, and returns its spec."""
    monkeypatch.chdir(tmp_path)

    def write(*lines):
        body = "".join(f"    {line}\n" for line in lines or ["pass"])
        (tmp_path / "game.py").write_text(f"{GAME}\nclass Mine(Game):\n{body}", encoding="utf-8")
        return "game.py:Mine"

    return write


@pytest.fixture
def kuhn(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kuhn.py").write_text(cli("example", "kuhn").out)
    return runpy.run_path("kuhn.py")


def history(path):
    with open(path) as file:
        return [json.loads(line) for line in file]


# Kuhn poker. Its value of -1/18 is from H. W. Kuhn, "A simplified two-person poker" (1950).


def exact_value(kuhn, chances, cards, moves=()):
    game = kuhn["Kuhn"](Deck(top=" ".join(cards)))
    for move in moves:
        game.play(move)
    if game.turn() is None:
        return game.payoffs()[0]
    return sum(chance * exact_value(kuhn, chances, cards, (*moves, move)) for move, chance in chances(game).items())


def test_kuhns_first_seat_gets_exactly_an_eighth_under_uniform_play(kuhn):
    def uniform(game):
        return dict.fromkeys(game.legal(), Fraction(1, 2))

    assert sum(exact_value(kuhn, uniform, cards) for cards in permutations(["JS", "QS", "KS"])) / 6 == Fraction(1, 8)


def test_nash_is_an_equilibrium_worth_minus_an_eighteenth(kuhn, monkeypatch):
    """Its chances are read off by giving it each of six evenly spaced random numbers."""

    def nash(game):
        seat, chances = game.turn(), dict.fromkeys(game.legal(), 0)
        view = type("View", (), game.view(seat) | {"legal": game.legal(), "seat": seat})
        for sixth in range(6):
            monkeypatch.setattr("random.random", lambda sixth=sixth: (sixth + 0.5) / 6)
            chances[kuhn["Nash"]().play(view)] += Fraction(1, 6)
        return chances

    def best_reply(seat, card):
        def against(bets, calls):
            def chances(game):
                eager = {"bet": bets, "check": 1 - bets, "call": calls, "fold": 1 - calls}
                return {move: eager[move] for move in game.legal()} if game.turn() == seat else nash(game)

            deals = [cards for cards in permutations(["JS", "QS", "KS"]) if cards[seat] == card]
            return (-1) ** seat * sum(exact_value(kuhn, chances, cards) for cards in deals) / 6

        return max(against(bets, calls) for bets in (0, 1) for calls in (0, 1))

    replies = [sum(best_reply(seat, card) for card in ("JS", "QS", "KS")) for seat in (0, 1)]
    assert replies == [Fraction(-1, 18), Fraction(1, 18)]


@pytest.mark.parametrize("bot, value", [("kuhn.py:Nash", -1 / 18), ("random", 0.125)])
def test_the_simulator_finds_those_values(cli, kuhn, bot, value):
    flags = ["--bot", bot, "--bot", bot, "--rounds", 20_000, "--seed", 1, "--json"]
    report = json.loads(cli("simulate", "--game", "kuhn.py:Kuhn", *flags).out)
    first_seat = sum(each["by_seat"][0] for each in report["bots"]) / 2
    assert first_seat == pytest.approx(value, abs=0.025) and report["bots"][0]["stderr"] > 0
    assert report["pairs"][0]["better"] is None


def test_the_other_examples_work(cli, tmp_path):
    for name, bot, flags in (("bot", "Mine", []), ("learner", "Learner", ["--learn"])):
        (tmp_path / f"{name}.py").write_text(cli("example", name).out)
        assert "200 rounds" in cli("simulate", "--bot", f"{tmp_path / name}.py:{bot}", "--rounds", 200, *flags).out
    assert "JSON.parse" in cli("example", "bot.js").out
    assert cli("example", "snap")[::2] == (
        2,
        "blackjack: NAME: must be bot, bot.js, learner or kuhn, not 'snap'\n",
    )


# Simulating


def test_each_deal_is_played_in_each_rotation_and_the_figures_are_those_of_the_history(cli, write):
    flags = ["--game", write(), "--bot", "game.py:Picky", "--rounds", 300, "--seed", 4, "--json"]
    report = json.loads(cli("simulate", *flags, "--history", "h.jsonl", "--jobs", 2).out)
    assert report == json.loads(cli("simulate", *flags, "--jobs", 1).out)
    assert [bot["name"] for bot in report["bots"]] == ["game.py:Picky", "random", "random"]
    lines = history("h.jsonl")
    assert [(line["round"], line["bots"].index("game.py:Picky")) for line in lines[:4]] == [
        (1, 0),
        (1, 2),
        (1, 1),
        (2, 0),
    ]
    mine = [line["payoffs"][line["bots"].index("game.py:Picky")] for line in lines]
    by_deal = [sum(mine[at : at + 3]) / 3 for at in range(0, 900, 3)]
    mean, picky = sum(by_deal) / 300, report["bots"][0]
    assert picky["mean"] == pytest.approx(mean) and picky["by_seat"][2] == pytest.approx(sum(mine[1::3]) / 300)
    assert picky["stderr"] == pytest.approx((sum((each - mean) ** 2 for each in by_deal) / 299 / 300) ** 0.5)
    assert report["pairs"][0]["verdict"] == "game.py:Picky beats random"


def test_with_one_seat_each_bot_plays_the_same_deals_alone(write):
    report = simulate(["game.py:Picky", "game.py:Picky", "random"], 200, game=write("seats = 1"), seed=1)
    assert report.bots[0].mean == report.bots[1].mean == report.bots[0].by_seat[0] > report.bots[2].mean


def test_rounding_is_not_taken_for_a_gap_or_a_margin(write):
    game = write("def payoffs(self): return [0.1, 0.2 + 1e9, 0.3]")
    report = simulate(["random"], 500, game=game, seed=1)
    assert {(pair.difference, pair.better) for pair in report.pairs} == {(0, None)} and report.bots[0].stderr == 0


def test_the_report_compares_two_names_once_and_only_after_enough_deals(cli, write):
    flags = ["simulate", "--game", write(), "--bot", "game.py:Picky", "--seed", 1, "--rounds"]
    out = cli(*flags, 300).out
    assert out.count("the gap is") == out.count("Picky beats random.") == out.count("random again") == 1
    assert "Fewer than 30 deals give no verdict" in cli(*flags, 29).out


class Peeker:
    """It counts the hands in which it holds a pair of cards that it has held before."""

    repeats = 0

    def __init__(self):
        self.seen = set()

    def play(self, view):
        return "call"

    def on_settle(self, view):
        Peeker.repeats += tuple(view.board) in self.seen
        self.seen.add(tuple(view.board))


@pytest.mark.parametrize("bot, learn", [(Peeker, False), (Peeker, True), (Peeker(), False)])
def test_no_bot_sees_a_deal_twice(bot, learn):
    Peeker.repeats = 0
    assert simulate([bot, "caller"], 300, game="holdem", seed=1, learn=learn).rounds == 300 and Peeker.repeats == 0


def test_a_bot_gets_a_copy_of_its_own_view_alone():
    views = []

    class Vandal:
        def play(self, view):
            views.append(dict(vars(view)))
            view.cards.clear(), view.betting[0].append("raise"), view.legal.clear()
            return "call"

        def on_settle(self, view):
            views.append(vars(view))

    assert simulate([Vandal, "caller"], 50, game="holdem", seed=1).bots[0].mean == 0  # as for two callers
    names = {"cards", "board", "rival", "pot", "to_call", "betting", "legal", "seat"}
    assert {frozenset(view) for view in views} == {frozenset(names), frozenset(names | {"payoff"})}
    assert all((view["rival"] == [None, None]) == ("payoff" not in view) for view in views)


PROGRAM = """import json, sys
for line in sys.stdin:
    message = json.loads(line)
    view = message["view"]
    if "ask" in message:
        assert view["others"] == [None, None] and view["legal"] == ["keep", "swap"]
        print("SWAP" if view["card"][0] in "A23456" else "keep", flush=True)
    else:
        assert "payoff" in view
"""


def test_a_program_plays_as_the_same_bot_in_python_does(write, tmp_path):
    (tmp_path / "bot.py").write_text(PROGRAM)
    reports = [
        simulate([bot], 100, game=write(), seed=1) for bot in (f'exec:"{sys.executable}" bot.py', "game.py:Picky")
    ]
    assert reports[0].bots[0].by_seat == reports[1].bots[0].by_seat


def test_a_bots_illegal_move_is_the_bots_fault_and_can_be_replayed(cli, write, tmp_path):
    (tmp_path / "bad.py").write_text(
        "class Bad:\n    def play(self, view):\n        return 'keep' if view.card.rank > 1 else ['swap']"
    )
    flags = ["--game", write(), "--bot", "bad.py:Bad", "--seed", 1]
    status, _, err = cli("simulate", *flags)
    number = re.search(
        r"bot bad.py:Bad broke the rules in round (\d+): it chose \['swap'\]. The legal moves are keep, swap", err
    )[1]
    assert status == 1 and re.search(rf"--game \S*game.py:Mine'? --replay {number}", err)
    assert re.search(r'"card": "A.".*\n  returned \[', cli("simulate", *flags, "--replay", number).out)
    status, out, err = cli("play", write(), "--bots", "bad.py:Bad", "--cards", "5 A", typed=["keep", "keep"])
    assert status == 0 and "Bad failed" in out and "The legal moves are keep, swap" in err


def test_what_a_game_prints_stays_out_of_the_report(cli, write):
    game = write("print('loading')", "def legal(self): print('asked'); return self.moves")
    assert json.loads(cli("simulate", "--game", game, "--rounds", 2, "--json").out)["rounds"] == 2


@pytest.mark.parametrize(
    "argv, reason",
    [
        ("play nothing.py:Game", "there is no file"),
        ("play game.py:Nothing", "there is no class Nothing"),
        ("play game.py", "give FILE.py:Class"),
        ("play game.py:Game --bots random,random,random", "the game has 3 seats, and one is yours"),
        ("play game.py:Game --bots basic", "give random, file.py:Class"),
        ("simulate --game game.py:Game" + " --bot random" * 4, "has only 3 seats"),
        ("simulate --game game.py:Game --sittings 3", "--sittings: is not for"),
        ("watch --game game.py:Game --decks 1", "--decks: is not for"),
    ],
)
def test_a_bad_argument_gets_one_line(cli, write, argv, reason):
    write()
    status, _, err = cli(*argv.split())
    assert status == 2 and reason in err and err.count("\n") == 1


# An author's mistakes

FIRST_LINE = GAME.count("\n") + 3  # of the subclass's body
MISTAKES = {
    "def play(self, move): raise KeyError(move)": "play() raised KeyError",
    "def play(self, move): raise SystemExit": "play() raised SystemExit",
    "def play(self): pass": "play() raised TypeError",
    "def __init__(self): pass": "__init__() raised TypeError",
    "def legal(self): return []": "legal() returned no legal move",
    "def legal(self): return 'keep'": "not a list of moves",
    "def legal(self): return ['keep', 'fly']": "legal() returned 'fly', which is not in moves",
    "def turn(self): return 3": "turn() returned 3",
    "def payoffs(self): return [1, -1]": "whose length is 2 and should be 3",
    "def payoffs(self): return [1, float('nan'), '2']": "not a list of finite numbers",
    "def payoffs(self): return {1, 2, 3}": "not a list of numbers",
    "def payoffs(self): pass": "payoffs() returned None",
    "def view(self, seat): return [1]": "not a dict",
    "def view(self, seat): return {'deck': self.deck}": "in 'deck', which cannot be shown",
    "def view(self, seat): return {'ace': [Card(14, 'S')]}": "in 'ace', which cannot be shown",
    "def view(self, seat): loop = []; loop.append(loop); return {'loop': loop}": "in 'loop', which cannot be shown",
    "def view(self, seat): return {'legal': 1}": "has an entry named legal",
}
COMMANDS = [("play",), ("watch", "--game"), ("simulate", "--jobs", 1, "--game")]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_is_told_with_its_place_and_seed(cli, write, command, line):
    status, _, err = cli(*command, write(line), "--seed", 7, typed=["keep"])
    assert status == 1 and err.startswith("blackjack: Mine has a mistake: ") and MISTAKES[line] in err
    assert f'game.py", line {FIRST_LINE}' in err and "round 1 of seed 7" in err and "card_game.py" not in err


def test_the_deck_and_the_moves_lead_back_to_a_mistake_in_a_worker(cli, write):
    game = write("def payoffs(self): return [1 / (card.rank - 1) for card in self.cards]")
    status, _, err = cli("simulate", "--game", game, "--bot", "game.py:Picky", "--seed", 7, "--jobs", 2)
    again = runpy.run_path("game.py")["Mine"](Deck(seed=int(re.search(r"Deck\(seed=(\d+)\)", err)[1])))
    for move in re.findall(r"seat \d (\w+)", err):
        again.play(move)
    assert status == 1 and again.turn() is None and 1 in [card.rank for card in again.cards]


@pytest.mark.parametrize(
    "line, fault",
    [
        ("payoffs = None", "it has no method named payoffs"),
        ("seats = 7", "its seats must be a number from 1 to 6, not 7"),
        ("moves = ('keep')", "its moves must be a tuple of text"),
        ("moves = ('keep', 'Keep')", "two of its moves are spelt alike"),
    ],
)
def test_a_mistake_in_the_class_is_told_before_play(cli, write, line, fault):
    status, out, err = cli("play", write(line))
    assert (status, out) == (1, "") and fault in err and f'game.py", line {FIRST_LINE - 1}, in Mine' in err


def test_a_file_that_cannot_be_imported(cli, write):
    status, _, err = cli("play", write("def turn(self) return 0"))
    assert status == 1 and f"line {FIRST_LINE}" in err and "SyntaxError" in err


def test_a_round_that_never_ends(write):
    with pytest.raises(
        GameError, match=r"(?s)after 10,000 moves, so the round never ends.*seat 0 (keep|swap)"
    ) as raised:
        simulate(["random"], 5, game=write("def play(self, move): pass"))
    assert len(str(raised.value)) < 3000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no alarm")
def test_a_method_that_never_returns(write, monkeypatch):
    monkeypatch.setattr("blackjack.card_game.MOST_SECONDS", 0.3)
    with pytest.raises(GameError, match=rf"(?s)play\(\) never ends.*line {FIRST_LINE + 1}, in play"):
        simulate(["random"], 5, game=write("def play(self, move):", "    while True: move = str(move)"))


def test_a_mistake_on_the_screen_leaves_the_terminal_whole(play, write):
    game = play("play", write("def play(self, move): print('noise'.upper()); raise KeyError"), "--speed", "instant")
    game.see("[Space] deal").press(" ").see("[K]eep").press("k").see("play() raised KeyError", "seat 0 keep")
    assert b"NOISE" not in game.raw and not game.modes_on


# Playing


def test_line_mode_takes_moves_and_keeps_a_score_and_saves_nothing(cli, write, home):
    flags = ["--bots", "game.py:Picky,game.py:Picky", "--cards", "KS 2S 9S 3S", "--history", "h.jsonl"]
    out = cli("play", "--plain", write("'''My game.'''"), *flags, typed=["hit", "k"]).out
    assert (
        out.startswith("My game.\n")
        and "  card: KS\n  others: ?? ??\nYour move? keep or swap: hit\nAnswer keep or swap." in out
    )
    assert (
        "Score: You +6, Picky -4, Picky 2 +2." in out
        and "Round 2. Seats: 0 Picky 2, 1 You, 2 Picky." in out
        and not home.exists()
    )
    assert history("h.jsonl") == [
        {
            "game": "mine",
            "bots": ["You", "Picky", "Picky 2"],
            "moves": [[0, "keep"], [1, "swap"], [2, "keep"]],
            "payoffs": [6, -4, 2],
            "views": [{"card": card, "others": [None, None]} for card in ("KS", "3S", "9S")],
        }
    ]


def test_six_seats(cli, write):
    assert "Random 6: " in cli("watch", "--game", write("seats = 6"), "--rounds", 1).out
    assert [len(bot.by_seat) for bot in simulate(["random"], 2, game=write("seats = 6")).bots] == [6] * 6


def test_a_seed_repeats_the_bots_too(cli, kuhn):
    one, again = (
        cli("play", "kuhn.py:Kuhn", "--bots", "kuhn.py:Nash", "--seed", 3, typed=["c"] * 40).out for _ in "12"
    )
    assert one == again and "Round 20" in one


def test_a_move_may_have_the_name_of_a_command(cli, write):
    out = cli(
        "play", write("seats, moves = 1, ('Q', 'record', 'Play  AS')"), typed=["q", "record", "play as", "quit"]
    ).out
    assert re.findall(r"You: (.*)\.", out) == ["Q", "record", "Play  AS"]


def test_a_game_with_no_choices_does_not_run_away(cli, write):
    assert "After 11 rounds" in cli("play", write("def turn(self): return None"), typed=[""]).out


def test_it_is_played_on_the_screen(play, write):
    game = play("play", write(), "--cards", "KS", "--speed", "instant").see("M I N E", "[Space] deal").press(" ")
    game.see("card", "|VVV|", "others", "▒▒▒▒▒▒▒", "[K]eep   [S]wap").press("k").see("SCORE  You +6").press("q").ends()


def test_a_move_keeps_its_key_and_an_empty_row_its_place(play, write):
    game = write(
        "moves = ('take 1', 'take 2', 'turn', 'give up')",
        "def legal(self): return self.moves[self.seat :]",
        "def view(self, seat): return {'piles': [self.cards[:1], []], 'pile': self.cards[: 1 - bool(self.seat)]}",
    )
    game = play("play", game, "--speed", "instant").see("[Space] deal").press(" ")
    game.see("take [1]   take [2]   [T]urn   g[I]ve up", "piles 0", "piles 1").press("2").see("[Space] deal").press(" ")
    game.see("Seats: 0 Random 2, 1 You", "▌ take [2]   [T]urn   g[I]ve up").wait_until_idle()
    assert "pile " in game.text and "none" not in game.text


def test_the_card_that_is_chosen_is_marked(play, write):
    game = write("moves = tuple(f'play {rank}S' for rank in 'A 2 3 4 5 6 7 8 9 10 J Q K'.split())")
    game = play("play", game, "--cards", "2S").see("[Space] deal").press(" ").see("[Enter] play A♠").wait_until_idle()
    assert "╔" not in game.text and game.press("\x1b[C").see("[Enter] play 2♠", "╔")


def test_moves_may_be_members_of_an_enum(cli, write):
    game = write(
        "import enum",
        "moves = tuple(enum.Enum('Move', {'HIGH': 'go high', 'LOW': 'go low'}, type=str))",
        "def play(self, move): self.seat += len(move.name) > 0",
    )
    status, out, _ = cli("play", game, "--history", "h.jsonl", typed=["high"])
    assert status == 0 and "You: go high." in out and history("h.jsonl")[0]["moves"][0] == [0, "go high"]


def test_a_seated_bot_hears_of_a_round_in_which_it_had_no_move(cli, write, tmp_path):
    write(
        "def play(self, view): return 'call'",
        "def __init__(self): pass",
        "def on_settle(self, view): open('log', 'a').write(f'{view.payoff} ')",
    )
    cli("holdem", "--bots", "game.py:Mine", typed=["fold"])
    assert (tmp_path / "log").read_text() == "1 "


def test_many_moves_are_chosen_with_the_arrows(play, write):
    game = play("play", write("seats, moves = 1, tuple(f'bid {n}' for n in range(30))"), "--speed", "instant")
    game.see("[Space] deal").press(" ").see("1 of 30").press("\x1b[D").see("30 of 30").press("\r").see(
        "You: bid 29", "Payoffs"
    )


def test_text_in_a_view_stays_text(cli, play, write):
    evil = "=HYPERLINK(1)\\x1b]0;owned\\x07\\n"
    game = write(
        f"'{evil}'",
        f"moves = ('{evil}', 'keep')",
        f"def view(self, seat): return {{'{evil}': '{evil}', 'x': [-0.5]}}",
        "def payoffs(self): return [-0.5, 0.25, 0.25]",
    )
    for argv in (
        ["play", game],
        ["watch", "--game", game],
        ["simulate", "--game", game, "--rounds", 1, "--history", "h.csv"],
    ):
        status, out, _ = cli(*argv, typed=["="])
        assert status == 0 and "HYPERLINK" in out and not re.search("[\x1b\x07]", out)
    with open("h.csv", newline="") as file:
        header, *rows = csv.reader(file, quoting=csv.QUOTE_MINIMAL)
    assert header == ["game", "bot", "round", "seat", "payoff", "moves", "view"] and len(rows) == 9
    assert (
        rows[0][4] == "-0.5" and json.loads(rows[0][6])["x"] == [-0.5] and not any(cell[0] == "=" for cell in rows[0])
    )
    screen = (
        play("play", game, "--speed", "instant").see("HYPERLINK").press(" ").see("x: -0.5").press("k").see("Payoffs")
    )
    assert b"\x1b]0;owned" not in screen.raw


# Learning


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["kuhn", "holdem", "three seats", "one seat", "no moves"])
def test_the_environment_passes_pettingzoos_own_tests(kuhn, write, name):
    checks = pytest.importorskip("pettingzoo.test")
    from blackjack.gym import game_env

    lines = {"three seats": "pass", "one seat": "seats = 1", "no moves": "def turn(self): return None"}
    game = write(lines[name]) if name in lines else kuhn["Kuhn"] if name == "kuhn" else name
    checks.api_test(game_env(game), num_cycles=200)
    checks.seed_test(lambda: game_env(game))


def test_the_environment_masks_moves_and_pays_the_payoffs(kuhn, write):
    pytest.importorskip("pettingzoo")
    from blackjack.gym import game_env

    env = game_env(kuhn["Kuhn"], render_mode="ansi")
    env.reset(options={"cards": "KS JS"})
    env.step(1)
    assert list(env.observe("player_1")["action_mask"]) == [0, 0, 1, 1] and "pot: 3" in env.render()
    assert not env.observe("player_0")["action_mask"].any()
    env.step(0)  # a check is illegal, so it calls
    assert env.rewards == {"player_0": 2, "player_1": -2} and env.infos["player_1"]["illegal"]
    with pytest.raises(ValueError, match="is not a card"):
        env.reset(options={"cards": "ZZ"})
    with pytest.raises(ValueError, match="the game is a class"):
        game_env(None)
    with pytest.raises(GameError, match="no method named observe"):
        game_env(write("observe = None"))
