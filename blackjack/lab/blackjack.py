"""Blackjack in the lab: its built-in bots, how any bot is asked, and the table at which one plays round after round."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache, partial
from math import ceil
from typing import TYPE_CHECKING, cast

from blackjack import cache, words
from blackjack.cards import PACK, Card
from blackjack.coach.advice import exact_odds, insurance_value
from blackjack.coach.indices import index_play, index_tasks
from blackjack.coach.strategy import basic_move, chart_tasks
from blackjack.coach.tasks import Task
from blackjack.codec import encode
from blackjack.errors import IllegalMove, UsageError
from blackjack.flags import Parser, add_rules, flags_for, rules_from, whole
from blackjack.game import BET
from blackjack.lab.game import (
    AMPLE_BANK_CENTS,
    AnyMove,
    Bot,
    Keywords,
    LabGame,
    SoloTable,
    Spec,
    Stint,
    Terms,
    add_rounds,
    add_solo_flags,
    optional_method,
    packed,
    read_bet,
    whole_number,
)
from blackjack.money import FIRST_BET, bet_refusal, signed
from blackjack.rules import (
    MOST_SEATS,
    TABLES,
    VALUE,
    Action,
    Hand,
    Rules,
    dealer_draws,
    limit_refusal,
    nearest_bet,
    within_limits,
)
from blackjack.spread import read_spread, spread_refusal, spread_text
from blackjack.table import Table
from blackjack.view import (
    FEWEST_CARDS_IN_A_ROUND,
    HISTORY_COLUMNS,
    USUAL_SPREAD,
    Phase,
    RoadView,
    View,
    bet_at,
    count_of,
    history,
    passive_move,
    why_not,
)
from blackjack.words import listed, rules_line

if TYPE_CHECKING:
    from blackjack.lab.luck import PlayedRound
    from blackjack.lab.stats import Log


HIT, STAND, DOUBLE, SPLIT, SURRENDER, *_ = Action
_INSURANCE = Phase.INSURANCE  # a name of the module is quicker to look up than a member of an enum


# The built-in bots. Like a user's, they see only a view.


class RandomBot(AnyMove):
    """A bot that picks a legal move at random, and insures half the time."""

    def insure(self, view: View) -> bool:
        return self._random() < 0.5


class DealerBot:
    """A bot that draws as the dealer must."""

    def play(self, view: View) -> Action:
        hand = view.hand
        return HIT if HIT in view.legal and dealer_draws(view.rules, hand.total, hand.soft, len(hand.cards)) else STAND


@lru_cache(maxsize=16)
def _known_moves(bot: type, rules: Rules) -> dict[object, Action]:
    """The moves looked up so far. They outlive a bot, because the simulator makes a new one for every batch."""
    return {}


class Basic:
    """A bot that plays the coach's chart for the table's own rules."""

    def __init__(self) -> None:
        self._rules: Rules | None = None
        self._known: dict[object, Action] = {}

    def play(self, view: View) -> Action:
        if view.rules is not self._rules:
            self._rules, self._known = view.rules, _known_moves(Basic, view.rules)
        hand = view.hand
        case = (hand.total, hand.soft, len(hand.cards), view.dealer[0].rank, view.legal)
        move = self._known.get(case)
        if move is None:
            move = self._known[case] = basic_move(view)
        return move


# Don Schlesinger's Illustrious 18 and Fab 4, with his Hi-Lo indices for a shoe game in which the dealer stands on
# soft 17. By hard total and upcard: the true count from which the move is made.
_INSURE_FROM = 3
_SPLIT_TENS = {5: 5, 6: 4}
_DOUBLES = {(10, 10): 4, (11, 1): 1, (9, 2): 1, (10, 1): 4, (9, 7): 3}
_STANDS = {(16, 10): 0, (15, 10): 4, (16, 9): 5, (12, 2): 3, (12, 3): 2, (12, 4): 0, (12, 5): -2, (12, 6): -1}
_STANDS |= {(13, 2): -1, (13, 3): -2}
_SURRENDERS = {(14, 10): 3, (15, 10): 0, (15, 9): 2, (15, 1): 1}
_INDEXED = {*_DOUBLES, *_STANDS, *_SURRENDERS, (20, 5), (20, 6)}
_MOVED_BY_SOFT_17 = {(11, 1), (10, 1), (15, 1), (12, 6)}


class CounterBot(Basic):
    """A bot that counts by Hi-Lo. Where the rules are not those that the indices are for, it plays the chart.

    ``spread`` is its bets in dollars at a true count of 0 or less, 1, 2 and so on. The last holds above that.
    """

    def __init__(self, spread: tuple[int, ...] = USUAL_SPREAD) -> None:
        super().__init__()
        self._spread = spread

    def bet(self, view: View) -> int:
        return bet_at(count_of(view).true, self._spread)

    def insure(self, view: View) -> bool:
        return count_of(view).true >= _INSURE_FROM

    def play(self, view: View) -> Action:
        chart, rules, legal = super().play(view), view.rules, view.legal
        case = (view.hand.total, VALUE[view.dealer[0].rank])
        if case not in _INDEXED or view.hand.soft or chart is SPLIT:
            return chart
        indices_apply = rules.dealer_stands == 17 and rules.ties == "push" and rules.charlie == "off" and rules.peek
        if not indices_apply or (rules.hit_soft_17 and case in _MOVED_BY_SOFT_17):
            return chart
        true_count = count_of(view).true
        if case[0] == 20:
            return SPLIT if SPLIT in legal and true_count >= _SPLIT_TENS[case[1]] else STAND
        if case in _DOUBLES:
            return DOUBLE if DOUBLE in legal and true_count >= _DOUBLES[case] else HIT
        surrenders = true_count >= _SURRENDERS[case] if case in _SURRENDERS else chart is SURRENDER
        if surrenders and SURRENDER in legal:
            return SURRENDER
        return STAND if case in _STANDS and true_count >= _STANDS[case] else HIT


class Expert(CounterBot):
    """A bot that counts by Hi-Lo, and plays the indices that are worked out for the table's own rules."""

    def insure(self, view: View) -> bool:
        return self.play(view) is Action.INSURE

    def play(self, view: View) -> Action:
        if view.rules is not self._rules:
            self._rules, self._known = view.rules, _known_moves(Expert, view.rules)
            cache.missing(expert_tasks(view.rules))  # this loads those that are kept
        hand, true_count = view.hand, count_of(view).true
        case = (hand.total, hand.soft, len(hand.cards), view.dealer[0].rank, view.legal, true_count)
        move = self._known.get(case)
        if move is None:
            move = self._known[case] = index_play(view, true_count).move
        return move


def expert_tasks(rules: Rules) -> list[Task[object]]:
    return index_tasks(rules) + chart_tasks(rules)


_COUNTERS = {"counter": CounterBot, "expert": Expert}


class Perfect:
    """A bot that makes the best move by the exact odds for the cards left, with a flat bet."""

    def play(self, view: View) -> Action:
        return exact_odds(view).best

    def insure(self, view: View) -> bool:
        return insurance_value(view.unseen) > 0


# Asking a bot, with the defaults for the methods that it lacks


def bet_method(bot: Bot) -> Callable[[View], object]:
    return optional_method(bot, "bet") or (lambda view: FIRST_BET)


def whole_dollars(bet: object) -> int:
    """Raises IllegalMove if the bet is not a whole number."""
    dollars = whole_number(bet)
    if dollars is None:
        raise IllegalMove(bet_refusal(bet, 0))
    return dollars


def ask_bet(bot: Bot, view: View) -> int:
    """The allowed bet that is nearest to the bot's. Raises IllegalMove if that is not a whole number."""
    return nearest_bet(view.rules, whole_dollars(bet_method(bot)(view)), view.spare_cents[view.seat])


def decide(bot: Bot, view: View) -> Action:
    """The bot's answer at any decision. It may be anything at all, which is left for the table to refuse."""
    if view.phase is not _INSURANCE:
        move: Action = bot.play(view)
        return move
    insure = optional_method(bot, "insure")
    answer = insure(view) if insure else False
    if isinstance(answer, str):
        return cast(Action, answer)
    return Action.INSURE if answer else Action.DECLINE


def _bet_or_sit_out(bot: Bot, view: View) -> int:
    """The bet, brought within the table's limits and the bank; or 0 to sit the round out. Raises IllegalMove."""
    asked = bet_method(bot)(view)
    bet = whole_number(asked)
    if bet is None:
        raise IllegalMove(f"it bet {asked!r}. {bet_refusal(asked, 0)}")
    if bet == 0:
        return 0
    bet = min(within_limits(view.rules, bet), view.bank_cents // 100)
    if reason := limit_refusal(view.rules, bet, view.bank_cents):
        raise IllegalMove(f"it bet {bet}. {reason}")
    return bet


# The view as a program sees it. The JSON is put together by hand, which is several times quicker.

_CARDS = {card: f'"{card}"' for card in PACK}
_BOOL = ("false", "true")
_INSURE = dict.fromkeys(("yes", "y", "true", "insure"), True) | dict.fromkeys(("no", "n", "false", "decline"), False)


@lru_cache(maxsize=8)
def _rules(rules: Rules) -> str:
    return json.dumps(asdict(rules))


_legal = lru_cache(maxsize=64)(json.dumps)


def _cards(cards: Iterable[Card]) -> str:
    return f"[{', '.join([_CARDS[card] for card in cards])}]"


def _hand(hand: Hand) -> str:
    outcome = f'"{hand.outcome.value}"' if hand.outcome else "null"
    return (
        f'{{"cards": {_cards(hand.cards)}, "total": {hand.total}, "soft": {_BOOL[hand.soft]}, '
        f'"natural": {_BOOL[hand.natural]}, "pair": {_BOOL[hand.pair]}, "from_split": {_BOOL[hand.from_split]}, '
        f'"doubled": {_BOOL[hand.doubled]}, "seat": {hand.seat}, "bet_cents": {hand.bet_cents}, '
        f'"outcome": {outcome}, "net_cents": {hand.net_cents}}}'
    )


def _road(road: RoadView) -> str:
    return json.dumps({**road._asdict(), "seen": list(map(str, road.seen)), "sleeve": str(road.sleeve)})


def view_json(view: View) -> str:
    match = json.dumps(view.match._asdict()) if view.match else "null"
    road = _road(view.road) if view.road else "null"
    return (
        f'{{"legal": {_legal(view.legal)}, "hand": {_hand(view.hand)}, "hands": [{", ".join(map(_hand, view.hands))}], '
        f'"dealer": {_cards(view.dealer)}, "upcard": {_CARDS[view.upcard] if view.dealer else "null"}, '
        f'"unseen": {list(view.unseen)}, "seat": {view.seat}, "bank_cents": {view.bank_cents}, '
        f'"net_cents": {view.net_cents}, "rules": {_rules(view.rules)}, "match": {match}, "road": {road}}}'
    )


# What every game that is played with blackjack's view shares


def rules_from_keyword(rules: object) -> Rules:
    """The ``rules`` that ``simulate`` was given: the rules themselves, a table's name, or None."""
    if rules is None:
        return Rules()
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in TABLES:
        return TABLES[rules]
    raise ValueError(f"rules is a Rules or one of {', '.join(TABLES)}, not {rules!r}")


def _chart_bot(path: str) -> Bot:
    from blackjack.charts.reader import chart_bot

    return chart_bot(path)


class BlackjackBots(LabGame[View]):
    """A game whose bots see a ``View``: blackjack itself, the match or the road."""

    built_in: Mapping[str, Callable[[int], Bot]] = {
        "random": RandomBot,
        "dealer": lambda seed: DealerBot(),
        "basic": lambda seed: Basic(),
        "counter": lambda seed: CounterBot(),
        "expert": lambda seed: Expert(),
        "perfect": lambda seed: Perfect(),
    }
    # The chart's reader refuses JSON, but it says what is wanted instead.
    file_readers = dict.fromkeys((".csv", ".tsv", ".txt", ".json"), _chart_bot)

    view_json = staticmethod(view_json)

    def answer(self, bot: Bot, view: View) -> str:
        return decide(bot, view) if view.legal else f"{BET} {ask_bet(bot, view)}"

    def as_text(self, view: View, move: object) -> str:
        if not view.legal:
            return str(move)
        if reason := why_not(view, move):
            raise IllegalMove(f"it chose {move}. {reason}")
        return str(Action(move))

    def passive_move(self, view: View) -> str:
        return str(passive_move(view)) if view.legal else f"{BET} {view.rules.min_bet}"

    def describe(self, method: str, view: View) -> str:
        if method == "on_settle":
            return f"net {signed(view.net_cents)}"
        if not view.legal:
            return words.count(view)
        hand = f"{listed(view.hand.cards)} ({words.total(view.hand)}) against {view.upcard}"
        return f"{hand}; legal: {', '.join(view.legal)}"

    def read_answer(self, question: str, answer: str, view: View) -> object:
        answer = answer.lower()
        if question == "bet":
            return read_bet(answer)
        if question == "insure":
            if answer not in _INSURE:
                raise ValueError("Answer yes or no.")
            return _INSURE[answer]
        if answer not in view.legal:
            raise ValueError(
                why_not(view, answer) if answer in list(Action) else f"Answer one of: {', '.join(view.legal)}."
            )
        return Action(answer)


# One bot playing round after round


@dataclass
class BlackjackTable(SoloTable):
    """A table at which the bot has the first seat. Its ``company`` of others bet the least and play the chart."""

    rules: Rules
    company: int = 0
    by_count: bool = False
    spread: tuple[int, ...] = ()  # the counters' bets, if they were chosen

    weighs_luck = True

    def __post_init__(self) -> None:
        rules = self.rules
        self.smallest_stake_cents = 100 * rules.min_bet
        self.most_rounds_in_a_shoe = max(ceil(rules.penetration * 52 * rules.decks / FEWEST_CARDS_IN_A_ROUND), 1)

    def terms(self, bots: Sequence[Spec]) -> Terms:
        rules, spread = self.rules, self.spread
        counters = {name: partial(bot, spread) for name, bot in _COUNTERS.items() if spread and name in bots}
        flags = ["--spread", spread_text(spread)] if counters else []
        uses_chart = self.company or "basic" in bots or "counter" in bots
        return Terms(
            title=rules_line(rules),
            json_fields={"rules": encode(rules)} | ({"spread": spread} if spread else {}),
            history_columns=HISTORY_COLUMNS,
            flags=flags + (["--company", str(self.company)] if self.company else []) + flags_for(rules),
            tasks=expert_tasks(rules) if "expert" in bots else chart_tasks(rules) if uses_chart else (),
            variants=counters,
        )

    def net_from_bank(self, net_cents: int, bet: int, bank_cents: int) -> int:
        """A double or a split that the bank cannot pay for is taken to end the same way, with less at stake."""
        smaller_bet = min(bet, bank_cents // 100)
        net = net_cents * smaller_bet // bet
        if abs(net_cents) >= 200 * bet:
            most_at_stake = bank_cents - bank_cents % (100 * smaller_bet)
            return max(min(net, most_at_stake), -most_at_stake)
        return max(net, -bank_cents)

    def play(self, bot: Bot, stint: Stint, log: Log) -> None:
        """This is the simulator's inner loop, so all that it needs is looked up before the first round."""
        from blackjack.lab.luck import Luck  # a bot at a table does not need it

        rules, company, by_count, is_sitting = self.rules, self.company, self.by_count, stint.bank_cents > 0
        table = Table(rules, [stint.bank_cents or AMPLE_BANK_CENTS] + [AMPLE_BANK_CENTS] * company, seed=stint.seed)
        deal, act, view = table.deal, table.act, table.view()
        bots_bet, bots_move, on_settle = bet_method(bot), bot.play, optional_method(bot, "on_settle")
        if stint.history_name:
            on_settle = self._with_history(on_settle, stint.history_name, log)
        others_bets, others_move = (rules.min_bet,) * company, Basic().play
        bank, full_shoe, insurance = view.spare_cents[0], view.tally, _INSURANCE
        min_bet, max_bet = rules.min_bet, rules.max_bet or AMPLE_BANK_CENTS
        # Outside these bounds a sitting is over, and a bank that is never to run out is set back to where it began.
        least_bank = 100 * min_bet if is_sitting else AMPLE_BANK_CENTS // 2
        most_bank = stint.goal_cents if is_sitting else 10 * AMPLE_BANK_CENTS
        luck = None if stint.raw else Luck(rules, 1 + company)
        most_rounds = stint.most_rounds
        in_shoe: list[PlayedRound] = []  # the rounds whose luck has yet to be weighed

        for number in range(1, most_rounds + 1):
            if by_count:
                log.counts.append(count_of(view).true)
            bet = bots_bet(view)
            if type(bet) is not int or not min_bet <= bet <= max_bet or (is_sitting and bet * 100 > bank):
                bet = self._unusual_bet(bet, bank if is_sitting else None)
            view = deal((bet or None, *others_bets) if company else (bet,))
            while view.legal:
                if company and view.seat:
                    view = act(Action.DECLINE if view.phase is insurance else others_move(view))
                else:
                    view = act(decide(bot, view) if view.phase is insurance else bots_move(view))
            if on_settle:
                on_settle(view)

            bank_before, bank = bank, view.spare_cents[0]
            log.nets.append(bank - bank_before)
            log.bets.append(bet)
            if luck:
                in_shoe.append((bet, view, table.last_round()))
            shuffled = view.tally == full_shoe
            if luck and (shuffled or number == most_rounds):
                within, later = luck.of_shoe(in_shoe, most_rounds - len(log.luck))
                log.luck += within
                log.later_luck += later
                in_shoe = []
            if shuffled:
                log.cuts.append(number)
                if number >= stint.rounds:
                    return
            if not least_bank <= bank < most_bank:
                if is_sitting:
                    return
                bank = AMPLE_BANK_CENTS
                table.reseat([bank] * (1 + company))
                view = table.view()

    def _with_history(self, on_settle: Callable[[View], object] | None, name: str, log: Log) -> Callable[[View], None]:
        """An ``on_settle`` that also writes down the round, so that play with no history pays nothing for it."""
        names = {0: name} | {seat: f"Company {seat}" for seat in range(1, self.company + 1)}

        def settle(view: View) -> None:
            log.history.append(packed(history(view, names)))
            if on_settle:
                on_settle(view)

        return settle

    def _unusual_bet(self, asked: object, sittings_bank_cents: int | None) -> int:
        """The bet that is played when the one asked for is not plainly allowed. 0 sits the round out."""
        bet = whole_dollars(asked)
        if bet == 0:
            if not self.company:
                raise IllegalMove(f"The smallest bet is ${self.rules.min_bet}. Sitting out needs --company.")
            return 0
        bet = within_limits(self.rules, bet)
        return bet if sittings_bank_cents is None else min(bet, sittings_bank_cents // 100)


# Blackjack as a game of the lab


def _add_table_flags(parser: Parser) -> None:
    group = parser.add_argument_group("counting")
    bets = "the bets of counter and expert at a true count of 0 or less, 1, 2 and so on, like 25,50,100,200; 0 sits out"
    group.add_argument("--spread", type=read_spread, metavar="BETS", help=bets)
    others = whole(0, MOST_SEATS - 1)
    group.add_argument("--company", type=others, default=0, metavar="N", help="seat N computer players beside the bot")
    group.add_argument("--by-count", action="store_true", help="add the edge at each true count")


class BlackjackLab(BlackjackBots):
    """Plain blackjack, where a bot may also sit a round out by betting 0."""

    name = "blackjack"
    default_bots = ("basic",)
    flag_groups = (add_rounds, add_solo_flags, _add_table_flags, add_rules)

    def bots_from_flags(self, flags: Namespace) -> tuple[str, ...]:
        return ("counter",) if flags.spread and not flags.bot else super().bots_from_flags(flags)

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> BlackjackTable:
        if flags.spread and not any(name in bots for name in _COUNTERS):
            raise UsageError("--spread: sets the bets of counter and expert only, so add --bot counter or --bot expert")
        if flags.by_count and flags.sittings:
            raise UsageError("--by-count: is not for --sittings")
        if flags.by_count and flags.raw:
            raise UsageError("--by-count: needs results corrected for luck, which --raw skips")
        rules = rules_from(flags)
        if flags.spread and (reason := spread_refusal(flags.spread, rules, flags.company)):
            raise UsageError(f"--spread: {reason}")
        return BlackjackTable(rules, flags.company, flags.by_count, flags.spread or ())

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> BlackjackTable:
        return BlackjackTable(rules_from_keyword(keywords.rules), keywords.company, keywords.by_count)

    def answer(self, bot: Bot, view: View) -> str:
        return decide(bot, view) if view.legal else f"{BET} {_bet_or_sit_out(bot, view)}"


def lab_game() -> LabGame[View]:
    return BlackjackLab()
