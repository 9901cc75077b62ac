"""Bruno, of the Back Office, a pit boss of very few words."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": ("Sit.|One trick stays with me.|Sleeves. Show me.|Door's shut. Play.",),
    "win": ("Hm.|Fine.|Take it.|Cute.|I saw.|Lucky.|Writing that down.|Don't grin.",),
    "lose": ("Mine.|Good.|Thanks.|Next.|Business.|Tough.|Heh.|Tissue?",),
    "push": ("Even.|Nothing.|Huh.",),
    "bust": ("Greedy.|Too many.",),
    "gloat": ("Oops.|Problem?|Timber.",),
    "saved": ("Slick.|That was over.|Roll the tape.",),
    "still bust": ("Nope.|Again. Wow.",),
    "swap": ("Hands.|I counted that.",),
    "peek": ("Eyes front.|Nice view?",),
    "blackjack": ("Pretty.|Who dealt that? Oh.",),
    "dealer bust": ("Never happened.|Big thumbs.",),
    "dealer blackjack": ("Boom.|Short meeting.",),
    "charm": ("Jewellery. Great.|Got a permit?|Toys.",),
    "close": ("Careful.|Far enough.",),
    "last hand": ("Last one.|Wrap it up.",),
    "loan": ("You. Again.|Whose money?",),
    "beats you": ("Out. Mind the step.|Done. Cab's on me.",),
    "quits": ("Respect.|I never liked this job. I like baking.",),
    "leaves": (
        "He takes himself by the collar and throws himself out.|He nods once. From him, it is a farewell speech.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("__", "##", "---", " "),
    "blink": Face("__", "==", "---", " "),
    "smug": Face("__", "##", "--'", " "),
    "bored": Face("__", "==", "___", "z"),
    "wary": Face("_-", "#o", "---", "?"),
    "sweating": Face("__", "oo", "---", ","),
    "livid": Face("\\/", "**", "===", "!"),
}
_SMALL = r'''
    |"""|  X
 ___[L=R]___
/   \MMM/   \
|  __\v/__  |
\_(___=___)_/
'''
_LARGE = r'''
        |"""""""|
        | A   B |   X
       (|[L]=[R]|)
  ______|  MMM  |______
 /     \\_______//     \
|       \  \v/  /       |
|   |    \ |#| /    |   |
|   |_____\|#|/_____|   |
|        ___(((_____    |
 \______(____)))_______/
'''

BRUNO = Character("Bruno", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(1, 4)))
