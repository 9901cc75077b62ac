"""``blackjack stats``"""

from __future__ import annotations

from blackjack.cli.arguments import Parser
from blackjack.cli.display import add_look
from blackjack.cli.main import complain
from blackjack.cli.output import print_lines
from blackjack.games.blackjack import words
from blackjack.money import dollars
from blackjack.sitting import save
from blackjack.sitting.store import Damaged, TooNew
from blackjack.ui import record


def run(argv: list[str]) -> int:
    parser = Parser("blackjack stats", "Show the lifetime record, with a plot of the bank.")
    add_look(parser)
    args = parser.parse_args(argv)
    file = save.store()
    try:
        sitting = file.peek(save.load)
    except (Damaged, TooNew, OSError) as error:
        complain(f"cannot read {file.path}: {getattr(error, 'strerror', error)}")
        return 1
    if sitting is None:
        print("No hands yet. Run blackjack and press Space.")
        return 0
    print_lines(record.lines(sitting.record, 78, 18), args)
    for player in sitting.people:
        print(f"{words.does(player.name, 'have')} {dollars(player.bank_cents)} now.")
    return 0
