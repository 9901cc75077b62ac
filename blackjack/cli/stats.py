"""``blackjack stats``"""

from __future__ import annotations

from blackjack.catalog import load_save, save_file
from blackjack.cli.display import add_look
from blackjack.cli.errors import complain
from blackjack.cli.output import print_lines
from blackjack.core.flags import Parser
from blackjack.modes.catalog import MODES
from blackjack.saves.profile import Profile
from blackjack.saves.store import Damaged, TooNew
from blackjack.ui import record


def run(argv: list[str]) -> int:
    parser = Parser("blackjack stats", "Show the lifetime record, with a plot of the bank.")
    add_look(parser)
    args = parser.parse_args(argv)
    file = save_file()
    lost: list[str] = []
    try:
        saved = file.peek(load_save, lost)
    except (Damaged, TooNew, OSError) as error:
        complain(f"cannot read {file.path}: {error.strerror if isinstance(error, OSError) else error}")
        return 1
    if saved is None:
        print("No hands yet. Run blackjack and press Space.")
        return 0
    profile = Profile(saved)
    page = record.joined([entry.record(profile) for entry in MODES])
    if lost := lost + profile.lost:
        complain(f"part of {file.path} is damaged ({', '.join(dict.fromkeys(lost))}), and is left out")
    print_lines(record.lines(saved.record, page, 78, 18), args)
    for line in [*page.status, *([""] if page.to_share else []), *page.to_share]:
        print(line)
    return 0
