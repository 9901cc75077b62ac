"""The road in the table of games: its command, its row in the list, and its record."""

from __future__ import annotations

import json
import re
from argparse import ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Callable, Sequence

from blackjack import cast
from blackjack.cards import Card, pick_cards, read_cards
from blackjack.core.player import seats_for_bots
from blackjack.flags import Parser, UsageError, whole
from blackjack.modes.road import road_text
from blackjack.modes.road.engine.charms import CHARMS, read_charms
from blackjack.modes.road.engine.codes import Route, read_code
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.engine.stops import RUNGS
from blackjack.modes.road.mode import Practice, RoadMode, give_up_run, resume_run, start_run
from blackjack.modes.road.progress import read_progress
from blackjack.modes.road.record import record_page
from blackjack.modes.road.rows import road_row
from blackjack.modes.road.ui.lines import RoadNarrator
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.ui.entry import GameEntry
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.game_row import GameRow
from blackjack.ui.options import OptionsMenu, comforts_menu
from blackjack.ui.record import RecordPage
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words.phrases import YOU

_MOST_CARDS = 52


def _add_watch_flags(parser: Parser) -> None:
    group = parser.add_argument_group("the road")
    group.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help=f"how hard, from 1 to {len(RUNGS)}")
    _add_charms(group)


class RoadEntry(GameEntry[RoadMode]):
    """The run against five dealers."""

    about = (
        "The road: five dealers in one night, from $2,000 to $10,000. You pick a charm\n"
        "before each, and have tricks up your sleeve. It is saved after every move."
    )
    default_bot = "hustler"
    watch_flags = (_add_watch_flags,)

    def open(self, profile: Profile) -> RoadMode:
        return resume_run(profile) or start_run(profile)

    def narrator(self, front: FrontEnd, mode: RoadMode) -> RoadNarrator:
        return RoadNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: RoadMode) -> Screen[RoadMode]:
        from blackjack.modes.road.ui.screen import RoadScreen  # line mode and the record need none of its drawing

        return RoadScreen(front, mode)

    def rows(self, profile: Profile, mode: RoadMode | None) -> list[GameRow]:
        return [road_row(profile, mode)]

    def options(self, mode: RoadMode) -> OptionsMenu:
        return comforts_menu("On the road, the dealers and your charms make the rules.")

    def record(self, profile: Profile, mode: RoadMode | None) -> RecordPage:
        return record_page(profile)

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished run, and start another")
        parser.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help="how hard; a win opens the next")
        parser.add_argument("--list", action="store_true", help="print the charms and the dealers")
        parser.add_argument("--json", action="store_true", help="with --list, print JSON, for programs")
        about = "Any of these makes a run that is not saved and earns nothing."
        practice = parser.add_argument_group("practice", about)
        _add_charms(practice)
        self.add_dealing(practice)

    def add_dealing(self, group: _ArgumentGroup) -> None:
        group.add_argument("--seed", type=_read_seed, metavar="N_OR_CODE", help="the same road every time")
        group.add_argument("--cards", type=_read_top, metavar='"10 A 9S"', help="the first cards of the first hand")

    def printout(self, args: Namespace, read_save: Callable[[], Profile]) -> str:
        if args.json and not args.list:
            raise UsageError("--json: goes with --list")
        if not args.list:
            return ""
        return _catalogue_as_json() if args.json else _catalogue()

    def launch_options(self, args: Namespace) -> LaunchOptions:
        _check_rung(args)
        return LaunchOptions(any(flag is not None for flag in (args.seed, args.charms, args.cards)))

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


def _add_charms(group: _ArgumentGroup) -> None:
    group.add_argument("--charms", type=_read_charms, metavar="NAME,NAME", help="hold these from the start")


def _check_rung(args: Namespace) -> None:
    """Raises UsageError if ``--rung`` is at odds with the code in ``--seed``."""
    if args.seed and args.seed.rung and args.rung not in (None, args.seed.rung):
        raise UsageError(f"--rung: that code is for rung {args.seed.rung}")


def _practice_run(args: Namespace, profile: Profile, name: str = YOU) -> RoadMode:
    practice = Practice(charms=args.charms or (), cards=args.cards or ())
    if args.seed is None:
        return RoadMode(profile, practice, args.rung or 1, name=name)
    seed, rung, pool = args.seed
    return RoadMode(profile, practice._replace(seed=seed, pool=pool), rung or args.rung or 1, name=name)


def _saved_run(args: Namespace, profile: Profile) -> RoadMode:
    saved = read_progress(profile)
    if (args.rung or 0) > saved.top_rung:
        raise UsageError(f"--rung: {road_text.why_no_rung(args.rung)}")
    if args.rung and saved.run and not args.new:
        raise UsageError("--rung: a run is unfinished; add --new to give it up")
    if args.new:
        give_up_run(profile)
    elif road := resume_run(profile):
        return road
    return start_run(profile, args.rung or 0)


def _read_seed(text: str) -> Route:
    """Read a code or a plain number. A number names no rung, so its route has rung 0, and all the charms."""
    if re.fullmatch("[0-9]{1,38}", text.strip()):
        return Route(int(text), 0, list(CHARMS))
    try:
        return read_code(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def _read_charms(text: str) -> tuple[str, ...]:
    try:
        return read_charms(text.split(","))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def _read_top(text: str) -> list[Card]:
    """A card may be named more often than one pack holds it."""
    try:
        wanted = read_cards(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error
    if len(wanted) > _MOST_CARDS:
        raise ArgumentTypeError(f"takes up to {_MOST_CARDS} cards")
    try:
        return pick_cards(text)
    except ValueError:
        return pick_cards(text, decks=len(wanted))


def _catalogue_as_json() -> str:
    charms = [{"name": name, "text": charm.text} for name, charm in CHARMS.items()]
    return json.dumps({"charms": charms, "dealers": [{"name": name, "text": DEALERS[name].text} for name in DEALERS]})


def _catalogue() -> str:
    lines = [f"Charms. {road_text.PAY_EXPLAINED}"]
    for name, charm in CHARMS.items():
        lines.append(f"  {name:<12} {charm.text}")
        if name in FEATS:
            lines.append(f"  {'':<12} To unlock it: {FEATS[name].text}")
    lines += ["", "Dealers.", *(f"  {cast.load(name).name:<12} {dealer.text}" for name, dealer in DEALERS.items())]
    return "\n".join(lines)
