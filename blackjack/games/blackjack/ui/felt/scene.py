"""Everything that the blackjack table shows at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.draw.canvas import Ink, first_fit, short_name
from blackjack.draw.graphs import Bar
from blackjack.draw.room import Board, Pose
from blackjack.money import brief, signed
from blackjack.rules import Hand, Outcome
from blackjack.view import View, dealer_total

RESULT_INKS = {"W": Ink.GOOD, "L": Ink.BAD, "P": Ink.PLAIN}  # for the marks of ``Scene.recent``
_SHORT_OUTCOMES = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "HALF", Outcome.CHARLIE: "FIVE"}


class Scene(NamedTuple):
    view: View
    names: Sequence[str]
    focus_seat: int = 0  # the seat that gets the most room
    recent: str = ""  # W, L or P for each of the last few rounds
    bars: Sequence[Bar] = ()  # the coach's tip
    dealer: Pose = Pose()
    board: Board = Board()
    celebration: str = ""  # a word to show in big letters after a notable win
    beat: int = 0  # the frame number of the celebration's animation, or 0 when it is not running
    paying: float = 1.0  # how far the chips of settled hands have moved, from 0 to 1
    says: Mapping[int, str] = {}  # what the bots say, by seat
    poses: Mapping[int, Pose] = {}  # how the players who have faces look, by seat
    button: int = -1  # the seat that plays first, in a mode where that rotates; otherwise -1

    def name(self, seat: int, room: int) -> str:
        """Return a seat's name in capitals, shortened to ``room`` columns."""
        return short_name(self.names[seat].upper(), [name.upper() for name in self.names], room)

    def hand_indexes(self, seat: int) -> list[int]:
        """Return the indexes in ``view.hands`` of a seat's hands."""
        return [index for index, hand in enumerate(self.view.hands) if hand.seat == seat]

    @property
    def dealer_cards(self) -> list[Card | None]:
        if not self.view.hands:
            return [None, None]
        return [*self.view.dealer, None] if self.view.hole else [*self.view.dealer]

    @property
    def dealer_ink(self) -> Ink:
        return Ink.BAD if dealer_total(self.view) > 21 else Ink.BRIGHT

    def insurance(self, seat: int, room: int) -> str:
        stake, net = self.view.insurances[seat]
        if net:
            return first_fit(room, f"INSURANCE {signed(net)}", f"INS. {brief(net, room - 5, signed)}")
        return first_fit(room, f"INSURED {brief(stake, 99)}", "INSURED") if stake else ""


def result_text(hand: Hand, room: int) -> str:
    """Return a settled hand's outcome and winnings, in the longest wording that fits."""
    assert hand.outcome is not None
    outcome, net = str(hand.outcome).upper(), signed(hand.net_cents)
    short = _SHORT_OUTCOMES.get(hand.outcome, outcome)
    return first_fit(room, f"{outcome} {net}", f"{short} {net}", brief(hand.net_cents, room, signed))
