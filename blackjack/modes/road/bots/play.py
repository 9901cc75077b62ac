"""One bot playing one run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.bots.asking import ask_bet
from blackjack.lab.bots import Bot, optional_method
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.run import HandResult, RoadStep, Run
from blackjack.modes.road.engine.state import LOAN, PICK, RunState
from blackjack.modes.road.engine.stops import road_of
from blackjack.rules import PLAYS, Action
from blackjack.view import View


def play_run(
    bot: Bot,
    seed: int,
    rung: int = 1,
    pool: Collection[str] = CHARMS,
    charms: Iterable[str] = (),
    after_hand: Callable[[HandResult], None] = lambda result: None,
) -> RunState:
    """The run as it ends. ``charms`` are held from the start. Raises IllegalMove, or whatever the bot raises."""
    run = Run(Run.begin(seed, rung, pool, charms))
    on_settle = optional_method(bot, "on_settle")
    while not run.state.over:
        if run.state.stage == PICK:
            _pick(bot, run)
        elif run.state.stage == LOAN:
            run.borrow()
        else:
            result = _play_hand(bot, run)
            if on_settle:
                on_settle(result.view)
            after_hand(result)
    return run.state


def ask_pick(bot: Bot, view: View) -> str:
    pick = optional_method(bot, "pick")
    return pick(view) if pick else road_of(view).offer[0]


def ask_move(bot: Bot, view: View) -> str:
    """A bot may not expect the pause after a bust or a double, so any ordinary move stands there."""
    move: str = bot.play(view)
    return Action.STAND if view.legal == (Action.STAND,) and move in PLAYS else move


def _pick(bot: Bot, run: Run) -> None:
    charm = ask_pick(bot, run.view())
    try:
        run.pick(charm)
    except IllegalMove as refusal:
        raise IllegalMove(f"it picked {charm!r}. {refusal}") from None


def _play_hand(bot: Bot, run: Run) -> HandResult:
    steps = run.deal(ask_bet(bot, run.view()))
    while run.round:
        steps = _move(bot, run)
    assert isinstance(steps[-1], HandResult)
    return steps[-1]


def _move(bot: Bot, run: Run) -> list[RoadStep]:
    move = ask_move(bot, run.view())
    try:
        return run.act(move)
    except IllegalMove as refusal:
        raise IllegalMove(f"it chose {move}. {refusal}") from None
