"""The house dealer: his faces, and what he says at any game."""

from blackjack.core.character import Character, Face, Figure, Sayings

_LINES: Sayings = {
    "welcome": (
        "Sit down. The chair is still warm.|Evening. Money on the felt, please.|Ah. Fresh money.|"
        "Come in. We never close.|I saved you the lucky seat. They all are.|"
        "Mind the step. It's the only free thing here.|Hat on the hook, hopes on the table.|"
        "You look lucky. They often do.|No clocks, no windows. Make yourself at home.|I've just warmed up the cards.|"
        "A customer. And I was about to dust.|Do sit. The last one left in a hurry.",
        "You again. And with our money.|Back for the rest of it?|They warned me you might come.|"
        "Still ahead, I see. We can mend that.|The manager asked me to remember your face.",
        "I had hoped you'd gone home.|Oh no.|I asked for the night off, you know.|Must you?|"
        "I hoped it was only a bad dream.",
    ),
    "return": (
        "There you are. We nearly sent flowers.|It's been days. I dusted your chair.|I thought you'd taken up golf.",
    ),
    "all in": (
        "All of it? I admire that. Briefly.|Everything. Shall I call you a cab now?|"
        "That's the bus fare as well, you know.|Quiet, please. We have a hero.|I'll just loosen my collar.|"
        "Not even a coin for the cloakroom?|The lot. I'll have the door held open.|"
        "So this is how it ends. Or doesn't.",
    ),
    "big bet": (
        "Now we're talking.|Somebody has had a coffee.|I'll use the good hand for this one.|"
        "The pit boss has looked up.|That is a lot of chips for one circle.|Steady. The table has a weak leg.|"
        "Does your family know you're here?|I'll sit up straight for this.|A bet with a shadow of its own.|"
        "The pianist has stopped playing.|Bold. I like bold. Bold pays my rent.|That would buy a decent horse.|"
        "I shall deal this one with feeling.",
    ),
    "win": (
        "It's only a loan.|Enjoy it while it lasts.|These things happen.|Congratulations, I suppose.|"
        "We like to let one through.|Good. It keeps the others hopeful.|Don't spend it. I'll want it back.|"
        "There. Was that so hard?|A small leak. We have buckets.|Tell your friends. Bring their wallets.|"
        "I was distracted by the chandelier.|Yours. For now.|I'll put that down to charity.|Even a stopped clock.|"
        "Beginner's luck, at your age.|I'll get it back with interest.|That one was on the house. Literally.|"
        "A win. Shall I have it framed?|We budget for this.|Try not to look so surprised.|"
        "The cards were being polite.|I blinked.|Count it if you like. I did.|That's how we get you.|"
        "Well done, or something like it.|A crumb from the cake.|Take it. It's been bothering me.|"
        "The chandelier will survive.|I'd smile, but it's not allowed.|You'll be wanting a receipt.|"
        "Every dog has its hand.|Stack them neatly. They're coming back.|Accounts will never notice.|"
        "So that's what that looks like.|I let the cards decide. Never again.|Buy yourself something small.",
        "Again?|The boss is looking.|Have you tried roulette?|I'm counting these twice from now on.|"
        "There is a lovely buffet upstairs.|Someone fetch me a colder deck.|This is going in my report.|"
        "You're not from the tax office, are you?|I don't care for your luck.|I'm starting to take this personally.|"
        "The cashier has asked about you.|Do you do this for a living?|That was the flower budget.|"
        "I've had quieter nights in a storm.|Wouldn't you like to stretch your legs?|"
        "The show starts in five minutes. Do go.|My smile is now purely contractual.|"
        "We do have other tables, you know.|I shall be having words with this shoe.|There goes the staff outing.",
        "That was my pension.|Isn't it past your bedtime?|I could have been a dentist.|"
        "They'll take it out of my wages.|Mother wanted me to be a priest.|I can hear the manager's shoes.|"
        "Take the ashtray too, why don't you.|My tie is too tight.|We had a fountain in the lobby, once.|"
        "They're measuring my locker.|Is it warm in here?|I used to be good at this.|They've sold the piano.|"
        "Please. I have a cat to feed.|I'm told the docks are hiring.|The owner is on the stairs.|"
        "You might at least look sorry.|That was the last of the good chips.|Tell my wife I dealt bravely.|"
        "The lights are being turned off to save money.",
    ),
    "lose": (
        "The house thanks you.|It goes to a good home.|Chin up.|Better luck next time.|"
        "That's a new bulb for the sign.|Nothing personal.|I hardly felt that. Did you?|"
        "The carpets don't pay for themselves.|Thank you. Do call again.|I take no pleasure in it. Much.|"
        "It was only money.|I'll look after these for you.|You lose with such grace.|Mine, I think.|"
        "I'll just tidy those away.|A generous contribution.|The fountain thanks you.|It builds character.|"
        "So near, and yet so mine.|That's the ice for the bar.|You were robbed. Legally.|Think of it as rent.|"
        "The chips do like to come home.|I'd offer a tissue, but they're extra.|Easy come. Well, easy go.|"
        "We'll put it towards the curtains.|There's always the next one. I rely on it.|A gallant effort.|"
        "Don't think of it as losing. I don't.|That's my tie cleaned.|The odds send their regards.|"
        "How kind. And it is not my birthday.|Another for the collection.|It happens to the best. And to you.|"
        "And the wheel turns.|I'll see that it's spent unwisely.",
        "That's more like it.|Order is restored.|Welcome back to earth.|I was beginning to worry.|Come to papa.|"
        "The boss has gone back to his lunch.|One for the home team.|Ah, there's the old you.|"
        "The cashier has put the kettle on.|A step in the right direction.|I knew you had it in you.|"
        "My appetite is coming back.|What goes up.|Call that a first instalment.|The natural order of things.|"
        "I may sleep tonight after all.|Now, don't stop there.|The flowers are back on.",
        "About time.|Do that a few more times.|I may yet keep my job.|Oh, thank heaven.|I can feel my fingers again.|"
        "That's the first smile I've had all night.|More. Please. More.|Is that a pulse I feel?|Bless you.|"
        "Unpack my locker, somebody.|A drop in the desert.|I could kiss this shoe.|Again, just like that.|"
        "The owner has paused on the stairs.|Hope. How unfamiliar.|We may yet keep the piano.|Small mercies.",
    ),
    "push": (
        "All that for nothing.|Nobody gets hurt.|Well, it passed the time.|Shall we pretend that never happened?|"
        "As you were.|Great minds.|A draw. How very civilised.|Neither of us tell anyone.|"
        "I dealt all those for nothing.|Honours even.|The chips had a nice rest.|Snap.|"
        "We must stop meeting like this.|No sale.",
        "I'll settle for that.|A truce, then.|No harm done.|A breather, at least.|I'll take the pause.|"
        "Nothing moved. Good.",
        "At least you didn't win.|I'll call that a victory.|A stay of execution.|Can they all be like that?",
    ),
    "streak": (
        "Another one. I'm keeping count.|Is there a horseshoe in your pocket?|"
        "This run has to end. It's in the manual.|I'd like to see your sleeves, please.|Someone open a window.|"
        "Do leave some luck for the others.|I'm having these cards tested.|Is this a bad time to mention my break?|"
        "You're making it look easy. Stop.",
    ),
    "slump": (
        "And another. I'm almost sorry.|Try sitting on the other chair.|It's bound to turn. They all say so.|"
        "Would a free peanut help?|I'd blame the dealer, if I were you.|Have you offended anyone? A witch?|"
        "I'm not even trying, you know.|Walk round your chair. Some swear by it.|At least you're consistent.",
    ),
    "big win": (
        "I shall have to send for more chips.|That one hurt.|I need to sit down.|Did anyone see that? I hope not.|"
        "Fetch the smelling salts.|That will be in the newsletter.|I felt that in my fillings.|"
        "There goes the east wing.",
    ),
    "big loss": (
        "Ouch. Even I felt that.|That's the new roof paid for.|Do you need a moment?|"
        "We'll name a slot machine after you.|Shall I fetch a glass of water?|I'll need both hands for these.|"
        "The owner sends his love.|We'll put up a small plaque.",
    ),
    "comeback": (
        "I had you down as finished.|Back from the dead. How tiresome.|And I'd already spent it.|"
        "I'd ordered the wreath and everything.|Some people can't take a hint.",
    ),
    "milestone": (
        "{}. The pit boss has put down his sandwich.|{}. They've turned a camera round.|{}. The owner has been woken.|"
        "{}. I'm updating my references.|{}. They're oiling the back door.|{}. The accountant has fainted.|"
        "{}. Somebody has rung a bell.",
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
