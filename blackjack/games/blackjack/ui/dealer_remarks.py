"""What the dealer finds to remark on at blackjack."""

from __future__ import annotations

from blackjack.core.character import Sayings
from blackjack.games.blackjack.engine.hand import VALUE, Action, Outcome, count
from blackjack.games.blackjack.engine.view import Phase, View, dealer_total, hands_of, net_of

SAYINGS: Sayings = {
    "low": (
        "Room for one more.|Early days.|Take your time. I'm paid to.|You can hardly go wrong. Yet.|A modest start.|"
        "Plenty of room upstairs.|A blank page.|Small, but full of promise.|I've cards to spare.|From little acorns.|"
        "This is the easy part.|Hardly a hand at all, yet.|You'll be wanting more, I expect.|"
        "The night is young. So is that hand.|Nothing to fear but the next one.|A foundation, of sorts.",
        "Go on, then.|Well?|I suppose you have a plan.|Don't let me keep you.|I don't like the look of that.",
        "Get on with it.|Must you build on that?|Something dreadful, I hope.",
    ),
    "stiff": (
        "Awkward, isn't it?|I've seen worse. Not often.|No rush. It won't improve.|Ah, the house special.|"
        "I wouldn't know what to do either.|They write songs about hands like that.|Damned if you do.|"
        "Neither fish nor fowl.|I'd look away, but it's my job.|Staring won't change the spots.|"
        "A character-building hand.|Too big to hit, too small to keep.|Shall I hum while you think?|"
        "My condolences in advance.|We get a lot of those.|The book has a sad page on that one.|"
        "Heads I win, I believe.|It's not you. It's the cards. And you.|I dealt that one with love.|Pick your poison.|"
        "There's no good answer. Do try, though.|Ah, the long pause.",
        "I do like that hand.|Feeling lucky?|Now that's more my sort of thing.|Wriggle out of that.|"
        "Not so clever now.|I've been saving that for you.|Take all the time you need.|Oh, I am enjoying this.",
        "Do have another.|At last, a bad one.|A glimmer of hope. Mine.|Go on. Be brave.|Let it be a king.|"
        "Stay just like that.",
    ),
    "high": (
        "Respectable.|Some would be content.|Not bad.|You look pleased. Don't.|That might even do.|"
        "A hand you could take home to mother.|I've beaten better.|Sitting pretty, for the moment.|Quite presentable.|"
        "Don't count it yet.|I do have cards of my own, you know.|Very nice. We shall see.|"
        "You've gone all quiet and hopeful.|A shame if something happened to it.|Solid. Like a headstone.",
        "Comfortable, are we?|Hm.|I dealt that? Careless.|Smugness is not a strategy.|You do attract them.",
        "Naturally.|Of course.|Why do I bother?|Oh, lovely. Just lovely.",
    ),
    "pair": (
        "Decisions, decisions.|Two of a size.|One hand, or two?|Twins. How exhausting.|They do look happy together.|"
        "Breaking up is hard to do.|Seeing double?",
        "Don't get ideas.",
        "Oh, spare me.",
    ),
    "insurance": (
        "Peace of mind, going cheap.|One never knows.|I also do pets and travel.|An ace. How did that get there?|"
        "Can I interest you in a policy?|Read the small print.|It's a dangerous world.",
        "Protect those winnings?",
        "Nervous? Good.",
    ),
    "blackjack": (
        "Somebody has to get them.|Very pretty.|Don't get used to it.|No skill in that, you know.|"
        "And without lifting a finger.|I only turned my back a moment.|The name of the game. How literal.|"
        "Yes, yes. We've all seen it.|Two cards, and no manners.|I was saving that ace.",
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
        "You did ask for it.|And it was going so well.|Ambition is a fine thing.|Oops.|"
        "Arithmetic is a cruel mistress.|Just a touch over.|I'll take those, and those.|You saved me the trouble.|"
        "So much of a good thing.|That card was meant for me. Thank you.|Over the top, like a hero.|"
        "More is not always more.|I heard it creak.|A hand of great size and no value.",
        "Oh, what a shame.|Keep that up.|I love it when you help.",
        "Music to my ears.|Best thing I've seen all night.",
    ),
    "surrender": (
        "Discretion, and so on.|Half will do.|Leaving so soon?|A white flag. How fetching.|Live to lose another day.|"
        "I accept your sword.|Half now, half later.",
        "Running away?",
        "I wanted all of it.",
    ),
    "dealer bust": (
        "I don't make the rules. I wish I did.|I meant to do that.|Who put that card there?|"
        "They make me draw, you know.|I got carried away.|Nobody saw that.|My hand slipped.|Rules are rules, alas.|"
        "I was doing so well.|Even I can't count sometimes.|That's coming out of my tips.|Too much of a good thing.|"
        "I blame the shuffle. I did the shuffle.",
        "I'd have stood, if they let me.|This shoe has it in for me.",
        "I hate that rule.",
    ),
    "dealer blackjack": (
        "Oh dear. Look what I found.|It's a gift.|I do apologise.|Two cards are all I need.|Sorry. Force of habit.|"
        "Saves time, doesn't it?|I had it up my sleeve. A joke, officer.|Well, that was quick.|They just come to me.",
    ),
    "dealer draws 21": (
        "Twenty-one. I surprise myself.|Just the card I wanted.|And they say it's luck.|Like a glove.|"
        "I do love a happy ending.|You thought you had me.|To the penny.|Years of practice.",
    ),
    "doubled 20": ("You doubled twenty. I'll be telling this for years.|On twenty? Is someone driving you home?",),
    "wild double": ("You doubled that? On purpose?|I don't often see that done.",),
    "split tens": ("You had twenty. You had it in your hand.|Splitting tens. The table has gone quiet.",),
    "double won": (
        "Twice the bet, twice the pain.|One card, and it had to be that one.|I do wish you wouldn't double.|"
        "Greedy, and rewarded for it.|I hate it when that works.|One card was all it took.|"
        "Double trouble, and all of it mine.",
    ),
    "double lost": (
        "Twice the bet, twice the pleasure.|One card, and it had to be mine.|Thank you, and thank you again.|"
        "It seemed such a good idea.|Two for the price of two.|Confidence is so expensive.|Do double again some time.",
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
