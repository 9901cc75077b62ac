"""The page of feats: what each asks for, and the charm that it unlocks."""

from __future__ import annotations

from collections.abc import Container

from blackjack.draw.canvas import Ink, Line
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.feats import FEATS

_FEAT_WIDTH, _NAME_WIDTH, _ONE_ROW_WIDTH = 39, 11, 72


def lines(done: Container[str], room: int, height: int) -> list[Line]:
    """Each feat has one row, or two in a narrow window."""
    laid_out: list[Line] = []
    for name, feat in FEATS.items():
        charm, earned = CHARMS[name], name in done
        task = ("◆ " if earned else "◇ ") + feat.text, Ink.GOOD if earned else Ink.BRIGHT
        prize = [(charm.title.ljust(_NAME_WIDTH), Ink.TITLE), (charm.reminder, Ink.PLAIN if earned else Ink.DIM)]
        if room >= _ONE_ROW_WIDTH:
            laid_out.append([(task[0].ljust(_FEAT_WIDTH + 2), task[1]), *prize])
        else:
            laid_out += [[task], [("    ", Ink.PLAIN), *prize]]
    return [*laid_out, [], [("◆ done   ◇ still to do", Ink.DIM)]]
