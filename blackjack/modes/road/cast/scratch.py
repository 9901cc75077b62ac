"""Old Scratch, of the Crossroads, the devil, at his most charming."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "I swap too, friend. Who do you think invented it?|No need to sign. I have you on file.|"
        "All roads end here. I had them paved specially.|Sit by me. It's the warm side.",
    ),
    "win": (
        "Splendid! I do love to see a habit form.|Take it. No strings that you can see.|"
        "Well played. Pride is my favourite, you know.|You have the luck of, well, me.|"
        "Your due, friend. I am a stickler for dues.|Go on, want a little more.|That stung. How refreshing.|"
        "I could use someone like you downstairs.",
    ),
    "lose": (
        "It was all in the small print.|Only money, friend. You have other assets.|My due, I believe.|"
        "I'd say a prayer for you, but it chafes.|Such good intentions. I'll pave with them.|Easy come, easy down.|"
        "Don't blame yourself. I like the credit.|It would only have burned a hole in your pocket.",
    ),
    "push": ("Limbo. Dreary place.|No deal? I can wait. I'm known for it.",),
    "bust": ("Just one more. My finest invention.|A fall! I had one of those. You get over it.",),
    "gloat": ("Warm, isn't it?|Tempted to do something dishonest?|Mind the step. It goes down a long way.",),
    "saved": ("Redemption. I do so hate it.|Cheating the devil! I'm touched.|Saved? We don't use that word here.",),
    "still bust": ("Frying pan, meet my place.|A sin, and nothing to show for it.",),
    "swap": ("Lovely wrist. You get it from me.|That's it. Never be content.",),
    "peek": ("Forbidden knowledge! Have an apple with it.|Look all you like. I'm in the details.",),
    "blackjack": ("Somebody up there likes you.|Heavenly. Pardon my language.",),
    "dealer bust": ("Well, I'll be damned. Again.|I never could resist me.",),
    "dealer blackjack": ("Speak of the devil.|Honestly dealt. I'm as shocked as you.",),
    "charm": (
        "Has that thing been blessed?|Who drew up that bargain? It's rather good.|I sold the first of those, you know.",
    ),
    "rule": (
        "That card? You imagined it.|I'll have another. See clause thirteen.|"
        "Oh, that won't do. To the flames with it.|You aren't the only one with sleeves.",
    ),
    "close": ("Is that frost? On my lawn?|So near. Could I interest you in a kingdom?",),
    "last hand": ("Last hand. The rooster is clearing his throat.|One more, and the contract falls due.",),
    "loan": ("In debt already? You'll fit right in.|A second chance. Not my department, but welcome.",),
    "beats you": ("Keep the soul, friend. I only came to play.|So close to morning. Do come by again.",),
    "quits": ("Beaten, fair and crooked. My compliments.|First that fiddler, and now you.",),
    "leaves": ("He bows, and takes a staircase that was not there.|He goes up in smoke. It begins, gently, to snow.",),
}

_FACES = {
    **FACES,
    "calm": Face("\\/", "oo", "\\_/", " "),
    "blink": Face("\\/", "o-", "\\_/", " "),
    "smug": Face("\\/", "^^", "\\w/", "~"),
    "bored": Face("__", "--", "-_-", "z"),
    "wary": Face("\\^", "oO", "-_/", "?"),
    "livid": Face("\\/", "**", "vVv", "!"),
}
_SMALL = r"""
   (\___/) \|/
 X < L R >  |
   ( MMM )  |
^  _\ V /_  |
\_/  \:/  \_|
"""
_LARGE = r"""
      /(         )\ ^ ^ ^
     (  \_______/  )|_|_|
      \    \_/    /   |
  X   <|  A   B  |>   |
       |  L   R  |    |
        \~ MMM ~/     |
 /\      '.\ /.'      |
 \/    .--\ V /--.    |
 (    / |  \ /  | \__(|)
  '--/__|___V___|__\  |
"""

SCRATCH = Character(
    "Old Scratch", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 3)), large=Figure(_LARGE, range(3, 6))
)
