"""The Tortoise, of the Slow Boat, who is very old, very slow and a tortoise."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Good... evening. It was morning when I began.|We start small. We get there.|"
        "Sit, youngster. I knew your chair as an acorn.|No big bets yet. We have only... just met.",
    ),
    "win": (
        "Well... done.|That was all... rather sudden.|I shall be upset about that by Thursday.|I must... shell out.|"
        "The hare started well, too.|There goes... the lettuce money.|I lost one like that... under the old queen.|"
        "Your chips are on their way. Bring a book.",
    ),
    "lose": (
        "Slow... and, as they say... steady.|I shall reach for those... presently.|"
        "It will not matter in a hundred years. I checked.|Ha... ... ha.|You rushed. I heard you breathe.|"
        "Mine. No need to... hand them over quickly.|That will buy... a dandelion.|"
        "The house wins. I carry it... everywhere.",
    ),
    "push": ("Neither of us moved. Lovely.|Neck... and wrinkled neck.",),
    "bust": ("That is what comes of... going places.|Haste, youngster. Haste.",),
    "gloat": ("Look... out...|On your back, are you? I know the feeling.|I was about to say... stop.",),
    "saved": (
        "Right way up again. That took me a summer.|I had not... finished gloating.|I blinked. What did I miss?",
    ),
    "still bust": ("All that hurry... to the same place.|Over... and, let me see... over.",),
    "swap": ("I was still... reading that one.|So quick to change. I kept my first shell.",),
    "peek": ("Sticking your neck out... I see.|It would have turned over... in time.",),
    "blackjack": ("A blackjack. At my... time of life.|Goodness. I felt... the breeze.",),
    "dealer bust": ("I could not... stop in time.|Too fast. Never thought I'd say it.",),
    "dealer blackjack": ("Black... wait for it... jack.|I ordered those cards... last spring.",),
    "charm": (
        "I remember when that was... new.|More? I have only just... sat down.|A lucky piece. I rely on... not dying.",
    ),
    "close": ("You are near the line. Care for... a nap?|I may have to... break into a walk.",),
    "last hand": ("The last hand. So... soon.|One more, and then... it is winter.",),
    "loan": ("Back? I had not finished... waving.|A second lap. That is... the spirit.",),
    "beats you": ("It is the hare... all over again.|Come again. I shall be... about here.",),
    "quits": ("I am leaving... in a huff. Bear with me.|Beaten. Do not tell... the hare.",),
    "leaves": (
        "He storms off. An hour later he is nearly at the door.|He draws in his head and hangs out a small sign.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("__", "oo", "\\_/", " "),
    "blink": Face("__", "--", "\\_/", " "),
    "smug": Face("~~", "^^", "\\_/", " "),
    "bored": Face("__", "__", "-o-", "Z"),
    "wary": Face("_^", "-o", "._.", "?"),
    "livid": Face("\\/", "oo", "/-\\", "!"),
}
_SMALL = r"""
 X     .--.
(L R) /\__/\
(MMM)/_/__\_\
  \_(________)
~~~~~(_)~~(_)~
"""
_LARGE = r"""
              _______
   X        .'\_____/'.
  .---.    /\_/     \_/\
 / A B \  /_/ \_____/ \_\
(  L R  ) | \_/     \_/ |
 \ MMM /  |_/_\_____/_\_|
  \   '--(______________)
   '------/  /-----\  \
\========(,,,)=====(,,,)/
~\~~^~~~~~^~~~~~~^~~~~~/~
"""

TORTOISE = Character(
    "Tortoise", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(3, 6))
)
