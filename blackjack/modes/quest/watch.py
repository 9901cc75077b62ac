"""``blackjack watch``: a bot plays one sitting of blackjack, from the grubstake to the goal."""

from __future__ import annotations

from argparse import Namespace, _ArgumentGroup
from collections.abc import Iterable, Sequence
from dataclasses import replace

from blackjack.core.mode import Ending
from blackjack.core.player import Player
from blackjack.flags import Parser, UsageError, add_rules, money, rules_from, whole
from blackjack.games.blackjack.entry import BLACKJACK
from blackjack.modes.entry import WatchCommand
from blackjack.modes.flags import add_stacked_cards
from blackjack.modes.quest.mode import Quest
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET, dollars
from blackjack.saves.profile import Profile
from blackjack.ui.watch import Watch, seats_for_bots
from blackjack.words.phrases import plural

_MOST_ROUNDS = 100_000  # by default, as in a sitting of the simulator


def _add_sitting_flags(parser: Parser) -> None:
    group = parser.add_argument_group("blackjack")
    group.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"the bot's grubstake; ${GRUBSTAKE:,}")
    group.add_argument("--goal", type=money(0), metavar="N", help=f"the bank that wins; ${GOAL:,}, or 0 for none")
    group.add_argument("--rounds", type=whole(1, 10**9), metavar="N", help=f"stop after so many; {_MOST_ROUNDS:,}")


class WatchSitting(WatchCommand):
    default_bot = "basic"
    flag_groups = (add_rules, _add_sitting_flags)

    def add_dealing(self, group: _ArgumentGroup) -> None:
        add_stacked_cards(group)

    def start(self, args: Namespace, specs: Sequence[str], profile: Profile) -> Watch:
        rules, bank, goal = rules_from(args), args.bank or GRUBSTAKE, GOAL if args.goal is None else args.goal
        if rules.min_bet > bank:
            raise UsageError(f"--bank: ${bank:,} is less than the smallest bet, ${rules.min_bet:,}")
        if 0 < goal <= bank:
            raise UsageError(f"--goal: must be more than the bank of ${bank:,}, or 0 for none")
        (seat,) = seats_for_bots(specs, BLACKJACK.regulars)
        profile.settings = replace(profile.settings.with_rules(BLACKJACK.name, rules), people=(seat.name,))
        profile.options = profile.options._replace(seed=args.seed)
        profile.memory.nudged = True  # the dealer's advice to bet more is for people
        try:
            quest = Quest(profile, BLACKJACK, bank, goal, args.cards or "")
        except ValueError as error:
            raise UsageError(f"--cards: {error}") from error
        profile.enter(quest)
        return _WatchedSitting(quest, seat.bot, args.seed, args.rounds or _MOST_ROUNDS)


class _WatchedSitting(Watch):
    def __init__(self, quest: Quest, spec: str, seed: int, most_rounds: int) -> None:
        self._quest, self._player, self._most_rounds = quest, quest.players[0], most_rounds
        super().__init__(quest, BLACKJACK.lab(), {self._player: spec}, seed)

    @property
    def rounds(self) -> int:
        return self._quest.sitting.rounds

    @property
    def over(self) -> bool:
        return super().over or self.rounds >= self._most_rounds

    def settled_views(self) -> Iterable[tuple[Player, object]]:
        return [(self._player, self._quest.view())]

    def outcome(self) -> str:
        question, name, bank = self._quest.question(), self._player.name, dollars(self._player.bank_cents)
        hands = plural(self.rounds, "hand")
        if not isinstance(question, Ending):
            return f"{name} stops with {bank} after {hands}."
        return f"{name} reaches the goal with {bank} in {hands}." if question.won else f"{name} is broke after {hands}."
