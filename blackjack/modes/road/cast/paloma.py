"""Paloma, of the Blue Cantina, a flamenco dancer, retired and proud."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "The tens are gone. I allow only one perfect ten.|Sit up straight. You are in my light.|"
        "I danced for kings. Now I deal them.|The tens could not keep time. I sent them home.",
    ),
    "win": (
        "Not bad. The arms need work.|You may have that. I have had ovations.|Hm. So you do have rhythm.|"
        "Take your bow. A short one.|You stepped on my hem, and I allowed it.|Luck. Technique takes thirty years.|"
        "I do not clap. But I thought about it.|Even I had an understudy.",
    ),
    "lose": (
        "And that is how it is done.|You came in late, darling.|No flowers, please. The chips will do.|"
        "I lead. I have always led.|Lose with your chin higher. Better.|The heel comes down. So.|"
        "Good, suffer. It improves the dancing.|They wept in Seville, too.",
    ),
    "push": ("A duet. I do not care for duets.|We circle, we glare, we begin again.",),
    "bust": ("One turn too many, and into the guitarist.|All passion and no brakes.",),
    "gloat": ("Ah, the edge of the stage.|You are falling. Do it beautifully.|Shall I fan you, darling?",),
    "saved": (
        "You made the stumble part of the dance!|I did that once, in Cadiz. With more style.|"
        "Back on your feet. Who taught you?",
    ),
    "still bust": ("An encore of the fall. How generous.|New shoes, same orchestra pit.",),
    "swap": ("Changing partners in the middle of a song?|Such a wrist. Wasted on cards.",),
    "peek": ("Nobody looks behind the fan.|Backstage is for family, darling.",),
    "blackjack": ("Now that is an entrance.|Two steps, both perfect. I am annoyed.",),
    "dealer bust": ("I did not fall. The floor was late.|Too much? I have always been too much.",),
    "dealer blackjack": ("I was not even warmed up.|Hold your applause. No, go on.",),
    "charm": ("Upstaged by a prop.|I never needed trinkets. I had ankles.|It rattles, but it is no castanet.",),
    "close": ("The guitar is quickening. I dislike it.|One step from my spotlight. Careful.",),
    "last hand": ("The finale. Shoulders back.|One last turn about the floor.",),
    "loan": ("Borrowed shoes? Then dance harder.|Again, from the top. With feeling.",),
    "beats you": ("The song is over. You had moments.|Go home and practise. You are worth it.",),
    "quits": ("Enough! I retire. For the ninth time.|The floor is yours. Do not scuff it.",),
    "leaves": (
        "She snaps her fan shut and exits, in perfect time.|She throws you her rose and takes six curtain calls.",
    ),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "ee", "-=-", " "),
    "blink": Face("^^", "--", "-=-", " "),
    "smug": Face("~~", "^^", "'-'", "*"),
    "bored": Face("^^", "--", "._.", "z"),
    "wary": Face("^~", "ee", "-.-", "?"),
    "livid": Face("\\/", "><", ">O<", "!"),
}
_SMALL = r'''
      (\|/)
.-.-. /"""\@@
\\|//( L R )X
 \|/ o\MMM/o
  \_(~(~~~)~)
'''
_LARGE = r'''
            (\\|//)
           .-'"""'-.(@)
  _.-._   ///'   '\(@@@)
.'\ | /'. (( A   B ))'
\\ \|/ // (( L   R ))  X
 '\\|//'   o\  '  /o
   \|/       \MMM/
    \\   .-~~-' '-~~-.
     \\_/(~~~~~~~~~~~)\
       (~(~(~(~~~)~)~)~)
'''

PALOMA = Character("Paloma", _LINES, faces=_FACES, small=Figure(_SMALL, range(2, 3)), large=Figure(_LARGE, range(3, 6)))
