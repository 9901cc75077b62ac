"""Figures from outside this code, for the coach to meet.

DEALER, HANDS, RESPLITS and the first two EDGES are output of Eric Farmer's blackjack analyser 7.6
(github.com/possibly-wrong/blackjack). VARIANTS and the other EDGES come from a separate solver written from the
rules. The chart rows are the standard published basic strategy for four to eight decks.
"""

# Decks, hits soft 17, upcard; the chances of 17 and of a bust.
DEALER = [
    (1, False, 1, 0.126127605, 0.116539667),
    (1, False, 8, 0.130857464, 0.238627347),
    (1, True, 5, 0.116656391, 0.429960949),
    (6, False, 2, 0.139656400, 0.353503706),
    (6, False, 9, 0.120309855, 0.229241893),
    (6, True, 6, 0.115064004, 0.439259141),
]

# Shoe, rules, hand, upcard; the values of stand, hit, and where legal double and split to two hands.
HANDS = [
    ("4,4,4,4,4,4,4,4,4,16", {}, [8, 8], 1, [-0.6435319, -0.4949054, -0.9898108, -0.3337181]),
    (
        "4,4,4,4,4,4,4,4,4,16",
        {"double": "9-11", "double_after_split": False, "resplit_aces": True},
        [8, 8],
        10,
        [-0.5182911, -0.5117552, -0.4617262],
    ),
    ("4,4,4,4,4,4,4,4,4,16", {"hit_soft_17": True}, [2, 2], 3, [-0.2452971, -0.0792798, -0.4905943, 0.0299648]),
    ("8,8,8,8,8,8,8,8,8,32", {}, [10, 10], 6, [0.7006046, -0.849453, -1.698906, 0.5494954]),
    ("8,8,8,8,8,8,8,8,8,32", {"hit_soft_17": True}, [8, 8], 1, [-0.5869033, -0.5313212, -1.0626425, -0.4995171]),
    ("24,24,24,24,24,24,24,24,24,96", {}, [8, 8], 1, [-0.6632581, -0.5135512, -1.0271024, -0.385449]),
    (
        "24,24,24,24,24,24,24,24,24,96",
        {"double_after_split": False, "resplit_aces": True},
        [3, 3],
        10,
        [-0.5414023, -0.3386927, -1.0639967, -0.5268707],
    ),
    (
        "24,24,24,24,24,24,24,24,24,96",
        {"hit_soft_17": True},
        [2, 2],
        10,
        [-0.5415889, -0.2870989, -1.0831777, -0.4709823],
    ),
    ("5,5,8,5,4,5,6,6,8,22", {"double_after_split": False}, [10, 10], 4, [0.660019, -0.8672513, -1.7345026, 0.5022004]),
    ("8,11,8,6,8,5,8,9,8,30", {"hit_soft_17": True, "double": "9-11"}, [8, 8], 5, [-0.1516453, -0.41588, 0.3774529]),
    ("4,4,4,4,4,4,4,4,4,16", {}, [4, 5, 7], 10, [-0.5329725, -0.5796505]),
    ("4,4,4,4,4,4,4,4,4,16", {"hit_soft_17": True}, [4, 5, 7], 10, [-0.5329725, -0.5796505]),
    ("8,8,8,8,8,8,8,8,8,32", {}, [6, 10], 10, [-0.541889, -0.5239919, -1.0479838]),
    ("8,8,8,8,8,8,8,8,8,32", {"hit_soft_17": True}, [4, 5, 10], 1, [0.1894532, -0.7361252]),
    ("24,24,24,24,24,24,24,24,24,96", {}, [3, 8], 10, [-0.5391325, 0.11785, 0.1769194]),
    ("24,24,24,24,24,24,24,24,24,96", {"hit_soft_17": True}, [1, 7], 1, [-0.2253657, -0.1604551, -0.4178237]),
    ("3,0,2,3,2,2,3,4,4,10", {"resplit_aces": True}, [1, 4], 10, [-0.6250684, -0.2520424, -0.7169483]),
    ("3,4,4,3,3,4,3,3,1,8", {"double": "10-11"}, [1, 1, 1], 9, [-0.4760104, 0.1986122]),
    ("8,6,7,7,9,9,5,0,10,27", {"hit_soft_17": True}, [1, 4, 4], 3, [0.4804286, 0.2254127]),
    (
        "4,1,3,4,4,3,4,2,5,16",
        {"hit_soft_17": True, "double_after_split": False, "resplit_aces": True},
        [1, 3, 5, 10],
        3,
        [0.4305921, -0.8303982],
    ),
    ("19,19,20,18,16,19,18,21,17,70", {"hit_soft_17": True, "double": "9-11"}, [1, 3, 4], 10, [-0.1633502, -0.1258272]),
]

# Six decks: rules, the pair's card, upcard; the value of splitting up to four hands.
RESPLITS = [
    ({}, 8, 10, -0.47489),
    ({}, 10, 6, 0.56677),
    ({}, 2, 10, -0.47098),
    ({"double_after_split": False, "resplit_aces": True}, 3, 4, -0.05768),
    ({"hit_soft_17": True}, 8, 10, -0.47489),
    ({"hit_soft_17": True}, 10, 6, 0.5558),
    ({"hit_soft_17": True}, 3, 2, -0.1294),
    ({"hit_soft_17": True, "double": "9-11", "resplit_aces": True}, 1, 5, 0.76107),
]

# Flags, hand, upcard; the values of the legal moves, from stand to surrender.
VARIANTS = [
    ("--table loadstar", "2 3 4 7", "6", [-0.2097104, -0.2765957]),
    ("--table loadstar", "8 8", "A", [-0.6128888, -0.4668272]),
    ("--table home --max-hands 2", "2 3 4 7", "6", [-0.1041996, -0.4904168]),
    ("--table home --max-hands 2", "5 6", "5", [-0.0955451, 0.3276378, 0.6552757, -0.5]),
    ("--max-hands 2 --charlie player", "2 3 4 7", "6", [-0.1461, -0.237785]),
    ("--max-hands 2 --charlie player", "8 8", "A", [-0.6632581, -0.5135512, -1.0271024, -0.3742012, -0.5]),
    ("--max-hands 2 --charlie both", "2 3 4 7", "6", [-0.1490168, -0.237785]),
    ("--max-hands 2 --charlie both", "8 8", "A", [-0.678881, -0.5360809, -1.0721617, -0.4474288, -0.5]),
    ("--max-hands 2 --no-peek", "2 3 4 7", "6", [-0.1461, -0.43465]),
    ("--max-hands 2 --no-peek", "5 6", "5", [-0.1562774, 0.3206447, 0.6412893, -0.5]),
    ("--max-hands 2 --ties dealer", "2 3 4 7", "6", [-0.1461, -0.4776091]),
    ("--max-hands 2 --ties dealer", "5 6", "5", [-0.1562774, 0.2513075, 0.502615, -0.5]),
]

# Flags, the return, and how near to it the coach must come.
EDGES = [
    ("", -0.003302621, 5e-5),
    ("--decks 1 --hit-soft-17 --resplit-aces", 0.000614017, 2e-4),
    ("--table loadstar", -0.018597667, 1e-8),
    ("--table home --max-hands 2", -0.068983654, 1e-8),
    ("--max-hands 2 --charlie both", -0.002520639, 1e-8),
]

# The rows that hold a close call.
STANDS_ON_17 = {
    "hard": {
        "9": "H Dh Dh Dh Dh H H H H H",
        "11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh H",
        "12": "H H S S S H H H H H",
        "13": "S S S S S H H H H H",
        "15": "S S S S S H H H Rh H",
        "16": "S S S S S H H Rh Rh Rh",
        "17": "S S S S S S S S S S",
    },
    "soft": {
        "13": "H H H Dh Dh H H H H H",
        "15": "H H Dh Dh Dh H H H H H",
        "17": "H Dh Dh Dh Dh H H H H H",
        "18": "S Ds Ds Ds Ds S S H H H",
        "19": "S S S S S S S S S S",
    },
    "pair": {
        "2": "P P P P P P H H H H",
        "4": "H H H P P H H H H H",
        "5": "Dh Dh Dh Dh Dh Dh Dh Dh H H",
        "6": "P P P P P H H H H H",
        "7": "P P P P P P H H H H",
        "8": "P P P P P P P P P P",
        "9": "P P P P P S P P S S",
        "10": "S S S S S S S S S S",
        "A": "P P P P P P P P P P",
    },
}
HITS_SOFT_17 = {
    "hard": {"11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh", "15": "S S S S S H H H Rh Rh", "17": "S S S S S S S S S Rs"},
    "soft": {"18": "Ds Ds Ds Ds Ds S S H H H", "19": "S S S S Ds S S S S S"},
    "pair": {"8": "P P P P P P P P P Rp"},
}
