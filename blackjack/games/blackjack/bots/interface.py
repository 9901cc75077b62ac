"""How the lab finds and speaks to blackjack's bots. A mode that is played with blackjack's view builds on this."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from blackjack.games.blackjack.bots import json_protocol
from blackjack.games.blackjack.bots.built_in import Basic, Counter, DealerBot, Perfect, RandomBot
from blackjack.lab.bots import Bot, BotInterface
from blackjack.money import signed
from blackjack.rules import TABLES, Rules
from blackjack.view import View
from blackjack.words import table
from blackjack.words.phrases import listed


def as_view(view: object) -> View:
    assert isinstance(view, View)
    return view


def rules_from_keyword(rules: object) -> Rules:
    """The ``rules`` that ``simulate`` was given: the rules themselves, a table's name, or None."""
    if rules is None:
        return Rules()
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in TABLES:
        return TABLES[rules]
    raise ValueError(f"rules is a Rules or one of {', '.join(TABLES)}, not {rules!r}")


def _chart_bot(path: str) -> Bot:
    from blackjack.charts.reader import chart_bot

    return chart_bot(path)


class BlackjackInterface(BotInterface):
    built_in: Mapping[str, Callable[[int], Bot]] = {
        "random": RandomBot,
        "dealer": lambda seed: DealerBot(),
        "basic": lambda seed: Basic(),
        "counter": lambda seed: Counter(),
        "perfect": lambda seed: Perfect(),
    }
    # The chart's reader refuses JSON, but it says what is wanted instead.
    file_readers = dict.fromkeys((".csv", ".tsv", ".txt", ".json"), _chart_bot)

    def describe(self, method: str, view: object) -> str:
        view = as_view(view)
        if method == "on_settle":
            return f"net {signed(view.net_cents)}"
        if not view.legal:
            return table.count(view)
        hand = f"{listed(view.hand.cards)} ({table.total(view.hand)}) against {view.upcard}"
        return f"{hand}; legal: {', '.join(view.legal)}"

    def view_json(self, view: object) -> str:
        return json_protocol.view_json(as_view(view))

    def read_answer(self, question: str, answer: str, view: object) -> object:
        return json_protocol.read_answer(question, answer, as_view(view))
