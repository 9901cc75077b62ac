"""The road's questions, captions and instructions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from blackjack import cast, keys
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, NO, YES
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, house_of, road_of
from blackjack.games.road.house import NO_TOP, PEEK, SWAP
from blackjack.games.road.mode import GO_ON, RoadMode
from blackjack.games.road.outlook import is_hopeless
from blackjack.games.road.round import if_won
from blackjack.games.road.rules import DEAL, FOLD, LOAN, LOST, PICK, HandResult, RoadEvent
from blackjack.games.road.shop import NOTHING, Pick, after_pick, most_charms, read_pick
from blackjack.games.road.tips import tip
from blackjack.keys import Key, Paragraph
from blackjack.mode import Player, Question
from blackjack.money import dollars
from blackjack.rules import Action
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, paragraph, paragraphs, say, yes_or_no
from blackjack.ui.table import MOVES, cards_and_moves, cards_dealt, move_keys, split_hands
from blackjack.view import StepKind, View
from blackjack.words import all_of, does, either, plural

TRICKS = {
    SWAP: Key(("w",), ("s[W]ap",), words=(SWAP,), risky=True, move=SWAP),
    PEEK: Key(("k",), ("pee[K]",), words=(PEEK,), risky=True, move=PEEK),
}
FOLD_KEY = Key(("f",), ("[F] give up this stop", "[F] give up"), words=(FOLD,), risky=True, move=FOLD)
FEATS_KEY = Key(("f",), ("[F]eats",), ("feats", "What unlocks each charm, and which you have."), ("feats",))
TIP_KEY = keys.TIP._replace(help=("T tip", "A good move or charm, and why."))
_SHORTEST_LABELS = {Action.DOUBLE: "[D]bl", Action.SPLIT: "s[P]l", Action.SURRENDER: "su[R]", SWAP: "s[W]", PEEK: "[K]"}
_IN_FOUR_LINES = (
    "Beat five dealers. Each quits when your bank reaches the target in time.",
    "You have a card up your sleeve. Once a hand, W swaps it for your newest card.",
    "Wins in a row multiply your pay.",
    "Between dealers, pick and buy charms.",
)


class RoadNarrator(Narrator[RoadMode]):
    """A run in words."""

    tip_key = TIP_KEY

    def __init__(self, front: FrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode)
        self._name = mode.player.name
        self._told_hopeless: object = None  # the try at which the player was told

    def heading(self) -> Sequence[str]:
        teaches = self.mode.is_first_run and not self.front.watching
        date = f" This is the road of {self.mode.state.date}." if self.mode.state.date else ""
        return [f"THE ROAD, from $2,000 to a million.{date}", *(_IN_FOUR_LINES if teaches else ())]

    def recap(self) -> Iterator[str]:
        state, view = self.mode.state, self.mode.game.view()
        if state.rung > 1:
            yield from paragraph(f"Difficulty {state.rung}: {words.handicaps(state.rung)}")
        if state.stage != PICK and not state.over:
            yield from ["", f"{words.stop_name(state.stop).capitalize()}: {self._dealer(state.dealer)}"]
            yield from [f"House rule: {words.house_rule(road_of(view))}", *self._held()]
        if self.mode.game.round:
            yield from [*self._this_hand(), *cards_dealt(view, self.mode.names)]
            if seen := road_of(view).seen:
                yield f"You have peeked. The face-down card is {seen[0]}."

    def prompt(self, question: Question) -> Prompt:
        state, name = self.mode.state, self._name
        if question.kind == MOVE:
            return self._move_prompt()
        if question.kind == BET:
            road = road_of(self.mode.game.view())
            which = "the last hand" if road.hand == road.hands else f"hand {road.hand}"
            deal = keys.GO.labelled(f"[Space] deal {which}, ${state.stake:,}", f"[Space] deal {which}").making(DEAL)
            prompt = Prompt(f"Bank {dollars(state.bank_cents)}.", [deal], advice=self._advice, story=self._this_hand)
            return prompt._replace(choices=f"Deal [${state.stake:,}]", read=_read_deal)
        if question.kind == PICK:
            prompt = Prompt("Pick a charm,", advice=self._advice, story=self._offer, read=self._read_pick)
            return prompt._replace(choices=self._how_to_pick())
        if question.kind == LOAN:
            return yes_or_no(words.loan_question(state, name), "[Y]es", "[N]o, end the game")._replace(
                advice=lambda person: "Take it. It costs nothing, and without it the game is over.",
                for_bots=YES,  # as in the simulator
                story=lambda: ["", words.failure(state, name)],
            )
        if not self.mode.game.may_go_on:
            return Prompt(story=self._ending)
        offer = f"Your win stands. Go on after hours, for ${ROAD[state.stop].target:,}?"
        return Prompt(offer, [keys.YES.making(GO_ON), keys.NO], story=self._ending, wrong="Answer yes or no.")

    def tell(self, move: str, events: Sequence[RoadEvent]) -> Iterator[str]:
        state = self.mode.state
        if move == FOLD and state.over:
            yield words.failure(state, self._name)
        elif not events and move not in (FOLD, YES, NO, GO_ON):  # a pick
            yield from self._picked(move)
        for step in events:
            if isinstance(step, HandResult):
                yield from self._result(step)
            elif step.kind is StepKind.HOLE:
                yield from cards_dealt(step.view, self.mode.names)
            elif text := words.caption(step, self._name):
                yield text

    def announce(self, question: Question, move: str) -> str:
        if question.kind == PICK:
            taken = [CHARMS[name].title.upper() for name in read_pick(self.mode.game.view(), move).taken]
            return f"{self._name} picks {all_of(taken or [NOTHING])}."
        sayings = {LOAN: f"{self._name} takes the loan.", BET: f"{self._name} is ready."}
        return sayings.get(question.kind) or super().announce(question, move)

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return _instructions(self.mode.game.view(), plain)

    def commands(self) -> Sequence[Key]:
        return [
            FOLD_KEY._replace(presses=(), action=self._fold),
            FEATS_KEY._replace(presses=(), action=self._say_feats),
        ]

    def is_newly_hopeless(self) -> bool:
        """Between hands. It is true only once in a try at a stop."""
        state = self.mode.state
        this_try = state.seed, state.stop, state.attempt
        if self.front.watching or state.stage != BET or self._told_hopeless == this_try:
            return False
        if is_hopeless(self.mode.game.view()):
            self._told_hopeless = this_try
        return self._told_hopeless == this_try

    def _move_prompt(self) -> Prompt:
        view = self.mode.game.view()
        tricks = road_of(view).legal
        labels = [*(MOVES[move].labels[0] for move in view.legal), *(TRICKS[trick].labels[0] for trick in tricks)]
        if words.is_bust(view, view.hand):
            labels[0] += " and take the loss, or"
        return Prompt(
            words.question(view, self._name),
            hand_keys(view),
            advice=self._advice,
            choices=" ".join(labels),
            wrong=f"That is not a move. Answer {either([*view.legal, *tricks])}.",
        )

    def _advice(self, person: Player) -> str:
        return tip(self.mode.game.view())

    def _fold(self) -> None:
        if self.front.question.kind != BET:
            raise IllegalMove("You can fold only between hands.")
        self.front.answer(FOLD)

    def _say_feats(self) -> None:
        say(*paragraphs(words.feats(self.mode.saved.pool, self.mode.saved.top_rung)))

    # Line mode's shop

    def _offer(self) -> Iterator[str]:
        view = self.mode.game.view()
        road = road_of(view)
        bank = f"{words.whose(self._name, first_word=True)} bank is {dollars(view.bank_cents)}."
        yield from ["", f"{words.stop_name(road.stop).capitalize()}. {bank} The stake is ${road.stake:,}."]
        yield words.task(road, view.bank_cents)
        for dealer in road.routes:
            there = road_of(after_pick(view, Pick(dealer)))
            yield self._dealer(dealer) + (f" To go there, add {dealer}." if len(road.routes) > 1 else "")
            yield f"House rule: {words.house_rule(there)}"
            yield from [f"You would have {there.hands} hands."] if there.hands != road.hands else []
            yield from [words.second_charm(view, dealer)] if road.price else []
        yield from self._held()
        for number, name in enumerate(road.offer, 1):
            yield from paragraph("{}. {}: {}".format(number, *words.offer_of(road, name)))
        if len(road.charms) + most_charms(road) > (slots := house_of(view).slots):
            yield f"Past {slots} charms, the oldest goes. To drop another, add it like -{road.charms[-1]}."

    def _how_to_pick(self) -> str:
        road = road_of(self.mode.game.view())
        numbers = either([str(number) for number in range(1, len(road.offer) + 1)])
        return numbers if road.price is None else f"{numbers}, or two and a dealer, like 1 2 {road.routes[-1]}"

    def _read_pick(self, answer: str) -> list[str]:
        """A person may give numbers for charms, and must say so to take none."""
        view = self.mode.game.view()
        by_number = {str(number): name for number, name in enumerate(road_of(view).offer, 1)}
        typed = [by_number.get(word, word) for word in answer.replace(",", " ").split()]
        pick = read_pick(view, " ".join(typed))
        if not (pick.taken or NOTHING in typed):
            raise IllegalMove(f"Name a charm: {either(list(by_number))}. To take none, type {NOTHING}.")
        return [pick.move]

    def _picked(self, move: str) -> Iterator[str]:
        state, name, chosen = self.mode.state, self._name, move.split()
        dropped = [CHARMS[word[1:]].title for word in chosen if word.startswith("-")]
        taken = [words.charm_title(word, state.charms[word]) for word in chosen if word in CHARMS]
        cost = f", for {dollars(spent)}" if (spent := state.visits[-1].spent_cents) else ""
        yield from [f"{does(name, 'drop')} the {all_of(dropped)}."] if dropped else []
        yield f"{does(name, 'take')} {f'the {all_of(taken)}' if taken else NOTHING}{cost}."
        yield f'{cast.load(state.dealer).name}: "{words.fixed_line(state.dealer, "welcome", state.seed)}"'

    # What line mode tells

    def _dealer(self, name: str) -> str:
        return f"{cast.load(name).name}, at the {DEALERS[name].room}."

    def _held(self) -> Iterator[str]:
        road = road_of(self.mode.game.view())
        taken = words.taken_charm(road)
        held = [words.charm_title(*each) for each in zip(road.charms, road.levels, strict=True) if each[0] != taken]
        if held:
            yield from paragraph(f"{does(self._name, 'hold')}: {', '.join(held)}.")
        if taken:
            yield f"The dealer has the {CHARMS[taken].title} for this stop."

    def _this_hand(self) -> Iterator[str]:
        view = self.mode.game.view()
        road = road_of(view)
        shut = "" if house_of(view).swaps_left(road._replace(used=())) else ", shut for this hand"
        pay = dollars(if_won(view._replace(bare_hands=())).cents)
        yield from ["", f"Hand {road.hand} of {road.hands}. The target is {dollars(road.target_cents)}."]
        yield f"Sleeve: {road.sleeve}{shut}. Streak: {road.streak}. Peeks: {road.tricks}. A plain win pays {pay}."

    def _result(self, result: HandResult) -> Iterator[str]:
        mode, view, dealer = self.mode, result.view, result.road.dealer
        yield from split_hands(view.hands)
        yield from words.pay_table(result) if result.bonuses else ()
        yield from [words.verdict(result, self._name), *words.aftermath(result, self._name)]
        if result.dealer_quits:
            quits, leaves = (words.fixed_line(dealer, each, mode.state.seed) for each in ("quits", "leaves"))
            yield from [f'{words.quitting(result)} "{quits}"', leaves]
        elif mode.state.stage == LOST:
            yield words.failure(mode.state, self._name)
        elif line := words.remark(mode.profile.memory, dealer, *words.at_result(result)):
            yield f'"{line}"'
        for name in mode.unlocked_now:
            yield f"UNLOCKED! {words.how_unlocked(name)}"
            yield from paragraph(f"Later games offer the {CHARMS[name].title}: {CHARMS[name].text()}")
        if self.is_newly_hopeless():
            way_out = "take the loan" if mode.game.may_borrow else "end the game"
            yield f"{words.HOPELESS} Type fold to {way_out}."

    def _ending(self) -> Iterator[str]:
        mode = self.mode
        yield from ["", words.result(mode.state, self._name), *self._held()]
        if mode.earned:
            yield from paragraph(f"Earned: {', '.join(mode.earned)}.")
        yield from ["", *words.result_to_share(mode.state, not prints_emoji())]


def _read_deal(answer: str) -> list[str]:
    """An empty line deals, and so does any amount, as the stake is fixed."""
    if not re.fullmatch(rf"|{DEAL}|all|all in|max|half|[-$ ]*[\d,.]+ ?[k$]?", answer):
        raise IllegalMove("There is no hand to play. Press Enter to deal.")
    return [DEAL]


def _instructions(view: View, plain: bool) -> list[Paragraph]:
    """They begin with this stop's rule and the charms held, which a player looks up most."""
    road, house = road_of(view), house_of(view)
    taken = words.taken_charm(road)
    streak_pays = ", ".join(f"x{house.streak_pays(wins)}" for wins in range(house.streak_lag + 3))
    streak_top = "" if house.streak_top == NO_TOP else f", up to x{house.streak_top}"
    after_a_push = "ends it" if house.only_wins_keep_streak else "keeps it"
    swaps = "Once" if house.swaps == 1 else "Twice"
    peeks = "This dealer has none." if house.face_up else f"You get {plural(house.peeks, 'peek')} at each stop."
    held = [
        (words.charm_title(name, level), CHARMS[name].text(level, growth) + " It is stolen here." * (name == taken))
        for name, level, growth in zip(road.charms, road.levels, road.growth, strict=True)
    ]
    return [
        ("The road", f"Beat five dealers. At each stop, reach the target in {road.hands} hands."),
        ("House rule", words.house_rule(road)),
        *([("Difficulty", words.handicaps(road.rung))] if road.rung > 1 else []),
        *held,
        ("W swap", f"{swaps} a hand, your newest card and the one up your sleeve change places."),
        ("K peek", f"See the dealer's face-down card. {peeks}"),
        ("Stake", f"The bet, which is fixed at each stop. Here it is ${road.stake:,}."),
        ("Streak", f"Wins in a row pay {streak_pays}{streak_top}. A push or a surrender {after_a_push}."),
        ("Pay", "Charms with a + add to a win. Then the streak and the charms with an x multiply it."),
        ("Splits", "The hands win or lose together, and each charm pays once."),
        ("Shop", f"You can hold {house.slots} charms. Taking one again raises its level, up to III."),
        *[("Loan", "Once in a game, you may start a lost stop again.")] * house.lends,
        ("fold" if plain else "F give up", "Between hands, give up this stop."),
        *_cards_and_moves(view),
        ("Otherwise", "Each hand has a fresh deck. Dealers stand on 17, blackjack pays 3 to 2, and a tie is a push."),
    ]


def _cards_and_moves(view: View) -> list[Paragraph]:
    """The plain table's words, except for a move that a charm changes."""
    house, texts = house_of(view), dict(cards_and_moves(view.rules))
    if house.doubles_late:
        texts["D double"] = "On any number of cards: double the bet and take just one more."
    if house.splits_anything:
        texts["P split"] += " Your first two cards need not be equal."
    if house.free_surrender:
        texts["R surrender"] = "Give up your first two cards and get the whole bet back."
    return list(texts.items())


# The keys in a hand


def hand_keys(view: View) -> list[Key]:
    """A key for every move and trick. One that is not legal is dimmed, and says why if it is pressed."""
    row = {str(move): key for move, key in move_keys(view).items()}
    row |= {trick: key._replace(enabled=trick in road_of(view).legal) for trick, key in TRICKS.items()}
    row = {move: _for_any_width(move, key) for move, key in row.items()}
    return list((_at_a_pause(row, view) if words.is_pause(view) else row).values())


def _at_a_pause(row: dict[str, Key], view: View) -> dict[str, Key]:
    """Only the keys that work are shown. Hit keeps its place too, so that a second click on it does nothing."""
    card = words.card_name(view.hand.cards[-1])
    stand = "[S] take the loss" if words.is_bust(view, view.hand) else "[S] keep it"
    shown = {
        Action.HIT: row[Action.HIT],
        Action.STAND: row[Action.STAND].labelled(stand),
        SWAP: row[SWAP].labelled(f"s[W]ap the {card}", "s[W]ap"),
    }
    others = {move: key if key.enabled else key.labelled("") for move, key in row.items() if move not in shown}
    return shown | others


def _for_any_width(move: str, key: Key) -> Key:
    """In a narrow row, the keys that do nothing now give way first, and only then are the others cut short."""
    full, shorter = key.labels[0], key.labels[-1]
    if not key.enabled:
        return key.labelled(full, shorter, "")
    return key.labelled(full, shorter, shorter, _SHORTEST_LABELS.get(move, shorter) if full else "")
