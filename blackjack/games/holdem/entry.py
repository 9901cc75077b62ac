"""Hold'em in the catalog: its command, its row in the list, and its record."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from blackjack.card_game import CardGame
from blackjack.cards import pick_cards, random_seed
from blackjack.draw.graphs import Figures
from blackjack.errors import UsageError
from blackjack.flags import Parser
from blackjack.games.holdem import PART
from blackjack.games.holdem.bots import HoldemLab
from blackjack.games.holdem.mode import (
    CHARACTERS,
    HANDS,
    RIVALS,
    HoldemMode,
    SavedHoldem,
    character_of,
    open_holdem,
)
from blackjack.games.holdem.narrator import HoldemNarrator
from blackjack.games.holdem.rules import Holdem
from blackjack.games.holdem.screen import HoldemScreen
from blackjack.games.own import game_from_flags, players_for
from blackjack.money import signed
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.session import give_up
from blackjack.ui.entry import Emblem, GameEntry, GameRow, GiveUp, add_rounds_watched, add_stacked_cards, read_bots
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.screen import ScreenFrontEnd

_ORDER = 11  # last in the list, as line mode picks the other games by their numbers


class HoldemEntry(GameEntry[HoldemMode]):
    """The entry of a game against one rival."""

    about = (
        f"Texas hold'em for two, at a fixed limit: be ahead after {HANDS} hands.\n"
        "It has chips of its own, and is saved after every move."
    )
    default_bot = "sharp"
    most_bots = 2
    watch_flags = (add_rounds_watched,)

    def open(self, profile: Profile) -> HoldemMode:
        seed = random_seed() if profile.options.seed is None else profile.options.seed
        return open_holdem(profile, CardGame(Holdem, seed, HANDS))

    def narrator(self, front: FrontEnd, mode: HoldemMode) -> HoldemNarrator:
        return HoldemNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: HoldemMode) -> HoldemScreen:
        return HoldemScreen(front, mode, self.narrator(front, mode))

    def rows(self, profile: Profile, mode: HoldemMode | None) -> list[GameRow]:
        part = profile.read(PART, SavedHoldem)
        played = sum(part.played.values())
        row = GameRow(
            PART,
            "HOLD'EM",
            f"{HANDS} hands against one rival.",
            f"{sum(part.won.values()):,} won of {played:,}" if played else "",
            "Play Texas hold'em, with chips of its own.",
            emblem=Emblem(cards=pick_cards("AS AH")),
            figures=_figures(part),
            order=_ORDER,
        )
        if part.unfinished is None:
            return [row]
        way_out = GiveUp("Give up this game? It counts as played, and not won.", partial(_give_up, profile))
        standing = f"hand {min(part.unfinished.rounds + 1, HANDS)} of {HANDS}"
        return [row._replace(standing=standing, prompt="Go on with your game.", verb="go on", give_up=way_out)]

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished game, and start another")
        about = f"the rival: {', '.join(RIVALS)}; or, for a game that is not saved, any other bot"
        parser.add_argument("--bots", type=partial(read_bots, HoldemLab), metavar="NAME", help=about)
        add_stacked_cards(parser.add_argument_group("not saved", "Either of these makes a game that is not saved."))

    def launch_options(self, args: Namespace) -> LaunchOptions:
        if args.bots is not None and len(args.bots) != 1:
            raise UsageError("--bots: hold'em takes one rival")
        is_practice = args.seed is not None or args.cards is not None or not set(args.bots or ()) <= set(RIVALS)
        return LaunchOptions(is_practice, args.seed, args.bots or ())

    def start(self, args: Namespace, profile: Profile) -> HoldemMode:
        new_game = game_from_flags(HoldemLab(), args, HANDS)
        if args.new:
            _give_up(profile)
        mode = open_holdem(profile, new_game, *args.bots or ())
        if args.bots and mode.is_begun:
            profile.notify("This game was unfinished. With --new you give it up, and start another.")
        mode.enter()
        return mode

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> HoldemMode:
        rival = [*specs, "rock"][1]
        players = players_for(specs, [rival] if len(specs) == 1 else [], CHARACTERS)
        mode = HoldemMode(profile, game_from_flags(HoldemLab(), args, args.rounds or HANDS), rival, players)
        mode.enter()
        return mode


def _figures(part: SavedHoldem) -> Figures:
    """The best game, and the games won against each rival, the hardest first."""
    rivals = [bot for bot in reversed(RIVALS) if bot in part.played]
    scores = [(f"Beat {character_of(bot).name}", f"{part.won.get(bot, 0):,} of {part.played[bot]:,}") for bot in rivals]
    return [("Best game", signed(part.best_cents)), *scores] if part.best_cents else scores


def _give_up(profile: Profile) -> bool:
    return give_up(profile, PART, profile.read(PART, SavedHoldem))
