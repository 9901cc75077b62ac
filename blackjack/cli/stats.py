"""``blackjack stats``"""

from __future__ import annotations

from blackjack.cli.display import add_look
from blackjack.cli.errors import complain
from blackjack.cli.output import print_lines
from blackjack.core.flags import Parser
from blackjack.games import door
from blackjack.money import dollars
from blackjack.sitting import save
from blackjack.sitting.store import Damaged, TooNew
from blackjack.ui import phrases, record


def run(argv: list[str]) -> int:
    parser = Parser("blackjack stats", "Show the lifetime record, with a plot of the bank.")
    add_look(parser)
    args = parser.parse_args(argv)
    file = save.store()
    lost: list[str] = []
    try:
        saved = file.peek(save.load, lost)
    except (Damaged, TooNew, OSError) as error:
        complain(f"cannot read {file.path}: {getattr(error, 'strerror', error)}")
        return 1
    if saved is None:
        print("No hands yet. Run blackjack and press Space.")
        return 0
    if lost:
        complain(f"part of {file.path} is damaged ({', '.join(dict.fromkeys(lost))}), and is left out")
    print_lines(record.lines(saved.record, 78, 18), args)
    for player in saved.players:
        if player.bot:
            continue
        print(f"{phrases.does(player.name, 'have')} {dollars(player.bank_cents)} now.")
    if daily := door().last_daily(saved.games):
        print("", *daily, sep="\n")
    return 0
