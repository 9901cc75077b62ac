"""Gus, a brush salesman with a system, who only wants his money back."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("I only came in to break even.|Gus. Brushes, mops and a system.|I've a good feeling. I often do.",),
    "hello ahead": ("I'm up on you! I'm never up!|You're my one good account.|My lucky customer! Sit, sit.",),
    "hello behind": ("You owe me one. At least one.|I'm here to win it all back.|I'm due against you. Overdue.",),
    "win": (
        "See? The system works!|I told you I was due.|Come home to Papa.|I can feel my legs again.|"
        "Never in doubt. Is there water?|Sold!|I might keep the car.",
    ),
    "lose": (
        "That only makes me more due.|I'll get it back. I will.|It's a loan, that's all.|All part of the system.|"
        "Is it warm in here?|Door in the face. I'm used to it.|Don't write that down.",
    ),
    "big win": ("I can go home tonight!|The system! The lovely system!|Cancel the pawnshop!",),
    "big loss": ("That was the company's money.|If my wife rings, I'm in Leeds.|Who wants to buy a mop?",),
    "blackjack": ("For me? There's no mistake?|Years I've waited for that.|I'm showing that to the boss.",),
    "bust": ("I never know when to stop.|Oversold it.|Just one more, I thought.",),
    "out": ("One more hand and I'd have had it.|The system needs a bigger wallet.|Do they take brushes here?",),
    "takes lead": ("I'm ahead? What do I do now?|Salesman of the month!|Quick, somebody take a picture.",),
    "loses lead": ("I knew it. I knew it.|That was mine. I want it back.|I'd only just told my mother.",),
    "passes you": ("Pardon me, foot in the door.|Look who's not so hopeless!|Can I leave you a catalogue?",),
    "you pass": ("Everybody does that.|I'll catch you up. I'm due.|Great. One more to chase.",),
    "you lead": ("Quit while you're ahead. I hear.|What's it like up there?|What's your system? I'll pay.",),
    "your blackjack": ("That one was meant for me.|I warmed that deck up for you.|Some people don't even sweat.",),
    "your big win": ("That's my money, in a way.|Need a mop, now you're rich?|Why is it never my door?",),
    "your big loss": ("Welcome to the club. I'm chairman.|You're due now. Trust me.|Here, borrow my paper bag.",),
    "big bet": ("This one fixes everything.|It can't lose. It just can't.|Last time, I swear.",),
    "last hand ahead": ("Please. Please. Please. Please.|This is where it goes wrong.|Just sign here, Lady Luck.",),
    "last hand behind": ("I have never been so due.|One last door to knock on.|I've been in deeper holes.",),
    "champion": ("I won? Check it again.|I TOLD you I had a system!|I'm buying a second shirt!",),
    "above you": ("I beat somebody! Sorry it's you.|Not last! Wait till they hear.|You want to borrow my system?",),
    "you won": ("Congratulations. Need any brushes?|That could have been me, you know.|Double or nothing? No? No.",),
    "below you": ("I'll win it back next time.|A few more hands, that's all.|I'll put it down as expenses.",),
}

_FACES = {
    **FACES,
    "calm": Face("/\\", "oo", "-~-", " "),
    "blink": Face("/\\", "--", "-~-", " "),
    "sweating": Face("/\\", "OO", "vvv", ";"),
    "glum": Face("/\\", "TT", "/-\\", " "),
}
_SMALL = r"""
    .-~-.
  _/=====\_ X
   ( L R )
   ( MMM )
  /_/\S/\_\[]
"""
_LARGE = r"""
         .--~--.
     ___/=======\__
    '--..________..'.
       /  A   B  \   X
      (|  L   R  |)
       ( ' (_) ' )
       (:. MMM .:)   ||||
     __ '::___::' __ |__|
    /  \/\ (_) /\/  \ ||
   / [] \   \S\ /    \||
"""

GUS = Character(
    "Gus",
    _LINES,
    "bets more after a loss",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
