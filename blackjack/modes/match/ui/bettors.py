"""Gathers what the round of bets shows."""

from __future__ import annotations

from blackjack.draw.canvas import short_name
from blackjack.modes.match import closing_hands, rivalry
from blackjack.modes.match.closing_hands import Notes
from blackjack.modes.match.engine import standing_of
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.ui.betting_round import BettingRound, Bettor
from blackjack.modes.match.ui.faces import Faces
from blackjack.modes.match.ui.race import race_of
from blackjack.modes.match.ui.title_card import card_for
from blackjack.view import View


def bets_on_show(mode: MatchMode, view: View, faces: Faces, pending: int | None, watching: bool) -> BettingRound:
    """The bets as they stand in this view, which the match may have run ahead of.

    ``pending`` is what Space would bet for the person whose turn it is, and None if it is nobody's.
    """
    standing, least = standing_of(view), mode.stake.least_cents
    played, places = standing.hand - 1, mode.game.places(after=standing.hand - 1)
    names = [short_name(name, mode.names, 10) for name in mode.names]
    bettors = []
    for seat, player in enumerate(mode.players):
        chips, before = standing.banks_cents[seat], mode.game.trail[max(played - 1, 0)][seat]
        has_turn, pose = pending is not None and seat == view.seat, faces.at_bets(standing, seat)
        if pending is not None and len(mode.people) > 1:  # the only bubble says whose turn it is
            pose = pose._replace(quip=f"{names[seat]} to bet" if has_turn else "")
        bettors.append(
            Bettor(
                name=player.name,
                pose=pose,
                place=places[seat],
                chips_cents=chips,
                last_net_cents=chips - before if played and before >= least else None,
                bet=None if chips < least else pending if has_turn else standing.bets[seat] or 0,
                has_turn=has_turn,
                has_button=seat == standing.button,
                score=rivalry.in_words(faces.scores[seat]) if player.bot else "",
            )
        )
    notes = Notes()
    if pending is not None and not watching:
        notes = closing_hands.notes(view.rules, standing, view.seat, names, pending)
    card = None if played else card_for(view.rules, mode.date)
    return BettingRound(bettors, race_of(mode.state, mode.game, played), notes, card)
