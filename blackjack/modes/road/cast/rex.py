"""Rex, of the Rodeo Bar, a reckless rodeo cowboy."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Howdy! I hit seventeen. I hit most things.|Climb on, partner, and hang on to your hat.|"
        "Stand on seventeen? I can barely stand at all.|Doc said no more bulls. Never mentioned cards.",
    ),
    "win": (
        "Whoo! Threw me clean over the fence.|Nice ridin', partner.|That'll bruise. I collect 'em.|"
        "I've been kicked harder. By a friend.|There goes the horse's allowance.|Dirt again. Tastes like home.|"
        "Ha! Do that again, I wasn't lookin'.|Well, butter my saddle.",
    ),
    "lose": (
        "Yee, and furthermore, haw!|Roped, tied and in the truck.|Dust off, partner. It's only ground.|"
        "And I did that with no plan at all.|That's goin' toward a bigger buckle.|Git along, little chips.|"
        "Look, Ma, no thinkin'!|Tuck and roll next time.",
    ),
    "push": ("Two fools, one fence.|A standoff. I hate standin'.",),
    "bust": ("Too much horse. I respect that.|That's just how I'd have played it.",),
    "gloat": ("Hoo boy, you're airborne!|Say hello to the rafters!|Here comes the ground, partner.",),
    "saved": ("Landed back in the saddle! Backwards!|Now that's trick ridin'!|Saved by the clown!",),
    "still bust": ("Off the bull and onto the cactus.|Bounced twice! Crowd loves that.",),
    "swap": ("Changin' horses midstream? My kind of fool.|Turn that one loose, then.",),
    "peek": ("Lookin' before you leap? Never tried it.|Hey! I ain't even seen that one.",),
    "blackjack": ("Right out of the chute!|Well, ain't that a show pony.",),
    "dealer bust": ("Worth it!|I know the word whoa. It just comes late.",),
    "dealer blackjack": ("Blackjack! Didn't even get to be reckless.|Bullseye. No offence to the bull.",),
    "charm": ("That doodad kicks like a mule.|I had a lucky charm. Goat ate it.|Where can a fella win one of those?",),
    "close": ("I'm hangin' on by one spur.|One more buck and I'm in the popcorn.",),
    "last hand": ("Last ride. Open the gate!|One more, then they hose the place down.",),
    "loan": ("Back on the horse! Whose horse is it?|Borrowed money? That's the fastest kind.",),
    "beats you": ("There's the buzzer. Heck of a ride, though.|You got throwed. Wear it proud, partner.",),
    "quits": ("I'm done. Bulls are safer.|You win the buckle. I'll hold up my own pants.",),
    "leaves": ("He rides the mechanical bull off into the sunset.|He tips his hat and leaves by the closed window.",),
}

_FACES = {
    **FACES,
    "calm": Face("--", "oo", "\\_/", " "),
    "blink": Face("--", "o-", "\\_/", " "),
    "smug": Face("^^", "^^", "\\w/", " "),
    "bored": Face("__", "--", "---", "z"),
    "wary": Face("\\/", "=o", "_.-", "?"),
    "livid": Face("\\/", "><", "[=]", "!"),
}
_SMALL = r"""
    .-v-.
(\__|===|__/)
   ( L R ) X
  _( MMM )_
 /* \:::/  \
"""
_LARGE = r"""
         .-._.-.
  _     /       \     _
 ( \___|====*====|___/ )
  '-.._____________..-'
       (  A   B  )  X
       |  L   R  |
       | .-"^"-. |
     __'.( MMM ).'__
   .' |  \:::::/  | '.
  /_/ | * \:::/   | \_\
"""

REX = Character("Rex", _LINES, faces=_FACES, small=Figure(_SMALL, range(2, 3)), large=Figure(_LARGE, range(4, 8)))
