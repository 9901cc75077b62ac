"""How the players of a match look, and which rival is speaking."""

from __future__ import annotations

from blackjack import cast
from blackjack.core.player import Player
from blackjack.draw.canvas import Ink
from blackjack.draw.room import Pose
from blackjack.games.blackjack.ui import company
from blackjack.modes.match import rival_remarks, rivalry
from blackjack.modes.match.engine import hands_left, standing_of
from blackjack.modes.match.match_text import LAST_HANDS
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.rival_remarks import EVERYDAY, MOODS_AFTER_A_HAND
from blackjack.modes.match.state import WatchedPlayer
from blackjack.view import Standing, View

INKS = {  # by bot; green and yellow are left for the people
    **company.INKS,
    "cautious": Ink.COBALT,
    "wild": Ink.RUBY,
    "shark": Ink.VIOLET,
    "presser": Ink.PINK,
    "chaser": Ink.SAND,
    "shadow": Ink.SILVER,
    "sprinter": Ink.ORANGE,
    "sniper": Ink.CORAL,
    "climber": Ink.SKY,
}
_PEOPLES_INKS = (Ink.LIME, Ink.GOLD, Ink.JADE, Ink.SKY, Ink.PINK)
_NEAREST_MOODS = {"happy": "smug", "glum": "bored"}  # for the regulars, who have only the usual faces
_NOTABLE = list(MOODS_AFTER_A_HAND)


def pose_of(players: list[Player], seat: int, mood: str = "calm", quip: str = "") -> Pose:
    player = players[seat]
    bot = player.spec if isinstance(player, WatchedPlayer) else player.bot
    if not bot:
        return Pose(mood, quip, cast.load("person"), _PEOPLES_INKS[[other.bot for other in players[:seat]].count("")])
    character = cast.load(cast.BOTS.get(bot, "stranger"))
    return Pose(mood if mood in character.faces else _NEAREST_MOODS[mood], quip, character, INKS.get(bot, Ink.SILVER))


class Faces:
    """It follows a match as that is shown. At most one rival speaks at a time, and the line is in ``says``."""

    def __init__(self, mode: MatchMode) -> None:
        self._mode = mode
        self.scores = {seat: rivalry.score_of(mode.profile, mode.players[seat].bot) for seat in self._bots}
        self.says: dict[int, str] = {}
        self._moods: dict[int, str] = {}  # after the last hand, by seat
        self._paid_hand = 0  # the number of that hand
        self._spoke_at_bets = False

    def greet(self) -> None:
        """One rival says hello: the one with the longest history against the player, or else as the seed picks."""
        mode, scores = self._mode, self.scores
        turn = {seat: (seat + mode.game.seed) % len(mode.players) for seat in scores}
        self._moods = {seat: _mood_for(score) for seat, score in scores.items()}
        by_history = sorted(scores, key=lambda seat: (-scores[seat].you - scores[seat].rival, turn[seat]))
        self._spoke_at_bets = self._say([(seat, rival_remarks.at_start(scores[seat])) for seat in by_history])

    def notice_bet(self, standing: Standing, seat: int) -> None:
        if seat in self._bots and not self._spoke_at_bets:
            self._spoke_at_bets = self._say([(seat, occasion) for occasion in rival_remarks.at_bet(standing, seat)])

    def notice_hand(self) -> None:
        """The hand that has just been paid. An everyday result gets a word on every other hand only."""
        match, seats = self._mode.game, range(len(self._mode.players))
        people = [seat for seat in seats if seat not in self._bots]
        persons_seat = people[0] if len(people) == 1 else None
        noticed = {
            seat: rival_remarks.after_hand(match, seat, persons_seat if seat in self._bots else None) for seat in seats
        }
        self._moods = {seat: MOODS_AFTER_A_HAND[occasions[0]] for seat, occasions in noticed.items() if occasions}
        self.says, self._paid_hand, self._spoke_at_bets = {}, match.rounds, False
        choices = [
            (seat, occasion)
            for seat in self._bots
            for occasion in noticed[seat]
            if match.rounds % 2 or occasion not in EVERYDAY
        ]
        choices.sort(key=lambda choice: (_NOTABLE.index(choice[1]), (choice[0] + match.rounds) % len(seats)))
        self._say(choices)

    def at_cards(self, view: View) -> dict[int, Pose]:
        """The bots' poses while cards are on the table."""
        paid = standing_of(view).hand == self._paid_hand
        return {
            seat: self._pose(seat, self._moods.get(seat, "bored") if paid else company.mood(view, seat))
            for seat in self._bots
        }

    def at_bets(self, standing: Standing, seat: int) -> Pose:
        chips = standing.banks_cents
        if chips[seat] < self._mode.stake.least_cents:
            return self._pose(seat, "glum")
        if hands_left(standing) <= LAST_HANDS and seat not in self.says:
            return self._pose(seat, "wary" if chips[seat] == max(chips) else "sweating")
        return self._pose(seat, self._moods.get(seat, "calm"))

    @property
    def _bots(self) -> list[int]:
        return [seat for seat, player in enumerate(self._mode.players) if player.bot]

    def _pose(self, seat: int, mood: str) -> Pose:
        return pose_of(self._mode.players, seat, mood, self.says.get(seat, ""))

    def _say(self, choices: list[tuple[int, str]]) -> bool:
        """The first seat that has a fresh line for its occasion says it. False if none has."""
        for seat, occasion in choices:
            lines = self._pose(seat, "calm").character.lines.get(occasion, ())
            if line := self._mode.profile.memory.pick(lines):
                self.says = {seat: line}
                return True
        return False


def _mood_for(score: rivalry.Score) -> str:
    return {"hello": "calm", "hello ahead": "smug", "hello behind": "wary"}[rival_remarks.at_start(score)]
