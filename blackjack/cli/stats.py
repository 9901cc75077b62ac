"""``blackjack stats``"""

from __future__ import annotations

from blackjack.cli.display import add_look
from blackjack.cli.output import print_lines
from blackjack.cli.read_save import read_save, warn_of_damage
from blackjack.draw.themes import prints_emoji
from blackjack.flags import Parser
from blackjack.modes.catalog import GAMES
from blackjack.saves.profile import Profile
from blackjack.saves.save import Saved
from blackjack.ui import record


def run(argv: list[str]) -> int:
    parser = Parser("blackjack stats", "Show the lifetime record, with a plot of the bank.")
    add_look(parser)
    args = parser.parse_args(argv)
    profile = read_save()
    page = record.joined([game.entry().record(profile or Profile(Saved()), None) for game in GAMES])
    if profile is None:
        print("No hands yet. Run blackjack and press Space.")
        print_lines([line for section in page.sections for line in section.drawn(78)], args)
        return 0
    warn_of_damage(profile)
    print_lines(record.lines(profile.record, page, 78, 18, in_game=False), args)
    to_share = page.lines_to_share(args.ascii or not prints_emoji())
    for line in [*page.status, *([""] if to_share else []), *to_share]:
        print(line)
    return 0
