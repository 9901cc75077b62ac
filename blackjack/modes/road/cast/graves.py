"""Mr Graves, of the Quiet Parlour, a soft-spoken undertaker."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Do come in. We were expecting you eventually.|Should you go over, there is a small charge.|"
        "Please, sit. Are you family of the bankroll?|Good evening. Forgive the tape measure. Habit.",
    ),
    "win": (
        "Signs of life. How unusual.|My condolences to myself.|You look well. Never mind.|"
        "I shall put the lilies back in water.|You can't take it with you. But do try.|"
        "A modest bequest, from me to you.|Kindly rejoice in a lower voice.|No matter. I am good at waiting.",
    ),
    "lose": (
        "I am so sorry for your loss.|It did not suffer.|They are in a better place. My drawer.|"
        "A moment's silence. There.|It was a good bet, and much loved.|Would you care to say a few words?|"
        "Taken from us so young.|Leave all the arrangements to me.",
    ),
    "push": ("A dead heat. My favourite kind.|Nobody has departed. We shall wait.",),
    "bust": ("It went over peacefully.|Cause of loss: one card more.",),
    "gloat": ("Oak, or walnut?|Shall I notify the family?|I'll just warm up the organ.",),
    "saved": ("Oh. It's sitting up.|A knocking from inside. How awkward.|And I had already dug.",),
    "still bust": ("The second opinion agrees with the first.|Only a twitch, I'm afraid. They do that.",),
    "swap": ("I shall see that it is decently buried.|A change to the will? Of course.",),
    "peek": ("The viewing is by appointment.|We generally keep the lid closed.",),
    "blackjack": ("Beautifully laid out.|Natural causes, I see.",),
    "dealer bust": ("I appear to have dug too deep.|How embarrassing. At least I get a discount.",),
    "dealer blackjack": ("It was very sudden.|Blackjack. It was quick, at least.",),
    "charm": (
        "A keepsake? It seems to be well insured.|The heirloom inherits too, I see.|"
        "Most people ask to be buried with those.",
    ),
    "rule": (
        "There is also the matter of the handles.|A little extra, for the flowers.|The oversize box does cost more.",
    ),
    "close": ("I fear I have not long.|I had better put my affairs in order.",),
    "last hand": ("The last hand. Take all the time you need.|We come now to the final respects.",),
    "loan": ("Back from beyond. We get so little repeat trade.|Borrowed time. It wears just as well.",),
    "beats you": ("Rest now. It was a lovely service.|You will be remembered. I keep a ledger.",),
    "quits": ("You have outlived me. It is most irregular.|No flowers, please. I have plenty.",),
    "leaves": (
        "He lies down in the display model and shuts the lid.|He departs at a walking pace, behind his own hat.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("/\\", "..", "___", " "),
    "blink": Face("/\\", "__", "___", " "),
    "smug": Face("/\\", "^^", "._.", " "),
    "bored": Face("__", "__", "...", "z"),
    "wary": Face("/-", ".o", "_._", "?"),
    "sweating": Face("/\\", "oo", "~~~", ","),
    "livid": Face("\\/", "OO", "===", "!"),
}
_SMALL = r'''
    |"""|
    |   |
   _|###|_ \|/
 X  (L R)   |
   /\MMM/\__|
'''
_LARGE = r'''
        .-------.
       /  |"""|  \
      /   |   |   \
     /  __|###|__  \
    /    | A B |    \  X
    \    | L R |    /
     \   ( MMM )   /  \|/
      \  .-\ /-.  /    |
       \ |##v##| /    \|
        \|##:##|/      |
'''

GRAVES = Character(
    "Mr Graves", _LINES, faces=_FACES, small=Figure(_SMALL, range(2, 4)), large=Figure(_LARGE, range(4, 7))
)
