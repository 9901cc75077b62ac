"""Drawing: the canvas, colours, cards and chips, lettering, the frame and the card room. None needs a terminal."""
