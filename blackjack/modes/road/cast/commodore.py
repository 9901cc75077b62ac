"""The Commodore, of the Loadstar Lounge, an old sea officer, with eight bits of salt in him."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.core.faces import FACES

_LINES: Sayings = {
    "welcome": (
        "Welcome aboard! Mind the cable.|All hands on deck. Both of them, I mean.|"
        "Sit, sailor. I've only just finished loading.|My ship, my rules. They're on side two.",
    ),
    "win": (
        "A hit! Right in the disk drive.|Well sailed, blast you.|We're taking water. Bail, somebody!|"
        "Syntax error. Mine, I fear.|Take your prize. I shall log it.|That shivered a timber or two.|"
        "You have the wind of me, sailor.|I've lost a bit. Seven to go.",
    ),
    "lose": (
        "Into the hold with it.|Salvage! Law of the sea.|Saved to disk, and write-protected.|"
        "Chin up. Worse things happen on tape.|Steady as she goes. She goes to me.|"
        "That will buy the parrot a new joystick.|A shot across your bows, sailor.|Prompt payment. I do like a prompt.",
    ),
    "push": ("Becalmed, the pair of us.|Ships in the night.|Back to the first line, and round we go again.",),
    "bust": ("Overloaded, and down she goes.|Overflow error. Happens to the best ships.",),
    "gloat": ("Man overboard!|You're listing, sailor. And not a program.|Is that water round your ankles?",),
    "saved": ("Hauled out by the braces!|Who showed you the restore key?|Afloat again, by thunder!",),
    "still bust": ("Out of the lifeboat, into the sea.|Same error, different line.",),
    "swap": ("Changing tack, eh?|Flipping the disk, are we?",),
    "peek": ("First a peek. Next you'll want a poke.|Periscope off the port bow!",),
    "blackjack": ("A natural! Pipe it aboard.|Blackjack, and no loading time at all.",),
    "dealer bust": ("Aground! Who put that island there?|Out of memory. And out of sea.",),
    "dealer blackjack": ("Full broadside!|Blackjack. I had the fast loader in.",),
    "charm": ("Is that a cheat cartridge?|Contraband! And I have to pay for it.|That trinket isn't on the manifest.",),
    "rule": (
        "Five cards, and the fleet is in.|Five afloat takes the prize. Ship's articles.|"
        "A convoy of five, and not one sunk.",
    ),
    "close": ("Land ho. For you, confound it.|One good broadside and I man the boats.",),
    "last hand": ("Last hand. The tide won't wait.|Eight bells, and the tape is running out.",),
    "loan": ("Refitted on credit, eh? Cast off!|Switched yourself off and on again, I see.",),
    "beats you": ("Sunk, sailor. But with colours flying.|Game over. Rewind before you go ashore.",),
    "quits": ("Abandon ship! Dealers and disks first!|I strike my colours. All sixteen of them.",),
    "leaves": ("He salutes, and goes down with the table.|He rows away in a drawer, one pixel at a time.",),
}

_FACES = {
    **FACES,
    "smug": Face("~~", "^^", "\\_/", " "),
    "bored": Face("__", "==", "-o-", "z"),
    "wary": Face("^-", "Oo", "-.-", "?"),
    "livid": Face("\\/", "**", "[#]", "!"),
}
_SMALL = r"""
  .--\+/--.
  '======='
   ( L R ) X
 __{{MMM}}__
/===\{v}/===\
"""
_LARGE = r"""
     .-------------.
    (     >(+)<     )
     '.===========.'
      '-.._____..-'
       (| A   B |)  X
       {  L   R  }
      {{{~~(_)~~}}}
 _____{{{{ MMM }}}}_____
(=====)\{{{{v}}}}/(=====)
 ''''|  o '{v}' o  |''''
"""

COMMODORE = Character(
    "Commodore", _LINES, faces=_FACES, small=Figure(_SMALL, range(2, 3)), large=Figure(_LARGE, range(4, 7))
)
