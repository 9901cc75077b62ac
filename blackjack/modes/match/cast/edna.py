"""Edna, a thrifty grandmother, who would rather be knitting."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Mind my flask, dear.|I've brought my own cushion.|Nothing silly, now. Promise?",),
    "hello ahead": ("I've kept our score in my tin.|Losing to a pensioner, are we?|I told my bridge club about you.",),
    "hello behind": ("You again. I'll hold my bag tight.|Go gently with me this time.|I've been saving up for you.",),
    "win": (
        "Every little helps.|That goes in the tin.|Pennies first.|That's a ball of wool, that is.|"
        "Ooh. I may have a second biscuit.|One for the rainy day.|I'll just count that again.",
    ),
    "lose": (
        "There goes the egg money.|Oh, my nerves.|I shall reuse the teabag.|I was fond of those chips.|"
        "No heating on Thursday, then.|Dropped a stitch.|Mother warned me about this.",
    ),
    "big win": ("I shall need a bigger tin.|Oh my. Real butter this week.|I think I need a lie-down.",),
    "big loss": ("Fetch my salts.|That was the Christmas club.|I feel all unravelled.",),
    "blackjack": ("Ooh! Is that allowed at my age?|A matching set. How nice.|And I didn't lift a finger.",),
    "bust": ("That's what comes of seconds.|I've overfilled the pot.|One lump too many.",),
    "out": ("And I was so careful.|The tin is empty, dear.|At least I've my bus pass.",),
    "takes lead": ("Me? In front? Oh, I don't like it.|Slow and steady, you see.|Nobody jog the table.",),
    "loses lead": ("It was draughty up there anyway.|I was only minding it.|Well, it was nice to be asked.",),
    "passes you": ("Excuse me, dear. Coming through.|Mind my trolley.|Overtaken by a granny. Tsk.",),
    "you pass": ("Young people, always rushing.|No pushing, dear.|You might have said excuse me.",),
    "you lead": ("Put some of that by, dear.|Wrap up warm. It's cold on top.|Don't let it go to your head.",),
    "your blackjack": ("Oh, isn't that pretty.|Somebody ate their greens.|You should have that framed.",),
    "your big win": ("Straight in the bank with that.|I couldn't look. Did it work?|My first house cost less.",),
    "your big loss": ("Oh, pet. Have a mint.|I could have wept. All that wool.|I did tut, dear. You didn't hear.",),
    "big bet": ("Don't tell the vicar.|It must be the sherry.|I've come over all reckless.",),
    "last hand ahead": ("Nobody breathe.|One more row, and I cast off.|I can't look. Tell me after.",),
    "last hand behind": (
        "Well, I've had a nice sit-down.|I'll start finding my coat.|Stranger things happen at bingo.",
    ),
    "champion": ("Look after the pennies, I said.|I won? I must ring my sister.|The cup will do for my buttons.",),
    "above you": ("Haste makes waste, dear.|I beat you, and finished a sock.|Thrift, dear. Do try it.",),
    "you won": ("Well done, dear. Don't spend it.|I'll knit you a little medal.|Your mother will be so proud.",),
    "below you": ("Well, it got me out of the house.|You did better than me, dear.|I've had my money's worth of tea.",),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "oo", "._.", " "),
    "blink": Face("^^", "--", "._.", " "),
    "livid": Face("\\/", "><", ">-<", "!"),
    "sweating": Face("/\\", "OO", "-o-", ","),
}
_SMALL = r"""
     (@)
   .@@@@@.  X
  @(L)-(R)@
   ( MMM )
  /%%\o/%%\
"""
_LARGE = r"""
        --(@@@)--o
        .@@@@@@@.
      .@@'     '@@.  X
      @@ .A. .B. @@
      @@-(L)-(R)-@@
       o\   u   /o
         \ MMM /
      .%%%'-.-'%%%.
     /%%%%\ @ /%%%%\ \ /
    (%%%%%%\_/%%%%%%)(@)
"""

EDNA = Character(
    "Edna",
    _LINES,
    "bets small; sits on a lead",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
