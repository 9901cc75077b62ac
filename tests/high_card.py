"""A whole game in one file, to hold the package to its word: a new game is this, and a line in the list."""

from functools import partial
from types import MappingProxyType

from blackjack.core.game import Play, RoundResult, SeatResult, Stake
from blackjack.core.mode import Bet, Move
from blackjack.games.entry import GameEntry
from blackjack.ui.line.lobby import GameLines
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.lobby import Screen

from blackjack import Deck
from blackjack.cards import random_seed
from blackjack.draw.cards_and_chips import draw_cards
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.lab.game import LabGame, SoloTable, Terms, add_solo_flags
from blackjack.money import bet_refusal, signed
from blackjack.ui.front_end import say
from blackjack.ui.record import RecordPage

HOW = [("The game", "Keep your card or swap it. The higher card wins.")]


class HighCard(Play):
    stake = Stake("bet", 100, 5, (5, 10, 100), bet_refusal)
    turn = None

    def __init__(self, seed, rounds=0):
        self.seed, self.rounds = random_seed() if seed is None else seed, rounds
        self.turn, self.moves, self.cards, self.net = None, [], [], 0

    def snapshot(self):
        return {"seed": self.seed, "rounds": self.rounds}

    def seat(self, banks_cents):
        pass

    def abandon(self):
        self.turn, self.rounds = None, self.rounds + 1

    def deal(self, stakes):
        self.player = self.turn = next(seat for seat, stake in enumerate(stakes) if stake)
        self.deck = Deck(self.seed + self.rounds)
        self.cards, self.net = [self.deck.draw()], -100 * stakes[self.player]
        return [self.view()]

    def act(self, move):
        if move not in ("keep", "swap"):
            raise IllegalMove("Keep or swap.")
        self.cards = [self.deck.draw() if move == "swap" else self.cards[0], self.deck.draw()]
        self.net *= -1 if self.cards[0].rank > self.cards[1].rank else 1
        self.abandon()
        return [self.view()]

    def view(self, seat=None):
        return tuple(self.cards), self.net

    def result(self, names):
        return RoundResult([SeatResult(self.player, self.net, [self.net], {"cuts": 1})], {"game": "highcard"})


def told(view):
    cards, net = view
    return " v ".join(map(str, cards)) + (f": {signed(net)}" if len(cards) == 2 else "")


class HighCardScreen(Screen):
    def __init__(self, lobby, mode):
        self.lobby, self.mode = lobby, mode
        self.betting = Betting(lobby, mode, lambda: lobby.answer({lobby.person: self.betting.amount}))

    def instructions(self):
        return HOW

    def greet(self):
        self.lobby.say(told(self.mode.view()) or "Cut the cards.")

    def show(self, step_lists):
        for steps in step_lists:
            for view in steps:
                self.lobby.say(told(view))

    def picture(self):
        moves = [
            Key((move[0],), (f"[{move[0].upper()}]{move[1:]}",), action=partial(self.lobby.answer, move))
            for move in ("keep", "swap")
        ]
        frame = self.lobby.frame("HIGH CARD")
        frame = frame._replace(keys=moves) if isinstance(self.mode.question(), Move) else self.betting.frame(frame)
        return frame, lambda canvas, box: draw_cards(canvas, box, self.mode.view()[0])


class HighCardLines(GameLines):
    def __init__(self, lobby, mode):
        self.lobby, self.mode = lobby, mode

    def instructions(self):
        return HOW

    def heading(self):
        return "HIGH CARD."

    def greet(self):
        self.tell([self.mode.view()])

    def tell(self, steps):
        say(*map(told, steps))

    def ask(self, question):
        if isinstance(question, Bet):
            if bet := self.lobby.ask_stake(question.people[0], self.mode.stake):
                self.lobby.answer({question.people[0]: bet})
        elif move := self.lobby.ask("Keep or swap?"):
            self.lobby.answer(move)


class Sensible:
    def play(self, view):
        return "keep" if view[0][0].rank > 6 else "swap"


class Cutting(SoloTable):
    smallest_stake_cents = 500

    def terms(self, bots):
        return Terms("High card.")

    def play(self, bot, stint, log):
        game = HighCard(stint.seed)
        for number in range(1, stint.rounds + 1):
            game.act(bot.play(*game.deal([10])))
            log.nets.append(game.net)
            log.bets.append(10)
            log.cuts.append(number)


class HighCardLab(LabGame):
    name = "highcard"
    built_in = MappingProxyType({"sensible": lambda seed: Sensible()})
    default_bots = ("sensible",)
    flag_groups = (add_solo_flags,)

    def from_flags(self, flags, bots):
        return Cutting()

    def from_keywords(self, keywords, bots):
        return Cutting()


class HighCardEntry(GameEntry):
    name = "highcard"
    about = "High card."

    def start(self, rules, seed, cards):
        return HighCard(seed)

    def resume(self, snapshot):
        return HighCard(snapshot["seed"], snapshot["rounds"])

    def screen(self, lobby, mode, board):
        return HighCardScreen(lobby, mode)

    def lines(self, lobby, mode):
        return HighCardLines(lobby, mode)

    def record(self, counts):
        return RecordPage([("Cuts", str(counts.get("cuts", 0)))])

    def lab(self):
        return HighCardLab()


HIGH_CARD = HighCardEntry()
