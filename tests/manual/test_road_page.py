"""The road's page gives the stops, the difficulties and the number of charms as the game has them."""

from sittings import ROOT

from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD, RUNGS, STOPS
from blackjack.games.road.unlocks import LOCKED


def stop_rows():
    for heading, field in (("Stake", "stake"), ("Target", "target"), ("Price of a second [charm](#charms)", "price")):
        amounts = [getattr(stop, field) for stop in ROAD[:STOPS]]
        yield f"| {heading} | {' | '.join(f'${amount:,}' if amount else 'none' for amount in amounts)} |"


def test_the_page_agrees_with_the_catalogues():
    page = (ROOT / "docs/road.md").read_text(encoding="utf-8")
    wanted = [
        *stop_rows(),
        *(f"| {number} | {rung.text} |" for number, rung in enumerate(RUNGS[1:], 2)),
        f"only {len(CHARMS) - len(LOCKED)} of the {len(CHARMS)} charms",
        f"stop {len(ROAD)}",
    ]
    assert [text for text in wanted if text not in page] == []
