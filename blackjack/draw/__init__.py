"""Drawing: the canvas, colours, cards and chips, the frame, the card room and posters. None of it needs a terminal."""
