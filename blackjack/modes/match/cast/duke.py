"""Duke, a roaring aristocrat, who is running through the family fortune."""

from blackjack.core.character import Character, Face, Figure, Sayings
from blackjack.modes.match.cast.faces import FACES

_LINES: Sayings = {
    "hello": ("Make way for the Duke!|Deal! I have a fortune to waste!|Small bets give me a rash.",),
    "hello ahead": ("Ah, my favourite peasant!|Back for another thrashing? Good!|I've had our score put on a flag.",),
    "hello behind": ("You! I demand satisfaction!|I sold a wing to face you again.|The family honour wants a word.",),
    "win": (
        "Let it ride!|More! More!|Tally-ho!|Champagne for my horse!|Breeding, you see.|Capital! Literally!|"
        "Ha! The roof stays on!",
    ),
    "lose": (
        "It's only chips.|Easy go!|Worth it.|Sell another painting!|Never liked the east wing.|Pah! A flesh wound!|"
        "Father lost more at breakfast.",
    ),
    "big win": ("Buy back the castle!|Fire the cannon! Both cannons!|THAT is how one does it!",),
    "big loss": ("There goes Scotland.|Magnificent! What a crater!|Nobody tell the Duchess.",),
    "blackjack": ("Royalty knows its own!|By divine right!|Sound the trumpets!",),
    "bust": ("Too much is just enough!|Charge! Oh. A cliff.|One never learned to count.",),
    "out": ("Ruined! What a splendid evening!|Can anyone lend me a carriage?|Down with all flags flying!",),
    "takes lead": ("The natural order is restored!|To the front, where I belong!|You may all kneel.",),
    "loses lead": ("A revolution! How tiresome.|Usurped, by thunder!|Keep my throne warm.",),
    "passes you": ("Out of the road, there!|Toodle-oo!|Do enjoy my dust. It's vintage.",),
    "you pass": ("The impudence!|Overtaken by the staff!|I say! There is a queue!",),
    "you lead": ("A commoner on the throne!|Enjoy it. The crown itches.|Tally-ho! Release the hounds!",),
    "your blackjack": ("Good shot, that!|I say! Are we related?|Arise, Sir Lucky!",),
    "your big win": ("That's the spirit, by Jove!|At last, somebody with blood!|Splendid! Lend me half.",),
    "your big loss": ("Bravo! Lost like a lord!|Glorious! Do it again!|Chin up. Sell a Rembrandt.",),
    "big bet": ("Stand back, I'm wagering!|I didn't count it. One doesn't.|Chaaarge!",),
    "last hand ahead": ("Play safe? Never heard of it.|Watch this, everybody!|Now for the grand finale!",),
    "last hand behind": ("Death or glory!|Once more unto the felt!|I have them just where I want 'em.",),
    "champion": ("Long live me!|Commission a statue! A big one!|And they said I needed a plan!",),
    "above you": ("One still outranks you.|No crown, but I trounced you!|You may carry my hat.",),
    "you won": ("Well fought! Have a county.|Three cheers, confound you!|I shall name a horse after you.",),
    "below you": ("Beaten, but far better dressed.|I lost with more noise, I think.|Pistols next time, what?",),
}

_FACES = {
    **FACES,
    "calm": Face("^^", "oo", "\\_/", " "),
    "blink": Face("^^", "--", "\\_/", " "),
    "happy": Face("^^", "^^", "\\O/", "*"),
    "livid": Face("\\/", "><", "[O]", "!"),
}
_SMALL = r"""
   \^\^/^/
   |_o_o_|  X
   ( L(R))
 c~~-MMM-~~o
  /:*\_/*:\
"""
_LARGE = r"""
      o   o   o   o
      |\ / \ / \ /|
      |_*___*___*_|
      (  A    _B_ )  X
      (  L   ( R ))
    (_.-~~~(_)~~~-._)
       \   MMM   /:
    .-~~'-.___.-'~~-.
   ( , , ,\ \*\ /, , )
   /'~~~~~~\ \*\~~~~~\
"""

DUKE = Character(
    "Duke",
    _LINES,
    "bets big, ahead or behind",
    _FACES,
    small=Figure(_SMALL, range(2, 4)),
    large=Figure(_LARGE, range(3, 7)),
)
