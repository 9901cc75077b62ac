"""Ziggy, a rock star, who turns it up whenever it is going well."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Hello, Grubstake! Are you ready?|One, two. Is this table on?|I start soft. Then I get loud.",),
    "hello ahead": ("Hey, it's my support act!|You've heard my hits. Want more?|Always nice to see a fan.",),
    "hello behind": ("This is my comeback tour.|You stole my show, man.|I wrote a sad song about you.",),
    "win": (
        "Turn it up!|Louder!|Encore! Encore!|Now we're jamming.|That's going on the album.|Feel that bass line?|"
        "I'm on a roll. And a rock.",
    ),
    "lose": (
        "Bum note.|Who unplugged me?|Broke a string, man.|That's just the B-side.|Tough crowd.|I blame the drummer.|"
        "Bring it down, bring it down.",
    ),
    "big win": ("Platinum, baby!|This one goes to eleven!|Somebody get me a stadium!",),
    "big loss": ("I blew the amp.|Stage dive. Nobody there.|Difficult second album.",),
    "blackjack": ("Power chord!|Two cards, one take!|Instant classic.",),
    "bust": ("Solo went on too long.|Feedback! Ow!|One verse too many.",),
    "out": ("Ziggy has left the building.|Better to burn out, man.|Can I sleep in your van?",),
    "takes lead": ("Top of the charts!|Lead guitar, lead everything.|Spotlight on me, please.",),
    "loses lead": ("Knocked off number one.|Fame's fickle, man.|I liked my early stuff better.",),
    "passes you": ("Climbing the charts, baby!|Budge up, I'm headlining.|You're on backing vocals now.",),
    "you pass": ("Hey, that's my mic!|Upstaged!|You're in my light, man.",),
    "you lead": ("Number one with a bullet!|Don't go all commercial on us.|I knew you before you were big.",),
    "your blackjack": ("Sweet riff!|Whoa. What tuning is that?|Perfect pitch, man.",),
    "your big win": ("Now THAT is rock and roll!|You want to join a band?|My ears are ringing!",),
    "your big loss": ("That's how you get the blues.|Smashed the whole guitar. Respect.|There's a ballad in that.",),
    "big bet": ("Crank it!|Cover your ears.|Here comes the solo!",),
    "last hand ahead": ("Lighters in the air, people!|Big finish! Big finish!|Last song. You know the words.",),
    "last hand behind": ("I've got one more song in me.|It's not over till the cymbal.|Save the hit for last, right?",),
    "champion": ("Thank you, and good night!|I'd like to thank my hair.|Hall of fame, baby!",),
    "above you": ("Higher on the bill than you.|No gold disc, but I outsold you.|Thanks for opening for me.",),
    "you won": ("You rock. Sign my forehead?|A star is born, man.|Take a bow. It's your crowd.",),
    "below you": ("I'm big in Japan, though.|We're both cult acts, really.|You outplayed me. Heavy.",),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "o*", "\\_/", " "),
    "blink": Face("^^", "-*", "\\_/", " "),
    "happy": Face("^^", "**", "\\O/", "#"),
    "livid": Face("\\/", "><", "[O]", "!"),
}
_SMALL = r"""
  \\\\|////
  >\\\|///< X
  >( L R )<
   ( MMM )//
  /^^\ /^(o)
"""
_LARGE = r"""
     \ \ \ | | / / /
    \ \\\\\\|////// /
    -=\\\\\\|//////=- X
    -=/  A     B  \=-
     /|  L     R  |\   _
     /o     u     o\  /#/
       \   MMM   /   /#/
    _^_^'-.___.-'^_^/#/
   /  \  \  *  / .-/#/.
  / /| \  \   / ( (o) (
"""

ZIGGY = Character(
    "Ziggy",
    _LINES,
    "bets more after a win",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
