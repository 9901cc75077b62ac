"""The road: five dealers in one night."""

# The first frame needs these, and no more of the road than its entry.
PART = "road"  # of the save
UNFINISHED = "Your game on the road is unfinished: G leads back."
