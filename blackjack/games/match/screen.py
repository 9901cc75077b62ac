"""The table between hands: no cards, but everybody's face, chips and bet."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from blackjack import keys
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit, short_name, width, wrap
from blackjack.draw.cards_and_chips import draw_chips
from blackjack.draw.frame import Frame, Message, is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Pose, draw_figure, net_ink, net_text
from blackjack.game import BET, MOVE, bets_in
from blackjack.games.match import narrator, pictures, saved, shark
from blackjack.games.match.mode import SKIP, MatchMode
from blackjack.games.match.narrator import CLOSING_HANDS, LAST_HANDS, MatchNarrator, Notes
from blackjack.games.match.pictures import (
    Faces,
    Race,
    TitleCard,
    card_for,
    card_height,
    draw_card,
    draw_leaders,
    draw_race,
    race_of,
)
from blackjack.games.match.result import ResultPages
from blackjack.games.match.review import DailyStory
from blackjack.games.match.rules import hands_left, standing_of
from blackjack.keys import Key
from blackjack.mode import END, TRY_AGAIN, Player, Question
from blackjack.money import brief
from blackjack.ui.console import Hold, Picture
from blackjack.ui.felt import Scene
from blackjack.ui.screen import ScreenFrontEnd, animate_payout
from blackjack.ui.table_screen import TableScreen
from blackjack.view import Step, StepKind, View
from blackjack.words import addressing, limits, ordinal

_WIDEST_SEAT = 39


class Bettor(NamedTuple):
    name: str
    pose: Pose  # with whatever this player is saying
    place: int
    chips_cents: int
    last_net_cents: int | None  # None if they did not play the last hand
    bet: int | None  # in dollars, as made or as Space would make it; 0 if it is still to come, and None if they are out
    has_turn: bool
    has_button: bool
    score: str  # a rival's, against the player


class BettingRound(NamedTuple):
    bettors: Sequence[Bettor]
    race: Race
    notes: Notes  # what matters in the closing hands
    card: TitleCard | None = None  # before the first hand
    dealer_says: str = ""


class _Layout(NamedTuple):
    """How many rows each part gets, from the top down."""

    card: int
    speech: int
    figure: Size
    details: int
    bet: int
    heap: int
    notes: int
    race: int
    gap: int  # under the title card, or else over the notes and the race

    @property
    def seat(self) -> int:
        return self.figure.height + 1 + self.details + self.bet + self.heap

    @property
    def height(self) -> int:
        return self.card + self.speech + self.seat + self.gap + self.notes + self.race


def paint(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _paint_compact(bets, canvas, felt)
        return
    seats = len(bets.bettors)
    column = min(felt.width // seats, _WIDEST_SEAT)
    notes = _wrap_sentences(bets.notes.sentences, felt.width - 2)
    layout = _lay_out(bets, felt, column, len(notes), canvas.plain)
    more_air = 1 if felt.height - layout.height >= 3 else 0
    gap = layout.gap + more_air
    y = felt.y + (felt.height - layout.height - more_air) // 2
    if bets.card:
        draw_card(canvas, felt._replace(y=y, height=layout.card), bets.card)
        y += layout.card + gap
    left = felt.x + (felt.width - column * seats) // 2
    boxes = [Box(left + seat * column, y + layout.speech, column, layout.seat) for seat in range(seats)]
    _draw_speech(canvas, felt._replace(y=y, height=layout.speech), bets, boxes)
    for seat, box in enumerate(boxes):
        _draw_bettor(canvas, box, layout, bets, seat)
    y = boxes[0].bottom + gap
    for row, note in enumerate(notes[-layout.notes :] if layout.notes else []):
        canvas.centre(felt._replace(y=y), row, note, Ink.GOOD)
    y += layout.notes + (more_air if layout.notes else 0)
    if layout.race > 1:
        draw_race(canvas, Box(felt.x + 1, y, felt.width - 2, layout.race), bets.race)
    elif layout.race:
        draw_leaders(canvas, felt._replace(y=y, height=1), bets.race)


def _wrap_sentences(sentences: Sequence[str], room: int) -> list[str]:
    """The first sentence, and then the others on one line if they fit there."""
    rest = "  ".join(sentences[1:])
    texts = [*sentences[:1], rest] if rest and width(rest) <= room else sentences
    return [line for text in texts for line in wrap(text, room)]


def _lay_out(bets: BettingRound, felt: Box, column: int, note_rows: int, plain: bool) -> _Layout:
    """Start from the least, and make each improvement for which there is room, the most useful first."""
    card = card_height(bets.card, felt.width, large=False, plain=plain) if bets.card else 0
    layout = _Layout(
        card, speech=0, figure=SMALL_FIGURE, details=0 if bets.card else 1, bet=1, heap=0, notes=0, race=0, gap=0
    )

    def if_it_fits(better: _Layout) -> _Layout:
        return better if better.height <= felt.height else layout

    for rows in range(note_rows + 1):
        layout = if_it_fits(layout._replace(notes=rows))
    if bets.card:
        layout = if_it_fits(layout._replace(card=card_height(bets.card, felt.width, large=True, plain=plain)))
        layout = if_it_fits(layout._replace(gap=1))
        layout = if_it_fits(layout._replace(details=1 if any(bettor.score for bettor in bets.bettors) else 0))
        layout = if_it_fits(layout._replace(details=_introduction_rows(bets, column)))
    layout = if_it_fits(layout._replace(bet=5 if plain else 3))
    if not bets.card:
        layout = if_it_fits(layout._replace(speech=1))
        layout = if_it_fits(layout._replace(details=2))
        layout = if_it_fits(layout._replace(gap=1))
        layout = if_it_fits(layout._replace(race=0 if note_rows else 1))
    layout = if_it_fits(layout._replace(speech=3))
    if column >= LARGE_FIGURE.width:
        layout = if_it_fits(layout._replace(figure=LARGE_FIGURE))
    if column >= 29:
        layout = if_it_fits(layout._replace(bet=7))
    if bets.card:
        layout = if_it_fits(layout._replace(card=layout.card + 4))  # for the largest letters
    if not bets.card:
        layout = if_it_fits(layout._replace(race=1))
    layout = if_it_fits(layout._replace(heap=3))
    if not bets.card:
        for rows in range(8, 17):  # the tallest race chart that fits
            layout = if_it_fits(layout._replace(race=rows))
    return layout


def _introduction(bettor: Bettor, column: int) -> list[str]:
    """How a rival bets, and its score."""
    return [line for text in (bettor.pose.character.manner, bettor.score) if text for line in wrap(text, column - 1)]


def _introduction_rows(bets: BettingRound, column: int) -> int:
    return max(len(_introduction(bettor, column)) for bettor in bets.bettors)


def _draw_speech(canvas: Canvas, box: Box, bets: BettingRound, seats: Sequence[Box]) -> None:
    """Draw one player's words over their head, or else the dealer's."""
    speaker = next((seat for seat, bettor in enumerate(bets.bettors) if bettor.pose.quip), None)
    if not box.height:
        return
    if speaker is None:
        canvas.phrases.add(bets.dealer_says)
        canvas.centre(box, box.height // 2, bets.dealer_says and f'Dealer: "{bets.dealer_says}"', Ink.VOICE)
        return
    pose, seat = bets.bettors[speaker].pose, seats[speaker]
    canvas.phrases.add(pose.quip)
    room, head = width(pose.quip) + 4, seat.x + seat.width // 2
    x = min(max(head - room // 2, box.x + 1), box.right - 1 - room)
    if box.height < 3:
        canvas.put(x + 1, box.y, f'"{pose.quip}"', pose.ink)
        return
    canvas.put(x, box.y, f"╭{'─' * (room - 2)}╮", pose.ink)
    canvas.put_lines(x, box.y + 1, [[("│ ", pose.ink), (pose.quip, Ink.BRIGHT), (" │", pose.ink)]])
    canvas.put(x, box.y + 2, f"╰{'─' * (head - x - 1)}v".ljust(room - 1, "─") + "╯", pose.ink)


def _draw_bettor(canvas: Canvas, box: Box, layout: _Layout, bets: BettingRound, seat: int) -> None:
    bettor, figure = bets.bettors[seat], layout.figure
    draw_figure(canvas, box.x + (box.width - figure.width + 1) // 2, box.y, figure, bettor.pose)
    name, ink = _label(bets, seat, box.width - 1)
    canvas.centre(box, figure.height, name, ink)
    if bets.card:
        whole = layout.details == _introduction_rows(bets, box.width)
        lines = _introduction(bettor, box.width) if whole else [first_fit(box.width - 1, bettor.score, "")]
        details = [(line, Ink.PLAIN) for line in lines]
    else:
        details = [(f"{ordinal(bettor.place)} {brief(bettor.chips_cents, 10)}", Ink.BRIGHT)]
        if bettor.last_net_cents is not None:
            details.append((_last_hand(bettor.last_net_cents, box.width - 1), net_ink(bettor.last_net_cents)))
    for row, (text, ink) in enumerate(details[: layout.details], figure.height + 1):
        canvas.centre(box, row, text, ink)
    _draw_bet(canvas, box.rows(figure.height + 1 + layout.details, layout.bet), bettor)
    if layout.heap and bettor.bet:
        heap = box.rows(box.height - layout.heap, layout.heap).middle(24, layout.heap)
        draw_chips(canvas, heap._replace(x=heap.x + 1, width=heap.width - 2), 100 * bettor.bet, centred=True)


def _last_hand(net_cents: int, room: int) -> str:
    if not net_cents:
        return "broke even"
    return f"{'won' if net_cents > 0 else 'lost'} {brief(abs(net_cents), room - 5)}"


def _label(bets: BettingRound, seat: int, room: int) -> tuple[str, Ink]:
    bettor, names = bets.bettors[seat], [other.name.upper() for other in bets.bettors]
    button = "(B) " if bettor.has_button else ""
    name = button + short_name(names[seat], names, room - len(button) - (2 if bettor.has_turn else 0))
    if bettor.has_turn:
        return first_fit(room, f">> {name} <<", f">{name}<"), Ink.LIT
    return name, bettor.pose.ink


def _draw_bet(canvas: Canvas, box: Box, bettor: Bettor) -> None:
    """Draw the amount in large digits. A question mark follows a bet that has yet to be made."""
    middle = (box.height - 1) // 2
    if not bettor.bet:
        canvas.centre(box, middle, "out" if bettor.bet is None else "to bet", Ink.DIM)
        return
    ink, after = (Ink.BRIGHT, "?") if bettor.has_turn else (Ink.MONEY, "")
    digits = f"{bettor.bet // 1000}K" if bettor.bet % 1000 == 0 and box.width < 34 else str(bettor.bet)
    rows = lettering.small(digits, box.width - 3, box.height, canvas.plain, low=True)
    if len(rows) < 2:
        canvas.centre(box, middle, f"bet {brief(100 * bettor.bet, box.width - 6)}{after}", ink)
        return
    place = box.middle(len(rows[0]), len(rows))
    canvas.put_art(place.x, place.y, rows, ink)
    gap = 1 if box.width - place.width >= 6 else 0
    canvas.put(place.x - 1 - gap, place.y + place.height // 2, "$", ink)
    canvas.put(place.right + gap, place.y + place.height // 2, after, ink)


def _paint_compact(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    """Draw a line for each player, and the notes or the title card in the rows that are left."""
    spare = felt.height - len(bets.bettors)
    y = felt.y
    if bets.card:  # at the first hand the card matters more than the bets
        rows = min(card_height(bets.card, felt.width, large=False, plain=True), felt.height)
        draw_card(canvas, felt.rows(0, rows), bets.card)
        y, spare = y + rows, spare - rows
    if spare >= 0:
        y += 1 if spare > 4 else 0
        for seat in range(len(bets.bettors)):
            _draw_bettors_line(canvas, Box(0, y, min(felt.width, 60), 1), bets, seat)
            y += 1
    lines: list[str] = []
    for note in bets.notes.sentences:  # the frame has the bet in brief, so the last are dropped first
        if len(lines + wrap(note, felt.width)) > felt.bottom - y:
            break
        lines += wrap(note, felt.width)
    canvas.put_art(0, min(y + 1, felt.bottom - len(lines)), lines, Ink.GOOD)


def _draw_bettors_line(canvas: Canvas, box: Box, bets: BettingRound, seat: int) -> None:
    bettor = bets.bettors[seat]
    roomy = box.width >= 56
    canvas.put(0, box.y, f"{bettor.place} {bettor.pose.eyes}", bettor.pose.ink)
    canvas.put(8, box.y, *_label(bets, seat, box.width - (38 if roomy else 28)))
    canvas.right(box.right - (21 if roomy else 12), box.y, brief(bettor.chips_cents, 7), Ink.BRIGHT)
    if roomy and bettor.last_net_cents:
        canvas.right(box.right - 13, box.y, net_text(bettor.last_net_cents, 7), net_ink(bettor.last_net_cents))
    if bettor.bet:
        bet = f"bet {brief(100 * bettor.bet, 6)}{'?' if bettor.has_turn else ''}"
        canvas.put(box.right - 11, box.y, bet, Ink.BRIGHT if bettor.has_turn else Ink.MONEY)
    else:
        canvas.put(box.right - 11, box.y, "out" if bettor.bet is None else "to bet", Ink.DIM)


# ---- modes/match/ui/bettors.py: Gathers what the round of bets shows.


def bets_on_show(mode: MatchMode, view: View, faces: Faces, pending: int | None, watching: bool) -> BettingRound:
    """The bets as they stand in this view, which the match may have run ahead of.

    ``pending`` is what Space would bet for the person whose turn it is, and None if it is nobody's.
    """
    standing, least = standing_of(view), mode.stake.least_cents
    played, places = standing.hand - 1, mode.game.places(after=standing.hand - 1)
    names = [short_name(name, mode.names, 10) for name in mode.names]
    bettors = []
    for seat, player in enumerate(mode.players):
        chips, before = standing.banks_cents[seat], mode.game.trail[max(played - 1, 0)][seat]
        has_turn, pose = pending is not None and seat == view.seat, faces.at_bets(standing, seat)
        if pending is not None and len(mode.people) > 1:  # the only bubble says whose turn it is
            pose = pose._replace(quip=f"{names[seat]} to bet" if has_turn else "")
        bettors.append(
            Bettor(
                name=player.name,
                pose=pose,
                place=places[seat],
                chips_cents=chips,
                last_net_cents=chips - before if played and before >= least else None,
                bet=None if chips < least else pending if has_turn else standing.bets[seat] or 0,
                has_turn=has_turn,
                has_button=seat == standing.button,
                score=saved.in_words(faces.scores[seat]) if player.bot else "",
            )
        )
    notes = Notes()
    if pending is not None and not watching:
        notes = narrator.notes(view.rules, standing, view.seat, names, pending)
    card = None if played else card_for(view.rules, mode.date)
    return BettingRound(bettors, race_of(mode.state, mode.game, played), notes, card)


# ---- modes/match/ui/screen.py: A match in curses: a round of bets, then the blackjack table, hand after hand, and then
# the result.

# Seconds at normal speed: for a rival's bet, for one in the last hands, and for a paid hand before it is cleared.
_BET, _LAST_BET, _PAID_HAND = 0.3, 0.7, 1.3
_AGAIN = Key(("n",), ("[N] play again", "[N] play again", "[N] again"), risky=True)
_PRACTISE = _AGAIN.labelled("[N] practise", "[N] practise", "[N] again")
_FIRST_GO = Key(("r",), ("[R] your result", "[R] result"), ("R result", "See the result that counted."))
_STOPS = (END, SKIP, TRY_AGAIN)  # the questions at which the last hand stays on show


class MatchScreen(TableScreen[MatchMode]):
    """The blackjack table, with the rivals' faces, the standings, and a round of bets before each hand."""

    narrator: MatchNarrator
    dealers_lines = ("dealer_at_blackjack", "dealer_at_match")
    pauses_on_results = True

    def __init__(self, front: ScreenFrontEnd, mode: MatchMode) -> None:
        super().__init__(front, mode, MatchNarrator(front, mode))

    def greet(self) -> None:
        mode = self.mode
        self._faces = Faces(mode)
        self._result: ResultPages | None = None  # made as the match ends
        self._on_show: ResultPages | None = None
        self._asked = False  # whether a question has been put since the greeting
        self._stopped = False
        super().greet()
        if mode.first_go and mode.first_go.state and not mode.rounds:
            self._show_first_go(mode.first_go)
        if not (mode.rounds or self.view.legal):
            self.dealer = self.voice.pose("calm", self.voice.say(self.front.person, "match"))
            self._faces.greet()
        self.front.say("")

    def before(self, move: str) -> None:
        super().before(move)
        if bets_in(move):
            if _is_late(self.view):
                self.dealer = self.dealer._replace(mood="sweating")
            self.front.say("")

    def show(self, move: str, events: Sequence[Step]) -> None:
        """Show each bet as it is made, and pause on a paid hand."""
        if move == TRY_AGAIN:
            self.greet()
        question = self.mode.question()
        with self.front.console.animation() as hold:
            if bets_in(move) and not self.mode.skipping:
                self.front.forget_advice()
                self._show_bet(hold, events[0].view if events else self.view, deals=bool(events))
            super().show(move, events)
            paid = events and events[-1].kind in (StepKind.END, StepKind.SHUFFLE)
            if paid and self.scene and not (question and question.kind in _STOPS):
                hold(partial(self._round_picture, self.scene, self.front.message), _PAID_HAND)

    def ask(self, question: Question) -> None:
        super().ask(question)
        front, mode = self.front, self.mode
        self._asked, self._stopped = True, question.kind in _STOPS
        if question.kind == BET:
            self._ask_bet(question.person)
        elif question.kind == TRY_AGAIN:
            front.say(self.prompt.text, Ink.BAD)
        elif question.kind == SKIP:
            front.say(f"{front.message.text} {self.narrator.all_out()}".strip(), Ink.BAD)
        elif question.kind == END:
            again = [] if mode.date else [_AGAIN.doing(self._play_again)]
            self._result = ResultPages(front, mode.state, mode.story(), again)
            if mode.skipping:
                self._show_result_pages()
            elif self.scene is None:  # it was over already, so there is no last hand to look at
                self._on_show = self._result

    def picture(self) -> Picture:
        if self._on_show:
            return self._on_show.picture()
        kind = self.front.question.kind
        if kind == MOVE:
            frame, paint = self._move_picture()
            return frame._replace(side_note=self._sharks_other_move() or frame.side_note), paint
        if kind == BET:
            frame = self._betting_frame()
            first_go = [key.labelled("") for key in self.footer()]  # R would otherwise be a move out of turn
            return self._bets_picture(frame._replace(keys=[*first_go, *frame.keys]), self.view, self.betting.pending)
        see_result = keys.GO.labelled("[Space] see the result").doing(self._show_result_pages)
        frame = self._frame(self.view, self.front.message)._replace(keys=self.prompt.keys or [see_result])
        return (frame, self._painter(self.scene)) if self.scene else self._bets_picture(frame, self.view, None)

    def footer(self) -> Sequence[Key]:
        first_go, question = self.mode.first_go, self.mode.question()
        if first_go and first_go.state and question and question.kind == BET and not self._on_show:
            return [_FIRST_GO.doing(partial(self._show_first_go, first_go))]
        return ()

    def move_on(self) -> Callable[[], None] | None:
        if not self._stopped or self._on_show:
            return None
        return self._show_result_pages if self._result else partial(self.front.play, SKIP)

    def page_keys(self) -> Sequence[Key]:
        return self._on_show.page_keys() if self._on_show else ()

    # What a match adds to the table

    def _furnished(self, scene: Scene) -> Scene:
        standing, mode = standing_of(scene.view), self.mode
        counted = standing_of(self.view)._replace(button=-1) if self._stopped else standing
        board = pictures.board(mode.game, counted, mode.names, self._own_seat)
        return scene._replace(board=board, button=standing.button, poses=self._faces.at_cards(scene.view))

    def _frame(self, view: View, message: Message) -> Frame:
        frame, mode, standing, quip = super()._frame(view, message), self.mode, standing_of(view), self.dealer.quip
        if quip and not frame.message.chatter:  # the frame leaves this out wherever he has a bubble
            frame = frame._replace(message=frame.message._replace(chatter=f'"{quip}"'))
        return frame._replace(
            title=narrator.title(mode.date),
            corner=" · ".join(filter(None, [limits(view.rules).upper(), mode.date])),
            status=pictures.status_lines(mode.game, standing, mode.names, self._own_seat),
            compact_status=pictures.one_line(standing, mode.names),
        )

    def _slowness(self, step: Step) -> float:
        """The dealer draws out the suspense in the last hands."""
        return 1.7 if step.kind in (StepKind.REVEAL, StepKind.DRAW) and _is_late(step.view) else 1.0

    def _chatter(self, view: View) -> Mapping[int, str]:
        self._faces.notice_hand()
        return self._faces.says

    @property
    def _own_seat(self) -> int:
        return self.mode.names.index(self.front.person.name)

    def _sharks_other_move(self) -> str:
        """In the last hands, a tip also gives the shark's move, if that is not the best on average."""
        tip = self.narrator.tip()
        if not (self.front.tip_wanted and tip.done and _is_late(self.view)):
            return ""
        move = shark.advise_move(self.view)
        if move is tip.result().best:
            return ""
        return f"That is best on average. To win the match, the shark would {move}."

    # The round of bets

    def _show_bet(self, hold: Hold, view: View, deals: bool) -> None:
        standing = standing_of(view)
        seat = [seat for seat in self.mode.game.order_on(standing.hand) if standing.bets[seat]][-1]
        self._faces.notice_bet(standing, seat)
        # A person who is asked next sees this bet then, and one who bets last needs no pause.
        seen_anyway = not self.mode.players[seat].bot if deals else self.mode.question() is not None
        if self._asked and not seen_anyway:
            hold(partial(self._waiting_picture, view), _LAST_BET if _is_late(view) else _BET)

    def _waiting_picture(self, view: View) -> Picture:
        frame = self._frame(view, self.front.message)
        return self._bets_picture(frame._replace(keys=[keys.GO.labelled("[Space] hurry the bets")]), view, None)

    def _bets_picture(self, frame: Frame, view: View, pending: int | None) -> Picture:
        """``pending`` is what Space would bet for the person whose turn it is, and None if it is nobody's."""
        bets = bets_on_show(self.mode, view, self._faces, pending, self.front.watching)
        quip = "" if self._faces.says else self.dealer.quip
        said = [f'{self.mode.names[seat]}: "{line}"' for seat, line in self._faces.says.items()]
        message = frame.message._replace(quip="", chatter="".join(said) or (quip and f'"{quip}"'))
        # In a small window the title card leaves no room for the seats.
        in_a_row = pictures.bets_so_far(standing_of(view), self.mode.names) if bets.card else []
        if bets.notes.in_brief:
            in_a_row = [f"Against the best rival: {bets.notes.in_brief}", f"If {bets.notes.in_brief}"]
        frame = frame._replace(message=message, compact_status=in_a_row)
        return frame, partial(paint, bets._replace(dealer_says=quip))

    def _ask_bet(self, person: Player) -> None:
        front, people, left = self.front, len(self.mode.people), hands_left(standing_of(self.view))
        front.person = person
        if left == CLOSING_HANDS and not front.watching:
            front.remark = "These are the closing hands, where the bets decide it. T gives a tip."
        if _is_late(self.view):
            self.dealer = self.voice.pose(
                "sweating", self.voice.say(person, "last hand" if left == 1 else "last hands")
            )
        if not front.watching and (people > 1 or not front.message.text):
            welcome = "Welcome back. " if self.scene is None and self.mode.rounds else ""
            front.say(f"{welcome}{addressing(person.name, people)}Your bet. Space deals.")

    # The result

    def _show_result_pages(self) -> None:
        assert self._result is not None
        self._on_show = result = self._result
        self.front.forget_advice()
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: result.picture(beat), chips_move=False, celebrate=True)

    def _show_first_go(self, story: DailyStory) -> None:
        assert story.state is not None
        self._on_show = ResultPages(self.front, story.state, story, [_PRACTISE.doing(self._close_first_go)])

    def _close_first_go(self) -> None:
        self._on_show = None

    def _play_again(self) -> None:
        self.mode.restart()
        self.front.start_over()


def _is_late(view: View) -> bool:
    return hands_left(standing_of(view)) <= LAST_HANDS
