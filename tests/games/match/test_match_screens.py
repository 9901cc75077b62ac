"""The round of bets and the result, on the screen."""

import re

import pytest
from matches import RULES, match_after, seed_with_button_at
from strict_canvas import be_strict
from typist import FULL, SMALL, Typist, screens_in

from blackjack import Rules, cast, keys
from blackjack.draw import lettering
from blackjack.draw.canvas import Size
from blackjack.draw.themes import art_for
from blackjack.games.match import narrator, saved
from blackjack.games.match.mode import DailyMatch

TRIO = ("cautious", "wild", "shark")
LEVEL = [2000] * 4
ALL_TWENTIES = "10 10 10 10 9 10 10 10 10 9"  # against the dealer's 18
SIZES = [SMALL, Size(56, 16), Size(79, 40), FULL, Size(81, 29), Size(104, 33), Size(120, 40), Size(160, 48)]
SIZES += [Size(250, 24), Size(80, 70), Size(250, 70)]


@pytest.fixture(autouse=True)
def strict(monkeypatch):
    be_strict(monkeypatch)


def screens(mode, typed="", size=FULL, speed="instant", plain=False):
    typist = Typist(typed, size)
    typist.art = art_for(unicode=not plain)
    return screens_in("daily" if mode.date else "match", mode, typist, speed)


def has_large(screen, digits):
    return all(row in screen for row in lettering.small(digits, 16, 3, False, low=True))


def test_the_paid_hand_is_shown_and_then_cleared_before_any_new_bet():
    shown = screens(match_after([LEVEL], ALL_TWENTIES, bots=TRIO), " s", speed="normal")
    paid = max(number for number, screen in enumerate(shown) if "DEALER" in screen)
    assert "20 beats 18. You win $100." in shown[paid] and "HAND 2 OF" in shown[paid]
    assert all("HAND 3 OF" in screen and not set("♠♥♦♣") & set(screen) for screen in shown[paid + 1 :])
    assert "20 beats 18. You win $100." in shown[-1] and "won $100" in shown[-1]


def test_the_bets_appear_one_by_one_and_are_large():
    mode = match_after([LEVEL], bots=TRIO, seed=4)
    order = mode.game.order_on(2)
    shown = [screen for screen in screens(mode, "350 ", speed="normal") if "broke even" in screen]
    waiting = [screen.count("to bet") for screen in shown]
    assert order[-1] != 0 and waiting == sorted(waiting, reverse=True) and {0, 1, 2} <= set(waiting)
    assert has_large(shown[-1], "350")


def test_with_several_people_it_is_plain_whose_turn_it_is():
    mode = match_after([LEVEL], people=("Ann", "Bob"), bots=TRIO[:2])
    first, second = (mode.names[seat] for seat in mode.game.order_on(2) if seat < 2)
    shown = screens(mode, " ")
    for screen, name, other in ((shown[0], first, second), (shown[-1], second, first)):
        assert f"{name.upper()} <<" in screen and f"{name}: Your bet" in screen
        assert f"{other}: Your bet" not in screen and screen.count("<<") == 1


def test_the_closing_hands_follow_the_bet_as_it_is_typed():
    assert "If you bet" not in screens(match_after([[2000, 2350]] * 6))[-1]
    assert "T gives a tip" in screens(match_after([[2000, 2350]] * 7))[-1]
    mode = match_after([[2000, 2350]] * 9, seed=seed_with_button_at(0))
    before, *_, after = screens(mode, "900")
    lead = 900 - 350 - mode.game.view().match.bets[1]
    assert re.search(r"You win: \$2,100 +\$\d+ behind", before) and re.search(rf"\$2,900 +\${lead} ahead", after)
    for illegal in ("5", "1001", "999999"):
        screen = screens(mode, illegal)[-1]
        assert "You win" not in screen and ">> YOU <<" in screen
    assert re.search(rf"you win +\${lead} ahead", screens(mode, "900", SMALL)[-1])


def test_a_small_window_keeps_the_bettor_and_the_richest_rivals_beside_the_table():
    screen = screens(match_after([[500, 900, 2350, 1800]] * 9, bots=TRIO), size=SMALL)[-1]
    assert all(text in screen for text in ("YOU", "DUKE", "VINCE", "Duke wins", "you lose")) and "EDNA" not in screen


def test_a_rival_speaks_once_of_what_happened_and_looks_it():
    mode = match_after([[2050, 2000]] * 2, "10 10 10 7 10 8", bots=("cautious",), seed=seed_with_button_at(0))
    before, *_, after = screens(mode, " s")
    assert sum(after.count(line) for line in cast.load("edna").lines["takes lead"]) == 1
    assert "(o)-(o)" in before and "(^)-(^)" in after


def test_the_first_screen_introduces_the_rivals_with_their_scores():
    mode = match_after([], bots=TRIO)
    saved.add_scores(mode.profile, 2, {"shark": 1})
    (screen,) = screens(mode, size=Size(120, 40))
    assert all(text in screen for text in ("leads you 1-0", cast.load("duke").manner, "$2,000 and 10 hands"))
    assert any(line in screen for line in cast.load("vince").lines["hello ahead"])


def finished(**choices):
    trail = [[2000, 2100, 1500, 2000]] * 4 + [[2600, 2100, 1500, 2000]] * 5 + [[2500, 2100, 0, 2900]]
    return match_after(trail, bots=TRIO, bets=dict.fromkeys(range(1, 22), (100, 25, 1000, 900)), **choices)


def test_the_podium_the_race_and_the_bets():
    podium, race, bets = screens(finished(), "  ")
    assert re.search("2nd YOU.*3rd EDNA.*4th DUKE", podium.replace("\n", "")) and "1st VINCE" in podium
    assert podium.count('"') == 6 and "leads you 1-0" in podium and "Vince wins the match!" in podium
    assert sorted(re.findall(r"\b[EYVD]\b", race.split("THE RACE")[1])) == sorted("E" * 4 + "Y" * 5 + "V")
    assert re.search("VINCE.*2,900.*YOU.*2,500.*EDNA.*DUKE", race, re.S)
    assert re.search(r"10 +\$500 ahead of Edna +\$100 +\$\d+ +lost \$100", bets) and "only an estimate" in bets
    assert "Your last bet was poor." in bets


def test_the_words_of_neighbours_on_the_podium_stay_apart(monkeypatch):
    words = dict.fromkeys((1, 2, 3), "xxxxxxxxxxxxxx xx xxxxxx")  # the first two would fill a step
    monkeypatch.setattr(narrator, "last_words", lambda *_: words)
    (podium,) = screens(finished())
    assert podium.count('"x') == 3 and 'x "x' not in podium


def test_the_first_key_is_not_lost_to_a_pause():
    mode = match_after([], bots=TRIO, seed=seed_with_button_at(1, seats=4))
    (screen,) = screens(mode, speed="normal")
    assert "Your bet" in screen


def test_one_who_is_out_sees_the_standings_after_the_hand_with_one_button():
    mode = match_after(
        [[100, 2000, 2000, 2000]] * 4, "10 10 10 10 10 7 9 9 9 9", bots=TRIO, seed=seed_with_button_at(0, 4)
    )
    screen = screens(mode, " s")[-1]
    assert re.search(r">4th You +out", screen) and screen.count("(B)") == 1


def test_those_who_are_out_are_placed_by_how_long_they_lasted():
    screen = screens(match_after([[2000, 2000, 0, 900], [2000, 2100, 0, 0]], bots=TRIO))[-1]
    assert re.search(r"4th \$0 +3rd \$0", screen)


def test_with_several_people_the_headline_names_no_place():
    podium = screens(match_after([[1000, 900, 2000]] * 10, people=("Ann", "Bob")), size=Size(100, 30))[-1]
    assert all(row in podium for row in lettering.small("THE PODIUM", 98, 7, False))


def test_only_n_plays_again():
    mode = finished()
    assert "PAGE 3 OF 3" in screens(mode, [*"   ", keys.LEFT])[-1] and mode.game.over
    assert "HAND 1 OF 10" in screens(mode, "n")[-1] and not mode.game.rounds


@pytest.mark.parametrize(("saved_hands", "played", "next_hands"), [(5, 5, 5), (21, 21, 21), (None, 21, 10)])
def test_playing_again_keeps_a_length_that_was_chosen(saved_hands, played, next_hands):
    mode = match_after([[2000, 2100]] * played, hands=saved_hands)
    assert f"HAND 1 OF {next_hands}" in screens(mode, "n")[-1]


def test_h_on_20_asks_first_in_a_match_too():
    mode = match_after([LEVEL], ALL_TWENTIES, bots=TRIO)
    *_, asked, after = screens(mode, " hn")
    assert "[Y]es" in asked and "Hard 20" in after and len(mode.game.view().hand.cards) == 2


LONG = ("Cyrus Montgomery Jones", "李雷李雷李雷李雷李雷")
RICH = Rules(min_bet=25)
TABLES = [
    ([123_456.5, 2000.5], {"people": LONG[:1], "bots": ("sprinter",), "rules": RICH}),
    ([2000.5, 12_345.5, 0, 900], {"bots": TRIO, "rules": RULES}),
    ([25, 1000.5, 99_999.5, 0, 900], {"people": LONG, "bots": ("sniper", "random", "climber"), "rules": RICH}),
]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_cut_or_covered_at_any_size(size, plain):
    for chips, choices in TABLES:
        for hands, length in ((0, 10), (4, 10), (9, 10), (10, 10), (5, 5), (26, 30), (30, 30)):
            bets = dict.fromkeys(range(1, 31), tuple(25 * bool(dollars) for dollars in chips))
            mode = match_after([chips] * hands, bets=bets, hands=length, **choices)
            for _ in range(12):
                saved.add_scores(mode.profile, 2, dict.fromkeys(choices["bots"], 1))
            shown = screens(mode, "   " if hands == length else "a", size, plain=plain)
            assert (
                re.search("FINAL STANDINGS|THE RACE|THE BETS|SHARE IT", shown[-1])
                if hands == length
                else "[Space] deal" in shown[-1]
            )


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_every_title_card_fits_with_its_advice(size, plain):
    for day in range(18, 26):
        profile = match_after([]).profile
        mode = DailyMatch(profile, f"2026-12-{day}", counts=False)
        mode.enter()
        (screen,) = screens(mode, size=size, plain=plain)
        assert re.search("Today.*(ten|13|less|ace|double|eights)\\.", screen, re.S)
