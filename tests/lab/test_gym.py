import copy

import pytest

from blackjack import Action, Rules, Table, basic_move
from blackjack.games.poker.engine.odds import hold_values
from blackjack.games.poker.engine.ranking import PAYS

gymnasium = pytest.importorskip("gymnasium")
BLACKJACK = "blackjack.gym:Grubstake/Blackjack-v0"
FLAT = "blackjack.gym:Grubstake/BlackjackFlat-v0"
POKER = "blackjack.gym:Grubstake/JacksOrBetter-v0"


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
@pytest.mark.parametrize("name", [FLAT, POKER])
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

    env, won = match_env(2, "loadstar", "ansi"), {}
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
