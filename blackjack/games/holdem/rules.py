"""The rules of hold'em. They are one class that uses only public names, as a user's own game does."""

from collections.abc import Sequence

from blackjack.cards import Card, Deck
from blackjack.poker_hands import poker_hand

FOLD, CALL, RAISE = "fold", "call", "raise"
BETS = (2, 2, 4, 4)  # on each street: before the flop, the flop, the turn and the river
_BOARD_SIZES = (0, 3, 4, 5)
MOST_BETS = 4  # on one street


class Holdem:
    """Texas hold'em for two, at a fixed limit.

    Seat 0 has the button and posts 1, and seat 1 posts 2. A bet is 2 before and on the flop, and 4 after that.
    A call is also a check, and a raise is also a bet.
    """

    seats = 2
    moves: Sequence[str] = (FOLD, CALL, RAISE)

    def __init__(self, deck: Deck) -> None:
        self._cards, self._board = [deck.deal(2), deck.deal(2)], deck.deal(5)
        self._paid = [1, 2]  # into the pot, by seat
        self._betting: list[list[str]] = [[]]  # the moves of each street that has begun
        self._turn: int | None = 0
        self._folded: int | None = None

    def turn(self) -> int | None:
        return self._turn

    def legal(self) -> list[str]:
        bets = self._betting[-1].count(RAISE) + (len(self._betting) == 1)  # the big blind is one
        moves = [CALL, RAISE] if bets < MOST_BETS else [CALL]
        return moves if self._paid[0] == self._paid[1] else [FOLD, *moves]

    def play(self, move: str) -> None:
        seat, street = self._turn, self._betting[-1]
        assert seat is not None
        street.append(move)
        if move == FOLD:
            self._folded, self._turn = seat, None
            return
        self._paid[seat] = max(self._paid) + (BETS[len(self._betting) - 1] if move == RAISE else 0)
        if move == RAISE or len(street) == 1:
            self._turn = 1 - seat
        elif len(self._betting) < len(BETS):
            self._betting.append([])
            self._turn = 1
        else:
            self._turn = None

    def view(self, seat: int) -> dict[str, object]:
        is_showdown = self._turn is None and self._folded is None
        return {
            "cards": self._cards[seat],
            "board": self._face_up(),
            "rival": self._cards[1 - seat] if is_showdown else [None, None],
            "pot": sum(self._paid),
            "to_call": 0 if self._turn is None else max(self._paid) - self._paid[seat],
            "betting": self._betting,
        }

    def payoffs(self) -> list[int]:
        loser = self._folded
        if loser is None:
            first, second = (poker_hand(cards + self._board) for cards in self._cards)
            if first == second:
                return [0, 0]
            loser = 0 if first < second else 1
        return [-self._paid[loser] if seat == loser else self._paid[loser] for seat in (0, 1)]

    def observe(self, seat: int) -> list[int]:
        """52 places for the seat's cards, 52 for the board, the seat, and five places for each street's moves."""
        numbers = [0] * (2 * 52 + 1 + 5 * len(BETS))
        for start, cards in ((0, self._cards[seat]), (52, self._face_up())):
            for rank, suit in cards:
                numbers[start + 13 * "SHDC".index(suit) + rank - 1] = 1
        numbers[104] = seat
        for street, moves in enumerate(self._betting):
            for place, move in enumerate(moves[:5]):  # a sixth can only end the street
                numbers[105 + 5 * street + place] = self.moves.index(move)
        return numbers

    def _face_up(self) -> list[Card]:
        return self._board[: _BOARD_SIZES[len(self._betting) - 1]]
