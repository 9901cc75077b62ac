"""Every game's rules meet the one contract, and a Session saves each of them alike."""

import json
from random import Random

import pytest

from blackjack import IllegalMove, Rules
from blackjack.card_game import CardGame
from blackjack.codec import decode
from blackjack.game import bet_move, bets_in
from blackjack.games.holdem.mode import SavedGame
from blackjack.games.holdem.rules import Holdem
from blackjack.games.match.rules import Match, with_limits
from blackjack.games.poker.rules import VideoPoker
from blackjack.games.quest.rules import PlainTable
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.rules import Run, RunState
from blackjack.saves.profile import Profile, Saved
from blackjack.session import NotSaved, Session

MOVES = [
    *("hit", "stand", "double", "split", "surrender", "insure", "decline", "peek", "swap", "yes", "draw", "hold"),
    *("bet 100", "bet 100 -", "bet - 25", "bet 25 50", "bet - -", "bet 0", "bet -5", "bet", "bet ten", "bet ²"),
    *("", "hold AS", "hold nothing", "deal", "nothing", "-rose", "rose rose", "call", "raise", *CHARMS),
]
MATCH_RULES = with_limits(Rules())


def seated(game):
    game.seat([10**6, 10**6])
    return game


# For each game: how to begin one from a seed, and how to resume one from a checkpoint.
GAMES = {
    "blackjack": (lambda seed: seated(PlainTable(Rules(), seed)), lambda data: seated(PlainTable.resume(data))),
    "poker": (lambda seed: seated(VideoPoker(seed)), lambda data: seated(VideoPoker.resume(data))),
    "match": (
        lambda seed: Match(MATCH_RULES, 2, seed),
        lambda data: Match(MATCH_RULES, 2, data["seed"], "", data["trail"]),
    ),
    "road": (lambda seed: Run(Run.begin(seed)), lambda data: Run(decode(RunState, data))),
    "holdem": (
        lambda seed: CardGame(Holdem, seed, 20),
        lambda data: SavedGame(data["seed"], data["rounds"], data["scores"][0], []).restore(),
    ),
}
each_game = pytest.mark.parametrize("name", GAMES)


class Disk:
    """Stands where the save file would, and fails while it has ``trouble``."""

    trouble, writable, notices = "", True, ()

    def write(self, data): ...


def new_session(name, seed=1):
    disk = Disk()
    return Session(Profile(Saved(), file=disk), GAMES[name][0](seed), "game"), disk


def legal_moves(game):
    return [move for move in MOVES if game.refusal(move) is None]


def play(session, move):
    session.play(move, must_be_saved=True, may_wait=False)
    if session.is_unpaid:
        session.take_checkpoint()


def cards(view):
    """What a player can see of a game, without the banks, which a checkpoint may leave to its mode."""
    return view.cards if hasattr(view, "cards") else (view.hands, view.dealer, view.legal, view.unseen)


@each_game
def test_a_move_is_refused_by_play_just_when_it_has_a_refusal_and_then_changes_nothing(name):
    game, chooser = GAMES[name][0](1), Random(1)
    for _ in range(60):
        if not game.ask():
            break
        before = game.ask(), game.view(), game.checkpoint()
        for move in MOVES:
            if reason := game.refusal(move):
                with pytest.raises(IllegalMove) as refused:
                    game.play(move)
                assert (str(refused.value), game.ask(), game.view(), game.checkpoint()) == (reason, *before)
        game.play(chooser.choice(legal_moves(game)))
    assert game.rounds > 3


@each_game
def test_a_checkpoint_and_its_moves_bring_back_any_moment_of_a_round(name):
    (session, _), chooser, compared = new_session(name), Random(2), 0
    while session.game.ask() and compared < 30:
        play(session, chooser.choice(legal_moves(session.game)))
        checkpoint, moves = json.loads(json.dumps([session.checkpoint, session.moves]))
        profile = Profile(Saved())
        resumed = Session.resume(profile, lambda data=checkpoint: GAMES[name][1](data), moves, "game", "Void.")
        assert resumed.game.ask() == session.game.ask() and not profile.notices
        if session.moves and not bets_in(session.moves[-1]):
            assert cards(resumed.game.view()) == cards(session.game.view())
            compared += 1
    assert compared > 3


@each_game
@pytest.mark.parametrize("moves", [["nonsense"], [7], "hit", None])
def test_moves_that_cannot_be_played_again_void_their_round(name, moves):
    session, _ = new_session(name)
    while session.game.ask().kind not in ("bet", "deal"):
        play(session, legal_moves(session.game)[0])
    profile = Profile(Saved())
    resumed = Session.resume(profile, lambda: GAMES[name][1](session.checkpoint), moves, "game", "Void.")
    assert profile.notices == ["Void."] and not resumed.moves and resumed.checkpoint != session.checkpoint


@each_game
def test_a_move_is_refused_if_it_cannot_be_saved_once_the_save_has_known_the_game(name):
    session, disk = new_session(name)
    disk.trouble = "no space"
    play(session, legal_moves(session.game)[0])  # these cards could never be dealt again
    disk.trouble = ""
    play(session, legal_moves(session.game)[0])
    disk.trouble, before = "no space", (session.game.view(), list(session.moves))
    with pytest.raises(NotSaved, match="This game waits until it can be saved"):
        play(session, legal_moves(session.game)[0])
    assert (session.game.view(), session.moves) == before


@pytest.mark.parametrize("amounts", [[100], [5, None, 25], [None]])
def test_bets_are_read_as_they_were_written(amounts):
    assert bets_in(bet_move(*amounts)) == amounts
