"""Which rivals sit down to a casual match."""

import json

import pytest
from failing_disk import failing_writes
from matches import RULES
from sittings import answer, let_bots_play

from blackjack import cast
from blackjack.game import BET
from blackjack.games.match.lineups import (
    CASUAL_RIVALS,
    DAILY_RIVALS,
    EARLY_RIVALS,
    new_state,
    seats_for,
    with_drawn_rivals,
)
from blackjack.games.match.mode import SKIP, CasualMatch
from blackjack.mode import END, Seat
from blackjack.saves.profile import LaunchOptions, Profile, Saved
from blackjack.view import passive_move


def drawn(seed, people=("You",), staying=()):
    return bots_of(with_drawn_rivals([Seat(name, "") for name in people], seed, staying))


def bots_of(seats):
    return tuple(seat.bot for seat in seats if seat.bot)


def saved_state(home):
    return json.loads((home / "save.json").read_text())["match"]["game"]["state"]


def saved_bots(home):
    return tuple(player["bot"] for player in saved_state(home)["players"] if player["bot"])


def finish(mode):
    let_bots_play(mode)
    while (kind := mode.question().kind) != END:
        answer(mode, {BET: "bet 25", SKIP: SKIP}.get(kind) or passive_move(mode.game.view()))


def test_every_rival_has_a_character():
    assert set(cast.RIVALS) == {*DAILY_RIVALS, *CASUAL_RIVALS}


def test_any_three_may_be_drawn_so_long_as_one_contests_the_lead_early():
    trios = {frozenset(drawn(seed)) for seed in range(300)}
    assert len(trios) == 19 and all(len(trio) == 3 and trio & set(EARLY_RIVALS) for trio in trios)


@pytest.mark.parametrize(("people", "rivals"), [("AB", 3), ("ABC", 2), ("ABCD", 1), ("ABCDE", 0)])
def test_more_people_leave_room_for_fewer_rivals(people, rivals):
    for seed in range(20):
        bots = drawn(seed, people)
        assert len(bots) == rivals and bool(set(bots) & set(EARLY_RIVALS)) == bool(rivals)


def test_no_rival_has_a_persons_name():
    seen = {bot for seed in range(40) for bot in drawn(seed, ("GUS", "felix", "Judith"))}
    assert seen == {"presser", "shadow", "climber"}


@pytest.mark.parametrize("winner", CASUAL_RIVALS)
def test_a_rival_who_stays_keeps_a_seat(winner):
    assert all(winner in drawn(seed, staying=[winner]) for seed in range(20))


@pytest.mark.parametrize(("argv", "typed"), [(["match"], []), ([], ["g match"])])
def test_a_match_that_counts_draws_its_rivals_by_its_seed(cli, home, calendar, argv, typed):
    cli(*argv, typed=typed)
    assert saved_bots(home) == drawn(saved_state(home)["seed"]) and saved_state(home)["rivals_drawn"]


def test_rivals_that_are_asked_for_are_not_drawn(cli, home):
    cli("match", "--bots", "climber,wild")
    assert saved_bots(home) == ("climber", "wild") and not saved_state(home)["rivals_drawn"]


@pytest.mark.parametrize("flags", [("--seed", 3), ("--cards", "10 9")])
def test_a_match_that_is_not_saved_has_the_dailys_three(cli, flags):
    out = cli("match", *flags).out
    assert {bot for bot, name in cast.RIVALS.items() if cast.load(name).name in out} == set(DAILY_RIVALS)


def test_so_does_a_match_that_cannot_count(cli, monkeypatch):
    cli("match")
    with failing_writes(monkeypatch, lambda write: True):
        out = cli("match").out
    assert {bot for bot, name in cast.RIVALS.items() if cast.load(name).name in out} == set(DAILY_RIVALS)


@pytest.mark.parametrize("rivals_drawn", [True, False])
def test_playing_again_draws_again_only_if_the_rivals_were_drawn(rivals_drawn):
    profile = Profile(Saved(), LaunchOptions(practice=True))
    seats = seats_for(("You",), ("shadow", "climber", "presser"))
    mode = CasualMatch(profile, new_state(RULES, seats, 6, rivals_drawn), True)
    mode.enter()
    finish(mode)
    winner = seats[mode.game.ranking()[0]].bot
    assert winner and winner not in drawn(7)
    mode.restart()
    assert bots_of(mode.players) == (drawn(7, staying=[winner]) if rivals_drawn else bots_of(seats))
    assert mode.snapshot()["match"]["game"]["state"]["rivals_drawn"] == rivals_drawn
