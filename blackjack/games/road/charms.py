"""The catalogue of charms, and the ``House``: the rules at one stop, which rungs, dealers and charms change."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from blackjack import rules as plain
from blackjack.cards import ACE, PACK, SUITS, Card
from blackjack.money import GRUBSTAKE
from blackjack.rules import CHARLIE_CARDS, DEALER_BUST, Action, Hand, Outcome, Rules, total_of

LEAST_BET, MOST_BET = 50, 400
PEEK, SWAP = "peek", "swap"
WINS = (Outcome.BLACKJACK, Outcome.WIN, Outcome.CHARLIE)
DEALER_PUSHES = plain.DEALER_NATURAL + 1  # a dealer's result besides those of the plain table


class House(NamedTuple):
    """The rules in force at one stop. The defaults are ``casino``'s, with one pack, no insurance and lower limits."""

    rules: Rules = Rules(decks=1, insurance=False, penetration=0.0, min_bet=LEAST_BET, max_bet=MOST_BET)
    pack: tuple[Card, ...] = PACK
    grubstake: int = GRUBSTAKE
    lends: bool = True
    hands: int = 15
    tricks: int = 3
    first_limit: int = MOST_BET  # the largest bet in the first hand. It climbs by the smallest bet, up to MOST_BET
    face_up: bool = False  # the dealer has no hole card
    dealer_hits_17: bool = False
    dealer_22_pushes: bool = False
    dealer_swaps: bool = False  # once a hand, he throws back a card that busts him
    takes_a_charm: bool = False  # the oldest charm does nothing at this stop
    bust_fee: int = 0  # per cent of the bet, lost on top of it
    win_fee: int = 0  # per cent of the pay for a win, kept by the dealer
    ties_win: bool = False
    counts_as: tuple[tuple[int, int], ...] = ()  # a total, and what a player's finished hand of that total counts as
    charlie_cards: int = 0  # for the player, in place of the rules' own Charlie
    doubles_late: bool = False  # on any number of cards
    free_peeks: int = 0
    peek_shows_next: bool = False
    tricks_for_21: int = 0

    def rules_at(self, hand: int) -> Rules:
        """The rules with the limits of the hand with this number."""
        limit = self.first_limit + LEAST_BET * (hand - 1)
        return self.rules if limit >= MOST_BET else replace(self.rules, max_bet=limit)

    def finished(self, hand: Hand) -> Hand:
        """The hand as it counts once it takes no more cards."""
        for total, new_total in self.counts_as:
            if hand.total == total:
                return hand._replace(total=new_total)
        return hand

    def outcome_at_once(self, hand: Hand) -> Outcome | None:
        """How a hand ends without the dealer's playing, if it does."""
        if hand.total > 21 and self.finished(hand).total > 21:
            return Outcome.BUST
        charlie = len(hand.cards) >= self.charlie_at > 0
        return Outcome.CHARLIE if charlie else None

    @property
    def charlie_at(self) -> int:
        """How many cards make a Charlie for the player; 0 if none do."""
        return self.charlie_cards or (0 if self.rules.charlie == "off" else CHARLIE_CARDS)

    def plays(self, hand: Hand, hands: int, spare_cents: int) -> tuple[Action, ...]:
        """The moves to choose from. Empty for a hand that has no choice."""
        if hand.doubled or hand.total > 21 or self.outcome_at_once(hand):
            return ()
        plays = plain.legal_plays(self.rules, hand, hands, spare_cents)
        if self.doubles_late and len(hand.cards) > 2 and hand.total < 21 and spare_cents >= hand.bet_cents:
            return (*plays, Action.DOUBLE)
        return plays

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        return plain.dealer_draws(self.rules, total, soft, cards) or (total == 17 and self.dealer_hits_17)

    def dealer_result(self, total: int, cards: int) -> int:
        return DEALER_PUSHES if total == 22 and self.dealer_22_pushes else plain.dealer_result(self.rules, total, cards)

    def showdown(self, hand: Hand, dealer: int) -> Outcome:
        """How a finished hand fares against a ``dealer_result``."""
        if dealer == DEALER_PUSHES and not hand.natural:
            return Outcome.PUSH
        if self.ties_win and _is_tie(hand, dealer):
            return Outcome.BLACKJACK if hand.natural else Outcome.WIN
        return plain.showdown(self.rules, hand.total, hand.natural, dealer)

    def fee(self, outcome: Outcome, bet_cents: int) -> int:
        """What the dealer takes beyond the usual, in cents."""
        if outcome is Outcome.BUST:
            return bet_cents * self.bust_fee // 100
        return plain.payout(self.rules, outcome, bet_cents) * self.win_fee // 100 if outcome in WINS else 0


Change = Callable[[House], House]


def unchanged(house: House) -> House:
    return house


def holding(hand: Hand, cards: tuple[Card, ...]) -> Hand:
    """The hand with these cards in place of its own."""
    total, soft = total_of(card.rank for card in cards)
    return Hand(cards, total, soft, hand.bet_cents, 0, hand.from_split, hand.doubled)


def _is_tie(hand: Hand, dealer: int) -> bool:
    return dealer == plain.DEALER_NATURAL if hand.natural else hand.total == dealer <= 21


def without_ranks(house: House, *ranks: int) -> House:
    return house._replace(pack=tuple(card for card in house.pack if card.rank not in ranks))


# The charms. A name, once released, is never dropped.


class Moment(NamedTuple):
    """What a charm may know of a hand besides its cards. Bets are in dollars."""

    hand: int  # its number at this stop
    bet: int  # before any double
    lost_bet: int  # the last hand's bet if that hand was lost, and otherwise 0
    swapped: bool


class Charm(NamedTuple):
    """A charm's words and its effect.

    Pay is in per cent of the bet before any double, and is added to what the dealer pays.
    ``dealer`` is a ``dealer_result``, of which ``pays`` may read only whether it is a bust.
    """

    name: str
    icon: tuple[str, str]  # two rows of up to 9 columns
    words: tuple[str, str]  # two lines of up to 21
    reminder: str  # up to 18 columns, for the list beside the cards
    changes: Change = unchanged
    pays: Callable[[Hand, int], int] = lambda hand, dealer: 0  # for a settled hand
    pays_any_win: Callable[[Moment], float] = lambda moment: 0  # whatever the cards
    helped: Callable[[Hand, int], bool] = lambda hand, dealer: False  # its change to the rules shows in this hand
    # What ``pays`` looks at besides the outcome, the total, softness, a double, and whether there are over two cards.
    # The hustler treats hands as one if they agree in all of these.
    reads: Callable[[Hand], Hashable] | None = None

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def bonus_cents(self, hand: Hand, dealer: int, moment: Moment) -> int:
        percent = self.pays(hand, dealer) + (self.pays_any_win(moment) if hand.outcome in WINS else 0)
        return round(moment.bet * percent)


def _on_a_win(percent: int, condition: Callable[[Hand], bool]) -> Callable[[Hand, int], int]:
    return lambda hand, dealer: percent if hand.outcome in WINS and condition(hand) else 0


def _sevens(hand: Hand) -> int:
    return sum(card.rank == 7 for card in hand.cards)


def _all_red(hand: Hand) -> bool:
    return all(card.suit in "HD" for card in hand.cards)


def _true_total(hand: Hand) -> int:
    return total_of(card.rank for card in hand.cards)[0]


_CATALOGUE = (
    # Pay
    Charm(
        "stilts",
        (r" |-o-| ", r"_|   |_"),
        ("A win with 4 or more", "cards pays +150%."),
        "+150% on 4+ cards",
        pays=_on_a_win(150, lambda hand: len(hand.cards) >= 4),
        reads=lambda hand: min(len(hand.cards), 4),
    ),
    Charm(
        "mask",
        (r" .-. .-. ", r"( o )( o)"),
        ("A win on 16 or less", "pays +100%."),
        "+100% under 17",
        pays=_on_a_win(100, lambda hand: hand.total <= 16),
    ),
    Charm(
        "rose",
        (r" ,(@), ", r"  \|/  "),
        ("A win with only red", "cards pays +100%."),
        "+100% if all red",
        pays=_on_a_win(100, _all_red),
        reads=_all_red,
    ),
    Charm(
        "bullseye",
        (r"    .-. ", r">>-( o )"),
        ("Draw to 21, and a", "win pays +150%."),
        "+150% on drawn 21",
        pays=_on_a_win(150, lambda hand: hand.total == 21 and len(hand.cards) > 2),
    ),
    Charm(
        "feather",
        (r"  ,///> ", r"_/```   "),
        ("A win with an ace", "as 11 pays +75%."),
        "+75% on soft hands",
        pays=_on_a_win(75, lambda hand: hand.soft),
    ),
    Charm(
        "scissors",
        (r"O\ /", r"O/ \ "),
        ("Each split hand that", "wins pays +75%."),
        "+75% on splits",
        pays=_on_a_win(75, lambda hand: hand.from_split),
        reads=lambda hand: hand.from_split,
    ),
    Charm(
        "spurs",
        (r"\__  \|/", r"/  `--*-"),
        ("Double on 3+ cards.", "Won doubles pay +50%."),
        "+50% on doubles",
        changes=lambda house: house._replace(doubles_late=True),
        pays=_on_a_win(50, lambda hand: hand.doubled),
    ),
    Charm(
        "banana",
        (r",\     ", r"\ `--.>"),
        ("When the dealer", "busts, you get +50%."),
        "+50% dealer bust",
        pays=lambda hand, dealer: 50 if hand.outcome is Outcome.WIN and dealer == DEALER_BUST else 0,
    ),
    Charm(
        "sevens",
        (r"--. --.", r" /   / "),
        ("Each 7 you hold pays", "+35%, win or lose."),
        "+35% for each 7",
        pays=lambda hand, dealer: 35 * _sevens(hand),
        reads=_sevens,
    ),
    Charm(
        "cat",
        (r" /\_/\ ", r"(=o.o=)"),
        ("End on 13 and get", "+100%, win or lose."),
        "+100% on 13",
        pays=lambda hand, dealer: 100 if hand.total == 13 and hand.outcome is not Outcome.SURRENDER else 0,
    ),
    Charm(
        "cushion",
        (r"*.---.*", r"*`---'*"),
        ("A bust gives half", "of your bet back."),
        "half back on bust",
        pays=lambda hand, dealer: 50 if hand.outcome is Outcome.BUST else 0,
    ),
    Charm(
        "parachute",
        (r"/^^^^^\ ", r" \ o /  "),
        ("Surrender, and get", "all of your bet back."),
        "surrender is free",
        pays=lambda hand, dealer: 50 if hand.outcome is Outcome.SURRENDER else 0,
    ),
    # Timing
    Charm(
        "clock",
        (r" .-'-. ", r"(  L  )"),
        ("Every third hand,", "a win pays +50%."),
        "+50% each 3rd hand",
        pays_any_win=lambda moment: 50 if moment.hand % 3 == 0 else 0,
    ),
    Charm(
        "rooster",
        (r"  ww   ,", r"<(o )_//"),
        ("Win the first hand at", "a stop for +150%."),
        "+150% on hand 1",
        pays_any_win=lambda moment: 150 if moment.hand == 1 else 0,
    ),
    Charm(
        "boomerang",
        (r"  .^.  ", r"//' '\\"),
        ("A win straight after", "a loss pays +30%."),
        "+30% after a loss",
        # A small loss earns only a small bonus, so that none can be farmed.
        pays_any_win=lambda moment: 30 * min(moment.lost_bet, moment.bet) / moment.bet,
    ),
    Charm(
        "glove",
        (r" ||||  ", r" \__/' "),
        ("A win after a swap", "pays +40%."),
        "+40% after a swap",
        pays_any_win=lambda moment: 40 if moment.swapped else 0,
    ),
    # Rules
    Charm(
        "horseshoe",
        (r"|:   :|", r" \._./ "),
        ("You win every tie,", "at any table."),
        "you win ties",
        changes=lambda house: house._replace(ties_win=True),
        helped=lambda hand, dealer: hand.outcome in (Outcome.WIN, Outcome.BLACKJACK) and _is_tie(hand, dealer),
    ),
    Charm(
        "elastic",
        (r" _______ ", r"<_______>"),
        ("A bust with 22 is no", "bust. It counts 20."),
        "22 counts as 20",
        changes=lambda house: house._replace(counts_as=(*house.counts_as, (22, 20))),
        helped=lambda hand, dealer: _true_total(hand) == 22,
    ),
    Charm(
        "crown",
        (r"|\/\/\|", r"|_o_o_|"),
        ("Stand on 17, and it", "counts as 19."),
        "17 counts as 19",
        changes=lambda house: house._replace(counts_as=(*house.counts_as, (17, 19))),
        helped=lambda hand, dealer: _true_total(hand) == 17 and hand.total == 19,
    ),
    Charm(
        "clover",
        (r"(\|/)", r"(/|\)"),
        ("Four cards without a", "bust win at once."),
        "four cards win",
        changes=lambda house: house._replace(charlie_cards=4),
        helped=lambda hand, dealer: hand.outcome is Outcome.CHARLIE,
    ),
    # The pack
    Charm(
        "broom",
        (r"     ///", r"====(<<<"),
        ("No 4s, 5s or 6s in", "the pack."),
        "no 4s, 5s or 6s",
        changes=lambda house: without_ranks(house, 4, 5, 6),
    ),
    Charm(
        "aces",
        (r" _ _ _ _ ", r"|A|A|A|A|"),
        ("Four more aces, and", "blackjack pays +50%."),
        "+50% on blackjack",
        changes=lambda house: house._replace(pack=house.pack + tuple(Card(ACE, suit) for suit in SUITS)),
        pays=_on_a_win(50, lambda hand: hand.natural),
    ),
    # Tricks
    Charm(
        "rabbit",
        (r" (\_/) ", r"=[___]="),
        ("Two more tricks at", "every stop."),
        "two more tricks",
        changes=lambda house: house._replace(tricks=house.tricks + 2),
    ),
    Charm(
        "wishbone",
        (r"  /^\  ", r"o/   \o"),
        ("Each 21 that you make", "earns you a trick."),
        "a 21 earns a trick",
        changes=lambda house: house._replace(tricks_for_21=1),
        helped=lambda hand, dealer: hand.total == 21,
    ),
    Charm(
        "spectacles",
        (r" _   _ ", r"(_)^(_)"),
        ("Every peek at the", "hole card is free."),
        "peeks are free",
        changes=lambda house: house._replace(free_peeks=house.free_peeks + house.hands),
    ),
    Charm(
        "periscope",
        (r"  .=(o", r"~~|~~~"),
        ("Peeks show the next", "card too. 2 are free."),
        "peek at next card",
        changes=lambda house: house._replace(free_peeks=house.free_peeks + 2, peek_shows_next=True),
    ),
)

CHARMS = {charm.name: charm for charm in _CATALOGUE}


def read_charms(names: Iterable[str]) -> tuple[str, ...]:
    """The charms that someone named, each once. Raises ValueError."""
    wanted = tuple(dict.fromkeys(name.strip().lower() for name in names if name.strip()))
    for name in wanted:
        if name not in CHARMS:
            raise ValueError(f"there is no charm {name[:30]!r}; 'blackjack road --list' names them all")
    return wanted
