"""All that the felt shows at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.blackjack.engine.hand import Hand, Outcome
from blackjack.games.blackjack.engine.view import View, dealer_total
from blackjack.money import brief, signed
from blackjack.ui.draw.bars import Bar
from blackjack.ui.draw.canvas import Ink, first_fit
from blackjack.ui.draw.host import Host
from blackjack.ui.draw.room import Board

SHORT = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "HALF", Outcome.CHARLIE: "FIVE"}


class Scene(NamedTuple):
    view: View
    names: Sequence[str]
    stage: int = 0  # the seat that gets the most room
    recent: str = ""
    bars: Sequence[Bar] = ()  # the coach's tip
    host: Host = Host()
    board: Board = Board()
    fuss: str = ""  # the word for a good moment
    beat: int = 0  # of the fuss, while it is being made
    paying: float = 1.0  # how far the chips of settled hands have moved
    says: Mapping[int, str] = {}  # by seat
    button: int = -1  # the seat that has it, in a match
    betting: bool = False  # on the next round, so the board matters more than the cards

    def places(self, seat: int) -> list[int]:
        """Where a seat's hands are in the view's."""
        return [place for place, hand in enumerate(self.view.hands) if hand.seat == seat]

    @property
    def dealer_cards(self) -> list[Card | None]:
        return [*self.view.dealer, None] if self.view.hole else [*self.view.dealer]

    @property
    def dealer_ink(self) -> Ink:
        return Ink.BAD if dealer_total(self.view) > 21 else Ink.BRIGHT

    def insurance(self, seat: int, room: int) -> str:
        stake, net = self.view.insurances[seat]
        if net:
            return first_fit(room, f"INSURANCE {signed(net)}", f"INS. {brief(net, room - 5, signed)}")
        return first_fit(room, f"INSURED {brief(stake, 99)}", "INSURED") if stake else ""


def result(hand: Hand, room: int) -> str:
    """The outcome and net of a settled hand."""
    assert hand.outcome is not None
    outcome, net = str(hand.outcome).upper(), signed(hand.net_cents)
    short = SHORT.get(hand.outcome, outcome)
    return first_fit(room, f"{outcome} {net}", f"{short} {net}", brief(hand.net_cents, room, signed))
