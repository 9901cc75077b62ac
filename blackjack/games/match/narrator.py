"""A match in words, for curses and line mode alike.

After the questions and captions come two small tables, and what the rivals remark on.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from blackjack import cast, keys, words
from blackjack.draw.canvas import Ink, Line, short_name, width
from blackjack.draw.themes import prints_emoji
from blackjack.game import BET
from blackjack.games.match import review, saved, shark
from blackjack.games.match.lineups import SeatedMatch, WatchedPlayer, daily_table
from blackjack.games.match.mode import SKIP, MatchMode
from blackjack.games.match.review import ReviewedBet
from blackjack.games.match.rules import (
    CHIPS,
    CLOSING_HANDS,
    Match,
    biggest_bet,
    hands_left,
    richest_rival,
    rival_to_watch,
    standing_of,
)
from blackjack.games.match.saved import HeadToHead
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, TRY_AGAIN, Player, Question
from blackjack.money import brief, dollars
from blackjack.rules import Outcome, Rules, limit_refusal
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Prompt, paragraph, say
from blackjack.ui.table import TableNarrator
from blackjack.view import Standing, Step, StepKind, hands_of
from blackjack.words import YOU, all_of, does, ordinal, plural, rules_line

BUTTON = "(B) marks who bets first."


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
        heading = [f"{self._title}.", rules_line(match.rules), *_todays_rule(self.mode.date)]
        if match.rounds:
            return [*heading, f"You left this match after {plural(match.rounds, 'hand')}."]
        return [*heading, how_it_is_won(match), *self._rivals()]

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
            news = f"{self.all_out()} The others play on."
            return Prompt(keys=[skip], for_bots=SKIP, story=lambda: ["", news])
        return Prompt(story=self._result) if question.kind == END else super().prompt(question)

    def tell(self, move: str, events: Sequence[Step]) -> Iterator[str]:
        """Every hand has a fresh shuffle, so that goes without saying."""
        return super().tell(move, [step for step in events if step.kind is not StepKind.SHUFFLE])

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return [
            *([("The daily", " ".join(_todays_rule(self.mode.date)))] if self.mode.date else []),
            ("The match", f"{how_it_is_won(self.mode.game)} Run out of chips, and you are out."),
            ("Turns", f"Players bet in turn, so the last knows most.{'' if plain else f' {BUTTON}'}"),
            ("Chips", "They are the match's own, and not your bank."),
            ("T at a bet", "A tip: the bet with the best chance of winning the match."),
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
        yield from ["", f"{hand_number(standing).capitalize().rstrip('!')}."]
        if standing.hand > 1:
            yield from paragraph(f"Chips: {'; '.join(self._standings())}.")
        order = self.mode.game.order_on(standing.hand)
        if bets := [f"{names[seat]} ${standing.bets[seat]:,}" for seat in order if standing.bets[seat]]:
            yield from paragraph(f"Bets so far: {', '.join(bets)}.")
        if not self.front.watching:
            usual = person.next_stake(self.mode.stake)
            yield from _as_text(closing_table(view.rules, standing, view.seat, names, usual, _LINE_WIDTH))

    def _sharks_advice(self, person: Player) -> str:
        return shark.advise(shark.chances_in(self.view), self.mode.names)

    def _rivals(self) -> Iterator[str]:
        """A line on how each rival bets, with any score against the player."""
        for player in self.mode.players:
            if player.bot in cast.BOTS:
                score = saved.score_of(self.mode.profile, player.bot).in_words()
                yield f"{player.name} {cast.load(cast.BOTS[player.bot]).manner}{score and f' ({score})'}."

    def _result(self) -> Iterator[str]:
        match, names = self.mode.game, self.mode.names
        yield from ["", "Final standings:", *self._standings()]
        yield from [*tie_breaks(match, names), winners(match)]
        for seat, line in last_words(match).items():
            yield f'{names[seat]}: "{line}"'
        if bets := review.deciding_bets(match):
            yield from ["", "The bets that mattered most:", *_as_text(bets_table(bets, match, _LINE_WIDTH))]
            yield from filter(None, [ABOUT_TIPS, *paragraph(verdict(bets[-1], match))])
        if (story := self.mode.story()) and self._over_already:  # otherwise it is printed at exit
            yield from ["", *story.lines(not prints_emoji())]

    def _standings(self) -> list[str]:
        match, names = self.mode.game, self.mode.names
        places, chips = match.places(), match.trail[-1]
        return [f"{ordinal(places[seat])} {names[seat]} {dollars(chips[seat])}" for seat in match.ranking()]

    def _say_count(self) -> None:
        say(f"Count at the {'daily' if self.mode.date else 'match'} table: {words.count(self.view)}.")


def title(day: str) -> str:
    return "THE DAILY MATCH" if day else "THE MATCH"


def how_it_is_won(match: Match) -> str:
    return f"Everyone starts with ${CHIPS:,}, and whoever has most after {match.hands} hands wins."


def _todays_rule(day: str) -> list[str]:
    """What is different in the daily of this date, and what to do about it. There are no lines without a date."""
    return [daily_table(day).different, daily_table(day).advice] if day else []


def hand_number(standing: Standing) -> str:
    left = hands_left(standing)
    if left <= CLOSING_HANDS:
        return "LAST HAND!" if left == 1 else f"{left} HANDS LEFT!"
    return f"HAND {standing.hand} OF {standing.hands}"


def gap(chips_cents: Sequence[int], seat: int, names: Sequence[str]) -> str:
    """Where a player stands against the richest of the others, such as ``$350 behind Vince``."""
    rival = richest_rival(chips_cents, seat)
    lead, name = chips_cents[seat] - chips_cents[rival], short_name(names[rival], names, 10)
    amount = _difference(chips_cents[seat], chips_cents[rival])
    return f"{amount} {'ahead of' if lead > 0 else 'behind'} {name}" if lead else f"level with {name}"


def _difference(one_cents: int, other_cents: int) -> str:
    """The gap between two amounts. It ignores their cents, as the screen does, unless it is under a dollar."""
    cents = abs(one_cents - other_cents)
    return _amount(cents if cents < 100 else 100 * abs(one_cents // 100 - other_cents // 100))


def _amount(cents: int) -> str:
    """Whole dollars in six columns, unless there are only cents."""
    return brief(cents // 100 * 100 or cents, 6)


def won_or_lost(net_cents: int, room: int) -> str:
    """Such as ``won $100``, with the amount in so many columns."""
    return f"{'won' if net_cents > 0 else 'lost'} {brief(abs(net_cents), room)}" if net_cents else "broke even"


def winners(match: SeatedMatch) -> str:
    first = [seat for seat, place in enumerate(match.places()) if place == 1]
    if len(first) > 1:
        return f"{all_of([match.names[seat] for seat in first])} share the match."
    return f"{does(match.names[first[0]], 'win')} the match!"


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


# Two small tables: what a bet would do in the closing hands, and the bets that decided a match

ABOUT_TIPS = "TIP is the bet that T would have advised. It is only an estimate."
_LINE_WIDTH = 79
_ROOMY = 76  # columns; a narrower table has shorter words


def closing_table(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int, room: int) -> list[Line]:
    """The chips of ``seat`` and of the rival to watch, if each wins or loses one bet. It is empty in earlier hands."""
    chips, roomy = standing.banks_cents, room >= _ROOMY
    if hands_left(standing) > CLOSING_HANDS:
        return []
    if refusal := limit_refusal(rules, bet, chips[seat]):  # as while it is being typed
        return [[], [(refusal, Ink.PLAIN)], []]
    rival = rival_to_watch(standing, seat)
    name, made = short_name(names[rival], names, 6), standing.bets[rival]
    bets = [made] if made else [rules.min_bet, biggest_bet(rules, chips[rival])]
    ends = [sorted({chips[rival] + sign * 100 * each for each in bets}) for sign in (1, -1)]  # the least and the most

    heading = [(f"If you bet {brief(100 * bet, 7)}" if roomy else "If...", Ink.PLAIN)]
    for does_what, theirs in zip(("wins", "loses"), ends, strict=True):
        amount = f": {_amount(theirs[0])}" if roomy and len(theirs) == 1 else ""
        heading.append((f"{name} {does_what}{amount}", Ink.PLAIN))
    rows, unsure = [heading], f"depends on {name}'s bet" if roomy else "depends"
    for do_what, own in (("win", chips[seat] + 100 * bet), ("lose", chips[seat] - 100 * bet)):
        label = f"You {do_what}: {_amount(own)}" if roomy else f"you {do_what}"
        cells = [
            ("you are out", Ink.BAD) if own < 100 * rules.min_bet else _lead(own, theirs, unsure) for theirs in ends
        ]
        rows.append([(label, Ink.PLAIN), *cells])
    return _in_columns(rows, room)


def _lead(own_cents: int, theirs: Sequence[int], unsure: str) -> tuple[str, Ink]:
    """One cell of the table. ``theirs`` is the rival's chips, or their least and most if the rival has yet to bet."""
    amount = f"{_difference(own_cents, theirs[0])} " if len(theirs) == 1 else ""
    if own_cents > max(theirs):
        return f"{amount}ahead", Ink.GOOD
    if own_cents < min(theirs):
        return f"{amount}behind", Ink.BAD
    return "level" if len(theirs) == 1 else unsure, Ink.BRIGHT


def bets_table(bets: Sequence[ReviewedBet], match: SeatedMatch, room: int) -> list[Line]:
    rows = [[(heading, Ink.TITLE) for heading in ("HAND", "BEFORE IT", "BET", "TIP", "RESULT")]]
    for bet in bets:
        before, after = match.trail[bet.hand - 1 : bet.hand + 1]
        who = f" {short_name(match.names[bet.seat], match.names, 8)}" if len(match.people) > 1 else ""
        rows.append(
            [
                (f"{bet.hand}{who}", Ink.BRIGHT),
                (gap(before, bet.seat, match.names), Ink.PLAIN),
                (brief(100 * bet.bet, 6), Ink.MONEY),
                (brief(100 * bet.sharks_bet, 6), Ink.VOICE),
                (won_or_lost(after[bet.seat] - before[bet.seat], 6), Ink.PLAIN),
            ]
        )
    return _in_columns(rows if room >= _ROOMY else [[hand, *rest] for hand, _, *rest in rows], room)


def verdict(bet: ReviewedBet, match: SeatedMatch) -> str:
    """Say whether the last bet was good, and tell a person what was better. Empty for a bet that is not marked."""
    if isinstance(match.players[bet.seat], WatchedPlayer):
        return bet.verdict and f"Its last bet was {bet.verdict}."
    better = f" A bet of {shark.advise(bet.chances, match.names)}" if bet.verdict == review.POOR else ""
    return bet.verdict and f"Your last bet was {bet.verdict}.{better}"


def _in_columns(rows: Sequence[Line], room: int) -> list[Line]:
    """Each part of a row becomes a column. They are up to four spaces apart."""
    widths = [max(width(text) for text, _ in column) for column in zip(*rows, strict=True)]
    space = min(max((room - sum(widths)) // (len(widths) - 1), 1), 4)
    widths = [*(each + space for each in widths[:-1]), widths[-1]]
    return [
        [(text + " " * (each - width(text)), ink) for (text, ink), each in zip(row, widths, strict=True)]
        for row in rows
    ]


def _as_text(lines: Iterable[Line]) -> list[str]:
    return ["".join(text for text, _ in line).rstrip() for line in lines]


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
    lead = chips[seat] - chips[richest_rival(chips, seat)]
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
