"""Hold'em in curses: the choice of a rival, and the table, with the rival above your cards and the shared ones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack import keys
from blackjack.card_game import Played, SeatView
from blackjack.draw import lettering, room
from blackjack.draw.canvas import Box, Canvas, Ink, shorten
from blackjack.draw.cards_and_chips import BIG, HUGE, draw_cards, draw_chips, with_suits
from blackjack.draw.frame import Frame, is_compact, is_grand, is_wide
from blackjack.draw.room import Pose, net_ink
from blackjack.game import MOVE
from blackjack.games.holdem.mode import CHIP_CENTS, HANDS, MEET, RIVALS, HoldemMode, character_of
from blackjack.games.holdem.narrator import HoldemNarrator, best_five, chips, describe
from blackjack.games.holdem.rules import FOLD, RAISE
from blackjack.games.own import CardScreen
from blackjack.keys import Key
from blackjack.money import dollars
from blackjack.poker_hands import poker_hand
from blackjack.ui.console import Picture
from blackjack.ui.screen import animate_payout
from blackjack.words import NO_TIP, listed

_TITLE = "HOLD'EM"
_INKS = {"loose": Ink.ORANGE, "rock": Ink.SAND, "sharp": Ink.PINK}
_NOT_NOW = (("f", "No need to fold: checking is free."), ("rb", "Four bets are the most on these cards."))
_CARDS_THAT_COUNT = (0, 2, 4, 3, 5, 5, 5, 4, 5)  # how many cards are highlighted, by the hand's level
_BIG_LOSS = 12  # in the rules' units
_NO_HAND = SeatView(cards=[None] * 2, rival=[None] * 2, board=[], pot=0)


class HoldemScreen(CardScreen[HoldemMode]):
    """The table. The rival's face and words never depend on cards that are face down."""

    narrator: HoldemNarrator

    def greet(self) -> None:
        super().greet()
        self._banner = _TITLE
        self._react("calm")
        if not self.mode.is_begun:
            self.front.say(f"Texas hold'em: be ahead after {HANDS} hands. New to it? Press ? for the rules.")

    def before(self, move: str) -> None:
        super().before(move)
        if self.mode.game.ask() is None:  # the choice of the next rival has the result
            self._banner = "YOU WIN" if self.mode.net_cents > 0 else "YOU LOSE" if self.mode.net_cents else "A TIE"
            self.front.say(self.mode.outcome(), net_ink(self.mode.net_cents))

    def show(self, move: str, events: Sequence[Played]) -> None:
        for played in events:
            if played.player is None:
                self._react("calm", "" if self.mode.rounds else "hello")
            else:
                self._react("calm", "bet" if played.player and move == RAISE else "")
            super().show(move, [played])

    def show_result(self) -> None:
        view, net_cents = self.mode.game.view(0), self.mode.net_cents
        if self.mode.game.ask() is None and net_cents:
            self._react("livid" if net_cents > 0 else "smug", "game lost" if net_cents > 0 else "game won")
        elif view.payoff > 0:
            self._react("livid" if view.payoff >= _BIG_LOSS else "wary", "fold" if FOLD in view.betting[-1] else "lose")
        else:
            self._react("smug" if view.payoff else "bored", "win" if view.payoff else "")
        self.front.say(f"{self._captions[-1]} {self.narrator.result()}", net_ink(view.payoff))
        self.front.remark = self.narrator.reason()
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paid, beat: self.picture(paid), chips_move=True, celebrate=False)

    def picture(self, paid: float = 1.0) -> Picture:
        """Once a hand is over, ``paid`` is how far the pot has left the table, from 0 to 1."""
        mode, game, question = self.mode, self.mode.game, self.mode.question()
        tip = self.narrator.tip_key.doing(self._give_tip).shown_if(question is None or question.kind == MOVE)
        frame = self.front.frame(_TITLE, tip)._replace(keys=self.key_row())
        if not mode.is_begun:
            return self._rivals_picture(frame)
        if game.ask() is None:
            frame = frame._replace(keys=[keys.GO.labelled("[Space] see the result").making(MEET + mode.next_rival)])
        elif question and question.kind == MOVE:  # a legal move has its key earlier in the row
            refusals = [Key(tuple(presses), action=partial(self.front.refuse, why)) for presses, why in _NOT_NOW]
            frame = frame._replace(keys=[*frame.keys, *refusals])
        hand = min(mode.rounds + (not game.payoffs), game.length)
        standing = f"{dollars(abs(mode.net_cents))} {'AHEAD' if mode.net_cents > 0 else 'BEHIND'}"
        status = f"HAND {hand} OF {game.length}   {standing if mode.net_cents else 'EVEN'}"
        message = frame.message._replace(quip=self._pose.quip)
        frame = frame._replace(status=[status], message=message)
        view = game.view(0) if game.round else _NO_HAND
        return frame, partial(_paint_table, view, mode.names[0], self._pose, paid if game.payoffs else 0.0)

    def _rivals_picture(self, frame: Frame) -> Picture:
        mode, row = self.mode, list(frame.keys)
        rivals = [*RIVALS] if mode.rival in RIVALS and not self.front.watching else [mode.rival]
        at = rivals.index(mode.rival)
        if len(rivals) > 1:
            row.append(Key((keys.RIGHT, keys.DOWN), ("[←→] rival",), move=MEET + rivals[(at + 1) % len(rivals)]))
            row.append(Key((keys.LEFT, keys.UP), move=MEET + rivals[at - 1]))
            row += [Key((str(number),), move=MEET + bot) for number, bot in enumerate(rivals, 1)]
        shown = [(_pose_of(bot), mode.saved.score_against(bot)) for bot in rivals]
        frame = frame._replace(status=["Choose your rival." if len(rivals) > 1 else "Your rival."], keys=row)
        return frame, partial(_paint_rivals, self._banner, shown, at)

    def _react(self, mood: str, occasion: str = "") -> None:
        pose = _pose_of(self.mode.rival)
        quip = self.front.profile.memory.pick(pose.character.lines.get(occasion, ()))
        self._pose = pose._replace(mood=mood, quip=quip, character=pose.character._replace(name=self.mode.names[1]))

    def _give_tip(self) -> None:
        if self.front.question.kind == MOVE:
            self.front.advise(self.narrator.chance)
            self.front.say(self.narrator.pot_odds(), Ink.MONEY)
        else:
            self.front.refuse(NO_TIP)


def _pose_of(bot: str) -> Pose:
    return Pose(character=character_of(bot), ink=_INKS.get(bot, Ink.TITLE))


def _paint_rivals(banner: str, rivals: Sequence[tuple[Pose, str]], chosen: int, canvas: Canvas, felt: Box) -> None:
    """Draw each rival, with its manner and the person's score against it."""
    figure = room.LARGE_FIGURE if is_wide(felt) else room.SMALL_FIGURE
    column = figure.width + (7 if is_wide(felt) else 11)
    box = felt.middle(len(rivals) * column, figure.height + 11)
    if not is_compact(felt):
        lettering.banner(canvas, felt._replace(y=box.y + 1, height=3), banner, Ink.MONEY)
    for index, (pose, score) in enumerate(rivals):
        name, ink = (f"> {pose.name} <", Ink.LIT) if index == chosen else (f"  {pose.name}  ", pose.ink)
        if is_compact(felt):
            place = felt.rows(2 * index, 2)
            canvas.put_lines(0, place.y, [[(name, ink), (f" {score}", Ink.MONEY)]])
            canvas.put(2, place.y + 1, pose.character.manner)
        else:
            place = Box(box.x + index * column, box.y + 5, column, figure.height + 4)
            room.draw_figure(canvas, place.middle(*figure).x, place.y, figure, pose)
            canvas.centre(place, figure.height + 1, name, ink)
            canvas.centre(place, figure.height + 2, pose.character.manner)
            canvas.centre(place, figure.height + 3, score and f"you have {score}", Ink.MONEY)
        canvas.target(place, str(index + 1))


def _paint_table(view: SeatView, name: str, rival: Pose, paid: float, canvas: Canvas, felt: Box) -> None:
    board, pot = [*view.board, *[None] * (5 - len(view.board))], "" if paid == 1 else f"POT {chips(view.pot)}"
    five = best_five(view.cards + view.board) if view.board else []
    best = five[: _CARDS_THAT_COUNT[poker_hand(five).level]] if five else []
    mine, theirs = (describe(cards + view.board) if all(cards) else "" for cards in (view.cards, view.rival))
    if is_compact(felt):  # a card may be only a label here, so those that count are listed
        mine = with_suits(f"{poker_hand(five).name}: {listed(best)}") if best else mine
        rows = [(rival.name, view.rival, theirs), ("SHARED", board, pot), (name.upper(), view.cards, mine)]
        for number, (label, cards, caption) in enumerate(rows):
            row = felt.rows(number * (felt.height // 3), felt.height // 3 - 1)
            canvas.put(0, row.y, shorten(label, 6), Ink.TITLE)
            draw_cards(canvas, row.from_column(7), cards, best)
            canvas.put(min(7, felt.width - len(caption)), row.bottom, caption, Ink.MONEY)
        return
    card, figure = (HUGE, room.LARGE_FIGURE) if is_grand(felt) else (BIG, room.SMALL_FIGURE)
    gap, pair = min((felt.height - 2 * card.height - 2) // 3, 3), 2 * card.width + 1
    box = felt.middle(min(7 * card.width + 10, felt.width - 2), 2 * card.height + 2 + gap)
    box = box._replace(y=max(box.y, felt.y + 1))
    top, bottom = box.rows(0, card.height), box.rows(card.height + 1 + gap, card.height)

    room.draw_portrait(canvas, top._replace(width=figure.width + 1), rival)
    cards = top._replace(x=top.x + figure.width + 2, width=pair)
    draw_cards(canvas, cards, view.rival)
    heap = Box(top.right - 12, top.y + 1, 12, card.height - 3)
    room.draw_bubble(canvas, Box(cards.right + 1, top.y, heap.x - cards.right - 2, 5), rival.quip)
    canvas.put(cards.right + 1, top.bottom - 1, theirs.upper(), Ink.BRIGHT)
    draw_chips(canvas, heap, view.pot * CHIP_CENTS, paid, centred=True)
    canvas.centre(heap, heap.height, pot, Ink.MONEY)

    shared = bottom.from_column(bottom.x + pair + 5)
    for place, label, row_of_cards in ((bottom._replace(width=pair), name, view.cards), (shared, "shared", board)):
        canvas.put(place.x, place.y - 1, shorten(label.upper(), pair), Ink.TITLE)
        draw_cards(canvas, place, row_of_cards, best)
    canvas.put(box.x, bottom.bottom, mine.upper(), Ink.MONEY)
