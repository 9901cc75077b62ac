"""A finished match in curses, a page at a time: the podium, a daily's text to share, the race and the bets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blackjack import keys
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, first_fit, short_name, width, wrap
from blackjack.draw.frame import Message, Painter, felt_of, is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, draw_figure
from blackjack.games.match import narrator, saved
from blackjack.games.match.lineups import SeatedMatch
from blackjack.games.match.pictures import Contender, Race, draw_race, draw_table, pose_of
from blackjack.games.match.review import GOOD, DailyStory, deciding_bets
from blackjack.keys import Key
from blackjack.money import brief
from blackjack.ui.coaching import Job
from blackjack.ui.console import Picture
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.words import ordinal

_BETS_ROWS = 10  # for three deciding bets and a verdict
_TALL = 26  # from this height of felt, the race and the bets share a page
_ABOUT_THE_RACE = Message("Everybody's chips, hand by hand. The letters show who led.")
_NO_BETS = "The save holds no bets for this match."
_COPY = Key(("c",), ("[C]opy the result", "[C]opy the result", "[C]opy"))


class _ResultPage(NamedTuple):
    """One page of the result. Its ``name`` is for the key that turns to it."""

    name: str
    message: Message
    paint: Painter


class ResultPages:
    """The pages of a result. Space only turns them. ``story`` is for a daily, and ``more_keys`` lead away from here."""

    def __init__(
        self, front: ScreenFrontEnd, match: SeatedMatch, story: DailyStory | None, more_keys: Sequence[Key]
    ) -> None:
        self._front, self._match, self._story, self._more_keys = front, match, story, more_keys
        self._finishers = self._line_up()
        self._page, self._copied = 0, False
        # The shark's sums are done while the player looks at the last hand and the podium.
        in_letters = not front.console.terminal.art.emoji
        self._to_share = front.console.worker.start(Job(lambda: story.lines(in_letters) if story else []))
        self._bets = front.console.worker.start(Job(partial(deciding_bets, match)))

    def picture(self, beat: int = 0) -> Picture:
        """The page on show. ``beat`` is the frame number of the podium's animation."""
        pages, story, names = self._pages(beat), self._story, self._match.names
        self._page = min(self._page, len(pages) - 1)
        page = pages[self._page]
        row = [*self.page_keys(), *([_COPY.doing(partial(self._copy, story))] if story else []), *self._more_keys]
        reasons = narrator.tie_breaks(self._match, [short_name(name, names, 10) for name in names])
        frame = self._front.frame(narrator.title(story.date if story else ""))._replace(
            corner=" · ".join(filter(None, [story and story.date, f"PAGE {self._page + 1} OF {len(pages)}"])),
            status=[page.name.upper() if self._page else "FINAL STANDINGS"],
            side_note=reasons[0] if reasons and not self._page else "",
            message=page.message,
            keys=row,
        )
        return frame, page.paint

    def page_keys(self) -> list[Key]:
        pages = self._pages(0)
        following = pages[(self._page + 1) % len(pages)]
        return [
            keys.GO.labelled(f"[Space] {following.name}").doing(partial(self._turn, 1, len(pages))),
            Key((keys.RIGHT, keys.TAB), ("[←→] pages", ""), action=partial(self._turn, 1, len(pages))),
            Key((keys.LEFT,), action=partial(self._turn, -1, len(pages))),
        ]

    def _pages(self, beat: int) -> list[_ResultPage]:
        winners = Message(narrator.winners(self._match), Ink.GOOD)
        pages = [_ResultPage("the podium", winners, partial(self._paint_podium, beat))]
        if self._story:
            about = Message("Paste this to a friend. It gives no card away.")
            if self._copied:
                about = Message("Sent to the clipboard. It is also printed when you quit.", Ink.GOOD)
            pages.append(_ResultPage("share it", about, self._paint_share))
        pages.append(_ResultPage("the race", _ABOUT_THE_RACE, self._paint_race))
        if felt_of(self._front.console.terminal.size).height < _TALL:
            pages.append(_ResultPage("the bets", Message(narrator.ABOUT_TIPS), self._paint_bets))
        return pages

    def _turn(self, by: int, pages: int) -> None:
        self._page, self._copied = (self._page + by) % pages, False

    def _copy(self, story: DailyStory) -> None:
        terminal = self._front.console.terminal
        terminal.copy("\n".join(story.lines(terminal.art.plain)))
        self._page, self._copied = 1, True

    def _line_up(self) -> list[Contender]:
        match, finishers = self._match, []
        places, words = match.places(), narrator.last_words(match)
        for seat in match.ranking():
            mood = "happy" if places[seat] == 1 else "glum" if places[seat] == max(places) else "calm"
            score = saved.score_of(self._front.profile, match.players[seat].bot)
            pose = pose_of(match, seat, mood, words.get(seat, ""))
            finishers.append(Contender(match, match.rounds, seat, pose, score))
        return finishers

    def _paint_podium(self, beat: int, canvas: Canvas, felt: Box) -> None:
        place = self._match.best_place
        headline = "CHAMPION!" if place == 1 else f"{ordinal(place)} place".upper()
        if len(self._match.people) > 1 and place > 1:  # it would not be plain whose place is meant
            headline = "THE PODIUM"
        _draw_podium(canvas, felt, self._finishers, headline, beat)

    def _paint_share(self, canvas: Canvas, felt: Box) -> None:
        lines = [line for text in self._to_share.result() for line in wrap(text, felt.width)]
        draw_table(canvas, felt, [[(line, Ink.BRIGHT)] for line in lines[: felt.height]])

    def _paint_race(self, canvas: Canvas, felt: Box) -> None:
        if felt.height >= _TALL:
            self._paint_bets(canvas, felt.rows(felt.height - _BETS_ROWS, _BETS_ROWS))
            felt = felt.rows(0, felt.height - _BETS_ROWS)
        inside = felt if is_compact(felt) else felt._replace(x=felt.x + 1, width=felt.width - 1)
        draw_race(canvas, inside, Race(self._match, self._match.rounds))

    def _paint_bets(self, canvas: Canvas, felt: Box) -> None:
        if not (bets := self._bets.result()):
            canvas.centre(felt, felt.height // 2, _NO_BETS, Ink.PLAIN)
            return
        table = narrator.bets_table(bets, self._match, felt.width)
        ink = Ink.GOOD if bets[-1].verdict == GOOD else Ink.BAD
        verdict = [[(line, ink)] for line in wrap(narrator.verdict(bets[-1], self._match), felt.width - 2)]
        spaced: list[Line] = [[("THE BETS THAT MATTERED MOST", Ink.MONEY)], [], *table, [], *verdict]
        draw_table(canvas, felt, spaced if len(spaced) <= felt.height else [*table, *verdict][: felt.height])


# The podium

_WIDEST_STEP = 32
_LOWEST_STEP = 3  # rows


def _draw_podium(canvas: Canvas, box: Box, finishers: Sequence[Contender], headline: str, beat: int) -> None:
    """Draw everybody on a step, with a word from each rival. ``finishers`` are in the order of their places."""
    if is_compact(box):
        _draw_finishers_list(canvas, box, finishers)
        return
    column = min(box.width // len(finishers), _WIDEST_STEP)
    figure = LARGE_FIGURE if column >= LARGE_FIGURE.width and box.height >= 25 else SMALL_FIGURE
    rise = 2 if box.height >= 25 else 1  # from one step to the next
    steps = [_LOWEST_STEP + rise * max(min(len(finishers), 3 + rise // 2) - each.place, 0) for each in finishers]
    words = [wrap(f'"{each.pose.quip}"', column - 2) if each.pose.quip else [] for each in finishers]
    tallest = figure.height + max(step + len(lines) for step, lines in zip(steps, words, strict=True))
    box = box.middle(box.width, tallest + 9)
    if box.height > tallest:
        lettering.banner(canvas, box.rows(0, box.height - tallest), headline, Ink.MONEY, beat, low=True)
    names = [each.name.upper() for each in finishers]
    left = box.x + (box.width + 1 - column * len(finishers)) // 2
    for index, each in enumerate(finishers):
        position = 1 - index if index < 2 else index  # the runner-up stands to the left of the winner
        step = Box(left + position * column, box.bottom - steps[index], column - 1, steps[index])
        draw_figure(canvas, step.x + (column - figure.width) // 2, step.y - figure.height, figure, each.pose)
        for row, line in enumerate(words[index], -figure.height - len(words[index])):
            canvas.centre(step, row, line, Ink.VOICE)
        _draw_step(canvas, step, each, short_name(names[index], names, step.width - 8))


def _draw_step(canvas: Canvas, box: Box, finisher: Contender, name: str) -> None:
    ink, label = finisher.pose.ink, f" {ordinal(finisher.place)} {name} "
    start = box.x + (box.width - width(label)) // 2
    end = canvas.put(start, box.y, label, Ink.LIT if finisher.place == 1 else Ink.BRIGHT)
    canvas.put(box.x, box.y, "█" * (start - box.x), ink)
    canvas.put(end, box.y, "█" * (box.right - end), ink)
    for y in range(box.y + 1, box.bottom):
        canvas.put(box.x, y, "▌", ink)
        canvas.put(box.right - 1, y, "▐", ink)
    canvas.centre(box, 1, brief(finisher.chips_cents, box.width - 2), Ink.MONEY)
    scores = (finisher.score.in_words(), finisher.score.in_words(brief=True), "")
    canvas.centre(box, 2, first_fit(box.width - 2, *scores), Ink.PLAIN)


def _draw_finishers_list(canvas: Canvas, box: Box, finishers: Sequence[Contender]) -> None:
    """Draw a line for each player, with the rivals' words under as many as there is room for."""
    names, room = [each.name for each in finishers], min(box.width, 50)
    y, spare = box.y, box.height - len(finishers)
    for each in finishers:
        name = short_name(each.name, names, room - 21)
        canvas.put(0, y, f"{ordinal(each.place)} {each.pose.eyes} {name}", each.pose.ink)
        canvas.right(room, y, brief(each.chips_cents, 10), Ink.MONEY)
        y += 1
        if each.pose.quip and spare:
            canvas.put(4, y, f'"{each.pose.quip}"', Ink.VOICE)
            y, spare = y + 1, spare - 1
