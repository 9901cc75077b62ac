"""Hold'em in words: the names of hands and moves, the tip, and the instructions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from blackjack import keys
from blackjack.card_game import Played
from blackjack.cards import ACE, Card
from blackjack.game import MOVE
from blackjack.games.holdem.bots import chance_needed, chance_to_win, rivals_bets
from blackjack.games.holdem.mode import CHIP_CENTS, HANDS, MEET, RIVALS, HoldemMode, character_of
from blackjack.games.holdem.rules import BETS, CALL, FOLD, RAISE
from blackjack.games.own import CardNarrator
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, Player, Question
from blackjack.money import dollars
from blackjack.poker_hands import HIGH_ACE, poker_hand
from blackjack.ui.narrator import Prompt
from blackjack.words import does, gain, listed, sentence

_RANKS = "none ace two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
# By a hand's level. They take the name of its first rank, the same in the plural, and the plural of its second group.
_HANDS = (
    *("{0} high", "a pair of {1}", "two pair ({1} and {2})", "three {1}", "a straight to the {0}"),
    *("a flush to the {0}", "a full house ({1} and {2})", "four {1}", "a straight flush to the {0}"),
)
_STREETS = ("deal", "flop", "turn", "river")
_TRIES_FOR_A_TIP = 10_000  # which is right to about a point


def chips(units: int) -> str:
    return dollars(units * CHIP_CENTS)


_RULES = {
    "The game": f"Be ahead after {HANDS} hands. You and your rival get two hidden cards each, and share five more, "
    "turned up as the flop (three), the turn and the river. The best five of your seven are your hand.",
    "Betting": f"Each hand opens with forced bets of {chips(1)} and {chips(2)}, taken in turn. A bet or a raise is "
    f"{chips(BETS[0])}, and {chips(BETS[-1])} from the turn on. After four bets, nobody may raise until the next card.",
    "Moves": "Check to pass when nobody has bet. Against a bet, call to match it, raise, or fold to give up the pot.",
    "Hands": "From worst to best: high card, pair, two pair, three of a kind, straight (five in a row), flush (five "
    "of a suit), full house (three and a pair), four of a kind, straight flush.",
    "Rivals": "To meet another before the end, press G, choose HOLD'EM and give this game up with R.",
}


class HoldemNarrator(CardNarrator[HoldemMode]):
    """The words of a game against one rival."""

    tip_key: Key = keys.TIP._replace(help=("T tip", "Your chance against a random hand, and what a call needs."))

    def heading(self) -> Sequence[str]:
        return [f"HOLD'EM. {HANDS} hands of Texas hold'em at a fixed limit.", self._introduction()]

    def recap(self) -> list[str]:
        return [f"Welcome back. {self.mode.outcome()}"] if self.mode.is_begun else []

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return [*_RULES.items()]

    def prompt(self, question: Question) -> Prompt:
        prompt, rival = super().prompt(question), self.mode.next_rival
        if question.kind != END:
            return prompt._replace(advice=self.advice if question.kind == MOVE else None)
        others = [Key((), words=(character_of(bot).name.lower(), bot), move=MEET + bot) for bot in RIVALS]
        row = [keys.YES.making(MEET + rival), keys.NO, *others]
        wrong = f"Answer yes, no, or a rival's name: {', '.join(character_of(bot).name for bot in RIVALS)}."
        return prompt._replace(text=f"Play {character_of(rival).name} next?", keys=row, wrong=wrong)

    def move_keys(self) -> list[Key]:
        view = self.mode.game.view()
        cost = chips(view.to_call + BETS[len(view.betting) - 1])
        call = Key(("c",), (f"[C]all {chips(view.to_call)}", "[C]all"), words=(CALL,), move=CALL)
        check = Key(("c",), ("[C]heck",), words=("check", CALL), move=CALL)
        raise_key = Key(("r", "b"), (f"[R]aise (pay {cost})", "[R]aise"), words=(RAISE, "bet"), move=RAISE)
        bet_key = Key(("b", "r"), (f"[B]et {cost}",), words=("bet", RAISE), move=RAISE)
        fold = Key(("f",), ("[F]old",), words=(FOLD,), move=FOLD)
        row = [fold, call, raise_key] if view.to_call else [check, bet_key if view.board else raise_key]
        return [key._replace(risky=True) for key in row if key.move in view.legal]

    def advice(self, person: Player) -> str:
        return f"{self.chance()} {self.pot_odds()}"

    def chance(self) -> str:
        view = self.mode.game.view()
        chance = chance_to_win(frozenset(view.cards), frozenset(view.board), _TRIES_FOR_A_TIP)
        caution = " A rival who bets may have better." if rivals_bets(view) else ""
        return f"You beat a random hand {chance:.0%} of the time.{caution}"

    def pot_odds(self) -> str:
        view = self.mode.game.view()
        if not view.to_call:
            return "It costs nothing to check."
        return f"Calling {chips(view.to_call)} pays if you win {chance_needed(view):.0%} of the time."

    def tell(self, move: str, events: Sequence[Played]) -> Iterator[str]:
        yield from super().tell(move, events) if events else [self._introduction()]

    def caption(self, played: Played) -> str:
        names, view = self.mode.names, self.mode.game.view(0)
        if played.player is None:
            small, big = (names[self.mode.game.player_in(seat)] for seat in (0, 1))
            return f"Hand {self.mode.rounds + 1}. {does(small, 'put')} in {chips(1)}. {does(big, 'put')} in {chips(2)}."
        street = len(view.betting) - (1 if view.betting[-1] else 2)  # the move may have begun the next
        before, name = view.betting[street][:-1], names[played.player]
        if played.move == RAISE:
            bet, faced_a_bet = chips(BETS[street]), RAISE in before or street == 0
            return f"{does(name, 'raise')} by {bet}." if faced_a_bet else f"{does(name, 'bet')} {bet}."
        is_free = played.move == CALL and RAISE not in before and (street > 0 or before == [CALL])
        said = f"{does(name, 'check' if is_free else played.move)}."
        return said if view.betting[-1] else f"{said} Here is the {_STREETS[street + 1]}."

    def table(self) -> list[str]:
        view, (name, rival) = self.mode.game.view(0), self.mode.names
        lines = [f"Shared: {listed(view.board) or 'none yet'}. Pot: {chips(view.pot)}."]
        for owner, cards in ((name, view.cards), (rival, view.rival)):
            if all(cards):
                best = f" Best five: {listed(best_five(cards + view.board))}." if view.board else ""
                lines.append(f"{does(owner, 'have')} {listed(cards)}: {describe(cards + view.board)}.{best}")
        return lines

    def result(self) -> str:
        return gain(self.mode.names[0], self.mode.game.view(0).payoff * CHIP_CENTS)

    def reason(self) -> str:
        """Why a showdown went as it did; empty if there was none."""
        view = self.mode.game.view(0)
        if not all(view.rival):
            return ""
        worse, better = sorted((view.cards + view.board, view.rival + view.board), key=poker_hand)
        if describe(worse) != describe(better):
            return sentence(f"{describe(better)} beats {describe(worse)}")
        for high, low in zip(poker_hand(better).ranks, poker_hand(worse).ranks, strict=True):
            if high != low:
                return f"Both have {describe(better)}, but the {_RANKS[high]} beats the {_RANKS[low]}."
        return "The hands tie."

    def score(self) -> str:
        return " ".join(filter(None, [self.reason(), self.mode.outcome() if self.mode.game.ask() else ""]))

    def _introduction(self) -> str:
        manner = character_of(self.mode.rival).manner
        return f"The rival is {self.mode.names[1]}" + (f", who {manner}." if manner else ".")


def best_five(cards: Sequence[Card]) -> list[Card]:
    """The five that make the hand, in the order in which they count."""
    five = max(combinations(cards, 5), key=poker_hand)
    order = [ACE if rank == HIGH_ACE else rank for rank in poker_hand(five).ranks]
    return sorted(five, key=lambda card: order.index(card.rank))


def describe(cards: Sequence[Card]) -> str:
    """The hand that the cards make, such as ``a pair of kings``."""
    level, ranks = poker_hand(cards)
    names = [_RANKS[rank] for rank in dict.fromkeys(ranks)]
    plurals = [name + ("es" if name == "six" else "s") for name in names]
    return _HANDS[level].format(names[0], *plurals)
