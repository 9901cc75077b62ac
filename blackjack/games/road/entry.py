"""The road in the catalog: its command, its row in the list, and its record."""

from __future__ import annotations

import json
import re
from argparse import ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from blackjack import cast, codec
from blackjack.cards import Card, pick_cards, read_cards
from blackjack.draw.canvas import wrap
from blackjack.errors import UsageError
from blackjack.flags import Parser, whole
from blackjack.games.road import words
from blackjack.games.road.charms import BUILD_OF, CHARMS, TOP_LEVEL, read_charms
from blackjack.games.road.dealers import DEALERS, RUNGS, STOPS
from blackjack.games.road.mode import (
    FinishedRun,
    Practice,
    RoadMode,
    SavedRoad,
    give_up_run,
    read_progress,
    resume_run,
    start_run,
    todays_seed,
)
from blackjack.games.road.narrator import RoadNarrator
from blackjack.games.road.rules import RunState
from blackjack.games.road.unlocks import FEATS, LOCKED, Code, read_code
from blackjack.keys import Paragraph
from blackjack.mode import seats_for_bots
from blackjack.money import brief
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.record import today
from blackjack.ui.entry import Emblem, GameEntry, GameRow, GiveUp
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.options import OptionsMenu, look_menu
from blackjack.ui.record import RecordPage
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words import YOU, plural

T = TypeVar("T")

_MOST_CARDS = 52
_FIVE_HOUSES = (
    "  *    .     *     .    ▄███▄",
    ".    *    .       ▄███▄ █▒█▒█",
    "   .        ▄███▄ █▒█▒█ █████",
    "      ▄███▄ █▒█▒█ █████ █▒█▒█",
    "▄█▒█▄ █▒█▒█ █████ █▒█▒█ █████",
    "██ ██ ██ ██ ██ ██ ██ ██ ██ ██",
    " (1)───(2)───(3)───(4)───(5) ",
)
_COST = "Give up this game? It counts as played and lost. What you unlocked stays."
_ROW = GameRow("road", "THE ROAD", "A million by morning.", emblem=Emblem(drawing=_FIVE_HOUSES, colour="violet"))


def _add_watch_flags(parser: Parser) -> None:
    group = parser.add_argument_group("the road")
    group.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help=f"the difficulty, from 1 to {len(RUNGS)}")
    _add_charms(group)


class RoadEntry(GameEntry[RoadMode]):
    """The run against five dealers."""

    about = (
        "The road: five dealers in one night, from $2,000 to a million. You have a card\n"
        "up your sleeve, and pick charms on the way. It is saved after every move."
    )
    default_bot = "hustler"
    watch_flags = (_add_watch_flags,)

    def open(self, profile: Profile) -> RoadMode:
        return resume_run(profile) or start_run(profile)

    def narrator(self, front: FrontEnd, mode: RoadMode) -> RoadNarrator:
        return RoadNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: RoadMode) -> Screen[RoadMode]:
        from blackjack.games.road.screen import RoadScreen  # line mode and the record need none of its drawing

        return RoadScreen(front, mode)

    def rows(self, profile: Profile, mode: RoadMode | None) -> list[GameRow]:
        return [_row(profile, mode)._replace(figures=_figures(read_progress(profile)))]

    def options(self, mode: RoadMode) -> OptionsMenu:
        return look_menu("On the road, the dealers and your charms make the rules.")

    def record(self, profile: Profile, mode: RoadMode | None) -> RecordPage:
        saved = read_progress(profile)
        # While there is one difficulty, the figures have the only best game.
        bests = [("The road", run) for run in saved.best if saved.top_rung > 1]
        bests += [("The old road, to $10,000", run) for run in saved.old_best]
        furthest = [("The road, after hours", f"You have reached stop {saved.furthest}.")] if saved.furthest else []
        return RecordPage(remarks=[*furthest, *(_best_game(road, run, saved) for road, run in bests)])

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished game, and start another")
        parser.add_argument("--today", action="store_true", help="play today's road, the same for everybody")
        parser.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help="difficulty; a win opens the next")
        parser.add_argument("--list", action="store_true", help="print the charms and the dealers")
        parser.add_argument("--json", action="store_true", help="with --list, print JSON, for programs")
        practice = parser.add_argument_group("not saved", "A game with any of these is not saved, and unlocks nothing.")
        _add_charms(practice)
        self.add_watch_dealing(practice)

    def add_watch_dealing(self, group: _ArgumentGroup) -> None:
        group.add_argument("--seed", type=_argument(_read_seed), metavar="N_OR_CODE", help="the same road every time")
        top = _argument(_read_top)
        group.add_argument("--cards", type=top, metavar='"10 A 9S"', help="the first cards of the first hand")

    def printout(self, args: Namespace, read_save: Callable[[], Profile]) -> str:
        if args.json and not args.list:
            raise UsageError("--json: goes with --list")
        if not args.list:
            return ""
        return _catalogue_as_json() if args.json else _catalogue()

    def launch_options(self, args: Namespace) -> LaunchOptions:
        _check_rung(args)
        practice = any(flag is not None for flag in (args.seed, args.charms, args.cards))
        if args.today and (practice or (args.rung or 1) > 1):
            raise UsageError("--today: it is the same for everybody, so drop --rung, --seed, --charms and --cards")
        return LaunchOptions(practice)

    def start(self, args: Namespace, profile: Profile) -> RoadMode:
        road = _practice_run(args, profile) if profile.practice else _saved_run(args, profile)
        road.enter()
        return road

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> RoadMode:
        _check_rung(args)
        (seat,) = seats_for_bots(specs, cast.REGULARS)
        road = _practice_run(args, profile, seat.name)
        road.enter()
        return road


# The command


def _add_charms(group: _ArgumentGroup) -> None:
    charms = _argument(lambda text: read_charms(text.split(",")))
    group.add_argument("--charms", type=charms, metavar="NAME,NAME", help="hold these from the start")


def _check_rung(args: Namespace) -> None:
    """Raises UsageError if ``--rung`` is at odds with the code in ``--seed``."""
    if args.seed and args.seed.rung and args.rung not in (None, args.seed.rung):
        raise UsageError(f"--rung: that code is for difficulty {args.seed.rung}")


def _practice_run(args: Namespace, profile: Profile, name: str = YOU) -> RoadMode:
    seed, rung, pool = args.seed or (None, 0, list(CHARMS))
    practice = Practice(seed, pool, args.charms or (), args.cards or ())
    return RoadMode(profile, practice, rung or args.rung or 1, name=name)


def _saved_run(args: Namespace, profile: Profile) -> RoadMode:
    saved = read_progress(profile)
    if (args.rung or 0) > saved.top_rung:
        raise UsageError(f"--rung: {words.why_no_rung(args.rung)}")
    waiting = _state_in(saved.run.state) if saved.run and not args.new else None
    if args.rung and saved.run and not args.new:
        raise UsageError("--rung: a game is unfinished; add --new to give it up")
    if args.today and saved.last_date == today() and not (waiting and waiting.date == today()):
        profile.notify("You have had your first try at today's road, so this one is not saved.")
        return RoadMode(profile, Practice(todays_seed()), rung=1)
    if args.today and waiting and waiting.visits and waiting.date != today():
        raise UsageError("--today: another game is unfinished; add --new to give it up")
    if args.new:
        give_up_run(profile)
    road = (None if args.new else resume_run(profile)) or start_run(profile, args.rung or 0)
    if args.today and road.state.date != today():
        road.change_to_todays_road()
    return road


def _argument(read: Callable[[str], T]) -> Callable[[str], T]:
    """An argument type whose error is the message of the ValueError that ``read`` raises."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from error

    return convert


def _read_seed(text: str) -> Code:
    """Read a code or a plain number. A number names no rung, so its code has rung 0, and all the charms."""
    if re.fullmatch("[0-9]{1,38}", text.strip()):
        return Code(int(text), 0, list(CHARMS))
    return read_code(text)


def _read_top(text: str) -> list[Card]:
    """A card may be named more often than one pack holds it."""
    wanted = read_cards(text)
    if len(wanted) > _MOST_CARDS:
        raise ValueError(f"takes up to {_MOST_CARDS} cards")
    try:
        return pick_cards(text)
    except ValueError:
        return pick_cards(text, decks=len(wanted))


def _catalogue_as_json() -> str:
    levels = range(1, TOP_LEVEL + 1)
    charms = [
        {"name": name, "text": charm.text(), "levels": list(map(charm.text, levels)), "build": BUILD_OF[name]}
        for name, charm in CHARMS.items()
    ]
    return json.dumps({"charms": charms, "dealers": [{"name": name, "text": DEALERS[name].text} for name in DEALERS]})


def _catalogue() -> str:
    lines = ["Charms, at level I. A stake is the bet, which is fixed at each stop."]
    for name, charm in CHARMS.items():
        about = wrap(charm.text(), 64) + ([f"To unlock it: {words.how_unlocked(name)}"] if name in LOCKED else [])
        lines += [f"  {'' if row else name:<12} {text}" for row, text in enumerate(about)]
    lines += ["", "Dealers.", *(f"  {cast.load(name).name:<12} {dealer.text}" for name, dealer in DEALERS.items())]
    return "\n".join(lines)


# The row in the list of games


def _row(profile: Profile, road: RoadMode | None) -> GameRow:
    """``road`` is the run that is in hand or waiting, if any."""
    saved = read_progress(profile)
    counted = GiveUp(_COST, partial(give_up_run, profile))
    if road and not road.state.over:
        way = GiveUp("Give up this game? It is not saved, so that costs nothing.") if road.practice else counted
        return _unfinished(road.state)._replace(give_up=way)
    row = _ROW._replace(standing=f"{saved.wins:,} won of {saved.runs:,}" if saved.runs else "")
    if road:
        return row._replace(prompt="Go back to the end of your game.", verb="go back")
    if saved.run:
        row = _unfinished(_state_in(saved.run.state))._replace(give_up=counted)
        prompt = "Start a game that is not saved. Your own waits until saving works."
        return row._replace(prompt=prompt, verb="play") if profile.save_error else row
    if profile.practice or profile.save_error:
        return row._replace(prompt="Start a game that is not saved.")
    difficulty = f" on difficulty {saved.next_rung}" if saved.top_rung > 1 else ""
    return row._replace(prompt=f"Start a game{difficulty}, with a bank of its own.")


def _unfinished(state: RunState | None) -> GameRow:
    standing = f"{words.stop_name(state.stop)}, {brief(state.bank_cents, 10)}" if state else "unfinished"
    return _ROW._replace(standing=standing, prompt="Go on with your game.", verb="go on")


def _state_in(checkpoint: codec.JsonObject) -> RunState | None:
    """None if it is damaged, which the player is told on opening it."""
    try:
        return codec.decode(RunState, checkpoint)
    except ValueError:
        return None


# The record


def _figures(saved: SavedRoad) -> list[tuple[str, str]]:
    if not (saved.runs or saved.feats):
        return []
    figures = [("Games won", f"{saved.wins:,} of {saved.runs:,}")]
    best = max(saved.best, key=lambda run: run.rank, default=None)
    if best and best.beaten >= STOPS:
        figures.append(("Fastest win", plural(best.hands, "hand")))
    elif best:
        figures.append(("Best", f"{plural(best.beaten, 'dealer')} beaten"))
    figures.append(("Charms", f"{len(saved.pool)} of {len(CHARMS)}"))
    if saved.top_rung > 1:
        figures.append(("Difficulty", f"{saved.top_rung} of {len(RUNGS)}"))
    if feats := len(FEATS.keys() & saved.feats):
        figures.append(("Feats", f"{feats} of {len(FEATS)}"))
    return figures


def _best_game(road: str, run: FinishedRun, saved: SavedRoad) -> Paragraph:
    heading = f"{road}, difficulty {run.rung}" if saved.top_rung > 1 else road
    return heading, f"{plural(run.beaten, 'dealer')} beaten in {plural(run.hands, 'hand')}."
