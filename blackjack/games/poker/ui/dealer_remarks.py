"""What the dealer finds to remark on at the machine, by the row of the pay table."""

from __future__ import annotations

from blackjack.core.character import Sayings
from blackjack.games.poker.engine.ranking import PAYS

CELEBRATIONS = {name: name.upper() for name, pays in PAYS.items() if pays >= PAYS["straight"]}

SAYINGS: Sayings = {
    "dealt": (
        "Choose wisely. It makes no difference to me.|I can't see a thing from here.|Keep the pretty ones.|Hm.|"
        "The machine is very patient.|Somebody won here in 1987.|Go with your heart. Or a club.|"
        "It hums when it's hungry.|Take your time. It's on the meter.|I've seen people hold worse.|"
        "Five strangers in a lift.|Pick your favourites.|The buttons are wiped weekly.|It can smell fear.|"
        "I'm only here for the company.|Some assembly required.|There's a royal in there somewhere.|"
        "Hold on to what you love.|It doesn't do hints. I don't either.|The last one sat there for three days.|"
        "A fixer-upper.|It likes to be spoken to gently.|I'd keep that one. No, the other.|"
        "Full of possibilities, most of them bad.|Don't mind me.|The lights mean nothing. They're just pretty.|"
        "Out with the old.|It was a fruit machine in its youth.|Think of it as weeding.|No pressure. Only money.",
    ),
    "royal flush": ("A royal. I'm going to lie down in the vault.|Forty thousand hands, and it had to be my shift.",),
    "straight flush": ("I'm having that machine looked at.|All in a row, and all one suit. Indecent.",),
    "four of a kind": ("Four. There aren't any more, you know.|It's not supposed to do that.",),
    "full house": ("A full house. Mine is being repossessed.|Three and two. How tidy.",),
    "flush": ("All one suit. Very smart.|Did you sort those by colour?",),
    "straight": ("In order, too.|You can count, then.",),
    "three of a kind": (
        "Three's a crowd.|Triplets. My condolences.|It sticks sometimes.|A matching set.|Three wise men.|"
        "One short of interesting.",
    ),
    "jacks or better": (
        "Your own money back. It plays a tune for that.|The machine calls that a win.|A pair. Frame it.|"
        "Back where you began.|A refund, with music.|Round trip.|You've broken even. Do pace yourself.|"
        "It's only lending it back.|Two faces, no profit.|The thrill of a draw.",
    ),
    "nothing": (
        "Five cards, and not a cent between them.|The machine thanks you.|It was built to do that.|"
        "I only stand here. It does the work.|No, hitting it won't help.|It's due. It's always due.|"
        "Pretty cards. Pity they don't pay.|A fine collection of cards.|It didn't even beep.|Five of no kind.|"
        "That's called a hand, technically.|Gulp, it goes.|Nearly something.|They've never met, those five.|"
        "It's saving itself for later.|Modern art.|The coin had a lovely trip.|Not a sausage.|"
        "It purrs when you do that.|So close to several things.|I've seen better in a dropped pack.|"
        "Another coin for the meter.",
    ),
}
