"""Hold'em as a person plays it: in line mode, on the screen, and from one launch to the next."""

import json
import re
import shutil
from random import Random

import pytest
from failing_disk import cards_in, failing_writes
from sittings import ROOT
from strict_canvas import be_strict
from typist import FULL, SMALL, Typist, screens_in, screens_of

from blackjack import cast, keys
from blackjack.card_game import CardGame
from blackjack.draw.canvas import Size
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE
from blackjack.games.holdem.bots import Loose
from blackjack.games.holdem.mode import RIVALS, open_holdem
from blackjack.games.holdem.rules import Holdem
from blackjack.saves.profile import Profile

KINGS = "KS KH 5D 9C 5S 9D 2C KD 7H"
WHOLE_GAME = ["call"] * 200


def part(home):
    return json.loads((home / "save.json").read_text())["holdem"]


def change_part(home, change):
    data = json.loads((home / "save.json").read_text())
    change(data["holdem"])
    (home / "save.json").write_text(json.dumps(data))


def screens(typed, size=FULL, cards=KINGS, rival="caller"):
    mode = open_holdem(Profile(), CardGame(Holdem, 1, 20, cards=cards), rival)
    mode.enter()
    return screens_in("holdem", mode, Typist(typed, size))


def test_a_hand_in_line_mode(cli):
    out = cli(
        "holdem", "--bots", "caller", "--cards", KINGS, typed=["check", "r", "fold", "t", "check", "b", "bet"]
    ).out
    assert "Your move? fold, call or raise: check\nAnswer fold, call or raise." in out
    assert "You raise by $50.\nCaller calls. Here is the flop.\nCaller checks." in out
    assert "fold\nAnswer check or bet." in out and re.search(r"random hand 8\d% of the time. It costs nothing", out)
    assert "You have KS KH: three kings. Best five: KS KH KD 9D 7H." in out
    assert "You win $300. Three kings beats two pair (nines and fives)." in out


@pytest.mark.parametrize(
    "cards, verdict",
    [
        ("2S 3H 2D 3C AS KS QD JH 10C", "You break even. The hands tie."),
        ("6S 3H 6D KC 6H 9S QD 2H 10C", "You lose $50. Both have a pair of sixes, but the king beats the queen."),
        ("AS 2H KD KC 3H 4S 5D 9H JC", "You win $50. A straight to the five beats a pair of kings."),
    ],
)
def test_a_showdown_says_why(cli, cards, verdict):
    assert verdict in cli("holdem", "--bots", "caller", "--cards", cards, typed=["call"] * 4).out


def test_the_tip_gives_the_pot_odds(play):
    game = (
        play("holdem", "--bots", "caller", "--speed", "instant", "--cards", KINGS)
        .see("[Space] deal")
        .press(" ")
        .see("[F]old")
        .press("t")
    )
    game.see("You beat a random hand 8", "Calling $25 pays if you win 25% of the time.")
    game.press("c").see("Here is the flop").press("f").see("No need to fold")


def test_the_cards_that_count_are_named_and_marked_and_the_rivals_cards_wait_for_the_showdown():
    *before, last = screens(" cccc")
    assert last.count("╔") == 3 and "THREE KINGS" in last and "$50 AHEAD" in last and "POT" not in last
    assert "TWO PAIR (NINES AND FIVES)" in last and "Three kings beats two pair (nines and fives)." in last
    assert not any("TWO PAIR" in screen or "│9  ♣" in screen for screen in before if "You win" not in screen)
    assert "three of a kind: K♠ K♥ K♦\n" in screens(" cccc", SMALL)[-1]


def test_one_key_deals_and_the_arrows_choose_a_rival():
    assert "> BARNEY <" in screens("", rival="loose")[-1] and "> SADIE <" in screens([keys.LEFT], rival="loose")[-1]
    assert re.search(r"HAND 1 OF 20.*FLINT", screens([keys.RIGHT, " "], rival="loose")[-1], re.S)


@pytest.mark.parametrize("size", [SMALL, Size(60, 20), Size(79, 30), FULL, Size(100, 30), Size(120, 40), Size(200, 60)])
@pytest.mark.parametrize("rival", [*RIVALS, "random"])
def test_nothing_is_cut_off_or_covered(monkeypatch, size, rival):
    be_strict(monkeypatch)
    typed = Random(rival).choices("  ccccrrf", k=420)
    shown = screens(typed, size, "KS KH QD QC QS 7D 7C KD 2H", rival)
    assert any(re.search(r"You (beat|lose to) \w+ by|are level", screen) for screen in shown)


@pytest.mark.parametrize("name", RIVALS.values())
def test_a_rival_fits_both_sizes(name):
    character = cast.load(name)
    for figure, size in ((character.small, SMALL_FIGURE), (character.large, LARGE_FIGURE)):
        rows = figure.art.splitlines()
        assert len(rows) == size.height and max(map(len, rows)) <= size.width
    assert max(len(line) for lines in character.lines.values() for line in lines) <= 36  # for the smallest window


def test_a_game_left_after_every_move_ends_as_one_played_straight_through(cli, home, monkeypatch):
    monkeypatch.setattr(Loose, "bluffs", 0)  # or its dice would start again at each launch
    cli("holdem")
    seed, last = part(home)["unfinished"]["seed"], ""
    while part(home)["unfinished"]:
        last = cli("holdem", typed=["call"]).out
    ending = re.search(r".* after 20 hands\.", cli("holdem", "--seed", seed, typed=WHOLE_GAME).out)[0]
    assert ending in last and part(home)["played"] == {"loose": 1}


def test_a_win_is_recorded_once_and_leads_to_the_next_rival(cli, home):
    cli("holdem")
    change_part(home, lambda saved: saved["unfinished"].update(rounds=19, net=40, moves=[], seed=1))
    out = cli("holdem", typed=[*["call"] * 8, "sadie"]).out
    won = re.search(r"You beat Barney by (\S+) after 20 hands.\nPlay Flint next\?.*The rival is Sadie", out, re.S)[1]
    assert f"Best game +{won} Beat Barney 1 of 1" in " ".join(cli("stats").out.split())
    assert part(home)["rival"] == "sharp" and "$2,000" in cli().out


def test_a_real_save_opens_at_the_same_cards(cli, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/saves/4-holdem-in-mid-hand.json", home / "save.json")
    assert "even after 1 hand.\nShared: 8D 6D 6S JD. Pot: $400.\nYou have 8S 9S" in cli("holdem").out


def test_it_is_in_the_list_and_can_be_given_up_there(cli, home):
    assert "7. HOLD'EM: 20 hands against one rival.\n" in cli(typed=["g"]).out
    assert "HAND 1 OF 20" in screens_of("g7  ", saving=True)[-1]
    out = cli(typed=["g", "give up holdem", "y"]).out
    assert "Your game of hold'em is waiting" in out
    assert "(hand 1 of 20)" in out and "(0 won of 1)" in out and part(home)["unfinished"] is None


def test_new_gives_up_and_another_rival_waits_for_that(cli, home):
    cli("holdem", "--bots", "rock")
    assert "This game was unfinished" in cli("holdem", "--bots", "sharp").out and part(home)["rival"] == "rock"
    assert "The rival is Sadie" in cli("holdem", "--bots", "sharp", "--new").out and part(home)["played"] == {"rock": 1}


@pytest.mark.parametrize("flags", [["--seed", 1], ["--cards", "AS"], ["--bots", "random"]])
def test_practice_leaves_the_save_alone(cli, home, flags):
    assert "This game is not saved." in cli("holdem", *flags, typed=["call"]).out and not (home / "save.json").exists()


@pytest.mark.parametrize(
    "damage, notice",
    [
        ({"moves": ["deal", "shove"]}, "void"),
        ({"net": 10**6}, "damaged"),
        ({"rounds": 21}, "damaged"),
        ({"seed": "x"}, "damaged"),
    ],
)
def test_a_damaged_game_is_reported_and_the_record_stays(cli, home, damage, notice):
    cli("holdem")
    change_part(home, lambda saved: (saved["unfinished"].update(damage), saved.update(played={"rock": 3})))
    status, out, _ = cli("holdem")
    assert status == 0 and notice in out and "Your move?" in out and part(home)["played"] == {"rock": 3}


def test_no_card_is_shown_that_was_not_saved(cli, monkeypatch):
    cli("holdem")
    with failing_writes(monkeypatch, lambda write: write > 1):
        out = cli("holdem", typed=["call"] * 3).out
    assert "waits until it can be saved" in out and len(set(cards_in(out))) == 2


@pytest.mark.parametrize(
    "flags", [["--bots", "rock,sharp"], ["--bots", "none"], ["--bots", "basic"], ["--cards", "AS AS"]]
)
def test_a_bad_flag_gets_one_line(cli, flags):
    status, _, err = cli("holdem", *flags)
    assert status == 2 and err.startswith(f"blackjack: {flags[0]}") and err.count("\n") == 1


def test_it_is_played_with_the_mouse_on_a_terminal(play):
    game = play("holdem", "--speed", "instant", "--cards", KINGS).click("SADIE").see("> SADIE <").click("[Space] deal")
    game.see("A PAIR OF KINGS").click("[F]old").see("You lose $25", "$25 BEHIND").press("q").ends()


def test_bots_are_watched_at_both_pokers(cli):
    out = cli("watch", "--game", "holdem", "--bot", "caller", "--cards", KINGS, "--rounds", 1).out
    assert "Caller has KS KH: three kings" in out and re.search(r"Caller beats Flint by \$\d+ after 1 hand", out)
    assert "Sadie, who is sharp" in cli("watch", "--game", "holdem", "--bot", "caller", "--bot", "sharp").out
    out = cli("watch", "--game", "poker", "--cards", "JS JH 4D 7C 9S JD 2C 5H", "--rounds", 1).out
    assert "Perfect holds JS JH, ending with JS JH JD 2C 5H" in out and "stops with $2,200 after 1 hand" in out
