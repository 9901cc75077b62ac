"""Uncle Lou, of the Kitchen Table, who runs the family's game in a cardigan."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "There's my favourite! Sit. Have you eaten?|Ties go to the house. It's my house.|"
        "Move the cat, kiddo, and take that chair.|Look how tall you got! Did you bring money?",
    ),
    "win": (
        "You get that from my side.|Who taught you that? Oh. I did.|There goes your birthday present.|"
        "From your own uncle!|Don't tell your aunt. That was the gutter money.|Take it, take it. And take a pickle.|"
        "That's going on the fridge.|I let you win. Ask anybody.",
    ),
    "lose": (
        "It stays in the family.|Have a sandwich. You'll feel better.|I'll put it toward your college.|"
        "The old man's still got it.|That's for the window you broke.|Into the cookie jar it goes.|"
        "It builds character, kiddo.|Your cousin plays it just like that.",
    ),
    "push": ("Nobody pays? What is this, Christmas?|Call it even, and pass the mustard.",),
    "bust": ("Eyes bigger than your stomach.|You always did overfill a sandwich.",),
    "gloat": ("Uh-oh. Somebody took seconds.|Oh, kiddo. Kiddo, kiddo, kiddo.|Want me to call your mother?",),
    "saved": ("I saw that. Your grandma did it better.|Five-second rule, is it?|So that's why you wore long sleeves.",),
    "still bust": ("That one's no better. Try the egg salad.|Two helpings, same bellyache.",),
    "swap": ("You touched it, you eat it. Oh, go on.|Always a picky one, you were.",),
    "peek": ("You did that with the presents, too.|I knew I shouldn't polish the toaster.",),
    "blackjack": ("Marge! Come see what the kid got!|A blackjack, on my good tablecloth.",),
    "dealer bust": ("These are my other glasses.|I shouldn't have. I never can say no.",),
    "dealer blackjack": ("Blackjack! Ow, my back. Worth it.|Old family recipe.",),
    "charm": (
        "Did that come out of my junk drawer?|In my day we had a button, and we shared it.|"
        "Extra, yet! You want the cardigan too?",
    ),
    "rule": (
        "A tie! Who pays the mortgage? Thank you.|Ties lose. Your grandpa did it to me.|"
        "Never wore a tie. Never paid on one.",
    ),
    "close": ("Going so soon? There's cake.|One more and I'm into the coupon drawer.",),
    "last hand": ("Last one. Your aunt needs the table.|One more hand, then you dry and I'll wash.",),
    "loan": ("Who lent you that? Was it your aunt?|Back for seconds! That's what I like.",),
    "beats you": ("That's the game. The couch is made up.|Never mind, kiddo. Take some leftovers.",),
    "quits": ("Cleaned out! I'm so proud I could spit.|That's it, kitchen's closed. Wear a coat.",),
    "leaves": ("He wraps you a sandwich and goes to rest his eyes.|He goes to check the furnace, and stays there.",),
}

_FACES = {
    **FACES,
    "calm": Face("~~", "oo", "\\_/", " "),
    "blink": Face("~~", "--", "\\_/", " "),
    "smug": Face("^^", "^^", "\\o/", " "),
    "bored": Face("__", "--", "-O-", "z"),
    "livid": Face("\\/", "><", "/#\\", "!"),
}
_SMALL = r"""
    .---.
  @(L)-(R)@ X
  _( MMM )_
 /x x\:/x x\
(x_x<===>x_x)
"""
_LARGE = r'''
        .-"""""-.
     @@/  A   B  \@@  X
     @(|-(L)-(R)-|)@
       (  ,(_),  )
    ___ \  MMM  / ___
  .'x x\ '-----' /x x'.
 / x x x\   o   /x x x \
( x x| .---------. |x x )
 \ x '-}~o~~o~~o~{-' x /
  '----'---------'----'
'''

UNCLE = Character(
    "Uncle Lou", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(1, 5))
)
