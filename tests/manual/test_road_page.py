"""The road's page gives every catalogue in the catalogue's own words."""

from sittings import ROOT

from blackjack.games.road.charms import CHARMS, LEAST_BET, MOST_BET, House
from blackjack.games.road.dealers import DEALERS, RUNGS, TARGETS
from blackjack.games.road.rules import FEATS


def test_the_page_agrees_with_the_catalogues():
    page = (ROOT / "docs/road.md").read_text(encoding="utf-8")
    wanted = [
        *(
            f"| {charm.title} | {charm.text} | {FEATS[name].text if name in FEATS else ''} |"
            for name, charm in CHARMS.items()
        ),
        *(f"| {dealer.text} |" for dealer in DEALERS.values()),
        *(f"| {number} | {rung.text} |" for number, rung in enumerate(RUNGS[1:], 2)),
        *(f"${target:,}" for target in TARGETS),
        f"You then have {House().hands} hands",
        f"Bets are from ${LEAST_BET} to ${MOST_BET}",
    ]
    assert [text for text in wanted if text not in page] == []
