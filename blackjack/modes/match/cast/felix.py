"""Felix, a cat, who pounces on the lead and then sleeps on it."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("That's my chair. They all are.|I pounce, and then I nap.|You may deal. You may not stroke.",),
    "hello ahead": ("Ah. My favourite mouse.|I've been toying with you a while.|Come to be batted about again?",),
    "hello behind": ("I have not forgiven you.|I left something in your shoe.|I was letting you win. Obviously.",),
    "win": ("Mine.|Prrrr.|Also mine.|I shall sit on these.|Cream, please.|Caught one.|You may admire me now.",),
    "lose": (
        "I meant to do that.|Hsss.|Didn't want it anyway.|It went under the sofa.|I shall now wash, at length.|"
        "Somebody's curtains will pay.|I pushed those off on purpose.",
    ),
    "big win": ("The whole canary.|A salmon of a hand.|I may allow one stroke.",),
    "big loss": ("That's one of my nine gone.|Like bath day, but dearer.|I did not land on my feet.",),
    "blackjack": ("The cat's whiskers.|I expect this every time.|Purrfect. There, I said it.",),
    "bust": ("Curiosity. Yes, I've heard.|I thought I would fit.|Misjudged the shelf.",),
    "out": ("Put out for the night. Me!|I wanted to go out anyway.|Let me back in. Let me back in.",),
    "takes lead": ("Top of the wardrobe. Mine.|Ah, the warm spot.|Wake me when I've won.",),
    "loses lead": ("Who moved me? I was asleep.|That was MY sunbeam.|My tail is twitching. Beware.",),
    "passes you": ("I walk over you. As is proper.|Excuse my tail.|Looking down on you. Better.",),
    "you pass": ("You stepped on my tail.|Run, little mouse.|I am ignoring that.",),
    "you lead": ("You're in my spot.|I shall stare until you move.|Nice lead. Near the edge, too.",),
    "your blackjack": ("I've dragged in better.|Yawn.|Shiny. Can I bat it?",),
    "your big win": ("Good. You can buy me tuna.|Suddenly I love you.|What a warm-looking pile.",),
    "your big loss": ("Crash. I do love that sound.|Shall I fetch you a dead bird?|Does this affect my dinner?",),
    "big bet": ("Wiggle, wiggle... pounce.|Claws out.|I saw something move.",),
    "last hand ahead": ("I'm on it, and I'm not moving.|Do not disturb the cat.|One more, then a proper sleep.",),
    "last hand behind": ("I've one life left.|Crouching. Not beaten. Crouching.|The red dot will be mine.",),
    "champion": ("Naturally. I am a cat.|I shall sleep in the trophy.|And I was awake for so little.",),
    "above you": ("Cats above people. As ever.|I beat you without thumbs.|You may still feed me.",),
    "you won": ("You won. Now open a tin.|Keep the cup. I want its box.|I shall permit it. Once.",),
    "below you": ("I wasn't even playing.|I'll be on your pillow. Staring.|We shall not speak of this.",),
}

_FACES = {
    **FACES,
    "calm": Face("  ", "00", "-w-", " "),
    "blink": Face("  ", "--", "-w-", " "),
    "smug": Face("  ", "^^", "\\w/", " "),
    "bored": Face("  ", "--", "-w-", "z"),
    "wary": Face(" ^", "0o", "-w-", "?"),
    "happy": Face("  ", "^^", "\\W/", "~"),
    "glum": Face("/\\", "..", "/w\\", " "),
    "livid": Face("\\/", "><", "V^V", "!"),
}
_SMALL = r"""
   /\___/\
  (  L R  ) X
 ==  MMM  == ,
   )>-o-<(  ((
  (_(_|_)_)_))
"""
_LARGE = r"""
      /\         /\
     /, \_______/ ,\
     |    \|||/    |  X
    /    A     B    \
   (    (L)   (R)    )
  ==\==     Y     ==/==
   --'.    MMM    .'-- _
       '>--(o)--<'    ( )
       /=  |   |  =\  / /
      (_(,,)___(,,)_)__/
"""

FELIX = Character(
    "Felix",
    _LINES,
    "grabs the lead, then naps",
    _FACES,
    small=Figure(_SMALL, range(1, 3)),
    large=Figure(_LARGE, range(3, 7)),
)
