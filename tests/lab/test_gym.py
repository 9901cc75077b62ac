import pytest

from blackjack import Action, Rules, Table, basic_move
from blackjack.games.poker.engine.odds import hold_values
from blackjack.games.poker.engine.ranking import PAYS

gymnasium = pytest.importorskip("gymnasium")
BLACKJACK = "blackjack.gym:Grubstake/Blackjack-v0"
POKER = "blackjack.gym:Grubstake/JacksOrBetter-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [(BLACKJACK, {}), (POKER, {"render_mode": None}), (BLACKJACK, {"count": True, "rules": Rules.table("loadstar")})],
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
