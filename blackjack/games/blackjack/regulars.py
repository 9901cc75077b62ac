"""The characters of the built-in bots, for when they sit beside people."""

from blackjack.core.character import Character

REGULARS = {
    "basic": Character(
        "Mabel",
        {
            "win": ("By the book, dear.|That's the gas bill.|How nice.|Slow and steady.",),
            "lose": ("The book said to.|Oh, fiddlesticks.|Never mind, dear.|Tsk.",),
        },
        "plays by the chart",
    ),
    "counter": Character(
        "Doc",
        {
            "win": ("As expected.|Count? What count?|Arithmetic.|Plus one. Pardon me.",),
            "lose": ("Variance.|Within tolerance.|Carry the two...|A rounding error.",),
        },
        "counts cards",
    ),
    "perfect": Character(
        "Vera",
        {
            "win": ("Naturally.|The sums were clear.|Quite.",),
            "lose": ("Right move, wrong card.|I regret nothing.|Improbable.",),
        },
        "works out the exact odds",
    ),
    "dealer": Character(
        "Otto",
        {
            "win": ("Just like him!|I want his job.|Rules are rules.",),
            "lose": ("But he does that too!|It works for him.|Same again, I think.",),
        },
        "copies the dealer",
    ),
    "random": Character(
        "Tex",
        {
            "win": ("Yee-haw!|Was that good?|I had a feeling.|Drinks on me!",),
            "lose": ("Easy come!|Which ones are aces?|Wrong feeling.|Dang.",),
        },
        "does anything at all",
    ),
}
COMPANY = ("basic", "random", "counter", "dealer")  # the order in which the Company option seats them
