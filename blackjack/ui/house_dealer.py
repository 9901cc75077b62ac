"""The house dealer: his faces, and what he says at any game."""

from blackjack.core.character import Character, Face, Figure, Sayings

_LINES: Sayings = {
    "welcome": (
        "Sit down. The chair is still warm.|Evening. Money on the felt, please.|Ah. Fresh money.|"
        "Come in. We never close.|I saved you the lucky seat. They all are.",
        "You again. And with our money.|Back for the rest of it?|They warned me you might come.",
        "I had hoped you'd gone home.|Oh no.|I asked for the night off, you know.",
    ),
    "return": (
        "There you are. We nearly sent flowers.|It's been days. I dusted your chair.|I thought you'd taken up golf.",
    ),
    "all in": (
        "All of it? I admire that. Briefly.|Everything. Shall I call you a cab now?|"
        "That's the bus fare as well, you know.|Quiet, please. We have a hero.|I'll just loosen my collar.",
    ),
    "big bet": (
        "Now we're talking.|Somebody has had a coffee.|I'll use the good hand for this one.|"
        "The pit boss has looked up.|That is a lot of chips for one circle.",
    ),
    "win": (
        "It's only a loan.|Enjoy it while it lasts.|These things happen.|Congratulations, I suppose.|"
        "We like to let one through.|Good. It keeps the others hopeful.|Don't spend it. I'll want it back.|"
        "There. Was that so hard?|A small leak. We have buckets.|Tell your friends. Bring their wallets.|"
        "I was distracted by the chandelier.|Yours. For now.|I'll put that down to charity.|Even a stopped clock.",
        "Again?|The boss is looking.|Have you tried roulette?|I'm counting these twice from now on.|"
        "There is a lovely buffet upstairs.|Someone fetch me a colder deck.|This is going in my report.|"
        "You're not from the tax office, are you?|I don't care for your luck.",
        "That was my pension.|Isn't it past your bedtime?|I could have been a dentist.|"
        "They'll take it out of my wages.|Mother wanted me to be a priest.|I can hear the manager's shoes.|"
        "Take the ashtray too, why don't you.|My tie is too tight.|We had a fountain in the lobby, once.",
    ),
    "lose": (
        "The house thanks you.|It goes to a good home.|Chin up.|Better luck next time.|"
        "That's a new bulb for the sign.|Nothing personal.|I hardly felt that. Did you?|"
        "The carpets don't pay for themselves.|Thank you. Do call again.|I take no pleasure in it. Much.|"
        "It was only money.|I'll look after these for you.|You lose with such grace.",
        "That's more like it.|Order is restored.|Welcome back to earth.|I was beginning to worry.|Come to papa.|"
        "The boss has gone back to his lunch.|One for the home team.",
        "About time.|Do that a few more times.|I may yet keep my job.|Oh, thank heaven.|"
        "I can feel my fingers again.|That's the first smile I've had all night.|More. Please. More.",
    ),
    "push": (
        "All that for nothing.|Nobody gets hurt.|Well, it passed the time.|Shall we pretend that never happened?|"
        "As you were.",
        "I'll settle for that.|A truce, then.|No harm done.",
        "At least you didn't win.|I'll call that a victory.",
    ),
    "streak": (
        "Another one. I'm keeping count.|Is there a horseshoe in your pocket?|"
        "This run has to end. It's in the manual.|I'd like to see your sleeves, please.|Someone open a window.",
    ),
    "slump": (
        "And another. I'm almost sorry.|Try sitting on the other chair.|It's bound to turn. They all say so.|"
        "Would a free peanut help?|I'd blame the dealer, if I were you.",
    ),
    "big win": (
        "I shall have to send for more chips.|That one hurt.|I need to sit down.|Did anyone see that? I hope not.",
    ),
    "big loss": (
        "Ouch. Even I felt that.|That's the new roof paid for.|Do you need a moment?|"
        "We'll name a slot machine after you.",
    ),
    "comeback": ("I had you down as finished.|Back from the dead. How tiresome.|And I'd already spent it.",),
    "milestone": (
        "{}. The pit boss has put down his sandwich.|{}. They've turned a camera round.|"
        "{}. The owner has been woken.|{}. I'm updating my references.",
    ),
}

_FACES = {
    "calm": Face("--", "oo", " - ", " "),
    "blink": Face("--", "--", " - ", " "),
    "smug": Face("~~", "^^", "\\_/", " "),
    "bored": Face("__", "==", "___", "z"),
    "wary": Face("-^", "oO", " _.", "?"),
    "sweating": Face("/\\", "OO", "~~~", ","),
    "livid": Face("\\/", "><", "###", "!"),
}
_SMALL = r"""
    _|=|_
    (L R) X
  __/MMM\__
 / /|>o<|\ \
(_/ |___| \_)
"""
_LARGE = r"""
         _______
        |       |
      __|=======|__
       /  A   B  \  X
      (|  L   R  |)
       |    >    |   X
    ___ \  MMM  / ___
   /   \_`-----'_/   \
  / /|  \ |>o<| /  |\ \
 (_/ |___\__:__/___| \_)
"""

HOUSE_DEALER = Character(
    "Dealer", _LINES, faces=_FACES, small=Figure(_SMALL, range(1, 2)), large=Figure(_LARGE, range(3, 7))
)
