"""The road's questions, captions and instructions, the summary of a finished run, and the tips."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from blackjack import cast, keys
from blackjack.draw.canvas import first_fit
from blackjack.draw.graphs import Bar
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, YES
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS, MOST_BET, PEEK, SWAP
from blackjack.games.road.dealers import DEALERS, STOPS, road_of
from blackjack.games.road.hustler import Choices, appraise, best_bet
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.rules import FEATS, FOLD, LOAN, LOST, PICK, HandResult, RoadEvent, RunState
from blackjack.games.road.words import PAY_EXPLAINED
from blackjack.keys import Key, Paragraph
from blackjack.mode import Player, Question
from blackjack.money import dollars, signed
from blackjack.rules import Action, nearest_bet
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, paragraph, paragraphs, say, yes_or_no
from blackjack.ui.table import MOVES, bets_and_moves, cards_dealt, move_keys, split_hands
from blackjack.view import StepKind, View
from blackjack.words import as_many_as_fit, does, either, plural

_TRICKS = {
    SWAP: Key(("w",), ("s[W]ap",), words=(SWAP,), risky=True, move=SWAP),
    PEEK: Key(("k",), ("pee[K]",), words=(PEEK,), risky=True, move=PEEK),
}
FOLD_KEY = Key(("f",), ("[F]old",), words=(FOLD,), risky=True, move=FOLD)
FEATS_KEY = Key(("f",), ("[F]eats",), ("feats", "What unlocks each charm, and which you have."), ("feats",))
_SHORTEST_LABELS = {Action.DOUBLE: "[D]bl", Action.SPLIT: "s[P]l", Action.SURRENDER: "su[R]", SWAP: "s[W]", PEEK: "[K]"}


class RoadNarrator(Narrator[RoadMode]):
    """A run in words."""

    def __init__(self, front: FrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode)
        self._name = mode.player.name

    def heading(self) -> Sequence[str]:
        return [f"THE ROAD. Five dealers in one night, each with a target for {words.whose(self._name)} bank."]

    def recap(self) -> Iterator[str]:
        state, view = self.mode.state, self.mode.game.view()
        if state.rung > 1:
            yield from paragraph(f"Rung {state.rung}: {words.handicaps(state.rung)}")
        if state.stage != PICK and not state.over:
            yield from self._this_stop()
        if self.mode.game.round:
            yield from [*self._this_hand(), *cards_dealt(view, self.mode.names)]
            if seen := road_of(view).seen:
                yield f"You have peeked. The hole card is {seen[0]}."

    def prompt(self, question: Question) -> Prompt:
        state, name = self.mode.state, self._name
        if question.kind == MOVE:
            return self._move_prompt()
        if question.kind == BET:
            moves = [*MOVES.values(), *_TRICKS.values()]
            return Prompt(keys=moves, stake=self.mode.stake, advice=self._advice, story=self._this_hand)
        if question.kind == PICK:
            charms = [Key((str(number),), words=(charm,), move=charm) for number, charm in enumerate(state.offer, 1)]
            numbers = either([key.presses[0] for key in charms])
            prompt = Prompt("Pick a charm,", charms, advice=self._advice, story=self._offer)
            return prompt._replace(choices=numbers, wrong=f"Answer {numbers}.")
        if question.kind == LOAN:
            return yes_or_no(words.loan_question(state, name), "[Y]es, borrow", "[N]o, end the run")._replace(
                advice=lambda person: "Borrow. It costs nothing but the hands that you have played.",
                for_bots=YES,  # as in the simulator
                story=lambda: ["", words.failure(state, name)],
            )
        again = keys.GO.labelled(self._label_for_another_run()).making(YES)
        return Prompt(keys=[again], story=lambda: ["", words.result(state, name), *paragraphs(run_summary(self.mode))])

    def tell(self, move: str, events: Sequence[RoadEvent]) -> Iterator[str]:
        if move in CHARMS:
            yield f"{does(self._name, 'take')} the {CHARMS[move].title}."
        elif move == FOLD and self.mode.state.over:
            yield words.failure(self.mode.state, self._name)
        for step in events:
            if isinstance(step, HandResult):
                yield from self._result(step)
            elif step.kind is StepKind.HOLE:
                yield from cards_dealt(step.view, self.mode.names)
            elif text := words.caption(step, self._name):
                yield text

    def announce(self, question: Question, move: str) -> str:
        if question.kind == PICK:
            return f"{self._name} picks the {CHARMS[move].title.upper()}."
        return f"{self._name} takes the loan." if question.kind == LOAN else super().announce(question, move)

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return _instructions(self.mode.game.view(), plain)

    def commands(self) -> Sequence[Key]:
        return [
            FOLD_KEY._replace(presses=(), action=self._fold),
            FEATS_KEY._replace(presses=(), action=self._say_feats),
        ]

    def prepare_tip(self) -> None:
        """The tip for a pick has many sums, which are begun while the player reads, and are cached."""
        self.front.coach.prepare([partial(tip, self.mode.game.view())])

    def _move_prompt(self) -> Prompt:
        view = self.mode.game.view()
        tricks = road_of(view).legal
        labels = [*(MOVES[move].labels[0] for move in view.legal), *(_TRICKS[trick].labels[0] for trick in tricks)]
        if view.hand.total > 21:
            labels[0] += " and take the loss, or"
        return Prompt(
            words.question(view, self._name),
            hand_keys(view),
            advice=self._advice,
            choices=" ".join(labels),
            wrong=f"That is not a move. Answer {either([*view.legal, *tricks])}.",
        )

    def _label_for_another_run(self) -> str:
        mode = self.mode
        if mode.practice and mode.practice.seed is not None:
            return "[Space] the same road again"
        if mode.counts and mode.saved.next_rung != mode.state.rung:
            return f"[Space] on to rung {mode.saved.next_rung}"
        return "[Space] one more go"

    def _advice(self, person: Player) -> str:
        return tip(self.mode.game.view()).sentence

    def _fold(self) -> None:
        if self.front.question.kind != BET:
            raise IllegalMove("You can fold only at a bet.")
        self.front.answer(FOLD)

    def _say_feats(self) -> None:
        for name, feat in FEATS.items():
            how = "Unlocked by" if name in self.mode.saved.feats else "To unlock it"
            say(*paragraph(f"{CHARMS[name].title}: {CHARMS[name].text} {how}: {feat.text}"))

    def _this_stop(self) -> Iterator[str]:
        view = self.mode.game.view()
        road = road_of(view)
        yield ""
        yield f"Stop {road.stop} of {STOPS}: {cast.load(road.dealer).name}, at the {DEALERS[road.dealer].room}."
        yield f"House rule: {words.house_rule(road)}"
        bank = f"{words.whose(self._name, first_word=True)} bank is {dollars(view.bank_cents)}."
        yield f"{bank} {words.task(road, view.bank_cents)}"
        if road.charms:
            held = ", ".join(CHARMS[name].title for name in road.charms)
            yield from paragraph(f"{does(self._name, 'hold')}: {held}.")

    def _this_hand(self) -> list[str]:
        road = road_of(self.mode.game.view())
        target, tricks = dollars(road.target_cents), plural(road.tricks, "trick")
        return ["", f"Hand {road.hand} of {road.hands}. The target is {target}. {does(self._name, 'have')} {tricks}."]

    def _offer(self) -> Iterator[str]:
        state = self.mode.state
        self.prepare_tip()
        yield from self._this_stop()
        yield f'"{words.fixed_line(state.dealer, "welcome", state.seed)}"'
        for number, name in enumerate(state.offer, 1):
            yield f"{number}. {CHARMS[name].title}: {CHARMS[name].text}"
        if self.mode.is_first_run and not (state.hands or self.front.watching):
            yield PAY_EXPLAINED

    def _result(self, result: HandResult) -> Iterator[str]:
        mode, dealer = self.mode, result.road.dealer
        yield from split_hands(result.view.hands)
        bonuses = " ".join(f"{CHARMS[charm].title}: {signed(cents)}." for charm, cents in result.bonuses)
        yield from filter(None, [bonuses, words.fee(result)])
        yield words.verdict(result, self._name)
        if result.dealer_quits:
            quits, leaves = (words.fixed_line(dealer, each, mode.state.seed) for each in ("quits", "leaves"))
            yield from [f'{words.quitting(result)} "{quits}"', leaves]
        elif mode.state.stage == LOST:
            yield words.failure(mode.state, self._name)
        elif line := words.remark(mode.profile.memory, dealer, *words.at_result(result)):
            yield f'"{line}"'
        yield from (words.feats_earned([name]) for name in mode.new_feats)


def _instructions(view: View, plain: bool) -> list[Paragraph]:
    """The instructions begin with this stop's rule and the charms held, which a player looks up most."""
    road = road_of(view)
    taken = words.taken_charm(road)
    held = [CHARMS[name] for name in road.charms]
    return [
        ("The road", f"Beat five dealers. Each quits when your bank reaches a target, within {road.hands} hands."),
        ("House rule", words.house_rule(road)),
        *([(f"Rung {road.rung}", words.handicaps(road.rung))] if road.rung > 1 else []),
        *((charm.title, charm.text + (" It is taken here." if charm.name == taken else "")) for charm in held),
        ("Charms", f"Pick one before each dealer; it lasts all night. {PAY_EXPLAINED} A double does not raise it."),
        ("Tricks", "You have a few at each stop, for swaps and peeks. Unused ones are lost when you move on."),
        ("W swap", "Throw back your newest card for the next one, even after a bust or a double."),
        ("K peek", "See the dealer's hole card."),
        ("Loan", "If the hands or the money run out, you may start the stop again, once in a run."),
        ("fold" if plain else "F fold", "At a bet, give up a hopeless stop, and go straight to the loan or the end."),
        *bets_and_moves(view.rules, "", plain),
        ("Otherwise", "Each hand has a fresh pack. Dealers stand on 17, blackjack pays 3 to 2, and a tie is a push."),
    ]


# The keys in a hand


def hand_keys(view: View) -> list[Key]:
    """A key for every move and trick. One that is not legal is dimmed, and says why if it is pressed."""
    road = road_of(view)
    row = {str(move): key for move, key in move_keys(view).items()}
    row |= {trick: key._replace(enabled=trick in road.legal) for trick, key in _TRICKS.items()}
    if road.free_peeks and PEEK in road.legal:
        row[PEEK] = row[PEEK].labelled("pee[K] free", "pee[K]")
    row = {move: _for_any_width(move, key) for move, key in row.items()}
    return list((_at_a_pause(row, view) if words.is_pause(view) else row).values())


def _at_a_pause(row: dict[str, Key], view: View) -> dict[str, Key]:
    """After a bust or a double, the swap comes first, and only the keys that work are shown."""
    road, card = road_of(view), words.card_name(view.hand.cards[-1])
    shown = {
        SWAP: row[SWAP].labelled(f"s[W]ap the {card} ({road.tricks} left)", "s[W]ap"),
        Action.STAND: row[Action.STAND].labelled("[S] take the loss" if view.hand.total > 21 else "[S] keep it"),
    }
    others = {move: key if key.enabled else key.labelled("") for move, key in row.items() if move not in shown}
    return shown | others


def _for_any_width(move: str, key: Key) -> Key:
    """In a narrow row, the keys that do nothing now give way first, and only then are the others cut short."""
    full, shorter = key.labels[0], key.labels[-1]
    if not key.enabled:
        return key.labelled(full, shorter, "")
    return key.labelled(full, shorter, shorter, _SHORTEST_LABELS.get(move, shorter) if full else "")


# A finished run


def run_summary(mode: RoadMode, room: int = 999) -> list[Paragraph]:
    """Up to five headings, each with a line of at most ``room`` columns. The code comes last."""
    state, best = mode.state, mode.state.best
    rows = [("Charms", _charms_with_pay(state, room))]
    if best.net_cents:
        won = f"{signed(best.net_cents)} from {cast.load(best.dealer).name}"
        rows.append(("Best hand", first_fit(room, f"{won}, with {best.cards}", won)))
    if earned := [*mode.news, *(CHARMS[name].title for name in mode.unlocked_in_this_run)]:
        rows.append(("Earned", as_many_as_fit(earned, room)))
    locked = [name for name in FEATS if name not in mode.saved.feats]
    if locked and not mode.practice:
        feat, charm = FEATS[locked[0]].text.rstrip("."), CHARMS[locked[0]].title
        rows.append(("Try next", first_fit(room, f"{feat}, to unlock the {charm}", feat, "F lists the feats")))
    code = first_fit(room, f"{mode.code}, which gives a friend the same road", mode.code)
    return [*rows, ("Code", code if mode.code else "None for this run")]


def _charms_with_pay(state: RunState, room: int) -> str:
    """As many as there is room for say what they paid, beginning with the one that paid most."""
    labels = {name: CHARMS[name].title for name in state.charms}
    for name, cents in sorted(state.paid_cents.items(), key=lambda paid: -paid[1]):
        longer = labels | {name: f"{CHARMS[name].title} {signed(cents)}"}
        if len(", ".join(longer.values())) > room:
            break
        labels = longer
    return as_many_as_fit(list(labels.values()), room)


# Tips: the hustler's choice, and its reason

_NOTABLE = 0.03  # of a bet: a smaller gain is not given as a reason

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    SWAP: "a swap",
}


class RoadTip(NamedTuple):
    """What T says at a pick, a bet or a move."""

    choice: str  # a charm's name, a bet, a move or a trick
    sentence: str
    bars: Sequence[Bar] = ()  # what each choice is worth, the best first


def tip(view: View) -> RoadTip:
    if view.legal:
        return _move_tip(view)
    return _pick_tip(view) if road_of(view).offer else _bet_tip(view)


def _about(bets: float, bet_cents: int = 100 * MOST_BET) -> int:
    """In cents, to the nearest five dollars: the hustler's sums are estimates."""
    return 500 * round(bets * bet_cents / 500)


def _pick_tip(view: View) -> RoadTip:
    road = road_of(view)
    appraisals = appraise(road)
    best = appraisals[0]
    partner = max(best.with_held, key=best.with_held.__getitem__, default="")
    if partner and best.with_held[partner] >= _NOTABLE:
        reason = f"It goes well with your {CHARMS[partner].title}."
    elif best.here - best.later >= _NOTABLE:
        reason = "It suits this dealer's rule."
    else:
        reason = "It adds the most."
    gains = [(CHARMS[each.charm].title, _about(each.over_the_run(road.stop))) for each in appraisals]
    sentence = f"Take the {gains[0][0]}: about {signed(gains[0][1])} a hand. {reason}"
    return RoadTip(best.charm, sentence, [(title, signed(cents), cents) for title, cents in gains])


def _bet_tip(view: View) -> RoadTip:
    road = road_of(view)
    bet, short = best_bet(view), road.target_cents - view.bank_cents
    if bet < nearest_bet(view.rules, MOST_BET, view.bank_cents):
        return RoadTip(str(bet), f"Bet the least, ${bet}. You have the last target, and need only keep it.")
    if short <= 0:
        reason = "What you win here goes with you to the next stop."
    elif road.hand == road.hands:
        reason = f"It is the last hand, and you are {dollars(short)} short."
    else:
        reason = "Smaller bets would seldom reach the target in time."
    return RoadTip(str(bet), f"Bet the most, ${bet}. {reason}")


def _move_tip(view: View) -> RoadTip:
    decision, road = Choices(view), road_of(view)
    if decision.should_peek():
        why = "It is free" if road.free_peeks else "You have tricks to spare"
        return RoadTip(PEEK, f"Peek. {why}, and the hole card may change your move.")
    worths = decision.worths()
    ranked = sorted(worths, key=lambda move: -worths[move])
    best = ranked[0]
    choice = _saying(view, best)
    if decision.all_or_nothing:
        short = dollars(road.target_cents - view.bank_cents)
        if worths[best] < 0.05:
            return RoadTip(best, f"{choice} But you are {short} short, which will take a wonder.")
        return RoadTip(best, f"{choice} It is your best chance of the {short} needed in this last hand.")
    cents = {move: _about(worths[move], decision.bet_cents) for move in ranked}
    bars = [(move, "~" + signed(cents[move]), cents[move]) for move in ranked]
    return RoadTip(best, f"{choice} {_reason(decision, ranked, worths)}", bars)


def _saying(view: View, move: str) -> str:
    if move == SWAP:
        return f"Swap the {words.card_name(view.hand.cards[-1])}."
    return "Take the loss." if view.hand.total > 21 else f"{move.capitalize()}."


def _reason(decision: Choices, ranked: list[str], worths: dict[str, float]) -> str:
    best, second = ranked[:2]

    def money(bets: float) -> str:
        return dollars(_about(bets, decision.bet_cents))

    gain = worths[best] - worths[second]
    if best == SWAP:
        return f"That gains about {money(gain + decision.price)}; a later use would gain {money(decision.price)}."
    if second == SWAP and decision.price > gain + _NOTABLE:
        now, later = money(decision.price - gain), money(decision.price)
        return f"Save the swap: it is worth about {now} now, but {later} later."
    other = _DOING[second]
    gap = _about(worths[best], decision.bet_cents) - _about(worths[second], decision.bet_cents)  # as the bars show
    if gap == 0:
        return f"It is close, but a little better than {other}."
    backing = ", as you can swap a bad card" if best in (Action.HIT, Action.DOUBLE) and SWAP in worths else ""
    return f"About {dollars(gap)} better than {other}{backing}."
