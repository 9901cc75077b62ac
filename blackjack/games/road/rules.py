"""A run on the road: its stops, its streak and its loan, and the state in which it is saved between hands."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack.cards import Card, Shoe
from blackjack.codec import JsonObject, encode
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, NO, NO_ANSWER, YES, Ask, Game
from blackjack.games.road.charms import CHARMS, MOST_GROWTH, TOP_LEVEL
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS, STOPS, Setup, road_of, setup_for, with_stake
from blackjack.games.road.house import SLOTS, SWAP, WINS, after_a_loss
from blackjack.games.road.round import Bonus, RoadStep, Round
from blackjack.games.road.shop import OFFERED, after_pick, offer_for, read_pick, routes_for
from blackjack.money import GRUBSTAKE
from blackjack.rules import NO_HAND, Outcome
from blackjack.view import Insurance, Phase, RoadView, Step, View, history, tally_of
from blackjack.words import listed

PICK, LOAN, WON, LOST = "pick", "loan", "won", "lost"  # with BET, the stages of a run
DEAL, FOLD = "deal", "fold"  # the moves between hands; a fold gives up the stop
WIN, LOSS, PUSH, SURRENDER, UNKNOWN = "W", "L", "P", "S", "?"  # how a round ended

_MOST_COUNTED, _MOST_CENTS = 999, 2**62


@dataclass
class BestHand:
    """The round that has won the most in a run."""

    net_cents: int = 0
    cards: str = ""  # such as "7H 7S 7D", with a slash between split hands
    dealer: str = ""


@dataclass
class Visit:
    """What has happened at one stop, in both tries together."""

    dealer: str
    marks: str = ""  # WIN, LOSS, PUSH, SURRENDER or UNKNOWN for each round
    swaps: int = 0
    spent_cents: int = 0  # in the shop before it
    grown: dict[str, int] = field(default_factory=dict)  # by charm, how many times


@dataclass
class RunState:
    """A run between two hands, as the save holds it. Raises ValueError if the fields do not make a run."""

    seed: int
    rung: int
    pool: list[str]  # the charms that may be offered
    stage: str
    visits: list[Visit]  # a stop has none until its pick is made
    charms: dict[str, int]  # the level of each, the oldest first
    bank_cents: int
    brought_cents: int  # the bank at this stop's first deal
    sleeve: str = "AS"
    growth: dict[str, int] = field(default_factory=dict)  # by held charm, how many times it has grown
    offer: list[str] = field(default_factory=list)
    routes: list[str] = field(default_factory=list)
    played: int = 0  # hands, in this try
    peeks: int = 0
    streak: int = 0
    cushions: int = 0
    loan_stop: int = 0  # where the loan was taken; 0 if it has not been
    best: BestHand = field(default_factory=BestHand)
    top: list[str] = field(default_factory=list)  # the first cards of the next hand, if they are fixed
    has_code: bool = True  # its seed, rung and pool would give the same road again
    date: str = ""  # if it is that day's road

    def __post_init__(self) -> None:
        if not (self._names_exist() and self._numbers_are_possible() and self._stage_fits()):
            raise ValueError("this is no run")
        for card in (self.sleeve, *self.top):
            Card.parse(card)

    def _names_exist(self) -> bool:
        return (
            {*self.met, *self.routes} <= DEALERS.keys()
            and {*self.pool, *self.charms, *self.offer} <= CHARMS.keys()
            and (self.best.dealer in DEALERS or not self.best.net_cents)
            and (self.best.cards + self.date).isprintable()
            and not any(visit.marks.strip(WIN + LOSS + PUSH + SURRENDER + UNKNOWN) for visit in self.visits)
        )

    def _numbers_are_possible(self) -> bool:
        """The limits are loose, as a saved run has to outlast any tuning."""
        counts = (self.played, self.peeks, self.streak, self.hands, len(self.top), *self.growth.values())
        return (
            1 <= self.rung <= len(RUNGS)
            and 1 <= self.stop <= len(ROAD)
            and self.loan_stop <= self.stop
            and len(set(self.offer)) == len(self.offer) <= OFFERED
            and len(set(self.routes)) == len(self.routes) <= 2
            and len(self.charms) <= SLOTS
            and all(1 <= level <= TOP_LEVEL - (name in self.offer) for name, level in self.charms.items())
            and max(counts) <= _MOST_COUNTED
            and 100 * self.stake <= self.brought_cents
            and max(self.bank_cents, self.brought_cents) < _MOST_CENTS
        )

    def _stage_fits(self) -> bool:
        can_deal = self.bank_cents >= 100 * self.stake
        fits = {PICK: can_deal, BET: can_deal, LOAN: not self.loan_stop, WON: self.stop >= STOPS, LOST: True}
        return fits.get(self.stage, False) and bool(self.offer) == bool(self.routes) == (self.stage == PICK)

    @property
    def over(self) -> bool:
        return self.stage in (WON, LOST)

    @property
    def stop(self) -> int:
        """From 1."""
        return len(self.visits) + (self.stage == PICK)

    @property
    def met(self) -> list[str]:
        return [visit.dealer for visit in self.visits]

    @property
    def dealer(self) -> str:
        """At a pick, the easier of those on offer."""
        return self.routes[0] if self.routes else self.visits[-1].dealer

    @property
    def stake(self) -> int:
        return ROAD[self.stop - 1].stake

    @property
    def target_cents(self) -> int:
        return 100 * ROAD[self.stop - 1].target

    @property
    def beaten(self) -> int:
        return self.stop if self.stage == WON else self.stop - 1

    @property
    def hands(self) -> int:
        return sum(len(visit.marks) for visit in self.visits)

    @property
    def attempt(self) -> int:
        """1, or 2 after a loan at this stop."""
        return 2 if self.loan_stop == self.stop else 1


class HandResult(NamedTuple):
    """The last event of a round. The run has moved on by then, perhaps to the next stop."""

    view: View  # its bank includes ``leftover_cents``
    road: RoadView
    mark: str  # WIN, LOSS, PUSH or SURRENDER
    attempt: int
    bonuses: Sequence[Bonus]
    grown: Sequence[str]  # the charms that it made grow
    streak: int  # after it
    cushions: int  # after it
    sleeve: Card  # after it
    spent_cents: int  # in the shop, just before it
    leftover_cents: int  # the pay for the hands that were not needed

    @property
    def dealer_quits(self) -> bool:
        return self.view.bank_cents >= self.road.target_cents


RoadEvent = Step | RoadStep | HandResult


class Run(Game[View, RoadEvent]):
    """One trip along the road: a pick and then hands at each stop, until the last dealer quits or the player fails.

    ``state`` changes only between hands. A move returns every step if ``tells_steps``, and otherwise only a round's
    result.
    """

    def __init__(self, state: RunState, tells_steps: bool = False) -> None:
        self.state = state
        self.round: Round | None = None  # the open one
        self.last_hand: HandResult | None = None
        self._tells_steps = tells_steps

    @staticmethod
    def begin(seed: int, rung: int = 1, pool: Collection[str] = CHARMS, charms: Iterable[str] = ()) -> RunState:
        """A run at its first pick. ``charms`` are held from the start, with a level for each time that one is named."""
        held, routes = dict(Counter(charms)), routes_for(seed, [])
        state = RunState(
            seed=seed,
            rung=rung,
            pool=[name for name in CHARMS if name in pool],
            stage=PICK,
            visits=[],
            charms=held,
            bank_cents=100 * GRUBSTAKE,
            brought_cents=100 * GRUBSTAKE,
            offer=offer_for(seed, 1, pool, held, routes),
            routes=routes,
            has_code=not held,
        )
        Run(state)._begin_try()
        return state

    @property
    def setup(self) -> Setup:
        state = self.state
        return setup_for(state.rung, state.dealer, tuple(state.charms), tuple(state.charms.values()))

    @property
    def may_borrow(self) -> bool:
        return self.setup.house.lends and not self.state.loan_stop

    @property
    def may_go_on(self) -> bool:
        """Whether it has been won, and can go on after hours."""
        return self.state.stage == WON and self.state.stop < len(ROAD)

    @property
    def rounds(self) -> int:
        return self.state.hands

    def ask(self) -> Ask | None:
        """Between hands the kind of question is the stage: a pick, a deal or the loan."""
        return None if self.state.over else Ask(0, MOVE if self.round else self.state.stage)

    def refusal(self, move: str) -> str | None:
        if self.round:
            return self.round.refusal(move)
        if self.state.stage != PICK:
            answers = {BET: (DEAL, FOLD), LOAN: (YES, NO)}
            return None if move in answers.get(self.state.stage, ()) else NO_ANSWER
        try:
            read_pick(self.view(), move)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def play(self, move: str) -> list[RoadEvent]:
        """A move is the words of a pick, DEAL, FOLD, a move or a trick in a hand, or YES or NO to the loan."""
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self.round:
            self.round.play(move)
        elif self.state.stage == BET and move == DEAL:
            self.round = Round(self._road(), self._cards(), self.state.bank_cents, self._tells_steps)
        else:
            self._choose(move)
            return []
        steps, self.round.steps = self.round.steps, []
        return [*steps, self._settle(self.round)] if self.round.over else [*steps]

    def go_to_next_stop(self) -> None:
        state = self.state
        state.stage, state.brought_cents = PICK, state.bank_cents
        state.routes = routes_for(state.seed, state.met)
        state.offer = offer_for(state.seed, state.stop, state.pool, state.charms, state.routes, state.rung)
        self._begin_try()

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
            "bonuses": [{"charm": bonus.name, "cents": bonus.cents} for bonus in result.bonuses],
            "sleeve": str(result.sleeve),
            "streak": road.streak,
            "spent_cents": result.spent_cents,
            "leftover_cents": result.leftover_cents,
        }

    def checkpoint(self) -> JsonObject | None:
        return None if self.round else encode(self.state)

    def view(self, seat: int | None = None) -> View:
        if self.round:
            return self.round.view()
        house = self.setup.house
        return View(
            rules=with_stake(house.rules, self.state.stake),
            legal=(),
            hand=NO_HAND,
            seat=0,
            bare_hands=(),
            dealer=(),
            phase=Phase.BETS,
            turn=-1,
            hole=False,
            spare_cents=(self.state.bank_cents,),
            insurances=(Insurance(),),
            tally=tally_of(house.pack),
            road=self._road(),
        )

    def void(self) -> None:
        """The next hand passes with the bank as it is."""
        if self.state.stage == BET:
            self.round = None
            self._count_hand(UNKNOWN)

    def _road(self) -> RoadView:
        state, house = self.state, self.setup.house
        has_just_lost = state.played and state.visits[-1].marks.endswith((LOSS, SURRENDER))
        return RoadView(
            stop=state.stop,
            hand=min(state.played + 1, house.hands),
            hands=house.hands,
            target_cents=state.target_cents,
            tricks=state.peeks,
            dealer=state.dealer,
            charms=tuple(state.charms),
            levels=tuple(state.charms.values()),
            growth=tuple(state.growth.get(name, 0) for name in state.charms),
            sleeve=Card.parse(state.sleeve),
            stake=state.stake,
            streak=state.streak,
            cushions=state.cushions,
            offer=tuple(state.offer),
            routes=tuple(state.routes),
            price=ROAD[state.stop - 1].price if state.offer else None,
            rung=state.rung,
            lost_bet=state.stake if has_just_lost else 0,
        )

    def _cards(self) -> list[Card]:
        """The next hand's pack. Nothing that was done in earlier hands changes its order."""
        state, pack = self.state, list(self.setup.house.pack)
        top = list(map(Card.parse, state.top))
        for card in top:
            if card in pack:
                pack.remove(card)
        shoe = Shoe(1, state.seed << 16 | state.stop << 12 | state.attempt << 8 | state.played)
        shoe.lay([], pack)
        return [*top, *shoe.deal(len(pack))]

    def _choose(self, move: str) -> None:
        """Make a move that deals no cards."""
        state = self.state
        if state.stage == PICK:
            self._pick(move)
        elif move == FOLD:
            self._fail()
        elif move == YES:
            state.stage, state.loan_stop, state.bank_cents = BET, state.stop, state.brought_cents
            self._begin_try()
        else:
            state.stage = LOST

    def _pick(self, move: str) -> None:
        state, before = self.state, self.view()
        view = after_pick(before, read_pick(before, move))
        road = road_of(view)
        state.visits.append(Visit(road.dealer, spent_cents=state.bank_cents - view.bank_cents))
        state.stage, state.offer, state.routes = BET, [], []
        state.charms = dict(zip(road.charms, road.levels, strict=True))
        state.growth = {name: grown for name, grown in zip(road.charms, road.growth, strict=True) if grown}
        state.bank_cents = state.brought_cents = view.bank_cents
        self._begin_try()

    def _begin_try(self) -> None:
        state, house = self.state, self.setup.house
        state.played, state.peeks, state.streak, state.cushions = 0, house.peeks, house.first_streak, house.cushions

    def _settle(self, round: Round) -> HandResult:
        state, visit, view, house = self.state, self.state.visits[-1], round.view(), self.setup.house
        road, mark = road_of(view), _mark_of(view)
        quits = view.bank_cents >= road.target_cents
        leftover_cents = 100 * road.stake * max(road.hands - road.hand, 0) if quits and house.pays_leftovers else 0
        sleeve = house.next_sleeve(road.sleeve, lost=mark == LOSS)
        state.bank_cents, state.sleeve, state.peeks = view.bank_cents + leftover_cents, str(sleeve), road.tricks
        visit.swaps += road.used.count(SWAP)
        if view.net_cents > state.best.net_cents:
            state.best = BestHand(view.net_cents, " / ".join(listed(hand.cards) for hand in view.hands), road.dealer)
        self._update_streak(mark)
        self.round = None
        self.last_hand = HandResult(
            view=view._replace(spare_cents=(state.bank_cents,)),
            road=road,
            mark=mark,
            attempt=state.attempt,
            bonuses=round.bonuses,
            grown=self._grow_charms(view, round.dealer_result) if mark == WIN else (),
            streak=state.streak,
            cushions=state.cushions,
            sleeve=sleeve,
            spent_cents=0 if visit.marks else visit.spent_cents,
            leftover_cents=leftover_cents,
        )
        self._count_hand(mark)
        return self.last_hand

    def _update_streak(self, mark: str) -> None:
        state = self.state
        if mark == WIN:
            state.streak += 1
        elif mark == LOSS:
            state.streak, state.cushions = after_a_loss(state.streak, state.cushions)
        elif self.setup.house.only_wins_keep_streak:
            state.streak = 0

    def _grow_charms(self, view: View, dealer: int) -> list[str]:
        growth, here = self.state.growth, self.state.visits[-1].grown
        won = [hand for hand in view.hands if hand.outcome in WINS]
        growing = [
            charm.name
            for _, charm in self.setup.charms
            if charm.grows
            and here.get(charm.name, 0) < MOST_GROWTH
            and charm.grows.times_met(won, dealer, road_of(view))
        ]
        for name in growing:
            growth[name], here[name] = growth.get(name, 0) + 1, here.get(name, 0) + 1
        return growing

    def _count_hand(self, mark: str) -> None:
        state = self.state
        state.played, state.top = state.played + 1, []
        state.visits[-1].marks += mark
        if state.bank_cents < state.target_cents:
            if state.played >= self.setup.house.hands or state.bank_cents < 100 * state.stake:
                self._fail()
        elif state.stop in (STOPS, len(ROAD)):
            state.stage = WON
        else:
            self.go_to_next_stop()

    def _fail(self) -> None:
        self.state.stage = LOAN if self.may_borrow else LOST


def _mark_of(view: View) -> str:
    """A round is won or lost by its hands' net, before any bonus."""
    if view.hands[0].outcome is Outcome.SURRENDER:
        return SURRENDER
    net_cents = sum(hand.net_cents for hand in view.hands)
    return WIN if net_cents > 0 else LOSS if net_cents < 0 else PUSH
