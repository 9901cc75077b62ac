from typist import screens_of

from blackjack.games.blackjack.ui.dealer_remarks import SAYINGS


def test_a_remark_on_a_hand_goes_when_the_hand_changes():
    _, twelve, nineteen = screens_of(" h", cards="10 7 2 10 7")
    said = [line for sets in SAYINGS.values() for line in sets[0].split("|") if line in twelve]
    assert said and "Hard 19" in nineteen and "<" not in nineteen.replace("<<", "").replace(">o<", "")
