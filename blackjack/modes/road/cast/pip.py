"""Pip, of the Bus Depot, a nervous trainee on his first night."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Hello! Is one of mine meant to be face down?|It's my first night. It keeps being my first night.|"
        "Welcome, valued, um. It's smudged.|I show both cards, but I get the ties. Sorry.",
    ),
    "win": (
        "Well done! Am I allowed to say that?|I pay you now, don't I? Yes. Sorry.|Oh dear. That's another form.|"
        "Is it meant to go in that direction?|They said this would hardly ever happen.|"
        "Hang on, I'll count it again. Slower.|Please don't mention this to Mr Bruno.|"
        "Congratulations from all of us at, um, me.",
    ),
    "lose": (
        "I won? I won! Sorry. I won.|Sorry. I have to take those.|Wait till I tell Mum.|"
        "That's just how it went in the video!|Are you all right? There's a leaflet.|"
        "Where do I put these? Is a pocket okay?|I didn't mean it, honestly.|I'm meant to smirk here. Is this right?",
    ),
    "push": ("Nobody won? That's not in my notes.|I'll just leave everything where it is.",),
    "bust": ("That's too many. I checked on my fingers.|Oh no. And I handed it to you.",),
    "gloat": ("Um. I think that's over. Is it over?|Ha! Sorry. It says to say that.|Should I fetch somebody?",),
    "saved": ("Oh, thank goodness. Wait. No.|Can you do that? You seem very sure.|I'd already started the form!",),
    "still bust": ("That one's too big as well. Sorry.|I did try to pick you a nice one.",),
    "swap": ("Was there something wrong with it?|Do you have the receipt for that card?",),
    "peek": ("You could just ask. I'd tell you.|Is there something on my shirt?",),
    "blackjack": ("That's the one off the poster!|A blackjack! Do I ring a bell?",),
    "dealer bust": ("Carry the one, and... oh.|The book made me take it!",),
    "dealer blackjack": ("Oh! Did I do that?|Blackjack! I don't know which bit I did right.",),
    "charm": ("Extra? There's no button for extra.|We don't do charms until week two.|Is that like a bus pass?",),
    "rule": (
        "It's a tie, so it's mine. I did ask twice.|Ties lose. It's written on my hand, look.|"
        "We're the same, so I win? That seems rude.",
    ),
    "close": ("You're nearly there. I feel a bit sick.|Is it hot in here, or is it the bow tie?",),
    "last hand": ("Last hand! Then I get my juice.|Final call for, um, cards.",),
    "loan": ("You're back! I've had a whole practice now.|My first regular! Is that borrowed?",),
    "beats you": ("That's the end. Do you need the bus fare?|I beat someone? Oh, but I liked you.",),
    "quits": ("I think I'd rather work with plants.|Could you sign this to say I tried?",),
    "leaves": (
        "He apologises to the table and boards the wrong bus.|He hands in his bow tie, thanks you twice, and runs.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("/\\", "oo", "-~-", " "),
    "blink": Face("/\\", "--", "-~-", " "),
    "smug": Face("^^", "^^", "\\o/", " "),
    "bored": Face("/\\", "..", "-o-", "z"),
    "wary": Face("/^", "oO", "~.~", "?"),
    "sweating": Face("/\\", "OO", "vvv", ";"),
    "livid": Face("/\\", "><", "[O]", "!"),
}
_SMALL = r"""
     \|/
    .---.  X
  (| L R |)
    \MMM/
   /|>o<|\
"""
_LARGE = r"""
           \|/
        .-'''''-.
     .-|  A   B  |-.  X
    (  |  L   R  |  )
     '-| :  u  : |-'
        \  MMM  /
         '-. .-'
         |\|_|/|
     ((  |/(_)\|  ))
      /|[trainee]|\
"""

PIP = Character("Pip", _LINES, faces=_FACES, small=Figure(_SMALL, range(2, 4)), large=Figure(_LARGE, range(2, 6)))
