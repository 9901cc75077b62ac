"""How the players of a match look, and which rival is speaking."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, short_name, wrap
from blackjack.draw.room import Board, Pose
from blackjack.games.match import narrator, saved
from blackjack.games.match.lineups import MatchState, WatchedPlayer, rule_of
from blackjack.games.match.mode import MatchMode
from blackjack.games.match.narrator import EVERYDAY, LAST_HANDS, MOODS_AFTER_A_HAND
from blackjack.games.match.rules import HANDS, Match, hands_left, standing_of
from blackjack.mode import Player
from blackjack.money import brief, in_one_style
from blackjack.rules import Rules
from blackjack.ui import dealer
from blackjack.view import Standing, View
from blackjack.words import ordinal

INKS = {  # by bot; green and yellow are left for the people
    **dealer.INKS,
    "cautious": Ink.COBALT,
    "wild": Ink.RUBY,
    "shark": Ink.VIOLET,
    "presser": Ink.PINK,
    "chaser": Ink.SAND,
    "shadow": Ink.SILVER,
    "sprinter": Ink.ORANGE,
    "sniper": Ink.CORAL,
    "climber": Ink.SKY,
}
_PEOPLES_INKS = (Ink.LIME, Ink.GOLD, Ink.JADE, Ink.SKY, Ink.PINK)
_NEAREST_MOODS = {"happy": "smug", "glum": "bored"}  # for the regulars, who have only the usual faces
_NOTABLE = list(MOODS_AFTER_A_HAND)


def pose_of(players: list[Player], seat: int, mood: str = "calm", quip: str = "") -> Pose:
    player = players[seat]
    bot = player.spec if isinstance(player, WatchedPlayer) else player.bot
    if not bot:
        return Pose(mood, quip, cast.load("person"), _PEOPLES_INKS[[other.bot for other in players[:seat]].count("")])
    character = cast.load(cast.BOTS.get(bot, "stranger"))
    return Pose(mood if mood in character.faces else _NEAREST_MOODS[mood], quip, character, INKS.get(bot, Ink.SILVER))


class Faces:
    """It follows a match as that is shown. At most one rival speaks at a time, and the line is in ``says``."""

    def __init__(self, mode: MatchMode) -> None:
        self._mode = mode
        self.scores = {seat: saved.score_of(mode.profile, mode.players[seat].bot) for seat in self._bots}
        self.says: dict[int, str] = {}
        self._moods: dict[int, str] = {}  # after the last hand, by seat
        self._paid_hand = 0  # the number of that hand
        self._spoke_at_bets = False

    def greet(self) -> None:
        """One rival says hello: the one with the longest history against the player, or else as the seed picks."""
        mode, scores = self._mode, self.scores
        turn = {seat: (seat + mode.game.seed) % len(mode.players) for seat in scores}
        self._moods = {seat: _mood_for(score) for seat, score in scores.items()}
        by_history = sorted(scores, key=lambda seat: (-scores[seat].you - scores[seat].rival, turn[seat]))
        self._spoke_at_bets = self._say([(seat, narrator.at_start(scores[seat])) for seat in by_history])

    def notice_bet(self, standing: Standing, seat: int) -> None:
        if seat in self._bots and not self._spoke_at_bets:
            self._spoke_at_bets = self._say([(seat, occasion) for occasion in narrator.at_bet(standing, seat)])

    def notice_hand(self) -> None:
        """The hand that has just been paid. An everyday result gets a word on every other hand only."""
        match, seats = self._mode.game, range(len(self._mode.players))
        people = [seat for seat in seats if seat not in self._bots]
        persons_seat = people[0] if len(people) == 1 else None
        noticed = {
            seat: narrator.after_hand(match, seat, persons_seat if seat in self._bots else None) for seat in seats
        }
        self._moods = {seat: MOODS_AFTER_A_HAND[occasions[0]] for seat, occasions in noticed.items() if occasions}
        self.says, self._paid_hand, self._spoke_at_bets = {}, match.rounds, False
        choices = [
            (seat, occasion)
            for seat in self._bots
            for occasion in noticed[seat]
            if match.rounds % 2 or occasion not in EVERYDAY
        ]
        choices.sort(key=lambda choice: (_NOTABLE.index(choice[1]), (choice[0] + match.rounds) % len(seats)))
        self._say(choices)

    def at_cards(self, view: View) -> dict[int, Pose]:
        """The bots' poses while cards are on the table."""
        paid = standing_of(view).hand == self._paid_hand
        return {
            seat: self._pose(seat, self._moods.get(seat, "bored") if paid else dealer.mood(view, seat))
            for seat in self._bots
        }

    def at_bets(self, standing: Standing, seat: int) -> Pose:
        chips = standing.banks_cents
        if chips[seat] < self._mode.stake.least_cents:
            return self._pose(seat, "glum")
        if hands_left(standing) <= LAST_HANDS and seat not in self.says:
            return self._pose(seat, "wary" if chips[seat] == max(chips) else "sweating")
        return self._pose(seat, self._moods.get(seat, "calm"))

    @property
    def _bots(self) -> list[int]:
        return [seat for seat, player in enumerate(self._mode.players) if player.bot]

    def _pose(self, seat: int, mood: str) -> Pose:
        return pose_of(self._mode.players, seat, mood, self.says.get(seat, ""))

    def _say(self, choices: list[tuple[int, str]]) -> bool:
        """The first seat that has a fresh line for its occasion says it. False if none has."""
        for seat, occasion in choices:
            lines = self._pose(seat, "calm").character.lines.get(occasion, ())
            if line := self._mode.profile.memory.pick(lines):
                self.says = {seat: line}
                return True
        return False


def _mood_for(score: saved.Score) -> str:
    return {"hello": "calm", "hello ahead": "smug", "hello behind": "wary"}[narrator.at_start(score)]


# ---- modes/match/ui/race.py: The race chart: a line for each player's chips, hand by hand, and over them who led.

_LEAST_LABEL, _MOST_LABEL = 14, 20  # columns, for a name and its chips at the end of a line
_AXIS = 7  # columns, for the amounts on the left
_WIDEST_STEP = 6  # columns for each hand
_RIVALS_LINE, _PERSONS_LINE = "─│╭╮╰╯", "═║╔╗╚╝"

_Cells = dict[tuple[int, int], tuple[str, Ink]]  # by column and row


class Race(NamedTuple):
    """What the chart shows. The names, the inks and each row of chips are in the order of the seats."""

    names: Sequence[str]
    inks: Sequence[Ink]
    is_person: Sequence[bool]
    trail: Sequence[Sequence[int]]  # the chips at the start, and after each hand
    leaders: Sequence[int | None]  # the seat that led after each hand, or None for a tie
    order: Sequence[int]  # the seats, from first place to last


class _Plot(NamedTuple):
    """Where a hand and an amount fall on the screen."""

    box: Box
    step: int  # columns for each hand
    least_cents: int
    most_cents: int

    def column(self, hand: int) -> int:
        """The last of the hand's columns."""
        return self.box.x + self.step * hand - 1

    def row(self, cents: int) -> int:
        span = self.most_cents - self.least_cents
        share = (self.most_cents - cents) / span if span else 0.5
        return self.box.y + round(share * (self.box.height - 1))

    def round_amounts(self) -> range:
        """The cents at which grid lines go. They are a round sum apart, such as $500, and two rows or more."""
        least_gap = 2 * (self.most_cents - self.least_cents) / max(self.box.height - 1, 1)
        gaps = (digit * 10**power for power in count(4) for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if gap >= least_gap)
        return range(ceil(self.least_cents / gap) * gap, self.most_cents + 1, gap)


def race_of(state: MatchState, match: Match, hands: int) -> Race:
    """The race as it stood after so many hands."""
    seats, trail = range(len(state.players)), match.trail[: hands + 1]
    return Race(
        names=[player.name.upper() for player in state.players],
        inks=[pose_of(state.players, seat).ink for seat in seats],
        is_person=[not player.bot for player in state.players],
        trail=trail,
        leaders=match.leaders()[:hands],
        order=match.ranking() if hands == match.rounds else sorted(seats, key=lambda seat: -trail[-1][seat]),
    )


def draw_race(canvas: Canvas, box: Box, race: Race) -> None:
    """The top row is kept for the leader's initial, and the bottom row for the hands' numbers."""
    axis = _AXIS if box.width >= _AXIS + 3 * HANDS + _LEAST_LABEL else 0
    step = min(max((box.width - axis - _LEAST_LABEL) // HANDS, 1), _WIDEST_STEP)
    box = box.middle(axis + step * HANDS + _MOST_LABEL, box.height)
    least, most = min(map(min, race.trail)), max(map(max, race.trail))
    plot = _Plot(Box(box.x + axis, box.y + 1, step * HANDS, box.height - 2), step, least, most)
    lines, name_rows = _lines(plot, race), _name_rows(plot, race)
    names_left = plot.column(len(race.trail) - 1) + 2
    grid: _Cells = {}
    for cents in plot.round_amounts():
        row = plot.row(cents)
        for x in range(plot.column(1), names_left - 1 if row in name_rows else plot.box.right, max(step, 2)):
            grid[x, row] = "·", Ink.DIM
        amount = f"{brief(cents, _AXIS - 1):>{_AXIS - 1}} "
        label = {(x, row): (char, Ink.DIM) for x, char in enumerate(amount, box.x)}
        if not label.keys() & lines.keys():  # with no margin for it, a line may run through it
            grid |= label
    for (x, y), (char, ink) in (grid | lines).items():
        canvas.put(x, y, char, ink)
    _draw_names(canvas, names_left, box.right - plot.box.right - 1, name_rows, race)
    for hand in (1, 5, 10, 15, HANDS):
        canvas.right(plot.column(hand) + 1, plot.box.bottom, str(hand), Ink.DIM)
    canvas.put(plot.box.right + 1, plot.box.bottom, "HAND", Ink.DIM)


def draw_leaders(canvas: Canvas, box: Box, race: Race) -> None:
    """The race on one row: the initial of the leader after each hand, and a dot for each hand to come."""
    label = "IN THE LEAD  "
    box = box.middle(len(label) + 2 * HANDS, 1)
    left = canvas.put(box.x, box.y, label, Ink.DIM)
    for hand in range(1, HANDS + 1):
        canvas.put(left + 2 * (hand - 1), box.y, *_leaders_mark(race, hand))


def _leaders_mark(race: Race, hand: int) -> tuple[str, Ink]:
    if hand > len(race.leaders):
        return "·", Ink.DIM
    seat = race.leaders[hand - 1]
    if seat is None:
        return "=", Ink.DIM
    return short_name(race.names[seat], race.names, 1) or "?", race.inks[seat]


def _lines(plot: _Plot, race: Race) -> _Cells:
    """Every line and leader's initial. A person's line covers a rival's, and a richer rival's covers a poorer's."""
    drawn: _Cells = {}
    for hand, (before, after) in enumerate(pairwise(race.trail), 1):
        drawn[plot.column(hand), plot.row(max(after)) - 1] = _leaders_mark(race, hand)
        for seat in sorted(race.order, key=lambda seat: (race.is_person[seat], after[seat])):
            if before[seat]:
                strokes = _PERSONS_LINE if race.is_person[seat] else _RIVALS_LINE
                for x, y, char in _one_hand(plot, hand, before[seat], after[seat], strokes):
                    drawn[x, y] = char, race.inks[seat]
    return drawn


def _one_hand(plot: _Plot, hand: int, before: int, after: int, strokes: str) -> Iterator[tuple[int, int, str]]:
    """The cells of one player's line, from the cents before a hand to those after it."""
    flat, upright, top_left, top_right, bottom_left, bottom_right = list(strokes)
    left, start, end = plot.column(hand - 1) + 1, plot.row(before), plot.row(after)
    rises = end < start
    turn = left if rises or plot.step < 3 else left + 1  # so that a line that falls does not hide one that rises
    for x in range(left, left + plot.step):
        yield x, start if x < turn else end, flat
    if start != end:
        yield turn, start, bottom_right if rises else top_right
        yield from ((turn, y, upright) for y in range(min(start, end) + 1, max(start, end)))
        yield turn, end, top_left if rises else bottom_left


def _name_rows(plot: _Plot, race: Race) -> list[int]:
    """The row for each name, from first place to last: at the end of its line, or as near as the others allow."""
    rows = [plot.row(race.trail[-1][seat]) for seat in race.order]
    for place in range(1, len(rows)):
        rows[place] = max(rows[place], rows[place - 1] + 1)
    return [min(row, plot.box.bottom - len(rows) + place) for place, row in enumerate(rows)]


def _draw_names(canvas: Canvas, left: int, room: int, rows: Sequence[int], race: Race) -> None:
    chips = in_one_style(race.trail[-1], 6)
    name_room = room - max(map(len, chips)) - 1
    for seat, row in zip(race.order, rows, strict=True):
        name = short_name(race.names[seat], race.names, name_room)
        canvas.put_lines(left, row, [[(name + " ", race.inks[seat]), (chips[seat], Ink.BRIGHT)]])


# ---- modes/match/ui/standings.py: How a match stands, laid out for the board beside the dealer and for the top of the
# frame.


def board(match: Match, standing: Standing, names: Sequence[str], own_seat: int) -> Board:
    ranked, chips = _ranked(standing), in_one_style(standing.banks_cents, 6)
    rows = []
    for place, seat in ranked:
        bet, is_out = standing.bets[seat], standing.banks_cents[seat] < 100 * match.rules.min_bet
        doing = f"bet {brief(100 * bet, 6)}" if bet else "out" if is_out else ""
        button = " (B)" if seat == standing.button else ""
        rows.append((f"{place} {short_name(names[seat], names, 6)}{button}", f"{chips[seat]} {doing:<10}"))
    points = [after_hand[own_seat] for after_hand in match.trail[: standing.hand]]
    return Board("STANDINGS", rows, [seat for _, seat in ranked].index(own_seat), points, needed=True)


def status_lines(match: Match, standing: Standing, names: Sequence[str], own_seat: int) -> list[str]:
    """The hand's number and one player's place, in several wordings from the longest to the shortest."""
    chips, capitals = standing.banks_cents, [name.upper() for name in names]
    place = ordinal(next(place for place, seat in _ranked(standing) if seat == own_seat))
    gap, who = narrator.gap(chips, own_seat), short_name(capitals[own_seat], capitals, 10)
    long, short = narrator.hand_number(standing), narrator.hand_number(standing, brief=True)
    if match.over and not any(standing.bets):
        long = short = "ALL PLAYED"
    return [
        f"{long}   {who}: {place} of {len(chips)} with {brief(chips[own_seat], 10)}, {gap}",
        f"{short}  {who}: {place}, {gap}",
        f"{short}  {place}, {gap}",
    ]


def one_line(standing: Standing, names: Sequence[str]) -> list[str]:
    """Everyone's chips on one row of a small window, in several wordings from the longest to the shortest."""

    def wording(name_room: int, chips_room: int) -> str:
        chips = in_one_style(standing.banks_cents, chips_room)
        return " ".join(
            f"{short_name(names[seat], names, name_room)}{'(B)' if seat == standing.button else ''} "
            + chips[seat].lstrip("$")
            for _, seat in _ranked(standing)
        )

    return [wording(8, 10), wording(4, 6), wording(1, 6), wording(1, 4)]


def bets_so_far(standing: Standing, names: Sequence[str]) -> list[str]:
    """The bets on one row of a small window, in several wordings from the longest to the shortest."""

    def wording(name_room: int) -> str:
        return " ".join(
            f"{short_name(names[seat], names, name_room)}{'(B)' if seat == standing.button else ''} "
            + (brief(100 * bet, 4) if bet else "-")
            for seat, bet in enumerate(standing.bets)
        )

    return ["Bets: " + wording(8), wording(5), wording(1)]


def _ranked(standing: Standing) -> list[tuple[int, int]]:
    """Each place and its seat, by the chips before this hand."""
    chips = standing.banks_cents
    return sorted((1 + len([other for other in chips if other > own]), seat) for seat, own in enumerate(chips))


# ---- modes/match/ui/title_card.py: What is said over the seats before a match's first hand: the day's rule, or else
# how a match is won.


class TitleCard(NamedTuple):
    title: str
    paragraphs: Sequence[tuple[str, Ink]]
    short_paragraphs: Sequence[tuple[str, Ink]]  # for a small window


def card_for(rules: Rules, day: str) -> TitleCard:
    """``day`` is the date of a daily, and is empty for any other match."""
    brief = [(line, Ink.PLAIN) for line in narrator.how_it_is_won(rules, brief=True)]
    if not day:
        return TitleCard("MOST CHIPS WINS", [(line, Ink.BRIGHT) for line in narrator.how_it_is_won(rules)[:2]], brief)
    rule = rule_of(date.fromisoformat(day))
    paragraphs = [(rule.different, Ink.BRIGHT), (rule.advice, Ink.GOOD)]
    return TitleCard(rule.title, [*paragraphs, (f"{brief[0][0]} {brief[1][0]}", Ink.PLAIN)], [*paragraphs, brief[0]])


def card_height(card: TitleCard, columns: int, large: bool, plain: bool) -> int:
    """The rows that the card takes, with its title in large letters or in ordinary ones."""
    title_rows = (5 if plain else 3) if large else 1
    return len(_card_lines(card, columns)) + title_rows


def draw_card(canvas: Canvas, box: Box, card: TitleCard) -> None:
    lines = _card_lines(card, box.width)[: box.height]
    title_rows = box.height - len(lines)
    if title_rows:
        lettering.banner(canvas, box.rows(0, title_rows), card.title, Ink.MONEY, low=True)
    for row, (text, ink) in enumerate(lines, title_rows):
        canvas.centre(box, row, text, ink)


def _card_lines(card: TitleCard, columns: int) -> list[tuple[str, Ink]]:
    paragraphs, room = (card.paragraphs, min(columns - 2, 110)) if columns >= 78 else (card.short_paragraphs, columns)
    return [(line, ink) for text, ink in paragraphs for line in wrap(text, room)]
