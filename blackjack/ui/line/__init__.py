"""Line mode: the same game as text, one answer a line, for pipes, dumb terminals and screen readers."""
