"""The road's page gives every catalogue in the catalogue's own words."""

from sittings import ROOT

from blackjack.games.road.charms import BUILD_OF, CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS, STOPS
from blackjack.games.road.unlocks import LOCKED
from blackjack.games.road.words import how_unlocked


def charm_rows():
    for name, charm in CHARMS.items():
        higher = ", ".join(f"{amount:g}" for amount in charm.amounts[1:])
        unlock = how_unlocked(name) if name in LOCKED else ""
        yield f"| {charm.title} | {BUILD_OF[name]} | {charm.text()} | {higher} | {unlock} |"


def stop_rows():
    for heading, field in (("Stake", "stake"), ("Target", "target"), ("A second charm", "price")):
        amounts = [getattr(stop, field) for stop in ROAD[:STOPS]]
        yield f"| {heading} | {' | '.join(f'${amount:,}' if amount else 'none' for amount in amounts)} |"


def test_the_page_agrees_with_the_catalogues():
    page = (ROOT / "docs/road.md").read_text(encoding="utf-8")
    wanted = [
        *charm_rows(),
        *stop_rows(),
        *(
            f"| {('gentle', 'tough', 'cruel')[each.hardness]} | {each.text} | `{each.name}` |"
            for each in DEALERS.values()
        ),
        *(f"| {number} | {rung.text} |" for number, rung in enumerate(RUNGS[1:], 2)),
        f"only {len(CHARMS) - len(LOCKED)} of the {len(CHARMS)} charms",
        f"stop {len(ROAD)}",
    ]
    assert [text for text in wanted if text not in page] == []
