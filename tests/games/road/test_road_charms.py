"""Each charm does what its words say. The figures are read from the words, so they can be tuned."""

from collections import Counter

from stacked_road import BET, BUST, LOSS, NATURAL, TIE, WIN, at_a_bet, figures, midway, names, net, play, steps_of

from blackjack.cards import PACK
from blackjack.games.road.charms import CHARMS, House


def said(charm):
    return figures(CHARMS[charm].text)


def extra(charm, hand, **fields):
    """What the charm adds, in per cent of the bet."""
    return net(hand, charm, **fields) - net(hand, **fields)


def pack(charm):
    return Counter(card.rank for card in at_a_bet(charm).setup.house.pack)


def test_every_charm_has_a_test():
    assert [name for name in CHARMS if f"test_{name}" not in globals()] == []


def test_stilts():
    least, pay = said("stilts")

    def holding(count, dealer_draws):
        return f"10 2 / 10 6 / {'A ' * (count - 2)} {dealer_draws} / {'hit ' * (count - 2)} stand"

    assert extra("stilts", holding(least, "10")) == extra("stilts", holding(least + 1, "10")) == pay
    assert extra("stilts", holding(least - 1, "10")) == extra("stilts", holding(least, "4")) == 0


def test_mask():
    most, pay = said("mask")
    assert extra("mask", f"10 {most - 10} / 10 6 / 10 / stand") == extra("mask", "2 3 / 10 6 / 10 / stand") == pay
    assert extra("mask", f"10 {most - 9} / 10 6 / 10 / stand") == 0
    assert extra("mask", f"10 {most - 10} / 10 7 / / stand") == 0


def test_rose():
    assert [extra("rose", "10H KD / 10 9 / / stand")] == said("rose")
    assert extra("rose", "10H 5D / 10 9 / 5C / hit stand") == extra("rose", "10S KD / 10 9 / / stand") == 0
    assert extra("rose", "10H 9D / 10 9 / / stand") == 0


def test_bullseye():
    total, pay = said("bullseye")
    assert total == 21 and extra("bullseye", "10 5 / 10 9 / 6 / hit") == pay
    assert extra("bullseye", NATURAL) == extra("bullseye", "10 5 / 10 9 / 5 / hit stand") == 0
    assert extra("bullseye", "10 5 / 10 6 / 6 5 / hit") == 0


def test_feather():
    pay = said("feather")[-1]
    assert extra("feather", "A 9 / 10 9 / / stand") == extra("feather", NATURAL) == pay
    assert extra("feather", "A 9 / 10 9 / 10 / hit stand") == extra("feather", "A 7 / 10 9 / / stand") == 0


def test_scissors():
    (pay,) = said("scissors")
    assert extra("scissors", "9 9 / 10 8 / 10 10 / split stand stand") == 2 * pay
    assert extra("scissors", "9 9 / 10 8 / 10 8 / split stand stand") == pay
    assert extra("scissors", WIN) == 0


def test_spurs():
    pay = said("spurs")[-1]
    assert net("2 3 / 10 9 / 5 10 / hit double stand", "spurs") == 200 + pay
    assert extra("spurs", "5 5 / 10 9 / 10 / double stand") == pay
    assert extra("spurs", "5 5 / 10 9 / 8 / double stand") == extra("spurs", WIN) == 0
    assert "double" not in midway("2 3 / 10 9 / 5 / hit").view().legal
    poor = midway("2 3 / 10 9 / 5 / hit", "spurs", bank_cents=200 * BET - 1)
    assert "double" not in poor.view().legal and "too little" in poor.round.refusal("double")


def test_banana():
    assert [extra("banana", "10 2 / 10 6 / 10 / stand")] == said("banana")
    assert extra("banana", WIN) == extra("banana", "10 6 / 10 6 / 10 10 / hit stand") == 0


def test_sevens():
    rank, pay = said("sevens")
    assert extra("sevens", f"{rank} 10 / 10 10 / / stand") == extra("sevens", f"{rank} 10 / 10 6 / 10 / stand") == pay
    assert extra("sevens", f"{rank} {rank} / 10 9 / 10 / hit stand") == 2 * pay
    assert extra("sevens", f"6 8 / {rank} 10 / / stand") == extra("sevens", f"10 {rank} / 10 9 / 9 / swap stand") == 0


def test_cat():
    total, pay = said("cat")
    for dealer in ("10 9 /", "10 6 / 10"):
        assert extra("cat", f"10 {total - 10} / {dealer} / stand") == pay
        assert [extra("cat", f"10 {total - less} / {dealer} / stand") for less in (9, 11)] == [0, 0]
    assert extra("cat", f"10 {total - 10} / 10 9 / / surrender") == 0


def test_cushion():
    assert [extra("cushion", BUST)] == said("cushion")
    assert extra("cushion", LOSS) == 0


def test_parachute():
    assert "all of your bet back" in CHARMS["parachute"].text
    assert net("10 6 / 10 9 / / surrender", "parachute") == 0
    assert extra("parachute", LOSS) == extra("parachute", BUST) == 0


def test_clock():
    every, pay = said("clock")
    hands = range(1, 2 * every + 2)
    assert {hand: paid for hand in hands if (paid := extra("clock", WIN, played=hand - 1))} == {
        every: pay,
        2 * every: pay,
    }
    assert extra("clock", TIE, played=every - 1) == 0


def test_rooster():
    pay = said("rooster")[-1]
    assert extra("rooster", WIN) == extra("rooster", WIN, stop=2) == pay
    assert extra("rooster", WIN, played=1) == extra("rooster", LOSS) == 0


def test_boomerang():
    def after(*hands, bet=BET):
        run = at_a_bet("boomerang")
        for hand in hands:
            play(run, hand, bet)
        return play(run, WIN).road.bonus_cents / BET

    (pay,) = said("boomerang")
    assert after(LOSS) == after(BUST) == after(LOSS, bet=2 * BET) == pay
    assert after() == after(TIE) == after(LOSS, TIE) == after(LOSS, WIN) == 0
    assert after(LOSS, bet=BET // 4) == pay / 4  # a small loss farms no large bonus


def test_glove():
    assert [extra("glove", "10 2 / 10 9 / 10 / swap stand")] == said("glove")
    assert extra("glove", "10 2 / 10 9 / 3 / swap stand") == extra("glove", "10 10 / 10 9 / / peek stand") == 0


def test_horseshoe():
    assert net(TIE, "horseshoe") == net(TIE, "horseshoe", "uncle") == 100
    assert net("A K / A K", "horseshoe") == 150
    assert net(LOSS, "horseshoe") == net("10 2 / 10 6 / 10 6 / hit stand", "horseshoe") == -100


def test_elastic():
    total, counts_as = said("elastic")
    draw = f"10 10 / 10 2 / {total - 20} {{}} / hit"
    assert [net(draw.format(counts_as - 12 + more), "elastic") for more in (-1, 0, 1)] == [100, 0, -100]
    assert net(f"10 10 / 10 7 / {total - 19} / hit stand", "elastic") == -100


def test_crown():
    total, counts_as = said("crown")
    stand = f"10 {total - 10} / 10 {{}} / / stand"
    assert [net(stand.format(counts_as - 10 + more), "crown") for more in (-1, 0, 1)] == [100, 0, -100]
    assert (
        extra("crown", f"10 {total - 9} / 10 8 / / stand") == extra("crown", f"10 {total - 11} / 10 8 / / stand") == 0
    )
    assert midway(f"10 {total - 10} / 10 9 / A / hit", "crown").view().hand.total == total + 1


def test_clover():
    count = said("clover")[0]
    hits = "hit " * (count - 2)
    assert net(f"2 2 / 10 10 / 2 2 2 / {hits}", "clover") == 100
    assert net(f"2 2 / 10 10 / 2 2 2 / {hits[4:]} stand", "clover") == -100
    assert net(f"10 2 / 10 10 / {'A ' * (count - 3)} 10 / {hits} stand", "clover") == -100


def test_broom():
    assert pack("broom") == {rank: 4 for rank in range(1, 14) if rank not in said("broom")}
    unseen = at_a_bet("broom").view().unseen
    assert [value for value, number in enumerate(unseen, 1) if not number] == said("broom")


def test_aces():
    more, pay = said("aces")
    assert pack("aces") == Counter(card.rank for card in PACK) + Counter({1: more})
    assert extra("aces", NATURAL) == pay
    assert extra("aces", "A 5 / 10 9 / 5 / hit") == extra("aces", "A K / A K") == 0


def test_rabbit():
    (more,) = said("rabbit")
    run = at_a_bet("rabbit", bank_cents=270_000)
    assert run.view().road.tricks == House().tricks + more
    play(run, "10 2 / 10 9 / 10 / swap stand")
    assert (run.state.stop, run.view().road.tricks) == (2, House().tricks + more)


def test_wishbone():
    def earned(hand):
        run = at_a_bet("wishbone", tricks=1)
        play(run, hand)
        return run.state.tricks - 1

    assert earned("10 5 / 10 9 / 6 / hit") == earned(NATURAL) == 1
    assert earned("A A / 10 9 / K K / split") == 2
    assert earned(WIN) == earned("10 10 / 10 6 / 5 / stand") == 0


def test_spectacles():
    run = at_a_bet("spectacles", tricks=0)
    for _ in range(House().hands):
        assert play(run, "10 9 / 10 9 / / peek stand").road.tricks == 0
    assert midway("10 2 / 10 9 / 3 / peek swap", "spectacles", tricks=2).view().road.tricks == 1


def test_periscope():
    (free,) = said("periscope")
    run = at_a_bet("periscope", tricks=3)
    left = [play(run, "10 9 / 10 9 / / peek stand").road.tricks for _ in range(free + 1)]
    assert left == [3] * free + [2]
    run = at_a_bet("periscope")
    steps_of(run, "10 2 / 10 9 / 3H 4H / peek")
    assert names(run.view().road.seen) == "9 3H"
    run.play("hit")
    assert names(run.view().hand.cards) == "10 2 3H" and names(run.view().road.seen) == "9"
    assert names(midway("10 2 / 10 9 / 3H / peek").view().road.seen) == "9"
