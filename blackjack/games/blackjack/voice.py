"""The dealer's remarks. He is affable while the house is ahead, and sours as a bank nears the goal."""

from __future__ import annotations

from blackjack.games.blackjack.engine.hand import Outcome
from blackjack.games.blackjack.engine.view import Phase, View, hands_of, net_of

# For each occasion: his lines when at ease, when wary, and when sour.
_LINES = {
    "welcome": (
        "Sit down. The chair is still warm.|Evening. Money on the felt, please.",
        "You again. And with our money.",
        "I had hoped you'd gone home.",
    ),
    "low": ("Room for one more.|Early days.|Take your time. I'm paid to.", "Go on, then.|Well?", "Get on with it."),
    "stiff": (
        "Awkward, isn't it?|I've seen worse. Not often.|Well?|No rush. It won't improve.",
        "I do like that hand.|Feeling lucky?",
        "Do have another.|At last, a bad one.",
    ),
    "high": ("Respectable.|Some would be content.|Not bad.", "Comfortable, are we?|Hm.", "Naturally.|Of course."),
    "pair": ("Twins.|Two of a kind.", "Don't get ideas.", "Oh, spare me."),
    "insurance": ("Peace of mind, going cheap.|One never knows.", "Protect those winnings?", "Nervous? Good."),
    "blackjack": (
        "Somebody has to get them.|Very pretty.|Don't get used to it.",
        "Who shuffled this?|That's enough of those.",
        "I have a family, you know.|Unbelievable.",
    ),
    "charlie": ("Five cards. Greedy.|The scenic route.", "Who made that rule?", "I never liked Charlie."),
    "win": (
        "It's only a loan.|Enjoy it while it lasts.|These things happen.|Well played, I suppose.",
        "Again?|The boss is looking.|Have you tried roulette?",
        "That was my pension.|Isn't it past your bedtime?|I could have been a dentist.",
    ),
    "push": ("All that for nothing.|Nobody gets hurt.", "I'll settle for that.", "At least you didn't win."),
    "lose": (
        "The house thanks you.|It goes to a good home.|Chin up.|Better luck next time.",
        "That's more like it.|Order is restored.",
        "About time.|Do that a few more times.",
    ),
    "bust": (
        "One too many.|Twenty-one is the limit.|I didn't lift a finger.",
        "Oh, what a shame.|Keep that up.",
        "Music to my ears.|Best thing I've seen all night.",
    ),
    "surrender": ("Discretion, and so on.|Half will do.", "Running away?", "I wanted all of it."),
}


def line(occasion: str, bank_cents: int, goal_cents: int, number: int) -> str:
    """A remark. ``number`` picks among those that fit, so that no shuffle's randomness is spent on talk."""
    share = bank_cents / goal_cents if goal_cents else 0
    lines = _LINES[occasion][(share >= 0.4) + (share >= 0.75)].split("|")
    return lines[number % len(lines)]


def occasion(view: View, seat: int) -> str:
    """What there is to remark on, at a decision or at the end of a round."""
    if view.phase is Phase.INSURANCE:
        return "insurance"
    if view.phase is Phase.PLAY:
        hand = view.hand
        if hand.total < 17 and hand.pair:
            return "pair"
        return "high" if hand.total >= 17 + hand.soft else "low" if hand.soft or hand.total < 12 else "stiff"
    hands, net = hands_of(view, seat), net_of(view, seat)
    if len(hands) == 1 and hands[0].outcome not in (Outcome.WIN, Outcome.LOSE, Outcome.PUSH):
        return str(hands[0].outcome)
    return "win" if net > 0 else "lose" if net < 0 else "push"
