"""The catalogue of charms, and the conditions on which they pay. A name, once released, is never dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from blackjack.cards import ACE, KING, QUEEN, Card
from blackjack.games.road.house import NO_TOP, PEEK, SLOTS, SWAP, House, is_tie, without_ranks
from blackjack.rules import DEALER_BUST, VALUE, Hand, Outcome, total_of
from blackjack.view import RoadView

TOP_LEVEL = 3
MOST_GROWTH = 2  # times at one stop, so that stalling never pays
ADDS, MULTIPLIES = "+", "x"


class Condition(NamedTuple):
    """Something that a win may have. It looks either at a winning hand and a ``dealer_result``, or at the round."""

    words: str  # they follow "for"
    brief: str  # up to 9 columns
    in_hand: Callable[[Hand, int], int] | None = None
    in_round: Callable[[RoadView], int] = lambda road: 1
    # What ``in_hand`` looks at besides the total, softness, a double, and whether there are over two cards.
    # The hustler treats hands as one if they agree in all of these.
    reads: Callable[[Hand], Hashable] | None = None

    def times_met(self, won: Sequence[Hand], dealer: int, road: RoadView) -> int:
        """How many times it holds. After a split, that is in the winning hand that suits it best."""
        if self.in_hand is None:
            return self.in_round(road)
        return max([self.in_hand(hand, dealer) for hand in won], default=0)


def _of_cards(words: str, brief: str, count: Callable[[Hand], int]) -> Condition:
    return Condition(words, brief, lambda hand, dealer: count(hand), reads=count)


def is_red(card: Card) -> bool:
    return card.suit in "HD"


def _sevens(hand: Hand) -> int:
    return [card.rank for card in hand.cards].count(7)


def _reds(hand: Hand) -> int:
    return sum(map(is_red, hand.cards))


ANY_WIN = Condition("any win", "any win")
LONG = Condition(
    "a win with 4 or more cards",
    "4+ cards",
    lambda hand, dealer: len(hand.cards) >= 4,
    reads=lambda hand: min(len(hand.cards), 4),
)
NO_TENS = _of_cards("a win with no 10 or picture card", "no tens", lambda hand: max(hand.cards).rank < 10)
ALL_RED = _of_cards("a win with only red cards", "all red", lambda hand: _reds(hand) == len(hand.cards))
EACH_RED = _of_cards("each red card in a win", "per red", _reds)
EACH_SEVEN = _of_cards("each 7 in a win", "each 7", _sevens)
A_SEVEN = _of_cards("a win with a 7", "any 7", lambda hand: _sevens(hand) > 0)
SPLIT = _of_cards("a win after a split", "split", lambda hand: hand.from_split)
TWENTY_ONE = Condition("a win with 21", "21", lambda hand, dealer: hand.total == 21)
# On the Cat, these words follow "Finish on 13". It adds up the cards, because the hand's total is 20 by then.
THIRTEEN = Condition("a win that way", "13", lambda hand, dealer: total_of(card.rank for card in hand.cards)[0] == 13)
SOFT = Condition("a win with an ace as 11", "ace as 11", lambda hand, dealer: hand.soft)
DOUBLED = Condition("a win after a double", "double", lambda hand, dealer: hand.doubled)
LOW = Condition("a win with 16 or less", "under 17", lambda hand, dealer: hand.total <= 16)
BUSTS = Condition("a win when the dealer busts", "busts", lambda hand, dealer: dealer == DEALER_BUST)
TIE = Condition("a tie", "tie", lambda hand, dealer: hand.outcome is not Outcome.CHARLIE and is_tie(hand, dealer))
SWAPPED = Condition("a win after a swap", "swap", in_round=lambda road: SWAP in road.used)
NOT_SWAPPED = Condition("a win with no swap", "no swap", in_round=lambda road: SWAP not in road.used)
PEEKED = Condition("a win after a peek", "peek", in_round=lambda road: PEEK in road.used)
ACE_HELD = Condition("a win with an ace up your sleeve", "hold A", in_round=lambda road: road.sleeve.rank == ACE)
TEN_HELD = Condition(
    "a win with a 10 or picture card up your sleeve", "hold 10", in_round=lambda road: VALUE[road.sleeve.rank] == 10
)
THIRD_HAND = Condition("a win on hand 3, 6 or 9", "3, 6, 9", in_round=lambda road: road.hand % 3 == 0)
EARLY = Condition("a win on hand 1 or 2", "hand 1-2", in_round=lambda road: road.hand <= 2)
COMEBACK = Condition("a win after a loss or a surrender", "comeback", in_round=lambda road: road.lost_bet > 0)
HOT = Condition("a win on a streak of 2 or more", "streak 2", in_round=lambda road: road.streak >= 2)


class Charm(NamedTuple):
    """A charm. Its words are made from the same data as its effect, so the two agree.

    One that ``pays`` adds its amount in stakes to a win, or multiplies the win by it, ``when`` a condition holds.
    """

    name: str
    icon: tuple[str, str]  # two rows of up to 9 columns
    amounts: tuple[float, float, float]  # by level
    pays: str = ""  # ADDS, MULTIPLIES or nothing
    when: Condition = ANY_WIN
    grows: Condition | None = None  # it starts with one amount, and gains another each time that this holds
    rule: str = ""  # what ``changes`` does, with {} for the amount
    changes: Callable[[House, int], House] = lambda house, amount: house
    label: str = ""  # up to 13 columns, with {} for the amount, if its pay does not say enough

    @property
    def title(self) -> str:
        return self.name.capitalize()

    def amount(self, level: int, growth: float = 0) -> float:
        step = self.amounts[level - 1]
        return round((self.pays == MULTIPLIES) + step * (1 + growth), 2) if self.grows else step

    def text(self, level: int = 1, growth: int = 0) -> str:
        """All that it does, in up to five lines of 23 columns."""
        amount, sentences = self.amount(level, growth), []
        if self.pays:
            unit = "" if self.pays == MULTIPLIES else " stake" if amount == 1 else " stakes"
            sentences.append(f"{self.pays}{amount:g}{unit} for {self.when.words}.")
        if self.grows:
            step = self.amounts[level - 1]
            sentences.append(f"Grows by {step:g} on {self.grows.words}, up to twice a stop.")
        rule = self.rule.format(f"{amount:g}")
        return " ".join([*sentences, rule] if rule.startswith("But") else [rule, *sentences]).strip()

    def brief(self, level: int = 1, growth: int = 0) -> str:
        """A reminder, in up to 13 columns."""
        amount = f"{self.amount(level, growth):g}"
        return self.label.format(amount) or f"{'now' if self.grows else self.when.brief} {self.pays}{amount}"


def _four_more(house: House, rank: int) -> House:
    """They are copies of those in the pack, whose suits another charm may have changed."""
    return house._replace(pack=house.pack + tuple(card for card in house.pack if card.rank == rank))


def _spades_to_hearts(house: House) -> House:
    return house._replace(pack=tuple(card._replace(suit="H") if card.suit == "S" else card for card in house.pack))


def _counting(house: House, totals: Iterable[int], new_total: int) -> House:
    return house._replace(counts_as=(*house.counts_as, *((total, new_total) for total in totals)))


NO_BUILD = "any"
# The charms of one build work well together, and the shop leans towards the builds that a player has begun.
BUILDS = {
    "long hands": (
        Charm("stilts", (r" |-o-| ", r"_|   |_"), (3, 4.5, 6), ADDS, LONG),
        Charm("ladder", (r" |--| ", r" |--| "), (2.5, 3, 4), MULTIPLIES, LONG),
        Charm("caterpillar", (r"      \/ ", r"oOoOo('')"), (0.3, 0.4, 0.6), ADDS, grows=LONG),
        Charm(
            "clover",
            (r"(\|/)", r"(/|\)"),
            (0.5, 1.5, 2.5),
            ADDS,
            LONG,
            rule="Four cards that do not bust win at once.",
            changes=lambda house, amount: house._replace(charlie_cards=4),
            label="4 cards win",
        ),
        Charm(
            "broom",
            (r"     ///", r"====(<<<"),
            (2, 3, 4),
            ADDS,
            LONG,
            rule="The deck has no kings or queens.",
            changes=lambda house, amount: without_ranks(house, QUEEN, KING),
        ),
        Charm("mouse", (r"()_()   ", r"(o.o)__~"), (2, 2.5, 3), MULTIPLIES, NO_TENS),
    ),
    "red hands": (
        Charm("rose", (r" ,(@), ", r"  \|/  "), (3, 4, 5), MULTIPLIES, ALL_RED),
        Charm("cherry", (r"  /\  ", r"(_)(_)"), (0.6, 0.8, 1), ADDS, EACH_RED),
        Charm("ember", (r" ( ) ( ", r"(_(_)_)"), (0.2, 0.25, 0.35), MULTIPLIES, grows=ALL_RED),
        Charm(
            "lipstick",
            (r" .-v-. ", r" '-.-' "),
            (1.5, 2.5, 3.5),
            ADDS,
            ALL_RED,
            rule="The deck's spades are hearts.",
            changes=lambda house, amount: _spades_to_hearts(house),
        ),
    ),
    "21s": (
        Charm("bullseye", (r"    .-. ", r">>-( o )"), (2, 2.25, 2.75), MULTIPLIES, TWENTY_ONE),
        Charm("wishbone", (r"  /^\  ", r"o/   \o"), (0.1, 0.15, 0.2), MULTIPLIES, grows=TWENTY_ONE),
        Charm("feather", (r"  ,///> ", r"_/```   "), (2, 3, 4), ADDS, SOFT),
        Charm(
            "aces",
            (r" _ _ _ _ ", r"|A|A|A|A|"),
            (1.5, 2.5, 3.5),
            ADDS,
            TWENTY_ONE,
            rule="The deck has four more aces.",
            changes=lambda house, amount: _four_more(house, ACE),
        ),
        Charm(
            "elastic",
            (r" _______ ", r"<_______>"),
            (0.5, 1, 2),
            ADDS,
            TWENTY_ONE,
            rule="Your 22 is no bust. It counts as 21.",
            changes=lambda house, amount: _counting(house, [22], 21),
            label="22 is 21",
        ),
    ),
    "doubles": (
        Charm("dice", (r" __  __ ", r"[::][.']"), (1.5, 1.75, 2.25), MULTIPLIES, DOUBLED),
        Charm("piggy", (r" ^..^__ ", r"((oo)__)~"), (0.15, 0.25, 0.4), ADDS, grows=DOUBLED),
        Charm(
            "spurs",
            (r"\__  \|/", r"/  `--*-"),
            (1, 1.5, 2.5),
            ADDS,
            DOUBLED,
            rule="You may double on any number of cards.",
            changes=lambda house, amount: house._replace(doubles_late=True),
        ),
        Charm(
            "scissors",
            (r"O\ /", r"O/ \ "),
            (1.5, 2, 2.5),
            MULTIPLIES,
            SPLIT,
            rule="You may split any first two cards.",
            changes=lambda house, amount: house._replace(splits_anything=True),
        ),
    ),
    "dealer busts": (
        Charm("banana", (r",\     ", r"\ `--.>"), (2, 3, 4), ADDS, BUSTS, label="dealer bust+{}"),
        Charm("mask", (r" .-. .-. ", r"( o )( o)"), (3, 4, 5), MULTIPLIES, LOW),
        Charm("vulture", (r" _,o>  ", r"/( )\  "), (0.15, 0.2, 0.25), MULTIPLIES, grows=BUSTS),
        Charm(
            "flask",
            (r"  _n_  ", r" (XXX) "),
            (1.75, 2, 2.5),
            MULTIPLIES,
            BUSTS,
            rule="Dealers draw until they have 18.",
            changes=lambda house, amount: house._replace(dealer_draws_to_18=True),
            label="dealer to 18",
        ),
    ),
    "sevens": (
        Charm("sevens", (r"--. --.", r" /   / "), (3, 4, 6), ADDS, EACH_SEVEN),
        Charm(
            "magnet",
            (r" .---. ", r"[_] [_]"),
            (2.5, 3, 3.5),
            MULTIPLIES,
            A_SEVEN,
            rule="The deck has four more 7s.",
            changes=lambda house, amount: _four_more(house, 7),
        ),
    ),
    "swaps": (
        Charm("glove", (r" ||||  ", r" \__/' "), (1, 1.5, 2), ADDS, SWAPPED),
        Charm("anchor", (r"  -+-  ", r"\__|__/"), (2.5, 3, 3.5), MULTIPLIES, TEN_HELD),
        Charm(
            "rabbit",
            (r" (\_/) ", r"=[___]="),
            (1.5, 1.75, 2.25),
            MULTIPLIES,
            SWAPPED,
            rule="You may swap twice in a hand, but not straight back.",
            changes=lambda house, amount: house._replace(swaps=2),
        ),
        Charm(
            "candle",
            (r"   )   ", r" _|_|_ "),
            (0.5, 1, 2),
            ADDS,
            SWAPPED,
            rule="Your sleeve card melts by 4 each hand, down to an ace.",
            changes=lambda house, amount: house._replace(sleeve_melts=4),
        ),
    ),
    "a held ace": (
        Charm("locket", (r" \   / ", r"  (A)  "), (0.3, 0.4, 0.6), ADDS, grows=ACE_HELD),
        Charm(
            "wand",
            (r"     .*.", r"====='*'"),
            (2.5, 3, 3.5),
            MULTIPLIES,
            ACE_HELD,
            rule="A loss puts an ace up your sleeve.",
            changes=lambda house, amount: house._replace(sleeve_after_loss=ACE),
        ),
        Charm("halo", (r" .---. ", r" '---' "), (1.75, 2, 2.5), MULTIPLIES, NOT_SWAPPED),
    ),
    "streaks": (
        Charm(
            "cushion",
            (r"*.---.*", r"*`---'*"),
            (1.25, 1.5, 2),
            MULTIPLIES,
            HOT,
            rule="Your streak survives one loss at each stop.",
            changes=lambda house, amount: house._replace(cushions=1),
            label="saves streak",
        ),
        Charm(
            "rooster",
            (r"  ww   ,", r"<(o )_//"),
            (1.5, 2, 3),
            MULTIPLIES,
            EARLY,
            rule="You begin each stop on a streak of 2.",
            changes=lambda house, amount: house._replace(first_streak=2),
        ),
        Charm(
            "kite",
            (r"  /\    ", r"  \/~.~."),
            (1.7, 2, 2.5),
            MULTIPLIES,
            HOT,
            rule="The streak has no top.",
            changes=lambda house, amount: house._replace(streak_top=NO_TOP),
        ),
        Charm(
            "horseshoe",
            (r"|:   :|", r" \._./ "),
            (1, 3, 6),
            ADDS,
            TIE,
            rule="You win every tie.",
            changes=lambda house, amount: house._replace(ties_win=True),
            label="win ties, +{}",
        ),
    ),
    "comebacks": (
        Charm("boomerang", (r"  .^.  ", r"//' '\\"), (3, 3.5, 4.5), MULTIPLIES, COMEBACK),
        Charm(
            "parachute",
            (r"/^^^^^\ ", r" \ o /  "),
            (2, 3, 4),
            ADDS,
            COMEBACK,
            rule="Surrender is free.",
            changes=lambda house, amount: house._replace(free_surrender=True),
        ),
    ),
    "peeks": (
        Charm(
            "spectacles",
            (r" _   _ ", r"(_)^(_)"),
            (1, 1.5, 2),
            ADDS,
            PEEKED,
            rule="Each stop has 3 more peeks at the hidden card.",
            changes=lambda house, amount: house._replace(peeks=house.peeks + 3),
        ),
        Charm(
            "periscope",
            (r"  .=(o", r"~~|~~~"),
            (1.5, 2, 2.5),
            MULTIPLIES,
            PEEKED,
            rule="A peek shows the next card too.",
            changes=lambda house, amount: house._replace(peek_shows_next=True),
        ),
    ),
    NO_BUILD: (
        Charm(
            "crown",
            (r"|\/\/\|", r"|_o_o_|"),
            (16, 15, 14),
            rule="Finish on {}-17, and it counts as 20.",
            changes=lambda house, amount: _counting(house, range(amount, 18), 20),
            label="{}-17 is 20",
        ),
        Charm(
            "cat",
            (r" /\_/\ ", r"(=o.o=)"),
            (2, 3, 5),
            ADDS,
            THIRTEEN,
            rule="Finish on 13, and it counts as 20.",
            changes=lambda house, amount: _counting(house, [13], 20),
            label="13 is 20, +{}",
        ),
        Charm("clock", (r" .-'-. ", r"(  L  )"), (2.5, 3.25, 4), MULTIPLIES, THIRD_HAND),
        Charm(
            "hourglass",
            (r" \:::/ ", r" /_._\ "),
            (2.25, 2.75, 3.25),
            MULTIPLIES,
            rule="But each stop has 3 hands fewer.",
            changes=lambda house, amount: house._replace(hands=house.hands - 3),
        ),
        Charm(
            "skull",
            (r" (o.o) ", r"  |=|  "),
            (1.5, 2, 2.5),
            MULTIPLIES,
            rule="But you cannot swap after a bust.",
            changes=lambda house, amount: house._replace(saves_busts=False),
        ),
        Charm(
            "tightrope",
            (r"  -o-  ", r"__/_\__"),
            (1.5, 1.75, 2),
            MULTIPLIES,
            rule="But a push or a surrender ends your streak.",
            changes=lambda house, amount: house._replace(only_wins_keep_streak=True),
        ),
    ),
}

CHARMS = {charm.name: charm for charms in BUILDS.values() for charm in charms}
BUILD_OF = {charm.name: build for build, charms in BUILDS.items() for charm in charms}


def partner_of(name: str, others: Iterable[str]) -> str:
    """The first of the others that is of the same build, if there is one."""
    build = BUILD_OF[name]
    return next((other for other in others if other != name and BUILD_OF[other] == build != NO_BUILD), "")


def read_charms(names: Iterable[str]) -> tuple[str, ...]:
    """The charms that someone named. Naming one again raises its level. Raises ValueError."""
    wanted = tuple(name.strip().lower() for name in names if name.strip())
    levels = Counter(wanted)
    for name, level in levels.items():
        if name not in CHARMS:
            raise ValueError(f"there is no charm {name[:30]!r}; 'blackjack road --list' names them all")
        if level > TOP_LEVEL:
            raise ValueError(f"{name} is named {level} times, and the top level is {TOP_LEVEL}")
    if len(levels) > SLOTS:
        raise ValueError(f"there are slots for {SLOTS} charms, not {len(levels)}")
    return wanted
