import copy
import re
import subprocess
import sys

import pytest
from sittings import ROOT

from blackjack import Action, BotError, Rules, Table, basic_move
from blackjack.games.poker.rules import PAYS, hold_values

gymnasium = pytest.importorskip("gymnasium")
BLACKJACK = "blackjack.gym:Grubstake/Blackjack-v0"
FLAT = "blackjack.gym:Grubstake/BlackjackFlat-v0"
POKER = "blackjack.gym:Grubstake/JacksOrBetter-v0"
MATCH = "blackjack.gym:Grubstake/Match-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (BLACKJACK, {}),
        (BLACKJACK, {"render_mode": "ansi", "rules": "europe"}),
        (FLAT, {"count": True}),
        (POKER.replace("-v0", "Flat-v0"), {"render_mode": "ansi"}),
        (POKER, {"render_mode": None}),
        (BLACKJACK, {"count": True, "rules": Rules.table("loadstar")}),
        (MATCH, {}),
        (MATCH, {"rivals": ["random"], "rules": "europe", "render_mode": "ansi"}),
    ],
)
def test_check_env(name, options):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make(name, **options).unwrapped)


def test_rewards_add_up_to_the_engines_own_with_rounds_that_end_on_the_deal():
    env, moves = gymnasium.make(BLACKJACK, count=True), list(Action)
    total, over_at_once, taken = 0, 0, set()
    for episode in range(2000):
        seen, info = env.reset(seed=None if episode else 1)
        over_at_once += seen[0] == 2
        done = False
        while not done:
            assert seen in env.observation_space
            move = basic_move(info["view"]) if info["view"].legal else Action.STAND
            assert info["action_mask"][moves.index(move)]
            taken.add(move)
            seen, reward, done, _, info = env.step(moves.index(move))
            total += reward
    table = Table(banks_cents=[10**9], seed=env.unwrapped._table.position[0])
    for _ in range(2000):
        view = table.deal([10])
        while view.legal:
            view = table.act(basic_move(view))
    assert total == (view.bank_cents - 10**9) / 1000
    assert over_at_once > 100 and len(taken) == 6


def test_a_masked_action_is_flagged_and_stands():
    env = gymnasium.make(BLACKJACK)
    seen, _ = env.reset(seed=0)
    while seen[0] != 0:
        seen, _ = env.reset()
    _, _, done, _, info = env.step(5)
    assert done and info["illegal"] and len(info["view"].hands[0].cards) == 2


def test_poker_holds_by_mask_and_says_what_was_given_up():
    env = gymnasium.make(POKER)
    dealt, info = env.reset(seed=1)
    values = hold_values(info["view"].cards)
    after, reward, done, _, info = env.step(0b00101)
    assert [one == other for one, other in zip(dealt, after, strict=True)] == [True, False, True, False, False]
    assert (done, reward, info["given_up"]) == (True, PAYS[info["view"].outcome] - 1, max(values) - values[0b00101])


def test_the_released_ids_keep_their_seeded_episodes():
    blackjack, poker = gymnasium.make(BLACKJACK, count=True), gymnasium.make(POKER)
    seen = [blackjack.reset(seed=7)[0], blackjack.step(1)[1], blackjack.reset()[0], poker.reset(seed=7)[0]]
    assert seen == [
        (0, 11, 0, 2, 9, 1, 0, 1, 0),
        -1.0,
        (2, 21, 1, 2, 4, 0, 0, 0, -1),
        (32, 23, 46, 48, 4),
    ]  # as release 1.0.0 gives them


@pytest.mark.parametrize(
    ("name", "cards", "art"), [(BLACKJACK, "KH 6S 7D", "shows 6"), (POKER, ["KH", "KS"], ">JACKS OR")]
)
def test_chosen_cards_are_rendered_in_the_games_own_art(name, cards, art, capsys):
    env = gymnasium.make(name, render_mode="ansi")
    env.reset(seed=1, options={"cards": cards})
    assert art in env.render() and "|VVV|" in env.render()
    gymnasium.make(name, render_mode="human").reset(seed=1, options={"cards": cards})
    assert capsys.readouterr().out.strip() == env.render().strip()


@pytest.mark.parametrize(("name", "options"), [(BLACKJACK, {}), (FLAT, {"flat": True}), (POKER, {})])
def test_a_bots_view_becomes_the_environments_observation(name, options):
    from blackjack.gym import action_mask, observe

    seen, info = gymnasium.make(name, **({} if name == POKER else {"count": True})).reset(seed=3)
    assert list(observe(info["view"], count=True, **options)) == list(seen)
    assert list(action_mask(info["view"])) == list(info["action_mask"])


def test_a_copy_of_an_environment_has_its_own_shoe():
    env = gymnasium.make(BLACKJACK)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    assert [twin.reset()[0] for _ in range(5)] == [env.reset()[0] for _ in range(5)]


@pytest.mark.filterwarnings(
    "ignore:Observation"
)  # PettingZoo warns of any masked observation that is not one of its own
@pytest.mark.parametrize("options", [{}, {"seats": 2, "rules": "loadstar", "render_mode": "ansi"}])
def test_the_match_passes_pettingzoos_own_tests(options):
    suite = pytest.importorskip("pettingzoo.test")
    from blackjack.gym import match_env

    suite.api_test(match_env(**options), num_cycles=300)
    suite.seed_test(lambda: match_env(**options))


@pytest.mark.filterwarnings("ignore:.*rgb_array")
@pytest.mark.parametrize("name", [FLAT, POKER, MATCH])
def test_pixels_are_refused_in_the_way_that_stable_baselines3_expects(name):
    with pytest.raises(TypeError, match="render_mode") as refusal:
        gymnasium.make(name, render_mode="rgb_array")
    assert isinstance(refusal.value, ValueError)


def test_an_agent_learns_at_its_next_turn_that_its_action_was_illegal():
    pytest.importorskip("pettingzoo")
    from blackjack.gym import match_env

    env, flags = match_env(3), []
    env.reset(seed=1)
    culprit = env.agent_selection
    env.step(0)  # a hit, when it is time to bet
    while len(flags) < 2:
        seen, _, _, _, info = env.last()
        if env.agent_selection == culprit:
            flags.append(info["illegal"])
        else:
            assert not info["illegal"]
        env.step(int(seen["action_mask"].argmax()))
    assert flags == [True, False]


def test_nobody_is_shown_as_out_before_the_first_deal():
    pytest.importorskip("pettingzoo")
    from blackjack.gym import match_env

    env = match_env(3, render_mode="ansi")
    env.reset(seed=1)
    assert "player_2" in env.render() and "out" not in env.render()


def test_the_environment_is_the_match_that_people_play(cli):
    pytest.importorskip("pettingzoo")
    from blackjack.gym import match_env

    env, won = match_env(2, "loadstar", "ansi", hands=10), {}
    env.reset(seed=5)
    for agent in env.agent_iter():
        seen, won[agent], over, _, info = env.last()
        chips = info["view"].spare_cents
        assert "HAND" in env.render()
        env.step(None if over else 1 if seen["action_mask"][1] else 10)  # stand, or bet $100
    out = cli(
        "match", "--seed", 5, "--table", "loadstar", "--players", "A,B", "--bots", "none", typed=["100", "s"] * 90
    ).out
    assert all(f" {name} ${cents // 100:,}\n" in out for name, cents in zip("AB", chips, strict=True))
    assert sum(won.values()) == 1 and won[f"player_{chips.index(max(chips))}"] >= 0.5


def episode(env, policy, **reset):
    """Every step of one episode, as (observation, reward, info)."""
    seen, info = env.reset(**reset)
    steps, over = [(seen, 0.0, info)], False
    while not over:
        seen, reward, over, cut_short, info = env.step(policy(info))
        assert seen in env.observation_space and not cut_short
        steps.append((seen, reward, info))
    return steps


def by_the_chart(bet_action):
    return lambda info: list(Action).index(basic_move(info["view"])) if info["view"].legal else bet_action


def test_one_agent_plays_the_match_that_people_play(cli):
    env = gymnasium.make(MATCH, rivals=["wild", "chaser"], hands=10)
    steps = episode(env, lambda info: 1 if info["view"].legal else 10, seed=5)  # stand or decline, and bet $100
    (*_, (_, reward, info)), typed = steps, []
    for _, _, asked in steps[:-1]:
        typed.append("n" if Action.DECLINE in asked["view"].legal else "s" if asked["view"].legal else "100")
    out = cli("match", "--seed", 5, "--bots", "wild,chaser", typed=typed).out
    standings = re.findall(r"^(\d).. (\w+) \$([\d,.]+)$", out.partition("Final standings:")[2], re.M)
    chips = {name: round(100 * float(money.replace(",", ""))) for _, name, money in standings}
    assert tuple(chips[name] for name in ("You", "Duke", "Gus")) == info["view"].spare_cents
    assert (str(info["place"]), "You") in [row[:2] for row in standings] and reward == (info["place"] == 1)


def test_only_a_win_is_rewarded_and_only_at_the_end():
    env = gymnasium.make(MATCH, rivals=["wild"])
    played = [episode(env, by_the_chart(7), seed=seed) for seed in range(8)]
    assert {(steps[-1][2]["place"], steps[-1][1]) for steps in played} == {(1, 1.0), (2, 0.0)}
    assert not any(reward or "place" in info for steps in played for _, reward, info in steps[:-1])


def test_a_seed_fixes_this_match_and_those_after_it_even_with_a_random_rival():
    def observations(env, seed):
        played = [episode(env, by_the_chart(8), seed=each) for each in (seed, None)]
        return [[seen.tolist() for seen, _, _ in steps] for steps in played]

    env = gymnasium.make(MATCH, rivals=["random", "cautious"])
    first = observations(env, 3)
    assert observations(env, 4) != first == observations(env, 3) and first[0] != first[1]


def test_the_episode_ends_as_soon_as_the_agent_is_out():
    env = gymnasium.make(MATCH, rivals=["cautious", "cautious"], rules=Rules(min_bet=25, max_bet=2000)).unwrapped
    steps = episode(env, lambda info: 0 if info["view"].legal else 47, seed=1, options={"cards": "10 " * 12})
    seen, reward, info = steps[-1]  # it has bet all that it had, and hit 20
    assert (reward, info["place"], info["view"].spare_cents[0], round(21 * seen[0])) == (0.0, 3, 0, 1)
    assert not env.action_masks().any()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(7)


def test_an_agents_masked_action_is_flagged_and_bets_the_least():
    env = gymnasium.make(MATCH, rivals=["basic"])
    _, info = env.reset(seed=1, options={"cards": "9 " * 6})
    assert info["action_mask"].tolist() == [0] * 7 + [1] * 41 == env.unwrapped.action_masks().tolist()
    *_, info = env.step(0)
    assert info["illegal"] and info["view"].match.bets[0] == 25
    assert not env.step(1)[-1]["illegal"]
    with pytest.raises(ValueError, match="0 to 47"):
        env.step(48)


@pytest.mark.parametrize("rivals", ["shark", (), ["shark"] * 5, None, ["shrak"], [3], ["missing.py:Bot"]])
def test_bad_rivals_are_refused(rivals):
    with pytest.raises(ValueError, match=r"^rivals"):
        gymnasium.make(MATCH, rivals=rivals)


def test_a_rival_of_your_own_hears_of_every_hand_and_is_named_if_it_fails():
    class Listener:
        hands = ()

        def play(self, view):
            return Action.STAND if len(self.hands) < 21 else Action.DECLINE

        def on_settle(self, view):
            self.hands += (view.match.hand,)

    rival = Listener()
    env = gymnasium.make(MATCH, rivals=[rival])
    episode(env, by_the_chart(7), seed=1)
    assert rival.hands == tuple(range(1, 22))
    with pytest.raises(BotError, match="bot Listener broke the rules in hand 1"):
        episode(env, by_the_chart(7), seed=1)


def test_the_match_for_one_agent_needs_no_pettingzoo():
    code = f"import sys; sys.modules['pettingzoo'] = None; import gymnasium; gymnasium.make({MATCH!r}).reset()"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_a_policy_sees_and_does_the_same_as_a_bot_as_it_did_in_training():
    from bot_games import played_match

    from blackjack.games.match.bots import Cautious, Wild
    from blackjack.gym import MatchBot

    class Policy(MatchBot):
        def __init__(self):
            self.seen = []

        def act(self, observation, mask):
            self.seen.append((observation.tolist(), mask.tolist()))
            legal = mask.nonzero()[0][: 1 if observation[2] else 6]  # it always insures
            return legal[len(self.seen) % len(legal)]

    env, insured = gymnasium.make(MATCH, rivals=["cautious", "wild"]), False
    for seed in range(4):
        in_training, as_bot = Policy(), Policy()
        (seen, info), over = env.reset(seed=seed), False
        while not over:
            seen, _, over, _, info = env.step(in_training.act(seen, info["action_mask"]))
            insured |= bool(info["view"].insurances[0].stake_cents)
        match = played_match([as_bot, Cautious(), Wild()], Rules(), seed)
        assert as_bot.seen == in_training.seen and match.places()[0] == info["place"]
    assert insured


def test_a_match_view_gives_the_matchs_observation_only_on_request():
    from blackjack.gym import action_mask, observe

    env = gymnasium.make(MATCH, rivals=["basic"])
    env.reset(seed=1, options={"cards": "9 " * 6})
    seen, *_, info = env.step(7)
    view = info["view"]
    assert observe(view, match=True).tolist() == seen.tolist() and len(action_mask(view, match=True)) == 48
    assert observe(view) == (0, 18, 0, 2, 9, 1, 1, 1) and len(action_mask(view)) == 7
    with pytest.raises(ValueError, match="in a match"):
        observe(view._replace(match=None), match=True)


def test_the_example_policy_does_what_it_says(cli):
    out = cli("watch", "--game", "match", "--bot", f"{ROOT}/docs/examples/match_policy.py:Timid", "--seed", 1).out
    moves = re.findall(r"^Timid: \w+ (\d+) against .*: (\w+)$", out, re.M)
    assert {(int(total) < 17, move) for total, move in moves} == {(True, "hit"), (False, "stand")}
    assert set(re.findall(r"Timid bets \$(\d+)", out)) == {"25"}


def documented_rows(section):
    """The cells of every table's rows under a heading of docs/gym.md."""
    text = (ROOT / "docs/gym.md").read_text("utf-8").partition(f"\n## {section}\n")[2].partition("\n## ")[0]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in text.splitlines() if line[:2] == "| "]


def test_the_documented_spaces_are_the_real_ones():
    pytest.importorskip("pettingzoo")
    from blackjack.gym import match_env

    envs = {name: gymnasium.make(name) for name in gymnasium.registry if name.startswith("Grubstake/")}
    real = {name: [str(env.observation_space), str(env.action_space)] for name, env in envs.items()}
    real["match_env()"] = [str(match_env().observation_space("player_0")), str(match_env().action_space("player_0"))]
    assert {row[0]: row[1:3] for row in documented_rows("The environments")[1:] if len(row) == 4} == real


def test_the_documented_parts_of_blackjack_are_the_real_ones():
    rows, parts = documented_rows("Blackjack"), gymnasium.make(BLACKJACK, count=True).observation_space
    assert [row[2] for row in rows if row[0].isdigit()] == [f"{p.start} to {p.start + p.n - 1}" for p in parts]
    assert rows[-1] == ["Move", *Action]


def test_the_documented_parts_of_the_match_are_the_real_ones():
    env = gymnasium.make(MATCH, rivals=["basic"])
    _, info = env.reset(seed=1, options={"cards": "A A 9 6 6 9"})
    seen, *_ = env.step(14)
    button = info["view"].match.button
    expected = {
        "0": [0], "1": [0], "2": [0], "3": [0.9], "4": [17 / 21], "5": [1],
        "6 + 7s": [1, 1], "7 + 7s": [0.1, 0.05], "8 + 7s": [0.1, 0.05], "9 + 7s": [button == 0, button == 1],
        "10 + 7s": [17 / 21] * 2, "11 + 7s": [1, 1], "12 + 7s": [0, 0],
    }  # fmt: skip
    indices = [row[0] for row in documented_rows("The match") if re.fullmatch(r"\d+( \+ 7s)?", row[0])][:-1]
    assert indices == list(expected)
    for index, values in expected.items():
        assert seen[int(index.split()[0]) :: 7][: len(values)].tolist() == pytest.approx(list(map(float, values)))
