"""A run on the road: stops, picks and loan, the feats that it can earn, and the code that repeats it."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from blackjack.cards import Card, Shoe, random_seed
from blackjack.codec import JsonObject, encode
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, NO, NO_ANSWER, YES, Ask, Game, bet_in
from blackjack.games.road.charms import CHARMS, LEAST_BET, PEEK, SWAP, WINS, House
from blackjack.games.road.dealers import DEALERS, RUNGS, STOPS, TARGETS, Setup, road_of, setup_for
from blackjack.games.road.round import Bonus, RoadStep, Round
from blackjack.rules import NO_HAND, limit_refusal
from blackjack.view import Insurance, Phase, RoadView, Step, View, history, tally_of
from blackjack.words import listed

PICK, LOAN, WON, LOST = "pick", "loan", "won", "lost"  # with BET, the stages of a run
FOLD = "fold"  # the move that gives up a stop, in place of a bet

_OFFERED = 3  # charms at a pick
_MOST_COUNTED, _MOST_CENTS = 999, 100_000_000


@dataclass
class BestHand:
    """The round that has won the most in a run."""

    net_cents: int = 0
    cards: str = ""  # such as "7H 7S 7D", with a slash between split hands
    dealer: str = ""


@dataclass
class RunState:
    """A run between two hands, as the save holds it. Raises ValueError if the fields do not make a run."""

    seed: int
    rung: int
    pool: list[str]  # the charms that may be offered
    dealers: list[str]  # by stop
    charms: list[str]
    offer: list[str]
    stage: str
    stop: int  # from 1
    played: int  # hands, in this try
    bank_cents: int
    brought_cents: int  # the bank on arriving at this stop
    tricks: int
    free_peeks: int
    lost_bet: int  # the last hand's bet, if that hand was lost
    loan_stop: int  # where the loan was taken; 0 if it has not been
    hands_by_stop: list[int]  # both tries together
    swaps: int
    trail_cents: list[int] = field(default_factory=list)  # the bank at the start, and after each hand or loan
    best: BestHand = field(default_factory=BestHand)
    paid_cents: dict[str, int] = field(default_factory=dict)  # by charm, over the whole run

    def __post_init__(self) -> None:
        if not (self._names_exist() and self._numbers_are_possible() and self._stage_fits()):
            raise ValueError("this is no run")

    def _names_exist(self) -> bool:
        charms = [*self.charms, *self.offer]
        return (
            set(self.dealers) <= DEALERS.keys()
            and {*self.pool, *charms, *self.paid_cents} <= CHARMS.keys()
            and len(set(charms)) == len(charms)
            and (self.best.dealer in DEALERS or not self.best.net_cents)
            and self.best.cards.isprintable()
        )

    def _numbers_are_possible(self) -> bool:
        """The limits are loose, as a saved run has to outlast any tuning."""
        return (
            1 <= self.rung <= len(RUNGS)
            and 1 <= self.stop <= STOPS == len(self.dealers) == len(self.hands_by_stop)
            and self.loan_stop <= self.stop
            and len(self.offer) <= _OFFERED
            and max(self.played, self.tricks, self.free_peeks, self.swaps, *self.hands_by_stop) <= _MOST_COUNTED
            and max(self.bank_cents, self.brought_cents, *self.trail_cents) <= _MOST_CENTS
            and self.brought_cents >= 100 * LEAST_BET
        )

    def _stage_fits(self) -> bool:
        can_bet = self.bank_cents >= 100 * LEAST_BET
        fits = {PICK: can_bet, BET: can_bet, LOAN: not self.loan_stop, WON: self.stop == STOPS, LOST: True}
        return fits.get(self.stage, False) and bool(self.offer) == (self.stage == PICK)

    @property
    def over(self) -> bool:
        return self.stage in (WON, LOST)

    @property
    def dealer(self) -> str:
        return self.dealers[self.stop - 1]

    @property
    def target_cents(self) -> int:
        return 100 * TARGETS[self.stop - 1]

    @property
    def beaten(self) -> int:
        return self.stop if self.stage == WON else self.stop - 1

    @property
    def hands(self) -> int:
        return sum(self.hands_by_stop)

    @property
    def attempt(self) -> int:
        """1, or 2 after a loan at this stop."""
        return 2 if self.loan_stop == self.stop else 1


class HandResult(NamedTuple):
    """The last event of a round. The run has moved on by then, perhaps to the next stop."""

    view: View
    road: RoadView
    attempt: int
    bonuses: Sequence[Bonus]
    fees_cents: int
    swapped_bust_for_21: bool

    @property
    def dealer_quits(self) -> bool:
        return self.view.bank_cents >= self.road.target_cents


RoadEvent = Step | RoadStep | HandResult


class Run(Game[View, RoadEvent]):
    """One trip along the road: a pick and then hands at each stop, until the last dealer quits or the player fails.

    ``state`` changes only between hands. The cards of ``top`` begin the next hand. A move returns every step if
    ``tells_steps``, and otherwise only a round's result.
    """

    def __init__(self, state: RunState, top: Sequence[Card] = (), tells_steps: bool = False) -> None:
        self.state = state
        self.round: Round | None = None  # the open one
        self.last_hand: HandResult | None = None
        self._top, self._tells_steps = top, tells_steps

    @staticmethod
    def begin(seed: int, rung: int = 1, pool: Collection[str] = CHARMS, charms: Iterable[str] = ()) -> RunState:
        """A run at its first pick. ``charms`` are held from the start."""
        dealers: list[str] = []
        in_order = _shuffled(DEALERS, f"{seed} dealers")
        for stop in range(1, STOPS + 1):
            dealers.append(next(name for name in in_order if stop in DEALERS[name].stops and name not in dealers))
        bank_cents = 100 * setup_for(rung).house.grubstake
        state = RunState(
            seed=seed,
            rung=rung,
            pool=[name for name in CHARMS if name in pool],
            dealers=dealers,
            charms=list(charms),
            offer=[],
            stage=BET,
            stop=1,
            played=0,
            bank_cents=bank_cents,
            brought_cents=bank_cents,
            tricks=0,
            free_peeks=0,
            lost_bet=0,
            loan_stop=0,
            hands_by_stop=[0] * STOPS,
            swaps=0,
            trail_cents=[bank_cents],
        )
        Run(state)._arrive()
        return state

    @property
    def setup(self) -> Setup:
        return setup_for(self.state.rung, self.state.dealer, tuple(self.state.charms))

    @property
    def may_borrow(self) -> bool:
        return self.setup.house.lends and not self.state.loan_stop

    @property
    def rounds(self) -> int:
        return self.state.hands

    def ask(self) -> Ask | None:
        """Between hands the kind of question is the stage: a pick, a bet or the loan."""
        return None if self.state.over else Ask(0, MOVE if self.round else self.state.stage)

    def refusal(self, move: str) -> str | None:
        state = self.state
        if self.round:
            return self.round.refusal(move)
        if state.stage == PICK:
            return None if move in state.offer else f"The charms on offer are {', '.join(state.offer)}."
        if state.stage == BET and (bet := bet_in(move)) is not None:
            return limit_refusal(self.setup.house.rules_at(state.played + 1), bet, state.bank_cents)
        return None if (state.stage, move) in ((BET, FOLD), (LOAN, YES), (LOAN, NO)) else NO_ANSWER

    def play(self, move: str) -> list[RoadEvent]:
        """A move is a charm's name, a bet, FOLD, a move or a trick in a hand, or YES or NO to the loan."""
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self.round:
            self.round.play(move)
        elif self.state.stage == BET and move != FOLD:
            setup, bet = self.setup, int(move.removeprefix(BET))
            road = self._road(setup.house)
            self.round = Round(setup, road, self._cards(), bet, self.state.bank_cents, self._tells_steps)
            self._top = ()
        else:
            self._choose(move)
            return []
        steps, self.round.steps = self.round.steps, []
        return [*steps, self._settle(self.round)] if self.round.over else [*steps]

    def final_views(self) -> Mapping[int, View]:
        return {0: self.last_hand.view} if self.last_hand else {}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        assert self.last_hand is not None
        result, road = self.last_hand, self.last_hand.road
        return history(result.view, {0: names[0]}) | {
            "game": "road",
            "stop": road.stop,
            "hand": road.hand,
            "try": result.attempt,
            "target_cents": road.target_cents,
            "charms": list(road.charms),
            "tricks": list(road.used),
            "bonuses": [bonus._asdict() for bonus in result.bonuses],
        }

    def checkpoint(self) -> JsonObject | None:
        return None if self.round else encode(self.state)

    def view(self, seat: int | None = None) -> View:
        if self.round:
            return self.round.view()
        house, state = self.setup.house, self.state
        return View(
            rules=house.rules_at(state.played + 1),
            legal=(),
            hand=NO_HAND,
            seat=0,
            bare_hands=(),
            dealer=(),
            phase=Phase.BETS,
            turn=-1,
            hole=False,
            spare_cents=(state.bank_cents,),
            insurances=(Insurance(),),
            tally=tally_of(house.pack),
            road=self._road(house),
        )

    def void(self) -> None:
        """The next hand passes with the bank as it is."""
        if self.state.stage == BET:
            self.round = None
            self._count_hand()

    def _road(self, house: House) -> RoadView:
        state = self.state
        return RoadView(
            stop=state.stop,
            hand=state.played + 1,
            hands=house.hands,
            target_cents=state.target_cents,
            tricks=state.tricks,
            dealer=state.dealer,
            charms=tuple(state.charms),
            offer=tuple(state.offer),
            rung=state.rung,
            free_peeks=state.free_peeks,
            lost_bet=state.lost_bet,
        )

    def _cards(self) -> list[Card]:
        """The next hand's pack. Nothing that was done in earlier hands changes its order."""
        state, pack = self.state, list(self.setup.house.pack)
        for card in self._top:
            if card in pack:
                pack.remove(card)
        shoe = Shoe(1, state.seed << 16 | state.stop << 12 | state.attempt << 8 | state.played)
        shoe.lay([], pack)
        return [*self._top, *shoe.deal(len(pack))]

    def _choose(self, move: str) -> None:
        """Make a move that deals no cards."""
        state = self.state
        if state.stage == PICK:
            state.charms.append(move)
            state.offer = []
            self._begin_try()
        elif move == FOLD:
            self._fail()
        elif move == YES:
            state.loan_stop, state.bank_cents = state.stop, state.brought_cents
            state.trail_cents.append(state.bank_cents)
            self._begin_try()
        else:
            state.stage = LOST

    def _settle(self, round: Round) -> HandResult:
        state, view = self.state, round.view()
        road, net_cents = road_of(view), view.net_cents
        result = HandResult(view, road, state.attempt, round.bonuses, round.fees_cents, round.swapped_bust_for_21)
        self.round, self.last_hand = None, result
        state.bank_cents += net_cents
        state.tricks, state.free_peeks = road.tricks, road.free_peeks
        state.lost_bet = round.bet if net_cents < 0 else 0
        state.swaps += road.used.count(SWAP)
        for charm, cents in round.bonuses:
            state.paid_cents[charm] = state.paid_cents.get(charm, 0) + cents
        if net_cents > state.best.net_cents:
            cards = " / ".join(listed(hand.cards) for hand in view.hands)
            state.best = BestHand(net_cents, cards, road.dealer)
        self._count_hand()
        return result

    def _count_hand(self) -> None:
        state = self.state
        state.played += 1
        state.trail_cents.append(state.bank_cents)
        state.hands_by_stop[state.stop - 1] += 1
        if state.bank_cents < state.target_cents:
            if state.played >= self.setup.house.hands or state.bank_cents < 100 * LEAST_BET:
                self._fail()
        elif state.stop == STOPS:
            state.stage = WON
        else:
            state.stop += 1
            self._arrive()

    def _fail(self) -> None:
        self.state.stage = LOAN if self.may_borrow else LOST

    def _arrive(self) -> None:
        state = self.state
        state.brought_cents = state.bank_cents
        self._begin_try()
        in_order = _shuffled(CHARMS, f"{state.seed} offer {state.stop}")
        state.offer = [name for name in in_order if name in state.pool and name not in state.charms][:_OFFERED]
        if state.offer:  # there is none only if nearly every charm was held from the start
            state.stage = PICK

    def _begin_try(self) -> None:
        state, house = self.state, self.setup.house
        state.stage, state.played, state.lost_bet = BET, 0, 0
        state.tricks, state.free_peeks = house.tricks, house.free_peeks


def _shuffled(names: Iterable[str], seed: str) -> list[str]:
    """It uses only ``random()``, whose sequence is the same in every version of Python."""
    generator = Random(seed)
    return sorted(names, key=lambda name: generator.random())


# Feats


class Feat(NamedTuple):
    """Something to achieve. It unlocks a charm for later runs, and is known by that charm's name."""

    text: str  # up to 38 columns
    is_done: Callable[[HandResult, RunState], bool]  # given a hand's result, and the run as that hand left it


def _won(result: HandResult) -> bool:
    return all(hand.outcome in WINS for hand in result.view.hands)


# A code has a bit for each, in this order.
FEATS = {
    "wishbone": Feat("Swap a bust for 21.", lambda result, run: result.swapped_bust_for_21),
    "feather": Feat(
        "Beat a dealer in two hands or fewer.",
        lambda result, run: result.dealer_quits and run.hands_by_stop[result.road.stop - 1] <= 2,
    ),
    "cat": Feat(
        "Swap twice in one hand, and win it.", lambda result, run: result.road.used.count(SWAP) >= 2 and _won(result)
    ),
    "scissors": Feat("Split, and win every hand.", lambda result, run: len(result.view.hands) > 1 and _won(result)),
    "periscope": Feat(
        "Peek, double, and win.",
        lambda result, run: PEEK in result.road.used and result.view.hands[0].doubled and _won(result),
    ),
    "clover": Feat(
        "Win a hand with five cards or more.",
        lambda result, run: any(len(hand.cards) >= 5 and hand.outcome in WINS for hand in result.view.hands),
    ),
    "parachute": Feat(
        "Beat a dealer on the last hand.",
        lambda result, run: result.dealer_quits and result.road.hand == result.road.hands,
    ),
    "boomerang": Feat(
        "Borrow, and then beat that dealer.", lambda result, run: result.dealer_quits and result.attempt == 2
    ),
    "crown": Feat("Beat all five dealers.", lambda result, run: run.stage == WON),
    "rooster": Feat("Win a run in 25 hands or fewer.", lambda result, run: run.stage == WON and run.hands <= 25),
    "aces": Feat("Win a run on rung 3 or higher.", lambda result, run: run.stage == WON and run.rung >= 3),
    "broom": Feat("Win a run with no swap.", lambda result, run: run.stage == WON and not run.swaps),
}


def unlocked(feats: Container[str]) -> list[str]:
    """The charms that may be offered to a player who has done these feats."""
    return [name for name in CHARMS if name not in FEATS or name in feats]


# Codes, such as A3F7-K2M9-QX4: the edition's letter; the seed, rung and unlocked charms; and a check

# Move to the next letter whenever a seed would give another road: when a charm, a dealer or a feat is added or moved.
EDITION = "A"

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which leaves out letters that look like digits
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_SEED_BITS = 25  # of a new run's seed; with the rung and the feats, that makes eight digits
_CHECK_PRIME = 1021  # the largest that two digits hold. Any one wrong digit, or two transposed, changes the check
_SHAPE = f"[A-Z][{_DIGITS}]{{10,34}}"


class Route(NamedTuple):
    """All that decides a road."""

    seed: int
    rung: int
    pool: list[str]


def short_seed() -> int:
    """A random seed that gives a code of the shortest kind."""
    return random_seed() % (1 << _SEED_BITS)


def code_of(seed: int, rung: int, pool: Container[str]) -> str:
    feat_bits = sum(1 << bit for bit, name in enumerate(FEATS) if name in pool)
    body = EDITION + _spelled((feat_bits | (rung | seed << 3) << len(FEATS)), 8)
    code = body + _check(body)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def read_code(text: str) -> Route:
    """Case and dashes do not matter. Raises ValueError, with the reason."""
    code = text.strip().upper().translate(_LOOKALIKES)
    if not re.fullmatch(_SHAPE, code) or code[0] not in _DIGITS:
        raise ValueError(f"{text[:40]!r} is neither a whole number nor a code like {code_of(20_000_000, 1, FEATS)}")
    body = code[:-2]
    mistake = ValueError(f"the code {text.strip()[:50]} has a mistake in it; check each character")
    if code[-2:] != _check(body):
        raise mistake
    if body[0] != EDITION:
        raise ValueError(f"that code is from edition {body[0]} of the charms and dealers, and this game has {EDITION}")
    seed_and_rung, feat_bits = divmod(_number(body[1:]), 1 << len(FEATS))
    seed, rung = divmod(seed_and_rung, 8)
    if not 1 <= rung <= len(RUNGS):
        raise mistake
    return Route(seed, rung, unlocked([name for bit, name in enumerate(FEATS) if feat_bits >> bit & 1]))


def _spelled(number: int, least_digits: int) -> str:
    digits = ""
    while number or len(digits) < least_digits:
        number, digit = divmod(number, 32)
        digits = _DIGITS[digit] + digits
    return digits


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * power for power, digit in enumerate(reversed(digits)))


def _check(body: str) -> str:
    return _spelled(-_number(body + "00") % _CHECK_PRIME, 2)
