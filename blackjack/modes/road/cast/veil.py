"""Madame Veil, of the Lantern Room, a fortune teller."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "You are late. I foresaw that, and had supper.|Sit, seeker. Twenty-two is sacred here.|"
        "I see a journey, a table, a small expense.|Come in. I already know how you take your tea.",
    ),
    "win": (
        "Just as I foretold. Privately.|The spirits neglected to mention that.|There is a thumbprint on my crystal.|"
        "I said you would come into money. Not whose.|Mercury is doing something, no doubt.|"
        "I must have read the wrong palm.|The tea leaves owe me an apology.|An unhappy medium, that is what I am.",
    ),
    "lose": (
        "It was written. I wrote it.|You have crossed my palm. Thank you.|The stars send their regrets.|"
        "Your chips have passed to the other side.|I would have warned you, but that is extra.|"
        "Such a short money line, poor dear.|Fate, my dear. I only do the sweeping.|"
        "I felt a loss in the room. Ah, yours.",
    ),
    "push": ("The scales hang level. How very Libra.|The future has been postponed.",),
    "bust": ("You reached too far into the beyond.|The omens did cough, rather loudly.",),
    "gloat": ("I see a tall, dark number.|The candle gutters. That is for you.|Oh, what an unfortunate aura.",),
    "saved": (
        "That is not the future I ordered.|You have been tampering with destiny.|Fate blinked. She does, at her age.",
    ),
    "still bust": ("Two roads, my dear, and the same ditch.|Destiny does not take hints.",),
    "swap": ("A different fate? They are all much alike.|You stir the leaves. Now drink.",),
    "peek": ("Second sight is my department.|Lifting the veil? We have barely met.",),
    "blackjack": ("The sun and the moon together!|Born under a most irritating star.",),
    "dealer bust": ("I did not see that coming. Tell no one.|The mists were in my eyes.",),
    "dealer blackjack": ("I dreamed of this on Tuesday.|The spirits do spoil me.",),
    "charm": (
        "That one works? Mine are all glass.|Who sold you that? Was it my sister?|"
        "An amulet with a real spirit. How vulgar.",
    ),
    "rule": (
        "Twenty-two. The veil falls, and nobody pays.|Bust? No, merely between worlds.|"
        "Two and two, the twin swans. We are even.",
    ),
    "close": ("I see you leaving. I shall shake the ball.|The mists are clearing. I wish they wouldn't.",),
    "last hand": ("I see one more hand, and then only fog.|The lantern has oil for one more.",),
    "loan": ("We have met in a past life. Just now.|I see a debt in your future.",),
    "beats you": ("So it ends. I had it in an envelope.|Not tonight, my dear. But I see you again.",),
    "quits": ("Closed, owing to unforeseen circumstances.|I see a long holiday. It is mine.",),
    "leaves": (
        "She vanishes in smoke, and is heard finding the door.|She drapes a cloth over the ball, then over herself.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("~~", "@@", ":-:", " "),
    "blink": Face("~~", "--", ":-:", " "),
    "smug": Face("~~", "^^", "\\_/", "*"),
    "bored": Face("__", "--", ":o:", "z"),
    "wary": Face("~^", "@o", ":.:", "?"),
    "livid": Face("\\/", "**", ":O:", "!"),
}
_SMALL = r"""
 *  .-^-.  *
   //L R\\ X
  ((:MMM:))
 // .-"-. \\
(_)(_ * _)(_)
"""
_LARGE = r"""
  *        .^.        +
         .' o '.
   +    / .-'-. \    *
       / /A   B\ \
      / | L   R | \  X
     ( ( \:MMM:/ ) )
    /  /  .---.  \  \
   /  /  / * . \  \  \
  (  '=3 \ . * / E='  )
   '-----/=====\-----'
"""

VEIL = Character(
    "Madame Veil", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(3, 6))
)
