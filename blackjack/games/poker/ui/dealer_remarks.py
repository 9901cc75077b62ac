"""What the dealer finds to remark on at the machine, by the row of the pay table."""

from __future__ import annotations

from blackjack.core.character import Sayings
from blackjack.games.poker.engine.ranking import PAYS

CELEBRATIONS = {name: name.upper() for name, pays in PAYS.items() if pays >= PAYS["straight"]}

SAYINGS: Sayings = {
    "dealt": (
        "Choose wisely. It makes no difference to me.|I can't see a thing from here.|Keep the pretty ones.|"
        "Hm.|The machine is very patient.|Somebody won here in 1987.|Go with your heart. Or a club.|"
        "It hums when it's hungry.|Take your time. It's on the meter.|I've seen people hold worse.",
    ),
    "royal flush": ("A royal. I'm going to lie down in the vault.|Forty thousand hands, and it had to be my shift.",),
    "straight flush": ("I'm having that machine looked at.|All in a row, and all one suit. Indecent.",),
    "four of a kind": ("Four. There aren't any more, you know.|It's not supposed to do that.",),
    "full house": ("A full house. Mine is being repossessed.|Three and two. How tidy.",),
    "flush": ("All one suit. Very smart.|Did you sort those by colour?",),
    "straight": ("In order, too.|You can count, then.",),
    "three of a kind": ("Three's a crowd.|Triplets. My condolences.|It sticks sometimes.",),
    "jacks or better": (
        "Your own money back. It plays a tune for that.|The machine calls that a win.|A pair. Frame it.|"
        "Back where you began.",
    ),
    "nothing": (
        "Five cards, and not a cent between them.|The machine thanks you.|It was built to do that.|"
        "I only stand here. It does the work.|No, hitting it won't help.|It's due. It's always due.|"
        "Pretty cards. Pity they don't pay.",
    ),
}
