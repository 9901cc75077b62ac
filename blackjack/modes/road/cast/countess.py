"""The Countess, of the Gold Salon, an icy aristocrat, and faintly a vampire."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Enter freely. Leaving is what costs.|I take a little of every win. You'll barely feel it.|"
        "Do sit. Not there; that is where the mirror was.|How kind of you to come. And so warm.",
    ),
    "win": (
        "How very industrious of you.|New money. One can smell it.|You have a little colour now. Good.|"
        "I am livid. You will have to take my word.|Enjoy it. You people have so little time.|"
        "I have lost castles with less fuss.|One does like a guest with some fight.|"
        "Do not cheer. It wakes the ancestors.",
    ),
    "lose": (
        "Delicious.|You look drained, my dear.|Leave it on the tray.|Old money always finds its way home.|"
        "A young vintage, but drinkable.|Breeding tells.|It will help with the curtains. I need so many.|"
        "I should thank you. One doesn't, of course.",
    ),
    "push": ("Equals? What a disagreeable idea.|How bloodless.",),
    "bust": ("Appetite should be concealed. Mine is.|Excess is for those who can afford it.",),
    "gloat": (
        "You have gone pale. It suits you.|Oh dear. I can hear your pulse from here.|Do faint away from the carpet.",
    ),
    "saved": (
        "Risen again? I thought that was just us.|How rude, to leave in the middle of dinner.|"
        "You wriggle. I had forgotten that they do.",
    ),
    "still bust": ("Twice bitten.|A second course, as cold as the first.",),
    "swap": ("One does not send things back in this house.|Fickle. I kept one husband for a century.",),
    "peek": ("Such a long neck you have, when you pry.|Some things are best left in the dark.",),
    "blackjack": ("Dazzling. Kindly take it out of my eyes.|A good match. Who arranged it?",),
    "dealer bust": ("I bit off rather more than is usual.|We shall say that the servants did it.",),
    "dealer blackjack": ("Naturally.|It has been in the family for ages.",),
    "charm": ("That is not silver, I trust.|What a quaint little peasant remedy.|Put it away. It smells of garlic.",),
    "rule": (
        "Just a sip.|My portion. Hold still.|A toll, my dear. It is good for the circulation.|"
        "You won't miss it. They never do.",
    ),
    "close": ("Is it getting light, or is that you?|The stakes are rather near my heart.",),
    "last hand": ("One last hand. I never stay for breakfast.|The candles are low. A nightcap, then.",),
    "loan": ("A transfusion! How thoughtful.|Back, and with fresh funds in your cheeks.",),
    "beats you": ("You were exquisite. The coach will take you.|Go and lie down. Eat something with iron.",),
    "quits": ("I shall sulk for a century. Good night.|Keep it. I can wait for your heirs.",),
    "leaves": (
        "She rings for her cloak. Something small flaps away.|She thins to a cold mist, and the mist snubs you.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "oo", "v-v", " "),
    "blink": Face("^^", "--", "v-v", " "),
    "smug": Face("~~", "^^", "v_v", " "),
    "bored": Face("__", "==", "-=-", " "),
    "wary": Face("^_", "o-", "v--", "?"),
    "sweating": Face("/\\", "OO", "v~v", ","),
    "livid": Face("\\/", "**", "V=V", "!"),
}
_SMALL = r"""
|\  .vVv.  /|
| \( L R )/ |X
 \ \ MMM / /
  \_'-.-'_/
  /#\ooo/#\
"""
_LARGE = r"""
          \^^^/
|\      .#######.      /|
| \    ###'\#/'###    / |
|  \   ## A   B ## X /  |
 \  \  #| L   R |#  /  /
  \  \  |   '   |  /  /
   \  \  \ MMM /  /  /
    \__\__'-.-'__/__/
    /####\o.   .o/####\
   /######\ 'o' /######\
"""

COUNTESS = Character(
    "Countess", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(3, 7))
)
