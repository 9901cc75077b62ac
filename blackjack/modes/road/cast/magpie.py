"""Magpie, of the Pawn Shop, a quick, thieving lover of shiny things."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Ooh, shiny! I'll just mind that for you.|Come in, come in! Pockets on the counter.|"
        "What charm? Oh, this charm. Only borrowing.|Oldest first, dearie. Antiques are my weakness.",
    ),
    "win": (
        "Not that one! That one's my favourite!|Take it, take it, quick, before I look.|I'd only just polished those.|"
        "Thief! Oh. No. Won it. Funny way to get things.|One for sorrow. Mine.|"
        "Which pocket's that going in? Just asking.|Bye-bye, shinies. See you soon.|"
        "Ooh, that ruffles. That really ruffles.",
    ),
    "lose": (
        "Mine! Mine mine mine.|Straight in the nest.|Ooh, they're still warm.|Finders keepers, dealers keepers.|"
        "Two for joy! Both me.|Look how they catch the light!|Those'll go lovely with the spoons.|"
        "No refunds, no receipts, no hard feelings.",
    ),
    "push": ("Nothing? I've got my claws out and all.|Yours, mine, yours, mine. Bah.",),
    "bust": ("Grabbed one too many. Been there, dearie.|Beak too full, and down it all goes.",),
    "gloat": ("Dropped something? Dibs!|Ooh, it's wobbling, it's wobbling!|Smack into the window!",),
    "saved": ("Quick fingers! Want a job?|Oi! I had my eye on that!|Snatched it back! From me! The cheek!",),
    "still bust": ("Traded tin for tin.|Another dud! I'd ask for a receipt.",),
    "swap": ("Swapsies! Can I have the old one?|Part exchange? Now you're talking.",),
    "peek": ("No browsing behind the counter!|Beady little eyes. I like that.",),
    "blackjack": ("Ooh, a lovely set! What d'you want for it?|So sparkly I could scream.",),
    "dealer bust": ("I had to have it. It was just lying there.|Too much in the nest. There goes the branch.",),
    "dealer blackjack": ("Look what fell off a cart!|Mint condition, one careful owner.",),
    "charm": (
        "Ooh! I should have taken that one.|It glitters and it pays? Not fair!|"
        "Let me hold it. Just a second. Just one.",
    ),
    "close": ("Don't go yet! You've still got buttons!|I can see the bottom of the nest!",),
    "last hand": ("Last hand! Shutters coming down!|Tick tock, says your watch. I've got it here.",),
    "loan": ("Borrowed? I'd have given you a ticket.|Back again, and all topped up with shiny!",),
    "beats you": ("Shop's shut! Here's your hat. Most of it.|Never mind, dearie. Have a bottle top.",),
    "quits": ("Have it back, then! It's only plate!|Plucked! Plucked in my own shop!",),
    "leaves": (
        "She drops your charm and flies off with the doorknob.|She is out of the skylight, jingling as she goes.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "oo", "===", " "),
    "blink": Face("^^", "--", "===", " "),
    "smug": Face("^^", "**", "=='", "*"),
    "bored": Face("__", "==", "---", "z"),
    "wary": Face("^_", "Oo", "==.", "?"),
    "sweating": Face("/\\", "OO", "~~~", ","),
    "livid": Face("\\/", "><", ">>>", "!"),
}
_SMALL = r"""
   .###. X  //
  _(L R)   //
 <MMM ##\_//
 *o \ \\\\/
  ---"--"---
"""
_LARGE = r"""
      .#####.  X       //
     ##A   B##        ///
   __# L   R #       ///
  <_MMM   .####.    ///
   O  \##########._///
 *    |  \##\\\\\\\#/
      |   \##\\\\\\)
       \   '######/
   *    '-.____.-'    *
 ==========m==m====$==o=
"""

MAGPIE = Character("Magpie", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(1, 4)))
