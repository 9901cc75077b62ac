"""A match in words, for curses and line mode alike.

After the questions and captions come the notes on a bet in the closing hands, and what the rivals remark on.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from blackjack import cast, keys, words
from blackjack.draw.themes import prints_emoji
from blackjack.game import BET
from blackjack.games.match import review, saved, shark
from blackjack.games.match.lineups import SeatedMatch, daily_table
from blackjack.games.match.mode import SKIP, MatchMode
from blackjack.games.match.rules import CHIPS, HANDS, Match, hands_left, lead_of, seats_in, standing_of
from blackjack.games.match.saved import HeadToHead
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, TRY_AGAIN, Player, Question
from blackjack.money import brief, dollars, in_one_style, signed
from blackjack.rules import Outcome, Rules, limit_refusal, nearest_bet
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Prompt, paragraph, say
from blackjack.ui.table import TableNarrator
from blackjack.view import Standing, Step, StepKind, hands_of
from blackjack.words import YOU, all_of, does, limits, ordinal, plural, rules_line

CLOSING_HANDS = 5  # in these, a bet is explained when it is made
LAST_HANDS = 3  # these are counted down


class MatchNarrator(TableNarrator[MatchMode]):
    """A match's questions and captions. The blackjack table tells the hands, and this adds the bets and standings.

    A match is not played for the best average, so the coach does not mark its moves.
    """

    def __init__(self, front: FrontEnd, mode: MatchMode) -> None:
        super().__init__(front, mode)
        self._title = f"{title(mode.date)} {mode.date}".strip()
        self._over_already = mode.game.over  # it has been opened again for its result

    def heading(self) -> Sequence[str]:
        match = self.mode.game
        if match.over:
            return []
        heading = [f"{self._title}. {rules_line(match.rules)}", *_todays_rule(self.mode.date)]
        if match.rounds:
            return [*heading, f"This match was left after {plural(match.rounds, 'hand')}."]
        return [*heading, *how_it_is_won(match.rules), *self._rivals()]

    def recap(self) -> Iterable[str]:
        return [f"{self._title}."] if self.mode.game.over else super().recap()

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            story = partial(self._before_bet, question.person)
            return super().prompt(question)._replace(story=story, advice=self._sharks_advice)
        if question.kind == TRY_AGAIN:
            again = keys.GO.labelled("[Space] try again").making(TRY_AGAIN)
            waiting = self.mode.session.if_unsaved
            return Prompt(waiting, [again], choices="Press Enter to try again", read=lambda answer: [TRY_AGAIN])
        if question.kind == SKIP:
            skip = keys.GO.labelled("[Space] skip to the result").making(SKIP)
            news = f"{self.all_out()} The others play on, to this result."
            return Prompt(keys=[skip], for_bots=SKIP, story=lambda: ["", news])
        return Prompt(story=self._result) if question.kind == END else super().prompt(question)

    def tell(self, move: str, events: Sequence[Step]) -> Iterator[str]:
        """Every hand has a fresh shuffle, so that goes without saying."""
        return super().tell(move, [step for step in events if step.kind is not StepKind.SHUFFLE])

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return [
            *([("The daily", " ".join(_todays_rule(self.mode.date)))] if self.mode.date else []),
            ("The match", " ".join(how_it_is_won(self.mode.game.rules))),
            ("Chips", "They are the match's own, and not your bank. Every hand has a fresh shuffle."),
            ("T at a bet", "What the shark would bet in your place, and why."),
            *super().instructions(plain),
        ]

    def commands(self) -> Sequence[Key]:
        return [keys.COUNT.doing(self._say_count), *super().commands()]

    def all_out(self) -> str:
        """``You are out``, or for bots that are watched, ``Ann and Bob are out``."""
        names = [person.name for person in self.mode.people] if self.front.watching else [YOU]
        return f"{does(names[0], 'are')} out." if len(names) == 1 else f"{all_of(names)} are out."

    def _before_bet(self, person: Player) -> Iterator[str]:
        view, names = self.view, self.mode.names
        standing = standing_of(view)
        hand = hand_number(standing).capitalize().rstrip("!")
        yield from ["", f"{hand}. The button is with {names[standing.button]}."]
        lead = gap(standing.banks_cents, view.seat)
        standings = self._standings([dollars(cents) for cents in standing.banks_cents])
        yield from paragraph(f"Chips: {'; '.join(standings)}. {person.name}: {lead}.")
        if bets := [f"{name} ${bet:,}" for name, bet in zip(names, standing.bets, strict=True) if bet]:
            yield from paragraph(f"Bets so far: {', '.join(bets)}.")
        usual = person.next_stake(self.mode.stake)
        sentences = bet_notes(view.rules, standing, view.seat, names, usual).sentences
        if sentences and not self.front.watching:
            yield from paragraph(f"{sentences[0]} Suppose that you bet ${usual:,}. {' '.join(sentences[1:])}")

    def _sharks_advice(self, person: Player) -> str:
        return shark.advise(self.view, self.mode.names)[1]

    def _rivals(self) -> Iterator[str]:
        """A line on how each rival bets, with any score against the player."""
        for player in self.mode.players:
            if player.bot in cast.BOTS:
                score = saved.score_of(self.mode.profile, player.bot).in_words()
                yield f"{player.name} {cast.load(cast.BOTS[player.bot]).manner}{score and f' ({score})'}."

    def _result(self) -> Iterator[str]:
        match, names = self.mode.game, self.mode.names
        yield from ["", "Final standings:", *self._standings(in_one_style(match.trail[-1]))]
        yield from [*tie_breaks(match, names), winners(match)]
        for seat, line in last_words(match).items():
            yield f'{names[seat]}: "{line}"'
        if bets := review.deciding_bets(match):
            yield from ["", "The bets that decided it:"]
            for bet in bets:
                yield from paragraph(review.bet_in_words(bet, match))
            yield review.ESTIMATE
        if (story := self.mode.story()) and self._over_already:  # otherwise it is printed at exit
            yield from ["", *story.lines(not prints_emoji())]

    def _standings(self, chips: Sequence[str]) -> list[str]:
        match, names = self.mode.game, self.mode.names
        places = match.places()
        return [f"{ordinal(places[seat])} {names[seat]} {chips[seat]}" for seat in match.ranking()]

    def _say_count(self) -> None:
        say(f"Count at the {'daily' if self.mode.date else 'match'} table: {words.count(self.view)}.")


def title(day: str) -> str:
    return "THE DAILY MATCH" if day else "THE MATCH"


def how_it_is_won(rules: Rules, brief: bool = False) -> list[str]:
    if brief:
        return [
            f"Most chips after {HANDS} hands wins.",
            "Bets are open, from the button (B).",
            f"{limits(rules).capitalize()}.",
        ]
    return [
        f"Everyone starts with ${CHIPS:,}, and whoever has most after {HANDS} hands wins.",
        "Bets are made openly, in turn from the button (B), so the last knows most.",
        f"{limits(rules).capitalize() or 'Bets are from $5'}. Too few chips to bet, and you are out.",
    ]


def _todays_rule(day: str) -> list[str]:
    """What is different in the daily of this date, and what to do about it. There are no lines without a date."""
    return [daily_table(day).different, daily_table(day).advice] if day else []


def hand_number(standing: Standing, brief: bool = False) -> str:
    left = hands_left(standing)
    if left <= LAST_HANDS:
        return "LAST HAND!" if left == 1 else f"{left} HANDS LEFT!"
    return f"HAND {standing.hand}/{standing.hands}" if brief else f"HAND {standing.hand} OF {standing.hands}"


def gap(chips_cents: tuple[int, ...], seat: int) -> str:
    lead = lead_of(chips_cents, seat)
    return f"{dollars(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def winners(match: SeatedMatch) -> str:
    first = [seat for seat, place in enumerate(match.places()) if place == 1]
    if len(first) > 1:
        return f"{' and '.join(match.names[seat] for seat in first)} share the match."
    return f"{does(match.names[first[0]], 'win')} the match with {dollars(match.trail[-1][first[0]])}!"


def tie_breaks(match: Match, names: Sequence[str]) -> list[str]:
    """What decided the places, wherever the last chips do not explain them."""
    places, chips, reasons = match.places(), match.trail[-1], []
    for above, below in pairwise(match.ranking()):
        together = match.went_out_on(above) is not None and match.went_out_on(above) == match.went_out_on(below)
        if together and places[above] == places[below]:
            reasons.append(f"{names[above]} and {names[below]} had equal chips before both went out.")
        elif places[above] < places[below] and (together or chips[above] <= chips[below]):
            how = "having had more chips before both went out" if together else "lasting longer"
            reasons.append(f"{does(names[above], 'beat')} {names[below]} by {how}.")
    return reasons


# The closing hands: who can still catch whom, and what a bet would do

_MOST_BETS_ON_A_HAND = 9  # four hands from splits, each doubled, and insurance, rounded up


class BetNotes(NamedTuple):
    """What a person is told about their bet in the closing hands."""

    sentences: Sequence[str] = ()  # the first is on who can catch whom, and the rest are on the bet
    in_brief: str = ""  # the bet again, for a small window


class _Prospect(NamedTuple):
    """Where a hand would leave the bettor against one rival."""

    words: str
    in_brief: str
    hopeless: bool = False  # surely behind


def bet_notes(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> BetNotes:
    """The notes for ``seat``, who may bet so many dollars. There are none before the closing hands."""
    if hands_left(standing) > CLOSING_HANDS:
        return BetNotes()
    chips = standing.banks_cents[seat]
    catching = who_can_catch(rules, standing, seat, names, nearest_bet(rules, bet, chips))
    if refusal := limit_refusal(rules, bet, chips):  # as while it is being typed
        return BetNotes([catching, refusal])
    sentences, in_brief = what_a_bet_does(rules, standing, seat, names, bet)
    return BetNotes([catching, *sentences], in_brief)


def who_can_catch(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> str:
    """Who can catch the leader, as told to the player in ``seat``. If that is the leader, their ``bet`` counts."""
    chips = standing.banks_cents
    players = sorted(seats_in(rules, chips), key=lambda other: (other != seat, -chips[other]))
    called = ["you" if other == seat else name for other, name in enumerate(names)]
    leader, *level = [other for other in players if chips[other] == max(chips)]
    if level:
        return _sentence(f"{all_of([called[other] for other in (leader, *level)])} share the lead")
    if leader == seat:
        standing = standing._replace(bets=(*standing.bets[:seat], bet, *standing.bets[seat + 1 :]))
    near, far, beaten = [], [], []
    for other in players:
        if other == leader:
            continue
        if _after_plain_wins(rules, standing, other) >= _after_plain_losses(rules, standing, leader):
            near.append(called[other])
        elif _at_best(rules, standing, other) >= _at_worst(rules, standing, leader):
            far.append(called[other])
        else:
            beaten.append(called[other])
    if not (near or far):
        return f"Nobody can catch {called[leader]}."
    who = "everybody" if len(near) > 2 and not (far or beaten) else near and all_of(near)
    parts = [
        f"{who} can still catch {called[leader]}" if near else "",
        f"{'it' if near else f'catching {called[leader]}'} is a long shot for {all_of(far)}" if far else "",
        f"{all_of(beaten)} cannot" if beaten else "",
    ]
    return " ".join(_sentence(part) for part in parts if part)


def what_a_bet_does(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> BetNotes:
    """A bet of so many dollars against the richest rival, with wins and losses of one bet each."""
    chips = standing.banks_cents
    others = [other for other in seats_in(rules, chips) if other != seat]
    rival = max(others, key=lambda other: (chips[other], standing.bets[other] or 0))
    name, made = names[rival], standing.bets[rival]
    least, most = (100 * made,) * 2 if made else (100 * rules.min_bet, 100 * _biggest_bet(rules, chips[rival]))
    after_win, after_loss = chips[seat] + 100 * bet - chips[rival], chips[seat] - 100 * bet - chips[rival]
    win = _prospect(name, after_win - most, after_win - least, f"over {dollars(after_win)}")
    lose = _prospect(name, after_loss + least, after_loss + most, f"under {dollars(-after_loss)}")
    if chips[seat] - 100 * bet < 100 * rules.min_bet:
        lose = _Prospect("you are out", "out", hopeless=True)
    sentences = [f"If you both win, {win.words}.", f"If you both lose, {lose.words}."]
    if win == lose:
        sentences = [f"If you both win or both lose, {win.words}."]
    if win.hopeless and lose.hopeless and after_win + least > 0:
        sentences.append(f"You lead if you win and {name} loses.")
    return BetNotes(sentences, f"both win {win.in_brief}, lose {lose.in_brief}")


def _prospect(name: str, worst_lead: int, best_lead: int, needed: str) -> _Prospect:
    """The two leads are the bettor's. They differ if the rival has yet to bet, and ``needed`` is the bet to lead."""
    if worst_lead == best_lead == 0:
        return _Prospect(f"you tie with {name}", "tie")
    if worst_lead == best_lead:
        words = f"you {'lead' if best_lead > 0 else 'trail'} {name} by {dollars(abs(best_lead))}"
        return _Prospect(words, brief(best_lead, 7, signed), hopeless=best_lead < 0)
    if worst_lead > 0:
        return _Prospect(f"you lead, whatever {name} bets", "ahead")
    if best_lead < 0:
        return _Prospect(f"you trail, whatever {name} bets", "behind", hopeless=True)
    if worst_lead == 0:
        return _Prospect(f"{name} can do no better than tie with you", "no worse")
    return _Prospect(f"{name} leads you only by betting {needed}", "open")


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _biggest_bet(rules: Rules, chips: int) -> int:
    return nearest_bet(rules, chips // 100, chips)


def _made_bets(standing: Standing, seat: int) -> list[int | None]:
    """For each hand that is left, the player's bet in dollars if it has been made."""
    return [standing.bets[seat], *[None] * (hands_left(standing) - 1)]


def _after_plain_wins(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after winning one bet on every hand that is left, at the biggest that they may make."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += 100 * (bet or _biggest_bet(rules, chips))
    return chips


def _after_plain_losses(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after losing one bet on every hand that is left, at the smallest that they may make."""
    return standing.banks_cents[seat] - 100 * sum(bet or rules.min_bet for bet in _made_bets(standing, seat))


def _at_best(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can give a player more cents than this. An insured blackjack pays most: 5 for each 3 staked."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += min(100 * _MOST_BETS_ON_A_HAND * (bet or _biggest_bet(rules, chips)), 5 * chips // 3)
    return chips


def _at_worst(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can leave a player with fewer cents than this."""
    chips = standing.banks_cents[seat]
    most_lost = sum(bet or _biggest_bet(rules, chips) for bet in _made_bets(standing, seat)) * _MOST_BETS_ON_A_HAND
    return max(chips - 100 * most_lost, 0)


# What a rival remarks on
#
# Each occasion has one set of lines, of up to 34 characters each. "You" is the person, and "it" is the rival.
#
# - At the start: "hello" if they have never met or their score is level, and else "hello ahead" or "hello behind".
# - Of its own hand: "win", "lose", "big win", "big loss", "blackjack", "bust" (and lost by it) and "out".
# - Of the race: "takes lead", "loses lead" (to anybody), "passes you", "you pass" and "you lead".
# - Of your hand: "your blackjack", "your big win" and "your big loss".
# - At the bets: "big bet" (its own), "last hand ahead" (it leads) and "last hand behind".
# - At the end: "champion" (it won), "you won", and if neither did, "above you" or "below you".


_BIG_SHARE = 5  # a bet or a result is big if it is a fifth of the player's chips
# Every occasion that can follow a hand, with the most notable first, and the face that goes with it.
MOODS_AFTER_A_HAND = {
    "out": "glum",
    "you lead": "wary",
    "takes lead": "happy",
    "loses lead": "livid",
    "big win": "happy",
    "big loss": "livid",
    "your big win": "sweating",
    "your big loss": "wary",
    "passes you": "smug",
    "you pass": "sweating",
    "blackjack": "happy",
    "your blackjack": "wary",
    "bust": "glum",
    "win": "smug",
    "lose": "glum",
}
EVERYDAY = ("bust", "win", "lose")


def at_start(score: HeadToHead) -> str:
    if score.you == score.rival:
        return "hello"
    return "hello ahead" if score.rival > score.you else "hello behind"


def at_bet(standing: Standing, seat: int) -> list[str]:
    """The occasions for a rival who has just bet."""
    chips, bet = standing.banks_cents, standing.bets[seat] or 0
    lead = lead_of(chips, seat)
    if hands_left(standing) == 1 and lead:
        return ["last hand ahead" if lead > 0 else "last hand behind"]
    return ["big bet"] if _BIG_SHARE * 100 * bet >= chips[seat] else []


def after_hand(match: SeatedMatch, seat: int) -> list[str]:
    """A seat's occasions after the hand that has just been paid. With several people, nobody says "you"."""
    before, after = match.trail[-2:]
    if not hands_of(match.settled, seat):
        return []
    *earlier, leader = match.leaders()
    led = next((other for other in reversed(earlier) if other is not None), None)
    applies = _own_hand(match, seat) | {
        "out": seat not in match.still_in,
        "takes lead": leader == seat != led,
        "loses lead": led == seat and leader not in (seat, None),
    }
    persons_seat, *other_people = match.people
    if seat != persons_seat and not other_people and hands_of(match.settled, persons_seat):
        theirs = _own_hand(match, persons_seat)
        was_ahead, is_ahead = (chips[seat] - chips[persons_seat] for chips in (before, after))
        applies |= {f"your {occasion}": theirs[occasion] for occasion in ("big win", "big loss", "blackjack")}
        applies |= {
            "you lead": leader == persons_seat != led,
            "passes you": was_ahead < 0 < is_ahead,
            "you pass": is_ahead < 0 < was_ahead,
        }
    return [occasion for occasion in MOODS_AFTER_A_HAND if applies.get(occasion)]


def _own_hand(match: Match, seat: int) -> dict[str, bool]:
    before, after = (chips[seat] for chips in match.trail[-2:])
    net, outcomes = after - before, {hand.outcome for hand in hands_of(match.settled, seat)}
    return {
        "big win": _BIG_SHARE * net >= before,
        "big loss": -_BIG_SHARE * net >= before,
        "blackjack": Outcome.BLACKJACK in outcomes and net > 0,
        "bust": outcomes == {Outcome.BUST} and net < 0,
        "win": net > 0,
        "lose": net < 0,
    }


def at_end(place: int, persons_place: int) -> str:
    """The occasion for a rival's last word. It is empty for one who shares a place with the person."""
    if place == persons_place:
        return ""
    if 1 in (place, persons_place):
        return "champion" if place == 1 else "you won"
    return "above you" if place < persons_place else "below you"


def last_words(match: SeatedMatch) -> dict[int, str]:
    """A word from each rival, by seat. The seed picks them, so a result that is opened again has the same."""
    said = {}
    for seat, (player, place) in enumerate(zip(match.players, match.places(), strict=True)):
        if player.bot in cast.RIVALS and (occasion := at_end(place, match.best_place)):
            lines = cast.load(cast.RIVALS[player.bot]).lines[occasion]
            said[seat] = lines[(match.seed + seat) % len(lines)]
    return said
