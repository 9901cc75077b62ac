"""Nadia, a spy, who tails whoever is in front."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Act natural. I am not here.|Whoever leads, I follow.|The geese fly low tonight, yes?",),
    "hello ahead": ("Your file is thin, and sad.|We have met. You came off worse.|I know all your moves, darling.",),
    "hello behind": ("You gave me the slip before.|Your file is getting thick.|Headquarters is asking about you.",),
    "win": (
        "The drop went smoothly.|You saw nothing.|Package received.|Just as my source said.|Unmarked chips. Good.|"
        "I shall report a success.|A coincidence, naturally.",
    ),
    "lose": (
        "Bad intelligence.|Somebody talked.|I deny everything.|A decoy, darling.|That hand never took place.|"
        "I suspect the dealer. Of dealing.|I must eat this receipt.",
    ),
    "big win": ("The crown jewels, darling.|Wire it to Zurich.|They will give me a secret medal.",),
    "big loss": ("It was a trap.|Burn the files.|Headquarters will disown me.",),
    "blackjack": ("The code is cracked.|Both my agents came in.|Shaken, and rather stirred.",),
    "bust": ("My cover is blown.|I knew too much.|One contact too many.",),
    "out": ("I was never here.|I am recalled to the embassy.|This seat will self-destruct.",),
    "takes lead": ("In front? But whom do I follow?|So much for staying unseen.|The shadow steps out.",),
    "loses lead": ("Good. Somebody to follow.|Back into the shadows.|It was too bright there.",),
    "passes you": ("You did not see me pass.|Check your pockets, darling.|You have been compromised.",),
    "you pass": ("Walk on. Do not look round.|I let you by. It is procedure.|Now I am behind you. Sleep well.",),
    "you lead": ("You are now my assignment.|Those footsteps? Only me.|Smile for my brooch, darling.",),
    "your blackjack": ("Who is your contact?|Too perfect. Who trained you?|That goes on the microfilm.",),
    "your big win": ("Whom are you working for?|That will be noticed. By me.|So. A professional.",),
    "your big loss": ("You were set up, darling.|I can get you a new name.|I have photographs of that.",),
    "big bet": ("The operation is go.|I have my orders.|Synchronise your watches.",),
    "last hand ahead": ("The border is in sight.|One more checkpoint.|Keep the engine running.",),
    "last hand behind": ("There is still the poison pen.|I always have one more passport.|Time to drop the disguise.",),
    "champion": ("Mission accomplished.|I won. Forget my face.|It was me all along, darling.",),
    "above you": ("You never shook me off.|My report says: beat the amateur.|A partial success. Over you.",),
    "you won": ("So you were the mastermind.|Come and work for us, darling.|We shall meet again. In Vienna.",),
    "below you": ("I lost your trail.|We both followed the wrong lead.|Officially, I was in Lisbon.",),
}

_FACES = {
    **FACES,
    "calm": Face("~~", "oo", "<=>", " "),
    "blink": Face("~~", "--", "<=>", " "),
    "smug": Face("~^", "-o", "\\=/", " "),
    "wary": Face("_^", ">>", "<=>", "?"),
}
_SMALL = r"""
   __,__
  (#####)_  X
  /| L R |\
 |\( MMM )/|
 |__\ x /__|
"""
_LARGE = r"""
         ___,___
      .-'#######'-.
     (#############)
      /// A   B \\\   X
     ||| <L> <R> |||
  |\ |||    ,   .||| /|
  | \'''\  MMM  /'''/ |
   \ '-._'-._.-'_.-' /
   /'-._ '-. .-' _.-'\
  /  o  '-. / .-'  o  \
"""

NADIA = Character(
    "Nadia",
    _LINES,
    "shadows the leader's bet",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
