"""The characters of the built-in bots, for when they sit beside people."""

from blackjack.core.character import Character

REGULARS = {
    "basic": Character(
        "Mabel",
        {
            "win": (
                "By the book, dear.|That's the gas bill.|How nice.|Slow and steady.|That's a ball of wool.|"
                "Page twelve, dear.|Harold would be proud.|Ooh, lovely.|One for the biscuit tin.|"
                "The cat eats tonight.|Just as it says.|Thank you, young man.|Better than bingo.|I may have a sherry.|"
                "Well, fancy that.",
            ),
            "lose": (
                "The book said to.|Oh, fiddlesticks.|Never mind, dear.|Tsk.|Dropped a stitch.|Oh, crumbs.|"
                "Worse things at sea.|There goes the sherry.|Must be a misprint.|Well, really.|I knew your mother.|"
                "Mustn't grumble.|No cake this week.|Bother.|Harold warned me.",
            ),
        },
        "plays by the chart",
    ),
    "counter": Character(
        "Doc",
        {
            "win": (
                "As expected.|Count? What count?|Arithmetic.|Plus one. Pardon me.|The model holds.|Q.E.D.|"
                "I'm just lucky. Honest.|A pleasing data point.|Right on the curve.|Hypothesis confirmed.|"
                "My lips weren't moving.|I shall publish.|Significant.|The long run, at last.|That funds the lab.",
            ),
            "lose": (
                "Variance.|Within tolerance.|Carry the two...|A rounding error.|An outlier.|Small sample.|"
                "Noise, mostly.|Did I drop a five?|Two sigma. Hm.|More data needed.|Correct in theory.|"
                "It averages out.|Back to the blackboard.|I blame the instruments.|Was it plus or minus?",
            ),
        },
        "counts cards",
    ),
    "perfect": Character(
        "Vera",
        {
            "win": (
                "Naturally.|The sums were clear.|Quite.|As calculated.|To four places.|No surprise there.|"
                "Precisely so.|It was the best line.|I did check.|Elementary.|The likelier outcome.|Tidy.|"
                "Just as it should be.|Correct, and paid.|One does one's sums.",
            ),
            "lose": (
                "Right move, wrong card.|I regret nothing.|Improbable.|I'd do it again.|The cards erred.|"
                "It was priced in.|Still optimal.|A known risk.|How untidy.|The lesser branch.|Not my mistake.|"
                "Duly entered.|Chance is so vulgar.|The sums stand.|Irrelevant.",
            ),
        },
        "works out the exact odds",
    ),
    "dealer": Character(
        "Otto",
        {
            "win": (
                "Just like him!|I want his job.|Rules are rules.|I learned from the best.|Do I get a waistcoat?|"
                "House rules!|Did you see, sir?|I practise at home.|We make a fine team.|It's all in the wrist.|"
                "The house thanks me.|I have the tie already.|Seventeen and proud.|Are you hiring?|"
                "Like a professional.",
            ),
            "lose": (
                "But he does that too!|It works for him.|Same again, I think.|Why does he go last?|Is it the hat?|"
                "I copied every move.|He makes it look easy.|An honour, sir.|What's his secret?|Beaten by the master.|"
                "I need a better tie.|Sixteen means hit!|More practice, then.|So graceful, though.|I'm taking notes.",
            ),
        },
        "copies the dealer",
    ),
    "random": Character(
        "Tex",
        {
            "win": (
                "Yee-haw!|Was that good?|I had a feeling.|Drinks on me!|Hot diggity!|I won? I won!|"
                "Like ropin' a calf.|Struck oil!|Never had a lesson.|Is this poker?|My hat told me to.|"
                "Well, butter my boots.|Giddy-up!|That's a new saddle.|Pure skill, partner.",
            ),
            "lose": (
                "Easy come!|Which ones are aces?|Wrong feeling.|Dang.|Ain't more better?|There goes a cow.|Shucks.|"
                "Bucked clean off.|I had all red ones!|Plenty more at the ranch.|What's a bust?|Well, I'll be.|"
                "Dry well.|Don't tell Mama.|My horse plays better.",
            ),
        },
        "does anything at all",
    ),
}
COMPANY = ("basic", "random", "counter", "dealer")  # the order in which the Company option seats them
