"""A whole game in one file, to hold the package to its word: a new game is this, and a line in the list."""

from functools import partial
from types import MappingProxyType

from blackjack import Deck
from blackjack.cards import random_seed
from blackjack.core.game import Game, Result, Share, Stake
from blackjack.errors import IllegalMove
from blackjack.lab.solo_game import SoloGame, add_solo_flags
from blackjack.lab.solo_table import SoloTable
from blackjack.money import bet_refusal, signed
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.keys import Key
from blackjack.ui.line.prompt import say
from blackjack.ui.reports import solo_lines
from blackjack.ui.screens.betting import Betting

HOW = [("The game", "Keep your card or swap it. The higher card wins.")]


class HighCard:
    rules = None

    def __init__(self, seed, rounds=0):
        self.seed, self.rounds = random_seed() if seed is None else seed, rounds
        self.turn, self.moves, self.cards, self.net = None, [], [], 0

    def snapshot(self):
        return {"seed": self.seed, "rounds": self.rounds}

    def arrange(self, banks_cents, rules):
        pass

    def abandon(self):
        self.turn, self.rounds = None, self.rounds + 1

    def deal(self, stakes):
        self.seat = self.turn = next(seat for seat, stake in enumerate(stakes) if stake)
        self.deck = Deck(self.seed + self.rounds)
        self.cards, self.net = [self.deck.draw()], -100 * stakes[self.seat]
        return [self.view()]

    def act(self, move):
        if move not in ("keep", "swap"):
            raise IllegalMove("Keep or swap.")
        self.cards = [self.deck.draw() if move == "swap" else self.cards[0], self.deck.draw()]
        self.net *= -1 if self.cards[0].rank > self.cards[1].rank else 1
        self.abandon()
        return [self.view()]

    def view(self, seat=None):
        return tuple(self.cards)

    def result(self, names):
        return Result([Share(self.seat, self.net, [self.net], {"cuts": 1})], {"game": "highcard"})


class Front:
    def __init__(self, lobby):
        self.lobby, self.sitting = lobby, lobby.sitting

    def instructions(self):
        return HOW

    def menu(self):
        return []

    def told(self):
        play = self.sitting.play
        return " v ".join(map(str, play.view())) + (f": {signed(play.net)}" if len(play.view()) == 2 else "")


class Screen(Front):
    def greet(self):
        self.betting = Betting(self.lobby, lambda: self.do(self.sitting.deal, [self.lobby.person]))
        self.lobby.say(self.told() or "Cut the cards.")

    def do(self, change, argument):
        change(argument)
        self.lobby.say(self.told())

    def picture(self):
        moves = [
            Key((move[0],), (f"[{move[0].upper()}]{move[1:]}",), action=partial(self.do, self.sitting.act, move))
            for move in ("keep", "swap")
        ]
        frame = self.lobby.frame()
        frame = frame._replace(keys=moves) if self.sitting.open else self.betting.frame(frame)
        return frame, lambda canvas, box: draw_cards(canvas, box, self.sitting.play.view())


class Lines(Front):
    def greet(self):
        self.lobby.begin("HIGH CARD.", self.told())

    def begin_round(self):
        if self.lobby.stake(self.sitting.bettors[0]):
            self.tell(self.sitting.deal(self.sitting.bettors[:1]))

    def decide(self):
        if (move := self.lobby.answer("Keep or swap?")) in ("keep", "swap"):
            self.tell(self.sitting.act(move))

    def tell(self, steps):
        say(self.told())


class Sensible:
    def play(self, view):
        return "keep" if view[0].rank > 6 else "swap"


class Cutting(SoloTable):
    def title(self):
        return "High card."

    def smallest_stake_cents(self):
        return 500

    def play(self, bot, run, log):
        game = HighCard(run.seed)
        for number in range(1, run.rounds + 1):
            game.act(bot.play(*game.deal([10])))
            log.nets.append(game.net)
            log.bets.append(10)
            log.cuts.append(number)


class HighCardLab(SoloGame):
    name = "highcard"
    built_in = MappingProxyType({"sensible": lambda seed: Sensible()})
    default_bots = ("sensible",)
    flag_groups = (add_solo_flags,)

    def table_from_flags(self, flags):
        return Cutting()

    def table_from_keywords(self, keywords):
        return Cutting()

    def report_lines(self, runner):
        return solo_lines(runner)


def lab_game():
    return HighCardLab()


GAME = Game(
    name="highcard",
    about="High card.",
    stake=lambda rules: Stake("bet", 100, 5, (5, 10, 100), bet_refusal),
    start=lambda rules, seed, cards: HighCard(seed),
    resume=lambda state: HighCard(state["seed"], state["rounds"]),
    bots=lab_game,
    screen=Screen,
    lines=Lines,
    record=lambda page: [("Cuts", str(page.get("cuts", 0)))],
)
