"""What the dealer finds to remark on at blackjack."""

from __future__ import annotations

from blackjack.core.character import Sayings
from blackjack.games.blackjack.engine.hand import VALUE, Action, Outcome, count
from blackjack.games.blackjack.engine.view import Phase, View, dealer_total, hands_of, net_of

SAYINGS: Sayings = {
    "low": (
        "Room for one more.|Early days.|Take your time. I'm paid to.|You can hardly go wrong. Yet.|A modest start.",
        "Go on, then.|Well?",
        "Get on with it.",
    ),
    "stiff": (
        "Awkward, isn't it?|I've seen worse. Not often.|No rush. It won't improve.|Ah, the house special.|"
        "I wouldn't know what to do either.|They write songs about hands like that.",
        "I do like that hand.|Feeling lucky?|Now that's more my sort of thing.",
        "Do have another.|At last, a bad one.",
    ),
    "high": (
        "Respectable.|Some would be content.|Not bad.|You look pleased. Don't.",
        "Comfortable, are we?|Hm.",
        "Naturally.|Of course.",
    ),
    "pair": (
        "Decisions, decisions.|Two of a size.|One hand, or two?",
        "Don't get ideas.",
        "Oh, spare me.",
    ),
    "insurance": (
        "Peace of mind, going cheap.|One never knows.|I also do pets and travel.",
        "Protect those winnings?",
        "Nervous? Good.",
    ),
    "blackjack": (
        "Somebody has to get them.|Very pretty.|Don't get used to it.|No skill in that, you know.",
        "Who shuffled this?|That's enough of those.",
        "I have a family, you know.|Unbelievable.",
    ),
    "charlie": (
        "Five cards. Greedy.|The scenic route.|Leave some for the others.",
        "Who made that rule?",
        "I never liked Charlie.",
    ),
    "bust": (
        "One too many.|Twenty-one is the limit.|I didn't lift a finger.|The game is called twenty-one.|"
        "You did ask for it.|And it was going so well.|Ambition is a fine thing.",
        "Oh, what a shame.|Keep that up.|I love it when you help.",
        "Music to my ears.|Best thing I've seen all night.",
    ),
    "surrender": (
        "Discretion, and so on.|Half will do.|Leaving so soon?",
        "Running away?",
        "I wanted all of it.",
    ),
    "dealer bust": (
        "I don't make the rules. I wish I did.|I meant to do that.|Who put that card there?|"
        "They make me draw, you know.",
        "I'd have stood, if they let me.|This shoe has it in for me.",
        "I hate that rule.",
    ),
    "dealer blackjack": ("Oh dear. Look what I found.|It's a gift.|I do apologise.|Two cards are all I need.",),
    "dealer draws 21": ("Twenty-one. I surprise myself.|Just the card I wanted.|And they say it's luck.",),
    "doubled 20": ("You doubled twenty. I'll be telling this for years.|On twenty? Is someone driving you home?",),
    "wild double": ("You doubled that? On purpose?|I don't often see that done.",),
    "split tens": ("You had twenty. You had it in your hand.|Splitting tens. The table has gone quiet.",),
    "double won": (
        "Twice the bet, twice the pain.|One card, and it had to be that one.|I do wish you wouldn't double.",
    ),
    "double lost": (
        "Twice the bet, twice the pleasure.|One card, and it had to be mine.|Thank you, and thank you again.",
    ),
}


def at_decision(view: View) -> str:
    hand = view.hand
    if view.phase is Phase.INSURANCE:
        return "insurance"
    if hand.total < 17 and Action.SPLIT in view.legal:
        return "pair"
    if hand.total >= (18 if hand.soft else 17):
        return "high"
    return "low" if hand.soft or hand.total < 12 else "stiff"


def at_result(view: View, seat: int) -> list[str]:
    """The occasions that a finished round gives, the most remarkable first."""
    hands, net, dealer = hands_of(view, seat), net_of(view, seat), dealer_total(view)
    doubled = [hand for hand in hands if hand.doubled]
    first_totals = [count(card.rank for card in hand.cards[:2]) for hand in doubled]
    applies = {
        "doubled 20": any(total == 20 for total, _ in first_totals),
        "wild double": any(total > 12 and not soft for total, soft in first_totals),
        "split tens": len(hands) > 1 and VALUE[hands[0].cards[0].rank] == 10,
    }
    if len(hands) == 1:
        applies[str(hands[0].outcome)] = str(hands[0].outcome) in SAYINGS
    applies |= {
        "double won": bool(doubled) and net > 0 and all(hand.net_cents > 0 for hand in doubled),
        "double lost": bool(doubled) and net < 0 and all(hand.net_cents < 0 for hand in doubled),
        "dealer bust": dealer > 21 and net > 0,
        "dealer blackjack": dealer == 21 and net < 0 and len(view.dealer) == 2,
        "dealer draws 21": dealer == 21 and net < 0 and len(view.dealer) > 2,
    }
    return [occasion for occasion in applies if applies[occasion]]


def celebration(view: View, seat: int, bank_before_cents: int) -> str:
    """The word for a moment that deserves one. A double is big if it wins a tenth of the bank."""
    for hand in hands_of(view, seat):
        if hand.outcome in (Outcome.BLACKJACK, Outcome.CHARLIE):
            return str(hand.outcome).upper()
        if hand.doubled and 10 * hand.net_cents >= bank_before_cents:
            return "DOUBLE!"
    return ""
