"""Vince, a professional, who wastes neither chips nor words."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Sit. We'll talk near the end.|Don't mind me. I'm just circling.|It's a long match. I'm patient.",),
    "hello ahead": ("You know how this usually goes.|I keep books. You're in the red.|Back in the water, I see.",),
    "hello behind": ("I've been studying you.|You're ahead on my books. For now.|I don't forget a debt.",),
    "win": ("Hm.|I'll take it.|Useful.|As priced.|A nibble.|That'll do.|Thank you.",),
    "lose": ("Noted.|It happens.|Pity.|Budgeted for.|Overheads.|I've had worse lunches.|Fine.",),
    "big win": ("That's the bite.|Timing.|I almost smiled.",),
    "big loss": ("Right bet. Wrong cards.|That one left a mark.|I'd make it again.",),
    "blackjack": ("Tidy.|No skill in it. Still.|Saves me thinking.",),
    "bust": ("A calculated risk.|Bit off too much.|The odds owed me nothing.",),
    "out": ("Closed for business.|Even sharks wash up.|This never happened.",),
    "takes lead": ("There it is.|You didn't hear me coming.|I'll take it from here.",),
    "loses lead": ("I prefer the view from behind.|Temporary, I expect.|Back under, then.",),
    "passes you": ("Nothing personal.|That was a fin you saw.|Don't get up.",),
    "you pass": ("Go ahead. I like a target.|Swim on.|I saw that.",),
    "you lead": ("Leaders splash. I notice.|Now try keeping it.|Nice lead. Is it insured?",),
    "your blackjack": ("Luck. It wears off.|Cute.|Anyone can be dealt that.",),
    "your big win": ("Now you have my attention.|Hm. You have teeth.|I'll adjust my figures.",),
    "your big loss": ("Blood in the water.|I smelled that from here.|Expensive lesson.",),
    "big bet": ("Now.|Feeding time.|I've done the arithmetic.",),
    "last hand ahead": ("Come and get it.|Just the paperwork left.|This is the hand I came for.",),
    "last hand behind": ("Only the last count counts.|One bite left.|Don't relax.",),
    "champion": ("Business as usual.|It was only ever arithmetic.|Pleasure doing business.",),
    "above you": ("Not first. But ahead of you.|A small fish is still a meal.|Work on your endgame.",),
    "you won": ("Well played. I won't say it twice.|You're going in my notebook.|Hm. A bigger fish.",),
    "below you": ("You beat me. Don't frame it.|A bad quarter.|Neither of us eats tonight.",),
}

_FACES = {
    **FACES,
    "calm": Face("__", "..", "---", " "),
    "blink": Face("__", "--", "---", " "),
    "smug": Face("_^", "..", "--'", " "),
    "happy": Face("--", "^^", "VVV", " "),
    "glum": Face("__", "..", ".-.", " "),
    "livid": Face("\\/", "><", "WWW", "!"),
}
_SMALL = r"""
     __/|
   /#####\  X
   | L R |
  _\ MMM /_
 /|||\V/|||\
"""
_LARGE = r"""
            _.-/|
        _.-'###/|
       /#########\
       |#'A\#/B'#|  X
      (|  L   R  |)
       | +  7    |
        \  MMM  /
     ____'-._.-'____
    /| | \ \_/ / |^|\
   /|| | |\ V /| | ||\
"""

VINCE = Character(
    "Vince",
    _LINES,
    "waits, then bets to win",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
