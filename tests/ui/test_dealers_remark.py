from typist import screens_of

from blackjack import cast


def test_a_remark_on_a_hand_goes_when_the_hand_changes():
    _, twelve, nineteen = screens_of(" h", cards="10 7 2 10 7")
    at_ease = [lines for heading, lines in cast.load("dealer_at_blackjack").lines.items() if "," not in heading]
    said = [line for lines in at_ease for line in lines if line in twelve]
    assert said and "Hard 19" in nineteen and "<" not in nineteen.replace("<<", "").replace(">o<", "")
