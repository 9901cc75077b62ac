"""Judith, a judge, who hears every other bet and then has the last word."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("All rise. Oh, very well, sit.|I hear all bets, and then I rule.|I shall have the last word.",),
    "hello ahead": ("Precedent is on my side.|Ah. A repeat offender.|I have seen your record. Dear me.",),
    "hello behind": ("I am here to appeal.|You have got off too often.|I have ordered a retrial.",),
    "win": (
        "Sustained.|I find in my favour.|Awarded, with costs.|So ordered.|Justice is served.|Let the record show it.|"
        "An open and shut case.",
    ),
    "lose": (
        "Objection!|Strike that from the record.|Overruled? Me?|I shall appeal.|A technicality.|"
        "The dealer is in contempt.|The jury will disregard that.",
    ),
    "big win": ("Punitive damages!|A landmark ruling.|The full weight of the law.",),
    "big loss": ("A gross miscarriage of justice!|Clear the court!|I need a short recess.",),
    "blackjack": ("Exhibits one and two.|Beyond reasonable doubt.|The defence rests.",),
    "bust": ("I exceeded my jurisdiction.|One witness too many.|Guilty as charged.",),
    "out": ("Disbarred!|I recuse myself.|I shall be in my chambers.",),
    "takes lead": ("The highest court in the land.|Order is restored.|I shall preside from here.",),
    "loses lead": ("Overturned on appeal!|Order! Order, I say!|Who is that on my bench?",),
    "passes you": ("You are overruled.|You may step down.|Take the prisoner below.",),
    "you pass": ("You are out of order.|I did not say you may approach.|That is very nearly contempt.",),
    "you lead": ("You are leading, counsel.|Possession is only nine tenths.|You are merely out on bail.",),
    "your blackjack": ("I'll allow it.|Suspicious, but admissible.|A watertight alibi.",),
    "your big win": ("Daylight robbery, yet legal.|The court will want receipts.|A handsome settlement.",),
    "your big loss": ("Let that be a lesson to you.|A stiff fine, but a fair one.|Do you wish to plead insanity?",),
    "big bet": ("I have heard enough.|Here comes the gavel.|I am throwing the book.",),
    "last hand ahead": ("I am ready to pass sentence.|Any last words?|Closing arguments. Be brief.",),
    "last hand behind": ("The jury is still out.|I call a surprise witness.|One final appeal.",),
    "champion": ("Case closed.|The verdict is unanimous: me.|There will be no appeal.",),
    "above you": ("In our own dispute, I prevail.|You will pay my costs.|I sentence you to practise.",),
    "you won": ("You are free to go. With the cup.|I find for you. Reluctantly.|Not guilty, merely lucky.",),
    "below you": ("I shall write a dissent.|I declare a mistrial.|We are both sent down, I see.",),
}

_FACES = {
    **FACES,
    "calm": Face("\\/", "oo", "---", " "),
    "blink": Face("\\/", "--", "---", " "),
    "livid": Face("\\/", "OO", "[O]", "!"),
}
_SMALL = r"""
   .@@@@@.
  @@ L R @@ X
 @@@ MMM @@@
  @/#|||#\@[=]
  /##|||##\ |
"""
_LARGE = r"""
        .-@@@@@-.
      (@@@@@@@@@@@)
     (@@) A   B (@@)  X
     (@@) L   R (@@)
    (@@@|   >   |@@@)
    (@@@)\ MMM /(@@@)
    (@@@) '-.-' (@@@)[==]
    (@@@)##/|\##(@@@) ||
   /#(@)##/_|_\##(@)#\||
  /###################()
"""

JUDITH = Character(
    "Judith",
    _LINES,
    "strikes when she bets last",
    _FACES,
    small=Figure(_SMALL, range(1, 3)),
    large=Figure(_LARGE, range(2, 6)),
)
