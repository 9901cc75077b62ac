"""``blackjack watch --game match``: bots play one match, against each other and the usual rivals."""

from __future__ import annotations

from argparse import Namespace, _ArgumentGroup
from collections.abc import Iterable, Sequence

from blackjack import cast
from blackjack.core.mode import Choice, Question, Think
from blackjack.core.player import Player
from blackjack.flags import UsageError, add_rules, rules_from
from blackjack.modes.entry import WatchCommand
from blackjack.modes.flags import add_stacked_cards
from blackjack.modes.match import match_text
from blackjack.modes.match.casual import CasualMatch
from blackjack.modes.match.engine import CHIPS, MATCH_RULEBOOK
from blackjack.modes.match.lab import lab_game
from blackjack.modes.match.lineup import CASUAL_RIVALS, PRACTICE_RIVALS
from blackjack.modes.match.mode import SKIP, MatchMode
from blackjack.modes.match.state import MatchState, WatchedPlayer
from blackjack.money import dollars
from blackjack.rules import MOST_SEATS
from blackjack.saves.profile import Profile
from blackjack.ui.watch import Decision, Watch, seats_for_bots
from blackjack.view import hands_of
from blackjack.words.phrases import plural

_USUAL_SEATS = 4


class WatchMatch(WatchCommand):
    default_bot = "shark"
    most_bots = MOST_SEATS
    flag_groups = (add_rules,)

    def add_dealing(self, group: _ArgumentGroup) -> None:
        add_stacked_cards(group)

    def start(self, args: Namespace, specs: Sequence[str], profile: Profile) -> Watch:
        """The free seats go to rivals who are not at the table already."""
        rivals = [rival for rival in (*PRACTICE_RIVALS, *CASUAL_RIVALS) if rival not in specs]
        seats = seats_for_bots([*specs, *rivals][: max(_USUAL_SEATS, len(specs))], cast.BOTS)
        watched = [WatchedPlayer(name, 100 * CHIPS, spec=spec) for name, spec in seats[: len(specs)]]
        players = [*watched, *(Player(name, 100 * CHIPS, bot) for name, bot in seats[len(specs) :])]
        state = MatchState(args.seed, rules_from(args, MATCH_RULEBOOK), players, [])
        try:
            match = CasualMatch(profile, state, counts=False, cards=args.cards or "")
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        profile.enter(match)
        return _WatchedMatch(match, watched)


class _WatchedMatch(Watch):
    """The ``watched`` players have the first seats."""

    screen_pauses_on_results = True

    def __init__(self, mode: MatchMode, watched: Sequence[WatchedPlayer]) -> None:
        super().__init__(mode, lab_game(), {player: player.spec for player in watched}, mode.state.seed)
        self._match = mode.match

    @property
    def rounds(self) -> int:
        return self._match.played

    def settled_views(self) -> Iterable[tuple[Player, object]]:
        view = self._match.settled
        return [(player, view._replace(seat=seat)) for seat, player in enumerate(self.specs) if hands_of(view, seat)]

    def decide(self, question: Question, think: Think) -> Decision:
        return Decision(SKIP, "") if isinstance(question, Choice) else super().decide(question, think)

    def outcome(self) -> str:
        match = self._match
        places = [
            f"{player.name} is {match_text.ordinal(place)} with {dollars(chips)}"
            for player, place, chips in zip(self.specs, match.places(), match.trail[-1], strict=False)
        ]
        return f"After {plural(self.rounds, 'hand')}, {'; '.join(places)}."
