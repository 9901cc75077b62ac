"""The road in curses: its keys and pictures without a terminal, and then the mouse and the real thing on a pty."""

import json
import re
from itertools import chain
from random import Random

import pytest
from road_sittings import (
    FIVE_CHARMS,
    LOSES,
    SIXTEEN,
    WINS,
    about_to_clear,
    at_a_deal,
    from_the_file,
    in_the_shop,
    new_road,
    road_at,
    write_road,
)
from strict_canvas import be_strict
from typist import FULL, SMALL, Typist, screens_in

from blackjack import cast, keys
from blackjack.draw import lettering
from blackjack.draw.canvas import Canvas, Size
from blackjack.draw.frame import felt_of
from blackjack.draw.themes import art_for
from blackjack.games.road import pictures, words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS, STOPS
from blackjack.games.road.house import House
from blackjack.games.road.mode import FinishedRun
from blackjack.games.road.rules import Run, Visit
from blackjack.games.road.unlocks import FEATS
from blackjack.money import dollars

pytestmark = pytest.mark.usefixtures("fixed_road", "calendar", "framed_charms")
INSTANT, HELD, PRICE = ("--speed", "instant"), FIVE_CHARMS.split(), ROAD[1].price
SEASONED = {"runs": 1, "last": FinishedRun(1, 0, 9, ""), "feats": list(FEATS), "rungs_won": len(RUNGS)}
SIX_RED_CARDS = "2H KC 2D 9H 3H 3D 5H 6D"  # they make 21, which does four feats
both_sizes = pytest.mark.parametrize("size", [FULL, SMALL], ids=["80x24", "40x12"])


def screens(road, typed, size=FULL, speed="instant"):
    return screens_in("road", road, Typist(typed, size), speed)


def screen(state, typed, size=FULL):
    """What a player who has nothing left to learn or to unlock sees after these keys."""
    return screens(road_at(state, **SEASONED), typed, size)[-1]


def in_words(shown):
    return " ".join(shown.split())


def state_after(state, typed, size=FULL):
    road = road_at(state, **SEASONED)
    screens(road, typed, size)
    return road.state


# The fork and the shop


@both_sizes
@pytest.mark.parametrize("offer", [["mask", "banana", "bullseye"], ["rose", "dice", "mask"]], ids=["new", "upgrades"])
def test_no_slip_of_a_key_buys_drops_or_swaps(offer, size):
    slips, left_the_shop = [*"    123456", keys.ENTER, keys.ENTER], False
    for chooser in map(Random, range(8)):
        state = in_the_shop(2, FIVE_CHARMS, offer=offer, top=SIXTEEN.split())
        road = road_at(state, **SEASONED)
        screens(road, chooser.choices(slips, k=25), size)
        view = road.game.view()
        assert (road.state.bank_cents, list(road.state.charms)) == (state.bank_cents, HELD)
        assert (str(view.road.sleeve), view.road.used) == (state.sleeve, ())
        left_the_shop |= bool(view.legal)
    assert left_the_shop == ("rose" in offer)


def test_the_shop_gives_what_a_charm_adds_in_dollars():
    state = in_the_shop(2, offer=["stilts", "ladder", "banana"])
    assert re.findall(r"here, (\S+)", screen(state, " ")) == ["+$1,500", "+$1,000"]


def test_the_fork_gives_the_hands_of_the_dealer_who_is_pointed_at():
    state = in_the_shop(4, "hourglass", routes=["uncle", "magpie"])
    assert "in 7 hands" in screen(state, "1") and "in 10 hands" in screen(state, "2")


def test_a_tip_in_the_shop_stays_only_while_it_is_followed():
    state = in_the_shop(spare=5000)
    assert "Take " in screen(state, "t ") and "Take " not in screen(state, ["t", keys.RIGHT, " "])


def test_the_fork_shows_both_rules_the_price_and_the_offer():
    shown = screen(in_the_shop(), "")
    assert all(text in shown for text in ("UNCLE LOU", "BRUNO", "Ties lose", f"${PRICE:,}", "free", "Mask", "Banana"))


@both_sizes
@pytest.mark.parametrize(
    ("held", "spare", "typed", "charms", "dealer", "spent"),
    [
        ("rose", 0, "   ", "rose mask", "uncle", 0),
        ("rose", 0, " 3 2b", "rose bullseye banana", "uncle", PRICE),
        ("rose", -1, "  b ", "rose mask", "uncle", 0),
        ("rose", -1, "2 2 3 ", "rose banana bullseye", "bruno", 0),
        ("rose", 0, [keys.RIGHT, " ", keys.LEFT, " ", "n"], "rose bullseye", "bruno", 0),
        ("rose", 0, " n", "rose", "uncle", 0),
        ("rose", 0, ["2", " ", " ", keys.ESCAPE, *" 2  "], "rose banana", "uncle", 0),
        (FIVE_CHARMS, 0, "  4x ", "stilts rose sevens glove mask", "uncle", 0),
        (FIVE_CHARMS, 0, "  xb2x", "rose dice glove mask banana", "uncle", PRICE),
        (FIVE_CHARMS, 0, [*"  xb", keys.ESCAPE, *" n"], FIVE_CHARMS, "uncle", 0),
    ],
    ids=["free", "buy", "too dear", "harder", "arrows", "none", "Esc", "drop", "buy and drop", "Esc after both"],
)
def test_the_keys_of_the_shop_make_one_pick(size, held, spare, typed, charms, dealer, spent):
    before = in_the_shop(2, held, spare)
    state = state_after(before, typed, size)
    assert (state.stage, list(state.charms), state.dealer) == ("bet", charms.split(), dealer)
    assert state.bank_cents == before.bank_cents - 100 * spent


def test_a_pick_that_is_half_made_changes_nothing():
    assert state_after(in_the_shop(2, FIVE_CHARMS), "  xb") == in_the_shop(2, FIVE_CHARMS)


def test_only_the_charm_that_the_magpie_has_is_marked_as_stolen():
    shown = [screen(at_a_deal(3, "rose cat", dealer=dealer), "") for dealer in ("magpie", "rex")]
    assert [text.count("STOLEN") for text in shown] == [1, 0]


def test_a_digit_only_points_and_an_upgrade_shows_its_next_level():
    shown = screen(in_the_shop(offer=["mask", "rose", "cat"]), " 302")
    assert "take the Rose" in shown and "ROSE II" in shown and f"x{CHARMS['rose'].amount(2):g} " in shown


def test_the_rung_is_chosen_before_the_first_pick_among_those_that_are_open():
    road = new_road()
    road.saved.rungs_won = 1
    *_, second, third = screens(road, [keys.UP, keys.UP])
    assert "DIFFICULTY 2" in second and RUNGS[1].text in second
    assert "Difficulty 3 is locked" in third and road.state.rung == 2


def test_a_charm_that_is_being_dropped_is_not_sold_as_an_upgrade():
    state = in_the_shop(charms=FIVE_CHARMS, offer=["mask", "dice", "rose"])
    *_, after_drop, pointed, tipped = screens(road_at(state, **SEASONED), "  4x2t")
    assert "yours is dropped" in after_drop and "[B]uy the Rose II" in pointed and "Dice" not in tipped.splitlines()[18]


def test_a_digit_points_at_the_slot_with_that_number():
    state = in_the_shop(charms=FIVE_CHARMS, offer=["mask", "rose", "banana"])
    assert "[X] drop the Dice" in screen(state, " 2 1b4")


@pytest.mark.parametrize(("sleeve", "asks"), [("AS", False), ("KS", True)])
def test_it_asks_before_a_draw_to_20_unless_the_sleeve_makes_that_safe(sleeve, asks):
    assert ("Double a hard 20?" in screen(at_a_deal(cards="KS 9C QS 8H 9D", sleeve=sleeve), " d")) == asks


def test_a_dealer_who_is_known_to_stand_is_not_expected_to_bust():
    state = at_a_deal(charms="banana", cards=SIXTEEN)
    assert ["DEALER BUST PAYS" in screen(state, typed) for typed in (" ", " k")] == [True, False]


@pytest.mark.parametrize(("cents", "text"), [(1_250_000, "+12,500"), (20_880_000, "+208K"), (382_200_000, "+3,822K")])
def test_a_long_figure_is_shortened_to_keep_its_big_letters(cents, text):
    assert pictures._in_big_letters(cents, 28) == text and len(lettering.small(text, 28, 3, plain=False)) == 3


def test_the_last_hand_says_what_it_must_win():
    state = at_a_deal(cards=SIXTEEN, played=House().hands - 1)
    assert "deal the last hand" in screen(state, "")
    assert f"must win {dollars(state.target_cents - state.bank_cents)}" in screen(state, " ")


def test_d_changes_a_run_that_has_not_begun_for_todays():
    road = new_road()
    road.saved.last = SEASONED["last"]
    screens(road, "dn")
    assert not road.state.date
    screens(road, "dy")
    assert (road.state.date, road.state.seed, road.saved.runs) == ("2027-01-05", 20270105, 0)


def test_t_gives_a_tip_at_the_fork_the_deal_and_a_move():
    assert "Take " in screen(in_the_shop(), "t") and "Deal." in screen(at_a_deal(), "t")
    assert "Swap the 6" in screen(at_a_deal(cards=SIXTEEN, peeks=0), " t")


def test_the_options_give_no_house_edge_as_the_coach_knows_no_charms():
    shown = screen(at_a_deal(), "o")
    assert "Theme" in shown and "edge" not in shown


# A hand


def test_at_80x24_there_is_a_blank_row_above_each_hand():
    rows = screen(at_a_deal(4, RICH, SIXTEEN, "veil"), " ").splitlines()
    tops = [y for y, row in enumerate(rows) if "╭───────╮ ╭───────╮" in row]
    left = rows[tops[0]].index("╭───────╮")
    assert [rows[y - 1][left : left + 30].strip() for y in tops] == ["", ""]


@pytest.mark.parametrize("name", DEALERS)
def test_the_house_rule_leaves_room_for_all_that_the_dealer_says(name):
    view, lines = Run(at_a_deal(dealer=name)).view(), dict(cast.load(name).lines)
    for band in ("", *lines.pop("leaves")):
        for quip in chain(*lines.values()):
            scene, canvas = pictures.RoadScene(view, pictures.pose_of(name, quip=quip), band=band), Canvas(FULL)
            pictures.paint_road_table(scene, canvas, felt_of(FULL))
            assert quip in canvas.phrases, (band, quip)


def test_a_beginner_is_shown_no_difficulty_and_at_first_no_way_to_give_up():
    shown = screens(new_road(), " fyn")
    assert "stopped you" in shown[-1] and not any("difficulty" in each.lower() for each in shown)
    assert "[F]" not in shown[1] and "[F] give up" in screen(at_a_deal(visits=[Visit("rex", "WLWLW")]), "")
    assert "DIFFICULTY 1" in screen(at_a_deal(), "")


@both_sizes
def test_the_sleeve_the_swap_the_streak_and_the_pay_are_on_show(size):
    state = at_a_deal(5, "rose", "KH 9C 8D KS", sleeve="7C", streak=2)
    shown, pay = in_words(screen(state, " ", size)), round(100 * state.stake * 3 * CHARMS["rose"].amount(1))
    assert all(text in shown for text in ("SLEEVE", "→ 17", "STREAK", "x3", f"PAYS {dollars(pay)}"))
    after = in_words(screen(state, " w", size))
    assert "→" not in after and f"PAYS ${3 * state.stake:,}" in after


@pytest.mark.parametrize(("size", "mark"), [(FULL, "═ ROSE"), (SMALL, "*Rose")])
def test_a_charm_is_lit_only_while_it_would_pay(size, mark):
    state = at_a_deal(5, "rose", "KH 9C 7D KS 2S")
    assert [mark in screen(state, typed, size) for typed in (" ", " h")] == [True, False]


def test_a_bust_waits_for_a_swap_and_space_is_no_move():
    state = at_a_deal(cards=SIXTEEN, sleeve="3S")
    assert all(text in screen(state, " h ") for text in ("Space is never a move", "take the loss", "→ 19"))
    assert "HARD 19" in screen(state, " h w")


@pytest.mark.parametrize(("answer", "sleeve"), [(" n", "KS"), ([keys.ESCAPE], "KS"), ("y", "2D")])
def test_a_swap_that_would_bust_asks_first(answer, sleeve):
    road = road_at(at_a_deal(cards="KS 9C 6S KH 2D", sleeve="KS"))
    screens(road, [*" hw", *answer])
    assert str(road.game.view().road.sleeve) == sleeve


@both_sizes
def test_a_peek_shows_the_hole_card_and_nothing_else_does(size):
    state = at_a_deal(1, "periscope", "KH 9H 6H 5C 3D")
    before, after = screen(state, " ", size), screen(state, " k", size)
    assert "♣" not in before and "♦" not in before and "♣" in after and "3♦" in after


def test_a_win_is_counted_up_a_step_at_a_time_to_the_new_bank():
    state = at_a_deal(5, "sevens rose", "KH 8C 7D 9S 2H", streak=1)
    road = road_at(state, **SEASONED)
    frames, banks = screens(road, " hs", speed="normal"), [state.bank_cents + 100 * state.stake]
    for bonus in road.game.last_hand.bonuses:
        banks.append(banks[-1] + bonus.cents)
    first_seen = [[dollars(bank) in frame.splitlines()[1] for frame in frames].index(True) for bank in banks]
    assert len(set(first_seen)) == 4 and first_seen == sorted(first_seen) and banks[-1] == road.state.bank_cents


def test_a_big_win_is_cheered_for_longer():
    def frames(charms):
        return len(screens(road_at(at_a_deal(len(ROAD), charms, "KH KC QH 9S", streak=4)), " s", speed="normal"))

    assert frames("rose skull") < frames("rose rose rose skull skull skull")


def test_a_hopeless_stop_is_said_to_be_so_once():
    state = at_a_deal(STOPS, cards=LOSES, played=House().hands - 4)
    shown = screens(road_at(state, **SEASONED), " s r r")
    assert ["under 1%" in each for each in shown[:3]] == [False, False, True]
    assert not any("under 1%" in each for each in shown[3:])


def test_a_swap_for_a_blackjack_promises_nothing_for_a_dealers_bust():
    state = at_a_deal(charms="banana", cards="KS 6C 6S KH QD")
    assert "with a swap $300" in in_words(screen(state, " "))
    assert state_after(state, " w").bank_cents - state.bank_cents == 300_00


def test_a_swap_promises_no_win_against_a_better_total_that_has_been_seen():
    state = at_a_deal(cards="KS 9C 7S KH QD")  # 17 busts, and the ace makes 18 against 19
    assert "a swap could win" in screen(state, " h") and "a swap could win" not in screen(state, " kh")


def test_a_swap_to_a_low_hand_shows_the_pay_for_a_dealers_bust():
    state = at_a_deal(charms="banana mask", cards="KS 6C 7S KH QD", sleeve="2C")
    assert "with a swap $1,800" in in_words(screen(state, " "))
    assert state_after(state, " ws").best.net_cents == 1800_00


def test_each_charm_that_has_paid_shows_what_it_did():
    shown = screen(at_a_deal(5, "rose cherry", cards="KH 9C QH KS"), " s")
    assert "═ +$9,000 ═" in shown and "═ x3 ═" in shown


def test_the_pay_for_hands_left_over_is_explained_as_soon_as_the_bank_shows_it():
    shown = screens(road_at(about_to_clear(1), **SEASONED), " s", speed="normal")
    with_the_pay = [each for each in shown if "$4,999" in each]
    assert len(with_the_pay) > 1 and all("9 hands left over: +$1,800" in each for each in with_the_pay)


@pytest.mark.parametrize(("first_hand", "text"), [("hs", "EVEN WITH A WIN $0"), ("ds", "EVEN WITH A WIN -$200")])
def test_the_table_says_why_no_charm_is_lit_after_a_split_hand_is_lost(first_hand, text):
    state = at_a_deal(charms="rose", cards="8H 9C 8D 9S 6S KS KH")
    assert text in in_words(screen(state, " p" + first_hand))


@pytest.mark.parametrize(("short", "asks"), [(200, True), (201, False)])
def test_it_does_not_question_a_hit_on_19_if_the_last_hand_needs_more(short, asks):
    bank_cents = 100 * (ROAD[0].target - short)
    state = at_a_deal(cards="KS 9C 9S 9H 2S", sleeve="KH", played=House().hands - 1, bank_cents=bank_cents)
    assert any("Hit a hard 19?" in each for each in screens(road_at(state, **SEASONED), " hn")) == asks


def test_the_first_run_teaches_each_thing_once_and_later_runs_do_not():
    lessons, typed = ["W swaps your newest", "Not lost yet", "Wins in a row"], " hws"
    state = at_a_deal(cards=SIXTEEN, sleeve="4C")
    first, later = (screens(road_at(state, **record), [*typed, *" h"]) for record in ({}, SEASONED))
    assert [sum(lesson in each for each in first) for lesson in lessons] == [1, 1, 1]
    assert not any(lesson in each for each in later for lesson in lessons)


@both_sizes
def test_an_unlock_shows_the_charms_card_once_and_then_play_goes_on(size):
    road = road_at(at_a_deal(cards="2S KC 3S 9H 4S 5S 6S"))
    *_, card, table = screens(road, " hhhs  ", size)
    assert "CLOVER" in card and "Four cards" in card and "CLOVER" not in table and "deal" in table
    assert road.state.hands == 1 and not road.game.round


@pytest.mark.parametrize(("size", "pages"), [(FULL, 2), (SMALL, 4)], ids=["80x24", "40x12"])
def test_unlocks_share_a_screen_as_far_as_they_fit(size, pages):
    shown = screens(road_at(at_a_deal(cards=SIX_RED_CARDS)), " hhhhs" + " " * (pages + 1), size)
    unlocks = [each for each in shown if "Later games offer" in each]
    assert len(unlocks) == pages and "deal" in shown[-1]
    for title in ("CLOVER", "WISHBONE", "EMBER", "CATERPILLAR"):
        assert sum(title in each for each in unlocks) == 1


# The ending


def test_folding_asks_first_and_the_ending_shows_the_code_and_the_feats():
    state = at_a_deal()
    assert state_after(state, "f n").stage == "bet" and "one loan" in screen(state, "fy")
    assert "ends the game" in screen(state, "fyyf")
    assert all(text in screen(state, "fyyfy") for text in ("stopped you", words.code(state)))
    assert FEATS["clover"].text in screen(state, "fynf") and "Pick a charm" in screen(state, "fyn ")


def test_c_copies_the_result():
    road = road_at(at_a_deal(cards=WINS), **SEASONED)
    (copied,) = [each for each in screens(road, " sfync") if each.startswith("CLIPBOARD")]
    assert "🟩 Paloma" in copied and words.code(road.state) in copied


@pytest.mark.parametrize(
    ("typed", "stage", "stop"),
    [([*"  1", keys.ENTER, keys.ESCAPE], "won", STOPS), ("a", "pick", STOPS + 1), ("n", "pick", 1)],
)
def test_after_a_win_only_a_or_n_goes_on(typed, stage, stop):
    road = road_at(about_to_clear(STOPS), **SEASONED)
    screens(road, [*" s ", *typed])
    assert (road.state.stage, road.state.stop, road.saved.wins) == (stage, stop, 1)


# Every screen at many sizes

SIZES = [(40, 12), (41, 13), (60, 18), (79, 23), (79, 50), (200, 23), (80, 24), (81, 27), (80, 60), (99, 28)]
SIZES += [(100, 30), (114, 36), (120, 40), (159, 47), (160, 48), (200, 24), (200, 60)]
RICH = "caterpillar hourglass tightrope spectacles periscope " * 3
LAST, FOUR_EIGHTS = len(ROAD), "8S 6C 8H KH 8D 8C 2S 2H 3S 3H 2D 2C 3D 3C KS 9S 9H"
AT_THE_TABLE = ["sleeve", "streak"]
SCENES = {  # a state, the keys that lead to the screen, and what must be in sight there
    "first pick": (in_the_shop(stop=2, charms="", visits=[], routes=["rex"]), "", ["mask", "banana", "bullseye"]),
    "fork": (in_the_shop(2, RICH, offer=["candle", "ember", "vulture"]), "", ["uncle lou", "bruno", "free"]),
    "late fork": (in_the_shop(LAST, RICH, routes=["veil", "scratch"]), "2", ["madame veil", "old scratch"]),
    "shop": (in_the_shop(2, RICH, offer=["candle", "ember", "vulture"], rung=3), " ", ["candle", "ember", "vulture"]),
    "drop": (in_the_shop(2, RICH), "  5", ["perisc", "caterp", "[x]"]),
    "buy": (in_the_shop(LAST, RICH), "  x", ["banana", "bullseye", "[b]"]),
    "deal": (at_a_deal(4, RICH, dealer="magpie"), "", [*AT_THE_TABLE, "pays", "deal"]),
    "hand": (at_a_deal(4, RICH, SIXTEEN, "veil", streak=4), " k", [*AT_THE_TABLE, "pays", "→ 21", "16"]),
    "bust": (at_a_deal(4, RICH, SIXTEEN, "scratch"), " h", [*AT_THE_TABLE, "→ 17", "26", "[s]"]),
    "long hand": (at_a_deal(1, FIVE_CHARMS, "2 6 2 K 2 2 3 3 3 A"), " hhhhhh", [*AT_THE_TABLE, "pays", "18"]),
    "four hands": (at_a_deal(LAST, RICH, FOUR_EIGHTS, streak=9), " ppphshshsh", [*AT_THE_TABLE, "pays"]),
    "four paid": (at_a_deal(LAST, RICH, FOUR_EIGHTS, streak=9), " ppphshshshs", [*AT_THE_TABLE, "you win"]),
    "quits": (about_to_clear(LAST - 1, "KH KC QH 9S", charms=RICH, streak=9), " ks", ["quits"]),
    "loan": (at_a_deal(LAST, RICH), "fy", ["loan", "[y]", "[n]"]),
    "lost": (at_a_deal(3, RICH, WINS, loan_stop=2), " sfy", ["stopped you", "code"]),
    "won": (about_to_clear(STOPS, charms=RICH), " s ", ["[a]fter hours", "code"]),
    "last stop": (about_to_clear(LAST, charms=RICH, streak=9), " s ", [f"beat {LAST} dealers", "code"]),
    "unlock": (at_a_deal(1, RICH, SIX_RED_CARDS), " hhhhs ", ["caterpillar", "grows"]),
    "feats": (at_a_deal(), "fynf", ["five cards"]),
    "result": (at_a_deal(LAST, RICH), "fync", ["dealers"]),
}


class Painter(Typist):
    """Keeps the function that drew the last screen."""

    def show(self, draw):
        self.draw = draw


def painted(scene, plain):
    state, typed, _ = SCENES[scene]
    painter = Painter(typed, FULL)
    painter.art = art_for(unicode=not plain)
    screens_in("road", road_at(state, **({} if scene == "unlock" else SEASONED)), painter)
    for size in SIZES:
        yield size, "\n".join(painter.draw(Size(*size)).lines())


@pytest.mark.parametrize("plain", [False, True], ids=["drawn", "plain"])
@pytest.mark.parametrize("scene", SCENES)
def test_the_essentials_are_in_sight_at_any_size(scene, plain):
    for size, shown in painted(scene, plain):
        missing = [text for text in SCENES[scene][2] if text not in shown.lower()]
        assert not missing, f"{missing} at {size}\n{shown}"


@pytest.mark.parametrize("scene", SCENES)
def test_no_text_is_cut_off_or_covered_at_any_size(scene, monkeypatch):
    be_strict(monkeypatch)
    assert all(shown for plain in (False, True) for _, shown in painted(scene, plain))


@pytest.mark.parametrize("scene", SCENES)
def test_no_screen_uses_the_codes_words_for_a_game_or_a_difficulty(scene):
    assert not any(re.search(r"\b(runs?|rungs?)\b", shown.lower()) for _, shown in painted(scene, plain=False))


def test_every_charm_fits_its_cards_and_every_dealer_the_fork_and_the_table(monkeypatch):
    be_strict(monkeypatch)
    names, dealers = list(CHARMS), list(DEALERS)
    for number, first in enumerate(range(0, len(names), 3)):
        offer, routes = (names * 2)[first : first + 3], [dealers[(number + step) % len(dealers)] for step in (0, 1)]
        for size in (SMALL, FULL, Size(160, 48)):
            state = in_the_shop(4, " ".join(offer * 2), offer=offer, routes=routes, top=SIXTEEN.split())
            assert "SLEEVE" in screen(state, " 231   ", size)


# On a real terminal


def test_the_opening_screen_leads_to_the_road_in_two_keys(play):
    game = play(*INSTANT).see("five dealers", "Press Space to deal").press("g").see("THE ROAD")
    game.press(" ").see("Pick a charm", "STOP 1 OF 5")


def test_the_mouse_points_at_a_dealer_or_a_charm_and_acts_only_on_a_key(play):
    before = in_the_shop(2, FIVE_CHARMS, top=SIXTEEN.split())
    write_road(before, **SEASONED)
    game = play("road", *INSTANT).click("BRUNO").see("play Bruno").click("UNCLE LOU").click("play Uncle")
    game.see("take the Mask").click("BANANA").click("take the Banana").see("[X]").click("DICE").see("drop the Dice")
    game.click("[Esc]").see("play Uncle").press(" ").see("take the Mask").press("\r").click("GLOVE")
    game.click("drop the Glove").see("[B]uy").click("BULLSEYE").see("[B]uy the Bullseye")
    assert from_the_file().state == before
    game.click("[B]uy").see("[X]").press("x").see("SLEEVE").press(" ").see("HARD 16").click("s[W]ap").see("You win")
    game.press("q").ends()
    state = from_the_file().state
    assert (list(state.charms), state.visits[1].spent_cents) == ([*HELD[1:4], "mask", "bullseye"], 100 * PRICE)


@pytest.mark.parametrize("key", "kw")
def test_a_trick_that_is_typed_during_the_deal_is_not_played(play, key):
    write_road(at_a_deal(cards=SIXTEEN))
    play("road", "--speed", "normal").see("deal hand 1").press(" " + key).see("Hard 16 against").wait_until_idle()
    assert from_the_file().game.view().road.used == ()


def test_the_result_to_paste_is_printed_on_leaving(play, home):
    game = play("road", *INSTANT).see("Pick a charm").press(" fyn").see("stopped you").press("q").ends()
    code = json.loads((home / "save.json").read_text())["road"]["last"]["code"]
    assert f"Code: {code}".encode() in game.raw
