"""A finished match in curses, a page at a time: the podium, a daily's text to share, the race and the bets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blackjack import keys
from blackjack.draw.canvas import Box, Canvas, Ink, short_name, width, wrap
from blackjack.draw.frame import Message, Painter, felt_of, is_compact
from blackjack.keys import Key
from blackjack.modes.match import match_text, rival_remarks, rivalry
from blackjack.modes.match.bet_review import deciding_bets
from blackjack.modes.match.offers import streak_line
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.modes.match.ui.deciding_bets import ROWS, draw_deciding_bets
from blackjack.modes.match.ui.faces import pose_of
from blackjack.modes.match.ui.podium import Finisher, draw_podium
from blackjack.modes.match.ui.race import draw_race, race_of
from blackjack.ui.jobs import Job
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.ui.screens.console import Picture
from blackjack.words.phrases import ordinal

_TALL = 2 * ROWS + 2  # from this height of felt, the race and the bets share a page
_SHARE_ROWS = 9
_ABOUT_THE_RACE = Message("Everybody's chips, hand by hand. The letters show who led.")
_COPY = Key(("c",), ("[C]opy the result", "[C]opy the result", "[C]opy"))


class _Page(NamedTuple):
    name: str
    message: Message
    paint: Painter


class ResultPages:
    """Space only turns the page. ``story`` is for a daily, and ``more_keys`` lead away from here."""

    def __init__(
        self, front: ScreenFrontEnd, state: MatchState, story: DailyStory | None, more_keys: Sequence[Key]
    ) -> None:
        self._front, self._state, self._story, self._more_keys = front, state, story, more_keys
        self._match = match = state.start()
        self._names = [player.name for player in state.players]
        self._people = [seat for seat in match.ranking() if not state.players[seat].bot]
        self._finishers = self._line_up()
        self._page, self._copied = 0, False
        # The shark's sums are done while the player looks at the last hand and the podium.
        self._to_share = front.console.worker.start(Job(self._lines_to_share))
        self._bets = front.console.worker.start(Job(partial(deciding_bets, state, match)))

    def picture(self, beat: int = 0) -> Picture:
        """``beat`` is the frame number of the podium's animation."""
        pages, story = self._pages(beat), self._story
        self._page = min(self._page, len(pages) - 1)
        page = pages[self._page]
        row = [*self.page_keys(), *([_COPY.doing(partial(self._copy, story))] if story else []), *self._more_keys]
        status = [streak_line(story.streak)] if story and story.streak else []
        reasons = match_text.tie_breaks(self._match, [short_name(name, self._names, 10) for name in self._names])
        frame = self._front.frame(match_text.title(story.date if story else ""))._replace(
            corner=" · ".join(filter(None, [story and story.date, f"PAGE {self._page + 1} OF {len(pages)}"])),
            status=["   ".join(["FINAL STANDINGS", *status])],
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

    def _pages(self, beat: int) -> list[_Page]:
        winners = Message(match_text.winners(self._match, self._names), Ink.GOOD)
        pages = [_Page("the podium", winners, partial(self._paint_podium, beat))]
        if self._story:
            sent = "Sent to the clipboard. If your terminal ignores that, it is printed at exit."
            about = sent if self._copied else "Paste this to a friend. It gives no card away."
            pages.append(_Page("share it", Message(about, Ink.GOOD if self._copied else Ink.BRIGHT), self._paint_share))
        pages.append(_Page("the race", _ABOUT_THE_RACE, self._paint_race))
        if not _is_tall(felt_of(self._front.console.terminal.size)):
            pages.append(_Page("the bets", Message("The bets that decided it, beside the shark's."), self._paint_bets))
        return pages

    def _turn(self, by: int, pages: int) -> None:
        self._page, self._copied = (self._page + by) % pages, False

    def _copy(self, story: DailyStory) -> None:
        terminal = self._front.console.terminal
        terminal.copy("\n".join(story.lines(terminal.art.plain)))
        self._page, self._copied = 1, True

    def _line_up(self) -> list[Finisher]:
        players, places = self._state.players, self._match.places()
        words = rival_remarks.last_words(self._state, self._match)
        finishers = []
        for seat in self._match.ranking():
            mood = "happy" if places[seat] == 1 else "glum" if places[seat] == max(places) else "calm"
            score = rivalry.score_of(self._front.profile, players[seat].bot)
            pose = pose_of(players, seat, mood, words.get(seat, ""))
            finishers.append(Finisher(self._names[seat], places[seat], self._match.trail[-1][seat], pose, score))
        return finishers

    def _paint_podium(self, beat: int, canvas: Canvas, felt: Box) -> None:
        place = self._match.places()[self._people[0]]
        headline = "CHAMPION!" if place == 1 else f"{ordinal(place)} place".upper()
        if len(self._people) > 1 and place > 1:  # it would not be plain whose place is meant
            headline = "THE PODIUM"
        if self._story and felt.height >= 28 + _SHARE_ROWS:
            self._paint_share(canvas, felt.rows(felt.height - _SHARE_ROWS, _SHARE_ROWS))
            felt = felt.rows(0, felt.height - _SHARE_ROWS)
        draw_podium(canvas, felt, self._finishers, headline, beat)

    def _lines_to_share(self) -> list[tuple[str, Ink]]:
        """A font may lack the squares, so the lines that have them follow again in letters."""
        if self._story is None:
            return []
        in_letters = self._story.lines(True)
        shown = self._story.lines(False) if self._front.console.terminal.art.emoji else in_letters
        again = [line for line in in_letters if line not in shown]
        more = ["", "The same in letters, in case the squares do not show:", *again] if again else []
        return [(line, Ink.BRIGHT) for line in shown] + [(line, Ink.DIM) for line in more]

    def _paint_share(self, canvas: Canvas, felt: Box) -> None:
        lines = [(line, ink) for text, ink in self._to_share.result() for line in wrap(text, felt.width)]
        if len(lines) > felt.height:
            lines = [line for line in lines if line[1] is Ink.BRIGHT][: felt.height]
        place = felt.middle(max(width(line) for line, _ in lines), len(lines))
        canvas.put_lines(place.x, place.y, [[line] for line in lines])

    def _paint_race(self, canvas: Canvas, felt: Box) -> None:
        if _is_tall(felt):
            self._paint_bets(canvas, felt.rows(felt.height - ROWS - 1, ROWS + 1))
            felt = felt.rows(0, felt.height - ROWS - 1)
        draw_race(canvas, _inside(felt), race_of(self._state, self._match, self._match.rounds))

    def _paint_bets(self, canvas: Canvas, felt: Box) -> None:
        draw_deciding_bets(canvas, _inside(felt), self._bets.result(), self._match, self._names)


def _is_tall(felt: Box) -> bool:
    return felt.height >= _TALL


def _inside(felt: Box) -> Box:
    return felt if is_compact(felt) else felt._replace(x=felt.x + 1, width=felt.width - 1)
