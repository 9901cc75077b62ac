"""Ingrid, a hearty mountaineer, who goes up one camp at a time."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Fine weather for a climb!|We start low, and go up by camps.|Boots laced? Then up we go.",),
    "hello ahead": ("I've left you on a ledge before.|Try to keep up this time, ja?|Shall I carry your pack again?",),
    "hello behind": (
        "You are my unclimbed mountain.|I have trained all winter for you.|This time I try your north face.",
    ),
    "win": (
        "One more step up.|A good foothold.|Ah, smell that air!|Onward and upward!|That goes in the rucksack.|"
        "Yodel-ay-ee!|Steady does it.",
    ),
    "lose": (
        "Loose rock.|A little slip. The rope holds.|Bracing!|Only a blister.|I have more toes.|"
        "Some cloud. It will lift.|Down is also part of climbing.",
    ),
    "big win": ("Straight up the cliff!|What a view from here!|That earns the good chocolate.",),
    "big loss": ("Avalaaanche!|So that is where the crevasse is.|I am fine! I landed on my head!",),
    "blackjack": ("Twin peaks!|Who put a ski lift here?|Not a cloud in the sky.",),
    "bust": ("I climbed past the top.|One step too many. Wheee.|Ran out of mountain.",),
    "out": ("Send the dog with the brandy.|Out of rope.|The mountain wins today.",),
    "takes lead": ("I'll lead this pitch.|Nothing above me but sky!|Where is my little flag?",),
    "loses lead": ("A false summit.|Fine. You others break the snow.|Blown off the ridge!",),
    "passes you": ("Passing on your left!|Mind your fingers. Spiky boots.|Lovely ledge. I can't stay.",),
    "you pass": ("Pace yourself, ja?|Don't kick snow on me.|Good legs! I'll see you higher up.",),
    "you lead": ("Thin air up there, no?|Don't look down. I'm there.|Getting up is the easy half.",),
    "your blackjack": ("You took the cable car!|A perfect bit of footwork.|Pretty as an edelweiss.",),
    "your big win": ("Are you part goat?|What a leap! And with no rope!|I heard that echo.",),
    "your big loss": ("Look out belooow!|Dig. I'll bring soup.|That is why we use a rope.",),
    "big bet": ("Now it gets steep.|Oxygen on.|No way from here but up.",),
    "last hand ahead": ("Ten steps from the top.|I'm unrolling the flag.|Nobody sneeze. Loose snow.",),
    "last hand behind": (
        "One last push for the summit!|I see a short cut. It's vertical.|Leave the tents. We go now.",
    ),
    "champion": ("The summit! Take my picture!|Why win? Because it was there.|On top of the world!",),
    "above you": ("No summit, but I can see your hat.|I got higher than you, at least.|I'll throw you down a rope.",),
    "you won": ("Plant your flag. You earned it.|A fine ascent! Have some cocoa.|They should name a peak for you.",),
    "below you": ("You got higher. I got frostbite.|The mountain will still be there.|We both turn back. Soup?",),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "oo", "\\_/", " "),
    "blink": Face("^^", "--", "\\_/", " "),
    "happy": Face("^^", "^^", "\\O/", "*"),
}
_SMALL = r"""
     (*)
   /v^v^v\  X
  8( L R )8
  8( MMM )8 T
 /&&=====&&\|
"""
_LARGE = r"""
           (*)
        .-'^v^'-.
       /v^v^v^v^v\
      [=(__)=(__)=]  X
      8|  A   B  |8
      8|* L , R *|8 <=T=-
      8 \  MMM  / 8   |
      8(=========)8   |
    .-V-(((===)))-V-. |
   / //  |=|     \\  \O
"""

INGRID = Character(
    "Ingrid",
    _LINES,
    "raises her bet in stages",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(4, 7)),
)
